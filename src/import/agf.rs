//! Reads Zemax glass catalogues (AGF). A glass starts at its `NM` line, and has its dispersion coefficients in `CD`,
//! its wavelength range in `LD` and its internal transmittances in `IT`. Wavelengths are in micrometres, and refractive
//! indices are relative to air.

use std::f64::consts::PI;

use super::extrapolation::extrapolated;
use crate::error::{list_alternatives, similar_names};
use crate::optics::RefractiveIndex;
use crate::spectrum::{DispersionFormula, TabulatedSpectrum, WavelengthRange};

/// The floor on an internal transmittance, which keeps k finite where a catalogue gives 0.
const MIN_TRANSMITTANCE: f64 = 1e-6;

/// Converts the Zemax dispersion formula with this `number` to a [`DispersionFormula`], which is numbered as refractiveindex.info
/// numbers them. `c` has at least ten coefficients.
fn formula(number: f64, c: &[f64]) -> Option<DispersionFormula> {
    let series = |first: f64, powers: &[f64]| {
        [first].into_iter().chain(c[1..].iter().zip(powers).flat_map(|(&c, &power)| [c, power])).collect()
    };
    let sellmeier = |constant: f64, terms: &[f64]| DispersionFormula::numbered(2, [&[constant], terms].concat());
    match number as i32 {
        1 => DispersionFormula::numbered(3, series(c[0], &[2.0, -2.0, -4.0, -6.0, -8.0])),
        2 => sellmeier(0.0, &c[..6]),
        3 => DispersionFormula::numbered(7, c[..6].into()),
        4 => DispersionFormula::numbered(4, vec![1.0 + c[0], c[1], 2.0, c[2], 2.0, c[3], 0.0, c[4], 2.0]),
        5 => DispersionFormula::numbered(5, series(c[0], &[-1.0, -3.5])),
        6 => sellmeier(0.0, &c[..8]),
        7 => DispersionFormula::numbered(4, vec![c[0], c[1], 0.0, c[2], 1.0, 0.0, 0.0, 0.0, 0.0, -c[3], 2.0]),
        8 => DispersionFormula::numbered(4, vec![c[0], c[1], 2.0, c[2], 1.0, 0.0, 0.0, 0.0, 0.0, -c[3], 2.0]),
        9 => sellmeier(c[0] - 1.0, &c[1..5]),
        10 => DispersionFormula::numbered(3, series(c[0], &[2.0, -2.0, -4.0, -6.0, -8.0, -10.0, -12.0])),
        11 => sellmeier(0.0, &c[..10]),
        12 => DispersionFormula::numbered(3, series(c[0], &[2.0, -2.0, -4.0, -6.0, -8.0, 4.0, 6.0])),
        13 => DispersionFormula::numbered(3, series(c[0], &[2.0, 4.0, -2.0, -4.0, -6.0, -8.0, -10.0, -12.0])),
        _ => None,
    }
}

