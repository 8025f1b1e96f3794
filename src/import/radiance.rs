//! Reads Radiance `.hdr` images (RGBE and XYZE). The `image` crate decodes the scan lines, in bands that are read in
//! parallel. The header is parsed here, since that crate accepts only one variant of it.

use std::io::{BufRead, Cursor, Read};

use glam::{Vec3, Vec4};
use image::ImageDecoder;
use image::codecs::hdr::HdrDecoder;

use super::hdr_image::{HdrImage, check_pixels, convert_to_rec709, positive};
use crate::math::DVec2;
use crate::parallel;
use crate::spectrum::{ColourSpace, space};

const MAX_HEADER_BYTES: u64 = 1 << 20;
/// About how many pixels one task decodes.
const BAND_PIXELS: usize = 1 << 15;
const DAMAGED: &str = "it is damaged or incomplete";

/// Parses the resolution line into the axis across the scan lines and the axis along them. For each it returns whether
/// the axis is y, whether it runs against the order of an image's rows or columns, and its length in pixels.
fn parse_resolution_line(line: &str) -> Option<[(bool, bool, usize); 2]> {
    let axis = |name: &str, count: &str| {
        let at = ["-Y", "+Y", "+X", "-X"].iter().position(|own| *own == name)?;
        Some((at < 2, at % 2 == 1, count.parse().ok()?))
    };
    let [first, lines, second, length] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some([axis(first, lines)?, axis(second, length)?]).filter(|[first, second]| first.0 != second.0)
}

/// Returns what follows the scan line of `length` pixels that `bytes` start with, or `None` if that is cut short.
fn after_scan_line(mut bytes: &[u8], length: usize) -> Option<&[u8]> {
    if let [2, 2, ..128, _, ref rest @ ..] = *bytes {
        // Each of the four components has runs of its own, and none of them crosses into the next component.
        let (mut rest, mut values) = (rest, 0);
        while values < 4 * length {
            let code = usize::from(*rest.first()?);
            let (count, size) = if code > 128 { (code - 128, 1) } else { (code, code) };
            (rest, values) = (rest.get(1 + size..)?, values + count);
        }
        return Some(rest);
    }
    // In the older encoding (1, 1, 1, n) repeats the last pixel, and several of those give the digits of a count.
    let (mut pixels, mut place_value) = (0, 1_usize);
    while pixels < length {
        (pixels, place_value) = match *bytes.split_off(..4)? {
            [1, 1, 1, digit] => {
                (pixels + usize::from(digit) * place_value, Some(place_value << 8).filter(|_| place_value <= length)?)
            }
            _ => (pixels + 1, 1),
        };
    }
    Some(bytes)
}

/// Divides `count` scan lines of `length` pixels each into bands. Returns `None` if they are cut short.
fn bands(mut bytes: &[u8], count: usize, length: usize) -> Option<Vec<&[u8]>> {
    let band_lines = BAND_PIXELS.div_ceil(length);
    let band = |first: usize| {
        let rest = (first..count.min(first + band_lines)).try_fold(bytes, |rest, _| after_scan_line(rest, length))?;
        bytes.split_off(..bytes.len() - rest.len())
    };
    (0..count).step_by(band_lines).map(band).collect()
}

/// Decodes the [`bands`] of `count` scan lines of `length` pixels each, and divides the pixels by `factor`.
fn decode_bands(bands: Vec<&[u8]>, count: usize, length: usize, factor: Vec3) -> Result<Vec<Vec4>, String> {
    crate::limits::check_memory(count * length * size_of::<Vec4>(), "it")?;
    let mut pixels = parallel::from_fn(count * length, |_| Vec4::ZERO);
    let decode = |(pixels, band): (&mut [Vec4], &[u8])| {
        let header = format!("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {length}\n", pixels.len() / length);
        let mut decoded = vec![0; pixels.len() * size_of::<Vec3>()];
        HdrDecoder::new(Cursor::new(header).chain(band))?.read_image(&mut decoded)?;
        for (pixel, &rgb) in pixels.iter_mut().zip(decoded.as_chunks().0.as_chunks().0) {
            *pixel = (Vec3::from_array(<[[u8; 4]; 3]>::map(rgb, f32::from_ne_bytes)) / factor).extend(0.0);
        }
        Ok(())
    };
    let results = parallel::map(pixels.chunks_mut(BAND_PIXELS.next_multiple_of(length)).zip(bands), decode);
    let error = results.into_iter().find_map(image::ImageResult::err);
    error.map_or(Ok(pixels), |error| Err(format!("{DAMAGED} ({error})")))
}

