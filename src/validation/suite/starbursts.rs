//! Checks the diffraction of a camera's stop: the image of a point, against the closed forms of Fraunhofer's patterns.

use std::f64::consts::{PI, TAU};

use super::lab::{SuiteContext, pixels};
use crate::math::{DVec2, DVec3};
use crate::optics::fraunhofer::{airy_amplitude, airy_encircled_power, sinc};
use crate::spectrum::{SpectralCurve, colour};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;
use crate::{Error, Film, Integrator, Options};

const PIXEL_NM: f64 = 5000.0;
const HENE_NM: f64 = 632.8;
const HENE: &str = "Line(632.8)";
/// A ball 1.5 m before a plano-convex lens of 100 mm. Its image is 0.9 pixels wide.
const REAL_LENS_SCENE: &str = "camera: (position: (0, 0, 1.5), sensor_height_mm: 0.125, f_number: 32, lens: [
        (radius_mm: 50, thickness_mm: 0.1, ior: 1.5, diameter_mm: 4), (radius_mm: Flat, diameter_mm: 4)]),
    objects: [(shape: Sphere(radius: 3.1e-5), emission: (spectrum: Line(632.8), luminance: 1))]";
/// The illuminance from 1 cd at 150 m, over the solid angle of a pixel behind a lens of 100 mm.
const POINT_LUMINANCE: f64 = 1.0 / (150.0 * 150.0 * 5e-5 * 5e-5);

/// A square picture of a point of light, in the middle of its middle pixel.
struct PointImage {
    film: Film,
    half_side: usize,
}

impl PointImage {
    /// A thin lens of 100 mm sees the point in a mirror. A lamp that it cannot see gives the scene a continuum as well.
    fn new(
        context: &SuiteContext,
        camera: &str,
        spectrum: &str,
        [half_side, bands]: [usize; 2],
    ) -> Result<Self, Error> {
        let side = 2 * half_side + 1;
        let scene = context.scene(&format!(
            r#"camera: (position: (0, 0, 50), focus_distance: 150, focal_length_mm: 100, sensor_height_mm: {}, {camera}),
            materials: {{"mirror": Conductor(reflectance: 1)}},
            objects: [(shape: Disc(normal: (0, 0, 1), radius: 9), material: "mirror")],
            lights: [Point(position: (0, 0, 100), emission: (spectrum: {spectrum}, intensity: 1)),
                     Point(position: (50, 0, 100), emission: (spectrum: Blackbody(5000), intensity: 1))]"#,
            side as f64 * PIXEL_NM * 1e-6
        ))?;
        let mut options = Options::default().size(side, side).samples(2).integrator(Integrator::Path);
        options.bands = bands;
        Ok(Self { film: context.render(&scene, options)?, half_side })
    }

    /// The luminance of each pixel over that of the undiffracted point, with its offset to the right and up.
    fn fractions(&self) -> impl Iterator<Item = (DVec2, f64)> {
        let offset =
            |x: usize, y: usize| DVec2::new(x as f64 - self.half_side as f64, self.half_side as f64 - y as f64);
        pixels(self.film.size()).map(move |(x, y)| (offset(x, y), self.film.xyz(x, y)[1] / POINT_LUMINANCE))
    }

    fn power_where(&self, counts: impl Fn(DVec2) -> bool) -> f64 {
        self.fractions().filter(|&(offset, _)| counts(offset)).map(|(_, fraction)| fraction).sum()
    }

    /// X, Y and Z at this many pixels to the right of the point, over its undiffracted luminance.
    fn beside(&self, distance: usize) -> DVec3 {
        DVec3::from(self.film.xyz(self.half_side + distance, self.half_side)) / POINT_LUMINANCE
    }
}

/// The mean of a `density` over the pixel that is this far to the right of the centre.
fn over_pixel(distance: usize, density: impl Fn(DVec2) -> f64) -> f64 {
    let point =
        |(x, y): (usize, usize)| (DVec2::new(x as f64, y as f64) + 0.5) / 16.0 - 0.5 + DVec2::X * distance as f64;
    pixels((16, 16)).map(point).map(density).sum::<f64>() / 256.0
}

