//! From absolute colour to what a display shows.

use crate::math::DVec3;
use crate::spectrum::colour::luminance_of_rgb;

/// The display value of the picture's geometric mean luminance.
const KEY: f64 = 0.2;
/// Display values are proportional to luminance up to this, and approach 1 smoothly above it.
const SHOULDER: f64 = 0.5;

/// The factor from cd/m² to display values. The geometric mean leaves out what is black or nearly so.
pub fn exposure(luminances: impl Iterator<Item = f64> + Clone) -> f64 {
    let mean = |values: &mut dyn Iterator<Item = f64>| {
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        sum / f64::max(count, 1.0)
    };
    let lit = luminances.filter(|&luminance| luminance > 0.0);
    // The mean square root is raised little by a visible lamp, and lowered little by a dark background.
    let floor = 0.2 * mean(&mut lit.clone().map(f64::sqrt)).powi(2);
    KEY / mean(&mut lit.filter(|&luminance| luminance >= floor).map(f64::ln)).exp()
}

/// sRGB values in [0, 1] for exposed, linear Rec.709. A colour that the display cannot show keeps its hue,
/// and is mixed with white until it can.
pub fn display(rgb: DVec3) -> DVec3 {
    let grey = luminance_of_rgb(rgb);
    if grey <= 0.0 {
        return DVec3::ZERO;
    }
    let rgb = DVec3::splat(grey).lerp(rgb, (grey / (grey - rgb.min_element().min(0.0))).min(1.0));
    let peak = rgb.max_element();
    let over = (peak - SHOULDER).max(0.0);
    let shown = peak.min(SHOULDER) + over * (1.0 - SHOULDER) / (over + 1.0 - SHOULDER);
    let bleached = (rgb * (shown / peak)).lerp(DVec3::splat(shown), over / (over + 12.0));
    bleached
        .map(|value| if value <= 0.003_130_8 { 12.92 * value.max(0.0) } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 })
}
