//! A convex polyhedron stored as an intersection of half-spaces, for tracing a spectral packet inside a gem.
//!
//! A ray inside leaves by the first plane that it crosses, so 32 rays are traced at once with no BVH, and none can slip
//! through an edge.

use super::shape::Surface;
use super::triangle::polygon_area_vector;
use super::{Instance, Shape};
use crate::math::{BoundingSphere, Bounds, DVec3, Real};
use crate::simd::{LANES, LaneArray, LaneVec, Lanes, Simd};
use crate::sort;

/// How far a vertex may lie from its facet's plane, as a fraction of the hull's radius. A mesh from a file is convex,
/// and its facets are flat, only to within the precision of its coordinates.
const PLANARITY_TOLERANCE: f64 = 3e-6;
/// The furthest that a plane may be moved outwards to enclose every vertex, as a fraction of the hull's radius.
const MAX_PLANE_SHIFT: f64 = 1e-3;
/// The distance beyond any one plane at which a point is surely outside the true solid, as a fraction of the hull's
/// radius.
pub const HULL_CLEARANCE: f64 = 5e-6;

#[derive(Clone, Debug)]
pub struct ConvexHull {
    /// The bounding sphere in world space. It is the unit sphere of hull space, which keeps coordinates precise in
    /// `f32`.
    pub bounding_sphere: BoundingSphere,
    /// The vertices, in hull space.
    vertices: Vec<DVec3>,
    /// Each plane's outward unit normal and its distance from the origin along that normal, in hull space.
    planes: Vec<[f32; 4]>,
}

/// The signed distance of `point` from a plane, positive on the outside.
fn signed_distance([x, y, z, offset]: [f32; 4], point: DVec3) -> f64 {
    point.dot(DVec3::new(x.into(), y.into(), z.into())) - f64::from(offset)
}

impl ConvexHull {
    /// Returns `None` unless the instance is a convex polyhedron that is thick enough for `f32`.
    pub fn of(instance: &Instance) -> Option<Self> {
        let (ball, mut faces) = (BoundingSphere::around(instance.bounds()), instance.shape.flat_faces()?);
        let own = |point: DVec3| (instance.world_from_object.point(point) - ball.centre) / ball.radius;
        let corners: Vec<DVec3> = faces.iter().flat_map(|face| &face.1).map(|&corner| own(corner)).collect();
        // A facet made of several triangles takes the plane of the largest of them.
        sort::by_number(&mut faces, |item| -item.0.length_squared());
        let mut planes: Vec<[f32; 4]> = Vec::new();
        for (area, outline) in faces {
            let normal = instance.world_from_object.normal(area.normalize());
            let holds = |&plane: &[f32; 4]| {
                signed_distance(plane, normal) > -f64::from(plane[3])
                    && outline.iter().all(|&at| signed_distance(plane, own(at)).abs() < PLANARITY_TOLERANCE)
            };
            if !planes.iter().any(holds) {
                // Rounding tilts a narrow face, so its plane is moved outwards until it encloses every vertex.
                let reach = corners.iter().map(|corner| corner.dot(normal)).fold(f64::MIN, f64::max);
                let (outline, moved): (Vec<DVec3>, f64) =
                    (outline.iter().map(|&at| own(at)).collect(), reach - normal.dot(own(outline[0])));
                let width = polygon_area_vector(&outline[..3]).length() / Bounds::around(outline).diagonal();
                if moved > MAX_PLANE_SHIFT || moved * width > PLANARITY_TOLERANCE {
                    return None;
                }
                planes.push(normal.extend(reach).as_vec4().to_array());
            }
        }
        let depth =
            |&plane: &[f32; 4]| corners.iter().map(|&corner| -signed_distance(plane, corner)).fold(0.0, f64::max);
        // Rounding would be a noticeable part of a very thin plate.
        planes.iter().all(|plane| depth(plane) > 1e-2).then_some(Self {
            bounding_sphere: ball,
            vertices: corners,
            planes,
        })
    }

    /// A conservative separation test: true only if `other` stays outside the hull and touches none of its faces.
    pub fn is_clear_of(&self, other: &Instance) -> bool {
        let own = |point: DVec3| {
            (other.world_from_object.point(point) - self.bounding_sphere.centre) / self.bounding_sphere.radius
        };
        let other_corners: Vec<DVec3> = other.shape.bounds().corners().map(own).collect();
        if self
            .planes
            .iter()
            .any(|&plane| other_corners.iter().all(|&corner| signed_distance(plane, corner) > 2.0 * HULL_CLEARANCE))
        {
            return true;
        }
        // The hull may stand on a flat floor by a vertex or an edge.
        let (Shape::Quad(_) | Shape::Disc(_) | Shape::Polygon(_)) = *other.shape else { return false };
        let (point, normal) = other.shape.project(DVec3::ZERO, 0);
        let (point, normal) = (own(point), other.world_from_object.normal(normal));
        [normal, -normal].iter().any(|&up| {
            let lowest = self.vertices.iter().map(|&corner| (corner - point).dot(up)).fold(f64::INFINITY, f64::min);
            let has_base = self.planes.iter().any(|&plane| signed_distance(plane, -up) + f64::from(plane[3]) > 0.999);
            lowest > if has_base { 2.0 * HULL_CLEARANCE } else { -PLANARITY_TOLERANCE }
        })
    }

    /// For rays that start inside the hull, the distances to its surface and the outward unit normals there. Arguments
    /// and results are all in hull space.
    #[inline(always)]
    pub fn intersect_from_inside<S: Simd>(
        &self,
        simd: S,
        origin: LaneVec<S>,
        direction: LaneVec<S>,
    ) -> (Lanes<S>, LaneVec<S>) {
        let (mut inverse_distance, mut nearest) = (Lanes::splat(simd, 1e-30), Lanes::splat(simd, 0.0));
        let mut number = nearest;
        for &[x, y, z, offset] in &self.planes {
            let room = origin.dot_plus([-x, -y, -z], offset).at_least(1e-9);
            let own = direction.dot_plus([x, y, z], 0.0) / room;
            (inverse_distance, nearest, number) =
                (own.max(inverse_distance), own.if_above(inverse_distance, number, nearest), number + 1.0);
        }
        let (nearest, mut normal) = (nearest.store(), [LaneArray::default(); 3]);
        for lane in 0..LANES {
            [normal[0][lane], normal[1][lane], normal[2][lane], _] = self.planes[nearest[lane] as usize];
        }
        (
            (inverse_distance.constant(1.0) / inverse_distance).min(inverse_distance.constant(2.0)),
            LaneVec::load(simd, &normal),
        )
    }
}
