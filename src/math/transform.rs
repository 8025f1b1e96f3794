//! Invertible affine transforms from object space to world space.

use glam::{DAffine3, DVec3};

use super::{Bounds, Ray};

#[derive(Clone, Copy, Debug)]
pub struct Transform {
    world_from_object: DAffine3,
    object_from_world: DAffine3,
    is_identity: bool,
}

impl Transform {
    pub const IDENTITY: Self =
        Self { world_from_object: DAffine3::IDENTITY, object_from_world: DAffine3::IDENTITY, is_identity: true };

    /// Returns `None` if the transform is singular or overflows.
    pub fn new(world_from_object: DAffine3) -> Option<Self> {
        let linear = world_from_object.matrix3;
        let volume_if_square = linear.x_axis.length() * linear.y_axis.length() * linear.z_axis.length();
        if !world_from_object.is_finite() || linear.determinant().abs() <= 1e-12 * volume_if_square {
            return None;
        }
        let object_from_world = world_from_object.inverse();
        let is_identity = world_from_object == DAffine3::IDENTITY;
        object_from_world.is_finite().then_some(Self { world_from_object, object_from_world, is_identity })
    }

    pub fn world_from_object(&self) -> DAffine3 {
        self.world_from_object
    }

    #[inline(always)]
    pub fn point(&self, point: DVec3) -> DVec3 {
        if self.is_identity { point } else { self.world_from_object.transform_point3(point) }
    }

    #[inline(always)]
    pub fn vector(&self, vector: DVec3) -> DVec3 {
        self.world_from_object.transform_vector3(vector)
    }

    /// Transforms a normal to world space by the inverse transpose, without normalising it. That keeps the normal on
    /// its side of the surface, under a reflection too.
    #[inline(always)]
    fn covector(&self, normal: DVec3) -> DVec3 {
        self.object_from_world.matrix3.transpose_mul_vec3(normal)
    }

    #[inline(always)]
    pub fn normal(&self, normal: DVec3) -> DVec3 {
        if self.is_identity { normal } else { self.covector(normal).normalize() }
    }

    /// The world-space area per unit of object-space area, for a surface with this unit normal in object space.
    #[inline(always)]
    pub fn area_scale(&self, normal: DVec3) -> f64 {
        if self.is_identity {
            return 1.0;
        }
        self.world_from_object.matrix3.determinant().abs() * self.covector(normal).length()
    }

    /// The factor of [`Self::area_scale`], for a surface with this unit normal in world space.
    pub fn area_scale_from_world(&self, normal: DVec3) -> f64 {
        let linear = self.world_from_object.matrix3;
        linear.determinant().abs() / linear.transpose_mul_vec3(normal).length()
    }

    /// The scale factor, if the transform preserves angles.
    pub fn uniform_scale(&self) -> Option<f64> {
        let linear = self.world_from_object.matrix3;
        let squared = linear.x_axis.length_squared();
        (linear.transpose() * linear / squared).abs_diff_eq(glam::DMat3::IDENTITY, 1e-12).then(|| squared.sqrt())
    }

    /// An upper bound on the factor by which any coordinate can grow (the matrix's infinity norm).
    pub fn max_stretch(&self) -> f64 {
        let linear = self.world_from_object.matrix3;
        (linear.x_axis.abs() + linear.y_axis.abs() + linear.z_axis.abs()).max_element()
    }

    /// A lower bound on the factor by which any length can change. It is exact for a rotation and a scale along the axes.
    pub fn min_stretch(&self) -> f64 {
        let inverse = self.object_from_world.matrix3;
        let gram = inverse * inverse.transpose();
        // Gershgorin's circles bound its greatest eigenvalue.
        1.0 / (gram.x_axis.abs() + gram.y_axis.abs() + gram.z_axis.abs()).max_element().sqrt()
    }

    pub fn bounds(&self, bounds: Bounds) -> Bounds {
        Bounds::around(bounds.corners().map(|corner| self.point(corner)))
    }

    /// The translation that [`Self::ray_to_object`] subtracts and the matrix that it then applies, or `None` for the
    /// identity.
    #[inline(always)]
    pub fn inverse_parts(&self) -> Option<(DVec3, &glam::DMat3)> {
        (!self.is_identity).then_some((self.world_from_object.translation, &self.object_from_world.matrix3))
    }

    #[inline(always)]
    pub fn point_to_object(&self, point: DVec3) -> DVec3 {
        self.ray_to_object(&Ray { origin: point, direction: DVec3::ZERO }).origin
    }

    #[inline(always)]
    pub fn ray_to_object(&self, ray: &Ray) -> Ray {
        if self.is_identity {
            return *ray;
        }
        // Subtracting first keeps the precision of a small object that stands far from the origin.
        let (linear, offset) = (self.object_from_world.matrix3, ray.origin - self.world_from_object.translation);
        Ray { origin: linear * offset, direction: linear * ray.direction }
    }
}
