//! Tests of luminaires: the far-field and surface detectors, photometric files and ray files.

use std::f64::consts::PI;

use brewster::{Estimate, Integrator, Options, Reading, Scene};
use glam::DVec3;

use crate::lab::*;
use crate::test_dir::TestDir;

const DISC: &str = "(shape: Disc(normal: (0, -1, 0), radius: 0.001), emission: (flux: 100))";

#[track_caller]
fn assert_within(value: f64, expected: f64, fraction: f64) {
    assert!((value - expected).abs() <= fraction * expected.abs() + 1e-9, "{value} should be {expected}");
}

fn figure(reading: &Reading, name: &str) -> Estimate {
    reading.measure(name).unwrap().values[0].unwrap()
}

fn measure_in(dir: &TestDir, fields: &str, samples: u32) -> Vec<Reading> {
    scene_in(&dir.path(""), fields).measure(&Options::default().samples(samples)).unwrap().readings
}

/// The direction with these angles, for a luminaire that hangs along -y. From above, -z is a quarter turn
/// counter-clockwise from +x.
fn c_gamma(c_degrees: f64, gamma_degrees: f64) -> DVec3 {
    let ((sin_c, cos_c), (sin, cos)) = (c_degrees.to_radians().sin_cos(), gamma_degrees.to_radians().sin_cos());
    DVec3::new(sin * cos_c, -cos, -sin * sin_c)
}

#[test]
fn a_lambertian_disc_has_its_flux_over_pi_on_the_axis_and_follows_the_cosine() {
    let far =
        &detector_readings(&format!(r#"objects: [{DISC}], detectors: [Intensity(name: "far", planes: 4)]"#), 8)[0];
    SampleMean::from(figure(far, "axial_cd")).assert_near(100.0 / PI, 0.0);
    let colours = far.far_field.as_ref().unwrap().colours();
    assert_within(colours[60].intensity.value, 50.0 / PI, 0.02);
    assert!(colours[91..].iter().all(|cone| cone.intensity.value == 0.0));
    assert_within(colours[30].cct_k.unwrap(), 6504.0, 0.003);
    for (name, expected) in [("beam_angle", 120.0), ("beam_angle_c90", 120.0), ("field_angle", 168.52)] {
        assert_within(figure(far, name).value, expected, 0.015);
    }
    assert_within(figure(far, "peak_cd").value, 100.0 / PI, 0.02);
}

#[test]
fn efficiency_leaves_out_what_a_shade_absorbs_and_beam_angles_follow_their_planes() {
    // The slot is 2 long along x and 1 wide along z, at 1 from the point, in a closed box.
    let slot =
        "Difference([Box(min: (-2, -1, -2), max: (2, 1, 2)), Box(min: (-1.9, -0.999, -1.9), max: (1.9, 0.9, 1.9)),
        Box(min: (-1, -2, -0.5), max: (1, 0, 0.5))])";
    let fields = format!(
        r#"materials: {{"black": Diffuse(reflectance: 0)}}, objects: [(shape: {slot}, material: "black")],
        lights: [Point(position: (0, 0, 0), emission: (intensity: 10))], detectors: [Intensity(name: "far", planes: 36)]"#
    );
    let far = &detector_readings(&fields, 8)[0];
    let solid_angle = 4.0 * (0.5 / (2.0_f64 * 1.25).sqrt()).asin();
    for name in ["efficiency", "radiant_efficiency"] {
        assert_within(figure(far, name).value, solid_angle / (4.0 * PI), 0.01);
    }
    assert_within(figure(far, "beam_angle_c0").value, 90.0, 0.02);
    assert_within(figure(far, "beam_angle_c90").value, 2.0 * 0.5_f64.atan().to_degrees(), 0.03);
}

