//! Spectra that vary over a surface.

use crate::math::DVec2;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

#[derive(Clone, Debug)]
pub enum Texture {
    Uniform(SpectrumId),
    /// The cell at (0, 0) is the first.
    Checker {
        cells: Box<[Texture; 2]>,
        count: DVec2,
    },
}

impl Texture {
    /// `uv` is called only if the value depends on it.
    #[inline(always)]
    pub fn at<S: Simd>(&self, spectra: Spectra<S>, uv: impl Fn() -> DVec2) -> Lanes<S> {
        let mut texture = self;
        loop {
            match texture {
                Self::Uniform(id) => return spectra.get(*id),
                Self::Checker { cells, count } => {
                    let cell = (uv() * *count).floor();
                    texture = &cells[((cell.x + cell.y) as i64 & 1) as usize];
                }
            }
        }
    }
}
