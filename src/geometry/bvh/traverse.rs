//! BVH traversal for a single ray, nearest child first, and overlap queries with a box.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::{Bvh, BvhNode, LEAF_BIT, WIDTH};
use crate::math::{Bounds, DVec3, Ray};

/// The factor on the far distance that makes the slab test conservative (Ize 2013). It covers the rounding of the
/// reciprocal, the difference and the product, at both ends.
const FAR_SLACK: f32 = 1.000_000_7;

#[derive(Clone, Copy, Debug, Default)]
pub struct TraversalEntry {
    child: u32,
    distance: f32,
}

/// The work that a traversal does at each leaf that the ray reaches.
pub trait LeafVisitor<Leaf> {
    /// The current t_max: boxes beyond this distance are skipped.
    fn t_max(&self) -> f64;
    /// Intersects the contents of `leaf`. `stack` is free for a nested traversal inside the leaf.
    fn visit(&mut self, leaf: &Leaf, stack: &mut [TraversalEntry]);
}

/// A ray with the values that the slab test needs precomputed.
#[derive(Clone, Copy)]
pub(super) struct SlabRay {
    /// For each axis, the indices into [`BvhNode::planes`] of the planes that the ray meets first and last.
    planes: [[u8; 2]; 3],
    /// The origin rounded forwards along the ray, and in `origin_behind` backwards. That can only lengthen the interval
    /// inside a slab.
    origin_ahead: [f32; 3],
    origin_behind: [f32; 3],
    inverse_direction: [f32; 3],
}

impl SlabRay {
    #[inline(always)]
    pub fn new(Ray { origin, direction }: &Ray) -> Self {
        let slack = (*origin * 1.2e-7).copysign(*direction);
        let planes = |axis: u8, along: f64| {
            let backwards = 3 * u8::from(along.is_sign_negative());
            [axis + backwards, axis + 3 - backwards]
        };
        Self {
            planes: [planes(0, direction.x), planes(1, direction.y), planes(2, direction.z)],
            origin_ahead: (origin + slack).as_vec3().into(),
            origin_behind: (origin - slack).as_vec3().into(),
            // A finite reciprocal keeps 0 × ∞ out of the test for a ray that is parallel to the slab.
            inverse_direction: direction.recip().clamp(DVec3::splat(-1e30), DVec3::splat(1e30)).as_vec3().into(),
        }
    }

    #[inline(always)]
    fn axis_intervals<S: Simd>(&self, simd: S, node: &BvhNode, axis: usize) -> (f32x8<S>, f32x8<S>) {
        let [first, last] = self.planes[axis];
        let near = f32x8::from_slice(simd, &node.planes[usize::from(first)]) - self.origin_ahead[axis];
        let far = f32x8::from_slice(simd, &node.planes[usize::from(last)]) - self.origin_behind[axis];
        (near * self.inverse_direction[axis], far * self.inverse_direction[axis])
    }

    /// The distances at which the ray enters and leaves each child's box. It hits those whose entry is not after the
    /// exit.
    #[inline(always)]
    pub fn intervals<S: Simd>(&self, simd: S, node: &BvhNode, t_max: f32) -> (f32x8<S>, f32x8<S>) {
        let (x, y, z) = (
            self.axis_intervals(simd, node, 0),
            self.axis_intervals(simd, node, 1),
            self.axis_intervals(simd, node, 2),
        );
        (x.0.max(y.0).max(z.0.max(0.0)), (x.1.min(y.1).min(z.1) * FAR_SLACK).min(t_max))
    }
}

#[inline(always)]
pub(super) fn conservative_t_max(t_max: f64) -> f32 {
    (t_max as f32).min(1e37) * FAR_SLACK
}

impl<Leaf> Bvh<Leaf> {
    #[inline(always)]
    pub fn traverse<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        stack: &mut [TraversalEntry],
        visitor: &mut impl LeafVisitor<Leaf>,
    ) {
        let (slabs, mut t_max, mut current, mut height) =
            (SlabRay::new(ray), conservative_t_max(visitor.t_max()), 0, 0);
        loop {
            if current & LEAF_BIT == 0 {
                let node = &self.nodes[current as usize];
                let (near, far) = slabs.intervals(simd, node, t_max);
                let mut hits = near.simd_le(far).to_bitmask() as u32;
                if hits != 0 {
                    let (distances, base) = (near.to_array(), height);
                    let entry = |hits: u32| {
                        let child = hits.trailing_zeros() as usize % WIDTH;
                        TraversalEntry { child: node.children[child], distance: distances[child] }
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
                visitor.visit(&self.leaves[(current & !LEAF_BIT) as usize], &mut stack[height..]);
                t_max = conservative_t_max(visitor.t_max());
            }
            let Some(top) = stack[..height].iter().rposition(|entry| entry.distance <= t_max) else { return };
            (current, height) = (stack[top].child, top);
        }
    }

    /// A box around every leaf.
    pub fn bounds(&self) -> Bounds {
        let planes = self.nodes[0].planes;
        let corner = |first: usize, outer: fn(f32, f32) -> f32| {
            DVec3::from_array([0, 1, 2].map(|axis| planes[first + axis].into_iter().fold(f32::NAN, outer).into()))
        };
        Bounds { min: corner(0, f32::min), max: corner(3, f32::max) }
    }

    /// The least of `limit` and the clearances of the leaves from `point`. `of_leaf` is given the least so far.
    pub fn clearance(&self, point: DVec3, limit: f64, of_leaf: &impl Fn(&Leaf, f64) -> f64) -> f64 {
        self.clearance_below(0, point, limit, of_leaf)
    }

    fn clearance_below(&self, number: u32, point: DVec3, mut least: f64, of_leaf: &impl Fn(&Leaf, f64) -> f64) -> f64 {
        if number & LEAF_BIT != 0 {
            return least.min(of_leaf(&self.leaves[(number & !LEAF_BIT) as usize], least));
        }
        let node = &self.nodes[number as usize];
        let mut squared_distances: [f64; WIDTH] = std::array::from_fn(|child| {
            let beyond = |axis: usize| {
                (f64::from(node.planes[axis][child]) - point[axis])
                    .max(point[axis] - f64::from(node.planes[3 + axis][child]))
                    .max(0.0)
            };
            DVec3::new(beyond(0), beyond(1), beyond(2)).length_squared()
        });
        while let Some(nearest) = (0..WIDTH)
            .filter(|&child| squared_distances[child] < least * least)
            .min_by(|&a, &b| squared_distances[a].total_cmp(&squared_distances[b]))
        {
            squared_distances[nearest] = f64::INFINITY;
            least = self.clearance_below(node.children[nearest], point, least, of_leaf);
        }
        least
    }

    /// The leaves whose boxes overlap `bounds`.
    pub fn overlapping(&self, bounds: Bounds) -> impl Iterator<Item = &Leaf> {
        let mut pending = vec![0];
        std::iter::from_fn(move || {
            loop {
                let current: u32 = pending.pop()?;
                if current & LEAF_BIT != 0 {
                    return Some(&self.leaves[(current & !LEAF_BIT) as usize]);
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
