//! A lens: two conic surfaces and a cylindrical edge.

use std::f64::consts::TAU;

use super::{AreaSampled, ElementMount, Surface};
use crate::geometry::conic::{Conic, ConicZone};
use crate::geometry::{Hit, HitSink};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray, solve_quadratic};
use crate::sampling::warp;

const FRONT: u32 = 0;
const BACK: u32 = 1;
const EDGE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub mount: ElementMount,
    /// The front surface, which light travelling along the axis meets first, and the back surface.
    pub surfaces: [Conic; 2],
    /// The centre thickness, measured on the axis.
    pub centre_thickness: f64,
    /// The part, front or back, that lies against the other lens of a doublet. It is inside the doublet, so it does not
    /// emit.
    pub cemented: Option<u32>,
}

impl Lens {
    pub(super) const FACES: [&str; 3] = ["front", "back", "edge"];

    /// The heights of the front and the back at `radius` from the axis.
    pub fn heights(&self, radius: f64) -> [f64; 2] {
        [self.surfaces[0].sag(radius), self.centre_thickness + self.surfaces[1].sag(radius)]
    }

    /// The zone of the front or the back surface, with the position of its vertex in the local frame.
    fn zone(&self, part: u32) -> (ConicZone, DVec3) {
        (
            self.surfaces[part as usize].zone([0.0, self.mount.radius]),
            DVec3::Z * self.centre_thickness * f64::from(part),
        )
    }

    /// The sampling weight of each part, in units of area.
    fn weights(&self) -> [f64; 3] {
        let [low, high] = self.heights(self.mount.radius);
        let of_face = |part| if self.cemented == Some(part) { 0.0 } else { self.zone(part).0.weight() };
        [of_face(FRONT), of_face(BACK), TAU * self.mount.radius * (high - low).max(0.0)]
    }

    /// A conservative overlap test: false only if the surface stays out of `ball`.
    pub(super) fn may_overlap(&self, ball: BoundingSphere) -> bool {
        let local = self.mount.local(ball.centre);
        let meets = |part: u32| {
            self.surfaces[part as usize].may_overlap(BoundingSphere { centre: local - self.zone(part).1, ..ball })
        };
        meets(FRONT) || meets(BACK) || (local.truncate().length() - self.mount.radius).abs() <= ball.radius
    }

    pub(super) fn intersect(&self, ray: &Ray, sink: &mut impl HitSink) {
        let ((local, shift), radius) = (self.mount.local_ray(ray), self.mount.radius);
        let mut offer = |distance: f64, part, entering| sink.offer(Hit { distance: distance + shift, part, entering });
        self.surfaces[0].intersect(&local, [0.0, radius], |distance, rises| offer(distance, FRONT, rises));
        let from_back = Ray { origin: local.origin - DVec3::Z * self.centre_thickness, ..local };
        self.surfaces[1].intersect(&from_back, [0.0, radius], |distance, rises| offer(distance, BACK, !rises));

        let (across, drift) = (local.origin.truncate(), local.direction.truncate());
        if let Some((first, second)) =
            solve_quadratic(drift.dot(drift), across.dot(drift), across.dot(across) - radius * radius)
        {
            let [low, high] = self.heights(radius);
            for (distance, entering) in [(first, true), (second, false)] {
                if (low..high).contains(&local.at(distance).z) {
                    offer(distance, EDGE, entering);
                }
            }
        }
    }
}

impl Surface for Lens {
    fn bounds(&self) -> Bounds {
        self.mount.bounds([self.heights(0.0), self.heights(self.mount.radius)].into_iter().flatten())
    }

    fn is_closed(&self) -> bool {
        true
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let (local, back) = (self.mount.local(point), DVec3::Z * self.centre_thickness);
        self.mount.world_point_and_normal(match part {
            FRONT => {
                let (point, normal) = self.surfaces[0].project(local);
                (point, -normal)
            }
            BACK => {
                let (point, normal) = self.surfaces[1].project(local - back);
                (point + back, normal)
            }
            _ => {
                let outward = local.with_z(0.0).normalize();
                ((outward * self.mount.radius).with_z(local.z), outward)
            }
        })
    }

    fn uv(&self, point: DVec3, _: u32) -> DVec2 {
        self.mount.uv(point)
    }
}

impl AreaSampled for Lens {
    fn area(&self) -> f64 {
        let outer = [FRONT, BACK].into_iter().filter(|&part| self.cemented != Some(part));
        outer.map(|part| self.zone(part).0.area()).sum::<f64>() + self.weights()[EDGE as usize]
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let [front, back, edge] = self.weights();
        let along = u.x * (front + back + edge);
        let on_face = |part: u32, x: f64| (self.zone(part).0.sample(u.with_x(x)) + self.zone(part).1, part);
        let (point, part) = if along < front {
            on_face(FRONT, along / front)
        } else if along < front + back {
            on_face(BACK, (along - front) / back)
        } else {
            let height = self.heights(self.mount.radius)[0] + (along - front - back) / (TAU * self.mount.radius);
            ((warp::circle(u.y) * self.mount.radius).extend(height), EDGE)
        };
        (self.mount.world(point), part)
    }

    fn pdf_area(&self, point: DVec3, part: u32) -> f64 {
        let face = (part != EDGE).then(|| self.zone(part));
        let jacobian = face.map_or(1.0, |(zone, vertex)| zone.area_jacobian(self.mount.local(point) - vertex));
        1.0 / (self.weights().iter().sum::<f64>() * jacobian)
    }

    fn sample_breakpoints(&self) -> Vec<f64> {
        let [front, back, edge] = self.weights();
        [0.0, front, front + back, front + back + edge].map(|sum| sum / (front + back + edge)).into()
    }
}
