//! Descriptions of the patterns that textures blend by. `T` is the type of the two textures that are blended.

use super::transform::TransformStep;
use crate::import::{GridArray, ImageArray};
use crate::schema::{Asset, List, Number, Tuple, Vector, conversions, fields, kinds};

pub const PATTERN_KINDS: [&str; 10] =
    ["Image", "Checker", "Gradient", "Noise", "Fractal", "Turbulence", "Blotch", "Marble", "Wood", "Grid"];

/// The fields of every noise but `Fractal`.
pub const NOISE_FIELDS: [&str; 9] = ["a", "b", "size", "octaves", "swirl", "seed", "levels", "space", "transform"];

kinds! {
    /// A pattern that runs from 0 to 1, and blends from `a` to `b`.
    pub enum PatternDesc<T> {
        /// One channel of an image.
        Image(ImagePatternDesc<T>),
        /// Squares or cubes.
        Checker(CheckerDesc<T>),
        /// A ramp between two points.
        Gradient(GradientDesc<T>),
        /// Smooth blobs.
        Noise(NoiseDesc<T>) where NOISE_FIELDS,
        /// Hills.
        Fractal(NoiseDesc<T>),
        /// Billows, with creases of `a`.
        Turbulence(NoiseDesc<T>) where NOISE_FIELDS,
        /// Patches of `b`.
        Blotch(NoiseDesc<T>) where NOISE_FIELDS,
        /// Veins of `b` that wander across x.
        Marble(NoiseDesc<T>) where NOISE_FIELDS,
        /// Rings round the y axis.
        Wood(NoiseDesc<T>) where NOISE_FIELDS,
        /// A box of values.
        Grid(GridDesc<T>),
    }

    /// One number for both directions, or one for each. A number or an array of two converts to it.
    pub enum NumberPair {
        /// The same in both directions.
        Both(Number) if |node| node.is_number(),
        /// One for each direction.
        Each(Tuple<Number, 2>) if |_| true,
    }

    /// The size of the features of a solid pattern. A number or an array of three converts to it.
    pub enum FeatureSize {
        /// One size along each axis.
        PerAxis(Tuple<Number, 3>) if |node| node.item_count() == Some(3),
        /// The same along all axes.
        Uniform(Number) if |_| true,
    }

    /// The space that a solid pattern is fixed in.
    pub enum SpaceDesc {
        /// The pattern moves with its object.
        Object,
        /// The pattern runs through all objects, and stays put as they move.
        World,
    }

    /// How an image continues beyond its edge.
    pub enum WrapDesc {
        /// The image starts again beyond its edge.
        Repeat,
        /// The image is reflected in its edge.
        Mirror,
        /// The pixels at the image's edge continue outwards.
        Clamp,
    }

    /// A channel of an image.
    pub enum ChannelDesc {
        /// The luminance.
        Grey,
        /// Red.
        Red,
        /// Green.
        Green,
        /// Blue.
        Blue,
        /// Alpha.
        Alpha,
        /// The angle of the direction in red and green, as in a flow map: from 0 at -180° to 1 at 180°.
        Direction,
    }
}

conversions!(NumberPair {
    f64 => |number| Self::Both(number.into()),
    i32 => |number| Self::Both(number.into()),
    [f64; 2] => |pair| Self::Each(pair.into()),
    [i32; 2] => |pair| Self::Each(pair.into()),
});

conversions!(FeatureSize {
    f64 => |size| Self::Uniform(size.into()),
    [f64; 3] => |sizes| Self::PerAxis(sizes.into()),
});

/// Declares patterns, with the fields that all patterns in space share around their own.
macro_rules! pattern_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {
        fields! {$(
            $(#[doc = $doc])*
            pub struct $name<T> {
                /// The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
                a: T as owner,
                /// The texture where the pattern is 1.
                b: T as owner,
                $($own)*
                /// The values of the pattern that count as `a` and `b`: (0, 1) by default.
                levels: Tuple<Number, 2> = "(0.3, 0.7)",
                /// The space that the pattern is fixed in: `Object` by default.
                space: SpaceDesc,
                /// The steps that place the pattern.
                transform: List<TransformStep>,
            }
        )*}
    };
}

pattern_fields! {
    /// A checkerboard in texture coordinates, or solid cubes.
    CheckerDesc {
        /// The number of squares in texture coordinates: 8 each way by default.
        count: NumberPair = "(8, 8)",
        /// The size of solid cubes, in place of `count`.
        size: FeatureSize,
    }

    /// A ramp between two points, which is level beyond them.
    GradientDesc {
        /// The point where it is 0.
        from: Vector,
        /// The point where it is 1.
        to: Vector,
    }

    /// Procedural noise in space.
    NoiseDesc {
        /// The size of its features: 1 by default.
        size: FeatureSize,
        /// The number of scales, each half the size of the last.
        octaves: Number,
        /// For `Fractal`, the strength of each octave over that of the last: 0.5 by default.
        gain: Number,
        /// How much the features are stirred: 0 by default.
        swirl: Number,
        /// Chooses another pattern of the same kind.
        seed: Number,
    }

    /// A box of values, linear between the middles of its cells and 0 outside.
    GridDesc {
        /// A NumPy `.npy` or Mitsuba `.vol` file, or values in memory.
        file: Asset<GridArray>,
        /// The box's least corner.
        min: Vector,
        /// The box's greatest corner.
        max: Vector,
    }
}

/// Declares a use of an image, with its own fields before and after those that map the image onto a surface.
macro_rules! image_fields {
    ($(#[doc = $doc:expr])* [$($header:tt)*] { $($before:tt)* } { $($after:tt)* }) => {
        fields! {
            $(#[doc = $doc])*
            pub struct $($header)* from file {
                /// A PNG, JPEG, WebP, TGA, OpenEXR or Radiance file, or pixels in memory.
                file: Asset<ImageArray>,
                $($before)*
                /// How often the image fits into the unit square: once by default.
                repeat: NumberPair = "(8, 8)",
                /// Where its bottom left corner is.
                offset: NumberPair = "(8, 8)",
                /// The angle by which it is turned, in degrees.
                rotation: Number,
                /// How far it is slanted after that: this times its v is added to its u.
                shear: Number,
                /// Whether each pixel is a flat square. By default they are interpolated.
                nearest: bool,
                /// How it continues beyond its edge: `Repeat` by default.
                wrap: WrapDesc,
                /// Whether a PNG or JPEG is decoded as sRGB. By default a colour is in the space that its file states.
                srgb: bool,
                $($after)*
            }
        }
    };
}
pub(super) use image_fields;

image_fields! {
    /// One channel of an image, as a pattern.
    [ImagePatternDesc<T>] {
        /// The texture where the channel is 0. Where a number is wanted, `a` and `b` may both be left out.
        a: T as owner,
        /// The texture where the channel is 1.
        b: T as owner,
        /// The values of the channel that count as `a` and `b`: (0, 1) by default.
        levels: Tuple<Number, 2> = "(0.3, 0.7)",
        /// The channel: `Grey` by default, or for an opacity `Alpha` if there is one.
        channel: ChannelDesc,
    } {}
}
