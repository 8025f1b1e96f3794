//! Spectral packets: the wavelengths of one path after dispersion has separated them in a
//! [gem](crate::scene::CompiledScene::gem), each as a ray in its own SIMD lane.
//!
//! All thirty are traced together for about the price of one. At each face some of the light leaves, as a
//! [`PacketExit`], and the rest is reflected. Both branches are decided for all lanes at once, with probabilities that
//! depend on no hero wavelength.

use super::path_state::PathState;
use super::russian_roulette::{LengthRoulette, ScatteringEvent};
use super::splitting::SplitBudget;
use super::tracer::{PACKET_EXIT_SLOT, PolarisationSlot, RecordSegments, Tracer};
use super::vertex::{PathVertex, VertexNumbers};
use crate::geometry::{ConvexHull, HULL_CLEARANCE, RayBatch};
use crate::material::{Bxdf, Lobe};
use crate::math::{Complex, DVec3, Ray, Real};
use crate::medium::MediumStack;
use crate::optics::fresnel;
use crate::optics::mueller::MuellerBlock;
use crate::sampling::SobolSampler;
use crate::scene::RayKind;
use crate::simd::{LaneArray, LaneVec, Lanes, Simd, simd};
use crate::spectrum::WAVELENGTHS;

/// The splitting budget of a spectral packet, as a multiple of its path's. A packet's steps cost the same however
/// little light is left in them, and what is left is often all in a few lanes.
pub const PACKET_SPLITS: f64 = 16.0;

/// One ray for each wavelength, bouncing inside a convex gem.
pub struct SpectralPacket<'a, S: Simd> {
    object: u32,
    hull: &'a ConvexHull,
    /// The refractive index of the air over that of the glass.
    eta: Lanes<S>,
    /// The absorption coefficient per unit of length in the hull's space.
    sigma_a: Lanes<S>,
    /// The rays' origins in the hull's space, in which its bounding ball is the unit ball.
    origin: LaneVec<S>,
    direction: LaneVec<S>,
    /// The throughput as it would be outside the gem, without the n² scaling of radiance.
    throughput: Lanes<S>,
    bounces: u32,
    length_roulette: LengthRoulette,
    split_budget: SplitBudget,
    /// The packet's first splitting budget, as a multiple of its path's.
    pub(super) split_factor: f64,
    sampler: SobolSampler,
    sample_block: u32,
    is_finished: bool,
    /// The tracer's slot for the packet's polarisation. `None` if polarisation is not tracked.
    polarisation_slot: Option<PolarisationSlot>,
    /// The x axis of each lane's Stokes vectors.
    stokes_axis: LaneVec<S>,
}

/// The rays that leave a gem together at one bounce, one for each lane that has light.
pub struct PacketExit<S: Simd> {
    pub throughput: Lanes<S>,
    pub bounces: u32,
    pub(super) split_budget: SplitBudget,
    /// The lane of each ray.
    pub lanes: [u8; WAVELENGTHS],
    /// The index of the last block of random numbers that has been used.
    pub(super) sample_block: u32,
    /// An unused random number, for picking the wavelengths that continue.
    pub(super) u_wavelength: f64,
    /// A random number for Russian roulette on the exit's rays.
    pub(super) u_roulette: f64,
}

