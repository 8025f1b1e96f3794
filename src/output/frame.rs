//! Encoding tone-mapped images: PNG, animated PNG and JPEG, tagged with their colour space, and GIF.

use std::path::{Path, PathBuf};

use color_quant::NeuQuant;
use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder, RgbaImage, imageops};
use moxcms::{ColorDateTime, ColorProfile};

use crate::parallel;
use crate::spectrum::{ColourSpace, space};
use crate::tonemap::ToneMappedImage;
use crate::{Error, import};

const JPEG_QUALITY: u8 = 95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageEncoding {
    Png8,
    Png16,
    Jpeg,
    Gif,
}

impl ImageEncoding {
    /// The encoding that the extension of `path` asks for, of an image for this `display`.
    pub fn for_file(path: &Path, has_16_bits: bool, display: ColourSpace) -> Result<Self, Error> {
        let refusal = match (import::extension(path).as_str(), has_16_bits) {
            ("png", false) => return Ok(Self::Png8),
            ("png", true) => return Ok(Self::Png16),
            ("jpg" | "jpeg", false) => return Ok(Self::Jpeg),
            ("gif", false) if display == ColourSpace::REC709 => return Ok(Self::Gif),
            ("jpg" | "jpeg", true) => "a JPEG has 8 bits: for 16, write a .png".into(),
            ("gif", true) => "a GIF has 8 bits: for 16, write a .png".into(),
            ("gif", false) => "a GIF is always sRGB: for another display, write a .png".into(),
            _ => format!("the output's name must end in .png, .jpg or .gif, and {} does not", path.display()),
        };
        Err(Error::invalid(refusal))
    }
}

fn quantise(frame: &ToneMappedImage, encoding: ImageEncoding) -> Vec<u8> {
    let (size, top) = if encoding == ImageEncoding::Png16 { (2, 65_535.0) } else { (1, 255.0) };
    let stride = size * if frame.alpha.is_empty() { 3 } else { 4 };
    let mut bytes = vec![0; frame.pixels.len() * stride];
    let rows = bytes.chunks_mut(frame.width * stride).zip(frame.pixels.chunks(frame.width));
    parallel::for_each(rows.enumerate(), |(y, (row, pixels))| {
        for (x, (bytes, pixel)) in row.chunks_mut(stride).zip(pixels).enumerate() {
            // An even, patternless dither, the R2 sequence (Roberts 2018), hides the banding in smooth gradients.
            let dither = 0.01 + 0.98 * (x as f64 * 0.754_877_666 + y as f64 * 0.569_840_291).fract() as f32;
            let alpha = frame.alpha.get(y * frame.width + x).copied();
            for (bytes, encoded) in
                bytes.chunks_mut(size).zip(pixel.to_array().map(space::srgb_encoded).into_iter().chain(alpha))
            {
                let value = (encoded * top + dither).min(top) as u16;
                bytes.copy_from_slice(&value.to_be_bytes()[2 - size..]);
            }
        }
    });
    bytes
}

fn png_colour_type(frame: &ToneMappedImage) -> png::ColorType {
    if frame.alpha.is_empty() { png::ColorType::Rgb } else { png::ColorType::Rgba }
}

fn icc_profile(display: ColourSpace) -> Vec<u8> {
    let mut profile =
        if display == ColourSpace::DISPLAY_P3 { ColorProfile::new_display_p3() } else { ColorProfile::new_srgb() };
    // The same image should give the same file on any day.
    profile.creation_date_time =
        ColorDateTime { year: 2026, month: 1, day_of_the_month: 1, hours: 0, minutes: 0, seconds: 0 };
    profile.encode().expect("a built-in profile can be encoded")
}

/// Makes a dithered GIF frame with its own palette of 256 colours. `delay` is in hundredths of a second.
fn gif_frame(frame: &ToneMappedImage, delay: u16) -> gif::Frame<'static> {
    let ((width, height), rgb) = (frame.size(), quantise(frame, ImageEncoding::Gif));
    let rgba = rgb.chunks(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], 255]).collect();
    let mut rgba_image = RgbaImage::from_vec(width as u32, height as u32, rgba).expect("every pixel has four bytes");
    let palette = NeuQuant::new(5, 256, &rgba_image);
    if width > 1 && height > 1 {
        imageops::dither(&mut rgba_image, &palette);
    }
    let indices = imageops::index_colors(&rgba_image, &palette).into_raw();
    gif::Frame {
        delay,
        ..gif::Frame::from_palette_pixels(width as u16, height as u16, indices, palette.color_map_rgb(), None)
    }
}

