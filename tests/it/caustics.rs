//! Tests caustics and other light that reaches the image only by way of optics, against closed forms.

use std::f64::consts::PI;

use brewster::{Integrator, Options};
use glam::DVec2;

use crate::lab::*;

fn mean_luminance(fields: &str, options: Options) -> SampleMean {
    SampleMean::from_trials(trials(&scene(fields), &options, 0..12).iter().map(|film| mean_xyz(film).y))
}

#[test]
#[ignore = "slow"]
fn a_point_lamp_lights_a_floor_by_way_of_a_mirror_as_its_image_would() {
    // The light is shaded from the floor, and the pane's two faces reflect 2R / (1 + R). The light's mirror image is 4
    // m away.
    let fields = r#"camera: (position: (0, 0.5, 0), fov: 10), render: (max_bounces: 8), lights: [Point(position: (0.15, 2, 0), emission: (intensity: 1))],
        materials: {"glass": Dielectric(ior: 1.5), "black": Diffuse(reflectance: 0), "dark": Diffuse(reflectance: 0.1)},
        objects: [(shape: Disc(radius: 0.3), material: "dark"), (shape: Disc(center: (0.15, 1.99, 0), radius: 0.003), material: "black"),
            (shape: Box(min: (-1, 3, -1), max: (1, 3.001, 1)), material: "glass")]"#;
    for integrator in [Integrator::Light, Integrator::Vcm] {
        mean_luminance(fields, Options::default().size(8, 8).samples(384).integrator(integrator))
            .assert_near(0.08 / 1.04 * 4.0 / 4.0_f64.hypot(0.15).powi(3) * 0.1 / PI, 1e-7);
    }
}

#[test]
fn two_filters_with_disjoint_pass_bands_give_black() {
    let fields = |second: &str| {
        format!(
            r#"camera: (position: (0, 3, 3), fov: 20), lights: [Beam(position: (0, 9, 0), direction: (0, -1, 0), radius: 0.3, emission: (flux: 1))],
            materials: {{"glass": Dielectric(ior: "N-SF11"), "blue": Filter(transmission: Table([(520, 1), (521, 0)])), "second": Filter(transmission: {second})}},
            objects: [(shape: Disc(radius: 2)), (shape: Sphere(center: (0, 1.2, 0), radius: 0.6), material: "glass"),
                (shape: Disc(center: (0, 8, 0)), material: "blue"), (shape: Sphere(center: (0, 3, 3), radius: 0.1), material: "second")]"#
        )
    };
    for integrator in [Integrator::Light, Integrator::Vcm] {
        let options = Options::default().size(16, 16).samples(4).integrator(integrator);
        assert_eq!(mean_luminance(&fields("Table([(521, 0), (522, 1)])"), options.clone()).mean, 0.0);
        assert!(mean_luminance(&fields("Table([(511, 0), (512, 1)])"), options).mean > 0.0);
    }
}

/// The weighted mean coordinate of pixel centres, from pairs of a pixel's index and its weight.
fn centroid(weights: impl Iterator<Item = (usize, f64)>) -> f64 {
    let (sum, total) =
        weights.fold((0.0, 0.0), |(sum, total), (place, weight)| (sum + (place as f64 + 0.5) * weight, total + weight));
    sum / total
}

