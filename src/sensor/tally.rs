//! The sums of detectors. Light is tallied in independent batches, and the standard errors come from the variance
//! between them (the method of batch means).

use std::ops::AddAssign;

use glam::DVec4;
use rustc_hash::FxHashMap;

use super::moments::MomentSums;
use super::reading::{Bin, Cell, Estimate, Reading};
use super::spot_size::SpotTally;
use super::{Detector, DetectorLayout};
use crate::math::{DVec2, DVec3};
use crate::optics::polarisation::StokesLanes;
use crate::parallel;
use crate::simd::LaneArray;
use crate::spectrum::{WAVELENGTHS, WavelengthSet};

/// The cells or bins of a detector are added up in this many ranges, which threads share.
const RANGES: usize = 64;

/// An amount of light. The first vector holds the power in watts and X, Y and Z in lumens, and the second holds S1, S2
/// and S3 in watts.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
struct TalliedLight(DVec4, DVec3);

impl AddAssign for TalliedLight {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl TalliedLight {
    fn times(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// The light that one batch brought to one detector, in total and for each cell or bin.
#[derive(Default)]
pub struct DetectorTally {
    total: TalliedLight,
    /// The power times x and y, or times the wavelength.
    first_moments: DVec2,
    spot: SpotTally,
    bins: FxHashMap<u32, TalliedLight>,
}

/// A finished [`DetectorTally`], with its cells or bins in their [`RANGES`].
pub struct SortedTally {
    total: TalliedLight,
    first_moments: DVec2,
    spot_moments: DVec4,
    ranges: Vec<Vec<(u32, TalliedLight)>>,
}

impl DetectorTally {
    /// Adds the tally of other paths of the same batch, with one factor on the total and another on each cell or bin.
    pub fn merge(&mut self, other: &Self, [total_factor, bin_factor]: [f64; 2]) {
        self.total += other.total.times(total_factor);
        self.first_moments += other.first_moments * total_factor;
        self.spot.merge(&other.spot, total_factor);
        other.bins.iter().for_each(|(&part, amount)| *self.bins.entry(part).or_default() += amount.times(bin_factor));
    }

    pub fn sorted(self, layout: DetectorLayout) -> SortedTally {
        let (mut ranges, length) = (vec![Vec::new(); RANGES], layout.count().div_ceil(RANGES));
        self.bins.into_iter().for_each(|entry| ranges[entry.0 as usize / length].push(entry));
        SortedTally {
            total: self.total,
            first_moments: self.first_moments,
            spot_moments: self.spot.into_moments(),
            ranges,
        }
    }

    /// Adds the light of one path. `parts` holds S1, S2 and S3 as fractions of `power`, and `observer` holds the colour
    /// matching functions at each wavelength of `set`. Returns the watts that were counted.
    pub fn add(
        &mut self,
        detector: &Detector,
        coordinates: DVec2,
        (power, parts): (&LaneArray, Option<&StokesLanes>),
        set: &WavelengthSet,
        observer: &[DVec3],
    ) -> f64 {
        let lit = (0..WAVELENGTHS).filter(|&lane| power[lane] > 0.0);
        let amount = |lane: usize| {
            let watts = f64::from(power[lane]) * set.weight[lane];
            let parts = parts.map_or(DVec3::ZERO, |parts| parts.each_ref().map(|part| f64::from(part[lane])).into());
            TalliedLight(DVec4::from((1.0, observer[lane])) * watts, parts * watts)
        };
        let mut sum = TalliedLight::default();
        match detector.layout {
            DetectorLayout::Map(columns, rows) => {
                lit.for_each(|lane| sum += amount(lane));
                let column = (((1.0 + coordinates.x) / 2.0 * columns as f64) as usize).min(columns - 1);
                let row = (((1.0 - coordinates.y) / 2.0 * rows as f64) as usize).min(rows - 1);
                *self.bins.entry((row * columns + column) as u32).or_default() += sum;
                self.first_moments += coordinates * detector.half_size * sum.0.x;
                self.spot.add(coordinates * detector.half_size, sum.0.x);
            }
            DetectorLayout::Spectrum(range, bins) => {
                for lane in lit {
                    // A spectral line that was typed exactly on an edge goes in the bin above it, however the division
                    // rounds.
                    let bin = (set.nm[lane] - range.low_nm) / range.width_nm() * bins as f64 + 1e-7;
                    if (0.0..bins as f64).contains(&bin) {
                        *self.bins.entry(bin as u32).or_default() += amount(lane);
                        sum += amount(lane);
                        self.first_moments.x += set.nm[lane] * amount(lane).0.x;
                    }
                }
            }
        }
        self.total += sum;
        sum.0.x
    }
}

/// The sum over batches, and the sum of the squares.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
struct BatchMoments(TalliedLight, TalliedLight);

impl BatchMoments {
    fn add(&mut self, amount: TalliedLight) {
        self.0 += amount;
        self.1 += TalliedLight(amount.0 * amount.0, amount.1 * amount.1);
    }

    /// The means and standard errors of the watts, the lumens, and S1, S2 and S3, each times `scale`.
    fn estimates(&self, batches: f64, scale: f64) -> [Estimate; 5] {
        let [sums, squares] =
            [self.0, self.1].map(|TalliedLight(light, parts)| [light.x, light.z, parts.x, parts.y, parts.z]);
        std::array::from_fn(|at| {
            let variance = (squares[at] - sums[at] * sums[at] / batches).max(0.0) / (batches - 1.0);
            Estimate { value: sums[at] / batches * scale, error: (variance / batches).sqrt() * scale }
        })
    }
}

/// The accumulated statistics of all of a detector's batches so far.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct DetectorSums {
    name: String,
    layout: DetectorLayout,
    half_size: DVec2,
    area: f64,
    is_polarised: bool,
    batches: f64,
    whole: BatchMoments,
    parts: Vec<BatchMoments>,
    /// They are stored apart, since files before version 3 have none.
    #[serde(skip)]
    pub moments: MomentSums,
}

impl DetectorSums {
    pub fn new(detector: &Detector, is_polarised: bool) -> Self {
        Self {
            name: detector.name.clone(),
            layout: detector.layout,
            half_size: detector.half_size,
            area: detector.area(),
            is_polarised,
            batches: 0.0,
            whole: BatchMoments::default(),
            parts: vec![BatchMoments::default(); detector.layout.count()],
            moments: MomentSums::default(),
        }
    }

