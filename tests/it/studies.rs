//! Tests of `brewster sweep` and `brewster optimise`.

use std::f64::consts::PI;

use brewster::study::{Goal, Study, StudyEvent, StudyMeasure, Variation};
use brewster::{CancelToken, Options, Scene};

use crate::lab::number;
use crate::test_dir::TestDir;

/// A square card at a distance `z` from a point light of 1 W, and moved across by `x` and `y`.
const CARD: &str = r#"Scene(
    parameters: {"z": (default: 1, range: (0.5, 2), unit: "m"), "x": 0, "y": 0, "side": 1, "lamp": "A"},
    render: (spp: 1), camera: (position: (0, 0, -1)), film: (size: (2, 2)),
    lights: [Point(position: (0.2, -0.1, 0), emission: (spectrum: Parameter("lamp"), flux: 1))],
    detectors: [Irradiance(
        name: "card", position: (Expr("0.2 + x"), Expr("y - 0.1"), Parameter("z")), facing: (0, 0, -1), size: (Parameter("side"), 1),
    )],
)"#;

/// The fraction of all directions that the card fills.
fn share_of_card(z: f64) -> f64 {
    (1.0 / (1.0 + 4.0 * z * z)).asin() / PI
}

fn rows(dir: &TestDir, name: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(dir.read(name)).unwrap();
    text.lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

#[test]
fn a_sweep_gives_every_combination_as_a_table_and_a_plot() {
    let dir = TestDir::with(&[("card.ron", CARD), ("card.sweep.csv", "earlier")]);
    dir.run("sweep card.ron --vary z=0.5:2:0.5 --vary lamp=A,D65 --measure card.flux_lm");
    let rows = rows(&dir, "card.sweep.csv");
    assert!(rows[0] == ["z", "lamp", "card.flux_lm", "card.flux_lm_error"] && rows.len() == 9);
    for row in &rows[1..] {
        assert!((number(&row[2]) / share_of_card(number(&row[0])) - 1.0).abs() < 0.01, "{row:?}");
    }
    assert!(String::from_utf8(dir.read("card.sweep.svg")).unwrap().contains("z (m)"));
    assert!(dir.read("card.sweep.csv.old") == b"earlier" && !dir.path("card.exr").exists());
}

#[test]
fn a_trial_that_cannot_be_built_has_an_empty_row() {
    let dir = TestDir::with(&[("card.ron", CARD)]);
    assert!(dir.run("sweep card.ron --vary side=-1,1").contains("with side = -1"));
    let rows = rows(&dir, "card.sweep.csv");
    assert!(rows[1] == ["-1", "", ""] && !rows[2][1].is_empty());
    dir.assert_fails("sweep card.ron --vary side=-1,-2 -o none.csv", "with side = -1");
    dir.assert_fails("sweep card.ron --vary z=0:1", "`range`");
    dir.assert_fails("sweep card.ron --vary z --measure card.rms", "`rms_radius`");
    dir.assert_fails("sweep card.ron --vary x=0:1:1e-9", "fewer than");
    dir.assert_fails("optimise card.ron --vary z --minimise card.centroid", "centroid_x");
}

/// A beam that lands `x` and `y` from the middle of a card, with its radius as the sum of their squares.
const BEAM: &str = r#"Scene(
    parameters: {"x": 0, "y": 0}, render: (spp: 1),
    lights: [Beam(position: (Parameter("x"), Parameter("y"), 0), direction: (0, 0, 1), emission: (power: 1),
                  radius: Expr("0.1 + (x - 0.3)^2 + 2 * (x + y + 0.2)^2"))],
    detectors: [Irradiance(name: "card", position: (0, 0, 1), facing: (0, 0, -1), size: (40, 40), pixels: (1, 1))],
)"#;

#[test]
fn random_draws_have_the_spread_of_their_tolerances() {
    let found = TestDir::with(&[("a.ron", BEAM)])
        .json("sweep a.ron --random 100 --vary x=0.5+-0.3 --vary y=~0.1 --measure card.centroid");
    for (name, mean, deviation) in [("card.centroid_x", -0.5, 0.3 / 3_f64.sqrt()), ("card.centroid_y", 0.0, 0.1)] {
        let spread = |key: &str| found["spread"][name][key].as_f64().unwrap();
        assert!((spread("mean") - mean).abs() < 0.3 * deviation && (spread("deviation") / deviation - 1.0).abs() < 0.2);
    }
}

