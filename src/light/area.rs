//! A shape whose front glows evenly in all directions.

use super::{Glow, Illumination};

use crate::geometry::{Instance, SurfacePoint};
use crate::math::{DVec2, DVec3};
use crate::simd::Simd;
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub struct AreaLight {
    instance: Instance,
    /// `None` if no point can be chosen on it, so that only a path that hits it finds its light.
    object_area: Option<f64>,
    pub radiance: Glow,
    /// How far in front of the surface a shadow ray stops, to be clear of it and of any face that touches it.
    clearance: f64,
}

impl AreaLight {
    pub fn new(instance: Instance, radiance: Glow, clearance: f64) -> Self {
        Self { object_area: instance.shape.sampled().map(|shape| shape.area()), instance, radiance, clearance }
    }

    pub(super) fn power(&self) -> f64 {
        std::f64::consts::PI * self.instance.area().unwrap_or(0.0) * self.radiance.brightness
    }

    #[inline(always)]
    pub(super) fn pdf_solid_angle(&self, viewer: DVec3, at: &SurfacePoint) -> f64 {
        self.object_area.map_or(0.0, |area| self.instance.pdf_solid_angle(area, viewer, at))
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3, u: DVec2) -> Option<Illumination<S>> {
        let at = self.instance.sample_from(viewer, u)?;
        let offset = at.point - viewer;
        if -offset.dot(at.normal) <= self.clearance {
            return None;
        }
        let pdf_solid_angle = self.pdf_solid_angle(viewer, &at);
        Some(Illumination {
            direction: offset.normalize(),
            source: Some(at.point + at.normal * self.clearance),
            irradiance: self.radiance.times(spectra, 1.0 / pdf_solid_angle),
            pdf_solid_angle,
        })
    }
}
