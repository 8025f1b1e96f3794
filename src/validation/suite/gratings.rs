//! Gratings, against rigorous and scalar theory.

use super::lab::{Lab, bulb, for_all, meter, trace};
use super::table::{Row, rows};
use crate::Error;
use crate::material::Outcome;
use crate::math::{DVec3, Ray};
use crate::optics::grating::Groove;
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::Findings;

const POLYMER: f64 = 1.55;
const MIRROR: &str = "Complex(n: 0.01, k: 1000)";
/// What taking the lesser efficiency of a path and its reverse may add to the mean error of scalar theory.
const COST_OF_RECIPROCITY: f64 = 0.01;

fn ray(row: &Row, phi_degrees: f64) -> Ray {
    let ((sin, cos), (y, x)) = (row.get("theta_deg").to_radians().sin_cos(), phi_degrees.to_radians().sin_cos());
    let direction = DVec3::new(sin * x, sin * y, cos);
    // It starts nearer than the lamp, which it would otherwise meet at normal incidence.
    Ray { origin: -direction * 0.25, direction }
}

/// A grating at z = 0 with its grooves along y, between a bath and a block of polymer that is black within.
fn fields(row: &Row, ray: Ray, grating: &str, bath: &str, lamp: DVec3) -> String {
    let (camera, pitch, lamp) = (meter(ray), row.text("pitch_nm"), bulb(lamp * 0.5, row.get("wavelength_nm"), 2e-6));
    format!(
        r#"{camera}, render: (max_bounces: 1),
        materials: {{"grating": Grating(pitch_nm: {pitch}, {grating}), "polymer": Dielectric(ior: {POLYMER}), "bath": Dielectric(ior: {bath})}},
        objects: [(shape: Sphere(radius: 99), material: "bath"), (shape: Box(min: (-9, -9, 0), max: (9, 9, 1)), material: "polymer"),
            (shape: Quad(corner: (-9, 9, 0), u: (18, 0, 0), v: (0, -18, 0)), material: "grating"), {lamp}]"#
    )
}

fn label(row: &Row, more: &str) -> String {
    format!(
        "{}{} of {}",
        row.text("side"),
        row.text("order"),
        row.label(&["pitch_nm", "wavelength_nm", "theta_deg", more])
    )
}

/// All the orders, and that of the row.
fn orders(lab: &Lab, row: &Row, ray: Ray, grating: &str, bath: &str) -> Result<(usize, Option<Outcome>), Error> {
    let hits =
        trace(&lab.scene(&fields(row, ray, grating, bath, DVec3::Y * 50.0))?, ray, row.get("wavelength_nm"), &[false]);
    let all = || hits.iter().flat_map(|hit| &hit.outcomes).map(|outcome| outcome.0);
    let wanted = (row.text("side") == "T", row.get("order") as i32);
    Ok((all().count(), all().find(|outcome| (outcome.order.crosses, outcome.order.number) == wanted)))
}

fn directions(lab: &Lab) -> Findings {
    let (table, source) = (rows("grating_directions.csv"), "grating_directions.csv, by grcwa 0.1.2");
    let expected = |row: &Row| DVec3::from_array(["dir_x", "dir_y", "dir_z"].map(|column| row.get(column)));
    let case = |row: &Row| row.label(&["pitch_nm", "wavelength_nm", "theta_deg", "phi_deg"]);
    let traced = for_all(&table, |row| {
        let (count, found) = orders(lab, row, ray(row, row.get("phi_deg")), &format!("ior: {POLYMER}"), "1")?;
        let miss = found.map_or(f64::NAN, |found| (found.direction - expected(row)).abs().max_element());
        let travelling =
            table.iter().filter(|other| other.text("pitch_nm") == row.text("pitch_nm") && case(other) == case(row));
        let counted = (row.text("side"), row.text("order")) == ("R", "0");
        let count = counted
            .then(|| Comparison::new(format!("orders of {}", case(row)), travelling.count() as f64, count as f64, 0.0));
        Ok(count.into_iter().chain([Comparison::new(label(row, "phi_deg"), 0.0, miss, 1e-6)]))
    })?;
    let seen = for_all(&table, |row| {
        let (order, transmits) = (row.text("order"), row.text("side") == "T");
        let grating =
            format!("ior: {POLYMER}, transmits: {transmits}, profile: Table([(order: {order}, efficiency: 1)])");
        let is_seen = lab.sees(&fields(row, ray(row, row.get("phi_deg")), &grating, "1", expected(row)), 32)?;
        Ok([Comparison::that(label(row, "phi_deg"), is_seen)])
    })?;
    Ok(vec![
        Check::new("a lamp of 4 µrad shows in each order, rendered", source, seen),
        Check::new("the number of orders, and the error in their directions", source, traced),
    ])
}

