//! Accumulating samples on a film: from spectral radiance to colour, bands, light groups, Stokes components and AOVs.

use glam::DVec4;

use super::layers::{self, AovSample, FilmLayersChunk};
use super::{Film, PixelStats};
use crate::math::DVec3;
use crate::optics::polarisation::StokesLanes;
use crate::sampling::splitmix64;
use crate::simd::{LANES, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{WAVELENGTHS, WavelengthSet, colour};

impl Film {
    /// The weights with which the lanes of one pass count towards this film. `sample` is the index of the sample that
    /// the pass takes.
    pub(crate) fn weights(&self, set: &WavelengthSet, sample: u32) -> FilmWeights {
        let observer = set.nm.map(|nm| colour::observer(nm).extend(colour::scotopic(nm)));
        let band_of = |nm: f64| ((nm - self.range.low_nm) / self.band_width_nm()) as usize;
        FilmWeights {
            observers: [0, 1, 2, 3].map(|axis| LaneArray::from_fn(|lane| observer[lane][axis] * set.weight[lane])),
            band_weights: LaneArray::from_fn(|lane| set.weight[lane] / self.band_width_nm()),
            bands: set.nm.map(|nm| band_of(nm).min(self.band_count.saturating_sub(1))),
            mean_weight: 1.0 / (f64::from(sample) + 1.0),
            adds_coverage: true,
            dithers: [0, 32].map(|shift| {
                if sample < UNDITHERED_SAMPLES {
                    LOST_BITS / 2
                } else {
                    (splitmix64(sample.into()) >> shift) & LOST_BITS
                }
            }),
        }
    }

    /// Splits the film into chunks of `pixels` pixels, to which threads then add `samples` more samples. The film
    /// counts those samples as taken.
    pub(crate) fn chunks(&mut self, pixels: usize, samples: u32) -> Vec<FilmChunk<'_>> {
        (self.passes, self.next_pass) = (self.passes + samples, self.next_pass + samples);
        let (band_count, band_stride) = (self.band_count, self.band_count * self.layers.stokes_components());
        let mut layers = self.layers.chunker(pixels);
        let mut bands = layers::chunker(&mut self.bands, pixels * band_stride);
        let mut pixel_stats = layers::chunker(&mut self.pixel_stats, pixels);
        let chunk = |(index, sums)| FilmChunk {
            pixel_stats: pixel_stats(),
            first_pixel: index * pixels,
            sums,
            bands: bands(),
            band_count,
            band_stride,
            layers: layers(),
        };
        self.sums.chunks_mut(pixels).enumerate().map(chunk).collect()
    }
}

/// The weights that turn the spectral radiance of one pass into the values on the film.
#[derive(Clone, Debug)]
pub struct FilmWeights {
    observers: [LaneArray; 4],
    band_weights: LaneArray,
    bands: [usize; LANES],
    /// The weight of this sample in a running mean.
    mean_weight: f64,
    /// False if alpha comes from [`FilmChunk::add_coverage`], and not from the paths that carry the light.
    pub adds_coverage: bool,
    /// The dithers for [`round_dithered`]: one for scaling a running mean down, and one for adding to it.
    dithers: [u64; 2],
}

/// The mask of the mantissa bits that an `f64` has and an `f32` lacks.
const LOST_BITS: u64 = (1 << 29) - 1;
/// The number of initial samples that are rounded to nearest, which is more accurate than stochastic rounding for so
/// few.
const UNDITHERED_SAMPLES: u32 = 1 << 16;

/// Rounds to `f32`, stochastically if `dither` is random. After millions of samples a mean moves by less than its last
/// bit, and would drift if it were always rounded the same way.
#[inline(always)]
fn round_dithered(value: f64, dither: u64) -> f32 {
    f64::from_bits((value.to_bits() + dither) & !LOST_BITS) as f32
}

impl FilmWeights {
    pub fn is_first(&self) -> bool {
        self.mean_weight == 1.0
    }

    /// Converts spectral radiance to X, Y, Z and scotopic luminance.
    #[inline(always)]
    pub fn colour<S: Simd>(&self, simd: S, radiance: Lanes<S>) -> DVec4 {
        let [x, y, z, rods] = &self.observers;
        DVec4::new(
            (radiance * Lanes::load(simd, x)).sum(),
            (radiance * Lanes::load(simd, y)).sum(),
            (radiance * Lanes::load(simd, z)).sum(),
            (radiance * Lanes::load(simd, rods)).sum(),
        )
    }
}

pub struct FilmChunk<'a> {
    first_pixel: usize,
    sums: &'a mut [[f64; 5]],
    bands: &'a mut [f32],
    band_count: usize,
    band_stride: usize,
    pixel_stats: &'a mut [PixelStats],
    layers: FilmLayersChunk<'a>,
}

