//! Adaptive sampling for a noise target: decides which pixels have converged.
//!
//! Pixels are reviewed at each power of two. A pixel's error is how far its mean has moved since it had half the
//! samples, which unlike a sample variance takes account of what stratification has gained. It is pooled with its
//! neighbours' errors.
//!
//! That says nothing of light which is so rare that none of those nine pixels has found it. If they stopped, and only
//! the pixels that had found it went on, the image would be biased dark (Kirk and Arvo 1991). So the error of a pixel
//! that stands out alone, a firefly, is taken as a risk to all the pixels that are near it or show the same primitive.
//! They go on or stop together, whatever each one's own luck has been.

use std::num::NonZeroU32;

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::budget::ConvergenceReview;
use super::neighbourhood::span;
use crate::math::DVec3;
use crate::parallel;
use crate::sensor::Film;

/// The least number of samples at which a pixel may stop: normally, and when light paths or motion make rare light
/// likelier.
const MIN_SAMPLES: [u32; 2] = [16, 64];
/// The least number of samples for a pixel where primitives meet, which finds a sliver of about the inverse of this
/// width, and for a pixel that shows something on which no light has yet been found.
const SEARCH_SAMPLES: u32 = 256;
/// The radius, in pixels, over which the error of an outlier is shared.
const OUTLIER_RADIUS: usize = 8;
/// The squared change in an outlier's mean is more than this many times the sum of its neighbours' squared changes.
const OUTLIER_RATIO: f64 = 2.0;
/// An outlier's mean has changed by more than this fraction of its lead over its neighbours, so the lead rests on a few
/// samples.
const MIN_OUTLIER_CHANGE: f64 = 0.25;
/// Errors in pixels that are darker than this fraction of the image's level are relative to that fraction of it.
const DARK_FRACTION: f64 = 0.1;

/// Stops each pixel when its relative error reaches a target. All that it learns is kept in the film, so that a render
/// can resume from a checkpoint.
pub struct ErrorTargetSampler {
    target: f64,
    min_samples: u32,
}

fn means(film: &Film) -> Vec<Vec3> {
    let (width, height) = film.size();
    parallel::from_fn(width * height, |at| DVec3::from(film.xyz(at % width, at / width)).as_vec3())
}

/// For each pixel, the mean of `values` within [`OUTLIER_RADIUS`] of it.
fn box_filtered(values: &[f64], (width, height): (usize, usize)) -> Vec<f64> {
    let pass = |values: &[f64], count: usize, stride: usize| -> Vec<f64> {
        let about = |at: usize| {
            let place = at / stride % count;
            let (near, first) = (span(place, count, OUTLIER_RADIUS), at - place * stride);
            near.clone().map(|other| values[first + other * stride]).sum::<f64>() / near.len() as f64
        };
        parallel::from_fn(values.len(), about)
    };
    pass(&pass(values, width, 1), height, width)
}

/// A film at one review, with the estimates of its pixels' errors.
struct PixelErrors<'a> {
    film: &'a Film,
    means: &'a [Vec3],
    /// The term that is added to a pixel's squared colour before its squared error is divided by that.
    floor: f64,
}

impl PixelErrors<'_> {
    /// Whether the pixel is active, and has had at least half of its samples since the last review.
    fn has_new_estimate(&self, at: usize) -> bool {
        self.film.pixel_stats[at].stopped_at.is_none() && self.film.pixel_stats[at].held <= self.film.passes / 2
    }

    /// The pixel and its neighbours.
    fn around(&self, at: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (width, height) = self.film.size();
        span(at / width, height, 1).flat_map(move |y| span(at % width, width, 1).map(move |x| y * width + x))
    }

    fn brightness(&self, at: usize) -> f64 {
        self.means[at].as_dvec3().length()
    }

    fn squared_change(&self, at: usize) -> f64 {
        (self.means[at] - self.film.xyz_at_last_review[at]).as_dvec3().length_squared()
    }

    /// The squared error of the pixel, relative to this `brightness`.
    fn squared_error(&self, at: usize, brightness: f64) -> f64 {
        self.squared_change(at) / (brightness * brightness + self.floor)
    }

    /// The squared error of a pixel that a few samples have made brighter than all its neighbours, relative to them.
    /// It is 0 for any other.
    fn outlier_error(&self, at: usize) -> f64 {
        let neighbours = self.around(at).filter(|&other| other != at);
        let brightest = neighbours.clone().map(|other| self.brightness(other)).fold(0.0, f64::max);
        let (lead, moved) = (self.brightness(at) - brightest, self.squared_change(at));
        let is_outlier = self.has_new_estimate(at)
            && lead > 0.0
            && moved > (MIN_OUTLIER_CHANGE * lead).powi(2)
            && moved > OUTLIER_RATIO * neighbours.map(|other| self.squared_change(other)).sum::<f64>();
        if is_outlier { self.squared_error(at, brightest) } else { 0.0 }
    }

    /// For each pixel, the squared error that rare light may give it: the mean over the outliers and other pixels that
    /// are near it, or over those that show its primitive, whichever is greater.
    fn rare_light_errors(&self) -> Vec<f64> {
        let own: Vec<f64> = parallel::from_fn(self.means.len(), |at| self.outlier_error(at));
        let pixels = || self.film.pixel_stats.iter().map(|pixel_stats| pixel_stats.primitive).zip(&own);
        let mut sums: FxHashMap<Option<u32>, (f64, f64)> =
            pixels().filter(|pixel| *pixel.1 > 0.0).map(|pixel| (pixel.0, (0.0, 0.0))).collect();
        for (primitive, error) in pixels() {
            sums.entry(primitive).and_modify(|(sum, count)| (*sum, *count) = (*sum + error, *count + 1.0));
        }
        let alike = pixels().map(|(primitive, _)| sums.get(&primitive).map_or(0.0, |(sum, count)| sum / count));
        box_filtered(&own, self.film.size()).into_iter().zip(alike).map(|(near, alike)| near.max(alike)).collect()
    }

    /// Whether the pixel shows something that is still black.
    fn is_unlit(&self, at: usize) -> bool {
        let width = self.film.size().0;
        self.means[at] == Vec3::ZERO && self.film.alpha(at % width, at / width) > 0.0
    }

    /// Whether the pixel lies where primitives meet, or is unlit.
    fn needs_search(&self, at: usize) -> bool {
        let pixel_stats = &self.film.pixel_stats;
        self.around(at)
            .any(|other| pixel_stats[other].is_split || pixel_stats[other].primitive != pixel_stats[at].primitive)
            || self.is_unlit(at)
    }
}

