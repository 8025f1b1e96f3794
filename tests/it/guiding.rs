//! Tests that portals, weight windows, splitting, the refracted light guide and VCM's allocation keep the mean, and lower
//! the noise.

use std::f64::consts::PI;

use brewster::{Film, Integrator, Options, Scene};

use crate::lab::*;

fn mean_luminance(films: &[Film]) -> SampleMean {
    SampleMean::from_trials(films.iter().map(|film| mean_xyz(film).y))
}

/// The variance of one sample over the square of the mean, in an image that should be uniform.
fn relative_variance(film: &Film) -> f64 {
    let SampleMean { mean, error } = SampleMean::over_pixels(film, |x, y| film.xyz(x, y)[1]);
    (error / mean).powi(2) * pixels(film).count() as f64 * f64::from(film.samples())
}

/// An integrating sphere of reflectance 0.5 under a sky of 100 cd/m², with a port that takes a hundredth of its wall.
fn sphere_with_a_port() -> Scene {
    scene(
        r#"camera: (position: (0, 0, 0), look_at: (1, -0.5, 0), fov: 60), environment: (luminance: 100),
        objects: [(shape: Difference([Sphere(radius: 1.1), Sphere(radius: 1), Box(min: (-2, 0.98, -2), max: (2, 2, 2))]))]"#,
    )
}

#[test]
fn the_port_of_an_integrating_sphere_is_found_and_keeps_its_light() {
    let (reflectance, port) = (0.5_f64, 0.01);
    let wall = 100.0 * reflectance * port / (1.0 - reflectance * (1.0 - port));
    // This is what the first bounce alone would add, if its ray had to find the port by chance.
    let unguided_variance = (100.0 * reflectance / wall).powi(2) * port * (1.0 - port);
    for integrator in [Integrator::Path, Integrator::Vcm] {
        let options = Options::default().size(32, 32).samples(16).integrator(integrator);
        let films = trials(&sphere_with_a_port(), &options, 0..12);
        mean_luminance(&films).assert_near(wall, 0.0);
        assert!(relative_variance(&films[0]) < unguided_variance / 8.0, "{}", relative_variance(&films[0]));
    }
}

#[test]
fn a_plain_scene_sends_no_guided_rays() {
    let scene = scene(&format!(
        r#"camera: (position: (0, 1, 3), look_at: (0, 0.3, 0)), environment: (luminance: 100),
        objects: [(shape: {}), (shape: Box(min: (-0.5, 0, -0.5), max: (0.5, 1, 0.5)))]"#,
        floor(0.0, 5.0)
    ));
    assert_eq!(scene.render(&Options::default().size(16, 16).samples(2)).unwrap().stats.aimed_rays, 0);
}

fn milk_under_a_small_sun() -> Scene {
    scene(&format!(
        r#"{}, render: (max_bounces: 3, integrator: Path),
        materials: {{"milk": Dielectric(ior: 1.35, interior: (scattering: 100))}},
        objects: [(shape: Box(min: (-9, -1, -9), max: (9, 0, 9)), material: "milk")],
        lights: [Distant(direction: {}, angular_diameter: 6, emission: (illuminance: 1000))]"#,
        radiance_meter([0.0, 1.0, 0.0], [0.0, -1.0, 0.0]),
        ron(down(50.0))
    ))
}

#[test]
fn single_scattering_under_a_smooth_surface_is_that_of_hanrahan_and_krueger() {
    let (sin, cos) = 50.0_f64.to_radians().sin_cos();
    let inside = (1.0 - (sin / 1.35).powi(2)).sqrt();
    let crossings = (1.0 - fresnel(50.0, 1.0, 1.35)) * (1.0 - fresnel(0.0, 1.0, 1.35)) / 1.35_f64.powi(2);
    // Phase function sampling would find this sun once in 3000 paths, which is far too noisy to pass.
    let films = trials(&milk_under_a_small_sun(), &Options::default().size(16, 16).samples(128), 0..16);
    mean_luminance(&films).assert_near(1000.0 * cos * crossings / (4.0 * PI * (1.0 + inside)), 0.02);
}

