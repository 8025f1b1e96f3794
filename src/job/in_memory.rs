//! Renders all of one frame, its image and its detectors, with the events and warnings of a job but with no files.

use std::ops::ControlFlow;
use std::time::Instant;

use super::event::{Event, FrameOutput, Reporter, Stage};
use super::{preflight, warnings};
use crate::render::{image_render, measure};
use crate::{CancelToken, Error, ErrorKind, Message, Options, Progress, Scene};

/// The trials of an image's pilot cost about as much as this many samples.
const MAX_SAMPLES_WITHOUT_TRIALS: f64 = 65_536.0;

/// Renders the scene's image if it has a camera, and reads its detectors if it has any. A time is shared between them.
/// An image of at most 65,536 samples in all gets no trials by the pilot, and so has other noise than a job gives it.
///
/// If the options' [token](Options::cancel_token) stops it, the result has the samples so far and is not
/// [finished](FrameOutput::is_finished). Detectors that had not been reached then get one sample. It fails with
/// [`Cancelled`](ErrorKind::Cancelled) only if there are no samples yet.
pub fn render_in_memory(
    scene: &Scene,
    options: &Options,
    on_event: &mut dyn FnMut(Event),
) -> Result<FrameOutput, Error> {
    let (start, reporter, compiled) = (Instant::now(), &Reporter::new(on_event), &scene.compiled);
    let (options, frame, mut is_finished) = (&scene.own_options(options), compiled.settings.animation.frame, true);
    preflight::check_stopping_criteria(scene, options)?;
    reporter.warn_of(warnings::of_scene(scene, options));
    let with_share = |shares: u32| {
        options
            .time
            .map(|all| all.saturating_sub(start.elapsed()) / shares)
            .into_iter()
            .fold(options.clone(), Options::time)
    };
    let mut on_progress = |stage: Stage, progress: Progress| {
        reporter.send(Event::Progress { stage, frame, progress, seconds: start.elapsed().as_secs_f64() });
        is_finished &= options.flow_at(progress).is_continue();
        options.flow_at(progress)
    };

    let (mut rendering, mut measurement, mut is_short) = (None, None, false);
    if scene.has_camera() {
        reporter.warn_of(scene.blind_spots(options)?);
        let options = &mut with_share(if compiled.detectors.is_empty() { 1 } else { 2 });
        let ((width, height), samples) =
            (options.film_size(&compiled.settings), options.budget(compiled, true)?.samples);
        options.skips_trials = width as f64 * height as f64 * f64::from(samples) <= MAX_SAMPLES_WITHOUT_TRIALS;
        let image = image_render::run(compiled, options, None, &mut |progress, _| on_progress(Stage::Image, progress))?;
        reporter.warn_of(warnings::of_film(&image.film));
        rendering = Some(image.diffracted());
    }
    if !compiled.detectors.is_empty() {
        let sums = match measure::run(compiled, &with_share(1), None, &mut |progress, _| {
            on_progress(Stage::Detectors, progress)
        }) {
            Err(error) if error.kind() == ErrorKind::Cancelled && rendering.is_some() => {
                is_short = true;
                let options = &options.clone().samples(1).cancel_token(&CancelToken::default());
                measure::run(compiled, options, None, &mut |_, _| ControlFlow::Continue(()))
            }
            outcome => outcome,
        }?;
        reporter.warn_of(warnings::of_noise(&sums, options.budget(compiled, false)?.noise.filter(|_| is_finished)));
        reporter.warn_of(warnings::of_readings(&measurement.insert(sums.measurement()).readings, Some(compiled)));
    }
    for stats in rendering.iter().map(|own| &own.stats).chain(measurement.iter().map(|own| &own.stats)) {
        reporter
            .warn_of(warnings::of_stats(stats, compiled.settings.max_bounces).into_iter().map(Message::from).collect());
    }
    let (is_finished, image_files, detector_files) = (is_finished && !is_short, Vec::new(), Vec::new());
    Ok(FrameOutput {
        frame,
        is_finished,
        rendering,
        measurement,
        adaptation: None,
        image_files,
        detector_files,
        elapsed: start.elapsed(),
    })
}
