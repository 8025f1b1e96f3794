//! The height and the width of the brightest peak of a noisy map or spectrum.
//!
//! The greatest of many noisy cells is too high, and its neighbours may be dark by chance. So the cells are averaged in
//! a moving box, whose sides are doubled for as long as noise explains how far the maximum falls (Lepski's method).

use super::estimate::Estimate;
use super::profile::{CELL_DEVIATION, Profile};
use crate::math::DVec2;

/// A width is taken with the smallest box whose relative error is the first of these. Beyond the second it is undefined.
const WIDTH_NOISE: [f64; 2] = [0.03, 0.15];
/// A peak that is fewer cells wide than this could be any narrower one.
const RESOLVED_CELLS: f64 = 2.05;

/// The mean of each box of cells that fits in a profile, with its variance.
#[derive(Clone)]
struct BoxMeans {
    means: Vec<[f64; 2]>,
    columns: usize,
    /// The width and the height of a box, in cells.
    sides: [usize; 2],
    /// The index of the greatest mean.
    top: usize,
}

impl BoxMeans {
    fn new(means: Vec<[f64; 2]>, columns: usize, sides: [usize; 2]) -> Self {
        let top = (0..means.len()).max_by(|&a, &b| means[a][0].total_cmp(&means[b][0])).unwrap_or(0);
        Self { means, columns, sides, top }
    }

    /// A few batches tell little of one cell's variance, so each has at least that which all have for their power.
    fn of_cells(Profile { values, columns }: &Profile) -> Self {
        let sums: DVec2 = values.iter().map(|cell| DVec2::new(cell.value, cell.error.powi(2))).sum();
        let variance = |cell: &Estimate| cell.error.powi(2).max(sums.y / sums.x * cell.value);
        Self::new(values.iter().map(|cell| [cell.value, variance(cell)]).collect(), *columns, [1, 1])
    }

    fn rows(&self) -> usize {
        self.means.len() / self.columns
    }

    fn at(&self, index: usize) -> Estimate {
        Estimate { value: self.means[index][0], error: self.means[index][1].sqrt() }
    }

    /// The means of boxes that are twice as long on one `axis`, if those fit.
    fn doubled(&self, axis: usize) -> Option<Self> {
        let (mut counts, mut sides) = ([self.columns, self.rows()], self.sides);
        counts[axis] = counts[axis].checked_sub(sides[axis]).filter(|&count| count > 0)?;
        let step = sides[axis] * [1, self.columns][axis];
        sides[axis] *= 2;
        let mut means = Vec::with_capacity(counts[0] * counts[1]);
        for start in (0..counts[1]).map(|row| row * self.columns) {
            let pairs = self.means[start..][..counts[0]].iter().zip(&self.means[start + step..]);
            means.extend(pairs.map(|(first, second)| [(first[0] + second[0]) / 2.0, (first[1] + second[1]) / 4.0]));
        }
        Some(Self::new(means, counts[0], sides))
    }

    /// The least that the true maximum can be, if noise has raised the greatest of so many means as far as it may.
    fn least_maximum(&self) -> f64 {
        let Estimate { value, error } = self.at(self.top);
        let bright = self.means.iter().filter(|mean| 2.0 * mean[0] >= value).count();
        let independent = bright as f64 / (self.sides[0] * self.sides[1]) as f64;
        value - (1.0 + (2.0 * independent.max(2.0).ln()).sqrt()) * error
    }

    /// The box nearest to the middle of those that are joined to the top and have at least the mean `least`.
    fn middle_of_peak(&self, least: f64) -> usize {
        let (mut region, mut is_seen, mut done) = (vec![self.top], vec![false; self.means.len()], 0);
        let around = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        is_seen[self.top] = true;
        while let Some(&cell) = region.get(done) {
            for row in around(cell / self.columns, self.rows()) {
                let near = around(cell % self.columns, self.columns).map(|column| row * self.columns + column);
                region.extend(
                    near.filter(|&at| !std::mem::replace(&mut is_seen[at], true) && self.means[at][0] >= least),
                );
            }
            done += 1;
        }
        let position = |cell: usize| DVec2::new((cell % self.columns) as f64, (cell / self.columns) as f64);
        let middle = region.iter().map(|&cell| position(cell)).sum::<DVec2>() / region.len() as f64;
        region.into_iter().min_by_key(|&cell| position(cell).distance_squared(middle).to_bits()).unwrap_or(self.top)
    }
}

