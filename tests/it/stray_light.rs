//! Tests of routes, filters on paths, ray splitting, scatter models and the ghosts of a camera's lens.

use std::f64::consts::PI;

use brewster::analysis::{PathEvent, RayBatchEnd, RayBatchSettings, Route, RouteSettings};
use brewster::{Options, Scene};

use crate::lab::{self, SampleMean, detector_readings, scene, scene_in};
use crate::prescriptions::root;

fn routes(scene: &Scene, samples: u32) -> Vec<Route> {
    scene.routes(&RouteSettings::default(), &Options::default().samples(samples)).unwrap().routes
}

fn beam(radius: f64) -> String {
    format!(
        "lights: [Beam(position: (0, 0, -5), direction: (0, 0, 1), radius: {radius}, emission: (spectrum: Line(550), power: 1))]"
    )
}

/// Each ghost's power is the mean over a fan of single rays that are told where to turn.
#[test]
#[ignore = "slow"]
fn a_bare_triplet_has_fifteen_ghosts_with_the_powers_of_a_deterministic_trace() {
    let scene = scene_in(
        root(),
        &format!(
            r#"unit: Millimetre, {}, objects: [(name: "lens", shape: Prescription(file: "scenes/parts/cooke.zmx", barrel: true))],
            detectors: [Spectrometer(name: "image", position: (0, 0, 22), facing: (0, 0, -1), radius: 18)]"#,
            beam(4.9)
        ),
    );
    let is_ghost = |route: &&Route| route.steps.iter().filter(|step| step.event == PathEvent::Reflection).count() == 2;
    let found = routes(&scene, 48);
    assert_eq!((found[0].filter.as_str(), found.iter().filter(is_ghost).count()), ("direct", 15));
    let origins = Vec::from_iter((0..2000).map(|ring| [4.9 * ((f64::from(ring) + 0.5) / 2000.0).sqrt(), 0.0, -5.0]));
    for (first, second) in (2..=6).flat_map(|first| (1..first).map(move |second| (first, second))) {
        let mut settings = RayBatchSettings::default();
        let turns =
            (1..2 * first - second + 1).map(|hit| if hit == first || hit == 2 * first - second { "R" } else { "T" });
        (settings.turns, settings.detector) = (turns.map(|turn| turn.parse().unwrap()).collect(), Some("image".into()));
        let rays = scene.trace_rays(&origins, &[[0.0, 0.0, 1.0]], &[550.0], &settings).unwrap();
        let arrives = |at: &usize| {
            rays.ends[*at] == RayBatchEnd::Detected && rays.hit_counts[*at] as usize >= 6 + 2 * (first - second)
        };
        let expected = (0..2000).filter(arrives).map(|at| rays.powers[at]).sum::<f64>() / 2000.0;
        let ghost = found.iter().find(|route| route.filter == format!("R lens/{first}, R lens/{second}")).unwrap();
        SampleMean::from(ghost.light).assert_near(expected, 0.02 * expected);
    }
}

/// A plate whose faces reflect R sends (1 - R)² R² into its first ghost. The film gives R = 0.1%.
#[test]
fn a_ghost_of_a_millionth_is_smooth_and_the_budget_stays_exact() {
    let (film, reflectance) = ((1.5_f64 * (1.0 + 0.001_f64.sqrt()) / (1.0 - 0.001_f64.sqrt())).sqrt(), 0.001_f64);
    let detector = |name: &str, paths: &str| {
        format!(
            r#"Irradiance(name: "{name}", position: (0, 0, 5), facing: (0, 0, -1), size: (1, 1), pixels: (16, 16), paths: "{paths}")"#
        )
    };
    let fields = format!(
        r#"{}, materials: {{"coated": Dielectric(ior: 1.5, coating: [(ior: {film}, thickness_nm: {})])}},
        objects: [(name: "plate", shape: Lens(radii: (Flat, Flat), thickness: 1, diameter: 5), material: "coated")],
        detectors: [{}, {}]"#,
        beam(1.0),
        550.0 / (4.0 * film),
        detector("ghost", "R back, R plate/front"),
        detector("beam", "direct"),
    );
    let measurement = scene(&fields).measure(&Options::default().samples(2)).unwrap();
    let direct = (1.0 - reflectance).powi(2) / PI;
    for (reading, expected) in measurement.readings.iter().zip([direct * reflectance.powi(2), direct]) {
        assert!((reading.power.value / expected - 1.0).abs() < 5e-3, "{:?} for {expected}", reading.power);
        assert!(reading.cells.iter().all(|cell| (cell.irradiance.value / expected - 1.0).abs() < 0.25));
    }
    assert!(measurement.power_budget.unwrap().absorbed.values().all(|power| power.abs() < 1e-5));
}

