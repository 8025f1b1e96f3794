//! Image textures: texels, wrap modes and filtering.

use std::sync::{Arc, LazyLock, OnceLock};

use glam::{DAffine2, DMat4, DVec4, U16Vec4, Vec3, Vec4};

use super::TextureCoords;
use super::noise::floor_and_fraction;
use crate::math::{DVec2, map_array};
use crate::parallel;
use crate::spectrum::{colour, space};

static FROM_SRGB_16: LazyLock<Vec<f32>> =
    LazyLock::new(|| (0..=u16::MAX).map(|code| space::srgb_decoded(f64::from(code) / 65_535.0) as f32).collect());
static FROM_SRGB_8: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|code| space::srgb_decoded(code as f64 / 255.0) as f32));

/// Red, green, blue and alpha, row by row from the top.
#[derive(Debug)]
pub enum Texels {
    /// Integer codes out of 255, four to a texel, as from a JPEG or an 8-bit PNG file.
    Codes8(Vec<u8>),
    /// Integer codes out of 65,535, as from a 16-bit PNG file.
    Codes16(Vec<U16Vec4>),
    /// An 8-bit image with a colour space of its own. The first three of a texel's four bytes are a little-endian index
    /// into a palette of finite, linear colours, and the last is its alpha out of 255.
    Indexed { texels: Vec<u8>, palette: Vec<Vec3> },
    /// Finite, linear values.
    Floats(Vec<Vec4>),
}

#[derive(Debug)]
pub struct TextureImage {
    pub width: usize,
    pub height: usize,
    texels: Texels,
    pub has_alpha: bool,
    /// The [range of values](Self::value_range) in each channel, once it has been asked for.
    value_ranges: [OnceLock<[f64; 2]>; 6],
}

/// The wrap mode: how an image is continued beyond its edge.
#[derive(Clone, Copy, Debug)]
pub enum WrapMode {
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextureChannel {
    Red,
    Green,
    Blue,
    Alpha,
    Grey,
    /// The angle of the vector in red and green, as a fraction of a turn from -180°.
    Direction,
}

impl TextureChannel {
    pub fn of(self, texel: DVec4) -> f64 {
        match self {
            Self::Grey => colour::luminance_of_rgb(texel.truncate()),
            Self::Direction => 0.5 + (texel.y - 0.5).atan2(texel.x - 0.5) / std::f64::consts::TAU,
            _ => texel[self as usize],
        }
    }
}

/// The filter that gives values between the centres of texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextureFilter {
    Nearest,
    Linear,
    /// A cubic B-spline, whose slope is continuous too, as a bump map needs. It blurs the image a little.
    Cubic,
}

/// An image with the mapping, wrap modes and filter that one texture uses.
#[derive(Clone, Debug)]
pub struct ImageTexture {
    pub image: Arc<TextureImage>,
    /// The transform from texture coordinates to the unit square of the image, whose bottom left corner is (0, 0).
    pub image_from_uv: DAffine2,
    pub uv_source: UvSource,
    /// Whether [`TextureCoords::vertex_colour`] multiplies the image.
    pub has_vertex_colours: bool,
    /// The horizontal and the vertical wrap mode.
    pub wrap_modes: [WrapMode; 2],
    /// Whether the integer codes of red, green and blue are decoded as sRGB, rather than taken as linear.
    pub is_srgb: bool,
    pub filter: TextureFilter,
}

/// Where an image gets its texture coordinates.
#[derive(Clone, Debug)]
pub enum UvSource {
    First,
    /// From [`TextureCoords::second_uv`].
    Second,
    /// From the position in the world, by this projective transform.
    Projected(Arc<DMat4>),
}

impl WrapMode {
    fn wrapped_index(self, index: i64, count: usize) -> usize {
        let count = count as i64;
        (match self {
            _ if (0..count).contains(&index) => index,
            Self::Repeat => index.rem_euclid(count),
            Self::Mirror => index.rem_euclid(2 * count).min((-1 - index).rem_euclid(2 * count)),
            Self::Clamp => index.clamp(0, count - 1),
        }) as usize
    }
}

impl TextureImage {
    pub fn new((width, height): (usize, usize), texels: Texels, has_alpha: bool) -> Self {
        Self { width, height, texels, has_alpha, value_ranges: Default::default() }
    }