impl<'a, S: Simd> SpectralPacket<'a, S> {
    /// Starts a packet for a path whose throughput already includes a sample of this `lobe` at `vertex`. Returns `None`
    /// unless that sample disperses its wavelengths on the way into a gem. `sample_block` is the last block of the
    /// sampler that the path has used, and the packet may split `split_factor` times as much as the path.
    #[inline(always)]
    pub(super) fn enter<B: Bxdf<S>>(
        tracer: &mut Tracer<'a, S>,
        state: &PathState<S>,
        (vertex, lobe): (&PathVertex<S, B>, Lobe),
        (sampler, sample_block): (SobolSampler, u32),
        split_factor: f64,
    ) -> Option<Self> {
        let (PathVertex::Surface(interaction, scatterer), Lobe::Dispersed(_)) = (vertex, lobe) else { return None };
        let is_from_air = interaction.is_front && state.medium_stack(false).top().is_none();
        // Detectors must see every segment.
        if !state.can_disperse() || !is_from_air || tracer.record_segments == RecordSegments::All {
            return None;
        }
        // Only a path can see the backplate, and knows which lights are linked to the gem.
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        if scene.backplate.is_some() || scene.object(interaction.object).attributes.controls.is_unphysical() {
            return None;
        }
        let ((hull, medium), simd) = (scene.gem(interaction.object)?, spectra.simd);
        let eta = spectra.get(scene.medium(&MediumStack::default()).index) / spectra.get(medium.index);
        let (heading, inwards) = (LaneVec::splat(simd, state.ray.direction), LaneVec::splat(simd, -interaction.normal));
        let (mut throughput, mut stokes_axis) = (state.throughput.value(), heading);
        if let Some(slot) = state.polarisation_slot {
            let polarisation = tracer.polarisation(slot);
            polarisation.align_frame(simd, state.ray.direction.cross(interaction.normal));
            stokes_axis = LaneVec::splat(simd, polarisation.axis());
            let amplitudes = fresnel::dielectric_reflection(heading.dot(inwards), eta.constant(1.0) / eta);
            polarisation.apply_block(simd, &MuellerBlock::from_fresnel(amplitudes)[1].normalised());
            throughput *= polarisation.normalise(simd);
        }
        tracer.counts.spectral_packets += 1;
        Some(Self {
            object: interaction.object,
            hull,
            eta,
            sigma_a: spectra.get(medium.sigma_a) * hull.bounding_sphere.radius,
            origin: LaneVec::splat(
                simd,
                (interaction.surface.point - hull.bounding_sphere.centre) / hull.bounding_sphere.radius,
            ),
            direction: fresnel::refract_lanes(heading, inwards, eta.constant(1.0) / eta),
            throughput: if state.is_from_light { throughput } else { throughput / scatterer.radiance_scale() },
            bounces: state.bounces,
            length_roulette: state.length_roulette,
            split_budget: SplitBudget { paths: state.split_budget.paths * split_factor, ..state.split_budget },
            split_factor,
            sampler,
            sample_block,
            is_finished: false,
            polarisation_slot: state.polarisation_slot,
            stokes_axis,
        })
    }

    /// Bounces the packet until some light leaves, and casts the leaving rays into `rays`. Returns `None` when no more
    /// light will leave.
    #[simd]
    pub fn next_exit(&mut self, simd: S, tracer: &mut Tracer<S>, rays: &mut RayBatch) -> Option<PacketExit<S>> {
        while !self.is_finished {
            tracer.counts.path_rays += 1;
            if tracer.cuts_short(self.bounces, self.split_budget) {
                return None;
            }
            (self.bounces, self.sample_block) = (self.bounces + 1, self.sample_block + 1);
            let numbers = VertexNumbers::new(self.sampler.block(simd, self.sample_block));
            let (u, u_wavelength, u_roulette) = (numbers.lobe, numbers.wavelength(), numbers.roulette);
            self.throughput *= self.length_roulette.play(
                &tracer.scene.settings,
                ScatteringEvent::Specular,
                u_roulette,
                #[inline(always)]
                || (self.hull.bounding_sphere.centre + self.origin.lane(0) * self.hull.bounding_sphere.radius, 1.0),
            )?;
            let (distance, normal) = self.hull.intersect_from_inside(simd, self.origin, self.direction);
            let (point, arriving, cos) =
                (self.origin + self.direction * distance, self.direction, self.direction.dot(normal));
            let kept = self.throughput * (-self.sigma_a * distance).exp();
            let [reflected, transmitted] = match self.polarisation_slot {
                Some(slot) => self.split_polarised(simd, tracer, slot, normal, kept),
                None => {
                    let reflectance = fresnel::reflectance(cos, self.eta);
                    [kept * reflectance, kept * reflectance.complement()]
                }
            };

            let (total, split_budget) = (self.throughput.sum(), self.split_budget);
            let (stays, leaves) = (reflected.sum() / total, transmitted.sum() / total);
            self.is_finished = stays.is_nan() || u >= stays * split_budget.paths;
            self.throughput = reflected * (1.0 / (stays * split_budget.paths).min(1.0));
            (self.origin, self.split_budget) = (point, split_budget.for_branch(stays, u));
            self.direction = arriving + normal * (cos * -2.0);
            if 1.0 - u < leaves * split_budget.paths {
                let throughput = transmitted * (1.0 / (leaves * split_budget.paths).min(1.0));
                let start = point + normal * cos.constant(HULL_CLEARANCE);
                let lanes = self.cast_exit_rays(
                    simd,
                    tracer,
                    rays,
                    [start, fresnel::refract_lanes(arriving, normal, self.eta)],
                    throughput,
                );
                let split_budget = split_budget.for_branch(leaves, 1.0 - u);
                return Some(PacketExit {
                    throughput,
                    bounces: self.bounces,
                    split_budget,
                    lanes,
                    sample_block: self.sample_block,
                    u_wavelength,
                    u_roulette,
                });
            }
        }
        None
    }

