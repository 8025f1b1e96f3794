//! What the page shows, a film or a file, and the pictures of its layers.

use std::path::{Path, PathBuf};

use glam::{DVec3, Vec3, Vec4};

use crate::import::{self, Picture};
use crate::output::exr;
use crate::output::film::{NARROWEST_FOV, cells, fov_of};
use crate::vision::{Frame, Look, Settings, Sight};
use crate::{Error, Film};

pub const MAIN: &str = "picture";

pub enum Subject {
    Film(Box<Film>),
    File { path: PathBuf, picture: Picture, channels: Vec<String> },
}

/// Of one pixel.
pub struct Light {
    /// Rec.709, in cd/m².
    pub rgb: DVec3,
    /// Wavelengths and radiances. Empty if there are no bands.
    pub spectrum: Vec<(f64, f64)>,
}

/// The layer that a channel is shown in, if any. Bands are shown by the pixel, and ids are no picture.
fn layer_of(channel: &str) -> Option<&str> {
    let is_hidden =
        channel.ends_with("nm") || ["scotopic.", "spectral", "Crypto"].iter().any(|start| channel.starts_with(start));
    match channel.rsplit_once('.').unwrap_or((MAIN, channel)) {
        _ if is_hidden => None,
        (MAIN, "A") => Some("alpha"),
        (MAIN, "Z") => Some("depth"),
        (layer, "R" | "G" | "B" | "X" | "Y" | "Z") => Some(layer),
        _ => Some(channel),
    }
}

/// Fractions are shown as they are. Other data is spread over its range, with zero as grey if it may have either sign.
fn data_frame(width: usize, values: &[Vec3], kind: &str) -> Frame {
    let mut sizes: Vec<f32> =
        values.iter().filter(|value| value.is_finite()).map(|value| value.abs().max_element()).collect();
    sizes.retain(|&size| size > 0.0);
    sizes.sort_by(f32::total_cmp);
    // A few outliers, such as a floor near the horizon, must not set the scale.
    let top = sizes.get(sizes.len() * 95 / 100).copied().unwrap_or(1.0);
    let decoded = |value: Vec3| value.clamp(Vec3::ZERO, Vec3::ONE).powf(2.2);
    let shown = |&value: &Vec3| match kind {
        _ if !value.is_finite() => Vec3::ZERO,
        "albedo" | "alpha" | "polarisation.degree" => value.clamp(Vec3::ZERO, Vec3::ONE),
        "normal" => decoded(0.5 + 0.5 * value),
        "S1" | "S2" | "S3" | "polarisation.angle" => decoded(0.5 + 0.5 * value / top),
        _ => decoded(value / top),
    };
    Frame { width, pixels: values.iter().map(shown).collect() }
}

impl Subject {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let read =
            import::read_picture(path, None).and_then(|picture| Ok((picture, import::read_channel_names(path)?)));
        let (picture, channels) = read.map_err(|cause| Error::new(import::cannot_read(path, cause)))?;
        Ok(Self::File { path: path.into(), picture, channels })
    }

    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Film(film) => film.size(),
            Self::File { picture, .. } => picture.size(),
        }
    }

    fn channels(&self) -> Vec<String> {
        match self {
            Self::Film(film) => exr::channel_names(film),
            Self::File { channels, .. } => channels.clone(),
        }
    }

    /// The main one first.
    pub fn layers(&self) -> Vec<String> {
        let channels = self.channels();
        let others: std::collections::BTreeSet<&str> =
            channels.iter().filter_map(|name| layer_of(name)).filter(|name| *name != MAIN).collect();
        [MAIN].into_iter().chain(others).map(String::from).collect()
    }

    fn planes(&self, names: &[String]) -> Result<Vec<Vec4>, String> {
        match self {
            Self::Film(film) => Ok(exr::planes(film, names)),
            Self::File { path, .. } => import::read_planes(path, names),
        }
    }

    /// Of a layer that holds light.
    fn sight(&self, layer: &str, settings: &Settings) -> Result<Sight, String> {
        let of_picture = |picture: &Picture| {
            let fov = fov_of(picture);
            Sight::new((picture.width, picture.pixels.clone()), picture.scale(), picture.has_scotopic, fov, settings)
        };
        Ok(match self {
            Self::Film(film) => {
                let names =
                    [format!("{layer}.R"), format!("{layer}.G"), format!("{layer}.B"), format!("scotopic.{layer}")];
                let cells = if layer == MAIN { cells(film) } else { exr::planes(film, &names) };
                Sight::new((film.size().0, cells), 1.0, true, film.shot.fov.max(NARROWEST_FOV), settings)
            }
            Self::File { picture, .. } if layer == MAIN => of_picture(picture),
            Self::File { path, .. } => of_picture(&import::read_picture(path, Some(layer))?),
        })
    }

    pub fn frame(&self, layer: &str, settings: &Settings) -> Result<Frame, String> {
        let mut names: Vec<String> = self.channels().into_iter().filter(|name| layer_of(name) == Some(layer)).collect();
        names.sort_by_key(|name| "RGBXYZ".find(|letter: char| name.ends_with(letter)));
        let kind = layer.trim_end_matches(".right");
        let is_light =
            names.len() == 3 && names[0].ends_with(".R") && !["albedo", "variance", "S1", "S2", "S3"].contains(&kind);
        if layer == MAIN || is_light {
            let sight = self.sight(layer, settings)?;
            return Ok(Look::at(&sight, settings).show(&sight, None, settings));
        }
        if names.is_empty() {
            return Err("the picture has no such layer".into());
        }
        names.truncate(3);
        let value = |cell: Vec4| if names.len() == 1 { Vec3::splat(cell.x) } else { cell.truncate() };
        Ok(data_frame(self.size().0, &self.planes(&names)?.into_iter().map(value).collect::<Vec<_>>(), kind))
    }

    /// The pixel must lie in the picture.
    pub fn light(&self, x: usize, y: usize) -> Result<Light, String> {
        Ok(match self {
            Self::Film(film) => {
                let bands = film.bands(x, y).iter().map(|&band| f64::from(band));
                Light { rgb: film.rgb(x, y).into(), spectrum: film.band_centres_nm().into_iter().zip(bands).collect() }
            }
            Self::File { path, picture, .. } => Light {
                rgb: picture.pixels[y * picture.width + x].truncate().as_dvec3() * picture.scale(),
                spectrum: import::read_bands(path, x..x + 1, y..y + 1)?,
            },
        })
    }
}
