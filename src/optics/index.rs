//! The complex refractive index (IOR) of a substance, n + ik, as a function of wavelength.

use crate::math::Complex;
use crate::spectrum::{DispersionFormula, SpectralCurve, WavelengthRange};

#[derive(Clone, Debug)]
pub struct RefractiveIndex {
    pub n: SpectralCurve,
    /// The extinction coefficient, or `None` if the substance is transparent or its absorption is unknown.
    pub k: Option<SpectralCurve>,
    /// The wavelengths over which the data for `n` are valid.
    pub valid: WavelengthRange,
}

impl RefractiveIndex {
    /// A clear [model glass](DispersionFormula::model_glass). As in lens data, an Abbe number of 0 means no dispersion.
    pub fn of_model_glass(nd: f64, abbe_number: f64, excess_pgf: f64) -> Self {
        if abbe_number == 0.0 {
            return SpectralCurve::Constant(nd).into();
        }
        let (formula, within) = (
            DispersionFormula::model_glass(nd, abbe_number, excess_pgf),
            WavelengthRange { low_nm: 330.0, high_nm: 1700.0 },
        );
        Self { n: SpectralCurve::Formula { formula, within }, k: None, valid: within }
    }

    pub fn at(&self, nm: f64) -> Complex<f64> {
        Complex { re: self.n.at(nm), im: self.k.as_ref().map_or(0.0, |k| k.at(nm)) }
    }
}

impl From<SpectralCurve> for RefractiveIndex {
    fn from(n: SpectralCurve) -> Self {
        Self { n, k: None, valid: WavelengthRange::WIDEST }
    }
}
