//! Tests paths with no bounce limit: Russian roulette ends trapped light soon, and the power budget accounts for it and
//! for all the rest.

use brewster::{Options, PowerBudget};

use crate::lab::*;

const METER: &str =
    r#"detectors: [Irradiance(name: "m", position: (0, 0, 9), facing: (0, 0, -1), size: (1, 1), pixels: (1, 1))]"#;
const BEAM: &str = "lights: [Beam(position: (0, 0, -5), direction: (0, 0, 1), radius: 0.01, emission: (spectrum: Line(550), power: 2))]";

/// Measures the power budget and asserts that it balances. Also returns the mean number of bounce rays per light path.
fn budget(fields: &str) -> (PowerBudget, f64) {
    let measurement = scene(&format!("{fields}, {METER}")).measure(&Options::default().samples(1)).unwrap();
    let (budget, stats) = (measurement.power_budget.unwrap(), measurement.stats);
    let spent = budget.absorbed.values().sum::<f64>() + budget.absorbed_by_air + budget.escaped + budget.cut_off;
    assert!((spent / budget.emitted - 1.0).abs() < 1e-9, "{budget:?}");
    (budget, stats.bounce_rays as f64 / stats.light_paths as f64)
}

#[test]
fn the_budget_gives_each_absorber_its_share() {
    let sheet = |z: f64| format!("Disc(center: (0, 0, {z}), normal: (0, 0, -1))");
    let (found, _) = budget(&format!(
        r#"unit: Centimetre, air: (absorption: 0.1), {BEAM},
        materials: {{"black": Diffuse(reflectance: 0), "grey": Filter(transmission: 0.6),
            "ink": Dielectric(ior: 1, interior: (absorption: 0.5))}},
        objects: [(name: "filter", shape: {}, material: "grey"), (name: "ink", shape: Box(min: (-1, -1, 0), max: (1, 1, 2)), material: "ink"),
            (name: "dump", shape: {}, material: "black")]"#,
        sheet(-3.0),
        sheet(4.0)
    ));
    // The air fills the ink too, since overlapping media add, and what it absorbs there counts as the ink's.
    let at_filter = 2.0 * (-0.2_f64).exp();
    let at_ink = at_filter * 0.6 * (-0.3_f64).exp();
    let at_dump = at_ink * (-1.2_f64 - 0.2).exp();
    for (name, expected) in [("filter", 0.4 * at_filter), ("ink", at_ink * (1.0 - (-1.2_f64).exp())), ("dump", at_dump)]
    {
        assert!((found.absorbed[name] / expected - 1.0).abs() < 2e-3, "{name}: {found:?}");
    }
    assert!((found.emitted - 2.0).abs() < 2e-3 && found.escaped == 0.0 && found.cut_off == 0.0, "{found:?}");
}

#[test]
fn a_cap_that_the_scene_gives_cuts_light_off() {
    let slab = r#"materials: {"glass": Dielectric(ior: 2)}, objects: [(shape: Box(min: (-1, -1, 0), max: (1, 1, 1)), material: "glass")]"#;
    // With one bounce, all that enters the slab is still in it.
    let (found, _) = budget(&format!("render: (max_bounces: 1), {BEAM}, {slab}"));
    assert!(
        (found.cut_off / 2.0 - 8.0 / 9.0).abs() < 0.005 && (found.escaped / 2.0 - 1.0 / 9.0).abs() < 0.005,
        "{found:?}"
    );
}

#[test]
fn light_trapped_in_a_cube_ends_soon_and_shows_as_cut_off() {
    let (found, rays) = budget(
        r#"materials: {"glass": Dielectric(ior: 1.45)}, objects: [(shape: Box(min: (-1, -1, -1), max: (1, 1, 1)), material: "glass")],
        lights: [Point(position: (0.1, 0.2, 0.3), emission: (spectrum: Line(550), power: 1))]"#,
    );
    // Light gets out only through the six cones of the critical angle.
    let escaping = 3.0 * (1.0 - (1.0 - 1.45_f64.powi(-2)).sqrt());
    assert!((found.escaped - escaping).abs() < 0.02 && (found.cut_off - (1.0 - escaping)).abs() < 0.02, "{found:?}");
    assert!(rays < 25.0, "{rays}");
}

#[test]
fn a_closed_white_room_and_endless_haze_end_soon() {
    let room =
        r#"materials: {"white": Diffuse(reflectance: 1)}, objects: [(shape: Sphere(radius: 3), material: "white")]"#;
    for (fields, rays) in [(room, 32..100), ("air: (scattering: 1)", 5..300)] {
        let scene = scene(&format!(
            "camera: (position: (0, 0, 1)), lights: [Point(position: (1, 1, 1), emission: (flux: 1))], {fields}"
        ));
        let stats = scene.render(&Options::default().size(8, 8).samples(8)).unwrap().stats;
        assert!(rays.contains(&(stats.bounce_rays / (stats.camera_rays + stats.light_paths))), "{stats:?}");
    }
}

#[test]
fn a_white_can_with_a_small_port_fills_with_the_light_of_the_sky() {
    // A path takes 400 bounces on average to find the port, so most must survive Russian roulette.
    let scene = scene(
        r#"camera: (position: (0, 0, 0), look_at: (1, 0, 0)), environment: (luminance: 100), materials: {"white": Diffuse(reflectance: 1)},
        objects: [(shape: Cylinder(base: (0, -1, 0), top: (0, 1, 0), capped: false), material: "white"),
            (shape: Disc(center: (0, -1, 0), radius: 1.1), material: "white"),
            (shape: Disc(center: (0, 1, 0), radius: 1.1, inner_radius: 0.122), material: "white")]"#,
    );
    let found = luminance(&scene, 512);
    assert!((found.mean - 100.0).abs() < 5.0 * found.error && found.error < 2.0, "{found:?}");
}

#[test]
fn a_closed_white_room_is_charged_with_nothing() {
    let (found, _) = budget(
        r#"materials: {"white": Diffuse(reflectance: 1)}, objects: [(shape: Sphere(radius: 3), material: "white")],
        lights: [Point(position: (1, 1, 1), emission: (spectrum: Line(550), power: 1))]"#,
    );
    assert!((found.cut_off / found.emitted - 1.0).abs() < 1e-4, "{found:?}");
}

#[test]
fn light_that_thin_haze_traps_in_a_cube_all_comes_out_again() {
    let (found, rays) = budget(&format!(
        r#"{BEAM}, materials: {{"glass": Dielectric(ior: 1.5, interior: (scattering: 0.002))}},
        objects: [(shape: Box(min: (-1, -1, -1), max: (1, 1, 1)), material: "glass")]"#
    ));
    // A thousandth of the light is trapped, for some 400 bounces. Russian roulette would leave a good part of that in
    // `cut_off`, with either sign.
    assert!(found.cut_off.abs() < 4e-5 * found.emitted && rays < 6.0, "{found:?} {rays}");
}
