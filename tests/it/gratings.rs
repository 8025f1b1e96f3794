//! Gratings and discs.

use std::f64::consts::PI;

use brewster::Options;
use glam::DVec3;

use crate::lab::*;

const MIRROR: &str = "ior: Complex(n: 0.01, k: 1000)";

/// A grating at z = 0 with its grooves along y, for light that travels towards +z. Beyond it is glass of 1.55.
fn ruled(grating: &str, bath: &str) -> String {
    format!(
        r#"materials: {{"grating": Grating({grating}), "polymer": Dielectric(ior: 1.55), "bath": Dielectric(ior: {bath})}}, objects: [
            (shape: Sphere(radius: 999), material: "bath"), (shape: Box(min: (-9, -9, 0), max: (9, 9, 1)), material: "polymer"),
            (shape: Quad(corner: (-9, 9, 0), u: (18, 0, 0), v: (0, -18, 0)), material: "grating")]"#
    )
}

/// The row of one order, for light from the direction that a reference row gives.
fn order_in(fields: &str, row: &Row) -> Row {
    let (theta, phi) =
        (number(&row["theta_deg"]).to_radians(), row.get("phi_deg").map_or(0.0, |phi| number(phi).to_radians()));
    let direction = DVec3::new(theta.sin() * phi.cos(), theta.sin() * phi.sin(), theta.cos());
    let flags = format!(
        "{} --wavelength {} --turns {}{} --max-hits 1",
        ray(-direction, direction),
        row["wavelength_nm"],
        row["side"],
        row["order"]
    );
    trace(fields, &flags).remove(0)
}

#[test]
fn low_orders_at_1600_nm_are_within_0_04_of_scalar_theory() {
    let is_low = |row: &Row| row["pitch_nm"] == "1600" && row["theta_deg"] == "0" && number(&row["order"]).abs() <= 1.0;
    let (rows, mut worst) = (reference("grating_scalar.csv").into_iter().filter(is_low).collect::<Vec<_>>(), 0.0_f64);
    assert_eq!(rows.len(), 36);
    for row in &rows {
        let profile = if row["profile"] == "lamellar" {
            format!("Lamellar(width_nm: {}, ", row["width_nm"])
        } else {
            "Sinusoidal(".into()
        };
        let grating = format!(
            "pitch_nm: 1600, profile: {profile}depth_nm: {}), {}",
            row["depth_nm"],
            if row["side"] == "R" { MIRROR } else { "ior: 1.55" }
        );
        worst = worst.max((number(&order_in(&ruled(&grating, "1"), row)["efficiency"]) - number(&row["scalar"])).abs());
    }
    println!("worst {worst:.4}");
    assert!(worst < 0.04, "{worst}");
}

/// The manual publishes these errors, and this keeps it true. Run with `--nocapture` to see its rows.
#[test]
fn the_error_against_rcwa_is_what_the_manual_says() {
    let (rows, manual) = (reference("grating.csv"), include_str!("../../docs/accuracy.md"));
    let mut lines = Vec::new();
    for orders in rows.chunk_by(|a, b| a["grating"] == b["grating"]) {
        let error = |row: &Row| {
            let profile = format!("Lamellar(width_nm: {}, depth_nm: {})", row["width_nm"], row["depth_nm"]);
            let grating = format!(
                "pitch_nm: {}, profile: {profile}, ior: Complex(n: {}, k: {})",
                row["pitch_nm"], row["n_substrate"], row["k_substrate"]
            );
            (number(&order_in(&ruled(&grating, &row["n_in"]), row)["efficiency"])
                - (number(&row["rcwa_te"]) + number(&row["rcwa_tm"])) / 2.0)
                .abs()
        };
        let errors: Vec<f64> = orders.iter().map(error).collect();
        let (mean, worst) =
            (errors.iter().sum::<f64>() / errors.len() as f64, errors.iter().copied().fold(0.0, f64::max));
        lines.push(format!("| `{}` | {mean:.3} | {worst:.2} |", orders[0]["grating"]));
    }
    println!("{}", lines.join("\n"));
    assert!(lines.len() == 5 && lines.iter().all(|line| manual.contains(line)));
}

