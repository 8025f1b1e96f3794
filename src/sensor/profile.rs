//! The measures of a detector that come from its cells or bins: the peak, the widths at half maximum and the encircled
//! radius. Their errors include that of the cells' size.

use super::reading::Estimate;
use crate::math::DVec2;
use crate::sort;

/// The sigma filter takes the mean of the cells within this many steps, and this many standard errors of a difference.
const FILTER_REACH: usize = 3;
const FILTER_TOLERANCE: f64 = 3.0 * std::f64::consts::SQRT_2;
/// The standard deviation of a position within a cell, in cells.
const CELL_DEVIATION: f64 = 0.288_675_134_594_812_9;

/// The values of a map, row by row, or those of a spectrum as one row.
pub struct Profile {
    pub values: Vec<Estimate>,
    pub columns: usize,
}

impl Profile {
    fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    /// The cells within `reach` steps of one, each way.
    fn around(&self, cell: usize, reach: usize) -> impl Iterator<Item = usize> + use<> {
        let (columns, span) =
            (self.columns, |at: usize, count: usize| at.saturating_sub(reach)..count.min(at + reach + 1));
        let across = span(cell % columns, columns);
        span(cell / columns, self.rows()).flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    /// The greatest of many noisy values is too high. Lee's sigma filter (1983) smooths that noise, and keeps the peaks
    /// and the edges that stand out from it. Cells far below half the peak are left as they are.
    pub fn denoised(&self) -> Self {
        let floor = self.values.iter().map(|cell| cell.value).fold(0.0, f64::max) / 10.0;
        let filtered = |(cell, &own): (usize, &Estimate)| {
            let is_alike = |other: &f64| (other - own.value).abs() <= FILTER_TOLERANCE * own.error;
            let near =
                self.around(cell, if own.value > floor { FILTER_REACH } else { 0 }).map(|at| self.values[at].value);
            let sum: DVec2 = near.filter(is_alike).map(|value| DVec2::new(value, 1.0)).sum();
            Estimate { value: sum.x / sum.y, ..own }
        };
        Self { values: self.values.iter().enumerate().map(filtered).collect(), columns: self.columns }
    }

    /// The brightest cell, if any is lit.
    pub fn peak(&self) -> Option<usize> {
        let brightest = (0..self.values.len()).max_by(|&a, &b| self.values[a].value.total_cmp(&self.values[b].value));
        brightest.filter(|&cell| self.values[cell].value > 0.0)
    }

    /// The cell nearest to the middle of those that are joined to the `peak` and have at least half its value.
    fn middle_of_peak(&self, peak: usize) -> usize {
        let (mut region, mut is_seen, mut done) = (vec![peak], vec![false; self.values.len()], 0);
        is_seen[peak] = true;
        while let Some(&cell) = region.get(done) {
            let is_new = |&at: &usize| !std::mem::replace(&mut is_seen[at], true);
            region.extend(
                self.around(cell, 1)
                    .filter(is_new)
                    .filter(|&at| 2.0 * self.values[at].value >= self.values[peak].value),
            );
            done += 1;
        }
        let position = |cell: usize| DVec2::new((cell % self.columns) as f64, (cell / self.columns) as f64);
        let middle = region.iter().map(|&cell| position(cell)).sum::<DVec2>() / region.len() as f64;
        region.into_iter().min_by_key(|&cell| position(cell).distance_squared(middle).to_bits()).unwrap_or(peak)
    }

    /// The full width at half maximum of the brightest peak in cells, along a row (0) or a column (1) through its middle.
    /// It is `None` if the light does not fall to half on both sides.
    pub fn half_maximum_width(&self, axis: usize) -> Option<Estimate> {
        let peak = self.peak()?;
        let (middle, Estimate { value: top, error: top_error }) = (self.middle_of_peak(peak), self.values[peak]);
        let (column, row) = (middle % self.columns, middle / self.columns);
        let (line, start): (Vec<Estimate>, usize) = match axis {
            0 => (self.values[row * self.columns..][..self.columns].into(), column),
            _ => (self.values[column..].iter().step_by(self.columns).copied().collect(), row),
        };
        let edge = |outwards: Vec<&Estimate>| {
            let steps = outwards.iter().position(|cell| 2.0 * cell.value < top)?;
            let (inner, outer) = (outwards[steps - 1], outwards[steps]);
            let fall = inner.value - outer.value;
            let noise = inner.error.max(outer.error).hypot(top_error / 2.0) / fall;
            Some(((steps - 1) as f64 + (inner.value - top / 2.0) / fall, noise.min(steps as f64).hypot(CELL_DEVIATION)))
        };
        let (before, after) = (edge(line[..=start].iter().rev().collect())?, edge(line[start..].iter().collect())?);
        Some(Estimate { value: before.0 + after.0, error: before.1.hypot(after.1) })
    }

    /// The radius that holds this `fraction` of a map's power, about a `centre`. That is measured from the map's top left
    /// corner, in the unit of a `cell`'s width and height. Each cell's light is taken as even over it.
    pub fn encircled_radius(&self, centre: DVec2, cell: DVec2, fraction: f64) -> Option<Estimate> {
        // Cells that are large for the spot, or long, are divided.
        let lit = || self.values.iter().enumerate().filter(|entry| entry.1.value > 0.0);
        let side = (cell.element_product() * lit().count() as f64 / 20_000.0).sqrt();
        let parts = (cell / side).round().clamp(DVec2::ONE, DVec2::splat(64.0));
        let (across, count) = (parts.x as usize, parts.element_product());
        let mut rings = Vec::new();
        for (index, own) in lit() {
            let corner = DVec2::new((index % self.columns) as f64, (index / self.columns) as f64);
            let point = |part: usize| {
                (corner + (DVec2::new((part % across) as f64, (part / across) as f64) + 0.5) / parts) * cell
            };
            rings.extend(
                (0..count as usize)
                    .map(|part| (point(part).distance(centre), own.value / count, own.error.powi(2) / count)),
            );
        }
        sort::by_number(&mut rings, |ring| ring.0);
        let total: f64 = rings.iter().map(|ring| ring.1).sum();
        let count_within = |fraction: f64| {
            let mut left = fraction * total;
            rings.iter().position(|ring| (left -= ring.1, left <= 0.0).1).or(rings.len().checked_sub(1))
        };
        let within = count_within(fraction)?;
        let weighted = |(at, ring): (usize, &(f64, f64, f64))| ring.2 * (f64::from(at <= within) - fraction).powi(2);
        let deviation = rings.iter().enumerate().map(weighted).sum::<f64>().sqrt() / total;
        let noise = (rings[count_within(fraction + deviation)?].0 - rings[count_within(fraction - deviation)?].0) / 2.0;
        Some(Estimate { value: rings[within].0, error: noise.hypot(CELL_DEVIATION * cell.max_element()) })
    }
}
