//! Runs the manual's worked examples of a lens, a luminaire and a ghost, and checks the numbers that it says to expect.

use std::f64::consts::PI;

use serde_json::Value;

use crate::test_dir::TestDir;

#[track_caller]
fn assert_within(value: &Value, expected: f64, fraction: f64) {
    assert!((value.as_f64().unwrap() / expected - 1.0).abs() <= fraction, "{value} should be {expected}");
}

/// The first-order figures and the MTF are optiland's.
#[test]
fn a_triplet_goes_from_its_file_to_an_mtf_and_a_photograph() {
    let dir = TestDir::new();
    dir.run("init triplet_camera");
    let report = dir.json("lens parts/cooke.zmx");
    assert_within(&report["focal_length_mm"], 50.0, 1e-4);
    assert_within(&report["back_focal_length_mm"], 42.42, 2e-4);
    let lens = brewster::analysis::LensDesign::read(&dir.path("parts/cooke.zmx"), &Default::default()).unwrap();
    assert!(
        (lens.with_wavelengths(&[550.0]).unwrap().mtf([0.0; 2], &[20.0]).unwrap().tangential[0] - 0.8675).abs() < 0.01
    );
    assert!(dir.read("cooke.html").len() > 10_000);

    // Opposite the sun, a ghost outshines the slate behind it until the lens is coated.
    let luminance = |film_nm: &str| {
        let scene = brewster::Scene::load_with(dir.path("triplet_camera.ron"), &[("film_nm", film_nm)]).unwrap();
        let film = scene.render(&brewster::Options::default().size(48, 32).samples(16)).unwrap().film;
        [(35, 23), (36, 23), (35, 24), (36, 24)].map(|(x, y)| film.xyz(x, y)[1]).iter().sum::<f64>()
    };
    assert!(luminance("0") > 5.0 * luminance("100"));
}

/// The whole aperture has the LED's luminance, less two reflections, but for the ring at the foot of the reflector.
#[test]
fn an_led_in_a_collimator_goes_to_an_ies_file() {
    let dir = TestDir::new();
    dir.run("init collimator");
    let far = &dir.json("render collimator.ron --spp 4")["detectors"]["far"];
    let (luminance, aperture) = (100.0 / (PI * PI * 0.25), PI * (10.5_f64.powi(2) - 3.5_f64.powi(2) + 9.0));
    assert_within(&far["axial_cd"], luminance * aperture * 0.92, 0.05);
    assert_within(&far["efficiency"], 0.96, 0.02);
    assert_within(&far["beam_angle"], 4.7, 0.05);
    let floor = r#"detectors: [Irradiance(name: "floor", position: (0, 0, 0), facing: (0, 1, 0), size: (0.02, 0.02))]"#;
    dir.write(
        "room.ron",
        format!(r#"Scene(lights: [Point(position: (0, 3, 0), distribution: "collimator.far.ies")], {floor})"#),
    );
    assert_within(
        &dir.json("render room.ron --spp 1")["detectors"]["floor"]["flux_lm"],
        luminance * aperture * 0.92 * 4e-4 / 9.0,
        0.05,
    );
}

/// Glass of index 1.623 reflects 5.64%, and 0.62% under a quarter wave of MgF2. The strongest ghost has two such reflections,
/// and six refractions as the image has.
#[test]
fn a_ghost_is_found_and_cured_by_a_coating() {
    let dir = TestDir::new();
    dir.run("init ghosts");
    let bare = dir.json("paths ghosts.ron --spp 1 --svg routes.svg --draw 1,2");
    let filter = bare["routes"][1]["filter"].as_str().unwrap();
    assert_eq!(filter, "R triplet/5, R triplet/4");
    assert_within(&bare["routes"][0]["light"], (1.0 - 0.0564_f64).powi(6), 0.01);
    assert!(String::from_utf8_lossy(&dir.read("routes.svg")).contains(filter));

    let coated = dir.json("paths ghosts.ron --spp 1 --set film_nm=100 --only R5,R4 -o ghost.exr");
    let [before, after] = [0.0564_f64, 0.0062].map(|reflectance| reflectance.powi(2) * (1.0 - reflectance).powi(6));
    assert_within(&coated["total"], bare["routes"][1]["light"].as_f64().unwrap() * after / before, 0.15);
    assert!(dir.path("ghost.sensor.png").exists());
}
