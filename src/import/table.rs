//! Columns of values against wavelength, as instruments and spreadsheets save them.
//!
//! The separator is whichever gives the most rows of numbers. Titles, comments, empty rows and columns of text
//! are passed over. The rows just above the numbers name the columns and give their units.

use std::path::Path;

use super::number::DecimalMark;
use crate::limits;
use crate::spectrum::Table;

/// hc in eV nm.
const EV_NM: f64 = 1_239.841_984;

/// One column of values.
#[derive(Clone, Debug)]
pub struct Series {
    /// Its heading, or "column 3".
    pub name: String,
    /// Counted from 1.
    pub column: usize,
    pub table: Table,
    /// Whether the file gave photon energies or wavenumbers, so that a density would be per one of those.
    pub is_by_energy: bool,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_comment(&self) -> bool {
        self.cell(0).starts_with(['#', '%', '/'])
    }

    fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| DecimalMark::is_number(cell)).count()
    }
}

/// Never empty.
pub fn read_table(path: &Path) -> Result<Vec<Series>, String> {
    parse(&super::read_text(path, limits::TABLE_BYTES)?)
}

/// What programs write where a number could not be worked out.
fn is_failed_number(cell: &str) -> bool {
    cell.starts_with('#')
        || matches!(cell.to_lowercase().trim_start_matches('-'), "" | "nan" | "n/a" | "na" | "inf" | "null")
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut cells_of = |line: &str| -> Vec<String> {
        if separator == b' ' {
            // A unit in brackets belongs to the heading before it.
            let line = line.replace(" (", "(").replace(" [", "[");
            return line.split_ascii_whitespace().map(|cell| cell.trim_matches('"').into()).collect();
        }
        // A line at a time, so that a stray quotation mark in a title cannot swallow the numbers.
        let (mut output, mut ends) = (vec![0; line.len() + 1], vec![0; line.len() + 1]);
        parser.reset();
        let (_, _, _, count) = parser.read_record(format!("{line}\n").as_bytes(), &mut output, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts
            .zip(&ends[..count])
            .map(|(start, &end)| String::from_utf8_lossy(&output[start..end]).trim().trim_matches('"').into())
            .collect()
    };
    let rows = (1..).zip(text.lines()).map(|(line, text)| Row { line, cells: cells_of(text) });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

pub(super) fn parse(text: &str) -> Result<Vec<Series>, String> {
    let is_data = |row: &Row| row.numbers() >= 2 && !row.is_comment();
    let candidates = [b' ', b'|', b',', b';', b'\t'].into_iter().map(|separator| (separator, split(text, separator)));
    let merit = |rows: &[Row]| {
        let data = rows.iter().filter(|row| is_data(row));
        let words = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() - row.numbers();
        (data.clone().count(), std::cmp::Reverse(data.map(words).sum::<usize>()))
    };
    let (separator, rows) = candidates.max_by_key(|(_, rows)| merit(rows)).unwrap_or_default();

    // The columns of numbers are those that are numbers in some rows and text in few.
    let data: Vec<&Row> = rows.iter().filter(|row| is_data(row)).collect();
    let mut tallies = vec![(0, 0); data.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (column, cell) in data
        .iter()
        .flat_map(|row| row.cells.iter().enumerate())
        .filter(|cell| !cell.1.is_empty() && !is_failed_number(cell.1))
    {
        *(if DecimalMark::is_number(cell) { &mut tallies[column].0 } else { &mut tallies[column].1 }) += 1;
    }
    let columns: Vec<usize> = (0..tallies.len()).filter(|&at| tallies[at].0 > tallies[at].1.max(1)).collect();
    if columns.len() < 2 {
        return Err("it does not have two or more rows with a wavelength and a value on each".into());
    }
    let mark = DecimalMark::of(data.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))), separator);

    // A row of new headings starts a new block, as where a table of k follows a table of n.
    let in_table =
        |row: &Row| DecimalMark::is_number(row.cell(columns[0])) || is_data(row) && row.cell(columns[0]).is_empty();
    let (mut blocks, mut above): (Vec<Block>, Vec<&Row>) = (Vec::new(), Vec::new());
    // The first rows may have a wavelength and no good value. A title like "1024 points" is not one of them.
    let is_spoilt = |row: &&Row| {
        in_table(row) && row.cells.get(columns[1]).is_some_and(|cell| separator != b' ' || is_failed_number(cell))
    };
    let first_good = rows.iter().position(|row| in_table(row) && is_data(row)).unwrap_or(0);
    let first = first_good - rows[..first_good].iter().rev().take_while(is_spoilt).count();
    for (at, row) in rows.iter().enumerate() {
        if !in_table(row) || at < first {
            above.push(row);
            continue;
        }
        let looks_like_data = |row: &&&Row| {
            !row.is_comment() && (row.numbers() > 0 || row.cell(columns[0]).starts_with(char::is_numeric))
        };
        if let Some(damaged) = above.iter().find(looks_like_data).filter(|_| !blocks.is_empty()) {
            return Err(format!(
                "line {} is among the data, but is not a row like the others: {:.60}",
                damaged.line,
                damaged.cells.join(" ")
            ));
        }
        let headings = headings(&std::mem::take(&mut above), row, &columns, separator);
        let is_new = |block: &Block| {
            !headings.names.is_empty() && !block.headings.names.is_empty() && block.headings.names != headings.names
        };
        match blocks.last_mut() {
            Some(block) if !is_new(block) => {
                block.is_headed_again |= !headings.names.is_empty();
                block.rows.push(row);
            }
            _ => blocks.push(Block { headings, rows: vec![row], is_headed_again: false }),
        }
    }
    let series = blocks.iter().map(|block| block.series(&columns, mark)).collect::<Result<Vec<_>, _>>()?.concat();
    if series.is_empty() { Err("it has no values beside its wavelengths".into()) } else { Ok(series) }
}

