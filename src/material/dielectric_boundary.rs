//! Scattering at the boundary between two dielectrics: the choice of reflection or refraction, dispersion, and single
//! scattering by GGX microfacets.
//!
//! The formulas are written once over [`DielectricBoundary`]. The general path,
//! [`DielectricBxdf`](super::dielectric::DielectricBxdf), has a value in each lane and may be coated or tinted. The fast
//! path, [`BareGlassBxdf`](super::BareGlassBxdf), has one number for all lanes and absorbs nothing.

use super::bsdf_sample::mirror_direction;
use super::rough_boundary::escapes_first_facet;
use super::{BsdfSampleInput, BxdfFlags, Lobe, SpecularBranch, SpecularOrder};
use crate::math::{DVec3, Real};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::simd::{Lanes, Simd};

/// A value for each wavelength: lanes, or one number that holds for them all.
pub(super) trait SpectralValue: Real {
    fn in_lane(self, lane: usize) -> f64;
    fn is_achromatic(self) -> bool;
}

impl SpectralValue for f64 {
    #[inline(always)]
    fn in_lane(self, _: usize) -> f64 {
        self
    }

    #[inline(always)]
    fn is_achromatic(self) -> bool {
        true
    }
}

impl<S: Simd> SpectralValue for Lanes<S> {
    #[inline(always)]
    fn in_lane(self, lane: usize) -> f64 {
        self.lane(lane)
    }

    #[inline(always)]
    fn is_achromatic(self) -> bool {
        self.is_uniform()
    }
}

/// The fraction of the power that goes one way at a boundary, and the probability with which that way is sampled. For
/// a rough boundary both are per steradian.
#[derive(Clone, Copy)]
pub(super) struct BoundaryEval<R> {
    pub value: R,
    pub pdf: R,
}

/// A ray that leaves a rough boundary from the first microfacet that it meets.
pub(super) struct SingleScattering {
    pub direction: DVec3,
    pub is_transmitted: bool,
    /// The unit normal of the microfacet.
    pub facet: DVec3,
    /// The probability with which the hero is reflected at that microfacet.
    pub reflection_probability: f64,
    /// The probability that the ray meets no other microfacet.
    pub escape_probability: f64,
}

/// The flags that a boundary with these microfacets has, whatever its media.
#[inline(always)]
pub(super) fn boundary_flags(microfacets: Option<Ggx>) -> BxdfFlags {
    BxdfFlags::of_microfacets(microfacets)
        .with(BxdfFlags::TRANSMISSION)
        .with_if(BxdfFlags::TWO_BRANCHES, microfacets.is_none())
}

/// A boundary that light can cross, seen from its near side.
pub(super) trait DielectricBoundary {
    type Value: SpectralValue;

    /// The relative index of refraction in every lane: the far index over the near one.
    fn etas(&self) -> Self::Value;

    /// The relative index of refraction in one lane, in double precision.
    fn eta(&self, lane: usize) -> f64;

    /// Whether the two indices match in every lane, so that transmitted light goes straight on.
    fn is_index_matched(&self) -> bool;

    /// Reflection and transmission at a flat facet. The values are for unpolarised light, and the probabilities for
    /// light that has this [`BsdfSampleInput::s_excess`].
    fn reflection_and_transmission(&self, cos_incident: Self::Value, s_excess: f64) -> [BoundaryEval<Self::Value>; 2];

    /// The cosine of incidence of each lane, on a ray that has this one.
    #[inline(always)]
    fn lane_cosines(&self, cos_incident: f64) -> Self::Value {
        self.etas().constant(cos_incident)
    }

    /// [`Self::reflection_and_transmission`] for the lanes of one ray.
    #[inline(always)]
    fn at_cosine(&self, cos_incident: f64, s_excess: f64) -> [BoundaryEval<Self::Value>; 2] {
        self.reflection_and_transmission(self.lane_cosines(cos_incident), s_excess)
    }

    /// The direction in which a smooth boundary refracts one lane. `None` beyond the critical angle.
    #[inline(always)]
    fn refracted(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        fresnel::refract(incident, DVec3::Z, self.eta(lane))
    }

    /// Reflects or refracts the hero at a smooth boundary. The lobe tells whether the other lanes go with it.
    #[inline(always)]
    fn sample_smooth(
        &self,
        incident: DVec3,
        input: BsdfSampleInput,
    ) -> Option<(DVec3, BoundaryEval<Self::Value>, Lobe)> {
        let [reflected, transmitted] = self.at_cosine(incident.z, input.s_excess);
        if input.u_lobe < reflected.pdf.in_lane(input.hero) {
            return Some((mirror_direction(incident), reflected, Lobe::Specular));
        }
        let lobe = match () {
            () if self.is_index_matched() => Lobe::Null,
            () if self.etas().is_achromatic() => Lobe::Specular,
            () => Lobe::Dispersed(SpecularOrder { is_transmitted: true, number: 0 }),
        };
        Some((self.refracted(incident, input.hero)?, transmitted, lobe))
    }

