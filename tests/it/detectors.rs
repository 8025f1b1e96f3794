//! Tests that detectors read absolute values with correct standard errors, and that beams have their given power and
//! profile.

use std::f64::consts::PI;

use brewster::Options;
use statrs::function::erf::erf;

use crate::command::brewster;
use crate::lab::*;

/// The RON text of a circular spectrometer that faces -z.
fn disc(name: &str, z: f64, radius: f64) -> String {
    format!(r#"Spectrometer(name: "{name}", position: (0, 0, {z}), facing: (0, 0, -1), radius: {radius}),"#)
}

#[test]
fn beams_put_their_power_where_their_shape_says() {
    let slit = r#"Irradiance(name: "a", position: (0, 0, 100), facing: (0, 0, -1), size: (1, 2), pixels: (1, 1))"#;
    let spread = 1.0 + 100.0 * 1.0_f64.to_radians().tan();
    for (beam, strength, detector, watts) in [
        ("radius: 1", "power: 2", disc("a", 100.0, 0.5), 0.5),
        ("radius: 1", "irradiance: 1e6", disc("a", 100.0, 0.5), PI / 4.0),
        ("radius: 1, profile: Gaussian", "power: 1", disc("a", 100.0, 1.0), 1.0 - (-2.0_f64).exp()),
        ("radius: 1, profile: Gaussian", "irradiance: 1e6", disc("a", 100.0, 9.0), PI / 2.0),
        ("radius: 1, divergence: 2", "power: 1", disc("a", 100.0, 1.0), spread.powi(-2)),
        ("radius: 1, divergence: 2, profile: Gaussian", "power: 1", disc("a", 100.0, spread), 1.0 - (-2.0_f64).exp()),
        ("slit: (2, 8)", "power: 1", slit.into(), 1.0 / 8.0),
        ("slit: (0.5, 8)", "power: 1", slit.into(), 1.0 / 4.0),
        ("slit: (0.5, 8), up: (1, 0, 0)", "power: 1", slit.into(), 1.0 / 8.0),
        ("slit: (2, 8), profile: Gaussian", "power: 1", slit.into(), erf(0.5 * 2.0_f64.sqrt()) / 4.0),
    ] {
        let light = format!(
            "Beam(position: (0, 0, 0), direction: (0, 0, 1), {beam}, diffraction: false,
            emission: (spectrum: Line(555), {strength}))"
        );
        let found = &detector_readings(&format!("unit: Millimetre, lights: [{light}], detectors: [{detector}]"), 8)[0];
        println!("{beam}");
        SampleMean::from(found.power).assert_near(watts, 1e-6);
        SampleMean::from(found.flux).assert_near(683.0 * watts, 1e-3);
    }
}

#[test]
fn a_map_follows_the_cosine_cubed_law_the_right_way_up_and_its_errors_are_honest() {
    let fields = r#"unit: Centimetre, lights: [Point(position: (30, 100, -20), emission: (intensity: 50))],
        objects: [(shape: Disc(radius: 500))],
        detectors: [Irradiance(name: "desk", position: (0, 0, 0), facing: (0, 1, 0), size: (120, 80), pixels: (60, 40))]"#;
    let map = &detector_readings(fields, 64)[0];
    assert!(map.size == (60, 40) && (map.area_m2 - 0.96).abs() < 1e-12);
    assert!(glam::DVec2::from(map.cells[0].position).abs_diff_eq((-59.0, 39.0).into(), 1e-12));
    let deviation = |cell: &brewster::Cell| {
        let [x, y] = cell.position;
        let expected = 50.0 * (1.0 + ((x - 30.0).powi(2) + (y - 20.0).powi(2)) / 1e4).powf(-1.5);
        assert!(cell.illuminance.error < 0.1 * expected && (cell.xyz[1] - cell.illuminance.value).abs() < 1e-9);
        (cell.illuminance.value - expected) / cell.illuminance.error
    };
    let SampleMean { mean, error } = SampleMean::from_trials(map.cells.iter().map(deviation));
    let scatter = error * 2400.0_f64.sqrt();
    assert!(mean.abs() < 0.1 && (scatter - 1.0).abs() < 0.08, "{mean} {scatter}");
}

