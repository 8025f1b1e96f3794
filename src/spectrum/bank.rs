//! All the spectra of a scene, and their values baked at the wavelengths of one pass.

use std::sync::{Arc, OnceLock};

use super::{EmissionSpectrum, SpectralCurve, WavelengthSet};
use crate::simd::{LaneArray, Lanes, Simd};

/// The most black-body and RGB emission spectra that [`SpectrumBank::lights`] returns.
const MAX_SMOOTH_LIGHTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpectrumId(u32);

impl SpectrumId {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(u32);

/// A function of the wavelength and of something else, such as an angle or a second wavelength.
pub trait SpectralTable: std::fmt::Debug + Send + Sync {
    /// The rows of the table at the wavelengths of one pass.
    fn bake(&self, set: &WavelengthSet) -> Vec<LaneArray>;

    /// Does on all threads the work that baking would need for these `lights`.
    fn prepare(&self, _lights: &[EmissionSpectrum]) {}
}

#[derive(Clone, Debug)]
enum SpectrumEntry {
    Property(SpectralCurve),
    Light(EmissionSpectrum),
}

#[derive(Clone, Debug)]
pub struct SpectrumBank {
    entries: Vec<SpectrumEntry>,
    tables: Vec<Arc<dyn SpectralTable>>,
}

impl Default for SpectrumBank {
    fn default() -> Self {
        Self {
            entries: [0.0, 1.0].map(|value| SpectrumEntry::Property(SpectralCurve::Constant(value))).into(),
            tables: Vec::new(),
        }
    }
}

impl SpectrumBank {
    fn push(&mut self, entry: SpectrumEntry) -> SpectrumId {
        self.entries.push(entry);
        SpectrumId(self.entries.len() as u32 - 1)
    }

    /// Adds a reflectance, refractive index or coefficient, which has a value in every lane.
    pub fn add(&mut self, curve: SpectralCurve) -> SpectrumId {
        self.push(SpectrumEntry::Property(curve))
    }

    pub fn add_light(&mut self, emission: EmissionSpectrum) -> SpectrumId {
        self.push(SpectrumEntry::Light(emission))
    }

    /// Adds the sum of two properties.
    pub fn add_sum(&mut self, first: SpectrumId, second: SpectralCurve) -> SpectrumId {
        let first = self.property(first).filter(|_| first != SpectrumId::ZERO).cloned();
        self.add(first.map_or(second.clone(), |first| SpectralCurve::Sum(Box::new([first, second]))))
    }

    pub fn add_table(&mut self, table: Arc<dyn SpectralTable>) -> TableId {
        self.tables.push(table);
        TableId(self.tables.len() as u32 - 1)
    }

    /// See [`SpectralTable::prepare`].
    pub fn prepare_tables(&self) {
        self.tables.iter().for_each(|table| table.prepare(&self.lights()));
    }

    pub fn property(&self, id: SpectrumId) -> Option<&SpectralCurve> {
        if let SpectrumEntry::Property(curve) = &self.entries[id.0 as usize] { Some(curve) } else { None }
    }

    /// The value of the material property `id` at `nm`, or 0 if `id` is an emission spectrum.
    pub fn at(&self, id: SpectrumId, nm: f64) -> f64 {
        self.property(id).map_or(0.0, |curve| curve.at(nm))
    }

