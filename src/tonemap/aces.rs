//! The output transform of ACES 1 for an sRGB display of 100 cd/m² in a dim surround: the reference rendering transform
//! (RRT) and then the output device transform (ODT). The constants are those that the Academy publishes.

use std::sync::LazyLock;

use glam::DMat3;

use crate::math::DVec3;
use crate::spectrum::{ColourSpace, space};

/// A quadratic B-spline in log10 units, with evenly spaced knots on each side of a middle point.
struct SegmentedSpline {
    /// The least, the middle and the greatest input.
    knots: [f64; 3],
    low: &'static [f64],
    high: &'static [f64],
    /// The log-log slope beyond the greatest input. Below the least it is 0.
    end_slope: f64,
}

impl SegmentedSpline {
    fn at(&self, value: f64) -> f64 {
        let (log, [first, middle, last]) = (value.max(1e-10).log10(), self.knots.map(f64::log10));
        let (controls, fraction) = match log < middle {
            true => (self.low, (log - first) / (middle - first)),
            false => (self.high, (log - middle) / (last - middle)),
        };
        let segments = controls.len() - 2;
        let place = fraction.clamp(0.0, 1.0) * segments as f64;
        let segment = (place as usize).min(segments - 1);
        let (t, [a, b, c]) = (place - segment as f64, [0, 1, 2].map(|offset| controls[segment + offset]));
        let inside = (a / 2.0 - b + c / 2.0) * t * t + (b - a) * t + (a + b) / 2.0;
        10.0_f64.powf(inside + self.end_slope * (log - last).max(0.0))
    }
}

const RRT_SPLINE: SegmentedSpline = SegmentedSpline {
    knots: [0.18 / 32_768.0, 0.18, 0.18 * 262_144.0],
    low: &[-4.0, -4.0, -3.157_376_577_3, -0.485_249_995_8, 1.847_732_470_6],
    high: &[-0.718_548_242_5, 2.081_030_717_2, 3.668_124_123_7, 4.0, 4.0],
    end_slope: 0.0,
};

static ODT_SPLINE: LazyLock<SegmentedSpline> = LazyLock::new(|| SegmentedSpline {
    knots: [-6.5_f64, 0.0, 6.5].map(|stops| RRT_SPLINE.at(0.18 * stops.exp2())),
    low: &[
        -1.698_970_004_3,
        -1.698_970_004_3,
        -1.4779,
        -1.2291,
        -0.8648,
        -0.448,
        0.005_18,
        0.451_108_033_4,
        0.911_374_441_4,
    ],
    high: &[0.515_438_696_5, 0.847_043_778_3, 1.1358, 1.3802, 1.5197, 1.5985, 1.6467, 1.674_609_135_7, 1.687_873_339],
    end_slope: 0.04,
});

/// The luminances of the cinema's black and white, in cd/m².
const CINEMA_RANGE: [f64; 2] = [0.02, 48.0];
const DIM_SURROUND_GAMMA: f64 = 0.9811;

struct Matrices {
    ap0_from_rec709: DMat3,
    ap1_from_ap0: DMat3,
    rec709_from_ap1: DMat3,
    ap1_luminances: DVec3,
}

static MATRICES: LazyLock<Matrices> = LazyLock::new(|| {
    let rec709_from = |own: ColourSpace| {
        ColourSpace::REC709.xyz_from_rgb().inverse() * space::bradford_to_d65(own.white()) * own.xyz_from_rgb()
    };
    let (ap0, ap1) = (ColourSpace::ACES_2065, ColourSpace::ACES_CG);
    Matrices {
        ap0_from_rec709: rec709_from(ap0).inverse(),
        ap1_from_ap0: ap1.xyz_from_rgb().inverse() * ap0.xyz_from_rgb(),
        rec709_from_ap1: rec709_from(ap1),
        ap1_luminances: ap1.xyz_from_rgb().row(1),
    }
});

/// The RRT's glow module, which lifts dark saturated colours, and its red modifier.
fn sweetened(ap0: DVec3) -> DVec3 {
    let [r, g, b] = ap0.to_array();
    let saturation = (ap0.max_element().max(1e-10) - ap0.min_element().max(1e-10)) / ap0.max_element().max(0.01);
    let luminance = (r + g + b + 1.75 * (b * (b - g) + g * (g - r) + r * (r - b)).max(0.0).sqrt()) / 3.0;
    let offset = (saturation - 0.4) / 0.4;
    let shaped = (1.0 + offset.signum() * (1.0 - (1.0 - offset.abs()).max(0.0).powi(2))) / 2.0;
    let glowing = ap0 * (1.0 + 0.05 * shaped * (0.08 / luminance.max(1e-10) - 0.5).clamp(0.0, 1.0));

    // The weight is a cubic B-spline of the hue that is 135° wide, with a peak of 1.
    let distance = (3.0_f64.sqrt() * (g - b)).atan2(2.0 * r - g - b).to_degrees().abs() / (135.0 / 4.0);
    let weight = ((2.0 - distance).max(0.0).powi(3) - 4.0 * (1.0 - distance).max(0.0).powi(3)) / 4.0;
    glowing.with_x(glowing.x + weight * saturation * (0.03 - glowing.x) * (1.0 - 0.82))
}

/// Takes scene-linear Rec.709 to the display's linear Rec.709, which is not yet clamped.
pub fn output_transform(rgb: DVec3) -> DVec3 {
    let Matrices { ap0_from_rec709, ap1_from_ap0, rec709_from_ap1, ap1_luminances } = &*MATRICES;
    let saturated = |ap1: DVec3, factor: f64| DVec3::splat(ap1.dot(*ap1_luminances)).lerp(ap1, factor);
    let ap1 = (*ap1_from_ap0 * sweetened(*ap0_from_rec709 * rgb).max(DVec3::ZERO)).max(DVec3::ZERO);
    let [black, white] = CINEMA_RANGE;
    let cinema = (saturated(ap1, 0.96).map(|value| ODT_SPLINE.at(RRT_SPLINE.at(value))) - black) / (white - black);
    let dim = cinema * cinema.dot(*ap1_luminances).max(1e-10).powf(DIM_SURROUND_GAMMA - 1.0);
    *rec709_from_ap1 * saturated(dim, 0.93)
}
