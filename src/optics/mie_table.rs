//! The phase function and the Mueller matrix of a cloud of spheres, by angle and wavelength.
//!
//! Spectral lines are solved exactly, and a continuum is interpolated between wavelengths that are solved once.

use std::f64::consts::{PI, TAU};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::mie::{cross_sections, scattering_matrices, term_count};
use super::mueller::MuellerBlock;
use crate::disk_cache::DiskCache;
use crate::math::{Complex, DVec2};
use crate::parallel;
use crate::simd::{LANES, LaneArray, Lanes, Simd};
use crate::spectrum::{
    EmissionSpectrum, SpectralCurve, SpectralTable, TabulatedSpectrum, WavelengthRange, WavelengthSet,
};

/// Radii are followed this many standard deviations from the one that scatters most.
const DEVIATIONS: f64 = 3.5;
/// The angles for each unit of the size parameter, and the fewest and the most of them.
const ANGLES_PER_SIZE: f64 = 80.0;
const ANGLES: [f64; 2] = [400.0, 4096.0];
/// The most wavelengths of a continuum that are solved.
const MAX_KNOTS: f64 = 256.0;
/// The terms times angles that one wavelength may take, over all its blocks of radii, and the most such blocks.
const BLOCK_BUDGET: f64 = 4e6;
const MAX_BLOCKS: f64 = 24.0;
/// The terms of all the series that give the cross sections.
const CROSS_SECTION_BUDGET: f64 = 2e7;
/// A wavelength that takes fewer terms times angles than this is not worth a file.
const MIN_CACHED_COST: usize = 1_000_000;
/// The rows that a baked table has for each angle: the phase function, its integral, and the rest of the matrix.
const ROWS_PER_ANGLE: usize = 5;

static ON_DISK: DiskCache = DiskCache::new("mie");
static SOLVER_HASH: LazyLock<u64> = LazyLock::new(|| xxh3_64(include_bytes!("mie.rs")));

/// Spheres in a clear host, with a log-normal distribution of radii.
#[derive(Clone, Debug)]
pub struct Spheres {
    pub median_radius_nm: f64,
    /// The standard deviation of the logarithm of the radius.
    pub spread: f64,
    pub n: SpectralCurve,
    pub k: SpectralCurve,
    pub host_index: SpectralCurve,
}

impl Spheres {
    fn wavenumber(&self, nm: f64) -> f64 {
        TAU * self.host_index.at(nm) / nm
    }

    fn relative_index(&self, nm: f64) -> Complex<f64> {
        Complex { re: self.n.at(nm), im: self.k.at(nm) }.scaled(1.0 / self.host_index.at(nm))
    }

    /// The size parameters of `count` spheres, each with the fraction of all spheres that it stands for. Large spheres scatter
    /// as the square of their radius, and small ones as its sixth power, so the range leans towards the larger.
    fn sizes(&self, nm: f64, count: usize) -> Vec<(f64, f64)> {
        let (median, spread) = (self.wavenumber(nm) * self.median_radius_nm, self.spread);
        if spread == 0.0 {
            return vec![(median, 1.0)];
        }
        let peak = ((4.0 / median).ln() / spread).clamp(2.0 * spread, 6.0 * spread);
        let (low, high) = (2.0 * spread - DEVIATIONS, peak + DEVIATIONS);
        let step = (high - low) / count as f64;
        let deviations = (0..count).map(|number| low + (number as f64 + 0.5) * step);
        deviations.map(|own| (median * (own * spread).exp(), (-own * own / 2.0).exp() * step / TAU.sqrt())).collect()
    }

    /// The greatest size parameter that is solved at a wavelength.
    pub fn largest_size(&self, nm: f64) -> f64 {
        self.sizes(nm, LANES).last().map_or(0.0, |own| own.0)
    }

    pub fn mean_volume_nm3(&self) -> f64 {
        4.0 / 3.0 * PI * self.median_radius_nm.powi(3) * (4.5 * self.spread * self.spread).exp()
    }

    /// Wavelengths across a `range`, whose logarithms are about this `step` apart, and no more than `most` of them.
    fn wavelengths(range: WavelengthRange, step: f64, most: f64) -> Vec<f64> {
        let steps = ((range.high_nm / range.low_nm).ln() / step).min(most).ceil().max(1.0);
        (0..=steps as u32).map(|at| range.low_nm * (range.high_nm / range.low_nm).powf(f64::from(at) / steps)).collect()
    }

