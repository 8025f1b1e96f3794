//! Adaptive sampling for a time budget: shares the time among the pixels, so that the image is as clean as it can be
//! when the time is up.
//!
//! All pixels are sampled alike for the first twentieth or so. Each then gets samples in proportion to the noise about
//! it, over the square root of the cost there. Both are estimated from its neighbours and never from its own samples,
//! because a pixel that stopped for having seen no rare light would be too dark.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use glam::{DVec2, DVec3, Vec3, Vec4};
use rayon::prelude::*;

use super::budget::ConvergenceReview;
use super::neighbourhood::span;
use crate::parallel;
use crate::sensor::{Film, PixelStats};

/// The shares are worked out at each power of two, from the first that has this many samples and has used the fraction
/// `TRIAL_FRACTION` of the time.
const MIN_SAMPLES: u32 = 4;
const TRIAL_FRACTION: f64 = 0.03;
/// The radius, in pixels, within which neighbours count.
const NEIGHBOUR_RADIUS: usize = 4;
/// Noise is relative to the brightness about a pixel, or in the dark to this fraction of the image's mean.
const DARK_FRACTION: f32 = 0.1;
/// This fraction of the image's mean relative variance is assumed wherever rays meet anything, since rare light may not
/// have shown yet.
const PRIOR_VARIANCE_FRACTION: f32 = 0.05;
/// The cost of a sample before it meets anything, in path vertices.
const START_COST: f32 = 1.0;
/// No pixel gets more than this many times the mean share.
const MAX_SHARE: f32 = 10.0;

/// A pixel's relative share of the samples, and the cost of one of its samples in path vertices.
struct PixelShare {
    pixel: usize,
    share: f32,
    cost: f32,
}

pub struct TimeBudgetSampler {
    end: Instant,
    trial_end: Instant,
    /// Each pixel's colour at the last power of two, and the variance of one of its samples.
    history: Vec<(Vec3, f32)>,
    /// The shares of the active pixels, the largest first. Empty until the trial is over.
    shares: Vec<PixelShare>,
    /// The time and the samples at the last review.
    last_review: (Instant, u32),
}

/// The next count that is 1, 1.25, 1.5 or 1.75 times a power of two, at which strata are nearly whole.
fn next_stop(samples: u32) -> u32 {
    (samples + 1).next_multiple_of((1 << samples.ilog2() >> 2).max(1))
}

impl TimeBudgetSampler {
    pub fn new(film: &mut Film, end: Instant) -> Self {
        film.pixel_stats = vec![PixelStats::default(); film.size().0 * film.size().1];
        let (now, history) = (Instant::now(), vec![(Vec3::ZERO, 0.0); film.pixel_stats.len()]);
        let trial_end = now + Duration::mul_f64(end.saturating_duration_since(now), TRIAL_FRACTION);
        Self { end, trial_end, history, shares: Vec::new(), last_review: (now, 0) }
    }

    /// Stops the pixels that have had their share.
    pub fn review(&mut self, film: &mut Film) -> ConvergenceReview {
        let (samples, since) = (film.samples(), self.last_review.0.elapsed());
        if samples.is_power_of_two() {
            self.update_variances(film);
            if samples < MIN_SAMPLES || Instant::now() < self.trial_end {
                self.last_review = (Instant::now(), samples);
                return ConvergenceReview { active_fraction: 1.0, next: 2 * samples };
            }
            self.shares = self.shares(film);
        }
        // The running totals of the cost, and of the cost times the share.
        let (mut totals, mut total) = (Vec::with_capacity(self.shares.len() + 1), DVec2::ZERO);
        totals.push(total);
        for &PixelShare { share, cost, .. } in &self.shares {
            total += DVec2::new(1.0, share.into()) * f64::from(cost);
            totals.push(total);
        }
        let work = |scale: f64| {
            let is_short = |pixel_share: &PixelShare| scale * f64::from(pixel_share.share) > f64::from(samples);
            totals[self.shares.partition_point(is_short)].dot(DVec2::new(-f64::from(samples), scale))
        };
        let left = self.end.saturating_duration_since(Instant::now());
        let affordable = total.x * f64::from(samples - self.last_review.1) * left.div_duration_f64(since);
        // A pixel goes on if there is time to take it at least half way to the next stop, and the others in proportion.
        let (next, largest) = (next_stop(samples), self.shares[0].share);
        let half_way = f64::from(samples + next) / 2.0;
        let active = self.shares.partition_point(|pixel_share| {
            pixel_share.share == largest || work(half_way / f64::from(pixel_share.share)) < affordable
        });
        self.shares
            .drain(active..)
            .for_each(|pixel_share| film.pixel_stats[pixel_share.pixel].stopped_at = NonZeroU32::new(samples));
        self.last_review = (Instant::now(), samples);
        ConvergenceReview { active_fraction: active as f64 / film.pixel_stats.len() as f64, next }
    }

