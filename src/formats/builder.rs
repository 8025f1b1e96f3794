//! Gathers the parts of an imported scene, with the files that they came from and what they had to leave out.

use std::collections::{BTreeSet, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::DAffine3;
use xxhash_rust::xxh3::xxh3_128;

use super::request::{ImportRequest, ImportedScene, WHITE_LUMINANCE};
use crate::import::{cannot_read, extension, read_bytes};
use crate::limits;
use crate::math::DVec3;
use crate::schema::{FilePath, SourceFile, Value, ValueForm};

/// A number as it is written into a scene: with the seven digits of the 32-bit numbers that other renderers have.
pub fn number(value: f64) -> Value {
    format!("{value:.7e}").parse().map_or(value, |rounded: f64| rounded + 0.0).into()
}

pub fn vector(value: DVec3) -> Value {
    let floor = 1e-12 * value.abs().max_element();
    value.to_array().map(|part| number(if part.abs() < floor { 0.0 } else { part })).into()
}

/// A kind with these three numbers as its items, as in `Rgb(1, 0, 0)`.
pub fn kind_of_vector(kind: &str, value: DVec3) -> Value {
    value.to_array().map(number).into_iter().fold(Value::kind(kind), Value::item)
}

pub fn file(path: &Path) -> Value {
    Value::of(ValueForm::File(Box::new(FilePath::from(path.to_owned()))))
}

/// Adds a `transform` to an object or a pattern, unless it is the identity.
pub fn transformed(owner: Value, transform: DAffine3) -> Value {
    let row =
        |at: usize| Value::from(transform.matrix3.row(at).extend(transform.translation[at]).to_array().map(number));
    let step = match transform.matrix3.abs_diff_eq(glam::DMat3::IDENTITY, 1e-9) {
        true if transform.translation == DVec3::ZERO => return owner,
        true => kind_of_vector("Translate", transform.translation),
        false => (0..3).map(row).fold(Value::kind("Matrix"), Value::item),
    };
    owner.with("transform", Value::list([step]))
}

pub struct SceneBuilder {
    /// The folder to which the names of files are relative.
    pub folder: PathBuf,
    pub metres_per_unit: f64,
    /// The transform from the file's world to the scene's. It is a mirror if the file's camera is left-handed.
    pub scene_from_world: DAffine3,
    /// The top-level fields that have one value, such as the camera.
    pub sections: Vec<(&'static str, Value)>,
    pub objects: Vec<Value>,
    pub lights: Vec<Value>,
    pub groups: Vec<(String, Value)>,
    materials: Vec<(String, Value)>,
    material_names: HashSet<String>,
    substitutions: BTreeSet<String>,
    sources: Vec<Arc<SourceFile>>,
    /// The bytes of text that have been read, with each file counted as often as it is included.
    text_bytes: u64,
}

impl SceneBuilder {
    pub fn new(request: &ImportRequest) -> Self {
        Self {
            folder: request.path.parent().unwrap_or(Path::new("")).into(),
            metres_per_unit: request.metres_per_unit,
            scene_from_world: DAffine3::IDENTITY,
            sections: Vec::new(),
            objects: Vec::new(),
            lights: Vec::new(),
            groups: Vec::new(),
            materials: Vec::new(),
            material_names: HashSet::new(),
            substitutions: BTreeSet::new(),
            sources: Vec::new(),
            text_bytes: 0,
        }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        FilePath::within(&self.folder, name).path().into()
    }

    /// Reads a file that the scene's fingerprint must then cover, and unpacks it if its name ends in `.gz`.
    pub fn read(&mut self, path: &Path, max_bytes: u64) -> Result<Vec<u8>, String> {
        let is_own = self.sources.is_empty();
        let failed = |cause: String| if is_own { cause } else { cannot_read(path, cause) };
        let bytes = read_bytes(path, max_bytes).map_err(failed)?;
        if !self.sources.iter().any(|source| source.path == path) {
            self.sources.push(SourceFile::new(&format!("{:032x}", xxh3_128(&bytes)), path));
        }
        match extension(path).as_str() {
            "gz" => unpacked(flate2::read::GzDecoder::new(&bytes[..]), max_bytes).map_err(failed),
            _ => Ok(bytes),
        }
    }

    /// Reads the scene's own file or one that it includes, which is `depth` includes deep.
    pub fn read_text(&mut self, path: &Path, depth: usize) -> Result<String, String> {
        let bytes = self.read(path, limits::SCENE_BYTES)?;
        // Each file counts as at least 1 KiB, so that tiny ones cannot be included for ever.
        self.text_bytes += (bytes.len() as u64).max(1 << 10);
        if depth > limits::INCLUDE_DEPTH || self.text_bytes > limits::SCENE_BYTES {
            let (size, depth) = (limits::SCENE_BYTES >> 20, limits::INCLUDE_DEPTH);
            return Err(format!("it includes itself, or is beyond the limit of {size} MiB, included {depth} deep"));
        }
        Ok(crate::import::decode_text(&bytes))
    }

    /// Notes that `what` has no equivalent, and what has taken its place.
    pub fn substitute(&mut self, what: impl std::fmt::Display, replacement: &str) {
        if self.substitutions.len() < limits::SUBSTITUTIONS {
            self.substitutions.insert(format!("{:.100}: {replacement}", what.to_string()));
        }
    }

    /// Sets a section. A second environment or camera is left out.
    pub fn set(&mut self, section: &'static str, value: Value) {
        match self.has(section) {
            true => self.substitute(format_args!("a second {section}"), "left out"),
            false => self.sections.push((section, value)),
        }
    }

    pub fn has(&self, section: &str) -> bool {
        self.sections.iter().any(|own| own.0 == section)
    }

    /// Adds a material, and returns its name. That is `wanted`, with a number after it if another has it.
    pub fn add_material(&mut self, wanted: &str, material: Value) -> String {
        let numbered = (self.materials.len().max(2)..).map(|number| format!("{wanted} {number}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        let name = names.find(|name| !self.material_names.contains(name)).expect("there is no end to the names");
        self.material_names.insert(name.clone());
        self.materials.push((name.clone(), material));
        name
    }

    /// Sets what Mitsuba and pbrt have in common: they leave polarisation out, and show RGB 1 as white.
    pub fn set_render(&mut self, samples: Option<f64>, max_bounces: Option<f64>) {
        let limits = [("spp", samples), ("max_bounces", max_bounces)].into_iter();
        let render = limits.fold(Value::fields(), |render, (name, own)| {
            own.into_iter().fold(render, |render, own| render.with(name, own))
        });
        self.set("render", render.with("polarised", false));
        if !self.has("look") {
            self.set(
                "look",
                Value::fields().with("operator", Value::kind("Exposure")).with("white_luminance", WHITE_LUMINANCE),
            );
        }
    }

    pub fn finish(mut self) -> ImportedScene {
        self.sources.rotate_left(1);
        let material_names = self.materials.iter().map(|own| own.0.clone()).collect();
        let lists = [
            ("materials", self.materials.is_empty(), Value::map(self.materials)),
            ("groups", self.groups.is_empty(), Value::map(self.groups)),
            ("objects", self.objects.is_empty(), Value::list(self.objects)),
            ("lights", self.lights.is_empty(), Value::list(self.lights)),
        ];
        let lists = lists.into_iter().filter(|own| !own.1).map(|own| (own.0, own.2));
        let value = self
            .sections
            .into_iter()
            .chain(lists)
            .fold(Value::kind("Scene"), |scene, (name, own)| scene.with(name, own));
        ImportedScene {
            value,
            sources: self.sources,
            substitutions: Vec::from_iter(self.substitutions),
            material_names,
        }
    }
}

/// Reads all that a `decoder` unpacks, which may be at most `max_bytes`.
pub fn unpacked(decoder: impl Read, max_bytes: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    decoder
        .take(max_bytes + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| format!("it is damaged or incomplete ({error})"))?;
    match bytes.len() as u64 > max_bytes {
        true => Err(format!("it unpacks to more than the limit of {} MiB", max_bytes >> 20)),
        false => Ok(bytes),
    }
}
