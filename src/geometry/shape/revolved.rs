//! A surface of revolution. The x of its profile is the distance from the axis, and the y is the height along it.

use std::f64::consts::TAU;

use super::{AreaSampled, ElementMount, ShapeHits, Surface};
use crate::geometry::outline::{Outline, overlap, slab_interval};
use crate::geometry::{Hit, Profile};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Frame, Ray, turns};
use crate::sampling::{DiscreteDistribution, warp};

/// Its parts are the segments of its profile. u runs round the axis, and v along the profile.
#[derive(Clone, Debug)]
pub struct Revolved {
    mount: ElementMount,
    pub profile: Profile,
    areas: DiscreteDistribution,
}

impl Revolved {
    pub fn new(vertex: DVec3, frame: Frame, profile: Profile) -> Self {
        let areas = DiscreteDistribution::new(profile.integrals(|point, _| TAU * point.x.abs()));
        Self { mount: ElementMount { vertex, frame, radius: profile.bounds()[1].x }, profile, areas }
    }

    fn in_profile(&self, point: DVec3) -> DVec2 {
        let local = self.mount.local(point);
        DVec2::new(local.truncate().length(), local.z)
    }

    pub(super) fn intersect(&self, ray: &Ray) -> ShapeHits {
        let ((ray, shift), mut hits) = (self.mount.local_ray(ray), ShapeHits::new());
        let (start, rate) = (ray.origin.truncate(), ray.direction.truncate());
        let path = |distance: f64| {
            let (outwards, radius) = (start + rate * distance).normalize_and_length();
            let drift = if radius > 0.0 { outwards.dot(rate) } else { 0.0 };
            (DVec2::new(radius, ray.at(distance).z), DVec2::new(drift, ray.direction.z))
        };
        let inside = Outline::Round { radius: self.mount.radius }.interval(&ray);
        let Some(inside) = inside.and_then(|inside| overlap(inside, [-shift, f64::INFINITY])) else { return hits };
        let nearest = if rate == DVec2::ZERO { 0.0 } else { -start.dot(rate) / rate.length_squared() };
        let squared_radius = |distance: f64| (start + rate * distance).length_squared();
        let clip = |[low, high]: [DVec2; 2]| {
            let ends @ [first, last] = overlap(slab_interval(ray.origin.z, ray.direction.z, [low.y, high.y])?, inside)?;
            let is_within = squared_radius(nearest.clamp(first, last)) <= high.x * high.x;
            (is_within && squared_radius(first).max(squared_radius(last)) >= low.x * low.x.abs()).then_some(ends)
        };
        self.profile.intersect(&path, &clip, &mut |distance, segment, entering| {
            hits.push(Hit { distance: distance + shift, part: segment as u32, entering });
        });
        hits
    }

    /// A conservative overlap test: false only if the surface stays out of `ball`.
    pub(super) fn may_overlap(&self, ball: BoundingSphere) -> bool {
        self.profile.may_overlap(self.in_profile(ball.centre), ball.radius)
    }
}

impl Surface for Revolved {
    fn bounds(&self) -> Bounds {
        self.mount.bounds(self.profile.bounds().map(|corner| corner.y))
    }

    fn is_closed(&self) -> bool {
        self.profile.is_closed
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let outwards = self.mount.local(point).truncate().normalize_or_zero();
        let (point, normal) = self.profile.segments[part as usize].project(self.in_profile(point));
        let normal = (outwards * normal.x).extend(normal.y).normalize_or(DVec3::X);
        self.mount.world_point_and_normal(((outwards * point.x).extend(point.y), normal))
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        let local = self.mount.local(point);
        DVec2::new(turns(local.x, local.y), self.profile.fraction_at(self.in_profile(point), part as usize))
    }
}

impl AreaSampled for Revolved {
    fn area(&self) -> f64 {
        self.areas.total()
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let (part, along) = self.areas.sample(u.x);
        let point = self.profile.segments[part].point_and_speed(along).0;
        (self.mount.world((warp::circle(u.y) * point.x).extend(point.y)), part as u32)
    }

    fn pdf_area(&self, point: DVec3, part: u32) -> f64 {
        let (segment, point) = (&self.profile.segments[part as usize], self.in_profile(point));
        let ring = TAU * point.x.max(1e-12 * self.mount.radius);
        self.areas.probability(part as usize) / (ring * segment.point_and_speed(segment.along(point)).1)
    }

    fn sample_breakpoints(&self) -> Vec<f64> {
        self.areas.cdf().to_vec()
    }
}
