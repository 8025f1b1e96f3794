//! Tone mapping: how a viewer who has adapted to an image maps its light to the display.

use glam::{DMat3, Vec4};

use super::mesopic::MesopicCoefficient;
use super::retinal_image::{MIN_LUMINANCE, luminances};
use super::tone_curve::{ToneCurve, contrast_threshold};
use super::{
    ReceptorAdaptation, RetinalImage, ToneMapOperator, ToneMapSettings, ToneMappedImage, WhiteBalance, display,
    false_colour,
};
use crate::math::{DVec2, DVec3};
use crate::parallel;
use crate::spectrum::{ColourSpace, colour, space};

/// The display value of the adaptation luminance, for the operators that imitate a camera.
const MID_GREY: f64 = 0.18;
/// The log-log slope of the filmic curve in the shadows.
const FILMIC_CONTRAST: f64 = 1.25;
/// The time constant with which the tone mapping follows the frames of an animation, which smooths over any jump in
/// their histograms.
const FOLLOWING_SECONDS: f64 = 1.0;

#[derive(Clone, Debug)]
pub struct ToneMapping {
    /// The photopic and scotopic adaptation luminances, in cd/m².
    pub adaptation: DVec2,
    /// The xy chromaticity that looks neutral.
    pub white: DVec2,
    /// The luminances at the ends of the scale in cd/m², if the operator is false colour.
    pub false_colour_range: Option<[f64; 2]>,
    curve: ToneCurve,
}

/// The geometric mean of the `values` that are at least `floor`.
fn geometric_mean(values: &[f64], floor: f64) -> f64 {
    let logs: Vec<f64> = values.iter().filter(|&&value| value >= floor).map(|value| value.ln()).collect();
    if logs.is_empty() { floor } else { (logs.iter().sum::<f64>() / logs.len() as f64).exp() }
}

/// The mean xy chromaticity. Each pixel counts by the square root of its luminance, so that neither a light nor the
/// shadows dominate.
fn mean_chromaticity(cells: &[Vec4]) -> DVec2 {
    let weighted = |xyz: DVec3| if xyz.y > MIN_LUMINANCE { xyz / xyz.y.sqrt() } else { DVec3::ZERO };
    let sum: DVec3 = cells.iter().map(|cell| weighted(colour::xyz_from_rgb(cell.truncate().as_dvec3()))).sum();
    if sum.min_element() > 0.0 { sum.truncate() / sum.element_sum() } else { space::D65 }
}

impl ToneMapping {
    pub fn adapted_to(retinal_image: &RetinalImage, settings: &ToneMapSettings) -> Self {
        let (photopic, scotopic): (Vec<f64>, Vec<f64>) =
            retinal_image.fovea.pixels.iter().map(|&cell| <(f64, f64)>::from(luminances(cell))).unzip();
        // A photographer exposes for the subject, and not for a background that is nearly black.
        let mean_root = photopic.iter().map(|luminance| luminance.sqrt()).sum::<f64>() / photopic.len() as f64;
        let floor = if settings.operator == ToneMapOperator::Eye {
            MIN_LUMINANCE
        } else {
            (0.2 * mean_root * mean_root).max(1e-30)
        };
        let adaptation = DVec2::new(geometric_mean(&photopic, floor), geometric_mean(&scotopic, floor));
        let mut seen = retinal_image.foveal_luminances(settings);
        seen.retain(|&luminance| luminance >= MIN_LUMINANCE);
        let white = settings.white.map_or(space::D65, |white| match white {
            WhiteBalance::Estimated => mean_chromaticity(&retinal_image.fovea.pixels),
            WhiteBalance::Given(white) => white.into(),
        });
        let range = (settings.operator == ToneMapOperator::FalseColour)
            .then(|| settings.range.unwrap_or_else(|| false_colour::range(&retinal_image.image)));
        Self {
            adaptation,
            white,
            false_colour_range: range,
            curve: ToneCurve::new(&seen, adaptation.x, settings.histogram, settings.sensitivity),
        }
    }

    /// Moves towards the tone mapping of a frame that comes `seconds` later. The false-colour scale does not change.
    pub fn follow(&mut self, next: &Self, seconds: f64) {
        let fraction = -(-seconds / FOLLOWING_SECONDS).exp_m1();
        let change = (next.adaptation / self.adaptation).powf(fraction);
        self.adaptation *= change;
        self.white = self.white.lerp(next.white, fraction);
        self.curve = self.curve.towards(&next.curve, fraction, [change.x, self.adaptation.x / next.adaptation.x]);
    }

    /// Tone-maps `retinal_image` as `eye` sees it, or as a fully adapted eye does if that is `None`.
    pub fn apply(
        &self,
        retinal_image: &RetinalImage,
        eye: Option<&ReceptorAdaptation>,
        settings: &ToneMapSettings,
    ) -> ToneMappedImage {
        if let Some(range) = self.false_colour_range {
            return false_colour::map(&retinal_image.image, range, settings.display);
        }
        let fixed = settings.adaptation.unwrap_or(self.adaptation.x);
        let sensitivity = if settings.sensitivity {
            contrast_threshold(self.adaptation.x) / contrast_threshold(fixed)
        } else {
            self.adaptation.x / fixed
        };
        let scale = settings.gain * sensitivity / self.adaptation.x;
        let matching = eye.map(|eye| eye.matching(&ReceptorAdaptation::adapted_to(self.adaptation)));
        let from_xyz = settings.display.xyz_from_rgb().inverse();
        let balanced: DMat3 = space::bradford_to_d65(self.white) * ColourSpace::REC709.xyz_from_rgb();

        let shown = |cell: &Vec4| {
            let real = luminances(*cell);
            let blend = if settings.rods { MesopicCoefficient::at(real.x, real.y) } else { MesopicCoefficient::CONES };
            let felt = matching.as_ref().map_or(real, |matching| matching(real));
            let (luminance, cone_fraction) = blend.luminance(felt.x, felt.y);
            // The rods see no colour.
            let xyz = balanced * cell.truncate().as_dvec3();
            let tint = if xyz.y > 0.0 { DVec3::ONE.lerp(from_xyz * xyz / xyz.y, cone_fraction) } else { DVec3::ONE };
            let (tint, ratio) = (display::within_gamut(tint), luminance * scale);
            match settings.operator {
                ToneMapOperator::Exposure => (tint * MID_GREY * ratio).min(DVec3::ONE),
                ToneMapOperator::Filmic => {
                    let odds = ratio.powf(FILMIC_CONTRAST) * MID_GREY / (1.0 - MID_GREY);
                    display::fit_to_display(tint, odds / (1.0 + odds), MID_GREY * ratio)
                }
                _ => {
                    let value = self.curve.at(ratio);
                    display::fit_to_display(tint, value.min(1.0), value)
                }
            }
        };
        ToneMappedImage {
            width: retinal_image.image.width,
            pixels: parallel::from_fn(retinal_image.image.pixels.len(), |at| {
                shown(&retinal_image.image.pixels[at]).as_vec3()
            }),
        }
    }
}
