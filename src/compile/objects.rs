//! Compiles the `objects` and the `groups` that they place into a scene graph.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use glam::{DAffine3, DMat3};

use super::bench_poses::{BenchPose, BenchPoses};
use super::compound_shapes::pieces;
use super::flux::FluxEmitter;
use super::material_table::{MaterialTable, unknown_name_error};
use super::piece::{MaterialSource, ObjectPiece, OwnerInfo};
use super::scene_graph::{SceneGraph, SceneGraphContent, SceneGraphEntry};
use super::still_objects::{KnownObject, StillObject};
use super::{lights, models, shapes};
use crate::describe::{MaterialName, MeshDesc, ObjectDesc, SceneDesc, ShapeDesc};
use crate::property::{CompileContext, RadiometricQuantity, transform};
use crate::scene::{ObjectAttributes, ObjectControls, named_faces};
use crate::schema::{Checked, List, NameMap, Node, Slot};

struct SceneGraphBuilder<'a, 'r> {
    context: &'r mut CompileContext,
    materials: &'r mut MaterialTable,
    poses: &'r BenchPoses,
    group_indices: HashMap<&'a str, usize>,
    /// The number of objects that have had each name or description, by which unnamed ones get distinct ID matte names.
    name_counts: HashMap<String, u32>,
    is_in_group: bool,
    /// The objects that are still to come, if the scene has been compiled at another time.
    known: Option<std::slice::Iter<'r, KnownObject>>,
    /// The objects so far, if they are to be kept for other times.
    kept: Option<Vec<KnownObject>>,
}

/// The object's shape, if it is a `Mesh` that cannot have materials of its own.
fn plain_mesh(object: Node<ObjectDesc>) -> Option<Node<MeshDesc>> {
    let shape = object.shape().get()?;
    let ShapeDesc::Mesh(desc) = shape.value else { return None };
    let (emits, has_material) = (object.emission().is_given(), object.material().is_given());
    let owner = OwnerInfo { emits, has_material, has_faces: false, is_in_group: false };
    Some(shape.holding(desc)).filter(|&mesh| models::obj_with_materials(mesh, owner).is_none())
}

pub fn scene_graph<'a>(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    scene: Node<'a, SceneDesc>,
    poses: &BenchPoses,
) -> Checked<SceneGraph<'a>> {
    let all = scene.groups().entries().flat_map(|(_, list)| list.items()).chain(scene.objects().items());
    shapes::preload_meshes(context, all.filter_map(plain_mesh));
    let group_indices = scene.groups().entries().enumerate().map(|(number, (name, _))| (name, number)).collect();
    let key = format!("objects {:p}", scene.value);
    let known: Option<Arc<Vec<KnownObject>>> = context.recall(&key);
    let mut builder = SceneGraphBuilder {
        context,
        materials,
        poses,
        group_indices,
        name_counts: HashMap::new(),
        is_in_group: true,
        known: known.as_ref().map(|known| known.iter()),
        kept: (known.is_none() && scene.has_keyframes()).then(Vec::new),
    };
    let groups = scene.groups().entries().map(|(_, list)| builder.entries(Some(list))).collect::<Checked<_>>()?;
    builder.is_in_group = false;
    let objects = builder.entries(scene.objects().get())?;
    if let Some(kept) = builder.kept {
        builder.context.remember(&key, kept);
    }
    Ok(SceneGraph { groups, objects })
}

