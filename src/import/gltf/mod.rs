//! Reads glTF 2, as `.gltf` or `.glb`: the meshes, lights and cameras of its default scene, with their transforms,
//! materials and animation.

mod animation;
mod compression;
mod data;
mod lights;
mod material;
pub(super) mod primitives;
mod vertices;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

pub use animation::NodeTree;
use data::{GltfDocument, index, list};
use glam::{DAffine3, DMat4, DVec4};
pub use lights::{PunctualLight, PunctualLightKind};
use material::GltfImageCache;
pub use material::{PbrMaterial, TexturedFactor};
use serde_json::Value;

use self::primitives::{ImportedMesh, MeshPrimitive, assemble_meshes};
use self::vertices::Deformation;
use crate::error::list_alternatives;
use crate::limits;
use crate::math::{DVec3, Transform};

const VARIANTS: &str = "KHR_materials_variants";
const INSTANCING: &str = "EXT_mesh_gpu_instancing";
const EXTENSIONS: [&str; 22] = [
    lights::EXTENSION,
    VARIANTS,
    INSTANCING,
    compression::DRACO_EXTENSION,
    compression::MESHOPT_EXTENSIONS[0],
    compression::MESHOPT_EXTENSIONS[1],
    "KHR_materials_transmission",
    "KHR_materials_volume",
    "KHR_materials_ior",
    "KHR_materials_dispersion",
    "KHR_materials_iridescence",
    "KHR_materials_emissive_strength",
    "KHR_materials_clearcoat",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_anisotropy",
    "KHR_materials_diffuse_transmission",
    "KHR_texture_transform",
    "KHR_mesh_quantization",
    "KHR_xmp",
    "KHR_xmp_json_ld",
    "EXT_texture_webp",
];

/// What to take from a glTF file.
#[derive(Clone, Debug, Default)]
pub struct GltfChoices {
    /// See [`assemble_meshes`].
    pub merges_all: bool,
    /// The names of the materials that the scene replaces with glass.
    pub glass_names: BTreeSet<String>,
    pub variant: Option<String>,
    /// The name of the one animation to play. By default all are.
    pub animation: Option<String>,
    /// Whether images are left out, and so are the meshes of a model that has a camera.
    pub is_outline: bool,
}

#[derive(Clone, Debug)]
pub struct GltfCamera {
    pub name: String,
    pub node: usize,
    /// The vertical field of view in radians, or else the height of an orthographic view.
    pub fov_or_height: Result<f64, f64>,
    pub aspect_ratio: Option<f64>,
}

#[derive(Debug, Default)]
pub struct ImportedModel {
    pub meshes: Vec<ImportedMesh>,
    pub materials: Vec<PbrMaterial>,
    pub lights: Vec<PunctualLight>,
    pub cameras: Vec<GltfCamera>,
    pub nodes: NodeTree,
    /// The features of the file that would change the image, but are not read.
    pub omissions: BTreeSet<String>,
    /// The paths of the external files that were read.
    pub files: Vec<PathBuf>,
    /// The paths at which files were looked for, whether or not they were there.
    pub searched_paths: BTreeSet<PathBuf>,
}

impl ImportedModel {
    /// The paths, other than that of the model's own file, at which a change could change the model.
    pub fn dependencies(&self) -> Vec<&Path> {
        self.files.iter().chain(&self.searched_paths).map(PathBuf::as_path).collect()
    }

    /// The transform from one of the meshes to the model at a time in `seconds`, or else at rest.
    pub fn model_from_mesh(&self, mesh: &ImportedMesh, seconds: Option<f64>) -> DAffine3 {
        mesh.animated_node.map_or(DAffine3::IDENTITY, |node| self.nodes.model_from_node(node, seconds)) * mesh.placement
    }
}

