//! Builds the BVH top-down with the binned surface area heuristic (SAH; Wald 2007). Long ranges of items are
//! partitioned in parallel, and large subtrees built in parallel. The result does not depend on the number of threads,
//! and coincident items cost no more than others.

use std::cmp::Ordering;

use glam::Vec3A;
use smallvec::SmallVec;

use super::{Bvh, BvhNode, LEAF_BIT, MAX_DEPTH, WIDTH};
use crate::math::{Bounds, map_array};
use crate::parallel;

const SAH_BINS: usize = 16;
/// The children of a node with more items than this are built in parallel.
const PARALLEL_ITEMS: usize = 8192;
/// A range of several times this many items is partitioned in parallel, in chunks of this length.
const CHUNK_ITEMS: usize = 8192;
/// The most items that are sorted by counting their ranks.
const FEW_ITEMS: usize = 16;
/// From this depth on, splits are at the median. Eleven levels of median splits hold 2³² items.
const BALANCED_DEPTH: usize = MAX_DEPTH - 12;

#[derive(Clone, Copy, Debug)]
struct Aabb {
    min: Vec3A,
    max: Vec3A,
}

impl Aabb {
    const EMPTY: Self = Self { min: Vec3A::INFINITY, max: Vec3A::NEG_INFINITY };

    #[inline(always)]
    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline(always)]
    fn half_area(self) -> f32 {
        let size = self.max - self.min;
        size.x * (size.y + size.z) + size.y * size.z
    }

    /// Twice the centroid, by which items are sorted and binned.
    #[inline(always)]
    fn doubled_centroid(self) -> Vec3A {
        self.min + self.max
    }
}

/// A primitive to be put in the BVH: its bounding box and the caller's id for it. Items are moved at every split, so
/// each takes only 32 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct BvhItem {
    min: [f32; 3],
    pub id: u32,
    max: [f32; 3],
}

impl BvhItem {
    /// The margin covers the rounding to `f32`, and gives a flat box a thickness for rays that run in its plane.
    pub fn new(bounds: Bounds, id: u32) -> Self {
        let margin = bounds.min.abs().max(bounds.max.abs()) * 1.2e-7 + (bounds.max - bounds.min).max_element() * 1e-9;
        let Bounds { min, max } = bounds.expanded(margin);
        Self { min: min.as_vec3().into(), id, max: max.as_vec3().into() }
    }

    #[inline(always)]
    fn aabb(&self) -> Aabb {
        Aabb { min: self.min.into(), max: self.max.into() }
    }

    #[inline(always)]
    fn doubled_centroid(&self, axis: usize) -> f32 {
        self.min[axis] + self.max[axis]
    }
}

/// The bounds of some items, and those of their doubled centroids.
#[derive(Clone, Copy)]
struct ItemBounds {
    aabb: Aabb,
    centroids: Aabb,
}

impl ItemBounds {
    const EMPTY: Self = Self { aabb: Aabb::EMPTY, centroids: Aabb::EMPTY };

    fn of(items: &[BvhItem]) -> Self {
        let of_item = |item: &BvhItem| {
            let centroid = item.aabb().doubled_centroid();
            Self { aabb: item.aabb(), centroids: Aabb { min: centroid, max: centroid } }
        };
        let of_chunk = |items: &[BvhItem]| items.iter().map(of_item).fold(Self::EMPTY, Self::union);
        match items.len() > 2 * CHUNK_ITEMS {
            true => parallel::map(items.chunks(CHUNK_ITEMS), of_chunk).into_iter().fold(Self::EMPTY, Self::union),
            false => of_chunk(items),
        }
    }

    #[inline(always)]
    fn union(self, other: Self) -> Self {
        Self { aabb: self.aabb.union(other.aabb), centroids: self.centroids.union(other.centroids) }
    }
}

