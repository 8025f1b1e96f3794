//! Texture coordinates: the place at which a texture is evaluated.

use crate::geometry::Instance;
use crate::geometry::shape::Surface;
use crate::math::{DVec2, DVec3};

/// The coordinates at which a texture is evaluated.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextureCoords {
    pub uv: DVec2,
    /// The second texture coordinates of a mesh that has two sets, and otherwise zero.
    pub second_uv: glam::Vec2,
    /// The linear RGBA of a mesh's vertex colours, in 16 bits. It is white on a mesh with none, and otherwise zero.
    pub vertex_colour: glam::U16Vec4,
    /// The position in object space, so that a pattern moves with its object.
    pub object_point: DVec3,
    pub world_point: DVec3,
}

impl TextureCoords {
    /// Finds the coordinates of `point`, which is in object space and on or next to that `part` of the surface.
    #[inline]
    pub fn on_surface(instance: &Instance, point: DVec3, part: u32) -> Self {
        let mesh = instance.shape.as_mesh();
        let second_uv = mesh.and_then(|mesh| mesh.second_uv(point, part)).unwrap_or_default().as_vec2();
        Self {
            uv: instance.shape.uv(point, part),
            second_uv,
            vertex_colour: mesh.map_or(glam::U16Vec4::ZERO, |mesh| mesh.vertex_colour(point, part)),
            object_point: point,
            world_point: instance.world_from_object.point(point),
        }
    }
}