/// The wedge turns its ghost by 2 n α onto a detector of its own, which needs no filter.
#[test]
fn weak_reflections_are_split_by_default() {
    let readings = detector_readings(
        &format!(
            r#"{}, materials: {{"faint": Dielectric(ior: 1.02)}},
            objects: [(shape: Intersection(Box(min: (-5, -5, 0), max: (5, 5, 9)), (shape: Box(min: (-9, -9, -9), max: (9, 9, 2)), transform: [RotateY(2)])), material: "faint")],
            detectors: [Irradiance(name: "aside", position: (0, 0, 100), facing: (0, 0, -1), size: (20, 20), pixels: (5, 1))]"#,
            beam(0.5)
        ),
        1,
    );
    let (reflectance, beside) =
        ((0.02_f64 / 2.02).powi(2), [0, 4].map(|at| readings[0].cells[at].irradiance.value * 80.0));
    assert!(((beside[0] + beside[1]) / reflectance.powi(2) - 1.0).abs() < 0.02, "{beside:?}");
}

/// At normal incidence, a / (b + β²) scatters π a ln(1 + sin²θ / b) into a cone.
fn abg_within(sin: f64) -> f64 {
    PI * 1e-4 * (1.0 + sin * sin / 1e-4).ln()
}

#[test]
#[ignore = "slow"]
fn polished_surfaces_and_paints_scatter_as_their_models_say() {
    let scan = |degrees: f64| format!("0;{degrees};{}\n", 1e-4 / (1e-4 + degrees.to_radians().sin().powi(2)));
    let angles = (0..60).map(|step| 0.02 * 1.15_f64.powi(step));
    let table = angles.flat_map(|angle| [scan(angle), scan(-angle)]).collect::<String>().replace('.', ",");
    let folder = lab::folder(&[("scan.csv", format!("incidence;scatter;BRDF\n{table}").as_bytes())]);
    let aim = "aim_at: (center: (0, 0, -50), radius: 8)";
    for (material, z, power) in [
        ("Conductor(reflectance: 0.8, scatter: ABg(a: 1e-4, b: 1e-4))".into(), -50, 0.8),
        (format!("Paint(scatter: HarveyShack(b0: 1, l: 0.01, s: -2, {aim}))"), -50, 1.0),
        (r#"Paint(scatter: Tabulated("scan.csv"))"#.into(), -50, 1.0),
        (
            "Dielectric(ior: 1.5, scatter: ABg(a: 1e-4, b: 1e-4, g: 2))".into(),
            50,
            0.96 * 0.96 * (1.0 - abg_within(1.0)),
        ),
    ] {
        // The window takes the light only by way of a null lens, so that no shadow ray finds it.
        for lens in [
            "",
            r#"(shape: ThinLens(focal_length: 1e9, diameter: 90, position: (0, 0, 20))), (shape: ThinLens(focal_length: 1e9, diameter: 90, position: (0, 0, -20)))"#,
        ] {
            let fields = format!(
                r#"{}, materials: {{"sample": {material}}}, objects: [(shape: Lens(radii: (Flat, Flat), thickness: 0.001, diameter: 1), material: "sample"), {lens}],
                detectors: [Spectrometer(name: "cone", position: (0, 0, {z}), facing: (0, 0, {}), radius: 5, paths: "S {}")]"#,
                beam(0.001),
                -z,
                if z > 0 { "back" } else { "front" },
            );
            let reading =
                scene_in(folder.path(), &fields).measure(&Options::default().samples(1)).unwrap().readings.remove(0);
            let expected = power * abg_within(0.1 / 1.01_f64.sqrt());
            SampleMean::from(reading.power).assert_near(expected, 4e-3 * expected);
        }
    }
}

/// The file's values are those of a Lambertian surface, and its TIS scales them.
#[test]
fn a_zemax_bsdf_file_is_scaled_to_its_tis() {
    let block = "TIS 0.3\n1 1 1\n1 1 1\n1 1 1\n";
    let file = format!(
        "# A matt sample\nSource Measured\nSymmetry PlaneSymmetrical\nSpectralContent Monochrome\nScatterType BRDF\nSampleRotation 1\n0\n\
         AngleOfIncidence 2\n0 60\nScatterAzimuth 3\n0 90 180\nScatterRadial 3\n0 45 180\n\nMonochrome\nDataBegin\n{block}{block}DataEnd\n"
    );
    let folder = lab::folder(&[("a.bsdf", file.as_bytes()), ("cut.bsdf", &file.as_bytes()[..file.len() - 20])]);
    let text = |name: &str| {
        let objects = format!(
            r#"materials: {{"matt": Paint(scatter: Tabulated("{name}"))}}, objects: [(shape: Disc(radius: 9), material: "matt")]"#
        );
        format!("{}, environment: (luminance: 100), {objects}", lab::radiance_meter([0.0, 1.0, 0.0], lab::down(30.0)))
    };
    lab::luminance(&scene_in(folder.path(), &text("a.bsdf")), 256).assert_near(30.0, 0.1);
    let error = Scene::parse(&format!("Scene({})", text("cut.bsdf")), folder.path().join("a.ron")).unwrap_err();
    assert!(error.to_string().contains("ends before its data do"), "{error}");
}

/// The ghost of a flat window before the lens is in focus, with R² of the light. The exposure allows for what is lost.
#[test]
#[ignore = "slow"]
fn a_cameras_ghost_has_its_closed_form_for_a_light_and_for_a_lit_wall() {
    let lens = "[(radius_mm: Flat, ior: 2, thickness_mm: 1, diameter_mm: 6), (radius_mm: Flat, thickness_mm: 1, diameter_mm: 6),
        Stop(thickness_mm: 0, diameter_mm: 5), (radius_mm: 25, ior: 1.5, thickness_mm: 2, diameter_mm: 8), (radius_mm: Flat, diameter_mm: 8)]";
    let wall = r#"materials: {"grey": Diffuse(reflectance: 0.5)}, objects: [(shape: Disc(normal: (0, 0, 1), radius: 99), material: "grey")]"#;
    for (objects, paths, luminance) in [("", "", 1.0), (wall, "S, ", 0.5)] {
        let camera = format!(
            r#"position: (0, 0, 5), lens: {lens}, sensor_height_mm: 2, diffraction: false, ghosts: true, paths: "{paths}R camera/2, R camera/1""#
        );
        let scene = scene(&format!("camera: ({camera}), environment: (luminance: 8100), {objects}"));
        let films = lab::trials(&scene, &Options::default().size(16, 16).samples(160), 0..8);
        SampleMean::from_trials(films.iter().map(|film| lab::mean_xyz(film).y)).assert_near(100.0 * luminance, 3.0);
    }
}

