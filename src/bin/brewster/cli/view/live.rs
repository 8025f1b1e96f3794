//! The viewer's progressive render. It renders the latest scene from the latest viewpoint, and publishes the film at
//! intervals.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use brewster::view::OrbitCamera;
use brewster::{Aov, Error, Options};
use rayon::ThreadPool;

use super::flags::ViewArgs;
use super::session::{ViewedImage, ViewerSession};
use crate::cli::failure::with_flags;

const LONGEST_SIDE: usize = 1280;
/// The longest side, in pixels, of the preview that is rendered first so that the camera responds quickly.
const PREVIEW_SIDE: usize = 160;
const DEFAULT_SAMPLES: u32 = 4096;
const BATCH_TIME: Duration = Duration::from_millis(80);
/// The longest time between updates of the image, which come less often as it converges.
const MAX_UPDATE_INTERVAL: Duration = Duration::from_secs(2);

fn fit_within((width, height): (usize, usize), side: usize) -> (usize, usize) {
    let shrunk = |own: usize| (own * side).div_ceil(width.max(height)).min(own);
    (shrunk(width), shrunk(height))
}

fn render_progressively(
    arguments: &ViewArgs,
    session: &ViewerSession,
    camera: &OrbitCamera,
    generation: u64,
) -> Result<(), Error> {
    let size = arguments.size.unwrap_or(fit_within(camera.scene().size(), LONGEST_SIDE));
    let (preview, samples) =
        (fit_within(size, PREVIEW_SIDE), arguments.spp.unwrap_or(camera.scene().samples().max(DEFAULT_SAMPLES)));
    let aovs = &[Aov::Depth, Aov::Normal, Aov::Albedo];
    let options = Options::default().spectral(true).stereo(None).progress_interval(BATCH_TIME).aovs(aovs);
    for ((width, height), samples, is_last) in
        [(preview, 1, false), (size, samples, true)].into_iter().skip(usize::from(preview == size))
    {
        let (start, options) = (Instant::now(), options.clone().size(width, height).samples(samples));
        let mut due = start;
        camera.render_progressively(&options, &mut |progress, so_far| {
            let is_whole = progress.samples == samples;
            if is_whole || Instant::now() >= due {
                let image = ViewedImage::Film(Box::new(so_far.film.clone()));
                let mut state = session.state();
                let is_done = is_whole && is_last && state.generation == generation;
                state.show(image, is_done);
                due = Instant::now() + (start.elapsed() / 4).min(MAX_UPDATE_INTERVAL);
            }
            if session.state().generation == generation { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if session.state().generation != generation {
            break;
        }
    }
    Ok(())
}

pub fn run(arguments: &ViewArgs, session: &ViewerSession, pool: &ThreadPool) {
    let mut generation = 0;
    loop {
        let state = session.wait_for_restart(generation);
        generation = state.generation;
        let Some(camera) = state.camera.clone() else { continue };
        drop(state);
        let outcome = pool.install(|| render_progressively(arguments, session, &camera, generation));
        let mut state = session.state();
        if state.generation == generation {
            state.render_error = outcome.err().map(|error| with_flags(error.message()));
        }
    }
}
