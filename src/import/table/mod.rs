//! Reads spectral data from CSV and similar text files: columns of values against wavelength, as instruments and
//! spreadsheets save them.
//!
//! The separator is whichever gives the most rows of numbers. Titles, comments, empty rows and columns of text are
//! skipped. The rows just above the numbers name the columns, and only a column's own heading gives its unit.

mod headings;
mod number;
mod unit;

use std::path::Path;

use headings::ColumnHeadings;
use number::DecimalMark;
pub use unit::{SpectralUnit, ValueUnit};

use crate::limits;
use crate::sort;
use crate::spectrum::TabulatedSpectrum;

/// One column of values, tabulated against wavelength.
#[derive(Clone, Debug)]
pub struct SpectralColumn {
    /// The column's heading, or a name like "column 3" if it has none.
    pub name: String,
    /// The name of the column's sample, from the row above the headings.
    pub title: Option<String>,
    /// The column's number, counted from 1.
    pub column: usize,
    /// The values against wavelength in nanometres. They are as the file has them, except that percentages become
    /// fractions.
    pub table: TabulatedSpectrum,
    pub unit: ValueUnit,
    /// The number of the spectral axis column, counted from 1, and its unit.
    pub axis: (usize, SpectralUnit),
}

impl SpectralColumn {
    /// Whether `name` is the column's number, heading or title, in any letter case and with or without the unit.
    pub fn matches_name(&self, name: &str) -> bool {
        let name = name.trim().to_lowercase();
        let is_alike = |own: &str| own.trim().to_lowercase() == name;
        let mut names = [&self.name].into_iter().chain(&self.title);
        names.any(|own| is_alike(own) || own.split(['(', '[']).next().is_some_and(is_alike))
            || name == self.column.to_string()
    }
}

/// Describes how the column was read.
impl std::fmt::Display for SpectralColumn {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { name, column, table, unit, axis: (axis, axis_unit), .. } = self;
        let heading = if *name == format!("column {column}") { String::new() } else { format!(" \"{name:.60}\"") };
        let (count, range) = (table.points().len(), table.range());
        write!(
            formatter,
            "column {column}{heading} {unit}, against column {axis} in {axis_unit}: {count} values from {range}"
        )
    }
}

struct TextRow {
    line: usize,
    cells: Vec<String>,
    /// Whether the row has two numbers or more, and is neither a comment nor a sentence.
    is_data: bool,
}

