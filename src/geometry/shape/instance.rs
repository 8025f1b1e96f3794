//! Instancing: a shared shape with a transform that places it in the world.

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::{DAffine3, DMat3};

use super::{Shape, Surface};
use crate::geometry::{Hit, HitSink};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Frame, Ray, Transform};
use crate::sampling::{fibonacci_lattice, warp};
use crate::simd::Simd;

/// The lower limit on a curved grating's relative groove density. Where the surface turns perpendicular to its chord,
/// the density would reach zero and the number of diffraction orders would be unbounded.
const MIN_GROOVE_DENSITY: f64 = 0.1;

/// The relative floating-point error bound of a hit point. It is some hundreds of units in the last place, which is
/// more than intersection, projection and transformation can lose together.
const RELATIVE_ERROR: f64 = 1e-13;

#[derive(Clone, Debug)]
pub struct Instance {
    pub shape: Arc<Shape>,
    pub world_from_object: Transform,
    /// A bound on how far a computed point lies from the surface, in world space. Spawned rays are offset by this much
    /// to avoid self-intersection.
    pub error_bound: f64,
    /// Whether this instance is the one that is hit where it is coplanar with another.
    pub wins_ties: bool,
    /// The index among the instances that move while the shutter is open, or `None` for a static instance.
    pub moving_index: Option<u32>,
}

/// A point on the surface of an instance.
#[derive(Clone, Copy, Debug)]
pub struct SurfacePoint {
    /// The position in world space.
    pub point: DVec3,
    /// The unit geometric normal in world space, on the front side.
    pub normal: DVec3,
    /// The position in object space.
    pub object_point: DVec3,
    pub part: u32,
}

impl Instance {
    pub fn new(shape: Arc<Shape>, transform: Transform) -> Self {
        let own = shape.bounds();
        let error = RELATIVE_ERROR * (own.magnitude() * transform.max_stretch() + transform.bounds(own).magnitude())
            + shape.extra_error_bound() * transform.max_stretch();
        Self { shape, world_from_object: transform, error_bound: error, wins_ties: false, moving_index: None }
    }

    /// A copy of this instance with another transform. If that transform is singular, as when an object has shrunk to
    /// nothing, the copy gets a tiny uniform scale.
    pub(in crate::geometry) fn with_transform(&self, world_from_object: DAffine3) -> Self {
        let tiny =
            DAffine3 { matrix3: DMat3::IDENTITY * 1e-12 * self.world_from_object.max_stretch(), ..world_from_object };
        let transform =
            Transform::new(world_from_object).or_else(|| Transform::new(tiny)).unwrap_or(self.world_from_object);
        Self { wins_ties: self.wins_ties, moving_index: self.moving_index, ..Self::new(self.shape.clone(), transform) }
    }

    pub fn bounds(&self) -> Bounds {
        self.world_from_object.bounds(self.shape.bounds()).expanded(DVec3::splat(self.error_bound))
    }

    /// A bounding sphere of the whole shape, in world space.
    pub fn bounding_sphere(&self) -> BoundingSphere {
        match (&*self.shape, self.world_from_object.uniform_scale()) {
            (Shape::Sphere(sphere), Some(scale)) => {
                BoundingSphere { centre: self.world_from_object.point(sphere.center), radius: sphere.radius * scale }
            }
            (shape, Some(scale)) => {
                let own = BoundingSphere::around(shape.bounds());
                BoundingSphere { centre: self.world_from_object.point(own.centre), radius: own.radius * scale }
            }
            _ => BoundingSphere::around(self.bounds()),
        }
    }

    /// How far the faces may lie from where their author meant them to be, in world space. The bound is larger for a
    /// mesh, because a mesh file's coordinates have fewer digits than a scene file's.
    pub fn coordinate_tolerance(&self) -> f64 {
        (if self.shape.has_mesh() { 1e-6 } else { 1e-9 })
            * self.shape.bounds().magnitude()
            * self.world_from_object.max_stretch()
    }

    /// Projects `object_point`, which is on or next to the surface, onto `part` of it.
    #[inline(always)]
    pub fn surface_at(&self, object_point: DVec3, part: u32) -> SurfacePoint {
        let (object_point, normal) = self.shape.project(object_point, part);
        let (point, normal) = (self.world_from_object.point(object_point), self.world_from_object.normal(normal));
        SurfacePoint { point, normal, object_point, part }
    }

