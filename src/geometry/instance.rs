//! A shape placed in the world.

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::{DAffine3, DMat3};

use super::shape::{Shape, Surface};
use super::{Hit, Sink};
use crate::math::{Ball, Bounds, DVec2, DVec3, Frame, Ray, Transform};
use crate::sampling::{lattice, warp};
use crate::simd::Simd;

/// Where a curved grating turns square to its chord, its orders would be without number.
const LEAST_DENSITY: f64 = 0.1;

/// Some hundreds of units in the last place: more than intersection, projection and transform can lose together.
const RELATIVE_ERROR: f64 = 1e-13;

#[derive(Clone, Debug)]
pub struct Instance {
    pub shape: Arc<Shape>,
    pub transform: Transform,
    /// A bound on how far a computed point lies from the surface. Rays leave from this far off it.
    pub error: f64,
    /// Whether it is the one that is hit where it lies in the same plane as another.
    pub wins_ties: bool,
    /// Its number among the instances that move while the shutter is open.
    pub mover: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct SurfacePoint {
    pub point: DVec3,
    /// Of unit length, on the front.
    pub normal: DVec3,
    pub object_point: DVec3,
    pub part: u32,
}

impl Instance {
    pub fn new(shape: Arc<Shape>, transform: Transform) -> Self {
        let own = shape.bounds();
        let error = RELATIVE_ERROR * (own.magnitude() * transform.stretch() + transform.bounds(own).magnitude())
            + shape.own_error() * transform.stretch();
        Self { shape, transform, error, wins_ties: false, mover: None }
    }

    /// The same somewhere else. One that has shrunk to nothing is left as a speck.
    pub(super) fn moved(&self, world_from_object: DAffine3) -> Self {
        let speck = DAffine3 { matrix3: DMat3::IDENTITY * 1e-12 * self.transform.stretch(), ..world_from_object };
        let transform = Transform::new(world_from_object).or_else(|| Transform::new(speck)).unwrap_or(self.transform);
        Self { wins_ties: self.wins_ties, mover: self.mover, ..Self::new(self.shape.clone(), transform) }
    }

    pub fn bounds(&self) -> Bounds {
        self.transform.bounds(self.shape.bounds()).grown(DVec3::splat(self.error))
    }

    /// It holds the whole shape.
    pub fn ball(&self) -> Ball {
        match (&*self.shape, self.transform.uniform_scale()) {
            (Shape::Sphere(sphere), Some(scale)) => {
                Ball { centre: self.transform.point(sphere.center), radius: sphere.radius * scale }
            }
            (shape, Some(scale)) => {
                let own = Ball::around(shape.bounds());
                Ball { centre: self.transform.point(own.centre), radius: own.radius * scale }
            }
            _ => Ball::around(self.bounds()),
        }
    }

    /// How far its faces may lie from where their author meant: a file's digits run out before a scene's do.
    pub fn rounding(&self) -> f64 {
        (if self.shape.has_mesh() { 1e-6 } else { 1e-9 }) * self.shape.bounds().magnitude() * self.transform.stretch()
    }

    /// The point of the surface at or next to `object_point`.
    #[inline(always)]
    pub fn surface_at(&self, object_point: DVec3, part: u32) -> SurfacePoint {
        let (object_point, normal) = self.shape.project(object_point, part);
        let (point, normal) = (self.transform.point(object_point), self.transform.normal(normal));
        SurfacePoint { point, normal, object_point, part }
    }

    /// The interpolated unit normal of a smooth mesh, on either side.
    #[inline(always)]
    pub fn smooth_normal(&self, at: &SurfacePoint) -> Option<DVec3> {
        Some(self.transform.normal(self.shape.smooth_normal(at.object_point, at.part)?.normalize()))
    }

    /// In object space, along a surface with this `normal`, of a function that gives its `change` from `point` to a
    /// point nearby.
    pub fn gradient(&self, point: DVec3, normal: DVec3, change: impl Fn(DVec3) -> f64) -> DVec3 {
        let (frame, step) = (Frame::about(normal), 1e-8 * self.shape.bounds().diagonal());
        [frame.x, frame.y].map(|tangent| tangent * change(point + tangent * step) / step).iter().sum()
    }

    /// The same of u or v.
    pub fn uv_gradient(&self, point: DVec3, part: u32, normal: DVec3, axis: usize) -> DVec3 {
        let here = self.shape.uv(point, part)[axis];
        // On a sphere or cone, u wraps round.
        self.gradient(point, normal, |near| {
            let change = self.shape.uv(near, part)[axis] - here;
            change - change.round()
        })
    }

    /// In object space and square to `up`, the unit direction in which u grows and v stays the same, and the other.
    pub fn uv_lines(&self, at: &SurfacePoint, normal: DVec3, up: DVec3) -> [DVec3; 2] {
        let [of_u, of_v] = [0, 1].map(|axis| self.uv_gradient(at.object_point, at.part, normal, axis));
        [(of_v, of_u), (of_u, of_v)].map(|(level, rising)| {
            let along = level.cross(up).normalize_or_zero();
            along * along.dot(rising).signum()
        })
    }

    /// The unit direction along the surface that is turned from u towards v by an angle in radians.
    pub fn bearing(&self, at: &SurfacePoint, angle: f64) -> DVec3 {
        let normal = self.shape.project(at.object_point, at.part).1;
        let [u, v] = self.uv_lines(at, normal, normal).map(|along| self.transform.vector(along));
        let Frame { x, y, .. } =
            if u == DVec3::ZERO { Frame::upright(at.normal) } else { Frame::with_tangent(at.normal, u) };
        x * angle.cos() + if y.dot(v) < 0.0 { -y } else { y } * angle.sin()
    }

