//! The top of a layered material: the surface of a clear coat, or the fibres of sheen.
//!
//! Every direction is in the frame of the whole surface, and points away from the face that it is used with.

use std::f64::consts::{FRAC_1_PI, TAU};

use super::dielectric::DielectricBxdf;
use super::{BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, Lobe, to_flipped_frame};
use crate::math::{DVec3, Real};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};

/// A thin layer of upright fibres. It stops the fraction τ / (τ + cos θ) of a ray, and scatters that back in proportion to the same
/// fraction, which is reciprocal and keeps the energy. So it is bright at grazing angles, as in the asperity scattering of
/// Koenderink and Pont (2003).
#[derive(Clone, Copy)]
pub struct Fibres<S: Simd> {
    pub colour: Lanes<S>,
    /// The optical depth τ.
    pub depth: f64,
}

impl<S: Simd> Fibres<S> {
    fn stopped(&self, direction: DVec3) -> f64 {
        self.depth / (self.depth + direction.z.abs())
    }

    #[inline(always)]
    fn eval(&self, incident: DVec3, outgoing: DVec3) -> BsdfEval<S> {
        let mean = 2.0 * self.depth * (1.0 - self.depth * self.depth.recip().ln_1p());
        let value = self.stopped(incident) * self.stopped(outgoing) / mean * outgoing.z.abs() * FRAC_1_PI;
        BsdfEval { value: self.colour * value, pdf: self.colour.constant(1.0 / TAU) }
    }

    #[inline(always)]
    fn depart(&self, incident: DVec3, is_transmitted: bool, input: BsdfSampleInput) -> Departure<S> {
        if is_transmitted {
            return Departure {
                direction: -incident,
                weight: self.colour.constant(1.0 - self.stopped(incident)),
                pdf: f64::INFINITY,
            };
        }
        let direction = warp::spherical_cap(input.u_direction, 1.0) * incident.z.signum();
        Departure { direction, weight: self.eval(incident, direction).value * TAU, pdf: 1.0 / TAU }
    }
}

/// A ray that leaves a face.
#[derive(Clone, Copy)]
pub struct Departure<S: Simd> {
    pub direction: DVec3,
    /// The fraction of the power that it stands for.
    pub weight: Lanes<S>,
    /// The hero's pdf in solid angle, which is infinite for a specular ray.
    pub pdf: f64,
}

impl<S: Simd> Departure<S> {
    /// The ray of a `sample` that was made with this `input`. A specular lobe that it forces needs no probability.
    #[inline(always)]
    pub fn of(sample: Option<BsdfSample<S>>, input: &BsdfSampleInput) -> Option<Self> {
        let BsdfSample { direction, eval, lobe } = sample?;
        let pdf = if (0.0..1.0).contains(&input.u_lobe) { eval.pdf.lane(input.hero) } else { 1.0 };
        (pdf > 0.0).then_some(Self {
            direction,
            weight: eval.value * (1.0 / pdf),
            pdf: if lobe == Lobe::NonSpecular { pdf } else { f64::INFINITY },
        })
    }
}

/// A face that light may meet from either side.
#[derive(Clone, Copy)]
pub enum ClearFace<'a, S: Simd> {
    Boundary(DielectricBxdf<'a, S>),
    Fibres(Fibres<S>),
}

impl<S: Simd> ClearFace<'_, S> {
    /// Whether light that crosses it keeps to one direction.
    #[inline(always)]
    pub fn is_clear(&self) -> bool {
        !matches!(self, Self::Boundary(boundary) if boundary.microfacets.is_some())
    }

    #[simd]
    pub fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        match self {
            Self::Boundary(boundary) if boundary.microfacets.is_none() => None,
            Self::Boundary(boundary) => {
                let (side, [incident, outgoing]) = match incident.z > 0.0 {
                    true => (*boundary, [incident, outgoing]),
                    false => (boundary.flipped(), [incident, outgoing].map(to_flipped_frame)),
                };
                side.eval(simd, incident, outgoing)
            }
            Self::Fibres(fibres) => (incident.z * outgoing.z > 0.0).then_some(fibres.eval(incident, outgoing)),
        }
    }

    /// Samples a ray that is reflected, or one that `is_transmitted`. At a rough face it is `None` if the ray goes the other way.
    #[simd]
    pub fn depart(
        &self,
        simd: S,
        incident: DVec3,
        is_transmitted: bool,
        mut input: BsdfSampleInput,
    ) -> Option<Departure<S>> {
        if let Self::Fibres(fibres) = self {
            return Some(fibres.depart(incident, is_transmitted, input));
        }
        if self.is_clear() {
            input.u_lobe = BsdfSampleInput::U_LOBE_BRANCHES[usize::from(is_transmitted)];
        }
        self.sample(simd, incident, input).filter(|own| (own.direction.z * incident.z < 0.0) == is_transmitted)
    }

    /// Samples a ray that leaves on either side.
    #[simd]
    pub fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<Departure<S>> {
        let boundary = match self {
            Self::Boundary(boundary) => boundary,
            Self::Fibres(fibres) => {
                let stopped = fibres.stopped(incident);
                let (is_transmitted, probability) =
                    if input.u_lobe < stopped { (false, stopped) } else { (true, 1.0 - stopped) };
                let own = fibres.depart(incident, is_transmitted, input);
                return Some(Departure { weight: own.weight * (1.0 / probability), ..own });
            }
        };
        let (side, turned): (_, fn(DVec3) -> DVec3) =
            if incident.z > 0.0 { (*boundary, |own| own) } else { (boundary.flipped(), to_flipped_frame) };
        let own = Departure::of(side.sample(simd, turned(incident), input), &input)?;
        Some(Departure { direction: turned(own.direction), ..own })
    }

    /// The specular reflectance.
    #[inline(always)]
    pub fn reflectance(&self, simd: S, incident: DVec3) -> Lanes<S> {
        let is_mirror = self.is_clear() && matches!(self, Self::Boundary(_));
        let input = BsdfSampleInput::new(0, Default::default(), 0.0);
        match if is_mirror { self.depart(simd, incident, false, input) } else { None } {
            Some(own) => own.weight,
            None => Lanes::splat(simd, 0.0),
        }
    }
}
