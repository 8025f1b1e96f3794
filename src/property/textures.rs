//! Compiles values that may be textures: spectra, scalars and normal maps.

use std::any::Any;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::context::CompileContext;
use super::patterns::{self, TextureUsage, image_cache_tag, image_mapping};
use super::spectra;
use super::texture_desc::{ImageDesc, NormalMapDesc, ScalarTextureDesc, SpectralTextureDesc, TintDesc};
use crate::import::{self, ImageArray};
use crate::limits;
use crate::math::DVec3;
use crate::schema::{AnyNode, Asset, Checked, Node, Slot};
use crate::spectrum::{SpectralCurve, SpectrumId};
use crate::texture::{ImageTexture, ReflectanceImage, ScalarTexture, SpectrumTexture, TextureChannel};

pub const ANY: RangeInclusive<f64> = -limits::MAGNITUDE..=limits::MAGNITUDE;
pub const FRACTION: RangeInclusive<f64> = 0.0..=1.0;
pub const NON_NEGATIVE: RangeInclusive<f64> = 0.0..=limits::MAGNITUDE;

/// Adds to `files` the image files within `node`, each with whether its colour profile applies.
fn find_images<'a>(node: AnyNode<'a>, applies_profile: bool, files: &mut Vec<(&'a Path, bool)>) {
    let value: &dyn Any = node.value;
    if let Some(Asset::<ImageArray>::File(file)) = value.downcast_ref() {
        files.push((file.path(), applies_profile));
    }
    let is_colour = match value.downcast_ref() {
        Some(SpectralTextureDesc::Uniform(_)) => return,
        Some(SpectralTextureDesc::Image(image)) => image.srgb.get().is_none(),
        _ => false,
    };
    node.children().into_iter().for_each(|child| find_images(child, is_colour, files));
}

/// Decodes in parallel the image files of all the textures within `node`, for their compilers to find.
pub fn preload_images(context: &mut CompileContext, node: AnyNode) {
    let mut files = Vec::new();
    find_images(node, false, &mut files);
    let tagged =
        files.into_iter().map(|(path, applies_profile)| (path, image_cache_tag(applies_profile), applies_profile));
    context.preload(tagged, |path, &applies_profile| import::read_texture(path, applies_profile));
}

fn rgb_image(context: &mut CompileContext, node: Node<ImageDesc>) -> Checked<SpectrumTexture> {
    let image = patterns::image(context, image_mapping!(node), true)?;
    let tint = node.tint().read_or(DVec3::ONE, |tint| match tint.value {
        TintDesc::Grey(factor) => tint.holding(factor).non_negative().map(DVec3::splat),
        TintDesc::Rgb(factors) | TintDesc::Channels(factors) => spectra::rgb(tint.holding(factors)),
    })?;
    let channels = [TextureChannel::Red, TextureChannel::Green, TextureChannel::Blue];
    let max = (DVec3::from(channels.map(|channel| image.image.value_range(channel)[1])) * tint).max_element();
    if max > 1.001 && max > tint.max_element() && !context.is_importing() {
        let problem = node.diagnostic(format!("this image reaches {max:.3}, but `{}` stops at 1", node.field));
        context.warn(problem.hint("`tint` scales it"));
    }
    let bank = &mut context.bank;
    let primaries = *context
        .primaries
        .get_or_insert_with(|| [DVec3::X, DVec3::Z].map(|rgb| bank.add(SpectralCurve::RgbReflectance(rgb))));
    Ok(SpectrumTexture::Image(Arc::new(ReflectanceImage { image, tint, primaries })))
}

/// Compiles a texture of spectra from 0 to `max`. A spectrum that is zero at all wavelengths gets `SpectrumId::ZERO`.
fn spectral_texture(
    context: &mut CompileContext,
    node: Node<SpectralTextureDesc>,
    max: f64,
    usage: TextureUsage,
) -> Checked<SpectrumTexture> {
    match node.value {
        SpectralTextureDesc::Uniform(spectrum) => {
            let curve = spectra::curve(context, node.holding(spectrum), max)?;
            let is_zero = curve.max_value(context.range) <= 0.0;
            Ok(SpectrumTexture::Constant(if is_zero { SpectrumId::ZERO } else { context.bank.add(curve) }))
        }
        SpectralTextureDesc::Image(_) if usage == TextureUsage::Volume => {
            Err(patterns::no_coordinates_error(node.any()))
        }
        SpectralTextureDesc::Image(image) => rgb_image(context, node.holding(image)),
        SpectralTextureDesc::Pattern(pattern) => {
            let (pattern, blend) = patterns::pattern(context, node.holding(pattern), usage)?;
            let mut end = |index: usize| spectral_texture(context, blend.ends[index].required()?, max, usage);
            Ok(SpectrumTexture::Blend(Arc::new(pattern), Box::new([end(0)?, end(1)?])))
        }
    }
}

