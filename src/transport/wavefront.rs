//! Wavefront path tracing: many paths that advance one vertex at a time together (Laine, Karras and Aila 2013).
//!
//! A single path is a long chain of dependent results and of branches that no processor can predict. In a wavefront,
//! all the rays are cast together and the hits are sorted into shading queues by what they met. Each queue then has its
//! own loop, whose iterations overlap in the processor. The order in which one sample's paths are visited does not
//! depend on the other samples.

use super::fluorescence::PathEnd;
use super::free_flight::FreeFlight;
use super::path_pool::{PathPool, QueuedRays, WavefrontPath};
use super::stepping::RaySegment;
use super::tracer::Tracer;
use super::vertex::{AnyPathVertex, PathVertex, VertexNumbers};
use crate::geometry::WorldHit;
use crate::material::{BareGlassBxdf, Bxdf, DiffuseBxdf};
use crate::math::{DVec3, Ray};
use crate::optics::phase::PhaseFunction;
use crate::sampling::{Rng, warp};
use crate::scene::{RayKind, ShadingQueue, SurfaceInteraction};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::TableId;

/// What an integrator does with the paths of a wavefront at each step. Its methods must be `#[inline(always)]` or
/// `#[simd]`.
pub trait WavefrontIntegrator<'a, S: Simd> {
    /// The integrator's own data for each path.
    type Payload: Copy;

    /// Prepares the tracer for work on one path.
    fn resume(&mut self, _: &mut Tracer<'a, S>, _: &Self::Payload) {}

    /// What the throughput of a path multiplies, or `None` if fluorescence is to make no copy of it.
    fn path_end(payload: &mut Self::Payload) -> Option<PathEnd<'_, S>>;

    /// Is called before each chord of a curved ray, which is a specular event with this
    /// [ratio](PathVertex::solid_angle_ratio).
    fn on_chord(payload: &mut Self::Payload, solid_angle_ratio: f64);

    /// Is called for each segment that the tracer records, before the path travels along it.
    fn on_segment(
        &mut self,
        _: S,
        _: &mut Tracer<'a, S>,
        _: &mut WavefrontPath<S, Self::Payload>,
        _: &RaySegment,
        _: &VertexNumbers,
    ) {
    }

    /// The first stage at a vertex: adds the light that is emitted there, and connects the path to whatever it can.
    fn connect<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut WavefrontPath<S, Self::Payload>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    );

    /// The number of paths that go on from a vertex, each with all the later stages. It is at least 1. The path's
    /// throughput must be left as that of each of them.
    #[inline(always)]
    fn splitting_factor<B: Bxdf<S>>(
        &mut self,
        _: S,
        _: &mut WavefrontPath<S, Self::Payload>,
        _: &PathVertex<S, B>,
    ) -> u32 {
        1
    }

    /// Whether [`Self::send_guided_rays`] has any work to do.
    fn is_guided(&self) -> bool {
        false
    }

    /// The second stage at a broad vertex: sends copies of the path in `slot` in important directions.
    fn send_guided_rays<B: Bxdf<S>>(
        &mut self,
        _: S,
        _: &mut Tracer<'a, S>,
        _: &mut PathPool<S, Self::Payload>,
        _slot: u32,
        _: &PathVertex<S, B>,
        _: &VertexNumbers,
    ) {
    }

    /// The last stage at a vertex, which must continue or end the path in `slot`.
    fn scatter<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut PathPool<S, Self::Payload>,
        slot: u32,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    );

    /// Is called for a path that is stuck between faces, and is given up.
    fn on_abandon(&mut self, _: &WavefrontPath<S, Self::Payload>) {}

    /// Is called for a path that leaves the scene.
    fn on_escape(&mut self, _: S, _: &mut Tracer<'a, S>, _: &WavefrontPath<S, Self::Payload>) {}

    /// Is called after all the paths have taken a step, to trace the shadow rays that were queued.
    fn trace_shadow_rays(&mut self, simd: S, tracer: &mut Tracer<'a, S>);
}

/// The indices of the queues in which rays wait to be shaded. The first four are the variants of [`ShadingQueue`].
const DIFFUSE_QUEUE: usize = ShadingQueue::Diffuse as usize;
const SMOOTH_GLASS_QUEUE: usize = ShadingQueue::SmoothDielectric as usize;
const GENERAL_QUEUE: usize = ShadingQueue::Other as usize;
const ROUGH_GLASS_QUEUE: usize = ShadingQueue::RoughDielectric as usize;
const ESCAPED_QUEUE: usize = 4;
const MEDIUM_QUEUE: usize = 5;

/// The number of diffuse vertices that are built before they are shaded. They and their paths stay in the first cache.
const STAGED_VERTICES: usize = 24;

/// A diffuse vertex, as it waits between the stages of shading.
struct StagedVertex<S: Simd> {
    vertex: PathVertex<'static, S, DiffuseBxdf<S>>,
    u: VertexNumbers,
    slot: u32,
}

/// A vertex that has been found, and waits for the general loop: one of fluorescence, or of scattering that depends on the wavelength.
#[derive(Clone, Copy)]
struct DeferredVertex {
    slot: u32,
    u: VertexNumbers,
    site: DeferredSite,
}

#[derive(Clone, Copy)]
enum DeferredSite {
    Surface(SurfaceInteraction),
    Medium { point: DVec3, rank: Option<u32>, is_fluorescence: bool },
}

/// A batch of paths that are traced in step, with the queues that sort their hits.
pub struct Wavefront<S: Simd, T> {
    pub paths: PathPool<S, T>,
    /// The rays of the current step.
    current: QueuedRays,
    queues: [Vec<u32>; 6],
    staged: Vec<StagedVertex<S>>,
    deferred: Vec<DeferredVertex>,
}

impl<S: Simd, T> Default for Wavefront<S, T> {
    fn default() -> Self {
        Self {
            paths: PathPool::default(),
            current: QueuedRays::default(),
            queues: Default::default(),
            staged: Vec::new(),
            deferred: Vec::new(),
        }
    }
}

impl<S: Simd, T: Copy> Wavefront<S, T> {
    /// Traces all the launched paths to their ends.
    #[simd]
    pub fn run<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        integrator: &mut R,
    ) {
        while !self.paths.queued.owners.is_empty() {
            self.intersect_and_sort(simd, tracer);
            self.sample_media(simd, tracer, integrator);
            self.shade_diffuse(simd, tracer, integrator);
            self.shade_glass::<SMOOTH_GLASS_QUEUE, R>(simd, tracer, integrator);
            self.shade_glass::<ROUGH_GLASS_QUEUE, R>(simd, tracer, integrator);
            self.shade_general(simd, tracer, integrator);
            for &index in &self.queues[ESCAPED_QUEUE] {
                let slot = self.current.owners[index as usize].0;
                integrator.resume(tracer, &self.paths.at(slot).payload);
                integrator.on_escape(simd, tracer, self.paths.at(slot));
                self.paths.terminate(slot);
            }
            integrator.trace_shadow_rays(simd, tracer);
        }
        self.paths.clear();
        tracer.reradiations.clear();
        tracer.clear_events();
    }

    /// Casts the queued rays, sorts them into shading queues, and draws the random numbers for their next vertices.
    #[simd]
    fn intersect_and_sort(&mut self, simd: S, tracer: &mut Tracer<S>) {
        let next = &mut self.paths.queued;
        std::mem::swap(&mut self.current, next);
        next.random_numbers.clear();
        next.rays.clear();
        next.owners.clear();
        tracer.counts.path_rays += self.current.rays.len() as u64;
        tracer.scene.intersect_batch(simd, &mut self.current.rays, &mut tracer.scratch, RayKind::Paths);
        tracer.scene.world.prefetch_hits(&self.current.rays);

        self.queues.iter_mut().for_each(Vec::clear);
        for (index, &(_, is_in_medium)) in self.current.owners.iter().enumerate() {
            let queue = if is_in_medium { MEDIUM_QUEUE } else { queue_of(tracer, self.current.rays.hit(index), true) };
            self.queues[queue].push(index as u32);
        }
        self.current.random_numbers.generate(simd);
    }

    /// The slot, the hit and the random numbers of a ray that met a surface.
    #[inline(always)]
    fn surface_hit(&self, index: u32) -> (u32, WorldHit, VertexNumbers) {
        let index = index as usize;
        (self.current.owners[index].0, self.current.rays.hit(index).unwrap_or_default(), self.numbers(index))
    }

    #[inline(always)]
    fn numbers(&self, index: usize) -> VertexNumbers {
        VertexNumbers::new(self.current.random_numbers.numbers(index as u32))
    }

    /// Takes each path that is in a medium through it. A medium vertex has no BSDF, so any type serves.
    #[simd]
    fn sample_media<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        integrator: &mut R,
    ) {
        for at in 0..self.queues[MEDIUM_QUEUE].len() {
            let index = self.queues[MEDIUM_QUEUE][at] as usize;
            let (slot, found, u) = (self.current.owners[index].0, self.current.rays.hit(index), self.numbers(index));
            let (path, t_max) = (self.paths.at(slot), found.map_or(f64::INFINITY, |found| found.hit.distance));
            integrator.resume(tracer, &path.payload);
            let mut flight = path.free_flight.unwrap_or(FreeFlight::new(u.free_flight));
            let chord = path.state.start_chord(tracer, t_max, &mut flight, !path.state.is_from_light);
            if let Some(chord) = chord.filter(|chord| chord.is_specular) {
                R::on_chord(&mut path.payload, chord.solid_angle_ratio);
            }
            let t_max = chord.map_or(t_max, |chord| chord.length);
            if let Some(segment) = &path.state.segment(tracer, t_max) {
                integrator.on_segment(simd, tracer, path, segment, &u);
            }
            if tracer.scene.has_fluorescence {
                self.fluoresce::<R>(simd, tracer, (slot, &u), Err(t_max));
            }
            let path = self.paths.at(slot);
            match path.state.sample_free_flight::<DiffuseBxdf<S>>(simd, tracer, t_max, &mut flight) {
                Some(PathVertex::Medium { phase: PhaseFunction::Mie(_), point, rank, .. }) => {
                    self.deferred.push(DeferredVertex {
                        slot,
                        u,
                        site: DeferredSite::Medium { point, rank, is_fluorescence: false },
                    });
                }
                Some(vertex) => shade(simd, tracer, integrator, &mut self.paths, slot, &vertex, &u),
                None if path.state.turn_after(tracer, chord) => match flight.is_stuck_after_chord(tracer) {
                    true => abandon(&mut self.paths, integrator, slot),
                    false => self.paths.queue_after_null_surface(tracer, slot, flight),
                },
                None => {
                    path.free_flight = Some(flight);
                    let has_fast_path = !path.state.needs_general_shading(tracer.scene);
                    self.queues[queue_of(tracer, found, has_fast_path)].push(index as u32);
                }
            }
        }
    }

    /// Lets each dye make a copy of the path in `slot`: that of the surface which it has `reached`, or else those of the media along
    /// that length of its ray.
    #[simd]
    fn fluoresce<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        (slot, u): (u32, &VertexNumbers),
        reached: Result<&SurfaceInteraction, f64>,
    ) -> Option<()> {
        let (scene, path) = (tracer.scene, self.paths.at(slot));
        let (ray, medium_stack) = (path.state.ray, *path.state.medium_stack(false));
        let power = match R::path_end(&mut path.payload).filter(|_| tracer.bounces_left(path.state.bounces) > 0)? {
            PathEnd::Light(power) => Some(*power),
            PathEnd::Camera(_) => None,
        };
        let rng =
            &mut Rng::from_ray(&Ray { direction: ray.direction + u.free_flight + f64::from(reached.is_ok()), ..ray });
        let length = match reached {
            Ok(interaction) => {
                let table = interaction.fluorescence(scene)?;
                let factor = path.state.sample_surface_fluorescence(simd, tracer.spectra, (table, power), rng)?;
                let mut own = *interaction;
                (own.is_fluorescence, own.light) = (true, None);
                return self.copy_for_fluorescence::<R>(
                    tracer,
                    (slot, u),
                    (table, factor),
                    DeferredSite::Surface(own),
                    rng,
                );
            }
            Err(length) => length,
        };
        for fog in scene.overlapping_media(&medium_stack) {
            let (segment, state) = (&RaySegment { ray, length, medium_stack }, &self.paths.at(slot).state);
            if let Some(table) = fog.medium.fluorescence
                && let Some((distance, factor)) =
                    state.sample_medium_fluorescence(simd, tracer, (fog.medium, segment), power, rng)
            {
                let site = DeferredSite::Medium { point: ray.at(distance), rank: fog.rank, is_fluorescence: true };
                self.copy_for_fluorescence::<R>(tracer, (slot, u), (table, factor), site, rng);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn copy_for_fluorescence<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        tracer: &mut Tracer<'a, S>,
        (slot, u): (u32, &VertexNumbers),
        dye: (TableId, Lanes<S>),
        site: DeferredSite,
        rng: &mut Rng,
    ) -> Option<()> {
        let slot = self.paths.split_for_fluorescence(tracer, slot, rng.uniform());
        let WavefrontPath { state, payload, .. } = self.paths.at(slot);
        match state.reradiate(tracer.spectra.simd, tracer, dye, R::path_end(payload)?, rng) {
            Some(()) => self.deferred.push(DeferredVertex { slot, u: u.for_split(1, 2), site }),
            None => self.paths.terminate(slot),
        }
        Some(())
    }

    #[simd]
    fn deferred_vertex<'a>(
        &mut self,
        simd: S,
        tracer: &Tracer<'a, S>,
        slot: u32,
        site: DeferredSite,
    ) -> AnyPathVertex<'a, S> {
        let (scene, spectra, state) = (tracer.scene, tracer.spectra, &self.paths.at(slot).state);
        match site {
            DeferredSite::Surface(at) => {
                let sides = at.refractive_indices(scene, spectra, [state.medium_stack(false); 2]);
                PathVertex::Surface(at, tracer.scatterer(simd, spectra, &at, sides, state.ray.direction))
            }
            DeferredSite::Medium { point, rank, is_fluorescence } => PathVertex::of_medium(
                spectra,
                scene.medium_of_rank(rank),
                (point, state.ray.direction),
                is_fluorescence,
            ),
        }
    }

    #[simd]
    fn shade_diffuse<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        integrator: &mut R,
    ) {
        let scene = tracer.scene;
        tracer.counts.fast_vertices += self.queues[DIFFUSE_QUEUE].len() as u64;
        for indices in self.queues[DIFFUSE_QUEUE].chunks(STAGED_VERTICES) {
            for &index in indices {
                let (slot, found, mut u) = self.surface_hit(index);
                let path = self.paths.at(slot);
                integrator.resume(tracer, &path.payload);
                u.cosine_direction = Some(warp::cosine_hemisphere(u.direction));
                let hit = scene.diffuse_hit(tracer.spectra, &path.state.ray, &found);
                let vertex = PathVertex::on_diffuse_surface(&hit, path.state.ray.direction);
                self.staged.push(StagedVertex { vertex, u, slot });
            }
            shade_staged(simd, tracer, integrator, &mut self.paths, &mut self.staged);
        }
    }

    #[simd]
    fn shade_glass<'a, const QUEUE: usize, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        integrator: &mut R,
    ) {
        for at in 0..self.queues[QUEUE].len() {
            let index = self.queues[QUEUE][at];
            let ((slot, found, u), scene) = (self.surface_hit(index), tracer.scene);
            let WavefrontPath { state, payload, free_flight: flight, .. } = self.paths.at(slot);
            integrator.resume(tracer, payload);
            let Some(interaction) = state.resolve_lone_interface(simd, tracer, &found) else {
                self.queues[GENERAL_QUEUE].push(index);
                continue;
            };
            let sides = interaction.ungraded_indices(
                scene,
                tracer.spectra,
                [state.medium_stack(false), state.medium_stack(true)],
            );
            // The MIS weights at rough glass need the pdfs of all lanes, even for a path that carries one wavelength.
            let is_single_wavelength = QUEUE == SMOOTH_GLASS_QUEUE && state.throughput.is_single_wavelength();
            if sides.far_side_absorbs() || scene.has_graded_index() {
                self.queues[GENERAL_QUEUE].push(index);
            } else if sides.is_index_matched() {
                let flight = flight.unwrap_or(FreeFlight::new(u.free_flight));
                state.leave_surface(&interaction, state.ray.direction, true);
                continue_flight(&mut self.paths, tracer, integrator, slot, flight);
            } else if is_single_wavelength || sides.is_achromatic() {
                let eta = sides.eta(state.throughput.hero());
                let bxdf = BareGlassBxdf {
                    eta,
                    rough_sides: if QUEUE == ROUGH_GLASS_QUEUE {
                        scene.rough_glass_albedo(&interaction, eta)
                    } else {
                        None
                    },
                };
                if QUEUE == ROUGH_GLASS_QUEUE && bxdf.rough_sides.is_none() {
                    self.queues[GENERAL_QUEUE].push(index);
                    continue;
                }
                let mut scatterer = interaction.scatterer_with_bxdf(scene, bxdf, sides, state.ray.direction);
                state.flatten_normal_if_stuck(&mut scatterer);
                tracer.counts.fast_vertices += 1;
                let vertex = PathVertex::Surface(interaction, scatterer);
                shade(simd, tracer, integrator, &mut self.paths, slot, &vertex, &u);
            } else {
                self.queues[GENERAL_QUEUE].push(index);
            }
        }
    }

    #[simd]
    fn shade_general<'a, R: WavefrontIntegrator<'a, S, Payload = T>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        integrator: &mut R,
    ) {
        let mut queued = 0;
        loop {
            let (slot, u, mut vertex);
            if let Some(&index) = self.queues[GENERAL_QUEUE].get(queued) {
                let found;
                ((slot, found, u), queued) = (self.surface_hit(index), queued + 1);
                let path = self.paths.at(slot);
                integrator.resume(tracer, &path.payload);
                let mut flight = path.free_flight.unwrap_or(FreeFlight::new(u.free_flight));
                vertex = path.state.surface_vertex(simd, tracer, &found, &mut flight);
                match &mut vertex {
                    Some(PathVertex::Surface(at, _))
                        if tracer.scene.has_fluorescence && at.fluorescence(tracer.scene).is_some() =>
                    {
                        self.fluoresce::<R>(simd, tracer, (slot, &u), Ok(at));
                    }
                    Some(vertex) if tracer.scene.lateral_colour_limit.is_some() => {
                        path.state.share_ray_at_pane(simd, tracer, vertex)
                    }
                    Some(_) => {}
                    None => continue_flight(&mut self.paths, tracer, integrator, slot, flight),
                }
            } else if queued - self.queues[GENERAL_QUEUE].len() < self.deferred.len() {
                let site;
                DeferredVertex { slot, u, site } = self.deferred[queued - self.queues[GENERAL_QUEUE].len()];
                integrator.resume(tracer, &self.paths.at(slot).payload);
                (vertex, queued) = (Some(self.deferred_vertex(simd, tracer, slot, site)), queued + 1);
            } else {
                return self.deferred.clear();
            }
            if let Some(vertex) = &vertex {
                shade(simd, tracer, integrator, &mut self.paths, slot, vertex, &u);
            }
        }
    }
}

