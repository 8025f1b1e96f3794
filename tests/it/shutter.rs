//! Tests that detectors and keyframed values are integrated over the time that the shutter is open.

use std::f64::consts::PI;

use brewster::{Integrator, Options, Scene};

use crate::lab::*;
use crate::test_dir::TestDir;

const INTEGRATORS: [Integrator; 3] = [Integrator::Path, Integrator::Light, Integrator::Vcm];
const FROM_ABOVE: &str = "camera: (position: (0, 0.5, 0), orthographic_height: 1, shutter: 1)";
const METER: &str =
    r#"Irradiance(name: "meter", position: (0, 0, 1), facing: (0, 0, -1), size: (1, 1), pixels: (1, 1))"#;

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() < share, "{found} should be {expected}");
}

fn mean_luminance(scene: &Scene, integrator: Integrator, samples: u32) -> f64 {
    mean_xyz(&scene.render(&Options::default().size(4, 4).samples(samples).integrator(integrator)).unwrap().film).y
}

/// A diffuse card under a sun. A white card's luminance is `illuminance` over π.
fn card(reflectance: &str, illuminance: &str) -> Scene {
    scene(&format!(
        r#"{FROM_ABOVE}, materials: {{"card": Diffuse(reflectance: {reflectance})}},
        objects: [(shape: Disc(), material: "card")],
        lights: [Distant(direction: (0, -1, 0), emission: (spectrum: Line(555), illuminance: {illuminance}))]"#
    ))
}

fn beam(power: &str) -> String {
    format!(
        "Beam(position: (0, 0, -1), direction: (0, 0, 1), radius: 0.01, emission: (spectrum: Line(550), power: {power}))"
    )
}

#[test]
fn values_that_change_together_give_the_mean_of_their_product() {
    let scene = card("Keys([(0, 0), (1, 1)])", "Keys([(0, 0), (1, 300)])");
    assert!(scene.warnings().is_empty(), "{}", scene.warnings()[0]);
    for integrator in INTEGRATORS {
        assert_near(mean_luminance(&scene, integrator, 128), 100.0 / PI, 0.01);
    }
}

#[test]
fn a_flash_counts_in_full_however_short_it_is_and_so_does_the_steady_light() {
    for (start, length) in [(0.0, 1e-2), (0.37, 1e-4), (0.9, 1e-8)] {
        // The flash is a triangular pulse of 100 lx s, on top of a steady 50 lx.
        let [middle, end, peak] = [start + length / 2.0, start + length, 50.0 + 200.0 / length];
        let scene = card("1", &format!("Keys([({start}, 50), ({middle}, {peak}), ({end}, 50)])"));
        for integrator in INTEGRATORS {
            assert_near(mean_luminance(&scene, integrator, 128), 150.0 / PI, 0.01);
        }
    }
}

#[test]
fn a_flash_is_weighted_by_the_shutters_curve() {
    // At three quarters of the way, 4t³ is 27/16, and weights that fall to 0 give 1/2.
    for (curve, weight) in [("Trailing", 27.0 / 16.0), ("[2, 1, 0]", 0.5)] {
        let scene = scene(&format!(
            "camera: (position: (0, 0, 1), shutter: 2, shutter_curve: {curve}), animation: (fps: 1, still: 2),
            environment: (spectrum: Line(555), luminance: Keys([(2.499, 0), (2.5, 2000), (2.501, 0)]))"
        ));
        assert_near(mean_luminance(&scene, Integrator::Path, 128), weight, 0.01);
    }
}

