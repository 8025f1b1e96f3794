//! Runs passes over the film on all threads, until the budget is spent.

mod options;
mod pass;
mod path;
mod stats;

use std::time::{Duration, Instant};

use options::Budget;
pub use options::Options;
use pass::{Expose, Job, Locate};
use rayon::prelude::*;
pub use stats::Stats;

use crate::scene::Model;
use crate::sensor::Film;
use crate::simd::InstructionSet;
use crate::spectrum::{WAVELENGTHS, WavelengthDensity};
use crate::{Error, limits};

/// Passes are run in batches of about this length, between which the threads meet.
const BATCH_TIME: Duration = Duration::from_millis(400);
/// A batch's baked spectra should stay in the processor's cache.
const MOST_BAKED_SPECTRA: usize = 2048;

/// A finished render.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendering {
    /// The picture.
    pub film: Film,
    /// The work that it took.
    pub stats: Stats,
}

/// How far a render has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The samples that each pixel has so far.
    pub samples: u32,
    /// From 0 to 1, of the samples or of the time.
    pub fraction: f64,
}

impl Budget {
    /// The passes still to run, when `done` have taken `elapsed`.
    fn passes_left(self, done: u32, elapsed: Duration) -> u32 {
        match self {
            Self::Samples(total) => total - done,
            Self::Time(_) if done == 0 => 1,
            Self::Time(total) => {
                let fitting = total.saturating_sub(elapsed).as_secs_f64() * f64::from(done) / elapsed.as_secs_f64();
                (fitting as u32).min(limits::SAMPLES - done)
            }
        }
    }

    fn fraction(self, done: u32, elapsed: Duration) -> f64 {
        match self {
            Self::Samples(total) => f64::from(done) / f64::from(total),
            Self::Time(total) => elapsed.div_duration_f64(total).min(1.0),
        }
    }
}

pub(crate) fn run(model: &Model, options: &Options, on_progress: &mut dyn FnMut(Progress)) -> Result<Rendering, Error> {
    let start = Instant::now();
    let size = options.size.unwrap_or(model.settings.size);
    let band_count = if options.spectral { WAVELENGTHS } else { 0 };
    limits::check_picture(size, band_count).map_err(Error::new)?;
    let budget = options.budget.unwrap_or(Budget::Samples(model.settings.samples));
    if matches!(budget, Budget::Samples(samples) if !(1..=limits::SAMPLES).contains(&samples)) {
        return Err(Error::new(format!("the samples per pixel must be from 1 to {}", limits::SAMPLES)));
    }

    let level = options.instruction_set.unwrap_or_else(InstructionSet::widest);
    let job = Job {
        model,
        seed: options.seed,
        size,
        wavelengths: WavelengthDensity::new(model.settings.range, &model.bank.lights(), options.spectral),
        around_camera: level.run(Locate(model)),
    };
    let (mut film, mut stats) = (Film::new(size, model.settings.range, band_count), Stats::default());
    let chunk_pixels = (size.0 * size.1 / (64 * rayon::current_num_threads())).clamp(1, 256);
    loop {
        let (done, elapsed) = (film.samples(), start.elapsed());
        let in_time = Budget::Time(elapsed + BATCH_TIME).passes_left(done, elapsed).min(4 * done);
        let count =
            in_time.min((MOST_BAKED_SPECTRA / model.bank.len()) as u32).max(1).min(budget.passes_left(done, elapsed));
        if count == 0 {
            return Ok(Rendering { film, stats: Stats { elapsed, ..stats } });
        }
        let passes: Vec<_> = (done..done + count).into_par_iter().map(|number| job.pass(number, &film)).collect();
        let chunks = film.chunks(chunk_pixels, count).into_par_iter().with_max_len(1);
        let work = chunks.map(|chunk| level.run(Expose { job: &job, passes: &passes, chunk }));
        stats = stats.plus(work.reduce(Stats::default, Stats::plus));
        on_progress(Progress { samples: done + count, fraction: budget.fraction(done + count, start.elapsed()) });
    }
}