#[test]
fn light_from_infinity_counts_only_once_it_has_bounced() {
    let fields = r#"materials: {"grey": Diffuse(reflectance: 0.6)}, objects: [(shape: Disc(), material: "grey")],
        lights: [Distant(direction: (0, -1, 0), emission: (illuminance: 10))],
        detectors: [Intensity(name: "far", axis: (0, 1, 0), planes: 1, step: 10)]"#;
    let far = &detector_readings(fields, 2)[0];
    SampleMean::from(far.flux).assert_near(6.0 * PI, 0.002);
    assert_within(figure(far, "efficiency").value, 0.6, 0.001);
    assert_eq!(far.far_field.as_ref().unwrap().downward_fraction().map(|own| own > 0.99), Some(true));
}

#[test]
fn the_files_have_c_counter_clockwise_from_above_and_the_colour_of_each_angle() {
    let spot = |direction: DVec3, spectrum: &str| {
        let emission = format!("(spectrum: {spectrum}, intensity: 500)");
        format!(
            "Spot(position: (0, 0, 0), direction: {}, angle: 44, inner_angle: 43, emission: {emission})",
            ron(direction)
        )
    };
    let lights =
        [spot(c_gamma(90.0, 30.0), "Blackbody(2700)"), spot(c_gamma(0.0, 120.0), "Blackbody(5000)")].join(", ");
    let dir = TestDir::new();
    let summary = dir.render(
        "a.exr",
        &format!(r#"lights: [{lights}], detectors: [Intensity(name: "far", step: 15)]"#),
        "--spp 4",
    );
    assert!(summary.contains("Efficiency") && summary.contains("a.far.ies"), "{summary}");
    let text = |name: &str| String::from_utf8(dir.read(name)).unwrap();

    let ies: Vec<f64> = text("a.far.ies").split("TILT=NONE").nth(1).unwrap().split_whitespace().map(number).collect();
    assert_eq!((&ies[..6], ies.len()), (&[1.0, -1.0, 1.0, 13.0, 25.0, 1.0][..], 13 + 13 + 25 + 13 * 25));
    let ldt: Vec<f64> = text("a.far.ldt").lines().map(|line| line.parse().unwrap_or(f64::NAN)).collect();
    assert_eq!((&ldt[2..7], ldt.len()), (&[0.0, 24.0, 15.0, 13.0, 15.0][..], 42 + 24 + 13 + 24 * 13));
    for (c, gamma, expected) in [(90, 30, 500.0), (270, 30, 0.0), (0, 120, 500.0), (180, 120, 0.0), (0, 30, 0.0)] {
        let at = c / 15 * 13 + gamma / 15;
        assert_within(ies[13 + 13 + 25 + at], expected, 0.03);
        assert_within(ldt[42 + 24 + 13 + at] * ldt[28] / 1000.0, expected, 0.03);
    }
    let colours = text("a.far.colour.csv");
    for (row, kelvin) in [("30,", 2700.0), ("120,", 5000.0)] {
        let line = colours.lines().find(|line| line.starts_with(row)).unwrap();
        assert_within(number(line.rsplit(',').next().unwrap()), kelvin, 0.005);
    }
}

#[test]
fn a_study_takes_the_figures_of_the_far_field() {
    let scene = r#"Scene(parameters: {"cone": 20}, detectors: [Intensity(name: "far", planes: 1)], lights: [Spot(
        position: (0, 0, 0), direction: (0, -1, 0), angle: Expr("cone"), inner_angle: Expr("cone"), emission: (flux: 1))])"#;
    let rows = run_csv(
        &[("a.ron", scene.as_bytes())],
        "sweep a.ron --vary cone=20:40:20 --measure far.beam_angle --spp 1 --csv",
    );
    assert_eq!(rows.len(), 2);
    rows.iter().for_each(|row| assert_within(number(&row["far.beam_angle"]), number(&row["cone"]), 0.02));
}

