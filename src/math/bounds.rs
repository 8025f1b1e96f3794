//! Axis-aligned bounding boxes (AABBs).

use glam::{BVec3, DVec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec3,
    pub max: DVec3,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    #[inline]
    pub fn around(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn expanded(self, margin: DVec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// The distance from `point` to the surface of the box, which is negative inside it.
    #[inline]
    pub fn signed_distance(&self, point: DVec3) -> f64 {
        let beyond = (self.min - point).max(point - self.max);
        beyond.max(DVec3::ZERO).length() + beyond.max_element().min(0.0)
    }

    pub fn diagonal(&self) -> f64 {
        self.min.distance(self.max)
    }

    /// The largest absolute coordinate in the box, to which rounding errors are proportional.
    pub fn magnitude(&self) -> f64 {
        self.min.abs().max(self.max.abs()).max_element()
    }

    pub fn corners(self) -> impl Iterator<Item = DVec3> {
        (0..8).map(move |i| DVec3::select(BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min))
    }
}