#[derive(Default)]
struct Headings {
    /// By column, or none if they cannot be matched to the columns.
    names: Vec<String>,
    /// The whole of the nearest row, in lower case.
    line: String,
}

/// From the rows of text just above `first`: a row of names, and maybe a row of units under it.
fn headings(above: &[&Row], first: &Row, columns: &[usize], separator: u8) -> Headings {
    let Some(nearest) = above.last() else { return Headings::default() };
    let plain = |cell: &str| cell.trim_start_matches(['#', '/', ' ']).trim_start_matches("% ").to_owned();
    let cells_of = |row: &Row| -> Option<Vec<String>> {
        let marked = usize::from(separator == b' ' && matches!(row.cell(0), "#" | "%" | "//"));
        let cells: Vec<String> = row.cells[marked..].iter().map(|cell| plain(cell)).collect();
        let named = columns.iter().filter(|&&at| cells.get(at).is_some_and(|cell| !cell.is_empty())).count();
        let fits = if separator == b' ' {
            cells.len() == first.cells.len()
        } else {
            named >= 2 || Unit::named(&cells.concat()).is_some() && cells.len() > 1
        };
        (fits && row.numbers() == 0).then_some(cells)
    };
    let mut names = cells_of(nearest).unwrap_or_default();
    let is_units = !names.is_empty() && !names.iter().any(|name| is_wavelength(name));
    if let Some(upper) = above
        .iter()
        .nth_back(1)
        .and_then(|row| cells_of(row))
        .filter(|upper| is_units && upper.iter().any(|name| is_wavelength(name)))
    {
        names = upper
            .iter()
            .enumerate()
            .map(|(at, name)| format!("{name} {}", names.get(at).map_or("", |unit| unit)).trim().into())
            .collect();
    }
    // Ellipsometers put the unit on a line of its own.
    let lone_unit = above.iter().rev().take(3).find(|row| row.cells.len() == 1 && Unit::named(row.cell(0)).is_some());
    Headings { names, line: plain(&lone_unit.unwrap_or(nearest).cells.join(" ")).to_lowercase() }
}

fn is_wavelength(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["wave", "lambda", "λ", "wl", "energy (ev"].iter().any(|start| heading.starts_with(start))
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    /// This many nanometres.
    Length(f64),
    /// A photon of one unit has this many nanometres.
    Energy(f64),
}

impl Unit {
    /// The first unit of wavelength that `heading` names.
    fn named(heading: &str) -> Option<Self> {
        let heading = heading
            .to_lowercase()
            .replace("1/cm", "wavenumber")
            .replace("cm-1", "wavenumber")
            .replace("cm^-1", "wavenumber");
        heading.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
            "nm" => Some(Self::Length(1.0)),
            "um" | "µm" | "μm" => Some(Self::Length(1000.0)),
            "å" | "angstrom" | "angstroms" | "ångström" => Some(Self::Length(0.1)),
            "ev" => Some(Self::Energy(EV_NM)),
            "wavenumber" | "wavenumbers" => Some(Self::Energy(1e7)),
            _ if word.starts_with("nanomet") => Some(Self::Length(1.0)),
            _ if word.starts_with("micron") || word.starts_with("micromet") => Some(Self::Length(1000.0)),
            _ => None,
        })
    }

    /// Light lies between 100 nm and 20 µm, so the size of the numbers tells metres, micrometres and nanometres apart.
    fn suited_to(largest: f64, smallest: f64) -> Self {
        Self::Length(if largest < 1e-3 {
            1e9
        } else if smallest < 30.0 && largest < 300.0 {
            1000.0
        } else {
            1.0
        })
    }

    fn nm(self, value: f64) -> f64 {
        match self {
            Self::Length(nm) => value * nm,
            Self::Energy(nm) => nm / value,
        }
    }
}

