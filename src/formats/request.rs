//! What an importer is asked, and what it gives back.

use std::path::Path;
use std::sync::Arc;

use crate::error::list_alternatives;
use crate::schema::{SourceFile, Value};

/// The luminance in cd/m² that a radiance of RGB 1 gets, which makes it 1 in the EXR.
pub const WHITE_LUMINANCE: f64 = 100.0;

pub struct ImportRequest<'a> {
    pub path: &'a Path,
    /// The unit of length of the scene that includes the file, or else 1.
    pub metres_per_unit: f64,
    /// Whether the scene that includes the file has lights of its own.
    pub is_lit: bool,
    /// The values that were given from outside, each with its name.
    pub overrides: &'a [(String, String)],
}

impl ImportRequest<'_> {
    pub fn override_of(&self, name: &str) -> Option<&str> {
        self.overrides.iter().rfind(|own| own.0 == name).map(|own| own.1.trim().trim_matches('"'))
    }

    /// Refuses an override whose name is not among the `known` ones.
    pub fn check_overrides(&self, known: &[&str]) -> Result<(), String> {
        match self.overrides.iter().find(|own| !known.contains(&own.0.as_str())) {
            None => Ok(()),
            Some((name, _)) if known.is_empty() => {
                Err(format!("it has no parameter \"{name:.60}\" to set, nor any other"))
            }
            Some((name, _)) => Err(format!(
                "it has no parameter \"{name:.60}\" to set: it could be {}",
                list_alternatives(known.iter().copied().take(20), '"')
            )),
        }
    }
}

pub struct ImportedScene {
    pub value: Value,
    /// Each file that the importer read, with a hash of it in place of its text. The scene's own file is the last.
    pub sources: Vec<Arc<SourceFile>>,
    /// What had no equivalent, each with what took its place.
    pub substitutions: Vec<String>,
    /// The names by which its materials can be replaced.
    pub material_names: Vec<String>,
}
