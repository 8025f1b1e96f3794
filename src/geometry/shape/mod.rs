//! The kinds of shape, each in its own object space, with their intersection and area sampling.

mod cone;
mod csg;
mod cuboid;
mod disc;
mod dish;
mod extruded;
mod instance;
mod lens;
mod polygon;
mod prism;
mod quad;
mod revolved;
mod sag_element;
mod sag_face;
mod sphere;

use std::sync::Arc;

pub use cone::Cone;
use csg::CsgBoundary;
pub use csg::{Csg, CsgOperation};
pub use cuboid::Cuboid;
pub use disc::Disc;
pub use dish::{Dish, ElementMount};
pub use extruded::Extruded;
use fearless_simd::prelude::*;
pub use instance::{Instance, SurfacePoint};
pub use lens::Lens;
pub use polygon::Polygon;
pub use prism::Prism;
pub use quad::Quad;
pub use revolved::Revolved;
pub use sag_element::SagElement;
pub use sag_face::{SagFace, SagLayout};
use smallvec::SmallVec;
pub use sphere::Sphere;

use super::bvh::TraversalEntry;
use super::mesh::Mesh;
use super::packet::{HitCodes, WideHit, WideRay};
pub use super::surface::{AreaSampled, Surface};
use super::{Hit, HitSink};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray};
use crate::simd::WideVec;

#[derive(Clone, Debug)]
pub enum Shape {
    Sphere(Sphere),
    Cuboid(Cuboid),
    Quad(Quad),
    Polygon(Polygon),
    Disc(Disc),
    Cone(Cone),
    Prism(Prism),
    Lens(Lens),
    Dish(Dish),
    SagElement(Box<SagElement>),
    Revolved(Box<Revolved>),
    Extruded(Box<Extruded>),
    Csg(Csg),
    Mesh(Arc<Mesh>),
}

/// The hits of one ray on one shape.
type ShapeHits = SmallVec<[Hit; 4]>;

/// How a shape is sampled by area: directly, or through the boundary evaluation of a CSG solid.
enum ShapeSampling<'a> {
    Primitive(&'a dyn AreaSampled),
    Csg(&'a Csg),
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
            Shape::Prism($kind) => $body,
            Shape::Lens($kind) => $body,
            Shape::Dish($kind) => $body,
            Shape::SagElement($kind) => $body,
            Shape::Revolved($kind) => $body,
            Shape::Extruded($kind) => $body,
            Shape::Csg($kind) => $body,
            Shape::Mesh($kind) => $body,
        }
    };
}

impl Shape {
    #[inline]
    pub fn as_mesh(&self) -> Option<&Mesh> {
        if let Self::Mesh(mesh) = self { Some(mesh) } else { None }
    }

    /// The translation that takes a mesh to where its file has it. See
    /// [`MeshData::origin`](super::mesh::MeshData::origin).
    pub fn offset(&self) -> glam::DAffine3 {
        glam::DAffine3::from_translation(self.as_mesh().map_or(DVec3::ZERO, |mesh| mesh.data().origin))
    }

    /// A conservative overlap test: false only if the surface stays out of the object-space `ball`.
    pub(super) fn may_overlap(&self, ball: BoundingSphere) -> bool {
        match self {
            Self::Csg(_) | Self::Dish(_) => true,
            Self::Mesh(mesh) => mesh.may_overlap(ball),
            Self::Lens(lens) => lens.may_overlap(ball),
            Self::SagElement(element) => element.may_overlap(ball),
            Self::Revolved(revolved) => revolved.may_overlap(ball),
            Self::Extruded(extruded) => extruded.may_overlap(ball),
            // The others project onto a face or its continuation, which is no further away than the face.
            _ => !(0..self.part_count())
                .all(|part| self.project(ball.centre, part).0.distance(ball.centre) > ball.radius),
        }
    }

