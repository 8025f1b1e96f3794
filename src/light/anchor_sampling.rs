//! Sampling a light's [anchor](super::RayAnchor) for a viewer that its ray reaches by way of refractions.

use super::{EmittedRay, Light, LightSet};
use crate::math::{DVec2, DVec3, Ray};
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;

impl LightSet {
    /// Chooses a light and a point or direction of it, as [`Self::sample`] does. Returns the straight ray from there to
    /// `viewer`, even if the light sends nothing along it. A beam or a ray file is never sampled.
    #[inline(always)]
    pub fn sample_anchor(&self, viewer: DVec3, u_light: f64, u: DVec2) -> Option<EmittedRay> {
        let (light, _) = self.choose(viewer, u_light)?;
        let from_point = |origin: DVec3, normal: DVec3, part: u32| {
            Some(EmittedRay { light, ray: Ray { origin, direction: (viewer - origin).try_normalize()? }, normal, part })
        };
        let direction = match &self.all()[light] {
            Light::Area(area) => {
                let (point, normal, part) = area.sample_point_for(viewer, u)?;
                return from_point(point, normal, part);
            }
            Light::Point(point) => return from_point(point.position, DVec3::ZERO, 0),
            Light::Beam(_) | Light::Laser(_) | Light::RayFile(_) => return None,
            Light::Distant(distant) => distant.sample_direction(u),
            Light::Environment(environment) => environment.sample_direction(u),
        };
        Some(EmittedRay::from_infinite_light(light, &Ray { origin: viewer, direction }))
    }

    /// The pdf with which [`Self::sample_anchor`] gives the anchor of this ray, with the choice of its light. It is per
    /// unit area perpendicular to the ray for an area light, and per steradian for a light at infinity.
    #[inline(always)]
    pub fn anchor_pdf(&self, emitted: &EmittedRay, viewer: DVec3) -> f64 {
        let EmittedRay { light, ray, normal, part } = *emitted;
        self.probability_from(light, viewer)
            * match &self.all()[light] {
                Light::Area(area) => {
                    area.pdf_area_for(viewer, ray.origin, normal, part) / ray.direction.dot(normal).max(1e-9)
                }
                Light::Beam(_) | Light::Laser(_) | Light::RayFile(_) => 0.0,
                light @ (Light::Point(_) | Light::Distant(_) | Light::Environment(_)) => light.anchor_pdf(emitted),
            }
    }

    /// The point at which a shadow ray to the anchor of this ray ends, or `None` for a light at infinity.
    #[inline(always)]
    pub fn shadow_ray_end(&self, emitted: &EmittedRay) -> Option<DVec3> {
        match &self.all()[emitted.light] {
            Light::Area(area) => Some(area.offset_point(emitted.ray.origin, emitted.normal)),
            Light::Point(_) | Light::Beam(_) | Light::Laser(_) | Light::RayFile(_) => Some(emitted.ray.origin),
            Light::Distant(_) | Light::Environment(_) => None,
        }
    }

    /// [`Light::emission`] from an anchor that was sampled, and so may lie on a part of the light that is cut away.
    #[inline(always)]
    pub fn sampled_emission<S: Simd>(
        &self,
        spectra: Spectra<S>,
        emitted: &EmittedRay,
        factor: f64,
    ) -> Option<Lanes<S>> {
        let light = &self.all()[emitted.light];
        let opacity = if let Light::Area(area) = light { area.opacity(emitted.ray.origin, emitted.part) } else { 1.0 };
        light.emission(spectra, emitted, factor * opacity)
    }
}
