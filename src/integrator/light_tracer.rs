//! Light tracing (particle tracing): subpaths that start at the lights, with their MIS sums and Russian roulette. A
//! [`LightPathCollector`] decides what they store: splats and photons for an image, or tallies for detectors.

use std::ops::Range;

use super::detector_collector::DetectorCollector;
use super::light_path::{EmissionRecord, LightPath, WavefrontLightPath};
use super::manifold::{ManifoldEstimator, is_refraction};
use super::next_event_estimation::casts_no_shadow;
use super::power_budget::PowerAccount;
use super::ray_splitting::{may_split, split_branches};
use super::routes::RouteState;
use super::vcm_collector::VcmCollector;
use crate::geometry::RayBatch;
use crate::light::{EmissionGuide, EmittedRay};
use crate::material::{BsdfSample, Bxdf, Lobe, ScatterLobes};
use crate::math::{DVec3, Ray};
use crate::medium::MediumStack;
use crate::sampling::SobolSampler;
use crate::scene::{SceneSurvey, ShadingQueue};
use crate::simd::{Simd, simd};
use crate::transport::mis::{MisState, PreviousVertex};
use crate::transport::{
    PACKET_SPLITS, PathEnd, PathFate, PathPool, PathState, PathVertex, RaySegment, RouletteThresholds, SpectralPacket,
    Throughput, Tracer, VertexNumbers, Wavefront, WavefrontIntegrator,
};

/// Russian roulette starts when a path has less than this fraction of its light left, which is far larger after its
/// first diffuse bounce. A ghost in a lens or a faint diffraction order may be the whole image, but light that has been
/// diffused is worth no more than it carries.
const ROULETTE_THRESHOLDS: RouletteThresholds = [1e-3, 1e-3, 0.5];
/// The number of paths in a wavefront.
const WAVEFRONT_PATHS: u32 = 128;
/// The id in [`EmissionRecord::first_hit`] of a path that leaves the scene without meeting anything.
const NO_OBJECT: u32 = u32::MAX;

/// What receives the segments and vertices of light paths. It is an enum, so that the light tracer is compiled once.
pub enum LightPathCollector<'c, 'a> {
    /// The tracer must record the segments in scattering media.
    Image(&'c mut VcmCollector<'a>),
    /// The tracer must record every segment. The paths keep a power budget, and not the MIS sums of VCM.
    Detectors(&'c mut DetectorCollector<'a>),
}

/// A range of light paths from one sample sequence, which is independent of every pixel's.
pub struct LightPathRange<'a> {
    pub survey: &'a SceneSurvey,
    pub emission_guide: &'a EmissionGuide,
    pub seed: u64,
    /// The number that tells such sequences apart.
    pub stream: u64,
    pub indices: Range<u32>,
}

/// Traces a range of light paths in `wavefront`, and returns the emission record of each, or `None` for a path that
/// carried no light.
#[simd]
pub fn trace_light_paths<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    wavefront: &mut Wavefront<S, LightPath<S>>,
    LightPathRange { survey, emission_guide, seed, stream, indices }: LightPathRange,
    collector: LightPathCollector,
) -> Vec<Option<EmissionRecord>> {
    let (mis_factor, manifold, records_caustics) = match &collector {
        LightPathCollector::Image(image) => {
            (image.vcm.light_path_mis_factor, image.vcm.manifold(survey), image.is_for_pilot)
        }
        LightPathCollector::Detectors(_) => (1.0, None, false),
    };
    let (scene, mut light_tracer) = (
        tracer.scene,
        LightTracer {
            collector,
            manifold,
            records_caustics,
            emission_records: vec![None; indices.len()],
            packet_rays: RayBatch::default(),
        },
    );
    for (number, index) in (0..).zip(indices) {
        if number % WAVEFRONT_PATHS == 0 {
            wavefront.run(simd, tracer, &mut light_tracer);
        }
        let sampler = SobolSampler::new(seed, u64::MAX - stream, index);
        let [u @ .., hero, _, _] = sampler.block(simd, 0);
        let Some(emission) = emission_guide.sample(&scene.lights, tracer.spectra, u) else { continue };
        if matches!(light_tracer.collector, LightPathCollector::Image(_))
            && casts_no_shadow(tracer, emission.emitted.light)
        {
            continue;
        }
        let Some(throughput) = Throughput::for_emission(simd, emission.power, hero) else { continue };
        let (emitted, ray) =
            (emission.emitted, Ray { origin: emission.start, direction: emission.emitted.ray.direction });
        let medium_stack = match survey.may_be_enclosed[emitted.light] {
            true => scene.medium_stack_at(simd, ray.origin, ray.direction, &mut tracer.scratch),
            false => MediumStack::default(),
        };
        let is_hittable = scene.lights.all()[emitted.light].is_hittable();
        let payload = LightPath {
            index: number,
            power: emission.power,
            previous: PreviousVertex::SPECULAR,
            emitted,
            mis: MisState::from_light(ray.origin, emission.pdf * mis_factor, is_hittable),
            manifold_pdf: manifold.map(|_| 0.0),
            account: PowerAccount::Lights,
            throughput_at_transfer: 0.0,
            weak_branches: 0,
            coherent_reach: emission.coherent.map_or(0.0, |own| (own.0 as f32).max(f32::MIN_POSITIVE)),
            route: match &mut light_tracer.collector {
                LightPathCollector::Detectors(DetectorCollector { routes: Some(routes), .. }) => {
                    routes.start(ray.origin)
                }
                _ => RouteState::default(),
            },
        };
        let mut state = PathState::new(ray, &medium_stack, throughput);
        state.is_from_laser = emission.coherent.is_some();
        let polarisation = emission.coherent.map(|own| own.1);
        wavefront.paths.launch_from_light(tracer, (&emitted, polarisation), (state, sampler, payload));
        let first_hit = (NO_OBJECT, ray.at(survey.bounding_sphere.radius));
        light_tracer.emission_records[number as usize] =
            Some(EmissionRecord { emitted, guided_pdf: emission.guided_pdf, first_hit, caustic_radiance: 0.0 });
    }
    wavefront.run(simd, tracer, &mut light_tracer);
    light_tracer.emission_records
}

