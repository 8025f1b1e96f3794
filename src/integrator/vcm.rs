//! Vertex connection and merging (VCM; Georgiev et al. 2012): bidirectional path tracing and photon mapping, combined
//! by multiple importance sampling (MIS).
//!
//! A camera subpath gets light by hitting a light, by next-event estimation, by connecting to a stored light vertex and
//! by merging with the photons of its pass. The light subpaths have already been connected to the camera, in
//! `VcmCollector::connect_to_camera`. Equation numbers are those of Georgiev, "Implementing Vertex Connection and
//! Merging" (2012).
//!
//! The subpath merges only at the vertices that it reaches by specular or narrowly glossy bounces, or through a real
//! lens. Where the camera sees a vertex directly a splat does better, and after a diffuse bounce the blur would buy
//! nothing, except in [wide water](super::vcm_parameters::VcmParameters::merges_after_diffuse).

use super::camera_samples::{CameraSamples, SampleLink};
use super::light_pass::LightPass;
use super::manifold::{CameraChain, ManifoldEstimator, ManifoldSample};
use super::next_event_estimation::NextEventEstimator;
use super::path_guides::{PathGuides, add_guide_pdf};
use super::vcm_vertex::CameraVertex;
use super::vertex_connection::VertexConnections;
use super::vertex_merging::VertexMerges;
use crate::light::{EmissionGuide, EmittedRay};
use crate::material::{BsdfSample, Bxdf, Lobe};
use crate::math::DVec3;
use crate::sampling::SobolSampler;
use crate::scene::SceneSurvey;
use crate::simd::{Simd, simd};
use crate::transport::mis::{MisState, mis_weight_of_connection};
use crate::transport::{
    PathEnd, PathFate, PathPool, PathState, PathVertex, RaySegment, RouletteThresholds, Tracer, VertexNumbers,
    WavefrontIntegrator, WavefrontPath,
};

/// Russian roulette starts when a path has less than this fraction of its light left, which is larger after its first
/// diffuse bounce.
const ROULETTE_THRESHOLDS: RouletteThresholds = [0.1, 0.1, 0.3];

/// VCM's own data for one camera subpath.
#[derive(Clone, Copy)]
pub struct VcmCameraPath {
    sample: SampleLink,
    mis: MisState,
    /// See [`PortalViewer::passed`](super::portals::PortalViewer::passed).
    portals_passed: u8,
    chain: Option<CameraChain>,
}

type CameraSubpath<S> = WavefrontPath<S, VcmCameraPath>;

/// What the MIS weight of a light sample is made from, once the light is known to be visible (Georgiev 2012, eqs 44 and
/// 45). The pdf of emission is costly, and so waits until then.
struct PendingLightSample {
    emitted: EmittedRay,
    viewer: DVec3,
    w_light: f64,
    /// `w_camera` as it would be if the light emitted the ray with the pdf with which it was sampled.
    w_camera_at_equal_pdfs: f64,
}

/// Traces the camera subpaths of VCM, each against the light subpaths of its own pass.
pub struct VcmIntegrator<'a> {
    pub samples: CameraSamples<'a>,
    emission_guide: &'a EmissionGuide,
    guides: PathGuides<'a>,
    /// The light subpaths of each pass in the batch and, in the next field, those of the current sample's pass.
    light_passes: Vec<&'a LightPass>,
    light_pass: &'a LightPass,
    next_event: NextEventEstimator<PendingLightSample>,
    manifold: Option<ManifoldEstimator<'a>>,
    connections: VertexConnections,
    pub merges: VertexMerges,
    /// The number of paths whose first vertex has been [broad](PathVertex::is_broad).
    pub first_broad_vertices: u32,
}

impl<'a> VcmIntegrator<'a> {
    /// The tracer that it is used with must record the segments in scattering media.
    pub fn new(
        samples: CameraSamples<'a>,
        survey: &'a SceneSurvey,
        emission_guide: &'a EmissionGuide,
        light_passes: Vec<&'a LightPass>,
    ) -> Self {
        Self {
            samples,
            emission_guide,
            guides: PathGuides { portals: light_passes[0].vcm.portals.as_deref(), ..PathGuides::default() },
            light_pass: light_passes[0],
            manifold: light_passes[0].vcm.manifold(survey),
            light_passes,
            next_event: NextEventEstimator::new(survey),
            connections: VertexConnections::default(),
            merges: VertexMerges::default(),
            first_broad_vertices: 0,
        }
    }

