//! Saving a film: as linear EXR, and as a PNG that is tone-mapped with its look.

use std::path::{Path, PathBuf};

use glam::{DVec3, Vec3};

use super::exr::{self, ExrFormat};
use super::frame::{ImageEncoding, write_frame};
use crate::import::{self, COMPOSITE_LAYER, HdrImage};
use crate::parallel;
use crate::sensor::StereoLayout;
use crate::spectrum::{ColourSpace, colour};
use crate::tonemap::{RetinalImage, ToneMapSettings, ToneMappedImage, ToneMapping, polarimetry};
use crate::{Error, Film, Message};

/// The least field of view for the model of the eye, in degrees. A narrower view is taken to be magnified to this, as
/// in a telescope.
pub const MIN_FOV_DEGREES: f64 = 20.0;

/// The vertical field of view of an image, in degrees. A file that does not give one gets a camera's default.
pub fn fov_of(image: &HdrImage) -> f64 {
    image.vertical_fov_degrees.map_or(40.0, |fov| fov.clamp(MIN_FOV_DEGREES, 179.0))
}

/// Saves linear Rec.709, alpha and scotopic luminance, with the film's bands, light groups and Stokes layers if it has
/// any. RGB times the file's `whiteLuminance` is cd/m².
pub fn write_exr(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    exr::write_film(film, path.as_ref(), &ExrFormat::default()).map(|_| ())
}

/// Like [`write_exr`], but in this `format`. Returns warnings of any values that half floats could not hold.
pub fn write_exr_as(film: &Film, path: impl AsRef<Path>, format: &ExrFormat) -> Result<Vec<Message>, Error> {
    Ok(exr::write_film(film, path.as_ref(), &format.checked(&film.layers.aovs)?)?.warnings())
}

/// Saves the picture with its scene's `look`, which by default is what an adapted eye would see. That model may improve from release to release, so take measurements from the
/// film or its EXR.
pub fn write_png(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    let image = AdaptingViewer::default().tone_map(EyeImages::of_film(film), 0.0);
    write_frame(path.as_ref(), (ImageEncoding::Png8, ColourSpace::REC709), image)
}

/// The paths of the images of the degree and the angle of polarisation that go with an EXR. No detector's file can have
/// these names.
pub fn polarisation_paths(exr: &Path) -> [PathBuf; 2] {
    ["degree", "angle"].map(|what| exr.with_extension(format!("polarisation.{what}.png")))
}

/// Saves the images of the degree and the angle of polarisation of a polarised film, beside `exr`.
pub fn write_polarisation(film: &Film, exr: &Path) -> Result<(), Error> {
    let stokes = |at: usize| film.stokes(at % film.size().0, at / film.size().0).unwrap_or_default().into();
    let mut images = polarisation_paths(exr).into_iter().zip(polarimetry::images(film.size(), stokes));
    images.try_for_each(|(path, frame)| write_frame(&path, (ImageEncoding::Png8, ColourSpace::REC709), frame))
}

/// An eye that adapts fully to the first image that it is shown, and then follows later ones gradually.
#[derive(Default)]
pub struct AdaptingViewer(Option<ToneMapping>);

/// The image of the film's own colour or of a `layer` that holds light, in cd/m².
pub fn image_of(film: &Film, layer: Option<&str>) -> HdrImage {
    let (width, height) = film.size();
    let cell = |at: usize| {
        DVec3::from(film.rgb(at % width, at / width)).extend(film.scotopic(at % width, at / width)).as_vec4()
    };
    let of_layer = |layer: &str| {
        let names = [format!("{layer}.R"), format!("{layer}.G"), format!("{layer}.B"), format!("scotopic.{layer}")];
        exr::channel_pixels(film, &names)
    };
    let alpha = |at: usize| match layer {
        Some("denoised") => film.finished_alpha(at),
        _ => film.alpha(at % width, at / width),
    };
    let is_transparent = film.metadata.is_transparent && layer != Some(COMPOSITE_LAYER);
    HdrImage {
        width,
        pixels: layer.map_or_else(|| parallel::from_fn(width * height, cell), of_layer),
        has_scotopic: true,
        white_luminance: Some(1.0),
        vertical_fov_degrees: Some(film.metadata.fov),
        alpha: parallel::from_fn(if is_transparent { width * height } else { 0 }, |at| alpha(at) as f32),
        look: film.metadata.look,
        ..HdrImage::default()
    }
}

