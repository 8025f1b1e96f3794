//! The names of a render's files.

use std::path::{Path, PathBuf};

use crate::output::frame::{ImageEncoding, numbered};
use crate::spectrum::ColourSpace;
use crate::{Error, Scene, import};

/// Returns `pattern` with the number of the `frame` in place of the last run of `#` in its file name, padded with
/// zeros. A name with no `#` stays as it is.
pub fn frame_path(pattern: &Path, frame: u32) -> PathBuf {
    numbered(pattern, frame as usize).unwrap_or_else(|| pattern.into())
}

/// A render that skips the scene's picture has a checkpoint of its own, so that the picture's is kept.
pub fn checkpoint_path(scene: &Scene, exr: &Path) -> PathBuf {
    exr.with_extension(if scene.skips_picture() { "detectors.checkpoint" } else { "checkpoint" })
}

/// The paths of the EXR and of its tone-mapped preview, a PNG or a GIF.
#[derive(Clone)]
pub struct OutputPaths {
    pub exr: PathBuf,
    pub preview: PathBuf,
}

impl OutputPaths {
    /// Derives both paths from the path of either file.
    pub fn from_path(path: &Path) -> Result<Self, Error> {
        match import::extension(path).as_str() {
            "exr" => Ok(Self { exr: path.into(), preview: path.with_extension("png") }),
            "png" | "gif" => Ok(Self { exr: path.with_extension("exr"), preview: path.into() }),
            _ => Err(Error::invalid(format!("the output's name must end in .exr, and {} does not", path.display()))),
        }
    }

    /// Returns the paths with the frame's number in place of any `#`.
    pub fn at_frame(&self, frame: u32) -> Self {
        Self { exr: frame_path(&self.exr, frame), preview: frame_path(&self.preview, frame) }
    }

    /// Returns the paths for a sequence: the EXR's name has `#` for the frame's number, and the animation's has none.
    pub fn for_sequence(&self) -> Self {
        let exr = numbered(&self.exr, 1).map_or(self.exr.with_extension("####.exr"), |_| self.exr.clone());
        let stem = self.preview.file_stem().unwrap_or_default().to_string_lossy().replace('#', "");
        let stem = Some(stem.trim_matches(['.', '_', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("animation");
        Self {
            exr,
            preview: self
                .preview
                .with_file_name(format!("{stem}.{}", self.preview.extension().unwrap_or_default().display())),
        }
    }
}

pub fn preview_encoding(preview: &Path) -> (ImageEncoding, ColourSpace) {
    (if import::extension(preview) == "gif" { ImageEncoding::Gif } else { ImageEncoding::Png8 }, ColourSpace::REC709)
}
