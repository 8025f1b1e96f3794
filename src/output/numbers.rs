//! The form of the numbers in a detector's tables.

use crate::sensor::Estimate;

/// Formats a value to six digits and its error to three, in a form that any spreadsheet reads.
pub fn format_estimate(Estimate { value, error }: Estimate) -> [String; 2] {
    [format!("{value:.5e}"), format!("{error:.2e}")]
}

/// Formats a position, an angle or a wavelength without its last digits, which are the rounding error of a division.
pub fn format_coordinate(value: f64) -> String {
    format!("{value:.11e}").parse().map_or(value, |value: f64| value + 0.0).to_string()
}

/// The cells for S1, S2 and S3 with their errors, if there are any.
pub fn stokes_cells(stokes: Option<[Estimate; 4]>) -> impl Iterator<Item = String> {
    stokes.into_iter().flatten().skip(1).flat_map(format_estimate)
}

/// The headings of those cells, each after a space, for watts per `unit`.
pub fn stokes_headings(unit: &str) -> String {
    ["S1", "S2", "S3"].map(|name| format!(" {name}_W_per_{unit} {name}_error")).concat()
}
