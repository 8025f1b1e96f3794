//! Importance sampling of the thirty wavelengths that all paths of one pass carry.
//!
//! The wavelengths are stratified over a pdf that is fitted to the scene's lights, and shift from pass to pass, so that
//! every wavelength is reached in the end. Emission lines get lanes of their own, exactly on the line.

use super::{EmissionSpectrum, WavelengthRange, cell_mean};
use crate::sampling::DiscreteDistribution;
use crate::simd::LANES;

/// The number of SIMD lanes in use. The remaining lanes repeat the last wavelength, with zero weight.
pub const WAVELENGTHS: usize = 30;

/// The number of steps of the piecewise-constant pdf in each grid cell, which is a nanometre wide or less. With only
/// one, the steps would be the largest error in the luminance of a single pass.
const STEPS_PER_CELL: u32 = 16;

/// The wavelengths of one pass, one in each lane.
#[derive(Clone, Debug)]
pub struct WavelengthSet {
    pub nm: [f64; LANES],
    /// Each lane's Monte Carlo weight. The sum over lanes of weight times value estimates the integral over wavelength.
    pub weight: [f64; LANES],
    /// The first lane that holds an emission line. The lanes before it sample the continuum, in rising order.
    pub first_line_lane: usize,
}

/// The distribution from which each pass draws its wavelengths.
#[derive(Clone, Debug)]
pub struct WavelengthDistribution {
    edges_nm: Vec<f64>,
    cells: DiscreteDistribution,
    lines_nm: Vec<f64>,
    lines: DiscreteDistribution,
    first_line_lane: usize,
}

/// The visual importance of a wavelength: a sech² peak that falls more slowly than the CIE observer does, as in pbrt-v4
/// (after Radziszewski and others, 2009). The observer divided by it is smooth and zero at both ends, so evenly spaced
/// strata integrate that almost exactly.
#[derive(Clone, Copy)]
struct VisualImportance {
    peak_nm: f64,
    steepness: f64,
}

const FOR_MIXED_LIGHT: VisualImportance = VisualImportance { peak_nm: 538.0, steepness: 0.0072 };
/// The importance for dispersed light. Where each wavelength lands by itself, a blue one counts as much as a green one,
/// and glass disperses it more widely.
const FOR_DISPERSED_LIGHT: VisualImportance = VisualImportance { peak_nm: 455.0, steepness: 0.0055 };

impl VisualImportance {
    fn at(self, nm: f64) -> f64 {
        (self.steepness * (nm.min(1500.0) - self.peak_nm)).cosh().powi(-2)
    }
}

impl WavelengthDistribution {
    /// Fits the pdf to `lights`. For colour, with `bands` of 0, the continuum is sampled where the lights are strong
    /// and the eye is sensitive. Otherwise every band gets the same number of samples, which within the band go where
    /// the lights are strong.
    pub fn new(range: WavelengthRange, lights: &[EmissionSpectrum], bands: usize) -> Self {
        Self::weighted(range, lights, bands, FOR_MIXED_LIGHT)
    }

    /// The counterpart of [`Self::new`] for an image that is mostly of dispersed light, such as a prism's caustic.
    pub fn for_dispersed_light(range: WavelengthRange, lights: &[EmissionSpectrum], bands: usize) -> Self {
        Self::weighted(range, lights, bands, FOR_DISPERSED_LIGHT)
    }

    fn weighted(range: WavelengthRange, lights: &[EmissionSpectrum], bands: usize, visual: VisualImportance) -> Self {
        let (for_bands, band_width_nm) = (bands > 0, range.width_nm() / bands as f64);
        let band_edges_nm = (1..bands).map(|band| range.low_nm + band as f64 * band_width_nm);
        let corners_nm = range.grid(lights.iter().flat_map(|light| light.continuum.knots_nm()).chain(band_edges_nm));
        let steps = |cell: &[f64]| {
            let (low, width) = (cell[0], cell[1] - cell[0]);
            (0..STEPS_PER_CELL).map(move |step| low + width * f64::from(step) / f64::from(STEPS_PER_CELL))
        };
        let edges_nm: Vec<f64> = corners_nm.windows(2).flat_map(steps).chain([range.high_nm]).collect();
        let mut masses = vec![0.0; edges_nm.len() - 1];
        for light in lights {
            let importance = |nm| light.continuum.at(nm) * if for_bands { 1.0 } else { visual.at(nm) };
            let own: Vec<f64> =
                edges_nm.windows(2).map(|cell| cell_mean(cell, importance) * (cell[1] - cell[0])).collect();
            let total: f64 = own.iter().sum();
            if total > 0.0 {
                masses.iter_mut().zip(own).for_each(|(mass, own)| *mass += own / total);
            }
        }
        let has_continuum = masses.iter().any(|&mass| mass > 0.0);
        if for_bands {
            let band_of =
                |cell: &[f64]| ((((cell[0] + cell[1]) / 2.0 - range.low_nm) / band_width_nm) as usize).min(bands - 1);
            let mut totals = vec![0.0; bands];
            edges_nm.windows(2).zip(&masses).for_each(|(cell, mass)| totals[band_of(cell)] += mass);
            for (cell, mass) in edges_nm.windows(2).zip(&mut masses) {
                let total = totals[band_of(cell)];
                *mass = if total > 0.0 { *mass / total } else { (cell[1] - cell[0]) / band_width_nm };
            }
        }

        let mut lines_nm: Vec<f64> =
            lights.iter().flat_map(|light| light.lines_in(range)).map(|line| line.nm).collect();
        lines_nm.sort_by(f64::total_cmp);
        lines_nm.dedup();
        let first_line_lane = match (has_continuum, lines_nm.is_empty()) {
            (_, true) => WAVELENGTHS,
            (true, false) => WAVELENGTHS / 2,
            (false, false) => 0,
        };
        // If there are enough lanes, each line gets a whole number of them, and then its weight has no variance.
        let (line_lanes, count) = (WAVELENGTHS - first_line_lane, lines_nm.len());
        let lanes_of = |line: usize| if count <= line_lanes { (line_lanes + line) / count } else { 1 };
        let lines = DiscreteDistribution::new((0..count).map(|line| lanes_of(line) as f64));
        Self { edges_nm, cells: DiscreteDistribution::new(masses), lines_nm, lines, first_line_lane }
    }

