//! Tests that parts with a `place` stand where the laws of reflection, refraction and diffraction put them.

use brewster::Scene;
use glam::DVec3;

use crate::test_dir::TestDir;

/// A bench in millimetres whose laser, of 1 W at 600 nm, shines from the origin along +z.
fn bench(objects: &str, place_of_card: &str) -> String {
    format!(
        r#"Scene(
            unit: Millimetre, render: (spp: 1),
            materials: {{
                "glass": Dielectric(ior: 1.5), "metal": Conductor(ior: "Ag"),
                "grating": Grating(pitch_nm: 2000, profile: Table([(order: 1, efficiency: 0.5), (order: -2, efficiency: 0.2)])),
            }},
            lights: [Beam(name: "laser", position: (0, 0, 0), direction: (0, 0, 1), radius: 0.01, emission: (spectrum: Line(600), power: 1))],
            objects: [{objects}],
            detectors: [Irradiance(name: "card", size: (0.2, 0.2), pixels: (1, 1), place: ({place_of_card}))],
        )"#
    )
}

/// What `check` says of a part.
struct Part {
    position: DVec3,
    direction: DVec3,
    incidence: f64,
}

/// Asserts that the laser's light really lands on the middle of the card. Returns the parts, and the power on the card.
#[track_caller]
fn aligned(objects: &str, place_of_card: &str) -> (impl Fn(&str) -> Part + use<>, f64) {
    let scene = Scene::parse(&bench(objects, place_of_card), "bench.ron").unwrap_or_else(|error| panic!("{error}"));
    let reading = &scene.measure(&Default::default()).unwrap().readings[0];
    let centroid = reading.measure("centroid").unwrap().values;
    assert!(centroid.iter().all(|own| own.unwrap().value.abs() < 1e-3), "{centroid:?}");
    let parts = scene.check().unwrap().placed_parts;
    let part = move |name: &str| {
        let own = parts.iter().find(|part| part.name == name).unwrap();
        Part { position: own.position.into(), direction: own.direction.into(), incidence: own.incidence_degrees }
    };
    (part, reading.power.value)
}

fn turned(degrees: f64) -> DVec3 {
    DVec3::Z.rotate_y(degrees.to_radians())
}

const MIRROR: &str = r#"shape: Disc(radius: 10), material: "metal""#;