/// The fraction of the power of an Airy pattern in one pixel, where λ/D is `scale` pixels.
fn airy(distance: usize, scale: f64) -> f64 {
    over_pixel(distance, |offset| PI / 4.0 * (airy_amplitude(offset.length() / scale) / scale).powi(2))
}

/// Compares the first `count` pixels of a profile, within 1% of its peak.
fn profile(
    label: &str,
    count: usize,
    expected: &dyn Fn(usize) -> f64,
    found: &dyn Fn(usize) -> f64,
) -> Vec<Comparison> {
    let peak = expected(0);
    let at = |distance| {
        Comparison::new(format!("{label}, pixel {distance}"), expected(distance), found(distance), 0.01 * peak)
    };
    (0..count).map(|distance| at(distance).with_scale(peak)).collect()
}

fn airy_discs(context: &SuiteContext) -> ExperimentResult {
    let (mut profiles, mut powers) = (Vec::new(), Vec::new());
    // The dark rings lie at 1.22, 2.23 and 3.24 λ/D.
    for (f_number, half_side, radii) in
        [(48.0, 24, vec![7.4, 13.6, 19.7]), (8.0, 48, vec![20.0, 45.0]), (1.0, 48, vec![5.0, 45.0])]
    {
        let image = PointImage::new(context, &format!("f_number: {f_number}"), HENE, [half_side, 0])?;
        let (label, scale) = (format!("f/{f_number}"), HENE_NM * f_number / PIXEL_NM);
        let count = (3.0 * scale) as usize + 2;
        profiles
            .extend(profile(&label, count, &|distance| airy(distance, scale), &|distance| image.beside(distance).y));
        powers.extend(radii.into_iter().map(|radius: f64| {
            // The circle has the area of the pixels that count as inside it.
            let area = image.fractions().filter(|pixel| pixel.0.length() < radius).count() as f64;
            let expected = 1.0 - airy_encircled_power((area / PI).sqrt() / scale);
            let found = 1.0 - image.power_where(|offset| offset.length() < radius);
            Comparison::new(format!("{label}, beyond {radius} pixels"), expected, found, 0.02 * expected)
        }));
    }
    // The sensor is 150 / 140 focal lengths behind this lens. Its rays are too few to fix the point's brightness.
    let film = context.render(&context.scene(REAL_LENS_SCENE)?, Options::default().size(25, 25).samples(32))?;
    let image = PointImage { film, half_side: 12 };
    let scale = HENE_NM * 32.0 * 150.0 / 140.0 / PIXEL_NM;
    let (expected, found) =
        (|distance| airy(distance, scale) / airy(0, scale), |distance| image.beside(distance).y / image.beside(0).y);
    profiles.extend(profile("a real lens at f/32", 12, &expected, &found));
    let image = PointImage::new(context, "f_number: 48, diffraction: false", HENE, [4, 0])?;
    let geometrical = [
        Comparison::new("in its pixel", 1.0, image.beside(0).y, 1e-4),
        Comparison::new("in all others", 0.0, image.power_where(|offset| offset != DVec2::ZERO), 0.0).with_scale(1.0),
    ];
    Ok(vec![
        Check::new(
            "a camera images a point of HeNe light as an Airy disc",
            "(2 J₁(x) / x)², integrated over each pixel",
            profiles,
        ),
        Check::new(
            "the disc has all of the point's power, and its wings their share",
            "Rayleigh's J₀²(x) + J₁²(x) lies outside x",
            powers,
        ),
        Check::new("without diffraction the point stays a point", "The inverse square law", geometrical),
    ])
}

