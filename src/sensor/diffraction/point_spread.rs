//! Applies a pupil's point spread function to the layers of a picture.
//!
//! The function is cut into four parts that sum to 1: the light that stays in its pixel; the rest of the core, with the
//! rings of each wavelength; the wings, whose strength is proportional to the wavelength, so that one kernel serves them
//! all; and what goes further than the picture is wide, in exchange for which light comes in from the surround.

use glam::{DVec2, DVec4, Vec4};

use super::convolution::{Grid, KernelSpectrum};
use super::kernel::{CORE_FADE, Kernel};
use super::pattern::Pattern;
use super::planes::PlaneShares;
use super::pupil::Pupil;
use super::surround::Surround;
use crate::parallel;

/// About the most memory that the work takes for each pixel of the picture.
pub const BYTES_PER_PIXEL: usize = 200;
/// The ratio between one reference wavelength and the next. One of them serves all visible light.
const REFERENCE_RATIO: f64 = 2.5;
const VISIBLE_REFERENCE_NM: f64 = 550.0;
/// A highlight is a pixel that has more than this fraction of a channel's peak.
const HIGHLIGHT_FRACTION: f32 = 1e-4;
/// The most products that the cores of highlights may take: for each pixel of the picture, and in the smallest picture.
const HIGHLIGHT_BUDGET: [usize; 2] = [16, 1 << 22];

/// The wavelength that sets the size of the core, and the width of the spikes beyond it, for light of `nm`.
pub fn reference_nm(nm: f64) -> f64 {
    VISIBLE_REFERENCE_NM * REFERENCE_RATIO.powi((nm / VISIBLE_REFERENCE_NM).log(REFERENCE_RATIO).round() as i32)
}

/// What all the wavelengths that have one [reference](reference_nm) share.
pub struct PointSpread<'a> {
    pupil: Pupil,
    reference_nm: f64,
    surround: &'a Surround,
    pattern: Pattern,
    grid: Grid,
    wings: KernelSpectrum,
    /// The power of the wings at the reference wavelength, within the grid's reach and beyond it.
    wing_powers: [f64; 2],
}

/// A point spread function for the wavelengths of some planes.
pub struct PlaneKernels<'a> {
    spread: &'a PointSpread<'a>,
    shares: &'a PlaneShares,
    cores: Vec<Kernel>,
    core_reach: [usize; 2],
    /// The tile and the spectra of the cores on it, if they are small enough.
    tiled: Option<(Grid, Vec<KernelSpectrum>)>,
    /// For each plane: the weight of the centre, the strength of the wings, and the power that no kernel holds.
    weights: Vec<[f32; 3]>,
}

impl<'a> PointSpread<'a> {
    /// Returns `None` if the pupil is too wide to diffract.
    pub fn new(pupil: Pupil, reference_nm: f64, surround: &'a Surround) -> Option<Self> {
        let pattern =
            pupil.diffracts(reference_nm).then(|| Pattern::new(&pupil, CORE_FADE[1] * REFERENCE_RATIO.sqrt()))?;
        let (grid, scale) = (Grid::for_picture((surround.width, surround.height)), pupil.scale_pixels(reference_nm));
        let wings = Kernel::wings(&pattern, scale, grid.reach());
        let half_size = DVec2::from(grid.reach().map(|reach| reach as f64 + 0.5));
        let wing_powers = [wings.total(), pattern.power_outside(half_size, scale)];
        Some(Self { pupil, reference_nm, surround, pattern, grid, wings: grid.spectrum(&wings), wing_powers })
    }

    pub fn kernels(&'a self, shares: &'a PlaneShares) -> PlaneKernels<'a> {
        let reference_scale = self.pupil.scale_pixels(self.reference_nm);
        let radius = (CORE_FADE[1] * reference_scale).round() as usize;
        let core_reach = self.grid.reach().map(|reach| reach.min(radius));
        let (cores, weights): (Vec<Kernel>, _) = parallel::map(&shares.wavelengths_nm, |nm| {
            let ratio = (nm / self.reference_nm).clamp(1.0 / REFERENCE_RATIO, REFERENCE_RATIO);
            let (mut core, centre) =
                Kernel::core(&self.pattern, [ratio * reference_scale, reference_scale], core_reach);
            let (power, [within, beyond]) = (core.total() + centre, self.wing_powers.map(|power| power * ratio));
            // A whole core is scaled to make the sum exactly 1.
            let gain = if core_reach == [radius; 2] { (1.0 - within - beyond) / power } else { 1.0 };
            core.weights.iter_mut().for_each(|weight| *weight *= gain as f32);
            (core, [centre * gain, ratio, 1.0 - within - power * gain].map(|weight| weight as f32))
        })
        .into_iter()
        .unzip();
        let with_spectra = |tile: Grid| (tile, parallel::map(&cores, |core| tile.spectrum(core)));
        let tiled = self.grid.tile(core_reach).map(with_spectra);
        PlaneKernels { spread: self, shares, cores, core_reach, tiled, weights }
    }
}

