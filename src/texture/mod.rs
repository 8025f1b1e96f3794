//! Spectra that vary over a surface.

mod noise;

use crate::math::{DVec2, DVec3};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId};

/// Where on its object a texture is looked up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub uv: DVec2,
    /// In the object's own space, so that a pattern moves with it.
    pub point: DVec3,
}

#[derive(Clone, Debug)]
pub enum Texture {
    Uniform(SpectrumId),
    /// The first where the pattern is 0, and the second where it is 1.
    Blend(Pattern, Box<[Texture; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// The cell at (0, 0) is 0.
    Checker {
        count: DVec2,
    },
    /// Rises evenly from one point to the other, and is level beyond them.
    Gradient {
        from: DVec3,
        to: DVec3,
    },
    Noise {
        size: DVec3,
        octaves: u32,
        swirl: f64,
    },
}

impl Pattern {
    #[inline(always)]
    fn at(&self, site: &Site) -> f64 {
        match *self {
            Self::Checker { count } => ((site.uv * count).floor().element_sum() as i64 & 1) as f64,
            Self::Gradient { from, to } => {
                ((site.point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)
            }
            Self::Noise { size, octaves, swirl } => noise::swirled(site.point / size, octaves, swirl),
        }
    }
}

impl Texture {
    pub fn varies(&self) -> bool {
        !matches!(self, Self::Uniform(_))
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, spectra: Spectra<S>, site: &Site) -> Lanes<S> {
        match self {
            Self::Uniform(id) => spectra.get(*id),
            Self::Blend(pattern, ends) => blend(spectra.simd, spectra, ends, pattern.at(site), site),
        }
    }
}

#[simd]
fn blend<S: Simd>(_: S, spectra: Spectra<S>, ends: &[Texture; 2], along: f64, site: &Site) -> Lanes<S> {
    if along == 0.0 || along == 1.0 {
        return ends[along as usize].at(spectra, site);
    }
    ends[0].at(spectra, site) * (1.0 - along) + ends[1].at(spectra, site) * along
}
