//! Walks many rays through the tree, a step at a time in turn.
//!
//! A step at a node has no branch that depends on the ray. So the processor runs the steps of several rays at once, and
//! in a tree that is too large for its cache their waits for memory overlap.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::traverse::{Slabs, widened};
use super::{Bvh, LEAF, MAX_DEPTH, Visitor, WIDTH};
use crate::math::Ray;
use crate::simd::prefetch;

const DONE: u32 = u32::MAX;
/// Of the cache, which a node or a leaf of triangles may span.
const LINES: usize = 4;

/// The children of a node that a ray has yet to visit. A key is the bits of the distance, which sort as it does, with
/// the child's place in the lowest three; or else [`DONE`].
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Brood {
    keys: [u32; WIDTH],
    children: [u32; WIDTH],
}

#[derive(Clone, Copy)]
struct Rover {
    slabs: Slabs,
    limit: f32,
    current: u32,
    /// Of its stack, which is filled from place 1 and in which every brood has a child that is within the limit.
    height: u32,
}

/// Working memory for [`Bvh::traverse_together`].
#[derive(Default)]
pub struct Convoy {
    rovers: Vec<Rover>,
    /// One for each. The odd length keeps their bottoms apart in the cache.
    stacks: Vec<[Brood; MAX_DEPTH + 3]>,
    /// The rovers at nodes and at leaves, in this round and the next.
    lists: [[Vec<u32>; 2]; 2],
}

impl Convoy {
    pub fn clear(&mut self) {
        self.rovers.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, ray: &Ray, limit: f64) {
        self.rovers.push(Rover { slabs: Slabs::new(ray), limit: widened(limit), current: 0, height: 0 });
    }
}

impl Rover {
    /// Goes to the nearest child on top of the stack, and returns the list that it then belongs in, or 2 for none.
    #[inline(always)]
    fn pop<S: Simd>(&mut self, simd: S, stack: &mut [Brood]) -> usize {
        let (is_done, top) = (self.height == 0, &mut stack[self.height as usize]);
        let (keys, done) = (u32x8::from_slice(simd, &top.keys), u32x8::splat(simd, DONE));
        let nearest = keys.reduce_min();
        let rest = keys.simd_eq(nearest).select(done, keys);
        rest.store_slice(&mut top.keys);
        self.current = top.children[nearest as usize % WIDTH];
        self.height = self.height.saturating_sub(rest.simd_eq(done).all_true().into());
        std::hint::select_unpredictable(is_done, 2, usize::from(self.current & LEAF != 0))
    }

    /// Forgets the children beyond a new limit.
    #[inline(always)]
    fn shorten<S: Simd>(&mut self, simd: S, stack: &mut [Brood], limit: f32) {
        let (height, done) = (if limit < 0.0 { 0 } else { self.height as usize }, u32x8::splat(simd, DONE));
        (self.limit, self.height) = (limit, 0);
        for level in 1..=height {
            let mut brood = stack[level];
            let keys = u32x8::from_slice(simd, &brood.keys);
            let is_near = keys.simd_le(limit.to_bits() | (WIDTH as u32 - 1));
            is_near.select(keys, done).store_slice(&mut brood.keys);
            stack[self.height as usize + 1] = brood;
            self.height += u32::from(is_near.any_true());
        }
    }
}

impl<Leaf> Bvh<Leaf> {
    /// For the rays in `convoy`, each with its visitor.
    #[inline(always)]
    pub fn traverse_together<S: Simd, V: Visitor<Leaf>>(&self, simd: S, convoy: &mut Convoy, visitors: &mut [V]) {
        let Convoy { rovers, stacks, lists: [now, next] } = convoy;
        stacks.resize(stacks.len().max(rovers.len()), [Brood::default(); MAX_DEPTH + 3]);
        now.iter_mut().chain(&mut *next).for_each(|list| list.resize(rovers.len(), 0));
        (0..).zip(&mut now[0]).for_each(|(number, entry)| *entry = number);
        let (mut now, mut next) = (now.each_mut().map(Vec::as_mut_slice), next.each_mut().map(Vec::as_mut_slice));
        let (mut counts, places) = ([rovers.len(), 0], u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]));
        while counts != [0; 2] {
            let (at_nodes, at_leaves) = (&now[0][..counts[0]], &now[1][..counts[1]]);
            let leaf = |rover: &Rover| &self.leaves[(rover.current & !LEAF) as usize];
            let (mut nodes, mut leaves) = (0, 0);
            let mut enlist = |list: usize, number: u32, current: u32| {
                let at = (current & !LEAF) as usize;
                let (node, leaf) =
                    (self.nodes.as_ptr().wrapping_add(at).cast(), self.leaves.as_ptr().wrapping_add(at).cast());
                prefetch(simd, std::hint::select_unpredictable(list == 0, node, leaf), LINES);
                // It is written in both lists, and counted in one or neither.
                (next[0][nodes], next[1][leaves]) = (number, number);
                (nodes, leaves) = (nodes + usize::from(list == 0), leaves + usize::from(list == 1));
            };
            for &number in at_nodes {
                let (rover, stack) = (&mut rovers[number as usize], &mut stacks[number as usize]);
                let (node, above) = (&self.nodes[rover.current as usize], &mut stack[rover.height as usize + 1]);
                let (near, far) = rover.slabs.stretches(simd, node, rover.limit);
                // The mask clears the sign of -0 too.
                let (is_hit, keys) = (near.simd_le(far), (near.bitcast::<u32x8<S>>() & 0x7fff_fff8) | places);
                is_hit.select(keys, u32x8::splat(simd, DONE)).store_slice(&mut above.keys);
                above.children = node.children;
                rover.height += u32::from(is_hit.any_true());
                enlist(rover.pop(simd, stack), number, rover.current);
            }
            for &number in at_leaves {
                let (rover, stack, visitor) =
                    (&mut rovers[number as usize], &mut stacks[number as usize], &mut visitors[number as usize]);
                visitor.visit(leaf(rover), &mut []);
                if widened(visitor.limit()) < rover.limit {
                    rover.shorten(simd, stack, widened(visitor.limit()));
                }
                enlist(rover.pop(simd, stack), number, rover.current);
            }
            counts = [nodes, leaves];
            std::mem::swap(&mut now, &mut next);
        }
    }
}
