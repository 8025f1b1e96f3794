//! The EXR channels of a film, with its AOVs, and of an irradiance map. Spectral bands are in the layout of Fichet,
//! Pacanowski and Wilkie (2021).

use std::path::Path;

use exr::meta::attribute::AttributeValue;
use glam::{DMat3, DVec4, Vec4};

use super::{ExrChannel, ExrCompression, ExrContents, ExrFormat, ExrTrailer, HalfRangeCounts, cryptomatte};
use crate::import::{COMPOSITE_LAYER, LOOK_ATTRIBUTE, REGION_ATTRIBUTE, TRANSPARENT_ATTRIBUTE};
use crate::look::Look;
use crate::math::DVec3;
use crate::sensor::{Aov, StereoLayout};
use crate::tonemap::polarimetry;
use crate::{Error, Film, Reading};

const RGB: [&str; 3] = ["R", "G", "B"];

impl<'a> ExrContents<'a> {
    fn add_triple(&mut self, prefix: &str, names: [&str; 3], value: impl Fn(usize, usize) -> DVec3 + Copy + 'a) {
        let channel = |(axis, name)| ExrChannel::colour(format!("{prefix}{name}"), move |x, y| value(x, y)[axis]);
        self.channels.extend(names.into_iter().enumerate().map(channel));
    }

    /// Adds a layer of light from its X, Y, Z and scotopic luminance in cd/m².
    fn add_light(&mut self, name: &str, format: &ExrFormat, value: impl Fn(usize, usize) -> DVec4 + Copy + 'a) {
        let (white, rgb_from_xyz) =
            (format.white_luminance, format.space.xyz_from_rgb().inverse() / format.white_luminance);
        self.add_triple(&format!("{name}."), RGB, move |x, y| rgb_from_xyz * value(x, y).truncate());
        self.channels.push(ExrChannel::colour(format!("scotopic.{name}"), move |x, y| value(x, y).w / white));
    }

    fn add_bands(&mut self, film: &'a Film, format: &ExrFormat) {
        let centres_nm = film.band_centres_nm();
        for component in 0..film.layers.stokes_components() {
            for (band, nm) in centres_nm.iter().enumerate() {
                let (digits, suffix) = (format!("{nm:.6}"), ["", "_S1", "_S2", "_S3"][component]);
                let name = match format.has_lettered_bands {
                    true => format!(
                        "spectral{suffix}.nm{}",
                        digits.trim_end_matches('0').trim_end_matches('.').replace('.', "_")
                    ),
                    false => format!("S{component}.{}nm", digits.replace('.', ",")),
                };
                self.channels.push(ExrChannel::full_precision(name, move |x, y| {
                    film.stokes_bands(x, y, component)[band].into()
                }));
            }
        }
        if !centres_nm.is_empty() {
            // Readers expect this string for the unit, although the values are per nanometre.
            self.add_text_attribute("emissiveUnits", "W.m^-2.sr^-1");
            if !format.has_lettered_bands {
                self.add_text_attribute("spectralLayoutVersion", "1.0");
            }
        }
    }

    /// Adds the Stokes components, and the degree and angle of polarisation. `rgb_from_xyz` converts XYZ in cd/m² to
    /// the file's RGB.
    fn add_stokes(&mut self, film: &'a Film, rgb_from_xyz: DMat3) {
        for component in 1..4 {
            self.add_triple(&format!("S{component}."), RGB, move |x, y| {
                rgb_from_xyz * film.stokes_xyz(x, y, component)
            });
        }
        let stokes = move |x: usize, y: usize| film.stokes(x, y).unwrap_or_default().into();
        self.channels.push(ExrChannel::colour("polarisation.degree", move |x, y| polarimetry::degree(stokes(x, y))));
        self.channels.push(ExrChannel::colour("polarisation.angle", move |x, y| polarimetry::angle(stokes(x, y))));
        self.add_text_attribute("polarisationHandedness", "right");
    }

