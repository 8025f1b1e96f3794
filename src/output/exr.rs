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
use crate::{Error, Film};

/// The luminance of RGB 1, in cd/m². It is the same for every picture, so that pictures add and compare.
const WHITE_LUMINANCE: f64 = 100.0;

#[derive(Clone, Copy)]
enum Source {
    Colour(usize),
    Alpha,
    Band(usize),
}

/// In the alphabetical order that the format requires.
fn channels(film: &Film) -> Vec<(String, Source)> {
    let colours = ["R", "G", "B"].into_iter().enumerate().map(|(axis, name)| (name.into(), Source::Colour(axis)));
    let band_name = |nm: f64| format!("S0.{}nm", format!("{nm:.6}").replace('.', ","));
    let bands = film.band_centres_nm().into_iter().enumerate().map(|(band, nm)| (band_name(nm), Source::Band(band)));
    let mut channels: Vec<_> = colours.chain([("A".into(), Source::Alpha)]).chain(bands).collect();
    channels.sort_by(|a, b| a.0.cmp(&b.0));
    channels
}

fn header(film: &Film, channels: &[(String, Source)]) -> Header {
    let describe = |(name, _): &(String, Source)| ChannelDescription::new(name.as_str(), SampleType::F32, name == "A");
    let header = Header::new("".into(), film.size(), channels.iter().map(describe).collect());
    let mut header = header.with_encoding(Compression::ZIP16, BlockDescription::ScanLines, LineOrder::Increasing);
    let [red, green, blue, white] = REC709.map(|xy| Vec2(xy.x as f32, xy.y as f32));
    header.shared_attributes.chromaticities = Some(Chromaticities { red, green, blue, white });

    let attributes = &mut header.own_attributes;
    attributes.layer_name = None;
    attributes.white_luminance = Some(WHITE_LUMINANCE as f32);
    attributes.software_name = Some(concat!("Brewster ", env!("CARGO_PKG_VERSION")).into());
    attributes.other.insert("brewster/samples".into(), AttributeValue::I32(film.samples() as i32));
    if !film.band_centres_nm().is_empty() {
        // Readers expect this string for the unit, although the values are per nanometre.
        for (name, value) in [("spectralLayoutVersion", "1.0"), ("emissiveUnits", "W.m^-2.sr^-1")] {
            attributes.other.insert(name.into(), AttributeValue::Text(Text::from(value)));
        }
    }
    header
}

/// Saves linear Rec.709 and alpha, and the film's bands if it has any. RGB times the file's `whiteLuminance` is cd/m².
pub fn write_exr(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    let channels = channels(film);
    let value = |source: Source, x: usize, y: usize| match source {
        Source::Colour(axis) => (film.rgb(x, y)[axis] / WHITE_LUMINANCE) as f32,
        Source::Alpha => film.alpha(x, y) as f32,
        Source::Band(band) => film.bands(x, y)[band],
    };
    super::replace(path.as_ref(), |file| {
        exr::block::write(file, [header(film, &channels)].into_iter().collect(), true, |meta, writer| {
            let blocks = meta.collect_ordered_blocks(|block| {
                UncompressedBlock::from_lines(&meta.headers[0].channels, block, |line| {
                    let (source, start) = (channels[line.location.channel].1, line.location.position);
                    line.write_samples(|x| value(source, start.x() + x, start.y()))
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
