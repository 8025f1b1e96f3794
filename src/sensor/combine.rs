//! Continuing a film: merging in the samples of another, and resuming the pixels that adaptive sampling has stopped.

use std::num::NonZeroU32;
use std::ops::AddAssign;

use super::{Film, PixelStats};

fn add_each<T: AddAssign + Copy>(sums: &mut [T], more: &[T]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += more);
}

impl Film {
    pub(super) fn sample_counts(&self) -> Vec<u32> {
        (0..self.sums.len()).map(|at| self.samples_at(at % self.width, at / self.width)).collect()
    }

    /// Adds the samples of `later`, which must have the same size, bands and layers. This film keeps its own depth.
    pub(crate) fn merge(&mut self, later: &Self) {
        let (own, more) = (self.sample_counts(), later.sample_counts());
        let shares: Vec<f64> =
            own.iter().zip(&more).map(|(&own, &more)| f64::from(more) / f64::from(own + more)).collect();
        let (layers, others) = (&mut self.layers, &later.layers);
        add_each(self.sums.as_flattened_mut(), later.sums.as_flattened());
        add_each(&mut layers.groups, &others.groups);
        add_each(layers.products.as_flattened_mut(), others.products.as_flattened());
        add_each(layers.stokes_sums.as_flattened_mut(), others.stokes_sums.as_flattened());
        add_each(&mut layers.catcher_coverage, &others.catcher_coverage);
        let stride = (self.bands.len() / shares.len()).max(1);
        for ((means, others), share) in self.bands.chunks_mut(stride).zip(later.bands.chunks(stride)).zip(&shares) {
            means.iter_mut().zip(others).for_each(|(mean, other)| *mean += (other - *mean) * *share as f32);
        }
        for ((mean, other), &share) in layers.first_hits.iter_mut().zip(&others.first_hits).zip(&shares) {
            (mean.normal, mean.albedo) = (mean.normal.lerp(other.normal, share), mean.albedo.lerp(other.albedo, share));
        }
        for ((mean, &other), &share) in layers.guides.iter_mut().zip(&others.guides).zip(&shares) {
            *mean = mean.lerp(other, share);
        }
        let mattes = layers.mattes.as_flattened_mut().iter_mut().zip(others.mattes.as_flattened());
        mattes.for_each(|(matte, other)| matte.merge(other));

        self.next_pass = later.next_pass;
        (self.passes, self.max_held_samples) =
            (own.iter().zip(&more).map(|(own, more)| own + more).max().unwrap_or(0), 0);
        if !(self.pixel_stats.is_empty() && later.pixel_stats.is_empty()) {
            let stats = |(own, more): (&u32, &u32)| PixelStats {
                stopped_at: NonZeroU32::new(own + more),
                ..PixelStats::default()
            };
            (self.pixel_stats, self.noise_target, self.xyz_at_last_review) =
                (own.iter().zip(&more).map(stats).collect(), None, Vec::new());
        }
        self.plate.iter_mut().zip(&later.plate).for_each(|(plate, later)| plate.merge(later));
        if let Some(((right, _), later)) = self.right_eye.as_mut().zip(later.right()) {
            right.merge(later);
        }
    }

    /// Resumes the sampling of every pixel. The passes start again from the first that any pixel has missed.
    pub(crate) fn resume_sampling(&mut self) {
        let counts = self.sample_counts();
        self.pixel_stats.resize(counts.len(), PixelStats::default());
        self.pixel_stats
            .iter_mut()
            .zip(&counts)
            .for_each(|(stats, &held)| (stats.stopped_at, stats.held) = (None, held));
        let fewest = counts.iter().copied().min().unwrap_or(0);
        (self.max_held_samples, self.passes, self.next_pass) = (self.samples(), fewest, fewest);
    }
}
