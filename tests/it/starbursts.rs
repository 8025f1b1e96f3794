//! Tests the diffraction of a camera's stop in every way that a picture is made, and in every layer. The shapes of its
//! patterns are checked by `world/starbursts` in the validation suite.

use std::f64::consts::PI;
use std::ops::ControlFlow;

use brewster::{Aov, Film, Integrator, Options, Scene};

use crate::lab::*;
use crate::test_dir::TestDir;

/// The fields of a scene that is `side` pixels high, with pixels of 5 µm behind a lens of 100 mm. A lamp exactly fills
/// the middle pixel, so that one sample has no noise.
fn lamp_in_one_pixel(side: usize, camera: &str, emission: &str) -> String {
    format!(
        "camera: (position: (0, 0, 100), focal_length_mm: 100, sensor_height_mm: {}, {camera}),
        film: (size: ({side}, {side})), render: (integrator: Path),
        objects: [(shape: Quad(corner: (-0.0025, -0.0025, 0), u: (0.005, 0, 0), v: (0, 0.005, 0)), emission: ({emission}))]",
        0.005 * side as f64
    )
}

fn render(fields: &str, options: Options) -> Film {
    scene(fields).render(&options.samples(1)).unwrap().film
}

#[test]
fn an_even_sky_stays_even_up_to_the_corners_at_any_aperture() {
    for (size, f_number) in [((40, 33), 2.0), ((9, 5), 30.0), ((1, 7), 500.0), ((1, 1), 1e6)] {
        let fields = |diffraction: bool| {
            let camera = format!("focal_length_mm: 100, sensor_height_mm: 0.2, f_number: {f_number}, blades: 7");
            format!("camera: (position: (0, 0, 1), {camera}, diffraction: {diffraction}), environment: (luminance: 9)")
        };
        let [film, geometrical] = [true, false].map(|on| render(&fields(on), Options::default().size(size.0, size.1)));
        for ((x, y), axis) in pixels(&film).flat_map(|pixel| [0, 1, 2].map(|axis| (pixel, axis))) {
            assert!((film.xyz(x, y)[axis] / geometrical.xyz(x, y)[axis] - 1.0).abs() < 1e-5, "f/{f_number}");
        }
    }
}

/// Far out, an Airy pattern has λ/D / (π³r³) of its power in each pixel.
#[test]
fn the_faintest_wings_of_a_very_bright_lamp_are_not_lost_in_rounding() {
    let film =
        render(&lamp_in_one_pixel(151, "f_number: 1", "spectrum: Line(500), luminance: 1e9"), Options::default());
    for (x, y) in pixels(&film) {
        let radius = (x as f64 - 75.0).hypot(y as f64 - 75.0);
        let expected = 1e9 * 0.1 / (PI * radius).powi(3);
        assert!(radius < 10.0 || (film.xyz(x, y)[1] / expected - 1.0).abs() < 0.05, "({x}, {y}): {:?}", film.xyz(x, y));
    }
}

/// A lamp in the dark is spread directly. One in a bright sky goes through transforms, of tiles or of the whole picture.
#[test]
fn a_lamp_adds_the_same_pattern_to_a_sky_as_to_darkness() {
    for (side, f_number) in [(41, 3), (15, 24)] {
        let film = |luminance: f64, sky: f64| {
            let camera = format!("f_number: {f_number}, blades: 5, blade_rotation: 10");
            let lamp = lamp_in_one_pixel(side, &camera, &format!("spectrum: 1, luminance: {luminance}"));
            let fields = format!("{lamp}, environment: (spectrum: 1, luminance: {sky})");
            render(&fields, Options::default().size(side + 20, side))
        };
        let (dark, bright) = (film(1.0, 0.0), film(2.0, 1.0));
        let peak = dark.xyz(side / 2 + 10, side / 2)[1];
        for ((x, y), axis) in pixels(&dark).flat_map(|pixel| [0, 1, 2].map(|axis| (pixel, axis))) {
            let [dark, bright] = [&dark, &bright].map(|film| film.xyz(x, y)[axis] - film.xyz(0, 0)[axis]);
            assert!((bright - dark).abs() < 1e-4 * peak, "f/{f_number} at ({x}, {y}): {bright} and {dark}");
        }
    }
}

#[test]
fn a_wide_opening_leaves_the_picture_as_it_is() {
    let film = |camera: &str| render(&lamp_in_one_pixel(5, camera, "luminance: 1"), Options::default());
    assert!(film("f_number: 0.18") == film("f_number: 0.18, diffraction: false"));
    assert!(film("aperture: 0") == film("aperture: 0, diffraction: false"));
    assert!(film("f_number: 0.19").xyz(2, 1)[1] > 0.0);
    let error = Scene::parse("Scene(camera: (position: (0, 0, 1), diffraction: true))", "a.ron").unwrap_err();
    assert!(error.to_string().contains("needs an `f_number`"), "{error}");
}

