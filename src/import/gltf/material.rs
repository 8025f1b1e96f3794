//! Reads a glTF metallic-roughness (PBR) material and its extensions, with the specification's defaults.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use glam::DAffine2;
use serde_json::Value;

use super::data::{GltfDocument, index, numbers};
use crate::import::texture::decode_texture;
use crate::math::{DVec2, DVec3};
use crate::texture::{ImageTexture, Texels, TextureFilter, TextureImage, UvSource, WrapMode};

/// A constant factor, and an optional image texture that it multiplies.
#[derive(Debug)]
pub struct TexturedFactor<T = f64>(pub T, pub Option<ImageTexture>);

#[derive(Debug)]
pub struct Iridescence {
    /// The weight of the thin film. Its texture uses the red channel.
    pub amount: TexturedFactor,
    pub ior: f64,
    /// The least and greatest thickness of the film. The texture's green channel interpolates between them, and the
    /// greatest is used if there is no texture.
    pub thickness_nm: TexturedFactor<[f64; 2]>,
}

#[derive(Debug)]
pub struct PbrMaterial {
    pub name: String,
    /// The sets of texture coordinates that the material's textures use. The normal map's set comes first.
    pub uv_sets: Vec<usize>,
    pub is_double_sided: bool,
    pub base_colour: TexturedFactor<DVec3>,
    /// The factor on the base colour texture's alpha, and the alpha cut-off if it is a mask. `None` means opaque.
    pub opacity: Option<(f64, Option<f64>)>,
    /// The metalness, whose texture uses the blue channel. The texture of `roughness` uses the green channel, and holds
    /// the square root of the GGX alpha.
    pub metallic: TexturedFactor,
    pub roughness: TexturedFactor,
    pub normal_map: TexturedFactor,
    /// The emitted linear RGB, in cd/m².
    pub emission: TexturedFactor<DVec3>,
    /// The weight of specular transmission. Its texture uses the red channel.
    pub transmission: TexturedFactor,
    /// The refractive index. The special value 0 means that all light is reflected.
    pub ior: f64,
    /// The dispersion, as 20 divided by the Abbe number.
    pub dispersion: f64,
    /// The attenuation colour, which is the transmittance over a distance, and that distance in metres. `None` means a
    /// thin-walled material.
    pub volume: Option<(DVec3, f64)>,
    pub iridescence: Iridescence,
    /// The weight of the clear coat, whose texture uses the red channel, and its roughness, which uses the green one.
    pub clearcoat: [TexturedFactor; 2],
    /// The colour of the sheen, and its roughness, whose texture uses alpha.
    pub sheen: (TexturedFactor<DVec3>, TexturedFactor),
    /// The weight of a dielectric's reflection, whose texture uses alpha, and the factor on it at normal incidence.
    pub specular: (TexturedFactor, TexturedFactor<DVec3>),
    /// The strength of the anisotropy, and the angle of its rougher direction from u in radians. The texture has a further
    /// direction in red and green, and a factor on the strength in blue.
    pub anisotropy: (TexturedFactor, f64),
    /// The weight of diffuse transmission, whose texture uses alpha, and its colour.
    pub diffuse_transmission: (TexturedFactor, TexturedFactor<DVec3>),
}

/// The images that have been decoded, keyed by their index in the file.
pub type GltfImageCache = HashMap<Option<usize>, Arc<TextureImage>>;

/// Reads the texture that a material's `slot` names, mapped for texture coordinates whose v has been flipped to point
/// up.
fn image(
    data: &mut GltfDocument,
    images: &mut GltfImageCache,
    slot: &Value,
    is_srgb: bool,
) -> Result<Option<ImageTexture>, String> {
    if slot.is_null() {
        return Ok(None);
    }
    let texture = data.entry("textures", &slot["index"])?.clone();
    let source = texture["extensions"]["EXT_texture_webp"].get("source").unwrap_or(&texture["source"]);
    let number = index(source);
    if let Entry::Vacant(entry) = images.entry(number) {
        let source = data.entry("images", source)?.clone();
        let image = match source["uri"].as_str() {
            Some(uri) => data.read_uri(uri, |bytes| decode_texture(bytes, false))?,
            None => decode_texture(data.buffer_view(&source["bufferView"])?.0, false)?,
        };
        entry.insert(Arc::new(image));
    }
    let sampler = data.entry("samplers", &texture["sampler"]).unwrap_or(&Value::Null);
    let wraps = ["wrapS", "wrapT"].map(|axis| match index(&sampler[axis]) {
        Some(33_071) => WrapMode::Clamp,
        Some(33_648) => WrapMode::Mirror,
        _ => WrapMode::Repeat,
    });
    let uv_transform = &slot["extensions"]["KHR_texture_transform"];
    let (scale, offset) =
        (numbers(&uv_transform["scale"]).unwrap_or([1.0; 2]), numbers(&uv_transform["offset"]).unwrap_or([0.0; 2]));
    let own = DAffine2::from_scale_angle_translation(
        scale.into(),
        -uv_transform["rotation"].as_f64().unwrap_or(0.0),
        offset.into(),
    );
    let flip = DAffine2::from_scale_angle_translation(DVec2::new(1.0, -1.0), 0.0, DVec2::Y);
    let interpolation =
        if index(&sampler["magFilter"]) == Some(9728) { TextureFilter::Nearest } else { TextureFilter::Linear };
    let (image, from_uv) = (images[&number].clone(), flip * own * flip);
    Ok(Some(ImageTexture {
        image,
        image_from_uv: from_uv,
        uv_source: UvSource::First,
        has_vertex_colours: false,
        wrap_modes: wraps,
        is_srgb,
        filter: interpolation,
    }))
}