pub struct Peak {
    /// The means of the largest boxes that keep its height.
    coarse: BoxMeans,
    /// Those of the smallest boxes that have little noise, unless they are the same.
    fine: Option<BoxMeans>,
}

impl Peak {
    /// Finds the brightest peak, if there is any light.
    pub fn of(profile: &Profile) -> Option<Self> {
        profile.values.iter().any(|cell| cell.value > 0.0).then_some(())?;
        let (mut coarse, mut fine, mut least) = (BoxMeans::of_cells(profile), None, 0.0_f64);
        let mut axes = vec![0, 1];
        while let Some(axis) = axes.iter().copied().min_by_key(|&axis| coarse.sides[axis]) {
            least = least.max(coarse.least_maximum());
            let Estimate { value, error } = coarse.at(coarse.top);
            match coarse.doubled(axis).filter(|next| next.at(next.top).value >= least) {
                Some(next) if fine.is_none() && error <= WIDTH_NOISE[0] * value => {
                    fine = Some(std::mem::replace(&mut coarse, next));
                }
                Some(next) => coarse = next,
                None => axes.retain(|&own| own != axis),
            }
        }
        Some(Self { coarse, fine })
    }

    /// Its height. The error is that of the boxes before their last doubling, which covers the blur of these.
    pub fn height(&self) -> Estimate {
        let Estimate { value, error } = self.coarse.at(self.coarse.top);
        Estimate {
            value,
            error: error * (self.coarse.sides.map(|side| side.min(2)).iter().product::<usize>() as f64).sqrt(),
        }
    }

    /// Its distance from the start of a spectrum, in bins. It may be at any box that is as high within the error.
    pub fn position(&self) -> Estimate {
        let (BoxMeans { means, top, sides, .. }, Estimate { value, error }) = (&self.coarse, self.height());
        let spread = (0..means.len()).filter(|&at| means[at][0] >= value - error).map(|at| at.abs_diff(*top)).max();
        let error = (spread.unwrap_or(0) as f64).hypot(CELL_DEVIATION * sides[0] as f64);
        Estimate { value: *top as f64 + sides[0] as f64 / 2.0, error }
    }

    /// Its full width at half maximum in cells, along a row (0) or a column (1) through its middle. It is `None` if the
    /// light does not fall to half on both sides, or is too noisy. If the cells do not resolve it, the error is the value.
    pub fn width(&self, axis: usize) -> Option<Estimate> {
        let (boxes, Estimate { value: top, error: top_error }) =
            (self.fine.as_ref().unwrap_or(&self.coarse), self.height());
        (boxes.at(boxes.top).error <= WIDTH_NOISE[1] * top).then_some(())?;
        let middle = boxes.middle_of_peak(top / 2.0);
        let (before, count, step) = match axis {
            0 => (middle % boxes.columns, boxes.columns, 1),
            _ => (middle / boxes.columns, boxes.rows(), boxes.columns),
        };
        let side = boxes.sides[axis];
        let edge = |outwards: Vec<Estimate>| {
            let steps = outwards.iter().position(|cell| 2.0 * cell.value < top)?;
            let (inner, outer) = (outwards[steps - 1], outwards[steps]);
            // Boxes that overlap share their noise, so the slope is taken over a whole one.
            let span = side.min(steps);
            let slope = (outwards[steps - span].value - outer.value) / span as f64;
            let noise = (inner.error.hypot(top_error / 2.0) / slope).min(steps as f64);
            let distance = (steps - 1) as f64 + (inner.value - top / 2.0) / (inner.value - outer.value);
            Some((distance, noise.hypot(CELL_DEVIATION)))
        };
        let first = edge((0..=before).map(|steps| boxes.at(middle - steps * step)).collect())?;
        let second = edge((0..count - before).map(|steps| boxes.at(middle + steps * step)).collect())?;
        let value = first.0 + second.0;
        let is_resolved = value >= RESOLVED_CELLS.max(1.1 * side as f64);
        Some(Estimate { value, error: if is_resolved { first.1.hypot(second.1) } else { value } })
    }
}
