//! Shares a budget of time among the pixels, so that the picture is as clean as it can be when the time is up.
//!
//! All pixels go on alike for the first tenth or so. Each then gets samples in proportion to the noise about it, over
//! the square root of the cost there. Both are judged from its neighbours and never from its own samples, so how many
//! it takes says nothing of what they found, and their mean has no bias.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use glam::{DVec3, Vec3};
use rayon::prelude::*;

use super::budget::Review;
use crate::sensor::{Census, Film};

/// The shares are fixed at the first power of two that has at least these samples, and this part of the time.
const LEAST_SAMPLES: u32 = 4;
const TRIAL: f64 = 0.07;
/// Neighbours count up to this far away.
const REACH: usize = 4;
/// Noise is relative to the brightness about a pixel, or in the dark to this part of the picture's mean.
const DARK: f32 = 0.1;
/// This part of the picture's mean noise is feared everywhere, since rare light may not have shown yet.
const DOUBT: f64 = 0.05;
/// What a sample costs before it meets anything, in vertices.
const START_COST: f32 = 1.0;
/// No pixel gets more than this many times the mean share.
const MOST_SHARE: f32 = 10.0;

struct Claim {
    pixel: usize,
    share: f32,
    cost: f32,
}

pub struct Allotment {
    end: Instant,
    trial_end: Instant,
    /// Each pixel's colour at the last power of two, and the variance of one of its samples.
    history: Vec<(Vec3, f32)>,
    /// Of the pixels that go on, the largest first. Empty until the shares are fixed.
    claims: Vec<Claim>,
    /// The time and the samples at the last review.
    last: (Instant, u32),
}

/// The next count that is 1, 1.25, 1.5 or 1.75 times a power of two, at which strata are nearly whole.
fn next_stop(samples: u32) -> u32 {
    (samples + 1).next_multiple_of((1 << samples.ilog2() >> 2).max(1))
}

impl Allotment {
    pub fn new(film: &mut Film, end: Instant) -> Self {
        film.census = vec![Census::default(); film.size().0 * film.size().1];
        let (now, history) = (Instant::now(), vec![(Vec3::ZERO, 0.0); film.census.len()]);
        let trial_end = now + Duration::mul_f64(end.saturating_duration_since(now), crate::knob(5, TRIAL));
        Self { end, trial_end, history, claims: Vec::new(), last: (now, 0) }
    }

    /// Stops the pixels that have had their share.
    pub fn review(&mut self, film: &mut Film) -> Review {
        let (samples, since) = (film.samples(), self.last.0.elapsed());
        if self.claims.is_empty() {
            self.watch(film);
            if samples < LEAST_SAMPLES || Instant::now() < self.trial_end {
                self.last = (Instant::now(), samples);
                return Review { going: 1.0, next: 2 * samples };
            }
            self.claims = self.claims(film);
        }
        let work = |scale: f64| -> f64 {
            let of =
                |claim: &Claim| f64::from(claim.cost) * (scale * f64::from(claim.share) - f64::from(samples)).max(0.0);
            self.claims.par_iter().map(of).sum()
        };
        let per_pass: f64 = self.claims.par_iter().map(|claim| f64::from(claim.cost)).sum();
        let left = self.end.saturating_duration_since(Instant::now());
        let affordable = per_pass * f64::from(samples - self.last.1) * left.div_duration_f64(since);
        // A pixel goes on if there is time to take it at least half way to the next stop, and the others in proportion.
        let (next, largest) = (next_stop(samples), self.claims[0].share);
        let half_way = f64::from(samples + next) / 2.0;
        let going = self
            .claims
            .partition_point(|claim| claim.share == largest || work(half_way / f64::from(claim.share)) < affordable);
        self.claims.drain(going..).for_each(|claim| film.census[claim.pixel].stopped_at = NonZeroU32::new(samples));
        self.last = (Instant::now(), samples);
        Review { going: going as f64 / film.census.len() as f64, next }
    }

    /// How far a mean moves as its samples double knows what stratification gains, as a plain variance would not.
    fn watch(&mut self, film: &Film) {
        let (width, samples) = (film.size().0, film.samples());
        self.history.par_iter_mut().enumerate().for_each(|(at, (earlier, variance))| {
            let mean = DVec3::from(film.rgb(at % width, at / width)).as_vec3();
            let own = if samples > 1 { mean.distance_squared(*earlier) * samples as f32 } else { 0.0 };
            (*earlier, *variance) = (mean, (*variance + own) / 2.0);
        });
    }

    fn claims(&self, film: &Film) -> Vec<Claim> {
        let ((width, height), samples) = (film.size(), film.samples() as f32);
        let mean =
            self.history.par_iter().map(|entry| f64::from(entry.0.length())).sum::<f64>() / self.history.len() as f64;
        let span = |at: usize, count: usize| at.saturating_sub(REACH)..count.min(at + REACH + 1);
        let power = crate::knob(7, 1.0) as f32;
        let about = |pixel: usize| {
            let (mut colour, mut variance, mut vertices, mut total) = (Vec3::ZERO, 0.0, 0.0, f32::MIN_POSITIVE);
            for (x, y) in span(pixel / width, height).flat_map(|y| span(pixel % width, width).map(move |x| (x, y))) {
                let (at, apart) = (y * width + x, x.abs_diff(pixel % width).pow(2) + y.abs_diff(pixel / width).pow(2));
                let weight = if at == pixel { 0.0 } else { 1.0 / (apart as f32 + power - 1.0) };
                (colour, variance) = (colour + self.history[at].0 * weight, variance + self.history[at].1 * weight);
                (vertices, total) = (vertices + film.census[at].vertices as f32 * weight, total + weight);
            }
            let noise = variance / total / ((colour / total).length_squared() + (DARK * mean as f32).powi(2));
            (if noise.is_finite() { noise } else { 0.0 }, START_COST + vertices / (total * samples))
        };
        let all: Vec<(f32, f32)> = (0..width * height).into_par_iter().map(about).collect();
        let doubt = (crate::knob(6, DOUBT) * all.par_iter().map(|entry| f64::from(entry.0)).sum::<f64>()
            / all.len() as f64)
            .max(1e-20) as f32;
        let share = |&(noise, cost): &(f32, f32)| ((noise + doubt) / cost).sqrt();
        let most =
            MOST_SHARE * (all.par_iter().map(|entry| f64::from(share(entry))).sum::<f64>() / all.len() as f64) as f32;
        let claim =
            |(pixel, entry): (usize, &(f32, f32))| Claim { pixel, share: share(entry).min(most), cost: entry.1 };
        let mut claims: Vec<Claim> = all.par_iter().enumerate().map(claim).collect();
        claims.par_sort_unstable_by(|a, b| b.share.total_cmp(&a.share));
        claims
    }
}
