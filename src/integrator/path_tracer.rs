//! The unidirectional path tracer, with next-event estimation (NEE), multiple importance sampling (MIS), splitting and
//! Russian roulette.
//!
//! It samples a light at every non-specular vertex, and weights that against hitting the light by BSDF sampling with
//! the power heuristic (Veach 1997, chapter 9). While its splitting budget lasts, a path takes both the reflected and
//! the transmitted branch at specular glass.

use super::camera_packet::trace_packet;
use super::camera_samples::{CameraSamples, SampleLink};
use super::manifold::{CameraChain, ManifoldEstimator, ManifoldSample};
use super::next_event_estimation::NextEventEstimator;
use super::path_guides::{PathGuides, add_guide_pdf};
use super::recorded_ray::{DirectionPdfs, RecordedRay};
use super::refracted_light_guide::{MAX_OPTICAL_DEPTHS, RefractedLightState};
use super::weight_windows::{WindowKey, dark_surface_factor};
use crate::geometry::RayBatch;
use crate::light::EmittedRay;
use crate::material::{BsdfSample, BsdfSampleInput, Bxdf, Lobe};
use crate::sampling::SobolSampler;
use crate::scene::SceneSurvey;
use crate::sensor::Camera;
use crate::simd::{Simd, simd};
use crate::transport::mis::{PreviousVertex, power_heuristic};
use crate::transport::{
    PACKET_SPLITS, PathEnd, PathFate, PathPool, PathState, PathVertex, RouletteThresholds, Tracer, VertexNumbers,
    WavefrontIntegrator, WavefrontPath,
};

/// The number of paths that a camera path may split into before its first non-specular bounce.
const CAMERA_SPLITS: f64 = 6.0;
/// The number of paths that a camera path may split into after its first diffuse bounce, so that the glints of lights
/// in glass do not come as fireflies.
const SPLITS_AFTER_DIFFUSE: f64 = 3.0;
/// Russian roulette starts when a path has less than this fraction of its light left, which is larger after its first
/// non-specular bounce. From there on, weight windows take their place.
const ROULETTE_THRESHOLDS: RouletteThresholds = [0.05, 0.3, 0.3];
/// The number of scattering events in a medium before a path may first be deep enough for a walk without rays.
const EVENTS_BEFORE_FIRST_WALK: u8 = 20;
/// A walk without rays has this many events for the cost of one path vertex.
const WALK_EVENTS_PER_VERTEX: u32 = 5;
/// The least albedo that Russian roulette assumes for the first diffuse surface.
const MIN_ROULETTE_ALBEDO: f64 = 0.02;

/// The path tracer's own data for one camera path.
#[derive(Clone, Copy)]
pub struct CameraPath {
    sample: SampleLink,
    previous: PreviousVertex,
    /// See [`PortalViewer::passed`](super::portals::PortalViewer::passed).
    portals_passed: u8,
    refracted_light: RefractedLightState,
    chain: Option<CameraChain>,
    /// The number of scattering events in a medium before it is next asked whether the path is deep in it.
    events_before_walk: u8,
    /// See [`PixelScales`](super::weight_windows::PixelScales).
    pixel_scale: f32,
}

pub struct PathTracer<'a> {
    pub samples: CameraSamples<'a>,
    /// `None` unless the pilot needs them.
    pub recorded_rays: Option<Vec<RecordedRay>>,
    guides: PathGuides<'a>,
    next_event: NextEventEstimator<()>,
    pub manifold: Option<ManifoldEstimator<'a>>,
    packet_rays: RayBatch,
}

impl<'a> PathTracer<'a> {
    pub fn new(samples: CameraSamples<'a>, survey: &'a SceneSurvey, guides: PathGuides<'a>) -> Self {
        Self {
            samples,
            recorded_rays: None,
            guides,
            next_event: NextEventEstimator::new(survey),
            manifold: survey
                .manifold_casters
                .as_ref()
                .map(|casters| ManifoldEstimator { casters, applies_in_fog: true }),
            packet_rays: RayBatch::default(),
        }
    }