#[test]
fn a_small_meter_reads_the_diffuse_light_of_a_sphere_a_sky_and_fog() {
    let meter = disc("meter", 0.5, 1e-4);
    let lux = |fields: &str| {
        let found = &detector_readings(&format!("{fields}, detectors: [{meter}]"), 16)[0];
        SampleMean { mean: found.flux.value / found.area_m2, error: found.flux.error / found.area_m2 }
    };
    // This is an integrating sphere, with the light at its centre.
    let sphere = r#"lights: [Point(position: (0, 0, 0), emission: (flux: 1))], materials: {"white": Diffuse(reflectance: 0.8)},
        objects: [(shape: Sphere(radius: 1), material: "white")]"#;
    lux(sphere).assert_near(1.0 / PI + 0.8 / 0.2 / (4.0 * PI), 0.0);
    lux("environment: (luminance: 3)").assert_near(3.0 * PI, 0.0);
    lux("air: (absorption: 2), lights: [Point(position: (0, 0, 0), emission: (intensity: 1))]")
        .assert_near(4.0 / 1.0_f64.exp(), 1e-4);
}

#[test]
fn a_spectrometer_resolves_the_sodium_doublet_and_follows_plancks_law() {
    let read = |emission: &str, bins: &str| {
        let light = format!("Beam(position: (0, 0, 0), direction: (0, 0, 1), radius: 1, emission: {emission})");
        let detector = disc("a", 1.0, 2.0).replace("radius", &format!("{bins}, radius"));
        detector_readings(&format!("lights: [{light}], detectors: [{detector}]"), 16).remove(0)
    };
    let sodium = read(r#"(spectrum: "sodium", power: 3)"#, "range_nm: (588, 591), bin_nm: 0.1");
    for bin in &sodium.bins {
        let holds = |nm: f64| f64::from((bin.low_nm..bin.high_nm).contains(&nm));
        SampleMean::from(bin.spectral_power).assert_near((2.0 * holds(588.995) + holds(589.592)) / 0.1, 1e-5);
    }
    assert_eq!(sodium.bins.len(), 30);

    let planck = |nm: f64| nm.powi(-5) / (1.4388e7 / (nm * 3000.0)).exp_m1();
    let over = |low: f64, high: f64| {
        (0..1000).map(|step| planck(low + (high - low) * (f64::from(step) + 0.5) / 1000.0)).sum::<f64>() / 1000.0
    };
    let whole = (PI * 3000.0 / 1.4388e7).powi(4) / 15.0;
    for bin in read("(spectrum: Blackbody(3000), power: 1)", "range_nm: (400, 805), bin_nm: 20").bins {
        assert!(bin.high_nm <= 800.0);
        SampleMean::from(bin.spectral_power).assert_near(over(bin.low_nm, bin.high_nm) / whole, 0.0);
    }
}

#[test]
fn a_detector_counts_light_from_the_front_only_and_casts_no_shadow() {
    let light = "Beam(position: (0, 0, 0), direction: (0, 0, 1), radius: 1, emission: (spectrum: Line(500), power: 1))";
    let turned = disc("back", 2.0, 2.0).replace("-1)", "1)");
    let found = detector_readings(
        &format!("lights: [{light}], detectors: [{} {turned} {}]", disc("a", 1.0, 2.0), disc("b", 3.0, 2.0)),
        4,
    );
    assert!(found[0].power == found[2].power && found[0].power.value > 0.99 && found[1].power.value == 0.0);
}

#[test]
fn a_scene_with_no_camera_writes_tables_plots_and_maps() {
    let text = br#"Scene(unit: Millimetre, lights: [Distant(direction: (0, -1, 0), emission: (spectrum: Line(555), irradiance: 2))], detectors: [
        Irradiance(name: "the map", position: (0, 0, 0), facing: (0, 1, 0), size: (20, 10), pixels: (2, 1)),
        Spectrometer(name: "meter", position: (0, 0, 0), facing: (0, 1, 0), size: (10, 10), range_nm: (554, 556)),
        Spectrometer(name: "dark", position: (0, 0, 0), facing: (0, -1, 0), radius: 1)])"#;
    let files = folder(&[("a.ron", text)]);
    let (status, summary, warnings) = brewster(files.path(), "render a.ron -o out.exr --spp 16");
    assert!(
        status == 0 && summary.contains("the map: ") && summary.contains("Light paths      524,288"),
        "{summary}{warnings}"
    );
    assert!(warnings.contains("no light reached the detector \"dark\"") && warnings.lines().count() == 1);
    let table = |name: &str| -> Vec<Row> {
        csv::Reader::from_path(files.path().join(name)).unwrap().deserialize().map(Result::unwrap).collect()
    };
    let read =
        |row: &Row, value: &str, error: &str| SampleMean { mean: number(&row[value]), error: number(&row[error]) };
    let (map, spectrum) = (table("out.the map.csv"), table("out.meter.csv"));
    assert_eq!(
        [&map[0]["x_mm"], &map[1]["x_mm"], &map[1]["y_mm"], &spectrum[1]["wavelength_nm"]],
        ["-5", "5", "0", "555.5"]
    );
    read(&map[0], "irradiance_W_per_m2", "irradiance_error").assert_near(2.0, 1e-5);
    read(&map[1], "illuminance_lx", "illuminance_error").assert_near(1366.0, 1e-2);
    read(&spectrum[1], "power_W_per_nm", "power_error").assert_near(2e-4, 1e-9);
    read(&spectrum[1], "irradiance_W_per_m2_nm", "irradiance_error").assert_near(2.0, 1e-5);

    let image = exr::prelude::read_all_flat_layers_from_file(files.path().join("out.the map.exr")).unwrap();
    let channel = |name: &str| f64::from(crate::command::channel(&image, name)[0]);
    assert!((channel("irradiance.value") / number(&map[0]["irradiance_W_per_m2"]) - 1.0).abs() < 1e-5);
    let white = 0.2126 * channel("R") + 0.7152 * channel("G") + 0.0722 * channel("B");
    assert!((100.0 * white * PI / channel("illuminance.value") - 1.0).abs() < 1e-3);
    assert!(
        ["out.the map.png", "out.the map.svg", "out.meter.svg"].iter().all(|name| files.path().join(name).exists())
    );
    assert!(!files.path().join("out.exr").exists());

    let scene = brewster::Scene::load(files.path().join("a.ron")).unwrap();
    assert!(scene.render(&Options::default()).unwrap_err().to_string().contains("no `camera`"));
    assert!(brewster(files.path(), "trace a.ron --pixel 1,1").2.contains("needs a scene with a camera"));
}