fn coloured_rings(context: &SuiteContext) -> Result<Check, Error> {
    let image = PointImage::new(context, "f_number: 24", "Blackbody(5000)", [10, 5])?;
    let (lamp, scale) = (SpectralCurve::Blackbody { kelvin: 5000.0 }, |nm: f64| nm * 24.0 / PIXEL_NM);
    let spectrum = || (380..=780).step_by(10).map(f64::from).map(|nm| (nm, colour::observer(nm) * lamp.at(nm)));
    let in_pixel = |distance| spectrum().map(|(nm, xyz)| xyz * airy(distance, scale(nm))).sum::<DVec3>();
    let expected = Vec::from_iter((0..9).map(in_pixel));
    let mut comparisons = Vec::new();
    // Each profile is over its own peak, since a few samples of wavelength do not fix the lamp's colour.
    for (axis, name) in ["X", "Y", "Z"].into_iter().enumerate() {
        let found = |distance| image.beside(distance)[axis] / image.beside(0)[axis];
        comparisons.extend(profile(name, 9, &|distance| expected[distance][axis] / expected[0][axis], &found));
    }
    for (band, nm) in image.film.band_centres_nm().into_iter().enumerate() {
        let found = |distance: usize| f64::from(image.film.bands(10 + distance, 10)[band]);
        let expected = |distance| airy(distance, scale(nm)) / airy(0, scale(nm));
        comparisons.extend(profile(&format!("{nm} nm"), 9, &expected, &|distance| found(distance) / found(0)));
    }
    Ok(Check::new(
        "a white point has coloured rings, and each band has its own",
        "The Airy patterns of a black body's wavelengths, weighted by the CIE observer",
        comparisons,
    ))
}

fn blades(context: &SuiteContext) -> ExperimentResult {
    let image = PointImage::new(context, "f_number: 24, blades: 4, blade_rotation: 45", HENE, [16, 0])?;
    // A square of the circle's area has sides of √π / 2 diameters.
    let lobe = HENE_NM * 24.0 / PIXEL_NM * 2.0 / PI.sqrt();
    let density = |offset: DVec2| (sinc(offset.x / lobe) * sinc(offset.y / lobe) / lobe).powi(2);
    let square =
        profile("a square", 16, &|distance| over_pixel(distance, density), &|distance| image.beside(distance).y);

    let mut spikes = Vec::new();
    for (blades, count) in [(6, 6), (5, 10)] {
        let camera = format!("f_number: 2, blades: {blades}, blade_rotation: 10");
        let (image, sides) = (PointImage::new(context, &camera, HENE, [48, 0])?, f64::from(blades));
        let (area, wedge) = (PI / 4.0, TAU / f64::from(count));
        let perimeter = 2.0 * (area * sides * (PI / sides).tan()).sqrt();
        let expected = perimeter * HENE_NM * 2.0 / PIXEL_NM / (2.0 * PI * PI * area) * (1.0 / 20.0 - 1.0 / 45.0)
            / f64::from(count);
        for spike in 0..count {
            // A corner is 10° to the left of straight up, and each spike is at right angles to an edge.
            let angle = 100.0_f64.to_radians() + PI / sides + f64::from(spike) * wedge;
            let is_on_spike = |offset: DVec2| offset.angle_to(DVec2::from_angle(angle)).abs() < wedge / 4.0;
            // A spike is about a pixel wide, so the pixels at its ends count in part.
            let share =
                |offset: DVec2| (offset.length() - 19.5).clamp(0.0, 1.0) * (45.5 - offset.length()).clamp(0.0, 1.0);
            let on_spike = image.fractions().filter(|pixel| is_on_spike(pixel.0));
            let found: f64 = on_spike.map(|(offset, fraction)| share(offset) * fraction).sum();
            let label = format!("{blades} blades, at {:.0}°", angle.to_degrees() % 360.0);
            spikes.push(Comparison::new(label, expected, found, 0.02 * expected));
        }
    }
    Ok(vec![
        Check::new(
            "four blades give the pattern of two crossed slits",
            "sinc² x sinc² y, integrated over each pixel",
            square,
        ),
        Check::new(
            "six blades make six spikes, and five make ten",
            "Edges of total length P round an area A send Pλ / (2π²Aθ) of the power beyond the angle θ",
            spikes,
        ),
    ])
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let mut checks = airy_discs(context)?;
    checks.push(coloured_rings(context)?);
    checks.extend(blades(context)?);
    Ok(checks)
}
