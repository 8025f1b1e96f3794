//! Light from one point, in all directions or in a cone.

use std::f64::consts::{PI, TAU};

use super::{Glow, Illumination};
use crate::math::DVec3;
use crate::simd::Simd;
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub struct PointLight {
    pub position: DVec3,
    /// On the axis, with areas in scene units.
    pub intensity: Glow,
    pub spot: Option<Spot>,
}

/// Full strength inside the inner cone, falling smoothly to nothing at the outer one.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub axis: DVec3,
    pub cos_inner: f64,
    pub cos_outer: f64,
}

impl Spot {
    #[inline(always)]
    fn falloff(&self, direction: DVec3) -> f64 {
        let width = (self.cos_inner - self.cos_outer).max(f64::MIN_POSITIVE);
        let inside = ((direction.dot(self.axis) - self.cos_outer) / width).clamp(0.0, 1.0);
        inside * inside * (3.0 - 2.0 * inside)
    }

    /// The flux of a light over its intensity on the axis.
    pub fn solid_angle(spot: Option<Self>) -> f64 {
        spot.map_or(4.0 * PI, |spot| TAU * (1.0 - (spot.cos_inner + spot.cos_outer) / 2.0))
    }
}

impl PointLight {
    pub(super) fn power(&self) -> f64 {
        Spot::solid_angle(self.spot) * self.intensity.brightness
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3) -> Option<Illumination<S>> {
        let (direction, distance) = (self.position - viewer).normalize_and_length();
        let falloff = self.spot.map_or(1.0, |spot| spot.falloff(-direction));
        (falloff > 0.0 && distance > 0.0).then_some(Illumination {
            direction,
            source: Some(self.position),
            irradiance: self.intensity.times(spectra, falloff / (distance * distance)),
            pdf_solid_angle: f64::INFINITY,
        })
    }
}
