//! One instant of a [keyed](KeyframedScene) scene, as a scene at rest with all that is worked out from it.

use crate::Error;
use crate::integrator::emission_guiding::{EmissionLearner, PilotGoal};
use crate::light::EmissionGuide;
use crate::scene::{CompiledScene, KeyframedScene, PROBE_TIMES, SceneSurvey};

/// The fraction of an instant's light paths that follow the emission guide which the pilot learned at another instant.
const LEARNED_FRACTION: f64 = 0.7;

pub struct SceneInstant {
    pub scene: CompiledScene,
    pub survey: SceneSurvey,
    /// The factor on the instant's light that makes up for the importance sampling of time.
    pub weight: f64,
    /// The index of the nearest of the [`PROBE_TIMES`].
    pub probe: usize,
}

impl SceneInstant {
    /// Reads the scene at the instant that `u` picks by the time density of `keyed`, which must belong to `scene`.
    pub fn new(scene: &CompiledScene, keyed: &KeyframedScene, u: f64) -> Result<Self, Error> {
        let (exposure_fraction, weight) = keyed.time_density.sample(u);
        let (scene, probe) = (
            scene.read_at(keyed, exposure_fraction)?,
            ((u * PROBE_TIMES.len() as f64) as usize).min(PROBE_TIMES.len() - 1),
        );
        Ok(Self { survey: SceneSurvey::of(&scene), scene, weight, probe })
    }

    /// The emission guide for this instant, from the one that was `learned` at its probe.
    pub fn emission_guide(&self, learned: &EmissionGuide, goal: &PilotGoal) -> EmissionGuide {
        adapted_guide(&self.scene, &self.survey, learned, goal)
    }
}

/// An emission guide that was `learned` in a like scene, blended with guesses that cover every light of this one.
pub fn adapted_guide(
    scene: &CompiledScene,
    survey: &SceneSurvey,
    learned: &EmissionGuide,
    goal: &PilotGoal,
) -> EmissionGuide {
    EmissionLearner::new(scene, survey, goal).final_guide().blended(&scene.lights, learned, LEARNED_FRACTION)
}
