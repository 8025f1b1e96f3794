//! Reads EULUMDAT (LDT) photometric files, in which each line is one field.

use super::candela_table::{
    CandelaTable, PhotometricType, check_angles, closed, in_planes, mirrored, number, table_size,
};

/// The lines before the sets of lamps, the lines of each set, and the direct ratios that follow them.
const HEADER_LINES: usize = 26;
const LAMP_LINES: usize = 6;
const DIRECT_RATIOS: usize = 10;
const MAX_LAMP_SETS: f64 = 100.0;

/// Parses a number that may have a decimal comma.
fn decimal(word: &str) -> Option<f64> {
    number(&word.trim().replace(',', "."))
}

/// The number on the line with this `index`, which is `what` the file says there.
fn field(lines: &[&str], index: usize, what: &str) -> Result<f64, String> {
    let line = lines.get(index).ok_or_else(|| format!("it ends before line {}, which is {what}", index + 1))?;
    decimal(line).ok_or_else(|| format!("line {} of an EULUMDAT file is {what}, and not \"{line:.30}\"", index + 1))
}

/// The flux in lumens of the first of so many `sets` of lamps. The others are alternatives to it.
fn lamp_flux(lines: &[&str], sets: usize) -> Result<f64, String> {
    // Most files list one set after another, and some list each field for all the sets.
    let leading_numbers = lines.iter().skip(HEADER_LINES).take_while(|line| decimal(line).is_some()).count();
    let stride = if leading_numbers == sets { sets } else { 1 };
    field(lines, HEADER_LINES + 2 * stride, "the flux of the lamps")
}

/// The angles of the planes that are stored, of all the `c_degrees`, and the planes in which they are then mirrored.
fn stored_planes(c_degrees: &[f64], symmetry: f64) -> Result<(Vec<f64>, &'static [f64]), String> {
    let within = |low: f64, high: f64| c_degrees.iter().copied().filter(move |c| (low - 0.01..high + 0.01).contains(c));
    Ok(match symmetry {
        0.0 => (c_degrees.into(), &[]),
        1.0 => (vec![0.0], &[]),
        2.0 => (within(0.0, 180.0).collect(), &[180.0]),
        3.0 => (within(270.0, 359.9).map(|c| c - 360.0).chain(within(0.0, 90.0)).collect(), &[90.0]),
        4.0 => (within(0.0, 90.0).collect(), &[90.0, 180.0]),
        _ => return Err(format!("its symmetry on line 3 is {symmetry}, and not one of 0 to 4")),
    })
}

pub(super) fn parse(text: &str) -> Result<CandelaTable, String> {
    let most_lines = HEADER_LINES + LAMP_LINES * MAX_LAMP_SETS as usize;
    let lines = &Vec::from_iter(text.lines().take(most_lines));
    let (symmetry, planes) = (field(lines, 2, "the symmetry")?, field(lines, 3, "the number of C planes")?);
    let [angles, planes] = table_size(field(lines, 5, "the number of angles in a plane")?, planes)?;
    let (conversion, sets) = (field(lines, 23, "the conversion factor")?, field(lines, 25, "the number of lamp sets")?);
    if sets.fract() != 0.0 || !(1.0..=MAX_LAMP_SETS).contains(&sets) {
        return Err(format!("line 26 gives {sets} sets of lamps, and there must be from 1 to {MAX_LAMP_SETS}"));
    }
    let flux_lm = lamp_flux(lines, sets as usize)?;

    let rest = (1..).zip(text.lines()).skip(HEADER_LINES + LAMP_LINES * sets as usize + DIRECT_RATIOS);
    let mut words = rest.flat_map(|(line_number, line): (usize, &str)| {
        line.trim_end_matches('\u{1a}').split_whitespace().map(move |word| (line_number, word))
    });
    let mut take = |count: usize, what: &str| {
        let parse = |(line, word): (usize, &str)| {
            decimal(word)
                .ok_or_else(|| format!("line {line} has \"{word:.30}\" among its {what}, which is not a number"))
        };
        let numbers = words.by_ref().take(count).map(parse).collect::<Result<Vec<f64>, String>>()?;
        if numbers.len() < count {
            Err(format!("it ends after {} of its {count} {what}", numbers.len()))
        } else {
            Ok(numbers)
        }
    };
    let (c_degrees, vertical_degrees) = (take(planes, "C angles")?, take(angles, "γ angles")?);
    check_angles(&c_degrees, "C", [0.0, 360.0])?;
    check_angles(&vertical_degrees, "γ", [0.0, 180.0])?;
    let (stored, mirrors) = stored_planes(&c_degrees, symmetry)?;
    if stored.is_empty() {
        return Err(format!("it has none of the C planes that its symmetry of {symmetry} calls for"));
    }
    let per_kilolumen = take(stored.len() * angles, "intensities")?;
    if let Some((line, _)) = words.next().filter(|word| decimal(word.1).is_some()) {
        let count = stored.len();
        return Err(format!("line {line} has more intensities than the {count} planes that its symmetry calls for"));
    }
    let factor = flux_lm.abs() / 1000.0 * if conversion > 0.0 { conversion } else { 1.0 };
    let planes = closed(mirrors.iter().copied().fold(in_planes(&stored, &per_kilolumen, factor)?, mirrored));
    Ok(CandelaTable {
        kind: PhotometricType::C,
        vertical_degrees,
        planes,
        tilt_factors: Ok(Vec::new()),
        tilt_file: None,
    })
}
