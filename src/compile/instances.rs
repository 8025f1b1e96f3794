//! Flattens the scene graph into instances in world space. All the instances of an object share one shape.

use std::rc::Rc;
use std::sync::Arc;

use glam::{DAffine3, DVec3};

use super::material_table::MaterialTable;
use super::media;
use super::models::ImportedLight;
use super::object_controls::controls;
use super::scene_graph::{SceneGraph, SceneGraphContent, SceneGraphEntry};
use super::shapes::flipped_if_inside_out;
use crate::geometry::shape::Surface;
use crate::geometry::{Instance, Shape};
use crate::light::Light;
use crate::limits;
use crate::math::{Trajectory, Transform};
use crate::property::CompileContext;
use crate::scene::{
    CompositingRole, DRY_SHRINKAGE, Motion, ObjectAttributes, ObjectControls, PlacedObject, TransformNode,
};
use crate::schema::{Checked, ValueWriter};

/// The state that an entry inherits from the groups around it.
#[derive(Clone)]
struct InheritedState {
    world_from_parent: DAffine3,
    is_animated: bool,
    /// The chain of animated transforms, if any of the groups moves.
    motion_chain: Option<Arc<TransformNode>>,
    /// The material for objects that name none.
    material: Option<u32>,
    /// The names of the groups, from the outermost, each followed by a slash.
    path: Rc<str>,
    controls: ObjectControls,
}

impl InheritedState {
    fn descend(&self, entry: &SceneGraphEntry, shrinkage: DAffine3, controls: ObjectControls) -> Self {
        let (inner, outer) = (
            if let SceneGraphContent::Shape { local_from_shape: place, .. } = entry.content {
                place * shrinkage
            } else {
                DAffine3::IDENTITY
            },
            if self.motion_chain.is_some() { DAffine3::IDENTITY } else { self.world_from_parent },
        );
        let outer = if entry.trajectory.is_some() { outer } else { entry.parent_from_local };
        let joint = || {
            Arc::new(TransformNode {
                parent: self.motion_chain.clone(),
                outer,
                trajectory: entry.trajectory.clone(),
                inner,
            })
        };
        let name = entry.name.as_ref().filter(|_| matches!(entry.content, SceneGraphContent::Group(_)));
        Self {
            world_from_parent: self.world_from_parent * entry.parent_from_local * inner,
            is_animated: self.is_animated || entry.is_animated,
            motion_chain: (self.motion_chain.is_some() || entry.trajectory.is_some()).then(joint),
            material: entry.material.or(self.material),
            controls,
            path: name.map_or_else(|| self.path.clone(), |name| format!("{}{name}/", self.path).into()),
        }
    }
}

struct Instantiator<'r> {
    context: &'r mut CompileContext,
    materials: &'r MaterialTable,
    lights: &'r mut Vec<Light>,
    motion: &'r mut Motion,
}

/// Returns the instances of all the objects. The lights of imported files are added to `lights`, and what moves while
/// the shutter is open to `motion`.
pub fn placements(
    context: &mut CompileContext,
    materials: &MaterialTable,
    lights: &mut Vec<Light>,
    motion: &mut Motion,
    graph: &SceneGraph,
) -> Checked<Vec<PlacedObject>> {
    let mut placements = Vec::with_capacity(graph.expanded_count()?);
    let top = InheritedState {
        world_from_parent: DAffine3::IDENTITY,
        is_animated: false,
        motion_chain: None,
        material: None,
        path: "".into(),
        controls: ObjectControls::default(),
    };
    Instantiator { context, materials, lights, motion }.instantiate(
        &graph.objects,
        &graph.groups,
        &top,
        &mut placements,
    )?;
    Ok(placements)
}

