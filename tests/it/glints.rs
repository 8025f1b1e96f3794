//! Tests the glints of point lights and collimated lights in mirrors and glass, against closed forms.

use std::f64::consts::PI;
use std::path::Path;

use brewster::{Film, Integrator, Options};
use glam::DVec2;

use crate::lab::*;
use crate::test_dir::TestDir;

const MIRROR: &str = r#"materials: {"it": Conductor(reflectance: 1)}"#;
const SUN: &str = "Distant(direction: (1, -1, 0), emission: (illuminance: 1000))";
const BALL: &str = r#"objects: [(shape: Sphere(radius: 0.4), material: "it")]"#;
const FLAT: &str = r#"objects: [(shape: Disc(radius: 0.5), material: "it")]"#;
const ABOVE: &str = "camera: (position: (0, 5, 0), orthographic_height: 1)";
/// A camera whose field is 0.1 rad wide, and which sees `LAMP` at a distance of √8 in a mirror at the origin.
const OBLIQUE: &str = "position: (-1, 1, 0), fov: 5.72481045";
const LAMP: &str = "Point(position: (1, 1, 0), emission: (intensity: 8))";

fn render(fields: &str, side: usize, samples: u32) -> Film {
    trials(&scene(fields), &Options::default().size(side, side).samples(samples), 0..1).remove(0)
}

/// The illuminance at a camera whose field is 0.1 rad wide, from what lies in the middle of that.
fn illuminance(film: &Film) -> f64 {
    0.01 * mean_xyz(film).y
}

#[track_caller]
fn assert_close(found: f64, expected: f64, fraction: f64) {
    assert!((found / expected - 1.0).abs() < fraction, "{found} should be {expected}");
}

#[test]
fn a_ball_in_the_sun_has_an_intensity_of_a_quarter_of_its_squared_radius_in_every_integrator_and_filter() {
    for (integrator, filter) in [
        (Integrator::Path, "Box"),
        (Integrator::Path, "Gaussian"),
        (Integrator::Light, "Tent"),
        (Integrator::Vcm, "BlackmanHarris"),
    ] {
        let scene = scene(&format!("{ABOVE}, film: (filter: {filter}), {MIRROR}, {BALL}, lights: [{SUN}]"));
        let film = scene.render(&Options::default().size(16, 16).samples(8).integrator(integrator)).unwrap().film;
        assert_close(mean_xyz(&film).y, 1000.0 * 0.4 * 0.4 / 4.0, 3e-3);
        // The glint is where the normal is 22.5° from the vertical.
        let across = pixels(&film).map(|(x, y)| (x as f64 + 0.5) * film.xyz(x, y)[1]).sum::<f64>() / 256.0;
        let expected = 8.0 - 16.0 * 0.4 * (PI / 8.0).sin();
        assert!((across / mean_xyz(&film).y - expected).abs() < if filter == "Box" { 0.5 } else { 0.05 }, "{filter}");
    }
}

#[test]
fn a_ball_that_is_smaller_than_a_pixel_keeps_its_glint() {
    let fields = format!("camera: (position: (0, 5, 0), orthographic_height: 4), {MIRROR}, {BALL}, lights: [{SUN}]");
    let films = trials(&scene(&fields), &Options::default().size(2, 2).samples(2048), 0..24);
    let intensity = SampleMean::from_trials(films.iter().map(|film| 16.0 * mean_xyz(film).y));
    intensity.assert_near(40.0, 0.1);
}

#[test]
fn a_smooth_mesh_glints_as_the_ball_that_it_stands_for() {
    let fields = format!(
        r#"camera: (position: (0, 0, 5), orthographic_height: 2.5), {MIRROR}, objects: [(shape: Mesh(file: "ball.obj"), material: "it")],
        lights: [Distant(direction: (0.4, -0.3, -1), emission: (illuminance: 1000))]"#
    );
    let scene = scene_in(Path::new("validation/suite/parts"), &fields);
    let film = scene.render(&Options::default().size(16, 16).samples(8)).unwrap().film;
    assert_close(2.5 * 2.5 * mean_xyz(&film).y, 1000.0 / 4.0, 0.03);
}