    /// The mean cross sections for scattering and for absorption over a `range`, in nm².
    pub fn cross_sections(&self, range: WavelengthRange) -> [TabulatedSpectrum; 2] {
        let size = self.largest_size(range.low_nm);
        let series = CROSS_SECTION_BUDGET / term_count(size) as f64;
        let knots_nm = match self.spread {
            0.0 => Self::wavelengths(range, (0.01 / size).min(0.001), series.min(20_000.0)),
            _ => Self::wavelengths(range, 0.003, series / 16.0),
        };
        let radii = (series / knots_nm.len() as f64).clamp(16.0, 512.0) as usize;
        let means = parallel::map(&knots_nm, |&nm| {
            let of_sphere = |(x, weight): (f64, f64)| cross_sections(x, self.relative_index(nm)) * weight;
            self.sizes(nm, radii).into_iter().map(of_sphere).sum::<DVec2>() / self.wavenumber(nm).powi(2)
        });
        [0, 1]
            .map(|part| TabulatedSpectrum::new(knots_nm.iter().zip(&means).map(|(&nm, own)| (nm, own[part])).collect()))
    }
}

/// The cosine of one of `count` angles, which are closer towards the forward peak and the glory.
#[inline]
fn cosine(angle: usize, count: usize) -> f64 {
    (PI / 2.0 * (1.0 - (PI * angle as f64 / (count - 1) as f64).cos())).cos()
}

/// One wavelength's values at each angle, as the rows of a baked table have them.
type Solution = Arc<Vec<[f32; ROWS_PER_ANGLE]>>;

#[derive(Debug)]
pub struct MieTable {
    spheres: Spheres,
    cosines: Vec<f64>,
    knots: Vec<(f64, OnceLock<Solution>)>,
    /// The spectral lines that have been solved, by the bits of their wavelengths.
    lines: Mutex<FxHashMap<u64, Solution>>,
}

impl MieTable {
    pub fn new(spheres: Spheres, range: WavelengthRange) -> Self {
        let size = spheres.largest_size(range.low_nm);
        let count = (ANGLES_PER_SIZE * size).clamp(ANGLES[0], ANGLES[1]) as usize | 1;
        // Large drops are costly, and what is left of their pattern once its ripple is averaged shifts only with dispersion.
        let step = if size > 2000.0 { 0.015 } else { (0.05 / size).min(0.01) };
        Self {
            cosines: (0..count).map(|angle| cosine(angle, count)).collect(),
            knots: Spheres::wavelengths(range, step, MAX_KNOTS).into_iter().map(|nm| (nm, OnceLock::new())).collect(),
            lines: Mutex::default(),
            spheres,
        }
    }

    /// Solves one wavelength. A lone one gets more radii by the factor `effort`.
    fn solve(&self, nm: f64, effort: f64) -> Solution {
        let cost = term_count(self.spheres.largest_size(nm)) * self.cosines.len() / 2;
        let blocks = (effort * (BLOCK_BUDGET / cost as f64).clamp(1.0, MAX_BLOCKS)) as usize;
        let (sizes, index) = (self.spheres.sizes(nm, blocks * LANES), self.spheres.relative_index(nm));
        let solve = || scattering_matrices(&sizes, index, &self.cosines);
        let key = || xxh3_128_with_seed(format!("{sizes:?} {index:?} {}", self.cosines.len()).as_bytes(), *SOLVER_HASH);
        let matrices =
            if cost * sizes.len().div_ceil(LANES) < MIN_CACHED_COST { solve() } else { ON_DISK.fetch(key(), solve).0 };
        let (mean, mut integrals) =
            (|angle: usize| f64::from(matrices[angle][0] + matrices[angle][1]).max(1e-20) / 2.0, vec![0.0]);
        for (angle, [from, to]) in self.cosines.array_windows().enumerate() {
            integrals.push(integrals[angle] + PI * (from - to) * (mean(angle) + mean(angle + 1)));
        }
        let total = integrals[integrals.len() - 1];
        let row = |(angle, &[s, p, re, im]): (usize, &[f32; 4])| {
            [mean(angle), integrals[angle], f64::from(s - p) / 2.0, re.into(), im.into()]
                .map(|own| (own / total) as f32)
        };
        Arc::new(matrices.iter().enumerate().map(row).collect())
    }

    fn knot(&self, index: usize) -> &Solution {
        self.knots[index].1.get_or_init(|| self.solve(self.knots[index].0, 1.0))
    }

    fn line(&self, nm: f64) -> Solution {
        let lines = || self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lines().get(&nm.to_bits()).cloned();
        known.unwrap_or_else(|| {
            let solution = self.solve(nm, 8.0);
            lines().entry(nm.to_bits()).or_insert(solution).clone()
        })
    }
}

