//! The pieces that an object is made of, each of which is one shape with its own material and transform.

use std::sync::Arc;

use glam::DAffine3;

use crate::geometry::Shape;
use crate::math::DVec3;
use crate::optics::opening::OpeningOutline;
use crate::property::CompiledEmission;
use crate::texture::SpectrumTexture;

/// The source of a piece's material.
#[derive(Clone, Copy)]
pub enum MaterialSource {
    /// The piece takes its object's material, as is usual.
    Inherited,
    /// The piece takes its object's material, or else the material with this index.
    InheritedOr(u32),
    Fixed(u32),
}

/// The facts about an object that affect how its pieces are built.
#[derive(Clone, Copy)]
pub struct OwnerInfo {
    pub emits: bool,
    pub has_material: bool,
    /// Whether the object gives materials to single faces.
    pub has_faces: bool,
    /// Whether the object is in a group, in which case the entry that places the group may give it a material.
    pub is_in_group: bool,
}

/// An emission, with an optional texture that multiplies it over the surface.
pub type TexturedEmission = (CompiledEmission, Option<SpectrumTexture>);

pub struct ObjectPiece {
    pub shape: Shape,
    pub material_source: MaterialSource,
    /// The name that distinguishes the piece from the others of its object, such as "label". It may be empty.
    pub role: String,
    /// The name of each part of the shape, if they are not the shape's own.
    pub face_names: Vec<String>,
    /// The (face index, material index) pairs that the piece has unless its object's `faces` give others.
    pub own_faces: Vec<(u32, u32)>,
    /// The centre and half sides of a hole that lets light through, as in [`ObjectAttributes`](crate::scene::ObjectAttributes).
    pub opening: Option<[DVec3; 3]>,
    /// The outline of that hole.
    pub outline: Option<Arc<OpeningOutline>>,
    /// Whether the piece belongs to an aperture that does not diffract.
    pub is_geometrical: bool,
    /// The transform from the shape's space to the object's.
    pub object_from_shape: DAffine3,
    /// The piece's own emission, which applies unless its object has an `emission` or a `material`.
    pub emission: Option<TexturedEmission>,
    /// The piece's name, if it is an object in its own right, like a member of a group.
    pub name: Option<String>,
    /// Whether the piece lies inside another, so that its object's `emission` does not apply to it.
    pub is_buried: bool,
    /// The (face index, material index) pairs of the faces that its file gives other materials, in ascending order of
    /// face. The object's `material` overrides these too.
    pub face_materials: Vec<(u32, u32)>,
}

impl ObjectPiece {
    pub fn new(shape: Shape, material_source: MaterialSource, role: &str) -> Self {
        Self {
            object_from_shape: shape.offset(),
            face_materials: Vec::new(),
            shape,
            material_source,
            role: role.into(),
            face_names: Vec::new(),
            own_faces: Vec::new(),
            opening: None,
            outline: None,
            is_geometrical: false,
            emission: None,
            name: None,
            is_buried: false,
        }
    }
}
