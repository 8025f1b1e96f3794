//! Writes recorded rays as an IES TM-25 file or a Zemax source file. Both are little-endian, and in millimetres.

use std::io::{self, Write};
use std::path::Path;

use crate::Error;
use crate::sensor::{RayFormat, RecordedRays};

pub fn extension(format: RayFormat) -> &'static str {
    match format {
        RayFormat::Tm25 => "tm25ray",
        RayFormat::Zemax => "dat",
    }
}

fn integers<const N: usize>(values: [i32; N]) -> Vec<u8> {
    values.map(i32::to_le_bytes).concat()
}

fn floats<const N: usize>(values: [f32; N]) -> Vec<u8> {
    values.map(f32::to_le_bytes).concat()
}

fn padded(bytes: impl Iterator<Item = u8>, length: usize) -> Vec<u8> {
    bytes.take(length - 4).chain(std::iter::repeat(0)).take(length).collect()
}

fn tm25_header(name: &str, record: &RecordedRays) -> Vec<u8> {
    const VERSION: i32 = 2013;
    const WAVELENGTH_PER_RAY: i32 = 2;
    let wavelengths = || record.rays.iter().map(|ray| ray.wavelength_nm);
    let [shortest, longest] = [f32::min, f32::max].map(|pick| wavelengths().reduce(pick).unwrap_or(f32::NAN));
    // There are nine fields of description, each of 1000 characters in UTF-32. The first is the source's name.
    let description = padded(name.chars().flat_map(|c| u32::from(c).to_le_bytes()), 36_000);
    [
        b"TM25".to_vec(),
        // The method of creation is 0, for a simulation.
        integers([VERSION, 0]),
        floats([record.flux_lm as f32, record.power_w as f32]),
        (record.rays.len() as u64).to_le_bytes().into(),
        // The date is left out, so that the same rays give the same file.
        vec![0; 28],
        integers([0, WAVELENGTH_PER_RAY]),
        floats([f32::NAN, shortest, longest]),
        // There are no spectral tables, no other columns and no other text.
        integers([0, 0, 0]),
        vec![0; 168],
        // Each ray has a position, a direction, a radiant flux and a wavelength.
        integers([1, 1, 1, 1, 0, 0, 0, 0]),
        description,
    ]
    .concat()
}

fn zemax_header(name: &str, record: &RecordedRays) -> Vec<u8> {
    const IDENTIFIER: i32 = 1010;
    const MILLIMETRES: i32 = 4;
    const SPECTRAL_FORMAT: i32 = 2;
    let watts = record.power_w as f32;
    [
        integers([IDENTIFIER, record.rays.len() as i32]),
        padded(name.chars().map(|c| if c.is_ascii() { c as u8 } else { b'_' }), 100),
        // The flux of the source and that of the rays come before a wavelength and four angles, which are not used.
        floats([watts, watts, 0.0, 0.0, 0.0, 0.0, 0.0]),
        integers([MILLIMETRES]),
        // The position, the rotation and the scale come before four numbers that are not used.
        floats([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]),
        // The flux is in watts.
        integers([SPECTRAL_FORMAT, 0, 0, 0]),
    ]
    .concat()
}

/// Saves the rays of the detector with this `name`.
pub fn write(name: &str, record: &RecordedRays, path: &Path) -> Result<(), Error> {
    let (header, nm_per_unit) = match record.format {
        RayFormat::Tm25 => (tm25_header(name, record), 1.0),
        RayFormat::Zemax => (zemax_header(name, record), 1000.0),
    };
    super::replace(path, |file| -> io::Result<()> {
        file.write_all(&header)?;
        record.rays.iter().try_for_each(|ray| {
            let ([x, y, z], [l, m, n]) = (ray.position_mm, ray.direction);
            let items = [x, y, z, l, m, n, ray.power_w, ray.wavelength_nm / nm_per_unit];
            file.write_all(items.map(f32::to_le_bytes).as_flattened())
        })
    })
}
