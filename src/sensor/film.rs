//! The picture: colour, coverage, spectral bands and layers for every pixel.

use glam::{DMat3, DVec4, Vec3, Vec4};

use super::layers::{self, Layers, LayersChunk, Sighting};
use super::{Census, Pairing};
use crate::math::DVec3;
use crate::optics::polarisation::Parts;
use crate::sampling::mix;
use crate::simd::{LANES, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{Range, WAVELENGTHS, WavelengthSet, colour};

/// A rendered picture in absolute units. Pixel (0, 0) is at the top left.
///
/// The methods that take a pixel panic if it lies outside the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Film {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) range: Range,
    pub(super) band_count: usize,
    /// The passes that have gone over it, and the number of the next. They differ in a shard.
    pub(crate) passes: u32,
    pub(crate) next_pass: u32,
    /// The most samples that any pixel [held](Census::held).
    pub(super) most_held: u32,
    /// X, Y, Z, scotopic luminance and coverage, summed over the samples.
    pub(super) sums: Vec<[f64; 5]>,
    /// Running means, in 32 bits because they are most of a spectral film. Each pixel has those of S0, and then those
    /// of any other components.
    pub(super) bands: Vec<f32>,
    /// The error at which its pixels stop, and their X, Y and Z when that was last looked into.
    pub(crate) noise_target: Option<f64>,
    pub(crate) reviewed: Vec<Vec3>,
    /// X, Y, Z and scotopic luminance. Empty unless it has been denoised.
    pub(crate) denoised: Vec<Vec4>,
    /// Empty unless sampling is adaptive.
    pub(crate) census: Vec<Census>,
    pub(crate) layers: Layers,
    pub(crate) shot: Shot,
    /// If this is the left one of a stereo pair.
    pub(crate) partner: Option<(Box<Film>, Pairing)>,
}

/// How a picture was taken.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Shot {
    /// Vertical, in degrees.
    pub fov: f64,
    /// Each with its name, for the file's header.
    pub settings: Vec<(String, String)>,
}

impl Film {
    /// Width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The number of samples in each pixel, or the most in any if sampling was adaptive.
    pub fn samples(&self) -> u32 {
        self.passes.max(self.most_held)
    }

    /// The number of samples in one pixel.
    pub fn samples_at(&self, x: usize, y: usize) -> u32 {
        let own = |census: &Census| census.stopped_at.map_or(self.passes.max(census.held), u32::from);
        self.census.get(self.index(x, y)).map_or(self.passes, own)
    }

    /// The right eye's picture, if this is the left one of a stereo pair.
    pub fn right(&self) -> Option<&Self> {
        self.partner.as_ref().map(|partner| &*partner.0)
    }

    fn index(&self, x: usize, y: usize) -> usize {
        assert!(x < self.width && y < self.height, "pixel ({x}, {y}) is outside the picture");
        y * self.width + x
    }

    fn mean(&self, x: usize, y: usize) -> [f64; 5] {
        self.sums[self.index(x, y)].map(|sum| sum / f64::from(self.samples_at(x, y)))
    }

    /// CIE 1931 tristimulus values. Y is the luminance in cd/m².
    pub fn xyz(&self, x: usize, y: usize) -> [f64; 3] {
        DVec3::from_slice(&self.mean(x, y)).to_array()
    }

    /// Linear Rec.709 in cd/m². A colour outside that gamut has a negative component.
    pub fn rgb(&self, x: usize, y: usize) -> [f64; 3] {
        colour::rgb_from_xyz(self.xyz(x, y).into()).to_array()
    }

    /// The luminance that the rods see, in scotopic cd/m².
    pub fn scotopic(&self, x: usize, y: usize) -> f64 {
        self.mean(x, y)[3]
    }

    /// The fraction of the pixel that objects and fog cover.
    pub fn alpha(&self, x: usize, y: usize) -> f64 {
        self.mean(x, y)[4]
    }

    /// The mean radiance in each band, in W/m²/sr/nm. Empty unless the render was spectral.
    pub fn bands(&self, x: usize, y: usize) -> &[f32] {
        self.stokes_bands(x, y, 0)
    }

    /// The Stokes vector in cd/m², or `None` unless the render was [polarised](crate::Options::polarised). S1 is
    /// positive for a field along the picture's rows, S2 for one that rises to the right, and S3 for one that turns
    /// clockwise.
    pub fn stokes(&self, x: usize, y: usize) -> Option<[f64; 4]> {
        let part = |component: usize| self.polarised_xyz(x, y, component).y;
        self.layers.is_polarised.then(|| [self.xyz(x, y)[1], part(1), part(2), part(3)])
    }