impl TextRow {
    fn new(line: usize, cells: Vec<String>, separator: u8) -> Self {
        let row = Self { line, cells, is_data: false };
        let (numbers, is_spaced) = (row.number_count(), separator == b' ');
        let is_prose = is_spaced && 2 * numbers < row.cells.len() && !DecimalMark::is_number(row.cell(0));
        Self { is_data: numbers >= 2 && !row.is_comment() && !is_prose, ..row }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_comment(&self) -> bool {
        self.cell(0).starts_with(['#', '%', '/'])
    }

    fn number_count(&self) -> usize {
        self.cells.iter().filter(|cell| DecimalMark::is_number(cell)).count()
    }
}

/// Reads every column of values in a file. On success there is at least one.
pub fn read_table(path: &Path) -> Result<Vec<SpectralColumn>, String> {
    parse(&super::read_text(path, limits::TABLE_BYTES)?)
}

/// Whether a cell is empty, or holds what programs write when a number could not be computed.
fn is_failed_number(cell: &str) -> bool {
    cell.starts_with('#')
        || matches!(cell.to_lowercase().trim_start_matches('-'), "" | "nan" | "n/a" | "na" | "inf" | "null")
}

fn split_rows(text: &str, separator: u8) -> Vec<TextRow> {
    let mut parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut cells_of = |line: &str| -> Vec<String> {
        if separator == b' ' {
            // A unit in brackets belongs to the heading before it.
            let line = line.replace(" (", "(").replace(" [", "[");
            return line.split_ascii_whitespace().map(|cell| cell.trim_matches('"').into()).collect();
        }
        // Lines are parsed one at a time, so that a stray quotation mark in a title cannot swallow the numbers.
        let (mut output, mut ends) = (vec![0; line.len() + 1], vec![0; line.len() + 1]);
        parser.reset();
        let (_, _, _, count) = parser.read_record(format!("{line}\n").as_bytes(), &mut output, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts
            .zip(&ends[..count])
            .map(|(start, &end)| String::from_utf8_lossy(&output[start..end]).trim().trim_matches('"').into())
            .collect()
    };
    let rows = (1..).zip(text.lines()).map(|(line, text)| TextRow::new(line, cells_of(text), separator));
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// Returns the text up to an instrument's end-of-data mark. What follows that mark is metadata about the measurement.
fn without_appendix(text: &str) -> Result<&str, String> {
    let starts_with_number =
        |line: &str| line.trim_start_matches([' ', '\t', '"']).starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let is_mark = |line: &str| {
        let words = unit::words(line);
        words.first().is_some_and(|word| ["end", "eof", "endoffile", "enddata"].contains(&word.as_str()))
            && words.len() <= 4
    };
    let (mut length, mut first) = (0, None);
    for line in text.split_inclusive('\n') {
        if let Some(first) = first.filter(|_| is_mark(line)) {
            let has_another = text[length..].lines().any(|line| leading_number(line) == first);
            return if has_another {
                Err("it holds several scans: keep one in a file".into())
            } else {
                Ok(&text[..length])
            };
        }
        (length, first) = (length + line.len(), first.or(starts_with_number(line).then(|| leading_number(line))));
    }
    Ok(text)
}

fn leading_number(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '"'])
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .next()
        .unwrap_or_default()
}

/// Whether the text is JCAMP-DX with several values to a row, or with scaled numbers.
fn is_packed(text: &str) -> bool {
    let mut records = text.lines().filter_map(|line| line.strip_prefix("##")?.split_once('='));
    records.any(|(key, value)| value.contains("X++") || (key.ends_with("FACTOR") && value.trim().parse() != Ok(1.0)))
}

/// The separator that gives the most rows of numbers, and all the rows as it divides them.
fn best_rows(text: &str) -> (u8, Vec<TextRow>) {
    let candidates =
        [b' ', b'|', b',', b';', b'\t'].into_iter().map(|separator| (separator, split_rows(text, separator)));
    let score = |rows: &[TextRow]| {
        let data = rows.iter().filter(|row| row.is_data);
        let words = |row: &TextRow| row.cells.iter().filter(|cell| !cell.is_empty()).count() - row.number_count();
        (data.clone().count(), std::cmp::Reverse(data.map(words).sum::<usize>()))
    };
    candidates.max_by_key(|(_, rows)| score(rows)).unwrap_or_default()
}

/// The headings above the data, and the numbers in each row of data with the number of its line.
pub(super) fn number_rows(text: &str) -> (Vec<String>, Vec<(usize, Vec<f64>)>) {
    let (separator, mut rows) = best_rows(text);
    let filled = |row: &TextRow| Vec::from_iter(row.cells.iter().filter(|cell| !cell.is_empty()).cloned());
    let headings = rows.iter().take_while(|row| !row.is_data).map(filled).filter(|cells| cells.len() > 1).last();
    rows.retain(|row| row.is_data);
    let mark = DecimalMark::detect(rows.iter().flat_map(|row| row.cells.iter().map(String::as_str)), separator);
    let numbers = |row: &TextRow| (row.line, row.cells.iter().filter_map(|cell| mark.parse(cell)).collect());
    (headings.unwrap_or_default(), rows.iter().map(numbers).collect())
}

pub(super) fn parse(text: &str) -> Result<Vec<SpectralColumn>, String> {
    if is_packed(text) {
        return Err("it is JCAMP-DX with packed or scaled values: export it as two columns".into());
    }
    let (text, is_data) = (without_appendix(text)?, |row: &TextRow| row.is_data);
    let (separator, rows) = best_rows(text);

    // The columns of numbers are those that are numbers in some rows and text in few.
    let data: Vec<&TextRow> = rows.iter().filter(|row| is_data(row)).collect();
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
    let mark =
        DecimalMark::detect(data.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))), separator);

    // A row of new headings starts a new block, as where a table of k follows a table of n.
    let in_table =
        |row: &TextRow| DecimalMark::is_number(row.cell(columns[0])) || is_data(row) && row.cell(columns[0]).is_empty();
    let (mut blocks, mut above): (Vec<RowBlock>, Vec<&TextRow>) = (Vec::new(), Vec::new());
    // The first rows may have a wavelength and no good value. A title like "1024 points" is not one of them.
    let is_spoilt = |row: &&TextRow| {
        in_table(row) && row.cells.get(columns[1]).is_some_and(|cell| separator != b' ' || is_failed_number(cell))
    };
    let first_good = rows.iter().position(|row| in_table(row) && is_data(row)).unwrap_or(0);
    let first = first_good - rows[..first_good].iter().rev().take_while(is_spoilt).count();
    for (at, row) in rows.iter().enumerate() {
        if !in_table(row) || at < first {
            above.push(row);
            continue;
        }
        let looks_like_data = |row: &&&TextRow| {
            !row.is_comment() && (row.number_count() > 0 || row.cell(columns[0]).starts_with(char::is_numeric))
        };
        // After several lines of prose, further numbers may no longer belong to the table.
        let is_appendix =
            !blocks.is_empty() && above.iter().filter(|row| !row.is_comment() && row.number_count() == 0).count() > 1;
        if let Some(damaged) = above.iter().find(looks_like_data).filter(|_| !blocks.is_empty() && !is_appendix) {
            return Err(format!(
                "line {} is among the data, but is not a row like the others: {:.60}",
                damaged.line,
                damaged.cells.join(" ")
            ));
        }
        let headings = ColumnHeadings::new(&std::mem::take(&mut above), row, &columns, separator);
        let is_new = |block: &RowBlock| match (headings.names(), block.headings.names()) {
            ([], _) => is_appendix && !row.is_data,
            (_, []) => is_appendix,
            (own, other) => own != other,
        };
        match blocks.last_mut() {
            Some(block) if !is_new(block) => {
                block.has_repeated_headings |= !headings.names().is_empty() || is_appendix;
                block.rows.push(row);
            }
            _ => blocks.push(RowBlock { headings, rows: vec![row], has_repeated_headings: false, is_appendix }),
        }
    }
    let of_block = |block: &RowBlock| {
        block.series(&columns, mark).or_else(|cause| if block.is_appendix { Ok(Vec::new()) } else { Err(cause) })
    };
    let series = blocks.iter().map(of_block).collect::<Result<Vec<_>, _>>()?.concat();
    if series.is_empty() { Err("it has no values beside its wavelengths".into()) } else { Ok(series) }
}

