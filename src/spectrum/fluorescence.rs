//! Fluorescence: how light that is absorbed at one wavelength comes back at others.
//!
//! At the wavelengths of a pass, that is a matrix from lanes to lanes. It is kept as a sum of bands, each of which is the
//! product of an excitation and an emission. A dye that follows Kasha's rule has one band, and a measured matrix has one for
//! each lane.

use std::sync::Arc;

use super::{
    EmissionSpectrum, SpectralCurve, SpectralTable, TabulatedSpectrum, WAVELENGTHS, WavelengthRange, WavelengthSet,
};
use crate::simd::LaneArray;

/// A measured bispectral reflectance (Donaldson 1954).
#[derive(Debug)]
pub struct DonaldsonMatrix {
    /// The light that comes back at its own wavelength.
    pub reflectance: TabulatedSpectrum,
    /// Rising wavelengths of excitation, each with the spectrum per nanometre that a unit of power there gives.
    pub emissions: Vec<(f64, TabulatedSpectrum)>,
}

impl DonaldsonMatrix {
    /// The power per nanometre at one wavelength, for a unit of power at another.
    fn at(&self, excitation_nm: f64, emission_nm: f64) -> f64 {
        let high = self.emissions.partition_point(|own| own.0 < excitation_nm).max(1);
        let Some([(low_nm, low), (high_nm, high)]) = self.emissions.get(high - 1..=high) else { return 0.0 };
        let along = (excitation_nm - low_nm) / (high_nm - low_nm);
        if along < 0.0 { 0.0 } else { low.at(emission_nm) * (1.0 - along) + high.at(emission_nm) * along }
    }
}

#[derive(Debug)]
pub enum Fluorescence {
    Spectra {
        /// The power that is given off for a unit that arrives: per unit of length in a medium.
        excitation: SpectralCurve,
        /// The spectrum of that, and the factor that gives it a power of 1.
        emission: (EmissionSpectrum, f64),
    },
    Matrix(Arc<DonaldsonMatrix>),
}

impl Fluorescence {
    /// A dye that gives off a photon for the fraction `quantum_yield` of those that its `absorption` takes, but never more
    /// energy than it has taken. It is `None` if the `emission` is dark.
    pub fn of_dye(
        absorption: &SpectralCurve,
        emission: EmissionSpectrum,
        quantum_yield: f64,
        range: WavelengthRange,
    ) -> Option<Self> {
        let (watts, mean_nm) = emission.power_and_mean_wavelength();
        let excitation = absorption.mapped(range, |nm, absorbed| absorbed * (quantum_yield * nm / mean_nm).min(1.0));
        (watts > 0.0).then_some(Self::Spectra { excitation, emission: (emission, 1.0 / watts) })
    }

    /// A spectrum that is bright wherever light may be given off.
    pub fn typical_emission(&self) -> EmissionSpectrum {
        match self {
            Self::Spectra { emission, .. } => emission.0.clone(),
            Self::Matrix(matrix) => {
                let sum = |nm: f64, _| matrix.emissions.iter().map(|own| own.1.at(nm)).sum();
                SpectralCurve::from(matrix.emissions[0].1.mapped(sum)).into()
            }
        }
    }
}

impl SpectralTable for Fluorescence {
    fn bake(&self, set: &WavelengthSet) -> Vec<LaneArray> {
        let in_use = |value: &dyn Fn(usize) -> f64| {
            LaneArray::from_fn(|lane| if lane < WAVELENGTHS { value(lane) } else { 0.0 })
        };
        let bands = match self {
            Self::Spectra { excitation, emission: (emission, scale) } => {
                vec![[in_use(&|lane| excitation.at(set.nm[lane])), in_use(&|lane| set.emitted(emission, lane) * scale)]]
            }
            Self::Matrix(matrix) => {
                let band = |from: usize| {
                    let emitted = |lane: usize| {
                        if lane < set.first_line_lane { matrix.at(set.nm[from], set.nm[lane]) } else { 0.0 }
                    };
                    let watts: f64 = (0..WAVELENGTHS).map(|lane| emitted(lane) * set.weight[lane]).sum();
                    (watts > 1e-12).then(|| {
                        [in_use(&|lane| f64::from(lane == from) * watts), in_use(&|lane| emitted(lane) / watts)]
                    })
                };
                (0..WAVELENGTHS).filter_map(band).collect()
            }
        };
        let excitation = in_use(&|lane| bands.iter().map(|band| f64::from(band[0][lane])).sum());
        let (total, peak) = (excitation.0.iter().sum::<f32>(), excitation.0.into_iter().fold(0.0, f32::max));
        let shares = Vec::from_iter(bands.iter().map(|band| band[0].0.iter().sum::<f32>() * peak / total.max(1e-30)));
        let emission =
            in_use(&|lane| bands.iter().zip(&shares).map(|(band, share)| f64::from(band[1][lane] * share)).sum());
        [&[excitation, emission], bands.as_flattened()].concat()
    }
}

/// A [`Fluorescence`] at the wavelengths of one pass.
#[derive(Clone, Copy)]
pub struct BakedFluorescence<'a>(pub &'a [LaneArray]);

impl<'a> BakedFluorescence<'a> {
    /// The power that is given off for a unit of power in each lane.
    #[inline(always)]
    pub fn excitation(self) -> &'a LaneArray {
        &self.0[0]
    }

    /// About the spectrum that is given off for a unit of power at the wavelength that excites best.
    #[inline(always)]
    pub fn emission(self) -> &'a LaneArray {
        &self.0[1]
    }

    /// The excitation of each band, and its emission, which has a power of about 1.
    #[inline(always)]
    pub fn bands(self) -> &'a [[LaneArray; 2]] {
        self.0[2..].as_chunks().0
    }
}