impl SpectralTable for MieTable {
    fn bake(&self, set: &WavelengthSet) -> Vec<LaneArray> {
        let of_lane = |lane: usize| {
            let nm = set.nm[lane];
            if lane.min(crate::spectrum::WAVELENGTHS - 1) >= set.first_line_lane {
                let line = self.line(nm);
                return (line.clone(), line, 0.0);
            }
            let high = self.knots.partition_point(|knot| knot.0 < nm).clamp(1, self.knots.len() - 1);
            let along = (nm - self.knots[high - 1].0) / (self.knots[high].0 - self.knots[high - 1].0).max(1e-9);
            (self.knot(high - 1).clone(), self.knot(high).clone(), along.clamp(0.0, 1.0) as f32)
        };
        let lanes = Vec::from_iter((0..LANES).map(of_lane));
        let mut rows = vec![LaneArray::default(); ROWS_PER_ANGLE * self.cosines.len()];
        for (angle, rows) in rows.chunks_mut(ROWS_PER_ANGLE).enumerate() {
            for (lane, (low, high, along)) in lanes.iter().enumerate() {
                for ((row, low), high) in rows.iter_mut().zip(low[angle]).zip(high[angle]) {
                    row[lane] = low + (high - low) * along;
                }
            }
        }
        rows
    }

    fn prepare(&self, lights: &[EmissionSpectrum]) {
        let range = WavelengthRange { low_nm: self.knots[0].0, high_nm: self.knots[self.knots.len() - 1].0 };
        if lights.iter().any(|light| light.continuum.max_value(range) > 0.0) {
            parallel::for_each(0..self.knots.len(), |index| _ = self.knot(index));
        }
        let mut lines_nm = Vec::from_iter(lights.iter().flat_map(|light| light.lines_in(range)).map(|line| line.nm));
        lines_nm.sort_by(f64::total_cmp);
        lines_nm.dedup();
        parallel::for_each(lines_nm, |nm| _ = self.line(nm));
    }
}

/// A [`MieTable`] at the wavelengths of one pass. Between its angles it is linear in their cosine.
#[derive(Clone, Copy, Debug)]
pub struct BakedMie<'a>(pub &'a [LaneArray]);

impl BakedMie<'_> {
    fn count(self) -> usize {
        self.0.len() / ROWS_PER_ANGLE
    }

    /// The first row of the angle before that of this cosine, and the fraction of the way to the next.
    fn locate(self, cos_theta: f64) -> (usize, f64) {
        let (count, cos_theta) = (self.count(), cos_theta.clamp(-1.0, 1.0));
        let angle = (((1.0 - 2.0 / PI * cos_theta.acos()).acos() / PI * (count - 1) as f64) as usize).min(count - 2);
        let (from, to) = (cosine(angle, count), cosine(angle + 1, count));
        (angle * ROWS_PER_ANGLE, ((from - cos_theta) / (from - to)).clamp(0.0, 1.0))
    }

    #[inline(always)]
    fn interpolated<S: Simd>(self, simd: S, row: usize, along: f64) -> Lanes<S> {
        Lanes::load(simd, &self.0[row]) * (1.0 - along) + Lanes::load(simd, &self.0[row + ROWS_PER_ANGLE]) * along
    }

    /// The phase function for unpolarised light, per steradian.
    #[inline(always)]
    pub fn eval<S: Simd>(self, simd: S, cos_theta: f64) -> Lanes<S> {
        let (row, along) = self.locate(cos_theta);
        self.interpolated(simd, row, along)
    }

    /// The Mueller matrix, whose x axis is across the plane of scattering.
    #[inline(always)]
    pub fn mueller_block<S: Simd>(self, simd: S, cos_theta: f64) -> MuellerBlock<Lanes<S>> {
        let (row, along) = self.locate(cos_theta);
        let (mean, excess) = (self.interpolated(simd, row, along), self.interpolated(simd, row + 2, along));
        let cross =
            Complex { re: self.interpolated(simd, row + 3, along), im: self.interpolated(simd, row + 4, along) };
        MuellerBlock { powers: [mean + excess, mean - excess], cross }
    }

    /// Samples the cosine of the scattering angle by the phase function of one `lane`.
    pub fn sample_cosine(self, lane: usize, u: f64) -> f64 {
        let (angles, _) = self.0.as_chunks::<ROWS_PER_ANGLE>();
        let angle = angles.partition_point(|rows| f64::from(rows[1][lane]) <= u).clamp(1, angles.len() - 1) - 1;
        let [[first, start], [last, end]] =
            [angle, angle + 1].map(|at| [0, 1].map(|row| f64::from(angles[at][row][lane])));
        let u = ((u - start) / (end - start).max(1e-30)).min(1.0);
        let along = u * (first + last) / (first + (first * first * (1.0 - u) + last * last * u).sqrt());
        cosine(angle, angles.len()) * (1.0 - along) + cosine(angle + 1, angles.len()) * along
    }
}
