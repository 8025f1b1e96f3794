//! Metal, polished or rough, bare or coated.

use super::coating::{Coat, Coating};
use super::response::mirrored;
use super::{Choice, Lobe, Outcome, Response, Scatter, Spot};
use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd};
use crate::spectrum::SpectrumId;
use crate::texture::{Field, Texture};

#[derive(Clone, Debug)]
pub enum Alloy {
    Index {
        n: SpectrumId,
        k: SpectrumId,
    },
    /// At normal incidence from empty space. It stands for n = 1, with the k that reflects so much.
    Reflectance(Texture),
}

#[derive(Clone, Debug)]
pub struct Conductor {
    pub alloy: Alloy,
    pub coating: Coating,
    pub roughness: Field,
}

impl Conductor {
    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Metal<'a, S> {
        let index = match &self.alloy {
            Alloy::Index { n, k } => Complex { re: spot.spectra.get(*n), im: spot.spectra.get(*k) },
            Alloy::Reflectance(texture) => {
                let reflectance = texture.at(spot.spectra, &spot.site).at_least(0.0);
                Complex {
                    re: reflectance.constant(1.0),
                    im: (reflectance * 4.0 / reflectance.complement().at_least(1e-6)).sqrt(),
                }
            }
        };
        Metal {
            index,
            outside: spot.sides.near,
            coat: self.coating.at(spot, true),
            facets: Ggx::new(self.roughness.at(&spot.site)),
        }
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

    #[inline(always)]
    pub(super) fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3) {
        let cos = self.outside.constant(incident.dot((incident + outgoing).normalize()));
        light.turn(simd, incident.cross(outgoing), self.coat.blocks(simd, cos, self.outside, self.index)[0], outgoing);
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        vec![Outcome::plain(mirrored(incident), self.reflectance(incident.z).lane(lane))]
    }
}
