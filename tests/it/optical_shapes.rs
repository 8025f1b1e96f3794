//! Tests of aspheres, toroids, off-axis mirrors, Fresnel lenses, profiles, arrays and ideal lenses, against the foci that
//! closed forms give them.

use brewster::analysis::{RayBatchEnd, RayBatchSettings};
use brewster::{Integrator, Options, Scene};
use glam::{DVec2, DVec3};

use crate::lab::{self, SampleMean, scene};

/// A scene in millimetres with these objects, in which "glass" has an index of 1.5.
fn bench(objects: &str) -> Scene {
    let rest = r#"unit: Millimetre, camera: (position: (0, 0, -500)), environment: (luminance: 1)"#;
    scene(&format!(r#"{rest}, materials: {{"glass": Dielectric(ior: 1.5)}}, objects: [{objects}]"#))
}

fn glass(shape: &str) -> Scene {
    bench(&format!(r#"(shape: {shape}, material: "glass")"#))
}

/// Points within this `radius`, on Fermat's spiral.
fn pupil(radius: f64) -> impl Iterator<Item = DVec2> + Clone {
    (0..200).map(move |at| DVec2::from_angle(f64::from(at) * 2.399_963) * radius * (f64::from(at) / 200.0).sqrt())
}

/// The last point and direction of each ray that starts at z = -50 and goes along `direction`, if it has this many `hits`.
fn exits(
    scene: &Scene,
    starts: impl Iterator<Item = DVec2>,
    direction: DVec3,
    hits: u32,
) -> Vec<(DVec2, DVec3, DVec3)> {
    let origins = Vec::from_iter(starts.map(|start| start.extend(-50.0).to_array()));
    let rays = scene.trace_rays(&origins, &[direction.to_array()], &[550.0], &RayBatchSettings::default()).unwrap();
    assert!(
        rays.ends.iter().all(|&end| end == RayBatchEnd::Escaped) && rays.hit_counts.iter().all(|&count| count == hits)
    );
    (0..origins.len())
        .map(|at| (DVec2::from_slice(&origins[at]), rays.positions[at].into(), rays.directions[at].into()))
        .collect()
}

/// Asserts that each ray passes within `tolerance` of the `focus` for its start.
#[track_caller]
fn assert_focus(rays: &[(DVec2, DVec3, DVec3)], focus: impl Fn(DVec2) -> DVec3, tolerance: f64) {
    for &(start, point, direction) in rays {
        let miss = (focus(start) - point).reject_from_normalized(direction).length();
        assert!(miss < tolerance, "the ray from {start} misses by {miss}");
    }
}

/// The hyperbola has R = 20 and k = -2.25. Its series is typed as the aspheric terms of a paraboloid.
#[test]
fn an_asphere_and_a_revolved_conic_with_descartess_hyperbola_focus_to_a_point() {
    let (curvature, factor) = (-0.05_f64, -1.25_f64);
    let terms = [1.0 / 8.0, 1.0 / 16.0, 5.0 / 128.0, 7.0 / 256.0, 21.0 / 1024.0, 33.0 / 2048.0];
    let terms =
        Vec::from_iter((1..).zip(terms).map(|(power, term)| term * factor.powi(power) * curvature.powi(2 * power + 1)));
    for shape in [
        format!("Lens(radii: (Flat, -20), conics: (0, -1), aspheric: ([], {terms:?}), thickness: 3, diameter: 10)"),
        "Revolved(profile: [(0, 3), Conic(to: 5, radius: -20, conic: -2.25), (5, 0), (0, 0)])".into(),
    ] {
        assert_focus(&exits(&glass(&shape), pupil(4.9), DVec3::Z, 2), |_| DVec3::Z * 43.0, 1e-6);
    }
}

#[test]
fn a_cylindrical_lens_and_an_extruded_conic_focus_to_a_line() {
    let lens =
        glass("Lens(radii: (Flat, -20), conics: (0, -2.25), radii_x: (Flat, Flat), thickness: 3, size: (30, 10))");
    let shape =
        "Extruded(profile: [(0, 3), Conic(to: 5, radius: -20, conic: -2.25), (5, 0), (0, 0), (0, 3)], length: 30)";
    let extruded = bench(&format!(r#"(shape: {shape}, material: "glass", transform: [RotateX(90), RotateZ(90)])"#));
    for scene in [lens, extruded] {
        let starts = pupil(2.4).map(|at| at * DVec2::new(5.0, 1.0) + DVec2::Y * 2.5);
        assert_focus(&exits(&scene, starts, DVec3::Z, 2), |start| DVec3::new(start.x, 0.0, 43.0), 1e-9);
    }
}

/// At 30° of incidence, Coddington's equations give both foci at 100 mm for these two radii.
#[test]
fn a_toroidal_mirror_has_no_astigmatism_at_its_angle() {
    let cos = 30_f64.to_radians().cos();
    let shape = format!("Mirror(radius: {}, radius_x: {}, diameter: 10)", -200.0 / cos, -200.0 * cos);
    let rays = exits(&bench(&format!("(shape: {shape}, transform: [RotateX(30)])")), pupil(0.01), DVec3::Z, 1);
    assert_focus(&rays, |_| DVec3::new(0.0, 100.0 * cos, -50.0), 2e-6);
}

#[test]
fn an_off_axis_paraboloid_focuses_on_its_parents_axis() {
    let scene = bench("(shape: Mirror(radius: -50, conic: -1, off_axis: (0, 50), diameter: 20))");
    assert_focus(&exits(&scene, pupil(9.9).map(|at| at + DVec2::Y * 50.0), DVec3::Z, 1), |_| DVec3::Z * -25.0, 1e-9);
}

#[test]
fn every_facet_of_a_fresnel_lens_has_the_same_focus() {
    let scene = glass("FresnelLens(focal_length: 80, design_ior: 1.5, pitch: 1, thickness: 2, diameter: 60)");
    let starts = (0..30).map(|ring| DVec2::from_angle(f64::from(ring)) * (f64::from(ring) + 0.3));
    assert_focus(&exits(&scene, starts, DVec3::Z, 2), |_| DVec3::Z * 82.0, 1e-8);
}

#[test]
fn each_lenslet_of_an_array_has_its_own_focus() {
    let array = |more: &str| {
        glass(&format!("LensArray(radii: (Flat, -2), conics: (0, -2.25), thickness: 1, pitch: 0.5, {more})"))
    };
    let square = |start: DVec2| ((start / 0.5 - DVec2::new(0.5, 0.0)).round() + DVec2::new(0.5, 0.0)) * 0.5;
    let starts = pupil(2.0).map(|at| at + 0.013);
    assert_focus(
        &exits(&array("count: (10, 9)"), starts.clone(), DVec3::Z, 2),
        |start| square(start).extend(5.0),
        1e-9,
    );
    let centres = || {
        (-9..10).flat_map(|row| {
            (-9..10)
                .map(move |column| DVec2::new(f64::from(2 * column + row) / 4.0, f64::from(row) * 0.1875_f64.sqrt()))
        })
    };
    let nearest =
        |start: DVec2| centres().min_by(|a, b| a.distance(start).total_cmp(&b.distance(start))).unwrap().extend(5.0);
    assert_focus(&exits(&array("count: 11, hexagonal: true"), starts, DVec3::Z, 2), nearest, 1e-9);
}

#[test]
fn a_thin_lens_focuses_a_slanting_beam_to_f_tan_theta() {
    for focal_length in [40.0, -40.0] {
        let scene =
            bench(&format!("(shape: ThinLens(focal_length: {focal_length}, diameter: 50, position: (1, 2, 0)))"));
        let rays = exits(&scene, pupil(20.0).map(|at| at - DVec2::Y * 25.0), DVec3::new(0.0, 0.5, 1.0), 1);
        assert_focus(&rays, |_| DVec3::new(1.0, 2.0 + 0.5 * focal_length, focal_length), 1e-9);
    }
}

/// A Lambertian source at the focus sends π L sin²θ of each unit of its area through the lens, whatever the lens then does.
/// Its image at the focus of a second, half as long, is a quarter of the area.
#[test]
fn paths_from_the_camera_and_from_the_light_agree_through_thin_lenses() {
    let scene = scene(
        r#"camera: (position: (0, 0.2, 1.4), look_at: (0, 0, 1.5), fov: 0.5), materials: {"white": Diffuse(reflectance: 1)},
        objects: [
            (shape: Disc(center: (0, 0, -1), normal: (0, 0, 1), radius: 0.04), emission: (luminance: 1000)),
            (shape: ThinLens(focal_length: 1, diameter: 0.8)), (shape: Aperture(diameter: 0.8)),
            (shape: ThinLens(focal_length: 0.5, diameter: 2, position: (0, 0, 1))),
            (shape: Disc(center: (0, 0, 1.5), normal: (0, 0, -1), radius: 0.015), material: "white"),
        ]"#,
    );
    for (integrator, samples) in [(Integrator::Path, 512), (Integrator::Light, 512), (Integrator::Vcm, 256)] {
        let films = lab::trials(&scene, &Options::default().size(8, 8).samples(samples).integrator(integrator), 0..8);
        SampleMean::from_trials(films.iter().map(|film| lab::mean_xyz(film).y)).assert_near(4000.0 * 0.16 / 1.16, 5.0);
    }
}

#[test]
fn shapes_that_cannot_be_built_are_refused_with_the_cause() {
    for (shape, words) in [
        ("Lens(radii: (10, Flat), aspheric: ([0.01], []), thickness: 1, diameter: 10)", "cross"),
        ("Lens(radii: (4, Flat), size: (6, 6), thickness: 5)", "before it reaches its rim"),
        ("Revolved(profile: [(0, 0), (-1, 1), (0, 2)])", "crosses the axis"),
        ("Extruded(profile: [(0, 0), (1, 1), (1, 0), (0, 2), (0, 0)], length: 1)", "crosses itself"),
        ("Revolved(profile: [(1, 1)])", "no length"),
        ("Revolved(profile: [(0, 0), Arc(through: (1, 1), to: (2, 2))])", "one line"),
        ("FresnelLens(focal_length: 10, design_ior: 1.5, pitch: 1, thickness: 5, diameter: 30)", "reflect all"),
        ("FresnelLens(focal_length: 30, design_ior: 1.5, pitch: 3, thickness: 1, diameter: 30)", "deeper"),
        ("ThinLens(focal_length: 0, diameter: 1)", "other than 0"),
        ("Prescription()", "either a `file` or `surfaces`"),
    ] {
        let error =
            Scene::parse(&format!("Scene(camera: (position: (0, 0, 9)), objects: [(shape: {shape})])"), "a.ron")
                .unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