    /// Adds other batches of the same detector.
    pub fn merge(&mut self, other: &Self) {
        self.batches += other.batches;
        self.moments.merge(&other.moments);
        for (own, other) in self.parts.iter_mut().zip(&other.parts).chain([(&mut self.whole, &other.whole)]) {
            own.0 += other.0;
            own.1 += other.1;
        }
    }

    /// Adds the tallies of some batches, in order.
    pub fn add(&mut self, tallies: &[&SortedTally]) {
        for SortedTally { total, first_moments, spot_moments, .. } in tallies {
            self.batches += 1.0;
            self.whole.add(*total);
            let ([power, x, y, z], [inner, right, up, squares]) = (total.0.to_array(), spot_moments.to_array());
            self.moments.add([power, x, y, z, first_moments.x, first_moments.y, inner, right, up, squares]);
        }
        let length = self.parts.len().div_ceil(RANGES);
        parallel::for_each(self.parts.chunks_mut(length).enumerate(), |(range, parts)| {
            let entries = tallies.iter().flat_map(|tally| &tally.ranges[range]);
            entries.for_each(|&(part, amount)| parts[part as usize - range * length].add(amount));
        });
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The larger of the relative standard errors of the power and of the luminous flux. It is infinite until some
    /// light has arrived.
    pub fn relative_error(&self) -> f64 {
        let [power, flux, ..] = self.whole.estimates(self.batches, 1.0);
        let lit = [power, flux].into_iter().filter(|estimate| estimate.value > 0.0);
        lit.map(|estimate| estimate.error / estimate.value).reduce(f64::max).unwrap_or(f64::INFINITY)
    }

    /// The reading from two or more batches of `paths` paths each. `metres_per_unit` converts the tallies, whose areas
    /// are in scene units, of the symbol `unit`.
    pub fn reading(&self, paths: f64, metres_per_unit: f64, unit: &str) -> Reading {
        let (area_m2, scale) = (self.area * metres_per_unit.powi(2), metres_per_unit.powi(2) / paths);
        let read = |moments: &BatchMoments, scale: f64| {
            let [watts, lumens, s1, s2, s3] = moments.estimates(self.batches, scale);
            (watts, lumens, self.is_polarised.then_some([watts, s1, s2, s3]))
        };
        let (power, flux, stokes) = read(&self.whole, scale);
        let (name, parts) = (self.name.clone(), self.parts.iter().enumerate());
        let reading = Reading {
            name,
            area_m2,
            power,
            flux,
            stokes,
            size: (0, 0),
            cells: Vec::new(),
            bins: Vec::new(),
            unit: unit.into(),
            half_size: self.half_size,
            moments: self.moments.clone(),
        };
        match self.layout {
            DetectorLayout::Map(columns, rows) => {
                let (counts, scale) =
                    (DVec2::new(columns as f64, rows as f64), scale * (columns * rows) as f64 / area_m2);
                let cell = |(index, moments): (usize, &BatchMoments)| {
                    let steps = DVec2::new((index % columns) as f64, (rows - 1 - index / columns) as f64);
                    let position = ((2.0 * steps + 1.0 - counts) / counts * self.half_size).to_array();
                    let (irradiance, illuminance, stokes) = read(moments, scale);
                    let [_, xyz @ ..] = (moments.0.0 * (scale / self.batches)).to_array();
                    Cell { position, irradiance, illuminance, xyz, stokes }
                };
                Reading { size: (columns, rows), cells: parts.map(cell).collect(), ..reading }
            }
            DetectorLayout::Spectrum(range, bins) => {
                let width_nm = range.width_nm() / bins as f64;
                let bin = |(index, moments): (usize, &BatchMoments)| {
                    let [low_nm, high_nm] = [index, index + 1].map(|edge| range.low_nm + width_nm * edge as f64);
                    let (spectral_power, _, stokes) = read(moments, scale / width_nm);
                    Bin { low_nm, high_nm, spectral_power, stokes }
                };
                Reading { bins: parts.map(bin).collect(), ..reading }
            }
        }
    }
}
