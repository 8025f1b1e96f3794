//! The plastic BSDF: a diffuse, pigmented body under a clear dielectric skin.
//!
//! The skin reflects by Fresnel's equations, and the body scatters `reflectance` of the rest diffusely, which leaves
//! through the skin again. A rough skin is a [`RoughBoundary`]. The model is reciprocal, and white plastic reflects
//! everything.

use std::f64::consts::FRAC_1_PI;
use std::sync::LazyLock;

use super::bsdf_sample::mirror_direction;
use super::coating::{Coating, CoatingAtHit};
use super::rough_boundary::{RoughBoundary, multiple_scattering_s_excess};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, InterfaceIndices, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, PropertyContext, SpecularBranch, SurfaceFinish,
};
use crate::math::{Complex, DVec3, Real};
use crate::optics::albedo::AlbedoAngle;
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::{DepolarisingLobe, Polarisation};
use crate::sampling::warp;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::SpectrumId;
use crate::texture::{ScalarTexture, SpectrumTexture};

/// The cosines and weights of the Gauss–Legendre rule for a cosine-weighted mean over the hemisphere.
const DIFFUSE_QUADRATURE: [(f64, f64); 6] = [
    (0.033_765_243, 0.005_784_813),
    (0.169_395_307, 0.061_111_317),
    (0.380_690_407, 0.178_130_346),
    (0.619_309_593, 0.289_783_588),
    (0.830_604_693, 0.299_650_256),
    (0.966_234_757, 0.165_539_680),
];

/// The midpoint rule for the same mean. Under a coat or a liquid, a film may reflect totally beyond some angle, and that step
/// needs many more points.
static FINE_QUADRATURE: LazyLock<[(f64, f64); 64]> =
    LazyLock::new(|| std::array::from_fn(|at| (((at as f64 + 0.5) / 64.0).sqrt(), 1.0 / 64.0)));

#[inline(always)]
fn is_in_air<S: Simd>(sides: &InterfaceIndices<S>) -> bool {
    sides.near.lane(0) < 1.01
}

#[derive(Clone, Debug)]
pub struct Plastic {
    pub reflectance: SpectrumTexture,
    pub index: SpectrumId,
    pub coating: Coating,
    pub roughness: ScalarTexture,
}

impl MaterialKind for Plastic {
    type Bxdf<'a, S: Simd> = PlasticBxdf<'a, S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        let skin = BxdfFlags::of_roughness(&self.roughness);
        let is_textured = self.reflectance.varies() || self.coating.is_textured() || self.roughness.varies();
        MaterialProperties {
            finish: SurfaceFinish::weakly_specular_if(skin.has(BxdfFlags::SPECULAR)),
            ..MaterialProperties::new(BxdfFlags::DIFFUSE.with(skin), is_textured)
        }
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> PlasticBxdf<'a, S> {
        let MaterialEvalContext { spectra, sides, texture_coords: coords, .. } = *context;
        let (eta, reflectance) = (spectra.get(self.index) / sides.near, self.reflectance.eval(spectra, &coords));
        let (coat, mut escaping) = (self.coating.at(context, true), spectra.splat(0.0));
        let (skin, facets) = (
            InterfaceIndices::non_absorbing(spectra, [sides.media[0], self.index]),
            Ggx::new(self.roughness.eval(&coords)),
        );
        let mut returned = escaping;
        if let Some(facets) = facets {
            [escaping, returned] = rough_skin_diffuse_albedos(spectra.simd, facets, skin, coat);
        } else if !coat.is_bare() {
            for &(cos, weight) in if is_in_air(&skin) { &DIFFUSE_QUADRATURE[..] } else { &*FINE_QUADRATURE } {
                escaping +=
                    coat.dielectric_powers(eta.constant(cos), sides.near, spectra.get(self.index)).0.complement()
                        * weight;
            }
        } else if eta.is_uniform() {
            escaping = eta.constant(1.0 - fresnel::diffuse_reflectance(eta.lane(0)));
        } else {
            let eta = eta.store();
            escaping = Lanes::load(
                spectra.simd,
                &LaneArray::from_fn(|lane| 1.0 - fresnel::diffuse_reflectance(eta[lane].into())),
            );
        }
        let (body, max_reflectance) = (reflectance / escaping.at_least(1e-6), reflectance.max_lane());
        PlasticBxdf { body, max_reflectance, returned, sides: skin, coat, microfacets: facets }
    }
}

