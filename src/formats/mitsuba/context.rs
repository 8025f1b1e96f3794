//! The state of the import of a Mitsuba scene, and its references, files, spectra and textures.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use glam::DAffine2;

use super::element::Element;
use crate::formats::builder::SceneBuilder;
use crate::formats::colour::{Colour, MappedImage};
use crate::limits;
use crate::math::{DVec2, DVec3};
use crate::schema::Value;
use crate::spectrum::{colour::observer, space};

const FLIP_V: DAffine2 = DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, DVec2::Y);

/// The most BSDFs and textures that one material may be made of, with those that references repeat.
const MAX_MATERIAL_PARTS: usize = 200;

/// Properties that change how Mitsuba works, and not what it converges to.
const IGNORED_PROPERTIES: [&str; 21] = [
    "sample_visible",
    "sampling_weight",
    "max_anisotropy",
    "accel",
    "near_clip",
    "far_clip",
    "focus_distance",
    "file_format",
    "pixel_format",
    "component_format",
    "banner",
    "attach_log",
    "sample_border",
    "high_quality_edges",
    "gamma",
    "tonemap_method",
    "collapse",
    "cache",
    "sample_emitters",
    "has_spectral_extinction",
    "mis_compensation",
];

pub struct MitsubaContext {
    pub builder: SceneBuilder,
    pub is_version_0: bool,
    pub folders: Vec<PathBuf>,
    /// The elements by their ids.
    pub named: HashMap<String, Rc<Element>>,
    /// The name of the material of each pair of a BSDF and a medium, and whether it has a texture. The key has their
    /// addresses, and whether the green of normal maps is inverted.
    pub materials: HashMap<([usize; 2], bool), (String, bool)>,
    /// Whether the material that is being translated inverts that, and whether it has a normal map.
    pub normal_maps: (bool, bool),
    /// The number of parts of the material that is being translated, and whether any of them is a texture.
    pub material_parts: (usize, bool),
}

/// The luminance of a black body relative to that of RGB 1, in Mitsuba's units of W/m²/sr/nm.
fn blackbody(kelvin: f64) -> Colour {
    let planck = |nm: f64| 1.191_043e20 / (nm.powi(5) * (1.438_777e7 / (nm * kelvin)).exp_m1());
    let sum = |of: &dyn Fn(f64) -> f64| (360..=830).map(f64::from).map(|nm| observer(nm).y * of(nm)).sum::<f64>();
    Colour::Light(Value::kind("Blackbody").item(kelvin), sum(&planck) / sum(&|_| 1.0))
}

impl MitsubaContext {
    /// The element itself, or the one that it refers to.
    pub fn resolved(&self, element: &Rc<Element>) -> Result<Rc<Element>, String> {
        let Some(id) = element.attribute("id").filter(|_| element.tag == "ref") else { return Ok(element.clone()) };
        self.named.get(id).cloned().ok_or_else(|| element.error(format_args!("nothing has the id \"{id:.60}\"")))
    }

    /// The children of `parent` that have this `tag`, or that refer to an element which has.
    pub fn children(&self, parent: &Element, tag: &str) -> Result<Vec<Rc<Element>>, String> {
        let all = parent.children.iter().map(|child| self.resolved(child)).collect::<Result<Vec<_>, _>>()?;
        Ok(all.into_iter().filter(|child| child.tag == tag).collect())
    }

    /// Counts a part of the current material, which has no end if it refers to itself.
    pub fn count_part(&mut self, element: &Element) -> Result<(), String> {
        self.material_parts.0 += 1;
        match self.material_parts.0 > MAX_MATERIAL_PARTS {
            true => Err(element
                .error(format_args!("it contains itself, or has more than the limit of {MAX_MATERIAL_PARTS} parts"))),
            false => Ok(()),
        }
    }

    pub fn substitute_plugin(&mut self, element: &Element, replacement: &str) {
        self.builder.substitute(format_args!("the {} `{}`", element.tag, element.kind()), replacement);
    }

    /// Names the properties of a plugin that have been left out. Call it once that has been translated.
    pub fn note_unread(&mut self, element: &Element) {
        for name in element.unread_properties().filter(|name| !IGNORED_PROPERTIES.contains(name)) {
            self.builder.substitute(format_args!("`{name}` of the {} `{}`", element.tag, element.kind()), "left out");
        }
    }

    fn find_file(&self, name: &str) -> PathBuf {
        let elsewhere = self.folders.iter().map(|folder| folder.join(name)).find(|path| path.exists());
        elsewhere.unwrap_or_else(|| self.builder.path_of(name))
    }

    pub fn file_of(&self, element: &Element) -> Result<PathBuf, String> {
        Ok(self.find_file(element.text("filename").ok_or_else(|| element.error("it needs a `filename`"))?))
    }

    /// The transform of a texture, from our coordinates, whose v points up, to its own, whose v points down.
    fn uv_mapping(element: &Element) -> Result<DAffine2, String> {
        let to_uv = element.transform("to_uv")?;
        let [along_u, along_v, shift] =
            [to_uv.matrix3.x_axis, to_uv.matrix3.y_axis, to_uv.translation].map(DVec3::truncate);
        let both = element.number_or("uvscale", 1.0)?;
        let old_scale = DVec2::new(element.number_or("uscale", both)?, element.number_or("vscale", both)?);
        let old_offset = DVec2::new(element.number_or("uoffset", 0.0)?, element.number_or("voffset", 0.0)?);
        Ok(DAffine2::from_cols(along_u * old_scale, along_v * old_scale, shift + old_offset) * FLIP_V)
    }

