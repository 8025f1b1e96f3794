//! Ranks the solids by priority for nested dielectrics, to say which fills the space where several overlap.
//! [`CompiledScene::resolve_interface`](super::CompiledScene::resolve_interface) uses the ranks to resolve the two sides of a hit, and so
//! its eta.
//!
//! The higher priority wins, and among equals the later in the scene. A solid that lies wholly inside a later one of
//! its own priority would then vanish, so it ranks just above that one.

use std::collections::HashMap;

use crate::geometry::shape::Surface;
use crate::geometry::{TraversalStack, World, WorldHit};
use crate::math::{BoundingSphere, DVec3, Frame, Ray};
use crate::parallel;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::sort;

/// The number of lines along each side of the grids, one for each of three directions, on which one solid is compared
/// with another. The second value is for a scene with more solids than [`MANY_SOLIDS`].
const GRID_SIDES: [u32; 2] = [8, 2];
const MANY_SOLIDS: usize = 10_000;

/// Tests whether the first of two instances lies inside the second, and is not the same solid. The last field is the
/// number of lines along each side of the grids.
struct LiesInside<'a>(&'a World, [u32; 2], u32);

/// The intervals of a line that lie inside an instance. `hits` must be sorted by distance.
fn inside_intervals(hits: &[WorldHit], instance: u32) -> Vec<[f64; 2]> {
    let (mut spans, mut depth, mut start) = (Vec::new(), 0, 0.0);
    for WorldHit { hit, .. } in hits.iter().filter(|found| found.instance == instance) {
        depth += if hit.entering { 1 } else { -1 };
        match (depth, hit.entering) {
            (1, true) => start = hit.distance,
            (0, false) => spans.push([start, hit.distance]),
            _ => {}
        }
    }
    spans
}

fn covers(outer: &[[f64; 2]], inner: &[[f64; 2]], slack: f64) -> bool {
    inner.iter().all(|span| outer.iter().any(|around| around[0] <= span[0] + slack && span[1] <= around[1] + slack))
}

impl Kernel for LiesInside<'_> {
    type Output = bool;

    fn run<S: Simd>(self, simd: S) -> bool {
        let Self(world, ids, side) = self;
        let [inner, outer] = ids.map(|id| world.instance(id));
        let (pair, own) = (World::new(vec![inner.clone(), outer.clone()]), inner.shape.bounds());
        let (ball, slack) = (
            BoundingSphere::around(inner.bounds().union(outer.bounds())),
            4.0 * inner.coordinate_tolerance().max(outer.coordinate_tolerance()),
        );
        // The lines are a little off the middle of their cells, or they would run along the edges of a regular mesh.
        let in_grid = (0..3 * side * side).map(|line| {
            let (axis, cell) = (DVec3::AXES[(line % 3) as usize], line / 3);
            let [across, along] = [f64::from(cell % side) + 0.4871, f64::from(cell / side) + 0.5237];
            let frame = Frame::from_z(axis);
            ((frame.x.abs() * across + frame.y.abs() * along) / f64::from(side), axis)
        });
        // A thin rod may slip through the grid, but lies along a diagonal of its box.
        let diagonals = (0..13).map(|line| {
            let direction = DVec3::new((line % 3).into(), (line / 3 % 3).into(), (line / 9).into()) - 1.0;
            (DVec3::new(0.500_013, 0.500_029, 0.499_983), direction)
        });
        let (mut stack, mut hits, mut is_met, mut is_smaller) = (TraversalStack::default(), Vec::new(), false, false);
        for (place, direction) in diagonals.chain(in_grid) {
            let point = inner.world_from_object.point(own.min + (own.max - own.min) * place);
            let direction = inner.world_from_object.vector((own.max - own.min) * direction).normalize_or(DVec3::X);
            let ray = Ray { origin: point - direction * (2.0 * ball.radius), direction };
            pair.all_hits(simd, &ray, f64::INFINITY, &mut stack, &mut hits);
            sort::by_number(&mut hits, |item| item.hit.distance);
            let [inside, around] = [0, 1].map(|instance| inside_intervals(&hits, instance));
            if !covers(&around, &inside, slack) {
                return false;
            }
            (is_met, is_smaller) = (is_met || !inside.is_empty(), is_smaller || !covers(&inside, &around, slack));
        }
        is_met && is_smaller
    }
}

/// The ids of the objects that have a priority, from the lowest rank to the highest.
pub fn rank_solids(world: &World, priorities: &[Option<i32>]) -> Vec<u32> {
    let mut solids: Vec<u32> = (0..).zip(priorities).filter(|entry| entry.1.is_some()).map(|entry| entry.0).collect();
    let side = GRID_SIDES[usize::from(solids.len() > MANY_SOLIDS)];
    let candidates = |&id: &u32| {
        let (instance, own) = (world.instance(id), BoundingSphere::around(world.instance(id).bounds()));
        let may_hold = |&other: &u32| {
            let is_later_equal = other > id && priorities[other as usize] == priorities[id as usize];
            is_later_equal
                && world.instance(other).bounds().diagonal() > own.radius
                && world.instance(other).shape.is_closed()
        };
        let others: Vec<u32> =
            world.overlapping(BoundingSphere { radius: 0.0, ..own }.bounds()).filter(may_hold).collect();
        (!others.is_empty() && instance.shape.is_closed()).then_some((id, others))
    };
    let candidates: Vec<(u32, Vec<u32>)> = parallel::map(&solids, candidates).into_iter().flatten().collect();

    // Each solid whose rank is raised maps to the ids of the solids that contain it, from the outside in, and then its
    // own.
    let mut chains: HashMap<u32, Vec<u32>> = HashMap::new();
    fn chain<'a>(chains: &'a HashMap<u32, Vec<u32>>, id: &'a u32) -> &'a [u32] {
        chains.get(id).map_or(std::slice::from_ref(id), Vec::as_slice)
    }
    let level = InstructionSet::widest();
    for (id, mut others) in candidates.into_iter().rev() {
        sort::by(&mut others, |a, b| chain(&chains, b).cmp(chain(&chains, a)));
        if let Some(container) = others.iter().find(|&&other| level.run(LiesInside(world, [id, other], side))) {
            chains.insert(id, [chain(&chains, container), &[id]].concat());
        }
    }
    sort::by(&mut solids, |a, b| {
        (priorities[*a as usize], chain(&chains, a)).cmp(&(priorities[*b as usize], chain(&chains, b)))
    });
    solids
}
