//! Descriptions of textures: spectra and numbers that may vary from place to place.

use super::pattern_desc::{
    CheckerDesc, GradientDesc, GridDesc, ImagePatternDesc, NoiseDesc, NumberPair, PATTERN_KINDS, PatternDesc, WrapDesc,
    image_fields,
};
use super::spectrum_desc::{SpectrumDesc, is_spectrum, not_a_spectrum};
use crate::error::{list_alternatives, similar_names};
use crate::import::ImageArray;
use crate::schema::{Argument, Asset, Diagnostic, Number, RonNode, Vector, conversions, fields, kinds};

kinds! {
    /// A spectrum at every point, such as a reflectance. A number, a spectrum, an image or a pattern converts to it.
    pub enum SpectralTextureDesc {
        /// The colours of an image.
        Image(ImageDesc)
            if |node| node.name() == Some("Image") && !node.has_any_field(&["a", "b", "levels", "channel"]),
        /// A blend of two textures.
        Pattern(PatternDesc<SpectralTextureDesc>) if |node| node.is_one_of(&PATTERN_KINDS),
        /// The same everywhere.
        Uniform(SpectrumDesc) if |node| is_spectrum(node) && !names_an_image(node),
    } else not_a_spectral_texture;

    /// A number at every point, such as a roughness. A number or a pattern converts to it.
    pub enum ScalarTextureDesc {
        /// The same everywhere.
        Uniform(Number) if |node| node.is_number(),
        /// A blend of two textures, or the pattern's own value.
        Pattern(PatternDesc<ScalarTextureDesc>) if |node| node.is_one_of(&PATTERN_KINDS),
        /// The square of a texture from 0 to 1, which makes a roughness of the perceptual roughness of glTF.
        Squared(Argument<ScalarTextureDesc>) = "Squared(Image(\"roughness.png\"))",
    } else |node| {
        let problem = node.expected(format_args!("a number, {}", list_alternatives(PATTERN_KINDS, '`')));
        problem.suggest(similar_names(node.name().unwrap_or_default(), PATTERN_KINDS), '`')
    };

    /// A factor on the colours of an image. A number or an array of three converts to it.
    pub enum TintDesc {
        /// One factor for all channels.
        Grey(Number) if |node| node.is_number(),
        /// A factor for each channel.
        Rgb(Vector),
        /// The same, written with no name.
        Channels(Vector) if |_| true,
    }
}

image_fields! {
    /// An image whose colours become spectra, as those of `Rgb` do.
    [ImageDesc as "Image"] {} {
        /// A factor on its colours.
        tint: TintDesc,
    }
}

image_fields! {
    /// An image of normals in tangent space, with red along u and green along v.
    [NormalMapDesc as "Image"] {} {
        /// A factor on the tilt of the normals: 1 by default.
        strength: Number,
        /// Whether green points against v, as in DirectX. By default it does not.
        invert_green: bool,
    }
}

fn names_an_image(node: &RonNode) -> bool {
    let first_text = std::iter::once(node.value).chain(node.value.entries().iter().map(|entry| &entry.1));
    let name = first_text.take(3).find_map(|value| value.as_text()).unwrap_or_default().to_lowercase();
    [".png", ".jpg", ".jpeg", ".exr", ".hdr"].iter().any(|end| name.ends_with(end))
}

fn not_a_spectral_texture(node: &RonNode) -> Diagnostic {
    let problem = not_a_spectrum(node, &PATTERN_KINDS);
    if names_an_image(node) { problem.hint("write a picture as Image(\"name.png\")") } else { problem }
}

macro_rules! from_patterns {
    ($($texture:ty),*) => {$(
        conversions!($texture {
            f64 => |number| Self::Uniform(number.into()),
            i32 => |number| Self::Uniform(number.into()),
            PatternDesc<$texture> => Self::Pattern,
            ImagePatternDesc<$texture> => |pattern| Self::Pattern(PatternDesc::Image(pattern)),
            CheckerDesc<$texture> => |pattern| Self::Pattern(PatternDesc::Checker(pattern)),
            GradientDesc<$texture> => |pattern| Self::Pattern(PatternDesc::Gradient(pattern)),
            NoiseDesc<$texture> => |pattern| Self::Pattern(PatternDesc::Noise(pattern)),
            GridDesc<$texture> => |pattern| Self::Pattern(PatternDesc::Grid(pattern)),
        });
    )*};
}

from_patterns!(SpectralTextureDesc, ScalarTextureDesc);

conversions!(SpectralTextureDesc {
    Number => |number| Self::Uniform(number.into()),
    SpectrumDesc => Self::Uniform,
    ImageDesc => Self::Image,
});

conversions!(ScalarTextureDesc {
    Number => Self::Uniform,
});

conversions!(TintDesc {
    f64 => |factor| Self::Grey(factor.into()),
    [f64; 3] => |factors| Self::Rgb(factors.into()),
});
