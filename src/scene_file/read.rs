//! Reads a scene into a [`SceneDesc`]: its text is parsed once, its includes merged and its parameters substituted.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::includes::{self, SECTIONS};
use super::{layers, overrides};
use crate::describe::{Provenance, SceneDesc};
use crate::schema::{
    Checked, Described, Diagnostic, Origin, ParameterDeclaration, ParameterValues, RonFields, RonNode, Site,
    SourceFile, Value,
};
use crate::{Error, import, limits};

/// The texts that a scene was read from, which its fingerprint is made of.
#[derive(Debug)]
pub struct SceneSources {
    /// The scene's files. Each comes after all that it includes, so the scene's own file is the last.
    pub files: Vec<Arc<SourceFile>>,
    /// The overridden parameters, each as its name and its value as it was typed.
    pub overrides: Vec<(String, String)>,
}

pub fn read_file(path: &Path, overrides: &[(String, String)]) -> Result<(SceneDesc, SceneSources), Error> {
    let text = import::read_text(path, limits::SCENE_BYTES).map_err(|cause| Error::cannot_read(path, cause))?;
    read_text(&text, path, overrides)
}

pub fn read_text(text: &str, path: &Path, overrides: &[(String, String)]) -> Result<(SceneDesc, SceneSources), Error> {
    let root = includes::parse_scene(&SourceFile::new(text, path)).map_err(|problem| Error::new(problem.format()))?;
    read_scene(&root, overrides)
}

/// Returns the top-level fields of each of the `roots`, with `parameters` substituted.
fn fields_of<'a>(roots: &[&'a Value], parameters: &'a ParameterValues) -> Checked<Vec<RonFields<'a>>> {
    roots.iter().map(|root| includes::scene_fields(RonNode::new(root, "Scene").with_parameters(parameters))).collect()
}

/// Formats a diagnostic about a part of `root`. A part that was made in code is named by its path.
fn to_error(root: &Value, problem: &Diagnostic) -> Error {
    let path_of = |address| Some(root.path_to(address)?.strip_prefix('.')?.to_owned());
    Error::new(problem.format_with(&path_of))
}

pub fn read_scene(root: &Value, overrides: &[(String, String)]) -> Result<(SceneDesc, SceneSources), Error> {
    let in_root = |problem: Diagnostic| to_error(root, &problem);
    let included = includes::included_files(root).map_err(in_root)?;
    let roots: Vec<&Value> = included.iter().map(|file| &file.1).chain([root]).collect();
    let own_source = root.span.as_ref().map(|span| &span.source);

    let (none, mut parameters) = (ParameterValues::default(), ParameterValues::default());
    let as_written = fields_of(&roots, &none).map_err(in_root)?;
    let (mut defaults, mut declarations) = (Vec::new(), BTreeMap::new());
    for (name, entry) in includes::merged_entries(&as_written, "parameters").map_err(in_root)? {
        let (declaration, default) = ParameterDeclaration::read(RonNode::new(entry, name)).map_err(in_root)?;
        defaults.push((name, default));
        declarations.insert(name.to_owned(), declaration);
    }
    defaults.iter().for_each(|&(name, value)| parameters.set(name, value.clone()));
    for (name, typed) in overrides {
        let Some(&(_, default)) = defaults.iter().find(|entry| entry.0 == name) else {
            return Err(overrides::unknown_parameter_error(
                name,
                &Vec::from_iter(defaults.iter().map(|entry| entry.0)),
            ));
        };
        let folder = own_source.map_or(Path::new(""), |source| &source.folder);
        parameters.set(name, overrides::parse_override(name, typed, RonNode::new(default, ""), folder)?);
    }

    for (name, declaration) in &declarations {
        let value = RonNode::new(parameters.get(name).expect("each parameter has a value"), name);
        declaration.check(value.with_parameters(&parameters)).map_err(|problem| {
            Error::new(problem.format_with(&|address| parameters.path_to(address)?.strip_prefix('.').map(String::from)))
        })?;
    }

    let merged = (roots.len() > 1).then(|| includes::merge(&fields_of(&roots, &parameters)?));
    let merged = merged.transpose().map_err(in_root)?;
    let whole = merged.as_ref().unwrap_or(root);
    let mut node = RonNode::new(whole, "Scene").with_parameters(&parameters);
    node.rules.allowed = &SECTIONS;
    let mut desc = SceneDesc::read(node).map_err(|problem| {
        Error::new(problem.format_with(&|address| {
            whole.path_to(address).or_else(|| parameters.path_to(address))?.strip_prefix('.').map(String::from)
        }))
    })?;

    let included_sources = || included.iter().filter_map(|file| file.0.as_ref());
    // The parameters of an included file are exempt, since such a file may offer more than a scene needs.
    let is_included = |value: &Value| {
        value.span.as_ref().is_some_and(|span| included_sources().any(|file| Arc::ptr_eq(file, &span.source)))
    };
    let warnings = parameters.unused().filter(|(_, value)| !is_included(value)).map(|(name, value)| {
        let site = value.span.clone().map_or(Site::NOWHERE, Site::Text);
        site.diagnostic(format!("nothing in the scene uses Parameter(\"{name}\")"))
    });
    let files: Vec<Arc<SourceFile>> = included_sources().chain(own_source).cloned().collect();
    desc.provenance = Provenance {
        origin: Origin { span: root.span.clone(), parameter: None },
        files: files.iter().rev().map(|file| file.path.clone()).collect(),
        warnings: warnings.collect(),
        declarations,
        layered_sections: Vec::new(),
    };
    if merged.is_some() {
        desc.provenance.layered_sections = layers::layered_sections(&desc, &as_written, &parameters);
    }
    Ok((desc, SceneSources { files, overrides: overrides.to_vec() }))
}
