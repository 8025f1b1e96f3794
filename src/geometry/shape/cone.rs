//! A truncated cone, which is a cylinder when its radii are equal. On the side, u runs round the axis and v
//! from base to top; a cap has the coordinates of the square around it.

use std::f64::consts::PI;

use super::{AreaSampled, Surface, circle_half_extents};
use crate::geometry::HitSink;
use crate::geometry::interval::RayInterval;
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray, turns};
use crate::sampling::{DiscreteDistribution, warp};

const BASE: u32 = 0;
const TOP: u32 = 1;
const SIDE: u32 = 2;

#[derive(Clone, Debug)]
pub struct Cone {
    base: DVec3,
    frame: Frame,
    height: f64,
    /// The radii at the base and at the top.
    radii: [f64; 2],
    /// The change of radius per unit of height.
    radius_slope: f64,
    capped: bool,
    areas: DiscreteDistribution,
}

impl Cone {
    pub(super) const FACES: [&str; 3] = ["base", "top", "side"];
    /// `base` and `top` must differ, and at least one radius must be above zero.
    pub fn new(base: DVec3, top: DVec3, radii: [f64; 2], capped: bool) -> Self {
        let (axis, height) = (top - base).normalize_and_length();
        let caps = radii.map(|radius| if capped { PI * radius * radius } else { 0.0 });
        let areas = DiscreteDistribution::new([
            caps[0],
            caps[1],
            PI * (radii[0] + radii[1]) * height.hypot(radii[1] - radii[0]),
        ]);
        Self {
            base,
            frame: Frame::upright(axis),
            height,
            radii,
            radius_slope: (radii[1] - radii[0]) / height,
            capped,
            areas,
        }
    }

    fn radius_at(&self, height: f64) -> f64 {
        self.radii[0] + self.radius_slope * height
    }

    /// A lower bound on the distance from `point` to the surface, which is exact inside it.
    pub(in crate::geometry) fn clearance(&self, point: DVec3) -> f64 {
        let local = self.frame.to_local(point - self.base);
        let beyond_side =
            (local.truncate().length() - self.radius_at(local.z)) / (1.0 + self.radius_slope.powi(2)).sqrt();
        beyond_side.max(-local.z).max(local.z - self.height).abs()
    }

    pub(super) fn intersect(&self, ray: &Ray, sink: &mut impl HitSink) {
        // Starting from the point nearest the base keeps the quadratic precise for a distant origin.
        let shift = (self.base - ray.origin).dot(ray.direction) / ray.direction.length_squared();
        let (start, rate) = (self.frame.to_local(ray.at(shift) - self.base), self.frame.to_local(ray.direction));
        let (radius, growth) = (self.radius_at(start.z), self.radius_slope * rate.z);
        let (across, drift) = (start.truncate(), rate.truncate());
        let side = [
            drift.dot(drift) - growth * growth,
            across.dot(drift) - radius * growth,
            across.dot(across) - radius * radius,
        ];
        let mut interval = RayInterval::ALL;
        interval.clip_to_slab(start.z, rate.z, [0.0, self.height], [BASE, TOP]);
        interval.clip_to_quadric(side, growth > 0.0, SIDE);
        interval.offer_hits(shift, sink, |part| self.capped || part == SIDE);
    }
}

impl Surface for Cone {
    fn bounds(&self) -> Bounds {
        let end = |center, radius: f64| Bounds::around([center]).expanded(circle_half_extents(self.frame.z) * radius);
        end(self.base, self.radii[0]).union(end(self.base + self.frame.z * self.height, self.radii[1]))
    }

    fn is_closed(&self) -> bool {
        self.capped
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let local = self.frame.to_local(point - self.base);
        let (local, normal) = match part {
            BASE => (local.with_z(0.0), DVec3::NEG_Z),
            TOP => (local.with_z(self.height), DVec3::Z),
            _ => {
                let outward = local.truncate().normalize_or(DVec2::X);
                let normal = outward.extend(-self.radius_slope).normalize();
                (local - normal * (local - (outward * self.radii[0]).extend(0.0)).dot(normal), normal)
            }
        };
        (self.base + self.frame.to_world(local), self.frame.to_world(normal))
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        let local = self.frame.to_local(point - self.base);
        match part {
            SIDE => DVec2::new(turns(local.x, local.y), local.z / self.height),
            cap => local.truncate() / (2.0 * self.radii[cap as usize]) + 0.5,
        }
    }
}

impl AreaSampled for Cone {
    fn sample_breakpoints(&self) -> Vec<f64> {
        self.areas.cdf().to_vec()
    }

    fn area(&self) -> f64 {
        self.areas.total()
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let (part, along) = self.areas.sample(u.x);
        let (radius, height) = if part as u32 == SIDE {
            let [base, top] = self.radii;
            let radius = (base * base + along * (top * top - base * base)).sqrt();
            (radius, self.height * along * (base + top) / (base + radius).max(f64::MIN_POSITIVE))
        } else {
            (self.radii[part] * along.sqrt(), self.height * part as f64)
        };
        (self.base + self.frame.to_world((warp::circle(u.y) * radius).extend(height)), part as u32)
    }

    fn invert_sample(&self, point: DVec3, part: u32) -> Option<DVec2> {
        let (local, [base, top]) = (self.frame.to_local(point - self.base), self.radii);
        let radius = local.truncate().length();
        let along = match part {
            SIDE => local.z * (base + radius) / (self.height * (base + top)),
            _ => (radius / self.radii[part as usize]).powi(2),
        };
        Some(DVec2::new(self.areas.invert_sample(part as usize, along), turns(local.x, local.y)))
    }
}