/// Shades the `staged` vertices, and clears them. The work at one vertex is a long chain of dependent results, and only
/// short loops let the processor overlap several. A vertex that was stored a while ago is also read without the stalls
/// that copying a fresh one causes. Glass and media are slower this way.
#[simd]
fn shade_staged<'a, S: Simd, R: WavefrontIntegrator<'a, S>>(
    simd: S,
    tracer: &mut Tracer<'a, S>,
    integrator: &mut R,
    paths: &mut PathPool<S, R::Payload>,
    staged: &mut Vec<StagedVertex<S>>,
) {
    for StagedVertex { vertex, u, slot } in staged.iter() {
        let path = paths.at(*slot);
        integrator.resume(tracer, &path.payload);
        integrator.connect(simd, tracer, path, vertex, u);
    }
    for StagedVertex { vertex, u, slot } in staged.iter() {
        integrator.resume(tracer, &paths.at(*slot).payload);
        continue_from(simd, tracer, integrator, paths, *slot, vertex, u);
    }
    staged.clear();
}

/// Takes the path in `slot` through all the stages at one vertex.
#[inline(always)]
fn shade<'a, S: Simd, B: Bxdf<S>, R: WavefrontIntegrator<'a, S>>(
    simd: S,
    tracer: &mut Tracer<'a, S>,
    integrator: &mut R,
    paths: &mut PathPool<S, R::Payload>,
    slot: u32,
    vertex: &PathVertex<S, B>,
    u: &VertexNumbers,
) {
    integrator.connect(simd, tracer, paths.at(slot), vertex, u);
    continue_from(simd, tracer, integrator, paths, slot, vertex, u);
}