struct GltfReader<'a> {
    document: GltfDocument<'a>,
    choices: &'a GltfChoices,
    /// The index of the chosen variant.
    variant: Option<usize>,
    model: ImportedModel,
    /// It is `None` if images are left out.
    images: Option<GltfImageCache>,
    /// The index of each material that has been read, keyed by its index in the file and by whether it has vertex colours.
    material_index: HashMap<(Option<usize>, bool), usize>,
    /// The meshes that no node deforms, by their indices in the file.
    meshes: HashMap<Option<usize>, Vec<ImportedMesh>>,
}

/// The name of an entry of the file, or else its `kind` and its `number`.
fn name_of(json: &Value, kind: &str, number: usize) -> String {
    json["name"].as_str().map_or_else(|| format!("{kind} {number}"), String::from)
}

/// The index of the entry of this `kind` that has the `name`.
fn find_named(entries: &Value, kind: &str, name: &str) -> Result<usize, String> {
    let names: Vec<String> = (0..).zip(list(entries)).map(|(number, json)| name_of(json, kind, number)).collect();
    names.iter().position(|own| own == name).ok_or_else(|| match names.is_empty() {
        true => format!("it has no {kind}s"),
        false => format!(
            "it has no {kind} \"{name:.60}\": it could be {}",
            list_alternatives(names.iter().map(String::as_str).take(30), '"')
        ),
    })
}

