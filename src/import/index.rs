//! Refractive indices from refractiveindex.info YAML, or from a table of n and k.

use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::table::Series;
use crate::limits;
use crate::optics::Index;
use crate::spectrum::{Curve, Formula, Range, Table};

/// A formula is followed to this factor beyond its range, and held from there on, short of its poles.
const EXTRAPOLATION: f64 = 1.2;

pub fn read_index(path: &Path) -> Result<Index, String> {
    let text = super::read_text(path, limits::TABLE_BYTES)?;
    match super::extension(path).as_str() {
        "yml" | "yaml" => index_from_yaml(&text),
        _ => index_from_series(super::table::parse(&text)?),
    }
}

/// Columns are taken by their headings, or else in the order n, k.
fn index_from_series(series: Vec<Series>) -> Result<Index, String> {
    let headed = |names: &[&str]| {
        let has_name = |word: &str| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        series.iter().position(|series| series.name.split(|c: char| !c.is_alphabetic()).any(has_name))
    };
    if let Some(at) = headed(&["eps", "epsilon", "ε", "permittivity", "e", "psi", "delta"]) {
        return Err(format!("its column \"{}\" is not an index: convert it to n and k", series[at].name));
    }
    let k = headed(&["k", "κ", "kappa", "extinction", "imaginary", "imag"]);
    let n = headed(&["n", "real"]).or_else(|| (0..series.len()).find(|&at| Some(at) != k));
    let (n, k) = match (n, k, series.len()) {
        (Some(n), Some(k), _) if n != k => (n, Some(k)),
        (Some(n), None, 1) => (n, None),
        (Some(0), None, 2) if series[1].name.starts_with("column ") => (0, Some(1)),
        _ => {
            let names = crate::error::either(series.iter().map(|series| series.name.as_str()), '"');
            return Err(format!(
                "it is not clear which of {names} is n and which is k: head the columns \"n\" and \"k\""
            ));
        }
    };
    let table = |at: usize| series[at].table.clone();
    Ok(Index { valid: table(n).range(), n: table(n).into(), k: k.map(|k| table(k).into()) })
}

/// The value of a key, whatever its letter case.
fn field<'a>(map: &'a Yaml, key: &str) -> &'a Yaml {
    let has_key = |(name, _): &(&Yaml, &Yaml)| name.as_str().is_some_and(|name| name.eq_ignore_ascii_case(key));
    map.as_hash().and_then(|map| map.iter().find(has_key)).map_or(&Yaml::BadValue, |entry| entry.1)
}

fn numbers_in(text: &str, key: &str) -> Result<Vec<f64>, String> {
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or_else(|| format!("`{key}` has \"{word:.40}\" where a number should be"))
    };
    text.split_whitespace().map(|word| number(word.trim_end_matches(','))).collect()
}

fn numbers(value: &Yaml, key: &str) -> Result<Vec<f64>, String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => numbers_in(text, key),
        Yaml::Integer(number) => Ok(vec![*number as f64]),
        Yaml::Array(items) => Ok(items.iter().map(|item| numbers(item, key)).collect::<Result<Vec<_>, _>>()?.concat()),
        _ => Err(format!("an entry of `DATA` has no `{key}`")),
    }
}

/// The columns after the first, against the first in micrometres.
fn tables(entry: &Yaml, count: usize) -> Result<Vec<Table>, String> {
    let text = field(entry, "data").as_str().unwrap_or_default();
    let rows = text.lines().filter(|line| !line.trim().is_empty()).map(|line| match numbers_in(line, "data")? {
        row if row.len() == count + 1 && row[0] > 0.0 => Ok(row),
        _ => Err(format!("the row \"{:.60}\" should be a wavelength in micrometres and {count} more", line.trim())),
    });
    let rows = rows.collect::<Result<Vec<_>, String>>()?;
    if rows.is_empty() {
        return Err("a table in `DATA` has no rows under `data: |`".into());
    }
    Ok((1..=count).map(|at| Table::new(rows.iter().map(|row| (row[0] * 1000.0, row[at])).collect())).collect())
}

fn formula(entry: &Yaml, number: &str) -> Result<(Curve, Range), String> {
    let coefficients = numbers(field(entry, "coefficients"), "coefficients")?;
    let formula = number.parse().ok().and_then(|number| Formula::numbered(number, coefficients));
    let formula = formula.ok_or_else(|| format!("there is no formula {number:.20}: they are numbered from 1 to 9"))?;
    // Older copies of the database call it `range`.
    let range =
        Some(field(entry, "range")).filter(|range| !range.is_badvalue()).unwrap_or(field(entry, "wavelength_range"));
    let valid = match numbers(range, "wavelength_range")?[..] {
        [low, high] if 0.0 < low && low <= high => Range { low_nm: low * 1000.0, high_nm: high * 1000.0 },
        _ => return Err("`wavelength_range` should be two wavelengths in micrometres, the lower first".into()),
    };
    // It is not followed into a pole that lies just outside its range.
    let reach = |end_nm: f64, factor: f64| {
        let steps = (1..=40).map(|step| end_nm * factor.powf(f64::from(step) / 40.0));
        steps.take_while(|&nm| (formula.index(nm) / formula.index(end_nm) - 1.0).abs() < 0.2).last().unwrap_or(end_nm)
    };
    let within =
        Range { low_nm: reach(valid.low_nm, 1.0 / EXTRAPOLATION), high_nm: reach(valid.high_nm, EXTRAPOLATION) };
    Ok((Curve::Formula { formula, within }, valid))
}

pub fn index_from_yaml(text: &str) -> Result<Index, String> {
    // An alias can expand to any size, and the database uses none.
    let mut parser = yaml_rust2::parser::Parser::new_from_str(text);
    while let Ok((event, _)) = parser.next_token() {
        match event {
            yaml_rust2::Event::Alias(_) => return Err("it has a YAML alias: write the value out".into()),
            yaml_rust2::Event::StreamEnd => break,
            _ => {}
        }
    }
    let documents = YamlLoader::load_from_str(text).map_err(|error| format!("it is not valid YAML: {error}"))?;
    let entries = documents.iter().find_map(|document| field(document, "DATA").as_vec());
    let (mut n, mut k) = (None, None);
    for entry in entries.ok_or("it has no `DATA` list, as a refractiveindex.info file does")? {
        let kind = field(entry, "type").as_str().unwrap_or_default().to_lowercase();
        let tabulated = |table: &Table| Some((table.clone().into(), table.range()));
        match kind.split_whitespace().collect::<Vec<_>>()[..] {
            ["formula", number] => n = Some(formula(entry, number)?),
            ["tabulated", "n"] => n = tabulated(&tables(entry, 1)?[0]),
            ["tabulated", "k"] => k = tables(entry, 1)?.pop(),
            ["tabulated", "nk"] => {
                let mut both = tables(entry, 2)?;
                (n, k) = (tabulated(&both[0]), both.pop());
            }
            _ => {
                return Err(format!(
                    "`type` is \"{kind:.40}\", but should be \"formula 1\" to \"formula 9\", or \"tabulated\" with n, k or nk"
                ));
            }
        }
    }
    let (n, valid) =
        n.ok_or("it gives no n: use Complex(n: ..., k: ...) to combine its k with an index from elsewhere")?;
    Ok(Index { n, k: k.map(Curve::from), valid })
}
