//! A curved mirror of one conic surface, and the mount that places any optical element.

use super::{AreaSampled, Surface, circle_half_extents};
use crate::geometry::conic::{Conic, ConicZone};
use crate::geometry::{Hit, HitSink};
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray};

/// The placement of an optical element: its first vertex, and a frame whose z is its optical axis.
#[derive(Clone, Copy, Debug)]
pub struct ElementMount {
    pub vertex: DVec3,
    pub frame: Frame,
    /// The semi-diameter of the element.
    pub radius: f64,
}

impl ElementMount {
    #[inline]
    pub(super) fn local(&self, point: DVec3) -> DVec3 {
        self.frame.to_local(point - self.vertex)
    }

    pub(super) fn world(&self, point: DVec3) -> DVec3 {
        self.vertex + self.frame.to_world(point)
    }

    pub(super) fn world_point_and_normal(&self, (point, normal): (DVec3, DVec3)) -> (DVec3, DVec3) {
        (self.world(point), self.frame.to_world(normal))
    }

    /// The ray in the local frame, restarted for precision at its point nearest the vertex, and the distance along the
    /// ray to that new origin.
    #[inline]
    pub(super) fn local_ray(&self, ray: &Ray) -> (Ray, f64) {
        let shift = (self.vertex - ray.origin).dot(ray.direction) / ray.direction.length_squared();
        (Ray { origin: self.local(ray.at(shift)), direction: self.frame.to_local(ray.direction) }, shift)
    }

    /// A box around discs of the full radius at these heights along the axis.
    pub(super) fn bounds(&self, heights: impl IntoIterator<Item = f64>) -> Bounds {
        Bounds::around(heights.into_iter().map(|height| self.vertex + self.frame.z * height))
            .expanded(circle_half_extents(self.frame.z) * self.radius)
    }

    /// Texture coordinates in the square around the element, seen along its axis.
    pub(super) fn uv(&self, point: DVec3) -> DVec2 {
        self.local(point).truncate() / (2.0 * self.radius) + 0.5
    }
}

/// A single conic surface, such as a curved mirror, whose front faces along the axis.
#[derive(Clone, Copy, Debug)]
pub struct Dish {
    pub mount: ElementMount,
    pub conic: Conic,
    pub hole_radius: f64,
}

impl Dish {
    fn zone(&self) -> ConicZone {
        self.conic.zone([self.hole_radius, self.mount.radius])
    }

    pub(super) fn intersect(&self, ray: &Ray, sink: &mut impl HitSink) {
        let (local, shift) = self.mount.local_ray(ray);
        self.conic.intersect(&local, [self.hole_radius, self.mount.radius], |distance, rises| {
            sink.offer(Hit { distance: distance + shift, part: 0, entering: !rises });
        });
    }
}

impl Surface for Dish {
    fn bounds(&self) -> Bounds {
        self.mount.bounds([0.0, self.conic.sag(self.mount.radius)])
    }

    fn is_closed(&self) -> bool {
        false
    }

    fn project(&self, point: DVec3, _: u32) -> (DVec3, DVec3) {
        self.mount.world_point_and_normal(self.conic.project(self.mount.local(point)))
    }

    fn uv(&self, point: DVec3, _: u32) -> DVec2 {
        self.mount.uv(point)
    }
}

impl AreaSampled for Dish {
    fn area(&self) -> f64 {
        self.zone().area()
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        (self.mount.world(self.zone().sample(u)), 0)
    }

    fn pdf_area(&self, point: DVec3, _: u32) -> f64 {
        1.0 / (self.zone().weight() * self.zone().area_jacobian(self.mount.local(point)))
    }
}
