//! Phase functions of participating media: Henyey-Greenstein, Rayleigh and Mie.

use std::f64::consts::PI;

use super::mie_table::BakedMie;
use super::mueller::MuellerBlock;
use super::polarisation::Polarisation;
use crate::math::{Complex, DVec2, DVec3};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{BakedSpectra, TableId};

#[derive(Clone, Copy, Debug)]
pub enum PhaseFunction<Table = TableId> {
    /// The phase function of Henyey and Greenstein (1941), with its asymmetry parameter g, the mean cosine of the
    /// scattering angle. It depolarises light completely.
    HenyeyGreenstein(f64),
    /// The phase function of particles much smaller than the wavelength.
    Rayleigh,
    /// That of spheres, from a [`MieTable`](super::mie_table::MieTable).
    Mie(Table),
}

/// A phase function at the wavelengths of one pass.
pub type BakedPhase<'a> = PhaseFunction<BakedMie<'a>>;

impl<Table> PhaseFunction<Table> {
    #[inline(always)]
    pub fn depolarises(&self) -> bool {
        matches!(self, Self::HenyeyGreenstein(_))
    }
}

impl PhaseFunction {
    #[inline(always)]
    pub fn baked(self, spectra: &BakedSpectra) -> BakedPhase<'_> {
        match self {
            Self::HenyeyGreenstein(g) => PhaseFunction::HenyeyGreenstein(g),
            Self::Rayleigh => PhaseFunction::Rayleigh,
            Self::Mie(table) => PhaseFunction::Mie(BakedMie(spectra.table(table))),
        }
    }
}

impl BakedPhase<'_> {
    /// The phase function for unpolarised light, per steradian, which is also the pdf of [`Self::sample`] with each lane as the
    /// hero. `cos_theta` is 1 for forward scattering.
    #[inline(always)]
    pub fn eval<S: Simd>(self, simd: S, cos_theta: f64) -> Lanes<S> {
        match self {
            Self::HenyeyGreenstein(g) => Lanes::splat(simd, henyey_greenstein(g, cos_theta)),
            Self::Rayleigh => Lanes::splat(simd, 3.0 / (16.0 * PI) * (1.0 + cos_theta * cos_theta)),
            Self::Mie(table) => table.eval(simd, cos_theta),
        }
    }

    /// The value of [`Self::eval`], and its mean over the lanes.
    #[inline(always)]
    pub fn eval_with_mean<S: Simd>(self, simd: S, cos_theta: f64) -> (Lanes<S>, f64) {
        let value = self.eval(simd, cos_theta);
        (value, if let Self::Mie(_) = self { value.mean() } else { value.lane(0) })
    }

    /// Samples a scattered direction exactly in proportion to the `hero`'s phase function, for light travelling along +z.
    #[inline(always)]
    pub fn sample(self, hero: usize, u: DVec2) -> DVec3 {
        let cos = match self {
            Self::HenyeyGreenstein(g) => henyey_greenstein_cosine(g, u.x),
            // The real root of cos³ + 3 cos = 8 u - 4.
            Self::Rayleigh => 2.0 * ((4.0 * u.x - 2.0).asinh() / 3.0).sinh(),
            Self::Mie(table) => table.sample_cosine(hero, u.x),
        };
        let cos = cos.clamp(-1.0, 1.0);
        (warp::circle(u.y) * (1.0 - cos * cos).sqrt()).extend(cos)
    }

    /// The Mueller matrix in any scale, whose x axis is across the plane of scattering, or `None` if light is depolarised. A
    /// Rayleigh scatterer is a dipole, which radiates the part of the field that is across the new direction.
    #[inline(always)]
    pub fn mueller_block<S: Simd>(self, simd: S, cos_theta: f64) -> Option<MuellerBlock<Lanes<S>>> {
        match self {
            Self::HenyeyGreenstein(_) => None,
            Self::Rayleigh => {
                let (s, p) = (Lanes::splat(simd, 1.0), Lanes::splat(simd, cos_theta));
                Some(MuellerBlock::from_amplitudes(Complex::real(s), Complex::real(p)))
            }
            Self::Mie(table) => Some(table.mueller_block(simd, cos_theta)),
        }
    }

    /// Scatters the polarisation `light` into the direction `direction`.
    #[simd]
    pub fn polarise<S: Simd>(self, simd: S, light: &mut Polarisation, direction: DVec3) {
        match self.mueller_block(simd, light.direction().dot(direction)) {
            Some(block) => light.scatter(simd, light.direction().cross(direction), block, direction),
            None => light.depolarise(direction),
        }
    }
}

#[inline(always)]
pub(super) fn henyey_greenstein(g: f64, cos_theta: f64) -> f64 {
    let base = 1.0 + g * (g - 2.0 * cos_theta);
    (1.0 - g * g) / (4.0 * PI * base * base.sqrt())
}

/// The inverse of the cumulative distribution, arranged so that it needs no special case at g = 0.
#[inline(always)]
fn henyey_greenstein_cosine(g: f64, u: f64) -> f64 {
    let even = 2.0 * u - 1.0;
    let shifted = (even + g) / (1.0 + g * even);
    shifted + 0.5 * g * (1.0 - shifted * shifted)
}