    /// Offers every intersection of the object-space `ray` with the surface to `sink`.
    #[inline(always)]
    pub(super) fn intersect<S: Simd>(&self, simd: S, ray: &Ray, stack: &mut [TraversalEntry], sink: &mut impl HitSink) {
        match self {
            Self::Sphere(sphere) => sphere.intersect(ray, sink),
            Self::Cuboid(cuboid) => cuboid.intersect(ray, sink),
            Self::Quad(quad) => quad.intersect(ray, sink),
            Self::Polygon(polygon) => polygon.intersect(ray, sink),
            Self::Disc(disc) => disc.intersect(ray, sink),
            Self::Cone(cone) => cone.intersect(ray, sink),
            Self::Prism(prism) => prism.intersect(ray, sink),
            Self::Lens(lens) => lens.intersect(ray, sink),
            Self::Dish(dish) => dish.intersect(ray, sink),
            Self::SagElement(_) | Self::Revolved(_) | Self::Extruded(_) => self.intersect_by_iteration(ray, sink),
            Self::Csg(csg) => csg.intersect(simd, ray, stack, sink),
            Self::Mesh(mesh) => mesh.intersect(simd, ray, stack, sink),
        }
    }

    /// [`Self::intersect`] for the shapes that have no closed form, which are kept out of the loops of the others.
    /// They ignore t_max, since the last bits of a root would depend on its bracket, and so on the order of traversal.
    #[inline(never)]
    fn intersect_by_iteration(&self, ray: &Ray, sink: &mut impl HitSink) {
        let hits = match self {
            Self::SagElement(element) => element.intersect(ray),
            Self::Revolved(revolved) => revolved.intersect(ray),
            Self::Extruded(extruded) => extruded.intersect(ray),
            _ => unreachable!("the other shapes have a closed form"),
        };
        hits.into_iter().for_each(|hit| sink.offer(hit));
    }

    /// Whether the shape can be intersected with a whole ray packet at once.
    pub(super) fn supports_packets(&self) -> bool {
        matches!(self, Self::Sphere(_) | Self::Cuboid(_) | Self::Quad(_) | Self::Disc(_))
    }

    /// The first hits of a ray packet, or `None` unless the shape [supports packets](Self::supports_packets).
    #[inline(always)]
    pub(super) fn intersect_wide<S: Simd>(&self, ray: &WideRay<S>, hit_codes: HitCodes<S>) -> Option<WideHit<S>> {
        match self {
            Self::Sphere(sphere) => Some(sphere.intersect_wide(ray, hit_codes)),
            Self::Cuboid(cuboid) => Some(cuboid.intersect_wide(ray, hit_codes)),
            Self::Quad(quad) => Some(quad.intersect_wide(ray, hit_codes)),
            Self::Disc(disc) => Some(disc.intersect_wide(ray, hit_codes)),
            _ => None,
        }
    }

    /// The shading normal, of any length, where it differs from the geometric normal.
    #[inline(always)]
    pub fn shading_normal(&self, point: DVec3, part: u32) -> Option<DVec3> {
        match self {
            Self::Mesh(mesh) => mesh.shading_normal(point, part),
            Self::Csg(csg) => csg.shading_normal(point, part),
            _ => None,
        }
    }

