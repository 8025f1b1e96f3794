//! The layers that a film can keep beside the main image: AOVs (arbitrary output variables), light groups and Stokes
//! components.

use glam::{DMat3, DVec4, Vec2, Vec3};

use super::matte::IdCoverage;
use super::passes::Pass;
use crate::math::DVec3;

/// An arbitrary output variable: a layer of data that a render can keep beside its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Aov {
    /// The distance along the camera's axis to the first hit.
    Depth,
    /// The shading normal at the first hit.
    Normal,
    /// The reflectance at the first hit.
    Albedo,
    /// The variance of each pixel's mean.
    Variance,
    /// The number of samples in each pixel.
    Samples,
    /// The coverage of each pixel by each object and each material.
    Cryptomatte,
    /// The layers `emission`, `diffuse`, `specular`, `transmission`, `caustics` and `volume`, which sum to the picture.
    Passes,
    /// The point in the world at each pixel's centre.
    Position,
    /// How far that point moves in the picture by the next frame, in pixels to the right and up.
    Motion,
    /// The albedo and the normal as they are seen through glass and in mirrors, which guide the denoiser.
    Guides,
}

impl Aov {
    /// Every AOV.
    pub const ALL: &[Self] = &[
        Self::Depth,
        Self::Normal,
        Self::Albedo,
        Self::Variance,
        Self::Samples,
        Self::Cryptomatte,
        Self::Passes,
        Self::Position,
        Self::Motion,
        Self::Guides,
    ];

    /// Its name in lower case, which checkpoints store.
    pub fn name(self) -> &'static str {
        ["depth", "normal", "albedo", "variance", "samples", "cryptomatte", "passes", "position", "motion", "guides"]
            [self as usize]
    }
}

/// The AOVs of one sample, taken at the first vertex of its camera ray.
#[derive(Clone, Copy, Debug)]
pub struct AovSample {
    /// The unit shading normal on the camera's side, or zero for a vertex in a medium.
    pub normal: DVec3,
    /// The X, Y and Z of the reflectance under D65.
    pub albedo: DVec3,
    /// The Cryptomatte ids of the object and of the material.
    pub ids: [u32; 2],
    pub guides: DenoiserGuides,
}

/// What a camera ray meets beyond any specular surfaces, or the mean of that.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct DenoiserGuides {
    pub normal: DVec3,
    /// X, Y and Z under D65, with the tints of those surfaces.
    pub albedo: DVec3,
    /// 1 if the ray meets some, and then nothing that scatters it.
    pub specular_share: f64,
}

impl DenoiserGuides {
    pub(super) fn lerp(self, other: Self, fraction: f64) -> Self {
        Self {
            normal: self.normal.lerp(other.normal, fraction),
            albedo: self.albedo.lerp(other.albedo, fraction),
            specular_share: self.specular_share + (other.specular_share - self.specular_share) * fraction,
        }
    }
}

/// The AOVs that are taken at a pixel's centre. See [`Aov::Position`] and [`Aov::Motion`].
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct CentreAovs {
    pub position: Vec3,
    pub motion: Vec2,
}

/// A pixel's first-hit AOVs: the depth at its centre along the camera's axis, and running means of the normal and the
/// albedo.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FirstHitAovs {
    pub depth: f32,
    pub normal: DVec3,
    pub albedo: DVec3,
}

/// The film's extra layers. Each per-pixel buffer is either empty or has entries for every pixel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FilmLayers {
    pub aovs: Vec<Aov>,
    pub group_names: Vec<String>,
    pub is_polarised: bool,
    /// The names of all the scene's objects, and of all its materials, for the Cryptomatte manifests.
    pub matte_names: [Vec<String>; 2],
    /// Whether the scene has a catcher.
    pub has_catcher: bool,
    /// The sums of X, Y, Z and scotopic luminance, for each [part](Self::part_count) of each pixel.
    pub(super) groups: Vec<DVec4>,
    /// The sums of XX, YY and ZZ, and of XY, YZ and ZX, from which the variance is estimated.
    pub(super) products: Vec<[DVec3; 2]>,
    pub(super) first_hits: Vec<FirstHitAovs>,
    pub(super) mattes: Vec<[IdCoverage; 2]>,
    /// The sums of X, Y and Z, for each of S1, S2 and S3.
    pub(super) stokes_sums: Vec<[DVec3; 3]>,
    /// The running means of [`AovSample::guides`].
    pub(super) guides: Vec<DenoiserGuides>,
    /// The sum of the fractions of the samples that show a catcher.
    pub(super) catcher_coverage: Vec<f64>,
    pub centres: Vec<CentreAovs>,
}

