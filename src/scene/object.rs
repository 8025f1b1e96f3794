//! What the compiled scene knows of each object, beside its geometry.

use std::sync::{Arc, OnceLock};

use crate::geometry::{ConvexHull, Shape};
use crate::light::HiddenFrom;
use crate::material::ShadingQueue;
use crate::math::{Bounds, DVec3};
use crate::medium::Medium;
use crate::optics::opening::OpeningOutline;
use crate::texture::SpectrumTexture;

/// What an object is to a compositor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CompositingRole {
    #[default]
    Plain,
    /// Where the camera sees it, colour and alpha are 0.
    Holdout,
    /// Where the camera sees it, the picture has only the shadows and the light that other objects bring it.
    Catcher,
}

impl CompositingRole {
    /// This role, or the `other` if this is plain.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        if self == Self::Plain { other } else { self }
    }
}

/// The ways in which a lighting artist may take an object out of the physics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectControls {
    pub role: CompositingRole,
    /// Whether any light that it emits is added by the render, and so is not in the plate.
    pub is_added_light: bool,
    pub hidden_from: HiddenFrom,
    /// A bit for each light group that does not light it directly.
    pub unlinked_groups: u64,
}

impl ObjectControls {
    /// Whether they change how light is transported.
    pub fn is_unphysical(&self) -> bool {
        self.hidden_from.any() || self.unlinked_groups != 0
    }
}

/// The properties that all instances of one entry of the scene file share.
#[derive(Clone, Debug, Default)]
pub struct ObjectAttributes {
    /// The name by which messages and reports refer to the object.
    pub name: String,
    /// The object's name in an ID matte, where the pieces of one object go together.
    pub matte_name: String,
    /// Per-face materials, as pairs of a part and a material index, sorted by part. Such a material sets the surface
    /// and not the medium that fills the solid.
    pub face_materials: Vec<(u32, u32)>,
    /// The name of each part of the shape, if they are not the shape's own.
    pub face_names: Vec<String>,
    /// The centre and the two half-side vectors of a hole that is there to let light through, in object space.
    /// The rectangle holds all the open area of an aperture, and is on the first piece of its plate.
    pub opening: Option<[DVec3; 3]>,
    /// The outline of that hole, along those vectors.
    pub outline: Option<Arc<OpeningOutline>>,
    /// Whether the object is a piece of an aperture that does not diffract.
    pub is_geometrical: bool,
    /// A texture that scales the emitted radiance.
    pub emission_texture: Option<SpectrumTexture>,
    pub controls: ObjectControls,
}

/// The name and the part of each named face of a `shape`, which has these [`ObjectAttributes::face_names`].
pub fn named_faces<'a>(shape: &'a Shape, face_names: &'a [String]) -> Vec<(&'a str, u32)> {
    if face_names.is_empty() { shape.named_faces() } else { face_names.iter().map(String::as_str).zip(0..).collect() }
}

/// The scene's data for the geometric instance that has the same id.
#[derive(Clone, Debug)]
pub struct Object {
    pub material: u32,
    pub attributes: Arc<ObjectAttributes>,
    pub(super) has_face_materials: bool,
    /// A copy of that of its controls, which is quicker to reach.
    pub hidden_from: HiddenFrom,
    /// The object's index among the lights, if it emits.
    pub light: Option<u32>,
    /// The object's nesting rank: where solids overlap, the one of higher rank fills the space. It is `None` for a
    /// surface with no interior medium.
    pub(super) nesting_rank: Option<u32>,
    /// The contact tolerance in scene units: faces nearer than this to one of the object's form one interface with it.
    /// It is zero if there can be no such faces.
    pub(super) contact_tolerance: f64,
    /// A box around every point at which another face may touch this object.
    pub(super) contact_bounds: Bounds,
    /// Where the object may have a [thin gap](super::thin_gap), if anywhere.
    pub(super) gap_zone: Option<Box<GapZone>>,
    pub shading_queue: ShadingQueue,
    /// The greatest thickness in scene units, if the object is a [pane](super::pane) of smooth, clear glass.
    pub(super) pane_thickness: Option<f32>,
    /// The convex hull, if the object is a [gem](super::CompiledScene::gem). It is computed on first use.
    pub(super) hull: OnceLock<Option<Box<ConvexHull>>>,
}

/// Where other polished faces come near enough to an object for the gap to be a film.
#[derive(Clone, Debug)]
pub(super) struct GapZone {
    pub(super) bounds: Bounds,
    /// The object that those faces belong to, if there is only one.
    pub(super) only_neighbour: Option<u32>,
}

impl Object {
    /// Whether any of the object's faces may be the entrance of a [thin gap](super::CompiledScene::thin_gap).
    #[inline(always)]
    pub fn may_have_gap(&self) -> bool {
        self.gap_zone.is_some()
    }

    #[inline(always)]
    pub(super) fn may_touch(&self, point: DVec3) -> bool {
        self.contact_tolerance > 0.0
            && point.cmpge(self.contact_bounds.min).all()
            && point.cmple(self.contact_bounds.max).all()
    }
}

/// An object that has an interior medium.
#[derive(Clone, Copy, Debug)]
pub(super) struct MediumSolid {
    pub(super) object: u32,
    pub(super) medium: Medium,
    pub(super) is_closed: bool,
    /// The solid's priority if it is a fog: a participating medium that has the index of the air and is not clear.
    pub(super) fog_priority: Option<i32>,
}
