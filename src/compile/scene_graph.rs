//! The scene graph: the compiled objects and groups, before the groups are expanded.

use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use glam::DAffine3;

use super::flux::FluxEmitter;
use super::models::ImportedLight;
use crate::describe::ObjectDesc;
use crate::geometry::Shape;
use crate::limits;
use crate::math::Trajectory;
use crate::property::CompiledEmission;
use crate::scene::ObjectAttributes;
use crate::schema::{AnyNode, Checked, Node};

pub struct SceneGraph<'a> {
    pub groups: Vec<Vec<SceneGraphEntry<'a>>>,
    pub objects: Vec<SceneGraphEntry<'a>>,
}

/// One entry of a list of objects, or one piece of such an entry.
pub struct SceneGraphEntry<'a> {
    /// The entry's `shape` or `group`, which messages point at.
    pub node: AnyNode<'a>,
    pub object: Node<'a, ObjectDesc>,
    pub name: Option<String>,
    pub parent_from_local: DAffine3,
    /// Whether the entry's transform has keyframes. `trajectory` is its trajectory while the shutter is open, if it
    /// moves.
    pub is_animated: bool,
    pub trajectory: Option<Arc<Trajectory<12>>>,
    pub material: Option<u32>,
    pub content: SceneGraphContent,
}

pub enum SceneGraphContent {
    Shape {
        shape: Arc<Shape>,
        /// The transform from the shape's space to the entry's.
        local_from_shape: DAffine3,
        /// The shape with its faces pointing outwards, once it has been checked as the boundary of a solid.
        solid: OnceLock<Arc<Shape>>,
        emission: Option<CompiledEmission>,
        /// The pieces that share the emission, if it is given as a flux.
        emitter: Option<Rc<FluxEmitter>>,
        /// The material to use if neither the entry nor a group around it names one.
        fallback: u32,
        notes: Arc<ObjectAttributes>,
        /// The notes that go with the fallback material, if the shape's file gives some of its faces other materials.
        imported_notes: Option<Arc<ObjectAttributes>>,
    },
    Group(usize),
    Light(Box<ImportedLight>),
}

impl SceneGraph<'_> {
    /// Returns the number of shapes and uses of groups that the objects expand to. It is an error if any group contains
    /// itself, or expands beyond the limits.
    pub fn expanded_count(&self) -> Checked<usize> {
        let mut sizes = vec![None; self.groups.len()];
        for (number, group) in self.groups.iter().enumerate() {
            sizes[number] = Some(expanded_size(group, &self.groups, &mut sizes, &mut vec![number])?);
        }
        Ok(expanded_size(&self.objects, &self.groups, &mut sizes, &mut Vec::new())?.entries as usize)
    }
}

#[derive(Clone, Copy, Default)]
struct ExpandedSize {
    /// The number of shapes and uses of groups, once all groups are expanded.
    entries: u64,
    depth: usize,
}

/// Returns the size that `entries` expand to, and refuses cycles and excessive counts or nesting before anything is
/// expanded. `open` is the stack of groups that are being measured.
fn expanded_size(
    entries: &[SceneGraphEntry],
    groups: &[Vec<SceneGraphEntry>],
    sizes: &mut [Option<ExpandedSize>],
    open: &mut Vec<usize>,
) -> Checked<ExpandedSize> {
    let mut size = ExpandedSize::default();
    for entry in entries {
        size.entries += 1;
        if let SceneGraphContent::Group(group) = entry.content {
            if open.contains(&group) {
                return Err(entry.node.diagnostic("this group contains itself, directly or through others"));
            }
            if sizes[group].is_none() && open.len() <= limits::GROUP_DEPTH {
                open.push(group);
                sizes[group] = Some(expanded_size(&groups[group], groups, sizes, open)?);
                open.pop();
            }
            let inner = sizes[group].filter(|inner| inner.depth < limits::GROUP_DEPTH);
            let inner = inner.ok_or_else(|| {
                entry.node.diagnostic(format!("groups may be nested at most {} deep", limits::GROUP_DEPTH))
            })?;
            size = ExpandedSize { entries: size.entries + inner.entries, depth: size.depth.max(inner.depth + 1) };
        }
        if size.entries > limits::OBJECTS {
            return Err(entry.node.diagnostic(format!(
                "with this, the groups expand to more than the limit of {} objects",
                limits::OBJECTS
            )));
        }
    }
    Ok(size)
}
