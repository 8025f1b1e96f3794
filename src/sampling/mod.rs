//! Low-discrepancy numbers, and the warps that turn them into directions, points and choices.

#[cfg(test)]
pub mod chi_squared;
mod distribution;
mod sampler;
pub mod warp;

pub use distribution::Distribution;
pub use sampler::{Sampler, mix, shifted_sequence};

/// The weight of the strategy with density `chosen` against the one with density `other`, by Veach's power heuristic.
#[inline(always)]
pub fn power_heuristic(chosen: f64, other: f64) -> f64 {
    let ratio = other / chosen;
    1.0 / (1.0 + ratio * ratio)
}
