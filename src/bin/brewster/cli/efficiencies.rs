//! `brewster materials` for a grating: the flags of its mount, and the table of the TE and TM diffraction efficiencies of its orders.

use brewster::analysis::{DiffractedOrder, EfficiencyTable, GratingMount, OpticalConstants};
use clap::Args;

use crate::cli::values;

#[derive(Args)]
#[command(next_help_heading = "Gratings")]
pub struct GratingFlags {
    /// The azimuth of the plane of incidence, in degrees from the way that positive orders lean [default: 0]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true, value_parser = values::number)]
    azimuth: Option<f64>,
    /// Turn the grating at each wavelength so that this order goes back the way that the light came
    #[arg(long, value_name = "ORDER", allow_negative_numbers = true, conflicts_with_all = ["angle", "azimuth"],
        value_parser = clap::value_parser!(i32).range(-10_000..=10_000))]
    littrow: Option<i32>,
    /// With --littrow, send the order back at this angle to the light, as in a Czerny-Turner monochromator
    #[arg(long, value_name = "DEGREES", requires = "littrow", value_parser = values::number)]
    deviation: Option<f64>,
    /// Give only these orders, such as 0,1 [default: all, and in a plot the three strongest]
    #[arg(long, value_name = "ORDERS", value_delimiter = ',', allow_hyphen_values = true)]
    orders: Vec<i32>,
}

impl GratingFlags {
    pub fn are_given(&self) -> bool {
        self.azimuth.is_some() || self.littrow.is_some() || !self.orders.is_empty()
    }

    pub fn mount(&self, behind: Option<OpticalConstants>) -> GratingMount {
        let mut mount = GratingMount::default();
        (mount.behind, mount.azimuth_degrees, mount.orders) =
            (behind, self.azimuth.unwrap_or(0.0), self.orders.clone());
        (mount.littrow_order, mount.deviation_degrees) = (self.littrow, self.deviation.unwrap_or(0.0));
        mount
    }
}

pub fn rows(table: &EfficiencyTable) -> Vec<Vec<String>> {
    let angle = |degrees: f64| ((degrees * 1e6).round() / 1e6 + 0.0).to_string();
    let mut rows =
        vec![values::header_row("wavelength_nm angle_deg side order angle_out_deg te tm unpolarised change")];
    for point in table.points() {
        for &DiffractedOrder { is_transmitted, order, angle_degrees, te, tm, change, .. } in &point.orders {
            let mut row = vec![point.wavelength_nm.to_string(), angle(point.angle_degrees)];
            row.extend([if is_transmitted { "T" } else { "R" }.into(), order.to_string(), angle(angle_degrees)]);
            row.extend([te, tm, (te + tm) / 2.0].map(|power| format!("{power:.6}")));
            row.push(change.map_or(String::new(), |change| format!("{change:.1e}")));
            rows.push(row);
        }
    }
    rows
}
