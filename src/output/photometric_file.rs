//! Writes an intensity distribution as an IES LM-63 file or an EULUMDAT file. Both are ASCII with CRLF line ends.

use crate::sensor::{AngularBin, FarField, Reading};

const PROGRAM: &str = "Brewster";
/// LM-63 allows 256 characters in a line, and its older versions 132.
const IES_LINE_LENGTH: usize = 120;
/// The longest name in an EULUMDAT file.
const LDT_NAME_LENGTH: usize = 78;

/// Formats a number to six digits, with no exponent, which not every reader takes.
fn plain(value: f64) -> String {
    format!("{value:.5e}").parse().map_or(value, |value: f64| value + 0.0).to_string()
}

fn ascii(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { c } else { '_' }).collect()
}

fn c_angles(far_field: &FarField) -> impl Iterator<Item = f64> {
    far_field.planes().map(|plane| plane[0].c_degrees)
}

fn gamma_angles(far_field: &FarField) -> impl Iterator<Item = f64> {
    far_field.bins[..far_field.size().1].iter().map(|bin| bin.gamma_degrees)
}

/// Lays out a list of numbers on as many lines as it needs.
fn wrapped(numbers: impl Iterator<Item = f64>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for number in numbers.map(plain) {
        match lines.last_mut().filter(|line| line.len() + number.len() < IES_LINE_LENGTH) {
            Some(line) => *line += &format!(" {number}"),
            None => lines.push(number),
        }
    }
    lines
}

/// The text of an LM-63-2002 file of type C with absolute photometry, for a point that draws no known power.
pub fn ies_text(reading: &Reading, far_field: &FarField) -> String {
    let (planes, angles) = far_field.size();
    // A file with no symmetry repeats its first plane at 360 degrees.
    let repeats = usize::from(planes > 1);
    let mut lines = vec![
        "IESNA:LM-63-2002".into(),
        "[TEST] Simulation".into(),
        format!("[TESTLAB] {PROGRAM}"),
        "[ISSUEDATE] Unknown".into(),
        "[MANUFAC] Unknown".into(),
        format!("[LUMINAIRE] {}", ascii(&reading.name)),
        "TILT=NONE".into(),
        format!("1 -1 1 {angles} {} 1 2 0 0 0", planes + repeats),
        "1 1 0".into(),
    ];
    lines.extend(wrapped(gamma_angles(far_field)));
    lines.extend(wrapped(c_angles(far_field).chain([360.0].into_iter().take(repeats))));
    for plane in far_field.planes().chain(far_field.planes().take(repeats)) {
        lines.extend(wrapped(plane.iter().map(|bin| bin.intensity.value)));
    }
    lines.join("\r\n") + "\r\n"
}

/// The text of an EULUMDAT file. Its lamp has the flux that the lights emitted, so its light output ratio is the
/// efficiency.
pub fn ldt_text(reading: &Reading, far_field: &FarField) -> String {
    let (planes, angles) = far_field.size();
    let lamp_lm = if far_field.emitted_lm > 0.0 { far_field.emitted_lm } else { 1000.0 };
    let name: String = ascii(&reading.name).chars().take(LDT_NAME_LENGTH).collect();
    let cct_k = reading.measure("cct_k").and_then(|measure| measure.values[0]).map_or(0.0, |own| own.value.round());
    let (kind, symmetry, c_step) = if planes == 1 { (1.0, 1.0, 0.0) } else { (3.0, 0.0, 360.0 / planes as f64) };
    let mut lines = vec![PROGRAM.to_owned()];
    lines.extend([kind, symmetry, planes as f64, c_step, angles as f64, 180.0 / (angles - 1) as f64].map(plain));
    lines.extend(["Simulation", &name, &name, "", PROGRAM].map(String::from));
    // The sizes of the luminaire and of its luminous area are 0, as for a point.
    lines.extend([0.0; 9].map(plain));
    let percentages =
        [far_field.downward_fraction().unwrap_or(0.0), reading.flux.value / lamp_lm].map(|own| 100.0 * own);
    // The conversion factor is 1 and the tilt 0, and there is one set of one lamp.
    lines.extend(percentages.into_iter().chain([1.0, 0.0, 1.0, 1.0]).map(plain));
    lines.push("Simulated".into());
    // The colour rendering, the wattage and the ten direct ratios are not known.
    lines.extend([lamp_lm, cct_k].into_iter().chain([0.0; 12]).map(plain));
    let per_kilolumen = |bin: &AngularBin| bin.intensity.value * 1000.0 / lamp_lm;
    let table = c_angles(far_field).chain(gamma_angles(far_field)).chain(far_field.bins.iter().map(per_kilolumen));
    lines.extend(table.map(plain));
    lines.join("\r\n") + "\r\n"
}