/// The positions of the set bits of `words`, of which the first starts at bit `start`.
#[inline(always)]
fn set_bits(mut words: impl Iterator<Item = u64>, mut start: usize) -> impl Iterator<Item = usize> {
    let mut word = words.next().unwrap_or(0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, start) = (words.next()?, start + 64);
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(start + bit)
    })
}

/// Puts first the items whose doubled centroids are below a `plane` across an `axis`, and returns their number. All are
/// tested before any is moved, so that no branch depends on a test (Edelkamp and Weiß 2016).
fn partition_chunk(items: &mut [BvhItem], axis: usize, plane: f32) -> usize {
    let mask = |items: &[BvhItem]| {
        items.iter().rfold(0, |mask, item| mask << 1 | u64::from(item.doubled_centroid(axis) < plane))
    };
    let below: SmallVec<[u64; 16]> = items.chunks(64).map(mask).collect();
    let middle = below.iter().map(|mask| mask.count_ones() as usize).sum();
    let (first, others) = below[middle / 64..].split_first().unwrap_or((&0, &[]));
    let late =
        set_bits(std::iter::once(first & u64::MAX << (middle % 64)).chain(others.iter().copied()), middle / 64 * 64);
    late.zip(set_bits(below.iter().map(|mask| !mask), 0)).for_each(|(late, early)| items.swap(early, late));
    middle
}

/// Does [`partition_chunk`] for any number of items. Also returns the bounds of those below and of the rest.
fn partition(items: &mut [BvhItem], axis: usize, plane: f32) -> (usize, [ItemBounds; 2]) {
    let of_chunk = |items: &mut [BvhItem]| {
        let middle = partition_chunk(items, axis, plane);
        (middle, [ItemBounds::of(&items[..middle]), ItemBounds::of(&items[middle..])])
    };
    if items.len() <= 2 * CHUNK_ITEMS {
        return of_chunk(items);
    }
    let chunks = parallel::map(items.chunks_mut(CHUNK_ITEMS), of_chunk);
    let middle: usize = chunks.iter().map(|chunk| chunk.0).sum();

    // Each chunk has at most one run of items on the wrong side of the middle. There are as many such items on one side
    // as on the other, and they change places.
    let (mut early, mut late) = (Vec::new(), Vec::new());
    for (number, (items, &(below, _))) in items.chunks_mut(CHUNK_ITEMS).zip(&chunks).enumerate() {
        let before_middle = middle.saturating_sub(number * CHUNK_ITEMS).min(items.len());
        match below.cmp(&before_middle) {
            Ordering::Less => early.push(&mut items[below..before_middle]),
            Ordering::Greater => late.push(&mut items[before_middle..below]),
            Ordering::Equal => {}
        }
    }
    let mut swaps = Vec::new();
    while let (Some(first), Some(second)) = (early.pop(), late.pop()) {
        let length = first.len().min(second.len());
        let [first, second] = [(first, &mut early), (second, &mut late)].map(|(run, runs)| {
            let (taken, rest) = run.split_at_mut(length);
            runs.extend((!rest.is_empty()).then_some(rest));
            taken
        });
        swaps.push((first, second));
    }
    parallel::for_each(swaps, |(first, second)| first.swap_with_slice(second));
    (middle, [0, 1].map(|side| chunks.iter().map(|chunk| chunk.1[side]).fold(ItemBounds::EMPTY, ItemBounds::union)))
}

/// A contiguous range of items that will become one child of a node.
struct BuildRange<'a> {
    items: &'a mut [BvhItem],
    start: usize,
    bounds: ItemBounds,
}

/// The nodes and leaves that one task builds. The whole tree is its pieces one after another, and until they are joined
/// the indices of children count from the start of their parent's piece.
#[derive(Default)]
struct TreePiece {
    nodes: Vec<BvhNode>,
    /// The start and the end of each leaf's items.
    leaves: Vec<(u32, u32)>,
}