    /// Adds the channels of one AOV. `rgb_from_xyz` converts XYZ in cd/m² to the file's RGB.
    fn add_aov(&mut self, film: &'a Film, layer: Aov, rgb_from_xyz: DMat3, white_luminance: f64) {
        let first_hit = move |x: usize, y: usize| film.layers.first_hit(y * film.size().0 + x);
        let centre = move |x: usize, y: usize| film.layers.centres[y * film.size().0 + x];
        let guides = move |x: usize, y: usize| film.layers.guides(y * film.size().0 + x).unwrap_or_default();
        match layer {
            Aov::Passes => {}
            Aov::Position => {
                for (axis, name) in ["position.X", "position.Y", "position.Z"].into_iter().enumerate() {
                    self.channels
                        .push(ExrChannel::full_precision(name, move |x, y| centre(x, y).position[axis].into()));
                }
            }
            Aov::Motion => {
                for (axis, name) in ["motion.X", "motion.Y"].into_iter().enumerate() {
                    self.channels.push(ExrChannel::full_precision(name, move |x, y| centre(x, y).motion[axis].into()));
                }
            }
            Aov::Guides => {
                self.add_triple("guide_normal.", ["X", "Y", "Z"], move |x, y| guides(x, y).normal);
                self.add_triple("guide_albedo.", RGB, move |x, y| rgb_from_xyz * guides(x, y).albedo * white_luminance);
            }
            Aov::Depth => self.channels.push(ExrChannel::full_precision("Z", move |x, y| first_hit(x, y).depth.into())),
            Aov::Normal => self.add_triple("normal.", ["X", "Y", "Z"], move |x, y| first_hit(x, y).normal),
            Aov::Albedo => {
                self.add_triple("albedo.", RGB, move |x, y| rgb_from_xyz * first_hit(x, y).albedo * white_luminance)
            }
            Aov::Variance => {
                for (name, row) in RGB.into_iter().zip([0, 1, 2].map(|axis| rgb_from_xyz.row(axis))) {
                    let variance = move |x, y| row.dot(film.covariance(x, y) * row).max(0.0);
                    self.channels.push(ExrChannel::full_precision(format!("variance.{name}"), variance));
                }
            }
            Aov::Samples => {
                self.channels.push(ExrChannel::full_precision("samples.count", |x, y| film.samples_at(x, y).into()))
            }
            Aov::Cryptomatte => cryptomatte::add(self, film),
        }
    }
}

/// The channels and attributes of one film, without the right eye's film of a stereo pair.
fn contents<'a>(film: &'a Film, format: &ExrFormat) -> ExrContents<'a> {
    let (white, mut contents) =
        (format.white_luminance, ExrContents { fov: Some(film.metadata.fov as f32), ..ExrContents::default() });
    let rgb_from_xyz = format.space.xyz_from_rgb().inverse() / white;
    contents.add_triple("", RGB, move |x, y| rgb_from_xyz * DVec3::from(film.xyz(x, y)));
    // B44 rounds half floats, and would take alpha below 0.
    let may_be_half = format.compression != ExrCompression::B44;
    contents.channels.push(ExrChannel { may_be_half, ..ExrChannel::full_precision("A", |x, y| film.alpha(x, y)) });
    contents.channels.push(ExrChannel::colour("scotopic.Y", move |x, y| film.scotopic(x, y) / white));
    for (part, name) in film.layers.part_names().iter().enumerate() {
        contents.add_light(name, format, move |x, y| film.part(x, y, part));
    }
    if let Some(denoised) = &film.denoised {
        let width = film.size().0;
        let groups = film.layers.part_names().into_iter().map(|name| format!("denoised_{name}")).zip(&denoised.groups);
        for (name, colours) in groups.chain([("denoised".into(), &denoised.colours)]) {
            contents.add_light(&name, format, move |x, y| colours[y * width + x].as_dvec4());
        }
        let alpha = move |x: usize, y: usize| film.finished_alpha(y * width + x);
        contents.channels.extend((!denoised.alpha.is_empty()).then(|| ExrChannel::full_precision("denoised.A", alpha)));
    }
    if !film.backplate.is_empty() {
        contents.add_light(COMPOSITE_LAYER, format, |x, y| film.composite(x, y));
    }
    contents.add_bands(film, format);
    if film.layers.is_polarised {
        contents.add_stokes(film, rgb_from_xyz);
    }
    film.layers.aovs.iter().for_each(|&layer| contents.add_aov(film, layer, rgb_from_xyz, white));

    contents.attributes.push(("brewster/samples".into(), AttributeValue::I32(film.samples() as i32)));
    film.metadata
        .settings
        .iter()
        .for_each(|(name, value)| contents.add_text_attribute(format!("brewster/{name}"), value));
    if film.metadata.look != Look::default() {
        contents.add_text_attribute(LOOK_ATTRIBUTE, &serde_json::json!(film.metadata.look).to_string());
    }
    if film.metadata.is_transparent {
        contents.add_text_attribute(TRANSPARENT_ATTRIBUTE, "true");
    }
    // Two regions side by side are no window of one picture.
    if let Some(region @ [(x, y), _]) =
        film.metadata.region.filter(|_| !matches!(film.right_eye, Some((_, StereoLayout::SideBySide))))
    {
        contents.add_text_attribute(REGION_ATTRIBUTE, &format!("{x},{y},{},{}", film.size().0, film.size().1));
        contents.region = Some(region);
    }
    contents
}

