//! Reads high dynamic range (HDR) images, in OpenEXR and Radiance format, as linear Rec.709.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;

use exr::meta::attribute::{AttributeValue, EnvironmentMap};
use exr::meta::header::Header;
use glam::Vec4;
use rayon::prelude::*;

use super::exr::{COMPOSITE_LAYER, LOOK_ATTRIBUTE, TRANSPARENT_ATTRIBUTE, own_attribute};
use super::exr::{ChannelRun, ChannelSelection, ColourChannels, ExrFile, bands, channel_names};
use super::hdr_image::{HdrImage, check_pixels, convert_to_rec709, positive};
use crate::limits;
use crate::math::DVec2;
use crate::parallel;
use crate::sort;
use crate::spectrum::{ColourSpace, colour, space};

/// Opens an HDR image, and also returns true if it is in Radiance format or false if it is OpenEXR.
fn open(path: &Path) -> Result<(BufReader<File>, bool), String> {
    super::check_size(path, limits::IMAGE_BYTES)?;
    let mut file = File::open(path).map(BufReader::new).map_err(|error| error.to_string())?;
    match file.fill_buf().map_err(|error| error.to_string())? {
        [0x76, 0x2f, 0x31, 0x01, ..] => Ok((file, false)),
        [b'#', b'?', ..] => Ok((file, true)),
        _ => Err("it is not an OpenEXR or Radiance .hdr picture".into()),
    }
}

/// Returns, for each pixel, the sum over these `channels` of the value times that channel's weights. Memory is touched
/// only as values are decoded.
fn weighted_channel_sum(file: ExrFile, part: usize, channels: &[(usize, Vec4)]) -> Result<Vec<Vec4>, String> {
    let (width, height) = file.size(part);
    limits::check_memory(check_pixels(width, height)? * size_of::<Vec4>(), "it")?;
    let (mut cells, places) =
        (Vec::with_capacity(width * height), channels.iter().map(|own| own.0).collect::<Vec<_>>());
    file.read_rows(part, &places, 0..height, |mut runs| {
        sort::by_key(&mut runs, |run| run.row);
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else { return };
        cells.par_extend(rayon::iter::repeat_n(Vec4::ZERO, ((last.row + 1) * width).saturating_sub(cells.len())));
        parallel::for_each(
            cells[first.row * width..].chunks_mut(width).zip(first.row..last.row + 1),
            |(cells, row)| {
                for run in runs[runs.partition_point(|run| run.row < row)..].iter().take_while(|run| run.row == row) {
                    // A value that is not finite must stay in its own channel.
                    let (weights, is_used) = (channels[run.channel].1, channels[run.channel].1.cmpne(Vec4::ZERO));
                    for (cell, &value) in cells[run.first_column..].iter_mut().zip(&run.values) {
                        *cell += Vec4::select(is_used, weights * value, Vec4::ZERO);
                    }
                }
            },
        );
    })?;
    cells.resize(width * height, Vec4::ZERO);
    Ok(cells)
}

/// Returns the colour space that the Color Interop Forum's `colorInteropID` attribute names, or `None` if the attribute
/// is absent, empty or "unknown".
fn interop_space(header: &Header) -> Result<Option<ColourSpace>, String> {
    let mut all = header.own_attributes.other.iter().chain(&header.shared_attributes.other);
    let Some((_, AttributeValue::Text(id))) = all.find(|entry| entry.0.eq("colorInteropID")) else { return Ok(None) };
    Ok(Some(
        match id
            .to_string()
            .rsplit(':')
            .next()
            .unwrap_or_default()
            .trim_end_matches("_scene")
            .trim_end_matches("_display")
        {
            "unknown" | "" => return Ok(None),
            "lin_rec709" | "data" => ColourSpace::REC709,
            "lin_ap1" => ColourSpace::ACES_CG,
            "lin_ap0" => ColourSpace::ACES_2065,
            "lin_p3d65" => ColourSpace::DISPLAY_P3,
            "lin_rec2020" => ColourSpace::REC2020,
            "lin_adobergb" => ColourSpace::ADOBE_RGB,
            "lin_ciexyzd65" => ColourSpace::XYZ,
            _ => {
                return Err(format!(
                    "its colorInteropID is \"{:.60}\": convert it to a linear space such as ACEScg",
                    id.to_string()
                ));
            }
        },
    ))
}

