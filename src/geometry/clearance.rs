//! Clearance: a lower bound on the distance from a point to the nearest surface.

use super::shape::Surface;
use super::{Instance, Shape};
use crate::math::{BoundingSphere, Bounds, DVec3};

/// The number of times that [`Instance::bounds_near`] halves a box.
const HALVINGS: u32 = 12;

impl Instance {
    /// A box round every point of the surface that is within `distance` of the surface of `other`, if there may be any.
    pub fn bounds_near(&self, other: &Self, distance: f64) -> Option<Bounds> {
        let (own, reach) = (self.bounds(), other.bounds().expanded(DVec3::splat(distance)));
        let common = Bounds { min: own.min.max(reach.min), max: own.max.min(reach.max) };
        let (mut found, mut cells) = (Bounds::EMPTY, Vec::from_iter(own.overlaps(reach).then_some((common, 0))));
        while let Some((cell, halvings)) = cells.pop() {
            let (middle, radius) = (cell.min.midpoint(cell.max), cell.diagonal() / 2.0);
            if found.union(cell) == found
                || !self.may_be_within(middle, radius)
                || !other.may_be_within(middle, radius + distance)
            {
                continue;
            }
            if halvings == HALVINGS {
                found = found.union(cell);
                continue;
            }
            let (axis, mut halves) = ((cell.max - cell.min).max_position(), [cell; 2]);
            (halves[0].max[axis], halves[1].min[axis]) = (middle[axis], middle[axis]);
            cells.extend(halves.map(|half| (half, halvings + 1)));
        }
        (found != Bounds::EMPTY).then_some(found)
    }

    /// False only if no point of the surface is within `distance` of `point`.
    fn may_be_within(&self, point: DVec3, distance: f64) -> bool {
        let centre = self.world_from_object.point_to_object(point);
        match *self.shape {
            Shape::Csg(_) => self.clearance(point, 2.0 * distance) <= distance,
            _ => self
                .shape
                .may_overlap(BoundingSphere { centre, radius: distance / self.world_from_object.min_stretch() }),
        }
    }

    /// No point of the surface is nearer to `point` than this. A clearance above `limit` may be given as that.
    pub(super) fn clearance(&self, point: DVec3, limit: f64) -> f64 {
        let (own, shape) = (self.world_from_object.point_to_object(point), &*self.shape);
        let (scale, to_bounds) = (self.world_from_object.min_stretch(), shape.bounds().signed_distance(own));
        let clearance = match shape {
            Shape::Sphere(sphere) => (own.distance(sphere.center) - sphere.radius).abs(),
            Shape::Cuboid(_) => to_bounds.abs(),
            Shape::Quad(_) | Shape::Disc(_) => own.distance(shape.project(own, 0).0),
            Shape::Cone(cone) => cone.clearance(own),
            Shape::Mesh(mesh) => mesh.clearance(own, limit / scale),
            Shape::Csg(csg) => {
                csg.operands().fold(limit / scale, |least, operand| least.min(operand.clearance(own, least)))
            }
            Shape::Polygon(_)
            | Shape::Prism(_)
            | Shape::Lens(_)
            | Shape::Dish(_)
            | Shape::SagElement(_)
            | Shape::Revolved(_)
            | Shape::Extruded(_) => 0.0,
        };
        clearance.max(to_bounds) * scale
    }
}
