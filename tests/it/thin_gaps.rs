//! Tests that light which crosses a thin gap keeps its true direction, and that shadow rays see the film too. The
//! validation suite has the film's powers.

use std::f64::consts::PI;

use brewster::analysis::{RayEnd, RayStart, TraceSettings};
use brewster::{Integrator, Options};

use crate::lab::*;

/// The angle from -y, towards +x, at which a ray goes on after it has entered a gap at this angle. The gap is 0.5 µm thick
/// there, and the solid of this `material` beyond it is tilted by `wedge_degrees`.
fn degrees_beyond(material: &str, degrees: f64, wedge_degrees: f64, hits: usize) -> f64 {
    let scene = scene(&format!(
        r#"unit: Micrometre, camera: (position: (0, 0, 90)), environment: (luminance: 1),
        materials: {{"glass": Dielectric(ior: 1.5), "other": {material}}},
        objects: [
            (shape: Box(min: (-9, 0, -9), max: (9, 9, 9)), material: "glass"),
            (shape: Box(min: (-9, -9, -9), max: (9, 0, 9)), material: "other", transform: [RotateZ({wedge_degrees}), Translate(0, -0.5, 0)]),
        ]"#
    ));
    let start = RayStart::Point { origin: (-down(degrees)).into(), direction: down(degrees).into() };
    let trace = scene.trace(&TraceSettings::new(start)).unwrap();
    let path = &trace.paths()[0];
    assert!(matches!(path.end, RayEnd::Escaped(_)));
    let [from, to] = [hits - 1, hits].map(|hit| path.hits[hit].point);
    (to[0] - from[0]).atan2(from[1] - to[1]).to_degrees()
}

#[test]
fn a_thin_wedge_refracts_and_reflects_as_a_wedge_and_light_tunnels_straight_on() {
    let snell = |degrees: f64, ratio: f64| (degrees.to_radians().sin() * ratio).asin().to_degrees();
    let in_gap = snell(20.0, 1.5);
    for (found, expected) in [
        (degrees_beyond("Dielectric(ior: 1.7)", 20.0, 1.0, 2), snell(in_gap - 1.0, 1.0 / 1.7) + 1.0),
        (degrees_beyond("Conductor(reflectance: 0.9)", 20.0, 1.0, 3), 180.0 - snell(in_gap - 2.0, 1.0 / 1.5)),
        (degrees_beyond("Dielectric(ior: 1.7)", 50.0, 0.0, 2), snell(50.0, 1.5 / 1.7)),
    ] {
        assert!((found - expected).abs() < 1e-4, "{found} {expected}");
    }
}

#[test]
fn a_light_that_is_sampled_through_two_panes_is_dimmed_by_the_film_between_them() {
    let scene = scene(
        r#"unit: Millimetre, camera: (position: (0, 5, 0), look_at: (0, 0, 0), fov: 0.1),
        materials: {"glass": Dielectric(ior: 1.5), "grey": Diffuse(reflectance: 0.1)},
        objects: [
            (shape: Disc(radius: 0.1), material: "grey"),
            (shape: Box(min: (-90, 19, -90), max: (90, 20, 90)), material: "glass"),
            (shape: Box(min: (-90, 20.00013875, -90), max: (90, 21, 90)), material: "glass"),
        ],
        lights: [Distant(direction: (0, -1, 0), emission: (spectrum: Line(555), illuminance: 1000))]"#,
    );
    let film = scene.render(&Options::default().size(2, 2).samples(16).integrator(Integrator::Path)).unwrap().film;
    // A quarter wave of air passes ((1 - R) / (1 + R))², by Airy's formula.
    let expected = 1000.0 * 0.96_f64.powi(2) * (0.96_f64 / 1.04).powi(2) * 0.1 / PI;
    assert!((mean_xyz(&film).y / expected - 1.0).abs() < 1e-3, "{} {expected}", mean_xyz(&film).y);
}