/// Compiles a texture of reflectance or transmittance spectra, from 0 to 1.
pub fn colour(context: &mut CompileContext, node: Node<SpectralTextureDesc>) -> Checked<SpectrumTexture> {
    spectral_texture(context, node, 1.0, TextureUsage::Surface)
}

/// Compiles a material's field as [`colour`] does. If it is left out, it is `default` at all wavelengths.
pub fn colour_or(
    context: &mut CompileContext,
    field: Slot<SpectralTextureDesc>,
    default: f64,
) -> Checked<SpectrumTexture> {
    match field.get() {
        Some(node) => colour(context, node),
        None if default == 1.0 => Ok(SpectrumTexture::WHITE),
        None => Ok(SpectrumTexture::Constant(context.bank.add(SpectralCurve::Constant(default)))),
    }
}

/// Compiles a solid texture of absorption or scattering coefficients, per scene unit of length.
pub fn coefficient(context: &mut CompileContext, node: Node<SpectralTextureDesc>) -> Checked<SpectrumTexture> {
    spectral_texture(context, node, limits::MAGNITUDE, TextureUsage::Volume)
}

/// Compiles a scalar texture whose values lie in `range`.
pub fn scalar_texture(
    context: &mut CompileContext,
    node: Node<ScalarTextureDesc>,
    range: &RangeInclusive<f64>,
    usage: TextureUsage,
) -> Checked<ScalarTexture> {
    let (mut pattern, blend) = match node.value {
        ScalarTextureDesc::Uniform(number) => {
            let number = node.holding(number);
            let value = if *range == NON_NEGATIVE { number.non_negative() } else { number.within(range.clone()) };
            return value.map(ScalarTexture::Constant);
        }
        ScalarTextureDesc::Squared(root) => {
            return Ok(match scalar_texture(context, node.argument(root), &FRACTION, usage)? {
                ScalarTexture::Constant(root) => ScalarTexture::Constant(root * root),
                root => ScalarTexture::Squared(Box::new(root)),
            });
        }
        ScalarTextureDesc::Pattern(pattern) => patterns::pattern(context, node.holding(pattern), usage)?,
    };
    if blend.has_ends() {
        let mut end = |index: usize| scalar_texture(context, blend.ends[index].required()?, range, usage);
        return Ok(ScalarTexture::blend(pattern, [end(0)?, end(1)?]));
    }
    if blend.levels.is_given() {
        return Ok(ScalarTexture::between(pattern, [0.0, 1.0]));
    }
    pattern.levels = pattern.levels.map(|level| level.clamp(*range.start(), *range.end()));
    let ends = pattern.levels;
    Ok(ScalarTexture::between(pattern, ends))
}

/// Compiles a material's field that is a number in `range`, or a texture of such. If it is left out, it is `default`.
pub fn number_or(
    context: &mut CompileContext,
    field: Slot<ScalarTextureDesc>,
    default: f64,
    range: RangeInclusive<f64>,
) -> Checked<ScalarTexture> {
    field.read_or(ScalarTexture::Constant(default), |node| scalar_texture(context, node, &range, TextureUsage::Surface))
}

/// Compiles a normal map, and returns its image and its strength along u and along v.
pub fn normal_map(context: &mut CompileContext, node: Node<NormalMapDesc>) -> Checked<(ImageTexture, glam::DVec2)> {
    let strength = node.strength().read_or(1.0, |strength| strength.within(-100.0..=100.0))?;
    let along_v = if node.invert_green().flag_or(false) { -strength } else { strength };
    Ok((patterns::image(context, image_mapping!(node), false)?, glam::DVec2::new(strength, along_v)))
}
