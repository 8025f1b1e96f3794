//! Vectors, rays, frames, bounds and transforms, and the number types that the physics is written over.

mod bounding_sphere;
mod bounds;
pub mod fft;
mod frame;
pub mod minimisation;
mod number;
mod roots;
mod trajectory;
mod transform;

pub use bounding_sphere::BoundingSphere;
pub use bounds::Bounds;
pub use frame::Frame;
pub use glam::{DVec2, DVec3};
pub use number::{Complex, Real};
pub use roots::bracketed_root;
pub use trajectory::Trajectory;
pub use transform::Transform;

/// A ray. In world space the direction has unit length. In object space it keeps the length that the transform gave it,
/// so that a distance along the ray means the same in both.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
}

impl Ray {
    #[inline(always)]
    pub fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    /// Whether the ray meets the box `bounds`, which must not be empty, before `t_max`.
    #[inline(always)]
    pub fn meets(&self, bounds: &Bounds, t_max: f64) -> bool {
        let (mut enters, mut leaves) = (0.0, t_max);
        for axis in 0..3 {
            let inverse = 1.0 / self.direction[axis];
            let (first, second) =
                ((bounds.min[axis] - self.origin[axis]) * inverse, (bounds.max[axis] - self.origin[axis]) * inverse);
            let (near, far) = if first < second { (first, second) } else { (second, first) };
            (enters, leaves) = (if near > enters { near } else { enters }, if far < leaves { far } else { leaves });
        }
        enters <= leaves * (1.0 + 1e-9)
    }
}

/// `array::map` for inner loops. The standard one is not marked `#[inline]`, so only link-time optimisation can
/// inline it.
#[inline(always)]
pub fn map_array<T: Copy, U: Copy + Default, const N: usize>(array: [T; N], map: impl Fn(T) -> U) -> [U; N] {
    let mut mapped = [U::default(); N];
    for index in 0..N {
        mapped[index] = map(array[index]);
    }
    mapped
}

/// The value below which this `fraction` of the `values` lie, or 0 if there are none.
pub fn quantile(values: impl Iterator<Item = f64>, fraction: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * fraction) as usize).copied().unwrap_or(0.0)
}

/// The real roots of `a t² + 2 b t + c` in rising order, without cancellation. A root is infinite if `a` is 0.
#[inline(always)]
pub fn solve_quadratic(a: f64, b: f64, c: f64) -> Option<(f64, f64)> {
    let discriminant = b * b - a * c;
    if discriminant <= 0.0 {
        return None;
    }
    let q = -(b + discriminant.sqrt().copysign(b));
    let (first, second) = (q / a, c / q);
    Some(if first < second { (first, second) } else { (second, first) })
}

/// The angle of `(x, y)` as a fraction of a turn, in [0, 1].
pub fn turns(x: f64, y: f64) -> f64 {
    let signed = y.atan2(x) / std::f64::consts::TAU;
    if signed < 0.0 { signed + 1.0 } else { signed }
}
/// The natural logarithm of a positive, normal number, with a relative error below 1e-12. Unlike a call to the library,
/// it spills no SIMD registers.
#[inline(always)]
pub fn fast_ln(x: f64) -> f64 {
    // The mantissa is brought within a factor of √2 of 1, where the series of 2 artanh converges fast.
    let exponent = (x.to_bits() as i64 - std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64) >> 52;
    let mantissa = f64::from_bits((x.to_bits() as i64 - (exponent << 52)) as u64);
    let s = (mantissa - 1.0) / (mantissa + 1.0);
    let (s2, s4) = (s * s, (s * s) * (s * s));
    let low = (2.0 + s2 * (2.0 / 3.0)) + s4 * (2.0 / 5.0 + s2 * (2.0 / 7.0));
    let high = (2.0 / 9.0 + s2 * (2.0 / 11.0)) + s4 * (2.0 / 13.0 + s2 * (2.0 / 15.0));
    exponent as f64 * std::f64::consts::LN_2 + s * (low + (s4 * s4) * high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_logarithm_matches_the_standard_library() {
        for x in (1..4000)
            .flat_map(|step| [1.0 - f64::from(step) / 4000.0, 0.9_f64.powi(step), 1.0 - 1e-13 * f64::from(step)])
        {
            assert!((fast_ln(x) / x.ln() - 1.0).abs() < 1e-12, "{x}");
        }
    }
}
