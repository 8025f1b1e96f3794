//! Tests lights that are sampled through panes, bulbs and water, and wavelengths that share a ray through a pane.

use std::f64::consts::PI;

use brewster::{Film, Integrator, Options, Scene};
use glam::DVec3;

use crate::lab::*;

const MATERIALS: &str = r#"materials: {
    "glass": Dielectric(ior: 1.5), "water": Dielectric(ior: 1.333), "air": Dielectric(ior: 1, priority: 1),
    "flint": Dielectric(ior: Sellmeier(b: [1.5], c: [0.02])),
    "black": Diffuse(reflectance: 0), "white": Diffuse(reflectance: 1),
}"#;

/// The index of that flint.
fn flint(nm: f64) -> f64 {
    (1.0 + 1.5 / (1.0 - 0.02 / (nm / 1000.0).powi(2))).sqrt()
}

fn sun(degrees: f64, diameter: f64) -> String {
    format!(
        "lights: [Distant(direction: {}, angular_diameter: {diameter}, emission: (illuminance: 1000))]",
        ron(down(degrees))
    )
}

/// A grey floor at the origin, which a radiance meter sees from just above it, under `objects`.
fn metered_floor(objects: &str, rest: &str) -> Scene {
    scene(&format!(
        "{}, {MATERIALS}, objects: [(shape: {}), {objects}], {rest}",
        radiance_meter([0.0, 0.01, 0.0], [0.0, -1.0, 0.0]),
        floor(0.0, 900.0)
    ))
}

fn mean_luminance(scene: &Scene, integrator: Integrator, samples: u32) -> SampleMean {
    let films = trials(scene, &Options::default().size(12, 12).samples(samples).integrator(integrator), 0..8);
    SampleMean::from_trials(films.iter().map(|film| mean_xyz(film).y))
}

/// Asserts that one sample of path tracing gives the floor this illuminance, with no noise.
#[track_caller]
fn assert_lit_at_once(scene: &Scene, illuminance: f64) {
    let film = scene.render(&Options::default().size(3, 3).samples(1).integrator(Integrator::Path)).unwrap().film;
    for (x, y) in pixels(&film) {
        let ratio = film.xyz(x, y)[1] / (0.5 * illuminance / PI);
        assert!((ratio - 1.0).abs() < 2e-3, "{ratio}");
    }
}