    /// Like [`bands`](Self::bands), for S0, S1, S2 or S3. Empty if the render has no such `component`.
    pub fn stokes_bands(&self, x: usize, y: usize, component: usize) -> &[f32] {
        let (components, count) = (self.layers.components(), self.band_count);
        let own = &self.bands[self.index(x, y) * components * count..];
        if component < components { &own[component * count..][..count] } else { &[] }
    }

    /// X, Y and Z of S1, S2 or S3.
    pub(crate) fn polarised_xyz(&self, x: usize, y: usize, component: usize) -> DVec3 {
        self.layers.polarised[self.index(x, y)][component - 1] / f64::from(self.samples_at(x, y))
    }

    /// The middles of the bands, which divide the scene's range evenly.
    pub fn band_centres_nm(&self) -> Vec<f64> {
        (0..self.band_count).map(|band| self.range.low_nm + (band as f64 + 0.5) * self.band_width_nm()).collect()
    }

    fn band_width_nm(&self) -> f64 {
        self.range.width_nm() / self.band_count as f64
    }

    /// X, Y, Z and scotopic luminance of one light group.
    pub(crate) fn group(&self, x: usize, y: usize, group: usize) -> DVec4 {
        self.layers.groups[self.index(x, y) * self.layers.group_names.len() + group] / f64::from(self.samples_at(x, y))
    }

    /// Of [`Self::xyz`].
    pub(crate) fn covariance(&self, x: usize, y: usize) -> DMat3 {
        self.layers.covariance(self.index(x, y), self.xyz(x, y).into(), self.samples_at(x, y).into())
    }

    pub(crate) fn new(
        (width, height): (usize, usize),
        range: Range,
        band_count: usize,
        layers: Layers,
        shot: Shot,
    ) -> Self {
        let (sums, bands) =
            (vec![[0.0; 5]; width * height], vec![0.0; width * height * band_count * layers.components()]);
        Self {
            width,
            height,
            range,
            band_count,
            passes: 0,
            next_pass: 0,
            most_held: 0,
            noise_target: None,
            reviewed: Vec::new(),
            denoised: Vec::new(),
            sums,
            bands,
            census: Vec::new(),
            partner: None,
            layers: layers.with_pixels(width * height),
            shot,
        }
    }

    /// How the lanes of the pass that takes sample number `sample` count towards this film.
    pub(crate) fn exposure(&self, set: &WavelengthSet, sample: u32) -> Exposure {
        let observer = set.nm.map(|nm| colour::observer(nm).extend(colour::scotopic(nm)));
        let band_of = |nm: f64| ((nm - self.range.low_nm) / self.band_width_nm()) as usize;
        Exposure {
            observers: [0, 1, 2, 3].map(|axis| LaneArray::from_fn(|lane| observer[lane][axis] * set.weight[lane])),
            band_weights: LaneArray::from_fn(|lane| set.weight[lane] / self.band_width_nm()),
            bands: set.nm.map(|nm| band_of(nm).min(self.band_count.saturating_sub(1))),
            share: 1.0 / (f64::from(sample) + 1.0),
            dithers: [0, 32].map(|shift| {
                if sample < UNDITHERED { LOST_BITS / 2 } else { (mix(sample.into()) >> shift) & LOST_BITS }
            }),
        }
    }

