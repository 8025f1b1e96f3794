//! Tests of the figures that sum up a detector's reading, and of their errors.

use std::f64::consts::{LN_2, PI};

use brewster::{Estimate, Options, Reading};

use crate::lab::scene;

const MAP: &str = r#"Irradiance(name: "d", position: (0, 0, 9), facing: (0, 0, -1), size: (8, 6), pixels: (160, 120))"#;

fn read(beam: &str, detector: &str, options: &Options) -> Reading {
    let fields = format!("unit: Millimetre, lights: [Beam(direction: (0, 0, 1), {beam})], detectors: [{detector}]");
    scene(&fields).measure(options).unwrap().readings.remove(0)
}

fn figure(reading: &Reading, name: &str) -> Option<Estimate> {
    reading.measure(name).unwrap().values[0]
}

/// Asserts that each figure is within its tolerance, and within five of its own errors and the rounding of 32 bits.
#[track_caller]
fn assert_figures(reading: &Reading, expected: &[(&str, f64, f64)]) {
    for &(name, expected, tolerance) in expected {
        let Estimate { value, error } = figure(reading, name).unwrap();
        let allowed = tolerance.min(5.0 * error + 1e-5 * expected.abs());
        assert!((value - expected).abs() <= allowed, "{name} is {value} ± {error}, not {expected}");
    }
}

#[test]
fn a_gaussian_spot_has_its_sizes() {
    // The detector is seen from its lit side, so its right is -x.
    let beam = "position: (0.5, 0.25, 0), radius: 1, profile: Gaussian, emission: (power: 1)";
    let within = |fraction: f64| (-(1.0 - fraction).ln() / 2.0).sqrt();
    let expected = [
        ("centroid_x", -0.5, 0.002),
        ("centroid_y", 0.25, 0.002),
        ("rms_radius", 0.5_f64.sqrt(), 0.002),
        ("encircled_radius", within(0.8), 0.005),
        ("encircled_radius_50", within(0.5), 0.005),
        ("fwhm_x", (2.0 * LN_2).sqrt(), 0.03),
        ("fwhm_y", (2.0 * LN_2).sqrt(), 0.03),
        ("peak_w_per_m2", 2e6 / PI, 2e4),
    ];
    assert_figures(&read(beam, MAP, &Options::default().samples(32)), &expected);
}

#[test]
fn the_moments_of_a_slit_do_not_depend_on_the_pixels() {
    let beam = "position: (0, 0, 0), slit: (3, 1), emission: (power: 1)";
    let (options, rms) = (&Options::default().samples(8), ("rms_radius", (10.0_f64 / 12.0).sqrt(), 0.002));
    assert_figures(&read(beam, &MAP.replace("160, 120", "1, 1"), options), &[rms]);
    assert_figures(&read(beam, MAP, options), &[rms, ("fwhm_x", 3.0, 0.02), ("fwhm_y", 1.0, 0.02)]);
}

#[test]
fn widths_and_peaks_hold_where_most_pixels_get_no_ray() {
    let fine = &MAP.replace("160, 120", "400, 300");
    for seed in 0..4 {
        let spot = |shape: &str| {
            let beam = format!("position: (0, 0, 0), {shape}, emission: (spectrum: Line(532), power: 1)");
            read(&beam, fine, &Options::default().samples(1 + seed as u32).seed(seed))
        };
        let (width, peak) = (1.5 * (2.0 * LN_2).sqrt(), 2e6 / PI / 2.25);
        let gaussian = [("fwhm_x", width, 0.15), ("fwhm_y", width, 0.15), ("peak_w_per_m2", peak, 0.08 * peak)];
        assert_figures(&spot("radius: 1.5, profile: Gaussian"), &gaussian);
        assert_figures(&spot("radius: 2.5"), &[("fwhm_x", 5.0, 0.1), ("peak_w_per_m2", 1e6 / PI / 6.25, 1500.0)]);
        assert_figures(&spot("slit: (0.08, 5)"), &[("fwhm_x", 0.08, 0.01), ("fwhm_y", 5.0, 0.1)]);
    }
}

#[test]
fn the_errors_of_a_spot_within_one_pixel_cover_its_size() {
    for x in [0.0, 0.01, 0.025] {
        let beam = format!("position: ({x}, 0, 0), radius: 0.001, emission: (power: 1)");
        let reading = &read(&beam, MAP, &Options::default().samples(1));
        for name in ["fwhm_x", "fwhm_y", "encircled_radius"] {
            assert!(figure(reading, name).is_some_and(|own| own.value - own.error < 0.0008), "{name} at {x}");
        }
    }
}

