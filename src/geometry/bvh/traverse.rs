//! Walks the tree along a ray, nearest child first, or through a box.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::{Bvh, LEAF, MAX_DEPTH, WIDTH};
use crate::math::{Bounds, DVec3, Ray};

/// Covers the roundings of a slab distance: the reciprocal, the difference and the product, at both ends.
const FAR_SLACK: f32 = 1.000_000_7;

#[derive(Clone, Copy, Debug, Default)]
pub struct StackEntry {
    child: u32,
    distance: f32,
}

/// Room for the children put off in a scene's tree and in a mesh's tree below it. One is kept for many rays.
pub struct Stack([StackEntry; 2 * MAX_DEPTH * WIDTH]);

impl Default for Stack {
    fn default() -> Self {
        Self([StackEntry::default(); 2 * MAX_DEPTH * WIDTH])
    }
}

impl Stack {
    #[inline(always)]
    pub(in crate::geometry) fn entries(&mut self) -> &mut [StackEntry] {
        &mut self.0
    }
}

/// What to do at the leaves.
pub trait Visitor<Leaf> {
    /// Boxes beyond this distance are passed over.
    fn limit(&self) -> f64;
    /// `stack` is free for a search inside the leaf.
    fn visit(&mut self, leaf: &Leaf, stack: &mut [StackEntry]);
}

/// One axis of a ray, ready for the slab test.
#[derive(Clone, Copy)]
struct Axis<S: Simd> {
    near_plane: usize,
    far_plane: usize,
    /// The origin rounded forwards and backwards, which can only lengthen the stretch inside a slab.
    ahead: f32x8<S>,
    behind: f32x8<S>,
    inverse: f32x8<S>,
}

impl<S: Simd> Axis<S> {
    #[inline(always)]
    fn new(simd: S, axis: usize, origin: f64, direction: f64) -> Self {
        // A finite reciprocal keeps 0 × ∞ out of the test for a ray that is parallel to the slab.
        let inverse = (1.0 / direction).clamp(-1e30, 1e30) as f32;
        let slack = (origin * 1.2e-7).copysign(direction);
        let backwards = usize::from(direction.is_sign_negative());
        Self {
            near_plane: axis + 3 * backwards,
            far_plane: axis + 3 - 3 * backwards,
            ahead: f32x8::splat(simd, (origin + slack) as f32),
            behind: f32x8::splat(simd, (origin - slack) as f32),
            inverse: f32x8::splat(simd, inverse),
        }
    }

    #[inline(always)]
    fn stretch(&self, simd: S, planes: &[[f32; WIDTH]; 6]) -> (f32x8<S>, f32x8<S>) {
        let near = f32x8::from_slice(simd, &planes[self.near_plane]) - self.ahead;
        let far = f32x8::from_slice(simd, &planes[self.far_plane]) - self.behind;
        (near * self.inverse, far * self.inverse)
    }
}

impl<Leaf> Bvh<Leaf> {
    #[inline(always)]
    pub fn traverse<S: Simd>(&self, simd: S, ray: &Ray, stack: &mut [StackEntry], visitor: &mut impl Visitor<Leaf>) {
        let x = Axis::new(simd, 0, ray.origin.x, ray.direction.x);
        let y = Axis::new(simd, 1, ray.origin.y, ray.direction.y);
        let z = Axis::new(simd, 2, ray.origin.z, ray.direction.z);
        let mut limit = (visitor.limit() as f32).min(1e37) * FAR_SLACK;
        let (mut current, mut height) = (0, 0);
        loop {
            if current & LEAF == 0 {
                let node = &self.nodes[current as usize];
                let (x, y, z) =
                    (x.stretch(simd, &node.planes), y.stretch(simd, &node.planes), z.stretch(simd, &node.planes));
                let near = x.0.max(y.0).max(z.0.max(0.0));
                let far = (x.1.min(y.1).min(z.1) * FAR_SLACK).min(limit);
                let mut hits = near.simd_le(far).to_bitmask() as u32;
                if hits != 0 {
                    let (distances, base) = (near.to_array(), height);
                    let entry = |hits: u32| {
                        let child = hits.trailing_zeros() as usize % WIDTH;
                        StackEntry { child: node.children[child], distance: distances[child] }
                    };
                    let mut nearest = entry(hits);
                    hits &= hits - 1;
                    while hits != 0 {
                        let mut later = entry(hits);
                        hits &= hits - 1;
                        if later.distance < nearest.distance {
                            std::mem::swap(&mut later, &mut nearest);
                        }
                        let mut place = height;
                        while place > base && stack[place - 1].distance < later.distance {
                            stack[place] = stack[place - 1];
                            place -= 1;
                        }
                        stack[place] = later;
                        height += 1;
                    }
                    current = nearest.child;
                    continue;
                }
            } else {
                visitor.visit(&self.leaves[(current & !LEAF) as usize], &mut stack[height..]);
                limit = (visitor.limit() as f32).min(1e37) * FAR_SLACK;
            }
            loop {
                if height == 0 {
                    return;
                }
                height -= 1;
                if stack[height].distance <= limit {
                    current = stack[height].child;
                    break;
                }
            }
        }
    }

    /// The leaves whose boxes reach into `bounds`.
    pub fn overlapping(&self, bounds: Bounds) -> impl Iterator<Item = &Leaf> {
        let mut pending = vec![0];
        std::iter::from_fn(move || {
            loop {
                let current: u32 = pending.pop()?;
                if current & LEAF != 0 {
                    return Some(&self.leaves[(current & !LEAF) as usize]);
                }
                let node = &self.nodes[current as usize];
                for (child, &number) in node.children.iter().enumerate() {
                    let corner =
                        |first: usize| DVec3::from_array([0, 1, 2].map(|i| node.planes[first + i][child].into()));
                    if corner(0).cmple(bounds.max).all() && corner(3).cmpge(bounds.min).all() {
                        pending.push(number);
                    }
                }
            }
        })
    }
}
