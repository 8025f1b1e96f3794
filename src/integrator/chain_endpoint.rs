//! The end that a chain of specular bounces must reach, and the step of Newton's method towards it.

use crate::math::{DVec2, DVec3, Ray};

/// What a ray should reach.
#[derive(Clone, Copy, Debug)]
pub enum Endpoint {
    Point(DVec3),
    /// A unit direction, towards a light at infinity.
    Direction(DVec3),
}

impl Endpoint {
    /// The vector by which `ray` misses: an offset for a point, and a difference of directions otherwise. Returns
    /// `None` for a point that is behind the ray.
    #[inline(always)]
    pub fn miss(self, ray: Ray) -> Option<DVec3> {
        match self {
            Self::Direction(direction) => Some(direction - ray.direction),
            Self::Point(point) => {
                let offset = point - ray.origin;
                (offset.dot(ray.direction) > 0.0).then(|| offset.reject_from_normalized(ray.direction))
            }
        }
    }

    /// The unit direction of the straight line from `origin`.
    #[inline(always)]
    pub fn direction_from(self, origin: DVec3) -> DVec3 {
        match self {
            Self::Point(point) => (point - origin).normalize(),
            Self::Direction(direction) => direction,
        }
    }

    /// The distance at which `ray` comes nearest.
    #[inline(always)]
    pub fn distance_along(self, ray: &Ray) -> f64 {
        match self {
            Self::Point(point) => (point - ray.origin).dot(ray.direction),
            Self::Direction(_) => f64::INFINITY,
        }
    }
}

/// The step in two unknowns that would undo `miss`, whose `derivatives` by them are given. Also returns a measure of
/// the way that is left, which is the step's length except where the miss is near its largest and the step is short.
#[inline(always)]
pub fn newton_step(miss: DVec3, [first, second]: [DVec3; 2]) -> (DVec2, f64) {
    // This is the least-squares solution of three equations in two unknowns, by Cramer's rule.
    let normal = first.cross(second);
    let step = DVec2::new(second.cross(miss).dot(normal), miss.cross(first).dot(normal)) / normal.length_squared();
    (step, step.length().max(miss.length() / (first.length() + second.length())))
}
