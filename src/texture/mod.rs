//! Textures: spectra and numbers that vary over a surface or through space, from images, voxel grids and procedural
//! noise.

mod coords;
mod grid;
mod image;
mod noise;
mod pattern;

use std::sync::Arc;

pub use self::image::{ImageTexture, Texels, TextureChannel, TextureFilter, TextureImage, UvSource, WrapMode};
pub use coords::TextureCoords;
pub use grid::VoxelGrid;
pub use pattern::{Pattern, PatternKind, SolidPattern};

use crate::math::{DVec3, Real, Transform};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{MonochromaticSpectra, Spectra, SpectrumId};

/// A scalar texture: a number at every point.
#[derive(Clone, Debug)]
pub enum ScalarTexture {
    Constant(f64),
    /// A pattern's own value, which is from 0 to 1.
    Pattern(Arc<Pattern>),
    /// The square of a texture that is never negative.
    Squared(Box<ScalarTexture>),
    /// A linear blend that is the first texture where the third is 0, and the second where it is 1.
    Blend(Box<[ScalarTexture; 3]>),
}

impl ScalarTexture {
    pub fn between(pattern: Pattern, ends: [f64; 2]) -> Self {
        Self::blend(pattern, ends.map(Self::Constant))
    }

    /// The texture that is `a` where `pattern` is 0, and `b` where it is 1.
    pub fn blend(pattern: Pattern, [a, b]: [Self; 2]) -> Self {
        Self::Blend(Box::new([a, b, Self::Pattern(Arc::new(pattern))]))
    }

    /// The pattern that the texture follows, if it is a blend by one.
    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Blend(parts) => parts[2].pattern(),
            Self::Constant(_) | Self::Squared(_) => None,
        }
    }

    pub fn varies(&self) -> bool {
        !matches!(self, Self::Constant(_))
    }

    /// The number of the texture's finest details that a ray crosses in a unit of length, if it is within this `slope` of a unit
    /// `direction`. It is infinite for a texture that has steps.
    pub fn detail_rate(&self, world_from_object: &Transform, direction: DVec3, slope: f64) -> f64 {
        match self {
            Self::Constant(_) => 0.0,
            Self::Pattern(pattern) => pattern.detail_rate(world_from_object, direction, slope),
            Self::Squared(root) => root.detail_rate(world_from_object, direction, slope),
            Self::Blend(parts) => {
                parts.iter().map(|part| part.detail_rate(world_from_object, direction, slope)).fold(0.0, f64::max)
            }
        }
    }

    /// Whether the texture follows a single gradient, and so is the same all over each of a stack of planes.
    pub fn is_stratified(&self) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Pattern(pattern) => matches!(pattern.kind, PatternKind::Gradient { .. }),
            Self::Squared(root) => root.is_stratified(),
            Self::Blend(parts) => {
                matches!(&**parts, [Self::Constant(_), Self::Constant(_), amount] if amount.is_stratified())
            }
        }
    }

    /// A lower and an upper bound on the texture's values.
    pub fn bounds(&self) -> [f64; 2] {
        match self {
            Self::Constant(value) => [*value; 2],
            Self::Pattern(_) => [0.0, 1.0],
            Self::Blend(parts) => {
                let [a, b] = [&parts[0], &parts[1]].map(Self::bounds);
                [a[0].min(b[0]), a[1].max(b[1])]
            }
            Self::Squared(root) => root.bounds().map(Real::squared),
        }
    }

    #[inline(always)]
    pub fn eval(&self, coords: &TextureCoords) -> f64 {
        if let Self::Constant(value) = self { *value } else { self.eval_varying(coords) }
    }

    fn eval_varying(&self, coords: &TextureCoords) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Pattern(pattern) => pattern.eval(coords),
            Self::Blend(parts) => match parts[2].eval(coords) {
                along @ (0.0 | 1.0) => parts[along as usize].eval(coords),
                along => parts[0].eval(coords) * (1.0 - along) + parts[1].eval(coords) * along,
            },
            Self::Squared(root) => root.eval(coords).squared(),
        }
    }
}

/// A spectral texture: a spectrum at every point.
#[derive(Clone, Debug)]
pub enum SpectrumTexture {
    Constant(SpectrumId),
    /// A linear blend that is the first texture where the pattern is 0, and the second where it is 1.
    Blend(Arc<Pattern>, Box<[SpectrumTexture; 2]>),
    Image(Arc<ReflectanceImage>),
}

/// An RGB image whose colours are upsampled to reflectance spectra, as a sum of three basis spectra.
#[derive(Clone, Debug)]
pub struct ReflectanceImage {
    pub image: ImageTexture,
    /// A factor on red, green and blue.
    pub tint: DVec3,
    /// The basis spectra of pure red and pure blue. With that of green they sum to 1.
    pub primaries: [SpectrumId; 2],
}

impl ReflectanceImage {
    #[inline(always)]
    pub fn rgb(&self, coords: &TextureCoords) -> DVec3 {
        (self.image.eval(coords).truncate() * self.tint).clamp(DVec3::ZERO, DVec3::ONE)
    }
}

impl SpectrumTexture {
    pub const WHITE: Self = Self::Constant(SpectrumId::ONE);

    pub fn varies(&self) -> bool {
        !matches!(self, Self::Constant(_))
    }

    #[inline(always)]
    pub fn is_white(&self) -> bool {
        matches!(self, Self::Constant(SpectrumId::ONE))
    }

    /// Spectra of which every value of the texture is a convex combination.
    pub fn extremes(&self) -> Vec<SpectrumId> {
        match self {
            Self::Constant(id) => vec![*id],
            Self::Blend(_, ends) => ends.iter().flat_map(Self::extremes).collect(),
            Self::Image(_) => vec![SpectrumId::ZERO, SpectrumId::ONE],
        }
    }

    #[inline(always)]
    pub fn eval<S: Simd>(&self, spectra: Spectra<S>, coords: &TextureCoords) -> Lanes<S> {
        if let Self::Constant(id) = self { spectra.get(*id) } else { self.eval_varying(spectra.simd, spectra, coords) }
    }

    /// [`Self::eval`] at one wavelength.
    pub fn eval_monochromatic(&self, spectra: &MonochromaticSpectra, coords: &TextureCoords) -> f64 {
        match self {
            Self::Constant(id) => spectra.get(*id),
            Self::Blend(pattern, ends) => {
                let (along, [a, b]) =
                    (pattern.eval(coords), ends.each_ref().map(|end| end.eval_monochromatic(spectra, coords)));
                a * (1.0 - along) + b * along
            }
            Self::Image(image) => {
                let (rgb, [red, blue]) = (image.rgb(coords), image.primaries.map(|primary| spectra.get(primary)));
                (red * (rgb.x - rgb.y) + blue * (rgb.z - rgb.y) + rgb.y).max(0.0)
            }
        }
    }

    #[simd]
    fn eval_varying<S: Simd>(&self, _: S, spectra: Spectra<S>, coords: &TextureCoords) -> Lanes<S> {
        match self {
            Self::Constant(id) => spectra.get(*id),
            Self::Blend(pattern, ends) => match pattern.eval(coords) {
                along @ (0.0 | 1.0) => ends[along as usize].eval(spectra, coords),
                along => ends[0].eval(spectra, coords) * (1.0 - along) + ends[1].eval(spectra, coords) * along,
            },
            Self::Image(image) => {
                let rgb = image.rgb(coords);
                let [red, blue] = image.primaries;
                (spectra.get(red) * (rgb.x - rgb.y) + spectra.get(blue) * (rgb.z - rgb.y) + rgb.y).at_least(0.0)
            }
        }
    }
}