impl PlaneKernels<'_> {
    /// The fraction of each channel of a pixel that is in one plane.
    fn in_plane(&self, plane: usize) -> impl Fn(usize) -> Vec4 + Sync {
        self.shares.mean_of((0..self.cores.len()).map(|other| f32::from(other == plane)).collect())
    }

    /// If the highlights are few, adds their cores to `sums` directly and takes them out of `values`. The rounding of a
    /// transform would outshine the darkness between their spikes. The border stays, since the surround is made of it.
    fn splat_highlights(&self, values: &mut [Vec4], sums: &mut [Vec4]) {
        let &Surround { width, height, .. } = self.spread.surround;
        let products: usize = self.cores.iter().map(|core| 2 * core.weights.len()).sum();
        let most = (HIGHLIGHT_BUDGET[0] * values.len()).max(HIGHLIGHT_BUDGET[1]) / products;
        let is_inside =
            |pixel: &usize| (1..width - 1).contains(&(pixel % width)) && (1..height - 1).contains(&(pixel / width));
        let is_highlight = |pixel: &usize| values[*pixel].abs().max_element() > HIGHLIGHT_FRACTION;
        let highlights = Vec::from_iter((0..values.len()).filter(is_highlight).filter(is_inside).take(most + 1));
        if highlights.len() <= most {
            for (plane, core) in self.cores.iter().enumerate() {
                let in_plane = self.in_plane(plane);
                highlights.iter().for_each(|&pixel| core.splat(pixel, values[pixel] * in_plane(pixel), (sums, width)));
            }
            highlights.iter().for_each(|&pixel| values[pixel] = Vec4::ZERO);
        }
    }

    /// No channel of the `values` is larger than 1.
    fn convolve(&self, mut values: Vec<Vec4>) -> Vec<Vec4> {
        let PointSpread { surround, grid, ref wings, .. } = *self.spread;
        let [centre, wing_strength, remainder] =
            [0, 1, 2].map(|part| self.shares.mean_of(self.weights.iter().map(|weights| weights[part]).collect()));
        let from_afar: DVec4 = surround.border.iter().map(|&pixel| (values[pixel] * remainder(pixel)).as_dvec4()).sum();
        let from_afar = (from_afar / surround.border.len() as f64).as_vec4();
        let mut sums = parallel::from_fn(values.len(), |pixel| values[pixel] * centre(pixel) + from_afar);
        let weighted = |values: &[Vec4], weight: &(dyn Fn(usize) -> Vec4 + Sync)| {
            parallel::from_fn(values.len(), |pixel| values[pixel] * weight(pixel))
        };
        grid.add_whole(wings, (&weighted(&values, &wing_strength), surround), &mut sums);
        self.splat_highlights(&mut values, &mut sums);
        match (&self.tiled, self.core_reach[0].max(self.core_reach[1])) {
            (_, 0) => {}
            (None, _) => {
                for (plane, core) in self.cores.iter().enumerate() {
                    let values = weighted(&values, &self.in_plane(plane));
                    if values.iter().any(|&value| value != Vec4::ZERO) {
                        grid.add_whole(&grid.spectrum(core), (&values, surround), &mut sums);
                    }
                }
            }
            (Some((tile, spectra)), reach) => {
                let planes = Vec::from_iter((0..spectra.len()).map(|plane| self.in_plane(plane)));
                let plane = |plane: usize, pixels: &[usize]| {
                    pixels.iter().map(|&pixel| values[pixel] * planes[plane](pixel)).collect()
                };
                tile.add_tiled((spectra, reach), (&plane, surround), &mut sums);
            }
        }
        sums
    }

    /// Diffracts one layer, whose four channels `layer` gives for each pixel. Returns the like function for the result,
    /// in which a channel has negative values only if it had them before.
    pub fn apply(&self, layer: &(dyn Fn(usize) -> DVec4 + Sync)) -> impl Fn(usize) -> DVec4 + Sync + use<> {
        let finite = |pixel: usize| Some(layer(pixel)).filter(|value| value.is_finite()).unwrap_or_default();
        let widen = |(low, high): (DVec4, DVec4), (least, most): (DVec4, DVec4)| (low.min(least), high.max(most));
        let (count, zeros) = (self.spread.surround.width * self.spread.surround.height, (DVec4::ZERO, DVec4::ZERO));
        let ranges = parallel::map_runs(count, |run| run.map(finite).map(|value| (value, value)).fold(zeros, widen));
        let (low, high) = ranges.into_iter().fold(zeros, widen);
        // Channels that share a transform share its rounding, so each is scaled to a peak of 1.
        let peak = high.max(-low);
        let per_peak = DVec4::ONE / peak.max(DVec4::splat(f64::MIN_POSITIVE));
        let sums = self.convolve(parallel::from_fn(count, |pixel| (finite(pixel) * per_peak).as_vec4()));
        move |pixel| (sums[pixel].as_dvec4() * peak).max(low)
    }
}
