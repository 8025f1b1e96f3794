//! The cell of a detector's map in which a point lies.

use crate::math::DVec2;

/// The index of the cell of a map that holds these `coordinates`, which run from -1 to 1. Rows count from the top.
#[inline]
pub fn cell_index(coordinates: DVec2, columns: usize, rows: usize) -> usize {
    let column = (((1.0 + coordinates.x) / 2.0 * columns as f64) as usize).min(columns - 1);
    let row = (((1.0 - coordinates.y) / 2.0 * rows as f64) as usize).min(rows - 1);
    row * columns + column
}