#[test]
fn milk_that_absorbs_nothing_vanishes_among_many_equal_lamps() {
    let lamp = |(face, quarter): (usize, usize)| {
        let turn = ["RotateX(0)", "RotateX(90)", "RotateX(180)", "RotateX(270)", "RotateZ(90)", "RotateZ(270)"][face];
        let (x, z) = (quarter % 2 * 3, quarter / 2 * 3);
        format!(
            "(shape: Quad(corner: (-3, 3, -3), u: (3, 0, 0), v: (0, 0, 3)), emission: (luminance: 100),
            transform: [Translate({x}, 0, {z}), {turn}]),"
        )
    };
    let lamps: String = (0..6).flat_map(|face| (0..4).map(move |quarter| lamp((face, quarter)))).collect();
    for milk in [
        "ior: 1.35, interior: (scattering: 12, anisotropy: 0.6)",
        "ior: Sellmeier(b: [1.7], c: [0.02]), interior: (scattering: 2)",
    ] {
        let scene = scene(&format!(
            r#"camera: (position: (0, 0, 2), look_at: (0, 0, 0), fov: 20), render: (integrator: Path),
            materials: {{"milk": Dielectric({milk})}}, objects: [(shape: Sphere(radius: 0.5), material: "milk"), {lamps}]"#
        ));
        let options = Options::default().size(16, 16).samples(24);
        assert!(scene.render(&options).unwrap().stats.aimed_rays > 0);
        mean_luminance(&trials(&scene, &options, 0..12)).assert_near(100.0, 0.0);
    }
}

#[test]
fn a_room_that_only_light_paths_can_light_gets_more_of_them_and_keeps_its_brightness() {
    // The ball of glass hides the lamp from shadow rays, and passes all its light in the end.
    let scene = scene(
        r#"camera: (position: (0.5, 0, 0), look_at: (1, 0, 0), fov: 100), materials: {"glass": Dielectric(ior: 1.5)},
        objects: [(shape: Sphere(radius: 1)), (shape: Sphere(radius: 0.1), material: "glass")],
        lights: [Point(position: (0, 0, 0), emission: (intensity: 100))]"#,
    );
    let options = Options::default().size(64, 64).samples(8);
    let light_paths = scene.render(&options).unwrap().stats.light_paths;
    assert!(light_paths > 8 * 64 * 64 / 2, "{light_paths}");
    mean_luminance(&trials(&scene, &options, 0..24)).assert_near(100.0 * 0.5 / (PI * (1.0 - 0.5)), 0.0);
}

#[test]
fn guides_give_the_same_bits_on_any_number_of_threads() {
    for (scene, integrator) in [
        (sphere_with_a_port as fn() -> Scene, Integrator::Path),
        (sphere_with_a_port, Integrator::Vcm),
        (milk_under_a_small_sun, Integrator::Path),
    ] {
        let options = Options::default().size(23, 17).samples(5).integrator(integrator);
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| scene().render(&options).unwrap())
        });
        assert!(one.stats.aimed_rays > 0);
        assert_eq!(largest_difference(&one.film, &three.film), 0.0);
    }
}

#[test]
fn two_windows_in_different_walls_are_both_found_from_anywhere() {
    for x in [1.3, 1.5, 1.7] {
        let scene = scene(&format!(
            r#"camera: (position: ({x}, 1.35, 2.7), look_at: (0, 0, 1), fov: 0.001), environment: (luminance: 100),
            objects: [(shape: Difference([
                Box(min: (-2.2, -0.2, -2.2), max: (2.2, 2.8, 3.2)), Box(min: (-2, 0, -2), max: (2, 2.6, 3)),
                Box(min: (-0.1, 1, -2.5), max: (0.6, 1.8, -1.9)), Box(min: (-2.5, 1.2, 0), max: (-1.9, 1.7, 0.5)),
            ]))]"#
        ));
        // The smaller window gives a third of the light and is met once in 300 rays, so by chance it alone would give
        // a relative variance above 10.
        let variance = relative_variance(&scene.render(&Options::default().size(48, 48).samples(8)).unwrap().film);
        assert!(variance < 4.0, "{x}: {variance}");
    }
}

#[test]
fn dense_milk_absorbs_what_chandrasekhar_found_however_deep_the_walk() {
    // A half-space of albedo ω reflects 1 - H(1) √(1 - ω) of a uniform sky along its normal. For ω = 0.975 and 0.999,
    // H(1) is 2.2710 and 2.7557. The index is all but that of the air.
    for (albedo, h) in [(0.975, 2.2710), (0.999, 2.7557)] {
        let scene = scene(&format!(
            r#"{}, environment: (luminance: 100), render: (integrator: Path),
            materials: {{"milk": Dielectric(ior: 1.00001, interior: (scattering: {}, absorption: {}))}},
            objects: [(shape: Box(min: (-9, -9, -9), max: (9, 0, 9)), material: "milk")]"#,
            radiance_meter([0.0, 1.0, 0.0], [0.0, -1.0, 0.0]),
            1000.0 * albedo,
            1000.0 * (1.0 - albedo)
        ));
        luminance(&scene, 1024).assert_near(100.0 * (1.0 - h * f64::sqrt(1.0 - albedo)), 0.0);
    }
}

