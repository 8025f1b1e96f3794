//! Paths through birefringent crystals and optically active liquids.
//!
//! Retardance, optical activity and dichroism are applied where a straight segment through such a medium ends, because
//! only there is it known whether a crystal's ordinary and extraordinary rays still overlap. Until then a path follows
//! one of the rays, and its [`BirefringentSplit`] records where they split.
//!
//! A path's wavelengths are treated in the same way. All follow the ray of one lead wavelength, and if their own
//! rays are still close to it when the segment ends, as in a thin plate, all continue. Otherwise the lead wavelength
//! continues alone, and stands for the others.

use super::path_state::{BirefringentSplit, PathState};
use super::tracer::{MID_SEGMENT_SLOT, PolarisationSlot, Tracer};
use super::vertex::PathVertex;
use crate::material::{Bsdf, Bxdf, CrystalArrival, Lobe, WorldBsdf};
use crate::math::{DVec3, Frame, Real};
use crate::optics::bulk::{CrystalSegment, rotator};
use crate::optics::crystal::PlaneOfIncidence;
use crate::sampling::Rng;
use crate::scene::{CompiledScene, SurfaceInteraction};
use crate::simd::{Lanes, Simd, simd};

/// Wavelengths stay together while their rays are within this fraction of the [overlap](crate::optics::bulk::CoherenceLimits).
const MAX_DISPERSION: f64 = 0.25;

impl<S: Simd> Tracer<'_, S> {
    /// Propagates the polarisation in `slot` by `length` along its heading through the solid of rank `top`, in which
    /// both waves share one ray. The polarisation is left unnormalised.
    #[simd]
    pub(super) fn propagate_polarisation(&mut self, simd: S, slot: PolarisationSlot, top: Option<u32>, length: f64) {
        let (scene, spectra, polarisation) = (self.scene, self.spectra, self.polarisation(slot));
        if !length.is_finite() {
            return;
        }
        if let Some(bulk) = scene.crystal_bulk(spectra, top) {
            polarisation.align_frame(simd, bulk.axis.cross(polarisation.direction()));
            polarisation.apply_mueller(simd, &bulk.mueller_along_one_ray(polarisation.direction(), length), 1.0);
        } else if !polarisation.is_unpolarised() {
            polarisation.apply_mueller(simd, &rotator(scene.rotatory_power(spectra, top) * length), 1.0);
        }
    }

    /// The fraction of the light in `slot` that is in the ordinary wave of a crystal with this optic `axis`, as a mean
    /// over the lanes with these `weights`.
    #[inline(always)]
    fn ordinary_fraction(&mut self, simd: S, slot: PolarisationSlot, axis: DVec3, weights: Lanes<S>) -> f64 {
        let polarisation = self.polarisation(slot);
        (1.0 + polarisation.linear_polarisation_along(simd, axis.cross(polarisation.direction()), weights)) / 2.0
    }
}

impl<S: Simd> PathState<S> {
    /// Whether a crystal may lie on either side of the path's latest vertex. If not, the path scatters there as it
    /// would in a scene without crystals.
    #[inline(always)]
    pub(super) fn may_be_at_crystal(&self, scene: &CompiledScene) -> bool {
        scene.has_crystals
            && (self.ray_split.is_some()
                || scene.medium(&self.near_media).crystal.is_some()
                || scene.medium(&self.far_media).crystal.is_some())
    }

    #[inline(always)]
    fn lead_lane(&self) -> usize {
        self.lead_wavelength.map_or(self.throughput.hero(), |lead_wavelength| lead_wavelength.0)
    }

    #[inline(always)]
    pub(super) fn pick_lead_wavelength(&mut self, tracer: &Tracer<S>, rng: &mut Rng) {
        let nm = tracer.spectra.wavelengths_nm();
        if self.can_disperse()
            && let ([picked], 1) = self.throughput.pick_wavelengths(nm, nm.constant(1.0), rng.uniform())
        {
            self.lead_wavelength = Some(picked);
            if nm.is_uniform() {
                self.keep_only_lead_wavelength(tracer);
            }
        }
    }

