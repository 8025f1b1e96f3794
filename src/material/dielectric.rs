//! The boundary between two clear media: polished or frosted, bare or coated. A free film or a filter is the same
//! boundary, with whatever media lie on its two sides.

use super::coating::{Coat, Coating};
use super::element::{Action, Element, Pane};
use super::response::mirrored;
use super::{Choice, Lobe, Order, Outcome, Response, Scatter, Sides, Spot};
use crate::math::{Complex, DVec3, Real};
use crate::medium::Medium;
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd};
use crate::texture::{Field, Texture};

#[derive(Clone, Debug)]
pub struct Dielectric {
    pub interior: Medium,
    pub priority: i32,
    pub coating: Coating,
    pub roughness: Field,
    /// The fraction of the light that crosses the surface which is not absorbed there.
    pub transmission: Texture,
}

impl Dielectric {
    /// Bare, polished and untinted.
    pub fn plain(interior: Medium, priority: i32) -> Self {
        Self {
            interior,
            priority,
            coating: Coating::default(),
            roughness: Field::Uniform(0.0),
            transmission: Texture::WHITE,
        }
    }

    /// Between equal indices facets bend nothing, so a coating there is taken as smooth.
    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Boundary<'a, S> {
        let facets = if spot.sides.match_up() { None } else { Ggx::new(self.roughness.at(&spot.site)) };
        Boundary {
            sides: spot.sides,
            coat: self.coating.at(spot, spot.is_front),
            tint: self.transmission.at(spot.spectra, &spot.site),
            facets,
            action: None,
        }
    }
}

/// A surface with no inside: a thin film, a filter, a polariser or a wave plate.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub layers: Coating,
    /// The fraction of the light that comes through which is not absorbed.
    pub transmission: Texture,
    pub element: Option<Element>,
}

impl Sheet {
    /// What is left where a surface is cut away.
    pub const HOLE: Self = Self { layers: Coating(Vec::new()), transmission: Texture::WHITE, element: None };

    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Boundary<'a, S> {
        let tint = self.transmission.at(spot.spectra, &spot.site);
        let (coat, action) =
            (self.layers.at(spot, spot.is_front), self.element.as_ref().map(|element| &element.action));
        let mut boundary = Boundary { sides: spot.sides, coat, tint, facets: None, action };
        if let Some(pane) = boundary.pane() {
            boundary.tint *= pane.transmission();
        }
        boundary
    }
}

#[derive(Clone, Copy)]
pub struct Boundary<'a, S: Simd> {
    sides: Sides<S>,
    coat: Coat<'a, S>,
    pub(super) tint: Lanes<S>,
    pub(super) facets: Option<Ggx>,
    action: Option<&'a Action>,
}

/// The normal of the plane of incidence, on the facet that sends `incident` to `outgoing`.
#[inline(always)]
pub(super) fn plane_of(facets: Option<Ggx>, incident: DVec3, outgoing: DVec3) -> DVec3 {
    incident.cross(if facets.is_some() { outgoing } else { DVec3::Z })
}

/// The facet that sends `incident` to `outgoing`, by the model of Walter, Marschner, Li and Torrance: its cosine with
/// `incident`, and the density of `outgoing` if all light went that side.
#[inline(always)]
pub(super) fn facet_of<R: Real>(facets: Ggx, eta: R, incident: DVec3, outgoing: DVec3) -> (R, R) {
    if outgoing.z > 0.0 {
        let facet = (incident + outgoing).normalize();
        (eta.constant(incident.dot(facet)), eta.constant(facets.reflection_pdf(incident, facet)))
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
        (cos_incident, cos_incident.min(cos_outgoing).if_positive(visible * facet_per_outgoing, eta.constant(0.0)))
    }
}