/// The buffers of [`FilmLayers`] for one chunk of pixels.
pub(super) struct FilmLayersChunk<'a> {
    pub groups: &'a mut [DVec4],
    pub products: &'a mut [[DVec3; 2]],
    pub first_hits: &'a mut [FirstHitAovs],
    pub mattes: &'a mut [[IdCoverage; 2]],
    pub stokes_sums: &'a mut [[DVec3; 3]],
    pub guides: &'a mut [DenoiserGuides],
    pub catcher_coverage: &'a mut [f64],
}

/// Returns a function that yields `list` in chunks of `length`, and then empty slices for ever.
pub(super) fn chunker<'a, T>(list: &'a mut [T], length: usize) -> impl FnMut() -> &'a mut [T] {
    let mut chunks = list.chunks_mut(length.max(1));
    move || chunks.next().unwrap_or_default()
}

impl FilmLayers {
    pub fn has(&self, aov: Aov) -> bool {
        self.aovs.contains(&aov)
    }

    /// Whether any layer needs a [`AovSample`] for each sample.
    pub fn needs_aov_samples(&self) -> bool {
        self.counts()[2..4] != [0, 0] || self.has(Aov::Guides)
    }

    /// The names of the layers that each hold a part of the picture's light: the light groups, and then the passes.
    pub fn part_names(&self) -> Vec<String> {
        let passes = Pass::NAMES.into_iter().filter(|_| self.has(Aov::Passes)).map(String::from);
        self.group_names.iter().map(|name| format!("light_{name}")).chain(passes).collect()
    }

    /// The number of parts of a pixel's light that are summed: the named ones, and last the light on the catchers.
    pub fn part_count(&self) -> usize {
        self.group_names.len() + Pass::NAMES.len() * usize::from(self.has(Aov::Passes)) + usize::from(self.has_catcher)
    }

    /// The number of entries that each buffer has for one pixel.
    fn counts(&self) -> [usize; 8] {
        let has_first_hit = [Aov::Depth, Aov::Normal, Aov::Albedo].iter().any(|&aov| self.has(aov));
        [
            self.part_count(),
            (self.has(Aov::Variance) || self.has(Aov::Guides)).into(),
            has_first_hit.into(),
            self.has(Aov::Cryptomatte).into(),
            self.is_polarised.into(),
            self.has(Aov::Guides).into(),
            self.has_catcher.into(),
            (self.has(Aov::Position) || self.has(Aov::Motion)).into(),
        ]
    }

    /// The number of Stokes components that each band has.
    pub fn stokes_components(&self) -> usize {
        if self.is_polarised { 4 } else { 1 }
    }

    /// The memory that one pixel takes in these layers and in this many spectral `bands`.
    pub fn bytes_per_pixel(&self, bands: usize) -> usize {
        let sizes = [
            size_of::<DVec4>(),
            size_of::<[DVec3; 2]>(),
            size_of::<FirstHitAovs>(),
            size_of::<[IdCoverage; 2]>(),
            size_of::<[DVec3; 3]>(),
            size_of::<DenoiserGuides>(),
            size_of::<f64>(),
            size_of::<CentreAovs>(),
        ];
        self.counts().iter().zip(sizes).map(|(count, size)| count * size).sum::<usize>()
            + 4 * bands * self.stokes_components()
    }

