//! Random numbers for decisions whose count is not known beforehand.

use super::mix;
use crate::math::Ray;

/// A sequence that depends on nothing but what it was made from.
#[derive(Clone, Copy, Debug)]
pub struct Dice {
    first: Option<f64>,
    bits: u64,
}

impl Dice {
    /// The first roll is `u` itself, and so keeps its stratification.
    #[inline(always)]
    pub fn new(u: f64) -> Self {
        Self { first: Some(u), bits: u.to_bits() }
    }

    /// For a ray that has no random number of its own. Its last digits serve.
    #[inline(always)]
    pub fn along(Ray { origin, direction }: &Ray) -> Self {
        let coordinates = [origin.x, origin.y, origin.z, direction.x, direction.y, direction.z];
        Self {
            first: None,
            bits: coordinates.iter().fold(0, |bits: u64, value| bits.rotate_left(11) ^ value.to_bits()),
        }
    }

    /// Independent of these.
    #[inline(always)]
    pub fn other(self) -> Self {
        Self { first: None, bits: !self.bits }
    }

    /// Strictly between 0 and 1.
    #[inline]
    pub fn roll(&mut self) -> f64 {
        self.first.take().unwrap_or_else(|| {
            self.bits = mix(self.bits);
            unit(self.bits)
        })
    }
}

#[inline(always)]
pub(super) fn unit(bits: u64) -> f64 {
    ((bits >> 12) as f64 + 0.5) / (1_u64 << 52) as f64
}
