//! Writing images, plots and readings. A file is replaced only when the new one is complete.

pub mod exr;
mod far_field;
pub mod film;
pub mod frame;
mod guard;
mod numbers;
mod photometric_file;
mod plot;
mod polar_plot;
mod ray_file;
pub mod reading;

use guard::cannot_write;
pub use guard::{
    FileDigest, OutputLock, ProtectedInputs, append, check_writable, folder_of, make_folder, protect, replace,
    write_bytes,
};
pub use plot::Plot;

/// Removes the control characters that XML cannot represent. It does not escape markup.
pub fn as_xml(mut text: String) -> String {
    text.retain(|c| matches!(c, '\t' | '\n' | '\r') || !(c < ' ' || matches!(c, '\u{fffe}' | '\u{ffff}')));
    text
}

/// Formats `rows` as CSV, with no line break at its end. A cell that a spreadsheet would take for a formula gets a leading apostrophe, so that it
/// stays text.
pub fn csv_text(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        let is_risky = |cell: &str| cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err();
        let cells = row.iter().map(|cell| if is_risky(cell) { format!("'{cell}") } else { cell.clone() });
        writer.write_record(cells).expect("memory takes every row");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).trim_end().into()
}
