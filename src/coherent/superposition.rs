//! The sum of the waves that reach one place, with the coherence of each pair, and the choice of those that matter.

use std::sync::Arc;

use super::collins::phase_factor;
use super::faces::MonochromaticScene;
use super::propagation::{LocalWave, PlaneField};
use super::ray::axis_across;
use super::wave::Wave;
use crate::math::{Complex, DVec3};

/// The waves that are left out at one place have at most this fraction of the strongest one's amplitude, if all were
/// in phase.
const MAX_DROPPED_AMPLITUDE: f64 = 5e-4;

/// A wave at one point of the scene.
#[derive(Clone, Copy)]
pub struct PointWave {
    /// The field along the x, y and z of some frame. Its squared modulus is the power through a unit of area across it.
    pub field: [Complex<f64>; 3],
    /// In units of the vacuum wavenumber.
    pub wave_vector: DVec3,
    /// The group delay from the laser, as a length.
    pub delay: f64,
}

impl PointWave {
    /// The wave that a `field` has at a `point` near its plane, resolved along three `axes`.
    #[inline]
    pub fn of(scene: &MonochromaticScene, field: &PlaneField, point: DVec3, axes: &[DVec3; 3]) -> Option<Self> {
        let (LocalWave { amplitude, length, momentum }, plane) = (field.near(point)?, &field.section.plane);
        let direction = plane.direction(momentum, field.index)?;
        let (x, secant) = (axis_across(&plane.frame, direction), direction.dot(plane.frame.z).recip());
        let phase = phase_factor(field.section.chief.length + length, scene.wavelength).scaled(secant.sqrt());
        let (y, [along_x, along_y]) = (direction.cross(x), amplitude.scaled(phase).0);
        Some(Self {
            field: axes.map(|axis| along_x.scaled(axis.dot(x)) + along_y.scaled(axis.dot(y))),
            wave_vector: direction * field.index,
            delay: field.section.delay + length,
        })
    }

    pub fn power(&self) -> f64 {
        self.field.iter().map(|part| part.norm_squared()).sum()
    }
}

/// The degree of coherence of two waves whose delays have this `difference`, for a Lorentzian line.
#[inline]
pub fn coherence(difference: f64, coherence_length: f64) -> f64 {
    if coherence_length.is_finite() { (-difference.abs() / coherence_length).exp() } else { 1.0 }
}

/// The Stokes vector of some `waves` together, about their first axis. Sorted by delay, they need one pass, because the
/// coherence of a Lorentzian line is a product over the steps from one to the next.
pub fn stokes_of_sum(waves: &mut [PointWave], coherence_length: f64) -> [f64; 4] {
    if coherence_length.is_finite() {
        waves.sort_unstable_by(|a, b| a.delay.total_cmp(&b.delay));
    }
    let (mut earlier, mut delay) = ([Complex::ZERO; 3], waves.first().map_or(0.0, |first| first.delay));
    let (mut powers, mut cross) = ([0.0; 3], Complex::ZERO);
    for wave in waves.iter() {
        earlier = earlier.map(|sum| sum.scaled(coherence(wave.delay - delay, coherence_length)));
        let all: [Complex<f64>; 3] = std::array::from_fn(|at| earlier[at] + wave.field[at]);
        powers = std::array::from_fn(|at| powers[at] + all[at].norm_squared() - earlier[at].norm_squared());
        cross = cross + all[0] * all[1].conjugate() - earlier[0] * earlier[1].conjugate();
        (earlier, delay) = (all, wave.delay);
    }
    [powers.iter().sum::<f64>().max(0.0), powers[0] - powers[1], 2.0 * cross.re, 2.0 * cross.im]
}

/// Those of some `waves` that matter beside the strongest, from the strongest on, each with its share of that one's
/// power. Each comes with the power that it is thought to bring.
pub fn strongest(mut waves: Vec<(&Arc<Wave>, f64)>) -> Vec<(&Arc<Wave>, f64)> {
    crate::sort::by_number(&mut waves, |own| -own.1);
    let (most, mut dropped) = (waves.first().map_or(0.0, |first| first.1), 0.0);
    while let Some(&(_, power)) = waves.last() {
        dropped += (power / most).sqrt();
        if dropped > MAX_DROPPED_AMPLITUDE {
            break;
        }
        waves.pop();
    }
    waves.into_iter().map(|(wave, power)| (wave, power / most)).collect()
}
