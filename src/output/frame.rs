//! Pictures to look at: PNG, animated PNG and JPEG, tagged with their colour space.

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder};
use moxcms::{ColorDateTime, ColorProfile};
use rayon::prelude::*;

use crate::Error;
use crate::spectrum::{Space, space};
use crate::vision::Frame;

const JPEG_QUALITY: u8 = 95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Png8,
    Png16,
    Jpeg,
}

fn bytes(frame: &Frame, encoding: Encoding) -> Vec<u8> {
    let (size, top) = if encoding == Encoding::Png16 { (2, 65_535.0) } else { (1, 255.0) };
    let mut bytes = vec![0; frame.pixels.len() * 3 * size];
    bytes.par_chunks_mut(frame.width * 3 * size).zip(frame.pixels.par_chunks(frame.width)).enumerate().for_each(
        |(y, (row, pixels))| {
            for (x, (bytes, pixel)) in row.chunks_mut(3 * size).zip(pixels).enumerate() {
                // An even, patternless dither (the R2 sequence) hides the steps in smooth gradients.
                let dither = 0.01 + 0.98 * (x as f64 * 0.754_877_666 + y as f64 * 0.569_840_291).fract() as f32;
                for (bytes, linear) in bytes.chunks_mut(size).zip(pixel.to_array()) {
                    let value = (space::srgb_encoded(linear) * top + dither).min(top) as u16;
                    bytes.copy_from_slice(&value.to_be_bytes()[2 - size..]);
                }
            }
        },
    );
    bytes
}

fn icc_profile(display: Space) -> Vec<u8> {
    let mut profile =
        if display == Space::DISPLAY_P3 { ColorProfile::new_display_p3() } else { ColorProfile::new_srgb() };
    // The same picture should give the same file on any day.
    profile.creation_date_time =
        ColorDateTime { year: 2026, month: 1, day_of_the_month: 1, hours: 0, minutes: 0, seconds: 0 };
    profile.encode().expect("a built-in profile can be encoded")
}

/// One frame is a still picture, and more are an animation at `rate` a second. They must all be of one size.
pub fn write_frames(
    path: &Path,
    (encoding, display): (Encoding, Space),
    rate: f64,
    mut frames: impl ExactSizeIterator<Item = Result<Frame, Error>>,
) -> Result<(), Error> {
    let (count, Some(first)) = (frames.len() as u32, frames.next().transpose()?) else { return Ok(()) };
    let (width, height) = (first.size().0 as u32, first.size().1 as u32);
    let mut fault = None;
    let written = super::replace(path, |file| -> Result<(), Box<dyn std::error::Error>> {
        if encoding == Encoding::Jpeg {
            let mut encoder = JpegEncoder::new_with_quality(file, JPEG_QUALITY);
            encoder.set_icc_profile(icc_profile(display))?;
            return Ok(encoder.write_image(&bytes(&first, encoding), width, height, ExtendedColorType::Rgb8)?);
        }
        let mut info = png::Info::with_size(width, height);
        info.color_type = png::ColorType::Rgb;
        info.bit_depth = if encoding == Encoding::Png16 { png::BitDepth::Sixteen } else { png::BitDepth::Eight };
        if display == Space::REC709 {
            info.srgb = Some(png::SrgbRenderingIntent::Perceptual);
        } else {
            info.icc_profile = Some(icc_profile(display).into());
        }
        let mut encoder = png::Encoder::with_info(file, info)?;
        // Dither leaves little for a slower setting to gain.
        encoder.set_compression(png::Compression::Fast);
        if count > 1 {
            encoder.set_animated(count, 0)?;
            encoder.set_frame_delay(100, (100.0 * rate).round() as u16)?;
        }
        let mut writer = encoder.write_header()?;
        for frame in std::iter::once(Ok(first)).chain(frames) {
            writer.write_image_data(&bytes(&frame.inspect_err(|error| fault = Some(error.clone()))?, encoding))?;
        }
        Ok(writer.finish()?)
    });
    fault.map_or(written, Err)
}

pub fn write_frame(path: &Path, format: (Encoding, Space), frame: Frame) -> Result<(), Error> {
    write_frames(path, format, 1.0, std::iter::once(Ok(frame)))
}

/// An 8-bit sRGB picture, in memory.
pub fn png(frame: &Frame) -> Vec<u8> {
    let ((width, height), mut file) = (frame.size(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes(frame, Encoding::Png8)));
    written.expect("memory takes a whole frame");
    file
}
