//! OpenEXR: one part of 32-bit scan lines, with spectral bands in the layout of Fichet, Pacanowski and Wilkie.

use std::path::Path;

use exr::block::UncompressedBlock;
use exr::block::writer::ChunksWriter;
use exr::math::Vec2;
use exr::meta::BlockDescription;
use exr::meta::attribute::{AttributeValue, ChannelDescription, Chromaticities, LineOrder, SampleType, Text};
use exr::meta::header::Header;
use exr::prelude::Compression;

use crate::spectrum::colour::REC709;
use crate::{Error, Film, Reading};

/// The luminance of RGB 1, in cd/m². It is the same for every picture, so that pictures add and compare.
const WHITE_LUMINANCE: f64 = 100.0;

/// A channel's name, and its value at a column and row.
type Channel<'a> = (String, Box<dyn Fn(usize, usize) -> f64 + 'a>);

fn colour_channels<'a>(rgb: impl Fn(usize, usize) -> [f64; 3] + Copy + 'a) -> Vec<Channel<'a>> {
    let channel = |(axis, name): (usize, &str)| -> Channel {
        (name.into(), Box::new(move |x, y| rgb(x, y)[axis] / WHITE_LUMINANCE))
    };
    ["R", "G", "B"].into_iter().enumerate().map(channel).collect()
}

fn header(size: (usize, usize), channels: &[Channel], extras: Vec<(&str, AttributeValue)>) -> Header {
    let describe = |(name, _): &Channel| ChannelDescription::new(name.as_str(), SampleType::F32, name == "A");
    let header = Header::new("".into(), size, channels.iter().map(describe).collect());
    let mut header = header.with_encoding(Compression::ZIP16, BlockDescription::ScanLines, LineOrder::Increasing);
    let [red, green, blue, white] = REC709.map(|xy| Vec2(xy.x as f32, xy.y as f32));
    header.shared_attributes.chromaticities = Some(Chromaticities { red, green, blue, white });

    let attributes = &mut header.own_attributes;
    attributes.layer_name = None;
    attributes.white_luminance = Some(WHITE_LUMINANCE as f32);
    attributes.software_name = Some(concat!("Brewster ", env!("CARGO_PKG_VERSION")).into());
    attributes.other.extend(extras.into_iter().map(|(name, value)| (name.into(), value)));
    header
}

fn write(
    path: &Path,
    size: (usize, usize),
    mut channels: Vec<Channel>,
    extras: Vec<(&str, AttributeValue)>,
) -> Result<(), Error> {
    // The format requires this order.
    channels.sort_by(|a, b| a.0.cmp(&b.0));
    super::replace(path, |file| {
        exr::block::write(file, [header(size, &channels, extras)].into_iter().collect(), true, |meta, writer| {
            let blocks = meta.collect_ordered_blocks(|block| {
                UncompressedBlock::from_lines(&meta.headers[0].channels, block, |line| {
                    let (value, start) = (&channels[line.location.channel].1, line.location.position);
                    line.write_samples(|x| value(start.x() + x, start.y()) as f32)
                        .expect("the line has room for its samples");
                })
            });
            let writer = writer.on_progress(|_| ());
            if rayon::current_num_threads() > 1 {
                writer.compress_all_blocks_parallel(&meta, blocks)
            } else {
                writer.compress_all_blocks_sequential(&meta, blocks)
            }
        })
    })
}

/// Saves linear Rec.709 and alpha, and the film's bands if it has any. RGB times the file's `whiteLuminance` is cd/m².
pub fn write_exr(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    let mut channels = colour_channels(|x, y| film.rgb(x, y));
    channels.push(("A".into(), Box::new(|x, y| film.alpha(x, y))));
    let mut extras = vec![("brewster/samples", AttributeValue::I32(film.samples() as i32))];
    for (band, nm) in film.band_centres_nm().into_iter().enumerate() {
        let name = format!("S0.{}nm", format!("{nm:.6}").replace('.', ","));
        channels.push((name, Box::new(move |x, y| film.bands(x, y)[band].into())));
    }
    if !film.band_centres_nm().is_empty() {
        // Readers expect this string for the unit, although the values are per nanometre.
        let layout = [("spectralLayoutVersion", "1.0"), ("emissiveUnits", "W.m^-2.sr^-1")];
        extras.extend(layout.map(|(name, value)| (name, AttributeValue::Text(Text::from(value)))));
    }
    write(path.as_ref(), film.size(), channels, extras)
}

/// Saves an irradiance map. Its colour is that of a perfectly white, matt screen in its place.
pub(super) fn write_map(reading: &Reading, path: &Path) -> Result<(), Error> {
    let cell = |x: usize, y: usize| &reading.cells[y * reading.size.0 + x];
    let mut channels = colour_channels(move |x, y| cell(x, y).rgb_on_white());
    channels.push(("irradiance.value".into(), Box::new(move |x, y| cell(x, y).irradiance.value)));
    channels.push(("irradiance.error".into(), Box::new(move |x, y| cell(x, y).irradiance.error)));
    channels.push(("illuminance.value".into(), Box::new(move |x, y| cell(x, y).illuminance.value)));
    channels.push(("illuminance.error".into(), Box::new(move |x, y| cell(x, y).illuminance.error)));
    write(path, reading.size, channels, Vec::new())
}
