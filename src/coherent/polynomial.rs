//! Polynomials in two variables, fitted by least squares to what rays bring to a plane.

use super::extent::Extent;
use crate::math::DVec2;

const MAX_DEGREE: usize = 12;
/// A fit has at least this many points for each of its terms.
const POINTS_PER_TERM: f64 = 1.8;

/// A polynomial with `N` values.
#[derive(Clone, Debug)]
pub struct Polynomial<const N: usize> {
    domain: Extent,
    /// The coefficients of the powers of x, for each power of y.
    rows: Vec<Vec<[f64; N]>>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn subtract(from: &mut [f64], other: &[f64], factor: f64) {
    from.iter_mut().zip(other).for_each(|(own, other)| *own -= other * factor);
}

#[inline(always)]
fn horner_step<const N: usize>(sum: &mut [f64; N], variable: f64, term: &[f64; N]) {
    for at in 0..N {
        sum[at] = sum[at] * variable + term[at];
    }
}

impl<const N: usize> Polynomial<N> {
    /// The polynomial of the least degree that meets some `samples` within an RMS `tolerance` for each value, or else
    /// that of the highest degree which they can bear. There must be at least one sample.
    pub fn fit(samples: &[(DVec2, [f64; N])], tolerance: [f64; N]) -> Self {
        let domain = Extent::around(samples.iter().map(|sample| sample.0)).expect("there is a sample");
        let domain = domain.expanded(DVec2::splat(f64::MIN_POSITIVE));
        let points = Vec::from_iter(samples.iter().map(|sample| (sample.0 - domain.centre) / domain.half));
        let mut residuals: [Vec<f64>; N] = std::array::from_fn(|at| samples.iter().map(|own| own.1[at]).collect());
        // The modified Gram-Schmidt process keeps each orthonormal column with its coefficients of the monomials.
        let (mut basis, mut terms) = (Vec::<(Vec<f64>, Vec<f64>)>::new(), Vec::<([usize; 2], [f64; N])>::new());
        for degree in 0..=MAX_DEGREE {
            for powers in (0..=degree).map(|of_y| [degree - of_y, of_y]) {
                let monomial = |point: &DVec2| point.x.powi(powers[0] as i32) * point.y.powi(powers[1] as i32);
                let (mut column, mut mix) = (Vec::from_iter(points.iter().map(monomial)), vec![0.0; terms.len() + 1]);
                let before = dot(&column, &column).sqrt();
                mix[terms.len()] = 1.0;
                terms.push((powers, [0.0; N]));
                for (other, other_mix) in &basis {
                    let overlap = dot(&column, other);
                    subtract(&mut column, other, overlap);
                    subtract(&mut mix, other_mix, overlap);
                }
                let length = dot(&column, &column).sqrt();
                if length <= 1e-6 * before {
                    continue;
                }
                column.iter_mut().chain(&mut mix).for_each(|value| *value /= length);
                for (at, residual) in residuals.iter_mut().enumerate() {
                    let amount = dot(residual, &column);
                    subtract(residual, &column, amount);
                    terms.iter_mut().zip(&mix).for_each(|(term, share)| term.1[at] += amount * share);
                }
                basis.push((column, mix));
            }
            let is_met = |at: usize| dot(&residuals[at], &residuals[at]) <= tolerance[at].powi(2) * points.len() as f64;
            if (0..N).all(is_met) || POINTS_PER_TERM * (terms.len() + degree + 2) as f64 > points.len() as f64 {
                break;
            }
        }
        let mut rows = vec![Vec::new(); terms[terms.len() - 1].0[1] + 1];
        terms.into_iter().for_each(|(powers, coefficients)| rows[powers[1]].push(coefficients));
        Self { domain, rows }
    }

    #[inline]
    pub fn at(&self, point: DVec2) -> [f64; N] {
        let point = (point - self.domain.centre) / self.domain.half;
        let mut sum = [0.0; N];
        for row in self.rows.iter().rev() {
            let mut of_row = [0.0; N];
            for term in row.iter().rev() {
                horner_step(&mut of_row, point.x, term);
            }
            horner_step(&mut sum, point.y, &of_row);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampling::fibonacci_lattice;

    #[test]
    fn a_wavefront_with_coma_and_spherical_aberration_is_found_again_between_its_samples() {
        let wavefront = |point: DVec2| 3.0 * point.length_squared().powi(3) - point.x * point.length_squared() + 7.0;
        let points = (0..200).map(|index| fibonacci_lattice(index, 200, DVec2::splat(0.5)) * 3.0 - 1.0);
        let polynomial = Polynomial::fit(&Vec::from_iter(points.map(|point| (point, [wavefront(point)]))), [1e-9]);
        assert_eq!(polynomial.rows.len(), 7);
        assert!((polynomial.at(DVec2::new(0.31, 1.7))[0] - wavefront(DVec2::new(0.31, 1.7))).abs() < 1e-8);
    }
}
