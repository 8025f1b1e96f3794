//! The colours, spectra and textures of other renderers, and the forms in which a scene takes them.

use std::path::PathBuf;

use glam::{DAffine2, DAffine3, DMat2, DMat3};

use super::builder::{file, kind_of_vector, number, transformed};
use super::request::WHITE_LUMINANCE;
use crate::math::{DVec2, DVec3};
use crate::schema::Value;
use crate::spectrum::colour::{luminance_of_rgb, observer};

/// The wavelengths that stand for red, green and blue, in nm.
const PRIMARIES_NM: [f64; 3] = [610.0, 550.0, 465.0];

/// An image, and the transform that takes texture coordinates to its unit square, with v up in both.
#[derive(Clone, Debug)]
pub struct MappedImage {
    pub path: PathBuf,
    pub image_from_uv: DAffine2,
    pub is_nearest: bool,
    /// The name of the channel that gives a number, if that is not the one that a scene would take.
    pub channel: Option<&'static str>,
    /// The name of one of our wrap modes.
    pub wrap: &'static str,
    pub is_srgb: bool,
}

#[derive(Clone, Debug)]
pub enum Colour {
    Rgb(DVec3),
    /// Pairs of a wavelength in nm and a value, in order of wavelength.
    Table(Vec<[f64; 2]>),
    /// The spectrum of a light as a scene gives it, with its luminance relative to that of RGB 1.
    Light(Value, f64),
    /// An image times a colour.
    Image(MappedImage, DVec3),
    /// A checkerboard, with the transform from texture coordinates to its squares. The first colour has the one at (0, 0).
    Checker(Box<[Colour; 2]>, DAffine2),
    /// A blend of two colours by the third.
    Blend(Box<[Colour; 3]>),
    /// Fractal noise in space, from the first colour to the second.
    Noise(Box<[Colour; 2]>),
}

impl From<f64> for Colour {
    fn from(grey: f64) -> Self {
        Self::Rgb(DVec3::splat(grey))
    }
}

fn interpolated(table: &[[f64; 2]], nm: f64) -> f64 {
    let next = table.partition_point(|point| point[0] <= nm);
    match (next.checked_sub(1).map(|last| table[last]), table.get(next)) {
        (Some([from_nm, from]), Some([to_nm, to])) => from + (to - from) * (nm - from_nm) / (to_nm - from_nm),
        (Some([_, end]), None) | (None, Some(&[_, end])) => end,
        (None, None) => 0.0,
    }
}

fn table_value(points: impl Iterator<Item = [f64; 2]>) -> Value {
    Value::kind("Table").item(Value::list(points.map(|point| point.map(number))))
}

/// A checkerboard that is 0 on the square at (0, 0), or 1 if it `is_inverted`. It has a transform only if it needs one.
fn checker(squares_from_uv: DAffine2, is_inverted: bool) -> Value {
    let DAffine2 { matrix2: matrix, translation: shift } = squares_from_uv;
    let with_levels = |is_inverted: bool| {
        if is_inverted { Value::kind("Checker").with("levels", [1, 0]) } else { Value::kind("Checker") }
    };
    let count = DVec2::new(matrix.x_axis.x, matrix.y_axis.y);
    if matrix == DMat2::from_diagonal(count) && shift == shift.round() {
        let is_odd = (shift.element_sum() + f64::from(count.element_product() < 0.0)) % 2.0 != 0.0;
        return with_levels(is_inverted != is_odd).with("count", count.abs().to_array().map(number));
    }
    let DAffine2 { matrix2, translation } = squares_from_uv.inverse();
    let place = DAffine3::from_mat3_translation(DMat3::from_mat2(matrix2), translation.extend(0.0));
    transformed(with_levels(is_inverted).with("count", 1), place)
}

impl MappedImage {
    /// The image as a pattern, which blends by one of its channels.
    fn pattern(&self) -> Value {
        self.channel.into_iter().fold(self.value(), |image, name| image.with("channel", Value::kind(name)))
    }

    pub fn value(&self) -> Value {
        let mut image = Value::kind("Image").with("file", file(&self.path));
        let (matrix, is_invertible) = (self.image_from_uv.matrix2, self.image_from_uv.matrix2.determinant() != 0.0);
        let matrix = if is_invertible { matrix } else { matrix + DMat2::IDENTITY * 1e-9 };
        let radians = if matrix.x_axis.y == 0.0 { 0.0 } else { (-matrix.x_axis.y).atan2(matrix.y_axis.y) };
        let unturned = matrix * DMat2::from_angle(radians);
        let (scale, corner) =
            (DVec2::new(unturned.x_axis.x, unturned.y_axis.y), matrix.inverse() * -self.image_from_uv.translation);
        for (field, pair, default) in [("repeat", scale, DVec2::ONE), ("offset", corner, DVec2::ZERO)] {
            image = if pair == default { image } else { image.with(field, pair.to_array().map(number)) };
        }
        for (field, own) in [("rotation", radians.to_degrees()), ("shear", unturned.y_axis.x / scale.x)] {
            image = if own.abs() < 1e-9 { image } else { image.with(field, number(own)) };
        }
        if self.is_nearest {
            image = image.with("nearest", true);
        }
        if self.wrap == "Repeat" { image } else { image.with("wrap", Value::kind(self.wrap)) }
            .with("srgb", self.is_srgb)
    }
}

