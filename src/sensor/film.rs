//! The film, which holds the colour, alpha, spectral bands and AOVs of every pixel.

use glam::{DMat3, DVec4, Vec3, Vec4};

use super::diffraction::{ColourPlanes, Pupil};
use super::{FilmLayers, PixelStats, StereoLayout};
use crate::look::Look;
use crate::math::DVec3;
use crate::spectrum::{WavelengthRange, colour};

/// A rendered image in absolute units. Pixel (0, 0) is at the top left.
///
/// The methods that take a pixel panic if it lies outside the image.
#[derive(Clone, Debug, PartialEq)]
pub struct Film {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) range: WavelengthRange,
    pub(super) band_count: usize,
    /// The number of passes that the film holds.
    pub(crate) passes: u32,
    /// The index of the next pass. It differs from `passes` in a shard, whose passes start later.
    pub(crate) next_pass: u32,
    /// The largest [`PixelStats::held`] of any pixel.
    pub(super) max_held_samples: u32,
    /// X, Y, Z, scotopic luminance and alpha, summed over the samples.
    pub(super) sums: Vec<[f64; 5]>,
    /// The running means of the spectral bands, in 32 bits because they take most of a spectral film's memory. Each
    /// pixel has the bands of S0, followed by those of any other Stokes components.
    pub(super) bands: Vec<f32>,
    /// The relative error at which adaptive sampling stops a pixel.
    pub(crate) noise_target: Option<f64>,
    /// The X, Y and Z of each pixel when adaptive sampling last estimated the errors.
    pub(crate) xyz_at_last_review: Vec<Vec3>,
    pub(crate) denoised: Option<DenoisedLayers>,
    /// X, Y, Z and scotopic luminance of the backplate in each pixel. It is empty if there is none.
    pub(crate) backplate: Vec<Vec4>,
    /// The light of the catchers without the objects that are added to them, until it has been subtracted.
    pub(crate) plate: Option<Box<Film>>,
    /// The statistics of each pixel. It is empty unless sampling is adaptive.
    pub(crate) pixel_stats: Vec<PixelStats>,
    pub(crate) layers: FilmLayers,
    pub(crate) metadata: ShotMetadata,
    /// The right eye's film and the layout of the pair, if this is the left film of a stereo pair.
    pub(crate) right_eye: Option<(Box<Film>, StereoLayout)>,
}

/// What the denoiser has made of a film. A colour is X, Y, Z and scotopic luminance.
#[derive(Clone, Debug, PartialEq)]
pub struct DenoisedLayers {
    pub colours: Vec<Vec4>,
    /// The colours of each light group, which sum to those of the picture.
    pub groups: Vec<Vec<Vec4>>,
    /// It is empty unless the film has a catcher, whose shadows make alpha noisy.
    pub alpha: Vec<f32>,
}

/// Metadata about how an image was taken.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ShotMetadata {
    /// The vertical field of view, in degrees.
    pub fov: f64,
    /// The names and values of the render's settings, for the file's header.
    pub settings: Vec<(String, String)>,
    /// It is `None` if the camera does not diffract, and once the film has been diffracted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diffraction: Option<PendingDiffraction>,
    #[serde(default)]
    pub look: Look,
    /// Whether the colour lacks the background, so that a display's file needs the alpha too.
    #[serde(default)]
    pub is_transparent: bool,
    /// If the image is a region of a picture, its top left pixel there and the size of the whole.
    #[serde(default)]
    pub region: Option<[(usize, usize); 2]>,
}

/// What a film must know of its camera and its scene, to be diffracted when it has all its samples.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PendingDiffraction {
    pub pupil: Pupil,
    pub planes: ColourPlanes,
}

impl Film {
    /// Width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The number of samples in each pixel, or the most in any if sampling was adaptive.
    pub fn samples(&self) -> u32 {
        self.passes.max(self.max_held_samples)
    }

    /// The number of samples in one pixel.
    pub fn samples_at(&self, x: usize, y: usize) -> u32 {
        let own = |stats: &PixelStats| stats.stopped_at.map_or(self.passes.max(stats.held), u32::from);
        self.pixel_stats.get(self.index(x, y)).map_or(self.passes, own)
    }

    /// Whether the pixels may have different numbers of samples, as with a noise target or a time budget.
    pub fn is_adaptive(&self) -> bool {
        self.pixel_stats.iter().any(|stats| stats.stopped_at.is_some() || stats.primitive.is_some())
    }

    /// The fraction of the pixels that have not reached the noise target, or `None` if there was none.
    pub fn fraction_short_of_target(&self) -> Option<f64> {
        let short = self.pixel_stats.iter().filter(|stats| stats.stopped_at.is_none());
        self.pixel_stats.first()?.primitive.map(|_| short.count() as f64 / self.pixel_stats.len() as f64)
    }

