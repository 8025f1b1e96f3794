//! The retinal image, with veiling glare and loss of acuity, and the foveal samples of its luminance.

use glam::{Vec2, Vec4};

use super::grid::RgbScotopicImage;
use super::mesopic::MesopicCoefficient;
use super::{ToneMapSettings, acuity, glare};
use crate::import::HdrImage;
use crate::math::DVec2;
use crate::parallel;
use crate::spectrum::colour;

/// The least luminance that counts towards adaptation, in cd/m². It is far below what can be seen.
pub const MIN_LUMINANCE: f64 = 1e-7;
/// The luminance to which brighter light is clamped, so that sums stay within the range of `f32`.
const MAX_LUMINANCE: f32 = 1e25;
/// The least and the greatest number of rows of foveal samples. Between those limits, each sample spans one degree. The
/// lower limit leaves enough samples for a histogram.
const FOVEA_ROWS: [f64; 2] = [16.0, 200.0];

pub struct RetinalImage {
    pub(super) image: RgbScotopicImage,
    pub(super) fovea: RgbScotopicImage,
    /// The foveal samples of the view itself, with no glare.
    pub(super) clear_fovea: RgbScotopicImage,
    /// The alpha by which `image` is premultiplied. It is empty if that is opaque.
    pub(super) alpha: Vec<f32>,
    /// The number of pixels that were not finite.
    pub non_finite_pixels: usize,
}

/// The photopic and scotopic luminance of a pixel.
#[inline]
pub(super) fn luminances(cell: Vec4) -> DVec2 {
    DVec2::new(colour::luminance_of_rgb(cell.truncate().as_dvec3()), cell.w.into()).max(DVec2::ZERO)
}

/// Replaces each pixel that is not finite with the mean of its finite neighbours, and returns how many were replaced.
fn repair_non_finite(image: &mut RgbScotopicImage) -> usize {
    let (width, height, cells) = (image.width, image.height, &image.pixels);
    let mended = |at: usize| {
        let near = |middle: usize, end: usize| middle.saturating_sub(1)..(middle + 2).min(end);
        let around = near(at / width, height).flat_map(|y| near(at % width, width).map(move |x| cells[y * width + x]));
        let (sum, count) = around
            .filter(|cell| cell.is_finite())
            .fold((Vec4::ZERO, 0.0_f32), |(sum, count), cell| (sum + cell, count + 1.0));
        (at, sum / count.max(1.0))
    };
    let patches: Vec<(usize, Vec4)> =
        parallel::map_runs(cells.len(), |run| run.filter(|&at| !cells[at].is_finite()).map(mended).collect::<Vec<_>>())
            .concat();
    patches.iter().for_each(|&(at, cell)| image.pixels[at] = cell);
    patches.len()
}

/// Divides foveal samples by their `coverage`. Those that are mostly clear become black, and so do not count.
fn unpremultiply(fovea: &mut RgbScotopicImage, coverage: &RgbScotopicImage) {
    let least = coverage.pixels.iter().map(|alpha| alpha.x).fold(f32::MIN_POSITIVE, f32::max) * 0.9;
    for (cell, alpha) in fovea.pixels.iter_mut().zip(&coverage.pixels) {
        *cell = if alpha.x >= least { *cell / alpha.x } else { Vec4::ZERO };
    }
}

/// The luminance of each foveal sample in cd/m²: mesopic if the rods take part, and otherwise photopic.
pub(super) fn foveal_luminances(fovea: &RgbScotopicImage, settings: &ToneMapSettings) -> Vec<f64> {
    let seen = |pair: DVec2| {
        if settings.rods { MesopicCoefficient::at(pair.x, pair.y).luminance(pair.x, pair.y).0 } else { pair.x }
    };
    fovea.pixels.iter().map(|&cell| seen(luminances(cell))).collect()
}

impl RetinalImage {
    /// The pixels times `scale` are in cd/m². If the `source` has no scotopic luminance, that is estimated from the
    /// colour. A transparent one gets no glare or blur, because what lies behind it is unknown.
    pub fn new(source: HdrImage, scale: f64, fov_degrees: f64, settings: &ToneMapSettings) -> Self {
        let HdrImage { width, pixels: cells, has_scotopic, alpha, .. } = source;
        let (mut image, estimate) = (
            RgbScotopicImage { width, height: cells.len() / width, pixels: cells },
            colour::scotopic_of_primaries().as_vec3(),
        );
        image.update(|_, _, cell| {
            let scotopic = if has_scotopic { cell.w } else { estimate.dot(cell.truncate()) };
            let scaled = (cell.with_w(scotopic.max(0.0)) * scale as f32)
                .clamp(Vec4::splat(-MAX_LUMINANCE), Vec4::splat(MAX_LUMINANCE));
            // Negative light, as a sharpening filter leaves, would darken the veil around it.
            if !cell.is_finite() {
                Vec4::NAN
            } else if luminances(scaled).x > 0.0 {
                scaled
            } else {
                Vec4::W * scaled
            }
        });
        let non_finite_pixels = repair_non_finite(&mut image);

        let degrees = (2.0 * (fov_degrees.to_radians() / 2.0).tan()).to_degrees();
        let pixels_per_degree = image.height as f64 / degrees;
        let shrinking = degrees.clamp(FOVEA_ROWS[0], FOVEA_ROWS[1]) / image.height as f64;
        let [columns, rows] =
            [width, image.height].map(|side| ((side as f64 * shrinking).round() as usize).clamp(1, side));
        let mut clear_fovea = image.box_filtered(columns, rows);
        if !alpha.is_empty() {
            let coverage = RgbScotopicImage { pixels: alpha.iter().copied().map(Vec4::splat).collect(), ..image };
            unpremultiply(&mut clear_fovea, &coverage.box_filtered(columns, rows));
        }
        let mut fovea = clear_fovea.clone();
        if settings.glare && alpha.is_empty() {
            let clear = settings.anchoring.then(|| image.clone());
            glare::add_veiling_glare(&mut image, pixels_per_degree);
            fovea = image.box_filtered(columns, rows);
            clear.iter().for_each(|clear| glare::discount_veil(&mut image, clear, (columns, rows)));
        }
        let mut retinal_image = Self { fovea, clear_fovea, image, alpha, non_finite_pixels };
        if settings.acuity && retinal_image.alpha.is_empty() {
            let adaptations = foveal_luminances(&retinal_image.fovea, settings);
            acuity::blur(&mut retinal_image.image, &retinal_image.fovea, &adaptations, pixels_per_degree);
        }
        retinal_image
    }

    pub fn size(&self) -> (usize, usize) {
        (self.image.width, self.image.height)
    }

    /// The photopic and scotopic luminance on the fovea when the eye looks at `position`, a position in pixels.
    pub fn at_gaze(&self, position: DVec2) -> DVec2 {
        let size = |grid: &RgbScotopicImage| Vec2::new(grid.width as f32, grid.height as f32);
        luminances(self.fovea.bilinear(position.as_vec2() * size(&self.fovea) / size(&self.image)))
            .max(DVec2::splat(MIN_LUMINANCE))
    }
}
