//! Clearance: a lower bound on the distance from a point to the nearest surface.

use super::shape::Surface;
use super::{Instance, Shape};
use crate::math::DVec3;

impl Instance {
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
