//! Tests that one prescription is the same lens as solids, in a camera and in an analysis.

use std::path::Path;

use brewster::analysis::{LensDesign, LensSettings, RayBatchEnd, RayBatchSettings};
use brewster::{Options, Scene};
use glam::DVec3;

use crate::lab::{self, SampleMean, scene_in};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The sequential tracer is held to optiland by the validation suite, and shares no intersection code with the solids.
#[test]
fn solids_bend_rays_as_the_sequential_tracer_does() {
    for (name, last_hits) in [("scenes/parts/cooke.zmx", 6), ("validation/suite/parts/double_gauss.zmx", 10)] {
        let lens = LensDesign::read(&root().join(name), &LensSettings::default()).unwrap();
        let objects = format!(r#"objects: [(shape: Prescription(file: "{name}", barrel: true))]"#);
        let scene =
            scene_in(root(), &format!("camera: (position: (0, 0, -1)), environment: (luminance: 1), {objects}"));
        assert_eq!(scene.warnings().len(), 0);
        for (field, pupil) in [(0.0, [0.0, 0.95]), (5.0, [0.6, -0.5]), (9.0, [-0.3, 0.2])] {
            let ray = lens.trace_ray([0.0, field], pupil, Some(500.0)).unwrap();
            let (first, last) = (&ray.hits[0], &ray.hits[ray.hits.len() - 2]);
            let direction = DVec3::new(0.0, field.to_radians().sin(), field.to_radians().cos());
            let origin = DVec3::from(first.point_mm) / 1000.0 - direction * 0.001;
            let rays = scene
                .trace_rays(&[origin.into()], &[direction.into()], &[500.0], &RayBatchSettings::default())
                .unwrap();
            assert_eq!((rays.ends[0], rays.hit_counts[0]), (RayBatchEnd::Escaped, last_hits));
            assert!((DVec3::from(rays.positions[0]) * 1000.0).distance(last.point_mm.into()) < 1e-5);
            assert!(DVec3::from(rays.directions[0]).distance(last.direction.into()) < 1e-6);
        }
    }
}

/// The triplet's entrance pupil is 10 mm across, and a quarter wave of index 1.38 on glass of index n reflects
/// ((n - 1.38²) / (n + 1.38²))².
#[test]
fn the_stop_of_the_solids_sets_the_aperture_and_the_coating_the_loss() {
    let fields = r#"unit: Millimetre, objects: [(shape: Prescription(file: "scenes/parts/cooke.zmx", barrel: true,
            coating: [(ior: 1.38, thickness_nm: 99.638)], coatings: {"1": []}))],
        lights: [Beam(position: (0, 0, -5), direction: (0, 0, 1), radius: 8, emission: (spectrum: Line(550), power: 1))],
        detectors: [Irradiance(name: "focus", position: (0, 0, 60.2), facing: (0, 0, -1), size: (0.2, 0.2))]"#;
    let reading = scene_in(root(), fields).measure(&Options::default().samples(4)).unwrap().readings.remove(0);
    let passed = |index: f64, film: f64| 1.0 - ((index - film * film) / (index + film * film)).powi(2);
    let [crown, flint] = [1.6226, 1.6237];
    let transmittance = passed(crown, 1.0) * passed(crown, 1.38).powi(3) * passed(flint, 1.38).powi(2);
    SampleMean::from(reading.power).assert_near(25.0 / 64.0 * transmittance, 1e-3);
}

/// The picture of a distant light lies where the analysis has its chief ray.
#[test]
fn a_camera_takes_its_lens_and_its_sensor_from_a_file() {
    let (sin, cos) = 8_f64.to_radians().sin_cos();
    let lens = LensDesign::read(&root().join("scenes/parts/cooke.zmx"), &LensSettings::default()).unwrap();
    let height =
        |degrees: f64| lens.trace_ray([0.0, degrees], [0.0; 2], None).unwrap().hits.last().unwrap().point_mm[1];
    let fields = format!(
        r#"camera: (position: (0, 0, 0), look_at: (0, 0, -1000), lens: "scenes/parts/cooke.zmx"),
        lights: [Distant(direction: (0, -{sin}, {cos}), angular_diameter: 2, emission: (illuminance: 1))]"#
    );
    let film = scene_in(root(), &fields).render(&Options::default().size(8, 200).samples(16)).unwrap().film;
    let moment =
        |power: i32| lab::pixels(&film).map(|(x, y)| film.xyz(x, y)[1] * (y as f64 + 0.5).powi(power)).sum::<f64>();
    assert!((moment(1) / moment(0) - 100.0 + 200.0 * height(8.0) / (1.2 * height(20.0))).abs() < 1.5);
}

