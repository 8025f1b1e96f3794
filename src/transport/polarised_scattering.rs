//! Polarised light along a path: how scattering changes its Stokes vectors, and is sampled by them.
//!
//! A BSDF value is that for unpolarised light, and a path's polarisation is kept beside it in a numbered slot. The
//! change of intensity that polarisation causes is moved into the throughput at each scattering event. Where such
//! factors would pile up, at specular glass and in Rayleigh scattering, the path is importance sampled by its polarised
//! light, so that they cancel. Unpolarised paths have no slot, and pay for one test at each vertex.

use super::path_state::PathState;
use super::tracer::{PolarisationSlot, SHADOW_RAY_SLOT, Tracer};
use super::vertex::{PathVertex, VertexNumbers};
use crate::material::{BsdfSample, BsdfSampleInput, Bxdf, Lobe, WorldBsdf};
use crate::math::{DVec3, Frame};
use crate::optics::bulk::CrystalBulk;
use crate::optics::crystal::{etendue_density, hemispherical_etendue_density, spherical_etendue_density};
use crate::optics::mueller::MuellerBlock;
use crate::optics::phase::{BakedPhase, PhaseFunction};
use crate::sampling::{Rng, warp};
use crate::simd::{Lanes, Simd, simd};

/// Whether the vertex is on an opaque diffuse surface, or in a medium that scatters isotropically.
#[inline(always)]
fn is_isotropic<S: Simd, B: Bxdf<S>>(vertex: &PathVertex<S, B>) -> bool {
    match vertex {
        PathVertex::Surface(interaction, scatterer) => interaction.is_opaque && scatterer.bsdf().depolarises(),
        PathVertex::Medium { phase, .. } => matches!(phase, PhaseFunction::HenyeyGreenstein(0.0)),
    }
}

impl<S: Simd> PathState<S> {
    /// Whether the sample at `vertex` depends on the path's polarisation. If so, the throughput is incomplete from when
    /// the sample is applied until the next ray is spawned, and Russian roulette must come first.
    #[inline(always)]
    pub(super) fn is_sampled_by_polarisation<B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> bool {
        self.polarisation_slot.is_some()
            && !vertex.depolarises()
            && (vertex.has_two_specular_branches() || matches!(vertex, PathVertex::Medium { .. }))
    }
}

