//! The Fourier transform between any two even grids, by Bluestein's chirp z-transform.

use crate::math::Real;
use crate::math::fft::{self, Complex32, FftDirection};
use crate::parallel;

/// Evenly spaced numbers.
#[derive(Clone, Copy, Debug)]
pub struct Progression {
    pub first: f64,
    pub step: f64,
    pub count: usize,
}

impl Progression {
    pub fn at(self, index: usize) -> f64 {
        self.first + self.step * index as f64
    }
}

/// exp(2πi `turns`).
#[inline]
pub fn phasor(turns: f64) -> Complex32 {
    let (im, re) = (((turns - (turns as i64) as f64) * std::f64::consts::TAU) as f32).sin_cos();
    Complex32 { re, im }
}

/// Replaces each row of `samples`, which lie at these `positions`, by its integral with exp(-2πi position × frequency)
/// at these `frequencies`. The result is transposed, so that a second call transforms the other axis.
pub fn transform_rows(samples: &[Complex32], positions: Progression, frequencies: Progression) -> Vec<Complex32> {
    let (inputs, outputs) = (positions.count, frequencies.count);
    let length = fft::fast_length(inputs + outputs - 1);
    let chirp = |index: usize| (index as f64).squared() * positions.step * frequencies.step / 2.0;
    let before = Vec::from_iter((0..inputs).map(|at| phasor(-chirp(at) - positions.at(at) * frequencies.first)));
    let after = |at: usize| phasor(-chirp(at) - positions.first * frequencies.step * at as f64);
    let after = Vec::from_iter((0..outputs).map(|at| after(at) * (positions.step / length as f64) as f32));
    let [forward, inverse] = [FftDirection::Forward, FftDirection::Inverse].map(|way| fft::plan(length, way));
    let mut kernel = Vec::from_iter((0..length).map(|at| phasor(chirp(if at < outputs { at } else { length - at }))));
    forward.process(&mut kernel);

    let (mut result, rows) = (vec![Complex32::ZERO; samples.len() / inputs * outputs], fft::rows_per_task(length));
    parallel::for_each(samples.chunks(rows * inputs).zip(result.chunks_mut(rows * outputs)), |(samples, result)| {
        let mut row = vec![Complex32::ZERO; length];
        let mut scratch =
            vec![Complex32::ZERO; forward.get_inplace_scratch_len().max(inverse.get_inplace_scratch_len())];
        for (samples, result) in samples.chunks(inputs).zip(result.chunks_mut(outputs)) {
            row.iter_mut().zip(samples.iter().zip(&before)).for_each(|(own, (sample, factor))| *own = sample * factor);
            row[inputs..].fill(Complex32::ZERO);
            forward.process_with_scratch(&mut row, &mut scratch);
            row.iter_mut().zip(&kernel).for_each(|(own, factor)| *own *= factor);
            inverse.process_with_scratch(&mut row, &mut scratch);
            result.iter_mut().zip(row.iter().zip(&after)).for_each(|(own, (sum, factor))| *own = sum * factor);
        }
    });
    if result.len() == outputs { result } else { fft::transposed(&result, outputs) }
}
