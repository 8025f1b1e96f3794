//! Metal, polished or rough, bare or coated.

use super::coating::{Coat, Coating};
use super::response::mirrored;
use super::{Choice, Lobe, Outcome, Response, Scatter, Spot};
use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::simd::{Lanes, Simd};
use crate::spectrum::SpectrumId;

#[derive(Clone, Debug)]
pub struct Conductor {
    pub n: SpectrumId,
    pub k: SpectrumId,
    pub coating: Coating,
    pub facets: Option<Ggx>,
}

impl Conductor {
    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Metal<'a, S> {
        let index = Complex { re: spot.spectra.get(self.n), im: spot.spectra.get(self.k) };
        Metal { index, outside: spot.sides.near, coat: self.coating.at(spot, true), facets: self.facets }
    }
}

#[derive(Clone, Copy)]
pub struct Metal<'a, S: Simd> {
    index: Complex<Lanes<S>>,
    outside: Lanes<S>,
    coat: Coat<'a, S>,
    pub(super) facets: Option<Ggx>,
}

impl<S: Simd> Metal<'_, S> {
    #[inline(always)]
    fn reflectance(&self, cos_incident: f64) -> Lanes<S> {
        self.coat.on_metal(self.outside.constant(cos_incident), self.outside, self.index)
    }

    #[inline(always)]
    pub(super) fn respond(&self, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        let facets = self.facets.filter(|_| outgoing.z > 0.0)?;
        let facet = (incident + outgoing).normalize();
        let pdf = facets.reflection_pdf(incident, facet);
        let value = self.reflectance(incident.dot(facet)) * (pdf * facets.unmasked(outgoing));
        Some(Response { value, pdf: value.constant(pdf) })
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let Some(facets) = self.facets else {
            return Some(Scatter::certain(mirrored(incident), self.reflectance(incident.z), Lobe::Sharp));
        };
        let outgoing = fresnel::reflect(incident, facets.sample_visible(incident, choice.direction));
        Scatter::spread(outgoing, self.respond(incident, outgoing))
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        vec![Outcome::plain(mirrored(incident), self.reflectance(incident.z).lane(lane))]
    }
}