impl<Leaf: Send> Bvh<Leaf> {
    /// Builds a BVH over `items`. Each call of `make_leaf` gets between 1 and `leaf_size` of them.
    pub fn build(mut items: Vec<BvhItem>, leaf_size: usize, make_leaf: impl Fn(&[BvhItem]) -> Leaf + Sync) -> Self {
        let TreePiece { nodes, leaves } = TreePiece::whole_tree(&mut items, leaf_size);
        let leaf = |leaf: usize| make_leaf(&items[leaves[leaf].0 as usize..leaves[leaf].1 as usize]);
        Self { leaves: parallel::from_fn(leaves.len(), leaf), nodes }
    }
}

/// Moves the index of a child, as [`BvhNode::children`] stores it, past this many `nodes` and `leaves`.
fn moved(child: u32, nodes: usize, leaves: usize) -> u32 {
    child + if child & LEAF_BIT == 0 { nodes } else { leaves } as u32
}

impl TreePiece {
    fn whole_tree(items: &mut [BvhItem], leaf_size: usize) -> Self {
        let all = BuildRange { bounds: ItemBounds::of(items), items, start: 0 };
        let mut pieces = Self::subtree(all, leaf_size, 0);
        let first_nodes = parallel::offsets(pieces.iter().map(|piece| piece.nodes.len()));
        let first_leaves = parallel::offsets(pieces.iter().map(|piece| piece.leaves.len()));
        parallel::for_each(pieces.iter_mut().enumerate(), |(at, piece)| {
            let children = piece.nodes.iter_mut().flat_map(|node| &mut node.children);
            children.for_each(|child| *child = moved(*child, first_nodes[at], first_leaves[at]));
        });
        Self {
            nodes: parallel::concat(pieces.iter().map(|piece| &piece.nodes)),
            leaves: parallel::concat(pieces.iter().map(|piece| &piece.leaves)),
        }
    }

    /// Builds the subtree over `group`, whose root is the first node of the first piece.
    fn subtree(group: BuildRange, leaf_size: usize, depth: usize) -> Vec<Self> {
        let mut first = Self::default();
        if group.items.len() <= PARALLEL_ITEMS {
            first.add_node(group, leaf_size, depth);
            return vec![first];
        }
        let groups = first.add_childless_node(group, leaf_size, depth);
        let build = |group: BuildRange| {
            if group.items.len() > leaf_size {
                return (0, Self::subtree(group, leaf_size, depth + 1));
            }
            let mut piece = Self::default();
            (piece.add_leaf(&group), vec![piece])
        };
        let (mut pieces, mut nodes, mut leaves) = (vec![first], 1, 0);
        for (child, (root, own)) in parallel::map(groups, build).into_iter().enumerate() {
            pieces[0].nodes[0].children[child] = moved(root, nodes, leaves);
            nodes += own.iter().map(|piece| piece.nodes.len()).sum::<usize>();
            leaves += own.iter().map(|piece| piece.leaves.len()).sum::<usize>();
            pieces.extend(own);
        }
        pieces
    }

    /// Returns the leaf's index as [`BvhNode::children`] stores it.
    fn add_leaf(&mut self, group: &BuildRange) -> u32 {
        self.leaves.push((group.start as u32, (group.start + group.items.len()) as u32));
        (self.leaves.len() as u32 - 1) | LEAF_BIT
    }

    /// Adds a node with all that is below it, and returns its index.
    fn add_node(&mut self, group: BuildRange, leaf_size: usize, depth: usize) -> u32 {
        let index = self.nodes.len();
        for (child, group) in self.add_childless_node(group, leaf_size, depth).into_iter().enumerate() {
            self.nodes[index].children[child] = match group.items.len() > leaf_size {
                true => self.add_node(group, leaf_size, depth + 1),
                false => self.add_leaf(&group),
            };
        }
        index as u32
    }