impl PbrMaterial {
    /// Returns glTF's default material.
    pub fn default_named(name: String) -> Self {
        Self::with_images(&Value::Null, name, |_, _| Ok(None)).expect("it has no image that could fail")
    }

    /// Whether the material is double-sided, and opaque enough for each side to be an emitting surface of its own.
    pub fn can_emit_from_back(&self) -> bool {
        self.is_double_sided && self.transmission.0 == 0.0 && self.opacity.is_none_or(|(_, cutoff)| cutoff.is_some())
    }

    /// Makes the vertex colours multiply the base colour.
    pub fn add_vertex_colours(&mut self) {
        let white =
            || ImageTexture::of_colours(Arc::new(TextureImage::new((1, 1), Texels::Codes8(vec![u8::MAX; 4]), true)));
        self.base_colour.1.get_or_insert_with(white).has_vertex_colours = true;
    }

    /// The parts of the material, which was read from `json`, that nothing here can show.
    pub fn omissions(&self, json: &Value) -> impl Iterator<Item = &'static str> {
        let is_glowing = self.is_double_sided && self.emission.0 != DVec3::ZERO;
        let coat_normals = &json["extensions"]["KHR_materials_clearcoat"]["clearcoatNormalTexture"];
        let all = [
            (self.uv_sets.len() > 2, "a third set of texture coordinates"),
            (is_glowing && !self.can_emit_from_back(), "the glow behind a clear surface"),
            (
                self.clearcoat[0].0 > 0.0 && coat_normals["index"] != json["normalTexture"]["index"],
                "a clear coat's own normals (it has its base's)",
            ),
            (self.anisotropy.0.0 > 0.0 && self.metallic.0 < 1.0, "the anisotropy of what is not metal"),
        ];
        all.into_iter().filter(|entry| entry.0).map(|entry| entry.1)
    }

    /// Reads a material, with its textures if there is a cache of `images`. A null `json` gives the default material.
    pub fn read(
        data: &mut GltfDocument,
        mut images: Option<&mut GltfImageCache>,
        json: &Value,
        name: String,
    ) -> Result<Self, String> {
        Self::with_images(json, name, |slot, is_srgb| {
            images.as_mut().map_or(Ok(None), |images| image(data, images, slot, is_srgb))
        })
    }

    /// Reads a material, clamping its numbers to their ranges. `image` reads the texture in a slot, and is told whether
    /// it is sRGB.
    fn with_images(
        json: &Value,
        name: String,
        mut image: impl FnMut(&Value, bool) -> Result<Option<ImageTexture>, String>,
    ) -> Result<Self, String> {
        let (pbr, extension) =
            (&json["pbrMetallicRoughness"], |name: &str| &json["extensions"][format!("KHR_materials_{name}")]);
        let (transmission, volume, film) = (extension("transmission"), extension("volume"), extension("iridescence"));
        let [coat, sheen, specular, anisotropy, diffuse] =
            ["clearcoat", "sheen", "specular", "anisotropy", "diffuse_transmission"].map(extension);
        let number = |value: &Value, default: f64, max: f64| value.as_f64().unwrap_or(default).clamp(0.0, max);
        let colour = |value: &Value, default: f64| {
            DVec3::from(numbers(value).unwrap_or([default; 3])).clamp(DVec3::ZERO, DVec3::ONE)
        };
        let [red, green, blue, alpha] =
            numbers(&pbr["baseColorFactor"]).unwrap_or([1.0; 4]).map(|value| value.clamp(0.0, 1.0));
        let set_of = |slot: &Value| {
            let own = index(&slot["extensions"]["KHR_texture_transform"]["texCoord"]).or(index(&slot["texCoord"]));
            (!slot.is_null()).then(|| own.unwrap_or(0))
        };
        let mut uv_sets = Vec::from_iter(set_of(&json["normalTexture"]));
        let mut image = |slot: &Value, is_srgb: bool| {
            uv_sets.extend(set_of(slot).filter(|own| !uv_sets.contains(own)));
            let mapped = image(slot, is_srgb).map_err(|cause| format!("in its material \"{name:.60}\", {cause}"))?;
            Ok::<_, String>(mapped.map(|own| ImageTexture {
                uv_source: if set_of(slot) == uv_sets.get(1).copied() { UvSource::Second } else { UvSource::First },
                ..own
            }))
        };
        Ok(Self {
            base_colour: TexturedFactor(DVec3::new(red, green, blue), image(&pbr["baseColorTexture"], true)?),
            opacity: match json["alphaMode"].as_str() {
                Some("BLEND") => Some((alpha, None)),
                Some("MASK") => Some((alpha, Some(number(&json["alphaCutoff"], 0.5, 2.0)))),
                _ => None,
            },
            metallic: TexturedFactor(
                number(&pbr["metallicFactor"], 1.0, 1.0),
                image(&pbr["metallicRoughnessTexture"], false)?,
            ),
            roughness: TexturedFactor(
                number(&pbr["roughnessFactor"], 1.0, 1.0),
                image(&pbr["metallicRoughnessTexture"], false)?,
            ),
            normal_map: TexturedFactor(
                json["normalTexture"]["scale"].as_f64().unwrap_or(1.0).clamp(-100.0, 100.0),
                image(&json["normalTexture"], false)?,
            ),
            emission: TexturedFactor(
                colour(&json["emissiveFactor"], 0.0)
                    * number(&extension("emissive_strength")["emissiveStrength"], 1.0, 1e12),
                image(&json["emissiveTexture"], true)?,
            ),
            transmission: TexturedFactor(
                number(&transmission["transmissionFactor"], 0.0, 1.0),
                image(&transmission["transmissionTexture"], false)?,
            ),
            ior: Some(number(&extension("ior")["ior"], 1.5, 100.0))
                .filter(|&index| index > 0.0)
                .map_or(0.0, |index| index.max(1.0)),
            dispersion: number(&extension("dispersion")["dispersion"], 0.0, 20.0),
            volume: (number(&volume["thicknessFactor"], 0.0, 1.0) > 0.0).then(|| {
                (
                    colour(&volume["attenuationColor"], 1.0),
                    number(&volume["attenuationDistance"], 1e15, 1e15).max(1e-12),
                )
            }),
            iridescence: Iridescence {
                amount: TexturedFactor(
                    number(&film["iridescenceFactor"], 0.0, 1.0),
                    image(&film["iridescenceTexture"], false)?,
                ),
                ior: number(&film["iridescenceIor"], 1.3, 100.0).max(1.0),
                thickness_nm: TexturedFactor(
                    [
                        number(&film["iridescenceThicknessMinimum"], 100.0, 1e6),
                        number(&film["iridescenceThicknessMaximum"], 400.0, 1e6),
                    ],
                    image(&film["iridescenceThicknessTexture"], false)?,
                ),
            },
            clearcoat: [
                TexturedFactor(number(&coat["clearcoatFactor"], 0.0, 1.0), image(&coat["clearcoatTexture"], false)?),
                TexturedFactor(
                    number(&coat["clearcoatRoughnessFactor"], 0.0, 1.0),
                    image(&coat["clearcoatRoughnessTexture"], false)?,
                ),
            ],
            sheen: (
                TexturedFactor(colour(&sheen["sheenColorFactor"], 0.0), image(&sheen["sheenColorTexture"], true)?),
                TexturedFactor(
                    number(&sheen["sheenRoughnessFactor"], 0.0, 1.0),
                    image(&sheen["sheenRoughnessTexture"], false)?,
                ),
            ),
            specular: (
                TexturedFactor(
                    number(&specular["specularFactor"], 1.0, 1.0),
                    image(&specular["specularTexture"], false)?,
                ),
                TexturedFactor(
                    DVec3::from(numbers(&specular["specularColorFactor"]).unwrap_or([1.0; 3])).max(DVec3::ZERO),
                    image(&specular["specularColorTexture"], true)?,
                ),
            ),
            anisotropy: (
                TexturedFactor(
                    number(&anisotropy["anisotropyStrength"], 0.0, 1.0),
                    image(&anisotropy["anisotropyTexture"], false)?,
                ),
                anisotropy["anisotropyRotation"].as_f64().unwrap_or(0.0) % std::f64::consts::TAU,
            ),
            diffuse_transmission: (
                TexturedFactor(
                    number(&diffuse["diffuseTransmissionFactor"], 0.0, 1.0),
                    image(&diffuse["diffuseTransmissionTexture"], false)?,
                ),
                TexturedFactor(
                    colour(&diffuse["diffuseTransmissionColorFactor"], 1.0),
                    image(&diffuse["diffuseTransmissionColorTexture"], true)?,
                ),
            ),
            uv_sets,
            is_double_sided: json["doubleSided"] == true,
            name,
        })
    }
}
