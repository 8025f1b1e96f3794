//! Chooses the frames of a sequence's animation, when only some of them are rendered.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::event::Reporter;
use super::paths::OutputPaths;
use crate::output::film::EyeImages;
use crate::render::image_setup;
use crate::sensor::StereoLayout;
use crate::{Error, Options, Scene, import, limits};

fn stereo_layout(scene: &Scene, options: &Options) -> Result<Option<StereoLayout>, Error> {
    Ok(image_setup::prepare_scene(&scene.compiled, options)?.camera.and_then(|camera| camera.stereo.layout))
}

/// The number of frames in a PNG, or 0 if it cannot be read.
pub fn png_frame_count(path: &Path) -> u32 {
    let reader = std::fs::File::open(path)
        .ok()
        .and_then(|file| png::Decoder::new(std::io::BufReader::new(file)).read_info().ok());
    reader.map_or(0, |reader| reader.info().animation_control.map_or(1, |control| control.num_frames))
}

/// Reads frame `number` back from its EXR.
pub fn read_frame(scene: &Scene, options: &Options, outputs: &OutputPaths, number: u32) -> Result<EyeImages, Error> {
    let path = outputs.at_frame(number).exr;
    EyeImages::of_file(&path, stereo_layout(scene, options)?).map_err(|cause| Error::cannot_read(&path, cause))
}

/// The range of frames in the animation, and its path. The range has the `rendered` frames, and the adjacent ones that
/// are on disk already. If those are gone or of another size, the animation of the whole sequence is left unchanged,
/// and the new one is named for its frames.
pub fn range_and_path(
    scene: &Scene,
    options: &Options,
    outputs: &OutputPaths,
    rendered: RangeInclusive<u32>,
    reporter: &Reporter,
) -> Result<(RangeInclusive<u32>, PathBuf), Error> {
    let ((first, last), is_there) =
        (rendered.clone().into_inner(), |&number: &u32| outputs.at_frame(number).exr.is_file());
    let start = (1..first).rev().take_while(is_there).last().unwrap_or(first);
    let end = (last + 1..=scene.frames().unwrap_or(limits::FRAMES as u32)).take_while(is_there).last().unwrap_or(last);
    let size = options.film_size(&scene.compiled.settings);
    let fits = |number: u32| read_frame(scene, options, outputs, number).is_ok_and(|views| views.size() == size);
    let would_lose = png_frame_count(&outputs.preview) > end + 1 - start
        && (start > 1 || scene.frames().is_some_and(|all| end < all));
    if !would_lose && (start..first).chain(last + 1..=end).all(fits) {
        if (start..=end) != rendered {
            reporter.note(format!("the animation has frames {start}-{end}, with those that are there already"));
        }
        return Ok((start..=end, outputs.preview.clone()));
    }
    let path = outputs.preview.with_extension(format!("{first}-{last}.{}", import::extension(&outputs.preview)));
    let note = format!("the other frames are gone or do not fit these, so their animation is {}", path.display());
    reporter.note(note);
    Ok((rendered, path))
}