impl Instantiator<'_> {
    fn instantiate(
        &mut self,
        entries: &[SceneGraphEntry],
        groups: &[Vec<SceneGraphEntry>],
        outer: &InheritedState,
        placements: &mut Vec<PlacedObject>,
    ) -> Checked<()> {
        for entry in entries {
            let controls = controls(entry.object, outer.controls, &self.context.light_groups)?;
            let own = outer.descend(entry, self.dry_shrinkage(entry, outer), controls);
            let path = &own.path;
            let (shape, solid, emission, fallback, notes) = match &entry.content {
                SceneGraphContent::Shape {
                    shape, solid, emission, fallback, notes, imported_notes: own_notes, ..
                } => {
                    let notes = own_notes.as_ref().filter(|_| own.material.is_none()).unwrap_or(notes);
                    let within = || {
                        Arc::new(ObjectAttributes {
                            matte_name: format!("{path}{}", notes.matte_name),
                            controls,
                            ..ObjectAttributes::clone(notes)
                        })
                    };
                    let is_plain = path.is_empty() && controls == ObjectControls::default();
                    let is_bare_catcher = controls.role == CompositingRole::Catcher && *fallback == MaterialTable::GREY;
                    let fallback = if is_bare_catcher { self.materials.of_catchers } else { *fallback };
                    (shape, solid, emission, fallback, if is_plain { notes.clone() } else { within() })
                }
                SceneGraphContent::Group(group) => {
                    self.instantiate(&groups[*group], groups, &own, placements)?;
                    continue;
                }
                SceneGraphContent::Light(light) => {
                    self.instantiate_light(entry, light, &own)?;
                    continue;
                }
            };
            let material = own.material.unwrap_or(fallback);
            let interior = self.materials.all[material as usize].interior();
            let shape = if interior.is_some() { solid.get_or_init(|| self.as_solid(entry, shape)) } else { shape };

            // An object that grows from zero size while the shutter is open takes its transform from a later instant.
            let later = own.motion_chain.iter().flat_map(|joint| [0.5, 1.0].map(|fraction| joint.at(fraction)));
            let transforms = std::iter::once(own.world_from_parent).chain(later).filter_map(Transform::new);
            let instance = transforms
                .filter(|transform| transform.max_stretch() > 1e-20)
                .map(|transform| Instance::new(shape.clone(), transform))
                .next();
            if own.is_animated && instance.is_none() {
                continue;
            }
            let mut instance = instance
                .filter(|instance| instance.bounds().magnitude() <= 10.0 * limits::MAGNITUDE)
                .ok_or_else(|| entry.node.diagnostic("this object's transforms flatten it, or take it beyond 1e15"))?;
            if let Some((medium, _)) = interior {
                media::check_optical_depth(self.context, entry.node, &medium, &instance)?;
                super::graded_index::check_profile(self.context, entry.node, &medium, &instance)?;
            }
            let radiance = emission.map(|strength| {
                let SceneGraphContent::Shape { emitter: Some(emitter), local_from_shape: place, .. } = &entry.content
                else {
                    return strength.scaled(1.0);
                };
                emitter.radiance(self.context, entry.node, &strength, (&instance, *place))
            });
            instance.moving_index = own.motion_chain.is_some().then_some(self.motion.transform_nodes.len() as u32);
            self.motion.transform_nodes.extend(own.motion_chain);
            placements.push(PlacedObject { instance, material, radiance, attributes: notes });
        }
        Ok(())
    }

    /// What takes the shape of a dry solid just clear of all that it touches, and is the identity for any other entry.
    fn dry_shrinkage(&self, entry: &SceneGraphEntry, outer: &InheritedState) -> DAffine3 {
        let SceneGraphContent::Shape { shape, fallback, .. } = &entry.content else { return DAffine3::IDENTITY };
        if !self.materials.all[entry.material.or(outer.material).unwrap_or(*fallback) as usize].is_dry() {
            return DAffine3::IDENTITY;
        }
        let centre = shape.bounds().min.midpoint(shape.bounds().max);
        DAffine3::from_translation(centre * DRY_SHRINKAGE) * DAffine3::from_scale(DVec3::splat(1.0 - DRY_SHRINKAGE))
    }

    fn instantiate_light(
        &mut self,
        entry: &SceneGraphEntry,
        light: &ImportedLight,
        own: &InheritedState,
    ) -> Checked<()> {
        let placed = light.to_world(own.world_from_parent);
        if !placed.pose().iter().all(|part| part.abs() <= 10.0 * limits::MAGNITUDE) {
            return Err(entry.node.diagnostic("this object's transforms take one of its lights beyond 1e15"));
        }
        if let Some(joint) = &own.motion_chain {
            let trajectory = Trajectory::fit(&[], |fraction| Checked::Ok(light.to_world(joint.at(fraction)).pose()))?;
            self.motion.lights.extend(trajectory.map(|trajectory| (self.lights.len(), trajectory)));
        }
        self.lights.push(placed);
        Ok(())
    }

    /// Returns the shape as the boundary of a solid. Warns if it is open and so cannot hold a medium, and reverses the
    /// winding of a mesh that is inside out.
    fn as_solid(&mut self, entry: &SceneGraphEntry, shape: &Arc<Shape>) -> Arc<Shape> {
        let file = entry.node.children().into_iter().find(|node| node.field == "file");
        let file = file.and_then(|file| ValueWriter::plain(file.value).as_text().map(String::from));
        let name = match (&entry.name, file) {
            (Some(name), Some(file)) => format!("\"{name}\" ({file})"),
            (Some(name), None) => format!("\"{name}\""),
            (None, Some(file)) => file,
            (None, None) => "this shape".into(),
        };
        let mesh = if let Shape::Mesh(mesh) = &**shape { Some(mesh) } else { None };
        if !shape.is_closed() {
            let edges = mesh.map(|mesh| format!(" ({} edges have no matching neighbour)", mesh.topology().open_edges));
            let problem = entry.node.diagnostic(format!(
                "{name} is open{}, but a `Dielectric` needs a closed solid",
                edges.unwrap_or_default()
            ));
            self.context.warn(problem.hint("light that passes its front stays inside until it passes a back"));
        }
        let Some(reversed) = flipped_if_inside_out(shape) else {
            return shape.clone();
        };
        self.context.warn(entry.node.diagnostic(format!("the faces of {name} all look inwards, and are turned over")));
        Arc::new(reversed)
    }
}
