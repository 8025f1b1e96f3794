//! The spectrum of a light: a continuum, and lines of no width.

use super::{Curve, Range, colour};
use crate::math::DVec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub nm: f64,
    /// In the unit of the continuum times nanometres.
    pub strength: f64,
}

#[derive(Clone, Debug)]
pub struct Emission {
    pub continuum: Curve,
    pub lines: Vec<Line>,
}

impl From<Curve> for Emission {
    fn from(continuum: Curve) -> Self {
        Self { continuum, lines: Vec::new() }
    }
}

impl Emission {
    /// From (nm, strength).
    pub fn of_lines(lines: &[(f64, f64)]) -> Self {
        let lines = lines.iter().map(|&(nm, strength)| Line { nm, strength }).collect();
        Self { continuum: Curve::Constant(0.0), lines }
    }

    pub fn lines_in(&self, range: Range) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| range.contains(line.nm) && line.strength > 0.0)
    }

    fn integral(&self, range: Range, weight: impl Fn(f64) -> f64) -> f64 {
        let lines: f64 = self.lines_in(range).map(|line| line.strength * weight(line.nm)).sum();
        lines + self.continuum.integral(range, weight)
    }

    /// The radiometric total over `range`.
    pub fn watts(&self, range: Range) -> f64 {
        self.integral(range, |_| 1.0)
    }

    /// CIE 1931 tristimulus values, with Y in lumens.
    pub fn xyz(&self, range: Range) -> DVec3 {
        DVec3::from_array([0, 1, 2].map(|axis| self.integral(range, |nm| colour::observer(nm)[axis])))
    }

    /// The photometric total over `range`.
    pub fn lumens(&self, range: Range) -> f64 {
        self.integral(range, |nm| colour::observer(nm).y)
    }
}
