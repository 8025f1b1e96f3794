//! The sums of detectors. Light is tallied in independent batches, and the standard errors come from the variance
//! between them (the method of batch means).

use glam::DVec4;
use rustc_hash::FxHashMap;

use super::angular_grid::AngularGrid;
use super::coherent_sums::CoherentSums;
use super::detector::{Detector, DetectorLayout, DetectorSite};
use super::estimate::Estimate;
use super::far_field::{AngularBin, FarField};
use super::map_cell::cell_index;
use super::moments::MomentSums;
use super::ray_record::{RayReservoir, RayTally};
use super::reading::{Bin, Cell, Reading};
use super::spot_size::SpotTally;
use super::tallied_light::{TalliedLight, spectral_bin};
use crate::geometry::World;
use crate::math::{DVec2, DVec3, Ray};
use crate::optics::polarisation::StokesLanes;
use crate::parallel;
use crate::simd::LaneArray;
use crate::spectrum::{WAVELENGTHS, WavelengthRange, WavelengthSet};

/// The cells or bins of a detector are added up in this many ranges, which threads share.
const RANGES: usize = 64;

/// The light that one path brings to a detector.
#[derive(Clone, Copy)]
pub struct ArrivingLight<'a> {
    pub power: &'a LaneArray,
    /// S1, S2 and S3, as fractions of `power`.
    pub stokes: Option<&'a StokesLanes>,
    pub wavelengths: &'a WavelengthSet,
    /// The colour matching functions at each of those wavelengths.
    pub observer: &'a [DVec3],
}

impl ArrivingLight<'_> {
    #[inline(always)]
    fn lit_lanes(&self) -> impl Iterator<Item = usize> {
        (0..WAVELENGTHS).filter(|&lane| self.power[lane] > 0.0)
    }

    #[inline(always)]
    fn in_lane(&self, lane: usize) -> TalliedLight {
        let watts = f64::from(self.power[lane]) * self.wavelengths.weight[lane];
        let parts = self.stokes.map_or(DVec3::ZERO, |parts| parts.each_ref().map(|part| f64::from(part[lane])).into());
        TalliedLight(DVec4::from((1.0, self.observer[lane])) * watts, parts * watts)
    }

    #[inline(always)]
    fn total(&self) -> TalliedLight {
        let mut sum = TalliedLight::default();
        self.lit_lanes().for_each(|lane| sum += self.in_lane(lane));
        sum
    }
}

/// The light that one batch brought to one detector, in total and for each cell or bin.
#[derive(Default)]
pub struct DetectorTally {
    total: TalliedLight,
    /// The power times x and y, or times the wavelength. For the far field, the power and the luminous flux emitted.
    first_moments: DVec2,
    spot: SpotTally,
    bins: FxHashMap<u32, TalliedLight>,
    rays: RayTally,
}

/// A finished [`DetectorTally`], with its cells or bins in their [`RANGES`].
pub struct SortedTally {
    total: TalliedLight,
    first_moments: DVec2,
    spot_moments: DVec4,
    ranges: Vec<Vec<(u32, TalliedLight)>>,
    rays: RayTally,
}

