//! Writes the output files of a still, a frame or a merge: the EXR, the tone-mapped preview and the detectors' readings.
//! It also writes shards.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::backup::{self, ReplacedFrame};
use super::event::{Event, FrameOutput, Reporter};
use super::paths::preview_encoding;
use super::state::RenderState;
use super::{file, warnings};
use crate::denoise::Denoiser;
use crate::output::exr::{self, ExrFormat};
use crate::output::film::{AdaptingViewer, EyeImages, polarisation_paths, write_polarisation};
use crate::output::frame::write_frame;
use crate::scene::CompiledScene;
use crate::{Error, Film, Rendering};

/// Where the results of one frame go.
#[derive(Clone, Copy)]
pub struct ResultFiles<'a> {
    /// The EXR, after which the detectors' files are named too.
    pub exr: &'a Path,
    /// The tone-mapped preview. A sequence's frame has none here, because the eye adapts from frame to frame.
    pub preview: Option<&'a Path>,
    pub replaced: ReplacedFrame<'a>,
}

/// The results in `state`, with its image diffracted, and with no files. The run began at `start`.
pub fn unwritten(RenderState { metadata, image, detector_sums }: RenderState, start: Instant) -> FrameOutput {
    FrameOutput {
        frame: metadata.frame,
        is_finished: metadata.is_finished,
        rendering: image.map(Rendering::diffracted),
        measurement: detector_sums.map(|sums| sums.measurement()),
        adaptation: None,
        image_files: Vec::new(),
        detector_files: Vec::new(),
        elapsed: start.elapsed(),
    }
}

/// Saves the EXR and any polarisation images, and returns their paths. The raw image is saved even if the denoiser
/// fails.
fn write_image(
    film: &mut Film,
    (path, format): (&Path, &ExrFormat),
    denoiser: Option<&Denoiser>,
    reporter: &Reporter,
) -> Result<Vec<PathBuf>, Error> {
    let denoised = denoiser.map_or(Ok(()), |denoiser| denoiser.denoise(film));
    reporter.warn_of(exr::write_film(film, path, format)?.warnings());
    reporter.warn_of(warnings::of_film(film));
    let mut files = vec![path.to_owned()];
    if film.is_polarised() {
        write_polarisation(film, path)?;
        files.extend(polarisation_paths(path));
    }
    reporter.send(Event::Written(&files));
    denoised.map(|()| files)
}

/// Saves the tone-mapped preview, and returns the eye's adaptation luminance in cd/m².
fn write_preview(film: &Film, path: &Path, reporter: &Reporter) -> Result<f64, Error> {
    let mut viewer = AdaptingViewer::default();
    write_frame(path, preview_encoding(path), viewer.tone_map(EyeImages::of_film(film), 0.0))?;
    reporter.send(Event::Written(&[path.to_owned()]));
    Ok(viewer.adaptation())
}

/// Backs up any longer render that is in the way, and then saves the image and the readings. `compiled` is their
/// scene, if it is at hand.
pub fn write(
    state: RenderState,
    ResultFiles { exr, preview, replaced }: ResultFiles,
    compiled: Option<&CompiledScene>,
    denoiser: Option<&Denoiser>,
    start: Instant,
    reporter: &Reporter,
) -> Result<FrameOutput, Error> {
    backup::keep_longer(exr, 0.0, reporter)?;
    backup::keep_better_frame(exr, replaced, &state, reporter)?;
    let format = &state.metadata.finish.format();
    let mut output = unwritten(state, start);
    if let Some(rendering) = &mut output.rendering {
        output.image_files = write_image(&mut rendering.film, (exr, format), denoiser, reporter)?;
        if let Some(preview) = preview {
            output.adaptation = Some(write_preview(&rendering.film, preview, reporter)?);
            output.image_files.insert(1, preview.into());
        }
    }
    if let Some(measurement) = &output.measurement {
        for reading in &measurement.readings {
            output.detector_files.extend(reading.save_beside(exr)?);
        }
        reporter.warn_of(warnings::of_readings(&measurement.readings, compiled));
        reporter.send(Event::Written(&output.detector_files));
    }
    Ok(FrameOutput { elapsed: start.elapsed(), ..output })
}

/// Saves a shard as one file: an EXR of the shard's own samples, undiffracted, with its checkpoint appended.
pub fn write_shard(state: &RenderState, path: &Path, reporter: &Reporter) -> Result<(), Error> {
    let film = state.image.as_ref().map(|picture| &picture.film);
    exr::write_shard(film, path, &state.metadata.finish.format(), &|end| file::write(state.snapshot(), end))?;
    reporter.send(Event::Written(&[path.to_owned()]));
    Ok(())
}
