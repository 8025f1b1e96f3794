//! Lightness anchoring (Gilchrist and others 1999): the brightest broad surface in view is seen as white, and the others
//! are judged against it. In dim light it is seen as a grey, which is darker the less light there is.

use super::grid::RgbScotopicImage;

/// A surface is broad if it spans this fraction of the picture's shorter side, and at least three foveal samples.
const BROAD_FRACTION: f64 = 0.07;
/// The display value of the anchor in full daylight, which leaves room above it for highlights and lamps.
const DAYLIGHT_WHITE: f64 = 0.87;
/// The luminance of the display's white, in cd/m². An anchor that is dimmer is shown with its own luminance.
pub const DISPLAY_WHITE: f64 = 100.0;
/// How sharply the one gives way to the other.
const KNEE_POWER: f64 = 4.0;
/// Anchoring makes the anchor no darker than this, so that the shapes in a dark room can still be made out.
const NIGHT_GREY: f64 = 0.05;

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

/// Changes the display values of a tone curve so that its anchor is seen as white, or as a grey in dim light.
pub struct Anchoring {
    /// The display value of the anchor before and after.
    before: f64,
    after: f64,
    /// Whether dim light looks dim.
    sensitivity: bool,
}

/// How near to white a surface of this `luminance` can look, from 0 to 1.
fn whiteness(luminance: f64, sensitivity: bool) -> f64 {
    let dimness = if sensitivity { DAYLIGHT_WHITE * DISPLAY_WHITE / luminance } else { 0.0 };
    (1.0 + dimness.powf(KNEE_POWER)).powf(-1.0 / KNEE_POWER)
}

impl Anchoring {
    /// The anchor has this `luminance`, which the curve shows as this `value`.
    pub fn new(luminance: f64, value: f64, sensitivity: bool) -> Self {
        let after = (DAYLIGHT_WHITE * whiteness(luminance, sensitivity)).max(value.min(NIGHT_GREY));
        Self { before: value.max(1e-30), after, sensitivity }
    }

    /// The new display value of a `luminance` that had this `value`. Above the anchor it rolls off towards 1, with no step
    /// in its slope. What is too dim to look so light is not made lighter.
    pub fn apply(&self, luminance: f64, value: f64) -> f64 {
        let scaled = value * self.after / self.before;
        let (excess, room) = (scaled - self.after, 1.0 - self.after);
        let anchored = if excess <= 0.0 { scaled } else { self.after + room * excess / (excess + room) };
        anchored.min(value.max(whiteness(luminance, self.sensitivity)))
    }
}
