//! How much each instant of an exposure counts.

use crate::sampling::Distribution;

#[derive(Clone, Debug, Default)]
pub enum Shutter {
    #[default]
    Even,
    /// As the cube of the time since it opened.
    Trailing,
    /// At even steps from opening to closing, and linear between them; with the pieces between the steps.
    Weights(Vec<f64>, Distribution),
}

impl Shutter {
    /// From two or more weights, not all 0.
    pub fn of_weights(weights: Vec<f64>) -> Self {
        let pieces = Distribution::new(weights.windows(2).map(|piece| piece[0] + piece[1]));
        Self::Weights(weights, pieces)
    }

    /// The fraction of the open time by which the share `u` of the exposure is over.
    pub fn instant(&self, u: f64) -> f64 {
        match self {
            Self::Even => u,
            Self::Trailing => u.powf(0.25),
            Self::Weights(weights, pieces) => {
                let (piece, u) = pieces.sample(u);
                let (start, end) = (weights[piece], weights[piece + 1]);
                let here = (start * start + u * (end * end - start * start)).sqrt();
                (piece as f64 + u * (start + end) / (start + here).max(f64::MIN_POSITIVE)) / (weights.len() - 1) as f64
            }
        }
    }
}