/// The layer that a preview shows in place of the picture itself, if there is one among these `channels`.
pub fn finished_layer(channels: &[String]) -> Option<&'static str> {
    [COMPOSITE_LAYER, "denoised"].into_iter().find(|layer| channels.contains(&format!("{layer}.R")))
}

/// Makes a red-cyan anaglyph. Red is the left eye's luminance, which avoids retinal rivalry on red objects, and green
/// and blue come from the right eye.
fn anaglyph(left: ToneMappedImage, right: ToneMappedImage) -> ToneMappedImage {
    let (left, right) = (left.flattened(), right.flattened());
    let mixed = |(left, right): (&Vec3, &Vec3)| right.with_x(colour::luminance_of_rgb(left.as_dvec3()) as f32);
    ToneMappedImage::opaque(left.width, left.pixels.iter().zip(&right.pixels).map(mixed).collect())
}

fn side_by_side(left: ToneMappedImage, right: ToneMappedImage) -> ToneMappedImage {
    fn joined<T: Copy>(width: usize, left: &[T], right: &[T]) -> Vec<T> {
        left.chunks(width)
            .zip(right.chunks(width))
            .flat_map(|(left, right)| left.iter().chain(right))
            .copied()
            .collect()
    }
    let (pixels, alpha) =
        (joined(left.width, &left.pixels, &right.pixels), joined(left.width, &left.alpha, &right.alpha));
    ToneMappedImage { width: 2 * left.width, pixels, alpha }
}

/// The left or the right half of an image, for a `side` of 0 or 1.
fn half_of(image: &HdrImage, side: usize) -> HdrImage {
    fn half<T: Copy>(list: &[T], width: usize, side: usize) -> Vec<T> {
        list.chunks(width).skip(side).step_by(2).flatten().copied().collect()
    }
    let width = image.width.div_ceil(2);
    HdrImage { width, pixels: half(&image.pixels, width, side), alpha: half(&image.alpha, width, side), ..*image }
}

/// The linear image, or stereo pair of images, that a [`AdaptingViewer`] is shown.
pub struct EyeImages {
    left: HdrImage,
    right: Option<(HdrImage, StereoLayout)>,
}

impl EyeImages {
    /// Takes the images of a film, or their [finished layer](finished_layer).
    pub fn of_film(film: &Film) -> Self {
        let layer = finished_layer(&exr::channel_names(film));
        let right = film.right_eye.as_ref().map(|(right, layout)| (image_of(right, layer), *layout));
        Self { left: image_of(film, layer), right }
    }

    /// Reads the same images from the EXR of a film with this `layout`.
    pub fn of_file(path: &Path, layout: Option<StereoLayout>) -> Result<Self, String> {
        let layer = finished_layer(&import::read_channel_names(path)?);
        let image = import::read_hdr_image(path, layer)?;
        Ok(match layout {
            None => Self { left: image, right: None },
            Some(layout @ StereoLayout::SideBySide) => {
                Self { left: half_of(&image, 0), right: Some((half_of(&image, 1), layout)) }
            }
            Some(layout) => {
                let right = layer.map_or("right".into(), |layer| format!("{layer}.right"));
                Self { left: image, right: Some((import::read_hdr_image(path, Some(&right))?, layout)) }
            }
        })
    }

    /// The width and height of one eye's image.
    pub fn size(&self) -> (usize, usize) {
        self.left.size()
    }
}

impl AdaptingViewer {
    /// Tone-maps a frame that comes `seconds` after the last, with its look. Both images of a stereo pair are mapped alike.
    pub fn tone_map(&mut self, EyeImages { left, right }: EyeImages, seconds: f64) -> ToneMappedImage {
        let (settings, scale, fov) =
            (&ToneMapSettings::of_look(left.look), left.white_luminance_or_default(), fov_of(&left));
        let see = |image: HdrImage| RetinalImage::new(image, scale, fov, settings);
        let retinal_image = see(left);
        let adapted = ToneMapping::adapted_to(&retinal_image, settings);
        let mapping = match &mut self.0 {
            Some(mapping) => {
                mapping.follow(adapted, seconds);
                mapping
            }
            none => none.insert(adapted),
        };
        let left = mapping.apply(&retinal_image, None, settings);
        let Some((right, layout)) = right else { return left };
        let right = mapping.apply(&see(right), None, settings);
        if layout == StereoLayout::Anaglyph { anaglyph(left, right) } else { side_by_side(left, right) }
    }

    /// The photopic adaptation luminance, in cd/m².
    pub fn adaptation(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |mapping| mapping.adaptation.x)
    }
}