/// A ten-thousandth of the light, evenly over the detector, would make the second moment 17 times as great.
#[test]
fn a_faint_haze_is_left_out_of_the_rms_radius_and_a_second_spot_is_not() {
    let with = |other: &str| {
        let spot = "position: (1.1, 0.4, 0), radius: 0.01, emission: (power: 1)";
        read(&format!("{spot}), Beam(direction: (0, 0, 1), {other}"), MAP, &Options::default().samples(8))
    };
    let hazy = with("position: (0, 0, 0), slit: (8, 6), emission: (power: 0.0001)");
    assert!((figure(&hazy, "rms_radius").unwrap().value / 5e-5_f64.sqrt() - 1.0).abs() < 0.005);
    let double = with("position: (-2.9, 0.4, 0), radius: 0.01, emission: (power: 0.25)");
    assert_figures(&double, &[("rms_radius", (2.56_f64 + 5e-5).sqrt(), 0.01)]);
}

#[test]
fn lamps_have_the_chromaticities_and_temperatures_that_the_cie_gives() {
    for (lamp, x, y, kelvin) in [("A", 0.44757, 0.40745, 2856.0), ("D65", 0.31272, 0.32903, 6503.0)] {
        let beam = format!(r#"position: (0, 0, 0), radius: 1, emission: (spectrum: "{lamp}", flux: 1)"#);
        let reading = &read(&beam, MAP, &Options::default().samples(32));
        for (name, expected, tolerance) in
            [("chromaticity_x", x, 3e-4), ("chromaticity_y", y, 3e-4), ("cct_k", kelvin, 10.0)]
        {
            assert!((figure(reading, name).unwrap().value - expected).abs() < tolerance, "{lamp} {name}");
        }
    }
}

#[test]
fn a_triangular_spectrum_has_its_centroid_peak_and_width() {
    let beam = "position: (0, 0, 0), radius: 1, emission: (spectrum: Table([(500, 0), (520, 1), (570, 0)]), power: 1)";
    let spectrometer = r#"Spectrometer(name: "d", position: (0, 0, 9), facing: (0, 0, -1), radius: 2)"#;
    let reading = &read(beam, spectrometer, &Options::default().samples(32));
    assert_figures(reading, &[("centroid_nm", 530.0, 0.05), ("peak_nm", 520.0, 1.6), ("fwhm_nm", 35.0, 0.7)]);
    assert!(figure(reading, "cct_k").is_none() && reading.measure("rms_radius").is_none());
}

#[test]
fn a_dark_detector_has_no_spot_and_no_colour() {
    let reading = read("position: (20, 0, 0), radius: 1, emission: (power: 1)", MAP, &Options::default().samples(1));
    for measure in reading.measures() {
        let expected = ["power_w", "flux_lm", "peak_w_per_m2"].contains(&measure.name).then_some(0.0);
        assert!(measure.values.iter().all(|own| own.map(|own| own.value) == expected), "{measure:?}");
    }
}

#[test]
fn errors_match_the_scatter_between_seeds() {
    let lit_through_fog = scene(&format!(
        "unit: Millimetre, air: (scattering: 0.2, radius: 20), detectors: [{}], \
         lights: [Beam(position: (1, 0, 0), direction: (0, 0, 1), radius: 1, emission: (power: 1))]",
        MAP.replace("160, 120", "16, 12")
    ));
    let reading = |seed| lit_through_fog.measure(&Options::default().samples(1).seed(seed)).unwrap().readings.remove(0);
    let readings: Vec<Reading> = (0..24).map(reading).collect();
    for name in ["centroid_x", "rms_radius", "chromaticity_y", "cct_k"] {
        let figures = || readings.iter().map(|reading| figure(reading, name).unwrap());
        let mean = figures().map(|own| own.value).sum::<f64>() / 24.0;
        let scatter = (figures().map(|own| (own.value - mean).powi(2)).sum::<f64>() / 23.0).sqrt();
        let stated = (figures().map(|own| own.error.powi(2)).sum::<f64>() / 24.0).sqrt();
        assert!((0.6..1.6).contains(&(scatter / stated)), "{name} scatters by {scatter}, and states {stated}");
    }
}
