//! Checks the longitudinal chromatic aberration of a camera's lens, and the parallax of a stereo pair.

use super::lab::{INTEGRATORS, SuiteContext, pixels};
use crate::math::{DVec2, DVec3};
use crate::validation::check::{Check, Comparison, MeanEstimate};
use crate::validation::experiment::ExperimentResult;
use crate::{Error, Film, Options};

/// Two offsets of the sensor from the expected focus, in mm. They are unequal, so that a blur which ignored them would
/// fail.
const SENSOR_OFFSETS_MM: [f64; 2] = [-0.2, 0.4];

/// Returns, for each trial, the luminance that defocus spills across the image of a distant edge. It is proportional to
/// the sensor's distance from the focus.
fn defocus_spill(context: &SuiteContext, nm: f64, sensor_mm: f64) -> Result<Vec<f64>, Error> {
    // With its flat face first, the lens focuses as a thin one at its back vertex would.
    let scene = context.scene(&format!(
        r#"camera: (position: (0, 0, 1e5), sensor_height_mm: 0.004, diffraction: false, lens: [
            (radius_mm: Flat, thickness_mm: 0.1, ior: "N-BK7", diameter_mm: 0.5),
            (radius_mm: -51.68, thickness_mm: {sensor_mm}, diameter_mm: 1),
        ]),
        objects: [(shape: Quad(corner: (0, -50, 0), u: (50, 0, 0), v: (0, 100, 0)), emission: (spectrum: Line({nm}), luminance: 1))]"#
    ))?;
    let options = Options::default().size(2, 2);
    let spill = |film: &Film| film.xyz(0, 0)[1] + film.xyz(0, 1)[1];
    Ok(context.runner.reseeded((10.0 * sensor_mm) as u32).render_trials(&scene, (&options, 1024), spill)?.readings)
}

pub fn lens(context: &SuiteContext) -> ExperimentResult {
    let mut comparisons = Vec::new();
    for (line, nm, expected) in [("F", 486.13, 98.93), ("C", 656.27, 100.48)] {
        let [near, far] = SENSOR_OFFSETS_MM.map(|offset| expected + offset);
        let (before, behind) = (defocus_spill(context, nm, near)?, defocus_spill(context, nm, far)?);
        let focus: MeanEstimate = before.iter().zip(behind).map(|(a, b)| (near * b + far * a) / (a + b)).collect();
        // The tolerance is the rounding of the expected value, and the spherical aberration at f/200.
        comparisons.push(Comparison::new(format!("the {line} line, in mm"), expected, focus, 0.008).with_scale(1.55));
    }
    Ok(vec![Check::new(
        "a camera's singlet of N-BK7 focuses blue nearer than red",
        "The lensmaker's equation, with Schott's indices",
        comparisons,
    )])
}

/// A white card in the top right corner, at twice the distance of convergence.
const STEREO_SCENE: &str = r#"
    camera: (position: (0, 0, 4), focal_length_mm: 12, stereo: (separation: 1, convergence: 2)),
    materials: {"white": Diffuse(reflectance: 1)},
    objects: [(shape: Quad(corner: (1, 2, 0), u: (1, 0, 0), v: (0, 1, 0)), material: "white")],
    lights: [Distant(direction: (0, 0, -1), emission: (illuminance: 1))]"#;
const SIDE: usize = 16;

fn centroid(film: &Film) -> DVec2 {
    let weighted = |(x, y): (usize, usize)| DVec3::new(x as f64 + 0.5, y as f64 + 0.5, 1.0) * film.xyz(x, y)[1];
    let sums: DVec3 = pixels(film.size()).map(weighted).sum();
    sums.truncate() / sums.z
}

pub fn stereo(context: &SuiteContext) -> ExperimentResult {
    let (scene, mut comparisons) = (context.scene(STEREO_SCENE)?, Vec::new());
    for integrator in INTEGRATORS {
        let options = Options::default().size(SIDE, SIDE).integrator(integrator);
        let both = |film: &Film| [centroid(film), film.right().map_or(DVec2::NAN, centroid)];
        let trials = context.runner.render_trials(&scene, (&options, 4), both)?;
        // A slope of 1 is 8 pixels. The eyes are 0.5 to either side, and their images are shifted by 0.5 / 2.
        for (eye, (side, expected)) in [("left", [10.0, 3.0]), ("right", [12.0, 3.0])].into_iter().enumerate() {
            for (axis, name) in ["column", "row"].into_iter().enumerate() {
                let mean: MeanEstimate = trials.readings.iter().map(|pair| pair[eye][axis]).collect();
                let label = format!("{side} {name} ({})", integrator.names()[0]);
                comparisons.push(Comparison::new(label, expected[axis], mean, 1e-6).with_scale(2.0));
            }
        }
    }
    Ok(vec![Check::new(
        "a stereo pair has the right parallax across, and none vertically",
        "Separation × (1 / convergence - 1 / distance), for a card in the corner of a 90° view",
        comparisons,
    )])
}