/// Looks straight down at a grating, under a small lamp that stands `degrees` towards +x.
fn under_lamp(grating: &str, shape: &str, nm: f64, degrees: f64, samples: u32) -> Reading {
    let lamp = format!(
        "(shape: Sphere(center: {}, radius: 0.002), emission: (spectrum: Line({nm}), luminance: 1))",
        ron(-down(-degrees) * 10.0)
    );
    let fields = format!(
        r#"{}, materials: {{"grating": Grating({grating})}}, objects: [({shape}, material: "grating"), {lamp}]"#,
        meter((0.0, 1.0, 0.0), down(0.0))
    );
    luminance(&scene(&fields), samples)
}

#[test]
fn a_1600_nm_grating_shows_a_lamp_at_the_angles_of_its_orders_and_nowhere_else() {
    let grating = format!("pitch_nm: 1600, profile: Lamellar(width_nm: 400, depth_nm: 110), {MIRROR}");
    let straight = format!("shape: {}", floor(0.0, 1.0));
    for (nm, angles) in [(450.0, &[16.33, 34.23, 57.54][..]), (550.0, &[20.11, 43.43]), (650.0, &[23.97, 54.34])] {
        for (order, &degrees) in (1..).map(f64::from).zip(angles) {
            // The lesser of the efficiencies for the path and for its reverse.
            let contrast =
                [0.0, degrees].map(|angle: f64| (2.0 * PI * 110.0 * angle.to_radians().cos() / nm).sin().powi(2));
            let expected = 4.0 * contrast[0].min(contrast[1]) * ((PI * order / 4.0).sin() / (PI * order)).powi(2);
            let samples = if expected < 0.02 { 16_384 } else { 2048 };
            under_lamp(&grating, &straight, nm, degrees, samples).is(expected, 3e-5);
            under_lamp(&grating, &straight, nm, degrees + 0.03, 256).is(0.0, 0.0);
            // Circular tracks run along z where they cross the x axis, and along x where they cross the z axis.
            let circular = |center: &str, samples| {
                under_lamp(
                    &format!("{grating}, tracks: Circular"),
                    &format!("shape: Disc(), transform: [Translate{center}]"),
                    nm,
                    -degrees,
                    samples,
                )
            };
            circular("(0.5, 0, 0)", samples).is(expected, 3e-5);
            circular("(0, 0, 0.5)", 256).is(0.0, 0.0);
        }
    }
    let orders = |nm: f64| {
        trace(&ruled(&grating, "1"), &format!("--from 0,0,-1 --direction 0,0,1 --orders --wavelength {nm}")).len()
    };
    assert_eq!([450.0, 550.0, 650.0].map(orders), [7, 5, 5]);
}

#[test]
fn a_table_gives_its_efficiencies_and_a_blaze_favours_the_order_that_its_facets_reflect_into() {
    let straight = format!("shape: {}", floor(0.0, 1.0));
    let table = "pitch_nm: 1600, profile: Table([(order: 0, efficiency: 0.2), (order: 1, efficiency: Table([(500, 0.4), (600, 0.6)]))])";
    under_lamp(table, &straight, 550.0, 20.11, 2048).is(0.5, 1e-5);
    under_lamp(table, &straight, 550.0, -20.11, 2048).is(0.0, 0.0);

    // In the Littrow mount the light strikes the facets squarely, and comes straight back.
    let (littrow, blazed) = ((550.0_f64 / 3200.0).asin().to_degrees(), |angle: f64| {
        format!("pitch_nm: 1600, profile: Blazed(angle: {angle}), {MIRROR}")
    });
    let fields = format!(
        r#"materials: {{"grating": Grating({})}}, objects: [({straight}, material: "grating")]"#,
        blazed(littrow)
    );
    let hit = &trace(&fields, &ray((0.0, 1.0, 0.0), down(-littrow)))[0];
    assert!(
        hit["order"] == "1"
            && number(&hit["efficiency"]) > 0.9999
            && vector(hit, "dir_").abs_diff_eq(-down(-littrow), 1e-6)
    );
}

