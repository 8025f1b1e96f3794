//! A camera's pupil, as far as its diffraction pattern depends on it.

use serde::{Deserialize, Serialize};

/// A pupil does not diffract if λ/D is less than this many pixels. A point then keeps over 99% of its light in its pixel.
const MIN_SCALE_PIXELS: f64 = 0.02;

/// Checkpoints and shards store the names of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    /// The diameter D of the circle that has the pupil's area, times the angle of a pixel. It is the wavelength at which
    /// λ/D is one pixel.
    pub one_pixel_nm: f64,
    /// The number of blades, or `None` for a round pupil.
    pub blades: Option<u32>,
    /// The angle of one corner, counter-clockwise from straight up in the picture.
    pub rotation_rad: f64,
}

impl Pupil {
    /// λ/D in pixels.
    pub fn scale_pixels(&self, nm: f64) -> f64 {
        nm / self.one_pixel_nm
    }

    /// Whether its pattern at this wavelength is wide enough to apply. A pupil with no size is a geometrical pinhole.
    pub fn diffracts(&self, nm: f64) -> bool {
        (MIN_SCALE_PIXELS..1e30).contains(&self.scale_pixels(nm))
            && self.blades.is_none_or(|blades| (3..=100).contains(&blades))
    }
}
