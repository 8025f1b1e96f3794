//! What detectors read. Light is tallied in independent batches, and the errors come from the scatter between them.

use rustc_hash::FxHashMap;

use super::{Detector, Layout};
use crate::math::{DVec2, DVec3};
use crate::simd::LaneArray;
use crate::spectrum::{WAVELENGTHS, WavelengthSet, colour};

/// A measured value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub value: f64,
    /// The standard error of the mean.
    pub error: f64,
}

/// One pixel of an irradiance map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    /// Of its middle, to the right of and above the detector's, in the scene's unit.
    pub position: [f64; 2],
    /// In W/m².
    pub irradiance: Estimate,
    /// In lx.
    pub illuminance: Estimate,
    /// CIE 1931 tristimulus values, with Y in lx.
    pub xyz: [f64; 3],
}

impl Cell {
    /// Linear Rec.709 in cd/m², of a perfectly white, matt screen in its place.
    pub(crate) fn rgb_on_white(&self) -> [f64; 3] {
        (colour::rgb_from_xyz(self.xyz.into()) / std::f64::consts::PI).to_array()
    }
}

/// One bin of a spectrometer. It holds its lower edge and not its upper one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bin {
    /// Its lower edge.
    pub low_nm: f64,
    /// Its upper edge.
    pub high_nm: f64,
    /// The power through the detector in this bin, over the bin's width, in W/nm.
    pub spectral_power: Estimate,
}

/// What one detector read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// As the scene gives it.
    pub name: String,
    /// The detector's area.
    pub area_m2: f64,
    /// Through the whole detector in W, over the scene's wavelengths or the spectrometer's.
    pub power: Estimate,
    /// The same in lm.
    pub flux: Estimate,
    /// The columns and rows of an irradiance map, or (0, 0).
    pub size: (usize, usize),
    /// Those of an irradiance map as it is seen from the lit side, row by row from the top left.
    pub cells: Vec<Cell>,
    /// Those of a spectrometer, by rising wavelength.
    pub bins: Vec<Bin>,
}

/// Watts, and X, Y and Z in lumens.
type Amount = glam::DVec4;

/// What one batch brought to one detector.
#[derive(Default)]
pub struct Tally {
    whole: Amount,
    parts: FxHashMap<u32, Amount>,
}

impl Tally {
    /// `observer` is that of each wavelength of `set`. Returns the watts that were counted.
    pub fn add(
        &mut self,
        layout: Layout,
        place: DVec2,
        power: &LaneArray,
        set: &WavelengthSet,
        observer: &[DVec3],
    ) -> f64 {
        let lit = (0..WAVELENGTHS).filter(|&lane| power[lane] > 0.0);
        let amount = |lane: usize| Amount::from((1.0, observer[lane])) * (f64::from(power[lane]) * set.weight[lane]);
        let mut sum = Amount::ZERO;
        match layout {
            Layout::Map(columns, rows) => {
                sum = lit.map(amount).sum();
                let column = (((1.0 + place.x) / 2.0 * columns as f64) as usize).min(columns - 1);
                let row = (((1.0 - place.y) / 2.0 * rows as f64) as usize).min(rows - 1);
                *self.parts.entry((row * columns + column) as u32).or_default() += sum;
            }
            Layout::Spectrum(range, bins) => {
                for lane in lit {
                    // A line that was typed exactly on an edge goes above it, however the division rounds.
                    let bin = (set.nm[lane] - range.low_nm) / range.width_nm() * bins as f64 + 1e-7;
                    if (0.0..bins as f64).contains(&bin) {
                        *self.parts.entry(bin as u32).or_default() += amount(lane);
                        sum += amount(lane);
                    }
                }
            }
        }
        self.whole += sum;
        sum.x
    }
}

/// A sum over batches, with that of the squares of its watts and lumens.
#[derive(Clone, Copy, Default)]
struct Moments(Amount, DVec2);

impl Moments {
    fn add(&mut self, amount: Amount) {
        *self = Self(self.0 + amount, self.1 + DVec2::new(amount.x, amount.z).powf(2.0));
    }

    /// Watts and lumens, times `scale`.
    fn estimates(&self, batches: f64, scale: f64) -> [Estimate; 2] {
        [(self.0.x, self.1.x), (self.0.z, self.1.y)].map(|(sum, squares)| {
            let variance = (squares - sum * sum / batches).max(0.0) / (batches - 1.0);
            Estimate { value: sum / batches * scale, error: (variance / batches).sqrt() * scale }
        })
    }
}

/// All of a detector's batches so far.
pub struct Sums {
    batches: f64,
    whole: Moments,
    parts: Vec<Moments>,
}

impl Sums {
    pub fn new(layout: Layout) -> Self {
        Self { batches: 0.0, whole: Moments::default(), parts: vec![Moments::default(); layout.count()] }
    }

    pub fn add(&mut self, tally: &Tally) {
        self.batches += 1.0;
        self.whole.add(tally.whole);
        tally.parts.iter().for_each(|(&part, &amount)| self.parts[part as usize].add(amount));
    }

    /// After two batches or more, of `paths` each. The tallies have areas in scene units.
    pub fn reading(&self, detector: &Detector, paths: f64, metres_per_unit: f64) -> Reading {
        let (area_m2, scale) = (detector.area() * metres_per_unit.powi(2), metres_per_unit.powi(2) / paths);
        let [power, flux] = self.whole.estimates(self.batches, scale);
        let (name, parts) = (detector.name.clone(), self.parts.iter().enumerate());
        let reading = Reading { name, area_m2, power, flux, size: (0, 0), cells: Vec::new(), bins: Vec::new() };
        match detector.layout {
            Layout::Map(columns, rows) => {
                let (counts, scale) =
                    (DVec2::new(columns as f64, rows as f64), scale * (columns * rows) as f64 / area_m2);
                let cell = |(index, moments): (usize, &Moments)| {
                    let steps = DVec2::new((index % columns) as f64, (rows - 1 - index / columns) as f64);
                    let position = ((2.0 * steps + 1.0 - counts) / counts * detector.half_size).to_array();
                    let [irradiance, illuminance] = moments.estimates(self.batches, scale);
                    let [_, xyz @ ..] = (moments.0 * (scale / self.batches)).to_array();
                    Cell { position, irradiance, illuminance, xyz }
                };
                Reading { size: (columns, rows), cells: parts.map(cell).collect(), ..reading }
            }
            Layout::Spectrum(range, bins) => {
                let width_nm = range.width_nm() / bins as f64;
                let bin = |(index, moments): (usize, &Moments)| Bin {
                    low_nm: range.low_nm + width_nm * index as f64,
                    high_nm: range.low_nm + width_nm * (index + 1) as f64,
                    spectral_power: moments.estimates(self.batches, scale / width_nm)[0],
                };
                Reading { bins: parts.map(bin).collect(), ..reading }
            }
        }
    }
}
