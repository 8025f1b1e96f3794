//! A place for light paths to aim at.
//!
//! It is an ellipse in a plane. Rays cross it evenly, and a third of them pass outside, thinning as the sixth power
//! of the distance. So a target that is a little too small costs some noise, and no bright specks.

use std::f64::consts::PI;

use super::Anchor;
use crate::math::{Ball, DVec2, DVec3, Frame, Ray};
use crate::sampling::warp;

/// The share of the rays that cross the ellipse itself.
const CORE: f64 = 2.0 / 3.0;
/// Rays that graze the plane more than this are never aimed.
const LEAST_COSINE: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub centre: DVec3,
    /// `None` if it is round and turns to face each ray. Only rays with a heading for an anchor can aim at that.
    pub frame: Option<Frame>,
    /// Along the frame's x and y.
    pub radii: DVec2,
}

impl Target {
    /// The outline of `ball`, for a light whose anchors lie about `middle`. `None` if they are inside it.
    pub fn covering(ball: Ball, middle: Option<Anchor>) -> Option<Self> {
        let (normal, radius) = match middle {
            None => (None, ball.radius),
            Some(Anchor::Heading(heading)) => (Some(heading), ball.radius),
            Some(Anchor::Point(point)) => {
                let (heading, distance) = (ball.centre - point).normalize_and_length();
                let sin = Some(ball.radius / distance).filter(|&sin| sin < 0.95)?;
                (Some(heading), ball.radius / (1.0 - sin * sin).sqrt())
            }
        };
        (radius > 0.0).then(|| Self {
            centre: ball.centre,
            frame: normal.map(Frame::about),
            radii: DVec2::splat(radius),
        })
    }

    /// The ellipse that holds the parallelogram `centre` ± `half_u` ± `half_v`, or nearly so if that is sheared.
    pub fn filling(centre: DVec3, [half_u, half_v]: [DVec3; 2]) -> Self {
        let frame = Frame::with_tangent(half_u.cross(half_v).normalize(), half_u);
        Self { centre, frame: Some(frame), radii: DVec2::new(half_u.length(), half_v.length()) * 1.25 }
    }

    pub(super) fn ray(&self, anchor: Anchor, u: DVec2) -> Option<Ray> {
        let squared_radius = if u.x < CORE { u.x / CORE } else { ((1.0 - CORE) / (1.0 - u.x)).sqrt() };
        let place = (warp::circle(u.y) * squared_radius.sqrt() * self.radii).extend(0.0);
        let (ray, frame) = match anchor {
            Anchor::Point(origin) => {
                let frame = self.frame?;
                (Ray { origin, direction: (self.centre + frame.world(place) - origin).try_normalize()? }, frame)
            }
            Anchor::Heading(direction) => {
                let frame = self.frame.unwrap_or_else(|| Frame::about(direction));
                (Ray { origin: self.centre + frame.world(place), direction }, frame)
            }
        };
        (ray.direction.dot(frame.z).abs() > LEAST_COSINE).then_some(ray)
    }

    /// How far from the centre `ray` crosses its plane, in radii and squared, and the solid angle or area of the
    /// ellipse for rays like that one.
    #[inline(always)]
    pub(super) fn miss(&self, ray: &Ray, is_from_point: bool) -> Option<(f64, f64)> {
        let frame = self.frame.unwrap_or_else(|| Frame::about(ray.direction));
        let (from, along) = (frame.local(ray.origin - self.centre), frame.local(ray.direction));
        let distance = -from.z / along.z;
        if along.z.abs() <= LEAST_COSINE || (is_from_point && distance <= 0.0) {
            return None;
        }
        let area = PI * self.radii.element_product() * along.z.abs();
        let squared_radius = ((from + along * distance).truncate() / self.radii).length_squared();
        Some((squared_radius, if is_from_point { area / (distance * distance) } else { area }))
    }

    /// Of [`Self::ray`]: per steradian if the anchor is a point, and otherwise per area square to the ray.
    #[inline(always)]
    pub(super) fn density(&self, ray: &Ray, is_from_point: bool) -> f64 {
        self.miss(ray, is_from_point)
            .map_or(0.0, |(squared_radius, size)| CORE / (size * squared_radius.max(1.0).powi(3)))
    }
}
