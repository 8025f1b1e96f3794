//! A lens: two conic surfaces and a cylindrical edge.

use super::Surface;
use super::conic::{Conic, Mount};
use crate::geometry::{Hit, Sink};
use crate::math::{Bounds, DVec2, DVec3, Ray, solve_quadratic};

const FRONT: u32 = 0;
const BACK: u32 = 1;
const EDGE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub mount: Mount,
    /// The front, which light travelling along the axis meets first, and the back.
    pub surfaces: [Conic; 2],
    /// On the axis.
    pub thickness: f64,
}

impl Lens {
    pub(super) const FACES: [&str; 3] = ["front", "back", "edge"];

    /// The heights of the front and the back at `radius` from the axis.
    pub fn heights(&self, radius: f64) -> [f64; 2] {
        [self.surfaces[0].sag(radius), self.thickness + self.surfaces[1].sag(radius)]
    }

    pub(super) fn intersect(&self, ray: &Ray, sink: &mut impl Sink) {
        let ((local, shift), radius) = (self.mount.local_ray(ray), self.mount.radius);
        let mut offer = |distance: f64, part, entering| sink.offer(Hit { distance: distance + shift, part, entering });
        self.surfaces[0].crossings(&local, [0.0, radius], |distance, rises| offer(distance, FRONT, rises));
        let from_back = Ray { origin: local.origin - DVec3::Z * self.thickness, ..local };
        self.surfaces[1].crossings(&from_back, [0.0, radius], |distance, rises| offer(distance, BACK, !rises));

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
        let (local, back) = (self.mount.local(point), DVec3::Z * self.thickness);
        self.mount.placed(match part {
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