    /// Adds a path from the camera to `paths`.
    #[inline(always)]
    pub fn launch<S: Simd>(
        &self,
        tracer: &mut Tracer<S>,
        paths: &mut PathPool<S, VcmCameraPath>,
        (state, sampler, sample): (PathState<S>, SobolSampler, SampleLink),
    ) {
        let vcm = &self.light_passes[self.samples.list[sample.index as usize].pass].vcm;
        let splats = if vcm.camera.disperses() { 0.0 } else { vcm.allocation.splat_paths() };
        let mis = MisState::from_camera(
            vcm.camera.lens_point(&state.ray),
            vcm.camera.pdf_solid_angle(state.ray.direction, vcm.size),
            splats,
        );
        paths.launch_from_camera(
            tracer,
            &vcm.camera,
            (state, sampler, VcmCameraPath { sample, mis, portals_passed: 0, chain: None }),
        );
    }

    #[inline(always)]
    fn is_connectible<S: Simd, B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> bool {
        vertex.has_non_specular() && !self.light_pass.vcm.only_splats
    }

    /// The probability that the path goes on from `vertex`, if that is the one at which it may leave its light to
    /// splats. The number for the lobe decides, and is then rescaled to choose the lobe too.
    #[inline(always)]
    fn survival_probability<S: Simd, B: Bxdf<S>>(
        &self,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
    ) -> Option<f64> {
        let vcm = &self.light_pass.vcm;
        (state.bounces == 0 && !vcm.camera.disperses() && vertex.is_broad() && self.is_connectible(vertex))
            .then_some(vcm.allocation.camera_survival)
    }

    /// The random numbers with which the path goes on from `vertex`, or `None` if it does not
    /// [survive](Self::survival_probability).
    #[inline(always)]
    fn survivors_numbers<S: Simd, B: Bxdf<S>>(
        &self,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) -> Option<VertexNumbers> {
        let lobe = self.survival_probability(state, vertex).map_or(u.lobe, |probability| u.lobe / probability);
        (lobe < 1.0).then_some(VertexNumbers { lobe, ..*u })
    }

