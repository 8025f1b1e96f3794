//! Tests of the analysis of lenses against closed forms, and of the reading of Zemax files.

use std::f64::consts::PI;

use brewster::Error;
use brewster::analysis::{LensDesign, LensReport, LensSettings};

use crate::test_dir::TestDir;

const COOKE: &str = include_str!("../../scenes/parts/cooke.zmx");
const AXIS: [f64; 2] = [0.0; 2];
/// A glass with an index of 1.5 and no dispersion.
const GLASS: &str = "GLAS ___BLANK 1 0 1.5 0";
const FAR: &str = "DISZ INFINITY";

/// A Zemax file at 500 nm, with these lines at its top and in its surfaces. A semicolon ends a line.
fn zmx(header: &str, surfaces: &[&str]) -> String {
    let surfaces = surfaces.iter().enumerate().map(|(number, lines)| format!("SURF {number};{lines};"));
    format!("WAVM 1 0.5 1;{header};{}", String::from_iter(surfaces)).replace(';', "\n")
}

fn read(bytes: impl AsRef<[u8]>, configuration: Option<usize>) -> Result<LensDesign, Error> {
    let (dir, mut settings) = (TestDir::new(), LensSettings::default());
    dir.write("lens.zmx", bytes);
    settings.configuration = configuration;
    LensDesign::read(&dir.path("lens.zmx"), &settings)
}

fn lens(header: &str, surfaces: &[&str]) -> LensDesign {
    read(zmx(header, surfaces), None).unwrap()
}

fn report(header: &str, surfaces: &[&str]) -> LensReport {
    lens(header, surfaces).analyse(None).unwrap()
}

/// An ideal lens of 100 mm at f/10.
fn ideal(more: &str, image_distance: f64) -> LensDesign {
    lens("ENPD 10", &[FAR, &format!("TYPE PARAXIAL;PARM 1 100;{more};DISZ {image_distance}"), ""])
}

#[track_caller]
fn assert_near(found: impl Into<Option<f64>>, expected: f64, tolerance: f64) {
    let found = found.into().unwrap();
    assert!((found - expected).abs() <= tolerance, "{found} should be {expected}");
}

/// Bessel's function of the first kind and order 1, by his integral.
fn bessel_j1(x: f64) -> f64 {
    (0..2000).map(|step| PI * (f64::from(step) + 0.5) / 2000.0).map(|t| (t - x * t.sin()).cos()).sum::<f64>() / 2000.0
}

#[test]
fn a_thick_lens_follows_the_lensmakers_equation_in_any_unit() {
    for (unit, mm) in [("MM", 1.0), ("IN", 25.4)] {
        let surfaces = [FAR, &format!("CURV 0.02;DISZ 6;{GLASS}"), "CURV -0.01;DISZ 60", ""];
        let summary = lens(&format!("UNIT {unit};FNUM 8"), &surfaces).summary();
        let focal_length = mm / (0.5 * (0.03 - 0.5 * 6.0 * 0.02 * 0.01 / 1.5));
        assert_near(summary.focal_length_mm, focal_length, 1e-9);
        assert_near(summary.back_focal_length_mm, focal_length * (1.0 - 6.0 * 0.01 / 1.5), 1e-9);
        assert_near(summary.front_focal_distance_mm, -focal_length * (1.0 - 6.0 * 0.005 / 1.5), 1e-9);
        assert_near(summary.entrance_pupil_diameter_mm, focal_length / 8.0, 1e-9);
    }
}

#[test]
fn a_round_pupil_has_airys_pattern_and_its_mtf() {
    let (lens, aperture) = (ideal("", 100.0), 0.05_f64.atan().sin());
    let frequencies = [0.0, 0.7, 31.0, 100.0, 170.0, 230.0];
    let mtf = lens.mtf(AXIS, &frequencies).unwrap();
    for (at, frequency) in frequencies.into_iter().enumerate() {
        let angle = (frequency * 5e-4 / (2.0 * aperture)).min(1.0).acos();
        for curve in [&mtf.tangential, &mtf.sagittal, &mtf.tangential_limit] {
            assert_near(curve[at], (2.0 * angle - (2.0 * angle).sin()) / PI, 2e-3);
        }
    }
    let psf = lens.psf(AXIS).unwrap();
    assert_near(psf.strehl_ratio, 1.0, 1e-6);
    for pixel in 1..=40_u16 {
        let x = 2.0 * PI * aperture * psf.pixel_mm * f64::from(pixel) / 5e-4;
        assert_near(psf.irradiance[40][40 + usize::from(pixel)], (2.0 * bessel_j1(x) / x).powi(2), 2e-3);
    }
}

