//! Finds the files that a scene includes, and merges their fields with its own.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::describe::UnitDesc;
use crate::formats::{ImportRequest, ImportedScene, import_scene, is_foreign_scene};
use crate::schema::{
    Checked, Described, RonFields, RonNode, Site, SourceFile, Value, leading_name, leading_span, parse_ron,
};
use crate::{import, limits};

/// The newest version of the scene format that this release reads.
pub const VERSION: u32 = 1;

pub const SECTIONS: [&str; 17] = [
    "version",
    "include",
    "parameters",
    "unit",
    "wavelengths_nm",
    "camera",
    "film",
    "look",
    "render",
    "animation",
    "environment",
    "air",
    "materials",
    "groups",
    "objects",
    "lights",
    "detectors",
];

const NOT_A_SCENE: &str = "a scene file holds `Scene(...)`, with fields such as `camera`, `objects` and `lights`";

/// Parses a scene file. One that does not start as a scene does is refused before its syntax is checked.
pub fn parse_scene(source: &Arc<SourceFile>) -> Checked<Value> {
    let start = leading_span(source);
    if leading_name(&source.text) != Some("Scene") && !start.text().starts_with('(') {
        return Err(Site::Text(start).diagnostic(NOT_A_SCENE));
    }
    parse_ron(source)
}

/// Returns the top-level fields of one scene file.
pub fn scene_fields(root: RonNode) -> Checked<RonFields> {
    let fields = root.any_fields().filter(|_| root.name().is_none_or(|name| name == "Scene"));
    let fields = fields.ok_or_else(|| root.diagnostic(NOT_A_SCENE))?;
    fields.check_version(VERSION)?;
    fields.check_names(&SECTIONS)
}

/// Returns the canonical path, which is the same however a file is named.
fn canonical_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

pub struct IncludedScene {
    /// The files that it was read from. There are none if it is written out within `include`.
    pub sources: Vec<Arc<SourceFile>>,
    pub value: Value,
    /// What has to be said of it, if it was imported.
    pub warnings: Vec<String>,
    /// The names by which the materials of an imported scene can be replaced.
    pub material_names: Vec<String>,
}

impl IncludedScene {
    fn of_text(source: Option<Arc<SourceFile>>, value: Value) -> Self {
        Self { sources: Vec::from_iter(source), value, warnings: Vec::new(), material_names: Vec::new() }
    }

    /// Translates a glTF, Mitsuba or pbrt scene.
    pub fn imported(request: &ImportRequest) -> Result<Self, String> {
        let ImportedScene { value, sources, substitutions, material_names } = import_scene(request)?;
        let heading = format!("{} has what Brewster lacks, and this takes its place:", request.path.display());
        let warning = (!substitutions.is_empty()).then(|| [vec![heading], substitutions].concat().join("\n  "));
        Ok(Self { sources, value, warnings: Vec::from_iter(warning), material_names })
    }
}

/// Whether a scene file has any light of its own.
fn has_light(fields: &RonFields) -> bool {
    let objects = fields.get("objects").and_then(|list| list.list().ok()).unwrap_or_default();
    fields.get("environment").or(fields.get("lights")).is_some()
        || objects.iter().any(|object| object.any_fields().is_some_and(|own| own.get("emission").is_some()))
}

#[derive(Default)]
struct IncludeResolver {
    included: Vec<IncludedScene>,
    /// The canonical paths of the files that are still being read. `seen` has those of all files included so far.
    include_stack: Vec<PathBuf>,
    seen: Vec<PathBuf>,
    bytes: u64,
    /// The unit of the first file that has one, which is that of an imported scene too.
    metres_per_unit: Option<f64>,
    /// Whether any file so far has a light.
    is_lit: bool,
}

impl IncludeResolver {
    fn add_includes_of(&mut self, root: &Value) -> Checked<()> {
        let source = root.span.as_ref().map(|span| &span.source);
        self.include_stack.push(source.map_or(PathBuf::new(), |source| canonical_path(&source.path)));
        self.bytes += source.map_or(0, |source| source.text.len() as u64);
        let fields = scene_fields(RonNode::new(root, "Scene"))?;
        let unit = fields.get("unit").and_then(|unit| UnitDesc::read(unit).ok());
        self.metres_per_unit = self.metres_per_unit.or(unit.map(|unit| unit.unit().metres));
        self.is_lit |= fields.get("include").is_some() && has_light(&fields);
        let names = match fields.get("include") {
            Some(name) if name.is_string() => vec![name],
            Some(list) => list.list()?,
            None => Vec::new(),
        };
        for name in names {
            if name.name() == Some("Scene") {
                if let Some(inner) = scene_fields(name)?.get("include") {
                    return Err(inner.diagnostic("a `Scene` within `include` cannot include others"));
                }
                self.included.push(IncludedScene::of_text(None, name.value.clone()));
            } else if is_foreign_scene(name.file_path()?.path()) {
                self.import(name)?;
            } else if let Some(source) = self.read_include(name)? {
                let inner = parse_scene(&source)?;
                self.add_includes_of(&inner)?;
                self.included.push(IncludedScene::of_text(Some(source), inner));
            }
        }
        self.include_stack.pop();
        Ok(())
    }

