//! Scalar diffraction theory of a grating as a thin phase screen (the thin-element approximation), which holds where
//! the pitch is very many wavelengths.

use std::f64::consts::{PI, TAU};

use super::groove::{Groove, facets};
use crate::math::{Complex, DVec2, Real};

impl Groove {
    /// The diffraction efficiency of `order`, when each nanometre of height shifts the phase by `turns_per_nm`. Over
    /// all orders, evanescent ones too, the efficiencies sum to 1.
    #[inline(always)]
    pub fn phase_screen<R: Real>(&self, pitch_nm: f64, order: i32, turns_per_nm: R) -> R {
        let points = match self {
            Self::Sinusoid { depth_nm } => return bessel(order.into(), turns_per_nm * (PI * depth_nm)).squared(),
            Self::Polyline(points) => points,
        };
        let [floor, ridges] = amplitudes(points, pitch_nm, order, turns_per_nm);
        (floor + ridges).norm_squared()
    }

    /// The phase in radians of the order that [`Self::phase_screen`] gives, for a height that advances the light.
    pub fn phase_of_order(&self, pitch_nm: f64, order: i32, turns_per_nm: f64) -> f64 {
        let amplitude = match self {
            Self::Sinusoid { depth_nm } => {
                let strength = bessel(order.into(), turns_per_nm * PI * depth_nm);
                (turns_per_nm * depth_nm / 2.0 + f64::from(order) / 4.0).phasor().scaled(strength)
            }
            Self::Polyline(points) => {
                let [floor, ridges] = amplitudes(points, pitch_nm, order, turns_per_nm);
                floor + ridges
            }
        };
        -amplitude.argument()
    }

    /// The efficiency of [`Self::phase_screen`] when the floor and the ridges also multiply the amplitude by the two
    /// `factors`.
    #[inline(always)]
    pub fn amplitude_screen<R: Real>(&self, pitch_nm: f64, order: i32, turns_per_nm: R, factors: [R; 2]) -> R {
        let Self::Polyline(points) = self else {
            return self.phase_screen(pitch_nm, order, turns_per_nm) * factors[1].squared();
        };
        let [floor, ridges] = amplitudes(points, pitch_nm, order, turns_per_nm);
        (floor.scaled(factors[0]) + ridges.scaled(factors[1])).norm_squared()
    }
}

/// The contributions of the groove's floor and of its ridges to the complex amplitude of `order`.
#[inline(always)]
fn amplitudes<R: Real>(points: &[DVec2], pitch_nm: f64, order: i32, turns_per_nm: R) -> [Complex<R>; 2] {
    let (mut sums, turns_per_x) = ([Complex::real(turns_per_nm.constant(0.0)); 2], f64::from(order) / pitch_nm);
    for [start, end] in facets(points, pitch_nm).filter(|[start, end]| end.x > start.x) {
        let (middle, step) = ((start + end) / 2.0, end - start);
        let across = (turns_per_nm * step.y + turns_per_x * step.x).abs().at_least(1e-6);
        let size = (across * 0.5).phasor().im / across * (step.x / (PI * pitch_nm));
        let sum = &mut sums[usize::from(middle.y > 0.0)];
        *sum = *sum + (turns_per_nm * middle.y + turns_per_x * middle.x).phasor().scaled(size);
    }
    sums
}

/// The Bessel function J of integer `order`, by the midpoint rule on Bessel's integral. It takes enough points for an
/// error below 1e-7.
#[inline(always)]
fn bessel<R: Real>(order: f64, x: R) -> R {
    let most_x = x.abs().max_lane();
    let reach = most_x + 6.0 * most_x.cbrt() + 4.0;
    let mut sum = x.constant(0.0);
    if order.abs() > reach {
        return sum;
    }
    let points = ((order.abs() + reach) / 2.0).ceil();
    for point in 0..points as u32 {
        let turns = (f64::from(point) + 0.5) / (2.0 * points);
        sum = sum + (x * (crate::sampling::warp::circle(turns).y / TAU) - order * turns).phasor().re;
    }
    sum * (1.0 / points)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_of_all_orders_sum_to_1_and_a_blaze_can_fill_one() {
        let sawtooth = Groove::blazed(0.1_f64.atan(), None, 1000.0);
        for groove in
            [Groove::trapezoid(700.0, 300.0, 100.0, 1000.0), Groove::Sinusoid { depth_nm: 100.0 }, sawtooth.clone()]
        {
            for turns in [0.004, 0.173] {
                let sum: f64 = (-100_000..=100_000).map(|order| groove.phase_screen(1000.0, order, turns)).sum();
                assert!((sum - 1.0).abs() < 1e-5, "{groove:?}: {sum}");
            }
        }
        assert!(sawtooth.phase_screen(1000.0, 2, 0.02) > 1.0 - 1e-9);
    }
}
