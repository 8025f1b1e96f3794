//! Sampling the rays that leave a light, to start light paths, and the pdfs of those rays for MIS.
//!
//! A ray is sampled in two steps. The first fixes its [`RayAnchor`]: a point on a light, or the direction of light from
//! infinity. The second chooses among the rays with that anchor, and is the step that the emission guide can steer. The
//! product of the two pdfs has the measure of the light's emission: étendue for a light with a size, solid angle for a
//! point, and area for parallel rays. A ray file or a laser has no such steps, and the guide takes its rays whole.

use std::f64::consts::{FRAC_1_PI, PI};

use super::{Beam, EmissionTarget, EmittedRay, Light, RayAnchor};
use crate::math::{BoundingSphere, DVec2, DVec3, Frame, Ray};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;

impl Light {
    /// The centre of the light's anchors. Returns `None` for an environment, whose directions have no centre.
    pub fn central_anchor(&self) -> Option<RayAnchor> {
        Some(match self {
            Self::Area(area) => RayAnchor::Point(area.bounding_sphere().centre),
            Self::Point(point) => RayAnchor::Point(point.position),
            Self::Beam(beam) => beam.apex().map_or(RayAnchor::Direction(beam.frame.z), RayAnchor::Point),
            Self::Laser(laser) => RayAnchor::Point(laser.position),
            Self::RayFile(file) => RayAnchor::Point(file.bounding_sphere().centre),
            Self::Distant(distant) => RayAnchor::Direction(distant.travel_direction()),
            Self::Environment(_) => return None,
        })
    }

    #[inline(always)]
    pub fn has_point_anchors(&self) -> bool {
        match self {
            Self::Area(_) | Self::Point(_) | Self::Laser(_) | Self::RayFile(_) => true,
            Self::Beam(beam) => beam.apex_distance.is_some(),
            Self::Distant(_) | Self::Environment(_) => false,
        }
    }

    /// Samples the anchor, and returns it with the normal and the part there. A point on an area light is sampled
    /// within `patch`, if one is given.
    pub(super) fn sample_anchor<S: Simd>(
        &self,
        simd: S,
        patch: Option<&EmissionTarget>,
        u: DVec2,
    ) -> Option<(RayAnchor, DVec3, u32)> {
        let anchor = match self {
            Self::Area(area) => {
                let (point, normal, part) = match patch {
                    Some(patch) => {
                        area.sample_point_in_patch(simd, patch, u).map(|at| (at.point, at.normal, at.part))?
                    }
                    None => area.sample_point(u)?,
                };
                return Some((RayAnchor::Point(point), normal, part));
            }
            Self::Distant(distant) => RayAnchor::Direction(-distant.sample_direction(u)),
            Self::Environment(environment) => RayAnchor::Direction(-environment.sample_direction(u)),
            Self::Point(_) | Self::Beam(_) => self.central_anchor()?,
            Self::Laser(_) | Self::RayFile(_) => return None,
        };
        Some((anchor, DVec3::ZERO, 0))
    }

    /// The pdf with which [`Self::sample_anchor`] samples the ray's anchor when it has no patch: per unit area perpendicular
    /// to the ray for an area light, per steradian for a light at infinity, and 1 if there is only one anchor.
    #[inline(always)]
    pub(super) fn anchor_pdf(&self, EmittedRay { ray, normal, part, .. }: &EmittedRay) -> f64 {
        match self {
            Self::Area(area) => area.pdf_area(ray.origin, *normal, *part) / ray.direction.dot(*normal).max(1e-9),
            Self::Distant(distant) => distant.pdf(),
            Self::Environment(environment) => environment.pdf_solid_angle(-ray.direction),
            Self::Point(_) | Self::Beam(_) | Self::Laser(_) | Self::RayFile(_) => 1.0,
        }
    }

    /// Samples a ray with the given anchor, without the emission guide. Rays from infinity cover the bounding sphere
    /// `scene_bounds`.
    pub(super) fn sample_unguided_ray(
        &self,
        (anchor, normal): (RayAnchor, DVec3),
        scene_bounds: BoundingSphere,
        u: DVec2,
        extra: f64,
    ) -> Ray {
        match (self, anchor) {
            (Self::Beam(beam), _) => beam.sample_ray(u, extra),
            (Self::Point(point), _) => Ray { origin: point.position, direction: point.sample_direction(u) },
            (_, RayAnchor::Point(origin)) => {
                Ray { origin, direction: Frame::from_z(normal).to_world(warp::cosine_hemisphere(u)) }
            }
            (_, RayAnchor::Direction(direction)) => {
                let across = warp::disc(u) * scene_bounds.radius;
                Ray { origin: scene_bounds.centre + Frame::from_z(direction).to_world(across.extend(0.0)), direction }
            }
        }
    }

