//! Tests of `--json`, and of `--no-picture`.

use serde_json::Value as Json;

use crate::test_dir::TestDir;

const SCENE: &str = r#"Scene(
    camera: (position: (0, 0, 5), fov: 5), film: (size: (4, 2)), render: (spp: 4), environment: (luminance: 100),
    materials: {"glass": Dielectric(ior: 1.5)},
    objects: [(name: "a \"block\"", shape: Box(min: (-1, -1, -1), max: (1, 1, 1)), material: "glass")],
    detectors: [Irradiance(name: "card", position: (0, 2, 0), facing: (0, 1, 0), size: (1, 1))],
)"#;

#[track_caller]
fn assert_near(found: &Json, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() / expected - 1.0).abs() < tolerance, "{found} is not {expected}");
}

#[test]
fn each_command_prints_its_results_as_one_object() {
    let dir = TestDir::with(&[("a.ron", SCENE)]);
    let render = dir.json("render a.ron");
    assert_near(&render["picture"]["luminance"], 100.0, 0.01);
    assert_near(&render["detectors"]["card"]["flux_lm"], 100.0 * std::f64::consts::PI, 0.03);
    assert!(render["files"].as_array().unwrap().iter().all(|file| dir.path(file.as_str().unwrap()).exists()));
    assert_near(&dir.json("probe a.exr")["luminance"], 100.0, 0.01);

    let ray = &dir.json("trace a.ron --from 0,0,5 --direction 0,0,-1")["rays"][0];
    assert!(ray["hits"][0]["object"] == "a \"block\"" && ray["end"] == "escaped", "{ray}");
    assert_near(&ray["hits"][1]["power"], 0.96 * 0.96, 1e-6);
    assert_near(&dir.json("materials N-BK7 --wavelength 587.56")["rows"][0]["n"], 1.5168, 1e-5);
    assert_eq!(dir.json("check a.ron")["is_valid"], true);
}

#[test]
fn a_failure_is_an_object_too() {
    let dir = TestDir::with(&[("a.ron", &SCENE.replace("Dielectric", "Dialectric"))]);
    for command in ["render a.ron", "check a.ron", "trace a.ron --pixel 0,0", "probe a.ron", "sweep a.ron --vary z"] {
        let (status, output, _) = dir.try_run(&format!("{command} --json"));
        let object: Json = serde_json::from_str(&output).unwrap();
        assert!(status == 1 && object["error"].as_str().unwrap().contains("a.ron"), "{command}: {object}");
    }
}

#[test]
fn the_picture_can_be_skipped_and_is_then_left_alone() {
    let dir = TestDir::with(&[("a.ron", SCENE)]);
    let (whole, kept) = (dir.json("render a.ron"), ["a.exr", "a.png"].map(|name| dir.read(name)));
    let part = dir.json("render a.ron --no-picture");
    assert!(part["picture"].is_null() && part["detectors"] == whole["detectors"]);
    assert!(kept == ["a.exr", "a.png"].map(|name| dir.read(name)));
    assert_eq!(dir.json("render a.ron --resume")["picture"]["samples"], 4);
}