#[test]
fn two_parameters_are_optimised_together() {
    let found =
        TestDir::with(&[("a.ron", BEAM)]).json("optimise a.ron --vary x=-1:1 --vary y=-1:1 --minimise card.rms_radius");
    let best = |name: &str| found["parameters"][name].as_f64().unwrap();
    assert!((best("x") - 0.3).abs() < 0.005 && (best("y") + 0.5).abs() < 0.005, "{}", found["parameters"]);
}

#[test]
fn a_best_value_at_the_end_of_its_range_is_reported() {
    let dir = TestDir::with(&[("card.ron", CARD)]);
    assert!(dir.run("optimise card.ron --vary z --maximise card.power_w").contains("at an end of its range"));
}

/// The plane of least RMS radius behind a plano-convex lens, and that radius, from Snell's law for rings of equal area. The curved face has
/// its vertex at z = 0.
fn best_focus(index: f64, curvature_radius: f64, thickness: f64, beam_radius: f64) -> (f64, f64) {
    let (mut heights, mut products, mut squares) = (0.0, 0.0, 0.0);
    for ring in 0..1000 {
        let height = beam_radius * ((f64::from(ring) + 0.5) / 1000.0).sqrt();
        let incidence = (height / curvature_radius).asin();
        let inside = incidence - (incidence.sin() / index).asin();
        let at_back = height - (thickness - curvature_radius * (1.0 - incidence.cos())) * inside.tan();
        let slope = (index * inside.sin()).asin().tan();
        (heights, products, squares) =
            (heights + at_back * at_back, products + at_back * slope, squares + slope * slope);
    }
    (thickness + products / squares, ((heights - products * products / squares) / 1000.0).sqrt())
}

#[test]
fn the_best_focus_of_a_singlet_is_that_of_a_ray_trace() {
    let singlet = r#"Scene(
        unit: Millimetre, parameters: {"z": 45, "r": 5}, materials: {"glass": Dielectric(ior: "N-BK7")},
        lights: [Beam(position: (0, 0, -9), direction: (0, 0, 1), radius: Parameter("r"), emission: (spectrum: Line(587.56), power: 1))],
        objects: [(shape: Lens(radii: (25.84, Flat), thickness: 5, diameter: 25), material: "glass")],
        detectors: [Irradiance(name: "spot", position: (0, 0, Parameter("z")), facing: (0, 0, -1), size: (100, 100))],
    )"#;
    let dir = TestDir::with(&[("a.ron", singlet)]);
    for radius in [2.0, 9.0] {
        let found =
            dir.json(&format!("optimise a.ron --set r={radius} --vary z=40:60 --minimise spot.rms_radius --spp 2"));
        let (z, rms_radius) = best_focus(1.5168, 25.84, 5.0, radius);
        assert!((found["parameters"]["z"].as_f64().unwrap() - z).abs() < 0.02, "{found} for {z}");
        assert!((found["measures"]["spot.rms_radius"].as_f64().unwrap() / rms_radius - 1.0).abs() < 0.02, "{found}");
    }
}

#[test]
fn a_study_that_is_stopped_keeps_its_rows() {
    let (dir, scene) = (TestDir::new(), &Scene::parse(CARD, "card.ron").unwrap());
    for is_sweep in [true, false] {
        let (token, measures) = (CancelToken::default(), StudyMeasure::parse(scene, "card.flux_lm").unwrap());
        let options = Options::default().cancel_token(&token);
        let mut study = Study::new(vec![Variation::parse(scene, "z").unwrap()], measures, options);
        study.output = Some(dir.path("rows.csv"));
        let stop = &mut |event: StudyEvent| {
            if matches!(event, StudyEvent::TrialEnded(table) if table.trials().len() == 3) {
                token.cancel();
            }
        };
        let table = if is_sweep {
            study.sweep(scene, stop)
        } else {
            study.optimise(scene, Goal::Maximise, stop).map(|own| own.table)
        };
        let rows = rows(&dir, "rows.csv");
        assert!(!table.unwrap().is_finished() && rows.len() == 4);
        assert!((number(&rows[3][1]) / share_of_card(number(&rows[3][0])) - 1.0).abs() < 0.01);
    }
}
