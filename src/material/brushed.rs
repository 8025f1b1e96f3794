//! Brushed metal: a conductor with anisotropic GGX microfacets. Multiple scattering is put back as in Kulla and Conty (2017).

use std::f64::consts::{FRAC_1_PI, TAU};

use super::conductor::{Conductor, ConductorBxdf};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, PropertyContext,
};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{DVec3, Real};
use crate::optics::anisotropic_ggx::AnisotropicGgx;
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::Polarisation;
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};
use crate::texture::{ScalarTexture, TextureCoords};

/// The cosine of incidence on a typical facet that light meets after its first.
const TYPICAL_COSINE: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Brushed {
    /// The same metal with no roughness.
    pub facet: Conductor,
    pub roughness: ScalarTexture,
    pub anisotropy: ScalarTexture,
    /// The angle of the scratches from the direction of u, in degrees. The surface is smoothest along them.
    pub angle_degrees: ScalarTexture,
}

impl MaterialKind for Brushed {
    type Bxdf<'a, S: Simd> = BrushedBxdf<'a, S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        MaterialProperties::new(
            flags(AnisotropicGgx::with_anisotropy(self.roughness.bounds()[0], self.anisotropy.bounds()[1])),
            true,
        )
    }

    #[inline(always)]
    fn tangent(&self, instance: &Instance, at: &SurfacePoint, coords: &TextureCoords) -> Option<(DVec3, f64)> {
        Some((instance.tangent_at_angle(at, (self.angle_degrees.eval(coords) + 90.0).to_radians()), 1.0))
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> BrushedBxdf<'a, S> {
        let coords = &context.texture_coords;
        let microfacets = AnisotropicGgx::with_anisotropy(self.roughness.eval(coords), self.anisotropy.eval(coords));
        BrushedBxdf { facet: self.facet_bxdf(context.spectra.simd, context), microfacets }
    }
}

impl Brushed {
    #[simd]
    fn facet_bxdf<'a, S: Simd>(&'a self, _: S, context: &MaterialEvalContext<'a, S>) -> ConductorBxdf<'a, S> {
        self.facet.bxdf(context)
    }
}

fn flags(microfacets: AnisotropicGgx) -> BxdfFlags {
    BxdfFlags::of_microfacets(Ggx::new(microfacets.least_alpha()))
}

#[derive(Clone, Copy)]
pub struct BrushedBxdf<'a, S: Simd> {
    facet: ConductorBxdf<'a, S>,
    microfacets: AnisotropicGgx,
}

impl<S: Simd> BrushedBxdf<'_, S> {
    /// The value of single scattering for white facets, that of multiple scattering, and the pdf.
    #[simd]
    fn lobes(&self, _: S, incident: DVec3, outgoing: DVec3) -> (f64, Lanes<S>, f64) {
        let (facets, typical) = (self.microfacets, self.facet.reflectance(TYPICAL_COSINE));
        let (facet_pdf, loss) =
            (facets.reflection_pdf(incident, (incident + outgoing).normalize()), facets.loss(incident));
        let mean = facets.mean_loss();
        let kept = typical.squared() * (1.0 - mean) / (typical * mean).complement();
        let multiple = kept * (loss * facets.loss(outgoing) / mean * outgoing.z * FRAC_1_PI);
        (facet_pdf * facets.g2_over_g1(incident, outgoing), multiple, facet_pdf * (1.0 - loss) + loss / TAU)
    }
}

impl<S: Simd> Bxdf<S> for BrushedBxdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::NON_SPECULAR;

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        flags(self.microfacets)
    }

    #[simd]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        (outgoing.z > 0.0).then_some(())?;
        let (single, multiple, pdf) = self.lobes(simd, incident, outgoing);
        let value = self.facet.reflectance(incident.dot((incident + outgoing).normalize())) * single + multiple;
        Some(BsdfEval { value, pdf: value.constant(pdf) })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let outgoing = match input.u_lobe < self.microfacets.loss(incident) {
            true => warp::spherical_cap(input.u_direction, 1.0),
            false => fresnel::reflect(incident, self.microfacets.sample_visible_normal(incident, input.u_direction)),
        };
        BsdfSample::non_specular(outgoing, self.eval(simd, incident, outgoing))
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        let (single, multiple, _) = self.lobes(simd, incident, outgoing);
        self.facet.apply_rough_mueller(simd, light, [incident, outgoing], (single, multiple));
    }
}
