//! Monte Carlo sampling: low-discrepancy numbers, and the warps that turn them into directions, points and choices.

mod distribution;
mod rng;
mod sampler;
pub mod warp;

pub use distribution::{DiscreteDistribution, GuideTable};
pub use rng::Rng;
pub use sampler::{SobolBatch, SobolSampler, scrambled_sobol_second, shifted_van_der_corput, splitmix64};

use crate::math::DVec2;

/// Eight independent uniform numbers for trial `index`, with no stratification.
#[inline]
pub fn random(seed: u64, index: u64) -> [f64; 8] {
    let key = splitmix64(seed ^ splitmix64(index));
    std::array::from_fn(|at| rng::unit(splitmix64(key.wrapping_add(at as u64))))
}

/// Point `index` of the additive recurrence of Roberts (2018) in four dimensions. Every run of them is evenly spread.
pub fn quasirandom(index: u32) -> [f64; 4] {
    /// The positive root of x⁵ = x + 1.
    const ROOT: f64 = 1.167_303_978_261_418_7;
    [1, 2, 3, 4].map(|power| (0.5 + f64::from(index) / ROOT.powi(power)).fract())
}

/// Point `index` of a golden-ratio (Fibonacci) lattice of `count` points in the unit square, randomised by a `shift` in
/// that square.
pub fn fibonacci_lattice(index: u32, count: u32, shift: DVec2) -> DVec2 {
    let (index, golden) = (f64::from(index), (5.0_f64.sqrt() - 1.0) / 2.0);
    DVec2::new((index + shift.x) / f64::from(count), (index * golden + shift.y).fract())
}