impl GltfReader<'_> {
    fn material_index(&mut self, number: &Value, has_colours: bool) -> Result<usize, String> {
        if let Some(&known) = self.material_index.get(&(index(number), has_colours)) {
            return Ok(known);
        }
        let json = if number.is_null() { Value::Null } else { self.document.entry("materials", number)?.clone() };
        let name = index(number).map_or("default".into(), |number| name_of(&json, "material", number));
        let mut material = PbrMaterial::read(&mut self.document, self.images.as_mut(), &json, name)?;
        if has_colours {
            material.add_vertex_colours();
        }
        if self.choices.glass_names.contains(&material.name) {
            material.volume = Some((DVec3::ONE, 1.0));
        }
        self.model.omissions.extend(material.omissions(&json).map(String::from));
        self.model.materials.push(material);
        self.material_index.insert((index(number), has_colours), self.model.materials.len() - 1);
        Ok(self.model.materials.len() - 1)
    }

    /// Reads one primitive of a mesh. Returns `None` for points and lines, which have no surface.
    fn primitive(&mut self, json: &Value, deformation: &Deformation) -> Result<Option<MeshPrimitive>, String> {
        if index(&json["mode"]).is_some_and(|mode| mode < 4) {
            self.model.omissions.insert("points and lines".into());
            return Ok(None);
        }
        let is_chosen = |mapping: &&Value| {
            self.variant.is_some() && list(&mapping["variants"]).iter().any(|own| index(own) == self.variant)
        };
        let owner = list(&json["extensions"][VARIANTS]["mappings"]).iter().find(is_chosen).unwrap_or(json);
        let material = self.material_index(&owner["material"], json["attributes"].get("COLOR_0").is_some())?;
        if self.choices.is_outline && !self.model.cameras.is_empty() {
            return Ok(None);
        }
        let mesh = vertices::read_mesh(&self.document, json, &self.model.materials[material], deformation)?;
        Ok(Some(MeshPrimitive { mesh, material }))
    }

    /// The transform from a skinned mesh to the model for each joint of the `skin`, at rest.
    fn joints(&mut self, skin: &Value) -> Result<Vec<DAffine3>, String> {
        let skin = self.document.entry("skins", skin)?;
        let matrices = skin.get("inverseBindMatrices").map(|own| self.document.accessor::<16>(own)).transpose()?;
        let joints = || list(&skin["joints"]).iter().map(|joint| index(joint).unwrap_or(usize::MAX));
        if joints().any(|joint| self.model.nodes.is_animated(joint)) {
            self.model.omissions.insert("the animation of skins".into());
        }
        let of_joint = |(number, joint): (usize, usize)| {
            let unbound =
                matrices.iter().find_map(|all| all.get(number)).map_or(DMat4::IDENTITY, DMat4::from_cols_array);
            self.model.nodes.model_from_node(joint, None) * DAffine3::from_mat4(unbound)
        };
        Ok(joints().enumerate().map(of_joint).collect())
    }

    /// The meshes of a `node`. Those of a skinned one are in the model's space, and not in the node's.
    fn meshes_of(&mut self, node: &Value) -> Result<Vec<ImportedMesh>, String> {
        let (number, is_shared) = (index(&node["mesh"]), node["skin"].is_null() && node["weights"].is_null());
        if let Some(known) = self.meshes.get(&number).filter(|_| is_shared) {
            return Ok(known.clone());
        }
        let json = self.document.entry("meshes", &node["mesh"])?.clone();
        let deformation = &Deformation {
            morph_weights: list(node.get("weights").unwrap_or(&json["weights"]))
                .iter()
                .filter_map(Value::as_f64)
                .collect(),
            joints: node.get("skin").map(|skin| self.joints(skin)).transpose()?.unwrap_or_default(),
        };
        let primitives =
            list(&json["primitives"]).iter().filter_map(|json| self.primitive(json, deformation).transpose());
        let meshes =
            assemble_meshes(primitives.collect::<Result<_, _>>()?, &self.model.materials, self.choices.merges_all);
        self.meshes.extend(is_shared.then(|| (number, meshes.clone())));
        Ok(meshes)
    }

    /// The transform from each instance of a node's mesh to the node.
    fn instances(&self, node: &Value) -> Result<Vec<DAffine3>, String> {
        let attributes = &node["extensions"][INSTANCING]["attributes"];
        let vectors =
            |name: &str| attributes.get(name).map_or(Ok(Vec::new()), |number| self.document.accessor::<3>(number));
        let rotations =
            attributes.get("ROTATION").map_or(Ok(Vec::new()), |number| self.document.accessor::<4>(number))?;
        let (translations, scales) = (vectors("TRANSLATION")?, vectors("SCALE")?);
        let instance = |at: usize| {
            let vector =
                |all: &[[f64; 3]], default: f64| DVec3::from(*all.get(at).unwrap_or(&[default; 3])).extend(0.0);
            let rotation = rotations.get(at).map_or(DVec4::W, |&own| own.into());
            animation::composed([vector(&translations, 0.0), rotation, vector(&scales, 1.0)])
        };
        Ok((0..translations.len().max(rotations.len()).max(scales.len()).max(1)).map(instance).collect())
    }

    fn add_meshes(&mut self, (number, node): (usize, &Value), model_from_node: DAffine3) -> Result<(), String> {
        let (meshes, instances, is_skinned) = (self.meshes_of(node)?, self.instances(node)?, !node["skin"].is_null());
        if (self.model.meshes.len() + meshes.len() * instances.len()) as u64 > limits::OBJECTS {
            return Err(format!("it has more than the limit of {} objects", limits::OBJECTS));
        }
        let animated_node = (!is_skinned && self.model.nodes.is_animated(number)).then_some(number);
        let outer = if is_skinned || animated_node.is_some() { DAffine3::IDENTITY } else { model_from_node };
        for (mesh, placement) in instances.iter().flat_map(|&own| meshes.iter().map(move |mesh| (mesh, outer * own))) {
            let placed = match Transform::new(placement) {
                Some(_) => Some(ImportedMesh { placement, ..mesh.clone() }),
                None => mesh.with_baked_transform(placement),
            };
            let name = Some(name_of(node, "node", number));
            self.model.meshes.extend(placed.map(|placed| ImportedMesh { name, animated_node, ..placed }));
        }
        Ok(())
    }

    fn camera(&self, (number, node): (usize, &Value)) -> Result<GltfCamera, String> {
        let json = self.document.entry("cameras", &node["camera"])?;
        let size = |value: &Value| value.as_f64().map(f64::abs).filter(|size| size.is_normal());
        let (fov_or_height, aspect_ratio) = match size(&json["orthographic"]["ymag"]) {
            Some(half) => (Err(2.0 * half), size(&json["orthographic"]["xmag"]).map(|across| across / half)),
            None => (
                Ok(size(&json["perspective"]["yfov"]).ok_or("one of its cameras has no field of view")?),
                size(&json["perspective"]["aspectRatio"]),
            ),
        };
        let name =
            node["name"].as_str().map_or_else(|| name_of(json, "camera", self.model.cameras.len()), String::from);
        Ok(GltfCamera { name, node: number, fov_or_height, aspect_ratio })
    }

    fn scene(&mut self) -> Result<(), String> {
        let roots = list(&self.document.json["scenes"][index(&self.document.json["scene"]).unwrap_or(0)]["nodes"]);
        let (mut pending, mut seen): (Vec<_>, _) =
            (roots.iter().rev().map(|root| (root.clone(), DAffine3::IDENTITY)).collect(), HashSet::new());
        let mut with_meshes = Vec::new();
        while let Some((number, model_from_parent)) = pending.pop() {
            let (node, number) = (self.document.entry("nodes", &number)?.clone(), index(&number).unwrap_or_default());
            if !seen.insert(number) {
                return Err(format!("its node {number} is inside itself, or has two parents"));
            }
            let model_from_node = model_from_parent * self.model.nodes.parent_from_node(number, None);
            pending.extend(list(&node["children"]).iter().rev().map(|child| (child.clone(), model_from_node)));
            // A scale of 0 on all axes is the usual way to hide a node.
            let is_hidden = model_from_node.matrix3 == glam::DMat3::ZERO && !self.model.nodes.is_animated(number);
            if is_hidden || !model_from_node.is_finite() {
                continue;
            }
            if let Some(light) = index(&node["extensions"][lights::EXTENSION]["light"]) {
                let json = &self.document.json["extensions"][lights::EXTENSION]["lights"][light];
                self.model.lights.push(PunctualLight::read(json, number)?);
            }
            if !node["camera"].is_null() {
                self.model.cameras.push(self.camera((number, &node))?);
            }
            with_meshes.extend((!node["mesh"].is_null()).then_some((number, node, model_from_node)));
        }
        with_meshes.iter().try_for_each(|(number, node, placement)| self.add_meshes((*number, node), *placement))
    }
}

