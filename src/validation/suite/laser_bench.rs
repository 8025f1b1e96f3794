//! What the checks of a laser share: a helium-neon laser of 1 mW in a scene in millimetres, and its Gaussian beam.

use std::f64::consts::{PI, TAU};

use super::lab::SuiteContext;
use crate::math::{Complex, DVec2};
use crate::validation::check::{Check, Comparison};
use crate::{Error, Options, Reading, parallel};

pub const WAVELENGTH: f64 = 632.8e-6;
pub const WAVENUMBER: f64 = TAU / WAVELENGTH;
pub const POWER_W: f64 = 1e-3;
/// The irradiance in W/m² of all the laser's power on a square millimetre.
pub const UNIT_IRRADIANCE: f64 = 1e6 * POWER_W;
/// The tolerance of a pattern, as a fraction of its peak.
pub const TOLERANCE: f64 = 0.01;
pub const PIXELS: &str = "pixels: (128, 15)";

/// The nodes and weights of Gauss's rule across a pixel.
const GAUSS_RULE: [(f64, f64); 3] = [(-0.387_298_3, 5.0 / 18.0), (0.0, 8.0 / 18.0), (0.387_298_3, 5.0 / 18.0)];

/// The RON field of the laser, which has its waist at the origin and shines along z. `fields` are any further ones.
pub fn laser(waist: f64, fields: &str) -> String {
    format!(
        "lights: [Laser(position: (0, 0, 0), direction: (0, 0, 1), wavelength_nm: 632.8, waist_radius: {waist}, \
         power: {POWER_W}, {fields})]"
    )
}

/// The RON field of a detector on the z axis, which has this `width` and square pixels.
pub fn map(z: f64, width: f64) -> String {
    let size = format!("({width}, {})", width * 15.0 / 128.0);
    format!("detectors: [Irradiance(name: \"map\", position: (0, 0, {z}), facing: (0, 0, -1), size: {size}, {PIXELS})]")
}

/// The factor along one axis of a Gaussian beam of unit power, at a `distance` from its waist and without exp(ikz).
pub fn gaussian_factor(waist: f64, distance: f64, x: f64) -> Complex<f64> {
    let ratio = distance * WAVELENGTH / (PI * waist * waist);
    let radius = waist * ratio.hypot(1.0);
    let amplitude = (2.0 / PI).powf(0.25) / radius.sqrt() * (-(x / radius).powi(2)).exp();
    Complex::polar(amplitude, ratio * (x / radius).powi(2) - ratio.atan() / 2.0)
}

pub fn gaussian(waist: f64, distance: f64, at: DVec2) -> Complex<f64> {
    gaussian_factor(waist, distance, at.x) * gaussian_factor(waist, distance, at.y)
}

impl SuiteContext {
    /// Reads the detectors of a scene in millimetres that has these `fields`. Nothing in it may scatter.
    pub fn read_laser(&self, fields: &[&str]) -> Result<Vec<Reading>, Error> {
        let scene = self.scene(&format!("unit: Millimetre, {}", fields.join(", ")))?;
        Ok(scene.measure(&Options::default().samples(1))?.readings)
    }
}

/// Checks a map against the `expected` fraction of the laser's power on a square millimetre. The middle row is listed,
/// and the worst pixel of all.
pub fn check_map(name: &str, source: &str, reading: &Reading, expected: impl Fn(DVec2) -> f64 + Sync) -> Check {
    let (cells, (columns, rows)) = (&reading.cells, reading.size);
    let pixel = (DVec2::from(cells[columns + 1].position) - DVec2::from(cells[0].position)).abs();
    let means = parallel::map(cells, |cell| {
        let nodes = GAUSS_RULE.into_iter().flat_map(|x| GAUSS_RULE.map(|y| (DVec2::new(x.0, y.0), x.1 * y.1)));
        nodes.map(|(at, weight)| expected(DVec2::from(cell.position) + at * pixel) * weight).sum::<f64>()
    });
    let peak = UNIT_IRRADIANCE * means.iter().copied().fold(0.0, f64::max);
    let error = |at: usize| (cells[at].irradiance.value - UNIT_IRRADIANCE * means[at]).abs();
    let worst = (0..cells.len()).max_by(|&a, &b| error(a).total_cmp(&error(b)));
    let compare = |at: usize| {
        let ([x, y], measured) = (cells[at].position, cells[at].irradiance.value);
        let label = format!("W/m² at {x:.4}, {y:.4} mm");
        Comparison::new(label, UNIT_IRRADIANCE * means[at], measured, TOLERANCE * peak).with_scale(peak)
    };
    let listed = (rows / 2 * columns..).take(columns).chain(worst);
    Check::new(name, source, listed.map(compare)).with_plot_axis("position")
}