#[test]
fn a_flash_freezes_a_moving_card_whose_alpha_is_still_that_of_the_whole_exposure() {
    let dir = TestDir::new();
    let fields = r#"camera: (position: (0, 0, 4), orthographic_height: 0.001, shutter: 1), film: (size: (2, 2)),
        materials: {"white": Diffuse(reflectance: 1)},
        objects: [(shape: Quad(corner: (-3, -1, 0), u: (3, 0, 0), v: (0, 2, 0)), material: "white",
            transform: [Translate(Keys([(0, -1.5), (1, 0.5)]), 0, 0)])],
        lights: [Distant(direction: (0, 0, -1),
            emission: (spectrum: Line(555), illuminance: Keys([(0.9, 0), (0.901, 314159.265), (0.902, 0)])))]"#;
    for flags in ["--integrator path", "--integrator vcm --layers all"] {
        dir.render("a.exr", fields, &format!("--spp 128 {flags}"));
        assert_near(dir.probe("a.exr", "luminance"), 100.0, 0.01);
        assert!(dir.channel("a.exr", "A").iter().all(|alpha| (alpha - 0.25).abs() <= 1.0 / 128.0), "{flags}");
    }
}

#[test]
fn a_keyed_radius_aperture_or_spectrum_is_integrated() {
    let lamp = |shape: &str, emission: &str| {
        format!(
            "camera: (position: (0.25, 0, 5), look_at: (0.25, 0, 0), orthographic_height: 0.001, shutter: 1),
            objects: [(shape: {shape}, emission: ({emission}))]"
        )
    };
    let growing = lamp("Sphere(radius: Keys([(0, 0.125), (1, 0.625)]))", "spectrum: Line(555), luminance: 1");
    assert_near(mean_luminance(&scene(&growing), Integrator::Path, 128), 0.75, 0.011);

    // A line that sweeps evenly through 500 to 600 nm is a band of 1/100 W/m²/sr/nm.
    let swept = lamp("Sphere()", "spectrum: Line(Keys([(0, 500), (1, 600)])), radiance: 1");
    let options = Options::default().size(1, 1).samples(64).bands(8);
    let film = scene(&format!("wavelengths_nm: (400, 800), {swept}")).render(&options).unwrap().film;
    for (band, &found) in film.bands(0, 0).iter().enumerate() {
        assert!((found - if (2..4).contains(&band) { 0.01 } else { 0.0 }).abs() < 1e-6, "{band}: {found}");
    }

    // A disc of radius 1/2, half way to the focus, fills the view until the aperture's radius is 1, and then 1/r² of
    // it.
    let opening = scene(
        "camera: (position: (0, 0, 2), fov: 0.001, aperture: Keys([(0, 0), (1, 4)]), blades: Keys([(0, 99), (1, 100)]), shutter: 1,
            diffraction: false),
        objects: [(shape: Disc(center: (0, 0, 1), normal: (0, 0, 1), radius: 0.5), emission: (spectrum: Line(555), luminance: 1))]",
    );
    assert_near(mean_luminance(&opening, Integrator::Path, 512), 0.75, 0.015);
}

#[test]
fn detectors_read_the_mean_over_the_exposure() {
    let blade = |keys: &str| {
        format!(
            "(shape: Quad(corner: (-0.5, -1, 0), u: (3, 0, 0), v: (0, 2, 0)), transform: [Translate(Keys([{keys}]), 0, 0)])"
        )
    };
    let film = r#"(shape: Disc(normal: (0, 0, 1)), material: "film")"#;
    for (curve, object, power, expected) in [
        ("Trailing", blade("(0, 0), (1, 1)"), "1", 15.0 / 16.0),
        // The blade lets the beam pass for half of each of its two strokes.
        ("Even", blade("(0.6, 0), (0.6001, 1), (0.6002, 0)"), "1", 1e-4),
        ("Even", blade("(0, 0), (1, 1)"), "Keys([(0, 0), (1, 2)])", 0.75),
        ("Even", String::new(), "Keys([(0.2, 0), (0.2000005, 1e6), (0.200001, 0)])", 0.5),
        // The mean of Airy's formula over a whole fringe is 2n / (n² + 1).
        ("Even", film.into(), "1", 0.8),
    ] {
        let thickness = if object == film { "Keys([(0, 100), (1, 237.5)])" } else { "100" };
        let fields = format!(
            r#"camera: (position: (0, 5, 5), shutter: 1, shutter_curve: {curve}), objects: [{object}], lights: [{}],
            materials: {{"film": ThinFilm(layers: [(ior: 2, thickness_nm: {thickness})])}}, detectors: [{METER}]"#,
            beam(power)
        );
        let power = detector_readings(&fields, 12)[0].power;
        assert!((power.value - expected).abs() < 5.0 * power.error + 1e-4 * expected, "{power:?} is not {expected}");
        assert!(power.error < 0.02 * expected, "{power:?}");
    }
}