impl DetectorTally {
    /// Adds the tally of other paths of the same batch, with one factor on the total and another on each cell or bin.
    pub fn merge(&mut self, other: &Self, [total_factor, bin_factor]: [f64; 2]) {
        self.total += other.total.times(total_factor);
        self.first_moments += other.first_moments * total_factor;
        self.spot.merge(&other.spot, total_factor);
        self.rays.merge(&other.rays, total_factor);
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
            rays: self.rays,
        }
    }

    /// Adds the `light` of one path, and returns the watts that were counted. The `coordinates` run from -1 to 1 on a
    /// map, and are C and γ in degrees for the far field.
    pub fn add(&mut self, detector: &Detector, coordinates: DVec2, light: ArrivingLight) -> f64 {
        let (bin, sum) = match detector.layout {
            DetectorLayout::Map(columns, rows) | DetectorLayout::SurfaceMap(columns, rows) => {
                (cell_index(coordinates, columns, rows), light.total())
            }
            DetectorLayout::Angles(grid) => (grid.bin_at(coordinates), light.total()),
            DetectorLayout::Spectrum(range, bins) => return self.add_to_spectrum(range, bins, light),
        };
        if let Some(window) = detector.window() {
            self.first_moments += coordinates * window.half_size * sum.0.x;
            self.spot.add(coordinates * window.half_size, sum.0.x);
        }
        *self.bins.entry(bin as u32).or_default() += sum;
        self.total += sum;
        sum.0.x
    }

    fn add_to_spectrum(&mut self, range: WavelengthRange, bins: usize, light: ArrivingLight) -> f64 {
        let mut sum = TalliedLight::default();
        for lane in light.lit_lanes() {
            let nm = light.wavelengths.nm[lane];
            if let Some(bin) = spectral_bin(range, bins, nm) {
                let amount = light.in_lane(lane);
                *self.bins.entry(bin).or_default() += amount;
                sum += amount;
                self.first_moments.x += nm * amount.0.x;
            }
        }
        self.total += sum;
        sum.0.x
    }

    /// Takes back the `light` that leaves a surface again at these `coordinates`, so that what it absorbs remains. The
    /// light may be negative, where it makes up for Russian roulette.
    pub fn take_back(&mut self, detector: &Detector, coordinates: DVec2, light: ArrivingLight) {
        if let DetectorLayout::SurfaceMap(columns, rows) = detector.layout {
            let mut sum = TalliedLight::default();
            (0..WAVELENGTHS).for_each(|lane| sum += light.in_lane(lane).times(-1.0));
            *self.bins.entry(cell_index(coordinates, columns, rows) as u32).or_default() += sum;
            self.total += sum;
        }
    }

    /// Adds `light` times `sign` to what the lights have emitted, by which the far field's efficiency is found.
    pub fn add_emitted(&mut self, light: ArrivingLight, sign: f64) {
        let sum = light.total().0;
        self.first_moments += DVec2::new(sum.x, sum.z) * sign;
    }

    /// Records a `ray` whose origin is in millimetres. It gets all of the `light` that the detector counts, at one
    /// wavelength that is chosen by its power. The numbers `u` are uniform in [0, 1).
    pub fn record(&mut self, detector: &Detector, ray: &Ray, light: ArrivingLight, u: [f64; 2]) {
        let is_counted = |&lane: &usize| match detector.layout {
            DetectorLayout::Spectrum(range, bins) => spectral_bin(range, bins, light.wavelengths.nm[lane]).is_some(),
            _ => true,
        };
        let lanes = || light.lit_lanes().filter(is_counted).map(|lane| (lane, light.in_lane(lane).0));
        let sum: DVec4 = lanes().map(|entry| entry.1).sum();
        let mut watts_left = u[0] * sum.x;
        let chosen = lanes().find(|entry| {
            watts_left -= entry.1.x;
            watts_left < 0.0
        });
        if let Some((lane, _)) = chosen {
            self.rays.add(ray, light.wavelengths.nm[lane], DVec2::new(sum.x, sum.z), u[1]);
        }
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

    /// The means and standard errors of the watts, the lumens, and S1, S2 and S3, each times `scale`. Every batch has
    /// the `constant` light too.
    fn estimates(&self, constant: TalliedLight, batches: f64, scale: f64) -> [Estimate; 5] {
        let [sums, squares, constant] =
            [self.0, self.1, constant].map(|TalliedLight(light, parts)| [light.x, light.z, parts.x, parts.y, parts.z]);
        std::array::from_fn(|at| {
            let variance = (squares[at] - sums[at] * sums[at] / batches).max(0.0) / (batches - 1.0);
            Estimate { value: (sums[at] / batches + constant[at]) * scale, error: (variance / batches).sqrt() * scale }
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
    /// The area of each cell of a map over a surface, in square scene units. Like the rays, they are stored apart, since
    /// files before version 4 have none.
    #[serde(skip)]
    pub cell_areas: Vec<f64>,
    #[serde(skip)]
    pub rays: Option<RayReservoir>,
    /// What lasers add to every batch. It is stored apart, since files before version 5 have none.
    #[serde(skip)]
    pub coherent: CoherentSums,
}

impl DetectorSums {
    pub fn new(detector: &Detector, world: &World, is_polarised: bool) -> Self {
        let cell_areas = match (&detector.site, detector.layout) {
            (DetectorSite::Surface(surface), DetectorLayout::SurfaceMap(columns, rows)) => {
                surface.cell_areas(world, columns, rows)
            }
            _ => Vec::new(),
        };
        Self {
            name: detector.name.clone(),
            layout: detector.layout,
            half_size: detector.window().map_or(DVec2::ZERO, |window| window.half_size),
            area: detector
                .window()
                .map_or_else(|| cell_areas.iter().fold(0.0, |sum, area| sum + area), |window| window.area()),
            is_polarised: is_polarised && !detector.counts_absorption(),
            batches: 0.0,
            whole: BatchMoments::default(),
            parts: vec![BatchMoments::default(); detector.layout.count()],
            moments: MomentSums::default(),
            cell_areas,
            rays: detector.recording.map(RayReservoir::new),
            coherent: CoherentSums::default(),
        }
    }

    /// Adds other batches of the same detector.
    pub fn merge(&mut self, other: &Self) {
        self.batches += other.batches;
        self.moments.merge(&other.moments);
        self.rays.iter_mut().zip(&other.rays).for_each(|(rays, other)| rays.merge(other));
        for (own, other) in self.parts.iter_mut().zip(&other.parts).chain([(&mut self.whole, &other.whole)]) {
            own.0 += other.0;
            own.1 += other.1;
        }
    }

    /// Adds the tallies of some batches, in order.
    pub fn add(&mut self, tallies: &[&SortedTally]) {
        for SortedTally { total, first_moments, spot_moments, rays, .. } in tallies {
            self.rays.iter_mut().for_each(|reservoir| reservoir.add(rays));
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
        let [power, flux, ..] = self.whole.estimates(self.coherent.whole, self.batches, 1.0);
        let lit = [power, flux].into_iter().filter(|estimate| estimate.value > 0.0);
        lit.map(|estimate| estimate.error / estimate.value).reduce(f64::max).unwrap_or(f64::INFINITY)
    }

    /// The moments of the cell or the bin with this `index`, with the light that lasers add to it.
    fn part(&self, index: usize) -> (&BatchMoments, TalliedLight) {
        (&self.parts[index], self.coherent.parts.get(index).copied().unwrap_or_default())
    }

    /// The watts, the lumens and any Stokes vector of some `moments`, each times `scale`.
    fn read(
        &self,
        (moments, constant): (&BatchMoments, TalliedLight),
        scale: f64,
    ) -> (Estimate, Estimate, Option<[Estimate; 4]>) {
        let [watts, lumens, s1, s2, s3] = moments.estimates(constant, self.batches, scale);
        (watts, lumens, self.is_polarised.then_some([watts, s1, s2, s3]))
    }

    fn xyz(&self, (moments, constant): (&BatchMoments, TalliedLight), scale: f64) -> [f64; 3] {
        let [_, xyz @ ..] = (moments.0.0 * (scale / self.batches) + constant.0 * scale).to_array();
        xyz
    }

    /// The cells of a map. The factor `scale` turns the sums into watts, and `m2_per_area` an area into m².
    fn cells(&self, (columns, rows): (usize, usize), scale: f64, m2_per_area: f64) -> Vec<Cell> {
        let counts = DVec2::new(columns as f64, rows as f64);
        let cell = |index: usize| {
            let (moments, field) = (self.part(index), self.coherent.field.as_ref().and_then(|field| field.get(index)));
            let field = field.map(|own| [[own[0], own[1]], [own[2], own[3]]].map(|part| part.map(f64::from)));
            let steps = DVec2::new((index % columns) as f64, (rows - 1 - index / columns) as f64);
            let (position, area) = match self.cell_areas.get(index) {
                Some(&area) => ((steps + 0.5) / counts, area),
                None => ((2.0 * steps + 1.0 - counts) / counts * self.half_size, self.area / counts.element_product()),
            };
            let area_m2 = area * m2_per_area;
            let scale = if area_m2 > 0.0 { scale / area_m2 } else { 0.0 };
            let (irradiance, illuminance, stokes) = self.read(moments, scale);
            Cell {
                position: position.into(),
                area_m2,
                irradiance,
                illuminance,
                xyz: self.xyz(moments, scale),
                stokes,
                field,
            }
        };
        (0..self.parts.len()).map(cell).collect()
    }

    fn bins(&self, range: WavelengthRange, scale: f64) -> Vec<Bin> {
        let width_nm = range.width_nm() / self.parts.len() as f64;
        let bin = |index: usize| {
            let [low_nm, high_nm] = [index, index + 1].map(|edge| range.low_nm + width_nm * edge as f64);
            let (spectral_power, _, stokes) = self.read(self.part(index), scale / width_nm);
            Bin { low_nm, high_nm, spectral_power, stokes }
        };
        (0..self.parts.len()).map(bin).collect()
    }

    fn far_field(&self, grid: AngularGrid, scale: f64) -> FarField {
        let bin = |plane: usize, step: usize| {
            let (moments, scale) = (self.part(grid.bin_of_node(plane, step)), scale / grid.solid_angle(step));
            let [c_degrees, gamma_degrees] =
                [360.0 * plane as f64 / grid.planes as f64, 180.0 * step as f64 / grid.steps as f64];
            let (radiant_intensity, intensity, stokes) = self.read(moments, scale);
            AngularBin { c_degrees, gamma_degrees, radiant_intensity, intensity, xyz: self.xyz(moments, scale), stokes }
        };
        let bins = (0..grid.planes).flat_map(|plane| (0..=grid.steps).map(move |step| bin(plane, step))).collect();
        FarField { bins, emitted_lm: (self.moments.means()[5] + self.coherent.moments[5]) * scale, grid }
    }

    /// The reading from two or more batches of `paths` paths each. `metres_per_unit` converts the tallies, whose areas
    /// are in scene units, of the symbol `unit`.
    pub fn reading(&self, paths: f64, metres_per_unit: f64, unit: &str) -> Reading {
        let m2_per_area = metres_per_unit.powi(2);
        let scale = m2_per_area / paths;
        let (power, flux, stokes) = self.read((&self.whole, self.coherent.whole), scale);
        let reading = Reading {
            name: self.name.clone(),
            area_m2: self.area * m2_per_area,
            power,
            flux,
            stokes,
            size: (0, 0),
            cells: Vec::new(),
            bins: Vec::new(),
            far_field: None,
            fibre_power_w: self.coherent.coupled.map(|coupled| coupled * scale),
            rays: self.rays.clone().map(|reservoir| reservoir.rays(scale / self.batches)),
            unit: unit.into(),
            layout: self.layout,
            half_size: self.half_size,
            moments: self.moments.shifted(self.coherent.moments),
        };
        match self.layout {
            DetectorLayout::Map(columns, rows) | DetectorLayout::SurfaceMap(columns, rows) => {
                Reading { size: (columns, rows), cells: self.cells((columns, rows), scale, m2_per_area), ..reading }
            }
            DetectorLayout::Spectrum(range, _) => Reading { bins: self.bins(range, scale), ..reading },
            DetectorLayout::Angles(grid) => Reading { far_field: Some(self.far_field(grid, scale)), ..reading },
        }
    }
}
