//! The elements of a Mitsuba file, with its includes and its parameters filled in, and their plain properties.

use std::cell::Cell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{DAffine3, DMat3, DMat4};

use crate::formats::builder::SceneBuilder;
use crate::math::DVec3;

/// The deepest nesting of elements and of references.
pub const MAX_DEPTH: usize = 64;

pub struct Element {
    pub tag: String,
    /// Its attributes. A `name` is in the spelling of Mitsuba 3, as `to_world` is for `toWorld`.
    attributes: Vec<(String, String)>,
    pub children: Vec<Rc<Element>>,
    /// The file and the line, for messages.
    place: (Rc<Path>, u32),
    /// Whether it has been asked for by its name.
    is_read: Cell<bool>,
}

fn snake_case(name: &str) -> String {
    let mut spelled = String::new();
    for (before, letter) in std::iter::once('_').chain(name.chars()).zip(name.chars()) {
        spelled.extend((letter.is_ascii_uppercase() && before.is_ascii_lowercase()).then_some('_'));
        spelled.push(letter.to_ascii_lowercase());
    }
    spelled
}

/// Reads the files of a scene.
pub struct ElementReader<'a> {
    pub builder: &'a mut SceneBuilder,
    /// The values of the `$parameters`, and the names that the files have declared.
    pub parameters: HashMap<String, String>,
    pub declared: Vec<String>,
    /// Further folders in which files are looked for.
    pub folders: Vec<PathBuf>,
    /// The major version that the scene's own file states.
    pub version: Option<u32>,
}

impl ElementReader<'_> {
    fn substituted(&mut self, text: &str) -> Result<String, String> {
        let mut parts = text.split('$');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let known = self.parameters.iter().filter(|own| part.starts_with(own.0)).max_by_key(|own| own.0.len());
            let (name, value) =
                known.ok_or_else(|| format!("its parameter ${part:.40} has no `default`, and was not set"))?;
            filled.extend([value, &part[name.len()..]]);
            self.declared.extend((!self.declared.contains(name)).then(|| name.clone()));
        }
        Some(filled).filter(|filled| filled.len() <= text.len() + (1 << 16)).ok_or("a parameter is too long".into())
    }

    /// Reads the elements within the `scene` of a file that is `depth` includes deep.
    pub fn read(&mut self, path: &Path, depth: usize) -> Result<Vec<Rc<Element>>, String> {
        let text = self.builder.read_text(path, depth)?;
        let within = if depth > 0 { format!("in {}, ", path.display()) } else { String::new() };
        let document = roxmltree::Document::parse(text.trim_start())
            .map_err(|error| format!("{within}it is not XML, or is damaged ({error})"))?;
        let root = document.root_element();
        if depth == 0 && !root.has_tag_name("scene") {
            return Err("it is not a Mitsuba scene, which starts with <scene version=...>".into());
        }
        self.version = self.version.or(root.attribute("version").and_then(|own| own.split('.').next()?.parse().ok()));
        let skipped = text.len() - text.trim_start().len();
        let line_ends: Vec<usize> = text.match_indices('\n').map(|end| end.0).collect();
        let (file, line_of) =
            (Rc::from(path), |at: usize| line_ends.partition_point(|&end| end < at + skipped) as u32 + 1);
        let nodes: Vec<_> = if root.has_tag_name("scene") { root.children().collect() } else { vec![root] };
        self.convert(&nodes, (&file, &line_of), [depth, 0])
    }

    fn convert(
        &mut self,
        nodes: &[roxmltree::Node],
        source: (&Rc<Path>, &dyn Fn(usize) -> u32),
        [includes, depth]: [usize; 2],
    ) -> Result<Vec<Rc<Element>>, String> {
        let mut all = Vec::new();
        for node in nodes.iter().filter(|node| node.is_element()) {
            let (tag, place) =
                (node.tag_name().name().to_lowercase(), (source.0.clone(), source.1(node.range().start)));
            let mut element =
                Element { tag, attributes: Vec::new(), children: Vec::new(), place, is_read: Cell::new(false) };
            if depth > MAX_DEPTH {
                return Err(element.error(format_args!("elements may be nested {MAX_DEPTH} deep")));
            }
            for attribute in node.attributes() {
                let value = self.substituted(attribute.value()).map_err(|cause| element.error(cause))?;
                let is_property = attribute.name() == "name" && element.tag != "default";
                element
                    .attributes
                    .push((attribute.name().into(), if is_property { snake_case(&value) } else { value }));
            }
            let text = |name: &str| {
                element
                    .attribute(name)
                    .map(String::from)
                    .ok_or_else(|| element.error(format_args!("it needs a `{name}`")))
            };
            match element.tag.as_str() {
                "default" => {
                    self.declared.push(text("name")?);
                    self.parameters.entry(text("name")?).or_insert(text("value")?);
                }
                "path" => self.folders.push(self.builder.path_of(&text("value")?)),
                "include" => all.extend(self.read(&self.builder.path_of(&text("filename")?), includes + 1)?),
                _ => {
                    element.children = self.convert(&Vec::from_iter(node.children()), source, [includes, depth + 1])?;
                    all.push(Rc::new(element));
                }
            }
        }
        Ok(all)
    }
}

