//! Decides whether the light paths to a scene's detectors split at weak branches, and how often.

use crate::integrator::detector_batch::DetectorBatch;
use crate::scene::CompiledScene;
use crate::sensor::DetectorLayout;
use crate::simd::InstructionSet;

/// The probability of a split in the trial, and in the pilot of a scene that is about stray light.
pub const TRIAL_PROBABILITY: f64 = 0.25;
pub const TRIAL_PATHS: u32 = 512;
/// Splitting pays if the weak branches meet the detectors' windows this often for each path that does. A whole ghost that
/// lands on them gives six times this in the trial.
const MIN_WEAK_HITS: f64 = 0.01;
/// A path splits about this many times, however many surfaces it meets.
const SPLITS_PER_PATH: f64 = 3.0;

/// Whether the scene is about stray light, whatever a trial would show.
pub fn is_wanted(scene: &CompiledScene) -> bool {
    scene.has_scatter_model() || scene.detectors.iter().any(|detector| detector.paths.is_some())
}

/// The probability with which paths should split, from a `trial` batch. It is 0 if they should not, unless that `is_wanted`.
pub fn split_probability(trial: DetectorBatch, level: InstructionSet, is_wanted: bool) -> f64 {
    let flat = Vec::from_iter(trial.detectors.iter().filter(|detector| detector.window().is_some()));
    if !(is_wanted || (!flat.is_empty() && trial.scene.has_specular_material())) {
        return 0.0;
    }
    let mut scene = trial.scene.clone();
    scene.settings.split_probability = TRIAL_PROBABILITY;
    let counts = level.run(DetectorBatch { scene: &scene, ..trial }).splits;
    let [strong_hits, weak_hits] = counts.window_hits.map(f64::from);
    // A lone detector with no map adds the ghosts to the main light, in whose noise theirs is lost.
    let is_lone =
        matches!(flat[..], [own] if matches!(own.layout, DetectorLayout::Map(1, 1) | DetectorLayout::Spectrum(..)));
    if !is_wanted && weak_hits <= strong_hits * if is_lone { 1.0 } else { MIN_WEAK_HITS } {
        return 0.0;
    }
    (SPLITS_PER_PATH * f64::from(counts.paths.max(1)) / f64::from(counts.vertices.max(1))).min(1.0)
}
