//! One chi-squared test for every sampler.

use std::f64::consts::{PI, TAU};

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::Sampler;
use crate::math::{DVec3, turns};
use crate::simd::test_simd;

/// Independent uniform numbers for trial `index`.
pub fn random(index: usize) -> [f64; 8] {
    Sampler::new(99, index as u64, 0).block(test_simd(), 0)
}

/// Fails once in a million times if the counts come from the expected distribution.
pub fn assert_counts_fit(counts: &[f64], expected: &[f64]) {
    let (mut statistic, mut cells, mut pooled) = (0.0, 0.0, (0.0, 0.0));
    for (&count, &expected) in counts.iter().zip(expected) {
        if expected < 10.0 {
            pooled = (pooled.0 + count, pooled.1 + expected);
        } else {
            statistic += (count - expected).powi(2) / expected;
            cells += 1.0;
        }
    }
    statistic += (pooled.0 - pooled.1).powi(2) / f64::max(pooled.1, 10.0);
    let chance = ChiSquared::new(cells).unwrap().sf(statistic);
    assert!(chance > 1e-6, "chi-squared is {statistic} over {cells} cells");
}

/// Checks that `sample` draws unit vectors with the density `pdf_solid_angle`. A failed draw is `None`.
pub fn assert_directions_fit(sample: impl Fn([f64; 8]) -> Option<DVec3>, pdf_solid_angle: impl Fn(DVec3) -> f64) {
    const ROWS: usize = 16;
    const COLUMNS: usize = 24;
    const STEPS: usize = 24;
    const TRIALS: usize = 100_000;

    let mut counts = vec![0.0; ROWS * COLUMNS];
    for direction in (0..TRIALS).filter_map(|index| sample(random(index))) {
        assert!((direction.length() - 1.0).abs() < 1e-6);
        let row = (direction.z.clamp(-1.0, 1.0).acos() / PI * ROWS as f64) as usize;
        let column = (turns(direction.x, direction.y) * COLUMNS as f64) as usize;
        counts[row.min(ROWS - 1) * COLUMNS + column % COLUMNS] += 1.0;
    }
    let mut expected = vec![0.0; ROWS * COLUMNS];
    let (polar_step, azimuth_step) = (PI / (ROWS * STEPS) as f64, TAU / (COLUMNS * STEPS) as f64);
    for (row, column) in (0..ROWS * STEPS).flat_map(|row| (0..COLUMNS * STEPS).map(move |column| (row, column))) {
        let (sin, cos) = ((row as f64 + 0.5) * polar_step).sin_cos();
        let (y, x) = ((column as f64 + 0.5) * azimuth_step).sin_cos();
        expected[row / STEPS * COLUMNS + column / STEPS] +=
            pdf_solid_angle(DVec3::new(sin * x, sin * y, cos)) * sin * polar_step * azimuth_step * TRIALS as f64;
    }
    assert_counts_fit(&counts, &expected);
}