/// Replaces the last run of `#` in the file name with `number`, padded with zeros. Returns `None` if there is no `#`.
pub fn numbered(path: &Path, number: usize) -> Option<PathBuf> {
    let (before, after) = path.file_name()?.to_str()?.rsplit_once('#')?;
    let stem = before.trim_end_matches('#');
    Some(path.with_file_name(format!("{stem}{number:0width$}{after}", width = before.len() - stem.len() + 1)))
}

/// Saves one frame as a still image, or several as an animation of `rate` frames a second. They must all be of one
/// size.
pub fn write_frames(
    path: &Path,
    (encoding, display): (ImageEncoding, ColourSpace),
    rate: f64,
    mut frames: impl ExactSizeIterator<Item = Result<ToneMappedImage, Error>>,
) -> Result<(), Error> {
    let (count, Some(first)) = (frames.len() as u32, frames.next().transpose()?) else { return Ok(()) };
    let (width, height) = (first.size().0 as u32, first.size().1 as u32);
    let mut fault = None;
    let written = super::replace(path, |file| -> Result<(), Box<dyn std::error::Error>> {
        if encoding == ImageEncoding::Jpeg {
            let mut encoder = JpegEncoder::new_with_quality(file, JPEG_QUALITY);
            encoder.set_icc_profile(icc_profile(display))?;
            return Ok(encoder.write_image(
                &quantise(&first.flattened(), encoding),
                width,
                height,
                ExtendedColorType::Rgb8,
            )?);
        }
        let colour_type = png_colour_type(&first);
        let frames = std::iter::once(Ok(first))
            .chain(frames)
            .map(|frame| frame.inspect_err(|error| fault = Some(error.clone())));
        if encoding == ImageEncoding::Gif {
            let too_large = |_| "a GIF may have 65,535 pixels a side";
            let mut encoder = gif::Encoder::new(
                file,
                width.try_into().map_err(too_large)?,
                height.try_into().map_err(too_large)?,
                &[],
            )?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            // Rounding each frame's end keeps the mean rate. Viewers slow down a delay of under 2.
            let end = |frames: u32| (100.0 * f64::from(frames) / rate).round();
            for (number, frame) in (0..).zip(frames) {
                encoder
                    .write_frame(&gif_frame(&frame?.flattened(), (end(number + 1) - end(number)).max(2.0) as u16))?;
            }
            return Ok(encoder.into_inner().map(|_| ())?);
        }
        let mut info = png::Info::with_size(width, height);
        info.color_type = colour_type;
        info.bit_depth = if encoding == ImageEncoding::Png16 { png::BitDepth::Sixteen } else { png::BitDepth::Eight };
        if display == ColourSpace::REC709 {
            info.srgb = Some(png::SrgbRenderingIntent::Perceptual);
        } else {
            info.icc_profile = Some(icc_profile(display).into());
        }
        let mut encoder = png::Encoder::with_info(file, info)?;
        // Dither leaves little for slower compression to gain.
        encoder.set_compression(png::Compression::Fast);
        if count > 1 {
            encoder.set_animated(count, 0)?;
            encoder.set_frame_delay(100, (100.0 * rate).round() as u16)?;
        }
        let mut writer = encoder.write_header()?;
        for frame in frames {
            let mut frame = if colour_type == png::ColorType::Rgb { frame?.flattened() } else { frame? };
            frame.alpha.resize(if colour_type == png::ColorType::Rgb { 0 } else { frame.pixels.len() }, 1.0);
            writer.write_image_data(&quantise(&frame, encoding))?;
        }
        Ok(writer.finish()?)
    });
    fault.map_or(written, Err)
}

pub fn write_frame(path: &Path, format: (ImageEncoding, ColourSpace), frame: ToneMappedImage) -> Result<(), Error> {
    write_frames(path, format, 1.0, std::iter::once(Ok(frame)))
}

/// Encodes an 8-bit sRGB PNG in memory.
pub fn png(frame: &ToneMappedImage) -> Vec<u8> {
    let ((width, height), mut file) = (frame.size(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png_colour_type(frame));
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&quantise(frame, ImageEncoding::Png8)));
    written.expect("memory takes a whole frame");
    file
}
