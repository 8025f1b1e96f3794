//! Reads an OBJ file with the materials of its MTL libraries, which are converted to glTF's metallic-roughness model.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::DAffine2;

use super::gltf::primitives::{MeshPrimitive, assemble_meshes};
use super::gltf::{ImportedModel, PbrMaterial, TexturedFactor};
use super::mesh_data::validated;
use super::{cannot_read, obj, read_bytes, read_text, read_texture};
use crate::geometry::mesh::MeshData;
use crate::limits;
use crate::math::{DVec2, DVec3};
use crate::texture::{ImageTexture, TextureFilter, TextureImage, UvSource, WrapMode};

/// The statements of one MTL material: the text after each keyword, keyed by the keyword in lower case.
type MtlStatements = HashMap<String, String>;

#[derive(Default)]
struct MtlReader {
    model: ImportedModel,
    /// The decoded images, keyed by path and by whether they hold colours.
    images: HashMap<(PathBuf, bool), Arc<TextureImage>>,
}

/// Splits a texture map statement into its options, each with its values, and its file name.
fn split_options(mut text: &str) -> (HashMap<&str, Vec<&str>>, &str) {
    let mut options = HashMap::new();
    while let Some((name, rest)) = text.split_once([' ', '\t']).filter(|_| text.starts_with('-')) {
        let values: &mut Vec<&str> = options.entry(name).or_default();
        text = rest.trim_start();
        while let Some((value, rest)) =
            text.split_once([' ', '\t']).filter(|(value, _)| values.is_empty() || value.parse::<f64>().is_ok())
        {
            values.push(value);
            text = rest.trim_start();
        }
    }
    (options, text)
}

impl MtlReader {
    /// Resolves a file name relative to `folder`, or else looks for its last component there. Exporters write paths
    /// with either kind of slash, and often paths that exist only on their own machine.
    fn resolve_path(&mut self, folder: &Path, name: &str) -> PathBuf {
        let name = name.trim_matches('"').replace('\\', "/");
        let [whole, last] = [&name, name.rsplit('/').next().unwrap_or_default()].map(|name| folder.join(name));
        self.model.searched_paths.extend([whole.clone(), last.clone()]);
        if whole.exists() { whole } else { last }
    }

    /// Reads the texture that a map `statement` names. A texture that cannot be read is left out and noted as an
    /// omission.
    fn texture_map(&mut self, folder: &Path, statement: Option<&String>, is_srgb: bool) -> Option<ImageTexture> {
        let (options, name) = split_options(statement?);
        let key = (self.resolve_path(folder, name), is_srgb);
        if !self.images.contains_key(&key) {
            let image = read_texture(&key.0, is_srgb)
                .map_err(|cause| self.model.omissions.insert(format!("a texture ({})", cannot_read(&key.0, cause))));
            self.images.insert(key.clone(), Arc::new(image.ok()?));
            self.model.files.push(key.0.clone());
        }
        let pair = |name: &str, default: f64| {
            let value = |at: usize| {
                options.get(name)?.get(at)?.parse().ok().filter(|value: &f64| value.abs() < limits::MAGNITUDE)
            };
            DVec2::new(value(0).unwrap_or(default), value(1).unwrap_or(default))
        };
        Some(ImageTexture {
            image: self.images[&key].clone(),
            image_from_uv: DAffine2::from_scale_angle_translation(pair("-s", 1.0), 0.0, pair("-o", 0.0)),
            uv_source: UvSource::First,
            has_vertex_colours: false,
            wrap_modes: [if options.get("-clamp").is_some_and(|values| *values == ["on"]) {
                WrapMode::Clamp
            } else {
                WrapMode::Repeat
            }; 2],
            is_srgb,
            filter: TextureFilter::Linear,
        })
    }