    /// Samples the wavelengths of one pass. Each lies the fraction `offset`, in [0, 1), of the way through its stratum.
    pub fn sample(&self, offset: f64) -> WavelengthSet {
        self.sample_few(offset, WAVELENGTHS)
    }

    /// [`Self::sample`] with only `count` strata in the continuum, whose wavelengths fill several lanes each.
    pub fn sample_few(&self, offset: f64, count: usize) -> WavelengthSet {
        let mut set = WavelengthSet { nm: [0.0; LANES], weight: [0.0; LANES], first_line_lane: self.first_line_lane };
        let (continuous, discrete) = (self.first_line_lane as f64, (WAVELENGTHS - self.first_line_lane) as f64);
        for lane in 0..self.first_line_lane {
            let (lanes, count) = (self.first_line_lane, count.min(self.first_line_lane));
            let [first, end] = [0, 1].map(|next| ((lane * count / lanes + next) * lanes).div_ceil(count) as f64);
            let (cell, along) = self.cells.sample((first + offset * (end - first)) / continuous);
            let width_nm = self.edges_nm[cell + 1] - self.edges_nm[cell];
            set.nm[lane] = self.edges_nm[cell] + along * width_nm;
            set.weight[lane] = width_nm / (self.cells.probability(cell) * continuous);
        }
        for lane in self.first_line_lane..WAVELENGTHS {
            let (line, _) = self.lines.sample(((lane - self.first_line_lane) as f64 + offset) / discrete);
            set.nm[lane] = self.lines_nm[line];
            set.weight[lane] = 1.0 / (self.lines.probability(line) * discrete);
        }
        let last_nm = set.nm[WAVELENGTHS - 1];
        set.nm[WAVELENGTHS..].fill(last_nm);
        set
    }
}

impl WavelengthSet {
    /// The set with one wavelength in every lane, for following a single ray.
    pub fn monochromatic(nm: f64) -> Self {
        Self { nm: [nm; LANES], weight: [0.0; LANES], first_line_lane: 0 }
    }
    /// The value of `emission` in one lane: its spectral density in a lane of the continuum, or the strength of the
    /// lane's line.
    pub fn emitted(&self, emission: &EmissionSpectrum, lane: usize) -> f64 {
        if lane < self.first_line_lane {
            emission.continuum.at(self.nm[lane])
        } else {
            emission.lines.iter().filter(|line| line.nm == self.nm[lane]).map(|line| line.strength).sum()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spectrum::{SpectralCurve, TabulatedSpectrum, illuminant};

    fn estimate_watts(density: &WavelengthDistribution, light: &EmissionSpectrum, passes: u32) -> f64 {
        let sets = (0..passes).map(|pass| density.sample(crate::sampling::shifted_van_der_corput(1, pass)));
        let sum = |set: WavelengthSet| (0..LANES).map(|lane| set.weight[lane] * set.emitted(light, lane)).sum::<f64>();
        sets.map(sum).sum::<f64>() / f64::from(passes)
    }

    #[test]
    fn one_pass_counts_every_line_exactly_beside_a_continuum() {
        let lights = [
            illuminant::find("sodium").unwrap().emission,
            EmissionSpectrum::from_lines(&[(632.8, 5.0)]),
            SpectralCurve::Constant(2.0).into(),
        ];
        let density = WavelengthDistribution::new(WavelengthRange::VISIBLE, &lights, 30);
        for (light, watts) in lights.iter().zip([3.0, 5.0, 2.0 * 470.0]) {
            assert!((estimate_watts(&density, light, 1) / watts - 1.0).abs() < 1e-9);
        }
    }

    #[test]
    fn more_lines_than_lanes_are_all_reached_over_the_passes() {
        let lines: Vec<_> = (0..100).map(|line| (400.0 + 3.0 * f64::from(line), f64::from(line + 1))).collect();
        let light = EmissionSpectrum::from_lines(&lines);
        let density = WavelengthDistribution::new(WavelengthRange::VISIBLE, std::slice::from_ref(&light), 0);
        assert!((estimate_watts(&density, &light, 1024) / 5050.0 - 1.0).abs() < 1e-4);
    }

    #[test]
    fn a_spike_narrower_than_a_nanometre_is_found_at_once() {
        let spike: EmissionSpectrum =
            SpectralCurve::from(TabulatedSpectrum::new(vec![(532.1, 0.0), (532.2, 10.0), (532.3, 0.0)])).into();
        let density = WavelengthDistribution::new(WavelengthRange::VISIBLE, std::slice::from_ref(&spike), 0);
        // One pass can miss by as much as one of its thirty lanes holds.
        assert!((estimate_watts(&density, &spike, 1) - 1.0).abs() < 1.0 / 30.0);
        assert!((estimate_watts(&density, &spike, 1024) - 1.0).abs() < 1e-4);
        let for_bands = WavelengthDistribution::new(WavelengthRange::VISIBLE, std::slice::from_ref(&spike), 30);
        assert!((estimate_watts(&for_bands, &spike, 32) - 1.0).abs() < 1.0 / 30.0);
    }
}
