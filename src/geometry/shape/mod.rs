//! The kinds of shape, each in its own space.

mod cone;
mod cuboid;
mod disc;
mod polygon;
mod quad;
mod sphere;

use std::sync::Arc;

pub use cone::Cone;
pub use cuboid::Cuboid;
pub use disc::Disc;
pub use polygon::Polygon;
pub use quad::Quad;
pub use sphere::Sphere;

use super::Sink;
use super::bvh::StackEntry;
use super::mesh::Mesh;
use crate::math::{Bounds, DVec2, DVec3, Ray};
use crate::simd::Simd;

/// What every shape can say of its surface. A `part` is one that its hits or samples gave.
pub trait Surface {
    fn bounds(&self) -> Bounds;

    /// Whether it encloses a volume.
    fn is_closed(&self) -> bool;

    /// The point of the surface near `point`, which rounding has moved off it, and the unit normal on its front.
    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3);

    /// Texture coordinates.
    fn uv(&self, point: DVec3, part: u32) -> DVec2;

    fn area(&self) -> f64;

    /// A point and its part, uniform by area.
    fn sample(&self, u: DVec2) -> (DVec3, u32);
}

#[derive(Clone, Debug)]
pub enum Shape {
    Sphere(Sphere),
    Cuboid(Cuboid),
    Quad(Quad),
    Polygon(Polygon),
    Disc(Disc),
    Cone(Cone),
    Mesh(Arc<Mesh>),
}

/// Evaluates `$body` with `$kind` bound to whichever kind of shape `$shape` holds.
macro_rules! for_kind {
    ($shape:expr, $kind:ident => $body:expr) => {
        match $shape {
            Shape::Sphere($kind) => $body,
            Shape::Cuboid($kind) => $body,
            Shape::Quad($kind) => $body,
            Shape::Polygon($kind) => $body,
            Shape::Disc($kind) => $body,
            Shape::Cone($kind) => $body,
            Shape::Mesh($kind) => $body,
        }
    };
}

impl Shape {
    /// Offers every crossing of the surface to `sink`.
    #[inline(always)]
    pub(super) fn intersect<S: Simd>(&self, simd: S, ray: &Ray, stack: &mut [StackEntry], sink: &mut impl Sink) {
        match self {
            Self::Sphere(sphere) => sphere.intersect(ray, sink),
            Self::Cuboid(cuboid) => cuboid.intersect(ray, sink),
            Self::Quad(quad) => quad.intersect(ray, sink),
            Self::Polygon(polygon) => polygon.intersect(ray, sink),
            Self::Disc(disc) => disc.intersect(ray, sink),
            Self::Cone(cone) => cone.intersect(ray, sink),
            Self::Mesh(mesh) => mesh.intersect(simd, ray, stack, sink),
        }
    }

    /// The normal to shade with, of any length, where it differs from the true one.
    #[inline(always)]
    pub fn smooth_normal(&self, point: DVec3, part: u32) -> Option<DVec3> {
        if let Self::Mesh(mesh) = self { mesh.smooth_normal(point, part) } else { None }
    }

    /// How far, relative to its coordinates, a face may lie from where its author meant it to.
    pub fn relative_tolerance(&self) -> f64 {
        if let Self::Mesh(_) = self { 1e-6 } else { 1e-9 }
    }

    /// Whether two faces of this one solid may lie on each other.
    pub fn may_touch_itself(&self) -> bool {
        matches!(self, Self::Mesh(mesh) if mesh.topology().may_touch_itself)
    }
}

impl Surface for Shape {
    fn bounds(&self) -> Bounds {
        for_kind!(self, shape => shape.bounds())
    }

    fn is_closed(&self) -> bool {
        for_kind!(self, shape => shape.is_closed())
    }

    #[inline(always)]
    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        for_kind!(self, shape => shape.project(point, part))
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        for_kind!(self, shape => shape.uv(point, part))
    }

    fn area(&self) -> f64 {
        for_kind!(self, shape => shape.area())
    }

    #[inline(always)]
    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        for_kind!(self, shape => shape.sample(u))
    }
}

/// How far a circle of radius 1 about this unit axis reaches along x, y and z.
fn circle_reach(axis: DVec3) -> DVec3 {
    let squared = axis * axis;
    DVec3::new(squared.y + squared.z, squared.z + squared.x, squared.x + squared.y).map(f64::sqrt)
}

/// A plane through `point` with the unit normal `normal`.
#[derive(Clone, Copy, Debug)]
struct Plane {
    point: DVec3,
    normal: DVec3,
}

impl Plane {
    /// The distance is not finite for a parallel ray.
    #[inline(always)]
    fn hit(&self, ray: &Ray) -> super::Hit {
        let rate = ray.direction.dot(self.normal);
        super::Hit { distance: (self.point - ray.origin).dot(self.normal) / rate, part: 0, entering: rate < 0.0 }
    }

    #[inline(always)]
    fn project(&self, point: DVec3) -> (DVec3, DVec3) {
        (point - self.normal * (point - self.point).dot(self.normal), self.normal)
    }
}
