//! Gamut mapping, which brings colours within what a display can show. A tint is linear RGB with a luminance of 1.

use glam::Vec3;

use crate::math::DVec3;

/// Light that exceeds white by this many times white is desaturated halfway.
const HALF_DESATURATION_EXCESS: f64 = 20.0;

/// A tone-mapped image, ready for a display.
#[derive(Clone)]
pub struct ToneMappedImage {
    pub width: usize,
    /// Linear RGB from 0 to 1, row by row from the top.
    pub pixels: Vec<Vec3>,
    /// The alpha of each pixel, by which its colour is not premultiplied. It is empty if the image is opaque.
    pub alpha: Vec<f32>,
}

impl ToneMappedImage {
    pub fn opaque(width: usize, pixels: Vec<Vec3>) -> Self {
        Self { width, pixels, alpha: Vec::new() }
    }

    /// The image over black, for a format that has no alpha.
    pub fn flattened(mut self) -> Self {
        self.pixels.iter_mut().zip(std::mem::take(&mut self.alpha)).for_each(|(pixel, alpha)| *pixel *= alpha);
        self
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }
}

/// Mixes in just enough white to bring `tint` within the gamut. That keeps the luminance and the dominant wavelength,
/// so the colours of a spectrum stay apart and in order, where clipping each channel would merge them into a few bands.
#[inline]
pub fn within_gamut(tint: DVec3) -> DVec3 {
    DVec3::ONE.lerp(tint, 1.0 / (1.0 - tint.min_element().min(0.0))).max(DVec3::ZERO)
}

/// The display colour of `tint` at a `luminance` from 0 to 1. A colour that a display cannot make that bright keeps its
/// saturation and is darker. It whitens only as `brightness` goes far beyond 1.
#[inline]
pub fn fit_to_display(tint: DVec3, luminance: f64, brightness: f64) -> DVec3 {
    let (peak, room) = (tint.max_element(), 1.0 - luminance);
    let wanted = (peak - 1.0) * luminance;
    let shown = luminance + wanted * room / wanted.hypot(room).max(f64::MIN_POSITIVE);
    let excess = (brightness - 1.0).max(0.0);
    (tint / peak).lerp(DVec3::ONE, excess / (excess + HALF_DESATURATION_EXCESS)) * shown
}
