//! A profile in the x-y plane that is extruded along z, evenly to both sides. A closed one has two caps.

use super::{AreaSampled, ElementMount, ShapeHits, Surface};
use crate::geometry::outline::{overlap, slab_interval};
use crate::geometry::{Hit, Profile};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Frame, Ray};
use crate::sampling::{DiscreteDistribution, Rng};

/// A cap is sampled by rejection, with at most this many tries.
const MAX_CAP_TRIES: usize = 100_000;

/// Its parts are the segments of its profile, and then its caps at -z and +z. On a side, u runs along the profile and v
/// along z. A cap has the coordinates of the rectangle around it.
#[derive(Clone, Debug)]
pub struct Extruded {
    mount: ElementMount,
    pub profile: Profile,
    half_length: f64,
    areas: DiscreteDistribution,
}

impl Extruded {
    pub(super) const CAPS: [&str; 2] = ["front", "back"];

    pub fn new(vertex: DVec3, frame: Frame, profile: Profile, length: f64) -> Self {
        let caps = [profile.signed_area(); 2].into_iter().filter(|_| profile.is_closed);
        let areas = DiscreteDistribution::new(profile.integrals(|_, _| 1.0).map(|arc| arc * length).chain(caps));
        Self { mount: ElementMount { vertex, frame, radius: 0.0 }, profile, half_length: length / 2.0, areas }
    }

    /// The direction along z of this `part`, if it is a cap.
    fn cap_side(&self, part: u32) -> Option<f64> {
        (part as usize).checked_sub(self.profile.segments.len()).map(|cap| [-1.0, 1.0][cap])
    }

    pub(super) fn intersect(&self, ray: &Ray) -> ShapeHits {
        let ((ray, shift), mut hits) = (self.mount.local_ray(ray), ShapeHits::new());
        let Some(between) = slab_interval(ray.origin.z, ray.direction.z, [-self.half_length, self.half_length]) else {
            return hits;
        };
        let Some(ends) = overlap(between, [-shift, f64::INFINITY]) else { return hits };
        let line = [ray.origin.truncate(), ray.direction.truncate()];
        self.profile.intersect_line(line, ends, &mut |distance, segment, entering| {
            hits.push(Hit { distance: distance + shift, part: segment as u32, entering });
        });
        for (distance, entering) in between.into_iter().zip([true, false]).filter(|end| end.0.is_finite()) {
            if self.is_closed() && self.profile.contains(ray.at(distance).truncate()) {
                let part = self.profile.segments.len() as u32 + u32::from(entering != (ray.direction.z > 0.0));
                hits.push(Hit { distance: distance + shift, part, entering });
            }
        }
        hits
    }

    /// A conservative overlap test: false only if the surface stays out of `ball`.
    pub(super) fn may_overlap(&self, BoundingSphere { centre, radius }: BoundingSphere) -> bool {
        let point = self.mount.local(centre);
        let beyond = point.z.abs() - self.half_length;
        beyond <= radius && (beyond >= -radius || self.profile.may_overlap(point.truncate(), radius))
    }
}

impl Surface for Extruded {
    fn bounds(&self) -> Bounds {
        let [min, max] = self.profile.bounds();
        let own = Bounds { min: min.extend(-self.half_length), max: max.extend(self.half_length) };
        Bounds::around(own.corners().map(|corner| self.mount.world(corner)))
    }

    fn is_closed(&self) -> bool {
        self.profile.is_closed
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let local = self.mount.local(point);
        self.mount.world_point_and_normal(match self.cap_side(part) {
            Some(side) => (local.with_z(side * self.half_length), DVec3::Z * side),
            None => {
                let (point, normal) = self.profile.segments[part as usize].project(local.truncate());
                (point.extend(local.z), normal.extend(0.0))
            }
        })
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        let (local, [min, max]) = (self.mount.local(point), self.profile.bounds());
        match self.cap_side(part) {
            Some(_) => (local.truncate() - min) / (max - min),
            None => DVec2::new(
                self.profile.fraction_at(local.truncate(), part as usize),
                0.5 + local.z / (2.0 * self.half_length),
            ),
        }
    }
}

impl AreaSampled for Extruded {
    fn area(&self) -> f64 {
        self.areas.total()
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let ((part, along), [min, max]) = (self.areas.sample(u.x), self.profile.bounds());
        let point = match self.cap_side(part as u32) {
            Some(side) => {
                let mut rng = Rng::new(along + u.y).independent();
                let later = std::iter::repeat_with(|| DVec2::new(rng.uniform(), rng.uniform())).take(MAX_CAP_TRIES);
                let mut tries = [u.with_x(along)].into_iter().chain(later).map(|u| min + u * (max - min));
                let inside = tries.find(|&point| self.profile.contains(point));
                inside.unwrap_or(self.profile.segments[0].start).extend(side * self.half_length)
            }
            None => self.profile.segments[part].point_and_speed(along).0.extend((2.0 * u.y - 1.0) * self.half_length),
        };
        (self.mount.world(point), part as u32)
    }

    fn pdf_area(&self, point: DVec3, part: u32) -> f64 {
        let Some(segment) = self.profile.segments.get(part as usize) else { return 1.0 / self.area() };
        let speed = segment.point_and_speed(segment.along(self.mount.local(point).truncate())).1;
        self.areas.probability(part as usize) / (2.0 * self.half_length * speed)
    }

    fn sample_breakpoints(&self) -> Vec<f64> {
        self.areas.cdf().to_vec()
    }
}