    /// Updates each active pixel's variance from how far its mean has moved as its samples doubled. Unlike a sample
    /// variance, that takes account of what stratification gains.
    fn update_variances(&mut self, film: &Film) {
        let (width, samples) = (film.size().0, film.samples());
        parallel::update(&mut self.history, |at, (earlier, variance)| {
            if film.pixel_stats[at].stopped_at.is_some() {
                return;
            }
            let mean = DVec3::from(film.rgb(at % width, at / width)).as_vec3();
            let own = if samples > 1 { mean.distance_squared(*earlier) * samples as f32 } else { 0.0 };
            (*earlier, *variance) = (mean, (*variance + own) / 2.0);
        });
    }

    fn shares(&self, film: &Film) -> Vec<PixelShare> {
        let ((width, height), count) = (film.size(), self.history.len());
        let level = DARK_FRACTION * mean(count, |at| self.history[at].0.length());
        // Gathers each pixel's colour, its mean number of vertices and its variance.
        let own = |at: usize| {
            let vertices = film.pixel_stats[at].vertices as f32 / film.samples_at(at % width, at / width) as f32;
            (self.history[at].0.extend(vertices), self.history[at].1)
        };
        let own: Vec<(Vec4, f32)> = parallel::from_fn(count, own);
        let weights: [f32; 2 * NEIGHBOUR_RADIUS * NEIGHBOUR_RADIUS + 1] =
            std::array::from_fn(|apart| if apart == 0 { 0.0 } else { 1.0 / apart as f32 });
        let about = |pixel: usize| {
            let (column, row, mut sum, mut variance, mut total) =
                (pixel % width, pixel / width, Vec4::ZERO, 0.0, f32::MIN_POSITIVE);
            for y in span(row, height, NEIGHBOUR_RADIUS) {
                for x in span(column, width, NEIGHBOUR_RADIUS) {
                    let (other, weight) =
                        (own[y * width + x], weights[x.abs_diff(column).pow(2) + y.abs_diff(row).pow(2)]);
                    (sum, variance, total) = (sum + other.0 * weight, variance + other.1 * weight, total + weight);
                }
            }
            let noise = variance / total / ((sum.truncate() / total).length_squared() + level * level);
            (if noise.is_finite() { noise } else { 0.0 }, sum.w / total)
        };
        let all: Vec<(f32, f32)> = parallel::from_fn(count, about);
        let prior_variance = (PRIOR_VARIANCE_FRACTION * mean(count, |at| all[at].0)).max(1e-20);
        let share = |(noise, vertices): (f32, f32)| {
            ((noise + prior_variance * (vertices + 0.03).min(1.0)) / (START_COST + vertices)).sqrt()
        };
        let max_share = MAX_SHARE * mean(count, |at| share(all[at]));
        let pixel_share = |pixel: usize| PixelShare {
            pixel,
            share: share(all[pixel]).min(max_share),
            cost: START_COST + all[pixel].1,
        };
        let active = (0..count).filter(|&pixel| film.pixel_stats[pixel].stopped_at.is_none());
        let mut shares: Vec<PixelShare> = active.map(pixel_share).collect();
        shares.par_sort_unstable_by(|a, b| b.share.total_cmp(&a.share));
        shares
    }
}

fn mean(count: usize, value: impl Fn(usize) -> f32 + Sync) -> f32 {
    (parallel::sum(count, |at| value(at).into()) / count as f64) as f32
}
