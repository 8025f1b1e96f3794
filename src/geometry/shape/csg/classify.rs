//! Set membership classification for CSG (Tilove 1980): whether a ball lies inside a solid or outside it, and whether a
//! piece of an operand's surface is part of the CSG solid's. `None` stands for "partly, or too near to tell".

use smallvec::SmallVec;

use super::{Csg, CsgOperation};
use crate::geometry::shape::{Shape, Surface};
use crate::geometry::{Hit, HitSink, TraversalStack};
use crate::math::{BoundingSphere, DVec3, Ray, Transform};
use crate::simd::{InstructionSet, Kernel, Simd};

/// The direction of test rays. No face that a person would type is parallel to it.
const TEST_DIRECTION: DVec3 = DVec3::new(0.381_966_011, 0.839_099_631, 0.236_067_977);

struct ShapeHitsSink {
    t_max: f64,
    found: SmallVec<[Hit; 4]>,
}

impl HitSink for ShapeHitsSink {
    fn t_max(&self) -> f64 {
        self.t_max
    }

    fn accept(&mut self, hit: Hit) {
        self.found.push(hit);
    }
}

/// Finds every hit of a ray on a shape before a limit.
struct IntersectShape<'a>(&'a Shape, Ray, f64);

impl Kernel for IntersectShape<'_> {
    type Output = SmallVec<[Hit; 4]>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let mut hits = ShapeHitsSink { t_max: self.2, found: SmallVec::new() };
        self.0.intersect(simd, &self.1, TraversalStack::default().entries(), &mut hits);
        hits.found
    }
}

/// A sphere that bounds what `ball` becomes in the object space of an operand.
fn to_object(transform: &Transform, ball: BoundingSphere) -> BoundingSphere {
    // The greatest row sum of a Gram matrix bounds its eigenvalues, and so the square of any stretch.
    let squared_stretch = transform.inverse_parts().map_or(1.0, |(_, linear)| {
        let gram = linear.transpose() * *linear;
        (gram.x_axis.abs() + gram.y_axis.abs() + gram.z_axis.abs()).max_element()
    });
    BoundingSphere { centre: transform.point_to_object(ball.centre), radius: ball.radius * squared_stretch.sqrt() }
}

/// Kleene's conjunction: false if any is false, or else unknown if any is unknown.
fn kleene_and(claims: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut is_certain = true;
    for claim in claims {
        if claim == Some(false) {
            return claim;
        }
        is_certain &= claim.is_some();
    }
    is_certain.then_some(true)
}

#[derive(Clone, Copy, Debug)]
pub struct CsgClassifier(InstructionSet);

impl CsgClassifier {
    /// The classifier uses the instruction set that every processor has, so that a light has the same area on all of
    /// them.
    pub fn new() -> Self {
        Self(InstructionSet::available().pop().expect("there is always a baseline"))
    }

    fn is_inside(self, solid: &Shape, ball: BoundingSphere) -> Option<bool> {
        let is_clear = match solid {
            _ if !solid.bounds().overlaps(ball.bounds()) => return Some(false),
            Shape::Csg(csg) => {
                let defers = kleene_and((0..csg.operands.len()).map(|operand| self.defers(csg, operand, ball)))?;
                return Some(defers != (csg.operation == CsgOperation::Union));
            }
            _ => !solid.may_overlap(ball),
        };
        is_clear.then(|| {
            let hits = self.0.run(IntersectShape(
                solid,
                Ray { origin: ball.centre, direction: TEST_DIRECTION },
                f64::INFINITY,
            ));
            hits.iter().map(|hit| if hit.entering { -1 } else { 1 }).sum::<i32>() > 0
        })
    }

    /// Whether the operand `number` leaves it to the other operands to decide what is solid in `ball`.
    fn defers(self, csg: &Csg, number: usize, ball: BoundingSphere) -> Option<bool> {
        let operand = &csg.operands[number].0;
        let is_inside = self.is_inside(&operand.shape, to_object(&operand.world_from_object, ball))?;
        Some(match csg.operation {
            CsgOperation::Union => !is_inside,
            CsgOperation::Intersection => is_inside,
            CsgOperation::Difference => is_inside == (number == 0),
        })
    }

    /// Whether the surface of the primitive that has `part` is, within `ball`, also the surface of `solid`.
    pub fn is_exposed(self, solid: &Shape, part: u32, ball: BoundingSphere) -> Option<bool> {
        let Shape::Csg(csg) = solid else { return Some(true) };
        let (owner, ball) = (csg.operand_of_part(part), BoundingSphere { radius: ball.radius + csg.tolerance, ..ball });
        let (operand, first) = &csg.operands[owner];
        kleene_and((0..csg.operands.len()).map(|number| match number == owner {
            true => self.is_exposed(&operand.shape, part - first, to_object(&operand.world_from_object, ball)),
            false => self.defers(csg, number, ball),
        }))
    }

    /// Whether a ray can hit `part` of the CSG `solid` at `point`, which lies on that part.
    pub fn is_hit(self, solid: &Shape, point: DVec3, part: u32) -> bool {
        let (normal, height) = (solid.project(point, part).1, 2.0 * solid.extra_error_bound());
        let ray = Ray { origin: point + normal * height, direction: -normal };
        self.0.run(IntersectShape(solid, ray, 2.0 * height)).iter().any(|hit| hit.part == part)
    }
}
