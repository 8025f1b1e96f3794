//! Checks the diffraction of a laser by slits, holes, edges and lenses, in absolute units.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::lab::{SuiteContext, par_flat_map};
use super::laser_bench::{TOLERANCE, WAVELENGTH, WAVENUMBER, check_map, gaussian, gaussian_factor, laser, map};
use super::table;
use crate::Error;
use crate::math::{Complex, DVec2};
use crate::optics::fraunhofer::{airy_amplitude, sinc};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;

const BLACK: &str = "materials: {\"black\": Diffuse(reflectance: 0), \"glass\": Dielectric(ior: 1.5)}";

/// The integral of a `function` from 0 to `end`, by the midpoint rule.
fn integral(end: f64, steps: u32, function: impl Fn(f64) -> Complex<f64>) -> Complex<f64> {
    let step = end / f64::from(steps);
    (0..steps).fold(Complex::ZERO, |sum, at| sum + function((f64::from(at) + 0.5) * step)).scaled(step)
}

/// The RON text of an `Aperture` just after the laser's waist.
fn aperture(fields: &str) -> String {
    format!("(shape: Aperture({fields}, outer_diameter: 900, position: (0, 0, 0.001)))")
}

fn slits(context: &SuiteContext, name: &str, count: u32) -> Result<Check, Error> {
    let (waist, width, spacing, distance) = (2.0, 0.05, 0.2, 1000.0);
    let several = if count > 1 { format!(", slits: {count}, spacing: {spacing}") } else { String::new() };
    let objects = format!("objects: [{}]", aperture(&format!("slit: ({width}, 20){several}")));
    let readings = context.read_laser(&[&laser(waist, ""), &objects, &map(distance, 50.0)])?;
    Ok(check_map(name, "Fraunhofer's pattern", &readings[0], |at| {
        let frequency = at.x / (WAVELENGTH * distance);
        let of_slit = |slit: u32| {
            let x = (f64::from(slit) - f64::from(count - 1) / 2.0) * spacing;
            gaussian_factor(waist, 0.0, x) * Complex::polar(width * sinc(width * frequency), 2.0 * PI * x * frequency)
        };
        let across = (0..count).fold(Complex::ZERO, |sum, slit| sum + of_slit(slit));
        (across * gaussian_factor(waist, distance, at.y)).norm_squared() / (WAVELENGTH * distance)
    }))
}

fn airy_disc(context: &SuiteContext) -> Result<Check, Error> {
    let (waist, diameter, focal_length) = (100.0, 4.0, 200.0);
    let lens = format!("(shape: ThinLens(focal_length: {focal_length}, diameter: 25, position: (0, 0, 5)))");
    let objects = format!("objects: [{}, {lens}]", aperture(&format!("diameter: {diameter}")));
    let readings = context.read_laser(&[&laser(waist, ""), &objects, &map(5.0 + focal_length, 0.25)])?;
    let peak = gaussian(waist, 0.0, DVec2::ZERO).norm_squared()
        * (FRAC_PI_4 * diameter * diameter / (WAVELENGTH * focal_length)).powi(2);
    Ok(check_map("a lens behind a hole makes the Airy disc", "(2 J₁(x) / x)²", &readings[0], |at| {
        peak * airy_amplitude(diameter * at.length() / (WAVELENGTH * focal_length)).powi(2)
    }))
}

fn edge(context: &SuiteContext) -> Result<Check, Error> {
    let (waist, distance) = (1.0, 300.0);
    // The map's x runs along the scene's -x.
    let objects = "objects: [(shape: Quad(corner: (0, -9, 0.001), u: (9, 0, 0), v: (0, 18, 0)), material: \"black\")]";
    let readings = context.read_laser(&[&laser(waist, ""), BLACK, objects, &map(distance, 3.0)])?;
    Ok(check_map("an edge has Fresnel's fringes", "Fresnel's integral", &readings[0], |at| {
        let kernel = |x: f64| Complex::polar(1.0, WAVENUMBER * (at.x - x).powi(2) / (2.0 * distance));
        let across = integral(3.0 * waist, 600, |x| gaussian_factor(waist, 0.0, x) * kernel(x));
        (across * gaussian_factor(waist, distance, at.y)).norm_squared() / (WAVELENGTH * distance)
    }))
}