#[test]
fn a_quarter_wave_of_defocus_gives_rayleighs_strehl_ratio() {
    let shift = 0.25 * 5e-4 / (1.0 - 0.05_f64.atan().cos());
    let report = ideal("", 100.0 + shift).analyse(None).unwrap();
    let (image, wavefront) = (&report.images[0], report.images[0].wavefront.as_ref().unwrap());
    assert_near(image.strehl_ratio, 8.0 / (PI * PI), 2e-3);
    assert_near(image.spot.as_ref().unwrap().rms_radius_mm, 0.05 * shift / 2_f64.sqrt(), 1e-7);
    // The rim's ray misses the centre of the reference sphere, and so meets that a little later.
    let rim_waves = 0.25 - (0.05 * shift).powi(2) / (2.0 * 100.0) / 5e-4;
    assert_near(wavefront.rms_waves, rim_waves / 12_f64.sqrt(), 1e-4);
    assert_near(wavefront.zernike_waves.as_ref().unwrap()[3], rim_waves / 2.0, 1e-5);
}

/// At 120 waves of defocus the wavefront changes by almost four waves from one cell of the pupil to the next.
#[test]
fn a_great_blur_has_the_mtf_of_a_disc_and_no_aliases() {
    let (lens, radius) = (ideal("", 148.0), 2.4);
    let frequencies = Vec::from_iter((1..60).map(|step| 0.04 * f64::from(step * step)));
    let mtf = lens.mtf(AXIS, &frequencies).unwrap();
    for (frequency, found) in frequencies.into_iter().zip(mtf.tangential) {
        let x = 2.0 * PI * radius * frequency;
        assert_near(found, (2.0 * bessel_j1(x) / x).abs(), 0.01);
    }
    assert_eq!(lens.psf(AXIS).unwrap().strehl_ratio, None);
}

#[test]
fn an_obscuration_takes_its_share_of_the_light_and_narrows_the_core() {
    let lens = ideal("OBSC 0 2.5", 100.0).with_fields(&[[0.0, 0.1]]).unwrap();
    assert_near(lens.analyse(None).unwrap().field_scan[0].unvignetted, 0.75, 0.005);
    let psf = lens.psf(AXIS).unwrap();
    let x = 2.0 * PI * 0.05_f64.atan().sin() * psf.pixel_mm * 6.0 / 5e-4;
    assert_near(psf.irradiance[46][40], ((2.0 * bessel_j1(x) - bessel_j1(x / 2.0)) / (0.75 * x)).powi(2), 2e-3);
}

/// Welford gives the sums of a mirror at its stop, and Coddington's equations give its foci.
#[test]
fn a_spherical_mirror_has_the_aberrations_of_the_textbook() {
    let mirror = |conic: f64| format!("CURV -0.0025;CONI {conic};GLAS MIRROR;DISZ -200");
    let report = report("ENPD 20;YFLN 0 1", &[FAR, &mirror(0.0), ""]);
    let (summary, angle) = (&report.summary, 1_f64.to_radians());
    assert_near(summary.focal_length_mm, 200.0, 1e-9);
    assert_near(summary.back_focal_length_mm, 200.0, 1e-9);
    let (invariant, power) = (10.0 * angle.tan(), 1.0 / 200.0_f64);
    let petzval = -invariant * invariant * power;
    let sums = [1e4 * power.powi(3) / 4.0, -100.0 * power * power * invariant / 2.0, -petzval, petzval, 0.0];
    summary.seidel.unwrap().values().into_iter().zip(sums).for_each(|(found, sum)| assert_near(found, sum, 1e-12));

    let zernike = |field: usize| report.images[field].wavefront.as_ref().unwrap().zernike_waves.as_ref().unwrap();
    assert_near(zernike(0)[8], sums[0] / 8.0 / 6.0 / 5e-4, 1e-4);
    assert_near(zernike(1)[7].abs(), sums[1].abs() / 2.0 / 3.0 / 5e-4, 1e-3);
    let edge = report.field_scan.last().unwrap();
    assert_near(edge.tangential_focus_mm, 200.0 * angle.sin().powi(2), 1e-6);
    assert_near(edge.sagittal_focus_mm, 0.0, 1e-6);

    let paraboloid = lens("ENPD 100", &[FAR, &mirror(-1.0), ""]);
    assert_near(paraboloid.summary().seidel.unwrap().spherical_mm, 0.0, 1e-12);
    assert_near(paraboloid.trace_ray(AXIS, [0.6, 0.8], None).unwrap().opd_waves, 0.0, 1e-6);
}