#[test]
fn a_detector_that_grows_reads_the_mean_power_and_the_mean_irradiance() {
    let reading = &detector_readings(
        r#"camera: (position: (0, 5, 5), shutter: 1),
        lights: [Distant(direction: (0, 0, 1), emission: (spectrum: Line(550), irradiance: 1))],
        detectors: [Irradiance(name: "meter", position: (0, 0, 0), facing: (0, 0, -1), size: (Keys([(0, 1), (1, 3)]), 1))]"#,
        4,
    )[0];
    SampleMean::from(reading.power).assert_near(2.0, 0.0);
    let irradiance = reading.cells.iter().map(|cell| cell.irradiance.value).sum::<f64>() / reading.cells.len() as f64;
    assert_near(irradiance, 1.0, 0.01);
}

#[test]
fn keys_that_rest_during_the_exposure_change_no_bit() {
    let film =
        |illuminance: &str| card("1", illuminance).render(&Options::default().size(4, 4).samples(3)).unwrap().film;
    assert!(film("Keys([(-1, 0), (0, 7), (0.5, 7), (1, 7), (2, 0)])") == film("7"));
}

#[test]
fn a_keyed_exposure_has_the_same_bits_however_it_is_run() {
    let text = r#"Scene(camera: (position: (0, 3, 3), shutter: 1), film: (size: (6, 4)),
        lights: [Point(position: (0, 3, 1), emission: (spectrum: Line(550), intensity: Keys([(0.5, 1), (0.51, 99), (0.52, 1)])))],
        materials: {"glass": Dielectric(ior: Keys([(0, 1), (1, 1.5)]))},
        objects: [
            (shape: Sphere(center: (1, 1, 0), radius: 0.1), emission: (spectrum: Line(600), power: 1), transform: [Scale(Keys([(0.3, 0), (1, 1)]))]),
            (shape: HeightField(height: 0.01, size: (3, 3), cells: 4)), (shape: Sphere(center: (0, 1, 0), radius: 0.6), material: "glass"),
        ],
        detectors: [Irradiance(name: "map", position: (0, 0.1, 0), facing: (0, 1, 0), size: (1, 1), pixels: (2, 2))])"#;
    let dir = TestDir::with(&[("a.ron", text)]);
    let render = |flags: &str| dir.run(&format!("render a.ron --layers all {flags}"));
    assert!(render("--spp 4 -o whole.exr --threads 3").contains("vcm"));
    ["--spp 1 --threads 1", "--spp 4 --resume", "--spp 4 --shard 0/2 -o 0.exr", "--spp 4 --shard 1/2 -o 1.exr"]
        .into_iter()
        .for_each(|flags| _ = render(flags));
    dir.run("merge 0.exr 1.exr -o merged.exr");
    assert!(dir.read("a.exr") == dir.read("whole.exr") && dir.read("a.map.exr") == dir.read("whole.map.exr"));
    assert_near(dir.probe("merged.exr", "luminance"), dir.probe("whole.exr", "luminance"), 1e-5);
    assert!(dir.read("merged.map.csv") == dir.read("whole.map.csv"));
}

#[test]
fn a_fault_that_comes_while_the_shutter_is_open_is_named_with_its_time() {
    let text = "Scene(camera: (position: (0, 0, 5), shutter: 1), environment: (luminance: 1),
        objects: [(shape: Box(min: (Keys([(0, 0), (1, 2)]), 0, 0), max: (1, 1, 1)))])";
    let message = Scene::parse(text, "a.ron").unwrap_err().to_string();
    assert!(
        message.contains("at 0.625000 s, while the shutter is open") && message.contains("above `min`"),
        "{message}"
    );
}
