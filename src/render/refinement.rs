//! Adaptive sampling: which pixels have had enough.
//!
//! Pixels are reviewed at each power of two. A pixel's error is how far its mean has moved since it had half the
//! samples, which unlike a variance knows what stratification has gained. It is pooled with its neighbours' errors.

use std::num::NonZeroU32;

use glam::Vec3;
use rayon::prelude::*;

use super::budget::Review;
use crate::math::DVec3;
use crate::sensor::Film;

/// No pixel stops with fewer samples; and if light paths or motion make rare light likelier, with fewer than the second.
const LEAST_SAMPLES: [u32; 2] = [16, 64];
/// A pixel where primitives meet gets at least these, which find a sliver of about the inverse of its width.
const EDGE_SAMPLES: u32 = 256;
/// Errors in pixels that are darker than this share of the picture's level are relative to that share.
const DARK: f64 = 0.1;

/// All that it has learned is in the film, so that a render can go on from a checkpoint.
pub struct Refinement {
    target: f64,
    least: u32,
}

fn means(film: &Film) -> Vec<Vec3> {
    let (width, height) = film.size();
    (0..width * height).into_par_iter().map(|at| DVec3::from(film.xyz(at % width, at / width)).as_vec3()).collect()
}

impl Refinement {
    /// If the film has had another target, all its pixels go on.
    pub fn new(film: &mut Film, target: f64, has_rare_light: bool) -> Self {
        if film.noise_target.replace(target) != Some(target) {
            film.reviewed = if film.passes > 0 { means(film) } else { Vec::new() };
            film.reopen();
        }
        Self { target, least: LEAST_SAMPLES[usize::from(has_rare_light)] }
    }

    pub fn outlook(&self, film: &Film) -> Review {
        let going = film.census.iter().filter(|census| census.stopped_at.is_none()).count();
        Review {
            going: going as f64 / film.census.len() as f64,
            next: (film.passes + 1).next_power_of_two().max(self.least / 2),
        }
    }

    /// Stops the pixels that are done.
    pub fn review(&self, film: &mut Film) -> Review {
        let (samples, means) = (film.passes, means(film));
        if samples >= self.least {
            let stops = self.stops(film, &means);
            let stopping = film.census.iter_mut().zip(stops).filter(|entry| entry.1);
            stopping.for_each(|(census, _)| census.stopped_at = NonZeroU32::new(samples));
        }
        film.reviewed = means;
        self.outlook(film)
    }

    fn stops(&self, film: &Film, means: &[Vec3]) -> Vec<bool> {
        let (census, width, samples) = (&film.census, film.size().0, film.passes);
        // Whether it goes on, and has had at least half of its samples since the last review.
        let has_moved = |at: usize| census[at].stopped_at.is_none() && census[at].held <= samples / 2;
        // By square roots, so that a lamp in view does not make all else count as dark.
        let level =
            (means.iter().map(|mean| f64::from(mean.y).max(0.0).sqrt()).sum::<f64>() / means.len() as f64).powi(2);
        let squared_error = |at: usize| {
            let (mean, moved) = (means[at].as_dvec3(), (means[at] - film.reviewed[at]).as_dvec3());
            moved.length_squared() / (mean.length_squared() + 3.0 * (DARK * level).powi(2)).max(f64::MIN_POSITIVE)
        };
        let span = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let stops = |at: usize| {
            let around =
                span(at / width, means.len() / width).flat_map(|y| span(at % width, width).map(move |x| y * width + x));
            let is_at_edge =
                around.clone().any(|other| census[other].is_split || census[other].primitive != census[at].primitive);
            let going = around.filter(|&other| has_moved(other));
            let (sum, count) = going.fold((0.0, 0.0), |(sum, count), other| (sum + squared_error(other), count + 1.0));
            (samples >= EDGE_SAMPLES || !is_at_edge) && sum <= count * self.target.powi(2)
        };
        (0..means.len()).into_par_iter().map(|at| has_moved(at) && stops(at)).collect()
    }
}
