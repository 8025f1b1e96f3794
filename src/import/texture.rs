//! Reads image textures: PNG, JPEG, WebP, TGA, OpenEXR and Radiance.

use std::io::Cursor;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use glam::{U16Vec4, Vec4};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use moxcms::ColorProfile;

use super::colour_profile::{profile_unless_srgb, to_linear_rec709};
use super::hdr_image::HdrImage;
use super::hdr_image::check_pixels;
use super::image::read_with_alpha;
use crate::limits;
use crate::parallel;
use crate::texture::{Texels, TextureImage};

/// Whether a JPEG's end marker follows its first scan. Without this check, the decoder would invent the missing data.
fn is_complete_jpeg(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    // The segments before the scan are skipped, because one may hold a whole thumbnail.
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

/// Converts 8-bit RGBA `codes` in a `profile` to linear Rec.709 without making them larger. Each colour that occurs is
/// converted once, into a palette, and its codes are replaced by its index there.
fn indexed(mut codes: Vec<u8>, profile: &ColorProfile) -> Result<Texels, String> {
    // A set of all 2²⁴ colours has a bit for each, and a colour's index is the number of bits that are set before it.
    let word_and_bit = |&[red, green, blue, _]: &[u8; 4]| {
        let colour = u32::from_le_bytes([red, green, blue, 0]) as usize;
        (colour / 64, 1_u64 << (colour % 64))
    };
    let (used, texels) = (parallel::from_fn(1 << 18, |_| AtomicU64::new(0)), codes.as_chunks_mut().0);
    parallel::update(texels, |_, texel| {
        let (word, bit) = word_and_bit(texel);
        if used[word].load(Relaxed) & bit == 0 {
            used[word].fetch_or(bit, Relaxed);
        }
    });
    let used: Vec<u64> = used.into_iter().map(AtomicU64::into_inner).collect();
    let before = parallel::offsets(used.iter().map(|word| word.count_ones() as usize));
    parallel::update(texels, |_, texel| {
        let (word, bit) = word_and_bit(texel);
        let index = before[word] as u32 + (used[word] & (bit - 1)).count_ones();
        texel[..3].copy_from_slice(&index.to_le_bytes()[..3]);
    });
    let colours_of = |(word, &bits): (u32, &u64)| {
        (0..if bits == 0 { 0 } else { 64 }).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| 64 * word + bit)
    };
    let widened = |colour: u32| U16Vec4::from(colour.to_le_bytes().map(u16::from)) * (u16::MAX / 255);
    let colours: Vec<U16Vec4> = (0..).zip(&used).flat_map(colours_of).map(widened).collect();
    let palette = to_linear_rec709(profile, &colours)?.iter().map(|colour| colour.truncate()).collect();
    Ok(Texels::Indexed { texels: codes, palette })
}

/// Decodes a PNG, JPEG or WebP, whatever its name says, and applies its Exif orientation. If `applies_profile`, any colour
/// space that it states other than sRGB is converted to linear Rec.709.
pub fn decode_texture(bytes: &[u8], applies_profile: bool) -> Result<TextureImage, String> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(|own| matches!(own, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP));
    let unknown = "it is not a PNG, JPEG, WebP, TGA, OpenEXR or Radiance .hdr picture: convert it to one of those";
    decode_as(format.ok_or(unknown)?, bytes, applies_profile)
}

