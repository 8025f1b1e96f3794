//! Jones vectors, which are the two complex amplitudes of a wave, and the matrices that act on them.

use std::ops::{Add, Mul};

use super::mueller::{self, Mueller};
use crate::math::{Complex, Real};

/// A Jones matrix, stored by rows. Each row gives one component of the outgoing field.
#[derive(Clone, Copy, Debug)]
pub struct Jones<R>(pub [[Complex<R>; 2]; 2]);

impl<R: Real> Jones<R> {
    /// Builds a matrix from `entry`, which takes the row and the column and must be `#[inline(always)]`.
    #[inline(always)]
    pub fn from_fn(entry: impl Fn(usize, usize) -> Complex<R>) -> Self {
        Self([[entry(0, 0), entry(0, 1)], [entry(1, 0), entry(1, 1)]])
    }

    #[inline(always)]
    pub fn diagonal(x: Complex<R>, y: Complex<R>) -> Self {
        let zero = Complex::real(x.re.constant(0.0));
        Self([[x, zero], [zero, y]])
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        let Self([[a, b], [c, d]]) = self;
        let factor = Complex::real(a.re.constant(1.0)) / (a * d - b * c);
        Self([
            [d * factor, (b * factor).scaled(a.re.constant(-1.0))],
            [(c * factor).scaled(a.re.constant(-1.0)), a * factor],
        ])
    }

    #[inline(always)]
    pub fn scaled(self, factor: Complex<R>) -> Self {
        let Self([[a, b], [c, d]]) = self;
        Self([[a * factor, b * factor], [c * factor, d * factor]])
    }

    /// Rotates the input basis. The argument is the cosine and sine of the angle from the new x axis of the incident
    /// light to the matrix's own.
    #[inline(always)]
    pub fn rotate_input(self, [cos, sin]: [R; 2]) -> Self {
        let Self([[a, b], [c, d]]) = self;
        Self([
            [a.scaled(cos) - b.scaled(sin), a.scaled(sin) + b.scaled(cos)],
            [c.scaled(cos) - d.scaled(sin), c.scaled(sin) + d.scaled(cos)],
        ])
    }

    /// Rotates the output basis. The argument is the cosine and sine of the angle from the new x axis of the outgoing
    /// light to the matrix's own.
    #[inline(always)]
    pub fn rotate_output(self, [cos, sin]: [R; 2]) -> Self {
        let Self([[a, b], [c, d]]) = self;
        Self([
            [a.scaled(cos) - c.scaled(sin), b.scaled(cos) - d.scaled(sin)],
            [a.scaled(sin) + c.scaled(cos), b.scaled(sin) + d.scaled(cos)],
        ])
    }

    /// The matrix exponential of `self` plus `decay` times the identity. `self` must be traceless, and the result must
    /// have no gain. The square of a traceless matrix is a scalar λ², so its exponential is cosh λ + `self` sinh λ / λ.
    #[inline(always)]
    pub fn exponential(self, decay: R) -> Self {
        let Self([[a, b], [c, d]]) = self;
        let square = a * a + b * c;
        let root = square.sqrt();
        let root = Complex { re: root.re, im: (-square.im).if_positive(-root.im, root.im) };
        let (turn, zero) = ((root.im * (1.0 / std::f64::consts::TAU)).phasor(), decay.constant(0.0));
        let rising = turn.scaled((decay + root.re).min(zero).exp() * 0.5);
        let falling = turn.conjugate().scaled((decay - root.re).exp() * 0.5);
        let (cosh, ratio, margin) = (rising + falling, (rising - falling) / root, root.norm_squared() - 1e-5);
        let ratio = Complex { re: margin.if_positive(ratio.re, decay.exp()), im: margin.if_positive(ratio.im, zero) };
        Self([[cosh + a * ratio, b * ratio], [c * ratio, cosh + d * ratio]])
    }

    #[inline(always)]
    pub fn mueller(self) -> Mueller<R> {
        mueller::from_jones(self.0)
    }

    /// Adds `weight` times the Mueller matrix to `sum`, after [`Self::rotate_input`] and [`Self::rotate_output`] by the
    /// two `azimuths`.
    #[inline(always)]
    pub fn add_rotated_mueller(&self, sum: &mut Mueller<R>, azimuths: [[R; 2]; 2], weight: R) {
        weight.out_of_line(
            #[inline(always)]
            || mueller::add_scaled(sum, &self.rotate_input(azimuths[0]).rotate_output(azimuths[1]).mueller(), weight),
        );
    }
}

impl Jones<f64> {
    pub const ZERO: Self = Self([[Complex::ZERO; 2]; 2]);
    pub const IDENTITY: Self = Self([[Complex::ONE, Complex::ZERO], [Complex::ZERO, Complex::ONE]]);

    #[inline]
    pub fn apply(&self, JonesVector([x, y]): JonesVector) -> JonesVector {
        JonesVector(self.0.map(|[of_x, of_y]| of_x * x + of_y * y))
    }

    /// The real and imaginary part of each entry, by rows.
    #[inline]
    pub fn to_reals(self) -> [f64; 8] {
        let Self([[a, b], [c, d]]) = self;
        [a.re, a.im, b.re, b.im, c.re, c.im, d.re, d.im]
    }

    #[inline]
    pub fn from_reals(reals: [f64; 8]) -> Self {
        Self::from_fn(|row, column| Complex { re: reals[4 * row + 2 * column], im: reals[4 * row + 2 * column + 1] })
    }

    /// The sum of the squared moduli of the entries.
    pub fn norm_squared(self) -> f64 {
        self.to_reals().iter().map(|part| part * part).sum()
    }
}

impl Add for Jones<f64> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|row, column| self.0[row][column] + other.0[row][column])
    }
}

/// The complex amplitudes of a wave along x and y.
#[derive(Clone, Copy, Debug)]
pub struct JonesVector(pub [Complex<f64>; 2]);

impl JonesVector {
    pub const ZERO: Self = Self([Complex::ZERO; 2]);

    #[inline]
    pub fn power(self) -> f64 {
        self.0[0].norm_squared() + self.0[1].norm_squared()
    }

    #[inline]
    pub fn scaled(self, factor: Complex<f64>) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor])
    }

    /// The two orthogonal unit vectors whose incoherent sum has this Stokes vector, each with its power. The stronger
    /// is first.
    pub fn principal_states([s0, s1, s2, s3]: [f64; 4]) -> [(Self, f64); 2] {
        let polarised = s1.hypot(s2).hypot(s3);
        let (sin, cos) = (s2.hypot(s3).atan2(s1) / 2.0).sin_cos();
        let lag = Complex::polar(1.0, -s3.atan2(s2));
        let state = |x: f64, y: f64| Self([Complex::real(x), lag.scaled(y)]);
        [(state(cos, sin), (s0 + polarised) / 2.0), (state(-sin, cos), ((s0 - polarised) / 2.0).max(0.0))]
    }
}

impl Add for JonesVector {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl<R: Real> Mul for Jones<R> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let (Self([[a, b], [c, d]]), Self([[e, f], [g, h]])) = (self, other);
        Self([[a * e + b * g, a * f + b * h], [c * e + d * g, c * f + d * h]])
    }
}