#[test]
fn a_lamp_in_a_flat_mirror_is_as_bright_as_its_image_unless_it_is_hidden_or_turned_away() {
    let seen = |light: &str, more: &str| {
        let objects = FLAT.replace("[", &format!("[{more}"));
        illuminance(&render(&format!("camera: ({OBLIQUE}), {MIRROR}, {objects}, lights: [{light}]"), 9, 8))
    };
    let spot = |x: f64| format!("Spot(position: (1, 1, 0), direction: ({x}, -1, 0), emission: (intensity: 8))");
    assert_close(seen(LAMP, ""), 1.0, 3e-3);
    assert_close(seen(&spot(-1.0), ""), 1.0, 3e-3);
    assert_close(seen(SUN.replace("(1, -1", "(-1, -1").as_str(), ""), 1000.0, 3e-3);
    assert_eq!(seen(&spot(1.0), ""), 0.0);
    assert_eq!(seen(LAMP, "(shape: Sphere(center: (0.8, 0.8, 0), radius: 0.01)), "), 0.0);
}

#[test]
fn parallel_light_that_a_flat_mirror_sends_into_an_orthographic_camera_has_no_image() {
    let fields =
        format!("{ABOVE}, {MIRROR}, {FLAT}, lights: [Distant(direction: (0, -1, 0), emission: (illuminance: 1))]");
    assert_eq!(mean_xyz(&render(&fields, 8, 4)).y, 0.0);
}

#[test]
fn a_convex_mirror_dims_a_lamp_as_the_mirror_equation_says_and_fog_as_beer_s_law_does() {
    let fields = format!(
        "camera: (position: (0, 0, 3.4), fov: 5.72481045), air: (absorption: 0.1), {MIRROR}, {BALL},
        lights: [Point(position: (0, 0, 1.4), emission: (intensity: 1))]"
    );
    let expected = (-0.4_f64).exp() / (3.0 + 1.0 + 2.0 * 3.0 / 0.4_f64).powi(2);
    assert_close(illuminance(&render(&fields, 9, 8)), expected, 3e-3);
}

#[test]
fn a_lamp_behind_a_slab_shows_with_all_its_ghosts_up_to_the_limit_on_bounces() {
    let seen = |limit: &str| {
        let fields = format!(
            r#"camera: (position: (0, 0, 2), fov: 5.72481045), {limit} materials: {{"it": Dielectric(ior: 3)}},
            objects: [(shape: Box(min: (-1, -1, -0.3), max: (1, 1, 0)), material: "it")],
            lights: [Point(position: (0, 0, -1), emission: (intensity: 1))]"#
        );
        illuminance(&render(&fields, 3, 32))
    };
    // Each face reflects a quarter, and each crossing of the slab looks 0.1 long.
    let image = |ghost: i32| 0.75 * 0.75 * 0.25_f64.powi(2 * ghost) / (2.8 + 0.2 * f64::from(ghost)).powi(2);
    assert_close(seen(""), (0..9).map(image).sum(), 3e-3);
    assert_close(seen("render: (max_bounces: 3),"), image(0), 3e-3);
}

#[test]
fn a_crystal_splits_a_lamp_s_light_between_two_images() {
    let fields = r#"camera: (position: (0, 0, 1), fov: 5.72481045), render: (max_bounces: 2),
        materials: {"it": Dielectric(ior: Uniaxial(ordinary: 1.6, extraordinary: 1.5), optic_axis: (1, 0, 1))},
        objects: [(shape: Box(min: (-1, -1, -0.5), max: (1, 1, 0)), material: "it")],
        lights: [Point(position: (0, 0, -0.6), emission: (spectrum: Line(550), intensity: 1))]"#;
    let film = render(fields, 9, 32);
    let ordinary = 0.5 * (1.0 - fresnel(0.0, 1.0, 1.6)).powi(2) / (1.1 + 0.5 / 1.6_f64).powi(2);
    assert_close(0.01 * film.xyz(4, 4)[1] / 81.0, ordinary, 0.01);
    // The other wave has nearly the same index, and so nearly the same light.
    assert_close(illuminance(&film), 2.0 * ordinary, 0.05);
}

#[test]
fn a_glint_in_glass_or_plastic_at_brewster_s_angle_is_polarised_along_the_surface() {
    for material in ["Dielectric(ior: 1.5)", "Plastic(ior: 1.5, reflectance: 0)"] {
        let seen = |polariser: &str| {
            let fields = format!(
                r#"camera: (position: (-1.5, 1, 0), fov: 5.72481045, {polariser}), materials: {{"it": {material}}},
                objects: [(shape: Disc(), material: "it")], lights: [Distant(direction: (-1.5, -1, 0), emission: (illuminance: 1))]"#
            );
            let film = scene(&fields).render(&Options::default().size(1, 1).samples(8).polarised(true)).unwrap().film;
            film.stokes(0, 0).unwrap().map(|component| 0.01 * component)
        };
        let reflectance = fresnel(1.5_f64.atan().to_degrees(), 1.0, 1.5);
        assert_close(seen("")[0], reflectance, 3e-3);
        assert_close(seen("")[1], reflectance, 3e-3);
        assert_close(seen("polariser: 0")[0], reflectance, 3e-3);
        assert!(seen("polariser: 90")[0] < 1e-5);
    }
}

