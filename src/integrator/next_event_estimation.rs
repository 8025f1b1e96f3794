//! Next-event estimation (NEE, or direct lighting): from a vertex of a camera path, samples a point on one light and
//! tests whether it is visible. The path tracer and VCM share it, and differ only in their MIS weights.
//!
//! Light paths do the like towards the camera in `vcm_collector`, and towards a detector in `detector_collector`.

use super::camera_samples::{CameraSamples, SampleKey};
use crate::light::{LightSample, VisibilityRay};
use crate::material::Bxdf;
use crate::medium::MediumStack;
use crate::scene::SceneSurvey;
use crate::simd::Simd;
use crate::transport::{NextEventQueue, PathState, PathVertex, ShadowRay, Tracer, VertexNumbers};

/// The length of the shadow ray of a light that casts no shadow, over its origin's distance from that of the scene.
const UNSHADOWED_RAY_LENGTH: f64 = 1e-12;

#[inline(always)]
pub fn casts_no_shadow<S: Simd>(tracer: &Tracer<S>, light: usize) -> bool {
    tracer.sorts_light() && tracer.scene.light_visibility(light).has(VisibilityRay::Shadow)
}

/// The light samples of one step of a wavefront, whose shadow rays are traced together. `T` is what an integrator
/// keeps with each, for any part of its MIS weight that is too costly to work out for a light that may be hidden.
pub struct NextEventEstimator<T> {
    /// See [`SceneSurvey::is_lit_from_air`].
    is_lit_from_air: bool,
    /// Each ray is tagged with the key of its path and the index of its light.
    shadow_rays: NextEventQueue<(SampleKey, u32, T)>,
}

impl<T> NextEventEstimator<T> {
    pub fn new(survey: &SceneSurvey) -> Self {
        Self { is_lit_from_air: survey.is_lit_from_air, shadow_rays: NextEventQueue::default() }
    }

    /// Whether every shadow ray from within `medium_stack` is sure to be stopped by a refracting boundary.
    #[inline(always)]
    pub fn is_hidden_from_lights<S: Simd>(&self, tracer: &Tracer<S>, medium_stack: &MediumStack) -> bool {
        self.is_lit_from_air && tracer.scene.refracts_from_air(tracer.spectra, medium_stack)
    }

    /// Samples one light from `vertex` for the tracer's current sample, and queues the shadow ray. `mis_weight` is
    /// given the light sample and the solid-angle pdf with which the vertex would scatter towards it. It must be
    /// `#[inline(always)]`.
    #[inline(always)]
    pub fn sample_light<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        u: &VertexNumbers,
        mis_weight: impl FnOnce(&LightSample<S>, f64) -> (f64, T),
    ) -> Option<()> {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        if matches!(vertex, PathVertex::Medium { .. }) && self.is_hidden_from_lights(tracer, state.medium_stack(false))
        {
            return None;
        }
        let light = scene.lights.sample(simd, spectra, vertex.point(), u.light, u.light_point)?;
        let direction = light.direction;
        if self.is_hidden_from_lights(tracer, state.medium_stack(vertex.ray_origin(direction).1)) {
            return None;
        }
        let eval = vertex.eval(simd, direction)?;
        let (origin, is_beyond) = tracer.non_specular_ray_origin(vertex, direction);
        let (mut weight, kept) = mis_weight(&light, eval.mean_pdf::<B>());
        let mut ray =
            ShadowRay { origin, medium_stack: state.medium_stack(is_beyond), direction, end: light.shadow_ray_end };
        let mut key = CameraSamples::key(tracer);
        if tracer.sorts_light() {
            let earlier = tracer.extend_events(vertex, direction, None);
            if casts_no_shadow(tracer, light.light) {
                // No other strategy counts such a light, and its ray ends before it can meet anything.
                tracer.set_events(tracer.events().unshadowed());
                ray.end = Some(origin + direction * UNSHADOWED_RAY_LENGTH * origin.length().max(1.0));
                weight = 1.0;
            }
            let is_admitted = tracer.events().admits(scene, light.light);
            (key, tracer.events_id) = (CameraSamples::key(tracer), earlier);
            is_admitted.then_some(())?;
        }
        let radiance = state.throughput.times(light.irradiance * eval.value * weight);
        let tag = (key, light.light as u32, kept);
        self.shadow_rays.push(
            tracer,
            (state, vertex),
            ray,
            (radiance, tag),
            #[inline(always)]
            || Some(scene.lights.emitted_ray(&light, vertex.point())),
        );
        Some(())
    }

    /// Traces the queued shadow rays, and adds the light of those that get through to their samples. `mis_weight`
    /// gives the rest of such a ray's weight, from the index of its pass and what was kept with it.
    #[inline(always)]
    pub fn trace_shadow_rays<'a, S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        samples: &mut CameraSamples<'a>,
        mis_weight: impl Fn(usize, &T) -> f64,
    ) {
        for index in 0..self.shadow_rays.cast(simd, tracer) {
            let (sample, light, kept) = self.shadow_rays.tag(index);
            let pass = samples.select_path(tracer, *sample);
            if let Some(radiance) = self.shadow_rays.contribution(simd, tracer, index) {
                let weight = if casts_no_shadow(tracer, *light as usize) { 1.0 } else { mis_weight(pass, kept) };
                let radiance = self.shadow_rays.receive_from_light(tracer, index, radiance * weight);
                samples.add(tracer, *light as usize, radiance);
            }
        }
        self.shadow_rays.clear();
    }
}
