//! Walks the tree along a ray, nearest child first, or through a box.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::{Bvh, LEAF, MAX_DEPTH, WIDTH};
use crate::math::{Bounds, DVec3, Ray};

/// Covers the roundings of a slab distance: the reciprocal, the difference and the product, at both ends.
const FAR_SLACK: f32 = 1.000_000_7;
/// The rays that take turns.
const TOGETHER: usize = 16;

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

/// Where a ray is on its way through the tree.
#[derive(Clone, Copy)]
pub struct Cursor<S: Simd> {
    axes: [Axis<S>; 3],
    limit: f32,
    current: u32,
    /// Of its stack.
    height: usize,
}

#[inline(always)]
fn widened(limit: f64) -> f32 {
    (limit as f32).min(1e37) * FAR_SLACK
}

impl<S: Simd> Cursor<S> {
    #[inline(always)]
    pub fn new(simd: S, Ray { origin, direction }: &Ray, limit: f64) -> Self {
        let axes = [
            Axis::new(simd, 0, origin.x, direction.x),
            Axis::new(simd, 1, origin.y, direction.y),
            Axis::new(simd, 2, origin.z, direction.z),
        ];
        Self { axes, limit: widened(limit), current: 0, height: 0 }
    }
}

impl<Leaf> Bvh<Leaf> {
    #[inline(always)]
    pub fn traverse<S: Simd>(&self, simd: S, ray: &Ray, stack: &mut [StackEntry], visitor: &mut impl Visitor<Leaf>) {
        let mut cursor = Cursor::new(simd, ray, visitor.limit());
        while self.step(simd, &mut cursor, stack, visitor) {}
    }

    /// The same for many rays, which take their steps in turn. Before each round the next nodes of all are read, with
    /// `touch` for a leaf, so that in a tree too large for the cache the waits for memory overlap.
    #[inline(always)]
    pub fn traverse_together<S: Simd, V: Visitor<Leaf>>(
        &self,
        simd: S,
        walkers: &mut [(Cursor<S>, V)],
        touch: impl Fn(&Leaf) -> f32,
    ) {
        let (mut stacks, mut going, mut count, mut started) =
            ([[StackEntry::default(); MAX_DEPTH * WIDTH]; TOGETHER], [(0, 0); TOGETHER], 0, 0);
        // Each entry is a walker and its stack. Those from `count` on are free.
        going.iter_mut().enumerate().for_each(|(at, entry)| entry.1 = at);
        while count > 0 || started < walkers.len() {
            while count < TOGETHER && started < walkers.len() {
                (going[count].0, count, started) = (started, count + 1, started + 1);
            }
            let mut at = 0;
            // Leaves and nodes are listed apart, so that no branch comes between the reads.
            let (mut next, mut counts) = ([[0; TOGETHER]; 2], [0; 2]);
            while at < count {
                let ((cursor, visitor), stack) = (&mut walkers[going[at].0], &mut stacks[going[at].1]);
                if self.step(simd, cursor, stack, visitor) {
                    let kind = usize::from(cursor.current & LEAF != 0);
                    (next[kind][counts[kind]], counts[kind], at) =
                        ((cursor.current & !LEAF) as usize, counts[kind] + 1, at + 1);
                } else {
                    count -= 1;
                    going.swap(at, count);
                }
            }
            let mut read = 0.0;
            for node in next[0][..counts[0]].iter().map(|&number| &self.nodes[number]) {
                read += node.planes[0][0] + node.planes[2][0] + node.planes[4][0] + node.children[0] as f32;
            }
            for &number in &next[1][..counts[1]] {
                read += touch(&self.leaves[number]);
            }
            std::hint::black_box(read);
        }
    }

    /// Visits one node or leaf, and returns whether there are more.
    #[inline(always)]
    fn step<S: Simd>(
        &self,
        simd: S,
        cursor: &mut Cursor<S>,
        stack: &mut [StackEntry],
        visitor: &mut impl Visitor<Leaf>,
    ) -> bool {
        let Cursor { axes: [x, y, z], limit, current, height } = cursor;
        if *current & LEAF == 0 {
            let node = &self.nodes[*current as usize];
            let (x, y, z) =
                (x.stretch(simd, &node.planes), y.stretch(simd, &node.planes), z.stretch(simd, &node.planes));
            let near = x.0.max(y.0).max(z.0.max(0.0));
            let far = (x.1.min(y.1).min(z.1) * FAR_SLACK).min(*limit);
            let mut hits = near.simd_le(far).to_bitmask() as u32;
            if hits != 0 {
                let (distances, base) = (near.to_array(), *height);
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
                    let mut place = *height;
                    while place > base && stack[place - 1].distance < later.distance {
                        stack[place] = stack[place - 1];
                        place -= 1;
                    }
                    stack[place] = later;
                    *height += 1;
                }
                *current = nearest.child;
                return true;
            }
        } else {
            visitor.visit(&self.leaves[(*current & !LEAF) as usize], &mut stack[*height..]);
            *limit = widened(visitor.limit());
        }
        while *height > 0 {
            *height -= 1;
            if stack[*height].distance <= *limit {
                *current = stack[*height].child;
                return true;
            }
        }
        false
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
