//! The complex refractive index of a substance.

use crate::spectrum::{Curve, Range};

#[derive(Clone, Debug)]
pub struct Index {
    pub n: Curve,
    /// `None` where the substance is clear, or its absorption unknown.
    pub k: Option<Curve>,
    /// Where the data for `n` hold.
    pub valid: Range,
}

impl From<Curve> for Index {
    fn from(n: Curve) -> Self {
        Self { n, k: None, valid: Range::WIDEST }
    }
}
