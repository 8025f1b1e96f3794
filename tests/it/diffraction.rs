//! Tests that the openings of apertures have their shapes, go where their plates go, and are no parts of their own. The
//! validation suite has their patterns.

use std::f64::consts::PI;

use brewster::analysis::{CastRay, RayStart, TraceSettings};
use brewster::{Integrator, Options, Scene};

use crate::lab::*;

fn lit_aperture(fields: &str) -> String {
    format!(
        "unit: Millimetre, camera: (position: (0, 0, 90)), environment: (luminance: 1), objects: [(shape: Aperture({fields}))]"
    )
}

#[test]
fn inspecting_rays_meet_the_plate_and_go_straight_through_its_openings() {
    // A square of the area of a circle of diameter 0.02 has its corners 0.01253 from the middle.
    for (fields, open, closed) in [
        ("slit: (0.02, 1), slits: 3, spacing: 0.1", [0.109, 0.49], [0.089, 0.0]),
        ("slit: (0.02, 1), slits: 2, spacing: 0.1", [-0.041, 0.0], [0.0, 0.0]),
        ("diameter: 0.02, blades: 4", [0.0, 0.0125], [0.0063, 0.0063]),
        ("diameter: 0.02, blades: 3, blade_rotation: 90", [-0.015, 0.0], [0.008, 0.0]),
    ] {
        let (scene, direction) = (scene(&lit_aperture(fields)), [0.0, 0.0, 1.0]);
        for ([x, y], hits) in [(open, 0), (closed, 1)] {
            let origin = [x, y, -1.0];
            let trace = scene.trace(&TraceSettings::new(RayStart::Point { origin, direction })).unwrap();
            let distances = scene.hit_distances(&[CastRay { origin, direction, max_distance: 9.0 }]).unwrap();
            assert_eq!((trace.paths()[0].hits.len(), distances.iter().flatten().count()), (hits, hits), "{fields}");
        }
    }
}

#[test]
fn apertures_that_make_no_sense_are_refused_with_the_cause() {
    for (fields, words) in [
        ("slit: (1, 1), slits: 2", "need a `spacing`"),
        ("slit: (1, 1), slits: 2, spacing: 1", "larger than the slit's width"),
        ("slit: (1, 1), slits: 1001, spacing: 2", "1000"),
        ("slit: (1, 1), blades: 5", "go with a `diameter`"),
        ("diameter: 1, slits: 2", "go with a `slit`"),
        ("diameter: 1, blades: 2", "100"),
        ("diameter: 1, blade_rotation: 5", "needs `blades`"),
        ("diameter: 1, blades: 3, outer_diameter: 1.5", "larger than the opening"),
    ] {
        let error = Scene::parse(&format!("Scene({})", lit_aperture(fields)), "bench.ron").err().unwrap().to_string();
        assert!(error.contains(words), "{fields}: {error}");
    }
}

#[test]
fn a_moving_slit_diffracts_and_a_filter_on_paths_does_not_see_it() {
    let fields = r#"unit: Millimetre, camera: (position: (0, 0, -90), shutter: 1),
        objects: [(shape: Aperture(slit: (0.05, 9)), transform: [Translate(Keys([(0, -0.02), (1, 0.02)]), 0, 0)])],
        lights: [Beam(position: (0, 0, -1), direction: (0, 0, 1), slit: (0.1, 1), emission: (spectrum: Line(500), power: 1))],
        detectors: [
            Irradiance(name: "all", position: (0, 0, 1000), facing: (0, 0, -1), size: (10, 9), pixels: (1, 1)),
            Irradiance(name: "refracted", position: (0, 0, 1000), facing: (0, 0, -1), size: (10, 9), pixels: (1, 1), paths: "T"),
        ]"#;
    let readings = detector_readings(fields, 4);
    // Half of the beam passes, and the integral of sinc² from -1/2 to 1/2 is 0.77370.
    SampleMean::from(readings[0].power).assert_near(0.77370 / 2.0, 1e-3);
    SampleMean::from(readings[1].power).assert_near(0.0, 0.0);
}

#[test]
fn light_through_a_pane_and_a_wide_opening_is_counted_once() {
    let scene = scene(
        r#"unit: Millimetre, camera: (position: (0, 5, 0), look_at: (0, 0, 0), fov: 0.5),
        materials: {"glass": Dielectric(ior: 1.5), "grey": Diffuse(reflectance: 0.1)},
        objects: [
            (shape: Disc(radius: 0.1), material: "grey"),
            (shape: Box(min: (-9, 20, -9), max: (9, 21, 9)), material: "glass"),
            (shape: Aperture(diameter: 2, position: (0, 10, 0), axis: (0, 1, 0))),
        ],
        lights: [Distant(direction: (0, -1, 0), angular_diameter: 2, emission: (spectrum: Line(555), illuminance: 1000))]"#,
    );
    let film = scene.render(&Options::default().size(4, 4).samples(256).integrator(Integrator::Vcm)).unwrap().film;
    let expected = 1000.0 * slab_transmittance(0.0, 1.5) * 0.1 / PI;
    assert!((mean_xyz(&film).y / expected - 1.0).abs() < 0.05, "{} {expected}", mean_xyz(&film).y);
}
