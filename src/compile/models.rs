//! Compiles the shape `Gltf`, and a `Mesh` with an MTL library. The imported meshes become pieces of an object, and the
//! descriptions of their materials and lights are compiled like the scene's own.

use std::path::Path;
use std::sync::Arc;

use glam::DAffine3;

use super::material_table::{MaterialTable, MixScope};
use super::piece::{MaterialSource, ObjectPiece, OwnerInfo, TexturedEmission};
use super::{lights, pbr_materials, shapes};
use crate::describe::{Asset, Field, FilePath, GltfDesc, MeshDesc};
use crate::geometry::Shape;
use crate::geometry::mesh::MeshData;
use crate::import::gltf::{GltfChoices, ImportedModel, PbrMaterial, PunctualLight, read_gltf};
use crate::import::{ImportedMesh, extension, read_obj};
use crate::light::Light;
use crate::math::{DVec3, Transform};
use crate::property::CompileContext;
use crate::schema::{AnyNode, Checked, Node};

fn read(
    context: &mut CompileContext,
    materials: &MaterialTable,
    node: Node<GltfDesc>,
    owner: OwnerInfo,
) -> Checked<Arc<ImportedModel>> {
    let replacements = materials.index_by_name.iter().filter(|_| node.replace_materials().flag_or(false));
    let glasses = replacements.filter(|(_, index)| materials.all[**index as usize].interior().is_some());
    let choices = GltfChoices {
        merges_all: owner.has_material || owner.is_in_group,
        glass_names: glasses.map(|(name, _)| name.clone()).collect(),
        variant: node.variant().value().cloned(),
        animation: node.animation().value().cloned(),
        is_outline: false,
    };
    let (file, cache_tag) = (node.file().required()?, format!("gltf {choices:?}"));
    context.read_cached_with_others(file, &cache_tag, |path| read_gltf(path, &choices), ImportedModel::dependencies)
}

pub fn gltf_pieces(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    node: Node<GltfDesc>,
    owner: OwnerInfo,
) -> Checked<Vec<ObjectPiece>> {
    let (model, scale) = (read(context, materials, node, owner)?, 1.0 / context.metres_per_unit);
    let import = ModelUse {
        shape: node.any(),
        file: node.file().required()?,
        light_group: &node.light_group().cloned(),
        owner,
        white_luminance: node
            .white_luminance()
            .read_or(context.environment_white_luminance.unwrap_or(1.0), Node::non_negative)?,
        replaces_materials: node.replace_materials().flag_or(false),
        seconds: node.time().optional(Node::number)?,
    };
    import.pieces(context, materials, &model, scale)
}

/// A light from a glTF file, which is yet to be transformed to world space with its object.
pub struct ImportedLight {
    light: Light,
    object_from_light: DAffine3,
}

impl ImportedLight {
    /// Returns the light in world space. A scale moves the light, but leaves its strength and its cone as they are.
    pub fn to_world(&self, world_from_object: DAffine3) -> Light {
        let place = world_from_object * self.object_from_light;
        let (axis, mut light) = (place.transform_vector3(DVec3::NEG_Z).normalize_or(DVec3::NEG_Z), self.light.clone());
        light.set_pose(std::array::from_fn(|at| [place.translation, axis][at / 3][at % 3]));
        light
    }
}

pub fn gltf_lights(
    context: &mut CompileContext,
    materials: &MaterialTable,
    node: Node<GltfDesc>,
    owner: OwnerInfo,
) -> Checked<Vec<ImportedLight>> {
    let (model, are_wanted) = (read(context, materials, node, owner)?, node.lights().flag_or(true));
    let scale = DAffine3::from_scale(DVec3::splat(1.0 / context.metres_per_unit));
    let seconds = node.time().optional(Node::number)?;
    let compile = |imported: &PunctualLight| {
        let desc = pbr_materials::light(imported, &node.light_group().cloned());
        let light = context.importing(node.any(), |context| lights::light(context, node.holding(&desc)))?;
        Ok(ImportedLight { light, object_from_light: scale * model.nodes.model_from_node(imported.node, seconds) })
    };
    model.lights.iter().filter(|light| are_wanted && light.colour != DVec3::ZERO).map(compile).collect()
}

/// The file of a `Mesh`, if it is an OBJ whose own materials are to be used.
pub fn obj_with_materials(node: Node<MeshDesc>, owner: OwnerInfo) -> Option<Node<FilePath>> {
    let asset = node.file().get().filter(|_| !owner.has_material && !owner.emits)?;
    let Asset::File(file) = asset.value else { return None };
    (extension(file.path()) == "obj").then(|| asset.holding(file))
}