#[test]
fn the_gallerys_spectrometer_lays_the_sodium_lines_where_the_grating_equation_says() {
    let scene = brewster::Scene::load(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes/spectrometer.ron")).unwrap();
    let plate = &scene.measure(&Options::default().samples(8)).unwrap().readings[0];
    // The detector is seen from the grating, so larger angles lie to the left.
    let place = |nm: f64| -200.0 * ((nm / 1000.0).asin() - 36.107_f64.to_radians()).tan();
    let power = |middle: f64, reach: f64| -> f64 {
        plate
            .cells
            .iter()
            .filter(|cell| (cell.position[0] - middle).abs() < reach)
            .map(|cell| cell.irradiance.value)
            .sum()
    };
    let (d2, d1, all) = (power(place(588.995), 0.025), power(place(589.592), 0.025), power(0.0, 1.0));
    // An Airy disc has 4 λ N / π³ x of its power beyond ±x. With λ N = 7.3 µm, over a slit's image of 37 µm, that is 4.9% beyond
    // ±25 µm. A tenth of that misses the detector or lies under the other line.
    assert!(((d2 + d1) / all - 0.956).abs() < 0.01 && (d2 / d1 - 2.0).abs() < 0.2, "{d2} {d1} {all}");
}

#[test]
fn aiming_from_a_patch_of_a_lamp_keeps_the_etendue_of_two_apertures() {
    // Behind two small holes far apart, any light that fills the view gives L A1 A2 / d².
    for shape in ["Sphere(center: (0.3, 0, -2), radius: 1)", "Box(min: (-1, -1, -3), max: (2, 1, -1))"] {
        let fields = format!(
            "objects: [(shape: {shape}, emission: (radiance: 1), transform: [RotateY(10)]), (shape: Aperture(diameter: 0.02, outer_diameter: 20, diffraction: false))],
            detectors: [{}]",
            disc("a", 2.0, 0.02)
        );
        SampleMean::from(detector_readings(&fields, 16)[0].power).assert_near(PI * 1e-4 * PI * 4e-4 / 4.0, 1e-11);
    }
}

#[test]
fn only_a_dark_detector_whose_back_is_lit_is_told_to_check_its_facing() {
    let dir = crate::test_dir::TestDir::new();
    for (facing, objects, is_turned) in [(-1, "", true), (1, "(shape: Disc(center: (0, 1, 0), radius: 9))", false)] {
        let fields = format!(
            r#"lights: [Beam(position: (0, 2, 0), direction: (0, -1, 0), radius: 0.1, emission: (power: 1))], objects: [{objects}],
            detectors: [Irradiance(name: "m", position: (0, 0, 0), facing: (0, {facing}, 0), size: (1, 1), pixels: (1, 1))]"#
        );
        let summary = dir.render("a.exr", &fields, "--spp 1");
        assert!(summary.contains("no light reached") && summary.contains("`facing`") == is_turned, "{summary}");
    }
}
