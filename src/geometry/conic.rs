//! A conic surface of revolution, as opticians give it: a lens has two, and a curved mirror is one.

use std::f64::consts::TAU;

use crate::math::{BoundingSphere, DVec2, DVec3, Ray, solve_quadratic};
use crate::sampling::warp;

/// A conic about the z axis, with its vertex at the origin: c (x² + y² + (1 + k) z²) = 2 z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conic {
    /// The vertex curvature c, which is 1 over the radius. It is positive if the centre of curvature lies along +z.
    pub curvature: f64,
    /// The conic constant k: 0 for a sphere, -1 for a paraboloid, and less than -1 for a hyperboloid.
    pub conic_constant: f64,
}

impl Conic {
    /// The height at `radius` from the axis. It is NaN beyond the rim of a sphere or ellipsoid.
    pub fn sag(self, radius: f64) -> f64 {
        self.curvature * self.sag_over_curvature(radius)
    }

    /// The sag divided by the curvature. Unlike the sag, it tells the rings of a plane apart. The area grows by 2π
    /// times the length of [`Self::slope`] for each unit of it.
    fn sag_over_curvature(self, radius: f64) -> f64 {
        let steepness = (1.0 + self.conic_constant) * (self.curvature * radius).powi(2);
        // A hemisphere's rim may round to just outside it.
        let root = if (steepness - 1.0).abs() < 1e-14 { 0.0 } else { (1.0 - steepness).sqrt() };
        radius * radius / (1.0 + root)
    }

    /// Half the gradient of the implicit equation, which is an unnormalised normal on the +z side.
    #[inline(always)]
    fn half_gradient(self, point: DVec3) -> DVec3 {
        DVec3::Z - point * DVec3::new(1.0, 1.0, 1.0 + self.conic_constant) * self.curvature
    }

    /// Calls `found` with the ray distance of each intersection whose distance from the axis lies in `radii`, and with
    /// whether the ray is going to the +z side there.
    #[inline(always)]
    pub fn intersect(self, ray: &Ray, radii: [f64; 2], mut found: impl FnMut(f64, bool)) {
        let weights = DVec3::new(1.0, 1.0, 1.0 + self.conic_constant) * self.curvature;
        let (a, b) = (weights.dot(ray.direction * ray.direction), -self.half_gradient(ray.origin).dot(ray.direction));
        let Some((first, second)) = solve_quadratic(a, b, weights.dot(ray.origin * ray.origin) - 2.0 * ray.origin.z)
        else {
            return;
        };
        for distance in [first, second] {
            let point = ray.at(distance);
            let is_inside = (radii[0].powi(2)..=radii[1].powi(2)).contains(&point.truncate().length_squared());
            // The equation also holds on the far half of an ellipsoid, and on a hyperboloid's second sheet.
            if is_inside && self.half_gradient(point).z >= 0.0 {
                found(distance, self.half_gradient(point).dot(ray.direction) > 0.0);
            }
        }
    }

    /// The nearest point on the surface, by a step of Newton's method, and the normal on its +z side.
    #[inline]
    pub fn project(self, point: DVec3) -> (DVec3, DVec3) {
        let slope = self.half_gradient(point);
        let excess = (point.z + slope.dot(point)) / 2.0;
        (point - slope * (excess / slope.length_squared()), slope.normalize())
    }

    /// A conservative overlap test: false only if the surface stays out of the ball. It uses Taylor's bound on how far
    /// the implicit equation can change there.
    pub(super) fn may_overlap(self, BoundingSphere { centre, radius }: BoundingSphere) -> bool {
        let (slope, bend) =
            (self.half_gradient(centre), self.curvature.abs() * (1.0 + self.conic_constant).abs().max(1.0));
        (centre.z + slope.dot(centre)).abs() <= radius * (2.0 * slope.length() + bend * radius)
    }

    /// The zone of the surface between two distances from the axis.
    pub(super) fn zone(self, radii: [f64; 2]) -> ConicZone {
        ConicZone { conic: self, ends: radii.map(|radius| self.sag_over_curvature(radius)) }
    }
}

/// An annular zone of a conic. It is sampled uniformly in height, which on a sphere or plane is uniformly by area.
#[derive(Clone, Copy)]
pub(super) struct ConicZone {
    conic: Conic,
    /// The sag over the curvature at the inner and the outer rim.
    ends: [f64; 2],
}

impl ConicZone {
    /// The zone's sampling weight. This is its area if it is part of a sphere or plane, and otherwise approximates
    /// that.
    pub fn weight(self) -> f64 {
        TAU * (self.ends[1] - self.ends[0])
    }

    pub fn sample(self, u: DVec2) -> DVec3 {
        let (Conic { curvature, conic_constant }, [low, high]) = (self.conic, self.ends);
        let scaled_sag = low + u.x * (high - low);
        let sag = curvature * scaled_sag;
        (warp::circle(u.y) * (2.0 * scaled_sag - (1.0 + conic_constant) * sag * sag).max(0.0).sqrt()).extend(sag)
    }

    /// The Jacobian of sampling at `point`: the area that one unit of [`Self::weight`] stands for there.
    pub fn area_jacobian(self, point: DVec3) -> f64 {
        self.conic.half_gradient(point).length()
    }

    /// The zone's area by the midpoint rule, to a relative error of about 1e-6.
    pub fn area(self) -> f64 {
        let steps = if self.conic.conic_constant == 0.0 { 1 } else { 1024 };
        let jacobian =
            |step: u32| self.area_jacobian(self.sample(DVec2::X * (f64::from(step) + 0.5) / f64::from(steps)));
        self.weight() * (0..steps).map(jacobian).sum::<f64>() / f64::from(steps)
    }
}
