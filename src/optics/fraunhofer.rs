//! The Fraunhofer diffraction patterns of a slit, a circle and a polygon (Born and Wolf, section 8.5).
//!
//! A spatial frequency is the change in n times a direction cosine, over the vacuum wavelength.

use std::f64::consts::{PI, TAU};

use crate::math::DVec2;

/// sin(πx) / (πx).
pub fn sinc(x: f64) -> f64 {
    if x.abs() < 1e-8 { 1.0 } else { (PI * x).sin() / (PI * x) }
}

/// The amplitude of the Airy pattern over that at its centre. `x` is the diameter times the spatial frequency.
pub fn airy_amplitude(x: f64) -> f64 {
    if x.abs() < 1e-8 { 1.0 } else { 2.0 * libm::j1(PI * x) / (PI * x) }
}

/// The fraction of the Airy pattern's power within `x`, as [`airy_amplitude`] takes it (Born and Wolf, 8.5.2 (18)).
pub fn airy_encircled_power(x: f64) -> f64 {
    1.0 - libm::j0(PI * x).powi(2) - libm::j1(PI * x).powi(2)
}

/// The squared modulus of the Fourier transform of a polygon, whose `corners` run anticlockwise round the origin. Over
/// the polygon's area, it is the fraction of the power per unit area of spatial `frequency`.
pub fn polygon_intensity(corners: &[DVec2], frequency: DVec2) -> f64 {
    let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
    if frequency.length_squared() * corners[0].length_squared() < 1e-10 {
        return (edges().map(|(from, to)| from.perp_dot(*to)).sum::<f64>() / 2.0).powi(2);
    }
    // By the divergence theorem, the integral over the polygon is a sum over its edges.
    let of_edge = |(&from, &to): (&DVec2, &DVec2)| {
        let edge = to - from;
        DVec2::from_angle(TAU * frequency.dot(from.midpoint(to))) * frequency.perp_dot(edge) * sinc(frequency.dot(edge))
    };
    edges().map(of_edge).sum::<DVec2>().length_squared() / (TAU * frequency.length_squared()).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_as_a_polygon_gives_two_slits_and_many_sides_give_the_airy_pattern() {
        let rectangle = [(1.0, -0.25), (1.0, 0.25), (-1.0, 0.25), (-1.0, -0.25)].map(DVec2::from);
        let circle = Vec::from_iter((0..2000).map(|corner| DVec2::from_angle(TAU * f64::from(corner) / 2000.0)));
        for frequency in [(0.0, 0.0), (0.3, 0.0), (0.7, 2.9), (-1.2, 0.4)].map(DVec2::from) {
            let slits = (sinc(2.0 * frequency.x) * sinc(0.5 * frequency.y)).powi(2);
            assert!((polygon_intensity(&rectangle, frequency) - slits).abs() < 1e-12);
            let airy = (PI * airy_amplitude(2.0 * frequency.length())).powi(2);
            assert!((polygon_intensity(&circle, frequency) - airy).abs() < 1e-4);
        }
        assert!((airy_encircled_power(1.21967) - 0.8378).abs() < 1e-4);
    }
}
