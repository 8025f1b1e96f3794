//! The pilot's trial of path tracing, whose variance and cost say whether VCM might do better.

use super::camera_trials::CameraTrial;
use super::pilot::{self, TileMeans};
use crate::integrator::vcm_allocation::VarianceAndCost;

/// A trial that has found less than this fraction of the light that there is has missed some by more than chance.
const MIN_FOUND_FRACTION: f64 = 0.6;

impl CameraTrial {
    pub fn tile_means(&self) -> TileMeans {
        TileMeans::of_samples(
            self.pairs.iter().flat_map(|pair| pair.brightnesses.map(|brightness| (pair.tile, brightness))),
        )
    }

    /// The variance of a sample relative to the image's `tile_means`, and its cost. If the trial lacks much of their
    /// light, that light must come less often than once in all its samples.
    pub fn variance_and_cost(&self, tile_means: &TileMeans) -> VarianceAndCost {
        let (scales, count) = (tile_means.scales(), 2.0 * self.pairs.len() as f64);
        let found = self.tile_means().relative_mean(&scales) / tile_means.relative_mean(&scales);
        let unseen = if found < MIN_FOUND_FRACTION { (1.0 - found).powi(2) * count } else { 0.0 };
        let variance = pilot::paired_variance(self.pairs.iter().map(|pair| (pair.tile, pair.brightnesses)), &scales);
        VarianceAndCost { variance: variance + unseen, cost: self.cost() }
    }
}
