//! Aimed rays through a lens: one ray, the fans across the pupil, and a map of the wavefront.

use serde::Serialize;

use super::beam::Beam;
use super::design::LensDesign;
use crate::error::check_range;
use crate::lens::LENS_WAVELENGTHS_NM;
use crate::math::DVec2;
use crate::{Error, Setting, parallel};

/// The number of rays on each side of a fan's chief ray.
const FAN_STEPS: i32 = 30;
const MAX_WAVEFRONT_SIDE: usize = 2048;

/// Where a ray meets one surface. The origin is the vertex of surface 1, and the axes are those before any tilt.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensRayHit {
    /// The number of the surface. A coordinate break has no hit.
    pub surface: usize,
    /// The point.
    pub point_mm: [f64; 3],
    /// The point in the surface's own x and y.
    pub local_mm: [f64; 2],
    /// The direction in which the ray leaves.
    pub direction: [f64; 3],
}

/// One ray from a field through a point of the real stop.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensRay {
    /// Its hits, from surface 1 to the image.
    pub hits: Vec<LensRayHit>,
    /// Its optical path to the image surface, from the object or else from a wavefront through the entrance pupil.
    pub optical_path_mm: f64,
    /// The chief ray's optical path to the reference sphere less its own.
    pub opd_waves: f64,
    /// Whether an aperture stops it. It is traced all the same.
    pub is_blocked: bool,
}

/// The aberrations of one ray of a fan.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct RayFanPoint {
    /// Its place across the pupil, from -1 to 1.
    pub pupil: f64,
    /// Its distance from the chief ray, along the fan's own axis.
    pub aberration_mm: f64,
    /// Its optical path difference.
    pub opd_waves: f64,
}

/// The two fans of one field at one wavelength. A ray that is blocked or lost is `None`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RayFan {
    /// The wavelength.
    pub wavelength_nm: f64,
    /// The fan along y.
    pub tangential: Vec<Option<RayFanPoint>>,
    /// The fan along x.
    pub sagittal: Vec<Option<RayFanPoint>>,
}

impl RayFan {
    pub(super) fn new(beam: &Beam) -> Self {
        let fan = |axis: DVec2| {
            let point = |pupil: f64| {
                let ray = beam.ray(axis * pupil).filter(|ray| !ray.is_blocked)?;
                Some(RayFanPoint { pupil, aberration_mm: ray.position.dot(axis), opd_waves: ray.opd_waves })
            };
            (-FAN_STEPS..=FAN_STEPS).map(|step| point(f64::from(step) / f64::from(FAN_STEPS))).collect()
        };
        Self { wavelength_nm: beam.aimed.wave.nm, tangential: fan(DVec2::Y), sagittal: fan(DVec2::X) }
    }
}

impl LensDesign {
    fn wavelength_or_primary(&self, wavelength_nm: Option<f64>) -> Result<f64, Error> {
        check_range(Setting::Wavelengths, wavelength_nm.as_slice(), LENS_WAVELENGTHS_NM)?;
        Ok(wavelength_nm.unwrap_or(self.system.primary_nm))
    }

    /// Traces the ray from a `field` through this point of the `pupil`, by default at the primary wavelength.
    pub fn trace_ray(&self, field: [f64; 2], pupil: [f64; 2], wavelength_nm: Option<f64>) -> Result<LensRay, Error> {
        let aiming = self.aiming();
        let beam = self.beam(&aiming, self.field(field)?, self.wavelength_or_primary(wavelength_nm)?)?;
        let lost = |cause: String| Error::new(format!("the ray at ({}, {}) in the pupil {cause}", pupil[0], pupil[1]));
        let launch = beam.aimed.aim(pupil.into()).ok_or_else(|| lost("cannot reach the stop".into()))?;
        let mut hits = Vec::new();
        let arrival = beam.launched(launch, &mut |hit| hits.push(*hit));
        let end = self.system.trace(&beam.aimed.wave, beam.aimed.object_ray(launch), self.system.image(), &mut |_| {});
        let (Some(arrival), Some(end)) = (arrival, end) else {
            let last = hits.last().map_or(0, |hit| hit.surface);
            return Err(lost(format!("misses the surface after number {last}, or is totally reflected there")));
        };
        let hits = hits.iter().filter(|hit| hit.surface <= self.system.image()).map(|hit| LensRayHit {
            surface: hit.surface,
            point_mm: hit.point.into(),
            local_mm: hit.local.into(),
            direction: hit.directions[usize::from(hit.surface < self.system.image())].into(),
        });
        let (opd_waves, is_blocked) = (arrival.opd_waves, arrival.is_blocked);
        Ok(LensRay { hits: hits.collect(), optical_path_mm: end.optical_path, opd_waves, is_blocked })
    }

    /// The optical path difference in waves on a square grid over the stop, whose outer points are at -1 and 1. It has
    /// `side` rows along x, in rising y, and is `None` where no light passes.
    pub fn wavefront(
        &self,
        field: [f64; 2],
        wavelength_nm: Option<f64>,
        side: usize,
    ) -> Result<Vec<Vec<Option<f64>>>, Error> {
        if !(3..=MAX_WAVEFRONT_SIDE).contains(&side) {
            return Err(Error::invalid(format!("a wavefront has 3 to {MAX_WAVEFRONT_SIDE} points along each side")));
        }
        let aiming = self.aiming();
        let beam = self.beam(&aiming, self.field(field)?, self.wavelength_or_primary(wavelength_nm)?)?;
        let opd = |column: usize, row: usize| {
            let pupil = DVec2::new(column as f64, row as f64) * 2.0 / (side - 1) as f64 - 1.0;
            let ray = beam.ray(Some(pupil).filter(|pupil| pupil.length_squared() <= 1.0 + 1e-12)?)?;
            (!ray.is_blocked).then_some(ray.opd_waves)
        };
        Ok(parallel::map(0..side, |row| (0..side).map(|column| opd(column, row)).collect()))
    }
}