/// The middle of an Airy pattern has π/4 of its power in each square of side λ/D.
#[test]
fn an_infrared_band_diffracts_where_visible_light_would_not() {
    let fields = lamp_in_one_pixel(9, "f_number: 0.15", "spectrum: 1") + ", wavelengths_nm: (9000, 11000)";
    let film = render(&fields, Options::default().bands(1));
    assert!(film.bands(4, 4)[0] < 0.95 && film.bands(4, 3)[0] > 0.01);
    let film = render(&fields.replace("0.15", "10"), Options::default().bands(1));
    assert!((f64::from(film.bands(4, 4)[0]) * 400.0 / (PI / 4.0) - 1.0).abs() < 0.01);
}

#[test]
fn every_layer_of_light_is_diffracted_once_and_the_others_are_not() {
    let lamp = r#"spectrum: Line(595), luminance: 1, light_group: "lamp""#;
    let fields =
        |camera: &str| lamp_in_one_pixel(9, &format!("{camera}, polariser: 0, stereo: (separation: 1e-9)"), lamp);
    let (dir, flags) = (TestDir::new(), "--spp 2 --layers all --polarised --bands 1 --white-luminance 1");
    dir.render("on.exr", &fields("f_number: 16"), flags);
    dir.render("off.exr", &fields("f_number: 16, diffraction: false"), flags);
    // This much of an Airy pattern of λ/D = 1.904 pixels lies in the middle pixel.
    let kept = 0.1936;
    for channel in ["R", "right.R", "light_lamp.R", "S1.R", "S0.595,000000nm", "S1.595,000000nm"] {
        let [on, off] = ["on.exr", "off.exr"].map(|name| dir.channel(name, channel)[40]);
        assert!((on / off / kept - 1.0).abs() < 0.005, "{channel}: {on} and {off}");
    }
    for channel in ["A", "Z", "normal.Z", "albedo.G"] {
        assert_eq!(dir.channel("on.exr", channel), dir.channel("off.exr", channel));
    }
    assert!(dir.channel("on.exr", "variance.R").iter().all(|&variance| variance < 1e-12));
}

#[test]
fn a_resumed_render_merged_shards_and_a_sequence_have_the_picture_of_one_run() {
    let (dir, fields) = (TestDir::new(), lamp_in_one_pixel(9, "f_number: 8, blades: 5", "luminance: 1"));
    dir.render("whole.exr", &fields, "--spp 4");
    dir.render("resumed.exr", &fields, "--spp 2");
    for flags in ["-o resumed.exr --resume", "-o 0.exr --shard 0/2", "-o 1.exr --shard 1/2", "-o f.exr --frames 1"] {
        dir.run(&format!("render scene.ron --spp 4 {flags}"));
    }
    dir.run("merge 0.exr 1.exr -o merged.exr");
    let whole = dir.channel("whole.exr", "G");
    assert!(whole[41] > 0.05 * whole[40] && whole == dir.channel("resumed.exr", "G"));
    for name in ["merged.exr", "f.0001.exr"] {
        assert!(whole.iter().zip(dir.channel(name, "G")).all(|(a, b)| (a - b).abs() < 1e-6 * whole[40]), "{name}");
    }
}

#[test]
fn the_library_shows_and_returns_the_same_diffracted_picture() {
    let scene = scene(&lamp_in_one_pixel(9, "f_number: 8", "spectrum: Line(550), luminance: 1"));
    let options = &Options::default().samples(8).integrator(Integrator::Path).aovs(&[Aov::Depth]);
    let (film, mut shown) = (scene.render(options).unwrap().film, Vec::new());
    let result = scene.render_progressively(options, &mut |_, so_far| {
        shown.push(so_far.film.clone());
        ControlFlow::Continue(())
    });
    let stopped = scene.render_progressively(options, &mut |_, _| ControlFlow::Break(())).unwrap().film;
    assert!(film.xyz(4, 4)[1] < 0.7 && result.unwrap().film == film && shown.last() == Some(&film));
    let in_memory = brewster::job::render_in_memory(&scene, options, &mut |_| ()).unwrap().rendering.unwrap().film;
    for other in [&shown[0], &stopped, &in_memory] {
        assert!((other.xyz(4, 4)[1] - film.xyz(4, 4)[1]).abs() < 1e-6);
    }
}
