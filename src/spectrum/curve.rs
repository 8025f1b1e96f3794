//! Continuous spectra: every kind of function of wavelength, whether an emission, a reflectance, an index or a
//! coefficient.

use std::f64::consts::PI;
use std::sync::Arc;

use super::{DispersionFormula, TabulatedSpectrum, WavelengthRange, upsampling};
use crate::math::DVec3;

/// The second radiation constant hc/k in nm K, as the CIE and ITS-90 round it.
const C2_NM_K: f64 = 1.4388e7;
/// The first radiation constant 2hc², for spectral radiance in W/m²/sr/nm at a wavelength in nm.
const C1_RADIANCE: f64 = 1.191_042_972e20;

#[derive(Clone, Debug)]
pub enum SpectralCurve {
    Constant(f64),
    Table(Arc<TabulatedSpectrum>),
    /// Planck's law, in W/m²/sr/nm.
    Blackbody {
        kelvin: f64,
    },
    /// A smooth reflectance that has this linear Rec.709 colour under D65.
    RgbReflectance(DVec3),
    /// The [`Self::RgbReflectance`] of this colour times illuminant D65. White is 1 at 560 nm.
    RgbLight(DVec3),
    /// A Rayleigh scattering coefficient, which is proportional to λ⁻⁴ and has this value at 550 nm.
    Rayleigh(f64),
    /// Drude's formula for a rotatory power: a constant, plus A / (λ² - λ₀²) for each (A, λ₀²), with λ in micrometres.
    Drude {
        terms: [(f64, f64); 2],
        constant: f64,
    },
    /// A refractive index from a dispersion formula, held at its end values beyond `within`.
    Formula {
        formula: DispersionFormula,
        within: WavelengthRange,
    },
    /// A refractive index that follows a dispersion formula `within` a range, and a table beyond it.
    Continued {
        formula: DispersionFormula,
        within: WavelengthRange,
        beyond: Arc<TabulatedSpectrum>,
    },
    /// The absorption coefficient 4πk/λ of the extinction coefficient `k`, per scene unit of length.
    Absorption {
        k: Box<SpectralCurve>,
        metres_per_unit: f64,
    },
    Sum(Box<[SpectralCurve; 2]>),
}

impl From<TabulatedSpectrum> for SpectralCurve {
    fn from(table: TabulatedSpectrum) -> Self {
        Self::Table(Arc::new(table))
    }
}

impl SpectralCurve {
    pub fn at(&self, nm: f64) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Table(table) => table.at(nm),
            Self::Blackbody { kelvin } => C1_RADIANCE / nm.powi(5) / (C2_NM_K / (nm * kelvin)).exp_m1(),
            Self::RgbReflectance(rgb) => upsampling::rgb_reflectance(*rgb, nm),
            Self::RgbLight(rgb) => upsampling::rgb_reflectance(*rgb, nm) * upsampling::d65_normalised(nm),
            Self::Rayleigh(green) => green * (550.0 / nm).powi(4),
            Self::Drude { terms, constant } => {
                terms.iter().fold(*constant, |sum, (strength, pole)| sum + strength / (nm * nm * 1e-6 - pole).max(1e-6))
            }
            Self::Formula { formula, within } => formula.index(nm.clamp(within.low_nm, within.high_nm)),
            Self::Continued { formula, within, .. } if within.contains(nm) => formula.index(nm),
            Self::Continued { beyond, .. } => beyond.at(nm),
            Self::Absorption { k, metres_per_unit } => 4.0 * PI * k.at(nm) / (nm * 1e-9) * metres_per_unit,
            Self::Sum(terms) => terms[0].at(nm) + terms[1].at(nm),
        }
    }

    /// Wavelengths, other than whole nanometres, at which the curve may have a corner.
    pub fn knots_nm(&self) -> Vec<f64> {
        match self {
            Self::Table(table) | Self::Continued { beyond: table, .. } => {
                table.points().iter().map(|point| point.0).collect()
            }
            Self::Absorption { k, .. } => k.knots_nm(),
            Self::Sum(terms) => terms.iter().flat_map(Self::knots_nm).collect(),
            _ => Vec::new(),
        }
    }

    /// Pairs of wavelength in nm and value, close enough together to show the curve's extremes in `range`.
    pub fn samples(&self, range: WavelengthRange) -> Vec<(f64, f64)> {
        let grid = if let Self::Constant(_) = self { vec![range.low_nm] } else { range.grid(self.knots_nm()) };
        grid.into_iter().map(|nm| (nm, self.at(nm))).collect()
    }

    /// A table of `change` of each wavelength and the curve's value there.
    pub fn mapped(&self, range: WavelengthRange, change: impl Fn(f64, f64) -> f64) -> Self {
        TabulatedSpectrum::new(
            range.grid(self.knots_nm()).into_iter().map(|nm| (nm, change(nm, self.at(nm)))).collect(),
        )
        .into()
    }

    pub fn max_value(&self, range: WavelengthRange) -> f64 {
        self.samples(range).into_iter().map(|sample| sample.1).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The radiance of [`Self::Blackbody`] over all wavelengths, in W/m²/sr, by the Stefan-Boltzmann law.
    pub(super) fn blackbody_radiance(kelvin: f64) -> f64 {
        C1_RADIANCE * (PI * kelvin / C2_NM_K).powi(4) / 15.0
    }

    /// The integral over `range` of the curve times `weight`.
    pub fn integral(&self, range: WavelengthRange, weight: impl Fn(f64) -> f64) -> f64 {
        let product = |nm| self.at(nm) * weight(nm);
        range.grid(self.knots_nm()).windows(2).map(|cell| super::cell_mean(cell, product) * (cell[1] - cell[0])).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blackbody_obeys_stefan_and_boltzmann() {
        let radiance = SpectralCurve::Blackbody { kelvin: 5000.0 }.integral(WavelengthRange::WIDEST, |_| 1.0);
        // 0.015% lies beyond 20 µm, and rounding the second radiation constant takes 0.006%.
        let expected = 5.670_374e-8 * 5000.0_f64.powi(4) / PI * (1.0 - 0.000_21);
        assert!((radiance / expected - 1.0).abs() < 2e-5, "{radiance} against {expected}");
    }
}
