//! What the passes of a render are traced with: the render's inputs, and the guides that are worked out from them.

use std::time::Instant;

use super::budget::RenderBudget;
use super::image_pilot::PilotResult;
use super::options::Options;
use super::pilot_cache::PilotCache;
use crate::integrator::aov::AovIntegrator;
use crate::integrator::caustic_guide::CausticGuide;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::portals::PortalGuide;
use crate::integrator::refracted_light_guide::RefractedLightGuide;
use crate::integrator::weight_windows::WeightWindows;
use crate::light::EmissionGuide;
use crate::scene::{CompiledScene, Integrator, SceneSurvey};
use crate::spectrum::{WAVELENGTHS, WavelengthDistribution, WavelengthSet};
use crate::transport::DISPERSION_BRANCHES;

/// The inputs of a render, which both views of a stereo pair share.
#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub scene: &'a CompiledScene,
    pub survey: &'a SceneSurvey,
    pub options: &'a Options,
    pub integrator: Integrator,
    pub pilot_cache: &'a PilotCache,
    pub start: Instant,
    pub budget: RenderBudget,
}

/// The number of different wavelengths in a pass of a twice-dispersed image, for each doubling of the pass's number.
/// The last is as many as a dispersed path follows, so that every photon matches a branch of every camera path. The first
/// passes have more, so that the colours of a short render are right.
const TWICE_DISPERSED_WAVELENGTHS: [usize; 4] = [WAVELENGTHS, 15, 6, DISPERSION_BRANCHES];

/// The guides of camera paths that need no pilot.
pub struct SceneGuides {
    caustics: Option<CausticGuide>,
    refracted_lights: Option<RefractedLightGuide>,
}

impl SceneGuides {
    pub fn of(scene: &CompiledScene, survey: &SceneSurvey) -> Self {
        Self { caustics: CausticGuide::of(scene, survey), refracted_lights: RefractedLightGuide::of(scene, survey) }
    }

    pub fn with<'a>(
        &'a self,
        portals: Option<&'a PortalGuide>,
        weight_windows: Option<&'a WeightWindows>,
    ) -> PathGuides<'a> {
        PathGuides {
            caustics: self.caustics.as_ref(),
            portals,
            refracted_lights: self.refracted_lights.as_ref(),
            weight_windows,
        }
    }
}

/// The guides and distributions that passes are traced with, worked out from the scene or from one instant of it.
pub struct PassSetup {
    /// What the pilot has learned for light paths. `None` in path tracing.
    pub pilot_result: Option<PilotResult>,
    pub guides: SceneGuides,
    pub aov_integrator: Option<AovIntegrator>,
    pub wavelengths: WavelengthDistribution,
}

impl PassSetup {
    pub fn new(
        (scene, survey): (&CompiledScene, &SceneSurvey),
        options: &Options,
        pilot_results: &[PilotResult],
        aov_integrator: Option<AovIntegrator>,
    ) -> Self {
        let is_mostly_dispersed = pilot_results.iter().any(|pilot_result| pilot_result.is_mostly_dispersed);
        let density =
            if is_mostly_dispersed { WavelengthDistribution::for_dispersed_light } else { WavelengthDistribution::new };
        Self {
            pilot_result: pilot_results.first().cloned(),
            guides: SceneGuides::of(scene, survey),
            aov_integrator,
            wavelengths: density(scene.settings.range, &scene.bank.lights(), options.bands),
        }
    }

    pub fn emission_guide(&self) -> Option<&EmissionGuide> {
        self.pilot_result.as_ref().map(|pilot_result| &pilot_result.emission_guide)
    }

    /// The wavelengths of the pass with this `number`, at this `offset` in their strata.
    pub fn wavelengths_of_pass(&self, number: u32, offset: f64) -> WavelengthSet {
        let is_twice_dispersed = self.pilot_result.as_ref().is_some_and(|pilot_result| pilot_result.is_twice_dispersed);
        let doublings = if is_twice_dispersed { number.max(1).ilog2() as usize } else { 0 };
        self.wavelengths
            .sample_few(offset, TWICE_DISPERSED_WAVELENGTHS[doublings.min(TWICE_DISPERSED_WAVELENGTHS.len() - 1)])
    }
}