    /// The least and the greatest value in a channel, widened if need be to include 0 and 1.
    pub fn value_range(&self, channel: TextureChannel) -> [f64; 2] {
        fn range_of<T: Sync>(list: &[T], value: impl Fn(&T) -> f64 + Sync) -> [f64; 2] {
            let both = |a: [f64; 2], b: [f64; 2]| [a[0].min(b[0]), a[1].max(b[1])];
            let ranges = parallel::map_runs(list.len(), |run| run.map(|at| [value(&list[at]); 2]).fold([0.0; 2], both));
            let [low, high] = ranges.into_iter().fold([0.0; 2], both);
            [low.min(0.0), high.max(1.0)]
        }
        *parallel::get_or_init(&self.value_ranges[channel as usize], || match &self.texels {
            Texels::Codes8(_) | Texels::Codes16(_) => [0.0, 1.0],
            Texels::Indexed { palette, .. } => range_of(palette, |colour| channel.of(colour.as_dvec3().extend(1.0))),
            Texels::Floats(texels) => range_of(texels, |texel| channel.of(texel.as_dvec4())),
        })
    }
}

impl ImageTexture {
    /// An image of sRGB colours that fills the unit square, and repeats.
    pub fn of_colours(image: Arc<TextureImage>) -> Self {
        Self {
            image,
            image_from_uv: DAffine2::IDENTITY,
            uv_source: UvSource::First,
            has_vertex_colours: false,
            wrap_modes: [WrapMode::Repeat; 2],
            is_srgb: true,
            filter: TextureFilter::Linear,
        }
    }

    fn texel(&self, column: i64, row: i64) -> DVec4 {
        let TextureImage { width, height, texels, .. } = &*self.image;
        let index =
            self.wrap_modes[1].wrapped_index(row, *height) * width + self.wrap_modes[0].wrapped_index(column, *width);
        match texels {
            Texels::Floats(texels) => texels[index].as_dvec4(),
            Texels::Codes8(texels) => {
                let codes: [u8; 4] = texels.as_chunks().0[index];
                if !self.is_srgb {
                    return DVec4::from(map_array(codes, f64::from)) / 255.0;
                }
                let from_srgb = &*FROM_SRGB_8;
                let [red, green, blue, _] = map_array(codes, |code| f64::from(from_srgb[usize::from(code)]));
                DVec4::new(red, green, blue, f64::from(codes[3]) / 255.0)
            }
            Texels::Codes16(texels) if self.is_srgb => {
                let [red, green, blue, _] =
                    map_array(texels[index].to_array(), |code| f64::from(FROM_SRGB_16[usize::from(code)]));
                DVec4::new(red, green, blue, f64::from(texels[index].w) / 65_535.0)
            }
            Texels::Codes16(texels) => texels[index].as_dvec4() / 65_535.0,
            Texels::Indexed { texels, palette } => {
                let [low, middle, high, alpha] = texels.as_chunks().0[index];
                palette[u32::from_le_bytes([low, middle, high, 0]) as usize].extend(f32::from(alpha) / 255.0).as_dvec4()
            }
        }
    }

    /// The weighted sum of the `N` by `N` texels whose top left one is at `column` and `row`.
    fn filtered<const N: usize>(&self, column: i64, row: i64, [across, down]: [[f64; N]; 2]) -> DVec4 {
        let of_row =
            |row: i64| (column..).zip(across).map(|(column, weight)| self.texel(column, row) * weight).sum::<DVec4>();
        (row..).zip(down).map(|(row, weight)| of_row(row) * weight).sum()
    }

    pub fn eval(&self, coords: &TextureCoords) -> DVec4 {
        let colour = self.eval_uv(match &self.uv_source {
            UvSource::First => coords.uv,
            UvSource::Second => coords.second_uv.as_dvec2(),
            UvSource::Projected(projection) => {
                let projected = **projection * coords.world_point.extend(1.0);
                projected.truncate().truncate() / projected.w.abs().max(1e-9 * projected.abs().max_element()).max(1e-30)
            }
        });
        if self.has_vertex_colours { colour * coords.vertex_colour.as_dvec4() / f64::from(u16::MAX) } else { colour }
    }

    pub fn eval_uv(&self, uv: DVec2) -> DVec4 {
        let place = self.image_from_uv.transform_point2(uv);
        let ((column, across), (row, down)) = (
            floor_and_fraction(place.x * self.image.width as f64 - 0.5),
            floor_and_fraction((1.0 - place.y) * self.image.height as f64 - 0.5),
        );
        match self.filter {
            TextureFilter::Nearest => {
                return self.texel(column + i64::from(across >= 0.5), row + i64::from(down >= 0.5));
            }
            TextureFilter::Linear => return self.filtered(column, row, map_array([across, down], |t| [1.0 - t, t])),
            TextureFilter::Cubic => {}
        }
        let (outer, inner) = (|t: f64| t * t * t / 6.0, |t: f64| 2.0 / 3.0 + t * t * (t / 2.0 - 1.0));
        self.filtered(
            column - 1,
            row - 1,
            map_array([across, down], |t| [outer(1.0 - t), inner(t), inner(1.0 - t), outer(t)]),
        )
    }
}