/// Sends the guided rays from a vertex, and then continues or ends the path in `slot`.
#[inline(always)]
fn continue_from<'a, S: Simd, B: Bxdf<S>, R: WavefrontIntegrator<'a, S>>(
    simd: S,
    tracer: &mut Tracer<'a, S>,
    integrator: &mut R,
    paths: &mut PathPool<S, R::Payload>,
    slot: u32,
    vertex: &PathVertex<S, B>,
    u: &VertexNumbers,
) {
    let count = integrator.splitting_factor(simd, paths.at(slot), vertex);
    let mut number = count;
    loop {
        number -= 1;
        let (slot, u) = match number {
            0 => (slot, u),
            _ => (paths.split_independently(tracer, slot, number), &u.for_split(number, count)),
        };
        if vertex.is_broad() && integrator.is_guided() {
            integrator.send_guided_rays(simd, tracer, paths, slot, vertex, u);
        }
        integrator.scatter(simd, tracer, paths, slot, vertex, u);
        if number == 0 {
            return;
        }
    }
}

/// Continues a path that has crossed a null surface, or abandons it if it has crossed too many.
#[inline(always)]
fn continue_flight<'a, S: Simd, R: WavefrontIntegrator<'a, S>>(
    paths: &mut PathPool<S, R::Payload>,
    tracer: &mut Tracer<S>,
    integrator: &mut R,
    slot: u32,
    mut flight: FreeFlight,
) {
    if flight.is_stuck_after_crossing(tracer) {
        return abandon(paths, integrator, slot);
    }
    paths.queue_after_null_surface(tracer, slot, flight);
}

#[inline(always)]
fn abandon<'a, S: Simd, R: WavefrontIntegrator<'a, S>>(
    paths: &mut PathPool<S, R::Payload>,
    integrator: &mut R,
    slot: u32,
) {
    integrator.on_abandon(paths.at(slot));
    paths.terminate(slot);
}

#[inline(always)]
fn queue_of<S: Simd>(tracer: &Tracer<S>, found: Option<WorldHit>, has_fast_path: bool) -> usize {
    match found {
        None => ESCAPED_QUEUE,
        Some(found) if has_fast_path => tracer.scene.object(found.instance).shading_queue as usize,
        Some(_) => GENERAL_QUEUE,
    }
}