    /// The parts of the throughput `kept` that a face reflects and transmits. The polarisation of the transmitted part
    /// goes to [`PACKET_EXIT_SLOT`].
    #[simd]
    fn split_polarised(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        slot: PolarisationSlot,
        normal: LaneVec<S>,
        kept: Lanes<S>,
    ) -> [Lanes<S>; 2] {
        let (s, upwards) = (self.direction.cross(normal), self.direction.cross(self.stokes_axis));
        // The small offset keeps the angle defined at normal incidence.
        let turn = Complex { re: s.dot(self.stokes_axis) + 1e-9, im: s.dot(upwards) }.unit();
        self.stokes_axis = self.stokes_axis * turn.re + upwards * turn.im;
        self.stokes_axis =
            self.stokes_axis * (kept.constant(1.0) / self.stokes_axis.dot(self.stokes_axis).at_least(1e-20).sqrt());
        let blocks = MuellerBlock::from_fresnel(fresnel::dielectric_reflection(self.direction.dot(normal), self.eta));
        let [own, exit] = tracer.polarisation_pair([slot, PACKET_EXIT_SLOT]);
        let [reflected, transmitted] = own.split(simd, turn * turn, blocks, exit);
        [kept * reflected, kept * transmitted]
    }

    /// The slot that holds the polarisation of one of the `rays` of the latest exit. It is valid until the next call.
    #[inline(always)]
    pub fn ray_polarisation_slot(
        &self,
        tracer: &mut Tracer<S>,
        exit: &PacketExit<S>,
        rays: &RayBatch,
        index: usize,
    ) -> Option<PolarisationSlot> {
        self.polarisation_slot?;
        let axis = self.stokes_axis.lane(exit.lanes[index].into());
        tracer.polarisation(PACKET_EXIT_SLOT).set_frame(rays.ray(index).0.direction, axis);
        Some(PACKET_EXIT_SLOT)
    }

    /// [`Self::ray_polarisation_slot`] for a ray that ends on a light, whose polarisation matters only if the film
    /// keeps Stokes vectors.
    #[inline(always)]
    pub fn ray_stokes_slot(
        &self,
        tracer: &mut Tracer<S>,
        exit: &PacketExit<S>,
        rays: &RayBatch,
        index: usize,
    ) -> Option<PolarisationSlot> {
        if tracer.keeps_stokes() { self.ray_polarisation_slot(tracer, exit, rays, index) } else { None }
    }

    #[inline(always)]
    fn cast_exit_rays(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        rays: &mut RayBatch,
        [start, direction]: [LaneVec<S>; 2],
        throughput: Lanes<S>,
    ) -> [u8; WAVELENGTHS] {
        let (start, direction, throughput) = (start.store(), direction.store(), throughput.store());
        let (mut lanes, ball) = ([0; WAVELENGTHS], self.hull.bounding_sphere);
        rays.clear();
        for lane in (0..WAVELENGTHS).filter(|&lane| throughput[lane] > 0.0) {
            let at = |[x, y, z]: &[LaneArray; 3]| DVec3::new(x[lane].into(), y[lane].into(), z[lane].into());
            // One step of Newton's method takes the length from 32 bits to 64.
            let direction = at(&direction) * (1.5 - 0.5 * at(&direction).length_squared());
            lanes[rays.len()] = lane as u8;
            rays.push(&Ray { origin: ball.centre + at(&start) * ball.radius, direction }, f64::INFINITY);
        }
        tracer.counts.path_rays += 1;
        tracer.scene.intersect_batch(simd, rays, &mut tracer.scratch, RayKind::Leaving(self.object));
        lanes
    }
}
