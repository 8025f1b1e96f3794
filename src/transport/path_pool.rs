//! The paths of a wavefront: how they are launched, split, continued and ended.

use super::free_flight::FreeFlight;
use super::path_state::PathState;
use super::spectral_packet::{PacketExit, SpectralPacket};
use super::splitting::SplitBudget;
use super::tracer::{FIRST_PATH_SLOT, RecordSegments, Tracer};
use super::vertex::PathVertex;
use crate::geometry::RayBatch;
use crate::light::EmittedRay;
use crate::material::{BsdfSample, Bxdf, Lobe, SpecularOrder};
use crate::optics::polarisation::SourcePolarisation;
use crate::sampling::{SobolBatch, SobolSampler};
use crate::sensor::Camera;
use crate::simd::Simd;

/// The number of wavelengths that continue, each on its own path, where dispersion separates them. They share their
/// random numbers, so that white stays white wherever they keep together.
pub const DISPERSION_BRANCHES: usize = 3;

/// One path of a wavefront: its state, its sampler, and the integrator's own data for it.
#[derive(Clone, Copy)]
pub struct WavefrontPath<S: Simd, T> {
    pub state: PathState<S>,
    pub payload: T,
    sampler: SobolSampler,
    /// The index of the sampler's block of random numbers for the next vertex.
    sample_block: u32,
    /// The free-flight state, if the path is part of the way to its next vertex.
    pub(super) free_flight: Option<FreeFlight>,
    /// Whether the current ray left a spectral packet, as one of the rays of a [`PacketExit`].
    pub is_from_packet: bool,
}

impl<S: Simd, T> WavefrontPath<S, T> {
    /// Starts a spectral packet, if the sample of this `lobe` disperses the path into a gem. The throughput must
    /// already include that sample. If there is a packet, the caller must end this path once the packet is finished.
    /// The packet may split `split_factor` times as much as the path.
    #[inline(always)]
    pub fn start_packet<'a, B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<'a, S>,
        vertex: &PathVertex<S, B>,
        lobe: Lobe,
        split_factor: f64,
    ) -> Option<SpectralPacket<'a, S>> {
        if B::HAS_ACHROMATIC_PDF {
            return None;
        }
        SpectralPacket::enter(tracer, &self.state, (vertex, lobe), (self.sampler, self.sample_block), split_factor)
    }
}

/// The paths of a wavefront, each in a slot, and the rays that they will follow next.
pub struct PathPool<S: Simd, T> {
    slots: Vec<WavefrontPath<S, T>>,
    free: Vec<u32>,
    pub(super) queued: QueuedRays,
}

/// The rays of one step of a wavefront.
#[derive(Default)]
pub(super) struct QueuedRays {
    pub rays: RayBatch,
    pub random_numbers: SobolBatch,
    /// For each ray, its path's slot and whether it needs the step through its medium.
    pub owners: Vec<(u32, bool)>,
}

impl<S: Simd, T> Default for PathPool<S, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), queued: QueuedRays::default() }
    }
}

impl<S: Simd, T: Copy> PathPool<S, T> {
    /// Adds a path that starts at the `camera`. It uses the sampler's blocks from 1 on.
    #[inline(always)]
    pub fn launch_from_camera(
        &mut self,
        tracer: &mut Tracer<S>,
        camera: &Camera,
        (mut state, sampler, payload): (PathState<S>, SobolSampler, T),
    ) {
        tracer.start_camera_polarisation(&mut state, FIRST_PATH_SLOT + self.slots.len() as u32, camera);
        self.launch(tracer, state, sampler, payload);
    }

    /// Adds a path that starts with the ray that a light has `emitted`, with a `polarisation` if that is not the light's
    /// own. It uses the sampler's blocks from 1 on.
    #[inline(always)]
    pub fn launch_from_light(
        &mut self,
        tracer: &mut Tracer<S>,
        (emitted, polarisation): (&EmittedRay, Option<SourcePolarisation>),
        (mut state, sampler, payload): (PathState<S>, SobolSampler, T),
    ) {
        state.is_from_light = true;
        tracer.start_light_polarisation(&mut state, FIRST_PATH_SLOT + self.slots.len() as u32, (emitted, polarisation));
        self.launch(tracer, state, sampler, payload);
    }

