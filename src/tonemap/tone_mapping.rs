//! Tone mapping: how a viewer who has adapted to an image maps its light to the display.

use glam::{DMat3, Vec4};

use super::anchoring::anchor_luminance;
use super::mesopic::MesopicCoefficient;
use super::retinal_image::{MIN_LUMINANCE, foveal_luminances, luminances};
use super::tone_curve::{ToneCurve, contrast_threshold};
use super::{
    ReceptorAdaptation, RetinalImage, ToneMapSettings, ToneMappedImage, aces, display, false_colour, view_transforms,
};
use crate::look::{MID_GREY, ToneMapOperator, WhiteBalance};
use crate::math::{DVec2, DVec3};
use crate::parallel;
use crate::spectrum::{ColourSpace, colour, space};

/// The log-log slope of the filmic curve in the shadows.
const FILMIC_CONTRAST: f64 = 1.25;
/// The time constant with which the tone mapping follows the frames of an animation, which smooths over any jump in
/// their histograms.
const FOLLOWING_SECONDS: f64 = 1.0;
/// Two frames have a constant background if this share of their foveal samples agree within the tolerance.
const BACKGROUND_SHARE: f64 = 0.1;
const BACKGROUND_TOLERANCE: f64 = 0.02;
/// A sample that is shown darker than this stays black however the eye adapts, and so is no background.
const MIN_BACKGROUND_VALUE: f64 = 0.002;

#[derive(Clone, Debug)]
pub struct ToneMapping {
    /// The photopic and scotopic adaptation luminances, in cd/m².
    pub adaptation: DVec2,
    /// The xy chromaticity that looks neutral.
    pub white: DVec2,
    /// The luminances at the ends of the scale in cd/m², if the operator is false colour.
    pub false_colour_range: Option<[f64; 2]>,
    curve: ToneCurve,
    /// The luminance beyond which colours begin to go to white, in cd/m², if the curve is anchored.
    anchor: Option<f64>,
    /// The foveal samples of the view that the tone mapping was made for, in cd/m².
    view: Vec<f64>,
    /// The tone mapping that this one is moving towards in an animation.
    goal: Option<Box<ToneMapping>>,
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
        let mut seen = foveal_luminances(&retinal_image.fovea, settings);
        seen.retain(|&luminance| luminance >= MIN_LUMINANCE);
        let white = settings.white.map_or(space::D65, |white| match white {
            WhiteBalance::Estimated => mean_chromaticity(&retinal_image.fovea.pixels),
            WhiteBalance::Given(white) => white.into(),
        });
        let range = (settings.operator == ToneMapOperator::FalseColour)
            .then(|| settings.range.unwrap_or_else(|| false_colour::range(&retinal_image.image)));
        let view = foveal_luminances(&retinal_image.clear_fovea, settings);
        let anchor = settings.anchoring.then(|| anchor_luminance(&retinal_image.fovea, &view).max(MIN_LUMINANCE));
        let mut curve = ToneCurve::new(&seen, adaptation.x, settings.histogram, settings.sensitivity);
        if let Some(anchor) = anchor {
            curve = curve.anchored_at(anchor, anchor / adaptation.x, settings.sensitivity);
        }
        Self { adaptation, white, false_colour_range: range, curve, anchor, view, goal: None }
    }

    /// Whether a visible part of this view is the same in the view of `other`.
    fn shares_background(&self, other: &Self) -> bool {
        let is_constant = |(own, other): &(&f64, &f64)| {
            (*other / *own - 1.0).abs() < BACKGROUND_TOLERANCE
                && self.curve.at(*own / self.adaptation.x) > MIN_BACKGROUND_VALUE
        };
        self.view.iter().zip(&other.view).filter(is_constant).count() as f64
            >= BACKGROUND_SHARE * self.view.len() as f64
    }

    /// Moves towards the tone mapping of a frame that comes `seconds` later. It keeps its goal for as long as a
    /// background stays constant, so that what moves before that does not change it. The false-colour scale never changes.
    pub fn follow(&mut self, next: Self, seconds: f64) {
        if !self.goal.as_deref().unwrap_or(self).shares_background(&next) {
            self.goal = Some(Box::new(next));
        }
        let Some(next) = &self.goal else { return };
        let fraction = -(-seconds / FOLLOWING_SECONDS).exp_m1();
        let change = (next.adaptation / self.adaptation).powf(fraction);
        self.adaptation *= change;
        self.anchor = self.anchor.zip(next.anchor).map(|(own, goal)| own * (goal / own).powf(fraction));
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
        let whitening =
            self.anchor.map(|anchor| self.curve.at(anchor / self.adaptation.x) * self.adaptation.x / anchor);
        let matching = eye.map(|eye| eye.matching(&ReceptorAdaptation::adapted_to(self.adaptation)));
        let from_xyz = settings.display.xyz_from_rgb().inverse();
        let balanced: DMat3 = space::bradford_to_d65(self.white) * ColourSpace::REC709.xyz_from_rgb();

        let from_rec709 = from_xyz * ColourSpace::REC709.xyz_from_rgb();
        let to_rec709 = from_rec709.inverse();
        let by_view_transform = |transform: fn(DVec3) -> DVec3, rgb: DVec3| {
            let within = display::within_gamut(to_rec709 * rgb / colour::luminance_of_rgb(to_rec709 * rgb).max(1e-30));
            let scene_linear = within * colour::luminance_of_rgb(to_rec709 * rgb);
            from_rec709 * transform(scene_linear).clamp(DVec3::ZERO, DVec3::ONE)
        };

        let shown = |cell: Vec4| {
            let real = luminances(cell);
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
                ToneMapOperator::AgX => by_view_transform(view_transforms::agx, tint * MID_GREY * ratio),
                ToneMapOperator::Aces => by_view_transform(aces::output_transform, tint * MID_GREY * ratio),
                ToneMapOperator::PbrNeutral => by_view_transform(view_transforms::pbr_neutral, tint * MID_GREY * ratio),
                ToneMapOperator::Eye | ToneMapOperator::FalseColour => {
                    let value = self.curve.at(ratio);
                    let brightness = whitening.map_or(value, |per_ratio| per_ratio * ratio);
                    display::fit_to_display(tint, value.min(1.0), brightness)
                }
            }
        };
        let cells = &retinal_image.image.pixels;
        // A display's file cannot hold light with no alpha, such as a caustic on a catcher. So alpha is raised to cover it.
        let alpha = parallel::from_fn(retinal_image.alpha.len(), |at| {
            retinal_image.alpha[at].max(cells[at].truncate().max_element() * (MID_GREY * scale) as f32).clamp(0.0, 1.0)
        });
        let straight = |at: usize| alpha.get(at).map_or(cells[at], |alpha| cells[at] / alpha.max(1e-6));
        let pixels = parallel::from_fn(cells.len(), |at| shown(straight(at)).as_vec3());
        ToneMappedImage { width: retinal_image.image.width, pixels, alpha }
    }
}