/// Reads a Radiance image from the bytes of its `file`.
pub fn read(mut file: &[u8]) -> Result<HdrImage, String> {
    let lines = file.by_ref().take(MAX_HEADER_BYTES).split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).trim_end().to_owned());
    let header: Vec<String> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
    let [outer, inner] = lines
        .next()
        .as_deref()
        .and_then(parse_resolution_line)
        .ok_or(format!("{DAMAGED} (its header ends in no size)"))?;
    let ((width, height), count) =
        (if outer.0 { (inner.2, outer.2) } else { (outer.2, inner.2) }, check_pixels(inner.2, outer.2)?);
    let values =
        |key: &'static str| header.iter().filter_map(move |line| line.strip_prefix(key)).map(str::split_whitespace);
    let numbers =
        |key: &'static str| values(key).map(|words| words.map_while(|word| word.parse().ok()).collect::<Vec<f32>>());
    let is_xyz = match values("FORMAT=").next_back().and_then(|mut words| words.next()) {
        None | Some("32-bit_rle_rgbe") => false,
        Some("32-bit_rle_xyze") => true,
        Some(other) => return Err(format!("its format is {other:.40}: convert it to RGBE, as Radiance's rcomb does")),
    };
    // Each program that has scaled the image has added a line with its factors.
    let exposures = numbers("EXPOSURE=").filter_map(|own| own.first().copied().map(Vec3::splat));
    let corrections = numbers("COLORCORR=").filter_map(|own| own.first_chunk().copied().map(Vec3::from_array));
    let factor: Vec3 = exposures.chain(corrections).filter(|own| own.is_finite() && own.min_element() > 0.0).product();

    let too_short = || format!("{DAMAGED} (it is too short for {width}x{height} pixels)");
    let mut pixels = decode_bands(bands(file, outer.2, inner.2).ok_or_else(too_short)?, outer.2, inner.2, factor)?;
    if !outer.0 || outer.1 || inner.1 {
        crate::limits::check_memory(count * size_of::<Vec4>(), "it")?;
        pixels = parallel::from_fn(count, |at| {
            let along = |(is_y, is_reversed, length): (bool, bool, usize)| {
                let place = if is_y { at / width } else { at % width };
                if is_reversed { length - 1 - place } else { place }
            };
            pixels[along(outer) * inner.2 + along(inner)]
        });
    }

    let primaries = numbers("PRIMARIES=").next_back().unwrap_or_default();
    let pairs = primaries
        .as_chunks()
        .0
        .first_chunk()
        .map(|pairs: &[[f32; 2]; 4]| pairs.map(|xy| DVec2::from(xy.map(f64::from))));
    // Some programs write zeros for primaries that they do not know.
    match pairs.filter(|pairs| pairs[3].y > 0.0) {
        _ if is_xyz => convert_to_rec709(&mut pixels, ColourSpace::XYZ, space::D65)?,
        Some(pairs) => convert_to_rec709(&mut pixels, ColourSpace(pairs), pairs[3])?,
        None => {}
    }
    let fov =
        values("VIEW=").filter_map(|words| words.skip_while(|word| *word != "-vv").nth(1)?.parse().ok()).next_back();
    // The Y of XYZE is in cd/m² already.
    Ok(HdrImage {
        width,
        pixels,
        is_radiance_format: true,
        white_luminance: is_xyz.then_some(1.0),
        vertical_fov_degrees: positive(fov),
        ..HdrImage::default()
    })
}