#[test]
fn a_periscope_sends_the_beam_to_points_and_parts() {
    let objects = format!(
        r#"(name: "upper", {MIRROR}, place: (after: "lower", at: (0, 30, 40), towards: "card")),
           (name: "lower", {MIRROR}, place: (after: "laser", distance: 40, towards: "upper"))"#
    );
    let (part, power) = aligned(&objects, r#"after: "upper", at: (30, 30, 80)"#);
    assert!(part("card").direction.distance(DVec3::new(0.6, 0.0, 0.8)) < 1e-6 && power > 0.9);
    assert!((part("lower").incidence.abs() - 45.0).abs() < 1e-5 && (part("upper").incidence.abs() - 45.0).abs() < 1e-5);
}

#[test]
fn mirrors_at_many_deviations_follow_the_law_of_reflection() {
    for deviation in [-175.0, -90.0, -20.0, 35.0, 120.0, 179.0] {
        let mirror = format!(r#"(name: "m", {MIRROR}, place: (after: "laser", distance: 50, deviation: {deviation}))"#);
        let (part, _) = aligned(&mirror, r#"after: "m", distance: 20"#);
        assert!(part("card").position.distance(50.0 * DVec3::Z + 20.0 * turned(deviation)) < 1e-5, "{deviation}");
        assert!((2.0 * part("m").incidence.abs() + f64::abs(deviation) - 180.0).abs() < 1e-5);
    }
}

#[test]
fn a_mirror_with_a_hole_reflects_the_light_around_it() {
    let mirror = r#"(name: "m", shape: Mirror(radius: -200, diameter: 25, hole_diameter: 0.01), material: "metal", place: (after: "laser", distance: 150))"#;
    let (part, power) = aligned(mirror, r#"after: "m", distance: 100"#);
    assert!(part("card").position.distance(50.0 * DVec3::Z) < 1e-9 && (0.7..0.75).contains(&power), "{power}");
}

#[test]
fn a_prism_stands_at_minimum_deviation() {
    let prism = r#"(name: "p", shape: Prism(side: 20), material: "glass", place: (after: "laser", distance: 30, deviation: Minimum))"#;
    let (part, _) = aligned(prism, r#"after: "p", distance: 40"#);
    let too_little = bench(&prism.replace("Minimum", "30"), r#"after: "p", distance: 40"#);
    assert!(Scene::parse(&too_little, "a.ron").unwrap_err().to_string().contains("37.18"));
    let incidence = (1.5 * 0.5_f64).asin().to_degrees();
    assert!((part("p").incidence.abs() - incidence).abs() < 0.01);
    assert!((part("card").direction.z.acos().to_degrees() - (2.0 * incidence - 60.0)).abs() < 1e-4);
}

#[test]
fn a_tilted_plate_shifts_the_beam_and_reflects_a_branch() {
    let plate = r#"(name: "p", shape: Lens(radii: (Flat, Flat), thickness: 5, diameter: 30), material: "glass",
                    place: (after: "laser", distance: 30, incidence: 45))"#;
    let (through, _) = aligned(plate, r#"after: "p", distance: 40"#);
    let inside = (0.5_f64.sqrt() / 1.5).asin();
    let shift = 5.0 * (45_f64.to_radians() - inside).sin() / inside.cos();
    assert!((through("card").position.x.abs() - shift).abs() < 1e-5);

    let (reflected, power) = aligned(plate, r#"after: "p", via: Reflected, distance: 40"#);
    assert!(reflected("card").position.abs().distance(DVec3::new(40.0, 0.0, 30.0)) < 1e-5);
    assert!((power / crate::lab::fresnel(45.0, 1.0, 1.5) - 1.0).abs() < 0.05, "{power}");
}

#[test]
fn orders_follow_the_grating_equation() {
    let grating = |aim: &str| {
        format!(
            r#"(name: "g", shape: Quad(u: (9, 0, 0), v: (0, 9, 0)), material: "grating", place: (after: "laser", distance: 30, order: 1, {aim}))"#
        )
    };
    for (via, order, efficiency) in [("", 1.0, 0.5), ("via: Order(-2),", 2.0, 0.2)] {
        let (part, power) = aligned(&grating("incidence: 0"), &format!(r#"after: "g", {via} distance: 40"#));
        assert!((part("card").direction.x.abs() - 0.3 * order).abs() < 1e-6 && (power / efficiency - 1.0).abs() < 0.03);
    }
    // With 30° between the beams, 2 sin(θ) cos(15°) = 0.3 for the angle θ of their bisector.
    let (part, _) = aligned(&grating("deviation: 150"), r#"after: "g", distance: 40"#);
    let bisector = (0.15 / 15_f64.to_radians().cos()).asin().to_degrees();
    assert!([-15.0, 15.0].iter().any(|half| (part("g").incidence.abs() - (bisector + half).abs()).abs() < 1e-4));
}

#[test]
fn a_transform_misaligns_only_its_own_part() {
    let mirror = format!(
        r#"(name: "m", {MIRROR}, transform: [RotateY(0.05)], place: (after: "laser", distance: 50, deviation: 90))"#
    );
    let dir = TestDir::with(&[("a.ron", &bench(&mirror, r#"after: "m", distance: 20"#))]);
    let shift = dir.json("render a.ron")["detectors"]["card"]["centroid"][0].as_f64().unwrap();
    assert!((shift.abs() - 20.0 * 0.1_f64.to_radians().tan()).abs() < 2e-4, "{shift}");
}

#[test]
fn a_czerny_turner_parts_the_sodium_doublet_by_its_linear_dispersion() {
    let dir = TestDir::new();
    dir.run("init czerny_turner");
    let scene = String::from_utf8(dir.read("czerny_turner.ron")).unwrap();
    let centroid = |nm: f64| {
        let plain = scene.replace("Blazed(angle: 17.45, apex: 90)", "Table([(order: 1, efficiency: 1)])");
        dir.write("line.ron", plain.replace("\"sodium\"", &format!("Line({nm})")));
        dir.json("render line.ron --spp 1")["detectors"]["plate"]["centroid"][0].as_f64().unwrap()
    };
    let diffracted = (589.3e-6 * 1200.0 / 2.0 / 12_f64.to_radians().cos()).asin() + 12_f64.to_radians();
    let expected = 0.6e-6 * 1200.0 * 300.0 * 4_f64.to_radians().cos() / diffracted.cos();
    assert!(((centroid(589.6) - centroid(589.0)).abs() / expected - 1.0).abs() < 0.005);
}

#[test]
fn a_bench_that_cannot_be_built_says_why() {
    let cases = [
        (r#"after: "lazer", distance: 9"#, "laser"),
        (r#"after: "card", distance: 9"#, "depend on each other"),
        (r#"after: "laser", distance: 9, towards: "card""#, "depend on each other"),
        (r#"after: "laser", at: (1, 0, 9)"#, "passes this point"),
        (r#"after: "laser", distance: 9, incidence: 1, deviation: 90"#, "either"),
        (r#"after: "laser", distance: 9, deviation: Minimum"#, "at no angle"),
        (r#"after: "laser", distance: 9, order: 1"#, "only a `Grating`"),
        (r#"after: "laser""#, "distance"),
    ];
    for (place, words) in cases {
        let text = bench(&format!(r#"(name: "m", {MIRROR}, place: ({place}))"#), r#"after: "m", distance: 5"#);
        let error = Scene::parse(&text, "bench.ron").unwrap_err().to_string();
        assert!(error.contains(words), "{place} gave {error}");
    }
}
