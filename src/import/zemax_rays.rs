//! Reads the source files of Zemax (`.dat` and `.sdf`), both binary and text. Their wavelengths are in micrometres.

use glam::Vec3;

use super::ray_list::{FileRay, FluxUnit, LittleEndian, RayList, RaySpectra, ray_count, records};
use super::text;

/// The numbers with which a binary file starts: the present one, and that of old versions.
const IDENTIFIERS: [i32; 2] = [1010, 8_675_309];
/// The offsets of the header's fields.
const RAY_COUNT: usize = 4;
const SOURCE_FLUX: usize = 108;
const RAY_SET_FLUX: usize = 112;
const WAVELENGTH: usize = 116;
const LENGTH_UNIT: usize = 136;
const RAY_FORMAT: usize = 192;
const FLUX_TYPE: usize = 196;
const HEADER_BYTES: usize = 208;

fn metres_per_unit(code: f64) -> Result<f64, String> {
    let unit = [1.0, 0.0254, 0.01, 0.3048, 0.001].into_iter().zip(0..).find(|unit| f64::from(unit.1) == code);
    let unknown = || format!("its unit of length is {code}, and not 0 (m), 1 (in), 2 (cm), 3 (ft) or 4 (mm)");
    unit.map(|unit| unit.0).ok_or_else(unknown)
}

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    IDENTIFIERS.iter().any(|identifier| bytes.starts_with(&identifier.to_le_bytes()))
}

pub(super) fn parse_binary(bytes: &[u8]) -> Result<RayList, String> {
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or("it ends within its Zemax header")?;
    let header = LittleEndian(header);
    let count = ray_count((header.integer(RAY_COUNT) as u32).into())?;
    let line = header.known(WAVELENGTH).map(|_| RaySpectra::Line((header.float(WAVELENGTH) * 1000.0).into()));
    let (items, spectra, unit) = match (header.integer(RAY_FORMAT), header.integer(FLUX_TYPE)) {
        (0, 0) => (7, line.unwrap_or(RaySpectra::Unknown), FluxUnit::Watts),
        (0, 1) => (7, line.unwrap_or(RaySpectra::Unknown), FluxUnit::Lumens),
        (2, 0) => (8, RaySpectra::Wavelengths, FluxUnit::Watts),
        (format, flux) => {
            return Err(format!(
                "its ray format is {format} and its flux type {flux}, and not 0 with 0 or 1, or 2 with 0"
            ));
        }
    };
    let ray = |record: LittleEndian| FileRay {
        position: record.vector(0),
        direction: record.vector(12),
        flux: record.float(24),
        colour: if items == 8 { record.float(28) * 1000.0 } else { 0.0 },
    };
    let total_flux = header.known(RAY_SET_FLUX).or(header.known(SOURCE_FLUX));
    let metres_per_unit = metres_per_unit(header.integer(LENGTH_UNIT).into())?;
    RayList::new(records(body, count, items)?.map(ray).collect(), metres_per_unit, (total_flux, unit), spectra)
}

/// The numbers of a line, which are divided by spaces, tabs or semicolons, or else by commas. Beside the former, a comma
/// within a number is a decimal one.
fn numbers(line: &str) -> Option<Vec<f64>> {
    let words = line.split(|c: char| c.is_whitespace() || c == ';').map(|word| word.trim_matches(','));
    match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [only] => only.split(',').map(|word| word.parse().ok()).collect(),
        ref words => words.iter().map(|word| word.replace(',', ".").parse().ok()).collect(),
    }
}

pub(super) fn parse_text(text: &str) -> Result<RayList, String> {
    let is_data = |line: &&str| !line.trim_start().starts_with('!') && line.contains(|c: char| c.is_alphanumeric());
    let mut lines = text::lines(text).filter(is_data);
    let Some(&[count, unit, ..]) =
        lines.next().and_then(numbers).as_deref().filter(|own| own.len() > 1 && own[0].fract() == 0.0)
    else {
        return Err(
            "it is neither a TM-25 file nor a Zemax source file, whose text starts with the number of rays and a unit"
                .into(),
        );
    };
    let (count, metres_per_unit, mut rays, mut columns) =
        (ray_count(count as u64)?, metres_per_unit(unit)?, Vec::new(), None);
    for line in lines {
        let values =
            numbers(line).filter(|own| matches!(own.len(), 7 | 8) && *columns.get_or_insert(own.len()) == own.len());
        let values = values.filter(|_| rays.len() < count).ok_or_else(|| {
            let (number, items) =
                (text::line_number(text, line), columns.map_or("7 or 8".into(), |own| own.to_string()));
            match rays.len() < count {
                true => format!("line {number} must be a ray of {items} numbers, and is \"{:.60}\"", line.trim()),
                false => format!("line {number} comes after the {count} rays that its first line gives"),
            }
        })?;
        let vector = |at: usize| Vec3::from_array([0, 1, 2].map(|axis| values[at + axis] as f32));
        let colour = values.get(7).map_or(0.0, |micrometres| (micrometres * 1000.0) as f32);
        rays.push(FileRay { position: vector(0), direction: vector(3), flux: values[6] as f32, colour });
    }
    if rays.len() < count {
        return Err(format!("it ends after {} of its {count} rays", rays.len()));
    }
    let spectra = if columns == Some(8) { RaySpectra::Wavelengths } else { RaySpectra::Unknown };
    RayList::new(rays, metres_per_unit, (None, FluxUnit::Watts), spectra)
}
