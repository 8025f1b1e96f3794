//! Veiling glare: the light that is scattered inside the eye.
//!
//! The model is that of Moon and Spencer (1945), as Ward Larson, Rushmeier and Piatko (1997) use it: a fixed fraction
//! of the light from each point is spread beyond the fovea, falling as the inverse square of the angle. That puts as
//! much into each octave of angle as into any other, so the veil is the mean of a pyramid of blurs.

use glam::Vec4;

use super::grid::RgbScotopicImage;
use crate::sort;
use crate::spectrum::colour;

const SCATTERED_FRACTION: f32 = 0.087;
/// The angular radius of the fovea, where the veil begins.
const FOVEA_RADIUS_DEGREES: f64 = 0.5;
/// One foveal sample in this many counts among the darkest.
const DARKEST_OF: usize = 20;

pub fn add_veiling_glare(image: &mut RgbScotopicImage, pixels_per_degree: f64) {
    // Level k stands for the octave of radii about 2ᵏ pixels, and the veil ends at half the image's size.
    let last = (image.width.max(image.height) as f64 / 2.0).log2();
    let first = (FOVEA_RADIUS_DEGREES * pixels_per_degree).log2();
    if first >= last || last <= 0.5 {
        return;
    }
    let weight = |level: usize| {
        let octave = (level as f64 + 0.5).min(last) - if level == 0 { first } else { (level as f64 - 0.5).max(first) };
        SCATTERED_FRACTION * (octave.max(0.0) / (last - first)) as f32
    };
    let mut levels = image.pyramid((last + 0.5) as usize);
    let mut coarser: Option<RgbScotopicImage> = None;
    while let Some(mut grid) = levels.pop() {
        grid.add_upsampled(weight(levels.len() + 1), coarser.as_ref());
        coarser = Some(grid);
    }
    image.add_upsampled(1.0 - SCATTERED_FRACTION + weight(0), coarser.as_ref());
}

/// Takes off the `veiled` image as much of the veil as lies over the darkest parts of the `clear` one, since an observer
/// sees those as black.
pub fn discount_veil(veiled: &mut RgbScotopicImage, clear: &RgbScotopicImage, (columns, rows): (usize, usize)) {
    let luminance = |cell: Vec4| colour::luminance_of_rgb(cell.truncate().as_dvec3()) as f32;
    let [with, without] = [&*veiled, clear].map(|image| image.box_filtered(columns, rows).pixels);
    let pair =
        |(with, without): (Vec4, Vec4)| (luminance(without), luminance(with - without * (1.0 - SCATTERED_FRACTION)));
    let mut samples: Vec<(f32, f32)> = with.into_iter().zip(without).map(pair).collect();
    sort::by_number(&mut samples, |sample| sample.0.into());
    samples.truncate(samples.len().div_ceil(DARKEST_OF));
    sort::by_number(&mut samples, |sample| sample.1.into());
    let black = samples[samples.len() / 2].1;
    veiled.update(|x, y, cell| {
        let direct = clear.pixels[y * clear.width + x] * (1.0 - SCATTERED_FRACTION);
        let veil = luminance(cell - direct);
        if veil > black { direct.lerp(cell, 1.0 - black / veil) } else { direct }
    });
}

impl RgbScotopicImage {
    /// Multiplies this image by `own`, and adds `coarser` upsampled to twice its resolution.
    fn add_upsampled(&mut self, own: f32, coarser: Option<&Self>) {
        self.update(|x, y, cell| coarser.map_or(cell * own, |coarser| cell * own + coarser.upsampled_at(x, y)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_loses_8_7_percent_to_a_round_veil_that_falls_as_the_inverse_square() {
        let mut image = RgbScotopicImage::from_fn(1024, 1024, |x, y| Vec4::splat(f32::from((x, y) == (500, 520))));
        add_veiling_glare(&mut image, 8.0);
        let at = |x: usize, y: usize| f64::from(image.pixels[y * 1024 + x].x);
        let total: f64 = image.pixels.iter().map(|cell| f64::from(cell.x)).sum();
        assert!((total - 1.0).abs() < 1e-4 && (at(500, 520) - 0.913).abs() < 1e-3);
        // The integral of 1 / r² from 4 to 512 pixels is 2π ln 128.
        for (right, down) in [(16, 0), (12, 12), (0, 40), (30, 30), (100, 0), (70, 70)] {
            let expected = 0.087 / (std::f64::consts::TAU * 128.0_f64.ln() * (right * right + down * down) as f64);
            assert!((at(500 + right, 520 + down) / expected - 1.0).abs() < 0.2, "{right}, {down}");
        }
    }
}