#[test]
fn a_laser_shows_inside_a_slab_at_28_13_degrees_and_leaves_parallel_shifted_3_29_mm() {
    // The view is 30 mm high and from far away, through a face that is perpendicular to it.
    let fov = 2.0 * (15.0_f64 / 3000.0).atan().to_degrees();
    let scene = scene(&format!(
        r#"unit: Millimetre, camera: (position: (0, 0, 3000), fov: {fov}), air: (scattering: 1e-5, radius: 50),
        lights: [Beam(position: (-20, 20, 0), direction: (1, -1, 0), radius: 0.2, emission: (spectrum: Line(532), power: 0.005))],
        materials: {{"glass": Dielectric(ior: 1.5, interior: (scattering: 1e-5))}},
        objects: [(shape: Box(min: (-30, -10, -1), max: (30, 0, 1)), material: "glass")]"#
    ));
    let film = scene.render(&Options::default().size(150, 150).samples(64)).unwrap().film;
    // Finds where the brightest streak crosses a row, in mm.
    let crossing = |y: usize| {
        let peak = (0..150).max_by(|&a, &b| film.xyz(a, y)[1].total_cmp(&film.xyz(b, y)[1])).unwrap();
        let x = centroid((peak - 4..=peak + 4).map(|x| (x, film.xyz(x, y)[1])));
        DVec2::new(x / 5.0 - 15.0, 15.0 - (y as f64 + 0.5) / 5.0)
    };
    let near = |y: usize| (y..y + 6).map(crossing).sum::<DVec2>() / 6.0;
    let degrees = |from: usize, to: usize| (near(to) - near(from)).angle_to(-DVec2::Y).to_degrees().abs();
    assert!((degrees(20, 60) - 45.0).abs() < 0.1, "{}", degrees(20, 60));
    assert!((degrees(80, 110) - 28.13).abs() < 0.15, "{}", degrees(80, 110));
    assert!((degrees(128, 143) - 45.0).abs() < 0.3, "{}", degrees(128, 143));
    let shift = -near(135).element_sum() / 2.0_f64.sqrt();
    assert!((shift - 3.29).abs() < 0.02, "{shift}");

    // Thin fog scatters σ P / 4π per steradian from each unit length of the beam, and V is 0.8850 at 532 nm.
    let in_air = (20..60).flat_map(|y| (0..75).map(move |x| (x, y))).map(|(x, y)| film.xyz(x, y)[1]).sum::<f64>();
    let expected = 1e-5 * 8.0 * 2.0_f64.sqrt() * 0.005 * 683.0 * 0.8850 / (4.0 * PI) / 0.2e-3_f64.powi(2);
    assert!((in_air / expected - 1.0).abs() < 0.02, "{in_air} {expected}");
}

#[test]
fn a_lamp_behind_a_narrow_slit_is_found_in_a_few_samples() {
    // The slit passes a hundred-millionth of the light's power.
    let fields = r#"lights: [Point(position: (0, 0, -1), emission: (radiant_intensity: 1))],
        objects: [(shape: Aperture(slit: (2e-5, 5e-3), outer_diameter: 5, diffraction: false))],
        detectors: [Irradiance(name: "wall", position: (0, 0, 1), facing: (0, 0, -1), size: (1, 1), pixels: (1, 1))]"#;
    SampleMean::from(detector_readings(fields, 4)[0].power).assert_near(1e-7, 1e-12);
}

#[test]
fn a_narrow_view_of_a_lake_s_floor_has_the_light_that_the_surface_reflects_back_from_far_around() {
    let scene = scene(&format!(
        r#"camera: (position: (0, 2, 0), fov: 20), materials: {{"water": Dielectric(ior: 1.333)}},
        objects: [(shape: Box(min: (-1000, -4, -1000), max: (1000, 0, 1000)), material: "water"), (shape: {})],
        lights: [Distant(direction: {}, angular_diameter: 0.53, emission: (illuminance: 1000))]"#,
        floor(-3.0, 1000.0),
        ron(down(30.0))
    ));
    let film = scene.render(&Options::default().size(16, 16).samples(256)).unwrap().film;
    let mut luminances: Vec<f64> = pixels(&film).map(|(x, y)| film.xyz(x, y)[1]).collect();
    luminances.sort_by(f64::total_cmp);
    // Saunderson's sum gives 97.5, of which 74.4 has met the floor only once. The median ignores any fireflies.
    assert!((luminances[128] - 97.495).abs() < 7.8, "{}", luminances[128]);
}

#[test]
fn a_frosted_pane_that_is_thinner_than_the_merge_radius_is_as_bright_as_in_path_tracing() {
    let scene = scene(
        r#"camera: (position: (1.5, 0, 4.7), fov: 6), materials: {"frosted": Dielectric(roughness: 0.2)},
        objects: [(shape: Box(min: (-0.5, -0.5, -0.01), max: (0.5, 0.5, 0)), material: "frosted")],
        lights: [Distant(direction: (0.1, -0.3, 0.85), angular_diameter: 0.5, emission: (illuminance: 1000))]"#,
    );
    let [path, vcm] = [(Integrator::Path, 256), (Integrator::Vcm, 24)].map(|(integrator, samples)| {
        let films = trials(&scene, &Options::default().size(16, 16).samples(samples).integrator(integrator), 0..8);
        SampleMean::from_trials(films.iter().map(|film| mean_xyz(film).y))
    });
    let error = path.error.hypot(vcm.error);
    assert!((vcm.mean - path.mean).abs() < 5.0 * error && error < 0.02 * path.mean, "{vcm:?} against {path:?}");
}