#[test]
fn white_light_parts_at_a_grating_and_each_band_keeps_its_own_orders() {
    // In a uniform environment each band reads the sum of the orders that can travel: the first, below 595 nm.
    for (substance, roughness) in [(r#""Al""#, 0.0), ("1.5", 0.0), (r#""Al""#, 0.0001)] {
        let profile = "Table([(order: 0, efficiency: 0.3), (order: 1, efficiency: 0.5)])";
        let fields = format!(
            r#"{}, environment: (spectrum: 1), materials: {{"a": Grating(pitch_nm: 595, profile: {profile}, ior: {substance}, roughness: {roughness})}},
            objects: [(shape: Disc(), material: "a")]"#,
            meter((0.0, 1.0, 0.0), down(0.0))
        );
        let film = shoot(&scene(&fields), 16_384, true);
        [2, 13, 16, 28].into_iter().for_each(|index| band(&film, index).is(if index < 15 { 0.8 } else { 0.3 }, 1e-4));
    }
}

#[test]
fn a_rough_grating_shows_a_point_lamp_with_the_peak_of_its_lobe() {
    let (cos, alpha) = ((1.0 - (550.0_f64 / 1600.0).powi(2)).sqrt(), 0.01);
    let fields = format!(
        r#"{}, materials: {{"a": Grating(pitch_nm: 1600, profile: Table([(order: 1, efficiency: 0.5)]), roughness: {alpha})}}, objects: [(shape: Disc(), material: "a")],
        lights: [Point(position: ({}, {cos}, 0), emission: (spectrum: Line(550), intensity: 1))]"#,
        meter((0.0, 1.0, 0.0), down(0.0)),
        550.0 / 1600.0
    );
    luminance(&scene(&fields), 4).is(0.5 * cos / (4.0 * PI * alpha * alpha), 0.01);
}

#[test]
fn discs_have_their_pitch_their_polycarbonate_and_a_clear_hub_in_any_unit() {
    for (format, pitch_nm, unit, mm) in
        [("Cd", 1600.0, "Millimetre", 1.0), ("Dvd", 740.0, "Metre", 1e-3), ("BluRay", 320.0, "Centimetre", 0.1)]
    {
        let hits = |options: &str, radius_mm: f64, flags: &str| {
            let start = ray((radius_mm * mm + mm * 60_f64.to_radians().tan(), 2.2 * mm, 0.0), down(-60.0));
            trace(
                &format!("unit: {unit}, objects: [(shape: {format}{options})]"),
                &format!("{start} --wavelength 450 {flags}"),
            )
        };
        let (thin, buried) = (hits("", 40.0, "--turns R1"), hits("(buried: true)", 40.0, "--turns T,R1"));
        assert_eq!((thin.len(), buried.len()), (1, 3));
        for last in [&thin[0], &buried[2]] {
            assert!((number(&last["dir_x"]) - (450.0 / pitch_nm - 60_f64.to_radians().sin())).abs() < 1e-6, "{format}");
        }
        assert!((number(&thin[0]["power"]) / number(&buried[2]["power"]) - 1.0).abs() < 1e-4, "{format}");

        // Sultanova's index of polycarbonate at 450 nm.
        let hub = hits("", 15.0, "");
        assert!(
            hub.len() == 2
                && (number(&hub[0]["R"]) - fresnel(60.0, 1.0, 1.607_776)).abs() < 1e-4
                && number(&hub[1]["y"]) == 0.0
        );
        assert!(number(&hits("(lacquer: [(ior: 1.3, thickness_nm: 115)])", 15.0, "")[0]["R"]) < 0.03);
        assert!(hits("", 5.0, "").is_empty());
    }
}

#[test]
fn a_disc_makes_no_light() {
    let fields = "unit: Millimetre, camera: (position: (0, 150, 100), fov: 40), environment: (luminance: 1), objects: [(shape: Cd(buried: true))]";
    let rendering = scene(fields).render(&Options::default().size(8, 8).samples(512)).unwrap();
    let brightness: Vec<f64> = pixels(&rendering.film).map(|(x, y)| rendering.film.xyz(x, y)[1]).collect();
    assert!(
        brightness.iter().all(|value| (0.4..1.03).contains(value)) && rendering.stats.unmatched_exits == 0,
        "{brightness:?}"
    );
}
