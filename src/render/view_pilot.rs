//! Runs the pilots of a view, or finds their results in the cache.

use std::borrow::Cow;
use std::sync::Arc;

use super::image_pilot::{self, PilotResult};
use super::pass_setup::SceneGuides;
use super::pilot_cache::PilotCache;
use super::portal_pilot;
use super::scene_instant::SceneInstant;
use super::view::View;
use crate::Error;
use crate::integrator::merge_radius;
use crate::integrator::portals::PortalGuide;
use crate::integrator::vcm_parameters::VcmParameters;
use crate::scene::{Integrator, PROBE_TIMES};

impl View<'_> {
    /// The key in the cache of one of two variants of a pilot.
    fn pilot_key(&self, variant: bool) -> String {
        format!("{} {variant} {}", self.eye, self.options.pilot_key(self.scene))
    }

    /// The portals for `integrator`. Those of VCM are found without manifold next-event estimation, whose bright
    /// patches light paths sample better than a portal would.
    pub fn portals(&self, cache: &PilotCache, integrator: Integrator) -> Result<Option<Arc<PortalGuide>>, Error> {
        let uses_manifolds = match integrator {
            Integrator::Path => self.survey.manifold_casters.is_some(),
            Integrator::Vcm => false,
            Integrator::Light => return Ok(None),
        };
        cache.portals.get_or_learn(self.pilot_key(uses_manifolds), || {
            let (guides, level) = (SceneGuides::of(self.scene, self.survey), self.options.simd_level());
            let guides = (guides.with(None), uses_manifolds);
            Ok(portal_pilot::learn_portals(&self.posed_at(0.5), self.survey, guides, level, &self.options.cancel)?
                .map(Arc::new))
        })
    }

    /// What the pilot learns for VCM with these `usual` parameters: one result for the whole exposure, or one for each
    /// of the [`PROBE_TIMES`] of a keyed scene.
    pub fn vcm_pilot_results(&self, cache: &PilotCache, usual: &VcmParameters) -> Result<Vec<PilotResult>, Error> {
        let (level, cancel) = (self.options.simd_level(), &self.options.cancel);
        cache.images.get_or_learn(self.pilot_key(usual.only_splats), || {
            let Some(keyed) = self.scene.keyframed() else {
                return Ok(vec![image_pilot::run_pilot(|u| self.posed_at(u), self.survey, usual, level, cancel)?]);
            };
            let learn = |&u: &f64| {
                let instant = SceneInstant::new(self.scene, keyed, u)?;
                let posed_view = &self.posed_as(&instant.scene)?;
                let camera = posed_view.view.camera.clone();
                let merge_angle =
                    if usual.merge_angle > 0.0 { merge_radius::initial_angle(&camera, self.size) } else { 0.0 };
                let vcm = &VcmParameters { camera, merge_angle, ..usual.clone() };
                image_pilot::run_pilot(|_| Cow::Borrowed(posed_view), &instant.survey, vcm, level, cancel)
            };
            PROBE_TIMES.iter().map(learn).collect()
        })
    }
}
