//! Scene files: reading RON, with its includes and parameters, into a [`SceneDesc`], and writing one back.

mod includes;
mod layers;
mod overrides;
mod parameters;
mod read;
mod save;

use std::path::Path;

pub use parameters::SceneParameter;
pub use read::{SceneSources, read_file, read_text};

use crate::Error;
use crate::describe::SceneDesc;
use crate::schema::{Value, ValueWriter};

impl SceneDesc {
    /// Reads a scene file and those that it includes. Its meshes, tables and images are read only when it is compiled.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(read_file(path.as_ref(), &[])?.0)
    }

    /// Reads the text of a scene. Messages call it `path`, and the files that it names are relative to that.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(read_text(text, path.as_ref(), &[])?.0)
    }

    /// Reads a [`Value`] with the fields of a scene file. The files that it names are relative to the current folder.
    pub fn from_value(scene: &Value) -> Result<Self, Error> {
        read::read_scene(scene, &[]).map(|(desc, _)| desc)
    }

    /// Returns the scene as a [`Value`], which displays as RON and from which [`from_value`](Self::from_value) gives the
    /// scene back.
    pub fn to_value(&self) -> Value {
        save::to_value(self, &mut ValueWriter::default())
    }

    /// Writes the scene as one RON file, from which the same scene is loaded. Meshes, images and grids that are in memory
    /// are saved beside it, under names that hold a hash of their contents. Files that the scene names stay where they
    /// are, and are named by their paths from the new file. If a parameter gives both a file's name and plain text, the
    /// scene can be saved only where that name finds the same file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        save::save(self, path.as_ref())
    }

    /// Returns a text that says all that the scene does, but not where its files are, for a fingerprint.
    pub(crate) fn identity(&self) -> String {
        save::identity(self)
    }
}