    fn material(&mut self, folder: &Path, name: &str, own: &MtlStatements) -> PbrMaterial {
        let numbers = |key: &str| -> Vec<f64> {
            let words = own.get(key).into_iter().flat_map(|rest| rest.split_whitespace());
            words.map_while(|word| word.parse().ok().filter(|value: &f64| value.is_finite())).collect()
        };
        let number = |key: &str, max: f64| numbers(key).first().map(|value| value.clamp(0.0, max));
        let colour = |key: &str, max: f64| match numbers(key)[..] {
            [red, green, blue, ..] => Some(DVec3::new(red, green, blue).clamp(DVec3::ZERO, DVec3::splat(max))),
            _ => number(key, max).map(DVec3::splat),
        };
        let (illumination_model, opacity) = (
            number("illum", 10.0).unwrap_or(2.0) as u8,
            // Some exporters write a `Tr` of 1 for an opaque material, and none has a use for an invisible one.
            number("d", 1.0).or(number("tr", 1.0).filter(|&clear| clear < 1.0).map(|clear| 1.0 - clear)),
        );
        let opacity = opacity.unwrap_or(1.0);
        let (is_glass, is_mirror) = (
            matches!(illumination_model, 6 | 7) || (matches!(illumination_model, 4 | 9) && opacity < 1.0),
            matches!(illumination_model, 3 | 5),
        );
        let is_diffuse = illumination_model < 2
            || colour("ks", 1.0).is_none_or(|gloss| gloss == DVec3::ZERO) && !own.contains_key("pr");
        let (diffuse_map, emission_map) =
            (self.texture_map(folder, own.get("map_kd"), true), self.texture_map(folder, own.get("map_ke"), true));
        let tint = match () {
            () if is_glass => colour("tf", 1.0).filter(|tint| tint.max_element() > 0.5).unwrap_or(DVec3::ONE),
            () if diffuse_map.is_some() => DVec3::ONE,
            () if is_mirror && colour("kd", 1.0).is_none_or(|own| own.max_element() < 0.05) => {
                colour("ks", 1.0).unwrap_or(DVec3::ONE)
            }
            () => colour("kd", 1.0).unwrap_or(DVec3::splat(0.8)),
        };
        let has_cut_outs = own.contains_key("map_d") && own.get("map_d") == own.get("map_kd");
        let is_unread = |key: &&String| key.starts_with("map_") || ["bump", "disp", "decal"].contains(&key.as_str());
        for key in own.keys().filter(is_unread).filter(|key| !["map_kd", "map_ke", "map_ka"].contains(&key.as_str())) {
            self.model.omissions.extend((key != "map_d" || !has_cut_outs).then(|| format!("{key:.20}")));
        }
        let plain = PbrMaterial::default_named(name.into());
        PbrMaterial {
            base_colour: TexturedFactor(tint, diffuse_map),
            opacity: (!is_glass && (opacity < 1.0 || has_cut_outs)).then_some((opacity, None)),
            metallic: TexturedFactor(number("pm", 1.0).unwrap_or(f64::from(is_mirror)), None),
            // This inverts the formula by which Blender writes its roughness as the Phong exponent `Ns`.
            roughness: TexturedFactor(
                number("pr", 1.0)
                    .or(number("ns", 1e3).map(|power| 1.0 - (power / 1e3).sqrt()))
                    .unwrap_or(if is_glass || is_mirror { 0.0 } else { 0.5 }),
                None,
            ),
            normal_map: TexturedFactor(1.0, self.texture_map(folder, own.get("norm"), false)),
            emission: TexturedFactor(
                colour("ke", 1e12).unwrap_or(DVec3::splat(f64::from(emission_map.is_some()))),
                emission_map,
            ),
            transmission: TexturedFactor(f64::from(is_glass), None),
            ior: if is_diffuse && !is_glass {
                1.0
            } else {
                number("ni", 100.0).filter(|&index| index > 1.0).unwrap_or(plain.ior)
            },
            volume: is_glass.then_some((DVec3::ONE, limits::MAGNITUDE)),
            ..plain
        }
    }

    /// Adds to `all` the materials in the libraries that an `mtllib` statement names, each with its library's folder.
    fn read_libraries(&mut self, folder: &Path, names: &str, all: &mut HashMap<String, (PathBuf, MtlStatements)>) {
        let whole = Some(self.resolve_path(folder, names)).filter(|path| path.exists());
        for path in whole.map_or_else(
            || names.split_whitespace().map(|name| self.resolve_path(folder, name)).collect(),
            |path| vec![path],
        ) {
            let text = read_text(&path, limits::TABLE_BYTES).inspect(|_| self.model.files.push(path.clone()));
            let text = text
                .map_err(|cause| self.model.omissions.insert(format!("its materials ({})", cannot_read(&path, cause))));
            let mut name = String::new();
            for (keyword, rest) in
                text.iter().flat_map(|text| text.lines()).filter_map(|line| line.trim().split_once([' ', '\t']))
            {
                if keyword.eq_ignore_ascii_case("newmtl") {
                    name = rest.trim().into();
                }
                let entry = all.entry(name.clone()).or_insert_with(|| (path.with_file_name(""), MtlStatements::new()));
                entry.1.insert(keyword.to_lowercase(), rest.trim().into());
            }
        }
    }
}

/// Reads an OBJ file with its materials. If no face has a material that is found, the model has no meshes, and the
/// file's plain mesh comes with it. Otherwise `preprocess` is applied to the whole mesh before it is split by material,
/// and `merges_all` is as for [`assemble_meshes`].
pub fn read_obj(
    path: &Path,
    preprocess: impl Fn(MeshData) -> MeshData,
    merges_all: bool,
) -> Result<(ImportedModel, Option<MeshData>), String> {
    let obj = obj::parse(read_bytes(path, limits::MESH_BYTES)?)?;
    let (mesh, mut reader, mut all) = (validated(obj.mesh)?, MtlReader::default(), HashMap::new());
    for names in obj.libraries.iter().filter(|_| !obj.materials.is_empty()) {
        reader.read_libraries(&path.with_file_name(""), names, &mut all);
    }
    if !obj.materials.iter().any(|(_, name)| all.contains_key(name)) {
        return Ok((reader.model, Some(mesh)));
    }
    let (mesh, mut triangles) = (preprocess(mesh), Vec::<(&str, Vec<[u32; 3]>)>::new());
    let runs: Vec<(usize, &str)> =
        [(0, "")].into_iter().chain(obj.materials.iter().map(|run| (run.0, run.1.as_str()))).collect();
    let mut numbers = HashMap::new();
    for (at, &(first, name)) in runs.iter().enumerate() {
        let own = &mesh.triangles[first..runs.get(at + 1).map_or(mesh.triangles.len(), |next| next.0)];
        if !own.is_empty() {
            let number = *numbers.entry(name).or_insert(triangles.len());
            triangles.extend((number == triangles.len()).then(|| (name, Vec::new())));
            triangles[number].1.extend(own);
        }
    }
    let mut primitives = Vec::new();
    for (name, triangles) in triangles {
        let (folder, statements) = all.remove(name).unwrap_or_else(|| {
            reader
                .model
                .omissions
                .extend((!name.is_empty()).then(|| format!("the material \"{name:.60}\", which no library has")));
            (PathBuf::new(), MtlStatements::from([("kd".into(), "0.5".into())]))
        });
        primitives.push(MeshPrimitive { mesh: mesh.submesh(&triangles), material: reader.model.materials.len() });
        let material = reader.material(&folder, name, &statements);
        reader.model.materials.push(material);
    }
    reader.model.meshes = assemble_meshes(primitives, &reader.model.materials, merges_all);
    Ok((reader.model, None))
}
