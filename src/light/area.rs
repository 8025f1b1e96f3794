//! A shape whose front glows evenly in all directions.

use super::{Anchor, Emitted, Glow, Illumination, Target};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{Ball, DVec2, DVec3, Ray};
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;
use crate::texture::{Site, Texture};

#[derive(Clone, Debug)]
pub struct AreaLight {
    pub(super) instance: Instance,
    /// `None` if no point can be chosen on it, so that only a path that hits it finds its light.
    object_area: Option<f64>,
    /// The same in the world.
    area: Option<f64>,
    pub radiance: Glow,
    /// A factor on that.
    shade: Option<Texture>,
    /// How far in front of the surface a shadow ray stops, to be clear of it and of any face that touches it.
    clearance: f64,
}

impl AreaLight {
    pub fn new(instance: Instance, radiance: Glow, shade: Option<Texture>, clearance: f64) -> Self {
        Self {
            area: instance.area(),
            object_area: instance.shape.sampled().map(|shape| shape.area()),
            instance,
            radiance,
            shade,
            clearance,
        }
    }

    /// `factor` times the radiance at a point of the world that lies on this `part`.
    #[inline(always)]
    pub(super) fn shining<S: Simd>(&self, spectra: Spectra<S>, point: DVec3, part: u32, factor: f64) -> Lanes<S> {
        let radiance = self.radiance.times(spectra, factor);
        let Some(shade) = &self.shade else { return radiance };
        radiance * shade.at(spectra, &Site::on(&self.instance, self.instance.transform.point_to_object(point), part))
    }

    /// Moves it. Its area is only a guide to sampling, and follows the change of scale.
    pub fn place(&mut self, instance: Instance) {
        self.area =
            self.area.map(|area| area * (instance.transform.stretch() / self.instance.transform.stretch()).powi(2));
        self.clearance += (instance.error - self.instance.error).max(0.0);
        self.instance = instance;
    }

    pub(super) fn power(&self) -> f64 {
        std::f64::consts::PI * self.area.unwrap_or(0.0) * self.radiance.brightness
    }

    pub fn ball(&self) -> Ball {
        Ball::around(self.instance.bounds())
    }

    pub fn area(&self) -> Option<f64> {
        self.area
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

    /// The point that lies behind one of `patch`.
    pub(super) fn point_in<S: Simd>(&self, simd: S, patch: &Target, u: DVec2) -> Option<SurfacePoint> {
        self.instance.front_along(simd, &patch.ray(Anchor::Heading(-patch.frame?.z), u)?)
    }

    /// Of [`Self::point_in`], where `emitted` starts.
    #[inline(always)]
    pub(super) fn pdf_area_in(&self, patch: &Target, emitted: &Emitted) -> f64 {
        let Some(frame) = patch.frame else { return 0.0 };
        patch.density(&Ray { origin: emitted.ray.origin, direction: frame.z }, false)
            * emitted.normal.dot(frame.z).max(0.0)
    }

    #[inline(always)]
    pub(super) fn pdf_solid_angle(&self, viewer: DVec3, point: DVec3, normal: DVec3) -> f64 {
        self.object_area.map_or(0.0, |area| self.instance.pdf_solid_angle(area, viewer, point, normal))
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3, u: DVec2) -> Option<Illumination<S>> {
        let SurfacePoint { point, normal, part, .. } = self.instance.sample_from(viewer, u)?;
        let offset = point - viewer;
        if -offset.dot(normal) <= self.clearance {
            return None;
        }
        let pdf_solid_angle = self.pdf_solid_angle(viewer, point, normal);
        let (source, irradiance) =
            (self.clear_of(point, normal), self.shining(spectra, point, part, 1.0 / pdf_solid_angle));
        Some(Illumination {
            normal,
            ..Illumination::new(offset.normalize(), Some(source), irradiance, pdf_solid_angle)
        })
    }
}