    /// Includes the glTF, Mitsuba or pbrt scene that `name` gives, unless the scene has it already.
    fn import(&mut self, name: RonNode) -> Checked<()> {
        let file = name.file_path()?;
        let (path, canonical) = (file.path(), canonical_path(file.path()));
        if !self.seen.contains(&canonical) {
            self.seen.push(canonical);
            let is_lit = self.is_lit
                || self
                    .included
                    .iter()
                    .any(|own| scene_fields(RonNode::new(&own.value, "")).is_ok_and(|own| has_light(&own)));
            let request =
                ImportRequest { path, metres_per_unit: self.metres_per_unit.unwrap_or(1.0), is_lit, overrides: &[] };
            self.included.push(
                IncludedScene::imported(&request).map_err(|cause| name.diagnostic(import::cannot_read(path, cause)))?,
            );
        }
        Ok(())
    }

    /// Reads the included file that `name` gives. Returns `None` if the scene has that file already.
    fn read_include(&mut self, name: RonNode) -> Checked<Option<Arc<SourceFile>>> {
        let file = name.file_path()?;
        let canonical = canonical_path(file.path());
        if self.include_stack.contains(&canonical) {
            return Err(name.diagnostic("this file includes itself, directly or through others"));
        }
        if self.seen.contains(&canonical) {
            return Ok(None);
        }
        self.seen.push(canonical);
        let text = import::read_text(file.path(), limits::SCENE_BYTES);
        let text = text.map_err(|cause| name.diagnostic(import::cannot_read(file.path(), cause)))?;
        let (files, depth, bytes) = (limits::SCENE_FILES, limits::INCLUDE_DEPTH, limits::SCENE_BYTES);
        if self.seen.len() >= files || self.include_stack.len() > depth || self.bytes + text.len() as u64 > bytes {
            let size = bytes >> 20;
            return Err(
                name.diagnostic(format!("a scene may have {files} files of {size} MiB in all, included {depth} deep"))
            );
        }
        Ok(Some(SourceFile::new(&text, file.path())))
    }
}

/// Reads and parses all that the scene `root` includes. Each file comes after all that it includes itself.
pub fn included_files(root: &Value) -> Checked<Vec<IncludedScene>> {
    let mut resolver = IncludeResolver::default();
    resolver.add_includes_of(root)?;
    Ok(resolver.included)
}

/// Returns the entries of the map `section` of all the `files`. A later file's entry replaces an earlier file's entry
/// of the same name. The values are as they are written, with no parameters substituted.
pub fn merged_entries<'a>(files: &[RonFields<'a>], section: &str) -> Checked<Vec<(&'a str, &'a Value)>> {
    let mut all = Vec::new();
    for map in files.iter().filter_map(|file| file.get(section)) {
        let names = map.without_parameters().entries()?.into_iter();
        all.extend(names.map(|(name, node)| (name, node.value)));
    }
    let mut names = HashSet::new();
    all.reverse();
    all.retain(|entry| names.insert(entry.0));
    all.reverse();
    Ok(all)
}

/// Merges the fields of several `files` into those of one scene. The scene's own file is the last, and takes precedence.
pub fn merge(files: &[RonFields]) -> Checked<Value> {
    check_units(files)?;
    let mut scene = Value::kind("Scene");
    for section in SECTIONS {
        let given = || files.iter().filter(|file| file.get(section).is_some());
        let merged = match (section, given().next_back()) {
            ("include" | "parameters", _) | (_, None) => continue,
            ("materials" | "groups", _) if given().count() > 1 => {
                Value::map(merged_entries(files, section)?.into_iter().map(|(name, value)| (name, value.clone())))
            }
            ("objects" | "lights" | "detectors", _) if given().count() > 1 => {
                let checked = |list: RonNode| {
                    if !list.is_list() {
                        list.without_parameters().list()?;
                    }
                    Ok(list.value.clone())
                };
                Value::joined(files.iter().filter_map(|file| file.get(section)).map(checked).collect::<Checked<_>>()?)
            }
            (_, Some(file)) => file.owner.without_parameters().fields(&SECTIONS)?.required(section)?.value.clone(),
        };
        scene = scene.with(section, merged);
    }
    Ok(scene)
}

fn check_units(files: &[RonFields]) -> Checked<()> {
    let mut units = files.iter().filter_map(|file| file.get("unit"));
    let Some(scene_unit) = units.next_back().map(UnitDesc::read).transpose()? else { return Ok(()) };
    for other in units {
        if UnitDesc::read(other)?.unit().metres != scene_unit.unit().metres {
            let symbol = scene_unit.unit().symbol;
            let problem = other.diagnostic(format!("the scene that includes this file has its lengths in {symbol}"));
            return Err(problem.hint("an included file must have the same `unit`, or none"));
        }
    }
    Ok(())
}
