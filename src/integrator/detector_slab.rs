//! Where a ray meets a detector, allowing for rounding error.
//!
//! A detector is a slab as thick as the rounding error, and a face within the slab lies on the detector. Light counts
//! when it leaves through the back of the slab, or lands on an opaque face inside it.

use crate::geometry::WorldHit;
use crate::math::{Bounds, DVec2, DVec3, Ray};
use crate::scene::CompiledScene;
use crate::sensor::DetectorWindow;
use crate::simd::Simd;
use crate::transport::{RaySegment, Tracer};

/// Half the thickness of a slab, in metres. It is at most `MAX_RELATIVE_HALF_THICKNESS` of the detector's half width.
const HALF_THICKNESS_METRES: f64 = 0.5e-6;
const MAX_RELATIVE_HALF_THICKNESS: f64 = 1e-4;
/// The fraction of [`Instance::coordinate_tolerance`](crate::geometry::Instance::coordinate_tolerance) by which a 32-bit corner may
/// be off.
const CORNER_ROUNDING: f64 = 0.12;
/// The greatest number of objects beside a detector whose rounding error is taken into account.
const MAX_NEIGHBOURS: usize = 256;

pub struct DetectorSlab<'a> {
    /// The index of the detector among all those of the scene.
    pub detector: usize,
    pub window: &'a DetectorWindow,
    pub half_thickness: f64,
    /// Whether a face of an object may lie on the detector.
    is_touched: bool,
}

impl<'a> DetectorSlab<'a> {
    pub fn new(detector: usize, window: &'a DetectorWindow, scene: &CompiledScene) -> Self {
        let DetectorWindow { position, frame, half_size, .. } = window;
        let half = frame.x.abs() * half_size.x + frame.y.abs() * half_size.y;
        let bounds = Bounds { min: position - half, max: position + half };
        let own = (HALF_THICKNESS_METRES / scene.settings.unit.metres)
            .min(MAX_RELATIVE_HALF_THICKNESS * half_size.max_element());
        let own = own.max(1e-12 * bounds.magnitude());
        let neighbours = scene.world.overlapping(bounds.expanded(DVec3::splat(own.max(1e-6 * bounds.magnitude()))));
        let rounding = neighbours
            .take(MAX_NEIGHBOURS)
            .map(|id| scene.world.instance(id))
            .map(|instance| (CORNER_ROUNDING * instance.coordinate_tolerance()).max(4.0 * instance.error_bound));
        let rounding = rounding.reduce(f64::max);
        Self { detector, window, half_thickness: own.max(rounding.unwrap_or(0.0)), is_touched: rounding.is_some() }
    }

    /// The signed distance of `point` in front of the slab's middle plane.
    #[inline(always)]
    pub fn height(&self, point: DVec3) -> f64 {
        (point - self.window.position).dot(self.window.frame.z)
    }

    /// If the light of a segment leaves through the back of the slab, the distance at which it crosses the detector,
    /// and the position on the detector. A ray that starts inside the slab must have come through the face there, and
    /// not off the back of it: see [`PathState::origin_offset`](crate::transport::PathState::origin_offset).
    #[inline(always)]
    pub fn intersect_segment(
        &self,
        RaySegment { ray, length, .. }: &RaySegment,
        origin_offset: f64,
    ) -> Option<(f64, DVec2)> {
        let (height, descent) = (self.height(ray.origin), -ray.direction.dot(self.window.frame.z));
        let is_from_front =
            height > self.half_thickness || (origin_offset >= 0.0 && height + origin_offset >= -self.half_thickness);
        if !(is_from_front && descent > 0.0 && height - descent * length < -self.half_thickness) {
            return None;
        }
        let distance = (height / descent).max(0.0);
        Some((distance, self.window.coordinates_of(ray.at(distance))?))
    }

    /// The end of a shadow ray to `point` on the detector. Returns `None` if a mixed material lies there, which may be
    /// opaque for one path and not for the next. Shadow rays are not sent to such points.
    #[inline(always)]
    pub fn shadow_ray_end<S: Simd>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        point: DVec3,
        faces: &mut Vec<WorldHit>,
    ) -> Option<DVec3> {
        let (scene, normal) = (tracer.scene, self.window.frame.z);
        let front = point + normal * self.half_thickness;
        if !self.is_touched {
            return Some(front);
        }
        scene.world.all_hits(
            simd,
            &Ray { origin: front, direction: -normal },
            2.0 * self.half_thickness,
            &mut tracer.scratch.stack,
            faces,
        );
        match () {
            () if faces.is_empty() || faces.iter().any(|face| scene.is_opaque(face)) => Some(front),
            () if faces.iter().any(|face| scene.is_mix(face)) => None,
            () => Some(point - normal * self.half_thickness),
        }
    }
}
