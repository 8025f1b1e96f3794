//! A backplate: a photograph that fills the camera's view behind the scene.

use glam::{DAffine2, DVec4};

use crate::light::EmittedSpectrum;
use crate::math::{DVec2, DVec3, Frame};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, colour};
use crate::texture::ImageTexture;

/// Beyond its edges, the photograph fades into the environment over this share of its size.
const FADE_WIDTH: f64 = 0.25;

#[derive(Debug)]
pub struct Backplate {
    /// The photograph, which is mirrored beyond its edges.
    pub image: ImageTexture,
    /// The camera's frame, and the transform from the slopes of a direction in it to the photograph's unit square.
    pub frame: Frame,
    pub uv_from_view: DAffine2,
    /// The light of red, green and blue, for a white of 1 cd/m².
    pub primaries: [EmittedSpectrum; 3],
}

impl Backplate {
    fn rgb(&self, view: DVec2) -> DVec3 {
        self.image.eval_uv(self.uv_from_view.transform_point2(view)).truncate().max(DVec3::ZERO)
    }

    /// X, Y, Z and scotopic luminance at these slopes, for a white of 1 cd/m².
    pub fn colour(&self, view: DVec2) -> DVec4 {
        colour::xyz_from_rgb(self.rgb(view)).extend(colour::scotopic_of_primaries().dot(self.rgb(view)))
    }

    /// The radiance from `direction` for a white of this `luminance`, or `None` if the photograph does not show that.
    #[inline(always)]
    pub fn radiance<S: Simd>(&self, spectra: Spectra<S>, direction: DVec3, luminance: f64) -> Option<Lanes<S>> {
        let local = Some(self.frame.to_local(direction)).filter(|local| local.z < -1e-3)?;
        let view = local.truncate() / -local.z;
        let beyond = (self.uv_from_view.transform_point2(view) - 0.5).abs().max_element() - 0.5;
        if beyond > FADE_WIDTH * Rng::new(local.x.abs()).independent().uniform() {
            return None;
        }
        let (rgb, [red, green, blue]) = (self.rgb(view) * luminance, &self.primaries);
        Some(red.eval_scaled(spectra, rgb.x) + green.eval_scaled(spectra, rgb.y) + blue.eval_scaled(spectra, rgb.z))
    }
}