    #[inline(always)]
    fn sampling(&self) -> ShapeSampling<'_> {
        ShapeSampling::Primitive(match self {
            Self::Sphere(sphere) => sphere,
            Self::Cuboid(cuboid) => cuboid,
            Self::Quad(quad) => quad,
            Self::Polygon(polygon) => polygon,
            Self::Disc(disc) => disc,
            Self::Cone(cone) => cone,
            Self::Prism(prism) => prism,
            Self::Lens(lens) => lens,
            Self::Dish(dish) => dish,
            Self::SagElement(element) => &**element,
            Self::Revolved(revolved) => &**revolved,
            Self::Extruded(extruded) => &**extruded,
            Self::Mesh(mesh) => &**mesh,
            Self::Csg(csg) => return ShapeSampling::Csg(csg),
        })
    }

    /// The surface area in object space, without the [inner part](Self::inner_part). The area of a CSG solid is
    /// estimated to a relative error of about 2e-4.
    pub fn area(&self) -> f64 {
        match self.sampling() {
            ShapeSampling::Primitive(shape) => shape.area(),
            ShapeSampling::Csg(csg) => self.boundary(csg).area(),
        }
    }

    /// Maps `u` in the unit square to a point on the surface and its part. Returns `None` if the point that was sampled
    /// on a CSG solid has been cut away.
    #[inline(always)]
    pub fn sample(&self, u: DVec2) -> Option<(DVec3, u32)> {
        match self.sampling() {
            ShapeSampling::Primitive(shape) => Some(shape.sample(u)),
            ShapeSampling::Csg(csg) => self.boundary(csg).sample(self, u),
        }
    }

    /// The pdf of [`Self::sample`], per unit area in object space. Failed samples count as samples, so on a CSG solid
    /// it may integrate to less than 1.
    pub fn pdf_area(&self, point: DVec3, part: u32) -> f64 {
        match self.sampling() {
            ShapeSampling::Primitive(shape) => shape.pdf_area(point, part),
            ShapeSampling::Csg(csg) => self.boundary(csg).pdf_area(self, point, part),
        }
    }

    /// See [`AreaSampled::invert_sample`].
    pub fn invert_sample(&self, point: DVec3, part: u32) -> Option<DVec2> {
        if let ShapeSampling::Primitive(shape) = self.sampling() { shape.invert_sample(point, part) } else { None }
    }

    /// Whether [`Self::invert_sample`] has an answer.
    pub fn is_sampling_invertible(&self) -> bool {
        self.sample(DVec2::splat(0.5)).is_some_and(|(point, part)| self.invert_sample(point, part).is_some())
    }

    /// See [`AreaSampled::sample_breakpoints`]. Those of a CSG solid are not known, and are left out.
    pub fn sample_breakpoints(&self) -> Vec<f64> {
        if let ShapeSampling::Primitive(shape) = self.sampling() { shape.sample_breakpoints() } else { vec![0.0, 1.0] }
    }

    /// Whether [`Self::pdf_area`] is everywhere 1 over the area.
    pub fn is_sampled_uniformly(&self) -> bool {
        !(self.is_optical_element() || matches!(self, Self::Revolved(_) | Self::Extruded(_) | Self::Csg(_)))
    }

    /// Whether the shape is a lens or a curved mirror.
    pub fn is_optical_element(&self) -> bool {
        matches!(self, Self::Lens(_) | Self::Dish(_) | Self::SagElement(_))
    }

    /// The boundary evaluation of `csg`, which must be the solid that this shape holds. It is computed on first use.
    fn boundary<'a>(&self, csg: &'a Csg) -> &'a CsgBoundary {
        csg.boundary.get_or_init(|| CsgBoundary::of(self))
    }

    /// The part that lies inside the compound object that this shape belongs to, and so does not emit: the cemented
    /// face of a doublet.
    pub fn inner_part(&self) -> Option<u32> {
        if let Self::Lens(lens) = self { lens.cemented } else { None }
    }

    /// Each face's outward normal times a measure of its size, and its vertices. Returns `None` unless the shape is a
    /// polyhedron with few faces, all flat shaded.
    pub(super) fn flat_faces(&self) -> Option<Vec<(DVec3, Vec<DVec3>)>> {
        let outline = |corners: &[DVec3], part: u32| {
            let normal = self.project(corners[0], part).1;
            let furthest = corners.iter().map(|corner| corner.dot(normal)).fold(f64::MIN, f64::max);
            let slack = 1e-9 * self.bounds().diagonal();
            (normal, corners.iter().copied().filter(|corner| corner.dot(normal) > furthest - slack).collect())
        };
        let corners: Vec<DVec3> = match self {
            Self::Cuboid(cuboid) => cuboid.bounds().corners().collect(),
            Self::Prism(prism) => prism.corners.to_vec(),
            Self::Mesh(mesh) => return mesh.flat_faces(),
            _ => return None,
        };
        Some((0..self.part_count()).map(|part| outline(&corners, part)).collect())
    }

    /// The name and part index of each face that has a name.
    pub fn named_faces(&self) -> Vec<(&str, u32)> {
        let names: &[&str] = match self {
            Self::Cuboid(_) => &Cuboid::FACES,
            Self::Cone(_) => &Cone::FACES,
            Self::Prism(_) => &Prism::FACES,
            Self::Lens(_) => &Lens::FACES,
            Self::SagElement(element) => element.face_names(),
            Self::Revolved(revolved) => {
                return revolved.profile.face_names.iter().map(String::as_str).zip(0..).collect();
            }
            Self::Extruded(extruded) => {
                let caps = Extruded::CAPS.into_iter().filter(|_| extruded.is_closed());
                return extruded.profile.face_names.iter().map(String::as_str).chain(caps).zip(0..).collect();
            }
            Self::Csg(csg) => {
                let of_operands = csg.operands.iter().flat_map(|(operand, first)| {
                    operand.shape.named_faces().into_iter().map(move |(name, part)| (name, first + part))
                });
                return of_operands.collect();
            }
            _ => &[],
        };
        names.iter().copied().zip(0..).collect()
    }

    pub fn part_count(&self) -> u32 {
        match self {
            Self::Mesh(mesh) => mesh.part_count(),
            Self::Polygon(polygon) => polygon.part_count(),
            Self::Csg(csg) => csg.operands.iter().map(|(operand, _)| operand.shape.part_count()).sum(),
            _ => self.named_faces().len().max(1) as u32,
        }
    }

    pub(super) fn has_mesh(&self) -> bool {
        matches!(self, Self::Mesh(_))
            || matches!(self, Self::Csg(csg) if csg.operands.iter().any(|(operand, _)| operand.shape.has_mesh()))
    }

    /// The extra ray offset that a CSG solid needs, in object space, to clear all the faces that count as coincident
    /// with the one that was hit. It is zero for other shapes.
    pub(super) fn extra_error_bound(&self) -> f64 {
        if let Self::Csg(csg) = self { 2.0 * csg.tolerance } else { 0.0 }
    }

    /// Whether two faces of this one solid may coincide.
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
        // As numbers, the results of the inlined kinds stay in registers. As vectors they would meet in memory, and stall.
        let (x, y, z, i, j, k) = for_kind!(self, shape => {
            let (point, normal) = shape.project(point, part);
            (point.x, point.y, point.z, normal.x, normal.y, normal.z)
        });
        (DVec3::new(x, y, z), DVec3::new(i, j, k))
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        for_kind!(self, shape => shape.uv(point, part))
    }
}

