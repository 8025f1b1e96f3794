//! The number types of the optics formulas, real and complex: one `f64`, or a lane for each wavelength.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A scalar or a vector of SIMD lanes. Functions that are generic over it must be `#[inline(always)]`, or they lose the
/// SIMD level of their caller.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// The least positive number that is not subnormal.
    const MIN_POSITIVE: f64;

    /// Converts `value` to the type of `self`, in every lane.
    fn constant(self, value: f64) -> Self;
    fn sqrt(self) -> Self;
    fn abs(self) -> Self;
    /// Rounds to the nearest integer, with ties to even.
    fn round(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn exp(self) -> Self;
    /// The maximum over the lanes.
    fn max_lane(self) -> f64;
    /// The unit phasor exp(2πi `self`), where `self` is an angle in turns.
    fn phasor(self) -> Complex<Self>;
    /// Selects `then` in the lanes where `self` is above zero, and `otherwise` in the rest.
    fn if_positive(self, then: Self, otherwise: Self) -> Self;
    /// Calls `body`, which must be `#[inline(always)]`. For lanes it is compiled once, as a `#[simd]` function is, and
    /// not into each caller. That keeps a long formula with several callers from swelling the build.
    fn out_of_line<T>(self, body: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn squared(self) -> Self {
        self * self
    }

    #[inline(always)]
    fn at_least(self, floor: f64) -> Self {
        self.max(self.constant(floor))
    }

    /// Returns `1 - self`.
    #[inline(always)]
    fn complement(self) -> Self {
        self.constant(1.0) - self
    }
}

impl Real for f64 {
    const MIN_POSITIVE: f64 = f64::MIN_POSITIVE;

    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        f64::sqrt(self)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f64::abs(self)
    }

    #[inline(always)]
    fn round(self) -> Self {
        self.round_ties_even()
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        f64::min(self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        f64::max(self, other)
    }

    #[inline(always)]
    fn exp(self) -> Self {
        f64::exp(self)
    }

    #[inline(always)]
    fn max_lane(self) -> f64 {
        self
    }

    #[inline(always)]
    fn phasor(self) -> Complex<Self> {
        let (im, re) = (self.fract() * std::f64::consts::TAU).sin_cos();
        Complex { re, im }
    }

    #[inline(always)]
    fn if_positive(self, then: Self, otherwise: Self) -> Self {
        if self > 0.0 { then } else { otherwise }
    }

    #[inline(always)]
    fn out_of_line<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }
}

/// The smallest denominator, which keeps a division by zero from giving NaN. It is not subnormal in `f32`.
const TINY: f64 = 1e-36;

/// A complex number over any [`Real`], for refractive indices and field amplitudes.
#[derive(Clone, Copy, Debug)]
pub struct Complex<R> {
    pub re: R,
    pub im: R,
}

impl<R: Real> Complex<R> {
    #[inline(always)]
    pub fn real(re: R) -> Self {
        Self { re, im: re.constant(0.0) }
    }

    #[inline(always)]
    pub fn norm_squared(self) -> R {
        self.re * self.re + self.im * self.im
    }

    #[inline(always)]
    pub fn conjugate(self) -> Self {
        Self { re: self.re, im: -self.im }
    }

    /// The number with the same phase and a modulus of 1. Zero stays zero.
    #[inline(always)]
    pub fn unit(self) -> Self {
        self.scaled(self.re.constant(1.0) / self.norm_squared().at_least(TINY).sqrt())
    }

    #[inline(always)]
    pub fn scaled(self, factor: R) -> Self {
        Self { re: self.re * factor, im: self.im * factor }
    }

    /// The square root in the first quadrant, of a number in the upper half plane. As a wavenumber, this is the branch
    /// that propagates forwards or decays.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        let larger = ((self.norm_squared().sqrt() + self.re.abs()) * 0.5).sqrt();
        let smaller = self.im.abs() / (larger * 2.0).at_least(TINY);
        Self { re: self.re.if_positive(larger, smaller), im: self.re.if_positive(smaller, larger) }
    }
}

impl Complex<f64> {
    pub const ZERO: Self = Self { re: 0.0, im: 0.0 };
    pub const ONE: Self = Self { re: 1.0, im: 0.0 };

    pub fn polar(modulus: f64, argument_rad: f64) -> Self {
        let (sin, cos) = argument_rad.sin_cos();
        Self { re: modulus * cos, im: modulus * sin }
    }

    /// The phase in radians, from -π to π.
    pub fn argument(self) -> f64 {
        self.im.atan2(self.re)
    }
}

impl<R: Real> Add for Complex<R> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl<R: Real> Sub for Complex<R> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl<R: Real> Mul for Complex<R> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { re: self.re * other.re - self.im * other.im, im: self.re * other.im + self.im * other.re }
    }
}

impl<R: Real> Div for Complex<R> {
    type Output = Self;

    #[inline(always)]
    fn div(self, other: Self) -> Self {
        let inverse_norm = self.re.constant(1.0) / other.norm_squared().at_least(TINY);
        (self * other.conjugate()).scaled(inverse_norm)
    }
}
