//! What a caller can ask of a render.

use std::time::Duration;

use crate::simd::InstructionSet;

#[derive(Clone, Copy, Debug)]
pub(super) enum Budget {
    Samples(u32),
    Time(Duration),
}

/// Choices that override or add to what the scene file says.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) budget: Option<Budget>,
    pub(super) seed: u64,
    pub(super) size: Option<(usize, usize)>,
    pub(super) spectral: bool,
    pub(crate) instruction_set: Option<InstructionSet>,
}

impl Options {
    /// Takes exactly this many samples in each pixel. It replaces any [`time`](Self::time).
    #[must_use]
    pub fn samples(self, per_pixel: u32) -> Self {
        Self { budget: Some(Budget::Samples(per_pixel)), ..self }
    }

    /// Takes as many samples as fit in this time, and at least one. It replaces any [`samples`](Self::samples).
    #[must_use]
    pub fn time(self, budget: Duration) -> Self {
        Self { budget: Some(Budget::Time(budget)), ..self }
    }

    /// Renders with different seeds have independent noise. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The picture's size in pixels. The vertical field of view stays as it is.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Keeps the radiance in 30 equal bands of the scene's range, beside the colour.
    #[must_use]
    pub fn spectral(self, spectral: bool) -> Self {
        Self { spectral, ..self }
    }
}