    /// Runs of `pixels` pixels, for threads to add `samples` more samples to.
    pub(crate) fn chunks(&mut self, pixels: usize, samples: u32) -> Vec<FilmChunk<'_>> {
        (self.passes, self.next_pass) = (self.passes + samples, self.next_pass + samples);
        let (band_count, band_stride) = (self.band_count, self.band_count * self.layers.components());
        let mut layers = self.layers.dealer(pixels);
        let mut bands = layers::dealer(&mut self.bands, pixels * band_stride);
        let mut census = layers::dealer(&mut self.census, pixels);
        let chunk = |(index, sums)| FilmChunk {
            census: census(),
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

#[derive(Clone, Debug)]
pub struct Exposure {
    observers: [LaneArray; 4],
    band_weights: LaneArray,
    bands: [usize; LANES],
    /// The weight of this sample in a running mean.
    share: f64,
    /// For [`rounded`], as a mean fades and as it grows.
    dithers: [u64; 2],
}

/// Those of an `f64` that an `f32` lacks.
const LOST_BITS: u64 = (1 << 29) - 1;
/// For so many samples, rounding to the nearest is the more exact.
const UNDITHERED: u32 = 1 << 16;

/// Up or down, by chance if the `dither` is random. After millions of samples a mean moves by less than its last bit,
/// and would drift if it were always rounded the same way.
#[inline(always)]
fn rounded(value: f64, dither: u64) -> f32 {
    f64::from_bits((value.to_bits() + dither) & !LOST_BITS) as f32
}

impl Exposure {
    pub fn is_first(&self) -> bool {
        self.share == 1.0
    }

    /// X, Y, Z and scotopic luminance.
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
    census: &'a mut [Census],
    layers: LayersChunk<'a>,
}

impl FilmChunk<'_> {
    /// Counted along the rows from the top left of the whole picture.
    pub fn pixels(&self) -> std::ops::Range<usize> {
        self.first_pixel..self.first_pixel + self.sums.len()
    }

    /// `None` unless sampling is adaptive.
    #[inline(always)]
    pub fn census(&mut self, pixel: usize) -> Option<&mut Census> {
        self.census.get_mut(pixel - self.first_pixel)
    }

    /// A pixel's samples must be added in order. `groups` has each light group's part of the radiance, and is cleared.
    /// Returns false, and adds black, if the radiance is not finite.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        pixel: usize,
        exposure: &Exposure,
        (radiance, is_covered): (Lanes<S>, bool),
        groups: &mut [LaneArray],
    ) -> bool {
        let (colour, pixel) = (exposure.colour(simd, radiance), pixel - self.first_pixel);
        let is_finite = colour.is_finite();
        let (colour, radiance) = if is_finite { (colour, radiance) } else { (DVec4::ZERO, Lanes::splat(simd, 0.0)) };
        for (sum, value) in
            self.sums[pixel].iter_mut().zip([colour.x, colour.y, colour.z, colour.w, f64::from(is_covered)])
        {
            *sum += value;
        }
        self.add_bands(simd, pixel * self.band_stride, exposure, radiance);
        for (sum, group) in self.layers.groups[pixel * groups.len()..].iter_mut().zip(groups) {
            let part = exposure.colour(simd, Lanes::load(simd, &std::mem::take(group)));
            *sum += if is_finite { part } else { DVec4::ZERO };
        }
        if let Some([squares, mixed]) = self.layers.products.get_mut(pixel) {
            let xyz = colour.truncate();
            (*squares, *mixed) = (*squares + xyz * xyz, *mixed + xyz * layers::next(xyz));
        }
        is_finite
    }

    #[inline(always)]
    fn add_bands<S: Simd>(&mut self, simd: S, first: usize, exposure: &Exposure, radiance: Lanes<S>) {
        if self.band_count > 0 {
            let values = (radiance * Lanes::load(simd, &exposure.band_weights)).store();
            let means = &mut self.bands[first..][..self.band_count];
            let (share, kept, [fading, growing]) = (exposure.share, 1.0 - exposure.share, exposure.dithers);
            means.iter_mut().for_each(|mean| *mean = rounded(f64::from(*mean) * kept, fading));
            for (&band, &value) in exposure.bands.iter().zip(&values.0).take(WAVELENGTHS) {
                means[band] = rounded(f64::from(means[band]) + f64::from(value) * share, growing);
            }
        }
    }

    /// The `parts` of the sample that has just been added, which are then cleared.
    #[simd]
    pub fn add_polarised<S: Simd>(
        &mut self,
        simd: S,
        pixel: usize,
        exposure: &Exposure,
        parts: &mut Parts,
        is_finite: bool,
    ) {
        let pixel = pixel - self.first_pixel;
        for (at, part) in parts.iter_mut().enumerate() {
            let part = Lanes::load(simd, &std::mem::take(part));
            let part = if is_finite && part.sum().is_finite() { part } else { Lanes::splat(simd, 0.0) };
            self.layers.polarised[pixel][at] += exposure.colour(simd, part).truncate();
            self.add_bands(simd, pixel * self.band_stride + (at + 1) * self.band_count, exposure, part);
        }
    }

    /// For each sample, in order. `None` if its ray met nothing.
    pub fn add_sighting(&mut self, pixel: usize, exposure: &Exposure, sighting: Option<Sighting>) {
        if let Some(mean) = self.layers.appearances.get_mut(pixel - self.first_pixel) {
            let (normal, albedo) = sighting.map_or((DVec3::ZERO, DVec3::ZERO), |seen| (seen.normal, seen.albedo));
            mean.normal += (normal - mean.normal) * exposure.share;
            mean.albedo += (albedo - mean.albedo) * exposure.share;
        }
        if let Some((mattes, sighting)) = self.layers.mattes.get_mut(pixel - self.first_pixel).zip(sighting) {
            mattes.iter_mut().zip(sighting.ids).for_each(|(matte, id)| matte.add(id, 1));
        }
    }

    pub fn set_depth(&mut self, pixel: usize, depth: f64) {
        if let Some(appearance) = self.layers.appearances.get_mut(pixel - self.first_pixel) {
            appearance.depth = depth as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_far_below_the_last_bit_still_add_up() {
        let (step, count) = (1e-8, 1_000_000);
        let sum = (0..count).fold(1.0, |sum: f32, sample| rounded(f64::from(sum) + step, mix(sample) & LOST_BITS));
        assert!((sum - 1.01).abs() < 2e-4, "{sum}");
    }
}
