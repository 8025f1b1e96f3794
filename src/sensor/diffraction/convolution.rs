//! Convolves a picture of four channels by Fourier transforms: whole, or in overlapping tiles.
//!
//! A kernel is real and even, so its spectrum is real, and two channels pass through one complex transform. Rounding
//! spreads about 10⁻⁷ of a transform's contents all over it. So a kernel has no weight at its centre, and the strong
//! weights near that are applied in small tiles.

use glam::Vec4;

use super::kernel::Kernel;
use super::surround::Surround;
use crate::math::fft::{self, Complex32, FftDirection};
use crate::parallel;

/// The least number of samples along a side of a grid.
const MIN_SIDE: usize = 32;
/// The side of a tile, over the reach of its kernels. Tiles overlap by twice that reach.
const TILE_OVER_REACH: usize = 8;

/// The transform of a kernel on some [`Grid`], column by column, over the number of samples.
pub struct KernelSpectrum(Vec<f32>);

/// Takes the number of a plane and the indices of some pixels, and gives the plane's values at those.
pub type PlaneValues<'a> = &'a (dyn Fn(usize, &[usize]) -> Vec<Vec4> + Sync);

/// The size of a periodic grid on which a convolution is done.
#[derive(Clone, Copy)]
pub struct Grid {
    columns: usize,
    rows: usize,
}

/// The first two channels, or the last two, as one complex number.
#[inline]
fn packed(value: Vec4, pair: usize) -> Complex32 {
    if pair == 0 { Complex32::new(value.x, value.y) } else { Complex32::new(value.z, value.w) }
}

#[inline]
fn unpacked(value: Complex32, pair: usize) -> Vec4 {
    if pair == 0 { Vec4::new(value.re, value.im, 0.0, 0.0) } else { Vec4::new(0.0, 0.0, value.re, value.im) }
}

impl Grid {
    /// The grid on which light can cross a whole picture without wrapping round into it.
    pub fn for_picture((width, height): (usize, usize)) -> Self {
        let [columns, rows] = [width, height].map(|side| fft::fast_length((2 * side - 1).max(MIN_SIDE)));
        Self { columns, rows }
    }

    /// The tile for kernels of this `reach`, unless that would be nearly as large as this grid.
    pub fn tile(self, reach: [usize; 2]) -> Option<Self> {
        let side = fft::fast_length((TILE_OVER_REACH * reach[0].max(reach[1])).max(MIN_SIDE));
        (4 * side * side <= self.columns * self.rows).then_some(Self { columns: side, rows: side })
    }

    /// The greatest reach of a kernel that fits.
    pub fn reach(self) -> [usize; 2] {
        [self.columns, self.rows].map(|side| (side - 1) / 2)
    }

    pub fn spectrum(self, kernel: &Kernel) -> KernelSpectrum {
        let (Self { columns, rows }, [across, down]) = (self, kernel.reach);
        let mut half = vec![Complex32::ZERO; columns * (down + 1)];
        for (row, weights) in half.chunks_mut(columns).zip(kernel.weights.chunks(2 * across + 1)) {
            row.iter_mut().zip(weights).for_each(|(sample, weight)| sample.re = *weight);
            row.rotate_left(across);
        }
        fft::transform_rows(&mut half, columns, FftDirection::Forward);
        let (half, plan) = (fft::transposed(&half, columns), fft::plan(rows, FftDirection::Forward));
        let (mut spectrum, count) = (vec![0.0; columns * rows], fft::rows_per_task(rows));
        parallel::for_each(spectrum.chunks_mut(count * rows).zip(half.chunks(count * (down + 1))), |(part, half)| {
            let mut whole = vec![Complex32::ZERO; part.len()];
            for (column, half) in whole.chunks_mut(rows).zip(half.chunks(down + 1)) {
                // A row above the middle is the mirror image of one below it.
                column[..=down].copy_from_slice(half);
                column.iter_mut().rev().zip(&half[1..]).for_each(|(above, below)| *above = below.conj());
            }
            plan.process(&mut whole);
            part.iter_mut().zip(whole).for_each(|(real, sample)| *real = sample.re / (columns * rows) as f32);
        });
        KernelSpectrum(spectrum)
    }