/// Compiles a `Mesh`: as a piece for each material of an OBJ file that has some, and otherwise as one piece.
pub fn mesh_pieces(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    node: Node<MeshDesc>,
    owner: OwnerInfo,
) -> Checked<Vec<ObjectPiece>> {
    let (smooth_angle, mut plain_mesh) = (shapes::smooth_angle(node)?, None);
    if let Some(file) = obj_with_materials(node, owner) {
        let shape = |mesh: MeshData| smooth_angle.into_iter().fold(mesh, MeshData::smoothed);
        let read = |path: &Path| {
            let model;
            (model, plain_mesh) = read_obj(path, shape, owner.is_in_group)?;
            Ok(model)
        };
        let cache_tag = format!("obj {smooth_angle:?} {}", owner.is_in_group);
        let model = context.read_cached_with_others(file, &cache_tag, read, ImportedModel::dependencies)?;
        let import = ModelUse {
            shape: node.any(),
            file,
            light_group: &Field::default(),
            owner,
            white_luminance: 1.0,
            replaces_materials: false,
            seconds: None,
        };
        let pieces = import.pieces(context, materials, &model, 1.0)?;
        if !pieces.is_empty() {
            return Ok(pieces);
        }
    }
    Ok(vec![ObjectPiece::new(shapes::mesh(context, node, plain_mesh)?, MaterialSource::Inherited, "")])
}

/// The shape that names a model's file.
struct ModelUse<'a> {
    shape: AnyNode<'a>,
    file: Node<'a, FilePath>,
    light_group: &'a Field<String>,
    owner: OwnerInfo,
    /// The luminance of an emission of 1, in cd/m².
    white_luminance: f64,
    /// Whether the scene's materials replace those that have their names.
    replaces_materials: bool,
    /// The time in the model's animation, or `None` if it is at rest.
    seconds: Option<f64>,
}

impl ModelUse<'_> {
    /// Adds one of the model's materials, and returns its index with the light that it gives off.
    fn add_material(
        &self,
        context: &mut CompileContext,
        materials: &mut MaterialTable,
        pbr: &PbrMaterial,
    ) -> Checked<(u32, Option<TexturedEmission>)> {
        let emission = pbr_materials::emission(pbr, self.white_luminance, self.light_group);
        let emission = emission.map(|desc| lights::area_emission(context, self.shape.holding(&desc))).transpose()?;
        if let Some(&index) = materials.index_by_name.get(&pbr.name).filter(|_| self.replaces_materials) {
            return Ok((index, emission));
        }
        let desc = pbr_materials::material(pbr, context.range, context.metres_per_unit);
        let mut index = materials.add_described(context, self.shape.holding(&desc), MixScope::generated())?;
        if let Some(opacity) = pbr_materials::opacity(pbr) {
            index = materials.add_cut_out(context, index, self.shape.holding(&opacity))?;
        }
        materials.imported.push((index, pbr.name.clone()));
        Ok((index, emission))
    }

    /// Adds the materials of the `model` and returns its meshes as pieces. `scale` is the length of the file's unit in
    /// scene units.
    fn pieces(
        &self,
        context: &mut CompileContext,
        materials: &mut MaterialTable,
        model: &ImportedModel,
        scale: f64,
    ) -> Checked<Vec<ObjectPiece>> {
        model.files.iter().for_each(|path| context.add_input(path));
        // In a group, an OBJ file may well be meant to take the material that the group is given.
        let may_be_given = self.owner.is_in_group && model.meshes.is_empty();
        if !model.omissions.is_empty() && !may_be_given {
            let omissions: Vec<&str> = model.omissions.iter().take(12).map(String::as_str).collect();
            context
                .warn(self.file.diagnostic(format!("these parts of the file are left out: {}", omissions.join(", "))));
        }
        let compiled: Vec<_> = context.importing(self.shape, |context| {
            model.materials.iter().map(|pbr| self.add_material(context, materials, pbr)).collect()
        })?;
        let piece = |imported: &ImportedMesh| {
            let (material_index, emission) = compiled[imported.material].clone();
            let piece =
                ObjectPiece::new(Shape::Mesh(imported.mesh.clone()), MaterialSource::InheritedOr(material_index), "");
            let object_from_model = DAffine3::from_scale(DVec3::splat(scale));
            ObjectPiece {
                object_from_shape: object_from_model
                    * model.model_from_mesh(imported, self.seconds)
                    * piece.object_from_shape,
                emission,
                name: imported.name.clone(),
                face_materials: imported.face_materials.iter().map(|&(face, pbr)| (face, compiled[pbr].0)).collect(),
                ..piece
            }
        };
        let is_replaced = self.owner.has_material || self.owner.emits;
        let has_size = |mesh: &&ImportedMesh| Transform::new(model.model_from_mesh(mesh, self.seconds)).is_some();
        Ok(model.meshes.iter().filter(|mesh| !(mesh.is_back && is_replaced)).filter(has_size).map(piece).collect())
    }
}