#[test]
fn a_grating_puts_each_wavelength_of_the_sun_where_the_grating_equation_says() {
    let fields = r#"wavelengths_nm: (500, 600), camera: (position: (0, 0, 1), fov: 11.42118627),
        materials: {"it": Grating(pitch_nm: 1000, profile: Table([(order: -1, efficiency: 0.25), (order: 0, efficiency: 0.5), (order: 1, efficiency: 0.25)]))},
        objects: [(shape: Quad(corner: (-1, -1, 0), u: (2, 0, 0), v: (0, 2, 0)), material: "it")],
        lights: [Distant(direction: (0.55, 0, -0.83516465), emission: (spectrum: Table([(499.9, 0), (500, 1), (600, 1), (600.1, 0)]), irradiance: 1))]"#;
    let film = scene(fields).render(&Options::default().size(5, 5).samples(64).bands(10)).unwrap().film;
    // Each pixel is 0.04 rad wide, and so holds 40 nm. The grating intercepts the sun's light by the cosine.
    let irradiance = |x: usize, band: usize| f64::from(film.bands(x, 2)[band]) * 0.04 * 0.04;
    assert_close(irradiance(2, 5), 0.25 * 0.835_164_65 / 100.0, 0.02);
    assert_close(irradiance(1, 1) + irradiance(3, 1), 0.25 * 0.835_164_65 / 100.0, 0.02);
    assert_eq!(irradiance(2, 1), 0.0);
}

#[test]
fn a_defocused_glint_is_an_even_disc_with_the_same_light() {
    // The lens is focused on the mirror, half way to the lamp's image, so the disc is 0.1 / √8 rad wide.
    let fields = format!("camera: ({OBLIQUE}, aperture: 0.1, diffraction: false), {MIRROR}, {FLAT}, lights: [{LAMP}]");
    let film = render(&fields, 48, 64);
    assert_close(illuminance(&film), 1.0, 5e-3);
    let radius = 0.05 / 8.0_f64.sqrt();
    for (x, y) in pixels(&film) {
        let from_edge = (DVec2::new(x as f64, y as f64) - 23.5).length() - radius * 480.0;
        if from_edge < -1.0 {
            assert_close(film.xyz(x, y)[1], 1.0 / (PI * radius * radius), 0.5);
        } else if from_edge > 1.0 {
            assert_eq!(film.xyz(x, y)[1], 0.0);
        }
    }
}

#[test]
fn a_real_lens_gathers_as_much_of_a_glint_as_an_ideal_one_on_its_axis_and_off_it() {
    for aside in [0.0, 0.01] {
        let fields = format!(
            r#"camera: (position: (-10, 10, 0), sensor_height_mm: 10, f_number: 16, lens: [
                (radius_mm: 50, thickness_mm: 2, ior: 1.5, diameter_mm: 10), (radius_mm: Flat, diameter_mm: 10)]),
            {MIRROR}, {FLAT}, lights: [Distant(direction: (-1, -1, {aside}), emission: (illuminance: 1))]"#
        );
        assert_close(illuminance(&render(&fields, 5, 4096)), 1.0, 0.04);
    }
}

#[test]
fn a_glint_goes_to_the_layer_of_its_light_with_the_same_bits_on_any_number_of_threads() {
    let lights = r#"lights: [Point(position: (1, 1, 0), emission: (intensity: 8, light_group: "key")),
        Point(position: (1, 1, 0.02), emission: (spectrum: "sodium", intensity: 4, light_group: "fill"))]"#;
    let (dir, fields) = (TestDir::new(), format!("camera: ({OBLIQUE}), {MIRROR}, {FLAT}, {lights}"));
    dir.render("one.exr", &fields, "--size 160x160 --spp 8 --threads 1");
    dir.render("three.exr", &fields, "--size 160x160 --spp 8 --threads 3");
    assert_eq!(dir.channel("one.exr", "G"), dir.channel("three.exr", "G"));
    assert_close(dir.probe("one.exr --layer key", "luminance"), 100.0, 0.01);
    assert_close(dir.probe("one.exr --layer fill", "luminance"), 50.0, 0.01);
}