#[test]
fn a_collimated_sun_is_sampled_through_panes() {
    let pane = |height: f64| {
        format!(r#"(shape: Box(min: (-999, {height}, -999), max: (999, {}, 999)), material: "glass"),"#, height + 0.1)
    };
    for degrees in [0.0, 35.0, 70.0] {
        let (cos, [s, p]) = (f64::to_radians(degrees).cos(), fresnel_s_and_p(degrees, 1.0, 1.5));
        for (panes, faces) in [(pane(1.0), 2), (pane(1.0) + &pane(1.3), 4)] {
            let scene = metered_floor(&panes, &format!("render: (max_bounces: {}), {}", faces + 1, sun(degrees, 0.0)));
            assert_lit_at_once(&scene, 1000.0 * cos * ((1.0 - s).powi(faces) + (1.0 - p).powi(faces)) / 2.0);
        }
    }
}

#[test]
fn a_point_behind_a_thick_pane_lights_the_floor_as_its_rays_spread() {
    // The ray that leaves the light at this angle lands this far to the side, after 0.3 of glass and 0.9 of air.
    let reach = |angle: f64| 0.9 * angle.tan() + 0.3 * (angle.sin() / 1.5).asin().tan();
    for degrees in [1.0, 30.0, 60.0] {
        let angle = f64::to_radians(degrees);
        let scene = metered_floor(
            r#"(shape: Box(min: (-20, 0.5, -20), max: (20, 0.8, 20)), material: "glass")"#,
            &format!(
                "render: (max_bounces: 3), lights: [Point(position: ({}, 1.2, 0), emission: (intensity: 70))]",
                reach(angle)
            ),
        );
        let area_per_steradian = reach(angle) * (reach(angle + 1e-5) - reach(angle - 1e-5)) / 2e-5 / angle.sin();
        assert_lit_at_once(&scene, 70.0 * slab_transmittance(degrees, 1.5) / area_per_steradian);
    }
}

#[test]
fn a_point_in_a_dome_or_a_bulb_is_sampled_through_it() {
    let ball = |radius: f64| format!("Sphere(center: (0, 2, 0), radius: {radius})");
    let lamp = |height: f64, faces: i32| {
        format!(
            "render: (max_bounces: {}), lights: [Point(position: (0, {height}, 0), emission: (intensity: 70))]",
            faces + 1
        )
    };
    for bulb in [
        format!(r#"(shape: Difference([{}, {}]), material: "glass")"#, ball(0.05), ball(0.04)),
        format!(r#"(shape: {}, material: "glass"), (shape: {}, material: "air")"#, ball(0.05), ball(0.04)),
    ] {
        assert_lit_at_once(&metered_floor(&bulb, &lamp(2.0, 2)), 70.0 * 0.96 * 0.96 / 4.0);
    }
    // A source at the aplanatic point, R / n behind the centre, seems n times as bright in each direction across, and
    // to lie n R behind the centre.
    let dome = format!(r#"(shape: {}, material: "glass")"#, ball(0.3));
    assert_lit_at_once(&metered_floor(&dome, &lamp(2.2, 1)), 70.0 * 0.96 * 1.5 * 1.5 / 2.45_f64.powi(2));
}

#[test]
fn a_low_sun_is_sampled_from_the_floor_of_a_pool_beside_its_wall() {
    // The straight line to the sun leaves the water inside the wall, and only the refracted ray clears it.
    let wall = "(shape: Box(min: (-3, 0, -3), max: (-1.3, 1.02, 3))),";
    for water in ["Box(min: (-1.4, -1, -9), max: (9, 1, 9))".into(), floor(1.0, 9.0)] {
        let objects = format!(r#"{wall} (shape: {water}, material: "water")"#);
        let scene = metered_floor(&objects, &format!("render: (max_bounces: 2), {}", sun(70.0, 0.0)));
        assert_lit_at_once(&scene, 1000.0 * 70_f64.to_radians().cos() * (1.0 - fresnel(70.0, 1.0, 1.333)));
    }
}

#[test]
fn a_lake_two_kilometres_wide_has_saundersons_brightness_with_little_noise() {
    let scene = scene(&format!(
        r#"camera: (position: (0, 200, 0), look_at: (0, 0, 0), up: (1, 0, 0), fov: 10), {MATERIALS}, {},
        objects: [(shape: Box(min: (-1000, -4, -1000), max: (1000, 0, 1000)), material: "water"), (shape: {})]"#,
        sun(30.0, 0.53),
        floor(-3.0, 999.0)
    ));
    let angles = (0..900).map(|step| (f64::from(step) + 0.5) / 10.0);
    let returned: f64 =
        angles.map(|degrees| fresnel(degrees, 1.333, 1.0) * (2.0 * degrees).to_radians().sin() * PI / 1800.0).sum();
    let entering = 1000.0 * 30_f64.to_radians().cos() * (1.0 - fresnel(30.0, 1.0, 1.333));
    let expected = entering * 0.5 / (1.0 - 0.5 * returned) / PI * (1.0 - fresnel(0.0, 1.0, 1.333)) / 1.333_f64.powi(2);
    for integrator in [Integrator::Path, Integrator::Vcm] {
        mean_luminance(&scene, integrator, 32).assert_near(expected, 0.0);
    }
}

/// Each strategy must give up just the light that the others take, whether or not the solver finds a chain.
#[test]
fn glass_and_water_vanish_among_equal_lamps() {
    let turns = ["RotateX(0)", "RotateX(90)", "RotateX(180)", "RotateX(270)", "RotateZ(90)", "RotateZ(270)"];
    let lamps = turns
        .map(|turn| format!("(shape: {}, emission: (luminance: 100), transform: [{turn}]),", ceiling(2.0, 2.0)))
        .concat();
    let white = r#"(shape: Sphere(radius: 0.3), material: "white")"#;
    for glass in [
        r#"(shape: Box(min: (-1, 0.4, -1), max: (1, 0.5, 1)), material: "glass")"#,
        r#"(shape: Box(min: (-1, 0.4, -1), max: (1, 0.41, 1)), material: "flint")"#,
        r#"(shape: Sphere(center: (0.2, 0, 0), radius: 0.6), material: "flint")"#,
        r#"(shape: Cylinder(base: (0, -0.5, 0), top: (0, 0.4, 0), radius: 0.5), material: "water")"#,
    ] {
        let scene = scene(&format!(
            "camera: (position: (0, 0.2, 1.5), look_at: (0, 0, 0), fov: 14), {MATERIALS}, objects: [{lamps} {white}, {glass}]"
        ));
        mean_luminance(&scene, Integrator::Path, 96).assert_near(100.0, 0.0);
    }
}

#[test]
fn a_lamp_in_a_bulb_gives_a_room_all_its_light_in_vcm() {
    // Neither the glass nor the lamp absorbs anything.
    let lamp = r#"(shape: Sphere(radius: 0.0001), material: "white", emission: (luminance: 1e9))"#;
    let room = scene(&format!(
        r#"camera: (position: (0.5, 0.2, 0), look_at: (0.5, 1, 0.5), fov: 40), {MATERIALS},
        objects: [(shape: Sphere(radius: 1)), {lamp},
            (shape: Difference([Sphere(radius: 0.1), Sphere(radius: 0.09)]), material: "glass")]"#
    ));
    let illuminance = 1e9 * PI * 0.0001_f64.powi(2);
    mean_luminance(&room, Integrator::Vcm, 64).assert_near(illuminance * 0.5 / (PI * (1.0 - 0.5)), 0.0);
}

#[test]
fn a_lamp_s_bulb_is_found_among_many_other_objects() {
    // The beads are above the lamp and to one side, so for one of the sides they are all met before the bulb.
    for side in [-1.0, 1.0] {
        let bead = |at: u32| {
            format!("(shape: Sphere(center: ({}, {}, 0), radius: 1e-6)),", 0.004 * side, 2.004 + 1e-6 * f64::from(at))
        };
        let objects = format!(
            r#"(shape: Sphere(center: (0, 2, 0), radius: 0.001), emission: (luminance: 1e6)), {}
            (shape: Difference([Sphere(center: (0, 2, 0), radius: 0.05), Sphere(center: (0, 2, 0), radius: 0.0499)]), material: "glass")"#,
            (0..300).map(bead).collect::<String>()
        );
        let scene = metered_floor(&objects, "render: (max_bounces: 3, integrator: Path)");
        luminance(&scene, 2).assert_near(0.5 * 1e6 * 0.001_f64.powi(2) * 0.96 * 0.96 / 4.0, 2e-4);
    }
}

/// The greatest difference between the x chromaticities of two pixels.
fn colour_spread(film: &Film) -> f64 {
    let chromaticities = || pixels(film).map(|(x, y)| film.xyz(x, y)[0] / film.xyz(x, y).iter().sum::<f64>());
    chromaticities().fold(0.0, f64::max) - chromaticities().fold(1.0, f64::min)
}

#[test]
fn a_dispersive_pane_leaves_no_speckle_and_each_wavelength_its_own_transmittance() {
    // The camera looks at the sky through the pane, at 80°.
    let heading = -down(80.0);
    let scene = scene(&format!(
        r#"camera: (position: (0, 0, 0), look_at: {}, fov: 0.02), {MATERIALS}, render: (max_bounces: 2),
        environment: (spectrum: 1, radiance: 1),
        objects: [(shape: Box(min: (-9, 1, -9), max: (9, 1.0001, 9)), material: "flint"),
            (shape: {}, material: "black")]"#,
        ron(heading),
        floor(-1.0, 900.0)
    ));
    let options = Options::default().size(4, 4).integrator(Integrator::Path);
    let rendering = scene.render(&options.clone().samples(1)).unwrap();
    assert!(colour_spread(&rendering.film) < 1e-3, "{}", colour_spread(&rendering.film));

    let films = trials(&scene, &options.samples(64).bands(5), 0..8);
    let expected = |band: usize| {
        let wavelengths = (0..94).map(|step| 360.5 + 94.0 * band as f64 + f64::from(step));
        wavelengths.map(|nm| slab_transmittance(80.0, flint(nm))).sum::<f64>() / 94.0
    };
    let ratios = films.iter().map(|film| band(film, 0).mean / band(film, 4).mean);
    SampleMean::from_trials(ratios).assert_near(expected(0) / expected(4), 1e-3);
}

#[test]
fn a_pane_that_wavelengths_do_not_leave_parallel_splits_them_three_ways() {
    let pane = "Box(min: (-9, 1, -9), max: (9, 1.004, 9))";
    for objects in [
        format!(r#"(shape: {pane}, material: "bumped")"#),
        format!(
            r#"(shape: {pane}, material: "flint"), (shape: Box(min: (-9, 1.004, -9), max: (9, 1.2, 9)), material: "water")"#
        ),
    ] {
        let bumped = r#"materials: {"bumped": Dielectric(ior: "N-BK7", bump: Noise(a: 0, b: 0.001, size: 0.1)),"#;
        let scene = scene(&format!(
            "camera: (position: (0, 0, 0), look_at: (0.3, 1, 0), fov: 10), environment: (luminance: 100), {}, objects: [{objects}]",
            MATERIALS.replace("materials: {", bumped)
        ));
        // The luminance of one wavelength has a relative standard deviation near 1, which is 0.25 after these samples.
        let film = scene.render(&Options::default().size(8, 8).samples(16)).unwrap().film;
        let found = SampleMean::over_pixels(&film, |x, y| film.xyz(x, y)[1]);
        assert!(8.0 * found.error < 0.08 * found.mean, "{objects}: {found:?}");
    }
}

#[test]
fn sunlight_through_a_dispersive_pane_is_white_in_every_sample() {
    for integrator in [Integrator::Path, Integrator::Vcm] {
        let scene = scene(&format!(
            r#"camera: (position: (0, 0.9, 0), look_at: (0, 0, 0), up: (1, 0, 0), fov: 40), {MATERIALS}, {},
            objects: [(shape: {}), (shape: Box(min: (-3, 1, -3), max: (3, 1.01, 3)), material: "flint")]"#,
            sun(40.0, 0.53),
            floor(0.0, 3.0)
        ));
        let film = scene.render(&Options::default().size(16, 16).samples(2).integrator(integrator)).unwrap().film;
        assert!(colour_spread(&film) < 0.01, "{integrator:?}: {}", colour_spread(&film));
    }
}

#[test]
fn the_lateral_colour_of_a_pane_shows_where_pixels_resolve_it() {
    // Rays at 45° pass the edge of a black card after the pane, which moves each wavelength by its own amount.
    let shift = |nm: f64| 0.02 * (1.0 - (45_f64.to_radians().sin() / flint(nm)).asin().tan());
    let (edge, from) = (2.0 - shift(550.0), DVec3::new(0.0, 2.0, 0.0));
    let scene = scene(&format!(
        r#"camera: (position: {}, look_at: {}, fov: 0.0005), {MATERIALS}, environment: (spectrum: 1, radiance: 1),
        render: (max_bounces: 2),
        objects: [(shape: Box(min: (-3, 1, -3), max: (3, 1.02, 3)), material: "flint"),
            (shape: Quad(corner: ({edge}, 0, 1), u: (1, 0, 0), v: (0, 0, -2)), material: "black"),
            (shape: {}, material: "black")]"#,
        ron(from),
        ron(from + down(45.0)),
        ceiling(2.5, 9.0)
    ));
    let film = scene.render(&Options::default().size(2, 2).samples(64).bands(5)).unwrap().film;
    assert!(band(&film, 0).mean > 0.0 && band(&film, 4).mean == 0.0);
}

#[test]
fn a_pool_of_dispersive_water_keeps_its_colour_when_passes_have_few_wavelengths() {
    // Ripples too fine for the solver leave the light to merges, and the water's dispersion changes next to nothing.
    let pool = |index: &str| {
        scene(&format!(
            r#"camera: (position: (0, 3, 0), look_at: (0, 0, 0), up: (1, 0, 0), fov: 8), render: (max_bounces: 3), {},
            materials: {{"water": Dielectric(ior: {index}, bump: Noise(a: 0, b: 0.002, size: 0.01))}},
            objects: [(shape: {}), (shape: {}, material: "water")]"#,
            sun(20.0, 0.53),
            floor(-1.0, 2.0),
            floor(0.0, 2.0)
        ))
    };
    let pools = ["1.333", "Sellmeier(b: [0.7765], c: [0.0001])"].map(pool);
    let [eight, nine] = [8, 9]
        .map(|samples| pools[1].render(&Options::default().size(16, 16).samples(samples).bands(30)).unwrap().film);
    let has_ninth_sample = |&at: &usize| 9.0 * band(&nine, at).mean > 8.001 * band(&eight, at).mean;
    assert_eq!((0..30).filter(has_ninth_sample).count(), 3);

    let means = pools.each_ref().map(|pool| {
        let films = trials(pool, &Options::default().size(16, 16).samples(32), 0..12);
        [0, 1, 2].map(|axis| SampleMean::from_trials(films.iter().map(|film| mean_xyz(film)[axis])))
    });
    for (plain, dispersed) in means[0].into_iter().zip(means[1]) {
        dispersed.assert_near(plain.mean, 3.0 * plain.error);
    }
}