    /// The pdf of [`Self::sample_unguided_ray`]: per steradian if the anchor is a point, and otherwise per unit area
    /// perpendicular to the ray.
    #[inline(always)]
    pub(super) fn unguided_pdf(
        &self,
        EmittedRay { ray, normal, .. }: &EmittedRay,
        scene_bounds: BoundingSphere,
    ) -> f64 {
        match self {
            Self::Area(_) => ray.direction.dot(*normal).max(0.0) * FRAC_1_PI,
            Self::Point(point) => point.pdf_solid_angle(ray.direction),
            Self::Beam(beam) => beam.pdf(ray),
            Self::Laser(_) | Self::RayFile(_) => 1.0,
            Self::Distant(_) | Self::Environment(_) => {
                let squared_distance_from_centre =
                    (ray.origin - scene_bounds.centre).reject_from_normalized(ray.direction).length_squared();
                f64::from(squared_distance_from_centre <= scene_bounds.radius.powi(2))
                    / (PI * scene_bounds.radius.powi(2))
            }
        }
    }

    /// The ray that the emission guide steers for the sake of `emitted`: the same, unless diffraction has turned it.
    #[inline(always)]
    pub fn steered_ray(&self, emitted: &EmittedRay) -> Ray {
        if let Self::Beam(beam) = self { beam.mean_ray(&emitted.ray) } else { emitted.ray }
    }

    /// The point on the ray from which it is traced.
    pub(super) fn ray_start(&self, EmittedRay { ray, normal, .. }: &EmittedRay, scene_bounds: BoundingSphere) -> DVec3 {
        match self {
            Self::Area(area) => area.offset_point(ray.origin, *normal),
            Self::Point(_) | Self::Laser(_) | Self::RayFile(_) => ray.origin,
            Self::Beam(beam) => beam.aperture_point(ray),
            Self::Distant(_) | Self::Environment(_) => {
                ray.at((scene_bounds.centre - ray.origin).dot(ray.direction) - scene_bounds.radius)
            }
        }
    }

    /// Returns `factor` times the radiance, intensity or irradiance along the ray, or `None` if the light emits nothing
    /// along it.
    #[inline(always)]
    pub fn emission<S: Simd>(&self, spectra: Spectra<S>, emitted: &EmittedRay, factor: f64) -> Option<Lanes<S>> {
        let direction = emitted.ray.direction;
        let (spectrum, profile) = match self {
            Self::Area(area) if direction.dot(emitted.normal) > 0.0 => {
                return Some(area.radiance_at(spectra, emitted.ray.origin, emitted.part, factor));
            }
            Self::Area(_) | Self::Laser(_) | Self::RayFile(_) => return None,
            Self::Point(point) => (&point.intensity, point.falloff(direction)),
            Self::Beam(beam) => (&beam.power, beam.pdf(&emitted.ray)),
            Self::Distant(distant) => return Some(distant.emission_from(spectra, -direction)? * factor),
            Self::Environment(environment) => {
                return Some(environment.radiance_and_pdf(spectra, -direction).0 * factor);
            }
        };
        (profile > 0.0).then_some(spectrum.eval_scaled(spectra, profile * factor))
    }

    /// The pdf with which next-event estimation at `viewer` would sample this ray, given its light. The measure is the
    /// one that makes the emission over the pdf an irradiance: for a point, the result is the squared distance.
    #[inline(always)]
    pub(super) fn direct_pdf(&self, emitted: &EmittedRay, viewer: DVec3) -> f64 {
        match self {
            Self::Area(area) => area.pdf_solid_angle(viewer, emitted.ray.origin, emitted.normal, emitted.part),
            Self::Beam(beam @ Beam { diffraction: Some(diffraction), .. }) => {
                beam.diffracted_direct_pdf(diffraction, &emitted.ray, viewer)
            }
            Self::Beam(beam) if beam.apex_distance.is_none() => self.anchor_pdf(emitted),
            Self::Point(_) | Self::Beam(_) => emitted.ray.origin.distance_squared(viewer),
            Self::Laser(_) | Self::RayFile(_) => 0.0,
            Self::Distant(_) | Self::Environment(_) => self.anchor_pdf(emitted),
        }
    }
}