/// A stop on the face of a block of glass is a pinhole camera that follows Snell's law.
#[test]
fn distortion_transmission_and_illumination_follow_snell_and_fresnel() {
    let surfaces = [FAR, &format!("CURV 1e-3;DISZ 30;{GLASS}"), ""];
    for (degrees, is_f_theta) in [(40.0, false), (85.0, true)] {
        let report = report(&format!("ENPD 0.1;YFLN {degrees}"), &surfaces);
        let (edge, angle) = (report.field_scan.last().unwrap(), f64::to_radians(degrees));
        let inside = (angle.sin() / 1.5).asin();
        assert_eq!(report.is_f_theta, is_f_theta);
        let ideal = if is_f_theta { angle } else { angle.tan() };
        assert_near(edge.distortion_percent, 100.0 * (1.5 * inside.tan() / ideal - 1.0), 1e-3);
        let (difference, sum) = (angle - inside, angle + inside);
        let reflected = (difference.sin() / sum.sin()).powi(2).midpoint((difference.tan() / sum.tan()).powi(2));
        assert_near(edge.transmission, 1.0 - reflected, 1e-4);
    }
    let report = ideal("", 100.0).with_fields(&[[0.0, 30.0]]).unwrap().analyse(None).unwrap();
    assert_near(report.field_scan[20].relative_illumination, 30_f64.to_radians().cos().powi(4), 2e-3);
}

#[test]
fn a_thin_lens_has_a_focal_shift_of_its_focal_length_over_its_abbe_number() {
    let lens = lens("ENPD 5", &[FAR, "CURV 0.01;GLAS ___BLANK 1 0 1.5 50", "DISZ 200", ""]);
    let scan = lens.with_wavelengths(&[486.1327, 587.5618, 656.2725]).unwrap().analyse(None).unwrap().wavelength_scan;
    assert_near(scan[20].focal_shift_mm.unwrap() - scan[0].focal_shift_mm.unwrap(), 200.0 / 50.0, 0.05);
}

#[test]
fn a_grating_follows_its_equation_and_each_wavelength_has_its_own_reference() {
    let surfaces = [FAR, "TYPE DGRATING;PARM 1 0.1;PARM 2 2;DISZ 10", "TYPE PARAXIAL;PARM 1 100;DISZ 100", ""];
    let lens = lens("ENPD 10;WAVM 2 0.6 1", &surfaces);
    assert_near(lens.trace_ray(AXIS, AXIS, Some(600.0)).unwrap().hits[0].direction[1], 2.0 * 0.1 * 0.6, 1e-12);
    assert_near(lens.psf(AXIS).unwrap().strehl_ratio, 1.0, 1e-4);
}