impl FilmChunk<'_> {
    /// The indices of the chunk's pixels, in row-major order from the top left of the whole image.
    pub fn pixels(&self) -> std::ops::Range<usize> {
        self.first_pixel..self.first_pixel + self.sums.len()
    }

    /// The pixel's statistics, or `None` unless sampling is adaptive.
    #[inline(always)]
    pub fn pixel_stats(&mut self, pixel: usize) -> Option<&mut PixelStats> {
        self.pixel_stats.get_mut(pixel - self.first_pixel)
    }

    /// Adds one sample to a pixel, whose samples must be added in order. `groups` holds each light group's and each pass's part of the
    /// radiance, and is cleared. Returns false, and adds black, if the radiance is not finite.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        pixel: usize,
        weights: &FilmWeights,
        (radiance, alpha): (Lanes<S>, f64),
        groups: &mut [LaneArray],
    ) -> bool {
        let (colour, pixel) = (weights.colour(simd, radiance), pixel - self.first_pixel);
        let (is_finite, alpha) = (colour.is_finite(), if weights.adds_coverage { alpha } else { 0.0 });
        let (colour, radiance) = if is_finite { (colour, radiance) } else { (DVec4::ZERO, Lanes::splat(simd, 0.0)) };
        for (sum, value) in self.sums[pixel].iter_mut().zip([colour.x, colour.y, colour.z, colour.w, alpha]) {
            *sum += value;
        }
        self.add_bands(simd, pixel * self.band_stride, weights, radiance);
        for (sum, group) in self.layers.groups[pixel * groups.len()..].iter_mut().zip(groups) {
            let part = weights.colour(simd, Lanes::load(simd, &std::mem::take(group)));
            *sum += if is_finite { part } else { DVec4::ZERO };
        }
        if let Some([squares, mixed]) = self.layers.products.get_mut(pixel) {
            let xyz = colour.truncate();
            (*squares, *mixed) = (*squares + xyz * xyz, *mixed + xyz * layers::rotate_components(xyz));
        }
        is_finite
    }

    #[inline(always)]
    fn add_bands<S: Simd>(&mut self, simd: S, first: usize, weights: &FilmWeights, radiance: Lanes<S>) {
        if self.band_count > 0 {
            let values = (radiance * Lanes::load(simd, &weights.band_weights)).store();
            let means = &mut self.bands[first..][..self.band_count];
            let (mean_weight, kept, [fading, growing]) =
                (weights.mean_weight, 1.0 - weights.mean_weight, weights.dithers);
            means.iter_mut().for_each(|mean| *mean = round_dithered(f64::from(*mean) * kept, fading));
            for (&band, &value) in weights.bands.iter().zip(&values.0).take(WAVELENGTHS) {
                means[band] = round_dithered(f64::from(means[band]) + f64::from(value) * mean_weight, growing);
            }
        }
    }

    /// Adds the Stokes components S1, S2 and S3 of the sample that has just been added, and clears `stokes`.
    #[simd]
    pub fn add_stokes<S: Simd>(
        &mut self,
        simd: S,
        pixel: usize,
        weights: &FilmWeights,
        stokes: &mut StokesLanes,
        is_finite: bool,
    ) {
        let pixel = pixel - self.first_pixel;
        for (at, part) in stokes.iter_mut().enumerate() {
            let part = Lanes::load(simd, &std::mem::take(part));
            let part = if is_finite && part.sum().is_finite() { part } else { Lanes::splat(simd, 0.0) };
            self.layers.stokes_sums[pixel][at] += weights.colour(simd, part).truncate();
            self.add_bands(simd, pixel * self.band_stride + (at + 1) * self.band_count, weights, part);
        }
    }

    /// Adds the AOVs of one sample, or `None` if its ray hit nothing. Call it for every sample, in order.
    pub fn add_aovs(&mut self, pixel: usize, weights: &FilmWeights, aovs: Option<AovSample>) {
        if let Some(mean) = self.layers.first_hits.get_mut(pixel - self.first_pixel) {
            let (normal, albedo) = aovs.map_or((DVec3::ZERO, DVec3::ZERO), |seen| (seen.normal, seen.albedo));
            mean.normal += (normal - mean.normal) * weights.mean_weight;
            mean.albedo += (albedo - mean.albedo) * weights.mean_weight;
        }
        if let Some(mean) = self.layers.guides.get_mut(pixel - self.first_pixel) {
            *mean = mean.lerp(aovs.map(|seen| seen.guides).unwrap_or_default(), weights.mean_weight);
        }
        if let Some((mattes, aovs)) = self.layers.mattes.get_mut(pixel - self.first_pixel).zip(aovs) {
            mattes.iter_mut().zip(aovs.ids).for_each(|(matte, id)| matte.add(id, 1));
        }
    }

    pub fn add_coverage(&mut self, pixel: usize, is_covered: bool) {
        self.sums[pixel - self.first_pixel][4] += f64::from(is_covered);
    }

    pub fn add_catcher_coverage(&mut self, pixel: usize, fraction: f64) {
        self.layers.catcher_coverage.get_mut(pixel - self.first_pixel).into_iter().for_each(|sum| *sum += fraction);
    }

    pub fn set_depth(&mut self, pixel: usize, depth: f64) {
        if let Some(first_hit) = self.layers.first_hits.get_mut(pixel - self.first_pixel) {
            first_hit.depth = depth as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_far_below_the_last_bit_still_add_up() {
        let (step, count) = (1e-8, 1_000_000);
        let sum = (0..count)
            .fold(1.0, |sum: f32, sample| round_dithered(f64::from(sum) + step, splitmix64(sample) & LOST_BITS));
        assert!((sum - 1.01).abs() < 2e-4, "{sum}");
    }
}
