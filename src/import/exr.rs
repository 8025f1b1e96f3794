//! Finds and reads channels of an OpenEXR file, however it is tiled, compressed or divided into parts.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;

use exr::block::UncompressedBlock;
use exr::block::reader::{ChunksReader, Reader};
use exr::meta::attribute::SampleType;
use exr::meta::header::Header;
use exr::prelude::f16;

use crate::error::list_alternatives;
use crate::parallel;
use crate::sort;

/// The number of blocks that are decoded together, for each thread.
const BLOCKS_PER_THREAD: usize = 4;

pub struct ExrFile(Reader<BufReader<File>>);

/// A horizontal run of the values of one channel.
pub struct ChannelRun {
    /// The channel's index among those that were asked for.
    pub channel: usize,
    pub first_column: usize,
    pub row: usize,
    pub values: Vec<f32>,
}

/// Decodes samples that are in the machine's byte order.
fn samples(bytes: &[u8], sample_type: SampleType) -> Vec<f32> {
    match sample_type {
        SampleType::F16 => bytes.as_chunks().0.iter().map(|&own| f16::from_ne_bytes(own).to_f32_const()).collect(),
        SampleType::F32 => bytes.as_chunks().0.iter().map(|&own| f32::from_ne_bytes(own)).collect(),
        SampleType::U32 => bytes.as_chunks().0.iter().map(|&own| u32::from_ne_bytes(own) as f32).collect(),
    }
}

/// The channels that make up one image, as indices into the channel list of one part.
pub struct ChannelSelection {
    pub part: usize,
    pub colour: ColourChannels,
    pub scotopic: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub enum ColourChannels {
    /// The R, G and B channels. A greyscale image repeats one channel three times.
    Rgb([usize; 3]),
    /// The luminance and chroma channels Y, RY and BY.
    LuminanceChroma([usize; 3]),
    /// The spectral radiance channels, each with its wavelength in nanometres, in ascending order of wavelength.
    Bands(Vec<(f64, usize)>),
}

fn band_nm(name: &str) -> Option<f64> {
    let digits = name.strip_prefix("spectral.nm").or_else(|| name.strip_prefix("S0.")?.strip_suffix("nm"))?;
    digits.replace([',', '_'], ".").parse().ok().filter(|nm: &f64| nm.is_finite())
}

/// Returns the wavelength in nanometres and the channel index of each spectral band of a part, in ascending order.
pub fn bands(header: &Header) -> Vec<(f64, usize)> {
    let mut bands: Vec<(f64, usize)> =
        (0..).zip(channel_names(header)).filter_map(|(at, name)| Some((band_nm(&name)?, at))).collect();
    sort::by_number(&mut bands, |item| item.0);
    bands
}

fn describe_error(error: exr::error::Error) -> String {
    match error {
        exr::error::Error::NotSupported(what) => {
            format!(
                "this kind of OpenEXR file is not supported ({what}): save it as flat RGB with ZIP compression, as `oiiotool IN.exr --flatten --compression zip -o OUT.exr` does"
            )
        }
        other => format!("it is damaged or incomplete ({other})"),
    }
}

/// The attributes by which Brewster's own files give their look, and say that their film is transparent, and that they
/// are a region of a larger picture.
pub const LOOK_ATTRIBUTE: &str = "brewster/look";
pub const TRANSPARENT_ATTRIBUTE: &str = "brewster/transparent";
pub const REGION_ATTRIBUTE: &str = "brewster/region";
/// The layer that has the picture over its backplate.
pub const COMPOSITE_LAYER: &str = "composite";

pub fn own_attribute(header: &Header, name: &str) -> Option<String> {
    Some(header.own_attributes.other.get(name.as_bytes())?.to_text().ok()?.to_string())
}

/// The window to which all pixel coordinates are relative: the display window, or the data of a render of a region.
fn picture_window(header: &Header) -> exr::meta::attribute::IntegerBounds {
    own_attribute(header, REGION_ATTRIBUTE).map_or(header.shared_attributes.display_window, |_| header.data_window())
}

pub fn channel_names(header: &Header) -> Vec<String> {
    header.channels.list.iter().map(|channel| channel.name.to_string()).collect()
}

/// Returns the name and the RGB channel indices of each layer of a part that holds an image. The unnamed layer takes
/// the part's own name.
fn image_layers(header: &Header) -> Vec<(String, [usize; 3])> {
    let names = channel_names(header);
    let split: Vec<(&str, &str)> = names.iter().map(|name| name.rsplit_once('.').unwrap_or(("", name))).collect();
    let find = |layer: &str, words: &[&str]| {
        split.iter().position(|entry| entry.0 == layer && words.iter().any(|word| word.eq_ignore_ascii_case(entry.1)))
    };
    let image_layer = |(at, &(layer, _)): (usize, &(&str, &str))| {
        let rgb = match [["R", "red"], ["G", "green"], ["B", "blue"]].map(|words| find(layer, &words)) {
            [Some(red), Some(green), Some(blue)] => [red, green, blue],
            _ => [find(layer, &["Y"]).filter(|_| layer.is_empty())?; 3],
        };
        let own = header.own_attributes.layer_name.as_ref().filter(|_| layer.is_empty());
        (rgb[0] == at).then(|| (own.map_or(layer.into(), ToString::to_string), rgb))
    };
    split.iter().enumerate().filter_map(image_layer).collect()
}

impl ExrFile {
    pub fn open(file: BufReader<File>) -> Result<Self, String> {
        exr::block::read(file, false).map(Self).map_err(describe_error)
    }

