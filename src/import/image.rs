//! High dynamic range pictures: OpenEXR and Radiance.

use std::io::Cursor;
use std::path::Path;

use glam::Vec3;

use crate::limits;

pub struct Picture {
    pub width: usize,
    /// Linear RGB, row by row from the top. They may be negative, or not finite.
    pub pixels: Vec<Vec3>,
    /// The luminance of RGB 1 in cd/m², if the file says.
    pub white_luminance: Option<f64>,
}

pub fn read_picture(path: &Path) -> Result<Picture, String> {
    let bytes = super::read_bytes(path, limits::IMAGE_BYTES)?;
    let format = image::guess_format(&bytes).ok().filter(|format| format.reading_enabled());
    let mut reader = image::ImageReader::with_format(
        Cursor::new(&bytes),
        format.ok_or("it is not an OpenEXR or Radiance .hdr picture")?,
    );
    let mut allowed = image::Limits::default();
    allowed.max_alloc = Some(limits::IMAGE_BYTES);
    reader.limits(allowed);
    let image = reader.decode().map_err(|error| error.to_string())?.into_rgb32f();
    if image.is_empty() {
        return Err("it has no pixels".into());
    }
    let headers = exr::meta::MetaData::read_from_buffered(&bytes[..], false).ok().map(|meta| meta.headers);
    let white_luminance = headers.and_then(|headers| headers.first()?.own_attributes.white_luminance);
    Ok(Picture {
        width: image.width() as usize,
        pixels: image.pixels().map(|pixel| Vec3::from_array(pixel.0)).collect(),
        white_luminance: white_luminance.map(f64::from).filter(|value| value.is_finite() && *value > 0.0),
    })
}
