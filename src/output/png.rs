//! An 8-bit sRGB picture to look at.

use std::path::Path;

use rayon::prelude::*;

use crate::math::DVec3;
use crate::{Error, Film, vision};

/// Saves the film as a display would best show it. The tone curve may improve from release to release, so
/// take measurements from the film or its EXR.
pub fn write_png(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    let (width, height) = film.size();
    let exposure = vision::exposure((0..width * height).map(|pixel| film.xyz(pixel % width, pixel / width)[1]));
    let shown = |pixel: usize| {
        let (x, y) = (pixel % width, pixel / width);
        // An even, patternless dither (the R2 sequence) hides the steps in smooth gradients.
        let dither = (x as f64 * 0.754_877_666 + y as f64 * 0.569_840_291).fract();
        (vision::display(DVec3::from(film.rgb(x, y)) * exposure) * 255.0 + dither).to_array().map(|value| value as u8)
    };
    let pixels: Vec<[u8; 3]> = (0..width * height).into_par_iter().map(shown).collect();
    super::replace(path.as_ref(), |file| {
        let mut encoder = png::Encoder::new(file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()
    })
}
