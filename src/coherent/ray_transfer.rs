//! Ray transfer (ABCD) matrices of general astigmatic systems, and what they do to a Gaussian beam.
//!
//! A ray is its position in a plane and its momentum, which is the part of its wave vector along that plane, in units
//! of the vacuum wavenumber. Both are measured from those of the chief ray.

use glam::{DMat2, DMat4, DVec4, Vec4Swizzles};

use super::extent::Extent;
use crate::math::{Complex, DVec2};

#[derive(Clone, Copy, Debug, Default)]
pub struct ParaxialRay {
    pub position: DVec2,
    pub momentum: DVec2,
}

/// A symplectic 4 × 4 matrix, by its blocks.
#[derive(Clone, Copy, Debug)]
pub struct RayTransfer {
    pub a: DMat2,
    pub b: DMat2,
    pub c: DMat2,
    pub d: DMat2,
}

/// The determinant of `re` + i `im`.
pub fn complex_determinant(re: DMat2, im: DMat2) -> Complex<f64> {
    let mixed = re.x_axis.perp_dot(im.y_axis) + im.x_axis.perp_dot(re.y_axis);
    Complex { re: re.determinant() - im.determinant(), im: mixed }
}

/// The inverse of a matrix, whose entries are not finite if it has none.
pub fn inverse(matrix: DMat2) -> DMat2 {
    let [[a, c], [b, d]] = matrix.to_cols_array_2d();
    DMat2::from_cols_array(&[d, -c, -b, a]) / matrix.determinant()
}

impl RayTransfer {
    /// The symplectic matrix that is nearest to one whose `columns` come from finite differences.
    pub fn symplectic(columns: DMat4) -> Self {
        let form = DMat4::from_cols(DVec4::NEG_Z, DVec4::NEG_W, DVec4::X, DVec4::Y);
        let corrected = |own: DMat4| own * (DMat4::IDENTITY + form * (own.transpose() * form * own - form) * 0.5);
        let DMat4 { x_axis: x, y_axis: y, z_axis: z, w_axis: w } = corrected(corrected(columns));
        let [a, b, c, d] = [(x.xy(), y.xy()), (z.xy(), w.xy()), (x.zw(), y.zw()), (z.zw(), w.zw())]
            .map(|(first, second)| DMat2::from_cols(first, second));
        Self { a, b, c, d }
    }

    pub fn apply(&self, ParaxialRay { position, momentum }: ParaxialRay) -> ParaxialRay {
        ParaxialRay { position: self.a * position + self.b * momentum, momentum: self.c * position + self.d * momentum }
    }

    pub fn inverse(&self) -> Self {
        Self { a: self.d.transpose(), b: -self.b.transpose(), c: -self.c.transpose(), d: self.a.transpose() }
    }

    /// The optical length of a ray less that of the chief ray, from where it starts and where it ends.
    pub fn optical_length(start: ParaxialRay, end: ParaxialRay) -> f64 {
        (end.position.dot(end.momentum) - start.position.dot(start.momentum)) / 2.0
    }

    /// The matrix for a field that is given by its angular spectrum along these `axes`. There the momentum takes the
    /// place of the position, and minus the position that of the momentum.
    pub fn swapped(&self, axes: [bool; 2]) -> Self {
        let mut swapped = *self;
        for axis in (0..2).filter(|&axis| axes[axis]) {
            (*swapped.a.col_mut(axis), *swapped.b.col_mut(axis)) = (self.b.col(axis), -self.a.col(axis));
            (*swapped.c.col_mut(axis), *swapped.d.col_mut(axis)) = (self.d.col(axis), -self.c.col(axis));
        }
        swapped
    }

    /// A bound on the positions of the rays that start within a `support` and a `band` of momenta.
    pub fn footprint(&self, support: Extent, band: Extent) -> Extent {
        support.mapped(self.a) + band.mapped(self.b)
    }

    /// det(A + i B `divergence`), whose square root divides the field on the axis of a Gaussian beam. The beam starts
    /// at its waist, and `divergence` is its width in momentum over its width in position, along each axis.
    pub fn gaussian_determinant(&self, divergence: DVec2) -> Complex<f64> {
        complex_determinant(self.a, self.b * DMat2::from_diagonal(divergence))
    }

    /// The curvature of the wavefront of that beam, as the gradient of its momentum.
    pub fn curvature(&self, divergence: DVec2) -> DMat2 {
        let [narrow, wide] = [divergence.recip(), divergence].map(DMat2::from_diagonal);
        let moments =
            |left: DMat2, right: DMat2| left * narrow * self.a.transpose() + right * wide * self.b.transpose();
        let curvature = moments(self.c, self.d) * inverse(moments(self.a, self.b));
        (curvature + curvature.transpose()) * 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_beam_has_twice_its_rayleigh_range_as_its_radius_there() {
        let free = RayTransfer { a: DMat2::IDENTITY, b: DMat2::IDENTITY * 800.0, c: DMat2::ZERO, d: DMat2::IDENTITY };
        let divergence = DVec2::splat(1.0 / 800.0);
        assert!(free.curvature(divergence).abs_diff_eq(DMat2::IDENTITY / 1600.0, 1e-15));
        assert!((free.gaussian_determinant(divergence).argument().to_degrees() - 90.0).abs() < 1e-12);
    }
}
