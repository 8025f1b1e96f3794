//! The public face of a scene.

use std::path::{Path, PathBuf};

use std::sync::Arc;

use crate::render::{self, Measurement, Options, Progress, Rendering};
use crate::scene::Model;
use crate::{Error, Warning, import, limits, scene_file};

/// A checked scene, ready to render.
#[derive(Debug)]
pub struct Scene {
    pub(crate) model: Model,
    /// The files that it was read from, its own first.
    pub(crate) inputs: Vec<PathBuf>,
    warnings: Vec<Warning>,
    /// Its text and what it has read, for making other frames.
    source: Arc<str>,
    assets: scene_file::Assets,
}

impl Scene {
    /// Reads a scene file, and the meshes, tables and pictures that it names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_frame(path.as_ref(), None)
    }

    /// At `frame`, or else at the one that the scene names.
    pub(crate) fn load_frame(path: &Path, frame: Option<u32>) -> Result<Self, Error> {
        let text = import::read_text(path, limits::SCENE_BYTES);
        Self::read(
            text.map_err(|cause| Error::new(import::cannot_read(path, cause)))?.into(),
            path,
            frame,
            scene_file::Assets::new(),
        )
    }

    /// Reads a scene from its text. Messages call it `path`, and the files that it names are relative to that.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(text.into(), path.as_ref(), None, scene_file::Assets::new())
    }

    fn read(source: Arc<str>, path: &Path, frame: Option<u32>, assets: scene_file::Assets) -> Result<Self, Error> {
        let scene_file::Loaded { parts, inputs, warnings, assets } = scene_file::load(&source, path, frame, assets)?;
        Ok(Self { model: Model::new(parts), inputs, warnings, source, assets })
    }

    pub(crate) fn has_keys(&self) -> bool {
        scene_file::Node::new(&self.source, "").may_change()
    }

    /// The number of frames in its `animation`, if it says.
    pub fn frames(&self) -> Option<u32> {
        self.model.settings.animation.frames
    }

    /// The scene as its keys have it at this frame, counted from 1. Meshes and images are not read again.
    pub fn at_frame(&self, frame: u32) -> Result<Self, Error> {
        if frame == 0 {
            return Err(Error::new("frames are counted from 1"));
        }
        let scene = Self::read(self.source.clone(), &self.inputs[0], Some(frame), self.assets.clone());
        Ok(Self {
            inputs: self.inputs.clone(),
            ..scene.map_err(|error| Error::new(format!("at frame {frame}, {error}")))?
        })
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

    /// Reads the scene's detectors, with 32,768 light paths for each sample. Of the options, only the samples, time,
    /// seed and polarisation matter. It is an error if there are no detectors.
    pub fn measure(&self, options: &Options) -> Result<Measurement, Error> {
        render::measure::run(&self.model, options, &mut |_| ())
    }
}