    /// Lists the reflected and the refracted ray of one lane, as if the boundary were smooth.
    #[inline(always)]
    fn smooth_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        let [reflected, transmitted] = self.at_cosine(incident.z, 0.0);
        let [reflected, transmitted] = [reflected.value.in_lane(lane), transmitted.value.in_lane(lane)];
        let reflection = SpecularBranch::zeroth_order(mirror_direction(incident), reflected);
        match self.refracted(incident, lane) {
            Some(direction) => vec![reflection, SpecularBranch::zeroth_order(direction, transmitted)],
            None => vec![reflection],
        }
    }

    /// Samples a visible microfacet, and reflects or refracts the hero there. If the ray goes on to meet another, `Err`
    /// holds a uniform random number with which to sample multiple scattering.
    #[inline(always)]
    fn sample_single_scattering(
        &self,
        facets: Ggx,
        incident: DVec3,
        input: BsdfSampleInput,
    ) -> Result<SingleScattering, f64> {
        let (facet, eta) = (facets.sample_visible_normal(incident, input.u_direction), self.eta(input.hero));
        let reflection_probability = self.at_cosine(incident.dot(facet), 0.0)[0].pdf.in_lane(input.hero);
        let ((direction, is_transmitted), u) =
            scatter_at_facet(incident, facet, eta, reflection_probability, input.u_lobe);
        let escape_probability = escapes_first_facet(facets, incident, (direction, is_transmitted), u)?;
        Ok(SingleScattering { direction, is_transmitted, facet, reflection_probability, escape_probability })
    }

    /// The cosine of the microfacet that sends `incident` to `outgoing`, and the single-scattering pdf in solid angle
    /// that `outgoing` would have if all light went to that side. Each lane refracts through a microfacet of its own,
    /// so the lanes stay together.
    #[inline(always)]
    fn facet_cosine_and_pdf(&self, facets: Ggx, incident: DVec3, outgoing: DVec3) -> (Self::Value, Self::Value) {
        let (cos_incident, pdf) = unshadowed_cosine_and_pdf(facets, self.etas(), incident, outgoing);
        (cos_incident, pdf * facets.g2_over_g1(incident, outgoing))
    }

    /// Evaluates single scattering, in which light leaves from the first microfacet, and returns that facet's cosine
    /// too.
    #[inline(always)]
    fn eval_single_scattering(
        &self,
        facets: Ggx,
        incident: DVec3,
        outgoing: DVec3,
    ) -> (BoundaryEval<Self::Value>, Self::Value) {
        let (cos_incident, density) = self.facet_cosine_and_pdf(facets, incident, outgoing);
        let [reflected, transmitted] = self.reflection_and_transmission(cos_incident, 0.0);
        let BoundaryEval { value, pdf } = if outgoing.z > 0.0 { reflected } else { transmitted };
        (BoundaryEval { value: value * density, pdf: pdf * density }, cos_incident)
    }
}

/// Reflects or refracts `incident` at the microfacet normal `facet`. `reflection_probability` is the probability of
/// reflection and `u` is a uniform random number. Returns the direction with whether it is transmitted, and `u`
/// remapped to [0, 1).
#[inline(always)]
fn scatter_at_facet(
    incident: DVec3,
    facet: DVec3,
    eta: f64,
    reflection_probability: f64,
    u: f64,
) -> ((DVec3, bool), f64) {
    match (u >= reflection_probability).then(|| fresnel::refract(incident, facet, eta)).flatten() {
        Some(refracted) => ((refracted, true), (u - reflection_probability) / (1.0 - reflection_probability)),
        None => ((fresnel::reflect(incident, facet), false), (u / reflection_probability).min(1.0 - f64::EPSILON)),
    }
}

/// Finds the microfacet that sends `incident` to `outgoing` (Walter, Marschner, Li and Torrance 2007, equations 16 and
/// 17 for refraction). Returns its cosine with `incident`, and the pdf in solid angle that `outgoing` would have if all
/// light went to that side and none met another microfacet. `eta` is the far index over the near one.
#[inline(always)]
fn unshadowed_cosine_and_pdf<R: Real>(facets: Ggx, eta: R, incident: DVec3, outgoing: DVec3) -> (R, R) {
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

        let density = facets.ndf(across_squared * inverse_squared, z.squared() * inverse_squared);
        let visible = density * cos_incident * (facets.g1(incident) / incident.z);
        let facet_per_outgoing = eta.squared() * cos_outgoing * inverse_squared;
        (cos_incident, cos_incident.min(cos_outgoing).if_positive(visible * facet_per_outgoing, eta.constant(0.0)))
    }
}
