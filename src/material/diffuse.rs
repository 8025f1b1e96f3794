//! A diffuse surface that obeys Lambert's cosine law.

use std::f64::consts::FRAC_1_PI;

use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, MaterialEvalContext, MaterialKind, MaterialProperties,
    PropertyContext, ShadingQueue,
};
use crate::math::{DVec3, Real};
use crate::property::{
    CompileContext, Excitation, FluorescenceDesc, ScalarTextureDesc, SpectralTextureDesc, colour_or, fluorescence,
    material_fields,
};
use crate::sampling::warp;
use crate::schema::{Checked, Node};
use crate::simd::{Lanes, Simd};
use crate::spectrum::{SpectrumId, TableId};
use crate::texture::SpectrumTexture;

const FLAGS: BxdfFlags = BxdfFlags::DIFFUSE.with(BxdfFlags::DEPOLARISING);

material_fields! {
    /// A matt surface.
    pub struct DiffuseDesc {
        /// The fraction of the light that it reflects: 0.5 by default.
        reflectance: SpectralTextureDesc,
        /// From 0, which is Lambertian and the default, to 1 for a surface as rough as the moon's.
        roughness: ScalarTextureDesc,
        /// A dye in it, which takes its share of the light before the rest is reflected.
        fluorescence: FluorescenceDesc,
    }
}

impl DiffuseDesc {
    pub(crate) fn build(desc: Node<Self>, context: &mut CompileContext) -> Checked<Diffuse> {
        let mut diffuse = Diffuse::from(colour_or(context, desc.reflectance(), 0.5)?);
        if let Some((table, excitation)) = desc.fluorescence().optional(|node| fluorescence(context, node, true))? {
            diffuse.fluorescence = Some(table);
            match (excitation, desc.reflectance().get()) {
                (Excitation::Absorbed(absorbed), _) => diffuse.absorbed = context.bank.add(absorbed),
                (Excitation::Reflected(_), Some(given)) => {
                    return Err(given.diagnostic("a `donaldson` matrix has its own `reflectance`"));
                }
                (Excitation::Reflected(own), None) => {
                    diffuse.reflectance = SpectrumTexture::Constant(context.bank.add(own))
                }
            }
        }
        Ok(diffuse)
    }
}

#[derive(Clone, Debug)]
pub struct Diffuse {
    pub reflectance: SpectrumTexture,
    /// Its [`Fluorescence`](crate::spectrum::Fluorescence), and the fraction of the light that is absorbed for that.
    pub fluorescence: Option<TableId>,
    absorbed: SpectrumId,
}

impl From<SpectrumTexture> for Diffuse {
    fn from(reflectance: SpectrumTexture) -> Self {
        Self { reflectance, fluorescence: None, absorbed: SpectrumId::ZERO }
    }
}

impl MaterialKind for Diffuse {
    type Bxdf<'a, S: Simd> = DiffuseBxdf<S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        let properties = MaterialProperties::new(FLAGS, self.reflectance.varies());
        if self.fluorescence.is_some() {
            return properties;
        }
        // This queue is a fast path for this one kind. A new kind returns `properties` as they are.
        MaterialProperties { shading_queue: ShadingQueue::Diffuse, ..properties }
    }

    #[inline(always)]
    fn bxdf<S: Simd>(&self, context: &MaterialEvalContext<S>) -> DiffuseBxdf<S> {
        DiffuseBxdf {
            reflectance: self.reflectance.eval(context.spectra, &context.texture_coords)
                * context.spectra.get(self.absorbed).complement(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct DiffuseBxdf<S: Simd> {
    pub reflectance: Lanes<S>,
}

impl<S: Simd> Bxdf<S> for DiffuseBxdf<S> {
    const FLAGS: BxdfFlags = FLAGS;
    const HAS_ACHROMATIC_PDF: bool = true;

    #[inline(always)]
    fn eval(&self, _: S, _: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        let pdf = self.reflectance.constant(outgoing.z * FRAC_1_PI);
        (outgoing.z > 0.0).then_some(BsdfEval { value: self.reflectance * pdf, pdf })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let outgoing = input.cosine_direction.unwrap_or_else(|| warp::cosine_hemisphere(input.u_direction));
        BsdfSample::non_specular(outgoing, self.eval(simd, incident, outgoing))
    }
}