impl<'a> SceneGraphBuilder<'a, '_> {
    fn entries(&mut self, list: Option<Node<'a, List<ObjectDesc>>>) -> Checked<Vec<SceneGraphEntry<'a>>> {
        let mut entries = Vec::with_capacity(list.map_or(0, |list| list.items().len()));
        for (index, object) in list.into_iter().flat_map(|list| list.items()).enumerate() {
            let known = self.known.as_mut().and_then(Iterator::next);
            if let Some(still) = known.and_then(|known| known.still.as_ref()) {
                entries.push(still.entry(object, object.material().optional(|name| self.materials.index_of(name))?));
                continue;
            }
            let (first, asset_uses, materials) =
                (entries.len(), self.context.asset_use_count(), self.materials.all.len());
            let name_count = self.add_entry((object, index), known.map(|known| known.name_count), &mut entries)?;
            if let Some(kept) = &mut self.kept {
                let is_self_contained =
                    (asset_uses, materials) == (self.context.asset_use_count(), self.materials.all.len());
                let still = match &entries[first..] {
                    [only] if is_self_contained && !object.place().is_given() => StillObject::of(object, only),
                    _ => None,
                };
                kept.push(KnownObject { name_count, still });
            }
        }
        Ok(entries)
    }

    /// The pose of the object with this `index` in its list, if it has a `place`. `own` is its transform.
    fn bench_pose(&self, (object, index): (Node<ObjectDesc>, usize), own: DAffine3) -> Checked<Option<BenchPose>> {
        let Some(place) = object.place().get() else { return Ok(None) };
        if self.is_in_group {
            return Err(place.diagnostic("`place` belongs on the object that places the group"));
        }
        if !(own.matrix3.transpose() * own.matrix3).abs_diff_eq(DMat3::IDENTITY, 1e-6) {
            let problem = object
                .transform()
                .or_owner()
                .diagnostic("with a `place`, a `transform` may only move and turn the object");
            return Err(problem.hint("scale it within a group, and place that"));
        }
        Ok(Some(self.poses.objects.get(&index).copied().unwrap_or(BenchPose::IDENTITY)))
    }

    /// Adds the entries of one object, and returns its [name count](KnownObject::name_count), which may be known
    /// already.
    fn add_entry(
        &mut self,
        (fields, index): (Node<'a, ObjectDesc>, usize),
        name_count: Option<u32>,
        entries: &mut Vec<SceneGraphEntry<'a>>,
    ) -> Checked<u32> {
        let (name, own) = (fields.name().value().cloned(), fields.transform().read_or(DAffine3::IDENTITY, transform)?);
        let pose = self.bench_pose((fields, index), own)?;
        let placed = |own: DAffine3| pose.map_or(own, |pose| pose.with(own));
        let parent_from_local = placed(own);
        let (steps, seconds) = (fields.transform().get(), self.context.shutter_seconds);
        let trajectory = steps
            .map(|steps| steps.trajectory(seconds, |steps| Ok(placed(transform(steps)?).to_cols_array())))
            .transpose()?;
        let (is_animated, trajectory) =
            (steps.is_some_and(|steps| steps.has_keyframes()), trajectory.flatten().map(Arc::new));
        let material = fields.material().optional(|name| self.materials.index_of(name))?;
        let node = match (fields.shape().get(), fields.group().get(), fields.emission().any().or(fields.faces().any()))
        {
            (Some(shape), None, _) => shape,
            (None, Some(group), None) => {
                let names = || self.group_indices.keys().copied().collect();
                let number = self.group_indices.get(group.value.as_str());
                let number = *number.ok_or_else(|| unknown_name_error(group, "groups", names()))?;
                entries.push(SceneGraphEntry {
                    node: group.any(),
                    object: fields,
                    name,
                    parent_from_local,
                    is_animated,
                    trajectory,
                    material,
                    content: SceneGraphContent::Group(number),
                });
                return Ok(0);
            }
            (None, Some(_), Some(stray)) => {
                return Err(stray.diagnostic(format!("`{}` belongs on the objects inside the group", stray.field)));
            }
            _ => return Err(fields.diagnostic("an object needs either a `shape` or a `group`")),
        };

        let owner = OwnerInfo {
            emits: fields.emission().is_given(),
            has_material: material.is_some(),
            has_faces: fields.faces().is_given(),
            is_in_group: self.is_in_group,
        };
        let pieces = pieces(self.context, self.materials, node, owner)?;
        let entry = |content| SceneGraphEntry {
            node: node.any(),
            object: fields,
            name: name.clone(),
            parent_from_local,
            is_animated,
            trajectory: trajectory.clone(),
            material,
            content,
        };
        if let ShapeDesc::Gltf(desc) = node.value {
            let imported = models::gltf_lights(self.context, self.materials, node.holding(desc), owner)?;
            entries.extend(imported.into_iter().map(Box::new).map(SceneGraphContent::Light).map(entry));
        }
        let (emission, emission_texture) =
            fields.emission().optional(|node| lights::area_emission(self.context, node))?.unzip();
        let emission_texture = emission_texture.flatten();
        let emitter = emission
            .filter(|strength| strength.quantity == RadiometricQuantity::Flux)
            .map(|_| Rc::new(FluxEmitter::new(&pieces)));
        let faces = self.face_materials(fields.faces(), &pieces)?;
        let label = name.clone().unwrap_or_else(|| {
            fields.material().value().map_or(node.kind.into(), |material| format!("{} of {}", node.kind, material.0))
        });
        let name_count = name_count
            .unwrap_or_else(|| *self.name_counts.entry(label.clone()).and_modify(|count| *count += 1).or_insert(1));
        let matte = if name.is_none() && name_count > 1 { format!("{label} {name_count}") } else { label.clone() };
        for (
            ObjectPiece {
                shape,
                material_source,
                role,
                face_names,
                own_faces: _,
                opening,
                outline,
                is_geometrical,
                object_from_shape: place,
                emission: emission_source,
                name: own_name,
                is_buried,
                face_materials: imported_faces,
            },
            faces,
        ) in pieces.into_iter().zip(faces)
        {
            let (emission, emitter) = (emission.filter(|_| !is_buried), emitter.clone());
            let (emission, emission_texture) = emission
                .map(|strength| (strength, emission_texture.clone()))
                .or(emission_source.filter(|_| material.is_none()))
                .unzip();
            let (label, matte) = match own_name {
                Some(own) => (format!("{label}/{own}"), format!("{matte}/{own}")),
                None => (label.clone(), matte.clone()),
            };
            let (material, fallback) = match material_source {
                MaterialSource::Fixed(own) => (Some(own), own),
                MaterialSource::InheritedOr(fallback) => (material, fallback),
                MaterialSource::Inherited => {
                    (material, if emission.is_some() { MaterialTable::BLACK } else { MaterialTable::GREY })
                }
            };
            let notes = Arc::new(ObjectAttributes {
                name: if role.is_empty() { label } else { format!("{label} ({role})") },
                matte_name: matte,
                face_materials: faces,
                face_names,
                opening,
                outline,
                is_geometrical,
                emission_texture: emission_texture.flatten(),
                controls: ObjectControls::default(),
            });
            let own_notes = (!imported_faces.is_empty()).then(|| {
                Arc::new(ObjectAttributes { face_materials: imported_faces, ..ObjectAttributes::clone(&notes) })
            });
            let content = SceneGraphContent::Shape {
                shape: Arc::new(shape),
                local_from_shape: place,
                solid: OnceLock::new(),
                emission,
                emitter,
                fallback,
                notes,
                imported_notes: own_notes,
            };
            entries.push(SceneGraphEntry { material, ..entry(content) });
        }
        Ok(name_count)
    }

    /// Compiles an object's `faces` map. Returns, for each piece, the (face index, material index) pairs in ascending
    /// order of face.
    fn face_materials(
        &self,
        field: Slot<NameMap<MaterialName>>,
        pieces: &[ObjectPiece],
    ) -> Checked<Vec<Vec<(u32, u32)>>> {
        let mut all = vec![Vec::new(); pieces.len()];
        for (name, material) in field.entries() {
            let (number, mut known) = (self.materials.index_of(material)?, Vec::new());
            for (piece, faces) in pieces.iter().zip(&mut all) {
                for (face, part) in named_faces(&piece.shape, &piece.face_names) {
                    faces.extend(face.eq_ignore_ascii_case(name).then_some((part, number)));
                    known.extend((!known.contains(&face)).then_some(face));
                }
            }
            if known.is_empty() {
                return Err(material
                    .diagnostic("this shape has no named faces")
                    .hint("lay a `Polygon` or `Disc` of that material on the face instead"));
            }
            if !known.iter().any(|face| face.eq_ignore_ascii_case(name)) {
                return Err(material.diagnostic(format!(
                    "this shape has no face \"{name}\": `faces` can name {}",
                    crate::error::list_alternatives(known, '"')
                )));
            }
        }
        for (piece, faces) in pieces.iter().zip(&mut all) {
            faces.extend(&piece.own_faces);
            faces.sort_by_key(|face| face.0);
            faces.dedup_by_key(|face| face.0);
        }
        Ok(all)
    }
}