    /// Adds a path from the `camera` to `paths`.
    #[inline(always)]
    pub fn launch<S: Simd>(
        &self,
        tracer: &mut Tracer<S>,
        paths: &mut PathPool<S, CameraPath>,
        camera: &Camera,
        (mut state, sampler, sample): (PathState<S>, SobolSampler, SampleLink),
    ) {
        state.split_budget.paths = CAMERA_SPLITS;
        let pixel_scale = match self.guides.weight_windows {
            Some(windows) => windows.pixel_scales.at(self.samples.list[sample.index as usize].corner) as f32,
            None => 0.0,
        };
        paths.launch_from_camera(
            tracer,
            camera,
            (
                state,
                sampler,
                CameraPath {
                    sample,
                    previous: PreviousVertex::SPECULAR,
                    portals_passed: 0,
                    refracted_light: RefractedLightState::default(),
                    chain: None,
                    events_before_walk: EVENTS_BEFORE_FIRST_WALK,
                    pixel_scale,
                },
            ),
        );
    }

    /// The MIS weight of a path that has hit a light, against the two ways of sampling lights through refractions.
    #[inline(always)]
    fn refracted_mis_weight<S: Simd>(
        &self,
        tracer: &mut Tracer<S>,
        (state, payload): (&PathState<S>, &CameraPath),
        emitted: &EmittedRay,
    ) -> f64 {
        let weight = match self.guides.refracted_lights {
            Some(guide) => guide.mis_weight(tracer, &payload.refracted_light, emitted.light),
            None => 1.0,
        };
        let Some(manifold) = &self.manifold else { return weight };
        weight / (1.0 + manifold.mis_term_of_hit(tracer, (state, &payload.chain), emitted))
    }

