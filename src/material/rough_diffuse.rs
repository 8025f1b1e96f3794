//! A rough diffuse surface, such as clay or the moon, which is brighter towards its light.
//!
//! It is Fujii's form of the model of Oren and Nayar, with the light that is scattered more than once put back (Portsmouth, Kutz
//! and Hill, "EON: A practical energy-preserving rough diffuse BRDF", 2024).

use std::f64::consts::{FRAC_1_PI, PI};

use super::diffuse::Diffuse;
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, MaterialEvalContext, MaterialKind, MaterialProperties,
    PropertyContext,
};
use crate::math::{DVec3, Real};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};
use crate::texture::ScalarTexture;

const FLAGS: BxdfFlags = BxdfFlags::DIFFUSE.with(BxdfFlags::DEPOLARISING);
/// What the term that depends on direction adds to the albedo: at grazing incidence, and on average.
const GRAZING_ALBEDO: f64 = 0.5 - 2.0 / (3.0 * PI);
const MEAN_ALBEDO: f64 = 2.0 / 3.0 - 28.0 / (15.0 * PI);

#[derive(Clone, Debug)]
pub struct RoughDiffuse {
    pub smooth: Diffuse,
    /// From 0, which is Lambertian, to 1.
    pub roughness: ScalarTexture,
    /// The fraction of diffuse light that a coat sends back onto it, if it is to keep its colour in spite of that.
    pub returned_by_coat: f64,
}

impl MaterialKind for RoughDiffuse {
    type Bxdf<'a, S: Simd> = RoughDiffuseBxdf<S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        MaterialProperties::new(FLAGS, self.smooth.reflectance.varies() || self.roughness.varies())
    }

    #[inline(always)]
    fn bxdf<S: Simd>(&self, context: &MaterialEvalContext<S>) -> RoughDiffuseBxdf<S> {
        let colour = self.smooth.bxdf(context).reflectance;
        let reflectance = colour / (colour.complement() * self.returned_by_coat).complement();
        RoughDiffuseBxdf { reflectance, roughness: self.roughness.eval(&context.texture_coords) }
    }
}

#[derive(Clone, Copy)]
pub struct RoughDiffuseBxdf<S: Simd> {
    reflectance: Lanes<S>,
    roughness: f64,
}

/// The albedo that the term which depends on direction lacks at this cosine, beside that at grazing incidence.
fn missing_albedo(cos: f64) -> f64 {
    let cos = cos.clamp(1e-4, 1.0);
    let sin = (1.0 - cos * cos).sqrt();
    let own = sin * (cos.acos() - sin * cos) + 2.0 / 3.0 * (sin / cos * (1.0 - sin.powi(3)) - sin);
    (GRAZING_ALBEDO - own * FRAC_1_PI).max(0.0)
}

impl<S: Simd> Bxdf<S> for RoughDiffuseBxdf<S> {
    const FLAGS: BxdfFlags = FLAGS;

    #[simd]
    fn eval(&self, _: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        (outgoing.z > 0.0).then_some(())?;
        let (scale, along) =
            (1.0 / (1.0 + GRAZING_ALBEDO * self.roughness), incident.truncate().dot(outgoing.truncate()));
        let single =
            scale * (1.0 + self.roughness * if along > 0.0 { along / incident.z.max(outgoing.z) } else { along });
        let mean = scale * (1.0 + MEAN_ALBEDO * self.roughness);
        let multiple = scale * self.roughness * missing_albedo(incident.z) * missing_albedo(outgoing.z)
            / (GRAZING_ALBEDO - MEAN_ALBEDO);
        let kept = self.reflectance * mean / (self.reflectance * (1.0 - mean)).complement();
        let pdf = self.reflectance.constant(outgoing.z * FRAC_1_PI);
        Some(BsdfEval { value: self.reflectance * (kept * multiple + single) * pdf, pdf })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let outgoing = warp::cosine_hemisphere(input.u_direction);
        BsdfSample::non_specular(outgoing, self.eval(simd, incident, outgoing))
    }
}
