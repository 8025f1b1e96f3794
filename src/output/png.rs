//! An 8-bit sRGB picture to look at.

use std::path::Path;

use rayon::prelude::*;

use crate::math::DVec3;
use crate::spectrum::colour::luminance_of_rgb;
use crate::{Error, Film, vision};

/// Saves the film as a display would best show it. The tone curve may improve from release to release, so
/// take measurements from the film or its EXR.
pub fn write_png(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    write(path.as_ref(), film.size(), |x, y| film.rgb(x, y).into())
}

/// `rgb` is linear Rec.709, at a column and row.
pub(super) fn write(
    path: &Path,
    (width, height): (usize, usize),
    rgb: impl Fn(usize, usize) -> DVec3 + Sync,
) -> Result<(), Error> {
    let exposure =
        vision::exposure((0..width * height).map(|pixel| luminance_of_rgb(rgb(pixel % width, pixel / width))));
    let shown = |pixel: usize| {
        let (x, y) = (pixel % width, pixel / width);
        // An even, patternless dither (the R2 sequence) hides the steps in smooth gradients.
        let dither = (x as f64 * 0.754_877_666 + y as f64 * 0.569_840_291).fract();
        (vision::display(rgb(x, y) * exposure) * 255.0 + dither).to_array().map(|value| value as u8)
    };
    let pixels: Vec<[u8; 3]> = (0..width * height).into_par_iter().map(shown).collect();
    super::replace(path, |file| {
        let mut encoder = png::Encoder::new(file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()
    })
}
