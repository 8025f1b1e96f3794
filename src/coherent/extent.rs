//! Rectangles of positions or momenta, and the interval arithmetic that bounds a beam in phase space.

use std::ops::{Add, Sub};

use glam::DMat2;

use crate::math::DVec2;

/// A rectangle along the axes of a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub centre: DVec2,
    pub half: DVec2,
}

impl Extent {
    pub fn centred(half: DVec2) -> Self {
        Self { centre: DVec2::ZERO, half }
    }

    pub fn between(min: DVec2, max: DVec2) -> Self {
        Self { centre: min.midpoint(max), half: (max - min) / 2.0 }
    }

    /// The least rectangle round some `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Option<Self> {
        let corners = points.into_iter().map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        corners.map(|(min, max)| Self::between(min, max))
    }

    pub fn min(self) -> DVec2 {
        self.centre - self.half
    }

    pub fn max(self) -> DVec2 {
        self.centre + self.half
    }

    /// The greatest magnitude of each coordinate.
    pub fn magnitude(self) -> DVec2 {
        self.centre.abs() + self.half
    }

    /// The point at these `coordinates`, which run from -1 to 1.
    pub fn at(self, coordinates: DVec2) -> DVec2 {
        self.centre + self.half * coordinates
    }

    pub fn corners(self) -> [DVec2; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|corner| self.at(corner.into()))
    }

    pub fn contains(self, point: DVec2) -> bool {
        (point - self.centre).abs().cmple(self.half).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).abs().cmplt(self.half + other.half).all()
    }

    /// A copy that is scaled about its centre.
    pub fn scaled(self, factor: impl Into<DVec2>) -> Self {
        Self { half: self.half * factor.into(), ..self }
    }

    pub fn grown(self, factor: f64) -> Self {
        self.scaled(DVec2::splat(factor))
    }

    pub fn expanded(self, margin: DVec2) -> Self {
        Self { half: self.half + margin, ..self }
    }

    pub fn union(self, other: Self) -> Self {
        Self::between(self.min().min(other.min()), self.max().max(other.max()))
    }

    /// The part that lies within `other`, if there is any. A bound of `other` that is not a number is no bound.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = DVec2::new(self.min().x.max(other.min().x), self.min().y.max(other.min().y));
        let max = DVec2::new(self.max().x.min(other.max().x), self.max().y.min(other.max().y));
        min.cmplt(max).all().then(|| Self::between(min, max))
    }

    /// The least rectangle round the image of this one.
    pub fn mapped(self, matrix: DMat2) -> Self {
        Self { centre: matrix * self.centre, half: matrix.abs() * self.half }
    }

    /// This rectangle along the `axes` that are false, and `other` along those that are true.
    pub fn mixed(self, other: Self, axes: [bool; 2]) -> Self {
        let select = |own, other| DVec2::select(axes.into(), other, own);
        Self { centre: select(self.centre, other.centre), half: select(self.half, other.half) }
    }
}

impl Add for Extent {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { centre: self.centre + other.centre, half: self.half + other.half }
    }
}

impl Sub for Extent {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self { centre: -other.centre, ..other }
    }
}

/// Points at the centres of equal cells that fill an extent, in rows along x.
#[derive(Clone, Copy, Debug)]
pub struct SampleGrid {
    pub extent: Extent,
    pub counts: [usize; 2],
}

impl SampleGrid {
    pub fn len(&self) -> usize {
        self.counts[0] * self.counts[1]
    }

    pub fn spacing(&self) -> DVec2 {
        2.0 * self.extent.half / DVec2::new(self.counts[0] as f64, self.counts[1] as f64)
    }

    pub fn point(&self, column: usize, row: usize) -> DVec2 {
        self.extent.min() + DVec2::new(column as f64 + 0.5, row as f64 + 0.5) * self.spacing()
    }

    pub fn point_of(&self, index: usize) -> DVec2 {
        self.point(index % self.counts[0], index / self.counts[0])
    }
}
