//! Importance sampling of a discrete distribution, by inverting its CDF.

use std::ops::Range;

/// A guide table has an entry for this many items, whose part of the CDF fills a cache line.
const ITEMS_PER_GUIDE: usize = 8;

#[derive(Clone, Debug)]
pub struct DiscreteDistribution {
    /// The CDF, which runs from 0 to 1 and has one more entry than there are weights.
    cdf: Vec<f64>,
    total: f64,
}

impl DiscreteDistribution {
    /// Weights must be finite and not negative. If all are zero, all are equally likely.
    pub fn new(weights: impl IntoIterator<Item = f64>) -> Self {
        let mut total = 0.0;
        let mut cdf = vec![0.0];
        cdf.extend(weights.into_iter().map(|weight| {
            total += weight;
            total
        }));
        let count = cdf.len() - 1;
        for (index, sum) in cdf.iter_mut().enumerate() {
            *sum = if total > 0.0 { *sum / total } else { index as f64 / count.max(1) as f64 };
        }
        Self { cdf, total }
    }

    #[inline(always)]
    pub fn total(&self) -> f64 {
        self.total
    }

    /// The CDF: where each item's part of [0, 1] begins, and where the last one's ends.
    pub fn cdf(&self) -> &[f64] {
        &self.cdf
    }

    #[inline(always)]
    pub fn probability(&self, index: usize) -> f64 {
        self.cdf[index + 1] - self.cdf[index]
    }

    /// The `u` for which [`Self::sample`] returns `index` and `remapped`.
    pub fn invert_sample(&self, index: usize, remapped: f64) -> f64 {
        (self.cdf[index] + remapped * self.probability(index)).min(self.cdf[index + 1].next_down()).max(self.cdf[index])
    }

    /// Samples an item with `u` in [0, 1). Returns its index and `u` remapped to [0, 1) within that item, which can
    /// serve as a new random number.
    #[inline(always)]
    pub fn sample(&self, u: f64) -> (usize, f64) {
        self.sample_among(0..self.cdf.len() - 2, u)
    }

    /// Samples with a `u` whose item is known to be from `items.start` to `items.end`, both included.
    #[inline(always)]
    fn sample_among(&self, items: Range<usize>, u: f64) -> (usize, f64) {
        let index = items.start + self.cdf[1..][items].partition_point(|&sum| sum <= u);
        (index, ((u - self.cdf[index]) / self.probability(index)).min(1.0 - f64::EPSILON))
    }
}

/// A guide table (Chen and Asau 1974): the items at which equal parts of [0, 1] begin. It spares the search of a long CDF
/// most of its cache misses.
#[derive(Clone, Debug)]
pub struct GuideTable(Box<[u32]>);

impl GuideTable {
    pub fn new(distribution: &DiscreteDistribution) -> Self {
        // With a power of two, the part that a number lies in is found without rounding.
        let parts = (distribution.cdf.len() / ITEMS_PER_GUIDE).next_power_of_two();
        Self((0..=parts).map(|part| distribution.sample(part as f64 / parts as f64).0 as u32).collect())
    }

    /// The same as [`DiscreteDistribution::sample`] of the `distribution` that the table was made for.
    #[inline(always)]
    pub fn sample(&self, distribution: &DiscreteDistribution, u: f64) -> (usize, f64) {
        let part = ((u * (self.0.len() - 1) as f64) as usize).min(self.0.len() - 2);
        distribution.sample_among(self.0[part] as usize..self.0[part + 1] as usize, u)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guide_table_changes_no_sample() {
        for count in [1, 7, 300] {
            let distribution = DiscreteDistribution::new((1..=count).map(|at| f64::from(at * at % 7).powi(6)));
            let guide = GuideTable::new(&distribution);
            for u in (0..4096).map(|step| f64::from(step) / 4096.0) {
                assert_eq!(guide.sample(&distribution, u), distribution.sample(u));
            }
        }
    }

    #[test]
    fn items_without_weight_are_never_chosen() {
        let distribution = DiscreteDistribution::new([0.0, 1.0, 0.0, 3.0, 0.0]);
        assert_eq!(distribution.sample(0.0), (1, 0.0));
        assert_eq!(distribution.sample(0.25), (3, 0.0));
        assert_eq!(distribution.sample(0.625), (3, 0.5));
        assert_eq!(distribution.sample(1.0 - f64::EPSILON).0, 3);
    }
}