    /// Drops all wavelengths but the lead one, if there is one.
    #[inline(always)]
    pub(super) fn keep_only_lead_wavelength(&mut self, tracer: &Tracer<S>) {
        if let Some(lead_wavelength) = self.lead_wavelength.take() {
            self.throughput = self.throughput.single_wavelength(
                tracer.spectra.simd,
                tracer.spectra.wavelengths_nm(),
                lead_wavelength,
            );
        }
    }

    /// Propagates the path's polarisation to `end` through the current medium, and moves the change of intensity into
    /// the throughput. If `end` is on a face of a crystal, `face` is its normal.
    #[simd]
    pub(super) fn propagate(&mut self, simd: S, tracer: &mut Tracer<S>, end: DVec3, face: Option<DVec3>) {
        let (scene, spectra, top, heading) =
            (tracer.scene, tracer.spectra, self.medium_stack(false).top(), self.ray.direction);
        let Some(slot) = self.polarisation_slot else { return self.keep_only_lead_wavelength(tracer) };
        let Some((BirefringentSplit { point, normal, wave, probability }, bulk)) =
            self.ray_split.zip(scene.crystal_bulk(spectra, top))
        else {
            tracer.propagate_polarisation(simd, slot, top, (end - self.ray.origin).dot(heading));
            return self.throughput.attenuate(tracer.polarisation(slot).normalise(simd));
        };
        let (bulk_in_lane, normal) = (bulk.lane(self.lead_lane()), normal * normal.dot(heading).signum());
        let at = PlaneOfIncidence::new(bulk_in_lane.crystal().wave_vector(heading, wave), normal);
        // Half of the change in obliquity is taken, so that the reversed path has the same wedge.
        let wedge = face.map_or(0.0, |face| {
            normal.cross(face).length() * (normal.dot(heading) / face.dot(heading).abs().max(1e-9)).sqrt()
        });
        let segment = CrystalSegment {
            incidence: at,
            depth: (end - point).dot(normal).max(0.0),
            sin_wedge: wedge,
            wave,
            probability,
        };
        if self.lead_wavelength.is_some() && (face.is_none() || bulk.dispersion_separation(&segment) > MAX_DISPERSION) {
            self.keep_only_lead_wavelength(tracer);
        }
        let polarisation = tracer.polarisation(slot);
        polarisation.align_frame(simd, bulk.axis.cross(heading));
        let frame = Frame::with_tangent(heading, polarisation.axis());
        if self.lead_wavelength.is_some() {
            polarisation.apply_mueller(simd, &bulk.mueller_along_two_rays(&segment, &frame), 1.0);
        } else {
            polarisation.keep_only_lane(self.lead_lane());
            polarisation.apply_achromatic_mueller(simd, &bulk_in_lane.mueller_along_two_rays(&segment, &frame), 1.0);
        }
        self.throughput.attenuate(polarisation.normalise(simd));
    }

    /// A copy of the path whose polarisation has been propagated by `distance` along its ray, or `None` if the medium
    /// does not change polarisation. The copy's slot is valid until the next such copy is made. Its throughput leaves
    /// out the [transmittance](crate::scene::CompiledScene::transmittance).
    #[inline(always)]
    pub fn at_distance(&self, simd: S, tracer: &mut Tracer<S>, distance: f64) -> Option<Self> {
        if !tracer.scene.is_anisotropic(self.medium_stack(false)) {
            return None;
        }
        let mut state = *self;
        if let Some(slot) = self.polarisation_slot {
            tracer.copy_polarisation(slot, *state.polarisation_slot.insert(MID_SEGMENT_SLOT));
        }
        state.propagate(simd, tracer, self.ray.at(distance), None);
        Some(state)
    }

    /// Whether the path's segment through a crystal continues across a boundary with this `bsdf`, because that is a
    /// null surface hidden within the crystal.
    #[inline(always)]
    pub(super) fn continues_in_crystal(&self, bsdf: &Bsdf<S>) -> bool {
        self.ray_split.is_some()
            && matches!(bsdf, Bsdf::Null)
            && self.medium_stack(false).top() == self.medium_stack(true).top()
    }

