//! Constructive solid geometry (CSG): the union, intersection or difference of solids. The parts of the result are
//! those of its operands, numbered one operand after another.

mod boundary;
mod classify;

use std::sync::{Arc, OnceLock};

pub(super) use boundary::CsgBoundary;
use smallvec::SmallVec;

use super::Surface;
use crate::geometry::bvh::TraversalEntry;
use crate::geometry::{Hit, HitSink, Instance};
use crate::math::{Bounds, DVec2, DVec3, Ray};
use crate::simd::{Simd, simd};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CsgOperation {
    Union,
    Intersection,
    /// The first operand with all the others subtracted.
    Difference,
}

#[derive(Clone, Debug)]
pub struct Csg {
    pub(super) operation: CsgOperation,
    /// Each operand, with the index of its first part.
    pub(super) operands: Vec<(Instance, u32)>,
    bounds: Bounds,
    /// Faces nearer to each other than this along a ray are crossed together, and so leave no sliver between them.
    pub(super) tolerance: f64,
    /// The boundary evaluation. It is computed on first use, since only an area light needs it.
    pub(super) boundary: Arc<OnceLock<CsgBoundary>>,
}

/// A sink that collects every hit ahead of the ray's origin, with the index of the operand that it is on.
struct OperandHits {
    operand: usize,
    found: SmallVec<[(Hit, usize); 16]>,
}

impl HitSink for OperandHits {
    fn t_max(&self) -> f64 {
        f64::INFINITY
    }

    /// Drops duplicates, because a ray exactly through an edge of a mesh hits both triangles there.
    fn accept(&mut self, hit: Hit) {
        let is_duplicate = |(other, operand): &(Hit, usize)| {
            *operand == self.operand
                && other.entering == hit.entering
                && (other.distance - hit.distance).abs() < 1e-14 * hit.distance
        };
        if !self.found.iter().any(is_duplicate) {
            self.found.push((hit, self.operand));
        }
    }
}

impl Csg {
    /// There must be at least one operand, and all must be closed. Returns `None` if their bounding boxes show that the
    /// result is empty.
    pub fn new(operation: CsgOperation, operands: Vec<Instance>) -> Option<Self> {
        let mut boxes = operands.iter().map(Instance::bounds);
        let bounds = match operation {
            CsgOperation::Union => boxes.reduce(Bounds::union),
            CsgOperation::Intersection => boxes.reduce(|a, b| Bounds { min: a.min.max(b.min), max: a.max.min(b.max) }),
            CsgOperation::Difference => boxes.next(),
        };
        let bounds = bounds.filter(|bounds| bounds.min.cmplt(bounds.max).all())?;
        // The error bound of a nested CSG solid includes twice its tolerance, which must not double with each level.
        let excess =
            |operand: &Instance| operand.shape.extra_error_bound() / 2.0 * operand.world_from_object.max_stretch();
        let slack = |operand: &Instance| {
            if operand.shape.has_mesh() {
                operand.coordinate_tolerance()
            } else {
                operand.error_bound - excess(operand)
            }
        };
        let (tolerance, mut parts) = (operands.iter().map(slack).fold(0.0, f64::max), 0);
        let numbered = |operand: Instance| {
            let first = parts;
            parts += operand.shape.part_count();
            (operand, first)
        };
        let operands = operands.into_iter().map(numbered).collect();
        Some(Self { operation, operands, bounds, tolerance, boundary: Arc::default() })
    }

    pub(in crate::geometry) fn operands(&self) -> impl Iterator<Item = &Instance> {
        self.operands.iter().map(|(operand, _)| operand)
    }

    /// Whether a point is inside the result. `depths` counts the shells of each operand around the point.
    fn contains(&self, depths: &[i32]) -> bool {
        match self.operation {
            CsgOperation::Union => depths.iter().any(|&depth| depth > 0),
            CsgOperation::Intersection => depths.iter().all(|&depth| depth > 0),
            CsgOperation::Difference => depths[0] > 0 && depths[1..].iter().all(|&depth| depth <= 0),
        }
    }

    fn is_subtracted(&self, operand: usize) -> bool {
        self.operation == CsgOperation::Difference && operand > 0
    }

    /// Offers the hits at which the ray enters or leaves the result. It works back along the ray from infinity, which
    /// is outside every operand.
    #[simd]
    pub(super) fn intersect<S: Simd, K: HitSink>(
        &self,
        simd: S,
        ray: &Ray,
        stack: &mut [TraversalEntry],
        sink: &mut K,
    ) {
        let mut operand_hits = OperandHits { operand: 0, found: SmallVec::new() };
        for (number, (operand, _)) in self.operands.iter().enumerate() {
            operand_hits.operand = number;
            operand.shape.intersect(simd, &operand.world_from_object.ray_to_object(ray), stack, &mut operand_hits);
        }
        operand_hits.found.sort_unstable_by(|a, b| b.0.distance.total_cmp(&a.0.distance));

        let (mut depths, mut is_inside_after) = (SmallVec::<[i32; 8]>::from_elem(0, self.operands.len()), false);
        let together = self.tolerance / ray.direction.length();
        for group in operand_hits.found.chunk_by(|a, b| a.0.distance - b.0.distance < together) {
            group.iter().for_each(|(hit, operand)| depths[*operand] += if hit.entering { -1 } else { 1 });
            if self.contains(&depths) != is_inside_after {
                let entering = is_inside_after;
                let faces =
                    group.iter().filter(|(hit, operand)| (hit.entering != self.is_subtracted(*operand)) == entering);
                // Of faces that coincide, every ray must hit the same one, or an area light would count both.
                if let Some(&(hit, operand)) = faces.min_by_key(|(_, operand)| *operand) {
                    sink.offer(Hit { distance: hit.distance, part: self.operands[operand].1 + hit.part, entering });
                }
                is_inside_after = !is_inside_after;
            }
        }
    }

    /// The index of the operand that has `part`.
    pub(super) fn operand_of_part(&self, part: u32) -> usize {
        self.operands.partition_point(|(_, first)| *first <= part) - 1
    }

    /// The operand that has `part`, `point` in that operand's space, the operand's own index for the part, and the sign
    /// of the normal, which is -1 for a subtracted operand.
    fn locate(&self, point: DVec3, part: u32) -> (&Instance, DVec3, u32, f64) {
        let number = self.operand_of_part(part);
        let (operand, first) = &self.operands[number];
        (
            operand,
            operand.world_from_object.point_to_object(point),
            part - first,
            if self.is_subtracted(number) { -1.0 } else { 1.0 },
        )
    }

    pub(super) fn shading_normal(&self, point: DVec3, part: u32) -> Option<DVec3> {
        let (operand, point, part, _) = self.locate(point, part);
        Some(operand.world_from_object.normal(operand.shape.shading_normal(point, part)?))
    }
}

impl Surface for Csg {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn is_closed(&self) -> bool {
        true
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let (operand, point, part, sign) = self.locate(point, part);
        let surface = operand.surface_at(point, part);
        (surface.point, surface.normal * sign)
    }

    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        let (operand, point, part, _) = self.locate(point, part);
        operand.shape.uv(point, part)
    }
}
