//! The outline of an opening in a plate.

use std::f64::consts::TAU;

use crate::math::DVec2;

/// An opening about the origin of its plane.
#[derive(Clone, Debug, PartialEq)]
pub enum OpeningOutline {
    Circle {
        radius: f64,
    },
    /// A row of `count` rectangles along x, whose centres are `spacing` apart.
    Slits {
        size: DVec2,
        count: u32,
        spacing: f64,
    },
    /// A regular polygon, whose corners run anticlockwise.
    Polygon {
        corners: Vec<DVec2>,
    },
}

impl OpeningOutline {
    /// The corners of the polygon that has the area of a circle of `radius`. The first is at this angle from x.
    pub fn regular_corners(sides: u32, radius: f64, first_corner_rad: f64) -> Vec<DVec2> {
        let wedge = TAU / f64::from(sides);
        let circumradius = radius * (wedge / wedge.sin()).sqrt();
        let corner = |number: u32| DVec2::from_angle(first_corner_rad + f64::from(number) * wedge) * circumradius;
        (0..sides).map(corner).collect()
    }

    /// The half sides of the least rectangle about the origin that holds all the open area.
    pub fn half_size(&self) -> DVec2 {
        match self {
            Self::Circle { radius } => DVec2::splat(*radius),
            Self::Slits { size, count, spacing } => (size + DVec2::X * (f64::from(count - 1) * spacing)) / 2.0,
            Self::Polygon { corners } => corners.iter().fold(DVec2::ZERO, |half, corner| half.max(corner.abs())),
        }
    }

    /// The diameter of the circle round a hole, or the longer side of the rectangle round slits.
    pub fn span(&self) -> f64 {
        match self {
            Self::Polygon { corners } => 2.0 * corners[0].length(),
            Self::Circle { .. } | Self::Slits { .. } => 2.0 * self.half_size().max_element(),
        }
    }
}
