//! Bare glass, polished or frosted, for a path whose light all meets the same ratio of indices.

use super::dielectric::{facet_of, plane_of};
use super::response::mirrored;
use super::{Choice, Lobe, Lobes, Response, Scatter};
use crate::math::{Complex, DVec3};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::mueller::Block;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};

#[derive(Clone, Copy)]
pub struct BareGlass {
    /// The far index over the near one.
    pub eta: f64,
    pub facets: Option<Ggx>,
}

impl<S: Simd> Lobes<S> for BareGlass {
    const IS_GREY: bool = true;

    #[inline(always)]
    fn spreads(&self) -> bool {
        self.facets.is_some()
    }

    #[inline(always)]
    fn is_broad(&self) -> bool {
        self.facets.is_some_and(Ggx::is_broad)
    }

    #[inline(always)]
    fn forks(&self) -> bool {
        self.facets.is_none()
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        Self { eta: 1.0 / self.eta, ..*self }
    }

    #[inline(always)]
    fn respond(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        let facets = self.facets?;
        let (cos_incident, density) = facet_of(facets, self.eta, incident, outgoing);
        let reflectance = fresnel::reflectance(cos_incident, self.eta);
        let pdf = density * if outgoing.z > 0.0 { reflectance } else { 1.0 - reflectance };
        (pdf > 0.0).then_some(Response {
            value: Lanes::splat(simd, pdf * facets.unmasked(outgoing)),
            pdf: Lanes::splat(simd, pdf),
        })
    }

    #[inline(always)]
    fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        polarise(simd, *self, light, incident, outgoing);
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let Some(facets) = self.facets else {
            let reflectance = fresnel::reflectance(incident.z, self.eta);
            let (direction, fraction) = match choice.lobe < reflectance {
                true => (mirrored(incident), reflectance),
                false => (fresnel::refract(incident, DVec3::Z, self.eta)?, 1.0 - reflectance),
            };
            let value = Lanes::splat(simd, fraction);
            return Some(Scatter { direction, response: Response { value, pdf: value }, lobe: Lobe::Sharp });
        };
        let facet = facets.sample_visible(incident, choice.direction);
        let (cos, eta) = (incident.dot(facet), self.eta);
        let reflectance = fresnel::reflectance(cos, eta);
        let reflects = choice.lobe < reflectance;
        // The facet is known, so the density needs less work than in `respond`.
        let (direction, fraction) = if reflects {
            (fresnel::reflect(incident, facet), reflectance)
        } else {
            let beyond = fresnel::normal_component_squared(cos, eta).sqrt();
            (
                fresnel::refract(incident, facet, eta)?,
                (1.0 - reflectance) * 4.0 * eta * cos * beyond / (cos - beyond).powi(2).max(1e-12),
            )
        };
        let pdf = facets.reflection_pdf(incident, facet) * fraction;
        let response =
            Response { value: Lanes::splat(simd, pdf * facets.unmasked(direction)), pdf: Lanes::splat(simd, pdf) };
        Scatter::spread(direction, (reflects == (direction.z > 0.0) && pdf > 0.0).then_some(response))
    }
}

#[simd]
fn polarise<S: Simd>(
    simd: S,
    BareGlass { eta, facets }: BareGlass,
    light: &mut Polarisation,
    incident: DVec3,
    outgoing: DVec3,
) {
    let cos = if let Some(facets) = facets { facet_of(facets, eta, incident, outgoing).0 } else { incident.z };
    let amplitudes = fresnel::reflection(Lanes::splat(simd, cos), Complex::real(Lanes::splat(simd, eta)));
    let block = Block::of_boundary(amplitudes)[usize::from(outgoing.z < 0.0)];
    light.turn(simd, plane_of(facets, incident, outgoing), block, outgoing);
}
