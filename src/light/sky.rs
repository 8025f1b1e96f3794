//! The light of a sky, as a table by elevation and by azimuth from the sun, at a few wavelengths.

use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use glam::DQuat;

use super::EmittedSpectrum;
use crate::math::{DVec2, DVec3};
use crate::optics::atmosphere::{Ordinates, Skylight, optical_depths, ray_steps};
use crate::optics::polarisation::SourcePolarisation;
use crate::parallel;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId, colour};

/// The rows run from the horizon to the zenith, closer near the horizon, and the columns from the sun to opposite it.
const ROWS: usize = 49;
const COLUMNS: usize = 61;

/// The radiance of a sky over a spectrum that is common to all of it.
#[derive(Debug)]
pub struct SkyTable {
    /// For each direction, the value at each wavelength.
    radiances: Vec<Vec<f32>>,
    /// For each direction, S1 and S2 over S0 about the level axis. It is empty for an unpolarised sky.
    polarisations: Vec<DVec2>,
    /// The values below the horizon.
    ground: Vec<f32>,
}

/// The direction of an entry of the table, and the level axis across it.
fn entry_frame(index: usize) -> (DVec3, DVec3) {
    let elevation = DVec2::from_angle(FRAC_PI_2 * ((index / COLUMNS) as f64 / (ROWS - 1) as f64).powi(2));
    let level = DVec2::from_angle(PI * (index % COLUMNS) as f64 / (COLUMNS - 1) as f64);
    (DVec3::new(level.x * elevation.x, elevation.y, level.y * elevation.x), DVec3::new(-level.y, 0.0, level.x))
}

impl SkyTable {
    /// The CIE standard overcast sky (Moon and Spencer 1942), which puts a unit of irradiance on level ground.
    pub fn overcast(ground_reflectance: f64) -> Self {
        let radiance = |index: usize| vec![(3.0 * (1.0 + 2.0 * entry_frame(index).0.y) / (7.0 * PI)) as f32];
        let radiances = (0..ROWS * COLUMNS).map(radiance).collect();
        Self { radiances, polarisations: Vec::new(), ground: vec![(ground_reflectance / PI) as f32] }
    }

    /// The clear sky at some wavelengths, each with the reflectance of the ground there, for a sun at this `elevation` in
    /// radians. At each wavelength it puts a unit of irradiance on level ground. Also returns those irradiances as they are
    /// for a sun of unit irradiance.
    pub fn clear(elevation: f64, turbidity: f64, wavelengths: &[(f64, f64)]) -> (Self, Vec<f64>) {
        let sun = DVec2::from_angle(elevation).extend(0.0);
        let ordinates = Ordinates::new(sun);
        let skies = parallel::map(wavelengths, |&(nm, ground)| {
            Skylight::new(&ordinates, optical_depths(nm, turbidity), ground)
        });
        let relative = |sky: &Skylight, radiance: f64| (radiance / sky.irradiance.max(1e-30)) as f32;
        let entry = |index: usize| {
            let (direction, x) = entry_frame(index);
            let (steps, y, mut seen) = (ray_steps(direction, sun), x.cross(direction), DVec3::ZERO);
            let radiance = |(sky, &(nm, _)): (&Skylight, &(f64, f64))| {
                let coherency = sky.coherency(direction, &steps);
                let (xx, yy, xy) = (x.dot(coherency * x), y.dot(coherency * y), x.dot(coherency * y));
                seen += DVec3::new(xx - yy, 2.0 * xy, xx + yy) * (colour::observer(nm).y + 1e-6);
                relative(sky, xx + yy)
            };
            let radiances = Vec::from_iter(skies.iter().zip(wavelengths).map(radiance));
            (radiances, seen.truncate() / seen.z.max(f64::MIN_POSITIVE))
        };
        let (radiances, polarisations) = parallel::map(0..ROWS * COLUMNS, entry).into_iter().unzip();
        let ground = skies.iter().map(|sky| relative(sky, sky.ground_radiance)).collect();
        (Self { radiances, polarisations, ground }, skies.iter().map(|sky| sky.irradiance).collect())
    }
}

#[derive(Clone, Debug)]
pub struct Sky {
    pub table: Arc<SkyTable>,
    /// The spectrum that the table is relative to.
    pub spectrum: EmittedSpectrum,
    /// For each wavelength of the table, the hat function that interpolates it.
    pub basis: Vec<SpectrumId>,
    /// The rotation about y that puts the sun over +x.
    pub table_from_world: DQuat,
}

impl Sky {
    /// The entries round a `direction` that is above the horizon, with their bilinear weights.
    #[inline]
    fn entries(&self, direction: DVec3) -> Option<[(usize, f64); 4]> {
        let own = Some(self.table_from_world * direction).filter(|own| own.y >= 0.0)?;
        let last = DVec2::new((COLUMNS - 1) as f64, (ROWS - 1) as f64);
        let place = DVec2::new(own.z.abs().atan2(own.x) / PI, (own.y.min(1.0).asin() / FRAC_PI_2).sqrt()) * last;
        let corner = place.floor().min(last - 1.0);
        let (first, DVec2 { x, y }) = (corner.y as usize * COLUMNS + corner.x as usize, place - corner);
        let above = first + COLUMNS;
        Some([(first, (1.0 - x) * (1.0 - y)), (first + 1, x * (1.0 - y)), (above, (1.0 - x) * y), (above + 1, x * y)])
    }

    #[inline(always)]
    fn value(&self, entries: &Option<[(usize, f64); 4]>, knot: usize) -> f64 {
        let Some(entries) = entries else { return self.table.ground[knot].into() };
        entries.iter().map(|&(index, weight)| f64::from(self.table.radiances[index][knot]) * weight).sum()
    }

    /// The mean over the table's wavelengths of the relative radiance seen along `direction`.
    pub(super) fn brightness(&self, direction: DVec3) -> f64 {
        let entries = self.entries(direction);
        (0..self.basis.len()).map(|knot| self.value(&entries, knot)).sum::<f64>() / self.basis.len() as f64
    }

    #[simd]
    pub(super) fn radiance<S: Simd>(&self, _: S, spectra: Spectra<S>, direction: DVec3) -> Lanes<S> {
        let (entries, mut sum) = (self.entries(direction), spectra.splat(0.0));
        for (knot, &hat) in self.basis.iter().enumerate() {
            sum += spectra.get(hat) * self.value(&entries, knot);
        }
        sum * self.spectrum.eval_scaled(spectra, 1.0)
    }

    pub fn is_polarised(&self) -> bool {
        !self.table.polarisations.is_empty()
    }

    /// The polarisation of the light that is seen along `direction`.
    pub(super) fn polarisation(&self, direction: DVec3) -> Option<SourcePolarisation> {
        let entries = self.entries(direction).filter(|_| self.is_polarised())?;
        let stokes: DVec2 = entries.iter().map(|&(index, weight)| self.table.polarisations[index] * weight).sum();
        let own = self.table_from_world * direction;
        let axis = self.table_from_world.inverse() * DVec3::new(-own.z, 0.0, own.x).normalize_or(DVec3::Z);
        Some(SourcePolarisation { axis, stokes: [stokes.x, stokes.y * own.z.signum(), 0.0] })
    }
}
