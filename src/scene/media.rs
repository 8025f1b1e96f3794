//! Queries of the medium that fills a medium stack: transmittance, scattering, birefringence and optical activity.
//! Participating media may be homogeneous or heterogeneous, and may overlap.

use super::compiled::CompiledScene;
use super::interaction::SurfaceInteraction;
use crate::material::{Bsdf, FaceMedium};
use crate::math::{DVec3, Ray, Real};
use crate::medium::{GradedSolid, Medium, MediumInstance, MediumStack, OverlappingMedia, beer_lambert};
use crate::optics::bulk::{CoherenceLimits, CrystalBulk};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

/// An optic axis is perturbed by this much, so that no ray lies exactly along it, where the direction of the ordinary
/// field is undefined.
const AXIS_PERTURBATION: DVec3 = DVec3::new(1.1e-8, 0.7e-8, 1.7e-8);

impl CompiledScene {
    /// The unit optic axis in world space of the solid of this `rank`, if it is a crystal.
    #[inline(always)]
    fn optic_axis(&self, rank: u32) -> Option<DVec3> {
        let solid = &self.solids[rank as usize];
        let axis =
            self.world.instance(solid.object).world_from_object.vector(solid.medium.crystal.as_ref()?.optic_axis);
        Some((axis.normalize() + AXIS_PERTURBATION).normalize())
    }

    /// The ordinary and extraordinary indices and the optic axis of the medium that fills `medium_stack`, as refraction
    /// at a face needs them.
    #[inline(always)]
    pub fn uniaxial_medium(&self, medium_stack: &MediumStack) -> FaceMedium {
        let Medium { index, crystal, .. } = self.medium(medium_stack);
        let indices = [*index, crystal.map_or(*index, |crystal| crystal.extraordinary_index)];
        FaceMedium { indices, optic_axis: medium_stack.top().and_then(|rank| self.optic_axis(rank)) }
    }

    /// The rotatory power of the solid of rank `top`, or of the air for `None`, in radians per scene unit.
    #[inline(always)]
    pub fn rotatory_power<S: Simd>(&self, spectra: Spectra<S>, top: Option<u32>) -> Lanes<S> {
        spectra.get(self.medium_of_rank(top).medium.optical_rotation) * 1_f64.to_radians()
    }

    /// The properties that govern propagation inside the solid of rank `top`, if it is a crystal.
    #[inline(always)]
    pub fn crystal_bulk<S: Simd>(&self, spectra: Spectra<S>, top: Option<u32>) -> Option<CrystalBulk<Lanes<S>>> {
        let (medium, nm_per_unit) = (&self.solids[top? as usize].medium, self.settings.unit.metres * 1e9);
        let crystal = medium.crystal.as_ref()?;
        Some(CrystalBulk {
            permittivities: [spectra.get(medium.index).squared(), spectra.get(crystal.extraordinary_index).squared()],
            axis: self.optic_axis(top?)?,
            absorptions: [spectra.get(crystal.dichroism[0]), spectra.get(crystal.dichroism[1])],
            rotatory_power: self.rotatory_power(spectra, top),
            rotatory_power_ratio_across: crystal.rotation_across,
            waves_per_unit: spectra.splat(nm_per_unit) / spectra.wavelengths_nm(),
            overlap: CoherenceLimits::new(crystal.overlap_distance, nm_per_unit),
        })
    }

    /// Whether `medium_stack` is filled by a crystal or an optically active medium.
    #[inline(always)]
    pub fn is_anisotropic(&self, medium_stack: &MediumStack) -> bool {
        self.has_anisotropy && self.medium(medium_stack).is_anisotropic()
    }

    #[inline(always)]
    pub fn has_graded_index(&self) -> bool {
        !self.index_profiles.is_empty()
    }

    /// Whether `medium_stack` is filled by a graded-index medium.
    #[inline(always)]
    pub fn is_graded(&self, medium_stack: &MediumStack) -> bool {
        self.has_graded_index() && self.medium(medium_stack).profile.is_some()
    }

    /// Whether `medium_stack` bends a ray along `direction` too much for a straight one to stand for it.
    #[inline(always)]
    pub fn bends(&self, medium_stack: &MediumStack, direction: DVec3) -> bool {
        self.is_graded(medium_stack)
            && self.graded_solid(medium_stack).is_some_and(|own| !own.is_nearly_straight(direction))
    }

