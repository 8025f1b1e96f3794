//! Phase functions of participating media: Henyey-Greenstein and Rayleigh.

use std::f64::consts::PI;

use super::mueller::MuellerBlock;
use super::polarisation::Polarisation;
use crate::math::{Complex, DVec2, DVec3};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};

#[derive(Clone, Copy, Debug)]
pub enum PhaseFunction {
    /// The phase function of Henyey and Greenstein (1941), with its asymmetry parameter g, the mean cosine of the
    /// scattering angle. It depolarises light completely.
    HenyeyGreenstein(f64),
    /// The phase function of particles much smaller than the wavelength.
    Rayleigh,
}

impl PhaseFunction {
    /// The phase function for unpolarised light, per steradian, which is also the pdf of [`Self::sample`].
    /// `cos_theta` is 1 for forward scattering.
    #[inline(always)]
    pub fn eval(self, cos_theta: f64) -> f64 {
        match self {
            Self::HenyeyGreenstein(g) => henyey_greenstein(g, cos_theta),
            Self::Rayleigh => 3.0 / (16.0 * PI) * (1.0 + cos_theta * cos_theta),
        }
    }

    /// Samples a scattered direction exactly in proportion to [`Self::density`], for light travelling along +z.
    #[inline(always)]
    pub fn sample(self, u: DVec2) -> DVec3 {
        let cos = match self {
            Self::HenyeyGreenstein(g) => henyey_greenstein_cosine(g, u.x),
            // The real root of cos³ + 3 cos = 8 u - 4.
            Self::Rayleigh => 2.0 * ((4.0 * u.x - 2.0).asinh() / 3.0).sinh(),
        };
        let cos = cos.clamp(-1.0, 1.0);
        (warp::circle(u.y) * (1.0 - cos * cos).sqrt()).extend(cos)
    }

    #[inline(always)]
    pub fn depolarises(self) -> bool {
        matches!(self, Self::HenyeyGreenstein(_))
    }

    /// Scatters the polarisation `light` into the direction `direction`. A Rayleigh scatterer is a dipole, which
    /// radiates the part of the field that is perpendicular to that direction.
    #[simd]
    pub fn polarise<S: Simd>(self, simd: S, light: &mut Polarisation, direction: DVec3) {
        let Self::Rayleigh = self else { return light.depolarise(direction) };
        let (s, p) = (Lanes::splat(simd, 1.0), Lanes::splat(simd, light.direction().dot(direction)));
        light.scatter(
            simd,
            light.direction().cross(direction),
            MuellerBlock::from_amplitudes(Complex::real(s), Complex::real(p)),
            direction,
        );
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
