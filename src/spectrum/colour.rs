//! Colorimetry: the CIE 1931 colour-matching functions, the scotopic observer, and conversions between spectra, XYZ and
//! linear Rec.709 RGB.

use std::sync::LazyLock;

use glam::DMat3;

use super::upsampling::{d65_normalised, rgb_reflectance};
use super::{ColourSpace, SpectralCurve, TabulatedSpectrum, WavelengthRange};
use crate::math::minimisation::minimise_in_interval;
use crate::math::{DVec2, DVec3};

/// The photopic luminous efficacy in lm/W, where the CIE 1931 observer's y is 1.
pub const LUMINOUS_EFFICACY: f64 = 683.0;

/// The scotopic (rod) luminous efficacy in lm/W, at the peak of its curve.
pub const SCOTOPIC_EFFICACY: f64 = 1700.0;

type BuiltInTables = LazyLock<Vec<(&'static str, TabulatedSpectrum)>>;
static OBSERVER: BuiltInTables = LazyLock::new(|| TabulatedSpectrum::built_in(include_str!("../../data/observer.csv")));
static SCOTOPIC_OBSERVER: BuiltInTables =
    LazyLock::new(|| TabulatedSpectrum::built_in(include_str!("../../data/scotopic.csv")));

static XYZ_FROM_RGB: LazyLock<DMat3> = LazyLock::new(|| ColourSpace::REC709.xyz_from_rgb());
static RGB_FROM_XYZ: LazyLock<DMat3> = LazyLock::new(|| XYZ_FROM_RGB.inverse());

fn triple_at(tables: &BuiltInTables, nm: f64) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|column| tables[column].1.at(nm)))
}

/// The CIE 1931 X, Y and Z of one watt at this wavelength, in lumens.
pub fn observer(nm: f64) -> DVec3 {
    if WavelengthRange::VISIBLE.contains(nm) { triple_at(&OBSERVER, nm) * LUMINOUS_EFFICACY } else { DVec3::ZERO }
}

/// The scotopic lumens of one watt at this wavelength.
pub fn scotopic(nm: f64) -> f64 {
    if SCOTOPIC_OBSERVER[0].1.range().contains(nm) { SCOTOPIC_OBSERVER[0].1.at(nm) * SCOTOPIC_EFFICACY } else { 0.0 }
}

/// The scotopic luminance of each Rec.709 primary, if it has the smooth spectrum that an `Rgb` light has.
pub fn scotopic_of_primaries() -> DVec3 {
    static RATIOS: std::sync::LazyLock<DVec3> = std::sync::LazyLock::new(|| {
        let over_spectrum = |rgb: DVec3, observer: fn(f64) -> f64| -> f64 {
            (360..=830).map(f64::from).map(|nm| rgb_reflectance(rgb, nm) * d65_normalised(nm) * observer(nm)).sum()
        };
        DVec3::from_array(DVec3::AXES.map(|rgb| over_spectrum(rgb, scotopic)))
            / over_spectrum(DVec3::ONE, |nm| observer(nm).y)
    });
    *RATIOS
}

/// The correlated colour temperature in kelvins: that of the black body which is nearest in the CIE 1960 diagram. It is
/// `None` beyond 1000 to 100,000 K, or further than 0.05 from the Planckian locus (CIE 15:2004, section 9.5).
pub fn correlated_temperature(xyz: DVec3) -> Option<f64> {
    const MIREDS: [f64; 2] = [10.0, 1000.0];
    static OBSERVER_ROWS: LazyLock<Vec<(f64, DVec3)>> =
        LazyLock::new(|| (360..=830).step_by(5).map(f64::from).map(|nm| (nm, observer(nm))).collect());
    let uv = |xyz: DVec3| DVec2::new(4.0 * xyz.x, 6.0 * xyz.y) / xyz.dot(DVec3::new(1.0, 15.0, 3.0));
    let squared_distance = &mut |mireds: f64| {
        let body = SpectralCurve::Blackbody { kelvin: 1e6 / mireds };
        uv(OBSERVER_ROWS.iter().map(|&(nm, observer)| observer * body.at(nm)).sum()).distance_squared(uv(xyz))
    };
    let mireds =
        (xyz.y > 0.0).then(|| minimise_in_interval(squared_distance, [MIREDS[0] - 1.0, MIREDS[1] + 10.0], 1e-5))?;
    (squared_distance(mireds) <= 0.05 * 0.05 && (MIREDS[0]..=MIREDS[1]).contains(&mireds)).then_some(1e6 / mireds)
}

pub fn xyz_from_rgb(rgb: DVec3) -> DVec3 {
    *XYZ_FROM_RGB * rgb
}

pub fn rgb_from_xyz(xyz: DVec3) -> DVec3 {
    *RGB_FROM_XYZ * xyz
}

pub fn luminance_of_rgb(rgb: DVec3) -> f64 {
    XYZ_FROM_RGB.row(1).dot(rgb)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spectrum::illuminant;

    /// The spectra are summed in steps of 1 nm from 380 to 780 nm, as the reference's were.
    #[test]
    fn the_observer_and_illuminants_match_colour_science() {
        for line in include_str!("../../validation/reference/colour.csv").lines().skip(1).take(6) {
            let cells: Vec<&str> = line.split(',').collect();
            let light = illuminant::find(cells[0]).unwrap().emission.continuum;
            let xyz: DVec3 = (380..=780).map(f64::from).map(|nm| observer(nm) * light.at(nm)).sum();
            let expected = DVec3::from_array([1, 2, 3].map(|column| cells[column].parse().unwrap()));
            // The reference interpolates A from a table at 5 nm, and here it follows its formula.
            let tolerance = if cells[0] == "A" { 1e-4 } else { 1e-6 };
            assert!(expected.abs_diff_eq(xyz / xyz.y, tolerance), "{}: {}", cells[0], xyz / xyz.y);
        }
    }

    #[test]
    fn an_rgb_light_has_the_colour_that_it_was_made_from() {
        let white = SpectralCurve::RgbLight(DVec3::ONE).integral(WavelengthRange::VISIBLE, |nm| observer(nm).y);
        for rgb in [DVec3::X, DVec3::Y, DVec3::Z, DVec3::ONE, DVec3::new(0.7, 0.3, 0.05)] {
            let xyz = [0, 1, 2]
                .map(|axis| SpectralCurve::RgbLight(rgb).integral(WavelengthRange::VISIBLE, |nm| observer(nm)[axis]));
            // The tabulated D65 lies 4e-4 from Rec.709's white, which is rounded to four digits.
            assert!((rgb_from_xyz(xyz.into()) / white).abs_diff_eq(rgb, 5e-4), "{rgb}");
            let samples = SpectralCurve::RgbReflectance(rgb).samples(WavelengthRange::WIDEST);
            assert!(samples.iter().all(|sample| (-1e-12..=1.0 + 1e-12).contains(&sample.1)));
        }
    }
}