    /// The unit shading normal in world space, interpolated from a mesh's vertex normals. It may face either side.
    #[inline(always)]
    pub fn shading_normal(&self, at: &SurfacePoint) -> Option<DVec3> {
        Some(self.world_from_object.normal(self.shape.shading_normal(at.object_point, at.part)?.normalize()))
    }

    /// The gradient of a function along a surface with this `normal`, by finite differences in object space. `change`
    /// gives the function's increase from `point` to a point nearby.
    pub fn surface_gradient(&self, point: DVec3, normal: DVec3, change: impl Fn(DVec3) -> f64) -> DVec3 {
        let (frame, step) = (Frame::from_z(normal), 1e-8 * self.shape.bounds().diagonal());
        [frame.x, frame.y].map(|tangent| tangent * change(point + tangent * step) / step).iter().sum()
    }

    /// The object-space gradient along the surface of the texture coordinate u (`axis` 0) or v (`axis` 1).
    pub fn uv_gradient(&self, point: DVec3, part: u32, normal: DVec3, axis: usize) -> DVec3 {
        let here = self.shape.uv(point, part)[axis];
        // On a sphere or cone, u wraps round.
        self.surface_gradient(point, normal, |near| {
            let change = self.shape.uv(near, part)[axis] - here;
            change - change.round()
        })
    }

    /// The directions of dp/du and dp/dv: the unit tangent along which u grows while v is constant, and the one along
    /// which v grows while u is constant. Both are in object space and perpendicular to `up`.
    pub fn uv_tangents(&self, at: &SurfacePoint, normal: DVec3, up: DVec3) -> [DVec3; 2] {
        let [of_u, of_v] = [0, 1].map(|axis| self.uv_gradient(at.object_point, at.part, normal, axis));
        [(of_v, of_u), (of_u, of_v)].map(|(level, rising)| {
            let along = level.cross(up).normalize_or_zero();
            along * along.dot(rising).signum()
        })
    }

    /// The world-space unit tangent that is rotated from the u direction towards v by `angle_radians`, in radians.
    pub fn tangent_at_angle(&self, at: &SurfacePoint, angle_radians: f64) -> DVec3 {
        let normal = self.shape.project(at.object_point, at.part).1;
        let [u, v] = self.uv_tangents(at, normal, normal).map(|along| self.world_from_object.vector(along));
        let Frame { x, y, .. } =
            if u == DVec3::ZERO { Frame::upright(at.normal) } else { Frame::with_tangent(at.normal, u) };
        x * angle_radians.cos() + if y.dot(v) < 0.0 { -y } else { y } * angle_radians.sin()
    }

    /// A world-space direction whose tangential component points where u grows fastest.
    pub fn u_gradient_direction(&self, at: &SurfacePoint) -> DVec3 {
        self.world_from_object.normal(self.uv_gradient(
            at.object_point,
            at.part,
            self.shape.project(at.object_point, at.part).1,
            0,
        ))
    }

    /// For a grating, a world-space direction whose tangential component lies across the grooves, and the relative
    /// groove density: the number of grooves in one nominal pitch along the surface. Grooves are evenly spaced in u or,
    /// if they are `circular`, in the distance from the object's y axis.
    ///
    /// A ruling engine spaces the grooves of a curved blank evenly along its chord. The same spacing is used on a
    /// mirror, a lens, and a hollow that is cut in a solid.
    pub fn groove_direction_and_density(&self, at: &SurfacePoint, circular: bool) -> (DVec3, f64) {
        let vertex = (self.shape.is_optical_element() || matches!(*self.shape, Shape::Csg(_)))
            .then(|| self.surface_at(BoundingSphere::around(self.shape.bounds()).centre, at.part))
            .filter(|vertex| {
                let is_concave = (vertex.point - at.point).dot(at.normal) > 0.0;
                vertex.normal.dot(at.normal) > 0.0 && (is_concave || !matches!(*self.shape, Shape::Csg(_)))
            });
        let across = match circular {
            true => self.world_from_object.normal(at.object_point.with_y(0.0)),
            false => self.u_gradient_direction(vertex.as_ref().unwrap_or(at)),
        };
        (across, vertex.map_or(1.0, |_| across.normalize_or_zero().cross(at.normal).length().max(MIN_GROOVE_DENSITY)))
    }

