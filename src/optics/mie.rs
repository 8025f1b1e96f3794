//! Mie's solution for the scattering of a plane wave by spheres (Bohren and Huffman, "Absorption and Scattering of Light by
//! Small Particles", 1983, chapter 4).

use std::f64::consts::PI;

use crate::math::{Complex, DVec2};
use crate::simd::{InstructionSet, Kernel, LANES, LaneArray, Lanes, Simd, simd};

/// The number of terms after which the series has converged, for a size parameter `x` (Wiscombe 1980).
pub fn term_count(x: f64) -> usize {
    (x + 4.05 * x.cbrt() + 2.0) as usize
}

/// The coefficients aₙ and bₙ from n = 1 on, for a size parameter `x` and a relative `index` (eq. 4.88).
fn coefficients(x: f64, index: Complex<f64>) -> Vec<[Complex<f64>; 2]> {
    let (count, inverse) = (term_count(x), Complex::ONE / index.scaled(x));
    // The logarithmic derivative is stable only downwards.
    let first = count.max(term_count(1.01 * x * index.norm_squared().sqrt())) + 16;
    let (mut derivatives, mut derivative) = (vec![Complex::ZERO; count], Complex::ZERO);
    for n in (2..=first).rev() {
        let ratio = inverse.scaled(n as f64);
        derivative = ratio - Complex::ONE / (derivative + ratio);
        derivatives.get_mut(n - 2).into_iter().for_each(|own| *own = derivative);
    }
    // The Riccati-Bessel function ξ, whose real part is ψ.
    let (mut earlier, mut last) = (Complex { re: x.cos(), im: x.sin() }, Complex { re: x.sin(), im: -x.cos() });
    let term = |(n, derivative): (u32, Complex<f64>)| {
        (earlier, last) = (last, last.scaled(f64::from(2 * n - 1) / x) - earlier);
        [derivative / index, derivative * index].map(|own| {
            let factor = own + Complex::real(f64::from(n) / x);
            (factor.scaled(last.re) - Complex::real(earlier.re)) / (factor * last - earlier)
        })
    };
    (1..).zip(derivatives).map(term).collect()
}

/// The cross sections for scattering and for absorption, times the square of the wavenumber (eqs 4.61 and 4.62).
pub fn cross_sections(x: f64, index: Complex<f64>) -> DVec2 {
    let term = |(n, [a, b]): (u32, [Complex<f64>; 2])| {
        DVec2::new(a.norm_squared() + b.norm_squared(), a.re + b.re) * f64::from(2 * n + 1)
    };
    let [scattering, extinction] = ((1..).zip(coefficients(x, index)).map(term).sum::<DVec2>() * 2.0 * PI).to_array();
    DVec2::new(scattering, if index.im == 0.0 { 0.0 } else { (extinction - scattering).max(0.0) })
}

/// The sums over some spheres, one in each lane, at angles whose `cosines` are symmetric about a right angle.
struct AngularSums<'a> {
    /// For each n, the real and imaginary parts of aₙ and bₙ, times (2n + 1) / (n (n + 1)) and the root of the sphere's weight.
    terms: &'a [[LaneArray; 4]],
    cosines: &'a [f64],
    sums: &'a mut [[f32; 4]],
}

impl Kernel for AngularSums<'_> {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        self.add(simd);
    }
}

impl AngularSums<'_> {
    /// Eqs 4.47 and 4.74. Each of πₙ and τₙ is even or odd in the cosine, so one series gives two angles.
    #[simd]
    fn add<S: Simd>(self, simd: S) {
        let recurrence = Vec::from_iter((1..=self.terms.len()).map(|n| (n as f64, 1.0 + 1.0 / n as f64)));
        for (angle, &cos) in self.cosines[..self.cosines.len().div_ceil(2)].iter().enumerate() {
            // The even and the odd parts of S₁ and S₂, with their real and imaginary parts.
            let (mut even, mut odd) = ([Lanes::splat(simd, 0.0); 4], [Lanes::splat(simd, 0.0); 4]);
            let (mut earlier, mut pi) = (0.0, 1.0);
            for (term, &(n, growth)) in self.terms.iter().zip(&recurrence) {
                let difference = cos * pi - earlier;
                let (own, tau) = (pi as f32, (n * difference - earlier) as f32);
                for part in 0..4 {
                    let coefficient = Lanes::load(simd, &term[part]);
                    (even[part], odd[part ^ 2]) =
                        (coefficient.mul_add(own, even[part]), coefficient.mul_add(tau, odd[part ^ 2]));
                }
                (earlier, pi, even, odd) = (pi, cos * pi + growth * difference, odd, even);
            }
            let mirrored = self.cosines.len() - 1 - angle;
            for (at, sign) in [(angle, 1.0), (mirrored, -1.0)].into_iter().take(1 + usize::from(mirrored != angle)) {
                let s = Complex { re: even[0] + odd[0] * sign, im: even[1] + odd[1] * sign };
                let p = Complex { re: even[2] + odd[2] * sign, im: even[3] + odd[3] * sign };
                let cross = s * p.conjugate();
                for (sum, own) in self.sums[at].iter_mut().zip([s.norm_squared(), p.norm_squared(), cross.re, cross.im])
                {
                    *sum += own.sum() as f32;
                }
            }
        }
    }
}

/// The means of |S₁|², |S₂|² and the two parts of S₁ S₂* over some `spheres`, on an arbitrary scale. Each sphere has a size
/// parameter and a weight. The `cosines` of the angles must be symmetric about a right angle.
pub fn scattering_matrices(spheres: &[(f64, f64)], index: Complex<f64>, cosines: &[f64]) -> Vec<[f32; 4]> {
    let mean: f64 = spheres.iter().map(|&(x, weight)| weight * cross_sections(x, index).x).sum();
    let mut sums = vec![[0.0; 4]; cosines.len()];
    for block in spheres.chunks(LANES) {
        let mut terms = vec![[LaneArray::default(); 4]; block.iter().map(|own| term_count(own.0)).max().unwrap_or(0)];
        for (lane, &(x, weight)) in block.iter().enumerate() {
            for ((n, [a, b]), term) in (1_u32..).map(f64::from).zip(coefficients(x, index)).zip(&mut terms) {
                let factor = (2.0 * n + 1.0) / (n * (n + 1.0)) * (weight / mean.max(1e-300)).sqrt();
                term.iter_mut()
                    .zip([a.re, a.im, b.re, b.im])
                    .for_each(|(own, value)| own[lane] = (value * factor) as f32);
            }
        }
        InstructionSet::widest().run(AngularSums { terms: &terms, cosines, sums: &mut sums });
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worked example of Bohren and Huffman's appendix A.
    #[test]
    fn a_sphere_of_0_525_um_in_red_light() {
        let (x, index) = (2.0 * PI * 0.525 / 0.6328, Complex::real(1.55));
        assert!((cross_sections(x, index).x / (PI * x * x) - 3.10543).abs() < 1e-5);
        let matrices = scattering_matrices(&[(x, 1.0)], index, &[1.0, 0.0, -1.0]);
        let backscattering = f64::from(matrices[2][0]) * cross_sections(x, index).x * 4.0 / (x * x);
        assert!((backscattering - 2.92534).abs() < 1e-4, "{backscattering}");
    }
}
