//! What the frames and instants of an animated scene share of its objects that have no keyframes.

use std::sync::{Arc, OnceLock};

use glam::DAffine3;

use super::scene_graph::{SceneGraphContent, SceneGraphEntry};
use crate::describe::ObjectDesc;
use crate::geometry::Shape;
use crate::scene::ObjectAttributes;
use crate::schema::Node;

/// What is known of one entry of a list of objects, once the scene has been compiled at any time.
pub struct KnownObject {
    /// The number of objects up to this one that have its name or description.
    pub name_count: u32,
    pub still: Option<StillObject>,
}

/// An object that compiles to one entry of the scene graph, which is always the same but for its material's index.
pub struct StillObject {
    parent_from_local: DAffine3,
    content: StillContent,
}

enum StillContent {
    Shape { shape: Arc<Shape>, offset: DAffine3, fallback: u32, notes: Arc<ObjectAttributes> },
    Group(usize),
}

impl StillObject {
    /// Keeps the `entry` of an object, unless it has keyframes or refers to materials or spectra other than its own
    /// `material`. The object must not have used any asset.
    pub fn of(object: Node<ObjectDesc>, entry: &SceneGraphEntry) -> Option<Self> {
        let content = match &entry.content {
            SceneGraphContent::Group(group) => StillContent::Group(*group),
            SceneGraphContent::Shape { shape, local_from_shape, emission: None, fallback, notes, .. }
                if notes.face_materials.is_empty() =>
            {
                StillContent::Shape {
                    shape: shape.clone(),
                    offset: *local_from_shape,
                    fallback: *fallback,
                    notes: notes.clone(),
                }
            }
            _ => return None,
        };
        (!object.has_keyframes()).then_some(Self { parent_from_local: entry.parent_from_local, content })
    }

    pub fn entry<'a>(&self, object: Node<'a, ObjectDesc>, material: Option<u32>) -> SceneGraphEntry<'a> {
        let (node, content) = match &self.content {
            StillContent::Group(group) => (object.group().or_owner(), SceneGraphContent::Group(*group)),
            StillContent::Shape { shape, offset, fallback, notes } => (
                object.shape().or_owner(),
                SceneGraphContent::Shape {
                    shape: shape.clone(),
                    local_from_shape: *offset,
                    solid: OnceLock::new(),
                    emission: None,
                    emitter: None,
                    fallback: *fallback,
                    notes: notes.clone(),
                    imported_notes: None,
                },
            ),
        };
        SceneGraphEntry {
            node,
            object,
            name: object.name().value().cloned(),
            parent_from_local: self.parent_from_local,
            is_animated: false,
            trajectory: None,
            material,
            content,
        }
    }
}