/// The names of the channels that the film's EXR would have.
pub fn channel_names(film: &Film) -> Vec<String> {
    contents(film, &ExrFormat::default()).channels.into_iter().map(|channel| channel.name).collect()
}

/// The pixels of up to four channels, by their `names`. Colours are Rec.709 in cd/m², and a channel that the film lacks
/// is 0.
pub fn channel_pixels(film: &Film, names: &[String]) -> Vec<Vec4> {
    let (all, (width, height)) =
        (contents(film, &ExrFormat { white_luminance: 1.0, ..ExrFormat::default() }), film.size());
    let mut cells = vec![Vec4::ZERO; width * height];
    for (axis, name) in names.iter().enumerate() {
        let Some(channel) = all.channels.iter().find(|channel| channel.name == *name) else { continue };
        cells.iter_mut().enumerate().for_each(|(at, cell)| cell[axis] = (channel.value)(at % width, at / width));
    }
    cells
}

pub fn write_film(film: &Film, path: &Path, format: &ExrFormat) -> Result<HalfRangeCounts, Error> {
    write_views(film, path, format, None)
}

/// Saves a shard: an EXR followed by what `trailer` writes. A scene with no camera has no film, and gives one black
/// pixel.
pub fn write_shard(
    film: Option<&Film>,
    path: &Path,
    format: &ExrFormat,
    trailer: ExrTrailer,
) -> Result<HalfRangeCounts, Error> {
    let Some(film) = film else {
        let channels = vec![ExrChannel::full_precision("Y", |_, _| 0.0)];
        return ExrContents { channels, trailer: Some(trailer), ..ExrContents::default() }.write(path, (1, 1), format);
    };
    write_views(film, path, format, Some(trailer))
}

/// Saves a film. A stereo pair is saved as a multi-view EXR, or side by side.
fn write_views(
    film: &Film,
    path: &Path,
    format: &ExrFormat,
    trailer: Option<ExrTrailer>,
) -> Result<HalfRangeCounts, Error> {
    let (mut all, (width, height)) =
        (ExrContents { trailer: trailer.map(|trailer| trailer as ExrTrailer), ..contents(film, format) }, film.size());
    let Some((right, layout)) = &film.right_eye else { return all.write(path, (width, height), format) };
    let right = contents(right, format).channels;
    if *layout == StereoLayout::SideBySide {
        all.channels = std::mem::take(&mut all.channels)
            .into_iter()
            .zip(right)
            .map(|(left, right)| left.beside(right, width))
            .collect();
        return all.write(path, (2 * width, height), format);
    }
    // In a multi-view EXR, the view is the last part but one of a channel's name.
    let in_view = |name: &str, view: &str| match name.rsplit_once('.') {
        Some((layer, own)) => format!("{layer}.{view}.{own}"),
        None => format!("{view}.{name}"),
    };
    all.channels
        .extend(right.into_iter().map(|channel| ExrChannel { name: in_view(&channel.name, "right"), ..channel }));
    all.views = vec!["left".into(), "right".into()];
    all.write(path, (width, height), format)
}

/// Saves an irradiance map. Its RGB is the colour of a white Lambertian screen in the detector's position.
pub fn write_map(reading: &Reading, path: &Path) -> Result<(), Error> {
    let (format, mut contents) = (ExrFormat::default(), ExrContents::default());
    let cell = |x: usize, y: usize| &reading.cells[y * reading.size.0 + x];
    contents.add_triple("", RGB, move |x, y| DVec3::from(cell(x, y).rgb_on_white()) / format.white_luminance);
    contents.channels.extend([
        ExrChannel::full_precision("irradiance.value", move |x, y| cell(x, y).irradiance.value),
        ExrChannel::full_precision("irradiance.error", move |x, y| cell(x, y).irradiance.error),
        ExrChannel::full_precision("illuminance.value", move |x, y| cell(x, y).illuminance.value),
        ExrChannel::full_precision("illuminance.error", move |x, y| cell(x, y).illuminance.error),
    ]);
    for component in (1..4).filter(|_| reading.stokes.is_some()) {
        let part = move |x: usize, y: usize| cell(x, y).stokes.unwrap_or_default()[component];
        contents.channels.push(ExrChannel::full_precision(format!("S{component}.value"), move |x, y| part(x, y).value));
        contents.channels.push(ExrChannel::full_precision(format!("S{component}.error"), move |x, y| part(x, y).error));
    }
    contents.write(path, reading.size, &format).map(|_| ())
}