fn decode_as(format: ImageFormat, bytes: &[u8], applies_profile: bool) -> Result<TextureImage, String> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    if format == ImageFormat::Jpeg && !is_complete_jpeg(bytes) {
        return Err("it is cut short".into());
    }
    let damaged = |error| format!("it is damaged or incomplete ({error})");
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let ((width, height), has_alpha) = (decoder.dimensions(), decoder.color_type().has_alpha());
    check_pixels(width as usize, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let icc = decoder.icc_profile().ok().flatten();
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let is_8_bit = decoder.color_type().bytes_per_pixel() == decoder.color_type().channel_count();
    limits::check_memory(width as usize * height as usize * if is_8_bit { 8 } else { 16 }, "it")?;
    let mut decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    decoded.apply_orientation(orientation);
    let size = (decoded.width() as usize, decoded.height() as usize);
    let profile = if applies_profile { profile_unless_srgb(bytes, icc, &exif)? } else { None };
    let texels = match (is_8_bit, profile) {
        (true, None) => Texels::Codes8(decoded.into_rgba8().into_raw()),
        (true, Some(profile)) => indexed(decoded.into_rgba8().into_raw(), &profile)?,
        (false, profile) => {
            let codes: Vec<U16Vec4> = decoded.into_rgba16().pixels().map(|pixel| U16Vec4::from(pixel.0)).collect();
            match profile {
                Some(profile) => Texels::Floats(to_linear_rec709(&profile, &codes)?),
                None => Texels::Codes16(codes),
            }
        }
    };
    Ok(TextureImage::new(size, texels, has_alpha))
}

pub fn read_texture(path: &Path, applies_profile: bool) -> Result<TextureImage, String> {
    let bytes = || super::read_bytes(path, limits::MESH_BYTES);
    match super::extension(path).as_str() {
        "exr" | "hdr" | "pic" => read_with_alpha(path).and_then(|(image, has_alpha)| from_hdr_image(image, has_alpha)),
        // A TGA has no signature.
        "tga" => decode_as(ImageFormat::Tga, &bytes()?, applies_profile),
        _ => decode_texture(&bytes()?, applies_profile),
    }
}

/// Makes a texture of an image whose w holds its alpha, if it `has_alpha`.
pub(super) fn from_hdr_image(mut hdr_image: HdrImage, has_alpha: bool) -> Result<TextureImage, String> {
    let (width, height) = hdr_image.size();
    if let Some(at) = parallel::position(hdr_image.pixels.len(), |at| !hdr_image.pixels[at].is_finite()) {
        return Err(format!("its pixel {},{} is NaN or infinite", at % width, at / width));
    }
    // The colours of an EXR are premultiplied by alpha, and a texture's are not.
    let straight = |pixel: Vec4| match pixel.w {
        _ if !has_alpha => pixel.with_w(1.0),
        1e-4.. => (pixel / pixel.w).with_w(pixel.w),
        _ => pixel,
    };
    parallel::update(&mut hdr_image.pixels, |_, pixel| *pixel = straight(*pixel));
    Ok(TextureImage::new((width, height), Texels::Floats(hdr_image.pixels), has_alpha))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::math::DVec2;
    use crate::texture::{ImageTexture, TextureFilter, UvSource, WrapMode};

    #[test]
    fn an_8_bit_image_has_the_values_of_the_same_image_in_16_bits() {
        let codes: Vec<u8> = (0..=255_u8).flat_map(|at| [at, at.wrapping_mul(7), at / 9, 255 - at]).collect();
        let values = |bytes_per_code: usize, gamma: Option<f32>, is_srgb: bool| {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, 256, 1);
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_depth(png::BitDepth::from_u8(8 * bytes_per_code as u8).unwrap());
            gamma.into_iter().for_each(|gamma| encoder.set_source_gamma(png::ScaledFloat::new(gamma)));
            let data: Vec<u8> = codes.iter().flat_map(|&code| vec![code; bytes_per_code]).collect();
            encoder.write_header().unwrap().write_image_data(&data).unwrap();
            let texture = ImageTexture {
                image: Arc::new(decode_texture(&file, true).unwrap()),
                image_from_uv: glam::DAffine2::IDENTITY,
                uv_source: UvSource::First,
                has_vertex_colours: false,
                wrap_modes: [WrapMode::Clamp; 2],
                is_srgb,
                filter: TextureFilter::Nearest,
            };
            Vec::from_iter((0..256).map(|column| texture.eval_uv(DVec2::new((f64::from(column) + 0.5) / 256.0, 0.5))))
        };
        for (gamma, is_srgb) in [(None, false), (None, true), (Some(0.7), true)] {
            assert_eq!(values(1, gamma, is_srgb), values(2, gamma, is_srgb));
        }
    }
}
