//! A high dynamic range image in memory, and the checks and colour conversion that its readers share.

use glam::{Mat3A, Vec4};

use crate::limits;
use crate::look::Look;
use crate::math::DVec2;
use crate::parallel;
use crate::spectrum::{ColourSpace, space};

#[derive(Clone, Default)]
pub struct HdrImage {
    pub width: usize,
    /// The pixels, row by row from the top, as linear Rec.709 with the scotopic luminance in w. They may be negative,
    /// or not finite.
    pub pixels: Vec<Vec4>,
    pub has_scotopic: bool,
    /// The luminance of RGB (1, 1, 1) in cd/m², if the file states it.
    pub white_luminance: Option<f64>,
    pub is_radiance_format: bool,
    /// Whether the image is a cube map, with six faces.
    pub is_cube_map: bool,
    /// The vertical field of view in degrees, if the file states it.
    pub vertical_fov_degrees: Option<f64>,
    /// The alpha of each pixel, by which its colour is premultiplied. It is empty unless the image is of a transparent
    /// film, since other files have their background in their colour.
    pub alpha: Vec<f32>,
    pub look: Look,
}

impl HdrImage {
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    /// Returns the luminance of RGB (1, 1, 1) in cd/m². If the file does not state it, a Radiance file follows
    /// Radiance's convention, and any other follows that of our own files.
    pub fn white_luminance_or_default(&self) -> f64 {
        self.white_luminance.unwrap_or(if self.is_radiance_format { 179.0 } else { 100.0 })
    }
}

/// Refuses an image that is empty or too large, and returns its number of pixels.
pub(super) fn check_pixels(width: usize, height: usize) -> Result<usize, String> {
    match width.saturating_mul(height) {
        0 => Err("it has no pixels".into()),
        count if count > limits::INPUT_IMAGE_PIXELS => {
            Err(format!("it is {width}x{height}, and the limit is {} pixels", limits::INPUT_IMAGE_PIXELS))
        }
        count => Ok(count),
    }
}

pub(super) fn positive(value: Option<f32>) -> Option<f64> {
    value.map(f64::from).filter(|value| value.is_finite() && *value > 0.0)
}

/// Converts pixels from `space` to Rec.709, with a chromatic adaptation that takes the chromaticity `neutral` to white.
pub(super) fn convert_to_rec709(pixels: &mut [Vec4], space: ColourSpace, neutral: DVec2) -> Result<(), String> {
    let matrix = ColourSpace::REC709.xyz_from_rgb().inverse() * space::bradford_to_d65(neutral) * space.xyz_from_rgb();
    if !matrix.is_finite() {
        return Err("its primaries are not those of any colour space".into());
    }
    let matrix = Mat3A::from(matrix.as_mat3());
    if !matrix.abs_diff_eq(Mat3A::IDENTITY, 1e-6) {
        parallel::update(pixels, |_, pixel| *pixel = (matrix * pixel.truncate()).extend(pixel.w));
    }
    Ok(())
}