/// The fractions of diffuse light that a rough skin transmits, and that it reflects by multiple scattering.
#[simd]
fn rough_skin_diffuse_albedos<S: Simd>(
    _: S,
    facets: Ggx,
    sides: InterfaceIndices<S>,
    coat: CoatingAtHit<S>,
) -> [Lanes<S>; 2] {
    let rough = RoughBoundary::new(facets, sides, coat);
    if !coat.is_bare() && !is_in_air(&sides) {
        let mut sums = [sides.near.constant(0.0); 2];
        for &(cos, weight) in FINE_QUADRATURE.iter() {
            let (angle, [escaping, returned]) = (rough.table.angle(cos), sums);
            let albedo = rough.albedo(angle);
            sums = [
                escaping + rough.transmittance(angle, &albedo)[0] * weight,
                returned + albedo.multi_reflected * weight,
            ];
        }
        return sums;
    }
    let albedo = rough.albedo(AlbedoAngle::MEAN);
    [rough.transmittance(AlbedoAngle::MEAN, &albedo)[0], albedo.multi_reflected]
}

/// The terms of the BSDF of plastic with a rough skin. The values include the outgoing cosine.
struct RoughPlasticEval<S: Simd> {
    /// The value of single scattering by the skin.
    glossy: Lanes<S>,
    /// The value of the body's scattering and the skin's multiple scattering together.
    diffuse: Lanes<S>,
    /// The [`DepolarisingLobe::diattenuations`] of `diffuse`.
    s_excesses: [Lanes<S>; 2],
    /// The pdf of all lobes together, in solid angle.
    pdf: Lanes<S>,
}

#[derive(Clone, Copy)]
pub struct PlasticBxdf<'a, S: Simd> {
    /// The reflectance over the fraction of diffuse light that the skin does not reflect.
    body: Lanes<S>,
    /// The body's greatest reflectance in any lane.
    max_reflectance: f64,
    /// The fraction of diffuse light that a rough skin reflects by multiple scattering.
    returned: Lanes<S>,
    /// The indices outside and inside the skin.
    sides: InterfaceIndices<S>,
    coat: CoatingAtHit<'a, S>,
    microfacets: Option<Ggx>,
}

impl<S: Simd> PlasticBxdf<'_, S> {
    /// The skin's reflectance and transmittance, and the probability with which the skin is sampled.
    #[inline(always)]
    fn skin(&self, cos_incident: f64) -> (Lanes<S>, Lanes<S>, Lanes<S>) {
        let (skin, admitted) =
            self.coat.dielectric_powers(self.body.constant(cos_incident), self.sides.near, self.sides.far);
        (skin, admitted, skin / (skin + admitted * self.max_reflectance).at_least(1e-20))
    }

    /// The probability of sampling a rough skin's glossy lobe, given the fractions that the skin transmits and that it
    /// reflects by multiple scattering.
    #[inline(always)]
    fn glossy_probability(&self, admitted: Lanes<S>, returned: Lanes<S>) -> Lanes<S> {
        let glossy = (admitted + returned).complement().at_least(1e-4);
        glossy / (glossy + returned + admitted * self.max_reflectance)
    }

    #[simd]
    fn eval_rough(&self, _: S, facets: Ggx, incident: DVec3, outgoing: DVec3) -> RoughPlasticEval<S> {
        let rough = RoughBoundary::new(facets, self.sides, self.coat);
        let (inwards, outwards) = (rough.table.angle(incident.z), rough.table.angle(outgoing.z));
        let (arriving, leaving) = (rough.albedo(inwards), rough.albedo(outwards));
        let ([admitted, entering], [released, emerging]) =
            (rough.transmittance(inwards, &arriving), rough.transmittance(outwards, &leaving));
        let body = self.body * admitted * released * (outgoing.z * FRAC_1_PI);
        let diffuse = body + rough.eval_reflection([&arriving, &leaving], self.returned, outgoing.z);
        let (facet, share) = ((incident + outgoing).normalize(), body / diffuse.at_least(1e-30));
        let (facet_pdf, skin_probability) =
            (facets.reflection_pdf(incident, facet), self.glossy_probability(admitted, arriving.multi_reflected));
        RoughPlasticEval {
            glossy: self.skin(incident.dot(facet)).0 * (facet_pdf * facets.g2_over_g1(incident, outgoing)),
            diffuse,
            s_excesses: [
                entering * share + multiple_scattering_s_excess(&arriving) * share.complement(),
                emerging * share + multiple_scattering_s_excess(&leaving) * share.complement(),
            ],
            pdf: skin_probability * facet_pdf + skin_probability.complement() * (outgoing.z * FRAC_1_PI),
        }
    }

    #[inline(always)]
    fn mueller_blocks(&self, simd: S, cos_incident: f64) -> [MuellerBlock<Lanes<S>>; 2] {
        self.coat.mueller_blocks(simd, self.body.constant(cos_incident), self.sides.near, Complex::real(self.sides.far))
    }

    #[simd]
    fn sample_rough(&self, _: S, facets: Ggx, incident: DVec3, input: BsdfSampleInput) -> DVec3 {
        let rough = RoughBoundary::new(facets, self.sides, self.coat);
        let angle = rough.table.angle(incident.z);
        let albedo = rough.albedo(angle);
        match input.u_lobe
            < self.glossy_probability(rough.transmittance(angle, &albedo)[0], albedo.multi_reflected).lane(input.hero)
        {
            true => fresnel::reflect(incident, facets.sample_visible_normal(incident, input.u_direction)),
            false => warp::cosine_hemisphere(input.u_direction),
        }
    }
}