    /// A direction whose part along the surface is that in which u grows fastest.
    pub fn along_u(&self, at: &SurfacePoint) -> DVec3 {
        self.transform.normal(self.uv_gradient(
            at.object_point,
            at.part,
            self.shape.project(at.object_point, at.part).1,
            0,
        ))
    }

    /// For a grating, a direction whose part along the surface lies across the grooves, and their number in one pitch of the
    /// surface. They are evenly spaced in u, or if they are `circular` in the distance from the object's y axis.
    ///
    /// A ruling engine spaces the grooves of a curved blank evenly along its chord, and so do a mirror, a lens, and a
    /// hollow that is cut in a solid.
    pub fn ruling(&self, at: &SurfacePoint, circular: bool) -> (DVec3, f64) {
        let vertex = matches!(*self.shape, Shape::Dish(_) | Shape::Lens(_) | Shape::Csg(_))
            .then(|| self.surface_at(Ball::around(self.shape.bounds()).centre, at.part))
            .filter(|vertex| {
                let is_concave = (vertex.point - at.point).dot(at.normal) > 0.0;
                vertex.normal.dot(at.normal) > 0.0 && (is_concave || !matches!(*self.shape, Shape::Csg(_)))
            });
        let across = match circular {
            true => self.transform.normal(at.object_point.with_y(0.0)),
            false => self.along_u(vertex.as_ref().unwrap_or(at)),
        };
        (across, vertex.map_or(1.0, |_| across.normalize_or_zero().cross(at.normal).length().max(LEAST_DENSITY)))
    }

    /// In world space. If it is stretched, a box or curved shape is summed to about 1e-5.
    pub fn area(&self) -> f64 {
        if let Some(scale) = self.transform.uniform_scale() {
            return self.shape.area() * scale * scale;
        }
        let points = match &*self.shape {
            Shape::Mesh(mesh) => return mesh.area_vectors().map(|area| self.transform.area_scale(area)).sum(),
            Shape::Quad(_) | Shape::Disc(_) | Shape::Polygon(_) => 1,
            shape if shape.has_mesh() => 1 << 19,
            _ => 1 << 16,
        };
        let (mut sum, mut total) = (0.0, 0.0);
        for (point, part) in
            (0..points).filter_map(|index| self.shape.sample(lattice(index, points, DVec2::splat(0.5))))
        {
            let weight = 1.0 / self.shape.pdf_area(point, part);
            sum += weight * self.transform.area_scale(self.shape.project(point, part).1);
            total += weight;
        }
        if total > 0.0 { self.shape.area() * sum / total } else { 0.0 }
    }

    /// Whether a line can meet its front at one point only.
    pub fn is_convex(&self) -> bool {
        matches!(*self.shape, Shape::Sphere(_) | Shape::Cuboid(_) | Shape::Quad(_) | Shape::Polygon(_) | Shape::Disc(_))
    }

    /// That point, of a convex shape, for a line that comes from far behind the origin of `ray`.
    pub fn front_along<S: Simd>(&self, simd: S, ray: &Ray) -> Option<SurfacePoint> {
        struct Front(Option<Hit>);
        impl Sink for Front {
            fn limit(&self) -> f64 {
                f64::INFINITY
            }

            fn accept(&mut self, hit: Hit) {
                self.0 = self.0.or(hit.entering.then_some(hit));
            }
        }
        let ball = Ball::around(self.bounds());
        let origin = ray.at((ball.centre - ray.origin).dot(ray.direction) - 2.0 * ball.radius);
        let (ray, mut front) = (self.transform.ray_to_object(&Ray { origin, ..*ray }), Front(None));
        self.shape.intersect(simd, &ray, &mut [], &mut front);
        front.0.map(|hit| self.surface_at(ray.at(hit.distance), hit.part))
    }

    /// The cone in which a round sphere is seen from outside: its centre, its radius, and 1 - cos of the half angle.
    #[inline(always)]
    fn cone_from(&self, viewer: DVec3) -> Option<(DVec3, f64, f64)> {
        let Shape::Sphere(sphere) = &*self.shape else { return None };
        let (center, radius) = (self.transform.point(sphere.center), sphere.radius * self.transform.uniform_scale()?);
        let sin_squared = radius * radius / center.distance_squared(viewer);
        (sin_squared < 1.0).then(|| (center, radius, sin_squared / (1.0 + (1.0 - sin_squared).sqrt())))
    }

    /// A point of the surface for `viewer` to look at, with the density that [`Self::pdf_in_cone`] gives, or else with
    /// that of [`Shape::sample`].
    #[inline(always)]
    pub fn sample_from(&self, viewer: DVec3, u: DVec2) -> Option<SurfacePoint> {
        let Some((center, radius, height)) = self.cone_from(viewer) else {
            let (point, part) = self.shape.sample(u)?;
            return Some(self.surface_at(point, part));
        };
        let (axis, distance) = (center - viewer).normalize_and_length();
        let local = warp::spherical_cap(u, height);
        let half_chord = (radius * radius - distance * distance * local.truncate().length_squared()).max(0.0).sqrt();
        let ray = Ray { origin: viewer, direction: Frame::about(axis).world(local) };
        Some(self.surface_at(self.transform.ray_to_object(&ray).at(distance * local.z - half_chord), 0))
    }

    /// Per steradian, if [`Self::sample_from`] chooses within the cone in which `viewer` sees a sphere.
    #[inline(always)]
    pub fn pdf_in_cone(&self, viewer: DVec3) -> Option<f64> {
        self.cone_from(viewer).map(|(_, _, height)| 1.0 / (TAU * height))
    }
}