/// Returns each spectral band's channel index, and its weights in Rec.709 and scotopic luminance. A band extends
/// halfway to its neighbours.
fn band_weights(bands: &[(f64, usize)]) -> Vec<(usize, Vec4)> {
    const STEPS: u32 = 16;
    let weights = |at: usize| {
        let (nm, before, after) = (bands[at].0, bands[at.max(1) - 1].0, bands[(at + 1).min(bands.len() - 1)].0);
        let [below, above] =
            [if at == 0 { after - nm } else { nm - before }, if after == nm { nm - before } else { after - nm }];
        let step = (below + above) / 2.0 / f64::from(STEPS);
        let places = (0..STEPS).map(|number| nm - below / 2.0 + step * (f64::from(number) + 0.5));
        let sum: glam::DVec4 =
            places.map(|nm| colour::rgb_from_xyz(colour::observer(nm)).extend(colour::scotopic(nm))).sum();
        (bands[at].1, (sum * step).as_vec4())
    };
    (0..bands.len()).map(weights).collect()
}

fn read_exr(file: ExrFile, ChannelSelection { part, colour, scotopic }: &ChannelSelection) -> Result<HdrImage, String> {
    let (header, width) = (file.header(*part).clone(), file.size(*part).0);
    let (own, pair) = (&header.own_attributes, |xy: exr::math::Vec2<f32>| DVec2::new(xy.x().into(), xy.y().into()));
    let (fov, is_cube_map) = (positive(own.vertical_field_of_view), own.environment_map == Some(EnvironmentMap::Cube));
    let image = HdrImage {
        width,
        vertical_fov_degrees: fov,
        is_cube_map,
        look: own_attribute(&header, LOOK_ATTRIBUTE)
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default(),
        has_scotopic: scotopic.is_some(),
        ..HdrImage::default()
    };
    let (ColourChannels::Rgb(three) | ColourChannels::LuminanceChroma(three)) = *colour else {
        let mut weights = band_weights(&bands(&header));
        if let Some(alpha) = *scotopic {
            weights.iter_mut().for_each(|own| own.1.w = 0.0);
            weights.push((alpha, Vec4::W));
        }
        return Ok(HdrImage {
            pixels: weighted_channel_sum(file, *part, &weights)?,
            white_luminance: Some(1.0),
            has_scotopic: true,
            ..image
        });
    };
    let mut pixels =
        weighted_channel_sum(file, *part, &three.into_iter().chain(*scotopic).zip(Vec4::AXES).collect::<Vec<_>>())?;

    let given = header
        .shared_attributes
        .chromaticities
        .map(|own| ColourSpace([own.red, own.green, own.blue, own.white].map(pair)));
    let space = if three[0] == three[1] {
        ColourSpace::REC709
    } else {
        interop_space(&header)?.or(given).unwrap_or(ColourSpace::REC709)
    };
    if let ColourChannels::LuminanceChroma(_) = colour {
        let luminance_weights = space.xyz_from_rgb().row(1).as_vec3();
        for pixel in &mut pixels {
            let (luminance, red, blue) = (pixel.x, (pixel.y + 1.0) * pixel.x, (pixel.z + 1.0) * pixel.x);
            *pixel = Vec4::new(
                red,
                (luminance - red * luminance_weights.x - blue * luminance_weights.z) / luminance_weights.y,
                blue,
                pixel.w,
            );
        }
    }
    // The equal-energy white of XYZ is only part of its definition, and is not a white that a viewer is adapted to.
    let white = if space.0[0] == ColourSpace::XYZ.0[0] { space::D65 } else { space.white() };
    convert_to_rec709(&mut pixels, space, own.adopted_neutral.map_or(white, pair))?;
    Ok(HdrImage { pixels, white_luminance: positive(own.white_luminance), ..image })
}

/// The name of the alpha that goes with a `layer`, if the file is of a transparent film and the layer lacks its backplate.
fn alpha_channel(header: &exr::meta::header::Header, layer: Option<&str>) -> Option<String> {
    let layer = layer.unwrap_or_default();
    own_attribute(header, TRANSPARENT_ATTRIBUTE).filter(|_| !layer.starts_with(COMPOSITE_LAYER))?;
    let shared = if layer.ends_with("right") { "right.A" } else { "A" };
    [format!("{layer}.A"), shared.into()].into_iter().find(|name| channel_names(header).contains(name))
}