    /// Adds the MIS-weighted radiance of the area light that a path has hit at `vertex`, if there is one.
    #[inline(always)]
    fn add_area_light<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        WavefrontPath { state, payload, .. }: &WavefrontPath<S, CameraPath>,
        vertex: &PathVertex<S, B>,
    ) {
        let Some((light, surface)) = vertex.area_light() else { return };
        let (lights, previous) = (&tracer.scene.lights, &payload.previous);
        let emitted = EmittedRay::from_area_light(light, surface, state.ray.direction);
        let mis_weight = self.refracted_mis_weight(tracer, (state, payload), &emitted)
            * match previous.is_specular() {
                true => 1.0,
                false => previous.mis_weight_of_hit(lights.area_pdf_solid_angle(light, surface, previous.point)),
            };
        let radiance = state.throughput.times(lights.area_radiance(tracer.spectra, light, surface, mis_weight));
        self.samples.add_emission(tracer, state.polarisation_slot, emitted, radiance);
    }

    /// Prepares a path for a non-specular `bsdf_sample`, which may have come from the BSDF or from a guide. Its pdf
    /// becomes the sum of them all, which is the balance heuristic.
    #[inline(always)]
    fn weigh_non_specular<S: Simd, B: Bxdf<S>>(
        &self,
        WavefrontPath { state, payload, .. }: &mut WavefrontPath<S, CameraPath>,
        vertex: &PathVertex<S, B>,
        BsdfSample { direction, eval, .. }: &mut BsdfSample<S>,
    ) -> DirectionPdfs {
        let (simd, bsdf_pdf) = (eval.pdf.simd(), eval.mean_pdf::<B>());
        let (portal_pdf, crossed) = self.guides.portal_pdf(simd, vertex, payload.portals_passed, *direction);
        let guide_pdf = portal_pdf + self.guides.caustic_pdf(simd, vertex, state, *direction);
        payload.previous = PreviousVertex::non_specular(vertex.point(), bsdf_pdf + portal_pdf);
        state.split_budget.paths = 1.0;
        if vertex.is_broad() && !state.had_diffuse_bounce() {
            state.split_budget.paths = SPLITS_AFTER_DIFFUSE;
            // A dark surface makes a dark pixel, in which the rest of the path matters as much as in a bright one. So
            // Russian roulette ignores this albedo.
            if self.guides.weight_windows.is_none() {
                state
                    .throughput
                    .exclude_from_roulette((eval.value.max_lane() / bsdf_pdf).clamp(MIN_ROULETTE_ALBEDO, 1.0));
            }
        }
        payload.portals_passed |= crossed;
        add_guide_pdf::<S, B>(state, eval, guide_pdf);
        DirectionPdfs { bsdf: bsdf_pdf, portals: portal_pdf, guides: guide_pdf }
    }

    /// Scatters the path in `slot` by `bsdf_sample`, and continues or ends it.
    #[inline(always)]
    fn continue_path<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, CameraPath>,
        slot: u32,
        (vertex, mut bsdf_sample): (&PathVertex<S, B>, BsdfSample<S>),
        u: &VertexNumbers,
    ) {
        let path = paths.at(slot);
        if self.guides.refracted_lights.is_some() {
            path.payload.refracted_light.after_scattering((&path.state, vertex), &bsdf_sample);
        }
        path.payload.sample.record_scattering(tracer, vertex, &bsdf_sample);
        let mut pdfs = DirectionPdfs::default();
        if bsdf_sample.lobe == Lobe::NonSpecular {
            pdfs = self.weigh_non_specular(path, vertex, &mut bsdf_sample);
        } else {
            path.payload.previous = path.payload.previous.after_scattering(vertex, &bsdf_sample);
        }
        let bsdf_sample = &bsdf_sample;
        if let Some(manifold) = &self.manifold {
            let sample = (bsdf_sample, path.payload.previous.pdf_solid_angle());
            manifold.after_scattering(tracer, &mut path.payload.chain, (&path.state, vertex), sample);
        }
        if path.state.scatter(tracer, (vertex, bsdf_sample), &ROULETTE_THRESHOLDS, u.roulette).0 != PathFate::Continues
        {
            return paths.terminate(slot);
        }
        if let (Some(recorded_rays), Lobe::NonSpecular) = (&mut self.recorded_rays, bsdf_sample.lobe) {
            let parent = self.samples.branch_off(&mut path.payload.sample);
            recorded_rays.push(RecordedRay::new(parent, (vertex, bsdf_sample.direction), &path.state.throughput, pdfs));
        }
        if matches!(vertex, PathVertex::Medium { .. }) && path.payload.refracted_light.sought_light.is_none() {
            path.payload.events_before_walk -= 1;
            if path.payload.events_before_walk == 0 {
                return self.walk(tracer.spectra.simd, tracer, paths, slot, (vertex, bsdf_sample));
            }
        }
        match &mut path.start_packet(tracer, vertex, bsdf_sample.lobe, PACKET_SPLITS) {
            // The refracted light guide leaves the light that comes through a gem to phase function sampling.
            Some(_) if path.payload.refracted_light.sought_light.is_some() => paths.terminate(slot),
            Some(packet) => {
                path.payload.refracted_light = RefractedLightState::default();
                trace_packet(
                    tracer.spectra.simd,
                    tracer,
                    (paths, slot),
                    (packet, &mut self.packet_rays),
                    &mut self.samples,
                );
            }
            None => paths.spawn_rays(tracer, slot, (vertex, bsdf_sample), u.wavelength()),
        }
    }

    /// Spawns the next ray of the path in `slot` from a `vertex` in a medium, and takes it through the events that are
    /// too deep for any light to be sampled from them.
    #[simd]
    fn walk<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, CameraPath>,
        slot: u32,
        (vertex, bsdf_sample): (&PathVertex<S, B>, &BsdfSample<S>),
    ) {
        let WavefrontPath { state, payload, .. } = paths.at(slot);
        state.spawn_ray(tracer, vertex, bsdf_sample.direction, bsdf_sample.lobe);
        payload.events_before_walk = u8::MAX;
        if self.next_event.is_hidden_from_lights(tracer, state.medium_stack(false)) {
            let min_depth = self.guides.refracted_lights.map_or(MAX_OPTICAL_DEPTHS[0], |guide| guide.max_optical_depth);
            let threshold = ROULETTE_THRESHOLDS[2];
            let walk = state.walk_in_dense_medium(simd, tracer, min_depth, threshold);
            self.samples.list[tracer.sample_index].vertices += walk.events / WALK_EVENTS_PER_VERTEX;
            let Some(depth_to_go) = walk.depth_to_go else { return paths.terminate(slot) };
            if walk.events > 0 {
                payload.refracted_light.after_skipped_events();
            }
            // A random walk needs about the square of that depth in events.
            payload.events_before_walk = (2.0 + depth_to_go * depth_to_go / 2.0) as u8;
        }
        paths.queue_next_bounce(tracer, slot);
    }
}

