//! Error metrics (MAE, RMSE, relative MSE) and a difference image between a picture and a reference.

use std::path::PathBuf;

use glam::{DVec3, Vec3};

use super::display::DisplayImage;
use super::picture::Picture;
use crate::Error;
use crate::spectrum::{ColourSpace, colour, space};
use crate::tonemap::ToneMappedImage;

/// The fraction of the reference's mean luminance whose square is added to the denominator of the relative MSE, so that
/// black pixels do not dominate it.
const RELATIVE_MSE_FLOOR: f64 = 0.1;
/// The quantile of the non-zero absolute differences at which the difference image's colour map saturates.
const COLOUR_MAP_QUANTILE: f64 = 0.99;

/// The difference of a picture from a reference, pixel by pixel.
#[derive(Clone, Debug)]
pub struct ImageDifference {
    width: usize,
    /// The pixels in pairs, in linear Rec.709 and cd/m², with the reference second. A pair is `None` where either pixel
    /// is not finite.
    pairs: Vec<Option<[Vec3; 2]>>,
    inputs: Vec<PathBuf>,
}

/// How far a picture is from a reference. The errors are means over the pixels and over R, G and B of linear Rec.709.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DifferenceMetrics {
    /// The picture's mean luminance, in cd/m².
    pub luminance: f64,
    /// The reference's mean luminance, in cd/m².
    pub reference_luminance: f64,
    /// The picture's mean R, G and B over those of the reference.
    pub ratios: [f64; 3],
    /// The mean absolute error, in cd/m².
    pub mean_absolute: f64,
    /// The root-mean-square error, in cd/m².
    pub rms: f64,
    /// The mean of the squared error over the squared reference, to which is added the square of a tenth of its mean
    /// luminance.
    pub relative_mse: f64,
    /// The picture minus the reference in the pixel and the channel where they differ most, in cd/m².
    pub largest: f64,
    /// The column and the row of that pixel.
    pub largest_at: (usize, usize),
    /// The number of pixels that are left out, because they are NaN or infinite in either picture.
    pub non_finite_pixels: usize,
}

/// The image minus the reference, in the channel where that difference has the largest magnitude.
fn signed_difference([image, reference]: [Vec3; 2]) -> f64 {
    let difference = image.as_dvec3() - reference.as_dvec3();
    difference[difference.abs().max_position()]
}

impl ImageDifference {
    /// Pairs the main layers of two pictures of the same size. A file that states its absolute scale keeps it, because
    /// a scale in the settings is meant for a picture from another program.
    pub fn new(picture: Picture, reference: Picture) -> Result<Self, Error> {
        if picture.size() != reference.size() {
            let [own, other] = [(picture, "the film"), (reference, "the reference")].map(|(one, role)| {
                let name = one.input_files().first().map_or(role.into(), |path| path.display().to_string());
                format!("{name} is {}x{}", one.size().0, one.size().1)
            });
            return Err(Error::invalid(format!("{own}, and {other}")));
        }
        let [(image, scale), (other_image, other_scale)] =
            [picture.light(Picture::MAIN_LAYER)?, reference.light(Picture::MAIN_LAYER)?].map(|(image, scale)| {
                let scale = image.white_luminance.unwrap_or(scale) as f32;
                (image, scale)
            });
        let pairs = image.pixels.iter().zip(&other_image.pixels).map(|(own, other)| {
            let pair = [own.truncate() * scale, other.truncate() * other_scale];
            pair.iter().all(|rgb| rgb.is_finite()).then_some(pair)
        });
        let inputs = [picture.input_files(), reference.input_files()].concat();
        let difference = Self { width: image.width, pairs: pairs.collect(), inputs };
        if difference.finite_pixels() == 0 {
            Err(Error::invalid("no pixel is finite in both pictures"))
        } else {
            Ok(difference)
        }
    }

    fn finite_pixels(&self) -> usize {
        self.pairs.iter().flatten().count()
    }

    fn mean(&self, value: impl Fn(DVec3, DVec3) -> DVec3) -> DVec3 {
        let values = self.pairs.iter().flatten().map(|[own, other]| value(own.as_dvec3(), other.as_dvec3()));
        values.sum::<DVec3>() / self.finite_pixels() as f64
    }

    /// The error metrics.
    pub fn metrics(&self) -> DifferenceMetrics {
        let [own, other] = [self.mean(|own, _| own), self.mean(|_, other| other)];
        let (level, ratios) = (colour::luminance_of_rgb(other), own / other);
        let floor = (RELATIVE_MSE_FLOOR * level).powi(2).max(f64::MIN_POSITIVE);
        let overall = |value: &dyn Fn(DVec3, DVec3) -> DVec3| self.mean(value).element_sum() / 3.0;
        let differences = self.pairs.iter().map(|pair| pair.map_or(0.0, signed_difference)).enumerate().rev();
        let (at, largest) = differences.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap_or_default();
        DifferenceMetrics {
            luminance: colour::luminance_of_rgb(own),
            reference_luminance: level,
            ratios: ratios.into(),
            mean_absolute: overall(&|own, other| (own - other).abs()),
            rms: overall(&|own, other| (own - other).powf(2.0)).sqrt(),
            relative_mse: overall(&|own, other| (own - other).powf(2.0) / (other * other + floor)),
            largest,
            largest_at: (at % self.width, at / self.width),
            non_finite_pixels: self.pairs.len() - self.finite_pixels(),
        }
    }

    /// Draws the difference: red where the image is brighter than the reference, blue where it is darker and green
    /// where either is not finite. Also returns the difference in cd/m² at which the colours saturate.
    pub fn image(&self) -> (DisplayImage, f64) {
        let mut differences: Vec<f64> =
            self.pairs.iter().flatten().map(|&pair| signed_difference(pair).abs()).filter(|&size| size > 0.0).collect();
        differences.sort_by(f64::total_cmp);
        let full = differences.get((differences.len() as f64 * COLOUR_MAP_QUANTILE) as usize).copied().unwrap_or(0.0);
        let false_colour = |pair: [Vec3; 2]| {
            let place = 0.5 - 0.5 * (signed_difference(pair) / full.max(f64::MIN_POSITIVE)).clamp(-1.0, 1.0);
            let encoded = colorous::RED_BLUE.eval_continuous(place).as_array();
            Vec3::from(encoded.map(|byte| space::srgb_decoded(f64::from(byte) / 255.0) as f32))
        };
        let pixels = self.pairs.iter().map(|pair| pair.map_or(Vec3::Y, false_colour)).collect();
        let image = ToneMappedImage::opaque(self.width, pixels);
        (DisplayImage { image, display: ColourSpace::REC709, inputs: self.inputs.clone() }, full)
    }
}