/// Parses one glass. `lines` holds the words of each of its lines, starting with the `NM` line.
fn glass(lines: &[Vec<&str>]) -> Result<RefractiveIndex, String> {
    let tagged = |tag: &'static str| lines.iter().filter(move |line| line[0].eq_ignore_ascii_case(tag));
    let numbers = |line: &Vec<&str>| -> Result<Vec<f64>, String> {
        let number = |word: &&str| word.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
        let error = |word: &&str| format!("has \"{word:.40}\" in its {} line, where a number should be", line[0]);
        line[1..].iter().map(|word| number(word).ok_or_else(|| error(word))).collect()
    };
    let mut coefficients = numbers(tagged("CD").next().ok_or("has no CD line with its coefficients")?)?;
    coefficients.resize(coefficients.len().max(10), 0.0);
    let number = lines[0].get(2).copied().unwrap_or_default();
    let formula = number.parse().ok().and_then(|number| formula(number, &coefficients));
    let formula =
        formula.ok_or_else(|| format!("has the formula \"{number:.20}\", but they are numbered from 1 to 13"))?;
    let valid = match numbers(tagged("LD").next().ok_or("has no LD line with its range")?)?[..] {
        [low, high, ..] if 0.0 < low && low <= high => WavelengthRange { low_nm: 1000.0 * low, high_nm: 1000.0 * high },
        _ => return Err("should have two wavelengths in its LD line, the lower first".into()),
    };
    let mut points = Vec::new();
    for line in tagged("IT") {
        if let [wavelength_um, transmittance, thickness_mm] = numbers(line)?[..]
            && wavelength_um > 0.0
            && thickness_mm > 0.0
        {
            let k =
                -transmittance.clamp(MIN_TRANSMITTANCE, 1.0).ln() * wavelength_um * 1e-3 / (4.0 * PI * thickness_mm);
            points.push((1000.0 * wavelength_um, k.abs(), transmittance));
        }
    }
    // Catalogues write zeros for a glass that was not measured.
    let is_measured = points.iter().any(|point| point.2 > 0.0);
    let k = is_measured.then(|| TabulatedSpectrum::new(points.iter().map(|point| (point.0, point.1)).collect()).into());
    Ok(RefractiveIndex { n: extrapolated(formula, valid), k, valid })
}

/// Returns the refractive index of the glass with this `name` in a catalogue, or `None` if that has no such glass.
pub fn find_glass(path: &std::path::Path, name: &str) -> Result<Option<RefractiveIndex>, String> {
    let text = super::read_text(path, crate::limits::TABLE_BYTES)?;
    let starts = text.lines().map(str::split_whitespace).filter_map(|mut words| {
        words.next().filter(|tag| tag.eq_ignore_ascii_case("NM"))?;
        words.next()
    });
    let names: Vec<&str> = starts.collect();
    let is_elsewhere = !names.is_empty() && !names.iter().any(|own| own.eq_ignore_ascii_case(name));
    Ok(if is_elsewhere { None } else { Some(parse(&text, Some(name))?.0) })
}

/// Returns the refractive index of the glass with this `name`, in any letter case, or of the only glass if no name is
/// given. Also returns the name as the catalogue spells it.
pub fn parse(text: &str, name: Option<&str>) -> Result<(RefractiveIndex, String), String> {
    let lines: Vec<Vec<&str>> =
        text.lines().map(|line| line.split_whitespace().collect()).filter(|line: &Vec<_>| !line.is_empty()).collect();
    // A long line may run on into the next, which then has no tag.
    let runs_on = |next: &Vec<&str>| next[0].starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let lines: Vec<Vec<&str>> = lines.chunk_by(|_, next| runs_on(next)).map(<[_]>::concat).collect();
    let starts = |line: &Vec<&str>| line[0].eq_ignore_ascii_case("NM") && line.len() > 1;
    let all: Vec<&[Vec<&str>]> = lines.chunk_by(|_, next| !starts(next)).filter(|lines| starts(&lines[0])).collect();
    let names = || all.iter().map(|lines| lines[0][1]);
    let found = match name.map(|name| name.replace(' ', "")) {
        _ if all.is_empty() => return Err("it has no glass, which starts with a line like NM N-BK7 2".into()),
        None if all.len() == 1 => 0,
        None => {
            return Err(format!(
                "name one of its {} glasses, such as {}",
                all.len(),
                list_alternatives(names().take(3), '"')
            ));
        }
        Some(name) => names().position(|own| own.eq_ignore_ascii_case(&name)).ok_or_else(|| {
            let guesses = similar_names(&name, names());
            let hint = if guesses.is_empty() {
                String::new()
            } else {
                format!(": did you mean {}?", list_alternatives(guesses, '"'))
            };
            format!("it has no glass \"{name:.60}\"{hint}")
        })?,
    };
    let name = all[found][0][1];
    Ok((glass(all[found]).map_err(|cause| format!("its glass \"{name:.60}\" {cause}"))?, name.into()))
}