    fn spectrum(&mut self, element: &Element) -> Result<Colour, String> {
        let pairs = |numbers: &[f64]| Colour::table(numbers.as_chunks().0.to_vec());
        if let Some(name) = element.attribute("filename") {
            let text = self.builder.read(&self.find_file(name), limits::TABLE_BYTES)?;
            return Ok(Colour::from_columns(&crate::import::decode_text(&text)));
        }
        Ok(match (element.kind(), &element.numbers("value")?[..]) {
            ("blackbody", _) => blackbody(element.number_or("temperature", 6500.0)?),
            ("d65", _) => self.colour_or(element, "color", 1.0)?.scaled(element.number_or("scale", 1.0)?),
            ("uniform" | "srgb", _) => {
                self.colour(element, "color")?.map_or_else(|| self.colour_or(element, "value", 1.0), Ok)?
            }
            ("regular" | "irregular", _) => {
                let list = |name: &str| element.property(name).map_or(Ok(Vec::new()), |own| own.numbers("value"));
                let (values, mut wavelengths) = (list("values")?, list("wavelengths")?);
                let [low, high] =
                    ["min", "max"].map(|end| [list(&format!("wavelength_{end}")), list(&format!("lambda_{end}"))]);
                let [low, high] = [low, high].map(|both| both.into_iter().flatten().flatten().next());
                if let Some((low, high)) = low.zip(high) {
                    wavelengths = (0..values.len())
                        .map(|at| low + (high - low) * at as f64 / (values.len().max(2) - 1) as f64)
                        .collect();
                }
                Colour::table(wavelengths.into_iter().zip(values).map(Into::into).collect())
            }
            (_, numbers) if element.attribute("value").is_some_and(|text| text.contains(':')) => pairs(numbers),
            (_, &[grey]) => grey.into(),
            (_, &[red, green, blue]) => Colour::Rgb(DVec3::new(red, green, blue)),
            _ => return Err(element.error("it must be one number, three, or pairs like 400:0.2, 700:0.8")),
        })
    }

    fn srgb(element: &Element) -> Result<Colour, String> {
        let hexadecimal =
            element.attribute("value").and_then(|text| u32::from_str_radix(text.trim().strip_prefix('#')?, 16).ok());
        let coded = match hexadecimal.map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => DVec3::new(red.into(), green.into(), blue.into()) / 255.0,
            None => element.vector("value", 0.0)?,
        };
        Ok(Colour::Rgb(coded.map(space::srgb_decoded)))
    }

    fn texture(&mut self, element: &Element) -> Result<Colour, String> {
        self.count_part(element)?;
        let colour = match element.kind() {
            "bitmap" => {
                let (image_from_uv, path) = (FLIP_V * Self::uv_mapping(element)?, self.file_of(element)?);
                let channel = match element.text("channel") {
                    Some("r") => "Red",
                    Some("g") => "Green",
                    Some("b") => "Blue",
                    Some("a") => "Alpha",
                    _ => "Grey",
                };
                let is_nearest = element.text("filter_type") == Some("nearest");
                let wrap = match element.text("wrap_mode").or(element.text("wrap_mode_u")) {
                    Some("mirror") => "Mirror",
                    Some("clamp" | "zero" | "one") => "Clamp",
                    _ => "Repeat",
                };
                let is_srgb = !element.flag_or("raw", false) && element.number("gamma")? != Some(1.0);
                Colour::Image(
                    MappedImage { path, image_from_uv, is_nearest, channel: Some(channel), wrap, is_srgb },
                    DVec3::ONE,
                )
            }
            "checkerboard" => {
                let ends = [self.colour_or(element, "color0", 0.4)?, self.colour_or(element, "color1", 0.2)?];
                Colour::Checker(Box::new(ends), DAffine2::from_scale(DVec2::splat(2.0)) * Self::uv_mapping(element)?)
            }
            "scale" => {
                let inner = self.children(element, "texture")?.first().map(|own| self.texture(own)).transpose()?;
                inner
                    .map_or_else(|| self.colour_or(element, "value", 1.0), Ok)?
                    .times(&self.colour_or(element, "scale", 1.0)?)
            }
            "uniform" | "srgb" | "d65" | "blackbody" | "regular" | "irregular" => return self.spectrum(element),
            _ => {
                self.substitute_plugin(element, "a plain colour");
                return self.colour_or(element, "color0", 0.5);
            }
        };
        self.material_parts.1 = true;
        self.note_unread(element);
        Ok(colour)
    }

    pub fn colour_of(&mut self, element: &Rc<Element>) -> Result<Colour, String> {
        let own = &self.resolved(element)?;
        match own.tag.as_str() {
            "texture" => self.texture(own),
            "srgb" => Self::srgb(own),
            "blackbody" => {
                let kelvin =
                    own.attribute("temperature").and_then(|text| text.trim_end_matches(['K', 'k']).trim().parse().ok());
                let scale = own.numbers("scale")?.first().copied().unwrap_or(1.0);
                Ok(blackbody(kelvin.ok_or_else(|| own.error("it needs a `temperature`"))?).scaled(scale))
            }
            _ => self.count_part(own).and_then(|()| self.spectrum(own)),
        }
    }

    /// The number, the colour, the spectrum or the texture with this name.
    pub fn colour(&mut self, parent: &Element, name: &str) -> Result<Option<Colour>, String> {
        parent.property(name).map(|own| self.colour_of(own)).transpose()
    }

    pub fn colour_or(&mut self, parent: &Element, name: &str, default: f64) -> Result<Colour, String> {
        Ok(self.colour(parent, name)?.unwrap_or(default.into()))
    }
}
