//! The kernels of a convolution: the core and the wings of a diffraction pattern, integrated over each pixel.

use glam::Vec4;

use super::pattern::{Pattern, fade};
use crate::math::DVec2;
use crate::parallel;

/// Between these distances from the centre, in λ/D of the reference wavelength, the core fades into the wings.
pub const CORE_FADE: [f64; 2] = [8.0, 14.0];
/// Beyond this λ/D in pixels, the pattern at a pixel's centre is within 0.2% of the peak of its mean over the pixel.
const SMOOTH_SCALE: f64 = 16.0;

/// Weights that are the same at opposite offsets, with none at the centre.
pub struct Kernel {
    /// The greatest offset in columns and in rows.
    pub reach: [usize; 2],
    /// The rows from the middle one down, each from its left end.
    pub weights: Vec<f32>,
}

impl Kernel {
    fn new(reach: [usize; 2], weight: &(dyn Fn(DVec2) -> f64 + Sync)) -> Self {
        let width = 2 * reach[0] + 1;
        let mut weights = vec![0.0; width * (reach[1] + 1)];
        parallel::for_each(weights.chunks_mut(width).enumerate(), |(row, weights)| {
            for (column, own) in weights.iter_mut().enumerate().filter(|(column, _)| (*column, row) != (reach[0], 0)) {
                *own = weight(DVec2::new(column as f64 - reach[0] as f64, row as f64)) as f32;
            }
        });
        Self { reach, weights }
    }

    /// The sum of its weights at all offsets.
    pub fn total(&self) -> f64 {
        let sum = |weights: &[f32]| weights.iter().copied().map(f64::from).sum::<f64>();
        2.0 * sum(&self.weights) - sum(&self.weights[..=2 * self.reach[0]])
    }

    /// Adds its copy about one `pixel`, times `value`, to the `sums` of a picture of this `width`.
    pub fn splat(&self, pixel: usize, value: Vec4, (sums, width): (&mut [Vec4], usize)) {
        let ([across, down], x, y) = (self.reach, pixel % width, pixel / width);
        let columns = x.saturating_sub(across)..(x + across + 1).min(width);
        for (row, sums) in sums.chunks_mut(width).enumerate().take(y + down + 1).skip(y.saturating_sub(down)) {
            let weights = &self.weights[row.abs_diff(y) * (2 * across + 1)..];
            for column in columns.clone() {
                sums[column] += value * weights[if row < y { across + x - column } else { across + column - x }];
            }
        }
    }

    /// The wings at the reference wavelength, at which λ/D is `scale` pixels.
    pub fn wings(pattern: &Pattern, scale: f64, reach: [usize; 2]) -> Self {
        let ends = CORE_FADE.map(|end| end * scale);
        let in_square = |offset: DVec2, side: f64| {
            let is_past_core = offset.length_squared() >= ends[1] * ends[1];
            let share = if is_past_core { 1.0 } else { 1.0 - fade(offset.length(), ends) };
            if share > 0.0 { share * side * side * pattern.asymptote(offset, side, scale) } else { 0.0 }
        };
        Self::new(reach, &|pixel| {
            // The wings are steep near the centre, so pixels are divided there.
            let parts = match pixel.abs().max_element() {
                ..3.0 => 16,
                ..12.0 => 4,
                _ => return in_square(pixel, 1.0),
            };
            let side = 1.0 / f64::from(parts);
            let middle = |part: u32| (DVec2::new((part % parts).into(), (part / parts).into()) + 0.5) * side - 0.5;
            (0..parts * parts).map(|part| in_square(pixel + middle(part), side)).sum()
        })
    }

    /// The core at a wavelength whose λ/D is `scale` pixels, with the weight that belongs at its centre.
    pub fn core(pattern: &Pattern, [scale, reference_scale]: [f64; 2], reach: [usize; 2]) -> (Self, f64) {
        let ends = CORE_FADE.map(|end| end * reference_scale);
        let density = |offset: DVec2| match fade(offset.length(), ends) {
            0.0 => 0.0,
            share => share * pattern.exact(offset, scale),
        };
        // Gauss's two-point rule, in cells no wider than half a fringe.
        let in_pixel = |pixel: DVec2| {
            if scale > SMOOTH_SCALE {
                return density(pixel);
            }
            let (low, high) = ((pixel - 0.5).max(DVec2::splat(-ends[1])), (pixel + 0.5).min(DVec2::splat(ends[1])));
            let cells = (2.0 * (high - low) / scale).ceil().max(DVec2::ONE);
            let (cell, [columns, rows]) = ((high - low) / cells, cells.to_array().map(|cells| 2 * cells as u32));
            let node = |number: u32| f64::from(number / 2) + 0.5 + (f64::from(number % 2) - 0.5) / 3.0_f64.sqrt();
            let at_node =
                |number: u32| density(low + cell * DVec2::new(node(number % columns), node(number / columns)));
            (0..columns * rows).map(at_node).sum::<f64>() * cell.element_product() / 4.0
        };
        (Self::new(reach, &in_pixel), in_pixel(DVec2::ZERO))
    }
}
