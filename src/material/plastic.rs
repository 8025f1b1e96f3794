//! A pigmented body under a clear, glossy skin.
//!
//! The skin reflects by Fresnel's equations, and the body spreads `reflectance` of the rest, which leaves
//! through the skin again. The model is reciprocal, and white polished plastic reflects everything.

use std::f64::consts::FRAC_1_PI;

use super::coating::{Coat, Coating};
use super::response::mirrored;
use super::{Choice, Lobe, Outcome, Response, Scatter, Sides, Spot};
use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::mueller::Block;
use crate::optics::polarisation::Polarisation;
use crate::sampling::warp;
use crate::simd::{LaneArray, Lanes, Simd};
use crate::spectrum::SpectrumId;
use crate::texture::{Field, Texture};

/// Cosines and weights of Gauss's rule for the mean over diffuse light.
const DIFFUSE_RULE: [(f64, f64); 6] = [
    (0.033_765_243, 0.005_784_813),
    (0.169_395_307, 0.061_111_317),
    (0.380_690_407, 0.178_130_346),
    (0.619_309_593, 0.289_783_588),
    (0.830_604_693, 0.299_650_256),
    (0.966_234_757, 0.165_539_680),
];

#[derive(Clone, Debug)]
pub struct Plastic {
    pub reflectance: Texture,
    pub index: SpectrumId,
    pub coating: Coating,
    pub roughness: Field,
}

impl Plastic {
    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Coated<'a, S> {
        let Spot { spectra, sides, site, .. } = *spot;
        let (eta, reflectance) = (spectra.get(self.index) / sides.near, self.reflectance.at(spectra, &site));
        let (coat, mut escaping) = (self.coating.at(spot, true), spectra.splat(0.0));
        if !coat.is_bare() {
            for (cos, weight) in DIFFUSE_RULE {
                escaping +=
                    coat.on_glass(eta.constant(cos), sides.near, spectra.get(self.index)).0.complement() * weight;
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
        let (sides, facets) =
            (Sides { near: sides.near, far: spectra.get(self.index) }, Ggx::new(self.roughness.at(&site)));
        Coated { body: reflectance / escaping.at_least(1e-6), brightest: reflectance.largest(), sides, coat, facets }
    }
}

#[derive(Clone, Copy)]
pub struct Coated<'a, S: Simd> {
    /// The reflectance over the fraction of diffuse light that the skin does not reflect.
    body: Lanes<S>,
    brightest: f64,
    /// Outside and inside the skin.
    sides: Sides<S>,
    coat: Coat<'a, S>,
    facets: Option<Ggx>,
}

impl<S: Simd> Coated<'_, S> {
    /// The skin's reflectance and transmittance, and the probability with which the skin is sampled.
    #[inline(always)]
    fn skin(&self, cos_incident: f64) -> (Lanes<S>, Lanes<S>, Lanes<S>) {
        let (skin, admitted) = self.coat.on_glass(self.body.constant(cos_incident), self.sides.near, self.sides.far);
        (skin, admitted, skin / (skin + admitted * self.brightest).at_least(1e-20))
    }

    #[inline(always)]
    pub(super) fn respond(&self, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        if outgoing.z <= 0.0 {
            return None;
        }
        let ((skin_in, admitted, chance), (skin_out, released, _)) = (self.skin(incident.z), self.skin(outgoing.z));
        let mut value = self.body * admitted * released * (outgoing.z * FRAC_1_PI);
        let mut pdf = chance.complement() * (outgoing.z * FRAC_1_PI);
        if let Some(facets) = self.facets {
            // The lesser reflectance is exact at the highlight's peak, and never takes what the body was given.
            let gloss_pdf = facets.reflection_pdf(incident, (incident + outgoing).normalize());
            value += skin_in.min(skin_out) * (gloss_pdf * facets.unmasked(outgoing));
            pdf += chance * gloss_pdf;
        }
        Some(Response { value, pdf })
    }

    #[inline(always)]
    fn blocks(&self, simd: S, cos_incident: f64) -> [Block<Lanes<S>>; 2] {
        self.coat.blocks(simd, self.body.constant(cos_incident), self.sides.near, Complex::real(self.sides.far))
    }

    /// The body depolarises light, and the skin polarises it a little on the way in and on the way out.
    #[inline(always)]
    pub(super) fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        let (across, cos_facet) = (incident.cross(outgoing), incident.dot((incident + outgoing).normalize()));
        if lobe != Lobe::Spread {
            return light.turn(simd, across, self.blocks(simd, cos_facet)[0], outgoing);
        }
        let mut gloss = self.facets.map(|_| light.clone());
        let (inwards, outwards) = (self.blocks(simd, incident.z)[1], self.blocks(simd, outgoing.z)[1]);
        light.turn(simd, incident.cross(DVec3::Z), inwards, -incident);
        light.depolarise(outgoing);
        light.turn(simd, outgoing.cross(DVec3::Z), outwards, outgoing);
        if let Some((gloss, whole)) = gloss.as_mut().zip(self.respond(incident, outgoing)) {
            let body = self.body * inwards.mean() * outwards.mean() * (outgoing.z * FRAC_1_PI);
            gloss.turn(simd, across, self.blocks(simd, cos_facet)[0], outgoing);
            light.blend(simd, gloss, (body / whole.value.at_least(1e-30)).complement().at_least(0.0));
        }
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        vec![Outcome::plain(mirrored(incident), self.skin(incident.z).0.lane(lane))]
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let (skin, _, chance) = self.skin(incident.z);
        let outgoing = match self.facets {
            _ if choice.lobe >= chance.lane(choice.hero) => warp::cosine_hemisphere(choice.direction),
            Some(facets) => fresnel::reflect(incident, facets.sample_visible(incident, choice.direction)),
            None => {
                let response = Response { value: skin, pdf: chance };
                return Some(Scatter { direction: mirrored(incident), response, lobe: Lobe::Sharp });
            }
        };
        Scatter::spread(outgoing, self.respond(incident, outgoing))
    }
}
