//! Colour management for textures: converts PNG and JPEG files from the colour space that they state (by an ICC
//! profile, PNG chunks or Exif) to linear Rec.709.

use std::io::Cursor;

use glam::{U16Vec4, Vec4};
use moxcms::{
    Chromaticity, CicpProfile, ColorPrimaries, ColorProfile, DataColorSpace, Layout, TransformOptions, XyY,
    curve_from_gamma,
};

use super::hdr_image::convert_to_rec709;
use crate::parallel;
use crate::spectrum::{ColourSpace, space};

/// The tolerance, in linear RGB, within which a profile counts as one of the many copies of sRGB.
const SRGB_TOLERANCE: f32 = 0.002;
/// The gamma that PNG files give for sRGB.
const SRGB_GAMMA: f32 = 0.454_55;
/// The Exif entry with which cameras mark Adobe RGB, in both byte orders: an interoperability index of R03.
const ADOBE_RGB_EXIF_TAGS: [&[u8]; 2] = [b"\x01\0\x02\0\x04\0\0\0R03\0", b"\0\x01\0\x02\0\0\0\x04R03\0"];
const ADVICE: &str = "convert it to sRGB, or give `srgb: false` to take its numbers as they stand";

fn with_gamma(mut profile: ColorProfile, gamma: f32) -> ColorProfile {
    let curve = Some(curve_from_gamma(gamma));
    (profile.red_trc, profile.green_trc, profile.blue_trc, profile.cicp) = (curve.clone(), curve.clone(), curve, None);
    profile
}

/// Returns the colour profile that the chunks of a PNG state, in their order of precedence, or `icc` for any other
/// format. `Ok(None)` means sRGB.
fn png_profile(bytes: &[u8], icc: Option<ColorProfile>) -> Result<Option<ColorProfile>, String> {
    let Ok(reader) = png::Decoder::new(Cursor::new(bytes)).read_info() else { return Ok(icc) };
    let info = reader.info();
    if let Some(codes) = info.coding_independent_code_points {
        let unknown = || format!("its cICP chunk names a colour space that is unknown or for HDR video: {ADVICE}");
        let parts = (
            codes.color_primaries.try_into(),
            codes.transfer_function.try_into(),
            codes.matrix_coefficients.try_into(),
        );
        let (Ok(color_primaries), Ok(transfer_characteristics), Ok(matrix_coefficients)) = parts else {
            return Err(unknown());
        };
        let cicp = CicpProfile { color_primaries, transfer_characteristics, matrix_coefficients, full_range: true };
        let is_usable = codes.is_video_full_range_image && ![2, 16, 18].contains(&codes.transfer_function);
        return is_usable.then(|| Some(ColorProfile::new_from_cicp(cicp))).ok_or_else(unknown);
    }
    if icc.is_some() || info.srgb.is_some() || (info.gama_chunk.is_none() && info.chrm_chunk.is_none()) {
        return Ok(icc);
    }
    let mut profile = ColorProfile::new_srgb();
    if let Some(own) = info.chrm_chunk.filter(|own| own.white.1.into_value() > 0.0) {
        let [red, green, blue, white] =
            [own.red, own.green, own.blue, own.white].map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
        profile
            .update_rgb_colorimetry(XyY::new(white.x.into(), white.y.into(), 1.0), ColorPrimaries { red, green, blue });
    }
    let gamma = info
        .gama_chunk
        .map(png::ScaledFloat::into_value)
        .filter(|gamma| *gamma > 0.01 && (gamma - SRGB_GAMMA).abs() > 0.006);
    Ok(Some(gamma.into_iter().fold(profile, |profile, gamma| with_gamma(profile, 1.0 / gamma))))
}

/// Converts 16-bit `codes` in this `profile` to linear Rec.709.
pub fn to_linear_rec709(profile: &ColorProfile, codes: &[U16Vec4]) -> Result<Vec<Vec4>, String> {
    let (wide, is_grey) = (with_gamma(ColorProfile::new_bt2020(), 1.0), profile.color_space == DataColorSpace::Gray);
    let unusable = |error| format!("its colour profile cannot be used ({error}): {ADVICE}");
    let options = TransformOptions { prefer_fixed_point: false, ..TransformOptions::default() };
    let transform = profile
        .create_transform_16bit(if is_grey { Layout::Gray } else { Layout::Rgb }, &wide, Layout::Rgb, options)
        .map_err(unusable)?;
    let run = |codes: &[U16Vec4]| {
        let given: Vec<u16> =
            codes.iter().flat_map(|code| code.to_array().into_iter().take(if is_grey { 1 } else { 3 })).collect();
        let mut found = vec![0; 3 * codes.len()];
        transform.transform(&given, &mut found).map_err(unusable)?;
        let texel = |(rgb, code): (&[u16], &U16Vec4)| U16Vec4::new(rgb[0], rgb[1], rgb[2], code.w).as_vec4() / 65_535.0;
        Ok(found.chunks(3).zip(codes).map(texel).collect::<Vec<Vec4>>())
    };
    let mut texels =
        parallel::concat(&parallel::map(codes.chunks(1 << 16), run).into_iter().collect::<Result<Vec<_>, String>>()?);
    convert_to_rec709(&mut texels, ColourSpace::REC2020, space::D65)?;
    Ok(texels)
}

/// Returns the colour profile of the file with these `bytes`, or `None` if it is sRGB. `icc` is the file's embedded ICC
/// profile.
pub fn profile_unless_srgb(bytes: &[u8], icc: Option<Vec<u8>>, exif: &[u8]) -> Result<Option<ColorProfile>, String> {
    let icc = icc.map(|icc| ColorProfile::new_from_slice(&icc)).transpose();
    let icc = icc.map_err(|error| format!("its colour profile is damaged ({error}): {ADVICE}"))?;
    let is_adobe = exif.windows(ADOBE_RGB_EXIF_TAGS[0].len()).any(|entry| ADOBE_RGB_EXIF_TAGS.contains(&entry));
    let icc = icc.or_else(|| is_adobe.then(ColorProfile::new_adobe_rgb));
    let Some(profile) = png_profile(bytes, icc)? else { return Ok(None) };
    if !matches!(profile.color_space, DataColorSpace::Rgb | DataColorSpace::Gray) {
        return Err(format!("its colours are for print, as in CMYK: {ADVICE}"));
    }
    let corners = (1..8).filter(|&corner| corner == 7 || profile.color_space == DataColorSpace::Rgb);
    let probe = |corner: u16| {
        [8_000, 32_000, 65_535].map(|code| U16Vec4::new(corner & 1, corner >> 1 & 1, corner >> 2, 0) * code)
    };
    let probes: Vec<U16Vec4> = corners.flat_map(probe).collect();
    let is_alike = |(found, code): (&Vec4, &U16Vec4)| {
        found.abs_diff_eq((code.as_dvec4() / 65_535.0).map(space::srgb_decoded).as_vec4(), SRGB_TOLERANCE)
    };
    let is_srgb = to_linear_rec709(&profile, &probes)?.iter().zip(&probes).all(is_alike);
    Ok((!is_srgb).then_some(profile))
}