#[test]
fn a_telescope_and_a_telecentric_lens_have_no_infinite_figure() {
    let lenses = ["TYPE PARAXIAL;PARM 1 100;DISZ 120", "TYPE PARAXIAL;PARM 1 20;DISZ 24"];
    let telescope = report("ENPD 10;YFLN 1", &[FAR, lenses[0], lenses[1], ""]);
    assert_eq!(telescope.summary.focal_length_mm, None);
    assert_near(telescope.summary.angular_magnification, -5.0, 1e-9);
    assert_near(telescope.summary.exit_pupil_diameter_mm, 2.0, 1e-9);
    // This is in milliradians.
    assert_near(telescope.images[0].airy_radius_mm, 1.22 * 0.5 / 2.0, 3e-3);

    let telecentric = report("ENPD 10;YFLN 2", &[FAR, "DISZ 100", "TYPE PARAXIAL;PARM 1 100;DISZ 100", ""]);
    assert_eq!(telecentric.summary.exit_pupil_position_mm, None);
    for report in [telescope, telecentric] {
        assert_near(report.images[0].wavefront.as_ref().unwrap().rms_waves, 0.0, 1e-6);
        // The Base64 of a picture may spell anything.
        assert!(report.html().split('"').all(|part| part.starts_with("data:") || !part.contains("NaN")));
    }
}

#[test]
fn another_configuration_has_its_own_values_and_solves() {
    let surfaces = [FAR, &format!("CURV 0.02;{GLASS}"), "DISZ 100;MAZH 0 0", ""];
    let text = zmx("ENPD 5", &surfaces) + "MNUM 2 1\nCRVT 1 1 0.02\nCRVT 1 2 0.01\n";
    let summary = read(&text, Some(2)).unwrap().summary();
    assert_near(summary.focal_length_mm, 200.0, 1e-9);
    assert_near(summary.surfaces[2].thickness_mm, 200.0, 1e-9);
    assert!(read(&text, Some(3)).unwrap_err().to_string().contains("no configuration 3"));
}

#[test]
fn the_command_reads_utf_16_and_writes_a_page_that_escapes_the_file_s_text() {
    let (dir, text) = (TestDir::new(), COOKE.replace("Cooke triplet", "<script>é").replace('\n', "\r\n"));
    dir.write("in/cooke.zmx", Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes)));
    let result = dir.json("lens in/cooke.zmx --field 0 --field 120 --wavelength 550");
    assert_near(result["focal_length_mm"].as_f64(), 50.0, 1e-3);
    assert!(result["warnings"][0].as_str().unwrap().contains("field (0, 120)"));
    let page = String::from_utf8(dir.read("cooke.html")).unwrap();
    assert!(page.contains("&lt;script&gt;é") && !page.contains("<script") && page.contains("Field 120°: no ray"));

    dir.write("lens.html", zmx("ENPD 10", &[FAR, "TYPE PARAXIAL;PARM 1 100;DISZ 100", ""]));
    dir.assert_fails("lens lens.html", "one of the inputs");
    dir.assert_fails("lens in/cooke.zmx -o in/cooke.zmx", "must end in .html");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cut_at = |text: &str| COOKE[..COOKE.find(text).unwrap()].to_owned();
    for (text, words) in [
        (zmx("ENPD 5", &[FAR, "", "TYPE BINARY_2", ""]), "surface 2 has the type BINARY_2"),
        (COOKE.replace("GLAS F2", "GLAS F22X"), "surface 3 has the glass \"F22X\""),
        (COOKE.replace("DISZ 6.00755", "DISZ 6.0x"), "after `SURF 2`, has \"6.0x\""),
        (COOKE.replace("DISZ 6.00755", "DISZ nan"), "where a number should be"),
        (COOKE.replace("SURF 3", "SURF 4000000000"), "where 0 to 1000 should be"),
        (COOKE.replace("WAVM 3", "WAVM 4000000000"), "where 0 to 100 should be"),
        (COOKE.replace("YFLN", &format!("YFLN{}", " 1".repeat(500))), "from 1 to 100"),
        (COOKE.replace("ENPD 10", "ENPD 0"), "should be above 0"),
        (COOKE.replace("ENPD 10", ""), "no aperture"),
        (COOKE.replace("PWAV 2", "PWAV 9"), "primary wavelength"),
        (COOKE.replace("MODE SEQ", "MODE NSC"), "non-sequential"),
        (cut_at("SURF 2"), "not a Zemax lens"),
        (cut_at("SURF 7"), "cut short"),
        (String::new(), "not a Zemax lens"),
    ] {
        let message = read(text, None).unwrap_err().to_string();
        assert!(message.contains(words), "{message} should say {words}");
    }
}