/// Reads the `layer` with that name from an HDR image file, or else the main image.
pub fn read_hdr_image(path: &Path, layer: Option<&str>) -> Result<HdrImage, String> {
    match (open(path)?, layer) {
        ((file, false), _) => {
            let file = ExrFile::open(file)?;
            let selection = file.select_layer(layer)?;
            let alpha = alpha_channel(file.header(selection.part), layer).map(|name| read_channels(path, &[name]));
            let alpha = alpha.transpose()?.into_iter().flatten().map(|cell| cell.x).collect();
            Ok(HdrImage { alpha, ..read_exr(file, &selection)? })
        }
        ((_, true), None) => super::radiance::read(&super::read_bytes(path, limits::IMAGE_BYTES)?),
        _ => Err("a Radiance picture has no layers".into()),
    }
}

/// The layers of an EXR to choose from if it lacks this `layer`, or a main image. There are none if it has that.
pub fn layers_instead_of(path: &Path, layer: Option<&str>) -> Vec<String> {
    let file = open(path).and_then(|(file, _)| ExrFile::open(file)).ok();
    file.filter(|file| file.select_layer(layer).is_err()).map_or(Vec::new(), |file| file.layer_names())
}

/// Reads the main image, with its alpha in place of the scotopic luminance, and also returns whether it has an alpha.
pub(super) fn read_with_alpha(path: &Path) -> Result<(HdrImage, bool), String> {
    let (file, false) = open(path)? else { return Ok((read_hdr_image(path, None)?, false)) };
    let file = ExrFile::open(file)?;
    let selection = file.select_layer(None)?;
    let alpha = channel_names(file.header(selection.part)).iter().position(|name| name == "A");
    Ok((read_exr(file, &ChannelSelection { scotopic: alpha, ..selection })?, alpha.is_some()))
}

/// Returns the channel names of the EXR part that holds the main image. A Radiance file has none.
pub fn read_channel_names(path: &Path) -> Result<Vec<String>, String> {
    let (file, false) = open(path)? else { return Ok(Vec::new()) };
    let file = ExrFile::open(file)?;
    Ok(channel_names(file.header(file.select_layer(None)?.part)))
}

/// Reads up to four named channels, such as AOVs, from the EXR part that holds the main image, with no colour
/// conversion.
pub fn read_channels(path: &Path, names: &[String]) -> Result<Vec<Vec4>, String> {
    let file = ExrFile::open(open(path)?.0)?;
    let part = file.select_layer(None)?.part;
    let all = channel_names(file.header(part));
    let channels = names.iter().filter_map(|name| all.iter().position(|own| own == name));
    weighted_channel_sum(file, part, &channels.zip(Vec4::AXES).collect::<Vec<_>>())
}

/// Returns each spectral band's wavelength in nanometres and its mean over the finite pixels of a region, in ascending
/// order of wavelength.
pub fn read_bands(path: &Path, columns: Range<usize>, rows: Range<usize>) -> Result<Vec<(f64, f64)>, String> {
    let (file, false) = open(path)? else { return Ok(Vec::new()) };
    let file = ExrFile::open(file)?;
    let part = file.select_layer(None)?.part;
    let (bands, (width, height)) = (bands(file.header(part)), file.size(part));
    let area = (columns.start..columns.end.min(width)).len() * (rows.start..rows.end.min(height)).len();
    let (channels, mut sums): (Vec<usize>, Vec<DVec2>) = bands.iter().map(|band| (band.1, DVec2::ZERO)).unzip();
    file.read_rows(part, &channels, rows, |runs| {
        let term = |(_, value): (usize, f32)| if value.is_finite() { DVec2::X * f64::from(value) } else { DVec2::Y };
        for ChannelRun { channel, first_column, values, .. } in runs {
            sums[channel] += (first_column..).zip(values).filter(|(x, _)| columns.contains(x)).map(term).sum::<DVec2>();
        }
    })?;
    Ok(bands.iter().zip(sums).map(|(band, sum)| (band.0, sum.x / (area as f64 - sum.y).max(1.0))).collect())
}
