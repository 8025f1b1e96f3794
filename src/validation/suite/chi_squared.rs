//! Pearson's chi-squared goodness-of-fit test, which checks that a sampling routine draws from the pdf that it reports.

use std::f64::consts::{PI, TAU};

use super::lab::pixels;
use crate::math::{DVec2, DVec3, turns};
use crate::parallel;
use crate::sampling::random;
use crate::validation::check::{Comparison, ComparisonKind, MeanEstimate};
use crate::validation::trials::TrialRunner;

const DRAWS: u32 = 400_000;
/// Cells that expect fewer draws are pooled.
const MIN_EXPECTED_COUNT: f64 = 10.0;
/// The cells' probabilities may sum to 1 only within this error, so a smaller remainder gets no cell of its own.
const QUADRATURE_ERROR: f64 = 1e-3;
/// The grids of the standard and the thorough level: the rows and columns of cells over the sphere, and the quadrature
/// steps across a cell.
const GRIDS: [(usize, usize, usize); 2] = [(6, 8, 40), (12, 16, 80)];

/// A quadrature step is steep if the pdf at one of its corners differs from their mean by more than this fraction.
const STEEP_FRACTION: f64 = 0.1;
/// The number of points and the stride of the Fibonacci lattice that integrates a steep step.
const FIBONACCI_LATTICE: (usize, usize) = (55, 34);

pub fn draw_count(runner: &TrialRunner) -> u32 {
    runner.samples(DRAWS) * runner.trial_count() / 32
}

/// Tests a discrete distribution. `cell` maps eight uniform random numbers to one of the cells whose probabilities are
/// `probabilities`. What those leave of 1 is the probability of `None`.
pub fn test_discrete(
    runner: &TrialRunner,
    label: String,
    probabilities: &[f64],
    cell: impl Fn([f64; 8]) -> Option<usize> + Sync,
) -> Comparison {
    let (draws, seed, rest) = (draw_count(runner), runner.trial_seed(0), probabilities.len());
    let tally = |mut counts: Vec<f64>, index: usize| {
        counts[cell(random(seed, index as u64)).unwrap_or(rest)] += 1.0;
        counts
    };
    let parts = parallel::map_runs(draws as usize, |run| run.fold(vec![0.0; rest + 1], tally));
    let (mut cells, mut pooled) = (Vec::new(), (0.0, 0.0));
    for (at, probability) in probabilities.iter().chain([&(1.0 - probabilities.iter().sum::<f64>())]).enumerate() {
        let (count, expected) = (parts.iter().map(|part| part[at]).sum::<f64>(), probability * f64::from(draws));
        if expected < MIN_EXPECTED_COUNT || (at == rest && *probability < QUADRATURE_ERROR) {
            pooled = (pooled.0 + count, pooled.1 + expected)
        } else {
            cells.push((count, expected))
        }
    }
    // The pooled draws are too few for a cell, so they are added to the largest. A pdf that is too large or too small
    // still shows there.
    if let Some(largest) = cells.iter_mut().max_by(|a, b| a.1.total_cmp(&b.1)) {
        *largest = (largest.0 + pooled.0, largest.1 + pooled.1);
    }
    let statistic = cells.iter().map(|(count, expected)| (count - expected).powi(2) / expected).sum();
    let degrees_of_freedom = (cells.len() as f64 - 1.0).max(1.0);
    let measured =
        MeanEstimate { value: statistic, standard_error: (2.0 * degrees_of_freedom).sqrt(), degrees_of_freedom };
    Comparison {
        kind: ComparisonKind::ChiSquared(draws.into()),
        ..Comparison::new(label, degrees_of_freedom, measured, 0.0)
    }
}

/// Integrates `density` over a square of `steps` by `steps` unit steps. A step is subdivided where the density is steep
/// or discontinuous.
fn integral(steps: usize, density: impl Fn(DVec2) -> f64) -> f64 {
    let place = |(x, y): (usize, usize)| DVec2::new(x as f64, y as f64);
    let corners: Vec<f64> = pixels((steps + 1, steps + 1)).map(|corner| density(place(corner))).collect();
    let of_step = |(x, y): (usize, usize)| {
        let four = [0, 1, steps + 1, steps + 2].map(|offset| corners[y * (steps + 1) + x + offset]);
        let mean = four.iter().sum::<f64>() / 4.0;
        if four.iter().all(|value| (value - mean).abs() <= STEEP_FRACTION * mean) {
            return mean;
        }
        let (count, stride) = FIBONACCI_LATTICE;
        let within = |at: usize| (place((at, at * stride % count)) + 0.5) / count as f64;
        (0..count).map(|at| density(place((x, y)) + within(at))).sum::<f64>() / count as f64
    };
    pixels((steps, steps)).map(of_step).sum()
}

/// Tests a sampler of unit vectors against its pdf per unit solid angle. `sample` returns `None` for a failed draw.
pub fn test_directions(
    runner: &TrialRunner,
    label: impl Into<String>,
    sample: impl Fn([f64; 8]) -> Option<DVec3> + Sync,
    pdf_solid_angle: impl Fn(DVec3) -> f64 + Sync,
) -> Comparison {
    let (rows, columns, steps) = GRIDS[usize::from(runner.is_thorough)];
    let step = DVec2::new(TAU / (columns * steps) as f64, PI / (rows * steps) as f64);
    let probability = |cell: usize| {
        let corner = DVec2::new((cell % columns) as f64, (cell / columns) as f64) * steps as f64;
        integral(steps, |place| {
            let [(y, x), (sin, cos)] = ((corner + place) * step).to_array().map(f64::sin_cos);
            pdf_solid_angle(DVec3::new(sin * x, sin * y, cos)) * sin * step.element_product()
        })
    };
    let probabilities: Vec<f64> = parallel::map(0..rows * columns, probability);
    test_discrete(runner, label.into(), &probabilities, |u| {
        let direction = sample(u).filter(|direction| (direction.length() - 1.0).abs() < 1e-6)?;
        let row = (direction.z.clamp(-1.0, 1.0).acos() / PI * rows as f64) as usize;
        Some(row.min(rows - 1) * columns + (turns(direction.x, direction.y) * columns as f64) as usize % columns)
    })
}
