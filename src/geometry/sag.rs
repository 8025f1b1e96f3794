//! The sag of an optical surface: a conic, an even asphere, a cylinder or a toroid, with its vertex at the origin and its
//! axis along z.

use super::Conic;
use crate::math::{DVec2, DVec3};

#[derive(Clone, Debug, PartialEq)]
pub struct Sag {
    /// The conic of the section in the y-z plane.
    pub conic: Conic,
    /// The coefficients of r², r⁴ and so on, which are added to that section.
    pub even_terms: Vec<f64>,
    /// For a toroid, the curvature along x of the circle on which the section is swept. It is 0 for a cylinder, and
    /// `None` if the section is turned about the z axis.
    pub sweep_curvature: Option<f64>,
}

impl From<Conic> for Sag {
    fn from(conic: Conic) -> Self {
        Self { conic, even_terms: Vec::new(), sweep_curvature: None }
    }
}

impl Sag {
    pub fn flat() -> Self {
        Conic { curvature: 0.0, conic_constant: 0.0 }.into()
    }

    /// Whether the surface is its conic alone, whose intersections have a closed form.
    #[inline]
    pub fn is_conic(&self) -> bool {
        self.sweep_curvature.is_none() && self.even_terms.iter().all(|&term| term == 0.0)
    }

    /// The curvature at the vertex in the y-z plane, which counts the term in r².
    pub fn paraxial_curvature(&self) -> f64 {
        self.conic.curvature + 2.0 * self.even_terms.first().unwrap_or(&0.0)
    }

    /// The height of the section at this squared distance from the axis, and its derivative by that square.
    fn section(&self, squared_radius: f64) -> [f64; 2] {
        let Conic { curvature, conic_constant } = self.conic;
        let squared_root = 1.0 - (1.0 + conic_constant) * curvature * curvature * squared_radius;
        // A hemisphere's rim may round to just outside it.
        let root = if squared_root.abs() < 1e-14 { 1e-9 } else { squared_root.sqrt() };
        let (mut sum, mut derivative) = (0.0, 0.0);
        for term in self.even_terms.iter().rev() {
            (sum, derivative) = (sum * squared_radius + term, derivative * squared_radius + sum);
        }
        [
            squared_radius * (curvature / (1.0 + root) + sum),
            curvature / (2.0 * root) + sum + squared_radius * derivative,
        ]
    }

    /// The height at `point` and its gradient. Both are NaN beyond the rim of a sphere or an ellipsoid.
    pub fn height_and_gradient(&self, point: DVec2) -> (f64, DVec2) {
        let Some(sweep) = self.sweep_curvature else {
            let [height, derivative] = self.section(point.length_squared());
            return (height, point * (2.0 * derivative));
        };
        let [height, derivative] = self.section(point.y * point.y);
        let curvature = sweep / (1.0 - sweep * height);
        let root = (1.0 - (curvature * point.x).powi(2)).sqrt();
        (
            height + curvature * point.x * point.x / (1.0 + root),
            DVec2::new(curvature * point.x, 2.0 * point.y * derivative) / root,
        )
    }

    pub fn height(&self, point: DVec2) -> f64 {
        self.height_and_gradient(point).0
    }

    /// The nearest point on the surface, by a step of Newton's method, and the unit normal on its +z side.
    #[inline(always)]
    pub fn project(&self, point: DVec3) -> (DVec3, DVec3) {
        if self.is_conic() {
            return self.conic.project(point);
        }
        let (height, gradient) = self.height_and_gradient(point.truncate());
        let normal = (-gradient).extend(1.0).normalize();
        (point - normal * ((point.z - height) * normal.z), normal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toroid_with_equal_radii_is_a_sphere() {
        let sphere = Sag::from(Conic { curvature: 0.2, conic_constant: 0.0 });
        let (toroid, point) = (Sag { sweep_curvature: Some(0.2), ..sphere }, DVec2::new(3.0, -2.0));
        let (height, gradient) = toroid.height_and_gradient(point);
        assert!((height - (5.0 - 12_f64.sqrt())).abs() < 1e-14 && gradient.abs_diff_eq(point / 12_f64.sqrt(), 1e-14));
    }
}