/// See [`EmissionRecord::caustic_radiance`]. A glossy lobe spreads the light's radiance, unless it is the narrower.
#[inline(always)]
fn caustic_radiance<S: Simd, B: Bxdf<S>>(
    tracer: &Tracer<S>,
    emitted: &EmittedRay,
    vertex: &PathVertex<S, B>,
    bsdf_sample: &BsdfSample<S>,
) -> f64 {
    let lights = &tracer.scene.lights;
    let fraction = match bsdf_sample.lobe {
        Lobe::NonSpecular if vertex.is_broad() => return 0.0,
        Lobe::NonSpecular => (bsdf_sample.eval.mean_pdf::<B>() / lights.direct_pdf(emitted, vertex.point())).min(1.0),
        Lobe::Specular | Lobe::Dispersed(_) | Lobe::Null => 1.0,
    };
    lights.mean_emission(tracer.spectra.simd, tracer.spectra, emitted) * fraction
}

/// Whether the path has come straight from a light that is not linked to the surface at `vertex`, which then absorbs it.
#[inline(always)]
fn is_unlinked<S: Simd, B: Bxdf<S>>(
    tracer: &Tracer<S>,
    path: &WavefrontLightPath<S>,
    vertex: &PathVertex<S, B>,
) -> bool {
    tracer.sorts_light()
        && path.state.bounces == 0
        && vertex.unlinked_groups(tracer.scene) >> tracer.scene.lights.all()[path.payload.emitted.light].group() & 1
            == 1
}

/// The wavefront integrator for light paths.
struct LightTracer<'c, 'a, 's> {
    collector: LightPathCollector<'c, 'a>,
    manifold: Option<ManifoldEstimator<'s>>,
    records_caustics: bool,
    emission_records: Vec<Option<EmissionRecord>>,
    packet_rays: RayBatch,
}

