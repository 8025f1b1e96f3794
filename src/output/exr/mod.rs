//! OpenEXR files: one part of scan lines.

mod channels;
mod cryptomatte;

use std::cell::Cell;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use exr::block::UncompressedBlock;
use exr::block::writer::ChunksWriter;
use exr::math::Vec2;
use exr::meta::BlockDescription;
use exr::meta::attribute::{self, AttributeValue, ChannelDescription, Chromaticities, LineOrder, SampleType, Text};
use exr::meta::header::Header;
use exr::prelude::f16;

pub use channels::{channel_names, planes, write_film, write_map, write_shard};
pub use exr::prelude::Compression;

use crate::Error;
use crate::math::DVec2;
use crate::spectrum::{Space, space};

/// After the magic number and the version.
const HEADER_START: u64 = 8;

pub const COMPRESSIONS: [(&str, Compression); 7] = [
    ("none", Compression::Uncompressed),
    ("rle", Compression::RLE),
    ("zips", Compression::ZIP1),
    ("zip", Compression::ZIP16),
    ("piz", Compression::PIZ),
    ("pxr24", Compression::PXR24),
    ("b44", Compression::B44),
];

/// It writes what follows the picture's last byte, which readers of EXR pass over.
pub type Tail<'a> = &'a dyn Fn(&mut dyn Write) -> std::io::Result<()>;

#[derive(Clone, Copy, Debug)]
pub struct ExrFormat {
    pub space: Space,
    /// The luminance of RGB 1, in cd/m². The default is the same for every picture, so that pictures add and compare.
    pub white_luminance: f64,
    /// For the channels that can bear it.
    pub is_half: bool,
    pub compression: Compression,
    /// Whether the names of bands start with a letter, as Nuke needs.
    pub has_lettered_bands: bool,
}

impl Default for ExrFormat {
    fn default() -> Self {
        Self {
            space: Space::REC709,
            white_luminance: 100.0,
            is_half: false,
            compression: Compression::ZIP16,
            has_lettered_bands: false,
        }
    }
}

/// The values of a file that half floats could not hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Misfits {
    pub clipped: u64,
    /// Those that kept under two digits, and all that are not zero.
    pub faint: u64,
    pub lit: u64,
}

struct Channel<'a> {
    name: String,
    may_be_half: bool,
    /// At a column and row.
    value: Box<dyn Fn(usize, usize) -> f32 + 'a>,
}

impl<'a> Channel<'a> {
    fn exact(name: impl Into<String>, value: impl Fn(usize, usize) -> f64 + 'a) -> Self {
        Self { name: name.into(), may_be_half: false, value: Box::new(move |x, y| value(x, y) as f32) }
    }

    /// Itself in the first `width` columns, and `right` after them.
    fn beside(self, right: Self, width: usize) -> Self {
        Self {
            value: Box::new(move |x, y| if x < width { (self.value)(x, y) } else { (right.value)(x - width, y) }),
            ..self
        }
    }

    fn colour(name: impl Into<String>, value: impl Fn(usize, usize) -> f64 + 'a) -> Self {
        Self { may_be_half: true, ..Self::exact(name, value) }
    }
}

#[derive(Default)]
struct Contents<'a> {
    channels: Vec<Channel<'a>>,
    attributes: Vec<(String, AttributeValue)>,
    fov: Option<f32>,
    /// Empty if there is only one.
    views: Vec<Text>,
    tail: Option<Tail<'a>>,
}

impl Contents<'_> {
    fn note(&mut self, name: impl Into<String>, text: &str) {
        self.attributes.push((name.into(), AttributeValue::Text(Text::from_slice_unchecked(text.as_bytes()))));
    }

    fn header(&self, size: (usize, usize), format: &ExrFormat) -> Header {
        let describe = |channel: &Channel| {
            let kind = if format.is_half && channel.may_be_half { SampleType::F16 } else { SampleType::F32 };
            ChannelDescription::new(channel.name.as_str(), kind, false)
        };
        let header = Header::new("".into(), size, self.channels.iter().map(describe).collect());
        let mut header = header.with_encoding(format.compression, BlockDescription::ScanLines, LineOrder::Increasing);
        let pair = |xy: DVec2| Vec2(xy.x as f32, xy.y as f32);
        let [red, green, blue, white] = format.space.0.map(pair);
        header.shared_attributes.chromaticities = Some(Chromaticities { red, green, blue, white });

        let own = &mut header.own_attributes;
        own.layer_name = None;
        own.white_luminance = Some(format.white_luminance as f32);
        own.adopted_neutral = Some(pair(space::D65));
        own.vertical_field_of_view = self.fov;
        own.multi_view_names = Some(self.views.clone()).filter(|views| !views.is_empty());
        own.software_name = Some(concat!("Brewster ", env!("CARGO_PKG_VERSION")).into());
        own.other.extend(self.attributes.iter().map(|(name, value)| (name.as_str().into(), value.clone())));
        header
    }

    fn write(mut self, path: &Path, size: (usize, usize), format: &ExrFormat) -> Result<Misfits, Error> {
        // The format requires this order.
        self.channels.sort_by(|a, b| a.name.cmp(&b.name));
        let (header, misfits) = (self.header(size, format), Cell::new(Misfits::default()));
        let halved = |value: f32, is_counted: bool| {
            let (largest, Misfits { clipped, faint, lit }) = (f16::MAX.to_f32(), misfits.get());
            let is_lit = is_counted && value != 0.0;
            let (is_clipped, is_faint) = (value.abs() > largest, is_lit && value.abs() < 6e-6);
            misfits.set(Misfits {
                clipped: clipped + u64::from(is_clipped),
                faint: faint + u64::from(is_faint),
                lit: lit + u64::from(is_lit),
            });
            f16::from_f32(value.clamp(-largest, largest))
        };
        super::replace(path, |file| {
            let mut attributes = Vec::new();
            exr::block::write(&mut *file, [header].into_iter().collect(), true, |meta, writer| {
                attributes.extend(meta.headers[0].all_named_attributes().map(|(name, value)| (name.to_vec(), value)));
                let blocks = meta.collect_ordered_blocks(|block| {
                    UncompressedBlock::from_lines(&meta.headers[0].channels, block, |line| {
                        let (channel, start) = (&self.channels[line.location.channel], line.location.position);
                        let value = |x: usize| (channel.value)(start.x() + x, start.y());
                        let written = match format.is_half && channel.may_be_half {
                            true => line.write_samples(|x| halved(value(x), channel.name == "G")),
                            false => line.write_samples(value),
                        };
                        written.expect("the line has room for its samples");
                    })
                });
                let writer = writer.on_progress(|_| ());
                if rayon::current_num_threads() > 1 {
                    writer.compress_all_blocks_parallel(&meta, blocks)
                } else {
                    writer.compress_all_blocks_sequential(&meta, blocks)
                }
            })?;
            // The library writes attributes in the order of a hash map, and the same picture should be the same file.
            attributes.sort_by(|a, b| a.0.cmp(&b.0));
            file.seek(SeekFrom::Start(HEADER_START))?;
            attributes.iter().try_for_each(|(name, value)| attribute::write(name, value, file))?;
            file.seek(SeekFrom::End(0))?;
            self.tail.map_or(Ok(()), |tail| tail(file)).map_err(exr::error::Error::from)
        })?;
        Ok(misfits.get())
    }
}