/// Reads the default scene of a glTF file.
pub fn read_gltf(path: &Path, choices: &GltfChoices) -> Result<ImportedModel, String> {
    let document = GltfDocument::open(path)?;
    let unknown = |name: &str| -> BTreeSet<String> {
        list(&document.json[name])
            .iter()
            .filter_map(Value::as_str)
            .filter(|name| !EXTENSIONS.contains(name))
            .map(|name| format!("{name:.60}"))
            .collect()
    };
    if let Some(needed) = unknown("extensionsRequired").first() {
        return Err(format!("it needs the extension {needed}: export it again without that"));
    }
    let (mut omissions, animations) = (unknown("extensionsUsed"), &document.json["animations"]);
    let played: Vec<&Value> = match &choices.animation {
        Some(name) => vec![&animations[find_named(animations, "animation", name)?]],
        None => list(animations).iter().collect(),
    };
    let nodes = NodeTree::read(&document, &played, &mut omissions)?;
    let variants = &document.json["extensions"][VARIANTS]["variants"];
    let mut reader = GltfReader {
        variant: choices.variant.as_ref().map(|name| find_named(variants, "variant", name)).transpose()?,
        document,
        choices,
        model: ImportedModel { omissions, nodes, ..ImportedModel::default() },
        images: (!choices.is_outline).then(GltfImageCache::new),
        material_index: HashMap::new(),
        meshes: HashMap::new(),
    };
    reader.scene()?;
    let ImportedModel { meshes, lights, cameras, .. } = &reader.model;
    if meshes.is_empty() && lights.is_empty() && (cameras.is_empty() || !choices.is_outline) {
        return Err("its scene has no faces with an area".into());
    }
    Ok(ImportedModel { files: reader.document.files, ..reader.model })
}
