//! Fast Fourier transforms in single precision, of rows and of grids.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

pub use rustfft::FftDirection;
pub use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftPlanner};

use crate::parallel;

/// A task transforms rows that hold about this many samples in all.
const TASK_SAMPLES: usize = 1 << 16;
/// A transposition moves this many columns at a time, which fill a few cache lines.
const TRANSPOSED_COLUMNS: usize = 16;

/// The plan for transforms of this `length`. They are not normalised, and the forward one has the kernel exp(-2πijk/n).
pub fn plan(length: usize, direction: FftDirection) -> Arc<dyn Fft<f32>> {
    static PLANNER: LazyLock<Mutex<FftPlanner<f32>>> = LazyLock::new(|| Mutex::new(FftPlanner::new()));
    PLANNER.lock().unwrap_or_else(PoisonError::into_inner).plan_fft(length, direction)
}

/// The least length of at least `length` that is a power of two, or three or nine times one.
pub fn fast_length(length: usize) -> usize {
    [1, 3, 9].map(|factor| factor * length.div_ceil(factor).next_power_of_two()).into_iter().min().unwrap_or(length)
}

/// The number of rows of this `length` that are worth a task.
pub fn rows_per_task(length: usize) -> usize {
    TASK_SAMPLES.div_ceil(length)
}

/// Transforms each row of a grid that has this many `columns`.
pub fn transform_rows(samples: &mut [Complex32], columns: usize, direction: FftDirection) {
    let plan = plan(columns, direction);
    parallel::for_each(samples.chunks_mut(columns * rows_per_task(columns)), |rows| plan.process(rows));
}

/// Exchanges the rows and the columns of a grid that has this many `columns`.
pub fn transposed(samples: &[Complex32], columns: usize) -> Vec<Complex32> {
    let (rows, mut result) = (samples.len() / columns, vec![Complex32::ZERO; samples.len()]);
    let width = TRANSPOSED_COLUMNS * rows_per_task(rows * TRANSPOSED_COLUMNS);
    parallel::for_each(result.chunks_mut(rows * width).enumerate(), |(task, part)| {
        for (block, part) in part.chunks_mut(rows * TRANSPOSED_COLUMNS).enumerate() {
            let (first, count) = (task * width + block * TRANSPOSED_COLUMNS, part.len() / rows);
            for (row, source) in samples.chunks(columns).enumerate() {
                for (column, &sample) in source[first..first + count].iter().enumerate() {
                    part[column * rows + row] = sample;
                }
            }
        }
    });
    result
}

/// The two-dimensional transform of a grid that has this many `columns`. The result is transposed, so that a second
/// call, with the number of rows, gives the first layout back.
pub fn transform_and_transpose(mut samples: Vec<Complex32>, columns: usize, direction: FftDirection) -> Vec<Complex32> {
    transform_rows(&mut samples, columns, direction);
    let mut result = transposed(&samples, columns);
    transform_rows(&mut result, samples.len() / columns, direction);
    result
}
