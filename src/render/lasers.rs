//! Solves the lasers of a scene before its paths are traced.

use std::sync::Arc;

use super::options::Options;
use crate::Error;
use crate::coherent::{LaserSolution, Purpose, has_laser, solve};
use crate::integrator::detector_batch::DetectorBatch;
use crate::light::Light;
use crate::scene::CompiledScene;
use crate::sensor::CoherentSums;
use crate::simd::InstructionSet;

/// Where scattered light is less than this fraction of what each detector reads, one path stands for this many.
const NEGLIGIBLE_SCATTER: f64 = 0.01;
const THINNING: u32 = 16;
const TRIAL_PATHS: u32 = 4096;

/// Gives the lasers of a `scene` the rays that are scattered, and returns their solution if it has any.
pub fn prepare_lasers(
    scene: &mut CompiledScene,
    purpose: Purpose,
    options: &Options,
) -> Result<Option<Arc<LaserSolution>>, Error> {
    if !has_laser(scene) {
        return Ok(None);
    }
    let solved = || solve(scene, purpose, &options.cancel).map(Arc::new);
    let solution = match &options.pilot_cache {
        Some(cache) => cache.lasers.get_or_learn(format!("{purpose:?}"), solved)?,
        None => solved()?,
    };
    scene.lights = solution.lights.clone();
    Ok(Some(solution))
}

/// The factor by which a batch may have fewer paths, because the `lasers` bring nearly all the light with no noise.
pub fn thinning(lasers: &LaserSolution, trial: DetectorBatch, level: InstructionSet) -> u32 {
    let lights = trial.scene.lights.all();
    if lights.iter().all(|light| matches!(light, Light::Laser(laser) if laser.rays.is_none())) {
        return THINNING * THINNING;
    }
    let records = level.run(DetectorBatch { paths: TRIAL_PATHS, records_emission: true, ..trial }).emission_records;
    let scattered = |index: usize| records.iter().map(|record| record.1[index]).sum::<f64>() / f64::from(TRIAL_PATHS);
    let is_negligible = |(index, sums): (usize, &CoherentSums)| scattered(index) < NEGLIGIBLE_SCATTER * sums.power();
    let are_all_lasers = lights.iter().all(|light| matches!(light, Light::Laser(_)));
    if are_all_lasers && lasers.detected.iter().enumerate().all(is_negligible) { THINNING } else { 1 }
}