impl LightTracer<'_, '_, '_> {
    /// Traces a spectral packet to its end. Every exit ray that lands on a diffuse surface is connected to the camera,
    /// and a few rays continue as paths.
    #[simd]
    fn trace_packet<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        paths: &mut PathPool<S, LightPath<S>>,
        slot: u32,
        packet: &mut SpectralPacket<S>,
    ) {
        let scene = tracer.scene;
        while let Some(exit) = &packet.next_exit(simd, tracer, &mut self.packet_rays) {
            let (rays, path, mut continuing_lanes) = (&self.packet_rays, paths.at(slot), 0);
            let power = exit.throughput * path.payload.power;
            path.state.bounces = exit.bounces;
            for index in 0..rays.len() {
                let Some(found) = rays.hit(index) else { continue };
                continuing_lanes |= 1 << exit.lanes[index];
                if let LightPathCollector::Image(image) = &mut self.collector
                    && scene.object(found.instance).shading_queue == ShadingQueue::Diffuse
                    && tracer.bounces_left(exit.bounces) > 0
                {
                    (path.state.ray, path.state.polarisation_slot) =
                        (rays.ray(index).0, packet.ray_polarisation_slot(tracer, exit, rays, index));
                    let hit = scene.diffuse_hit(tracer.spectra, &path.state.ray, &found);
                    let vertex = PathVertex::on_diffuse_surface(&hit, path.state.ray.direction);
                    let power = power.masked(1 << exit.lanes[index]);
                    image.on_packet_ray(simd, tracer, path, &vertex, power);
                }
            }
            paths.spawn_from_packet(tracer, slot, (packet, exit, rays), continuing_lanes);
        }
        paths.terminate(slot);
    }

    /// Replaces the path in `slot` by one for each of its branches at `vertex`. Returns `None` if it has none to split.
    #[simd]
    fn split<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (paths, slot): (&mut PathPool<S, LightPath<S>>, u32),
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) -> Option<()> {
        let (LightPathCollector::Detectors(detectors), PathVertex::Surface(interaction, _)) =
            (&mut self.collector, vertex)
        else {
            return None;
        };
        let WavefrontLightPath { state, payload, .. } = paths.at(slot);
        let (branches, index, is_first) =
            (split_branches(simd, tracer, (state, vertex), u)?, payload.index, state.bounces == 0);
        detectors.splits.paths += u32::from(is_first);
        detectors.splits.vertices += u32::from(payload.weak_branches == 0);
        for branch in branches.iter().flatten() {
            let (own_slot, sample) = (paths.split(tracer, slot), &branch.sample);
            let path = paths.at(own_slot);
            detectors.extend_route(tracer, path, vertex, sample);
            let u_roulette =
                branch.begin((&mut path.state, &mut path.payload.previous, &mut path.payload.weak_branches), vertex, u);
            let outcome = path.state.scatter(tracer, (vertex, sample), &ROULETTE_THRESHOLDS, u_roulette);
            detectors.on_scatter(simd, tracer, path, (vertex, sample), outcome);
            match outcome.0 {
                PathFate::Continues => paths.spawn_rays(tracer, own_slot, (vertex, sample), u.wavelength()),
                PathFate::CutShort | PathFate::LostAtRoulette => paths.terminate(own_slot),
            }
        }
        paths.terminate(slot);
        if is_first {
            self.record_first_hit(index, (interaction.object, vertex.point()));
        }
        Some(())
    }

    /// Records where the first edge of a path ended. Later calls for the same path do nothing.
    #[inline(always)]
    fn record_first_hit(&mut self, path: u32, first_hit: (u32, DVec3)) {
        if let Some(record) =
            self.emission_records[path as usize].as_mut().filter(|record| record.first_hit.0 == NO_OBJECT)
        {
            record.first_hit = first_hit;
        }
    }
}