    /// Adds a node that has the boxes of its children but not yet their indices, and returns their items.
    fn add_childless_node<'a>(&mut self, group: BuildRange<'a>, leaf_size: usize, depth: usize) -> Vec<BuildRange<'a>> {
        let groups = group.split_into_children(leaf_size, depth >= BALANCED_DEPTH);
        let mut planes = [[f32::INFINITY; WIDTH]; 6];
        planes[3..].fill([f32::NEG_INFINITY; WIDTH]);
        for (child, Aabb { min, max }) in groups.iter().map(|group| group.bounds.aabb).enumerate() {
            for axis in 0..3 {
                (planes[axis][child], planes[axis + 3][child]) = (min[axis], max[axis]);
            }
        }
        self.nodes.push(BvhNode { planes, children: [LEAF_BIT; WIDTH] });
        groups
    }
}

impl BuildRange<'_> {
    /// Splits the largest group again and again, until a node is full or all are small enough to be leaves.
    fn split_into_children(self, leaf_size: usize, balanced: bool) -> Vec<Self> {
        let mut groups = Vec::with_capacity(WIDTH);
        groups.extend((!self.items.is_empty()).then_some(self));
        while groups.len() < WIDTH {
            let size = |group: &Self| if balanced { group.items.len() as f32 } else { group.bounds.aabb.half_area() };
            let splittable = groups.iter().enumerate().filter(|(_, group)| group.items.len() > leaf_size);
            let Some((largest, _)) = splittable.max_by(|a, b| size(a.1).total_cmp(&size(b.1))) else { break };
            let mut group = groups.swap_remove(largest);
            // Binning would cost more than it gains on a handful of triangles.
            let use_sah = !balanced && (leaf_size == 1 || group.items.len() > 4 * leaf_size);
            let cheapest = if use_sah { group.partition_by_sah(leaf_size) } else { None };
            let (middle, bounds) = cheapest.unwrap_or_else(|| group.partition_at_median(leaf_size));
            let (low, high) = group.items.split_at_mut(middle);
            groups.push(Self { items: low, start: group.start, bounds: bounds[0] });
            groups.push(Self { items: high, start: group.start + middle, bounds: bounds[1] });
        }
        groups
    }

    /// Splits at the median along the longest axis, so that half of the future leaves come first. Returns what
    /// [`partition`] does.
    fn partition_at_median(&mut self, leaf_size: usize) -> (usize, [ItemBounds; 2]) {
        let Aabb { min, max } = self.bounds.centroids;
        let (axis, items) = ((max - min).max_position(), &mut *self.items);
        let middle = items.len().div_ceil(leaf_size) / 2 * leaf_size;
        if items.len() > FEW_ITEMS {
            items.select_nth_unstable_by(middle, |a, b| a.doubled_centroid(axis).total_cmp(&b.doubled_centroid(axis)));
        } else {
            // Counting the lesser keys sorts with no branch to mispredict. The low bits of a key make it unique.
            let (mut keys, mut unsorted) = ([i32::MAX; FEW_ITEMS], [items[0]; FEW_ITEMS]);
            for (at, item) in items.iter().enumerate() {
                let offset = (item.doubled_centroid(axis) - min[axis]).abs().min(f32::MAX);
                (keys[at], unsorted[at]) = (offset.to_bits().cast_signed() & -(FEW_ITEMS as i32) | at as i32, *item);
            }
            for at in 0..items.len() {
                items[keys.iter().map(|&key| u32::from(key < keys[at])).sum::<u32>() as usize] = unsorted[at];
            }
        }
        (middle, [ItemBounds::of(&items[..middle]), ItemBounds::of(&items[middle..])])
    }

    /// Splits at the plane of least SAH cost, and returns what [`partition`] does. Returns `None` if no plane separates
    /// the items.
    fn partition_by_sah(&mut self, leaf_size: usize) -> Option<(usize, [ItemBounds; 2])> {
        /// Adding this rounds a number to an integer, which is then in the low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let Aabb { min: low, max: high } = self.bounds.centroids;
        let scale = (SAH_BINS as f32 - 0.01) / (high - low).max(Vec3A::splat(1e-30));
        let bin_of = |item: &BvhItem| {
            let rounded = (item.aabb().doubled_centroid() - low) * scale - 0.5 + ROUNDER;
            map_array(rounded.to_array(), |bin| bin.to_bits() as usize % SAH_BINS)
        };
        // A subsample of one or two thousand items finds the best plane as well as all of them do.
        let stride = (self.items.len() / 1024).max(1);
        let mut bins = [[(Aabb::EMPTY, 0_u32); SAH_BINS]; 3];
        for item in self.items.iter().step_by(stride) {
            for (bins, bin) in bins.iter_mut().zip(bin_of(item)) {
                bins[bin] = (bins[bin].0.union(item.aabb()), bins[bin].1 + 1);
            }
        }

        let merge = |a: (Aabb, u32), b: (Aabb, u32)| (a.0.union(b.0), a.1 + b.1);
        let waste = (leaf_size - 1) as f32 / 2.0;
        let cost = |(aabb, count): (Aabb, u32)| match count {
            0 => f32::INFINITY,
            _ => aabb.half_area() * (count as f32 + waste),
        };
        let (mut least, mut plane) = (f32::INFINITY, None);
        for (axis, bins) in bins.iter().enumerate() {
            let (mut above, mut cost_above) = ((Aabb::EMPTY, 0), [0.0; SAH_BINS]);
            for bin in (1..SAH_BINS).rev() {
                above = merge(above, bins[bin]);
                cost_above[bin] = cost(above);
            }
            let mut below = (Aabb::EMPTY, 0);
            for bin in 1..SAH_BINS {
                below = merge(below, bins[bin - 1]);
                if cost(below) + cost_above[bin] < least {
                    (least, plane) = (cost(below) + cost_above[bin], Some((axis, bin)));
                }
            }
        }

        let (axis, first_above) = plane?;
        let halves = partition(self.items, axis, low[axis] + first_above as f32 / scale[axis]);
        (0 < halves.0 && halves.0 < self.items.len()).then_some(halves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::DVec3;

    #[test]
    fn a_large_tree_holds_each_item_once_within_its_boxes_on_any_number_of_threads() {
        const COUNT: u32 = 70_001;
        // One far item makes a leaf of the root, and every tenth item is at the same place.
        let place = |id: u32| match id {
            1 => DVec3::splat(1e4),
            _ if id.is_multiple_of(10) => DVec3::ZERO,
            _ => (DVec3::new(0.8191725, 0.6710436, 0.5497005) * f64::from(id)).fract(),
        };
        let build = |threads: usize| {
            let item = |id| BvhItem::new(Bounds::around([place(id), place(id) + 0.01]), id);
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Bvh::build((0..COUNT).map(item).collect(), 4, <[BvhItem]>::to_vec))
        };
        let [one, five] = [1, 5].map(build);
        let ids = |tree: &Bvh<Vec<BvhItem>>| tree.leaves.iter().flatten().map(|item| item.id).collect::<Vec<_>>();
        let layout = |node: &BvhNode| (node.planes, node.children);
        assert!(ids(&one) == ids(&five) && one.nodes.iter().map(layout).eq(five.nodes.iter().map(layout)));

        let mut reached: Vec<u32> = five.overlapping(five.bounds()).flatten().map(|item| item.id).collect();
        reached.sort_unstable();
        assert!(reached.into_iter().eq(0..COUNT));
        for id in (1..COUNT).step_by(10) {
            let near: Vec<_> = five.overlapping(Bounds::around([place(id) + 0.005])).flatten().collect();
            assert!(near.iter().any(|item| item.id == id) && (near.len() < 100 || place(id).max_element() < 0.1));
        }
    }
}