impl<'a, S: Simd> WavefrontIntegrator<'a, S> for PathTracer<'a> {
    type Payload = CameraPath;

    #[inline(always)]
    fn resume(&mut self, tracer: &mut Tracer<'a, S>, payload: &CameraPath) {
        self.samples.select_path(tracer, payload.sample.key());
    }

    #[inline(always)]
    fn path_end(payload: &mut CameraPath) -> Option<PathEnd<'_, S>> {
        payload.refracted_light.sought_light.is_none().then_some(PathEnd::Camera(&mut payload.sample.reradiation))
    }

    #[inline(always)]
    fn on_chord(payload: &mut CameraPath, _: f64) {
        (payload.previous, payload.chain) = (PreviousVertex::SPECULAR, None);
    }

    #[inline(always)]
    fn connect<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut WavefrontPath<S, CameraPath>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        self.samples.record_vertex(tracer, (&mut path.state, &mut path.payload.sample), vertex);
        self.add_area_light(tracer, path, vertex);
        if vertex.has_non_specular()
            && path.payload.refracted_light.sought_light.is_none()
            && tracer.bounces_left(path.state.bounces) > 0
        {
            let (guides, passed) = (&self.guides, path.payload.portals_passed);
            if let Some(manifold) = self.manifold.as_ref().filter(|manifold| manifold.may_apply(&path.state))
                && manifold.sample_light(
                    simd,
                    tracer,
                    (&path.state, vertex),
                    (u, &mut self.samples),
                    #[inline(always)]
                    |sample: &ManifoldSample| {
                        let portal_pdf = guides.portal_pdf(simd, vertex, passed, sample.direction).0;
                        if sample.is_hittable {
                            power_heuristic(sample.pdf, sample.bsdf_pdf_solid_angle + portal_pdf)
                        } else {
                            1.0
                        }
                    },
                )
            {
                return;
            }
            self.next_event.sample_light(
                simd,
                tracer,
                (&path.state, vertex),
                u,
                #[inline(always)]
                |light, bsdf_pdf_solid_angle| {
                    let portal_pdf = guides.portal_pdf(simd, vertex, passed, light.direction).0;
                    (power_heuristic(light.pdf_solid_angle, bsdf_pdf_solid_angle + portal_pdf), ())
                },
            );
        }
    }

    #[inline(always)]
    fn splitting_factor<B: Bxdf<S>>(
        &mut self,
        simd: S,
        WavefrontPath { state, payload, .. }: &mut WavefrontPath<S, CameraPath>,
        vertex: &PathVertex<S, B>,
    ) -> u32 {
        let Some(windows) = self.guides.weight_windows else { return 1 };
        if !vertex.has_non_specular() || payload.refracted_light.sought_light.is_some() {
            return 1;
        }
        if !state.had_diffuse_bounce() {
            payload.pixel_scale *= dark_surface_factor(simd, vertex) as f32;
        }
        let window = windows.at(WindowKey::of(vertex), payload.pixel_scale.into());
        window.apply(simd, (state, vertex), ROULETTE_THRESHOLDS[2])
    }

    #[inline(always)]
    fn is_guided(&self) -> bool {
        self.guides.caustics.is_some() || self.guides.portals.is_some() || self.guides.refracted_lights.is_some()
    }

    #[simd]
    fn send_guided_rays<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, CameraPath>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        let WavefrontPath { state, payload, .. } = paths.at(slot);
        if payload.refracted_light.sought_light.is_some() {
            return;
        }
        let (mut directions, mut sought_light) =
            (self.guides.sample(simd, vertex, (state, payload.portals_passed), u), None);
        if let Some(guide) = self.guides.refracted_lights
            && let Some((direction, light)) = guide.sample(tracer, &mut payload.refracted_light, (state, vertex), u)
        {
            (directions, sought_light) = ([Some(direction), None], Some(light));
        }
        for direction in directions.into_iter().flatten() {
            tracer.counts.guided_rays += 1;
            if let Some(bsdf_sample) = BsdfSample::non_specular(direction, vertex.eval(simd, direction)) {
                let copy_slot = paths.split(tracer, slot);
                let copy = paths.at(copy_slot);
                (copy.state.split_budget.is_main, copy.payload.refracted_light.sought_light) = (false, sought_light);
                self.continue_path(tracer, paths, copy_slot, (vertex, bsdf_sample), u);
            }
        }
    }

    #[inline(always)]
    fn scatter<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, CameraPath>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        let WavefrontPath { state, payload, .. } = paths.at(slot);
        if payload.refracted_light.sought_light.is_some() && vertex.has_non_specular() {
            return paths.terminate(slot);
        }
        let (split_budget, input) = (state.split_budget, tracer.scattering_input(state, vertex, u));
        let is_splitting = vertex.has_two_specular_branches() && split_budget.paths > 1.0;
        // Branch 0 is the reflected ray. A copy of the path takes it.
        for branch in usize::from(!is_splitting)..2 {
            let u_lobe = if is_splitting { BsdfSampleInput::U_LOBE_BRANCHES[branch] } else { u.lobe };
            let (state, input) = (&paths.at(slot).state, BsdfSampleInput { u_lobe, ..input });
            let Some(mut bsdf_sample) = tracer.sample_scattering(simd, state, vertex, input) else { continue };
            let (mut is_copy, mut own_budget) = (false, split_budget);
            if is_splitting {
                let u_branch = [u.lobe, 1.0 - u.lobe][branch];
                let probability = state.throughput.probability::<B>(bsdf_sample.eval.pdf);
                let Some(eval) = split_budget.sample_branch(bsdf_sample.eval, input.hero, u_branch) else { continue };
                bsdf_sample.eval = eval;
                (is_copy, own_budget) =
                    (branch == 0 && probability < 1.0 - 1e-6, split_budget.for_branch(probability, u_branch));
            }
            let branch_slot = if is_copy { paths.split(tracer, slot) } else { slot };
            paths.at(branch_slot).state.split_budget = own_budget;
            self.continue_path(tracer, paths, branch_slot, (vertex, bsdf_sample), u);
            if !is_copy {
                return;
            }
        }
        paths.terminate(slot);
    }

    #[inline(always)]
    fn on_escape(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        WavefrontPath { state, payload, .. }: &WavefrontPath<S, CameraPath>,
    ) {
        if tracer.sorts_light() && self.samples.record_escape(simd, tracer, state) {
            return;
        }
        let lights = &tracer.scene.lights;
        for &light in lights.infinite_lights() {
            if let Some((radiance, pdf)) = lights.infinite_radiance_and_pdf(tracer.spectra, light, state.ray.direction)
            {
                let emitted = EmittedRay::from_infinite_light(light, &state.ray);
                let mis_weight = payload.previous.mis_weight_of_hit(pdf)
                    * self.refracted_mis_weight(tracer, (state, payload), &emitted);
                let radiance = state.throughput.times(radiance * mis_weight);
                self.samples.add_emission(tracer, state.polarisation_slot, emitted, radiance);
            }
        }
    }

    #[simd]
    fn trace_shadow_rays(&mut self, simd: S, tracer: &mut Tracer<'a, S>) {
        self.next_event.trace_shadow_rays(simd, tracer, &mut self.samples, |_, ()| 1.0);
    }
}
