//! The state of the import of a pbrt scene, and its spectra and textures.

use std::collections::HashMap;
use std::rc::Rc;

use glam::{DAffine2, DAffine3};

use super::statement::Statement;
use crate::formats::builder::SceneBuilder;
use crate::formats::colour::{Colour, MappedImage};
use crate::formats::surfaces::ImportedMedium;
use crate::import::{decode_text, extension};
use crate::limits;
use crate::math::{DVec2, DVec3};
use crate::schema::Value;

/// The most textures that one texture may be made of.
const MAX_TEXTURE_PARTS: usize = 200;

/// Parameters that change how pbrt works, and not what it converges to.
const IGNORED_PARAMETERS: [&str; 17] = [
    "filter",
    "maxanisotropy",
    "filename",
    "savefp16",
    "diagonal",
    "maxdepth",
    "nsamples",
    "faceIndices",
    "S",
    "edgelength",
    "portal",
    "shutteropen",
    "shutterclose",
    "remaproughness",
    "dimension",
    "octaves",
    "sensor",
];

/// A material as it was declared, with the name that it is to have.
pub struct PbrtMaterial {
    pub name: String,
    pub value: Value,
    pub is_textured: bool,
    /// The number of materials that it is made of.
    pub parts: usize,
}

/// What `AttributeBegin` saves.
#[derive(Clone, Default)]
pub struct GraphicsState {
    pub transform: DAffine3,
    /// Whether transforms apply only to the end of the exposure, and so are left out.
    pub is_at_end_time: bool,
    pub is_reversed: bool,
    pub material: Option<Rc<PbrtMaterial>>,
    /// The `AreaLightSource` of the shapes that follow.
    pub area_light: Option<Rc<Statement>>,
    /// The names of the media inside and outside them.
    pub media: [String; 2],
    /// The `Attribute` statements, which give defaults to the parameters of others.
    pub defaults: Vec<Rc<Statement>>,
}

/// The address of a material, the name of the medium inside it, and the alpha of its shape.
type MaterialUse = (usize, String, String);

pub struct PbrtContext {
    pub builder: SceneBuilder,
    pub state: GraphicsState,
    /// Each texture by its name and by whether it is a float, with the number of textures that it is made of.
    pub textures: HashMap<(String, bool), (Colour, usize)>,
    pub named_materials: HashMap<String, Rc<PbrtMaterial>>,
    pub media: HashMap<String, ImportedMedium>,
    /// The name in the scene of each use of a material. The material is kept so that no other gets its address.
    pub added_materials: HashMap<MaterialUse, (String, Option<Rc<PbrtMaterial>>)>,
    /// The name and the members of the object that is being defined.
    pub open_group: Option<(String, Vec<Value>)>,
    /// The number of parts of the textures that the current statement has used.
    pub texture_parts: usize,
}

impl PbrtContext {
    pub fn substitute_kind(&mut self, noun: &str, kind: &str, replacement: &str) {
        self.builder.substitute(format_args!("the {noun} `{kind}`"), replacement);
    }

    /// Names the parameters that have been left out of a statement that makes this `kind` of a `noun`.
    pub fn note_unread(&mut self, statement: &Statement, noun: &str, kind: &str) {
        for name in statement.unread_parameters().filter(|name| !IGNORED_PARAMETERS.contains(name)) {
            self.builder.substitute(format_args!("`{name}` of the {noun} `{kind}`"), "left out");
        }
    }

    fn named_spectrum(&mut self, name: &str) -> Result<Colour, String> {
        if let Some(illuminant) = name.strip_prefix("stdillum-") {
            return Ok(Colour::Light(illuminant.into(), 1.0));
        }
        if ["glass-", "metal-", "illum-"].iter().any(|start| name.starts_with(start)) {
            self.substitute_kind("spectrum", name, "1, where it is not an index");
            return Ok(1.0.into());
        }
        let bytes = self.builder.read(&self.builder.path_of(name), limits::TABLE_BYTES)?;
        Ok(Colour::from_columns(&decode_text(&bytes)))
    }

    /// The number, the colour, the spectrum or the texture with this name.
    pub fn colour(&mut self, statement: &Statement, name: &str) -> Result<Option<Colour>, String> {
        let Some(own) = statement.parameter(name) else { return Ok(None) };
        Ok(Some(match (own.kind.as_str(), &own.numbers[..], own.texts.first()) {
            ("rgb" | "color", &[red, green, blue], _) => Colour::Rgb(DVec3::new(red, green, blue)),
            ("float", &[grey], _) => grey.into(),
            ("blackbody", &[kelvin, ..], _) => Colour::Light(Value::kind("Blackbody").item(kelvin), 1.0),
            ("spectrum", _, Some(named)) => self.named_spectrum(named)?,
            ("spectrum", pairs @ [_, _, ..], _) if pairs.len() % 2 == 0 => Colour::table(pairs.as_chunks().0.to_vec()),
            ("texture", _, Some(texture)) => {
                let is_float =
                    name.contains("roughness") || ["amount", "displacement", "alpha", "scale"].contains(&name);
                let found = [is_float, !is_float]
                    .into_iter()
                    .find_map(|is_float| self.textures.get(&(texture.clone(), is_float)));
                let (colour, parts) = found.ok_or_else(|| format!("there is no texture \"{texture:.60}\""))?;
                self.texture_parts += parts;
                colour.clone()
            }
            _ => return Err(format!("\"{:.20} {name}\" has no value of that type", own.kind)),
        }))
    }