    /// Scatters the path in `slot` by `bsdf_sample`, and continues or ends it.
    #[inline(always)]
    fn continue_path<S: Simd, B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<S>,
        paths: &mut PathPool<S, VcmCameraPath>,
        slot: u32,
        (vertex, mut bsdf_sample): (&PathVertex<S, B>, BsdfSample<S>),
        u: &VertexNumbers,
    ) {
        let (simd, path, is_specular) = (tracer.spectra.simd, paths.at(slot), bsdf_sample.lobe != Lobe::NonSpecular);
        let camera_vertex = if !is_specular && self.is_connectible(vertex) {
            CameraVertex::new(tracer, &self.light_pass.vcm, (&path.state, &path.payload.mis), vertex)
        } else {
            None
        };
        let WavefrontPath { state, payload, .. } = path;
        payload.sample.record_scattering(tracer, vertex, &bsdf_sample);
        if is_specular || camera_vertex.is_some() {
            payload.mis = payload.mis.after_scattering(
                simd,
                (vertex, &bsdf_sample),
                #[inline(always)]
                || camera_vertex.as_ref().map(|at| (at.mis, at.eta_vcm)).expect("a non-specular vertex has its sums"),
            );
        }
        if let Some(manifold) = &self.manifold {
            let sample = (&bsdf_sample, bsdf_sample.eval.mean_pdf::<B>());
            manifold.after_scattering(tracer, &mut payload.chain, (state, vertex), sample);
        }
        if !is_specular {
            let (pdf, crossed) = self.guides.portal_pdf(simd, vertex, payload.portals_passed, bsdf_sample.direction);
            payload.portals_passed |= crossed;
            add_guide_pdf::<S, B>(state, &mut bsdf_sample.eval, pdf);
        }
        let (fate, _) = state.scatter(tracer, (vertex, &bsdf_sample), &ROULETTE_THRESHOLDS, u.roulette);
        // In light tracing, the splats bring all the light that comes by a non-specular bounce.
        if fate != PathFate::Continues || (!is_specular && camera_vertex.is_none()) {
            return paths.terminate(slot);
        }
        paths.spawn_rays(tracer, slot, (vertex, &bsdf_sample), u.wavelength());
    }

    /// Next-event estimation, through refractions or in a straight line.
    #[inline(always)]
    fn sample_light<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, camera_vertex): (&PathState<S>, &CameraVertex<S, B>),
        u: &VertexNumbers,
    ) {
        let (lights, vertex) = (&tracer.scene.lights, camera_vertex.vertex);
        if let Some(manifold) = self.manifold.as_ref().filter(|manifold| manifold.may_apply(state))
            && manifold.sample_light(
                simd,
                tracer,
                (state, vertex),
                (u, &mut self.samples),
                #[inline(always)]
                |sample: &ManifoldSample| {
                    let emission_pdf =
                        self.emission_guide.pdf(lights, sample.emitted) * self.light_pass.vcm.light_path_mis_factor;
                    let w_light =
                        if sample.is_hittable { (sample.bsdf_pdf_solid_angle / sample.pdf).powi(2) } else { 0.0 };
                    let pdf_ratio = emission_pdf * sample.radiance_scale / sample.pdf;
                    mis_weight_of_connection(w_light, camera_vertex.connection_sum(simd, sample.direction, pdf_ratio))
                },
            )
        {
            return;
        }
        self.next_event.sample_light(
            simd,
            tracer,
            (state, vertex),
            u,
            #[inline(always)]
            |light, bsdf_pdf_solid_angle| {
                let pending = PendingLightSample {
                    emitted: lights.emitted_ray(light, vertex.point()),
                    viewer: vertex.point(),
                    w_light: (bsdf_pdf_solid_angle / light.pdf_solid_angle).powi(2),
                    w_camera_at_equal_pdfs: camera_vertex.connection_sum(simd, light.direction, 1.0),
                };
                (1.0, pending)
            },
        );
    }

    /// Adds the MIS-weighted radiance from a light that the camera subpath has hit.
    #[simd]
    fn add_light_hit<S: Simd>(&mut self, _: S, tracer: &mut Tracer<S>, path: &CameraSubpath<S>, emitted: &EmittedRay) {
        let (lights, state, mis) = (&tracer.scene.lights, &path.state, &path.payload.mis);
        let Some(radiance) = lights.all()[emitted.light].emission(tracer.spectra, emitted, 1.0) else { return };
        let mis_weight = match state.bounces {
            0 => 1.0,
            _ => mis.mis_weight_of_light_hit(
                lights.direct_pdf(emitted, mis.last_point),
                self.emission_guide.pdf(lights, emitted) * self.light_pass.vcm.light_path_mis_factor,
                self.manifold
                    .map_or(0.0, |manifold| manifold.mis_term_of_hit(tracer, (state, &path.payload.chain), emitted)),
            ),
        };
        self.samples.add_emission(
            tracer,
            state.polarisation_slot,
            *emitted,
            state.throughput.times(radiance * mis_weight),
        );
    }
}

