//! Spectra of reflectances and coefficients.

use super::context::Context;
use super::node::Node;
use super::report::Checked;
use crate::error::either;
use crate::import::{self, Series};
use crate::limits;
use crate::math::DVec3;
use crate::spectrum::{Curve, Range, Table};

const KINDS: [&str; 3] = ["Table", "File", "Rgb"];

pub fn wavelength(node: Node) -> Checked<f64> {
    node.number_that(|nm| nm >= 10.0, "given at wavelengths in nanometres, such as 550")
}

fn table(node: Node) -> Checked<Table> {
    let [list] = node.tuple("Table([(400, 0.2), (700, 0.8)])")?;
    let point = |point: Node| {
        let [nm, value] = point.tuple("Table([(400, 0.2), (700, 0.8)]), with a wavelength and a value in each pair")?;
        Ok((wavelength(nm)?, value.number()?))
    };
    let points = list.list()?.into_iter().map(point).collect::<Checked<Vec<_>>>()?;
    if points.is_empty() {
        Err(node.problem("a `Table` needs at least one pair of wavelength and value"))
    } else {
        Ok(Table::new(points))
    }
}

/// Refuses a table that lies wholly outside `range`.
fn table_in(range: Range, node: Node) -> Checked<Table> {
    match table(node)? {
        table if table.points().len() == 1 || table.range().overlaps(range) => Ok(table),
        table => Err(node.problem(format!("this table covers {}, and the scene {range}", table.range()))),
    }
}

/// `File("x.csv")`, or `File(path: "x.csv", column: ...)` with a heading or a number.
pub fn series(context: &mut Context, node: Node) -> Checked<Series> {
    let (path, column) = match node.any_fields() {
        Some(_) => {
            node.fields(&["path", "column"]).and_then(|fields| Ok((fields.need("path")?, fields.get("column"))))?
        }
        None => (node.tuple::<1>("File(\"name.csv\")")?[0], None),
    };
    let mut all = context.read_file(path, import::read_table)?;
    let names = either(all.iter().take(12).map(|series| series.name.as_str()), '"');
    if let Some(column) = column {
        let (name, number) = (column.string().unwrap_or_default().to_lowercase(), column.number().unwrap_or(0.0));
        all.retain(|series| series.name.to_lowercase() == name.trim() || series.column as f64 == number);
    }
    let Ok([series]) = <[Series; 1]>::try_from(all) else {
        let problem =
            column.unwrap_or(path).problem(format!("say which of the file's columns of values to use: {names}"));
        return Err(problem.hint("write File(path: \"...\", column: ...) with its heading, or its number from 1"));
    };
    let words: Vec<String> = series.name.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect();
    if node.field != "absorption" && words.iter().any(|word| matches!(word.as_str(), "abs" | "absorbance" | "od")) {
        let problem = path.problem(format!(
            "the column \"{}\" looks like an absorbance, but is used as it stands for `{}`",
            series.name, node.field
        ));
        context.warn(problem.hint("a transmission is 10 to the power of minus the absorbance"));
    }
    if !series.table.range().overlaps(context.range) {
        let message = format!("the file covers {}, and the scene {}", series.table.range(), context.range);
        return Err(path.problem(message).hint("put the unit (nm or um) in the heading of its wavelength column"));
    }
    Ok(series)
}

/// Readings stray a little outside the possible by noise. Those within 2% of the peak are brought back.
pub fn denoised(table: &Table, most: f64) -> Table {
    let margin = 0.02 * table.points().iter().map(|point| point.1).fold(0.0, f64::max).min(most);
    let tidy = |value: f64| if (-margin..=most + margin).contains(&value) { value.clamp(0.0, most) } else { value };
    Table::new(table.points().iter().map(|&(nm, value)| (nm, tidy(value))).collect())
}

/// Refuses a curve that leaves `least..=most` anywhere in `range`.
pub fn bounded(node: Node, curve: Curve, range: Range, [least, most]: [f64; 2]) -> Checked<Curve> {
    let Some((nm, value)) =
        curve.samples(range).into_iter().find(|sample| !(least - 1e-12..=most * (1.0 + 1e-12)).contains(&sample.1))
    else {
        return Ok(curve);
    };
    let bounds = if most >= limits::NUMBER && value < least {
        format!("{least} or more")
    } else {
        format!("from {least} to {most}")
    };
    let problem = match curve {
        Curve::Constant(_) => node.expected(bounds),
        _ => node.expected(format_args!("{bounds}, but is {value:.4} at {nm:.1} nm")),
    };
    Err(match node.name() {
        Some("File") if most == 1.0 && value > 1.0 => {
            problem.hint("if the file holds percentages, put % in the column's heading")
        }
        Some("Rgb") if most == 1.0 && value > 1.0 => problem.hint("Rgb takes linear values from 0 to 1, not 0 to 255"),
        _ => problem,
    })
}

pub fn rgb(node: Node) -> Checked<DVec3> {
    Some(node.vector()?)
        .filter(|rgb| rgb.min_element() >= 0.0)
        .ok_or_else(|| node.problem("no channel of `Rgb` may be negative"))
}

/// A spectrum with values from 0 to `most`. `other_kinds` are what the caller would also have taken.
pub fn curve(context: &mut Context, node: Node, most: f64, other_kinds: &[&'static str]) -> Checked<Curve> {
    let curve = if node.is_number() {
        Curve::Constant(node.number()?)
    } else {
        let kinds = [&KINDS[..], other_kinds].concat();
        let valid = format!("a number, {}", either(kinds.iter().copied(), '`'));
        let suggestions = crate::error::similar(node.name().unwrap_or_default(), kinds);
        match node.name() {
            Some("Table") => table_in(context.range, node)?.into(),
            _ if other_kinds.contains(&"Image") && names_an_image(node) => {
                return Err(node.expected(valid).hint("write a picture as Image(\"name.png\")"));
            }
            Some("File") => denoised(&series(context, node)?.table, most).into(),
            Some("Rgb") => Curve::RgbReflectance(rgb(node)?),
            Some("Rayleigh") => Curve::Rayleigh(node.tuple::<1>("Rayleigh(0.1)")?[0].not_negative()?),
            _ if node.vector().is_ok() => return Err(node.expected(valid).hint("write a colour as Rgb(r, g, b)")),
            _ => return Err(node.expected(valid).suggest(suggestions, '`')),
        }
    };
    bounded(node, curve, context.range, [0.0, most])
}

/// A number, `Table` or `File` whose values may be negative, times `factor`. `other_kinds` are as for [`curve`].
pub fn signed(context: &mut Context, node: Node, factor: f64, other_kinds: &[&'static str]) -> Checked<Curve> {
    if node.is_number() {
        return Ok(Curve::Constant(factor * node.number()?));
    }
    let kinds = [&KINDS[..2], other_kinds].concat();
    let valid = format!("a number, {}", either(kinds.iter().copied(), '`'));
    let kind = node.kind(&kinds).map_err(|problem| problem.reworded(node.expected(valid)))?;
    let table = if kind == "Table" { table_in(context.range, node)? } else { series(context, node)?.table };
    Ok(Table::new(table.points().iter().map(|&(nm, value)| (nm, factor * value)).collect()).into())
}

fn names_an_image(node: Node) -> bool {
    let is_picture = |name: &str| [".png", ".jpg", ".jpeg", ".exr", ".hdr"].iter().any(|end| name.ends_with(end));
    node.text.to_lowercase().split('"').nth(1).is_some_and(is_picture)
}