struct Block<'a> {
    headings: Headings,
    rows: Vec<&'a Row>,
    /// Whether its headings come again further down, after a page break or before another scan.
    is_headed_again: bool,
}

impl Block<'_> {
    fn name(&self, column: usize) -> &str {
        self.headings.names.get(column).map_or("", String::as_str)
    }

    /// The text in which to look for a column's unit. What follows a number, as in "18% grey" or "a 2 um film", is none.
    fn label(&self, column: usize) -> String {
        let text = if self.headings.names.is_empty() { &self.headings.line } else { self.name(column) };
        let (mut kept, mut follows_number) = (String::new(), false);
        for word in text.split_whitespace() {
            if !follows_number && !word.starts_with(|c: char| c.is_ascii_digit()) || word.contains("/cm") {
                kept.extend([word, " "]);
            }
            follows_number = DecimalMark::is_number(word) && !word.ends_with('%');
        }
        kept
    }

    fn series(&self, columns: &[usize], mark: DecimalMark) -> Result<Vec<Series>, String> {
        let number = |row: &Row, column: usize| {
            let cell = row.cell(column);
            mark.parse(cell).ok_or_else(|| {
                format!("line {} has \"{cell:.40}\" in column {}, where a number should be", row.line, column + 1)
            })
        };
        let by_name = columns.iter().copied().find(|&at| is_wavelength(self.name(at)));
        let axis = by_name.or_else(|| {
            columns.iter().copied().find(|&at| {
                !self.name(at).is_empty() && Unit::named(&self.label(at)).is_some() && !self.name(at).contains('/')
            })
        });
        let axis = axis.unwrap_or(columns[0]);
        let places = self.rows.iter().map(|row| number(row, axis)).collect::<Result<Vec<_>, _>>()?;
        let (smallest, largest) =
            places.iter().fold((f64::INFINITY, 0.0), |(low, high), &place| (place.min(low), place.max(high)));
        // A unit after a stroke in an unmatched line, as in W/m²/nm, belongs to the values.
        let label = self.label(axis);
        let label = if self.headings.names.is_empty() { label.split("w/").next().unwrap_or_default() } else { &label };
        let unit = Unit::named(label).unwrap_or(Unit::suited_to(largest, smallest));
        if let Some((row, place)) =
            self.rows.iter().zip(&places).find(|(_, place)| !(10.0..=1e7).contains(&unit.nm(**place)))
        {
            return Err(format!(
                "line {} has the wavelength {place}, which would be {} nm: give each wavelength a row, with the unit (nm or um) in the heading of their column",
                row.line,
                unit.nm(*place)
            ));
        }

        // A column with no heading before the wavelengths numbers the rows.
        let mut all = Vec::new();
        for &column in columns.iter().filter(|&&at| at > axis || (at < axis && !self.name(at).is_empty())) {
            let in_per_cent = self.label(column).contains('%')
                || self.label(column).to_lowercase().replace(' ', "").contains("percent");
            let mut points = Vec::new();
            for (row, &place) in self.rows.iter().zip(&places).filter(|(row, _)| !row.cell(column).is_empty()) {
                let scale = if in_per_cent && !row.cell(column).ends_with('%') { 0.01 } else { 1.0 };
                points.push((unit.nm(place), number(row, column)? * scale, row.line));
            }
            let is_ordered = points.is_sorted_by_key(|point| point.0) || points.is_sorted_by_key(|point| -point.0);
            if !is_ordered && self.is_headed_again {
                return Err("it holds several scans under the same headings: keep one in a file".into());
            }
            if !is_ordered {
                points.sort_by(|a, b| a.0.total_cmp(&b.0));
                if let Some([a, b]) = points.array_windows().find(|[a, b]| a.0 == b.0 && a.1 != b.1) {
                    return Err(format!(
                        "lines {} and {} give different values at {} nm: keep one curve in a column",
                        a.2, b.2, a.0
                    ));
                }
            }
            if !points.is_empty() {
                let name = if self.name(column).is_empty() {
                    format!("column {}", column + 1)
                } else {
                    self.name(column).into()
                };
                let table = Table::new(points.into_iter().map(|(nm, value, _)| (nm, value)).collect());
                all.push(Series { name, column: column + 1, table, is_by_energy: matches!(unit, Unit::Energy(_)) });
            }
        }
        Ok(all)
    }
}

#[cfg(test)]
#[path = "table_tests.rs"]
mod tests;
