//! Parsers for the values of flags, and the formatting of numbers and tables for standard output.

use brewster::image::Region;
use std::path::{Path, PathBuf};

pub use brewster::analysis::csv_text as csv;
use brewster::analysis::stepping;
use brewster::limits;

const MAX_SWEEP_VALUES: usize = 100_000;

pub fn number(text: &str) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number: &f64| number.abs() <= limits::MAGNITUDE);
    number.ok_or_else(|| format!("\"{text}\" is not a number"))
}

pub fn positive(text: &str) -> Result<f64, String> {
    Some(number(text)?).filter(|&number| number >= 1.0 / limits::MAGNITUDE).ok_or("give a number above 0".into())
}

/// Lists `names` as "`a`, `b` or `c`".
pub fn alternatives(mut names: Vec<&str>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { format!("`{last}`") } else { format!("`{}` or `{last}`", names.join("`, `")) }
}

/// The file's extension in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether the name is that of an OpenEXR or a Radiance file.
pub fn is_hdr_file(path: &Path) -> bool {
    ["exr", "hdr", "pic"].contains(&extension(path).as_str())
}

/// Finds one of `choices` by its name, ignoring letter case and punctuation.
pub fn named<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").replace("color", "colour");
    let found = choices.iter().find(|choice| plain(choice.0) == plain(text));
    found
        .map(|choice| choice.1)
        .ok_or_else(|| format!("give {}", alternatives(choices.iter().map(|choice| choice.0).collect())))
}

/// Formats `value` to four significant digits, for people to read.
pub fn four_digits(value: f64) -> String {
    significant_digits(value, 4)
}

pub fn significant_digits(value: f64, digits: usize) -> String {
    let short = format!("{value:.*e}", digits - 1);
    if value == 0.0 || (1e-4..1e7).contains(&value.abs()) {
        short.parse().map_or(value, |value: f64| value + 0.0).to_string()
    } else {
        short
    }
}

pub fn numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let all = text.trim_matches(['(', ')']).split(',').map(number).collect::<Result<Vec<_>, _>>()?;
    all.try_into().map_err(|_| format!("give {N} numbers with commas between them"))
}

pub fn region(text: &str) -> Result<Region, String> {
    let whole =
        Some(numbers(text)?).filter(|parts| parts.iter().all(|part| (0.0..1e9).contains(part) && part.fract() == 0.0));
    let [x, y, width, height] =
        whole.ok_or("give whole numbers of pixels, like 100,50,64,48")?.map(|part| part as usize);
    Ok(Region { x, y, width, height })
}

pub fn direction(text: &str) -> Result<[f64; 3], String> {
    Some(numbers(text)?).filter(|&parts| parts != [0.0; 3]).ok_or("0,0,0 is no direction".into())
}

/// Parses an image's size, such as `1920x1080`.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((width.trim().parse().ok()?, height.trim().parse().ok()?)));
    let size = sides.ok_or("give the width and height like 1920x1080")?;
    limits::check_size(size).map(|()| size).map_err(|error| error.to_string())
}

/// Parses an output path that must have one of `extensions`, so that a flag whose value was forgotten cannot take an
/// input file for its output. The error names the first extension.
pub fn path_with_extension(text: &str, extensions: &[&str]) -> Result<PathBuf, String> {
    let path = Some(PathBuf::from(text)).filter(|path| extensions.contains(&extension(path).as_str()));
    path.ok_or_else(|| format!("the name must end in .{}", extensions[0]))
}

pub fn svg_path(text: &str) -> Result<PathBuf, String> {
    path_with_extension(text, &["svg"])
}

/// One or more values, written as `550`, `450,550,650` or `400:700:10`.
#[derive(Clone, Debug)]
pub struct ValueSweep(pub Vec<f64>);

impl ValueSweep {
    fn parse(text: &str, allowed: std::ops::RangeInclusive<f64>, unit: &str) -> Result<Self, String> {
        let parts = |mark| text.split(mark).map(number).collect::<Result<Vec<_>, _>>();
        let sweep = match if text.contains(':') { parts(':')? } else { Vec::new() }[..] {
            [] => Self(parts(',')?),
            [from, to, step] if step > 0.0 && (0.0..MAX_SWEEP_VALUES as f64).contains(&((to - from) / step)) => {
                Self(stepping(from, to, step))
            }
            _ => return Err(format!("write FROM:TO:STEP, rising, in fewer than {MAX_SWEEP_VALUES} steps")),
        };
        let is_allowed = sweep.0.iter().all(|value| allowed.contains(value));
        is_allowed
            .then_some(sweep)
            .ok_or_else(|| format!("each value must be from {} to {} {unit}", allowed.start(), allowed.end()))
    }

    pub fn wavelengths(text: &str) -> Result<Self, String> {
        Self::parse(text, limits::WAVELENGTHS_NM, "nm")
    }

    pub fn angles(text: &str) -> Result<Self, String> {
        Self::parse(text, 0.0..=90.0, "degrees")
    }
}

/// Formats `rows` in aligned columns, for people to read.
pub fn aligned_table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(200);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{:<width$}  ", cell.replace(char::is_control, " ")))
            .collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

pub fn header_row(names: &str) -> Vec<String> {
    names.split(' ').map(String::from).collect()
}
