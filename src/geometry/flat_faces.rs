//! The planes of an instance's flat faces, which tell whether it can share a face with another.

use super::shape::Surface;
use super::{Instance, Shape};
use crate::math::DVec3;

/// A shape with more parts than this is not compared.
const MAX_PARTS: u32 = 128;
/// The sine of the greatest angle between two faces that may be meant to coincide.
const MAX_TILT: f64 = 0.015;

pub struct FlatFaces {
    /// A point and the unit normal of each, in world space.
    planes: Vec<(DVec3, DVec3)>,
    /// Whether the instance has a curved face too.
    is_curved: bool,
}

impl FlatFaces {
    /// Returns `None` for an instance that moves, or whose faces are many or not known.
    pub fn of(instance: &Instance) -> Option<Self> {
        let shape = &*instance.shape;
        (instance.moving_index.is_none() && shape.part_count() <= MAX_PARTS).then_some(())?;
        let middle = shape.bounds().min.midpoint(shape.bounds().max);
        let (planes, is_curved) = match shape {
            Shape::Sphere(_) => (Vec::new(), true),
            Shape::Cone(_) => ([0, 1].map(|cap| shape.project(middle, cap)).to_vec(), true),
            Shape::Quad(_) | Shape::Disc(_) | Shape::Polygon(_) => (vec![shape.project(middle, 0)], false),
            Shape::Cuboid(_) | Shape::Prism(_) | Shape::Mesh(_) => {
                let plane = |(area, corners): (DVec3, Vec<DVec3>)| Some((*corners.first()?, area.try_normalize()?));
                (shape.flat_faces()?.into_iter().filter_map(plane).collect(), false)
            }
            Shape::Lens(_)
            | Shape::Dish(_)
            | Shape::SagElement(_)
            | Shape::Revolved(_)
            | Shape::Extruded(_)
            | Shape::Csg(_) => return None,
        };
        let transform = &instance.world_from_object;
        let planes = planes.into_iter().map(|(point, normal)| (transform.point(point), transform.normal(normal)));
        Some(Self { planes: planes.collect(), is_curved })
    }

    /// False only if no face can lie within `gap` of one of `other` over an area. A flat face and a curved one cannot.
    pub fn may_coincide_with(&self, other: &Self, gap: f64) -> bool {
        let is_coplanar = |&(point, normal): &(DVec3, DVec3), &(other_point, other_normal): &(DVec3, DVec3)| {
            let offset = other_point - point;
            normal.dot(other_normal).powi(2) > 1.0 - MAX_TILT * MAX_TILT
                && offset.dot(normal).abs() <= 2.0 * gap + MAX_TILT * offset.length()
        };
        (self.is_curved && other.is_curved)
            || self.planes.iter().any(|own| other.planes.iter().any(|theirs| is_coplanar(own, theirs)))
    }
}