    pub fn header(&self, part: usize) -> &Header {
        &self.0.headers()[part]
    }

    pub fn size(&self, part: usize) -> (usize, usize) {
        picture_window(self.header(part)).size.into()
    }

    /// Selects the channels of a file that has neither R, G and B nor Y: its spectral bands, or its only channel.
    fn select_non_rgb(&self) -> Option<ChannelSelection> {
        let (bands, names) = (bands(self.header(0)), channel_names(self.header(0)));
        let colour = match (0..names.len()).filter(|&at| names[at] != "A" || names.len() == 1).collect::<Vec<_>>()[..] {
            _ if bands.len() > 1 => ColourChannels::Bands(bands),
            [only] => ColourChannels::Rgb([only; 3]),
            _ => return None,
        };
        Some(ChannelSelection { part: 0, colour, scotopic: None })
    }

    /// The names of the layers that have R, G and B, other than the main image.
    pub fn layer_names(&self) -> Vec<String> {
        self.0.headers().iter().flat_map(image_layers).map(|layer| layer.0).filter(|name| !name.is_empty()).collect()
    }

    /// Selects the channels of the `wanted` layer, or else of the main (beauty) image.
    pub fn select_layer(&self, wanted: Option<&str>) -> Result<ChannelSelection, String> {
        let of_part = |(part, header)| image_layers(header).into_iter().map(move |(name, rgb)| (name, part, rgb));
        let all: Vec<(String, usize, [usize; 3])> = self.0.headers().iter().enumerate().flat_map(of_part).collect();
        let is_main =
            |(_, part, rgb): &&(String, usize, [usize; 3])| !channel_names(self.header(*part))[rgb[0]].contains('.');
        let is_called =
            |name: &str, word: &str| name.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case(word));
        let is_beauty = |entry: &&(String, usize, [usize; 3])| {
            ["combined", "beauty", "rgba"].iter().any(|word| is_called(&entry.0, word))
        };
        let found = match wanted {
            Some(wanted) => [wanted.into(), format!("light_{wanted}")]
                .iter()
                .find_map(|name| all.iter().find(|entry| entry.0 == *name)),
            None => all.iter().find(is_main).or(all.iter().find(is_beauty)).or(all.first().filter(|_| all.len() == 1)),
        };
        if let Some(selection) = self.select_non_rgb().filter(|_| all.is_empty() && wanted.is_none()) {
            return Ok(selection);
        }
        let Some(chosen @ (name, part, rgb)) = found else {
            let named = || all.iter().map(|entry| entry.0.as_str()).filter(|name| !name.is_empty());
            return Err(match (wanted, named().next()) {
                (None, None) => "it has no R, G and B channels, and no Y".into(),
                (Some(wanted), None) => format!("it has no layer \"{wanted}\": only its main picture has R, G and B"),
                _ => format!(
                    "choose one of its layers: {} (only those with R, G and B are pictures)",
                    list_alternatives(named(), '"')
                ),
            });
        };
        let own = match name.as_str() {
            _ if is_main(&chosen) => "Y".into(),
            "right" => "right.Y".into(),
            "denoised.right" => "right.denoised".into(),
            _ => name.clone(),
        };
        let channel_index = |wanted: &str| channel_names(self.header(*part)).iter().position(|name| name == wanted);
        let colour = match (channel_index("RY"), channel_index("BY")) {
            (Some(red), Some(blue)) if rgb[0] == rgb[1] => ColourChannels::LuminanceChroma([rgb[0], red, blue]),
            _ => ColourChannels::Rgb(*rgb),
        };
        Ok(ChannelSelection { part: *part, colour, scotopic: channel_index(&format!("scotopic.{own}")) })
    }