#[test]
fn a_sphere_in_sunlight_has_the_cosine_over_its_true_cells_and_absorbs_what_it_does_not_reflect() {
    let fields = r#"materials: {"grey": Diffuse(reflectance: 0.3)},
        objects: [(name: "ball", shape: Sphere(), material: "grey", transform: [Scale(2)])],
        lights: [Distant(direction: (0, -1, 0), emission: (illuminance: 100))],
        detectors: [Surface(name: "lit", object: "ball", pixels: (1, 6)),
            Surface(name: "kept", object: "ball", absorbed: true, pixels: (1, 6))]"#;
    let readings = detector_readings(fields, 4);
    for (reading, fraction) in readings.iter().zip([1.0, 0.7]) {
        SampleMean::from(reading.flux).assert_near(400.0 * PI * fraction, 0.0);
        assert_within(reading.area_m2, 16.0 * PI, 1e-5);
        for (row, cell) in reading.cells.iter().enumerate() {
            let [upper, lower] = [row, row + 1].map(|edge| (edge as f64 * PI / 6.0).cos());
            assert_within(cell.area_m2, 8.0 * PI * (upper - lower), 0.005);
            assert_within(cell.illuminance.value, 100.0 * fraction * upper.midpoint(lower).max(0.0), 0.02);
        }
    }
}

#[test]
fn the_wall_of_an_integrating_sphere_absorbs_all_of_the_lamp() {
    let fields = r#"materials: {"white": Diffuse(reflectance: 0.75)}, objects: [(name: "wall", shape: Sphere(), material: "white")],
        lights: [Point(position: (0.3, 0, 0), emission: (flux: 10))],
        detectors: [Surface(name: "lit", object: "wall", pixels: (1, 1)), Surface(name: "kept", object: "wall", absorbed: true, pixels: (1, 1))]"#;
    let readings = detector_readings(fields, 3);
    SampleMean::from(readings[0].flux).assert_near(40.0, 0.2);
    SampleMean::from(readings[1].flux).assert_near(10.0, 0.002);
}

