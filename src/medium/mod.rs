//! What fills the space between surfaces.

mod enclosure;

pub use enclosure::Enclosure;

use crate::math::Real;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

/// A homogeneous substance. Coefficients are per scene unit.
#[derive(Clone, Copy, Debug)]
pub struct Medium {
    pub index: SpectrumId,
    pub absorption: SpectrumId,
    pub scattering: SpectrumId,
    pub anisotropy: f64,
}

impl Medium {
    pub const VACUUM: Self =
        Self { index: SpectrumId::ONE, absorption: SpectrumId::ZERO, scattering: SpectrumId::ZERO, anisotropy: 0.0 };

    #[inline(always)]
    pub fn scatters(&self) -> bool {
        self.scattering != SpectrumId::ZERO
    }

    #[inline(always)]
    pub fn is_clear(&self) -> bool {
        self.absorption == SpectrumId::ZERO && !self.scatters()
    }

    /// The fraction of light that goes `distance` without being absorbed or scattered.
    #[inline(always)]
    pub fn transmittance<S: Simd>(&self, spectra: Spectra<S>, distance: f64) -> Lanes<S> {
        beer_lambert(spectra.get(self.absorption) + spectra.get(self.scattering), distance)
    }
}

/// `distance` may be infinite, and then a lane with no coefficient still keeps its light.
#[inline(always)]
pub fn beer_lambert<R: Real>(coefficient: R, distance: f64) -> R {
    (coefficient * -distance.min(1e30)).exp()
}