    /// Adds the convolution of `values` to `sums`. This must be the [picture's own grid](Self::for_picture).
    pub fn add_whole(self, spectrum: &KernelSpectrum, (values, surround): (&[Vec4], &Surround), sums: &mut [Vec4]) {
        let (Self { columns, rows }, &Surround { width, height, .. }) = (self, surround);
        let [forward, inverse] = [FftDirection::Forward, FftDirection::Inverse].map(|way| fft::plan(rows, way));
        for pair in (0..2).filter(|&pair| values.iter().any(|&value| packed(value, pair) != Complex32::ZERO)) {
            // All the rows below the picture are alike, and so are all those above it, so one stands for each lot.
            let (mut samples, kept) = (vec![Complex32::ZERO; columns * (height + 2)], height + 2);
            parallel::for_each(samples.chunks_mut(columns).enumerate(), |(y, row)| {
                let y = if y > height { -1 } else { y as isize };
                for (x, sample) in row.iter_mut().enumerate() {
                    let x = x as isize - if 2 * x < width + columns { 0 } else { columns as isize };
                    *sample = packed(values[surround.pixel(x, y)], pair);
                }
            });
            fft::transform_rows(&mut samples, columns, FftDirection::Forward);
            samples = fft::transposed(&samples, columns);
            let count = fft::rows_per_task(rows);
            parallel::for_each(
                samples.chunks_mut(count * kept).zip(spectrum.0.chunks(count * rows)),
                |(part, gains)| {
                    let mut whole = Vec::with_capacity(gains.len());
                    for column in part.chunks(kept) {
                        let start = whole.len();
                        whole.extend_from_slice(&column[..height]);
                        whole.resize(start + (height + rows).div_ceil(2), column[height]);
                        whole.resize(start + rows, column[height + 1]);
                    }
                    forward.process(&mut whole);
                    whole.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
                    inverse.process(&mut whole);
                    part.chunks_mut(kept)
                        .zip(whole.chunks(rows))
                        .for_each(|(own, all)| own.copy_from_slice(&all[..kept]));
                },
            );
            samples = fft::transposed(&samples, kept);
            fft::transform_rows(&mut samples, columns, FftDirection::Inverse);
            parallel::for_each(sums.chunks_mut(width).zip(samples.chunks(columns)), |(sums, row)| {
                sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += unpacked(sample, pair));
            });
        }
    }

    /// Adds to `sums` the convolutions of several planes, each with its own kernel of at most this `reach`, by the
    /// overlap-save method. This must be a [tile](Self::tile).
    pub fn add_tiled(
        self,
        (spectra, reach): (&[KernelSpectrum], usize),
        (plane, surround): (PlaneValues, &Surround),
        sums: &mut [Vec4],
    ) {
        let (side, step, width) = (self.columns, self.columns - 2 * reach, surround.width);
        parallel::for_each(sums.chunks_mut(step * width).enumerate(), |(strip, sums)| {
            for left in (0..width).step_by(step) {
                let span = |first: usize| (first..first + side).map(|at| at as isize - reach as isize);
                let pixels =
                    Vec::from_iter(span(strip * step).flat_map(|y| span(left).map(move |x| surround.pixel(x, y))));
                let mut totals = [Vec::new(), Vec::new()];
                for (number, spectrum) in spectra.iter().enumerate() {
                    let values = plane(number, &pixels);
                    for (pair, total) in totals.iter_mut().enumerate() {
                        let samples: Vec<Complex32> = values.iter().map(|&value| packed(value, pair)).collect();
                        if samples.iter().any(|&sample| sample != Complex32::ZERO) {
                            total.resize(samples.len(), Complex32::ZERO);
                            let samples = fft::transform_and_transpose(samples, side, FftDirection::Forward);
                            let terms = total.iter_mut().zip(samples.iter().zip(&spectrum.0));
                            terms.for_each(|(total, (sample, gain))| *total += sample * gain);
                        }
                    }
                }
                for (pair, total) in totals.into_iter().enumerate().filter(|(_, total)| !total.is_empty()) {
                    let samples = fft::transform_and_transpose(total, side, FftDirection::Inverse);
                    for (sums, row) in sums.chunks_mut(width).zip(samples.chunks(side).skip(reach)) {
                        let inside = sums[left..].iter_mut().zip(&row[reach..side - reach]);
                        inside.for_each(|(sum, &sample)| *sum += unpacked(sample, pair));
                    }
                }
            }
        });
    }
}