    /// Propagates the path's polarisation to a surface hit. If that is on a face of a crystal, the BSDF of `scatterer`
    /// is replaced by that of the birefringent interface.
    #[simd]
    pub(super) fn propagate_to_surface<'a>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        (interaction, scatterer): (&SurfaceInteraction, &mut WorldBsdf<S, Bsdf<'a, S>>),
        rng: &mut Rng,
    ) {
        let (scene, normal) = (tracer.scene, scatterer.shading_normal());
        let (near, far) = (self.medium_stack(false), self.medium_stack(!interaction.is_opaque));
        let (lattices, is_face) = (
            [scene.uniaxial_medium(near), scene.uniaxial_medium(far)],
            scene.uses_uniaxial_bxdf(interaction, scatterer.bsdf(), [near, far]),
        );
        let is_mirror = interaction.is_opaque && !scatterer.bsdf().depolarises();
        let is_grating = scatterer.bsdf().is_grating();
        if let (None, Some(axis), Some(slot)) = (self.ray_split, lattices[0].optic_axis, self.polarisation_slot)
            && (is_face || is_mirror || is_grating)
        {
            // Light that started inside the crystal now becomes one of the two waves. It interferes with the other wave
            // that this surface sends the same way.
            self.pick_lead_wavelength(tracer, rng);
            self.keep_only_lead_wavelength(tracer);
            let ordinary_fraction = tracer.ordinary_fraction(simd, slot, axis, self.throughput.value());
            let (wave, probability) =
                if rng.uniform() <= ordinary_fraction { (0, ordinary_fraction) } else { (1, 1.0 - ordinary_fraction) };
            self.ray_split = Some(BirefringentSplit { point: self.ray.origin, normal, wave, probability });
        }
        if scene.is_anisotropic(self.medium_stack(false)) {
            self.propagate(simd, tracer, interaction.surface.point, is_face.then_some(normal));
        }
        if is_grating {
            if scatterer.bsdf().has_non_specular() && lattices[1].optic_axis.is_some() {
                self.pick_lead_wavelength(tracer, rng);
                self.keep_only_lead_wavelength(tracer);
            }
            self.phase_match_to_ordinary(simd, tracer, scatterer);
        }
        if is_face {
            self.pick_lead_wavelength(tracer, rng);
            let wave = self.ray_split.map_or(0, |ray_split| ray_split.wave);
            let approach = CrystalArrival { lane: self.lead_lane(), is_leading: self.lead_wavelength.is_some(), wave };
            let (spectra, weights) = (tracer.spectra, self.throughput.value());
            let light = self.polarisation_slot.map(|slot| tracer.polarisation(slot));
            if !scatterer.make_crystal_face(simd, (spectra, lattices), approach, (light, weights)) {
                self.keep_only_lead_wavelength(tracer);
            }
        }
    }

    /// A grating knows only a crystal's ordinary index. So an extraordinary ray meets it as the ordinary ray that is
    /// phase-matched to it along the surface, if there is one.
    #[simd]
    fn phase_match_to_ordinary(&mut self, simd: S, tracer: &mut Tracer<S>, scatterer: &mut WorldBsdf<S, Bsdf<S>>) {
        let (Some(slot), Some(BirefringentSplit { wave: 1, .. }), heading) =
            (self.polarisation_slot, self.ray_split, self.ray.direction)
        else {
            return;
        };
        let crystal = tracer.scene.uniaxial_medium(self.medium_stack(false)).in_lane(tracer.spectra, self.lead_lane());
        let (Some(axis), polarisation) = (crystal.axis, tracer.polarisation(slot)) else { return };
        let at = PlaneOfIncidence::new(crystal.wave_vector(heading, 1), -scatterer.shading_normal());
        let ray = crystal.waves(&at, 1.0).waves[0].direction(&at).unwrap_or(heading);
        polarisation.align_frame(simd, axis.cross(heading));
        polarisation.set_frame(ray, axis.cross(ray));
        if polarisation.is_from_camera() {
            self.throughput.attenuate(Lanes::splat(simd, crystal.relative_etendue_density(heading, 1)));
        }
        scatterer.set_incident(-ray);
    }

    /// Chooses the ordinary or extraordinary ray for a path that has scattered into `direction` at `vertex`, and
    /// returns the direction of that ray. `u` picks the wave, if the BSDF sample has not.
    #[simd]
    pub fn choose_crystal_ray<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        vertex: &PathVertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
        u: f64,
    ) -> DVec3 {
        let (arriving, PathVertex::Surface(interaction, scatterer)) = (self.ray_split.take(), vertex) else {
            return direction;
        };
        let (point, normal) = (interaction.surface.point, scatterer.shading_normal());
        if let Lobe::Dispersed(order) = lobe
            && let Some(probability) = scatterer.bsdf().wave_probability(order)
        {
            self.ray_split = Some(BirefringentSplit { point, normal, wave: order.number as usize, probability });
            return direction;
        }
        self.lead_wavelength = None;
        let is_beyond = scatterer.is_transmitted(direction);
        if scatterer.bsdf().is_grating() {
            let ordinary = BirefringentSplit { point, normal, wave: 0, probability: 1.0 };
            return self.choose_phase_matched_ray(simd, tracer, (ordinary, direction), (direction, is_beyond), u);
        }
        let stays_inside = self.medium_stack(is_beyond).top() == self.medium_stack(false).top();
        match arriving {
            Some(arriving) if stays_inside && matches!(lobe, Lobe::Specular | Lobe::Null) => self
                .choose_phase_matched_ray(
                    simd,
                    tracer,
                    (BirefringentSplit { point, normal, ..arriving }, self.ray.direction),
                    (direction, false),
                    u,
                ),
            _ => direction,
        }
    }

    /// Chooses the ray that leaves a mirror, a sheet or a grating inside a crystal. The surface has acted on the light
    /// as if in the ordinary index, and has sent it along `direction`. Returns the ray of a wave that is phase-matched
    /// along the surface to the wave that arrived along `heading`. `u` picks the wave.
    #[simd]
    fn choose_phase_matched_ray(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (arriving, heading): (BirefringentSplit, DVec3),
        (direction, is_beyond): (DVec3, bool),
        u: f64,
    ) -> DVec3 {
        let crystal =
            tracer.scene.uniaxial_medium(self.medium_stack(is_beyond)).in_lane(tracer.spectra, self.lead_lane());
        let (Some(slot), Some(axis)) = (self.polarisation_slot, crystal.axis) else {
            return direction;
        };
        let normal = arriving.normal * arriving.normal.dot(direction).signum();
        let at = PlaneOfIncidence::new(crystal.wave_vector(heading, arriving.wave), normal);
        let rays = crystal.waves(&at, 1.0).waves.map(|wave| wave.direction(&at));
        let (Some(first), polarisation) = (rays[0].or(rays[1]), tracer.polarisation(slot)) else { return direction };
        // The fields are taken to a true ray before they are resolved, since near the axis the waves turn fast with the
        // ray.
        polarisation.set_frame(first, polarisation.axis());
        polarisation.align_frame(simd, axis.cross(first));
        let ordinary_fraction = match rays {
            [Some(_), Some(_)] => tracer.ordinary_fraction(simd, slot, axis, self.throughput.value()),
            _ => rays[0].is_some().into(),
        };
        let (wave, probability) =
            if u <= ordinary_fraction { (0, ordinary_fraction) } else { (1, 1.0 - ordinary_fraction) };
        let (Some(ray), polarisation) = (rays[wave], tracer.polarisation(slot)) else { return direction };
        if rays[1 - wave].is_none() {
            // The other wave is evanescent, so this one has all the light.
            let mut matrix = [[0.0; 4]; 4];
            (matrix[0][0], matrix[1][0]) = (1.0, [1.0, -1.0][wave]);
            polarisation.apply_achromatic_mueller(simd, &matrix, 1.0);
        }
        polarisation.set_frame(ray, axis.cross(ray));
        if polarisation.is_from_camera() {
            let ray_density_ratio =
                crystal.relative_etendue_density(heading, arriving.wave) / crystal.relative_etendue_density(ray, wave);
            self.throughput.attenuate(Lanes::splat(simd, ray_density_ratio));
        }
        self.ray_split = Some(BirefringentSplit { wave, probability, ..arriving });
        ray
    }
}