    #[inline(always)]
    fn launch(&mut self, tracer: &Tracer<S>, state: PathState<S>, sampler: SobolSampler, payload: T) {
        self.slots.push(WavefrontPath {
            state,
            payload,
            sampler,
            sample_block: 1,
            free_flight: None,
            is_from_packet: false,
        });
        self.queue_ray(tracer, self.slots.len() as u32 - 1);
    }

    /// Frees all the slots, once every path has ended.
    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.free.clear();
    }

    #[inline(always)]
    pub fn at(&mut self, slot: u32) -> &mut WavefrontPath<S, T> {
        &mut self.slots[slot as usize]
    }

    /// Copies the path in `slot` and returns the slot of the copy, which the caller must also continue or end.
    #[inline(always)]
    pub fn split(&mut self, tracer: &mut Tracer<S>, slot: u32) -> u32 {
        let original = slot as usize..slot as usize + 1;
        let copy_slot = if let Some(copy_slot) = self.free.pop() {
            self.slots.copy_within(original, copy_slot as usize);
            copy_slot
        } else {
            self.slots.extend_from_within(original);
            self.slots.len() as u32 - 1
        };
        tracer.unshare_polarisation(&mut self.at(copy_slot).state, FIRST_PATH_SLOT + copy_slot);
        copy_slot
    }

    /// [`Self::split`] for the copy with this `number`, counted from 1, that gets other random numbers from here on.
    #[inline(always)]
    pub(super) fn split_independently(&mut self, tracer: &mut Tracer<S>, slot: u32, number: u32) -> u32 {
        let copy_slot = self.split(tracer, slot);
        tracer.counts.split_paths += 1;
        let copy = self.at(copy_slot);
        // Each bounce has three bits of its own, so the copies of copies differ too. Paths that met would only be correlated.
        copy.sample_block += number << (8 + 3 * copy.state.bounces.min(6));
        copy.state.split_budget.is_main = false;
        copy_slot
    }

    /// [`Self::split`] for a copy that fluorescence sends on, which gets the block of random numbers that `u` picks.
    #[inline(always)]
    pub(super) fn split_for_fluorescence(&mut self, tracer: &mut Tracer<S>, slot: u32, u: f64) -> u32 {
        let copy_slot = self.split(tracer, slot);
        let copy = self.at(copy_slot);
        (copy.sample_block, copy.state.split_budget) = ((u * f64::from(1 << 30)) as u32, SplitBudget::ONE);
        copy_slot
    }

    /// Spawns and queues the next ray of a path whose throughput already includes `bsdf_sample`. If dispersion
    /// separates its wavelengths, a few of them continue as paths of their own, and `u` picks them.
    #[inline(always)]
    pub fn spawn_rays<B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        slot: u32,
        (vertex, bsdf_sample): (&PathVertex<S, B>, &BsdfSample<S>),
        u: f64,
    ) {
        let state = &mut self.at(slot).state;
        // The constant test keeps the code for dispersion out of the loops that cannot need it.
        if !B::HAS_ACHROMATIC_PDF
            && let Lobe::Dispersed(order) = bsdf_sample.lobe
            && state.can_disperse()
        {
            return self.split_by_wavelength(tracer, slot, (vertex, order), u);
        }
        if tracer.scene.lateral_colour_limit.is_some() {
            state.track_panes(tracer.scene, vertex, bsdf_sample);
        }
        state.spawn_ray(tracer, vertex, bsdf_sample.direction, bsdf_sample.lobe);
        self.queue_next_bounce(tracer, slot);
    }

    /// Replaces the path in `slot` by a few paths of one wavelength each, which leave `vertex` in this `order`.
    #[inline(always)]
    fn split_by_wavelength<B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        slot: u32,
        (vertex, order): (&PathVertex<S, B>, SpecularOrder),
        u: f64,
    ) {
        let (state, spectra) = (&self.at(slot).state, tracer.spectra);
        let (lanes, count) =
            state.throughput.pick_wavelengths::<DISPERSION_BRANCHES>(spectra.wavelengths_nm(), spectra.splat(1.0), u);
        for &picked in &lanes[..count] {
            let copy_slot = self.split(tracer, slot);
            match self.at(copy_slot).state.spawn_single_wavelength_ray(spectra.simd, tracer, vertex, order, picked) {
                true => self.queue_next_bounce(tracer, copy_slot),
                false => self.terminate(copy_slot),
            }
        }
        self.terminate(slot);
    }

    /// Sends copies of the path in `slot` along a few of the `rays` of an exit from its spectral packet. Together they
    /// stand for the light in the lanes whose bits are set in `lanes`. Russian roulette takes out the packet's own
    /// splitting.
    #[inline(always)]
    pub fn spawn_from_packet(
        &mut self,
        tracer: &mut Tracer<S>,
        slot: u32,
        (packet, exit, rays): (&SpectralPacket<S>, &PacketExit<S>, &RayBatch),
        lanes: u32,
    ) {
        let expected_paths = exit.split_budget.paths / packet.split_factor;
        // A light path goes on from just the exit that it would have taken unsplit, which has that same probability.
        let survives = if self.at(slot).state.is_from_light {
            exit.split_budget.is_main
        } else {
            exit.u_roulette < expected_paths
        };
        if lanes == 0 || !survives {
            return;
        }
        self.at(slot).state.split_budget = SplitBudget { paths: expected_paths.max(1.0), ..exit.split_budget };
        let light = exit.throughput.masked(lanes) * (1.0 / expected_paths.min(1.0));
        let (throughput, spectra) = (self.at(slot).state.throughput.after_packet(light), tracer.spectra);
        let (lanes, count) = throughput.pick_wavelengths::<DISPERSION_BRANCHES>(
            spectra.wavelengths_nm(),
            spectra.splat(1.0),
            exit.u_wavelength,
        );
        for &picked in &lanes[..count] {
            // Among the lanes on one emission line, the picked lane may be dark and so have no ray of its own.
            let index = exit.lanes[..rays.len()].partition_point(|&lane| usize::from(lane) <= picked.0) - 1;
            self.at(slot).state.polarisation_slot = packet.ray_polarisation_slot(tracer, exit, rays, index);
            let copy_slot = self.split(tracer, slot);
            let path = self.at(copy_slot);
            path.state.throughput = throughput.single_wavelength(spectra.simd, spectra.wavelengths_nm(), picked);
            (path.state.ray, path.state.bounces, path.sample_block) =
                (rays.ray(index).0, exit.bounces, exit.sample_block);
            self.queue_next_bounce(tracer, copy_slot);
            self.at(copy_slot).is_from_packet = true;
        }
    }

    /// Queues the ray that the path in `slot` has just spawned.
    #[inline(always)]
    pub fn queue_next_bounce(&mut self, tracer: &Tracer<S>, slot: u32) {
        let path = self.at(slot);
        (path.sample_block, path.free_flight, path.is_from_packet) = (path.sample_block + 1, None, false);
        self.queue_ray(tracer, slot);
    }

    #[inline(always)]
    pub fn terminate(&mut self, slot: u32) {
        self.free.push(slot);
    }

    #[inline(always)]
    fn queue_ray(&mut self, tracer: &Tracer<S>, slot: u32) {
        let WavefrontPath { state, sampler, sample_block: block, .. } = &self.slots[slot as usize];
        self.queued.random_numbers.push(sampler, *block);
        self.queued.rays.push(&state.ray, f64::INFINITY);
        let (scene, near) = (tracer.scene, state.medium_stack(false));
        self.queued.owners.push((
            slot,
            tracer.record_segments == RecordSegments::All
                || !scene.medium(near).is_clear()
                || state.needs_general_shading(scene),
        ));
    }

    /// Queues a path again after a null surface or a chord, part of the way through its `flight`.
    #[inline(always)]
    pub(super) fn queue_after_null_surface(&mut self, tracer: &Tracer<S>, slot: u32, flight: FreeFlight) {
        (self.at(slot).free_flight, self.at(slot).is_from_packet) = (Some(flight), false);
        self.queue_ray(tracer, slot);
    }
}
