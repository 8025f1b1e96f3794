//! Finds and reads channels of an OpenEXR file, however it is tiled, compressed or divided into parts.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;

use exr::block::reader::{ChunksReader, Reader};
use exr::meta::attribute::SampleType;
use exr::meta::header::Header;
use exr::prelude::f16;

use crate::error::either;

pub struct ExrFile(Reader<BufReader<File>>);

/// The channels of a picture, by their places in one part.
pub struct Choice {
    pub part: usize,
    /// The same three times for a grey picture.
    pub rgb: [usize; 3],
    pub scotopic: Option<usize>,
}

fn cause(error: exr::error::Error) -> String {
    match error {
        exr::error::Error::NotSupported(what) => format!("this kind of OpenEXR file is not supported ({what})"),
        other => format!("it is damaged or incomplete ({other})"),
    }
}

pub fn channel_names(header: &Header) -> Vec<String> {
    header.channels.list.iter().map(|channel| channel.name.to_string()).collect()
}

/// Each layer of a part that holds a picture, with its channels. A part's own name stands for the nameless layer.
fn pictures(header: &Header) -> Vec<(String, [usize; 3])> {
    let names = channel_names(header);
    let split: Vec<(&str, &str)> = names.iter().map(|name| name.rsplit_once('.').unwrap_or(("", name))).collect();
    let find = |layer: &str, words: &[&str]| {
        split.iter().position(|entry| entry.0 == layer && words.iter().any(|word| word.eq_ignore_ascii_case(entry.1)))
    };
    let picture = |(at, &(layer, _)): (usize, &(&str, &str))| {
        let rgb = match [["R", "red"], ["G", "green"], ["B", "blue"]].map(|words| find(layer, &words)) {
            [Some(red), Some(green), Some(blue)] => [red, green, blue],
            _ => [find(layer, &["Y"]).filter(|_| layer.is_empty())?; 3],
        };
        let own = header.own_attributes.layer_name.as_ref().filter(|_| layer.is_empty());
        (rgb[0] == at).then(|| (own.map_or(layer.into(), ToString::to_string), rgb))
    };
    split.iter().enumerate().filter_map(picture).collect()
}

impl ExrFile {
    pub fn open(file: BufReader<File>) -> Result<Self, String> {
        exr::block::read(file, false).map(Self).map_err(cause)
    }

    pub fn header(&self, part: usize) -> &Header {
        &self.0.headers()[part]
    }

    /// The `wanted` layer, or else the main picture.
    pub fn choose(&self, wanted: Option<&str>) -> Result<Choice, String> {
        let of_part = |(part, header)| pictures(header).into_iter().map(move |(name, rgb)| (name, part, rgb));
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
        let Some(chosen @ (name, part, rgb)) = found else {
            let named = || all.iter().map(|entry| entry.0.as_str()).filter(|name| !name.is_empty());
            return Err(match (wanted, named().next()) {
                (None, None) => "it has no R, G and B channels, and no Y".into(),
                (Some(wanted), None) => format!("it has no layer \"{wanted}\": only its main picture has R, G and B"),
                _ => format!(
                    "choose one of its layers with --layer: {} (only those with R, G and B are pictures)",
                    either(named(), '"')
                ),
            });
        };
        let own = match name.as_str() {
            _ if is_main(&chosen) => "Y".into(),
            "right" => "right.Y".into(),
            _ => name.clone(),
        };
        let scotopic = format!("scotopic.{own}");
        Ok(Choice {
            part: *part,
            rgb: *rgb,
            scotopic: channel_names(self.header(*part)).iter().position(|name| *name == scotopic),
        })
    }

    /// Gives `take` runs of the values of `channels` that lie in `rows`: the channel's place in that list, the first
    /// column, the row and the values.
    pub fn scan(
        self,
        part: usize,
        channels: &[usize],
        rows: Range<usize>,
        mut take: impl FnMut(usize, usize, usize, &[f32]),
    ) -> Result<(), String> {
        let is_wanted = |block: exr::block::BlockIndex| {
            let top = block.pixel_position.y();
            block.layer == part
                && block.level == (0, 0).into()
                && top < rows.end
                && top + block.pixel_size.y() > rows.start
        };
        let (chunks, mut values) =
            (self.0.filter_chunks(false, |_, _, block| is_wanted(block)).map_err(cause)?, Vec::new());
        let outcome = chunks.decompress_parallel(false, |meta, block| {
            let list = &meta.headers[block.index.layer].channels;
            for line in block
                .lines(list)
                .filter(|line| line.location.layer == part && channels.contains(&line.location.channel))
            {
                values.clear();
                match list.list[line.location.channel].sample_type {
                    SampleType::F16 => values.extend(line.read_samples::<f16>().flatten().map(f16::to_f32)),
                    SampleType::F32 => values.extend(line.read_samples::<f32>().flatten()),
                    SampleType::U32 => values.extend(line.read_samples::<u32>().flatten().map(|value| value as f32)),
                }
                let at = line.location.position;
                for place in (0..channels.len())
                    .filter(|&place| channels[place] == line.location.channel && rows.contains(&at.y()))
                {
                    take(place, at.x(), at.y(), &values);
                }
            }
            Ok(())
        });
        outcome.map_err(cause)
    }
}