impl<'a, S: Simd> WavefrontIntegrator<'a, S> for LightTracer<'_, '_, '_> {
    type Payload = LightPath<S>;

    #[inline(always)]
    fn path_end(payload: &mut LightPath<S>) -> Option<PathEnd<'_, S>> {
        Some(PathEnd::Light(&mut payload.power))
    }

    #[inline(always)]
    fn on_chord(payload: &mut LightPath<S>, solid_angle_ratio: f64) {
        (payload.mis, payload.manifold_pdf) = (payload.mis.after_specular(solid_angle_ratio), None);
        payload.previous = PreviousVertex::SPECULAR;
    }

    #[inline(always)]
    fn on_segment(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut WavefrontLightPath<S>,
        segment: &RaySegment,
        u: &VertexNumbers,
    ) {
        match &mut self.collector {
            LightPathCollector::Image(image) => {
                let reach = if path.is_coherent() { path.reach_from(segment.ray.origin) } else { f64::INFINITY };
                image.on_segment(simd, tracer, path, (segment, reach), u.light_point.x);
            }
            LightPathCollector::Detectors(detectors) => {
                if let Some(first_hit) = detectors.on_segment(simd, tracer, path, segment) {
                    self.record_first_hit(path.payload.index, first_hit);
                }
            }
        }
    }

    #[inline(always)]
    fn connect<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut WavefrontLightPath<S>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        if path.is_coherent() && path.reach_from(vertex.point()) < 0.0 {
            return;
        }
        let is_unlinked = is_unlinked(tracer, path, vertex);
        let may_connect = !is_unlinked && tracer.bounces_left(path.state.bounces) > 0 && vertex.may_have_non_specular();
        match &mut self.collector {
            LightPathCollector::Image(image) if may_connect => {
                if let (Some(manifold), Some(pdf), 1..) =
                    (&self.manifold, &mut path.payload.manifold_pdf, path.state.bounces)
                {
                    *pdf = manifold.pdf_of_light_path(tracer, (&path.state, vertex), &path.payload.emitted);
                    if let Some(record) =
                        self.emission_records[path.payload.index as usize].as_mut().filter(|_| *pdf > 0.0)
                    {
                        record.caustic_radiance = 0.0;
                    }
                }
                image.on_vertex(simd, tracer, path, vertex);
            }
            LightPathCollector::Image(_) => {}
            LightPathCollector::Detectors(detectors) => {
                if let PathVertex::Surface(interaction, _) = vertex
                    && !interaction.is_fluorescence
                {
                    detectors.on_surface(simd, tracer, path, interaction);
                }
                if may_connect {
                    let splits = may_split::<S, B>(tracer, &path.state, path.payload.weak_branches);
                    let scattering = if splits { vertex.with_lobes(ScatterLobes::Scattered) } else { None };
                    detectors.next_event_estimation(simd, tracer, path, scattering.as_ref().unwrap_or(vertex), u);
                }
            }
        }
    }

    #[inline(always)]
    fn scatter<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, LightPath<S>>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) {
        let path = paths.at(slot);
        if path.is_coherent() && (path.reach_from(vertex.point()) < 0.0 || !vertex.has_non_specular()) {
            return paths.terminate(slot);
        }
        if may_split::<S, B>(tracer, &path.state, path.payload.weak_branches)
            && self.split(simd, tracer, (paths, slot), vertex, u).is_some()
        {
            return;
        }
        let (lights, path) = (&tracer.scene.lights, paths.at(slot));
        let input = tracer.scattering_input(&path.state, vertex, u);
        let bsdf_sample = tracer.sample_scattering(simd, &path.state, vertex, input);
        if let PathVertex::Surface(interaction, _) = vertex
            && !matches!(bsdf_sample, Some(BsdfSample { lobe: Lobe::Null, .. }))
            && path.state.bounces == 0
        {
            self.record_first_hit(path.payload.index, (interaction.object, vertex.point()));
            if let (true, Some(bsdf_sample), Some(record)) =
                (self.records_caustics, &bsdf_sample, &mut self.emission_records[path.payload.index as usize])
            {
                record.caustic_radiance = caustic_radiance(tracer, &record.emitted, vertex, bsdf_sample);
            }
        }
        let Some(bsdf_sample) = &bsdf_sample else { return paths.terminate(slot) };
        if bsdf_sample.lobe != Lobe::Null && is_unlinked(tracer, path, vertex) {
            return paths.terminate(slot);
        }
        match &mut self.collector {
            LightPathCollector::Image(_)
                if path.payload.manifold_pdf.is_some() && is_refraction(vertex, bsdf_sample) =>
            {
                path.payload.mis = path.payload.mis.after_refraction(vertex.solid_angle_ratio(bsdf_sample.direction));
            }
            LightPathCollector::Image(image) => {
                path.payload.mis = path.payload.mis.after_scattering(
                    simd,
                    (vertex, bsdf_sample),
                    #[inline(always)]
                    || (path.mis_at_vertex(lights, image.vcm, vertex), image.vcm.eta_vcm(vertex)),
                );
                path.payload.mis.oversample_last_vertex(image.vcm.oversampling(vertex));
                path.payload.manifold_pdf = path.payload.manifold_pdf.filter(|_| bsdf_sample.lobe == Lobe::Null);
            }
            LightPathCollector::Detectors(detectors) => {
                detectors.extend_route(tracer, path, vertex, bsdf_sample);
                path.payload.previous = path.payload.previous.after_scattering(vertex, bsdf_sample);
            }
        }
        let (fate, trapped) = path.state.scatter(tracer, (vertex, bsdf_sample), &ROULETTE_THRESHOLDS, u.roulette);
        if let LightPathCollector::Detectors(detectors) = &mut self.collector {
            detectors.on_scatter(simd, tracer, path, (vertex, bsdf_sample), (fate, trapped));
        }
        if fate != PathFate::Continues {
            return paths.terminate(slot);
        }
        let splits = matches!(&self.collector, LightPathCollector::Image(image) if image.vcm.splits_packets);
        match &mut path.start_packet(tracer, vertex, bsdf_sample.lobe, if splits { PACKET_SPLITS } else { 1.0 }) {
            Some(packet) => {
                path.payload.manifold_pdf = None;
                path.payload.mis =
                    path.payload.mis.after_specular(1.0 / vertex.solid_angle_ratio(bsdf_sample.direction));
                self.trace_packet(simd, tracer, paths, slot, packet);
            }
            None => paths.spawn_rays(tracer, slot, (vertex, bsdf_sample), u.wavelength()),
        }
    }

    #[inline(always)]
    fn on_abandon(&mut self, path: &WavefrontLightPath<S>) {
        if let LightPathCollector::Detectors(detectors) = &mut self.collector {
            detectors.transfer_to_account(path, PowerAccount::CutOff);
        }
    }

    #[inline(always)]
    fn on_escape(&mut self, simd: S, tracer: &mut Tracer<'a, S>, path: &WavefrontLightPath<S>) {
        if let LightPathCollector::Detectors(detectors) = &mut self.collector {
            detectors.on_escape(simd, tracer, path);
        }
    }

    #[inline(always)]
    fn trace_shadow_rays(&mut self, simd: S, tracer: &mut Tracer<'a, S>) {
        if let LightPathCollector::Image(image) = &mut self.collector {
            image.trace_shadow_rays(simd, tracer);
        }
    }
}
