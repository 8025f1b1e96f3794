//! The sources of light, and choosing a direction towards one.

mod area;
mod distant;
mod environment;
mod point;
mod set;

pub use area::AreaLight;
pub use distant::DistantLight;
pub use environment::{Environment, SkyImage};
pub use point::{PointLight, Spot};
pub use set::{Light, LightSet};

use crate::math::DVec3;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

/// A spectrum at a strength. What it measures (radiance, intensity or irradiance) depends on the kind of light.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub spectrum: SpectrumId,
    pub scale: f64,
    /// One number for the whole spectrum, scale included, by which lights are compared.
    pub brightness: f64,
}

impl Glow {
    #[inline(always)]
    pub fn times<S: Simd>(&self, spectra: Spectra<S>, factor: f64) -> Lanes<S> {
        spectra.get(self.spectrum) * (self.scale * factor)
    }
}

/// Light that reaches a point, if nothing is in the way.
#[derive(Clone, Copy, Debug)]
pub struct Illumination<S: Simd> {
    /// Towards the light.
    pub direction: DVec3,
    /// Where a shadow ray ends, or `None` for a light at infinity.
    pub source: Option<DVec3>,
    /// Radiance over the density of the sample: an estimate of the irradiance square to `direction`.
    pub irradiance: Lanes<S>,
    /// Infinite for a light that no path can hit.
    pub pdf_solid_angle: f64,
}
