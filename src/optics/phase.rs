//! The Henyey-Greenstein phase function. `anisotropy` is the mean cosine of the deflection.

use std::f64::consts::PI;

use crate::math::{DVec2, DVec3};
use crate::sampling::warp;

/// Per steradian.
#[inline(always)]
pub fn henyey_greenstein(anisotropy: f64, cos_deflection: f64) -> f64 {
    let base = 1.0 + anisotropy * (anisotropy - 2.0 * cos_deflection);
    (1.0 - anisotropy * anisotropy) / (4.0 * PI * base * base.sqrt())
}

/// A new direction with exactly that density, for light travelling along +z.
#[inline(always)]
pub fn sample_henyey_greenstein(anisotropy: f64, u: DVec2) -> DVec3 {
    // The inverse of the cumulative distribution, arranged so that it needs no special case at g = 0.
    let (g, even) = (anisotropy, 2.0 * u.x - 1.0);
    let shifted = (even + g) / (1.0 + g * even);
    let cos = (shifted + 0.5 * g * (1.0 - shifted * shifted)).clamp(-1.0, 1.0);
    (warp::circle(u.y) * (1.0 - cos * cos).sqrt()).extend(cos)
}