    /// The surface area in world space. Under a non-uniform scale, that of a box or curved shape is integrated
    /// numerically to a relative error of about 1e-5.
    pub fn area(&self) -> f64 {
        if let Some(scale) = self.world_from_object.uniform_scale() {
            return self.shape.area() * scale * scale;
        }
        let points = match &*self.shape {
            Shape::Mesh(mesh) => return mesh.area_vectors().map(|area| self.world_from_object.area_scale(area)).sum(),
            Shape::Quad(_) | Shape::Disc(_) | Shape::Polygon(_) => 1,
            shape if shape.has_mesh() => 1 << 19,
            _ => 1 << 16,
        };
        let (mut sum, mut total) = (0.0, 0.0);
        for (point, part) in
            (0..points).filter_map(|index| self.shape.sample(fibonacci_lattice(index, points, DVec2::splat(0.5))))
        {
            let weight = 1.0 / self.shape.pdf_area(point, part);
            sum += weight * self.world_from_object.area_scale(self.shape.project(point, part).1);
            total += weight;
        }
        if total > 0.0 { self.shape.area() * sum / total } else { 0.0 }
    }

    /// Whether a line can meet the front of the surface at one point only.
    pub fn is_convex(&self) -> bool {
        matches!(*self.shape, Shape::Sphere(_) | Shape::Cuboid(_) | Shape::Quad(_) | Shape::Polygon(_) | Shape::Disc(_))
    }

    /// The point at which the line of `ray` meets the front of a convex shape, even if that is behind the ray's origin.
    pub fn front_hit_on_line<S: Simd>(&self, simd: S, ray: &Ray) -> Option<SurfacePoint> {
        struct FrontHitSink(Option<Hit>);
        impl HitSink for FrontHitSink {
            fn t_max(&self) -> f64 {
                f64::INFINITY
            }

            fn accept(&mut self, hit: Hit) {
                self.0 = self.0.or(hit.entering.then_some(hit));
            }
        }
        let ball = BoundingSphere::around(self.bounds());
        let origin = ray.at((ball.centre - ray.origin).dot(ray.direction) - 2.0 * ball.radius);
        let (ray, mut front) = (self.world_from_object.ray_to_object(&Ray { origin, ..*ray }), FrontHitSink(None));
        self.shape.intersect(simd, &ray, &mut [], &mut front);
        front.0.map(|hit| self.surface_at(ray.at(hit.distance), hit.part))
    }

    /// The cone that an undistorted sphere subtends at `viewer`: the sphere's centre and radius in world space, and
    /// 1 - cos of the cone's half angle. Returns `None` for any other shape, and for a viewer inside the sphere.
    #[inline(always)]
    fn subtended_cone(&self, viewer: DVec3) -> Option<(DVec3, f64, f64)> {
        let Shape::Sphere(sphere) = &*self.shape else { return None };
        let (center, radius) =
            (self.world_from_object.point(sphere.center), sphere.radius * self.world_from_object.uniform_scale()?);
        let sin_squared = radius * radius / center.distance_squared(viewer);
        (sin_squared < 1.0).then(|| (center, radius, sin_squared / (1.0 + (1.0 - sin_squared).sqrt())))
    }

    /// Samples a point on the surface for next-event estimation from `viewer`. A sphere is sampled uniformly in the
    /// solid angle that it subtends, with the pdf of [`Self::cone_pdf_solid_angle`]. Where that returns `None`, the
    /// point is sampled by area with [`Shape::sample`].
    #[inline(always)]
    pub fn sample_from(&self, viewer: DVec3, u: DVec2) -> Option<SurfacePoint> {
        let Some((center, radius, one_minus_cos)) = self.subtended_cone(viewer) else {
            let (point, part) = self.shape.sample(u)?;
            return Some(self.surface_at(point, part));
        };
        let (axis, distance) = (center - viewer).normalize_and_length();
        let local = warp::spherical_cap(u, one_minus_cos);
        let half_chord = (radius * radius - distance * distance * local.truncate().length_squared()).max(0.0).sqrt();
        let ray = Ray { origin: viewer, direction: Frame::from_z(axis).to_world(local) };
        Some(self.surface_at(self.world_from_object.ray_to_object(&ray).at(distance * local.z - half_chord), 0))
    }

    /// The solid-angle pdf of [`Self::sample_from`] if it samples the cone that a sphere subtends at `viewer`, or
    /// `None` if it samples by area.
    #[inline(always)]
    pub fn cone_pdf_solid_angle(&self, viewer: DVec3) -> Option<f64> {
        self.subtended_cone(viewer).map(|(_, _, one_minus_cos)| 1.0 / (TAU * one_minus_cos))
    }
}
