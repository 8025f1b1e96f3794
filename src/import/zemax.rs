//! Reads the sequential lens files of Zemax OpticStudio (`.zmx`) as they are written, in the file's own unit.
//!
//! A line is a keyword of four letters and its values. Those after a `SURF` line belong to that surface. Keywords that
//! do not bear on rays, such as those of the merit function, are skipped.

use std::collections::BTreeSet;
use std::path::Path;

use crate::limits;
use crate::math::DVec2;

/// The number of `PARM` values that are kept. The surfaces that are supported use no more.
const PARAMETERS: usize = 13;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ZemaxGlass {
    #[default]
    Air,
    Mirror,
    Named(String),
    /// The index at the d line, the Abbe number, and the departure of P(g,F) from the normal line.
    Model([f64; 3]),
    /// The glass of another surface.
    Pickup(usize),
}

/// A value that follows that of another surface, times a scale and plus an offset.
#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub surface: usize,
    pub scale: f64,
    pub offset: f64,
}

/// A rule by which a value follows others. The file has the results for the configuration that it was saved in.
#[derive(Clone, Debug)]
pub enum Solve {
    Thickness(Pickup),
    Curvature(Pickup),
    Parameter(usize, Pickup),
    /// The thickness that brings the paraxial marginal ray to this height.
    MarginalHeight(f64),
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct ZemaxSurface {
    /// Its type, such as `STANDARD`.
    pub kind: String,
    pub curvature: f64,
    pub conic: f64,
    pub thickness: f64,
    pub parameters: [f64; PARAMETERS],
    /// The values of its `XDAT` lines, in order.
    pub extra_data: Vec<f64>,
    pub glass: ZemaxGlass,
    pub semi_diameter: f64,
    pub is_diameter_fixed: bool,
    /// The keyword of its aperture, and that line's two sizes.
    pub aperture: Option<(String, DVec2)>,
    pub aperture_centre: DVec2,
    pub coating: Option<String>,
    pub solves: Vec<Solve>,
}

/// One cell of the multi-configuration editor.
#[derive(Clone, Debug)]
struct ConfigurationValue {
    operand: String,
    /// The surface, field or wavelength that it is for.
    target: usize,
    configuration: usize,
    value: String,
    parameter: usize,
}

#[derive(Clone, Debug, Default)]
pub struct ZemaxFile {
    pub name: String,
    pub mm_per_unit: f64,
    /// The keyword of the system's aperture, its value, and the number that picks its variant.
    pub aperture: Option<(String, f64, f64)>,
    pub catalogues: Vec<String>,
    /// 0 for angles, 1 for object heights, 2 for paraxial image heights and 3 for real ones.
    pub field_type: usize,
    pub is_afocal: bool,
    /// Whether it asks for chief rays that leave the object parallel to the axis.
    pub is_telecentric: bool,
    /// Whether it starts as OpticStudio's files do, but lacks the lines that they have after the last surface.
    pub lacks_its_end: bool,
    /// For each field: x, y, the weight, and the vignetting factors VDX, VDY, VCX, VCY and VAN.
    pub fields: Vec<[f64; 8]>,
    /// Each wavelength in micrometres, with its weight.
    pub wavelengths: Vec<[f64; 2]>,
    /// Counted from 1.
    pub primary_wavelength: usize,
    pub surfaces: Vec<ZemaxSurface>,
    pub stop: Option<usize>,
    pub configuration_count: usize,
    /// The configuration that the values are those of, counted from 1.
    pub configuration: usize,
    configuration_values: Vec<ConfigurationValue>,
    /// The numbers of fields and of wavelengths that are in use. The lists may be padded beyond those.
    counts: [Option<usize>; 2],
}

/// The keywords of the lists of each part of a field, each with its older spelling, and their operands in a configuration.
const FIELD_COLUMNS: [[&str; 3]; 8] = [
    ["XFLN", "XFLD", "XFIE"],
    ["YFLN", "YFLD", "YFIE"],
    ["FWGN", "FWGT", "FLWT"],
    ["VDXN", "ZVDX", "FVDX"],
    ["VDYN", "ZVDY", "FVDY"],
    ["VCXN", "ZVCX", "FVCX"],
    ["VCYN", "ZVCY", "FVCY"],
    ["VANN", "ZVAN", "FVAN"],
];
const DEFAULT_FIELD: [f64; 8] = [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// Operands of a configuration that do not bear on rays.
const IDLE_OPERANDS: [&str; 8] = ["MOFF", "LTTL", "MCOM", "CWGT", "COTN", "CHZN", "MCSD", "SDRW"];

fn number(word: &str) -> Result<f64, String> {
    let value = word.replace(',', ".").parse::<f64>().ok().filter(|value| value.abs() <= limits::MAGNITUDE);
    value.ok_or_else(|| format!("has \"{word:.40}\" where a number should be"))
}

/// The words of a line after its keyword.
struct Values<'a>(&'a [&'a str]);

impl Values<'_> {
    fn word(&self, at: usize) -> Result<&str, String> {
        self.0.get(at).map(|word| word.trim_matches('"')).ok_or("has too few values".into())
    }

    fn number(&self, at: usize) -> Result<f64, String> {
        number(self.word(at)?)
    }

    fn number_or(&self, at: usize, default: f64) -> Result<f64, String> {
        if at < self.0.len() { self.number(at) } else { Ok(default) }
    }

    fn count(&self, at: usize, most: usize) -> Result<usize, String> {
        let count = Some(self.number(at)?).filter(|count| (0.0..=most as f64).contains(count));
        count.map(|count| count as usize).ok_or_else(|| format!("has {:.20} where 0 to {most} should be", self.0[at]))
    }

    fn pickup(&self, at: usize) -> Result<Pickup, String> {
        let surface = self.count(at, limits::LENS_SURFACES)?;
        Ok(Pickup { surface, scale: self.number_or(at + 1, 1.0)?, offset: self.number_or(at + 2, 0.0).unwrap_or(0.0) })
    }
}

impl ZemaxGlass {
    fn of_name(name: &str) -> Self {
        match name.to_uppercase().as_str() {
            "" | "AIR" => Self::Air,
            "MIRROR" => Self::Mirror,
            name => Self::Named(name.into()),
        }
    }

    fn read(values: &Values) -> Result<Self, String> {
        let (name, status) = (values.word(0).unwrap_or_default(), values.number_or(1, 0.0)?);
        Ok(match status as i32 {
            2 => Self::Pickup(values.count(2, limits::LENS_SURFACES)?),
            4 => return Err("has a glass with an offset solve, which is not supported".into()),
            _ if status == 1.0 || name.eq_ignore_ascii_case("___BLANK") => {
                Self::Model([values.number(3)?, values.number(4)?, values.number_or(5, 0.0)?])
            }
            _ => Self::of_name(name),
        })
    }
}

impl ZemaxSurface {
    /// Returns false if the line is not one of a surface.
    fn read_line(&mut self, keyword: &str, values: &Values) -> Result<bool, String> {
        match keyword {
            "TYPE" => self.kind = values.word(0)?.to_uppercase(),
            "CURV" => {
                self.curvature = values.number(0)?;
                match values.number_or(1, 0.0)? as i32 {
                    0 | 1 => {}
                    4 => self.solves.push(Solve::Curvature(Pickup { offset: 0.0, ..values.pickup(2)? })),
                    _ => self.solves.push(Solve::Other),
                }
            }
            "CONI" => self.conic = values.number(0)?,
            "DISZ" if values.word(0)?.eq_ignore_ascii_case("INFINITY") => self.thickness = f64::INFINITY,
            "DISZ" => self.thickness = values.number(0)?,
            "PARM" => {
                let (at, value) = (values.count(0, 1000)?, values.number(1)?);
                self.parameters.get_mut(at).into_iter().for_each(|parameter| *parameter = value);
            }
            "XDAT" => self.extra_data.push(values.number(1)?),
            "GLAS" => self.glass = ZemaxGlass::read(values)?,
            "DIAM" => {
                (self.semi_diameter, self.is_diameter_fixed) =
                    (values.number(0)?.abs(), values.number_or(1, 0.0)? == 1.0)
            }
            "CLAP" | "FLAP" | "OBSC" | "SQAP" | "SQOB" | "ELAP" | "ELOB" | "SPID" => {
                self.aperture = Some((keyword.into(), DVec2::new(values.number(0)?, values.number(1)?)));
            }
            "UDAD" | "USAP" | "USOB" => return Err("has a user-defined aperture, which is not supported".into()),
            "SCBD" if (3..8).any(|at| values.number(at).is_ok_and(|value| value != 0.0)) => {
                return Err("has a tilt or decentre of its own, which is not supported: use coordinate breaks".into());
            }
            "OBDC" => self.aperture_centre = DVec2::new(values.number(0)?, values.number(1)?),
            "COAT" => self.coating = values.word(0).ok().map(String::from),
            "PZUP" => self.solves.push(Solve::Thickness(values.pickup(0)?)),
            "MAZH" if values.number_or(1, 0.0)? == 0.0 => self.solves.push(Solve::MarginalHeight(values.number(0)?)),
            // A negative surface marks a solve on the chief ray.
            "PPAR" if values.number(1)? >= 0.0 => {
                self.solves.push(Solve::Parameter(values.count(0, PARAMETERS - 1)?, values.pickup(1)?));
            }
            "PPAR" | "MAZH" | "CHZH" | "EDGE" | "TPOS" | "TCOM" => self.solves.push(Solve::Other),
            _ => return Ok(false),
        }
        if self.solves.len() > PARAMETERS + 2 {
            return Err("has more solves than a surface has values".into());
        }
        Ok(true)
    }
}

/// The item with this `index`, after lengthening the `list` to hold it.
fn item_of<T: Clone>(list: &mut Vec<T>, index: usize, default: T) -> Result<&mut T, String> {
    if index >= limits::LENS_LIST {
        return Err(format!("has a field or a wavelength that is not numbered from 1 to {}", limits::LENS_LIST));
    }
    list.resize(list.len().max(index + 1), default);
    Ok(&mut list[index])
}

impl ZemaxFile {
    pub fn read(path: &Path) -> Result<Self, String> {
        if ["zos", "zar"].contains(&super::extension(path).as_str()) {
            return Err("it is in one of OpticStudio's binary formats: save it as .zmx".into());
        }
        let mut file = Self { mm_per_unit: 1.0, primary_wavelength: 1, ..Self::default() };
        for (line_number, line) in (1..).zip(super::read_text(path, limits::TABLE_BYTES)?.lines()) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let Some((keyword, values)) = words.split_first() else { continue };
            file.read_line(&keyword.to_uppercase(), &Values(values)).map_err(|cause| {
                let surface = file.surfaces.len().checked_sub(1).map(|number| format!(", after `SURF {number}`,"));
                format!("its line {line_number}{} {cause}", surface.unwrap_or_default())
            })?;
        }
        if file.surfaces.len() < 3 {
            return Err("it is not a Zemax lens, which has `SURF` lines for an object, a lens and an image".into());
        }
        let last = file.surfaces.len() - 1;
        if file.configuration_count == 0 && file.surfaces[last].thickness != 0.0 {
            return Err(format!("it seems to be cut short: it ends at surface {last}, which has a thickness"));
        }
        file.lacks_its_end &= file.configuration_count == 0;
        file.fields.truncate(file.counts[0].unwrap_or(usize::MAX).max(1));
        file.wavelengths.truncate(file.counts[1].unwrap_or(usize::MAX).max(1));
        (file.configuration_count, file.configuration) = (file.configuration_count.max(1), file.configuration.max(1));
        Ok(file)
    }

    fn read_line(&mut self, keyword: &str, values: &Values) -> Result<(), String> {
        let count = |at: usize| values.count(at, limits::LENS_LIST);
        if self.configuration_count > 0 && keyword != "TOL" && keyword.len() == 4 {
            if let (Ok(target), Ok(configuration)) = (values.count(0, limits::LENS_SURFACES), count(1)) {
                let (operand, value) = (keyword.into(), values.word(2).unwrap_or_default().into());
                let parameter = values.count(4, PARAMETERS - 1).unwrap_or(0);
                self.configuration_values.push(ConfigurationValue { operand, target, configuration, value, parameter });
            }
            return Ok(());
        }
        if self.surfaces.last_mut().map_or(Ok(false), |surface| surface.read_line(keyword, values))? {
            return Ok(());
        }
        if let Some(column) = FIELD_COLUMNS.iter().position(|names| names[..2].contains(&keyword)) {
            for at in 0..values.0.len() {
                item_of(&mut self.fields, at, DEFAULT_FIELD)?[column] = values.number(at)?;
            }
        }
        match keyword {
            "MODE" if values.word(0)?.eq_ignore_ascii_case("NSC") => {
                return Err("says that it is a non-sequential system, and not a lens".into());
            }
            "VERS" => self.lacks_its_end = true,
            "NAME" => self.name = values.0.join(" "),
            "UNIT" => {
                let units = [("MM", 1.0), ("CM", 10.0), ("IN", 25.4), ("INCH", 25.4), ("METER", 1000.0), ("M", 1000.0)];
                let unit =
                    units.into_iter().find(|unit| values.word(0).is_ok_and(|own| own.eq_ignore_ascii_case(unit.0)));
                self.mm_per_unit = unit.ok_or("has a unit that is not MM, CM, IN or METER")?.1;
            }
            "ENPD" | "FNUM" | "OBNA" | "FLOA" => {
                self.aperture = Some((keyword.into(), values.number_or(0, 0.0)?, values.number_or(1, 0.0)?));
            }
            "GCAT" => self.catalogues.extend(values.0.iter().map(|name| name.to_uppercase())),
            "FTYP" => {
                (self.field_type, self.is_afocal) = (count(0)?, values.number_or(6, 0.0)? == 1.0);
                self.is_telecentric = values.number_or(1, 0.0)? == 1.0;
                self.counts = [2, 3].map(|at| count(at).ok());
            }
            "WAVM" => {
                *item_of(&mut self.wavelengths, count(0)?.wrapping_sub(1), [0.0; 2])? =
                    [values.number(1)?, values.number_or(2, 1.0)?];
            }
            "WAVL" | "WAVN" | "WWGT" | "WWGN" => {
                for at in 0..values.0.len() {
                    item_of(&mut self.wavelengths, at, [0.0, 1.0])?[usize::from(keyword.starts_with("WW"))] =
                        values.number(at)?;
                }
            }
            "PWAV" => self.primary_wavelength = count(0)?,
            "SURF" if values.count(0, limits::LENS_SURFACES)? != self.surfaces.len() => {
                return Err(format!("should start surface {}", self.surfaces.len()));
            }
            "SURF" => self.surfaces.push(ZemaxSurface { kind: "STANDARD".into(), ..ZemaxSurface::default() }),
            "STOP" => self.stop = self.surfaces.len().checked_sub(1),
            "MNUM" if !self.surfaces.is_empty() => {
                (self.configuration_count, self.configuration) = (count(0)?.max(1), count(1).unwrap_or(1));
            }
            _ => {}
        }
        Ok(())
    }

    /// Puts in the values of another configuration, which is counted from 1. The solves are left to be worked out.
    pub fn set_configuration(&mut self, configuration: usize) -> Result<(), String> {
        if !(1..=self.configuration_count).contains(&configuration) {
            return Err(format!("it has no configuration {configuration}, but only 1 to {}", self.configuration_count));
        }
        let values = std::mem::take(&mut self.configuration_values);
        let cells_of = |wanted: usize| values.iter().filter(move |cell| cell.configuration == wanted);
        let key = |cell: &ConfigurationValue| (cell.operand.clone(), cell.target, cell.parameter, cell.value.clone());
        let saved: BTreeSet<_> = cells_of(self.configuration).map(key).collect();
        for cell in cells_of(configuration) {
            if !saved.contains(&key(cell)) {
                self.apply(cell).map_err(|cause| format!("its configuration {configuration} {cause}"))?;
            }
        }
        (self.configuration_values, self.configuration) = (values, configuration);
        Ok(())
    }

    fn apply(
        &mut self,
        ConfigurationValue { operand, target, value, parameter, .. }: &ConfigurationValue,
    ) -> Result<(), String> {
        let (operand, listed) = (operand.as_str(), target.wrapping_sub(1));
        let surface = self.surfaces.get_mut(*target);
        let field_column = FIELD_COLUMNS.iter().position(|names| names[2] == operand);
        let cell = match operand {
            _ if IDLE_OPERANDS.contains(&operand) => return Ok(()),
            "GLSS" => {
                surface.into_iter().for_each(|surface| surface.glass = ZemaxGlass::of_name(value));
                return Ok(());
            }
            "STPS" | "PRWV" => {
                let count = number(value)? as usize;
                if operand == "STPS" {
                    self.stop = Some(count)
                } else {
                    self.primary_wavelength = count
                }
                return Ok(());
            }
            "THIC" => surface.map(|surface| &mut surface.thickness),
            "CRVT" => surface.map(|surface| &mut surface.curvature),
            "CONN" => surface.map(|surface| &mut surface.conic),
            "SDIA" => surface.map(|surface| &mut surface.semi_diameter),
            "PRAM" => surface.map(|surface| &mut surface.parameters[*parameter]),
            "APER" => self.aperture.as_mut().map(|aperture| &mut aperture.1),
            "WAVE" | "WLWT" => self.wavelengths.get_mut(listed).map(|own| &mut own[usize::from(operand == "WLWT")]),
            _ => match (field_column, operand.strip_prefix("PAR").and_then(|digit| digit.parse::<usize>().ok())) {
                (Some(column), _) => self.fields.get_mut(listed).map(|field| &mut field[column]),
                (_, Some(digit)) => surface.map(|surface| &mut surface.parameters[digit]),
                _ => return Err(format!("has the operand {operand}, which is not supported")),
            },
        };
        *cell.ok_or_else(|| format!("has {operand} for the number {target}, which the lens lacks"))? = number(value)?;
        Ok(())
    }
}