impl Colour {
    /// A table from points in any order. Of two at one wavelength, the first counts.
    pub fn table(mut points: Vec<[f64; 2]>) -> Self {
        crate::sort::by_number(&mut points, |point| point[0]);
        points.dedup_by_key(|point| point[0]);
        if let [[_, only]] = points[..] { only.into() } else { Self::Table(points) }
    }

    /// A table from the text of a file that has a wavelength and a value on each line, and comments after `#`.
    pub fn from_columns(text: &str) -> Self {
        let words = text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace());
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        Self::table(numbers.as_chunks().0.to_vec())
    }

    pub fn is_textured(&self) -> bool {
        !matches!(self, Self::Rgb(_) | Self::Table(_) | Self::Light(..))
    }

    /// Its values for red, green and blue. Those of a texture are a guess at its mean.
    pub fn rgb(&self) -> DVec3 {
        match self {
            Self::Rgb(rgb) => *rgb,
            Self::Table(table) => PRIMARIES_NM.map(|nm| interpolated(table, nm)).into(),
            Self::Light(_, luminance) => DVec3::splat(*luminance),
            Self::Image(_, tint) => *tint / 2.0,
            Self::Checker(ends, _) | Self::Noise(ends) => ends[0].rgb().midpoint(ends[1].rgb()),
            Self::Blend(parts) => parts[0].rgb().lerp(parts[1].rgb(), parts[2].mean()),
        }
    }

    pub fn mean(&self) -> f64 {
        if let Self::Table(table) = self { interpolated(table, 587.56) } else { self.rgb().element_sum() / 3.0 }
    }

    /// Applies `change` to each plain value in it. It is given the value, and the weights of red, green and blue there.
    #[must_use]
    pub fn mapped(&self, change: &dyn Fn(f64, DVec3) -> f64) -> Self {
        let each = |rgb: DVec3| DVec3::from([0, 1, 2].map(|at| change(rgb[at], DVec3::AXES[at])));
        let weights = |nm: f64| {
            let of = |at: usize| interpolated(&[2, 1, 0].map(|own| [PRIMARIES_NM[own], f64::from(own == at)]), nm);
            DVec3::new(of(0), of(1), of(2))
        };
        let both = |ends: &[Self; 2]| Box::new(ends.each_ref().map(|end| end.mapped(change)));
        match self {
            Self::Rgb(rgb) => Self::Rgb(each(*rgb)),
            Self::Table(table) => {
                Self::Table(table.iter().map(|&[nm, value]| [nm, change(value, weights(nm))]).collect())
            }
            Self::Light(spectrum, luminance) => {
                Self::Light(spectrum.clone(), change(*luminance, DVec3::splat(1.0 / 3.0)))
            }
            Self::Image(image, tint) => Self::Image(image.clone(), each(*tint)),
            Self::Checker(ends, mapping) => Self::Checker(both(ends), *mapping),
            Self::Noise(ends) => Self::Noise(both(ends)),
            Self::Blend(parts) => {
                Self::Blend(Box::new([parts[0].mapped(change), parts[1].mapped(change), parts[2].clone()]))
            }
        }
    }

    #[must_use]
    pub fn scaled(&self, factor: f64) -> Self {
        self.mapped(&|value, _| value * factor)
    }

    /// The product of two colours. If both are textures, the second counts as its mean.
    #[must_use]
    pub fn times(&self, other: &Self) -> Self {
        let (varying, factor) = if matches!(self, Self::Rgb(_)) { (other, self.rgb()) } else { (self, other.rgb()) };
        varying.mapped(&|value, weights| value * factor.dot(weights))
    }

    /// It as a pattern that blends from `a` to `b`.
    fn pattern(&self, [a, b]: [Value; 2]) -> Value {
        match self {
            Self::Image(image, tint) if tint.max_element() > 0.0 && *tint != DVec3::ONE => {
                image.pattern().with("levels", [0.0, 3.0 / tint.element_sum()].map(number))
            }
            Self::Image(image, _) => image.pattern(),
            Self::Checker(ends, mapping) => checker(*mapping, ends[0].mean() > ends[1].mean()),
            _ => Value::kind("Fractal"),
        }
        .with("a", a)
        .with("b", b)
    }

    /// It as a texture whose plain values `plain` writes.
    fn texture(&self, plain: &dyn Fn(&Self) -> Value) -> Value {
        let both = |ends: &[Self]| [0, 1].map(|at| ends[at].texture(plain));
        match self {
            Self::Checker(ends, mapping) => {
                Self::Checker(Box::new([0.0.into(), 1.0.into()]), *mapping).pattern(both(&ends[..]))
            }
            Self::Noise(ends) => self.pattern(both(&ends[..])),
            Self::Blend(parts) if parts[2].is_textured() => parts[2].pattern(both(&parts[..])),
            Self::Blend(parts) if parts[0].is_textured() || parts[1].is_textured() => {
                parts[usize::from(parts[2].mean() > 0.5)].texture(plain)
            }
            Self::Blend(_) => plain(&Self::Rgb(self.rgb())),
            _ => plain(self),
        }
    }

    /// It as a reflectance or a transmittance.
    pub fn reflectance(&self) -> Value {
        self.texture(&|own| match own {
            Self::Table(table) => table_value(table.iter().map(|&[nm, value]| [nm, value.clamp(0.0, 1.0)])),
            Self::Image(image, DVec3::ONE) => image.value(),
            Self::Image(image, tint) => image.value().with("tint", kind_of_vector("Rgb", tint.max(DVec3::ZERO))),
            _ => match own.rgb().clamp(DVec3::ZERO, DVec3::ONE) {
                rgb if rgb == DVec3::splat(rgb.x) => number(rgb.x),
                rgb => kind_of_vector("Rgb", rgb),
            },
        })
    }

    /// It as a texture of numbers, of which `convert` changes each plain one and each end of an image.
    pub fn scalar(&self, convert: &dyn Fn(f64) -> f64) -> Value {
        self.texture(&|own| match own {
            Self::Image(image, tint) => {
                image.pattern().with("a", number(convert(0.0))).with("b", number(convert(tint.element_sum() / 3.0)))
            }
            _ => number(convert(own.mean())),
        })
    }

    pub fn fraction(&self) -> Value {
        self.scalar(&|value| value.clamp(0.0, 1.0))
    }

    /// It as a spectrum that has no upper bound, such as a coefficient or an index.
    pub fn spectrum(&self) -> Value {
        match (self, self.rgb().max(DVec3::ZERO)) {
            (Self::Table(table), _) => table_value(table.iter().map(|&[nm, value]| [nm, value.max(0.0)])),
            (_, rgb) if rgb == DVec3::splat(rgb.x) => number(rgb.x),
            (_, rgb) => table_value([2, 1, 0].map(|at| [PRIMARIES_NM[at], rgb[at]]).into_iter()),
        }
    }

    /// The luminance of it as a light, relative to that of RGB 1. A table of ones has as much.
    pub fn luminance(&self) -> f64 {
        let Self::Table(table) = self else { return luminance_of_rgb(self.rgb().max(DVec3::ZERO)) };
        let (first, last) = (table.first().map_or(0.0, |point| point[0]), table.last().map_or(0.0, |point| point[0]));
        let at = |nm: f64| if (first..=last).contains(&nm) { interpolated(table, nm).max(0.0) } else { 0.0 };
        let sum = |of: &dyn Fn(f64) -> f64| (360..=830).map(f64::from).map(|nm| observer(nm).y * of(nm)).sum::<f64>();
        sum(&at) / sum(&|_| 1.0)
    }

    /// It as an `emission` with the photometric `strength` of this name, times `factor`. Black gives `None`.
    pub fn emission(&self, strength: &str, factor: f64) -> Option<Value> {
        let (emission, luminance) = match self {
            Self::Light(spectrum, _) => (Value::fields().with("spectrum", spectrum.clone()), self.luminance()),
            Self::Table(table) => {
                // Other renderers take a light to be dark beyond its table.
                let [before, after] =
                    [(table.first()?, -0.01), (table.last()?, 0.01)].map(|(end, step)| [end[0] + step, 0.0]);
                let closed = Self::Table([&[before], &table[..], &[after]].concat());
                (Value::fields().with("spectrum", closed.spectrum()), self.luminance())
            }
            Self::Rgb(rgb) if *rgb == DVec3::splat(rgb.x) => (Value::fields(), rgb.x),
            Self::Rgb(rgb) => {
                let hue = kind_of_vector("Rgb", rgb.max(DVec3::ZERO) / rgb.max_element());
                (Value::fields().with("spectrum", hue), self.luminance())
            }
            _ if strength != "luminance" => return Self::Rgb(self.rgb()).emission(strength, factor),
            _ => {
                let peak = self.peak();
                (Value::fields().with("texture", self.scaled(1.0 / peak).reflectance()), peak)
            }
        };
        (luminance * factor > 0.0).then(|| emission.with(strength, number(WHITE_LUMINANCE * luminance * factor)))
    }

    fn peak(&self) -> f64 {
        match self {
            Self::Image(_, tint) => tint.max_element(),
            Self::Checker(ends, _) | Self::Noise(ends) => ends[0].peak().max(ends[1].peak()),
            Self::Blend(parts) => parts[0].peak().max(parts[1].peak()),
            _ => self.rgb().max_element(),
        }
    }
}