#[test]
fn a_surface_detector_keeps_to_its_face_and_its_side() {
    let on = |name: &str, rest: &str| format!(r#"Surface(name: "{name}", object: "pane", pixels: (1, 1), {rest})"#);
    let fields = |detectors: &[String]| {
        format!(
            r#"materials: {{"glass": Dielectric(ior: 1.5)}}, detectors: [{}],
            objects: [(name: "pane", shape: Cylinder(base: (0, 0, 0), top: (0, 1, 0), radius: 2), material: "glass")],
            lights: [Beam(position: (0, 3, 0), direction: (0, -1, 0), radius: 1, emission: (spectrum: Line(550), power: 1))]"#,
            detectors.join(", ")
        )
    };
    let detectors =
        [on("a", r#"face: "top", side: Front"#), on("b", r#"face: "top", side: Back"#), on("c", r#"face: "base""#)];
    let readings = detector_readings(&fields(&detectors), 3);
    let inside = 0.96 / (1.0 - 0.04 * 0.04);
    for (reading, expected) in readings.iter().zip([1.0, 0.04 * inside, inside]) {
        assert_within(reading.power.value, expected, 0.03);
        assert_within(reading.area_m2, 4.0 * PI, 0.001);
    }
    let error_of =
        |detector: String| Scene::parse(&format!("Scene({})", fields(&[detector])), "a.ron").unwrap_err().to_string();
    assert!(error_of(on("a", r#"face: "lid""#)).contains("\"top\""));
    assert!(error_of(on("a", "").replace("pane", "pain")).contains("\"pane\""));
}

/// An IES file of this photometric type, whose planes are each uniform if `candelas` has one value for each.
fn ies(kind: u32, vertical: &[i32], horizontal: &[i32], candelas: &[i32]) -> String {
    let list = |numbers: &[i32]| numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    let (rows, planes) = (vertical.len(), horizontal.len());
    let table: Vec<i32> = candelas.iter().flat_map(|&value| vec![value; rows * planes / candelas.len()]).collect();
    let lists = [vertical, horizontal, &table].map(list).join("\n");
    format!("IESNA:LM-63-2002\n[TEST] 1\nTILT=NONE\n1 -1 1 {rows} {planes} {kind} 2 0 0 0\n1 1 10\n{lists}\n")
}

/// An EULUMDAT file of 2000 lm with four C planes, each of which is the same from the nadir to the horizon.
fn ldt(symmetry: u32, per_kilolumen: &[f64]) -> String {
    let header =
        format!("Maker|1|{symmetry}|4|90|2|90|report|name|number|file|date|1|1|1|1|1|0|0|0|0|100|80.5|1.0|0|1");
    let table: String = per_kilolumen.iter().map(|value| format!("{value}|{value}|")).collect();
    format!("{header}|1|LED|2000|3000|80|20|{}0|90|180|270|0|90|{table}", "0.5|".repeat(10)).replace('|', "\r\n")
}

/// The scene in which a meter sees a white card at unit distance from a `light`, and so 1/π of its intensity.
fn card_scene(dir: &TestDir, light: &str, direction: DVec3) -> Scene {
    let card = format!("Disc(center: {}, normal: {}, radius: 0.1)", ron(direction), ron(-direction));
    let fields = format!(
        r#"{}, materials: {{"white": Diffuse(reflectance: 1)}}, objects: [(shape: {card}, material: "white")], lights: [{light}]"#,
        radiance_meter(direction / 2.0, direction)
    );
    scene_in(&dir.path(""), &fields)
}

/// Asserts the candelas in some directions, of a point that has the distribution of a `file` and some other `fields`.
#[track_caller]
fn assert_candelas(file: impl AsRef<[u8]>, fields: &str, expected: &[(DVec3, f64)]) {
    let (dir, options) = (TestDir::new(), Options::default().size(1, 1).samples(1).integrator(Integrator::Path));
    dir.write("lamp.txt", file);
    dir.write("lamp.tlt", "1\n2\n0 90\n1 0.5\n");
    for &(direction, candelas) in expected {
        let light = format!(r#"Point(position: (0, 0, 0), distribution: "lamp.txt", {fields})"#);
        let film = card_scene(&dir, &light, direction).render(&options).unwrap().film;
        assert_within(PI * film.xyz(0, 0)[1], candelas, 0.001);
    }
}

#[test]
fn type_c_files_unfold_by_their_symmetry() {
    let at = |pairs: &[(f64, f64)]| Vec::from_iter(pairs.iter().map(|&(c, candelas)| (c_gamma(c, 40.0), candelas)));
    let file = |horizontal: &[i32], candelas: &[i32]| ies(1, &[0, 90], horizontal, candelas);
    assert_candelas(file(&[0], &[100, 10]), "", &[(c_gamma(200.0, 30.0), 70.0), (c_gamma(0.0, 91.0), 0.0)]);
    assert_candelas(file(&[0, 90], &[10, 40]), "", &at(&[(30.0, 20.0), (120.0, 30.0), (210.0, 20.0), (300.0, 30.0)]));
    assert_candelas(file(&[0, 90, 180], &[10, 40, 100]), "", &at(&[(150.0, 80.0), (210.0, 80.0), (330.0, 20.0)]));
    assert_candelas(file(&[90, 180, 270], &[10, 40, 100]), "", &at(&[(60.0, 20.0), (330.0, 60.0)]));
    assert_candelas(file(&[270, 0, 90], &[100, 40, 10]), "", &at(&[(120.0, 20.0), (210.0, 60.0)]));
    let whole = file(&[0, 90, 180, 270], &[10, 40, 100, 70]);
    assert_candelas(&whole, "", &at(&[(90.0, 40.0), (300.0, 50.0)]));
    // With the nadir along +z and C0 along +y, C90 is along +x.
    assert_candelas(&whole, "direction: (0, 0, 1), c0: (0, 1, 0)", &[(DVec3::new(0.6, 0.0, 0.8), 40.0)]);

    assert_candelas(ldt(0, &[5.0, 20.0, 50.0, 35.0]), "", &at(&[(90.0, 40.0), (300.0, 50.0)]));
    assert_candelas(ldt(1, &[5.0]), "", &at(&[(123.0, 10.0)]));
    assert_candelas(ldt(2, &[5.0, 20.0, 50.0]), "", &at(&[(210.0, 80.0)]));
    assert_candelas(ldt(3, &[50.0, 20.0, 5.0]), "", &at(&[(120.0, 20.0), (210.0, 60.0)]));
    assert_candelas(ldt(4, &[5.0, 20.0]), "", &at(&[(210.0, 20.0), (300.0, 30.0)]));
}

#[test]
fn types_a_and_b_turn_about_their_own_axes() {
    // The candelas are 200 + V + 2H. The beam is along -y, up is +x, and so the right is +z.
    let candelas = [20, 140, 260, 380];
    let [(sin_v, cos_v), (sin_h, cos_h)] = [40.0_f64, -25.0].map(|degrees| degrees.to_radians().sin_cos());
    let of_a = DVec3::new(sin_v, -cos_v * cos_h, cos_v * sin_h);
    let of_b = DVec3::new(cos_h * sin_v, -cos_h * cos_v, sin_h);
    assert_candelas(ies(3, &[-60, 60], &[-60, 60], &candelas), "", &[(of_a, 190.0), (DVec3::Y, 0.0)]);
    assert_candelas(ies(2, &[-60, 60], &[-60, 60], &candelas), "", &[(of_b, 190.0)]);
    assert_candelas(ies(2, &[-60, 60], &[0, 60], &[140, 260, 260, 380]), "", &[(of_b, 290.0)]);
}

#[test]
fn multipliers_tilt_and_strengths_scale_the_candelas() {
    let (plain, axis) = (ies(1, &[0, 90], &[0], &[90, 0]), |candelas: f64| [(c_gamma(0.0, 30.0), candelas / 1.5)]);
    let scaled = plain.replace("1 -1 1", "2 3000 2.5").replace("1 1 10", "0.8 1.1 10");
    assert_candelas(&scaled, "", &axis(180.0));
    assert_candelas(scaled.replace("IESNA:LM-63-2002", "IESNA91"), "", &axis(198.0));
    assert_candelas(plain.replace("NONE", "INCLUDE\n1 2 0 60 1 0.4"), "tilt: 30", &axis(63.0));
    assert_candelas(plain.replace("NONE", "lamp.tlt"), "tilt: 90", &axis(45.0));
    assert_candelas(&plain, "emission: (spectrum: Blackbody(2700))", &axis(90.0));
    assert_candelas(&plain, "emission: (intensity: 7)", &axis(7.0));
    // An intensity that falls linearly from 1 to 0 at the horizon has a flux of 2π - 4.
    assert_candelas(&plain, "emission: (flux: 100)", &axis(100.0 / (2.0 * PI - 4.0)));
}

#[test]
fn files_read_as_they_are_really_saved() {
    let (clean, expected) = (ies(1, &[0, 90], &[0], &[100, 10]), [(c_gamma(0.0, 30.0), 70.0)]);
    let (keywords, numbers) = clean.split_once("NONE\n").unwrap();
    let latin_1 = |text: String| text.replace("[TEST] 1", "[TEST] 25°").chars().map(|c| c as u8).collect::<Vec<u8>>();
    assert_candelas(latin_1(format!("{keywords}NONE\r\n{}\r\n\u{1a}", numbers.replace(' ', ",\r\n"))), "", &expected);
    assert_candelas(format!("\u{feff}{keywords}NONE\r{}", numbers.replace('\n', "\t")), "", &expected);
    assert_candelas(ldt(1, &[12.5]).replace('.', ","), "", &[(c_gamma(0.0, 30.0), 25.0)]);
}

#[test]
fn every_integrator_sees_a_measured_distribution_and_a_ray_file() {
    let (dir, sides) = (TestDir::new(), 100);
    dir.write("lamp.ies", ies(1, &[0, 30, 60], &[0, 180], &[100, 100, 0, 100, 100, 0]));
    // These parallel rays put 100 lx on a square metre.
    let place = |index: u32| (f64::from(index) + 0.5) / f64::from(sides) - 0.5;
    let rays: String =
        (0..sides * sides).map(|at| format!("{} {} 0 0 0 1 1\n", place(at % sides), place(at / sides))).collect();
    dir.write("rays.dat", format!("{} 0\n{rays}", sides * sides));
    let lit_by = |light: &str| {
        let fields = format!(
            r#"camera: (position: (0, 4, 0), look_at: (0, 0, 0), fov: 5.7248), lights: [{light}],
            materials: {{"white": Diffuse(reflectance: 1)}}, objects: [(shape: Disc(), material: "white")]"#
        );
        scene_in(&dir.path(""), &fields)
    };
    let point = lit_by(r#"Point(position: (0, 1, 0), distribution: "lamp.ies")"#);
    let rays =
        lit_by(r#"RayFile(file: "rays.dat", position: (0, 1, 0), direction: (0, -1, 0), emission: (flux: 100))"#);
    // The camera sees a square of side 0.4, which subtends this solid angle at the point.
    let point_lx = 100.0 * 4.0 * (0.04_f64 / 1.04).asin() / 0.16;
    let options = Options::default().size(16, 16).samples(32);
    let with = |integrator: Integrator| options.clone().integrator(integrator);
    for (scene, options, lux) in [
        (&point, with(Integrator::Path), point_lx),
        (&point, with(Integrator::Light), point_lx),
        (&point, with(Integrator::Vcm), point_lx),
        (&rays, with(Integrator::Light), 100.0),
        (&rays, options.clone(), 100.0),
    ] {
        assert_within(PI * mean_xyz(&scene.render(&options).unwrap().film).y, lux, 0.03);
    }
    let fields = r#"camera: (position: (0, 4, 0)), lights: [RayFile(file: "rays.dat")], objects: [(shape: Disc())]"#;
    let summary = dir.render("a.exr", fields, "--size 2x2 --spp 1 --integrator path");
    assert!(summary.contains("cannot see any of the light of a `RayFile`"), "{summary}");
}

/// A TM-25 file with 6 W in all. It has a ray along +z with a table at 450 nm, and one of half the flux along +x with a
/// table at 650 nm. Each has one more column, which means nothing.
fn tm25() -> Vec<u8> {
    let integers = |values: &[i32]| Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let floats = |values: &[f32]| Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let table = |nm: f32, peak: f32| [integers(&[3]), floats(&[nm - 20.0, 0.0, nm, peak, nm + 20.0, 0.0])].concat();
    [
        [b"TM25".into(), integers(&[2013, 0]), floats(&[f32::NAN, 6.0]), integers(&[2, 0]), vec![0; 28]].concat(),
        [integers(&[0, 4]), floats(&[f32::NAN; 3]), integers(&[2, 1, 32]), vec![0; 168]].concat(),
        [integers(&[1, 1, 1, 0, 0, 0, 0, 1]), vec![0; 36_000], table(450.0, 1.0), table(650.0, 9.0)].concat(),
        vec![0; 8 + 512 + 32],
        floats(&[3.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.2, 1.0, 7.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.1, 2.0, 7.0]),
    ]
    .concat()
}

#[test]
fn each_ray_keeps_its_place_its_share_of_the_flux_and_its_spectrum() {
    let dir =
        TestDir::with(&[("a.dat", "! Two rays\r\n2 2\r\n0.3, 0, 0, 0, 0, 1, 4, 0.45\r\n0 0 0 1 0 0 2,0 0,65\r\n")]);
    dir.write("a.tm25ray", tm25());
    for file in ["a.dat", "a.tm25ray"] {
        // The file's z axis is turned to -y, and its x axis stays.
        let fields = format!(
            r#"unit: Millimetre, lights: [RayFile(file: "{file}", position: (1, 0, 0), direction: (0, -1, 0), transform: [Translate(1, 0, 0)])],
            detectors: [Spectrometer(name: "down", position: (5, -9, 0), facing: (0, 1, 0), radius: 0.1, bin_nm: 10),
                Spectrometer(name: "along", position: (9, 0, 0), facing: (-1, 0, 0), radius: 0.1, bin_nm: 10)]"#
        );
        for (reading, (watts, nm)) in measure_in(&dir, &fields, 1).iter().zip([(4.0, 450.0), (2.0, 650.0)]) {
            assert_within(reading.power.value, watts, 0.01);
            assert_within(figure(reading, "centroid_nm").value, nm, 0.001);
        }
    }
}

/// A small lamp that is neither mirror symmetric nor of one colour, and a floor below it that reads in four quarters.
const LAMP: &str = r#"objects: [
    (shape: Disc(normal: (0.4, -1, -0.2), radius: 0.001), emission: (spectrum: Blackbody(3000), flux: 100)),
    (shape: Disc(center: (0, 0, -0.003), normal: (-0.1, -1, -1), radius: 0.001), emission: (flux: 60))]"#;
const FLOOR: &str =
    r#"Irradiance(name: "floor", position: (0, -2, 0), facing: (0, 1, 0), size: (5, 5), pixels: (2, 2))"#;

#[test]
fn a_luminaire_that_is_measured_and_read_back_lights_the_floor_as_it_did() {
    let dir = TestDir::new();
    let detectors = format!(
        r#"{FLOOR}, Intensity(name: "far", c0: (1, 0, 1), step: 5, record: Tm25, rays: 400000),
        Irradiance(name: "exit", position: (0, -0.01, 0), facing: (0, 1, 0), size: (0.1, 0.1), pixels: (1, 1), record: Zemax, rays: 400000)"#
    );
    let readings = measure_in(&dir, &format!("{LAMP}, detectors: [{detectors}]"), 16);
    readings.iter().for_each(|reading| drop(reading.save_beside(&dir.path("lamp.exr")).unwrap()));
    let original = &readings[0].cells;
    let mut levels = Vec::from_iter(original.iter().map(|cell| cell.illuminance.value));
    levels.sort_by(f64::total_cmp);
    assert!(levels.array_windows().all(|[lower, higher]| higher / lower > 1.12), "{levels:?}");

    let point = |file: &str| format!(r#"Point(position: (0, 0, 0), c0: (1, 0, 1), distribution: "{file}")"#);
    let rays = |file: &str| format!(r#"RayFile(file: "{file}")"#);
    for light in [point("lamp.far.ies"), point("lamp.far.ldt"), rays("lamp.far.tm25ray"), rays("lamp.exit.dat")] {
        // A path from a ray file has one wavelength, so it needs more samples.
        let samples = if light.starts_with("RayFile") { 16 } else { 1 };
        let again = &measure_in(&dir, &format!("lights: [{light}], detectors: [{FLOOR}]"), samples)[0];
        for (cell, original) in again.cells.iter().zip(original) {
            assert_within(cell.illuminance.value, original.illuminance.value, 0.05);
            if light.starts_with("RayFile") {
                assert_within(cell.irradiance.value, original.irradiance.value, 0.04);
                assert_within(cell.xyz[2], original.xyz[2], 0.1);
            }
        }
    }
}

#[test]
fn recorded_rays_are_the_same_when_resumed_or_merged() {
    let scene = format!(r#"Scene({LAMP}, detectors: [Intensity(name: "far", step: 30, record: Zemax, rays: 300)])"#);
    let dir = TestDir::with(&[("a.ron", &scene)]);
    dir.run("render a.ron --spp 2 -o whole.exr");
    dir.run("render a.ron --spp 1 -o resumed.exr --checkpoint 1");
    let half = dir.read("resumed.far.dat");
    dir.run("render a.ron --spp 2 -o resumed.exr --resume");
    (0..2).for_each(|shard| drop(dir.run(&format!("render a.ron --spp 2 --shard {shard}/2 -o {shard}.exr"))));
    dir.run("merge 1.exr 0.exr -o merged.exr");
    let whole = dir.read("whole.far.dat");
    assert!(whole.len() == 208 + 300 * 32 && whole != half);
    assert!(whole == dir.read("resumed.far.dat") && whole == dir.read("merged.far.dat"));
    assert!(dir.read("whole.far.ies") == dir.read("merged.far.ies"));
}

#[test]
fn a_faulty_file_gets_a_message_that_names_the_cause() {
    let dir = TestDir::new();
    let error_of = |name: &str, bytes: &[u8]| {
        dir.write(name, bytes);
        let light = match name {
            "a.dat" => r#"RayFile(file: "a.dat")"#.into(),
            _ => format!(r#"Point(position: (0, 0, 0), distribution: "{name}")"#),
        };
        let text = format!(r#"Scene(lights: [{light}], detectors: [Intensity(name: "far")])"#);
        Scene::parse(&text, dir.path("a.ron")).err().map_or(String::new(), |error| error.to_string())
    };
    let (good_ies, good_ldt) = (ies(1, &[0, 90], &[0, 180], &[100, 10]), ldt(2, &[1.0, 2.0, 3.0]));
    for (name, text, words) in [
        ("a.ies", good_ies.replace("TILT", "TOLT"), "TILT="),
        ("a.ies", good_ies.replace("100 100", "100 1O0"), "line 8 has \"1O0\""),
        ("a.ies", good_ies.replace("100 100", "100,5 99,5"), "decimals need a point"),
        ("a.ies", good_ies.replace("10 10\n", ""), "after 2 of its 4 candela values"),
        ("a.ies", good_ies.replace("0 90", "90 0"), "must rise"),
        ("a.ies", good_ies.replace("0 180", "0 45"), "from 0 to 45 degrees"),
        ("a.ies", good_ies.replace("1 2 2 1", "1 99999 99999 1"), "limit of 4194304"),
        ("a.ies", good_ies.replace("-1 1", "-1 0"), "no light"),
        ("a.ldt", good_ldt.replace("2000", "2000 lm"), "line 29"),
        ("a.ldt", ldt(4, &[1.0, 2.0, 3.0]), "more intensities than the 2 planes"),
        ("a.dat", "2 4\n0 0 0 0 0 1 1\n".into(), "after 1 of its 2 rays"),
        ("a.dat", "1 4\n0 0 0 0 0 0 1\n".into(), "ray 1 has no direction"),
        ("a.dat", "1 4\n0 0 0 0 0 1 1 550\n".into(), "550000 nm"),
        ("a.dat", "1 7\n0 0 0 0 0 1 1\n".into(), "unit of length"),
        ("a.dat", "1e12 4\n".into(), "from 1 to 100000000"),
    ] {
        let message = error_of(name, text.as_bytes());
        assert!(message.contains(words), "{words}: {message}");
    }
    let whole = tm25();
    for length in [4, 100, 36_290, 36_330, 36_500, whole.len() - 1] {
        assert!(error_of("a.dat", &whole[..length]).contains("it ends"), "{length}");
    }
}

/// Each meter is 20 mm wide, and reads I cos θ / r².
#[test]
fn every_meter_of_a_grid_reads_its_illuminance() {
    let places = Vec::from_iter((0..25).map(|at| [at % 5 - 2, at / 5 - 2]));
    let meter = |&[x, z]: &[i32; 2]| {
        format!(r#"Spectrometer(name: "at{x}_{z}", position: ({x}, 0, {z}), facing: (0, 1, 0), radius: 0.01),"#)
    };
    let meters: String = places.iter().map(meter).collect();
    let fields = format!("lights: [Point(position: (0, 3, 0), emission: (intensity: 1000))], detectors: [{meters}]");
    for (reading, [x, z]) in crate::lab::detector_readings(&fields, 2).iter().zip(places) {
        let ratio = reading.flux.value / reading.area_m2 / (3000.0 / f64::from(9 + x * x + z * z).powf(1.5));
        assert!((ratio - 1.0).abs() < 0.04, "{ratio} at {x}, {z}");
    }
}