impl<'a, S: Simd> WavefrontIntegrator<'a, S> for VcmIntegrator<'a> {
    type Payload = VcmCameraPath;

    #[inline(always)]
    fn resume(&mut self, tracer: &mut Tracer<'a, S>, payload: &VcmCameraPath) {
        self.light_pass = self.light_passes[self.samples.select_path(tracer, payload.sample.key())];
    }

    #[inline(always)]
    fn path_end(payload: &mut VcmCameraPath) -> Option<PathEnd<'_, S>> {
        Some(PathEnd::Camera(&mut payload.sample.reradiation))
    }

    #[inline(always)]
    fn on_chord(payload: &mut VcmCameraPath, solid_angle_ratio: f64) {
        (payload.mis, payload.chain) = (payload.mis.after_specular(solid_angle_ratio), None);
    }

    #[inline(always)]
    fn on_segment(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut CameraSubpath<S>,
        segment: &RaySegment,
        u: &VertexNumbers,
    ) {
        if self.light_pass.vcm.may_merge(&path.state) && !self.light_pass.volume_photon_map.is_empty() {
            self.merges.along_segment(
                simd,
                tracer,
                (&path.state, &path.payload.mis, segment),
                (self.light_pass, u.light_point.y),
                &mut self.samples,
            );
        }
    }

    #[inline(always)]
    fn connect<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut CameraSubpath<S>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        self.samples.record_vertex(tracer, (&mut path.state, &mut path.payload.sample), vertex);
        if let Some((light, surface)) = vertex.area_light() {
            self.add_light_hit(
                simd,
                tracer,
                path,
                &EmittedRay::from_area_light(light, surface, path.state.ray.direction),
            );
        }
        if !self.is_connectible(vertex) {
            return;
        }
        let state = &path.state;
        let Some(camera_vertex) =
            CameraVertex::new(tracer, &self.light_pass.vcm, (&path.state, &path.payload.mis), vertex)
        else {
            return;
        };
        self.sample_light(simd, tracer, (state, &camera_vertex), u);
        if let Some(probability) = self.survival_probability(state, vertex) {
            self.first_broad_vertices += 1;
            if u.lobe / probability >= 1.0 {
                return;
            }
            path.state.throughput.attenuate(tracer.spectra.splat(1.0 / probability));
            path.state.throughput.exclude_from_roulette(1.0 / probability);
        }
        let state = &path.state;
        self.connections.connect(simd, tracer, (state, &camera_vertex), (self.light_pass, u.light), &mut self.samples);
        if camera_vertex.eta_vcm > 0.0 {
            self.merges.at_surface(
                simd,
                tracer,
                (state, &camera_vertex),
                (self.light_pass, u.light_point.y),
                &mut self.samples,
            );
        }
    }

    #[inline(always)]
    fn is_guided(&self) -> bool {
        self.guides.portals.is_some()
    }

    #[simd]
    fn send_guided_rays<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, VcmCameraPath>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        let WavefrontPath { state, payload, .. } = paths.at(slot);
        if let Some(u) = &self.survivors_numbers(state, vertex, u)
            && let [_, Some(direction)] = self.guides.sample(simd, vertex, (state, payload.portals_passed), u)
            && let Some(bsdf_sample) = BsdfSample::non_specular(direction, vertex.eval(simd, direction))
        {
            tracer.counts.guided_rays += 1;
            let copy_slot = paths.split(tracer, slot);
            paths.at(copy_slot).state.split_budget.is_main = false;
            self.continue_path(tracer, paths, copy_slot, (vertex, bsdf_sample), u);
        }
    }

    #[inline(always)]
    fn scatter<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, VcmCameraPath>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        let state = &paths.at(slot).state;
        let Some(u) = &self.survivors_numbers(state, vertex, u) else { return paths.terminate(slot) };
        let input = tracer.scattering_input(state, vertex, u);
        match tracer.sample_scattering(simd, state, vertex, input) {
            Some(bsdf_sample) => self.continue_path(tracer, paths, slot, (vertex, bsdf_sample), u),
            None => paths.terminate(slot),
        }
    }

    #[inline(always)]
    fn on_escape(&mut self, simd: S, tracer: &mut Tracer<'a, S>, path: &CameraSubpath<S>) {
        if tracer.sorts_light() && self.samples.record_escape(simd, tracer, &path.state) {
            return;
        }
        for &light in tracer.scene.lights.infinite_lights() {
            self.add_light_hit(simd, tracer, path, &EmittedRay::from_infinite_light(light, &path.state.ray));
        }
    }

    #[simd]
    fn trace_shadow_rays(&mut self, simd: S, tracer: &mut Tracer<'a, S>) {
        self.connections.trace_shadow_rays(simd, tracer, &mut self.samples);
        let (lights, emission_guide, light_passes) = (&tracer.scene.lights, self.emission_guide, &self.light_passes);
        self.next_event.trace_shadow_rays(
            simd,
            tracer,
            &mut self.samples,
            #[inline(always)]
            |pass, PendingLightSample { emitted, viewer, w_light, w_camera_at_equal_pdfs }| {
                let emission_pdf = emission_guide.pdf(lights, emitted) * light_passes[pass].vcm.light_path_mis_factor;
                let pdf_ratio = emission_pdf / lights.direct_pdf(emitted, *viewer);
                mis_weight_of_connection(*w_light, pdf_ratio.powi(2) * w_camera_at_equal_pdfs)
            },
        );
    }
}
