//! Tests measured fluorescence, and dyes that absorb their own light. The validation suite has the plain cases.

use brewster::{Integrator, Options};

use crate::lab::*;

#[test]
fn a_donaldson_matrix_moves_its_share_of_the_ultraviolet_to_the_blue() {
    let wavelengths = || (32..=50).map(|tens| 10 * tens);
    let value = |from: i32, to: i32| match () {
        () if from == to => 0.3,
        () if from <= 380 && (430..=460).contains(&to) => 0.1,
        () => 0.0,
    };
    let row =
        |to: i32| format!("{to}{}\n", wavelengths().map(|from| format!(",{}", value(from, to))).collect::<String>());
    let heading: String = wavelengths().map(|from| format!(",{from}")).collect();
    let dir =
        folder(&[("paper.csv", format!("nm{heading}\n{}", wavelengths().map(row).collect::<String>()).as_bytes())]);
    let scene = scene_in(
        dir.path(),
        r#"materials: {"paper": Diffuse(fluorescence: (donaldson: "paper.csv"))}, objects: [(shape: Disc(), material: "paper")],
        lights: [Beam(position: (0, 1, 0), direction: (0, -1, 0), radius: 0.1, emission: (spectrum: Line(345), power: 1))],
        detectors: [
            Spectrometer(name: "blue", position: (0, 0.01, 0), facing: (0, -1, 0), radius: 9, range_nm: (400, 500), bin_nm: 100),
            Spectrometer(name: "back", position: (0, 0.01, 0), facing: (0, -1, 0), radius: 9, range_nm: (340, 350), bin_nm: 10),
        ]"#,
    );
    let readings = scene.measure(&Options::default().samples(8)).unwrap().readings;
    SampleMean::from(readings[0].power).assert_near(0.4, 0.001);
    SampleMean::from(readings[1].power).assert_near(0.3, 0.001);
}

/// Its card is so dark beside its die that weight windows keep paths of very little weight.
#[test]
fn the_copies_of_paths_in_an_led_stay_few() {
    let scene = brewster::Scene::load(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes/white_led.ron")).unwrap();
    let stats = scene.render(&Options::default().size(90, 60).samples(4).integrator(Integrator::Path)).unwrap().stats;
    assert!(stats.bounce_rays < 50 * stats.camera_rays, "{stats:?}");
}

#[test]
fn the_integrators_agree_on_a_phosphor_that_scatters_and_absorbs_its_own_light() {
    let scene = scene(
        r#"camera: (position: (0, 0, 4), orthographic_height: 2),
        materials: {"m": Dielectric(ior: 1, interior: (scattering: 1, fluorescence: (quantum_yield: 0.9,
            absorption: Table([(400, 3), (500, 2), (560, 0)]), emission: Table([(490, 0), (540, 1), (650, 0)]))))},
        objects: [(shape: Sphere(), material: "m"),
            (shape: Sphere(center: (2.5, 0, 0)), emission: (spectrum: Table([(430, 0), (450, 1), (470, 0)]), power: 1))]"#,
    );
    let [path, light, vcm] = [Integrator::Path, Integrator::Light, Integrator::Vcm].map(|integrator| {
        let films = trials(&scene, &Options::default().size(24, 24).samples(16).integrator(integrator), 0..12);
        SampleMean::from_trials(films.iter().map(|film| mean_xyz(film).y))
    });
    for other in [light, vcm] {
        let error = path.error.hypot(other.error);
        assert!((path.mean - other.mean).abs() < 4.0 * error && error < 0.007 * path.mean, "{path:?} {other:?}");
    }
}
