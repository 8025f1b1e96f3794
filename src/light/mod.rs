//! The sources of light: choosing a direction towards one, and a ray from one.

mod aims;
mod area;
mod beam;
mod distant;
mod emitted;
mod environment;
mod fit;
mod point;
mod polarised;
mod set;
mod target;
mod tree;

pub use aims::{Aim, Aims};
pub use area::AreaLight;
pub use beam::{Beam, Opening};
pub use distant::DistantLight;
pub use emitted::{Anchor, Emitted};
pub use environment::{Environment, SkyImage};
pub use fit::Lead;
pub use point::{PointLight, Spot};
pub use polarised::Polarised;
pub use set::{Light, LightSet};
pub use target::Target;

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
    /// Counts into the scene's light groups.
    pub group: u16,
    pub polarised: Option<Polarised>,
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
    /// Its number in the scene, and the normal and part of an emitting surface.
    pub light: usize,
    normal: DVec3,
    part: u32,
}

impl<S: Simd> Illumination<S> {
    #[inline(always)]
    fn new(direction: DVec3, source: Option<DVec3>, irradiance: Lanes<S>, pdf_solid_angle: f64) -> Self {
        Self { direction, source, irradiance, pdf_solid_angle, light: 0, normal: DVec3::ZERO, part: 0 }
    }
}
