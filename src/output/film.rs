//! Saving a film: as linear EXR, and as a PNG that is tone-mapped as an eye would see it.

use std::path::{Path, PathBuf};

use glam::{DVec3, Vec3, Vec4};

use super::exr::{self, ExrFormat};
use super::frame::{ImageEncoding, write_frame};
use crate::import::{self, HdrImage};
use crate::parallel;
use crate::sensor::StereoLayout;
use crate::spectrum::{ColourSpace, colour};
use crate::tonemap::{RetinalImage, ToneMapOperator, ToneMapSettings, ToneMappedImage, ToneMapping, polarimetry};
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

/// Saves what an adapted eye would see. The model may improve from release to release, so take measurements from the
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

/// The linear Rec.709 and scotopic luminance of each pixel, in cd/m².
pub fn rgb_scotopic_pixels(film: &Film) -> Vec<Vec4> {
    let (width, height) = film.size();
    let cell = |at: usize| {
        DVec3::from(film.rgb(at % width, at / width)).extend(film.scotopic(at % width, at / width)).as_vec4()
    };
    parallel::from_fn(width * height, cell)
}

/// Makes a red-cyan anaglyph. Red is the left eye's luminance, which avoids retinal rivalry on red objects, and green
/// and blue come from the right eye.
fn anaglyph(left: &ToneMappedImage, right: &ToneMappedImage) -> ToneMappedImage {
    let mixed = |(left, right): (&Vec3, &Vec3)| right.with_x(colour::luminance_of_rgb(left.as_dvec3()) as f32);
    ToneMappedImage { width: left.width, pixels: left.pixels.iter().zip(&right.pixels).map(mixed).collect() }
}

fn side_by_side(left: &ToneMappedImage, right: &ToneMappedImage) -> ToneMappedImage {
    let rows = left.pixels.chunks(left.width).zip(right.pixels.chunks(right.width));
    ToneMappedImage {
        width: 2 * left.width,
        pixels: rows.flat_map(|(left, right)| left.iter().chain(right)).copied().collect(),
    }
}

/// The linear image, or stereo pair of images, that a [`AdaptingViewer`] is shown.
pub struct EyeImages {
    width: usize,
    /// The pixels of the left or only image, as [`rgb_scotopic_pixels`] gives them.
    left: Vec<Vec4>,
    right: Option<(Vec<Vec4>, StereoLayout)>,
    fov: f64,
}

impl EyeImages {
    /// Takes the images of a film, denoised if the film has been.
    pub fn of_film(film: &Film) -> Self {
        let denoised = |cell: &Vec4| colour::rgb_from_xyz(cell.truncate().as_dvec3()).as_vec3().extend(cell.w);
        let see = |film: &Film| {
            if film.denoised.is_empty() {
                rgb_scotopic_pixels(film)
            } else {
                film.denoised.iter().map(denoised).collect()
            }
        };
        let right = film.right_eye.as_ref().map(|(right, layout)| (see(right), *layout));
        Self { width: film.size().0, left: see(film), right, fov: film.metadata.fov }
    }

    /// Reads the images from the EXR of a film with this `layout`, denoised if the file has that layer.
    pub fn of_file(path: &Path, layout: Option<StereoLayout>) -> Result<Self, String> {
        let is_denoised = import::read_channel_names(path)?.iter().any(|name| name == "denoised.R");
        let read = |layer: Option<&str>| {
            let mut image = import::read_hdr_image(path, layer)?;
            let scale = image.white_luminance_or_default() as f32;
            image.pixels.iter_mut().for_each(|pixel| *pixel *= scale);
            Ok::<_, String>(image)
        };
        let image = read(is_denoised.then_some("denoised"))?;
        let (fov, HdrImage { width, pixels, .. }) = (fov_of(&image), image);
        Ok(match layout {
            None => Self { width, left: pixels, right: None, fov },
            Some(StereoLayout::SideBySide) => {
                let half =
                    |side: usize| pixels.chunks(width.div_ceil(2)).skip(side).step_by(2).flatten().copied().collect();
                Self { width: width.div_ceil(2), left: half(0), right: Some((half(1), StereoLayout::SideBySide)), fov }
            }
            Some(layout) => {
                let right = read(Some(if is_denoised { "denoised.right" } else { "right" }))?.pixels;
                Self { width, left: pixels, right: Some((right, layout)), fov }
            }
        })
    }

    /// The width and height of one eye's image.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.left.len() / self.width)
    }
}

impl AdaptingViewer {
    /// Tone-maps a frame that comes `seconds` after the last. Both images of a stereo pair are mapped alike.
    pub fn tone_map(&mut self, EyeImages { width, left, right, fov }: EyeImages, seconds: f64) -> ToneMappedImage {
        let settings = &ToneMapSettings::of(ToneMapOperator::Eye);
        let see = |cells: Vec<Vec4>| RetinalImage::new((width, cells), 1.0, true, fov.max(MIN_FOV_DEGREES), settings);
        let retinal_image = see(left);
        let adapted = ToneMapping::adapted_to(&retinal_image, settings);
        let mapping = match &mut self.0 {
            Some(mapping) => {
                mapping.follow(&adapted, seconds);
                mapping
            }
            none => none.insert(adapted),
        };
        let left = mapping.apply(&retinal_image, None, settings);
        let Some((right, layout)) = right else { return left };
        (if layout == StereoLayout::Anaglyph { anaglyph } else { side_by_side })(
            &left,
            &mapping.apply(&see(right), None, settings),
        )
    }

    /// The photopic adaptation luminance, in cd/m².
    pub fn adaptation(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |mapping| mapping.adaptation.x)
    }
}