    /// Decodes the `rows` of these `channels` in parallel, a batch of blocks at a time, and calls `take` with the runs
    /// of each batch in the order of the file.
    pub fn read_rows(
        self,
        part: usize,
        channels: &[usize],
        rows: Range<usize>,
        mut take: impl FnMut(Vec<ChannelRun>),
    ) -> Result<(), String> {
        let (header, width) = (self.header(part), self.size(part).0 as i64);
        let (data, display) = (header.own_attributes.layer_position, picture_window(header).position);
        let [left, above] =
            [i64::from(data.x()) - i64::from(display.x()), i64::from(data.y()) - i64::from(display.y())];
        let rows = rows.start as i64..rows.end.min(self.size(part).1) as i64;
        let is_wanted = |block: exr::block::BlockIndex| {
            let top = above + block.pixel_position.y() as i64;
            block.layer == part
                && block.level == (0, 0).into()
                && top < rows.end
                && top + block.pixel_size.y() as i64 > rows.start
        };
        let mut chunks = self.0.filter_chunks(false, |_, _, block| is_wanted(block)).map_err(describe_error)?;
        let meta = chunks.meta_data().clone();
        let decode = |chunk: exr::error::Result<_>| {
            let block = UncompressedBlock::decompress_chunk(chunk?, &meta, false)?;
            let (list, mut runs) = (&meta.headers[block.index.layer].channels, Vec::new());
            for line in block.lines(list).filter(|line| line.location.layer == part) {
                let (x, y) = (left + line.location.position.x() as i64, above + line.location.position.y() as i64);
                let sample_type = list.list[line.location.channel].sample_type;
                let [start, end] = [-x, width - x].map(|column| {
                    column.clamp(0, line.location.sample_count as i64) as usize * sample_type.bytes_per_sample()
                });
                let shown = line.value.get(start..end).filter(|shown| !shown.is_empty() && rows.contains(&y));
                let Some(shown) = shown else { continue };
                for channel in (0..channels.len()).filter(|&channel| channels[channel] == line.location.channel) {
                    let values = samples(shown, sample_type);
                    runs.push(ChannelRun { channel, first_column: x.max(0) as usize, row: y as usize, values });
                }
            }
            Ok(runs)
        };
        loop {
            let batch: Vec<_> = chunks.by_ref().take(BLOCKS_PER_THREAD * rayon::current_num_threads()).collect();
            if batch.is_empty() {
                return Ok(());
            }
            let decoded: Vec<exr::error::Result<_>> = parallel::map(batch, decode);
            let blocks = decoded.into_iter().collect::<Result<Vec<_>, _>>().map_err(describe_error)?;
            take(blocks.into_iter().flatten().collect());
        }
    }
}
