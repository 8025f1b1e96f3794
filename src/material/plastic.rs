//! A pigmented body under a clear, glossy skin.
//!
//! The skin reflects by Fresnel's equations, and the body spreads `reflectance` of the rest, which leaves
//! through the skin again. The model is reciprocal, and white polished plastic reflects everything.

use std::f64::consts::FRAC_1_PI;

use super::response::mirrored;
use super::{Choice, Lobe, Outcome, Response, Scatter, Spot};
use crate::math::{DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::sampling::warp;
use crate::simd::{Lanes, Simd};
use crate::spectrum::SpectrumId;
use crate::texture::Texture;

#[derive(Clone, Debug)]
pub struct Plastic {
    pub reflectance: Texture,
    pub index: SpectrumId,
    pub facets: Option<Ggx>,
}

impl Plastic {
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, spot: &Spot<S>) -> Coated<S> {
        let Spot { spectra, sides, site, .. } = *spot;
        let (eta, reflectance) = (spectra.get(self.index) / sides.near, self.reflectance.at(spectra, &site));
        let escaping = if eta.is_uniform() {
            eta.constant(1.0 - fresnel::diffuse_reflectance(eta.lane(0)))
        } else {
            let eta = eta.store();
            Lanes::load(
                spectra.simd,
                &crate::simd::LaneArray::from_fn(|lane| 1.0 - fresnel::diffuse_reflectance(eta[lane].into())),
            )
        };
        Coated { body: reflectance / escaping, brightest: reflectance.largest(), eta, facets: self.facets }
    }
}

#[derive(Clone, Copy)]
pub struct Coated<S: Simd> {
    /// The reflectance over the fraction of diffuse light that the skin lets through.
    body: Lanes<S>,
    brightest: f64,
    eta: Lanes<S>,
    facets: Option<Ggx>,
}

impl<S: Simd> Coated<S> {
    /// The skin's reflectance, and the probability with which the skin is sampled.
    #[inline(always)]
    fn skin(&self, cos_incident: f64) -> (Lanes<S>, Lanes<S>) {
        let skin = fresnel::reflectance(self.eta.constant(cos_incident), self.eta);
        (skin, skin / (skin + skin.complement() * self.brightest).at_least(1e-20))
    }

    #[inline(always)]
    pub(super) fn respond(&self, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        if outgoing.z <= 0.0 {
            return None;
        }
        let ((skin_in, chance), (skin_out, _)) = (self.skin(incident.z), self.skin(outgoing.z));
        let mut value = self.body * skin_in.complement() * skin_out.complement() * (outgoing.z * FRAC_1_PI);
        let mut pdf = chance.complement() * (outgoing.z * FRAC_1_PI);
        if let Some(facets) = self.facets {
            // The lesser reflectance is exact at the highlight's peak, and never takes what the body was given.
            let gloss_pdf = facets.reflection_pdf(incident, (incident + outgoing).normalize());
            value += skin_in.min(skin_out) * (gloss_pdf * facets.unmasked(outgoing));
            pdf += chance * gloss_pdf;
        }
        Some(Response { value, pdf })
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        vec![Outcome::plain(mirrored(incident), self.skin(incident.z).0.lane(lane))]
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let (skin, chance) = self.skin(incident.z);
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