impl<'a, S: Simd> Boundary<'a, S> {
    #[inline(always)]
    pub(super) fn pane(&self) -> Option<Pane<'a, S>> {
        Some(Pane { action: self.action?, spectra: self.coat.spectra, site: self.coat.site })
    }

    #[inline(always)]
    pub(super) fn flipped(&self) -> Self {
        Self { sides: self.sides.flipped(), coat: self.coat.flipped(), ..*self }
    }

    /// Reflection and transmission at a facet. Each is chosen by its share of what is not absorbed.
    #[inline(always)]
    fn split(&self, cos_incident: Lanes<S>) -> [Response<S>; 2] {
        let (reflected, transmitted) = self.coat.on_glass(cos_incident, self.sides.near, self.sides.far);
        let chance = reflected / (reflected + transmitted).at_least(1e-20);
        [
            Response { value: reflected, pdf: chance },
            Response { value: transmitted * self.tint, pdf: chance.complement() },
        ]
    }

    #[inline(always)]
    pub(super) fn refracted(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        fresnel::refract(incident, DVec3::Z, self.sides.eta(lane))
    }

    /// What comes straight through, if the media on both sides are alike.
    #[inline(always)]
    pub(super) fn unturned(&self, incident: DVec3) -> Option<Lanes<S>> {
        if self.sides.match_up() { Some(self.split(self.tint.constant(incident.z))[1].value) } else { None }
    }

    /// Each lane refracts through a facet of its own, so the lanes stay together.
    #[inline(always)]
    pub(super) fn respond(&self, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        let (facets, eta) = (self.facets?, self.sides.far / self.sides.near);
        let (cos_incident, density) = facet_of(facets, eta, incident, outgoing);
        let Response { value, pdf } = self.split(cos_incident)[usize::from(outgoing.z <= 0.0)];
        Some(Response { value: value * density * facets.unmasked(outgoing), pdf: pdf * density })
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let facet = self.facets.map_or(DVec3::Z, |facets| facets.sample_visible(incident, choice.direction));
        let [reflected, transmitted] = self.split(self.tint.constant(incident.dot(facet)));
        let reflects = choice.lobe < reflected.pdf.lane(choice.hero);
        let direction = if reflects {
            fresnel::reflect(incident, facet)
        } else {
            fresnel::refract(incident, facet, self.sides.eta(choice.hero))?
        };
        if self.facets.is_some() {
            return if reflects == (direction.z > 0.0) {
                Scatter::spread(direction, self.respond(incident, direction))
            } else {
                None
            };
        }
        let (response, lobe) = match () {
            () if reflects => (reflected, Lobe::Sharp),
            () if self.sides.match_up() => (transmitted, Lobe::Unturned),
            () if (self.sides.far / self.sides.near).is_uniform() => (transmitted, Lobe::Sharp),
            () => (transmitted, Lobe::Dispersed(Order { crosses: true, number: 0 })),
        };
        Some(Scatter { direction, response, lobe })
    }

    /// A polariser or wave plate that lies on glass is on the side with the lower index.
    #[inline(always)]
    pub(super) fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        let (Sides { near, far }, crosses, pane) = (self.sides, outgoing.z < 0.0, self.pane());
        let (facets, is_first) = (self.facets.filter(|_| lobe == Lobe::Spread), near.sum() <= far.sum());
        if let Some(pane) = pane.filter(|pane| pane.is_uncoated() && self.sides.match_up()) {
            let fraction = self.split(near.constant(incident.z))[usize::from(crosses)].value;
            return pane.echo(simd, light, near, outgoing, fraction);
        }
        if let Some(pane) = pane.filter(|_| crosses && is_first) {
            pane.pass(simd, light, near);
        }
        if !(self.coat.is_bare() && self.sides.match_up()) {
            let cos = match facets {
                Some(facets) => facet_of(facets, far / near, incident, outgoing).0,
                None => near.constant(incident.z),
            };
            let block = self.coat.blocks(simd, cos, near, Complex::real(far))[usize::from(crosses)];
            light.turn(simd, plane_of(facets, incident, outgoing), block, outgoing);
        }
        if let Some(pane) = pane.filter(|_| crosses && !is_first) {
            pane.pass(simd, light, far);
        }
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        let [reflected, transmitted] =
            self.split(self.tint.constant(incident.z)).map(|response| response.value.lane(lane));
        let through = self.refracted(incident, lane).map(|direction| Outcome::plain(direction, transmitted));
        [Outcome::plain(mirrored(incident), reflected)].into_iter().chain(through).collect()
    }
}
