//! The picture: colour, coverage and spectral bands for every pixel.

use crate::math::DVec3;
use crate::simd::{LANES, LaneArray, Lanes, Simd};
use crate::spectrum::{Range, WAVELENGTHS, WavelengthSet, colour};

/// A rendered picture in absolute units. Pixel (0, 0) is at the top left.
///
/// The methods that take a pixel panic if it lies outside the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Film {
    width: usize,
    height: usize,
    range: Range,
    band_count: usize,
    samples: u32,
    /// X, Y, Z and coverage, summed over the samples.
    sums: Vec<[f64; 4]>,
    /// Running means, which in 32 bits keep their precision where sums would not.
    bands: Vec<f32>,
}

impl Film {
    /// Width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The number of samples in each pixel.
    pub fn samples(&self) -> u32 {
        self.samples
    }

    fn index(&self, x: usize, y: usize) -> usize {
        assert!(x < self.width && y < self.height, "pixel ({x}, {y}) is outside the picture");
        y * self.width + x
    }

    fn mean(&self, x: usize, y: usize) -> [f64; 4] {
        self.sums[self.index(x, y)].map(|sum| sum / f64::from(self.samples))
    }

    /// CIE 1931 tristimulus values. Y is the luminance in cd/m².
    pub fn xyz(&self, x: usize, y: usize) -> [f64; 3] {
        DVec3::from_slice(&self.mean(x, y)).to_array()
    }

    /// Linear Rec.709 in cd/m². A colour outside that gamut has a negative component.
    pub fn rgb(&self, x: usize, y: usize) -> [f64; 3] {
        colour::rgb_from_xyz(self.xyz(x, y).into()).to_array()
    }

    /// The fraction of the pixel that objects and fog cover.
    pub fn alpha(&self, x: usize, y: usize) -> f64 {
        self.mean(x, y)[3]
    }

    /// The mean radiance in each band, in W/m²/sr/nm. Empty unless the render was spectral.
    pub fn bands(&self, x: usize, y: usize) -> &[f32] {
        &self.bands[self.index(x, y) * self.band_count..][..self.band_count]
    }

    /// The middles of the bands, which divide the scene's range evenly.
    pub fn band_centres_nm(&self) -> Vec<f64> {
        (0..self.band_count).map(|band| self.range.low_nm + (band as f64 + 0.5) * self.band_width_nm()).collect()
    }

    fn band_width_nm(&self) -> f64 {
        self.range.width_nm() / self.band_count as f64
    }

    pub(crate) fn new((width, height): (usize, usize), range: Range, band_count: usize) -> Self {
        let (sums, bands) = (vec![[0.0; 4]; width * height], vec![0.0; width * height * band_count]);
        Self { width, height, range, band_count, samples: 0, sums, bands }
    }

    /// How the lanes of the pass that takes sample number `sample` count towards this film.
    pub(crate) fn exposure(&self, set: &WavelengthSet, sample: u32) -> Exposure {
        let observer = set.nm.map(colour::observer);
        let band_of = |nm: f64| ((nm - self.range.low_nm) / self.band_width_nm()) as usize;
        Exposure {
            xyz: [0, 1, 2].map(|axis| LaneArray::from_fn(|lane| observer[lane][axis] * set.weight[lane])),
            band_weights: LaneArray::from_fn(|lane| set.weight[lane] / self.band_width_nm()),
            bands: set.nm.map(|nm| band_of(nm).min(self.band_count.saturating_sub(1))),
            share: (1.0 / (f64::from(sample) + 1.0)) as f32,
        }
    }

    /// Runs of `pixels` pixels, for threads to add `samples` more samples to.
    pub(crate) fn chunks(&mut self, pixels: usize, samples: u32) -> Vec<FilmChunk<'_>> {
        self.samples += samples;
        let (band_count, mut bands) = (self.band_count, self.bands.chunks_mut((pixels * self.band_count).max(1)));
        let chunk = |(index, sums)| FilmChunk {
            first_pixel: index * pixels,
            sums,
            bands: bands.next().unwrap_or_default(),
            band_count,
        };
        self.sums.chunks_mut(pixels).enumerate().map(chunk).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Exposure {
    xyz: [LaneArray; 3],
    band_weights: LaneArray,
    bands: [usize; LANES],
    /// The weight of this sample in a running mean.
    share: f32,
}

pub struct FilmChunk<'a> {
    first_pixel: usize,
    sums: &'a mut [[f64; 4]],
    bands: &'a mut [f32],
    band_count: usize,
}

impl FilmChunk<'_> {
    /// Counted along the rows from the top left of the whole picture.
    pub fn pixels(&self) -> std::ops::Range<usize> {
        self.first_pixel..self.first_pixel + self.sums.len()
    }

    /// A pixel's samples must be added in order. Returns false, and adds black, if the radiance is not finite.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        pixel: usize,
        exposure: &Exposure,
        radiance: Lanes<S>,
        is_covered: bool,
    ) -> bool {
        let [x, y, z] = &exposure.xyz;
        let xyz = DVec3::new(
            (radiance * Lanes::load(simd, x)).sum(),
            (radiance * Lanes::load(simd, y)).sum(),
            (radiance * Lanes::load(simd, z)).sum(),
        );
        let (is_finite, pixel) = (xyz.is_finite(), pixel - self.first_pixel);
        let (xyz, radiance) = if is_finite { (xyz, radiance) } else { (DVec3::ZERO, Lanes::splat(simd, 0.0)) };
        for (sum, value) in self.sums[pixel].iter_mut().zip([xyz.x, xyz.y, xyz.z, f64::from(is_covered)]) {
            *sum += value;
        }
        if self.band_count > 0 {
            let (values, mut sample) =
                ((radiance * Lanes::load(simd, &exposure.band_weights)).store(), [0.0; WAVELENGTHS]);
            for lane in 0..WAVELENGTHS {
                sample[exposure.bands[lane]] += values[lane];
            }
            for (mean, value) in self.bands[pixel * self.band_count..][..self.band_count].iter_mut().zip(sample) {
                *mean += (value - *mean) * exposure.share;
            }
        }
        is_finite
    }
}
