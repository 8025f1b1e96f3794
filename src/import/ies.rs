//! Reads IES LM-63 photometric files, of every edition from 1986 to 2019.

use std::path::Path;

use super::candela_table::{
    CandelaTable, PhotometricType, check_angles, in_planes, mirrored, number, table_size, unfolded,
};
use crate::limits;

/// The numbers of a file, which may be divided among lines in any way.
struct Numbers<'a> {
    /// Each word, with the number of its line.
    words: Box<dyn Iterator<Item = (usize, &'a str)> + 'a>,
}

impl<'a> Numbers<'a> {
    /// The numbers of a `text` after so many of its lines. Old files end with the end-of-file mark of DOS.
    fn after(text: &'a str, skipped_lines: usize) -> Self {
        let words = (1..).zip(text.lines()).skip(skipped_lines).flat_map(|(line_number, line)| {
            let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1a}'));
            words.filter(|word| !word.is_empty()).map(move |word| (line_number, word))
        });
        Self { words: Box::new(words) }
    }

    fn take(&mut self, count: usize, what: &str) -> Result<Vec<f64>, String> {
        let parse = |(line, word): (usize, &str)| {
            number(word)
                .ok_or_else(|| format!("line {line} has \"{word:.30}\" among its {what}, which is not a number"))
        };
        let numbers = self.words.by_ref().take(count).map(parse).collect::<Result<Vec<f64>, String>>()?;
        match numbers.len() {
            found if found < count => Err(format!("it ends after {found} of its {count} {what}")),
            _ => Ok(numbers),
        }
    }

    fn tilt_factors(&mut self) -> Result<Vec<(f64, f64)>, String> {
        let count = self.take(2, "first values of TILT")?[1];
        if count.fract() != 0.0 || !(1.0..=limits::ANGULAR_VALUES as f64).contains(&count) {
            return Err(format!("it gives {count} as the number of its TILT angles"));
        }
        let (angles, factors) = (self.take(count as usize, "TILT angles")?, self.take(count as usize, "TILT factors")?);
        check_angles(&angles, "TILT", [-360.0, 360.0])?;
        Ok(angles.into_iter().zip(factors).collect())
    }
}

/// What follows `TILT=` on a line, if it starts so.
fn tilt_source(line: &str) -> Option<&str> {
    let (key, source) = line.split_once('=')?;
    key.trim().eq_ignore_ascii_case("TILT").then_some(source.trim())
}

pub(super) fn is_ies(text: &str) -> bool {
    text.lines().any(|line| tilt_source(line).is_some())
}

/// Reads the header's numbers, the angles and the candelas.
fn table(numbers: &mut Numbers, has_lamp_factor: bool) -> Result<CandelaTable, String> {
    let header = numbers.take(13, "header values")?;
    let [vertical, horizontal] = table_size(header[3], header[4])?;
    let kind = match header[5] {
        1.0 => PhotometricType::C,
        2.0 => PhotometricType::B,
        3.0 => PhotometricType::A,
        other => return Err(format!("its photometric type is {other}, and not 1 (C), 2 (B) or 3 (A)")),
    };
    // A ballast factor of 0 stands for one that is not known.
    let known = |factor: f64| if factor > 0.0 { factor } else { 1.0 };
    let factor = header[2] * known(header[10]) * if has_lamp_factor { known(header[11]) } else { 1.0 };

    let vertical_degrees = numbers.take(vertical, "vertical angles")?;
    let mut horizontal_degrees = numbers.take(horizontal, "horizontal angles")?;
    let candelas = numbers.take(vertical * horizontal, "candela values")?;
    if let Some((line, _)) = numbers.words.next().filter(|word| number(word.1).is_some()) {
        return Err(format!("line {line} has more values than the {vertical} by {horizontal} that its header gives"));
    }
    // Old files may run from C270 through C0 to C90.
    if kind == PhotometricType::C && [horizontal_degrees[0], horizontal_degrees[horizontal - 1]] == [270.0, 90.0] {
        horizontal_degrees.iter_mut().filter(|angle| **angle >= 270.0).for_each(|angle| *angle -= 360.0);
    }
    let [vertical_bounds, horizontal_bounds] = match kind {
        PhotometricType::A => [[-90.0, 90.0], [-180.0, 180.0]],
        PhotometricType::B => [[-180.0, 180.0], [-90.0, 90.0]],
        PhotometricType::C => [[0.0, 180.0], [-360.0, 360.0]],
    };
    check_angles(&vertical_degrees, "vertical", vertical_bounds)?;
    check_angles(&horizontal_degrees, "horizontal", horizontal_bounds)?;

    let mut planes = in_planes(&horizontal_degrees, &candelas, factor)?;
    if kind == PhotometricType::C {
        planes = unfolded(planes)?;
    } else if horizontal == 1 {
        return Err(format!("a table of type {kind:?} needs more than one horizontal angle"));
    } else if horizontal_degrees[0] == 0.0 {
        // The left is the mirror image of the right.
        planes = mirrored(planes.into_iter().rev().map(|(angle, values)| (-angle, values)).collect(), 0.0);
    }
    Ok(CandelaTable { kind, vertical_degrees, planes, tilt_factors: Ok(Vec::new()), tilt_file: None })
}

/// Parses the `text` of the file at `path`.
pub(super) fn parse(text: &str, path: &Path) -> Result<CandelaTable, String> {
    let tilt_line = (1..).zip(text.lines()).find_map(|(line_number, line)| Some((line_number, tilt_source(line)?)));
    let (line_number, source) = tilt_line.ok_or("it has no line that starts with TILT=, as an IES file must")?;
    let numbers = &mut Numbers::after(text, line_number);
    let with_advice = |problem: String| {
        let has_comma =
            text.lines().skip(line_number).flat_map(str::split_whitespace).any(|word| {
                word.split_once(',').is_some_and(|(whole, rest)| number(&format!("{whole}.{rest}")).is_some())
            });
        if has_comma { problem + "; a comma in an IES file divides numbers, so decimals need a point" } else { problem }
    };
    let (tilt_factors, tilt_file) = match source.to_ascii_uppercase().as_str() {
        "NONE" => (Ok(Vec::new()), None),
        "INCLUDE" => (Ok(numbers.tilt_factors().map_err(with_advice)?), None),
        _ => {
            let file = path.with_file_name(source.rsplit(['/', '\\']).next().unwrap_or_default());
            let factors =
                super::read_text(&file, limits::TABLE_BYTES).and_then(|text| Numbers::after(&text, 0).tilt_factors());
            (factors.map_err(|cause| super::cannot_read(&file, cause)), Some(file))
        }
    };
    // From 1995 on, the place of the ballast-lamp factor is unused or says how the file was made.
    let has_lamp_factor = !text
        .lines()
        .take(line_number)
        .any(|line| ["LM-63-1995", "LM-63-20"].iter().any(|edition| line.to_ascii_uppercase().contains(edition)));
    Ok(CandelaTable { tilt_factors, tilt_file, ..table(numbers, has_lamp_factor).map_err(with_advice)? })
}