impl<S: Simd> Bxdf<S> for PlasticBxdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::ANY_ROUGHNESS;

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        BxdfFlags::DIFFUSE.with(BxdfFlags::of_microfacets(self.microfacets))
    }

    #[inline(always)]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        if outgoing.z <= 0.0 {
            return None;
        }
        if let Some(facets) = self.microfacets {
            let RoughPlasticEval { glossy, diffuse, pdf, .. } = self.eval_rough(simd, facets, incident, outgoing);
            return Some(BsdfEval { value: glossy + diffuse, pdf });
        }
        let ((_, admitted, skin_probability), (_, released, _)) = (self.skin(incident.z), self.skin(outgoing.z));
        let cosine_pdf = outgoing.z * FRAC_1_PI;
        Some(BsdfEval {
            value: self.body * admitted * released * cosine_pdf,
            pdf: skin_probability.complement() * cosine_pdf,
        })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let outgoing = if let Some(facets) = self.microfacets {
            self.sample_rough(simd, facets, incident, input)
        } else {
            let (skin, _, skin_probability) = self.skin(incident.z);
            if input.u_lobe < skin_probability.lane(input.hero) {
                let eval = BsdfEval { value: skin, pdf: skin_probability };
                return Some(BsdfSample { direction: mirror_direction(incident), eval, lobe: Lobe::Specular });
            }
            warp::cosine_hemisphere(input.u_direction)
        };
        BsdfSample::non_specular(outgoing, self.eval(simd, incident, outgoing))
    }

    #[inline(always)]
    fn glossy_share(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<Lanes<S>> {
        let facets = self.microfacets.filter(|_| outgoing.z > 0.0)?;
        let RoughPlasticEval { glossy, diffuse, .. } = self.eval_rough(simd, facets, incident, outgoing);
        Some(glossy / (glossy + diffuse).at_least(1e-30))
    }

    /// The body depolarises light, and the skin polarises it a little on the way in and on the way out.
    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        let (across, cos_facet) = (incident.cross(outgoing), incident.dot((incident + outgoing).normalize()));
        let axes = [incident.cross(DVec3::Z), outgoing.cross(DVec3::Z)];
        if lobe != Lobe::NonSpecular {
            light.scatter(simd, across, self.mueller_blocks(simd, cos_facet)[0], outgoing);
        } else if let Some(facets) = self.microfacets {
            let RoughPlasticEval { glossy, diffuse, s_excesses, .. } =
                self.eval_rough(simd, facets, incident, outgoing);
            let depolarised = DepolarisingLobe {
                fraction: diffuse / (glossy + diffuse).at_least(1e-30),
                axes,
                diattenuations: s_excesses,
            };
            light.scatter_with_depolarisation(
                simd,
                (across, &self.mueller_blocks(simd, cos_facet)[0]),
                outgoing,
                Some(&depolarised),
            );
        } else {
            light.scatter(simd, axes[0], self.mueller_blocks(simd, incident.z)[1], -incident);
            light.depolarise(outgoing);
            light.scatter(simd, axes[1], self.mueller_blocks(simd, outgoing.z)[1], outgoing);
        }
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        let power = self.body.out_of_line(
            #[inline(always)]
            || self.skin(incident.z).0.lane(lane),
        );
        vec![SpecularBranch::zeroth_order(mirror_direction(incident), power)]
    }
}
