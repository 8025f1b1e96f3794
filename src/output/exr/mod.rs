//! Writing OpenEXR files, as a single part of scan lines.

mod channels;
mod cryptomatte;
mod format;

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

pub use channels::{channel_names, channel_pixels, write_film, write_map, write_shard};
pub use format::{ExrCompression, ExrFormat, HalfRangeCounts};

use crate::Error;
use crate::math::DVec2;
use crate::sort;
use crate::spectrum::space;

/// The offset of the header in bytes, after the magic number and the version.
const HEADER_START: u64 = 8;

/// A function that writes extra data after the image's last byte, which readers of EXR ignore.
pub type ExrTrailer<'a> = &'a dyn Fn(&mut dyn Write) -> std::io::Result<()>;

struct ExrChannel<'a> {
    name: String,
    may_be_half: bool,
    /// A function that gives the channel's value at a column and a row.
    value: Box<dyn Fn(usize, usize) -> f32 + 'a>,
}

impl<'a> ExrChannel<'a> {
    fn full_precision(name: impl Into<String>, value: impl Fn(usize, usize) -> f64 + 'a) -> Self {
        Self { name: name.into(), may_be_half: false, value: Box::new(move |x, y| value(x, y) as f32) }
    }

    /// Joins two channels side by side: this one in the first `width` columns, and `right` after them.
    fn beside(self, right: Self, width: usize) -> Self {
        Self {
            value: Box::new(move |x, y| if x < width { (self.value)(x, y) } else { (right.value)(x - width, y) }),
            ..self
        }
    }

    fn colour(name: impl Into<String>, value: impl Fn(usize, usize) -> f64 + 'a) -> Self {
        Self { may_be_half: true, ..Self::full_precision(name, value) }
    }
}

#[derive(Default)]
struct ExrContents<'a> {
    channels: Vec<ExrChannel<'a>>,
    attributes: Vec<(String, AttributeValue)>,
    fov: Option<f32>,
    /// See [`ShotMetadata::region`](crate::sensor::ShotMetadata::region).
    region: Option<[(usize, usize); 2]>,
    /// The names of the views of a multi-view file. It is empty if there is only one view.
    views: Vec<Text>,
    trailer: Option<ExrTrailer<'a>>,
}

impl ExrContents<'_> {
    fn add_text_attribute(&mut self, name: impl Into<String>, text: &str) {
        self.attributes.push((name.into(), AttributeValue::Text(Text::from_slice_unchecked(text.as_bytes()))));
    }

    fn header(&self, size: (usize, usize), format: &ExrFormat) -> Header {
        let describe = |channel: &ExrChannel| {
            let kind = if format.is_half && channel.may_be_half { SampleType::F16 } else { SampleType::F32 };
            ChannelDescription::new(channel.name.as_str(), kind, false)
        };
        let header = Header::new("".into(), size, self.channels.iter().map(describe).collect());
        let mut header = header.with_encoding(
            format.compression.name_and_method().1,
            BlockDescription::ScanLines,
            LineOrder::Increasing,
        );
        if let Some([(x, y), whole]) = self.region {
            header = header.with_position(Vec2(x as i32, y as i32));
            header.shared_attributes.display_window.size = whole.into();
        }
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

    fn write(mut self, path: &Path, size: (usize, usize), format: &ExrFormat) -> Result<HalfRangeCounts, Error> {
        // The format requires the channels to be sorted by name.
        sort::by(&mut self.channels, |a, b| a.name.cmp(&b.name));
        let (header, counts) = (self.header(size, format), Cell::new(HalfRangeCounts::default()));
        let to_half = |value: f32, is_counted: bool| {
            let (largest, HalfRangeCounts { clipped, underflowed, non_zero }) = (f16::MAX.to_f32(), counts.get());
            let is_non_zero = is_counted && value != 0.0;
            let (is_clipped, is_underflowed) = (value.abs() > largest, is_non_zero && value.abs() < 6e-6);
            counts.set(HalfRangeCounts {
                clipped: clipped + u64::from(is_clipped),
                underflowed: underflowed + u64::from(is_underflowed),
                non_zero: non_zero + u64::from(is_non_zero),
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
                            true => line.write_samples(|x| to_half(value(x), channel.name == "G")),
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
            // The library writes attributes in the order of a hash map, and the same image should give the same file.
            sort::by(&mut attributes, |a, b| a.0.cmp(&b.0));
            file.seek(SeekFrom::Start(HEADER_START))?;
            attributes.iter().try_for_each(|(name, value)| attribute::write(name, value, file))?;
            file.seek(SeekFrom::End(0))?;
            self.trailer.map_or(Ok(()), |trailer| trailer(file)).map_err(exr::error::Error::from)
        })?;
        Ok(counts.get())
    }
}