fn scalar(lab: &Lab) -> Findings {
    let (table, source) = (rows("grating_scalar.csv"), "grating_scalar.csv, by closed forms");
    let is_lamellar = |row: &Row| row.text("profile") == "lamellar";
    let shares = table.iter().map(|row| {
        let (pitch_nm, depth_nm) = (row.get("pitch_nm"), row.get("depth_nm"));
        let groove = match is_lamellar(row) {
            true => Groove::trapezoid(pitch_nm - row.get("width_nm"), row.get("width_nm"), depth_nm, pitch_nm),
            false => Groove::Sinusoid { depth_nm },
        };
        let (sin, cos) = row.get("theta_deg").to_radians().sin_cos();
        let change = if row.text("side") == "R" { 2.0 * cos } else { (POLYMER * POLYMER - sin * sin).sqrt() - cos };
        let turns = change / row.get("wavelength_nm");
        Comparison::new(
            label(row, "profile"),
            row.get("scalar"),
            groove.phase_screen(pitch_nm, row.get("order") as i32, turns),
            2e-7,
        )
    });
    // Only the zeroth order is its own reverse, and only beside others does it not keep all the light.
    let is_plain = |row: &&Row| {
        (row.text("side"), row.text("order")) == ("R", "0")
            && row.get("scalar_renormalised") < 1.0
            && row.get("scalar") > 0.1
    };
    let rendered = for_all(&table.iter().filter(is_plain).collect::<Vec<_>>(), |row| {
        let width = if is_lamellar(row) {
            format!("Lamellar(width_nm: {}, ", row.text("width_nm"))
        } else {
            "Sinusoidal(".into()
        };
        let (grating, ray) =
            (format!("ior: {MIRROR}, profile: {width}depth_nm: {})", row.text("depth_nm")), ray(row, 0.0));
        let fields = fields(row, ray, &grating, "1", ray.direction * DVec3::new(1.0, 1.0, -1.0));
        // A choice among many orders is noisier than one between two sides.
        let measured = lab.fraction(&fields, row.get("scalar") / 4.0)?;
        Ok([Comparison::new(label(row, "profile"), row.get("scalar"), measured, 1e-5)])
    })?;
    Ok(vec![
        Check::new("the efficiency of the zeroth order, rendered", source, rendered),
        Check::new("the efficiency of every order, by the formula", source, shares),
    ])
}

fn rigorous(lab: &Lab) -> Result<Check, Error> {
    let table = rows("grating.csv");
    let gratings: Vec<&[Row]> = table.chunk_by(|a, b| a.text("grating") == b.text("grating")).collect();
    let errors = for_all(&gratings, |rows| {
        let (mut own, mut scalar) = (0.0, 0.0);
        for row in *rows {
            let [width, depth, n, k] =
                ["width_nm", "depth_nm", "n_substrate", "k_substrate"].map(|column| row.text(column));
            let grating =
                format!("profile: Lamellar(width_nm: {width}, depth_nm: {depth}), ior: Complex(n: {n}, k: {k})");
            let found =
                orders(lab, row, ray(row, 0.0), &grating, row.text("n_in"))?.1.map_or(f64::NAN, |found| found.power);
            let truth = (row.get("rcwa_te") + row.get("rcwa_tm")) / 2.0;
            own += (found - truth).abs() / rows.len() as f64;
            scalar += (row.get("scalar") * row.get("flat_fresnel") - truth).abs() / rows.len() as f64;
        }
        Ok([Comparison::new(rows[0].text("grating"), scalar, own, COST_OF_RECIPROCITY).at_most()])
    })?;
    let source = "grating.csv, by grcwa 0.1.2 and nannos 2.6.5. Scalar theory is an approximation, and this holds it to its known error.";
    Ok(Check::new("the mean error against rigorous efficiencies is that of scalar theory", source, errors))
}

pub fn run(lab: &Lab) -> Findings {
    Ok(directions(lab)?.into_iter().chain(scalar(lab)?).chain([rigorous(lab)?]).collect())
}
