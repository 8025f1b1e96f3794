//! The moments that give the RMS radius of a spot, within an integration area that follows it, after ISO 11146-1.
//!
//! A second moment is ruled by what lies furthest out, so the ghosts of one bare lens on a wide detector would outweigh
//! its focus. Each batch therefore keeps its hits, and leaves out those that are far from the spot.

use glam::DVec4;

use crate::math::DVec2;

/// The integration area reaches this many RMS radii from the centroid, which is at least three widths of a beam across.
const REACH: f64 = 6.0;
/// When a batch has this many hits, they are summed to make room for more.
const MAX_HITS: usize = 1 << 16;

/// The light of one batch on a map.
#[derive(Clone, Default)]
pub struct SpotTally {
    /// The point and the power of each hit that is not yet in the `moments`.
    hits: Vec<(DVec2, f64)>,
    moments: DVec4,
}

/// [`SpotTally::into_moments`] for light in small `parts`, each of which has its own power and moments.
pub fn spot_moments(mut parts: Vec<DVec4>) -> DVec4 {
    loop {
        let (sum, count): (DVec4, _) = (parts.iter().sum(), parts.len());
        let centroid = |own: &DVec4| DVec2::new(own.y, own.z) / own.x;
        let spread = sum.w / sum.x - centroid(&sum).length_squared();
        parts.retain(|part| {
            part.x <= 0.0 || spread <= 0.0 || centroid(part).distance_squared(centroid(&sum)) <= REACH * REACH * spread
        });
        if parts.len() == count {
            return sum;
        }
    }
}

impl SpotTally {
    pub fn add(&mut self, point: DVec2, power: f64) {
        self.hits.push((point, power));
        if self.hits.len() == MAX_HITS {
            self.moments = std::mem::take(self).into_moments();
        }
    }

    pub fn merge(&mut self, other: &Self, factor: f64) {
        other.hits.iter().for_each(|&(point, power)| self.add(point, power * factor));
        self.moments += other.moments * factor;
    }

    /// The power within the integration area, and that power times x, y and x² + y².
    pub fn into_moments(self) -> DVec4 {
        let Self { mut hits, moments } = self;
        loop {
            let of_hit =
                |&(point, power): &(DVec2, f64)| DVec4::new(1.0, point.x, point.y, point.length_squared()) * power;
            let (sum, count): (DVec4, _) = (hits.iter().map(of_hit).sum(), hits.len());
            if sum.x > 0.0 {
                let centroid = DVec2::new(sum.y, sum.z) / sum.x;
                let spread = hits.iter().map(|hit| hit.0.distance_squared(centroid) * hit.1).sum::<f64>() / sum.x;
                hits.retain(|hit| hit.0.distance_squared(centroid) <= REACH * REACH * spread);
            }
            if hits.len() == count {
                return moments + sum;
            }
        }
    }
}
