//! A convex solid with flat faces, as nothing but its planes. A ray inside it leaves by the first plane that it
//! crosses, so 32 rays are followed at once with no tree, and none can slip through an edge.

use super::shape::Surface;
use super::triangle::outline_area_vector;
use super::{Instance, Shape};
use crate::math::{Ball, Bounds, DVec3, Real};
use crate::simd::{LANES, LaneArray, LaneVec, Lanes, Simd};

/// Of its radius. A mesh from a file is convex, and its facets flat, only to within its digits.
const TOLERANCE: f64 = 3e-6;
const MOST_MOVED: f64 = 1e-3;
/// Of its radius. A point that is this far beyond one of the planes is outside the true solid.
pub const CLEARANCE: f64 = 5e-6;

#[derive(Clone, Debug)]
pub struct Hull {
    /// Its own space has this as the unit ball, which suits 32 bits.
    pub ball: Ball,
    corners: Vec<DVec3>,
    /// Each outward normal, and how far along it the plane lies.
    planes: Vec<[f32; 4]>,
}

fn height([x, y, z, offset]: [f32; 4], point: DVec3) -> f64 {
    point.dot(DVec3::new(x.into(), y.into(), z.into())) - f64::from(offset)
}

impl Hull {
    /// `None` unless the instance is such a solid.
    pub fn of(instance: &Instance) -> Option<Self> {
        let (ball, mut faces) = (Ball::around(instance.bounds()), instance.shape.flat_faces()?);
        let own = |point: DVec3| (instance.transform.point(point) - ball.centre) / ball.radius;
        let corners: Vec<DVec3> = faces.iter().flat_map(|face| &face.1).map(|&corner| own(corner)).collect();
        // A facet of several triangles takes the plane of its largest.
        faces.sort_by(|a, b| b.0.length_squared().total_cmp(&a.0.length_squared()));
        let mut planes: Vec<[f32; 4]> = Vec::new();
        for (area, outline) in faces {
            let normal = instance.transform.normal(area.normalize());
            let holds = |&plane: &[f32; 4]| {
                height(plane, normal) > -f64::from(plane[3])
                    && outline.iter().all(|&at| height(plane, own(at)).abs() < TOLERANCE)
            };
            if !planes.iter().any(holds) {
                // Rounding tilts a narrow face, so its plane is moved out until it holds every corner.
                let reach = corners.iter().map(|corner| corner.dot(normal)).fold(f64::MIN, f64::max);
                let (outline, moved): (Vec<DVec3>, f64) =
                    (outline.iter().map(|&at| own(at)).collect(), reach - normal.dot(own(outline[0])));
                let width = outline_area_vector(&outline[..3]).length() / Bounds::around(outline).diagonal();
                if moved > MOST_MOVED || moved * width > TOLERANCE {
                    return None;
                }
                planes.push(normal.extend(reach).as_vec4().to_array());
            }
        }
        let depth = |&plane: &[f32; 4]| corners.iter().map(|&corner| -height(plane, corner)).fold(0.0, f64::max);
        // Rounding would be a noticeable part of a very thin plate.
        planes.iter().all(|plane| depth(plane) > 1e-2).then_some(Self { ball, corners, planes })
    }

    /// True only if `other` stays outside it, and touches none of its faces.
    pub fn is_clear_of(&self, other: &Instance) -> bool {
        let own = |point: DVec3| (other.transform.point(point) - self.ball.centre) / self.ball.radius;
        let theirs: Vec<DVec3> = other.shape.bounds().corners().map(own).collect();
        if self.planes.iter().any(|&plane| theirs.iter().all(|&corner| height(plane, corner) > 2.0 * CLEARANCE)) {
            return true;
        }
        // It may stand on a floor by a corner or an edge.
        let (Shape::Quad(_) | Shape::Disc(_) | Shape::Polygon(_)) = *other.shape else { return false };
        let (point, normal) = other.shape.project(DVec3::ZERO, 0);
        let (point, normal) = (own(point), other.transform.normal(normal));
        [normal, -normal].iter().any(|&up| {
            let lowest = self.corners.iter().map(|&corner| (corner - point).dot(up)).fold(f64::INFINITY, f64::min);
            let has_base = self.planes.iter().any(|&plane| height(plane, -up) + f64::from(plane[3]) > 0.999);
            lowest > if has_base { 2.0 * CLEARANCE } else { -TOLERANCE }
        })
    }

    /// How far rays from inside go to its surface, and the outward normals there. All is in its own space.
    #[inline(always)]
    pub fn exits<S: Simd>(&self, simd: S, origin: LaneVec<S>, direction: LaneVec<S>) -> (Lanes<S>, LaneVec<S>) {
        let (mut nearness, mut nearest) = (Lanes::splat(simd, 1e-30), Lanes::splat(simd, 0.0));
        let mut number = nearest;
        for &[x, y, z, offset] in &self.planes {
            let room = origin.dot_plus([-x, -y, -z], offset).at_least(1e-9);
            let own = direction.dot_plus([x, y, z], 0.0) / room;
            (nearness, nearest, number) = (own.max(nearness), own.if_above(nearness, number, nearest), number + 1.0);
        }
        let (nearest, mut normal) = (nearest.store(), [LaneArray::default(); 3]);
        for lane in 0..LANES {
            [normal[0][lane], normal[1][lane], normal[2][lane], _] = self.planes[nearest[lane] as usize];
        }
        ((nearness.constant(1.0) / nearness).min(nearness.constant(2.0)), LaneVec::load(simd, &normal))
    }
}
