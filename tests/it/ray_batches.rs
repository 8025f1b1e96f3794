//! Tests that a batch of rays, which has a fast path through bare glass, goes as `brewster trace` does.

use brewster::Scene;
use brewster::analysis::{RayBatchEnd, RayBatchSettings};
use glam::DVec3;

use crate::test_dir::TestDir;

/// A tinted lens, a cemented doublet, a coated plate, and a ball in a tank of water.
const OPTICS: &str = r#"Scene(
    unit: Millimetre, camera: (position: (0, 0, -50)), environment: (luminance: 1),
    materials: {
        "tinted": Dielectric(ior: "F2", interior: (absorption: 0.05)), "crown": Dielectric(ior: "N-BK7"), "flint": Dielectric(ior: "N-SF11"),
        "coated": Dielectric(ior: 1.5, coating: [(ior: "MgF2", thickness_nm: 100)]), "water": Dielectric(ior: 1.33),
    },
    objects: [
        (shape: Lens(radii: (60, -90), thickness: 5, diameter: 30), material: "tinted", transform: [RotateX(20)]),
        (shape: Doublet(radii: (80, -50, Flat), thicknesses: (6, 2), diameter: 30, materials: ("crown", "flint"), position: (0, 0, 15))),
        (shape: Box(min: (-20, -20, 0), max: (20, 20, 2)), material: "coated", transform: [RotateY(30), Translate(0, 0, 40)]),
        (shape: Box(min: (-30, -30, 60), max: (30, 30, 120)), material: "water"),
        (shape: Sphere(center: (0, 0, 90), radius: 25), material: "crown"),
    ],
)"#;

#[test]
fn a_batch_agrees_with_single_rays() {
    let dir = TestDir::with(&[("a.ron", OPTICS)]);
    let origins = [[0.0, 0.0, -10.0], [4.0, -3.0, -10.0], [-5.0, 6.0, -10.0], [3.0, 2.0, 17.0], [9.0, 0.0, 80.0]];
    let wavelengths_nm = [450.0, 550.0, 550.0, 650.0, 400.0];
    let mut settings = RayBatchSettings::default();
    settings.stokes = Some([1.0, 0.6, 0.0, 0.8]);
    let scene = Scene::load(dir.path("a.ron")).unwrap();
    let batch = scene.trace_rays(&origins, &[[0.02, 0.0, 1.0]], &wavelengths_nm, &settings).unwrap();
    let vector =
        |json: &serde_json::Value, first: usize| DVec3::from([0, 1, 2].map(|at| json[first + at].as_f64().unwrap()));
    for (at, ([x, y, z], nm)) in origins.into_iter().zip(wavelengths_nm).enumerate() {
        let flags = format!("--from {x},{y},{z} --direction 0.02,0,1 --wavelength {nm} --stokes 1,0.6,0,0.8");
        let ray = &dir.json(&format!("trace a.ron {flags}"))["rays"][0];
        let hits = ray["hits"].as_array().unwrap();
        let last = hits.last().unwrap();
        assert_eq!((batch.ends[at], batch.hit_counts[at] as usize), (RayBatchEnd::Escaped, hits.len()));
        assert!(vector(&last["point"], 0).distance(batch.positions[at].into()) < 1e-9);
        assert!(vector(&ray["escape_direction"], 0).distance(batch.directions[at].into()) < 1e-9);
        assert!((last["power"].as_f64().unwrap() - batch.powers[at]).abs() < 1e-5);
        assert!(vector(&last["stokes"], 1).distance(batch.stokes[at].into()) < 1e-5);
    }
}