    /// Makes layers whose buffers are not yet allocated.
    pub fn new(aovs: Vec<Aov>, group_names: Vec<String>, is_polarised: bool, has_catcher: bool) -> Self {
        Self { aovs, group_names, is_polarised, has_catcher, ..Self::default() }
    }

    pub(super) fn has_pixels(&self, pixels: usize) -> bool {
        let lengths = [
            self.groups.len(),
            self.products.len(),
            self.first_hits.len(),
            self.mattes.len(),
            self.stokes_sums.len(),
            self.guides.len(),
            self.catcher_coverage.len(),
            self.centres.len(),
        ];
        lengths == self.counts().map(|count| count * pixels)
    }

    pub(super) fn with_pixels(self, pixels: usize) -> Self {
        let [groups, products, first_hits, mattes, stokes_sums, guides, catcher_coverage, centres] =
            self.counts().map(|count| count * pixels);
        Self {
            groups: vec![DVec4::ZERO; groups],
            products: vec![[DVec3::ZERO; 2]; products],
            first_hits: vec![FirstHitAovs::default(); first_hits],
            mattes: vec![Default::default(); mattes],
            stokes_sums: vec![[DVec3::ZERO; 3]; stokes_sums],
            guides: vec![DenoiserGuides::default(); guides],
            catcher_coverage: vec![0.0; catcher_coverage],
            centres: vec![CentreAovs::default(); centres],
            ..self
        }
    }

    pub(super) fn chunker<'a>(&'a mut self, pixels: usize) -> impl FnMut() -> FilmLayersChunk<'a> {
        let parts = self.part_count();
        let (mut groups, mut products) =
            (chunker(&mut self.groups, pixels * parts), chunker(&mut self.products, pixels));
        let (mut first_hits, mut mattes) = (chunker(&mut self.first_hits, pixels), chunker(&mut self.mattes, pixels));
        let mut stokes_sums = chunker(&mut self.stokes_sums, pixels);
        let (mut guides, mut coverage) =
            (chunker(&mut self.guides, pixels), chunker(&mut self.catcher_coverage, pixels));
        move || FilmLayersChunk {
            guides: guides(),
            catcher_coverage: coverage(),
            groups: groups(),
            products: products(),
            first_hits: first_hits(),
            mattes: mattes(),
            stokes_sums: stokes_sums(),
        }
    }

    pub fn first_hit(&self, pixel: usize) -> &FirstHitAovs {
        &self.first_hits[pixel]
    }

    /// The denoiser's guides, or else the normal and the albedo of the first hit.
    pub fn guides(&self, pixel: usize) -> Option<DenoiserGuides> {
        let has_first_hits = self.has(Aov::Normal) || self.has(Aov::Albedo);
        let of_first_hit = self
            .first_hits
            .get(pixel)
            .filter(|_| has_first_hits)
            .map(|&FirstHitAovs { normal, albedo, .. }| DenoiserGuides { normal, albedo, specular_share: 0.0 });
        self.guides.get(pixel).copied().or(of_first_hit)
    }

    pub fn has_variance(&self) -> bool {
        !self.products.is_empty()
    }

    pub fn mattes(&self, pixel: usize) -> &[IdCoverage; 2] {
        &self.mattes[pixel]
    }

    /// The covariance of the mean XYZ of `samples` independent samples. One sample gives zero.
    pub(super) fn covariance(&self, pixel: usize, mean: DVec3, samples: f64) -> DMat3 {
        let [squares, mixed] = self.products[pixel].map(|sums| sums / samples);
        let ([xx, yy, zz], [xy, yz, zx]) =
            ((squares - mean * mean).to_array(), (mixed - mean * rotate_components(mean)).to_array());
        DMat3::from_cols_array(&[xx, xy, zx, xy, yy, yz, zx, yz, zz]) / (samples - 1.0).max(1.0)
    }
}

/// Rotates the components, from (X, Y, Z) to (Y, Z, X).
pub(super) fn rotate_components(xyz: DVec3) -> DVec3 {
    DVec3::new(xyz.y, xyz.z, xyz.x)
}