    pub fn graded_solid(&self, medium_stack: &MediumStack) -> Option<GradedSolid<'_>> {
        let solid = &self.solids[medium_stack.top()? as usize];
        Some(GradedSolid {
            profile: &self.index_profiles[solid.medium.profile? as usize],
            instance: self.world.instance(solid.object),
        })
    }

    /// The factors by which grading multiplies the indices on the near and the far side of a hit.
    #[inline(never)]
    pub fn index_factors(&self, interaction: &SurfaceInteraction, [near, far]: [&MediumStack; 2]) -> [f32; 2] {
        let factor =
            |stack| self.graded_solid(stack).map_or(1.0, |solid| solid.factor(interaction.surface.point) as f32);
        [factor(near), factor(if interaction.is_opaque { near } else { far })]
    }

    /// Whether a hit is shaded as the face of a uniaxial crystal. A grating or a translucent sheet on a crystal is not,
    /// and sees the ordinary index.
    #[inline(always)]
    pub fn uses_uniaxial_bxdf<S: Simd>(
        &self,
        interaction: &SurfaceInteraction,
        bsdf: &Bsdf<S>,
        medium_stacks: [&MediumStack; 2],
    ) -> bool {
        !interaction.is_opaque
            && self.is_crystal_face(medium_stacks)
            && matches!(bsdf, Bsdf::Null | Bsdf::Dielectric(_))
    }

    /// Whether light that passes between these medium stacks enters or leaves a crystal.
    #[inline(always)]
    pub fn is_crystal_face(&self, [near, far]: [&MediumStack; 2]) -> bool {
        self.has_crystals
            && near.top() != far.top()
            && (self.medium(near).crystal.is_some() || self.medium(far).crystal.is_some())
    }

    /// The extinction coefficients k of the near and the far medium, or zeros where they are too small to change the
    /// reflectance. See [`InterfaceIndices::extinctions`](crate::material::InterfaceIndices::extinctions).
    #[inline(always)]
    pub fn extinctions(&self, [near, far]: [&MediumStack; 2]) -> [SpectrumId; 2] {
        let (own, other) = (self.medium(near), self.medium(far));
        let is_at_air = near.top().is_none() || far.top().is_none();
        match own.extinction_k != other.extinction_k
            && (!is_at_air || own.is_strongly_absorbing || other.is_strongly_absorbing)
        {
            true => [own.extinction_k, other.extinction_k],
            false => [SpectrumId::ZERO; 2],
        }
    }

    /// The medium inside the solid of this `rank`, or the air for `None`.
    #[inline(always)]
    pub fn medium_of_rank(&self, rank: Option<u32>) -> MediumInstance<'_> {
        let Some(solid) = rank.map(|rank| &self.solids[rank as usize]) else {
            return MediumInstance { medium: &self.air, rank, heterogeneous: None };
        };
        let cloud = solid.medium.heterogeneous.map(|cloud| {
            (&self.heterogeneous_media[cloud as usize], &self.world.instance(solid.object).world_from_object)
        });
        MediumInstance { medium: &solid.medium, rank, heterogeneous: cloud }
    }

    /// The participating media that fill `medium_stack`. There are several where fogs of equal priority overlap, or
    /// where a fog lies in air that is not clear.
    #[inline]
    pub fn overlapping_media<'a>(&'a self, medium_stack: &MediumStack) -> impl Iterator<Item = MediumInstance<'a>> {
        let (top, solid) = (medium_stack.top(), |rank: u32| &self.solids[rank as usize]);
        let priority = top.and_then(|rank| solid(rank).fog_priority).filter(|_| self.has_many_fogs);
        let ranks = if priority.is_some() { medium_stack.ranks() } else { &[] };
        let first = ranks.iter().rposition(|&rank| solid(rank).fog_priority.is_none()).map_or(0, |place| place + 1);
        let adds = move |rank: &u32| [priority, Some(Self::AIR_PRIORITY)].contains(&solid(*rank).fog_priority);
        let beneath = ranks[first..].chunk_by(|a, b| a == b).map(|run| run[0]).filter(move |&rank| Some(rank) != top);
        let air = (priority.is_some() && first == 0 && !self.air.is_clear()).then_some(None);
        [top].into_iter().chain(beneath.filter(adds).map(Some)).chain(air).map(|rank| self.medium_of_rank(rank))
    }

    /// Whether any medium that fills `medium_stack` scatters light.
    #[inline(always)]
    pub fn scatters(&self, medium_stack: &MediumStack) -> bool {
        self.medium(medium_stack).scatters()
            || (self.has_many_fogs && self.overlapping_media(medium_stack).any(|fog| fog.medium.scatters()))
    }

    /// The sum of the media that fill `medium_stack`, if they are heterogeneous or several overlap. Returns `None` for
    /// a single homogeneous medium.
    #[inline(always)]
    pub fn medium_mixture<'a, S: Simd>(
        &'a self,
        spectra: Spectra<'a, S>,
        medium_stack: &MediumStack,
    ) -> Option<OverlappingMedia<'a, S>> {
        let is_mixture = self.medium(medium_stack).heterogeneous.is_some()
            || (self.has_many_fogs && self.overlapping_media(medium_stack).nth(1).is_some());
        is_mixture.then(|| OverlappingMedia { media: self.overlapping_media(medium_stack).collect(), spectra })
    }

    /// The transmittance: the fraction of light that goes `distance` along `ray` without being absorbed or scattered.
    /// It is the Beer-Lambert law in a single homogeneous medium, and otherwise an unbiased estimate.
    #[inline(always)]
    pub fn transmittance<S: Simd>(
        &self,
        spectra: Spectra<S>,
        medium_stack: &MediumStack,
        ray: &Ray,
        distance: f64,
    ) -> Lanes<S> {
        if let Some(mixture) = self.medium_mixture(spectra, medium_stack) {
            return mixture.transmittance(spectra.simd, ray, distance, &mut Rng::from_ray(ray));
        }
        let medium = self.medium(medium_stack);
        beer_lambert(spectra.get(medium.sigma_a) + spectra.get(medium.sigma_s), distance)
    }
}
