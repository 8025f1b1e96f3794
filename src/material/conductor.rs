//! Metal, polished or rough.

use super::response::mirrored;
use super::{Choice, Lobe, Response, Scatter, Sides};
use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

#[derive(Clone, Debug)]
pub struct Conductor {
    pub n: SpectrumId,
    pub k: SpectrumId,
    pub facets: Option<Ggx>,
}

impl Conductor {
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, spectra: Spectra<S>, sides: Sides<S>) -> Metal<S> {
        let index = Complex { re: spectra.get(self.n), im: spectra.get(self.k) };
        Metal { eta: index.scaled(spectra.splat(1.0) / sides.near), facets: self.facets }
    }
}

#[derive(Clone, Copy)]
pub struct Metal<S: Simd> {
    eta: Complex<Lanes<S>>,
    pub(super) facets: Option<Ggx>,
}

impl<S: Simd> Metal<S> {
    #[inline(always)]
    fn reflectance(&self, cos_incident: f64) -> Lanes<S> {
        fresnel::reflection(self.eta.re.constant(cos_incident), self.eta).power()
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
}
