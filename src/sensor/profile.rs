//! The cells or the bins of a detector, and the encircled radius of a map.

use super::estimate::Estimate;
use crate::math::DVec2;
use crate::sort;

/// The standard deviation of a position within a cell, in cells.
pub const CELL_DEVIATION: f64 = 0.288_675_134_594_812_9;

/// The values of a map, row by row, or those of a spectrum as one row.
pub struct Profile {
    pub values: Vec<Estimate>,
    pub columns: usize,
}

impl Profile {
    /// The radius that holds this `fraction` of a map's power, about a `centre`. That is measured from the map's top left
    /// corner, in the unit of a `cell`'s width and height. Each cell's light is taken as even over it. The error includes
    /// that of the cells' size, and is the whole value if the spot could be any smaller one.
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
        let (value, error) = (rings[within].0, noise.hypot(CELL_DEVIATION * cell.max_element()));
        Some(Estimate { value, error: if value < 1.2 * cell.max_element() { error.max(value) } else { error } })
    }
}
