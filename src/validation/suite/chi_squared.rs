//! Pearson's test, that a sampler draws with the density that it states.

use std::f64::consts::{PI, TAU};

use rayon::prelude::*;

use super::lab::pixels;
use crate::math::{DVec3, turns};
use crate::sampling::random;
use crate::validation::bench::Bench;
use crate::validation::check::{Comparison, Mean, Rule};

const DRAWS: u32 = 400_000;
/// Cells that expect fewer draws are pooled.
const LEAST_EXPECTED: f64 = 10.0;
/// The rows and the columns of cells over the sphere, and the steps across a cell when its density is summed.
const GRIDS: [(usize, usize, usize); 2] = [(6, 8, 40), (12, 16, 80)];

pub fn draws(bench: &Bench) -> u32 {
    bench.samples(DRAWS) * bench.renders() / 32
}

/// `cell` sorts a draw into one of the cells whose `chances` are given. What is left of 1 is the chance of `None`.
pub fn counts(
    bench: &Bench,
    label: String,
    chances: &[f64],
    cell: impl Fn([f64; 8]) -> Option<usize> + Sync,
) -> Comparison {
    let (draws, seed, rest) = (draws(bench), bench.seed_of(0), chances.len());
    let tally = |mut counts: Vec<f64>, index: u32| {
        counts[cell(random(seed, index.into())).unwrap_or(rest)] += 1.0;
        counts
    };
    let parts: Vec<Vec<f64>> = (0..draws).into_par_iter().fold(|| vec![0.0; rest + 1], tally).collect();
    let (mut cells, mut pooled) = (Vec::new(), (0.0, 0.0));
    for (at, chance) in chances.iter().chain([&(1.0 - chances.iter().sum::<f64>())]).enumerate() {
        let (count, expected) = (parts.iter().map(|part| part[at]).sum::<f64>(), chance * f64::from(draws));
        if expected < LEAST_EXPECTED {
            pooled = (pooled.0 + count, pooled.1 + expected)
        } else {
            cells.push((count, expected))
        }
    }
    // Too few to stand alone, they join the largest cell. A density that is too large or too small still shows there.
    if let Some(largest) = cells.iter_mut().max_by(|a, b| a.1.total_cmp(&b.1)) {
        *largest = (largest.0 + pooled.0, largest.1 + pooled.1);
    }
    let statistic = cells.iter().map(|(count, expected)| (count - expected).powi(2) / expected).sum();
    let freedom = (cells.len() as f64 - 1.0).max(1.0);
    let measured = Mean { value: statistic, error: (2.0 * freedom).sqrt(), freedom };
    Comparison { rule: Rule::ChiSquared(draws.into()), ..Comparison::new(label, freedom, measured, 0.0) }
}

/// For a sampler of unit vectors. A draw that fails is `None`.
pub fn directions(
    bench: &Bench,
    label: impl Into<String>,
    sample: impl Fn([f64; 8]) -> Option<DVec3> + Sync,
    pdf_solid_angle: impl Fn(DVec3) -> f64 + Sync,
) -> Comparison {
    let (rows, columns, steps) = GRIDS[usize::from(bench.is_thorough)];
    let (polar_step, azimuth_step) = (PI / (rows * steps) as f64, TAU / (columns * steps) as f64);
    let chance = |cell: usize| {
        let of_step = |(across, down): (usize, usize)| {
            // Each row and column of steps is shifted by its own amount, so that no edge runs along them.
            let [right, lower] = [down, across].map(|step| (0.5 + step as f64 * 0.618_033_988_75).fract());
            let shift = |offset: f64, step: usize| if step.is_multiple_of(2) { offset } else { 1.0 - offset };
            let (sin, cos) = (((cell / columns * steps + down) as f64 + shift(lower, down)) * polar_step).sin_cos();
            let (y, x) = (((cell % columns * steps + across) as f64 + shift(right, across)) * azimuth_step).sin_cos();
            pdf_solid_angle(DVec3::new(sin * x, sin * y, cos)) * sin * polar_step * azimuth_step
        };
        pixels((steps, steps)).map(of_step).sum()
    };
    let chances: Vec<f64> = (0..rows * columns).into_par_iter().map(chance).collect();
    counts(bench, label.into(), &chances, |u| {
        let direction = sample(u).filter(|direction| (direction.length() - 1.0).abs() < 1e-6)?;
        let row = (direction.z.clamp(-1.0, 1.0).acos() / PI * rows as f64) as usize;
        Some(row.min(rows - 1) * columns + (turns(direction.x, direction.y) * columns as f64) as usize % columns)
    })
}
