//! The rays of a ray file, whatever its format.

use glam::Vec3;

use crate::limits;

/// A strength, in one of the two units that files have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FluxUnit {
    Watts,
    Lumens,
}

#[derive(Clone, Copy, Debug)]
pub struct FileRay {
    /// The start, in the file's unit of length.
    pub position: Vec3,
    pub direction: Vec3,
    /// The flux, of which only the ratios between rays count.
    pub flux: f32,
    /// The wavelength in nanometres or the index of a table, if the file has one of those for each ray.
    pub colour: f32,
}

/// Pairs of a wavelength in nanometres and a spectral power.
pub type SpectralPoints = Vec<(f64, f64)>;

/// What a file says of the spectra of its rays.
#[derive(Clone, Debug)]
pub enum RaySpectra {
    Unknown,
    /// All the rays have this wavelength, in nanometres.
    Line(f64),
    /// Each ray has a wavelength.
    Wavelengths,
    /// Each ray has the index of one of these tables.
    Tables(Vec<SpectralPoints>),
}

pub struct RayList {
    /// The rays that carry light, with unit directions. There is at least one.
    pub rays: Vec<FileRay>,
    pub metres_per_unit: f64,
    /// The flux of all the rays together, and the unit of that and of each ray's.
    pub total_flux: (f64, FluxUnit),
    pub spectra: RaySpectra,
}

/// The little-endian numbers of a binary file, by their offsets in bytes. Those must lie within it.
#[derive(Clone, Copy)]
pub(super) struct LittleEndian<'a>(pub &'a [u8]);

impl LittleEndian<'_> {
    pub fn integer(self, offset: usize) -> i32 {
        i32::from_le_bytes(std::array::from_fn(|at| self.0[offset + at]))
    }

    pub fn float(self, offset: usize) -> f32 {
        f32::from_bits(self.integer(offset) as u32)
    }

    pub fn vector(self, offset: usize) -> Vec3 {
        Vec3::from_array([0, 4, 8].map(|at| self.float(offset + at)))
    }

    /// A value that must be above 0, or `None` where the file has 0 or NaN for one that is not known.
    pub fn known(self, offset: usize) -> Option<f64> {
        Some(self.float(offset).into()).filter(|&value| value > 0.0 && value <= limits::MAGNITUDE)
    }
}

/// Checks the `count` of rays that a header gives against the limit and the free memory.
pub(super) fn ray_count(count: u64) -> Result<usize, String> {
    if !(1..=limits::FILE_RAYS as u64).contains(&count) {
        return Err(format!("it gives {count} as its number of rays, which must be from 1 to {}", limits::FILE_RAYS));
    }
    limits::check_memory(count as usize * (size_of::<FileRay>() + size_of::<f64>()), "it")?;
    Ok(count as usize)
}

/// Divides the `bytes` after a header into this `count` of records, of so many 32-bit `items`.
pub(super) fn records(
    bytes: &[u8],
    count: usize,
    items: usize,
) -> Result<impl Iterator<Item = LittleEndian<'_>>, String> {
    match bytes.len() / (4 * items) {
        found if found < count => Err(format!("it ends after {found} of its {count} rays")),
        _ => Ok(bytes.chunks_exact(4 * items).take(count).map(LittleEndian)),
    }
}

fn check_wavelength(nm: f64) -> Result<(), String> {
    let (low, high) = limits::WAVELENGTHS_NM.into_inner();
    match limits::WAVELENGTHS_NM.contains(&nm) {
        true => Ok(()),
        false => Err(format!("has a wavelength of {} nm, which is not from {low} to {high} nm", nm as f32)),
    }
}

impl RayList {
    /// Checks the `rays`, and drops those that are dark. If there is no `total_flux`, it is the sum of theirs.
    pub(super) fn new(
        mut rays: Vec<FileRay>,
        metres_per_unit: f64,
        (total_flux, unit): (Option<f64>, FluxUnit),
        spectra: RaySpectra,
    ) -> Result<Self, String> {
        if let RaySpectra::Line(nm) = spectra {
            check_wavelength(nm).map_err(|problem| format!("it {problem}"))?;
        }
        let check = |ray: &mut FileRay| {
            let is_modest = |value: f32| f64::from(value.abs()) <= limits::MAGNITUDE;
            if !(ray.position.to_array().into_iter().all(is_modest) && is_modest(ray.flux) && ray.flux > 0.0) {
                return Err(
                    "has a negative flux, or a flux or a position that is not finite or is too large".to_owned()
                );
            }
            ray.direction = ray.direction.try_normalize().ok_or("has no direction")?;
            match &spectra {
                RaySpectra::Wavelengths => check_wavelength(ray.colour.into()),
                RaySpectra::Tables(tables) if !(0.0..tables.len() as f32).contains(&ray.colour) => {
                    Err(format!("names spectrum {}, and the file has {}", ray.colour + 1.0, tables.len()))
                }
                _ => Ok(()),
            }
        };
        for (number, ray) in (1_usize..).zip(&mut rays).filter(|entry| entry.1.flux != 0.0) {
            check(ray).map_err(|problem| format!("ray {number} {problem}"))?;
        }
        rays.retain(|ray| ray.flux > 0.0);
        if rays.is_empty() {
            return Err("none of its rays carries any light".into());
        }
        let total_flux = total_flux.unwrap_or_else(|| rays.iter().map(|ray| f64::from(ray.flux)).sum());
        Ok(Self { rays, metres_per_unit, total_flux: (total_flux, unit), spectra })
    }
}