    pub fn colour_or(&mut self, statement: &Statement, name: &str, default: f64) -> Result<Colour, String> {
        Ok(self.colour(statement, name)?.unwrap_or(default.into()))
    }

    /// The colour of a light times its `scale`. pbrt gives every spectrum of a light the luminance of RGB 1.
    pub fn light_colour(&mut self, statement: &Statement, name: &str) -> Result<Colour, String> {
        let colour = self.colour_or(statement, name, 1.0)?;
        let own = if matches!(colour, Colour::Table(_)) { colour.luminance().max(1e-30) } else { 1.0 };
        Ok(colour.scaled(statement.number_or("scale", 1.0) / own))
    }

    /// The image of the file with this `name`, mapped as the `statement` says.
    pub fn image(&self, statement: &Statement, name: &str) -> MappedImage {
        let path = self.builder.path_of(name);
        let pair = |[u, v]: [&str; 2], default: f64| {
            DVec2::new(statement.number_or(u, default), statement.number_or(v, default))
        };
        MappedImage {
            image_from_uv: DAffine2::from_scale_angle_translation(
                pair(["uscale", "vscale"], 1.0),
                0.0,
                pair(["udelta", "vdelta"], 0.0),
            ),
            channel: None,
            is_nearest: statement.text("filter") == Some("point"),
            wrap: if statement.text("wrap").is_none_or(|wrap| wrap == "repeat") { "Repeat" } else { "Clamp" },
            is_srgb: statement.text("encoding").map_or(extension(&path) == "png", |encoding| encoding != "linear"),
            path,
        }
    }

    pub fn add_texture(&mut self, statement: &Statement) -> Result<(), String> {
        let [name, data, kind] = &statement.texts[..] else {
            return Err("`Texture` takes a name, a type and a kind".into());
        };
        if let Some(mapping) = statement.text("mapping").filter(|&mapping| mapping != "uv") {
            self.substitute_kind("texture mapping", mapping, "the shape's own texture coordinates");
        }
        let colour = match kind.as_str() {
            "constant" => self.colour_or(statement, "value", 1.0)?,
            "imagemap" => {
                let image =
                    self.image(statement, statement.text("filename").ok_or("an `imagemap` needs a `filename`")?);
                let own = Colour::Image(image, DVec3::splat(statement.number_or("scale", 1.0)));
                if statement.flag_or("invert", false) {
                    Colour::Blend(Box::new([1.0.into(), 0.0.into(), own]))
                } else {
                    own
                }
            }
            "scale" => {
                let [own, scale] = [self.colour_or(statement, "tex", 1.0)?, self.colour_or(statement, "scale", 1.0)?];
                if own.is_textured() && scale.is_textured() {
                    Colour::Blend(Box::new([0.0.into(), own, scale]))
                } else {
                    own.times(&scale)
                }
            }
            "mix" => {
                let ends = [self.colour_or(statement, "tex1", 0.0)?, self.colour_or(statement, "tex2", 1.0)?];
                let ([a, b], amount) = (ends, self.colour_or(statement, "amount", 0.5)?);
                if (a.is_textured() || b.is_textured()) && !amount.is_textured() {
                    self.builder.substitute("an even `mix` of textures", "the one with the larger share");
                }
                Colour::Blend(Box::new([a, b, amount]))
            }
            "checkerboard" => {
                let ends = [self.colour_or(statement, "tex1", 1.0)?, self.colour_or(statement, "tex2", 0.0)?];
                Colour::Checker(Box::new(ends), self.image(statement, "").image_from_uv)
            }
            "fbm" | "wrinkled" | "windy" | "marble" => {
                self.substitute_kind("texture", kind, "`Fractal`");
                statement.parameters.iter().for_each(|own| _ = statement.parameter(&own.name));
                Colour::Noise(Box::new([0.0.into(), 1.0.into()]))
            }
            _ => {
                self.substitute_kind("texture", kind, "grey");
                0.5.into()
            }
        };
        if self.texture_parts >= MAX_TEXTURE_PARTS {
            return Err(format!("a texture may be made of {MAX_TEXTURE_PARTS} others"));
        }
        self.note_unread(statement, "texture", kind);
        self.textures.insert((name.clone(), data == "float"), (colour, self.texture_parts + 1));
        Ok(())
    }
}
