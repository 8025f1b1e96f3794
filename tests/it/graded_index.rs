//! Tests curved rays against closed forms. The validation suite has the lenses.

use glam::DVec3;

use crate::lab::*;

/// The rows of a ray that starts at `from` in a box of this `index`, which reaches 2 km along x.
fn traced(index: &str, from: DVec3, direction: DVec3, others: &str) -> Vec<Row> {
    let fields = format!(
        r#"environment: (luminance: 1), materials: {{"m": Dielectric(ior: {index})}},
        objects: [(shape: Box(min: (-1, -1, -0.1), max: (2000, 1, 1)), material: "m"), {others}]"#
    );
    trace(&fields, &ray_flags(from, direction))
}

#[test]
fn a_ray_over_a_hot_road_turns_at_the_height_where_the_index_is_its_invariant() {
    let index = |z: f64| 1.0 + 2.72e-4 * 293.15 / (333.15 - 40.0 * z);
    let (air, height) = ("Air(celsius: Gradient(a: 60, b: 20, from: (0, 0, 0), to: (0, 0, 1)))", 0.4);
    let cos = index(height) / index(0.9);
    let direction = DVec3::new(cos, 0.0, -(1.0 - cos * cos).sqrt());
    for (floor, is_hit) in [(height - 0.002, false), (height + 0.002, true)] {
        let road = format!("(shape: Quad(corner: (0, -1, {floor}), u: (1900, 0, 0), v: (0, 2, 0)))");
        let rows = traced(air, DVec3::Z * 0.9, direction, &road);
        assert_eq!(rows.iter().any(|row| vector(row, "").z < 0.5), is_hit, "{rows:?}");
    }
}

#[test]
fn a_pattern_that_gives_an_impossible_index_is_refused() {
    let text = r#"Scene(camera: (position: (0, 0, 5)), environment: (luminance: 1),
        materials: {"m": Dielectric(ior: Graded(index: Noise()))}, objects: [(shape: Sphere(), material: "m")])"#;
    let error = brewster::Scene::parse(text, "test.ron").err().map(|error| error.to_string());
    assert!(error.as_ref().is_some_and(|own| own.contains("falls to 0.5 or less")), "{error:?}");
}

#[test]
fn a_gentle_gradient_bends_a_ray_into_a_catenary_and_keeps_its_power() {
    for slope in [1e-6, 1e-4, 0.3_f64] {
        let rows = traced(&format!("Axial(n0: 1, slope: {slope})"), DVec3::ZERO, DVec3::X, "");
        let expected = (1.0 + slope).acosh() / slope;
        assert!((vector(&rows[0], "").x / expected - 1.0).abs() < 5e-4, "{:?} is not at {expected}", rows[0]);
        assert!((number(&rows[0]["power"]) - number(&rows[0]["efficiency"])).abs() < 1e-5, "{rows:?}");
    }
}
