//! Reads a Donaldson matrix, from a Labsphere BFC-450 file or any table with one set of wavelengths along its top and another
//! down its side. Either may be those of excitation, since fluorescence lies on the long side of the diagonal.

use std::path::Path;

use super::table::number_rows;
use crate::limits;
use crate::spectrum::{DonaldsonMatrix, TabulatedSpectrum, WavelengthRange};

/// A value is taken as noise below this multiple of the median size of those on the short side of the diagonal.
const NOISE_MULTIPLE: f64 = 3.0;
/// A matrix that has a greater value is in per cent.
const MAX_FRACTION: f64 = 2.0;

pub fn read_donaldson(path: &Path) -> Result<DonaldsonMatrix, String> {
    parse(&super::read_text(path, limits::TABLE_BYTES)?)
}

fn are_wavelengths(values: &[f64]) -> bool {
    let is_monotonic = values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b);
    values.len() >= 3 && is_monotonic && values.iter().all(|&nm| WavelengthRange::WIDEST.contains(nm))
}

/// The columns of a matrix, each with its wavelength and in rising order.
type Columns = Vec<(f64, TabulatedSpectrum)>;

fn columns(across: &[f64], down: &[f64], value: impl Fn(usize, usize) -> f64) -> Columns {
    let column =
        |at: usize| TabulatedSpectrum::new(down.iter().enumerate().map(|(row, &nm)| (nm, value(row, at))).collect());
    let mut all = Vec::from_iter(across.iter().enumerate().map(|(at, &nm)| (nm, column(at))));
    crate::sort::by_number(&mut all, |own| own.0);
    all
}

/// The values of some `columns` that lie further than a `step` beyond their own wavelengths, or before them if that is negative.
fn beside_diagonal(columns: &Columns, step: f64) -> impl Iterator<Item = f64> {
    columns.iter().flat_map(move |(own_nm, column)| {
        column.points().iter().filter(move |point| (point.0 - own_nm) / step > 1.0).map(|point| point.1)
    })
}

fn parse(text: &str) -> Result<DonaldsonMatrix, String> {
    let (_, rows) = number_rows(text);
    let first = rows.iter().position(|row| are_wavelengths(&row.1[1.min(row.1.len())..]));
    let first = first.ok_or("it has no row of wavelengths in nanometres above its values")?;
    let (heading, rows) = (&rows[first].1, &rows[first + 1..]);
    let count = rows.first().map_or(0, |row| row.1.len().saturating_sub(1));
    let across = &heading[usize::from(heading.len() == count + 1)..];
    if let Some((line, row)) = rows.iter().find(|row| row.1.len() != across.len() + 1) {
        return Err(format!(
            "line {line} has {} numbers, and needs a wavelength and {} values",
            row.len(),
            across.len()
        ));
    }
    let down = Vec::from_iter(rows.iter().map(|row| row.1[0]));
    if !are_wavelengths(&down) || !are_wavelengths(across) {
        return Err(
            "its first row and its first column must each be three or more wavelengths in nanometres, in order".into(),
        );
    }
    if across.len().max(down.len()) > limits::DONALDSON_WAVELENGTHS {
        return Err(format!("it has more than {} wavelengths along a side", limits::DONALDSON_WAVELENGTHS));
    }
    let scale = if rows.iter().flat_map(|row| &row.1[1..]).any(|&value| value > MAX_FRACTION) { 0.01 } else { 1.0 };
    let value = |row: usize, column: usize| rows[row].1[column + 1] * scale;
    let spacing = |nm: &[f64]| (nm[nm.len() - 1] - nm[0]).abs() / (nm.len() - 1) as f64;
    let (as_given, step) = (columns(across, &down, value), 0.49 * spacing(across).min(spacing(&down)));
    let [long, short] = [step, -step].map(|step| beside_diagonal(&as_given, step).sum::<f64>());
    of_columns(if long >= short { as_given } else { columns(&down, across, |row, column| value(column, row)) }, step)
}

/// Parts the reflection from the fluorescence, in `columns` that each have one wavelength of excitation.
fn of_columns(columns: Columns, step: f64) -> Result<DonaldsonMatrix, String> {
    let on_diagonal = |(nm, column): &(f64, TabulatedSpectrum)| {
        column.points().iter().find(|point| (point.0 - nm).abs() <= step).map(|point| (*nm, point.1.clamp(0.0, 1.0)))
    };
    let diagonal = Vec::from_iter(columns.iter().filter_map(on_diagonal));
    if diagonal.is_empty() {
        return Err("no wavelength is both in its first row and in its first column, so it has no reflectance".into());
    }
    let reflectance = TabulatedSpectrum::new(diagonal);
    let sizes = Vec::from_iter(beside_diagonal(&columns, -step).map(f64::abs));
    let noise = if sizes.is_empty() { 0.0 } else { NOISE_MULTIPLE * crate::math::quantile(sizes.into_iter(), 0.5) };
    let emission = |at: usize| {
        let ((nm, column), [before, after]) = (&columns[at], [at.saturating_sub(1), (at + 1).min(columns.len() - 1)]);
        let bandwidth = (columns[after].0 - columns[before].0) / (after - before) as f64;
        let spectrum =
            column.mapped(|own_nm, value| if own_nm > nm + step && value > noise { value / bandwidth } else { 0.0 });
        let gain = spectrum.integral(spectrum.range()) / (1.0 - reflectance.at(*nm)).max(1e-9);
        (*nm, spectrum.mapped(|_, value| value / gain.max(1.0)).zero_outside())
    };
    Ok(DonaldsonMatrix { emissions: (0..columns.len()).map(emission).collect(), reflectance })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_matrix_reads_the_same_in_either_orientation_and_in_per_cent() {
        let bfc = "BFC-450 Matrix File\n;06/24/1999\n400\t430\t10\t4\t390\t10\nr:c:\t390\t400\t410\t420\n\
            400\t0\t0.5\t0\t0\n410\t0.1\t0.05\t0.6\t0\n420\t0.2\t0.1\t0\t0.7\n430\t0\t0\t0\t0\nEOD\n";
        let transposed =
            "Paper\r\n0;430;420;410;400\r\n390;0;20;10;0\r\n\r\n400;0;10;5;50\r\n410;0;0;60;0\r\n420;0;70,0;0;0\r\n";
        for text in [bfc, transposed] {
            let matrix = parse(text).unwrap();
            assert!((matrix.reflectance.at(415.0) - 0.65).abs() < 1e-9);
            let watts = Vec::from_iter(matrix.emissions.iter().map(|own| own.1.integral(WavelengthRange::WIDEST)));
            assert!(
                watts.iter().zip([0.3, 0.15, 0.0, 0.0]).all(|(own, expected)| (own - expected).abs() < 1e-9),
                "{watts:?}"
            );
        }
        assert!(parse(&bfc.replace("\t0.6\t0", "\t0.6")).unwrap_err().contains("line 6 has 4 numbers"));
    }
}
