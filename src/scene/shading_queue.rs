//! Shading queues: fast paths for the commonest kinds of surface (diffuse, smooth glass and rough glass). A wavefront
//! sorts its hits by queue, and shades these kinds without the machinery that the others need.

use super::compiled::CompiledScene;
use super::interaction::SurfaceInteraction;
use crate::geometry::WorldHit;
use crate::material::{Bxdf, DiffuseBxdf, HitNormals, InterfaceIndices, Material, WorldBsdf};
use crate::math::{DVec3, Ray};
use crate::medium::MediumStack;
use crate::optics::albedo::BakedAlbedo;
use crate::optics::microfacet::Ggx;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectralCurve};
use crate::texture::TextureCoords;

impl SurfaceInteraction {
    /// A fast path that gives what [`Self::scatterer`] would, for a shading queue whose BxDF is `bxdf`.
    #[inline(always)]
    pub fn scatterer_with_bxdf<S: Simd, B: Bxdf<S>>(
        &self,
        scene: &CompiledScene,
        bxdf: B,
        sides: InterfaceIndices<S>,
        heading: DVec3,
    ) -> WorldBsdf<S, B> {
        let smooth = scene.world.instance(self.object).shading_normal(&self.surface);
        WorldBsdf::new(bxdf, sides, -heading, HitNormals { geometric: self.normal, smooth, bumped: None }, None)
    }
}

/// All that is needed to shade a hit on a `ShadingQueue::Diffuse` surface.
#[derive(Clone, Copy)]
pub struct DiffuseHit<S: Simd> {
    pub interaction: SurfaceInteraction,
    smooth_normal: Option<DVec3>,
    reflectance: Lanes<S>,
}

impl<S: Simd> DiffuseHit<S> {
    /// The Lambertian BSDF, for a ray that travels along `heading`.
    #[inline(always)]
    pub fn scatterer(&self, heading: DVec3) -> WorldBsdf<S, DiffuseBxdf<S>> {
        let normals = HitNormals { geometric: self.interaction.normal, smooth: self.smooth_normal, bumped: None };
        let sides = InterfaceIndices::unity(self.reflectance.simd());
        WorldBsdf::new(DiffuseBxdf { reflectance: self.reflectance }, sides, -heading, normals, None)
    }
}

impl CompiledScene {
    /// Resolves a hit on a `ShadingQueue::Diffuse` surface.
    #[inline(always)]
    pub fn diffuse_hit<S: Simd>(&self, spectra: Spectra<S>, ray: &Ray, found: &WorldHit) -> DiffuseHit<S> {
        self.diffuse_hit_at(spectra, self.face_interaction(ray, found, self.object(found.instance).contact_tolerance))
    }

    /// [`Self::diffuse_hit`] for an `interaction` that has been resolved already.
    #[inline(always)]
    pub fn diffuse_hit_at<S: Simd>(&self, spectra: Spectra<S>, interaction: SurfaceInteraction) -> DiffuseHit<S> {
        let (instance, surface) = (self.world.instance(interaction.object), &interaction.surface);
        let Material::Diffuse(diffuse) = self.material(interaction.material) else {
            unreachable!("the shading queue is that of diffuse surfaces")
        };
        let reflectance = match diffuse.reflectance.varies() {
            true => diffuse
                .reflectance
                .eval(spectra, &TextureCoords::on_surface(instance, surface.object_point, surface.part)),
            false => diffuse.reflectance.eval(spectra, &TextureCoords::default()),
        };
        DiffuseHit { interaction, smooth_normal: instance.shading_normal(surface), reflectance }
    }

    /// The albedo tables of the near and the far side of a `ShadingQueue::RoughDielectric` surface. `eta` is the far
    /// index over the near one, from [`SurfaceInteraction::refractive_indices`]. Returns `None` unless the surface lies
    /// between the air and glass that has no dispersion.
    #[inline(always)]
    pub fn rough_glass_albedo(&self, interaction: &SurfaceInteraction, eta: f64) -> Option<[&BakedAlbedo; 2]> {
        let sides = self.rough_glass_albedos[interaction.material as usize].get_or_init(|| {
            let Material::Dielectric(glass) = self.material(interaction.material) else { return None };
            let SpectralCurve::Constant(index) = self.bank.property(glass.interior.index)? else { return None };
            Some(Box::new(BakedAlbedo::pair(Ggx::new(glass.roughness.eval(&TextureCoords::default()))?, *index)))
        });
        let [outside, inside] = sides.as_deref()?;
        let sides = if interaction.is_front { [outside, inside] } else { [inside, outside] };
        ((sides[0].eta - eta).abs() < 1e-6 * eta).then_some(sides)
    }

    /// A conservative occlusion test: true only if a shadow ray from `medium_stack` cannot pass its first hit, because
    /// that is opaque or refracts.
    #[inline(always)]
    pub fn surely_occludes<S: Simd>(&self, spectra: Spectra<S>, found: &WorldHit, medium_stack: &MediumStack) -> bool {
        let object = self.object(found.instance);
        if object.hidden_from.any() {
            return false;
        }
        if self.is_opaque(found) {
            return true;
        }
        let is_glass = !object.has_face_materials && matches!(self.material(object.material), Material::Dielectric(_));
        let Some(rank) = object.nesting_rank.filter(|_| is_glass && object.contact_tolerance == 0.0) else {
            return false;
        };
        let is_at_air = if found.hit.entering { medium_stack.top().is_none() } else { medium_stack.is_only(rank) };
        is_at_air && self.differs_from_air(spectra, rank)
    }

    /// Whether light from the air is refracted on its way into the medium that fills `medium_stack`.
    #[inline(always)]
    pub fn refracts_from_air<S: Simd>(&self, spectra: Spectra<S>, medium_stack: &MediumStack) -> bool {
        matches!(medium_stack.top(), Some(rank) if self.differs_from_air(spectra, rank))
    }

    #[inline(always)]
    pub fn air_index<S: Simd>(&self, spectra: Spectra<S>) -> Lanes<S> {
        spectra.get(self.air.index)
    }

    /// The index of the medium that fills `medium_stack` over that of the air, as a mean over the lanes.
    #[inline(always)]
    pub fn index_relative_to_air<S: Simd>(&self, spectra: Spectra<S>, medium_stack: &MediumStack) -> f64 {
        spectra.get(self.medium(medium_stack).index).sum() / self.air_index(spectra).sum()
    }

    #[inline(always)]
    fn differs_from_air<S: Simd>(&self, spectra: Spectra<S>, rank: u32) -> bool {
        !spectra.get(self.solids[rank as usize].medium.index).equals(self.air_index(spectra))
    }
}
