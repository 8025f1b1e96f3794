//! Helpers that the built-in experiments share: pieces of scene text, single-ray traces and small renders.

use std::path::PathBuf;

use glam::DVec4;

use crate::analysis::{self, BranchChoice, TracedHit};
use crate::math::{DVec3, Ray};
use crate::parallel;
use crate::validation::check::{Comparison, MeanEstimate};
use crate::validation::trials::{TrialRunner, ensure_few_faults};
use crate::{Error, Film, Integrator, Options, Scene};

/// If every pixel rounds a stratified count in the same way, the variance does not show that error. It is taken as this
/// many samples.
const ROUNDED_SAMPLES: f64 = 2.5;

pub const INTEGRATORS: [Integrator; 3] = [Integrator::Path, Integrator::Light, Integrator::Vcm];

pub struct SuiteContext {
    pub runner: TrialRunner,
    /// The folder that holds the suite's files.
    pub folder: PathBuf,
}

pub fn ron(vector: DVec3) -> String {
    format!("({}, {}, {})", vector.x, vector.y, vector.z)
}

/// The RON field of a radiance meter: a camera whose pixels all look along one ray.
pub fn radiance_meter(Ray { origin, direction }: Ray) -> String {
    format!("camera: (position: {}, look_at: {}, fov: 1e-7)", ron(origin), ron(origin + direction))
}

/// The RON text of a monochromatic distant light of 1 cd/m², with an angular radius in degrees. `towards` points at it.
pub fn sun(towards: DVec3, nm: f64, degrees: f64) -> String {
    let (direction, diameter) = (ron(-towards), 2.0 * degrees);
    format!(
        "Distant(direction: {direction}, angular_diameter: {diameter}, emission: (spectrum: Line({nm}), luminance: 1))"
    )
}

/// The RON text of a monochromatic spherical light of 1 cd/m².
pub fn sphere_light(centre: DVec3, nm: f64, radius: f64) -> String {
    format!(
        "(shape: Sphere(center: {}, radius: {radius}), emission: (spectrum: Line({nm}), luminance: 1))",
        ron(centre)
    )
}

/// The hits of one ray, as `brewster trace` gives them. Each of `turns` is true to transmit at that hit and false to
/// reflect.
pub fn trace(scene: &Scene, ray: Ray, nm: f64, turns: &[bool]) -> Vec<TracedHit> {
    let turns: Vec<BranchChoice> =
        turns.iter().map(|&transmits| BranchChoice { transmits: Some(transmits), order: None }).collect();
    analysis::trace_ray(&scene.compiled, (ray, DVec3::ZERO), nm, &turns, turns.len()).hits
}

/// Returns the direction and the Stokes vector after the last of `turns`, for a ray that starts with S0 = 1 and the
/// given S1, S2 and S3. Each turn says whether to transmit, and gives the grating's order or the crystal's wave.
pub fn trace_polarised(scene: &Scene, start: (Ray, DVec3), nm: f64, turns: &[(bool, i32)]) -> (DVec3, DVec4) {
    let mut model = scene.compiled.clone();
    model.settings.is_polarised = true;
    let turns: Vec<BranchChoice> = turns
        .iter()
        .map(|&(transmits, order)| BranchChoice { transmits: Some(transmits), order: Some(order) })
        .collect();
    let steps = analysis::trace_ray(&model, start, nm, &turns, turns.len()).hits;
    match steps.get(turns.len() - 1) {
        Some(&TracedHit { taken: Some((outcome, _)), power, stokes: Some(parts), .. }) => {
            (outcome.direction, (power, parts).into())
        }
        _ => (DVec3::NAN, DVec4::ZERO),
    }
}

pub fn compare_stokes(label: &str, expected: DVec4, found: DVec4, tolerance: f64) -> [Comparison; 4] {
    [0, 1, 2, 3].map(|at| Comparison::new(format!("S{at} of {label}"), expected[at], found[at], tolerance))
}

pub fn pixels((width, height): (usize, usize)) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Applies `each` to the `items` in parallel, and concatenates the results in order.
pub fn par_flat_map<T: Sync, U: Send, I: IntoIterator<Item = U> + Send>(
    items: &[T],
    each: impl Fn(&T) -> Result<I, Error> + Sync,
) -> Result<Vec<U>, Error> {
    Ok(parallel::map(items, each).into_iter().collect::<Result<Vec<I>, Error>>()?.into_iter().flatten().collect())
}

impl SuiteContext {
    pub fn load(&self, name: &str) -> Result<Scene, Error> {
        Scene::load(self.folder.join(name))
    }

    pub fn scene(&self, fields: &str) -> Result<Scene, Error> {
        Scene::parse(&format!("Scene({fields})"), self.folder.join("built_in.ron"))
    }

    pub fn render(&self, scene: &Scene, options: Options) -> Result<Film, Error> {
        let rendering = scene.render(&options.seed(self.runner.seed))?;
        ensure_few_faults(&rendering.stats).map(|()| rendering.film)
    }

    /// Measures the luminance through a [`radiance_meter`], in a scene of monochromatic lights of 1 cd/m². Path tracing
    /// then shares nothing between pixels, so they serve as the trials. `expected_fraction` is the expected fraction of
    /// the light, and sets the number of samples.
    pub fn measure_fraction(&self, fields: &str, expected_fraction: f64) -> Result<MeanEstimate, Error> {
        let (samples, trials) =
            (self.runner.samples(((64.0 / expected_fraction) as u32).next_power_of_two()), self.runner.trial_count());
        let film = self.render(&self.scene(fields)?, Options::default().size(1, trials as usize).samples(samples))?;
        let mean: MeanEstimate = pixels(film.size()).map(|(x, y)| film.xyz(x, y)[1]).collect();
        Ok(MeanEstimate {
            standard_error: mean.standard_error.hypot(ROUNDED_SAMPLES / f64::from(samples * trials)),
            ..mean
        })
    }

    /// Returns whether any of about this many `samples` finds light.
    pub fn finds_light(&self, fields: &str, samples: u32) -> Result<bool, Error> {
        let film = self.render(&self.scene(fields)?, Options::default().size(8, 4).samples(samples.div_ceil(32)))?;
        Ok(pixels(film.size()).any(|(x, y)| film.xyz(x, y)[1] > 0.0))
    }
}
