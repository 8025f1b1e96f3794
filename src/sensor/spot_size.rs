//! The RMS radius of the light on a map, within an integration area that follows the spot, after ISO 11146-1.
//!
//! A second moment is ruled by what lies furthest out, so the ghosts of one bare lens on a wide detector would outweigh
//! its focus. The moments are therefore summed in tiles, and those far from the spot are left out.

use glam::DVec4;
use serde::{Deserialize, Serialize};

use crate::math::DVec2;

/// The tiles along each side. The number is odd, so that a spot in the middle lies in one.
const TILES: usize = 21;
/// Batches are dealt into this many groups, whose scatter gives the error.
const GROUPS: usize = 8;
/// The integration area reaches this many RMS radii from the centroid: three times the width of a beam, or more.
const REACH: f64 = 6.0;

/// The column and the row, from the bottom, of the tile at some coordinates that run from -1 to 1.
fn tile_at(coordinates: DVec2) -> [usize; 2] {
    ((coordinates + 1.0) / 2.0 * TILES as f64).to_array().map(|steps| (steps as usize).min(TILES - 1))
}

/// The centroid and the RMS radius of some moments.
fn centroid_and_radius(moments: DVec4) -> Option<(DVec2, f64)> {
    let (centroid, mean_square) = (DVec2::new(moments.y, moments.z) / moments.x, moments.w / moments.x);
    (moments.x > 0.0).then(|| (centroid, (mean_square - centroid.length_squared()).max(0.0).sqrt()))
}

/// For each tile, the power, and the power times x, y and x² + y². It is empty until light arrives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TileMoments(Vec<DVec4>);

impl TileMoments {
    /// Adds a `power` at some `coordinates` on a detector of this `half_size`.
    pub fn add(&mut self, coordinates: DVec2, half_size: DVec2, power: f64) {
        let ([column, row], point) = (tile_at(coordinates), coordinates * half_size);
        self.0.resize(TILES * TILES, DVec4::ZERO);
        self.0[row * TILES + column] += DVec4::new(1.0, point.x, point.y, point.length_squared()) * power;
    }

    pub fn merge(&mut self, other: &Self, factor: f64) {
        self.0.resize(self.0.len().max(other.0.len()), DVec4::ZERO);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += other * factor);
    }

    /// The sum over a rectangle of tiles, from its least corner to its greatest.
    fn sum(&self, [low, high]: [[usize; 2]; 2]) -> DVec4 {
        let rows = (low[1]..=high[1]).filter_map(|row| self.0.get(row * TILES + low[0]..=row * TILES + high[0]));
        rows.flatten().sum()
    }
}

/// The [`TileMoments`] of all the batches so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpotSums {
    batches: u64,
    groups: [TileMoments; GROUPS],
}

impl SpotSums {
    pub fn add(&mut self, batch: &TileMoments) {
        self.groups[self.batches as usize % GROUPS].merge(batch, 1.0);
        self.batches += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        for (number, group) in other.groups.iter().enumerate() {
            self.groups[(self.batches as usize % GROUPS + number) % GROUPS].merge(group, 1.0);
        }
        self.batches = self.batches.saturating_add(other.batches);
    }

    /// The RMS radius and its standard error, by the jackknife. `None` if there is no light.
    pub fn rms_radius(&self, half_size: DVec2) -> Option<[f64; 2]> {
        let mut area = [[0; 2], [TILES - 1; 2]];
        loop {
            let groups =
                &self.groups.each_ref().map(|group| group.sum(area))[..self.batches.min(GROUPS as u64) as usize];
            let whole: DVec4 = groups.iter().sum();
            let (centroid, radius) = centroid_and_radius(whole)?;
            let [low, high] = [-REACH, REACH].map(|reach| tile_at((centroid + reach * radius) / half_size));
            // The area only shrinks, so the loop ends.
            let next = [low, high].map(|corner| [0, 1].map(|axis| corner[axis].clamp(area[0][axis], area[1][axis])));
            // A point of light on the edge of a tile may round into the next one.
            let is_lit = self.groups.iter().any(|group| group.sum(next).x > 0.0);
            if next == area || !is_lit {
                let without = |group: &DVec4| centroid_and_radius(whole - group).map_or(0.0, |own| own.1);
                let (squares, count) =
                    (groups.iter().map(|group| (without(group) - radius).powi(2)), groups.len() as f64);
                return Some([radius, (squares.sum::<f64>() * (count - 1.0) / count).sqrt()]);
            }
            area = next;
        }
    }
}
