//! The boundary between two clear media, polished or frosted.

use super::response::mirrored;
use super::{Choice, Lobe, Response, Scatter, Sides};
use crate::math::{DVec3, Real};
use crate::medium::Medium;
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::simd::{Lanes, Simd};

#[derive(Clone, Debug)]
pub struct Dielectric {
    pub interior: Medium,
    pub priority: i32,
    pub facets: Option<Ggx>,
}

impl Dielectric {
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, sides: Sides<S>) -> Boundary<S> {
        Boundary { eta: sides.far / sides.near, facets: self.facets }
    }
}

#[derive(Clone, Copy)]
pub struct Boundary<S: Simd> {
    eta: Lanes<S>,
    pub(super) facets: Option<Ggx>,
}

impl<S: Simd> Boundary<S> {
    #[inline(always)]
    pub(super) fn refracted(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        fresnel::refract(incident, DVec3::Z, self.eta.lane(lane))
    }

    /// The model of Walter, Marschner, Li and Torrance. Each lane refracts through a facet of its own, so the
    /// lanes stay together.
    #[inline(always)]
    pub(super) fn respond(&self, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        let (facets, eta) = (self.facets?, self.eta);
        let pdf = if outgoing.z > 0.0 {
            let facet = (incident + outgoing).normalize();
            fresnel::reflectance(eta.constant(incident.dot(facet)), eta) * facets.reflection_pdf(incident, facet)
        } else {
            // The facet normal lies along incident + η outgoing, written so that η near 1 loses no digits.
            let (sum, excess) = (incident + outgoing, eta - 1.0);
            let (x, y, z) = (excess * outgoing.x + sum.x, excess * outgoing.y + sum.y, excess * outgoing.z + sum.z);
            let across_squared = x.squared() + y.squared();
            let inverse_squared = eta.constant(1.0) / (across_squared + z.squared()).at_least(1e-12);
            let upwards = z.if_positive(inverse_squared.sqrt(), -inverse_squared.sqrt());
            let cos_incident = (excess * incident.dot(outgoing) + incident.dot(sum)) * upwards;
            let cos_outgoing = -(excess + outgoing.dot(sum)) * upwards;

            let density = facets.density(across_squared * inverse_squared, z.squared() * inverse_squared);
            let visible = density * cos_incident * (facets.unmasked(incident) / incident.z);
            let facet_per_outgoing = eta.squared() * cos_outgoing * inverse_squared;
            let pdf = visible * facet_per_outgoing * fresnel::reflectance(cos_incident, eta).complement();
            cos_incident.min(cos_outgoing).if_positive(pdf, eta.constant(0.0))
        };
        Some(Response { value: pdf * facets.unmasked(outgoing), pdf })
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let eta = self.eta.lane(choice.hero);
        if let Some(facets) = self.facets {
            let facet = facets.sample_visible(incident, choice.direction);
            let reflects = choice.lobe < fresnel::reflectance(incident.dot(facet), eta);
            let outgoing =
                if reflects { fresnel::reflect(incident, facet) } else { fresnel::refract(incident, facet, eta)? };
            return if reflects == (outgoing.z > 0.0) {
                Scatter::spread(outgoing, self.respond(incident, outgoing))
            } else {
                None
            };
        }
        let reflectance = fresnel::reflectance(self.eta.constant(incident.z), self.eta);
        if choice.lobe < reflectance.lane(choice.hero) {
            return Some(Scatter::by_power(mirrored(incident), reflectance, Lobe::Sharp));
        }
        let lobe = if self.eta.is_uniform() { Lobe::Sharp } else { Lobe::Dispersed };
        Some(Scatter::by_power(fresnel::refract(incident, DVec3::Z, eta)?, reflectance.complement(), lobe))
    }
}
