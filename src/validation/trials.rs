//! Repeats a render with independent seeds, so that the standard error of a Monte Carlo estimate can be measured.

use glam::{DVec3, Vec4};

use crate::import::HdrImage;
use crate::look::ToneMapOperator;
use crate::parallel;
use crate::sampling::splitmix64;
use crate::tonemap::{RetinalImage, ToneMapSettings, ToneMappedImage, ToneMapping};
use crate::{Error, Film, Measurement, Options, Scene, Stats, limits};

/// Trials of an image with more pixels than this are rendered one at a time, to bound the memory.
const MAX_PIXELS_FOR_PARALLEL_TRIALS: usize = 1 << 16;
/// The largest number of pixels along the longer side of an image in the report.
const THUMBNAIL_PIXELS: usize = 320;
/// A render may have one faulty path in this many. Rarer faults give a bias far below any tolerance.
const PATHS_PER_FAULT: u64 = 20_000;

/// The extent, the level (standard or thorough) and the seed of a validation run.
#[derive(Clone, Copy, Debug)]
pub struct TrialRunner {
    /// Whether this is the quick run, for which an experiment leaves out its costliest cases. Those that it keeps have
    /// the same samples and tolerances as ever.
    pub is_quick: bool,
    pub is_thorough: bool,
    pub seed: u64,
}

/// The values read from each independent render, and the tone-mapped mean of their images.
pub struct Trials<T> {
    pub readings: Vec<T>,
    pub thumbnail: ToneMappedImage,
}

/// Fails if too many samples were dropped or too many paths lost track of their media, since both may bias the result.
pub fn ensure_few_faults(stats: &Stats) -> Result<(), Error> {
    let count = stats.dropped_samples + stats.unmatched_exits + stats.overlap_overflows;
    if count * PATHS_PER_FAULT > stats.camera_rays + stats.light_paths {
        return Err(Error::new(format!("{count} paths went wrong: a render of the scene will say how")));
    }
    Ok(())
}

/// Subsamples the film for the report. Returns the width, and the pixels in linear RGB.
fn thumbnail(film: &Film) -> (usize, Vec<Vec4>) {
    let ((width, height), mut cells) = (film.size(), Vec::new());
    let step = width.max(height).div_ceil(THUMBNAIL_PIXELS);
    for y in (0..height).step_by(step) {
        cells.extend((0..width).step_by(step).map(|x| DVec3::from(film.rgb(x, y)).as_vec3().extend(0.0)));
    }
    (width.div_ceil(step), cells)
}

impl TrialRunner {
    /// The number of independent renders (trials) behind each estimate.
    pub fn trial_count(&self) -> u32 {
        if self.is_thorough { 64 } else { 32 }
    }

    /// The samples per pixel of each render at this level, given the number at the standard level.
    pub fn samples(&self, standard_samples: u32) -> u32 {
        standard_samples.saturating_mul(if self.is_thorough { 4 } else { 1 }).min(limits::SAMPLES / 64)
    }

    /// The smallest relative error that a check must be able to detect.
    pub fn min_detectable_error(&self) -> f64 {
        if self.is_thorough { 0.01 } else { 0.02 }
    }

    pub fn trial_seed(&self, trial: u32) -> u64 {
        splitmix64(splitmix64(self.seed) ^ u64::from(trial))
    }

    /// Returns the same level with another seed, whose noise is independent of this one's and of any other `number`'s.
    pub fn reseeded(&self, number: u32) -> Self {
        Self { seed: !self.trial_seed(number), ..*self }
    }

    /// Renders `scene` once for each trial and applies `read` to each film. `samples` is per pixel, at the standard level.
    ///
    /// Pixels share their wavelengths and light paths, so only whole renders are independent.
    pub fn render_trials<T: Send>(
        &self,
        scene: &Scene,
        (options, samples): (&Options, u32),
        read: impl Fn(&Film) -> T + Sync,
    ) -> Result<Trials<T>, Error> {
        let (samples, (width, height)) = (self.samples(samples), options.size.unwrap_or(scene.compiled.settings.size));
        let render = |trial: u32| {
            // Stratified samples would round a count the same way in every render, and that error would not show.
            let samples = samples + trial % (samples / 16 + 1);
            let rendering = scene.render(&options.clone().samples(samples).seed(self.trial_seed(trial)))?;
            ensure_few_faults(&rendering.stats)?;
            Ok((read(&rendering.film), thumbnail(&rendering.film)))
        };
        let all = match width * height > MAX_PIXELS_FOR_PARALLEL_TRIALS {
            true => (0..self.trial_count()).map(render).collect(),
            false => parallel::map(0..self.trial_count(), render),
        };
        let (readings, thumbnails): (Vec<T>, Vec<(usize, Vec<Vec4>)>) =
            all.into_iter().collect::<Result<_, Error>>()?;

        let sums = (0..thumbnails[0].1.len()).map(|at| thumbnails.iter().map(|one| one.1[at]).sum()).collect();
        let settings = ToneMapSettings::of(ToneMapOperator::Filmic);
        let sight = RetinalImage::new(
            HdrImage { width: thumbnails[0].0, pixels: sums, ..HdrImage::default() },
            1.0,
            40.0,
            &settings,
        );
        Ok(Trials { readings, thumbnail: ToneMapping::adapted_to(&sight, &settings).apply(&sight, None, &settings) })
    }

    /// Measures the scene's detectors, and returns the degrees of freedom of their standard errors too. Each sample of
    /// a measurement is two independent batches of light paths.
    pub fn measure(&self, scene: &Scene, samples: u32) -> Result<(Measurement, f64), Error> {
        let batches = self.samples(samples) * self.trial_count();
        let measurement = scene.measure(&Options::default().samples(batches / 2).seed(self.seed))?;
        ensure_few_faults(&measurement.stats)?;
        Ok((measurement, f64::from(batches - 1)))
    }
}
