//! Runs the pilots of a view, or finds their results in the cache.

use std::borrow::Cow;
use std::sync::Arc;

use super::camera_trials::CameraTrialPlan;
use super::image_pilot::{self, PilotResult};
use super::pass_setup::SceneGuides;
use super::pilot_cache::PilotCache;
use super::portal_pilot::{self, LearnedGuides};
use super::scene_instant::SceneInstant;
use super::view::View;
use super::window_pilot;
use crate::Error;
use crate::integrator::merge_radius;
use crate::integrator::portals::PortalGuide;
use crate::integrator::vcm_parameters::VcmParameters;
use crate::integrator::weight_windows::WeightWindows;
use crate::scene::{Integrator, PROBE_TIMES};

impl View<'_> {
    /// The key in the cache of one of two variants of a pilot.
    fn pilot_key(&self, variant: bool) -> String {
        format!("{} {variant} {}", self.eye, self.options.pilot_key(self.scene))
    }

    fn learned_guides(&self, cache: &PilotCache, uses_manifolds: bool) -> Result<LearnedGuides, Error> {
        if self.options.skips_trials {
            return Ok(LearnedGuides { portals: None, proposed_windows: None });
        }
        cache.camera_guides.get_or_learn(self.pilot_key(uses_manifolds), || {
            let (guides, posed_view) = (SceneGuides::of(self.scene, self.survey), self.posed_at(0.5));
            let plan =
                CameraTrialPlan::new(self.options.simd_level(), &posed_view, self.survey, guides.with(None, None));
            portal_pilot::learn_guides(CameraTrialPlan { uses_manifolds, ..plan }, &self.options.cancel)
        })
    }

    /// The portals for `integrator`. Those of VCM are found without manifold next-event estimation, whose bright
    /// patches light paths sample better than a portal would.
    pub fn portals(&self, cache: &PilotCache, integrator: Integrator) -> Result<Option<Arc<PortalGuide>>, Error> {
        let uses_manifolds = match integrator {
            Integrator::Path => self.survey.manifold_casters.is_some(),
            Integrator::Vcm => false,
            Integrator::Light => return Ok(None),
        };
        Ok(self.learned_guides(cache, uses_manifolds)?.portals)
    }

    /// Calls `trial` with a plan for paths that have every guide but weight windows.
    pub fn path_trial<T>(&self, cache: &PilotCache, trial: impl FnOnce(CameraTrialPlan) -> T) -> Result<T, Error> {
        let (guides, portals) = (SceneGuides::of(self.scene, self.survey), self.portals(cache, Integrator::Path)?);
        let guides = guides.with(portals.as_deref(), None);
        Ok(trial(CameraTrialPlan::new(self.options.simd_level(), &self.posed_at(0.5), self.survey, guides)))
    }

    /// The weight windows for path tracing, if they pay.
    pub fn weight_windows(&self, cache: &PilotCache) -> Result<Option<Arc<WeightWindows>>, Error> {
        cache.weight_windows.get_or_learn(self.pilot_key(false), || {
            let learned = self.learned_guides(cache, self.survey.manifold_casters.is_some())?;
            let Some(windows) = learned.proposed_windows else { return Ok(None) };
            Ok(self.path_trial(cache, |plan| window_pilot::windows_pay(plan, &windows))?.then_some(windows))
        })
    }

    /// What the pilot learns for VCM with these `usual` parameters: one result for the whole exposure, or one for each
    /// of the [`PROBE_TIMES`] of a keyed scene.
    pub fn vcm_pilot_results(&self, cache: &PilotCache, usual: &VcmParameters) -> Result<Vec<PilotResult>, Error> {
        let (context, skips_trials) = ((self.options.simd_level(), &self.options.cancel), self.options.skips_trials);
        cache.images.get_or_learn(self.pilot_key(usual.only_splats), || {
            let Some(keyed) = self.scene.keyframed() else {
                return Ok(vec![image_pilot::run_pilot(
                    |u| self.posed_at(u),
                    self.survey,
                    usual,
                    context,
                    skips_trials,
                )?]);
            };
            let learn = |&u: &f64| {
                let instant = SceneInstant::new(self.scene, keyed, u)?;
                let posed_view = &self.posed_as(&instant.scene)?;
                let camera = posed_view.view.camera.clone();
                let merge_angle =
                    if usual.merge_angle > 0.0 { merge_radius::initial_angle(&camera, self.size) } else { 0.0 };
                let vcm = &VcmParameters { camera, merge_angle, ..usual.clone() };
                image_pilot::run_pilot(|_| Cow::Borrowed(posed_view), &instant.survey, vcm, context, skips_trials)
            };
            PROBE_TIMES.iter().map(learn).collect()
        })
    }
}