/// The half extents along x, y and z of a circle of radius 1 about this unit axis.
fn circle_half_extents(axis: DVec3) -> DVec3 {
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
    /// The ray's intersection with the plane. Its distance is not finite for a parallel ray.
    #[inline(always)]
    fn hit(&self, ray: &Ray) -> Hit {
        let rate = ray.direction.dot(self.normal);
        Hit { distance: (self.point - ray.origin).dot(self.normal) / rate, part: 0, entering: rate < 0.0 }
    }

    /// The hits of a ray packet, and the offsets of the hit points from the plane's `point`.
    #[inline(always)]
    fn hit_wide<S: Simd>(&self, ray: &WideRay<S>, hit_codes: HitCodes<S>) -> (WideHit<S>, WideVec<S>) {
        let rate = ray.direction.dot(self.normal);
        let distance = -(ray.origin - self.point).dot(self.normal) / rate;
        let face = rate.simd_lt(0.0).select(hit_codes.of(0, true), hit_codes.of(0, false));
        (
            WideHit { is_hit: distance.simd_gt(0.0), distance, hit_code: face },
            ray.origin + ray.direction * distance - self.point,
        )
    }

    #[inline(always)]
    fn project(&self, point: DVec3) -> (DVec3, DVec3) {
        (point - self.normal * (point - self.point).dot(self.normal), self.normal)
    }
}
