//! The public face of a scene.

use std::path::{Path, PathBuf};

use crate::render::{self, Measurement, Options, Progress, Rendering};
use crate::scene::Model;
use crate::{Error, Warning, import, limits, scene_file};

/// A checked scene, ready to render.
#[derive(Debug)]
pub struct Scene {
    pub(crate) model: Model,
    /// The files that it was read from.
    pub(crate) inputs: Vec<PathBuf>,
    warnings: Vec<Warning>,
}

impl Scene {
    /// Reads a scene file, and the meshes, tables and pictures that it names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let text = import::read_text(path, limits::SCENE_BYTES);
        Self::parse(&text.map_err(|cause| Error::new(import::cannot_read(path, cause)))?, path)
    }

    /// Reads a scene from its text. Messages call it `path`, and the files that it names are relative to that.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        let scene_file::Loaded { parts, inputs, warnings } = scene_file::load(text, path.as_ref())?;
        Ok(Self { model: Model::new(parts), inputs, warnings })
    }

    /// What looked wrong while it was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Makes the picture, which is an error if there is no camera.
    /// With the same seed, sample count and instruction set, any number of threads gives the same bits.
    pub fn render(&self, options: &Options) -> Result<Rendering, Error> {
        self.render_with_progress(options, |_| ())
    }

    /// Like [`render`](Self::render), calling `on_progress` a few times a second, or after each sample if that is slower.
    pub fn render_with_progress(
        &self,
        options: &Options,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Rendering, Error> {
        render::picture::run(&self.model, options, &mut on_progress)
    }

    /// Reads the scene's detectors, with 32,768 light paths for each sample. Of the options, only the samples, time and
    /// seed matter. It is an error if there are no detectors.
    pub fn measure(&self, options: &Options) -> Result<Measurement, Error> {
        render::measure::run(&self.model, options, &mut |_| ())
    }
}
