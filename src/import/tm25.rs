//! Reads IES TM-25-13 ray files, whose lengths are in millimetres and whose wavelengths are in nanometres.

use super::ray_list::{FileRay, FluxUnit, LittleEndian, RayList, RaySpectra, SpectralPoints, ray_count, records};
use crate::limits;

pub(super) const MAGIC: &[u8] = b"TM25";
/// The offsets of the header's fields.
const LUMINOUS_FLUX: usize = 12;
const RADIANT_FLUX: usize = 16;
const RAY_COUNT: usize = 20;
const SPECTRUM_TYPE: usize = 60;
const WAVELENGTH: usize = 64;
const TABLE_COUNT: usize = 76;
const EXTRA_COLUMNS: usize = 80;
const TEXT_BYTES: usize = 84;
const FLAGS: usize = 256;
/// The spectral tables follow the flags and the description.
const TABLES: usize = 288 + 36_000;
const COLUMN_NAME_BYTES: usize = 512;
/// The number of items in a ray that each flag stands for: position, direction, radiant flux, wavelength, luminous flux,
/// Stokes vector, tristimulus values and the index of a spectrum.
const FLAG_ITEMS: [usize; 8] = [3, 3, 1, 1, 1, 6, 2, 1];
const CUT_SHORT: &str = "it ends within its TM-25 header";

fn count_at(file: LittleEndian, offset: usize) -> Result<usize, String> {
    usize::try_from(file.integer(offset)).map_err(|_| "its TM-25 header has a negative count".into())
}

/// Reads the spectral tables, and returns them with the offset of what follows.
fn spectral_tables(file: LittleEndian) -> Result<(Vec<SpectralPoints>, usize), String> {
    let (count, mut tables, mut offset) = (count_at(file, TABLE_COUNT)?, Vec::new(), TABLES);
    if count > limits::RAY_SPECTRA {
        return Err(format!("it has {count} spectral tables, and the limit is {}", limits::RAY_SPECTRA));
    }
    for _ in 0..count {
        let pairs = count_at(LittleEndian(file.0.get(offset..offset + 4).ok_or(CUT_SHORT)?), 0)?;
        if pairs > limits::RAY_SPECTRUM_POINTS {
            return Err(format!(
                "a spectral table has {pairs} points, and the limit is {}",
                limits::RAY_SPECTRUM_POINTS
            ));
        }
        let points = file.0.get(offset + 4..offset + 4 + 8 * pairs).ok_or(CUT_SHORT)?.chunks(8).map(LittleEndian);
        tables.push(points.map(|point| (point.float(0).into(), point.float(4).into())).collect());
        offset += 4 + 8 * pairs;
    }
    Ok((tables, offset.next_multiple_of(32)))
}

fn checked_tables(mut tables: Vec<SpectralPoints>) -> Result<RaySpectra, String> {
    let is_sound = |&(nm, value): &(f64, f64)| limits::WAVELENGTHS_NM.contains(&nm) && value.is_finite();
    let has_light = |table: &[(f64, f64)]| table.array_windows().any(|[a, b]| a.0 != b.0 && a.1.max(b.1) > 0.0);
    if tables.is_empty() || !tables.iter().all(|table| table.iter().all(is_sound) && has_light(table)) {
        return Err("a spectral table is missing, has no light, or has a wavelength that is not in nanometres".into());
    }
    tables.iter_mut().flatten().for_each(|point| point.1 = point.1.max(0.0));
    Ok(RaySpectra::Tables(tables))
}

pub(super) fn parse(bytes: &[u8]) -> Result<RayList, String> {
    let file = LittleEndian(Some(bytes).filter(|bytes| bytes.len() >= TABLES).ok_or(CUT_SHORT)?);
    let count = ray_count(u64::from_le_bytes(std::array::from_fn(|at| bytes[RAY_COUNT + at])))?;
    let mut items = 0;
    let offsets: [Option<usize>; 8] = std::array::from_fn(|flag| {
        (file.integer(FLAGS + 4 * flag) != 0).then(|| {
            items += FLAG_ITEMS[flag];
            4 * (items - FLAG_ITEMS[flag])
        })
    });
    let [Some(position), Some(direction), radiant, wavelength, luminous, _, _, table_index] = offsets else {
        return Err("its rays have no positions or no directions".into());
    };
    let (tables, after_tables) = spectral_tables(file)?;
    let extra_columns = count_at(file, EXTRA_COLUMNS)?;
    let start = after_tables + COLUMN_NAME_BYTES * extra_columns + count_at(file, TEXT_BYTES)?;

    let (spectra, colour) = match file.integer(SPECTRUM_TYPE) {
        0 => (RaySpectra::Unknown, None),
        1 => (RaySpectra::Line(file.float(WAVELENGTH).into()), None),
        2 if radiant.is_some() && wavelength.is_some() => (RaySpectra::Wavelengths, wavelength),
        3 => (checked_tables(tables.into_iter().take(1).collect())?, None),
        4 if table_index.is_some() => (checked_tables(tables)?, table_index),
        kind @ (2 | 4) => return Err(format!("its rays lack an item that spectra of type {kind} need")),
        kind => return Err(format!("its type of spectrum is {kind}, and not one of 0 to 4")),
    };
    // With no spectrum, watts say little of how bright the light looks. Where all the rays have one spectrum, either
    // column gives their ratios.
    let (watts, lumens) = (file.known(RADIANT_FLUX), file.known(LUMINOUS_FLUX));
    let has_lumens = luminous.is_some() || (colour.is_none() && lumens.is_some());
    let is_luminous = has_lumens && (radiant.is_none() || matches!(spectra, RaySpectra::Unknown));
    let (flux, total_flux) = match is_luminous {
        true => (luminous.or(radiant), (lumens, FluxUnit::Lumens)),
        false => (radiant, (watts, FluxUnit::Watts)),
    };
    let flux = flux.ok_or("its rays have neither a radiant nor a luminous flux")?;
    let ray = |record: LittleEndian| FileRay {
        position: record.vector(position),
        direction: record.vector(direction),
        flux: record.float(flux),
        colour: match (colour, &spectra) {
            (None, _) => 0.0,
            (Some(offset), RaySpectra::Wavelengths) => record.float(offset),
            // Tables count from 1. Some programs write the index as an integer, and others as a float like every item.
            (Some(offset), _) if record.float(offset).is_subnormal() => record.integer(offset) as f32 - 1.0,
            (Some(offset), _) => record.float(offset).round() - 1.0,
        },
    };
    let rays = records(bytes.get(start..).ok_or(CUT_SHORT)?, count, items + extra_columns)?.map(ray).collect();
    RayList::new(rays, 0.001, total_flux, spectra)
}
