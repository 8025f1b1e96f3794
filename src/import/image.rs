//! High dynamic range pictures: OpenEXR and Radiance.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;

use glam::{Mat3A, Vec4};
use image::ImageDecoder;
use image::codecs::hdr::HdrDecoder;
use rayon::prelude::*;

use super::exr::{Choice, ExrFile, channel_names};
use crate::limits;
use crate::math::DVec2;
use crate::spectrum::{Space, space};

#[derive(Clone, Default)]
pub struct Picture {
    pub width: usize,
    /// Linear Rec.709 and scotopic luminance, row by row from the top. They may be negative, or not finite.
    pub pixels: Vec<Vec4>,
    pub has_scotopic: bool,
    /// The luminance of RGB 1 in cd/m², if the file says.
    pub white_luminance: Option<f64>,
    pub is_radiance: bool,
    /// Vertical, in degrees, if the file says.
    pub fov: Option<f64>,
}

impl Picture {
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    /// The luminance of RGB 1. A file that does not say follows Radiance's convention, or that of our own files.
    pub fn scale(&self) -> f64 {
        self.white_luminance.unwrap_or(if self.is_radiance { 179.0 } else { 100.0 })
    }
}

/// With whether it is a Radiance picture.
fn open(path: &Path) -> Result<(BufReader<File>, bool), String> {
    super::check_size(path, limits::IMAGE_BYTES)?;
    let mut file = File::open(path).map(BufReader::new).map_err(|error| error.to_string())?;
    match file.fill_buf().map_err(|error| error.to_string())? {
        [0x76, 0x2f, 0x31, 0x01, ..] => Ok((file, false)),
        [b'#', b'?', ..] => Ok((file, true)),
        _ => Err("it is not an OpenEXR or Radiance .hdr picture".into()),
    }
}

/// Returns their number.
pub(super) fn check_pixels(width: usize, height: usize) -> Result<usize, String> {
    match width.saturating_mul(height) {
        0 => Err("it has no pixels".into()),
        count if count > limits::IMAGE_PIXELS => {
            Err(format!("it is {width}x{height}, and the limit is {} pixels", limits::IMAGE_PIXELS))
        }
        count => Ok(count),
    }
}

fn blank(width: usize, height: usize) -> Result<Vec<Vec4>, String> {
    Ok(vec![Vec4::ZERO; check_pixels(width, height)?])
}

fn positive(value: Option<f32>) -> Option<f64> {
    value.map(f64::from).filter(|value| value.is_finite() && *value > 0.0)
}

/// Takes pixels from `space` to Rec.709, with `neutral` going to its white.
fn convert(pixels: &mut [Vec4], space: Space, neutral: DVec2) -> Result<(), String> {
    let matrix = Space::REC709.xyz_from_rgb().inverse() * space::balancing(neutral) * space.xyz_from_rgb();
    if !matrix.is_finite() {
        return Err("its primaries are not those of any colour space".into());
    }
    let matrix = Mat3A::from(matrix.as_mat3());
    if !matrix.abs_diff_eq(Mat3A::IDENTITY, 1e-6) {
        pixels.par_iter_mut().for_each(|pixel| *pixel = (matrix * pixel.truncate()).extend(pixel.w));
    }
    Ok(())
}

fn read_exr(file: ExrFile, choice: &Choice) -> Result<Picture, String> {
    let header = file.header(choice.part).clone();
    let (width, height) = header.layer_size.into();
    let (mut pixels, own) = (blank(width, height)?, &header.own_attributes);
    let channels: Vec<usize> = choice.rgb.into_iter().chain(choice.scotopic).collect();
    file.scan(choice.part, &channels, 0..height, |axis, x, y, values| {
        pixels.iter_mut().skip(y * width + x).zip(values).for_each(|(pixel, &value)| pixel[axis] = value);
    })?;

    let pair = |xy: exr::math::Vec2<f32>| DVec2::new(xy.x().into(), xy.y().into());
    let given = header.shared_attributes.chromaticities.filter(|_| choice.rgb[0] != choice.rgb[1]);
    let space = given.map_or(Space::REC709, |given| Space([given.red, given.green, given.blue, given.white].map(pair)));
    // The white of XYZ is a point of its definition, and not one that anybody is adapted to.
    let white = if space.0[0] == Space::XYZ.0[0] { space::D65 } else { space.white() };
    convert(&mut pixels, space, own.adopted_neutral.map_or(white, pair))?;
    let (white_luminance, fov) = (positive(own.white_luminance), positive(own.vertical_field_of_view));
    Ok(Picture { width, pixels, has_scotopic: choice.scotopic.is_some(), white_luminance, is_radiance: false, fov })
}

