//! Importance sampling of the exposure, so that a brief flash gets samples however short it is.
//!
//! Time is measured here as the fraction of the exposure that is over, which
//! [`Shutter::inverse_cdf`](super::Shutter::instant) turns into a fraction of the open time. Uniform sampling of the
//! first fraction follows the shutter's curve.

use crate::sampling::DiscreteDistribution;
use crate::sort;

/// A short interval of the exposure in which the scene changes quickly.
#[derive(Clone, Copy, Debug)]
pub struct ExposureInterval {
    pub start: f64,
    pub end: f64,
    /// The wanted density of samples in the interval, relative to uniform sampling of the whole exposure.
    pub importance: f64,
}

#[derive(Clone, Debug)]
pub struct TimeDensity {
    /// Disjoint intervals that cover the exposure. The ones with no importance come first.
    intervals: Vec<ExposureInterval>,
    distribution: DiscreteDistribution,
}

impl TimeDensity {
    /// The `brief` intervals, which may overlap, share one half of the samples, and the rest of the exposure has the
    /// other. Any even number of stratified samples then gives both their exact weights.
    pub fn new(brief: &[ExposureInterval]) -> Self {
        let mut edges: Vec<f64> = brief.iter().flat_map(|part| [part.start, part.end]).chain([0.0, 1.0]).collect();
        edges.sort_by(f64::total_cmp);
        edges.dedup();
        let mut intervals: Vec<ExposureInterval> =
            edges.windows(2).map(|pair| ExposureInterval { start: pair[0], end: pair[1], importance: 0.0 }).collect();
        for part in brief {
            let [first, end] = [part.start, part.end].map(|edge| edges.partition_point(|&other| other < edge));
            intervals[first..end].iter_mut().for_each(|own| own.importance = own.importance.max(part.importance));
        }
        sort::by_key(&mut intervals, |part| part.importance > 0.0);
        let (plain, important) = intervals.split_at(intervals.partition_point(|part| part.importance == 0.0));
        let mass = |part: &ExposureInterval| (part.end - part.start) * part.importance.max(1.0);
        let [of_plain, of_important] = [plain, important].map(|parts| parts.iter().map(mass).sum::<f64>());
        if important.is_empty() || of_plain < 0.5 {
            let whole = ExposureInterval { start: 0.0, end: 1.0, importance: 0.0 };
            return Self { intervals: vec![whole], distribution: DiscreteDistribution::new([1.0]) };
        }
        let probability =
            |part: &ExposureInterval| mass(part) / if part.importance > 0.0 { of_important } else { of_plain };
        Self { distribution: DiscreteDistribution::new(intervals.iter().map(probability)), intervals }
    }

    pub fn is_uniform(&self) -> bool {
        self.intervals.len() == 1
    }

    /// Samples a time, as a fraction of the exposure, and returns it with its weight, which is one over the pdf.
    pub fn sample(&self, u: f64) -> (f64, f64) {
        let (index, along) = self.distribution.sample(u);
        let ExposureInterval { start, end, .. } = self.intervals[index];
        (start + along * (end - start), (end - start) / self.distribution.probability(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_intervals_get_half_of_the_samples_and_leave_integrals_as_they_are() {
        let brief = [(0.3, 0.3002, 5000.0), (0.3001, 0.31, 20.0), (0.99, 1.0, 100.0)];
        let density =
            TimeDensity::new(&brief.map(|(start, end, importance)| ExposureInterval { start, end, importance }));
        let samples: Vec<(f64, f64)> = (0..4096).map(|step| density.sample((f64::from(step) + 0.5) / 4096.0)).collect();
        let is_brief = |share: f64| brief.iter().any(|part| (part.0..part.1).contains(&share));
        assert_eq!(samples.iter().filter(|sample| is_brief(sample.0)).count(), 2048);
        let mean_square = samples.iter().map(|(share, weight)| share * share * weight).sum::<f64>() / 4096.0;
        assert!((mean_square - 1.0 / 3.0).abs() < 1e-4, "{mean_square}");
    }
}