impl ErrorTargetSampler {
    /// Starts sampling towards a relative error of `target`. If the film has had another target, all its pixels become
    /// active again.
    pub fn new(film: &mut Film, target: f64, has_rare_light: bool) -> Self {
        if film.noise_target.replace(target) != Some(target) {
            film.xyz_at_last_review = if film.passes > 0 { means(film) } else { Vec::new() };
            film.resume_sampling();
        }
        Self { target, min_samples: MIN_SAMPLES[usize::from(has_rare_light)] }
    }

    pub fn current_review(&self, film: &Film) -> ConvergenceReview {
        let active = film.pixel_stats.iter().filter(|pixel_stats| pixel_stats.stopped_at.is_none()).count();
        ConvergenceReview {
            active_fraction: active as f64 / film.pixel_stats.len() as f64,
            next: (film.passes + 1).next_power_of_two().max(self.min_samples / 2),
        }
    }

    /// Stops the pixels that are done.
    pub fn review(&self, film: &mut Film) -> ConvergenceReview {
        let (samples, means) = (film.passes, means(film));
        if samples >= self.min_samples {
            let stops = self.converged_pixels(film, &means);
            let stopping = film.pixel_stats.iter_mut().zip(stops).filter(|entry| entry.1);
            stopping.for_each(|(pixel_stats, _)| pixel_stats.stopped_at = NonZeroU32::new(samples));
        }
        film.xyz_at_last_review = means;
        self.current_review(film)
    }

    fn converged_pixels(&self, film: &Film, means: &[Vec3]) -> Vec<bool> {
        // The level is a mean of square roots, so that a light in view does not make all else count as dark.
        let level =
            (means.iter().map(|mean| f64::from(mean.y).max(0.0).sqrt()).sum::<f64>() / means.len() as f64).powi(2);
        // An image that has found no light at all has no relative error yet.
        if level == 0.0 {
            return vec![false; means.len()];
        }
        let pixel_errors = PixelErrors { film, means, floor: 3.0 * (DARK_FRACTION * level).powi(2) };
        let (rare_errors, allowed) = (pixel_errors.rare_light_errors(), self.target.powi(2));
        let own_error = |at| {
            if pixel_errors.has_new_estimate(at) {
                pixel_errors.squared_error(at, pixel_errors.brightness(at))
            } else {
                0.0
            }
        };
        let own_errors: Vec<f64> = parallel::from_fn(means.len(), own_error);
        // Nine pixels that have found nothing are no evidence while those a little further off are still noisy.
        let wide_errors = box_filtered(&own_errors, film.size());
        let stops = |at: usize| {
            let errors = pixel_errors
                .around(at)
                .filter(|&other| pixel_errors.has_new_estimate(other))
                .map(|other| own_errors[other]);
            let (sum, count) = errors.fold((0.0, 0.0), |(sum, count), error| (sum + error, count + 1.0));
            sum <= count * allowed
                && rare_errors[at] <= allowed
                && (wide_errors[at] <= allowed || !pixel_errors.is_unlit(at))
                && (film.passes >= SEARCH_SAMPLES || !pixel_errors.needs_search(at))
        };
        parallel::from_fn(means.len(), |at| pixel_errors.has_new_estimate(at) && stops(at))
    }
}