#[test]
fn a_scene_gives_its_lens_for_analysis() {
    let scene = Scene::load(root().join("scenes/singlet_camera.ron")).unwrap();
    assert!((scene.lens(None).unwrap().summary().focal_length_mm.unwrap() - 100.0).abs() < 1e-3);
    assert!(scene.lens(Some("triplet")).unwrap_err().to_string().contains("no `Prescription` called"));
}

/// A folder with a Zemax file of these surfaces, between an object at infinity and an image.
fn zemax_folder(pupil_mm: f64, surfaces: &[&str]) -> tempfile::TempDir {
    let all = ["DISZ INFINITY"].iter().chain(surfaces).chain(&["DISZ 0"]);
    let lines = all.enumerate().map(|(number, lines)| format!("SURF {number}\n  {}\n", lines.replace("; ", "\n  ")));
    let text = format!("MODE SEQ\nUNIT MM\nENPD {pupil_mm}\nWAVM 1 0.55 1\nPWAV 1\n{}", lines.collect::<String>());
    lab::folder(&[("a.zmx", text.as_bytes())])
}

#[test]
fn a_camera_shows_the_scenes_luminance_through_an_aperture_of_any_shape() {
    for aperture in ["SQAP 1 4", "ELAP 4 1", "OBSC 0 3", "CLAP 3 8"] {
        let plate = format!("{aperture}; DISZ 96");
        let folder =
            zemax_folder(10.0, &["STOP; CURV 0.0192864; DISZ 4; GLAS N-BK7; DIAM 10 1", "DISZ 1; DIAM 10 1", &plate]);
        let camera = r#"position: (0, 0, 0), look_at: (0, 0, -1000), lens: "a.zmx", sensor_height_mm: 1"#;
        let scene =
            scene_in(folder.path(), &format!("camera: ({camera}), environment: (spectrum: Line(550), luminance: 100)"));
        let film = scene.render(&Options::default().size(16, 16).samples(256)).unwrap().film;
        assert!((lab::mean_xyz(&film).y - 100.0).abs() < 1.5, "{} for {aperture}", lab::mean_xyz(&film).y);
    }
}

/// The file has no hole in its primary mirror, and an obscuration at the vertex of its convex secondary.
#[test]
fn the_light_of_a_cassegrain_telescope_gets_through_its_solids() {
    let mirrors = [
        "OBSC 0 8; DISZ 70",
        "STOP; CONI -1; CURV -0.005; DISZ -70; GLAS MIRROR; DIAM 21 1",
        "CONI -4; CURV -0.011111111111111; DISZ 90; GLAS MIRROR; DIAM 7 1",
    ];
    let fields = r#"unit: Millimetre, materials: {"perfect": Conductor(reflectance: 1)},
        objects: [(shape: Prescription(file: "a.zmx"), faces: {"2": "perfect", "3": "perfect"})],
        lights: [Beam(position: (0, 0, -20), direction: (0, 0, 1), radius: 20, emission: (spectrum: Line(550), power: 1))],
        detectors: [Spectrometer(name: "focus", position: (0, 0, 90), facing: (0, 0, -1), radius: 0.01)]"#;
    let scene = scene_in(zemax_folder(40.0, &mirrors).path(), fields);
    assert_eq!(scene.warnings().len(), 0);
    let reading = scene.measure(&Options::default().samples(2)).unwrap().readings.remove(0);
    SampleMean::from(reading.power).assert_near(1.0 - 0.4 * 0.4, 1e-3);
}

#[test]
fn solids_that_cannot_follow_their_design_say_so() {
    let load = |surfaces: &[&str]| {
        let text = r#"Scene(camera: (position: (0, 0, 1)), environment: (luminance: 1), objects: [(shape: Prescription(file: "a.zmx"))])"#;
        Scene::parse(text, zemax_folder(10.0, surfaces).path().join("a.ron"))
    };
    let narrow = load(&["STOP; CURV 0.01; DISZ 4; GLAS N-BK7; DIAM 8 1", "CURV -0.01; DISZ 96; DIAM 3 1"]).unwrap();
    assert!(narrow.warnings()[0].to_string().contains("axial rays before surface 2"));
    let immersed = load(&["STOP; TYPE PARAXIAL; PARM 1 50; DISZ 20; GLAS N-BK7", "DISZ 37"]).unwrap_err();
    assert!(immersed.to_string().contains("surface 1 is an ideal (paraxial) lens in glass"), "{immersed}");
}
