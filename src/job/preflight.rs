//! Checks that find what is wrong with a render before any time is spent on it.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::event::{Event, Reporter};
use super::paths::OutputPaths;
use crate::error::check_range;
use crate::message::message;
use crate::output::film::polarisation_paths;
use crate::render::image_setup;
use crate::sensor::Detector;
use crate::{Error, Options, Scene, Setting, limits, output};

/// The files that hold a frame's results: its EXR, and its detectors' files.
pub fn result_paths(scene: &Scene, exr: &Path) -> Vec<PathBuf> {
    let of_detector = |detector: &Detector| {
        output::reading::paths(exr, &detector.name, detector.layout, detector.recording.map(|own| own.format))
    };
    scene
        .compiled
        .camera
        .iter()
        .map(|_| exr.to_owned())
        .chain(scene.compiled.detectors.iter().flat_map(of_detector))
        .collect()
}

/// Checks that every output file of a still image can be written.
pub fn check_outputs(
    scene: &Scene,
    options: &Options,
    OutputPaths { exr, preview }: &OutputPaths,
) -> Result<(), Error> {
    let mut paths = result_paths(scene, exr);
    if scene.compiled.camera.is_some() {
        let is_polarised = image_setup::prepare_scene(&scene.compiled, options)?.settings.is_polarised;
        paths.extend([preview.clone()].into_iter().chain(polarisation_paths(exr).into_iter().filter(|_| is_polarised)));
    }
    paths.iter().try_for_each(|path| output::check_writable(path))
}

/// An upper bound on the disk space of a frame's files, in bytes. `copies` is the number of checkpoints and shards that
/// also hold its film.
pub fn disk_bytes(scene: &Scene, options: &Options, copies: usize) -> Result<u64, Error> {
    // Bytes for each pixel in the PNGs, for each detector cell in all files, and for each set of headers and plots.
    const BYTES: [usize; 3] = [12, 400, 16 << 10];
    // Bytes for the header of a ray file, for each ray in it, and for each such ray in a checkpoint or a shard.
    const RAY_BYTES: [usize; 3] = [40_000, 32, 56];
    let compiled = &scene.compiled;
    let (pixels, film) = if compiled.camera.is_some() { image_setup::footprint(compiled, options)? } else { (0, 0) };
    let cells: usize = compiled.detectors.iter().map(|detector| detector.layout.count()).sum();
    let recordings = compiled.detectors.iter().filter_map(|detector| detector.recording);
    let rays: usize = recordings.map(|own| RAY_BYTES[0] + own.max_rays * (RAY_BYTES[1] + copies * RAY_BYTES[2])).sum();
    let headers = (1 + compiled.detectors.len()) * BYTES[2];
    Ok((pixels * (film * (1 + copies) + BYTES[0]) + cells * BYTES[1] + headers + rays) as u64)
}

/// Checks that the sample budget of `options` is valid.
pub fn check_stopping_criteria(scene: &Scene, options: &Options) -> Result<(), Error> {
    options.budget(&scene.compiled, scene.has_camera())?;
    if options.most_samples.is_some() && options.budget(&scene.compiled, true)?.noise.is_none() {
        let advice = message!["give ", Setting::Noise, ", or use ", Setting::Samples];
        return Err(Error::invalid(message![Setting::MaxSamples, " goes with a noise target: ", advice]));
    }
    Ok(())
}

pub fn check_shard(index: u32, count: u32) -> Result<(), Error> {
    check_range(Setting::Shards, &[count.into()], 1.0..=limits::SHARDS.into())?;
    if index >= count {
        return Err(Error::invalid(format!("there is no shard {index} of {count} (they count from 0)")));
    }
    Ok(())
}

pub fn check_frames(frames: &RangeInclusive<u32>) -> Result<(), Error> {
    if frames.is_empty() {
        return Err(Error::invalid(message![Setting::Frames, " must be a rising range"]));
    }
    check_range(Setting::Frames, &[*frames.start(), *frames.end()].map(f64::from), 1.0..=limits::FRAMES as f64)
}

/// Says which integrator will render the image and why, and warns of the light that it cannot find.
pub fn announce_integrator(scene: &Scene, options: &Options, reporter: &Reporter) -> Result<(), Error> {
    if scene.has_camera() {
        let choice = scene.integrator_choice(options)?;
        reporter.send(Event::IntegratorChosen { integrator: choice.integrator, reason: choice.reason });
        reporter.warn_of(scene.blind_spots(options)?);
    }
    Ok(())
}