impl<S: Simd> Tracer<'_, S> {
    /// The input with which a path samples its scattering at `vertex`.
    #[inline(always)]
    pub fn scattering_input<B: Bxdf<S>>(
        &mut self,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) -> BsdfSampleInput {
        let mut input = BsdfSampleInput::new(state.throughput.hero(), u.direction, u.lobe);
        input.cosine_direction = u.cosine_direction;
        if let (Some(slot), PathVertex::Surface(_, scatterer)) = (state.polarisation_slot, vertex)
            && vertex.has_two_specular_branches()
            && !self.polarisation(slot).is_unpolarised()
        {
            let (simd, axis) = (self.spectra.simd, scatterer.s_axis(state.ray.direction));
            input.s_excess = BsdfSampleInput::MAX_S_EXCESS
                * self.polarisation(slot).linear_polarisation_along(simd, axis, state.throughput.value());
        }
        input
    }

    /// Samples the BSDF or phase function at `vertex`. The path's polarisation decides the azimuth of Rayleigh
    /// and Mie scattering.
    #[inline(always)]
    pub fn sample_scattering<B: Bxdf<S>>(
        &mut self,
        simd: S,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
        input: BsdfSampleInput,
    ) -> Option<BsdfSample<S>> {
        if let (Some(slot), PathVertex::Medium { phase, .. }) = (state.polarisation_slot, vertex)
            && !phase.depolarises()
        {
            let (direction, gain) = self.sample_polarised_phase(simd, (slot, *phase), state.throughput.value(), input);
            let mut bsdf_sample = BsdfSample::non_specular(direction, vertex.eval(simd, direction))?;
            bsdf_sample.eval.value *= 1.0 / gain;
            return Some(bsdf_sample);
        }
        vertex.sample(simd, input)
    }

    /// Samples polarised scattering in a medium. Returns the direction, and the ratio of its pdf to the pdf for
    /// unpolarised light. That ratio is at most 2, so the azimuth is found by rejection sampling.
    #[simd]
    fn sample_polarised_phase(
        &mut self,
        simd: S,
        (slot, phase): (PolarisationSlot, BakedPhase),
        weights: Lanes<S>,
        input: BsdfSampleInput,
    ) -> (DVec3, f64) {
        let (polarisation, mut rng) = (self.polarisation(slot), Rng::new(input.u_lobe));
        let (frame, mut local) = (Frame::from_z(polarisation.direction()), phase.sample(input.hero, input.u_direction));
        let mut depth = 0.0;
        if let Some(MuellerBlock { powers: [s, p], .. }) = phase.mueller_block(simd, local.z) {
            depth = ((s - p) * weights).sum() / ((s + p) * weights).sum().max(1e-300);
        }
        loop {
            let direction = frame.to_world(local);
            let gain = 1.0 + depth * polarisation.linear_polarisation_along(simd, frame.z.cross(direction), weights);
            if 2.0 * rng.uniform() < gain || gain.is_nan() {
                return (direction, gain);
            }
            local = (warp::circle(rng.uniform()) * local.truncate().length()).extend(local.z);
        }
    }

    /// Applies the Mueller matrix of scattering at `vertex` to the polarisation in `slot`. The light reached the
    /// vertex within the solid of rank `top`, and perhaps along the ray of one `wave` of a crystal.
    #[inline(always)]
    pub(super) fn apply_mueller<B: Bxdf<S>>(
        &mut self,
        simd: S,
        slot: PolarisationSlot,
        vertex: &PathVertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
        (top, wave): (Option<u32>, Option<usize>),
    ) {
        let is_shared = self.scene.has_crystals && lobe == Lobe::NonSpecular && is_isotropic(vertex);
        let normal = if let PathVertex::Surface(interaction, _) = vertex { Some(interaction.normal) } else { None };
        if is_shared && self.polarisation(slot).is_from_camera() {
            self.share_between_waves(simd, slot, (top, wave), normal);
        }
        match vertex {
            PathVertex::Surface(_, scatterer) => {
                scatterer.apply_mueller(simd, self.polarisation(slot), direction, lobe)
            }
            PathVertex::Medium { phase, .. } => phase.polarise(simd, self.polarisation(slot), direction),
        }
        if is_shared && !self.polarisation(slot).is_from_camera() {
            self.share_between_waves(simd, slot, (top, None), normal);
        }
    }

    /// [`Self::apply_mueller`] for light that has come along a path.
    ///
    /// In a crystal, no simple lobe but an [isotropic](is_isotropic) one is reciprocal, conserves power and keeps uniform
    /// light uniform. As with shading normals, each path then conserves what it carries, which for a camera path is
    /// radiance over the ray density.
    #[simd]
    fn apply_mueller_on_path<B: Bxdf<S>>(
        &mut self,
        simd: S,
        slot: PolarisationSlot,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        (direction, lobe): (DVec3, Lobe),
    ) {
        let mut onwards = None;
        if self.scene.has_crystals
            && lobe == Lobe::NonSpecular
            && !is_isotropic(vertex)
            && self.polarisation(slot).is_from_camera()
        {
            onwards = match vertex {
                PathVertex::Surface(_, scatterer) => {
                    (!scatterer.bsdf().is_grating()).then(|| scatterer.is_transmitted(direction))
                }
                PathVertex::Medium { .. } => Some(false),
            };
        }
        if onwards.is_some() {
            self.weigh_by_ray_density(simd, slot, state.solid_and_wave(), false);
        }
        self.apply_mueller(simd, slot, vertex, (direction, lobe), state.solid_and_wave());
        if let Some(is_transmitted) = onwards {
            self.weigh_by_ray_density(simd, slot, (state.medium_stack(is_transmitted).top(), None), true);
        }
    }

    /// Multiplies the light of each wave of a crystal by its ray density over that of the ordinary wave, or divides by
    /// that ratio if `divides`.
    #[simd]
    fn weigh_by_ray_density(
        &mut self,
        simd: S,
        slot: PolarisationSlot,
        (top, wave): (Option<u32>, Option<usize>),
        divides: bool,
    ) {
        let Some(CrystalBulk { permittivities, axis, .. }) = self.scene.crystal_bulk(self.spectra, top) else { return };
        let polarisation = self.polarisation(slot);
        let (heading, one) = (polarisation.direction(), Lanes::splat(simd, 1.0));
        let ratio = etendue_density(permittivities, heading.dot(axis)) / permittivities[0];
        let powers = [one, if divides { one / ratio } else { ratio }];
        polarisation.align_frame(simd, axis.cross(heading));
        polarisation
            .apply_block(simd, &MuellerBlock::from_powers(powers[wave.unwrap_or(0)], powers[wave.unwrap_or(1)]));
    }

    /// Whether polarisation can simply be reset at `vertex`, because it depolarises and is not at a crystal.
    #[inline(always)]
    pub(super) fn resets_polarisation<B: Bxdf<S>>(&self, state: &PathState<S>, vertex: &PathVertex<S, B>) -> bool {
        vertex.depolarises() && !state.may_be_at_crystal(self.scene)
    }

    /// [`Self::apply_mueller`] for the path's own polarisation, if it has one. The change of intensity goes into the
    /// path's throughput.
    #[inline(always)]
    pub(super) fn scatter_polarisation<B: Bxdf<S>>(
        &mut self,
        state: &mut PathState<S>,
        vertex: &PathVertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
    ) {
        let (Some(slot), simd) = (state.polarisation_slot, self.spectra.simd) else { return };
        if self.resets_polarisation(state, vertex) {
            return self.polarisation(slot).depolarise_normalised(direction);
        }
        if state.throughput.is_single_wavelength() {
            self.polarisation(slot).keep_only_lane(state.throughput.hero());
        }
        // The BxDF of a fast path is short enough to inline here, and that of any material is not.
        if B::IS_FAST_PATH && !state.may_be_at_crystal(self.scene) {
            self.apply_mueller(simd, slot, vertex, (direction, lobe), (None, None));
        } else {
            self.apply_mueller_on_path(simd, slot, (state, vertex), (direction, lobe));
        }
        state.throughput.attenuate(self.polarisation(slot).normalise(simd));
    }

    /// Shares the light that is scattered inside a crystal between the ordinary and extraordinary waves, in proportion
    /// to the étendue of each. The scatterer is a surface with this `normal`, or a medium if that is `None`. Otherwise
    /// it would look brighter in one of its two images, and uniform light would not stay uniform. All the light on the
    /// ray of one `wave` has the étendue of that wave.
    #[simd]
    fn share_between_waves(
        &mut self,
        simd: S,
        slot: PolarisationSlot,
        (top, wave): (Option<u32>, Option<usize>),
        normal: Option<DVec3>,
    ) {
        let Some(CrystalBulk { permittivities, axis, .. }) = self.scene.crystal_bulk(self.spectra, top) else { return };
        let polarisation = self.polarisation(slot);
        let heading = polarisation.direction();
        let mean = match normal {
            Some(normal) => hemispherical_etendue_density(permittivities, normal.dot(axis)),
            None => spherical_etendue_density(permittivities),
        };
        let powers = [permittivities[0] / mean, etendue_density(permittivities, heading.dot(axis)) / mean];
        polarisation.align_frame(simd, axis.cross(heading));
        polarisation
            .apply_block(simd, &MuellerBlock::from_powers(powers[wave.unwrap_or(0)], powers[wave.unwrap_or(1)]));
    }

    /// Sets [`SHADOW_RAY_SLOT`] to the polarisation of a shadow ray that leaves `vertex` along `direction`, if the path
    /// is polarised.
    #[inline(always)]
    pub(super) fn start_shadow_polarisation<B: Bxdf<S>>(
        &mut self,
        simd: S,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
        direction: DVec3,
    ) {
        let Some(slot) = state.polarisation_slot else { return };
        if self.resets_polarisation(state, vertex) {
            let [own, shadow_ray] = self.polarisation_pair([slot, SHADOW_RAY_SLOT]);
            shadow_ray.copy_depolarised_if(own, true);
            return shadow_ray.depolarise(direction);
        }
        self.copy_polarisation(slot, SHADOW_RAY_SLOT);
        self.apply_mueller_on_path(simd, SHADOW_RAY_SLOT, (state, vertex), (direction, Lobe::NonSpecular));
    }

    /// Makes the path's light unpolarised, and sends it along `direction`.
    #[inline(always)]
    pub(super) fn depolarise(&mut self, state: &PathState<S>, direction: DVec3) {
        if let Some(slot) = state.polarisation_slot {
            self.polarisation(slot).depolarise(direction);
        }
    }

    /// Takes the polarisation of a shadow ray through a film, a filter or a boundary that does not bend it.
    #[inline(always)]
    pub(super) fn polarise_shadow_ray<B: Bxdf<S>>(&mut self, simd: S, scatterer: &WorldBsdf<S, B>, direction: DVec3) {
        if self.tracks_shadow_polarisation() {
            scatterer.apply_mueller(simd, self.polarisation(SHADOW_RAY_SLOT), direction, Lobe::Null);
        }
    }

    /// Gives a path that has been copied a copy of its polarisation, in `slot`.
    #[inline(always)]
    pub(super) fn unshare_polarisation(&mut self, state: &mut PathState<S>, slot: PolarisationSlot) {
        if let Some(shared) = &mut state.polarisation_slot {
            self.copy_polarisation(std::mem::replace(shared, slot), slot);
        }
    }
}
