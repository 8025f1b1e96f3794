//! Point lights: even ones, spotlights, and those with a measured distribution.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;

use super::{EmittedSpectrum, LightSample, PhotometricWeb};
use crate::math::{DVec2, DVec3, Frame};
use crate::optics::photometric_frame::PhotometricFrame;
use crate::sampling::warp;
use crate::simd::Simd;
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub struct PointLight {
    pub position: DVec3,
    /// The greatest intensity, with areas measured in scene units.
    pub intensity: EmittedSpectrum,
    pub spot: Option<SpotCone>,
    /// The measured distribution, which takes the place of a `spot`.
    pub photometry: Option<Box<Photometry>>,
}

/// A measured distribution of intensity, as it is turned in the scene.
#[derive(Clone, Debug)]
pub struct Photometry {
    pub web: Arc<PhotometricWeb>,
    pub frame: PhotometricFrame,
}

impl Photometry {
    #[inline(never)]
    fn relative_intensity(&self, direction: DVec3) -> f64 {
        self.web.relative_intensity(self.frame.to_local(direction))
    }

    #[inline(never)]
    fn pdf_solid_angle(&self, direction: DVec3) -> f64 {
        self.web.pdf_solid_angle(self.frame.to_local(direction))
    }
}

/// The cone of a spotlight. The intensity is full inside the inner cone, and falls by a smoothstep in the cosine to
/// zero at the outer one.
#[derive(Clone, Copy, Debug)]
pub struct SpotCone {
    pub axis: DVec3,
    pub cos_inner: f64,
    pub cos_outer: f64,
}

impl SpotCone {
    #[inline(always)]
    fn falloff(&self, direction: DVec3) -> f64 {
        let width = (self.cos_inner - self.cos_outer).max(f64::MIN_POSITIVE);
        let inside = ((direction.dot(self.axis) - self.cos_outer) / width).clamp(0.0, 1.0);
        inside * inside * (3.0 - 2.0 * inside)
    }

    /// The effective solid angle in steradians: the light's flux over its intensity on the axis.
    pub fn effective_solid_angle(spot: Option<Self>) -> f64 {
        spot.map_or(4.0 * PI, |spot| TAU * (1.0 - (spot.cos_inner + spot.cos_outer) / 2.0))
    }
}

impl PointLight {
    pub(super) fn power(&self) -> f64 {
        let measured = self.photometry.as_ref().map(|photometry| photometry.web.effective_solid_angle());
        measured.unwrap_or_else(|| SpotCone::effective_solid_angle(self.spot)) * self.intensity.brightness
    }

    /// The intensity along `direction`, which points away from the light, as a fraction of the greatest.
    #[inline(always)]
    pub(super) fn falloff(&self, direction: DVec3) -> f64 {
        match (&self.spot, &self.photometry) {
            (Some(spot), _) => spot.falloff(direction),
            (None, Some(photometry)) => photometry.relative_intensity(direction),
            (None, None) => 1.0,
        }
    }

    /// The axis of the lit cone, and one minus the cosine of its half angle.
    #[inline(always)]
    fn cone(&self) -> (DVec3, f64) {
        self.spot.map_or((DVec3::Z, 2.0), |spot| (spot.axis, 1.0 - spot.cos_outer))
    }

    /// Samples a measured distribution, or else the lit cone uniformly in solid angle. The direction points away from the light.
    pub(super) fn sample_direction(&self, u: DVec2) -> DVec3 {
        if let Some(photometry) = &self.photometry {
            return photometry.frame.to_world(photometry.web.sample_direction(u));
        }
        let (axis, one_minus_cos) = self.cone();
        Frame::from_z(axis).to_world(warp::spherical_cap(u, one_minus_cos))
    }

    /// The pdf of [`Self::sample_direction`], per steradian.
    #[inline(always)]
    pub(super) fn pdf_solid_angle(&self, direction: DVec3) -> f64 {
        match &self.photometry {
            Some(photometry) => photometry.pdf_solid_angle(direction),
            None => f64::from(self.falloff(direction) > 0.0) / (TAU * self.cone().1),
        }
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3) -> Option<LightSample<S>> {
        let (direction, distance) = (self.position - viewer).normalize_and_length();
        let falloff = self.falloff(-direction);
        let irradiance = self.intensity.eval_scaled(spectra, falloff / (distance * distance));
        (falloff > 0.0 && distance > 0.0).then_some(LightSample::new(
            direction,
            Some(self.position),
            irradiance,
            f64::INFINITY,
        ))
    }
}
