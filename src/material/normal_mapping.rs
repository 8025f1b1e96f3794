//! Bump maps and normal maps, which perturb the shading normal.

use crate::geometry::shape::Surface;
use crate::geometry::{Instance, SurfacePoint};
use crate::math::DVec3;
use crate::texture::{ImageTexture, ScalarTexture, TextureCoords};

#[derive(Clone, Debug)]
pub enum NormalPerturbation {
    /// A bump map: the height above the front of the surface, in object-space units.
    BumpMap(ScalarTexture),
    /// A tangent-space normal map and its strengths. Red tilts the normal along u and green along v, each times its
    /// strength.
    NormalMap(ImageTexture, glam::DVec2),
}

impl NormalPerturbation {
    /// The perturbed unit normal, in world space.
    pub fn normal(&self, instance: &Instance, at: &SurfacePoint) -> DVec3 {
        let (shape, point, part) = (&instance.shape, at.object_point, at.part);
        let flat = shape.project(point, part).1;
        let up =
            shape.shading_normal(point, part).map_or(flat, |smooth| smooth.normalize() * smooth.dot(flat).signum());
        let tilted = match self {
            Self::BumpMap(height) => {
                let height = |point: DVec3| height.eval(&TextureCoords::on_surface(instance, point, part));
                let here = height(point);
                up - instance.surface_gradient(point, flat, |near| height(near) - here).reject_from_normalized(up)
            }
            Self::NormalMap(image, strength) => {
                let [along_u, along_v] = match shape.as_mesh().and_then(|mesh| mesh.tangent(point, part)) {
                    Some(tangent) => {
                        let along = tangent.truncate().reject_from_normalized(up).normalize_or_zero();
                        [along, up.cross(along) * tangent.w.signum()]
                    }
                    None => instance.uv_tangents(at, flat, up),
                };
                let local = image.eval_uv(shape.uv(point, part)).truncate() * 2.0 - 1.0;
                along_u * (local.x * strength.x) + along_v * (local.y * strength.y) + up * local.z.max(1e-3)
            }
        };
        instance.world_from_object.normal(tilted.normalize_or(up))
    }
}
