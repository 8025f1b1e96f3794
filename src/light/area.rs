//! A shape whose front glows evenly in all directions.

use super::{Glow, Illumination};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{Ball, DVec2, DVec3};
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

    pub fn ball(&self) -> Ball {
        Ball::around(self.instance.bounds())
    }

    pub fn area(&self) -> Option<f64> {
        self.instance.area()
    }

    #[inline(always)]
    pub(super) fn clear_of(&self, point: DVec3, normal: DVec3) -> DVec3 {
        point + normal * self.clearance
    }

    pub(super) fn any_point(&self, u: DVec2) -> Option<SurfacePoint> {
        let (point, part) = self.instance.shape.sampled()?.sample(u);
        Some(self.instance.surface_at(point, part))
    }

    /// Of [`Self::any_point`], where the surface has this normal.
    #[inline(always)]
    pub(super) fn pdf_area(&self, normal: DVec3) -> f64 {
        self.object_area.map_or(0.0, |area| 1.0 / (area * self.instance.transform.area_scale_from_world(normal)))
    }

    #[inline(always)]
    pub(super) fn pdf_solid_angle(&self, viewer: DVec3, point: DVec3, normal: DVec3) -> f64 {
        self.object_area.map_or(0.0, |area| self.instance.pdf_solid_angle(area, viewer, point, normal))
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3, u: DVec2) -> Option<Illumination<S>> {
        let SurfacePoint { point, normal, .. } = self.instance.sample_from(viewer, u)?;
        let offset = point - viewer;
        if -offset.dot(normal) <= self.clearance {
            return None;
        }
        let pdf_solid_angle = self.pdf_solid_angle(viewer, point, normal);
        let (source, irradiance) = (self.clear_of(point, normal), self.radiance.times(spectra, 1.0 / pdf_solid_angle));
        Some(Illumination {
            normal,
            ..Illumination::new(offset.normalize(), Some(source), irradiance, pdf_solid_angle)
        })
    }
}
