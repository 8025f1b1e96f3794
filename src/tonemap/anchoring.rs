//! Lightness anchoring (Gilchrist and others 1999): the brightest broad surface in view is seen as white, and the others
//! are judged against it. In dim light it is seen as a grey, which is darker the less light there is.

use super::grid::RgbScotopicImage;

/// A surface is broad if it spans this fraction of the picture's shorter side, and at least three foveal samples.
const BROAD_FRACTION: f64 = 0.07;
/// The display value of the anchor in full daylight, which leaves room above it for highlights and lamps.
const DAYLIGHT_WHITE: f64 = 0.87;
/// The luminance in cd/m² at which the anchor has half that value, and the log-log slope of its value far below that.
const HALF_WHITE_LUMINANCE: f64 = 3.0;
const DIM_SLOPE: f64 = 0.6;

/// The luminance of the brightest broad surface, among foveal `luminances` that are laid out as the `fovea` is. If
/// nothing broad is lit, it is that of the brightest sample.
pub fn anchor_luminance(fovea: &RgbScotopicImage, luminances: &[f64]) -> f64 {
    let (width, height) = (fovea.width, fovea.height);
    let side = ((BROAD_FRACTION * width.min(height) as f64).round() as usize).max(3);
    let (across, down) = (side.min(width), side.min(height));
    let least_in_patch = |x: usize, y: usize| {
        (y..y + down).flat_map(|row| &luminances[row * width + x..][..across]).copied().fold(f64::MAX, f64::min)
    };
    let patches = (0..=height - down).flat_map(|y| (0..=width - across).map(move |x| (x, y)));
    let broad = patches.map(|(x, y)| least_in_patch(x, y)).fold(0.0, f64::max);
    if broad > 0.0 { broad } else { luminances.iter().copied().fold(0.0, f64::max) }
}

/// The display value of an anchor of this `luminance`. Without the eye's `sensitivity`, it is always that of daylight.
pub fn anchor_value(luminance: f64, sensitivity: bool) -> f64 {
    DAYLIGHT_WHITE / if sensitivity { 1.0 + (HALF_WHITE_LUMINANCE / luminance).powf(DIM_SLOPE) } else { 1.0 }
}

/// The display value of what is `relative` times as bright as an anchor that has this `value`. Above the anchor it rolls
/// off towards 1, with no step in its slope.
pub fn anchored(relative: f64, value: f64) -> f64 {
    let (excess, room) = (value * (relative - 1.0), 1.0 - value);
    if excess <= 0.0 { value * relative } else { value + room * excess / (excess + room) }
}