/// Through a slab, the camera sees (1 - R)² of the sky behind it, R of that before it, and so on.
#[test]
fn routes_to_the_camera_have_their_closed_forms() {
    let scene = scene(&format!(
        r#"{}, environment: (luminance: 1000), materials: {{"glass": Dielectric(ior: 1.5)}},
        objects: [(name: "slab", shape: Lens(radii: (Flat, Flat), thickness: 1, diameter: 9), material: "glass")]"#,
        lab::radiance_meter([0.0, 0.0, -5.0], [0.0, 0.0, 1.0])
    ));
    let found = routes(&scene, 8);
    let expected = [
        ("slab: T back T front", 921.6),
        ("slab: R front", 40.0),
        ("slab: T front R back T front", 36.864),
        ("slab: T back R front R back T front", 1.47456),
    ];
    for (route, (text, luminance)) in found.iter().zip(expected) {
        assert_eq!(route.to_string(), text);
        SampleMean::from(route.light).assert_near(luminance, 0.02 * luminance);
    }
}

#[test]
fn filters_and_scatter_that_make_no_sense_are_refused() {
    for (camera, material, words) in [
        (r#"paths: "R nothing""#, "Diffuse()", r#"no surface is called "nothing": it could be "ball""#),
        (r#"paths: "reflect ball""#, "Diffuse()", "should be R, T or S"),
        ("ghosts: true", "Diffuse()", "needs a `lens`"),
        ("", "Paint(scatter: ABg(a: 1e-3, b: 0))", "infinite"),
        ("", "Paint(scatter: ABg(a: 1, b: 0.01))", "times the light"),
        ("", "Dielectric(roughness: 0.1, scatter: ABg(a: 1e-5, b: 0.01))", "cannot also have `roughness`"),
    ] {
        let text = format!(
            r#"Scene(camera: (position: (0, 0, 9), {camera}), materials: {{"m": {material}}}, objects: [(name: "ball", shape: Sphere())])"#
        );
        let error = Scene::parse(&text, "a.ron").unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