#[test]
fn a_walk_in_dense_coloured_milk_finds_every_shape_inside_it() {
    // The light that a black shape absorbs has no closed form, so the walk is held to rays, which a light in the milk
    // makes necessary although it is dark.
    let files = [("cube.obj", cube_obj(|corner| (corner - 0.5) * 0.9).into_bytes())];
    let folder = folder(&files.each_ref().map(|(name, bytes)| (*name, &bytes[..])));
    for shape in [
        "Sphere(radius: 0.55)",
        r#"Mesh(file: "cube.obj")"#,
        "Difference([Cylinder(base: (0, -0.5, 0), top: (0, 0.5, 0), radius: 0.5), Sphere(radius: 0.2)])",
    ] {
        let [walked, traced] = ["", "Point(position: (0, -0.9, 0), emission: (intensity: 0))"].map(|light| {
            let scene = scene_in(
                folder.path(),
                &format!(
                    r#"camera: (position: (0, 0, 4), look_at: (0, 0, 0), fov: 10), environment: (luminance: 100),
                render: (integrator: Path), lights: [{light}],
                materials: {{"milk": Dielectric(ior: 1.3, interior: (scattering: Table([(380, 44), (780, 36)]))), "black": Diffuse(reflectance: 0)}},
                objects: [(shape: Sphere(), material: "milk"),
                    (shape: {shape}, material: "black", transform: [Scale(1.2, 0.9, 1), RotateY(20)])]"#
                ),
            );
            let rendering = scene.render(&Options::default().size(8, 8).samples(256)).unwrap();
            let film = &rendering.film;
            (SampleMean::over_pixels(film, |x, y| film.xyz(x, y)[1]), rendering.stats.bounce_rays)
        });
        assert!(walked.1 < traced.1 * 9 / 10, "{shape}: {} {}", walked.1, traced.1);
        walked.0.assert_near(traced.0.mean, 4.0 * traced.0.error);
    }
}

#[test]
fn a_lamp_in_an_unbounded_fog_takes_few_events_and_glows_as_in_a_bounded_one() {
    let [unbounded, bounded] = ["", ", radius: 3000"].map(|radius| {
        let scene = scene(&format!(
            r#"camera: (position: (0, 0, 0), look_at: (0, 0, -1), fov: 20), air: (scattering: 0.02, absorption: 0.002{radius}),
            render: (integrator: Vcm), lights: [Point(position: (0, 0, 2), emission: (intensity: 100))]"#
        ));
        let options = Options::default().size(8, 8).samples(24);
        let stats = scene.render(&options).unwrap().stats;
        (mean_luminance(&trials(&scene, &options, 0..12)), stats.bounce_rays)
    });
    assert!(unbounded.1 < bounded.1 / 3, "{} {}", unbounded.1, bounded.1);
    unbounded.0.assert_near(bounded.0.mean, 4.0 * bounded.0.error);
}

#[test]
fn the_pilot_chooses_the_integrator_that_can_find_the_light() {
    let chosen = |objects: &str, light: &str| {
        let scene = scene(&format!(
            r#"camera: (position: (0.5, 0.4, 0.6), look_at: (0, 0, 0), fov: 50), {light},
            materials: {{"water": Dielectric(ior: 1.333), "polish": Plastic(reflectance: 0.05)}}, objects: [{objects}]"#
        ));
        scene.render(&Options::default().size(32, 32).samples(1)).unwrap().integrator
    };
    // The sun is small, but is sampled through flat water, and makes no other caustic.
    let lake = format!(
        r#"(shape: Box(min: (-99, -2, -99), max: (99, 0, 99)), material: "water"), (shape: {})"#,
        floor(-1.0, 98.0)
    );
    let sun = "lights: [Distant(direction: (1, -2, 0), angular_diameter: 0.53, emission: (illuminance: 1000))]";
    assert_eq!(chosen(&lake, sun), Integrator::Path);
    // A polished floor throws a low sun on the wall, where no trial path from the camera finds it.
    let room = format!(
        r#"(shape: {}, material: "polish"), (shape: Box(min: (-1, 0, -2), max: (0, 2, 2)))"#,
        floor(-0.01, 9.0)
    );
    assert_eq!(chosen(&room, &sun.replace("(1, -2, 0)", "(-1, -0.15, 0)")), Integrator::Vcm);
    // There are no optics, but all the light comes from a spot on the wall that is too small to be found from the camera.
    let spot = "lights: [Spot(position: (0, 0, 0), direction: (0, 1, 0), angle: 0.2, emission: (intensity: 1000))]";
    assert_eq!(chosen("(shape: Sphere())", spot), Integrator::Vcm);
}

