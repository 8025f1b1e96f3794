//! Tests of `Expr`, and of parameters that declare a range, a unit or choices.

use brewster::{Scene, SceneDesc};

use crate::test_dir::TestDir;

/// A wall that fills the picture, with the luminance `level`.
fn wall(parameters: &str, level: &str) -> String {
    format!(
        "Scene(parameters: {{{parameters}}}, camera: (position: (0, 0, 1)), film: (size: (Expr(\"1 + 1\"), 2)), \
         render: (spp: 4), environment: (luminance: {level}))"
    )
}

#[track_caller]
fn assert_luminance(dir: &TestDir, arguments: &str, expected: f64) {
    let found = dir.json(&format!("render {arguments}"))["picture"]["luminance"].as_f64().unwrap();
    assert!((found / expected - 1.0).abs() < 2e-3, "{arguments} gave {found}, not {expected}");
}

#[test]
fn a_formula_follows_its_parameters_through_a_saved_copy() {
    let parameters =
        r#""tilt": (default: 60, range: (0, 89), unit: "degrees"), "inch": 25.4, "half": Expr("inch / 2")"#;
    let dir = TestDir::with(&[("a.ron", &wall(parameters, r#"Expr("half * cos(tilt)")"#))]);
    let scene = Scene::load(dir.path("a.ron")).unwrap();
    scene.description().save(dir.path("b.ron")).unwrap();
    for file in ["a.ron", "b.ron"] {
        assert_luminance(&dir, file, 6.35);
        assert_luminance(&dir, &format!("{file} --set tilt=0 --set inch=50"), 25.0);
        assert_luminance(&dir, &format!("{file} --set half=8"), 4.0);
        dir.assert_fails(&format!("check {file} --set tilt=90"), "89");
        let tilt = &dir.json(&format!("check {file}"))["parameters"]["tilt"];
        assert!(tilt["unit"] == "degrees" && tilt["range"][1] == 89.0 && tilt["value"] == 60.0, "{tilt}");
    }
}

#[test]
fn a_formula_may_be_keyed() {
    let level = r#"Keys([(0, Expr("2 * a")), (1, Expr("6 * a"))])"#;
    let scene = wall(r#""a": 10"#, level).replace("Scene(", "Scene(animation: (frames: 3, fps: 2), ");
    assert_luminance(&TestDir::with(&[("a.ron", &scene)]), "a.ron --frame 2", 40.0);
}

#[test]
fn a_parameter_takes_only_its_choices() {
    let dir = TestDir::with(&[("a.ron", &wall(r#""a": (default: 2, choices: [2, 5])"#, r#"Parameter("a")"#))]);
    assert_luminance(&dir, "a.ron --set a=5", 5.0);
    dir.assert_fails("check a.ron --set a=3", "one of its choices");
}

#[test]
fn mistakes_in_arithmetic_are_named() {
    let cases = [
        ("", "25.4 / 2", "Expr("),
        ("", "2*3", "Expr("),
        (r#""a": 1"#, r#"Parameter("a") + 1"#, "Expr("),
        (r#""tilt": 1"#, r#"Expr("cos(tlit)")"#, "tilt"),
        (r#""a": "F2""#, r#"Expr("2 * a")"#, "number"),
        (r#""a": Expr("b"), "b": Expr("a")"#, r#"Expr("a")"#, "depends on itself"),
        ("", r#"Expr("1 / 0")"#, "inf"),
        ("", r#"Expr("sqrt(-1)")"#, "NaN"),
        ("", r#"Expr("1 - 2")"#, "-1"),
        (r#""a": (default: 5, range: (0, 1))"#, r#"Parameter("a")"#, "from 0 to 1"),
    ];
    for (parameters, level, words) in cases {
        let error = SceneDesc::parse(&wall(parameters, level), "a.ron").and_then(Scene::new).unwrap_err().to_string();
        assert!(error.contains(words) && error.contains("a.ron"), "{level} gave {error}");
    }
}
