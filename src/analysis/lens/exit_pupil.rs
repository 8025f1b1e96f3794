//! The wavefront of a beam on a grid that is uniform in its direction cosines at the image.
//!
//! In those coordinates the image's amplitude is the Fourier transform of the pupil (Debye's integral), at any aperture
//! and on an image surface at any tilt. The amplitude is taken as uniform over them, as in an aplanatic lens.

use std::cell::Cell;
use std::collections::VecDeque;
use std::f64::consts::TAU;

use super::beam::Beam;
use crate::lens::NewtonState;
use crate::math::DVec2;
use crate::{Error, parallel};

/// The number of cells along each side of the grid.
pub const SIDE: usize = 128;
const RIM_RAYS: u32 = 32;
/// How near a ray must come to the centre of its cell, in radii of the pupil. The gradient makes up the rest.
const PRECISION: f64 = 3e-4;

/// A cell of the grid that passes light.
#[derive(Clone, Copy)]
pub struct PupilCell {
    /// The mixed characteristic, in waves.
    pub waves: f64,
    /// The transverse aberration of its ray.
    pub position: DVec2,
}

pub struct ExitPupil {
    pub wavelength_mm: f64,
    /// The share of the light that has this wavelength.
    pub weight: f64,
    /// The size of a cell in optical direction cosines.
    pub spacing: DVec2,
    /// Rows along x, in rising y.
    pub cells: Vec<Option<PupilCell>>,
    pub lit_cells: usize,
}

impl ExitPupil {
    /// Returns `None` if no light arrives, or if the rays do not fan out in two dimensions.
    fn new(beam: &Beam, weight: f64) -> Option<Self> {
        let rim = (0..RIM_RAYS).map(|at| DVec2::from_angle(TAU * f64::from(at) / f64::from(RIM_RAYS)));
        let [low, high] = rim
            .filter_map(|rim| beam.rim_ray(rim))
            .fold([DVec2::MAX, DVec2::MIN], |[low, high], ray| [low.min(ray.cosines), high.max(ray.cosines)]);
        // The rim may bulge a little between its rays.
        let spacing = Some((high - low) / (SIDE - 2) as f64).filter(|spacing| spacing.min_element() > 1e-12)?;
        let first = low - spacing / 2.0;

        let last_ray = Cell::new(None);
        let map = &|launch| {
            last_ray.set(beam.launched(launch, &mut |_| {}));
            last_ray.get().map(|ray| ray.cosines)
        };
        let chief = NewtonState::new(map, beam.aimed.aim(DVec2::ZERO)?, beam.aimed.aiming.launch_scale())?;
        let start = ((chief.output - first) / spacing).round().clamp(DVec2::ZERO, DVec2::splat((SIDE - 1) as f64));
        let start = start.y as usize * SIDE + start.x as usize;

        // The grid is flooded from the chief ray, so that each ray is solved for from one beside it.
        let (mut cells, mut is_queued) = (vec![None; SIDE * SIDE], vec![false; SIDE * SIDE]);
        let mut queue = VecDeque::from([(start, chief)]);
        is_queued[start] = true;
        while let Some((at, neighbour)) = queue.pop_front() {
            let (column, row) = (at % SIDE, at / SIDE);
            let target = first + spacing * DVec2::new(column as f64, row as f64);
            let Some(solved) = neighbour.solve(map, target, PRECISION) else { continue };
            let ray = last_ray.get().filter(|ray| ray.cosines == solved.output);
            let ray = ray.or_else(|| beam.launched(solved.input, &mut |_| {}));
            let Some(ray) = ray.filter(|ray| ray.pupil.length_squared() <= 1.0) else { continue };
            let waves = (ray.characteristic - ray.position.dot(target - ray.cosines)) / beam.wavelength_mm();
            cells[at] = (!ray.is_blocked).then_some(PupilCell { waves, position: ray.position });
            for [column, row] in
                [[column + 1, row], [column.wrapping_sub(1), row], [column, row + 1], [column, row.wrapping_sub(1)]]
            {
                if column < SIDE && row < SIDE && !std::mem::replace(&mut is_queued[row * SIDE + column], true) {
                    queue.push_back((row * SIDE + column, solved));
                }
            }
        }
        let lit_cells = cells.iter().flatten().count();
        (lit_cells >= SIDE).then_some(Self { wavelength_mm: beam.wavelength_mm(), weight, spacing, cells, lit_cells })
    }

    /// The pupils of these weighted `beams`, whose weights then add up to 1. There is at least one.
    pub fn of_beams(beams: &[(Beam, f64)]) -> Result<Vec<Self>, Error> {
        let pupils = parallel::map(beams.iter().filter(|own| own.1 > 0.0), |own| Self::new(&own.0, own.1));
        let mut pupils: Vec<Self> = pupils.into_iter().flatten().collect();
        let total: f64 = pupils.iter().map(|pupil| pupil.weight).sum();
        pupils.iter_mut().for_each(|pupil| pupil.weight /= total);
        match pupils.is_empty() {
            true => Err(Error::new("the field has no PSF or MTF, because its light is blocked or comes to no focus")),
            false => Ok(pupils),
        }
    }

    /// The irradiance at the centre of the image that the pupil would give with no aberration, in its weight per mm².
    pub fn perfect_peak(&self) -> f64 {
        self.weight * self.lit_cells as f64 * self.spacing.element_product() / self.wavelength_mm.powi(2)
    }
}
