//! Checks the rays, the wavefronts and the MTF of lens prescriptions against rayoptics and optiland.

use super::lab::SuiteContext;
use super::table::{ReferenceRow, rows};
use crate::Error;
use crate::analysis::{LensDesign, LensSettings};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;

const RAY_SOURCE: &str = "lens_rays.csv, by rayoptics 0.9.8";
const MTF_SOURCE: &str = "lens_mtf.csv, by optiland 0.6.3";

fn lens_of(context: &SuiteContext, row: &ReferenceRow) -> Result<LensDesign, Error> {
    LensDesign::read(&context.folder.join(format!("parts/{}.zmx", row.text("lens"))), &LensSettings::default())
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let (mut points, mut paths, mut modulations) = (Vec::new(), Vec::new(), Vec::new());
    for rays in rows("lens_rays.csv").chunk_by(|a, b| a.text("lens") == b.text("lens")) {
        let lens = lens_of(context, &rays[0])?;
        for row in rays {
            let (field, pupil) = ([0.0, row.number("field_deg")], ["pupil_x", "pupil_y"].map(|own| row.number(own)));
            let ray = lens.trace_ray(field, pupil, Some(row.number("wavelength_nm")))?;
            let label = row.label(&["lens", "field_deg", "wavelength_nm", "pupil_x", "pupil_y"]);
            let compare = |(column, found): (&str, f64), tolerance: f64| {
                Comparison::new(format!("{column} of {label}"), row.number(column), found, tolerance).with_scale(1.0)
            };
            let found = [ray.hits[0].local_mm, ray.hits[ray.hits.len() - 1].local_mm].concat();
            let columns = ["first_x_mm", "first_y_mm", "image_x_mm", "image_y_mm"];
            points.extend(columns.into_iter().zip(found).map(|pair| compare(pair, 1e-6)));
            paths.extend(row.number("opd_waves").is_finite().then(|| compare(("opd_waves", ray.opd_waves), 1e-3)));
        }
    }
    for curve in
        rows("lens_mtf.csv").chunk_by(|a, b| ["lens", "field_deg"].iter().all(|own| a.text(own) == b.text(own)))
    {
        let lens = lens_of(context, &curve[0])?.with_wavelengths(&[curve[0].number("wavelength_nm")])?;
        let frequencies: Vec<f64> = curve.iter().map(|row| row.number("frequency")).collect();
        let mtf = lens.mtf([0.0, curve[0].number("field_deg")], &frequencies)?;
        for (column, values) in [("tangential", mtf.tangential), ("sagittal", mtf.sagittal)] {
            modulations.extend(curve.iter().zip(values).map(|(row, found)| {
                let label = format!("{column} MTF of {}/mm", row.label(&["lens", "field_deg", "frequency"]));
                Comparison::new(label, row.number(column), found, 0.01).with_scale(1.0)
            }));
        }
    }
    Ok(vec![
        Check::new("rays aimed at the real stop of four prescriptions", RAY_SOURCE, points),
        Check::new("their optical path differences", RAY_SOURCE, paths),
        Check::new("the MTF of a triplet and a double Gauss", MTF_SOURCE, modulations),
    ])
}