    /// Whether the film has Stokes vectors.
    pub fn is_polarised(&self) -> bool {
        self.layers.is_polarised
    }

    /// Whether the film has the layer `denoised`.
    pub fn is_denoised(&self) -> bool {
        self.denoised.is_some()
    }

    /// The right eye's film, if this is the left film of a stereo pair.
    pub fn right(&self) -> Option<&Self> {
        self.right_eye.as_ref().map(|right_eye| &*right_eye.0)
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

    /// The fraction of the pixel that objects and fog cover. On a transparent film, it is the fraction of the background's
    /// light that is stopped.
    pub fn alpha(&self, x: usize, y: usize) -> f64 {
        self.mean(x, y)[4].clamp(0.0, 1.0)
    }

    /// The alpha of the pixel with this index, denoised if it has been.
    pub(crate) fn finished_alpha(&self, pixel: usize) -> f64 {
        let denoised = self.denoised.as_ref().and_then(|denoised| denoised.alpha.get(pixel));
        denoised.map_or_else(|| self.alpha(pixel % self.width, pixel / self.width), |&alpha| alpha.into())
    }

    /// X, Y, Z and scotopic luminance of the picture over its backplate, denoised if it has been.
    pub(crate) fn composite(&self, x: usize, y: usize) -> DVec4 {
        let pixel = self.index(x, y);
        let own =
            self.denoised.as_ref().map_or(DVec4::from_slice(&self.mean(x, y)), |own| own.colours[pixel].as_dvec4());
        own + self.backplate[pixel].as_dvec4() * (1.0 - self.finished_alpha(pixel))
    }

    /// The mean radiance in each band, in W/m²/sr/nm. Empty unless the render was spectral.
    pub fn bands(&self, x: usize, y: usize) -> &[f32] {
        self.stokes_bands(x, y, 0)
    }

    /// The Stokes vector in cd/m², or `None` unless the render was [polarised](crate::Options::polarised). S1 is
    /// positive for a field along the image's rows, S2 for one that rises to the right, and S3 for one that turns
    /// clockwise.
    pub fn stokes(&self, x: usize, y: usize) -> Option<[f64; 4]> {
        let part = |component: usize| self.stokes_xyz(x, y, component).y;
        self.layers.is_polarised.then(|| [self.xyz(x, y)[1], part(1), part(2), part(3)])
    }

    /// Like [`bands`](Self::bands), for S0, S1, S2 or S3. Empty if the render has no such `component`.
    pub fn stokes_bands(&self, x: usize, y: usize, component: usize) -> &[f32] {
        let (components, count) = (self.layers.stokes_components(), self.band_count);
        let own = &self.bands[self.index(x, y) * components * count..];
        if component < components { &own[component * count..][..count] } else { &[] }
    }

    /// The X, Y and Z of the Stokes component S1, S2 or S3, for a `component` of 1, 2 or 3.
    pub(crate) fn stokes_xyz(&self, x: usize, y: usize, component: usize) -> DVec3 {
        self.layers.stokes_sums[self.index(x, y)][component - 1] / f64::from(self.samples_at(x, y))
    }

    /// The centre wavelengths of the bands, which divide the scene's range evenly.
    pub fn band_centres_nm(&self) -> Vec<f64> {
        (0..self.band_count).map(|band| self.range.low_nm + (band as f64 + 0.5) * self.band_width_nm()).collect()
    }

    pub(super) fn band_width_nm(&self) -> f64 {
        self.range.width_nm() / self.band_count as f64
    }

    /// X, Y, Z and scotopic luminance of one [part](FilmLayers::part_names): a light group or a pass.
    pub(crate) fn part(&self, x: usize, y: usize, part: usize) -> DVec4 {
        self.layers.groups[self.index(x, y) * self.layers.part_count() + part] / f64::from(self.samples_at(x, y))
    }

    /// The covariance matrix of the estimate [`Self::xyz`].
    pub(crate) fn covariance(&self, x: usize, y: usize) -> DMat3 {
        self.layers.covariance(self.index(x, y), self.xyz(x, y).into(), self.samples_at(x, y).into())
    }

    pub(crate) fn new(
        (width, height): (usize, usize),
        range: WavelengthRange,
        band_count: usize,
        layers: FilmLayers,
        metadata: ShotMetadata,
    ) -> Self {
        let (sums, bands) =
            (vec![[0.0; 5]; width * height], vec![0.0; width * height * band_count * layers.stokes_components()]);
        Self {
            width,
            height,
            range,
            band_count,
            passes: 0,
            next_pass: 0,
            max_held_samples: 0,
            noise_target: None,
            xyz_at_last_review: Vec::new(),
            denoised: None,
            backplate: Vec::new(),
            plate: None,
            sums,
            bands,
            pixel_stats: Vec::new(),
            right_eye: None,
            layers: layers.with_pixels(width * height),
            metadata,
        }
    }
}