fn arago_spot(context: &SuiteContext) -> Result<Check, Error> {
    let (waist, distance) = (3.0, 500.0);
    let objects = "objects: [(shape: Disc(center: (0, 0, 0.001), normal: (0, 0, 1), radius: 1), material: \"black\")]";
    let readings = context.read_laser(&[&laser(waist, ""), BLACK, objects, &map(distance, 4.0)])?;
    let source = "Babinet's principle and Lommel's integral";
    Ok(check_map("a disc's shadow has Arago's spot", source, &readings[0], |at| {
        let (rate, rho) = (WAVENUMBER / distance, at.length());
        let of_hole = integral(1.0, 150, |radius| {
            let ring = Complex::polar(
                rate * radius * libm::j0(rate * radius * rho),
                rate * (radius * radius + rho * rho) / 2.0 - FRAC_PI_2,
            );
            gaussian(waist, 0.0, DVec2::X * radius) * ring
        });
        (gaussian(waist, distance, at) - of_hole).norm_squared()
    }))
}

fn focused_beam(context: &SuiteContext, name: &str, beyond_focus: f64) -> Result<Check, Error> {
    let (waist, distance, focal_length) = (0.5, 300.0, 100.0);
    let range = PI * waist * waist / WAVELENGTH;
    let magnification = focal_length / range.hypot(distance - focal_length);
    let focus = distance + focal_length + magnification * magnification * (distance - focal_length);
    let objects = format!(
        "objects: [(shape: ThinLens(focal_length: {focal_length}, diameter: 25, position: (0, 0, {distance})))]"
    );
    let detector = map(focus + beyond_focus, 0.2 + 0.025 * beyond_focus);
    let readings = context.read_laser(&[&laser(waist, ""), &objects, &detector])?;
    Ok(check_map(name, "Self's equations for a Gaussian beam", &readings[0], |at| {
        gaussian(waist * magnification, beyond_focus, at).norm_squared()
    }))
}

fn aberrated_focus(context: &SuiteContext) -> Result<Check, Error> {
    let (rows, mut comparisons) = (table::rows("lens_psf.csv"), Vec::new());
    let lens =
        "(shape: Lens(radii: (50, Flat), thickness: 4, diameter: 25, position: (0, 0, 0.002)), material: \"glass\")";
    let objects = format!("objects: [{}, {lens}]", aperture("diameter: 10"));
    for rows in rows.chunk_by(|a, b| a.text("back_distance_mm") == b.text("back_distance_mm")) {
        // Every fifth pixel has its middle at one of the table's radii.
        let (z, pixels) = (4.002 + rows[0].number("back_distance_mm"), 10 * rows.len() - 9);
        let detector = format!(
            "detectors: [Irradiance(name: \"map\", position: (0, 0, {z}), facing: (0, 0, -1), size: ({}, 2e-4), pixels: ({pixels}, 1))]",
            2e-4 * pixels as f64
        );
        let readings = context.read_laser(&[&laser(8.0, ""), BLACK, &objects, &detector])?;
        let peak = rows.iter().map(|row| row.number("irradiance_w_per_m2")).fold(0.0, f64::max);
        comparisons.extend(rows.iter().zip(readings[0].cells[pixels / 2..].iter().step_by(5)).map(|(row, cell)| {
            let label = format!("W/m² at {} µm", row.label(&["back_distance_mm", "radius_um"]));
            Comparison::new(label, row.number("irradiance_w_per_m2"), cell.irradiance.value, TOLERANCE * peak)
                .with_scale(peak)
        }));
    }
    Ok(Check::new("a singlet's PSF has its spherical aberration", "prysm", comparisons).with_plot_axis("radius"))
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    type CheckFn = fn(&SuiteContext) -> Result<Check, Error>;
    let checks: [CheckFn; 8] = [
        |context| slits(context, "a slit spreads a laser as sinc²", 1),
        |context| slits(context, "two slits make Young's fringes", 2),
        airy_disc,
        edge,
        arago_spot,
        |context| focused_beam(context, "a lens focuses a Gaussian beam to its new waist", 0.0),
        |context| focused_beam(context, "and the beam spreads from there", 150.0),
        aberrated_focus,
    ];
    par_flat_map(&checks, |check| check(context).map(Some))
}
