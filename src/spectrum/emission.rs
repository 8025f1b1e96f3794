//! The emission spectrum (spectral power distribution) of a light: a continuum, and spectral lines of zero width.

use super::{SpectralCurve, WavelengthRange, colour};
use crate::math::DVec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpectralLine {
    pub nm: f64,
    /// The line's integral over wavelength, in the unit of the continuum times nanometres.
    pub strength: f64,
}

#[derive(Clone, Debug)]
pub struct EmissionSpectrum {
    pub continuum: SpectralCurve,
    pub lines: Vec<SpectralLine>,
    /// The wavelengths over which the continuum counts towards a light's strength in watts. They never depend on the
    /// range that is traced.
    pub band: WavelengthRange,
}

impl From<SpectralCurve> for EmissionSpectrum {
    /// Chooses the band. An unbounded spectrum is counted over the visible range. A table holds its end values for
    /// ever, so it is counted over its own range, and over the visible range too unless it is a table of ultraviolet or
    /// infrared light.
    fn from(continuum: SpectralCurve) -> Self {
        let band = match &continuum {
            SpectralCurve::Blackbody { .. } => WavelengthRange::WIDEST,
            SpectralCurve::Table(table) if table.range().width_nm() > 0.0 => {
                let own = table.range();
                if WavelengthRange::VISIBLE.contains(own.low_nm.midpoint(own.high_nm)) {
                    own.union(WavelengthRange::VISIBLE)
                } else {
                    own
                }
            }
            _ => WavelengthRange::VISIBLE,
        };
        Self { continuum, lines: Vec::new(), band }
    }
}

impl EmissionSpectrum {
    /// A line spectrum with no continuum, from pairs of wavelength in nm and strength.
    pub fn from_lines(lines: &[(f64, f64)]) -> Self {
        let lines = lines.iter().map(|&(nm, strength)| SpectralLine { nm, strength }).collect();
        Self { lines, ..SpectralCurve::Constant(0.0).into() }
    }

    pub fn lines_in(&self, range: WavelengthRange) -> impl Iterator<Item = &SpectralLine> {
        self.lines.iter().filter(move |line| range.contains(line.nm) && line.strength > 0.0)
    }

    fn integral(&self, range: WavelengthRange, weight: impl Fn(f64) -> f64) -> f64 {
        let lines: f64 = self.lines_in(range).map(|line| line.strength * weight(line.nm)).sum();
        lines + self.continuum.integral(range, weight)
    }

    /// The radiometric total over `range`.
    pub fn watts(&self, range: WavelengthRange) -> f64 {
        self.integral(range, |_| 1.0)
    }

    /// The radiometric total that a light's strength refers to: all of a black body, or every line and the continuum's
    /// band.
    pub fn total_watts(&self) -> f64 {
        let continuum = match &self.continuum {
            SpectralCurve::Blackbody { kelvin } => SpectralCurve::blackbody_radiance(*kelvin),
            SpectralCurve::Table(table) => table.integral(self.band),
            curve => curve.integral(self.band, |_| 1.0),
        };
        continuum + self.lines.iter().map(|line| line.strength).sum::<f64>()
    }

    /// The power of the lines and of the continuum's band, and their mean wavelength by power.
    pub(super) fn power_and_mean_wavelength(&self) -> (f64, f64) {
        let moment = |order: i32| {
            let lines: f64 = self.lines.iter().map(|line| line.strength * line.nm.powi(order)).sum();
            lines
                + self
                    .band
                    .intersection(WavelengthRange::WIDEST)
                    .map_or(0.0, |band| self.continuum.integral(band, |nm| nm.powi(order)))
        };
        (moment(0), moment(1) / moment(0))
    }

    /// The watts in `range` that [`Self::total_watts`] leaves out.
    pub fn watts_beyond_band(&self, range: WavelengthRange) -> f64 {
        let over = |range| self.continuum.integral(range, |_| 1.0);
        if self.band.covers(range) { 0.0 } else { over(range) - range.intersection(self.band).map_or(0.0, over) }
    }

    /// CIE 1931 tristimulus values, with Y in lumens.
    pub fn xyz(&self, range: WavelengthRange) -> DVec3 {
        DVec3::from_array([0, 1, 2].map(|axis| self.integral(range, |nm| colour::observer(nm)[axis])))
    }

    /// The photometric total over `range`.
    pub fn lumens(&self, range: WavelengthRange) -> f64 {
        self.integral(range, |nm| colour::observer(nm).y)
    }
}
