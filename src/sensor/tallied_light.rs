//! An amount of light as detectors count it, and the bin of a spectrometer that it falls in.

use std::ops::AddAssign;

use glam::DVec4;

use crate::math::DVec3;
use crate::spectrum::WavelengthRange;

/// An amount of light. The first vector holds the power in watts and X, Y and Z in lumens, and the second holds S1, S2
/// and S3 in watts.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct TalliedLight(pub DVec4, pub DVec3);

impl AddAssign for TalliedLight {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl TalliedLight {
    pub fn times(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// The bin of a spectrometer that holds the wavelength `nm`. A spectral line that was typed exactly on an edge goes in
/// the bin above it, however the division rounds.
#[inline(always)]
pub fn spectral_bin(range: WavelengthRange, bins: usize, nm: f64) -> Option<u32> {
    let bin = (nm - range.low_nm) / range.width_nm() * bins as f64 + 1e-7;
    (0.0..bins as f64).contains(&bin).then_some(bin as u32)
}