/// The paths in the fog are long and bring little, and those that leave the floor for the balls may find a caustic.
fn balls_of_fog_and_glass() -> Scene {
    scene(&format!(
        r#"camera: (position: (0, 2, 5), look_at: (0, 0.7, 0), fov: 25), environment: (luminance: 40),
        materials: {{
            "fog": Dielectric(ior: 1.33, interior: (absorption: 1, scattering: 8)),
            "frosted": Dielectric(ior: 1.5, roughness: 0.15),
        }},
        objects: [
            (shape: {}),
            (shape: Sphere(center: (-0.8, 0.75, 0), radius: 0.7), material: "fog"),
            (shape: Sphere(center: (0.8, 0.75, 0), radius: 0.7), material: "frosted"),
            (shape: Quad(corner: (-3, 4, -1), u: (2, 0, 0), v: (0, 0, 2)), emission: (luminance: 1000)),
        ]"#,
        floor(0.0, 5.0)
    ))
}

#[test]
fn weight_windows_keep_the_mean_and_give_the_same_bits_on_any_threads() {
    let options = Options::default().size(120, 80).samples(1).integrator(Integrator::Path);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| balls_of_fog_and_glass().render(&options).unwrap())
    });
    assert!(one.stats.split_paths > 0);
    assert_eq!(largest_difference(&one.film, &three.film), 0.0);

    // A picture this small has no windows.
    let (scene, small) = (balls_of_fog_and_glass(), options.clone().size(60, 40).samples(8));
    assert_eq!(scene.render(&small).unwrap().stats.split_paths, 0);
    let [with, without] = [options.samples(2), small].map(|options| mean_luminance(&trials(&scene, &options, 0..16)));
    SampleMean { error: with.error.hypot(without.error), ..with }.assert_near(without.mean, 0.0);
}

/// A white beam meets a thick block at 45°. Beside its spot on the floor is the ghost of two internal reflections.
#[test]
fn the_ghost_of_a_dispersive_block_has_its_power_and_little_noise() {
    let scene = scene(&format!(
        r#"camera: (position: (2, -1.5, 0), look_at: (2, -2, 0), up: (0, 0, -1), orthographic_height: 1),
        materials: {{"crown": Dielectric(ior: Sellmeier(b: [1.2638], c: [0.00967])), "dark": Diffuse(reflectance: 0.001)}},
        objects: [(shape: Box(min: (-1, -1, -1), max: (3, 0, 1)), material: "crown"), (shape: {}, material: "dark")],
        lights: [Beam(position: (-1, 1, 0), direction: {}, radius: 0.05, emission: (flux: 1))]"#,
        floor(-2.0, 5.0),
        ron(down(45.0))
    ));
    let options = Options::default().size(64, 32).samples(24).integrator(Integrator::Light);
    assert!(scene.render(&options).unwrap().stats.spectral_packets > 0);
    // The spots are at x = 1.53 and 2.58, in the left and the right half of the picture.
    let ratio = |film: &Film| {
        let half = |is_right: bool| {
            pixels(film).filter(|at| (at.0 >= 32) == is_right).map(|(x, y)| film.xyz(x, y)[1]).sum::<f64>()
        };
        half(true) / half(false)
    };
    // Luminance is centred on 560 nm.
    let reflectances = fresnel_s_and_p(45.0, 1.0, (1.0 + 1.2638 / (1.0 - 0.00967 / 0.56_f64.powi(2))).sqrt());
    let power = |reflections: i32| reflectances.iter().map(|r| (1.0 - r).powi(2) * r.powi(reflections)).sum::<f64>();
    let (expected, measured) =
        (power(2) / power(0), SampleMean::from_trials(trials(&scene, &options, 0..32).iter().map(ratio)));
    measured.assert_near(expected, 0.003 * expected);
    let light_paths = 32 * scene.render(&options).unwrap().stats.light_paths;
    let unsplit_error = (expected / light_paths as f64).sqrt();
    assert!(measured.error < unsplit_error / 2.0, "{} against {unsplit_error}", measured.error);
}
