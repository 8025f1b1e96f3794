//! The modulation transfer function, as the overlap of the pupil with a sheared copy of itself (Hopkins 1957).

use std::f64::consts::{PI, TAU};

use serde::Serialize;

use super::design::LensDesign;
use super::exit_pupil::{ExitPupil, PupilCell, SIDE};
use crate::math::DVec2;
use crate::{Error, limits, parallel};

/// The MTF of one field, with diffraction, for all the wavelengths together. Each list has a value for each frequency.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensMtf {
    /// In cycles per millimetre of the image surface.
    pub frequencies: Vec<f64>,
    /// For a pattern that varies along y.
    pub tangential: Vec<f64>,
    /// For a pattern that varies along x.
    pub sagittal: Vec<f64>,
    /// What the same pupil would give with no aberration.
    pub tangential_limit: Vec<f64>,
    /// The same along x.
    pub sagittal_limit: Vec<f64>,
}

fn sinc(x: f64) -> f64 {
    let squared = x * x;
    if squared < 0.5 { 1.0 - squared * (1.0 / 6.0 - squared * (1.0 / 120.0 - squared / 5040.0)) } else { x.sin() / x }
}

/// The complex transfer function at a `frequency` along this `axis`, and its value with no aberration.
fn transfer(pupil: &ExitPupil, axis: usize, frequency: f64) -> (DVec2, f64) {
    let shear = (frequency * pupil.wavelength_mm / pupil.spacing[axis]).min(SIDE as f64);
    let (whole, t) = (shear as usize, shear.fract());
    // This turns a transverse aberration into the change of the wavefront across a cell, in waves.
    let per_cell = -pupil.spacing / pupil.wavelength_mm;
    let [along, across] = [[1, SIDE], [SIDE, 1]][axis];
    let (mut sum, mut overlap) = (DVec2::ZERO, 0.0);
    for line in 0..SIDE {
        let cell = |at: usize| if at < SIDE { pupil.cells[line * across + at * along] } else { None };
        let slope = |cell: PupilCell| cell.position[axis] * per_cell[axis];
        for at in 0..SIDE - whole {
            let Some(own) = cell(at) else { continue };
            // The sheared wavefront lies between two cells. Hermite's cubic joins them, and at an edge one is extended.
            let (waves, position, share) = match (cell(at + whole), cell(at + whole + 1)) {
                (Some(a), Some(b)) => {
                    let rise = b.waves - a.waves;
                    let bend = (1.0 - t) * (slope(a) - rise) + t * (rise - slope(b));
                    (a.waves + t * (rise + (1.0 - t) * bend), a.position.lerp(b.position, t), 1.0)
                }
                (Some(a), None) => (a.waves + t * slope(a), a.position, 1.0 - t),
                (None, Some(b)) => (b.waves - (1.0 - t) * slope(b), b.position, t),
                (None, None) => continue,
            };
            // The phase is integrated over the cell as a plane, so a steep wavefront does not alias.
            let tilt = (position - own.position) * per_cell * PI;
            sum += DVec2::from_angle(TAU * (waves - own.waves)) * (share * sinc(tilt.x) * sinc(tilt.y));
            overlap += share;
        }
    }
    (sum / pupil.lit_cells as f64, overlap / pupil.lit_cells as f64)
}

impl LensMtf {
    pub(super) fn new(pupils: &[ExitPupil], frequencies: &[f64]) -> Self {
        let curves = |axis: usize| -> (Vec<f64>, Vec<f64>) {
            let at = |&frequency: &f64| {
                let (sum, limit) = pupils.iter().fold((DVec2::ZERO, 0.0), |(sum, limit), pupil| {
                    let own = transfer(pupil, axis, frequency);
                    (sum + own.0 * pupil.weight, limit + own.1 * pupil.weight)
                });
                (sum.length(), limit)
            };
            parallel::map(frequencies, at).into_iter().unzip()
        };
        let [(sagittal, sagittal_limit), (tangential, tangential_limit)] = [0, 1].map(curves);
        Self { frequencies: frequencies.into(), tangential, sagittal, tangential_limit, sagittal_limit }
    }
}

pub(super) fn check_frequencies(frequencies: &[f64]) -> Result<(), Error> {
    match frequencies.iter().all(|own| (0.0..=limits::MAGNITUDE).contains(own)) {
        true => Ok(()),
        false => Err(Error::invalid("a frequency must be a number of cycles per millimetre, 0 or more")),
    }
}

impl LensDesign {
    /// The MTF of a `field` at these `frequencies`, in cycles per millimetre.
    pub fn mtf(&self, field: [f64; 2], frequencies: &[f64]) -> Result<LensMtf, Error> {
        check_frequencies(frequencies)?;
        let aiming = self.aiming();
        Ok(LensMtf::new(&ExitPupil::of_beams(&self.beams(&aiming, self.field(field)?)?)?, frequencies))
    }
}