impl Element {
    pub fn error(&self, cause: impl std::fmt::Display) -> String {
        let file = self.place.0.file_name().unwrap_or_default().display();
        format!("in the <{:.40}> at line {} of {file}, {cause}", self.tag, self.place.1)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|own| own.0 == name).map(|own| own.1.as_str())
    }

    /// The name of its plugin.
    pub fn kind(&self) -> &str {
        self.attribute("type").unwrap_or_default()
    }

    pub fn property(&self, name: &str) -> Option<&Rc<Self>> {
        self.children
            .iter()
            .find(|child| child.attribute("name") == Some(name))
            .inspect(|child| child.is_read.set(true))
    }

    /// The names of the plain properties that nothing has asked for.
    pub fn unread_properties(&self) -> impl Iterator<Item = &str> {
        let is_plain = |child: &&Rc<Self>| {
            !matches!(child.tag.as_str(), "ref" | "bsdf" | "emitter" | "shape" | "phase" | "medium")
        };
        self.children
            .iter()
            .filter(is_plain)
            .filter(|child| !child.is_read.get())
            .filter_map(|child| child.attribute("name"))
    }

    /// The numbers of the attribute with this name, which commas, colons or spaces divide. There are none if it is missing.
    pub fn numbers(&self, name: &str) -> Result<Vec<f64>, String> {
        let words =
            self.attribute(name).unwrap_or_default().split([',', ':', ' ', '\n', '\t']).filter(|word| !word.is_empty());
        let number = |word: &str| {
            word.parse()
                .ok()
                .filter(|own: &f64| own.is_finite())
                .ok_or_else(|| self.error(format_args!("\"{word:.40}\" is not a number")))
        };
        words.map(number).collect()
    }

    /// The vector in the attribute with this name, or else in `x`, `y` and `z`, each of which has a `default`.
    pub fn vector(&self, name: &str, default: f64) -> Result<DVec3, String> {
        let part = |axis: &str| Ok::<_, String>(self.numbers(axis)?.first().copied().unwrap_or(default));
        match self.numbers(name)?[..] {
            [] => Ok(DVec3::new(part("x")?, part("y")?, part("z")?)),
            [all] => Ok(DVec3::splat(all)),
            [x, y, z] => Ok(DVec3::new(x, y, z)),
            _ => Err(self.error(format_args!("`{name}` must be one number or three"))),
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.property(name)?.attribute("value")
    }

    pub fn flag_or(&self, name: &str, default: bool) -> bool {
        self.text(name).map_or(default, |value| value.trim().eq_ignore_ascii_case("true"))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, String> {
        let first = |own: &Rc<Self>| {
            own.numbers("value")?.first().copied().ok_or_else(|| own.error(format_args!("`{name}` must be a number")))
        };
        self.property(name).map(first).transpose()
    }

    pub fn number_or(&self, name: &str, default: f64) -> Result<f64, String> {
        Ok(self.number(name)?.unwrap_or(default))
    }

    pub fn point(&self, name: &str) -> Result<Option<DVec3>, String> {
        self.property(name).map(|own| own.vector("value", 0.0)).transpose()
    }

    fn transform_step(&self) -> Result<DAffine3, String> {
        Ok(match (self.tag.as_str(), &self.numbers("value")?[..]) {
            ("translate", _) => DAffine3::from_translation(self.vector("value", 0.0)?),
            ("scale", _) => DAffine3::from_scale(self.vector("value", 1.0)?),
            ("rotate", _) => {
                let axis = self.vector("value", 0.0)?.try_normalize().ok_or_else(|| self.error("it has no axis"))?;
                DAffine3::from_axis_angle(axis, self.numbers("angle")?.first().map_or(0.0, |angle| angle.to_radians()))
            }
            ("matrix", rows) if rows.len() == 16 => DAffine3::from_mat4(DMat4::from_cols_slice(rows).transpose()),
            ("matrix", rows) if rows.len() == 9 => DAffine3::from_mat3(DMat3::from_cols_slice(rows).transpose()),
            ("lookat", _) => {
                let origin = self.vector("origin", 0.0)?;
                let forwards = (self.vector("target", 0.0)? - origin)
                    .try_normalize()
                    .ok_or_else(|| self.error("it looks at its origin"))?;
                let left = self
                    .vector("up", 0.0)?
                    .cross(forwards)
                    .try_normalize()
                    .unwrap_or_else(|| forwards.any_orthonormal_vector());
                DAffine3::from_cols(left, forwards.cross(left), forwards, origin)
            }
            _ => {
                return Err(self.error(
                    "it is not a translation, a scale, a rotation, a matrix of 9 or 16 numbers, or a `lookat`",
                ));
            }
        })
    }

    /// The transform with this name, which is the identity if it is missing. An animated one is taken at its first key.
    pub fn transform(&self, name: &str) -> Result<DAffine3, String> {
        let own =
            self.property(name).and_then(|own| if own.tag == "animation" { own.children.first() } else { Some(own) });
        own.iter()
            .flat_map(|own| &own.children)
            .try_fold(DAffine3::IDENTITY, |so_far, step| Ok(step.transform_step()? * so_far))
    }
}