struct RowBlock<'a> {
    headings: ColumnHeadings,
    rows: Vec<&'a TextRow>,
    /// Whether the block's headings are repeated further down, after a page break or before another scan.
    has_repeated_headings: bool,
    /// Whether the block comes after the table and some prose, and so need not be a spectrum.
    is_appendix: bool,
}

/// Guesses the unit of wavelengths that state none. Light lies between 100 nm and 20 µm, so the size of the numbers
/// tells metres, micrometres and nanometres apart.
fn guess_wavelength_unit(axis_values: &[f64]) -> SpectralUnit {
    let (smallest, largest) = axis_values
        .iter()
        .fold((f64::INFINITY, 0.0), |(low, high), &axis_value| (axis_value.min(low), axis_value.max(high)));
    SpectralUnit::Length(if largest < 1e-3 {
        1e9
    } else if smallest < 30.0 && largest < 300.0 {
        1000.0
    } else {
        1.0
    })
}

impl RowBlock<'_> {
    /// Reads the values of one `column` against the wavelengths in the column `axis`. Returns `None` if it has no
    /// values.
    fn column(&self, column: usize, axis: usize, mark: DecimalMark) -> Result<Option<SpectralColumn>, String> {
        let number = |row: &TextRow, column: usize| {
            let cell = row.cell(column);
            mark.parse(cell).ok_or_else(|| {
                format!("line {} has \"{cell:.40}\" in column {}, where a number should be", row.line, column + 1)
            })
        };
        let rows: Vec<&TextRow> = self.rows.iter().copied().filter(|row| !row.cell(column).is_empty()).collect();
        let axis_values = rows.iter().map(|row| number(row, axis)).collect::<Result<Vec<_>, _>>()?;
        let axis_unit = self.headings.unit(axis)?.unwrap_or(guess_wavelength_unit(&axis_values));
        let (heading, mut points) = (self.headings.name(column), Vec::new());
        let unit = ValueUnit::from_heading(heading);
        for (row, &axis_value) in rows.iter().zip(&axis_values) {
            let nm = axis_unit.to_nm(axis_value);
            if !(10.0..=1e7).contains(&nm) {
                return Err(format!(
                    "line {} has the wavelength {axis_value}, which would be {nm} nm: give each wavelength a row, with the unit (nm or um) in the heading of their column",
                    row.line
                ));
            }
            let scale = if unit == ValueUnit::PerCent && !row.cell(column).ends_with('%') { 0.01 } else { 1.0 };
            points.push((nm, number(row, column)? * scale, row.line));
        }
        let is_ordered = points.is_sorted_by_key(|point| point.0) || points.is_sorted_by_key(|point| -point.0);
        if !is_ordered && self.has_repeated_headings {
            return Err("it holds several scans under the same headings: keep one in a file".into());
        }
        if !is_ordered {
            sort::by_number(&mut points, |item| item.0);
            if let Some([a, b]) = points.array_windows().find(|[a, b]| a.0 == b.0 && a.1 != b.1) {
                return Err(format!(
                    "lines {} and {} give different values at {} nm: keep one curve in a column",
                    a.2, b.2, a.0
                ));
            }
        }
        Ok((!points.is_empty()).then(|| SpectralColumn {
            name: if heading.is_empty() { format!("column {}", column + 1) } else { heading.into() },
            title: self.headings.title(column, axis).cloned(),
            column: column + 1,
            table: TabulatedSpectrum::new(points.into_iter().map(|(nm, value, _)| (nm, value)).collect()),
            unit,
            axis: (axis + 1, axis_unit),
        }))
    }

    /// Reads every column of values against the nearest spectral axis to its left. Of several axes side by side, a
    /// wavelength is preferred to an energy.
    fn series(&self, columns: &[usize], mark: DecimalMark) -> Result<Vec<SpectralColumn>, String> {
        let axes = self.headings.axes(columns);
        let is_length = |at: &&usize| !matches!(self.headings.unit(**at), Ok(Some(SpectralUnit::Energy(_))));
        let mut all = Vec::new();
        // A column with no heading before the wavelengths numbers the rows.
        for &column in
            columns.iter().filter(|&&at| !axes.contains(&at) && (at > axes[0] || !self.headings.name(at).is_empty()))
        {
            let mut groups = axes.chunk_by(|a, b| a + 1 == *b);
            let group = groups.clone().rfind(|group| group[0] < column).or(groups.next()).unwrap_or(&axes);
            all.extend(self.column(column, *group.iter().find(is_length).unwrap_or(&group[0]), mark)?);
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests;