    /// Emission spectra that together cover every wavelength that the scene emits, for importance sampling of
    /// wavelengths. If there are very many smooth ones, a subset and a flat spectrum stand for them all.
    pub fn lights(&self) -> Vec<EmissionSpectrum> {
        let all = self
            .entries
            .iter()
            .filter_map(|entry| if let SpectrumEntry::Light(emission) = entry { Some(emission) } else { None });
        let (smooth, others): (Vec<&EmissionSpectrum>, Vec<_>) = all
            .clone()
            .partition(|light| matches!(light.continuum, SpectralCurve::Blackbody { .. } | SpectralCurve::RgbLight(_)));
        if smooth.len() <= MAX_SMOOTH_LIGHTS {
            return all.cloned().collect();
        }
        let few = smooth.iter().step_by(smooth.len().div_ceil(MAX_SMOOTH_LIGHTS));
        others.iter().chain(few).map(|&light| light.clone()).chain([SpectralCurve::Constant(1.0).into()]).collect()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The value of every material property at `nm`, in double precision.
    pub fn values_at(&self, nm: f64) -> MonochromaticSpectra {
        MonochromaticSpectra((0..self.len() as u32).map(|id| self.at(SpectrumId(id), nm)).collect())
    }

    pub fn bake(self: &Arc<Self>, set: &WavelengthSet) -> BakedSpectra {
        let bake = |entry: &SpectrumEntry| match entry {
            SpectrumEntry::Property(curve) => LaneArray::from_fn(|lane| curve.at(set.nm[lane])),
            SpectrumEntry::Light(emission) => LaneArray::from_fn(|lane| set.emitted(emission, lane)),
        };
        self.baked(set.clone(), self.entries.iter().map(bake).collect())
    }

    fn baked(self: &Arc<Self>, set: WavelengthSet, values: Vec<LaneArray>) -> BakedSpectra {
        BakedSpectra {
            wavelengths_nm: LaneArray::from_fn(|lane| set.nm[lane]),
            weights: LaneArray::from_fn(|lane| set.weight[lane]),
            values,
            tables: vec![OnceLock::new(); self.tables.len()],
            set: set.into(),
            bank: self.clone(),
        }
    }

    /// Bakes the properties with one wavelength in every lane. The lights are left dark.
    pub fn bake_monochromatic(self: &Arc<Self>, nm: f64) -> BakedSpectra {
        let in_all_lanes = |value: f64| LaneArray::from_fn(|_| value);
        let bake = |entry: &SpectrumEntry| match entry {
            SpectrumEntry::Property(curve) => in_all_lanes(curve.at(nm)),
            SpectrumEntry::Light(_) => LaneArray::default(),
        };
        self.baked(WavelengthSet::monochromatic(nm), self.entries.iter().map(bake).collect())
    }
}

/// A bank's material properties at one wavelength.
#[derive(Clone, Debug)]
pub struct MonochromaticSpectra(Vec<f64>);

impl MonochromaticSpectra {
    #[inline]
    pub fn get(&self, id: SpectrumId) -> f64 {
        self.0[id.0 as usize]
    }
}

/// A bank's spectra at the wavelengths of one pass, so that a hit costs a load and not a search.
#[derive(Clone, Debug)]
pub struct BakedSpectra {
    wavelengths_nm: LaneArray,
    weights: LaneArray,
    values: Vec<LaneArray>,
    /// Each is baked when it is first needed.
    tables: Vec<OnceLock<Vec<LaneArray>>>,
    set: Box<WavelengthSet>,
    bank: Arc<SpectrumBank>,
}

impl BakedSpectra {
    #[inline(always)]
    pub fn wavelengths_nm(&self) -> &LaneArray {
        &self.wavelengths_nm
    }

    /// The first lane that holds an emission line: see [`WavelengthSet::first_line_lane`].
    #[inline(always)]
    pub fn first_line_lane(&self) -> usize {
        self.set.first_line_lane
    }

    pub fn table(&self, id: TableId) -> &[LaneArray] {
        self.tables[id.0 as usize].get_or_init(|| self.bank.tables[id.0 as usize].bake(&self.set))
    }

    #[inline(always)]
    pub fn bank(&self) -> &SpectrumBank {
        &self.bank
    }
}

/// Baked spectra, with the instruction set to load them in. This is all that a material or a light needs to know of a
/// pass.
#[derive(Clone, Copy)]
pub struct Spectra<'a, S> {
    pub simd: S,
    pub baked: &'a BakedSpectra,
}

impl<S: Simd> Spectra<'_, S> {
    #[inline(always)]
    pub fn get(&self, id: SpectrumId) -> Lanes<S> {
        Lanes::load(self.simd, &self.baked.values[id.0 as usize])
    }

    #[inline(always)]
    pub fn wavelengths_nm(&self) -> Lanes<S> {
        Lanes::load(self.simd, &self.baked.wavelengths_nm)
    }

    /// See [`WavelengthSet::weight`].
    #[inline(always)]
    pub fn weights(&self) -> Lanes<S> {
        Lanes::load(self.simd, &self.baked.weights)
    }

    #[inline(always)]
    pub fn splat(&self, value: f64) -> Lanes<S> {
        Lanes::splat(self.simd, value)
    }
}
