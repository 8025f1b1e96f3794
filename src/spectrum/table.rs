//! Tabulated, piecewise-linear spectra.

use super::WavelengthRange;

use crate::sort;

/// A spectrum that is linear between its points, and holds its end values beyond them.
#[derive(Clone, Debug, PartialEq)]
pub struct TabulatedSpectrum {
    points: Vec<(f64, f64)>,
}

impl TabulatedSpectrum {
    /// `points` are pairs of wavelength in nm and value, and there must be at least one. Two at one wavelength make a
    /// step.
    pub fn new(mut points: Vec<(f64, f64)>) -> Self {
        assert!(!points.is_empty());
        if points[0].0 > points[points.len() - 1].0 {
            points.reverse();
        }
        sort::by_number(&mut points, |item| item.0);
        Self { points }
    }

    /// The named columns of one of the tables compiled into the program, whose first column is the wavelength.
    pub(super) fn built_in(csv: &'static str) -> Vec<(&'static str, Self)> {
        let mut lines = csv.lines().map(|line| line.split(','));
        let names = lines.next().expect("a built-in table has a header").skip(1);
        let rows: Vec<Vec<f64>> = lines
            .map(|cells| cells.map(|cell| cell.parse().expect("a built-in table holds numbers")).collect())
            .collect();
        names.zip(1..).map(|(name, at)| (name, Self::new(rows.iter().map(|row| (row[0], row[at])).collect()))).collect()
    }

    /// The number of points at or below `nm`. Most tables are evenly spaced, and need no search.
    #[inline]
    fn count_up_to(&self, nm: f64) -> usize {
        let (WavelengthRange { low_nm, high_nm }, last) = (self.range(), self.points.len() - 1);
        let guess = (((nm - low_nm) / (high_nm - low_nm) * last as f64) as usize).min(last);
        match self.points[guess..] {
            [before, after, ..] if before.0 <= nm && nm < after.0 => guess + 1,
            _ => self.points.partition_point(|point| point.0 <= nm),
        }
    }

    pub fn at(&self, nm: f64) -> f64 {
        match self.count_up_to(nm) {
            0 => self.points[0].1,
            after if after == self.points.len() => self.points[after - 1].1,
            after => {
                let (low, high) = (self.points[after - 1], self.points[after]);
                low.1 + (high.1 - low.1) * (nm - low.0) / (high.0 - low.0)
            }
        }
    }

    pub fn points(&self) -> &[(f64, f64)] {
        &self.points
    }

    pub fn range(&self) -> WavelengthRange {
        WavelengthRange { low_nm: self.points[0].0, high_nm: self.points[self.points.len() - 1].0 }
    }

    /// The integral over `range`, however wide that is, with negative values taken as zero.
    pub fn integral(&self, range: WavelengthRange) -> f64 {
        let inner = self.points.iter().copied().filter(|point| range.contains(point.0));
        let [first, last] = [range.low_nm, range.high_nm].map(|nm| (nm, self.at(nm)));
        let points: Vec<(f64, f64)> = [first].into_iter().chain(inner).chain([last]).collect();
        points.array_windows().map(|[a, b]| (b.0 - a.0) * a.1.max(0.0).midpoint(b.1.max(0.0))).sum()
    }

    /// A table at the same wavelengths, whose values are `change` of each wavelength and its old value.
    pub fn mapped(&self, change: impl Fn(f64, f64) -> f64) -> Self {
        Self { points: self.points.iter().map(|&(nm, value)| (nm, change(nm, value))).collect() }
    }

    /// A copy of the table that is zero beyond its ends.
    pub fn zero_outside(&self) -> Self {
        let WavelengthRange { low_nm, high_nm } = self.range();
        Self::new([&[(low_nm, 0.0)], self.points(), &[(high_nm.next_up(), 0.0)]].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_linear_inside_and_held_outside_in_either_order() {
        let points = vec![(400.0, 1.0), (500.0, 3.0), (500.0, 7.0), (600.0, 8.0)];
        for table in
            [TabulatedSpectrum::new(points.clone()), TabulatedSpectrum::new(points.into_iter().rev().collect())]
        {
            assert_eq!([300.0, 450.0, 550.0, 900.0].map(|nm| table.at(nm)), [1.0, 2.0, 7.5, 8.0]);
        }
    }
}