fn read_radiance(file: BufReader<File>) -> Result<Picture, String> {
    let decoder = HdrDecoder::new_nonstrict(file).map_err(|error| error.to_string())?;
    let header = decoder.metadata();
    let (width, mut pixels) = (header.width as usize, blank(header.width as usize, header.height as usize)?);
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes).map_err(|error| format!("it is damaged or incomplete ({error})"))?;
    let exposure = positive(header.exposure).unwrap_or(1.0) as f32;
    for (pixel, rgb) in pixels.iter_mut().zip(bytes.as_chunks::<4>().0.chunks(3)) {
        (0..3).for_each(|axis| pixel[axis] = f32::from_ne_bytes(rgb[axis]) / exposure);
    }

    let words = |key: &'static str| {
        header
            .custom_attributes
            .iter()
            .rev()
            .filter(move |entry| entry.0.trim() == key)
            .flat_map(|entry| entry.1.split_whitespace())
    };
    let primaries: Vec<f64> = words("PRIMARIES").take(8).filter_map(|word| word.parse().ok()).collect();
    if let Ok(pairs) = <[[f64; 2]; 4]>::try_from(primaries.as_chunks().0)
        // Some programs write zeros, to say nothing.
        && pairs[3][1] > 0.0
    {
        convert(&mut pixels, Space(pairs.map(DVec2::from)), pairs[3].into())?;
    }
    let fov = positive(words("VIEW").skip_while(|word| *word != "-vv").nth(1).and_then(|word| word.parse().ok()));
    Ok(Picture { width, pixels, is_radiance: true, fov, ..Picture::default() })
}

/// Of the `layer` with that name, or else the main one.
pub fn read_picture(path: &Path, layer: Option<&str>) -> Result<Picture, String> {
    match (open(path)?, layer) {
        ((file, false), _) => {
            let file = ExrFile::open(file)?;
            let choice = file.choose(layer)?;
            read_exr(file, &choice)
        }
        ((file, true), None) => read_radiance(file),
        _ => Err("a Radiance picture has no layers".into()),
    }
}

/// The main picture, with its alpha in place of the scotopic luminance, and whether it has one.
pub(super) fn read_with_alpha(path: &Path) -> Result<(Picture, bool), String> {
    let (file, false) = open(path)? else { return Ok((read_picture(path, None)?, false)) };
    let file = ExrFile::open(file)?;
    let choice = file.choose(None)?;
    let alpha = channel_names(file.header(choice.part)).iter().position(|name| name == "A");
    Ok((read_exr(file, &Choice { scotopic: alpha, ..choice })?, alpha.is_some()))
}

/// Those of the part that holds the main picture. A Radiance picture has none.
pub fn read_channel_names(path: &Path) -> Result<Vec<String>, String> {
    let (file, false) = open(path)? else { return Ok(Vec::new()) };
    let file = ExrFile::open(file)?;
    Ok(channel_names(file.header(file.choose(None)?.part)))
}

/// Up to four of those, as they are stored.
pub fn read_planes(path: &Path, names: &[String]) -> Result<Vec<Vec4>, String> {
    let file = ExrFile::open(open(path)?.0)?;
    let part = file.choose(None)?.part;
    let ((width, height), all) = (file.header(part).layer_size.into(), channel_names(file.header(part)));
    let channels: Vec<usize> = names.iter().filter_map(|name| all.iter().position(|own| own == name)).collect();
    let mut cells = blank(width, height)?;
    file.scan(part, &channels, 0..height, |axis, x, y, values| {
        cells.iter_mut().skip(y * width + x).zip(values).for_each(|(cell, &value)| cell[axis] = value);
    })?;
    Ok(cells)
}

fn band_nm(name: &str) -> Option<f64> {
    let digits = name.strip_prefix("spectral.nm").or_else(|| name.strip_prefix("S0.")?.strip_suffix("nm"))?;
    digits.replace([',', '_'], ".").parse().ok().filter(|nm: &f64| nm.is_finite())
}

/// Each spectral band's wavelength and its mean over the finite pixels of a region, in rising order.
pub fn read_bands(path: &Path, columns: Range<usize>, rows: Range<usize>) -> Result<Vec<(f64, f64)>, String> {
    let (file, false) = open(path)? else { return Ok(Vec::new()) };
    let file = ExrFile::open(file)?;
    let part = file.choose(None)?.part;
    let names = channel_names(file.header(part));
    let mut bands: Vec<(f64, usize)> =
        names.iter().enumerate().filter_map(|(at, name)| Some((band_nm(name)?, at))).collect();
    bands.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (channels, mut sums): (Vec<usize>, Vec<DVec2>) = bands.iter().map(|band| (band.1, DVec2::ZERO)).unzip();
    file.scan(part, &channels, rows, |band, first, _, values| {
        let inside = (first..).zip(values).filter(|(x, value)| columns.contains(x) && value.is_finite());
        sums[band] += inside.map(|(_, &value)| DVec2::new(value.into(), 1.0)).sum::<DVec2>();
    })?;
    Ok(bands.iter().zip(sums).map(|(band, sum)| (band.0, sum.x / sum.y.max(1.0))).collect())
}
