//! The top-level acceleration structure: closest-hit, any-hit and all-hits queries over all the instances of a scene.
//! Static instances share one BVH, and moving instances have another that is rebuilt for each instant.

use std::sync::Arc;

use glam::DAffine3;

use super::bvh::{Bvh, BvhItem, LeafVisitor, TraversalEntry, TraversalStack};
use super::packet::HitCodes;
use super::{Hit, HitSink, Instance, RayBatch, Shape, SurfacePoint, WorldHit};
use crate::math::{Bounds, DVec3, Ray};
use crate::simd::{Simd, WIDE, simd};

/// With no more instances than this, testing ray packets against each instance is faster than any BVH.
const FEW_INSTANCES: usize = 48;

#[derive(Clone, Debug)]
pub struct World {
    /// Every instance, posed as it is when the shutter opens.
    instances: Arc<Vec<Instance>>,
    static_bvh: Arc<Bvh<u32>>,
    /// The ids of the moving instances.
    moving_ids: Arc<Vec<u32>>,
    /// The moving instances, in their current poses.
    moving_instances: Vec<Instance>,
    moving_bvh: Option<Bvh<u32>>,
    /// The id and bounds of each instance whose shape has no packet intersection test. The list is empty if there are
    /// more than [`FEW_INSTANCES`] instances.
    non_packet_instances: Vec<(u32, Bounds)>,
    has_huge_mesh: bool,
}

/// A [`HitSink`] that is also told which instance was hit.
trait WorldHitSink {
    fn t_max(&self) -> f64;
    fn accept(&mut self, hit: WorldHit, wins_ties: bool);

    /// Whether the instance with this id is intersected at all.
    #[inline(always)]
    fn includes(&self, _: u32) -> bool {
        true
    }
}

/// Hits whose distances differ by less than this fraction are tied.
const TIE_TOLERANCE: f64 = 1e-11;

/// The tie-breaking factor by which a hit's distance is multiplied when it is compared with others.
#[inline(always)]
fn tie_factor(wins_ties: bool) -> f64 {
    if wins_ties { 1.0 - TIE_TOLERANCE } else { 1.0 }
}

/// The sink of a closest-hit query. It ends the search early, as an any-hit query does, at a hit that `is_final`.
struct ClosestHitSink<F> {
    t_max: f64,
    /// The distance that a new hit must beat, after scaling by its tie-breaking factor.
    best: f64,
    found: Option<WorldHit>,
    is_final: F,
}

impl<F> ClosestHitSink<F> {
    #[inline(always)]
    fn report(&self, rays: &mut RayBatch, index: u32) {
        if let Some(found) = self.found {
            rays.set_hit(index as usize, found, self.best.min(self.t_max));
        }
    }
}

impl<F: Fn(&WorldHit) -> bool> WorldHitSink for ClosestHitSink<F> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.t_max
    }

    #[inline(always)]
    fn accept(&mut self, hit: WorldHit, wins_ties: bool) {
        let distance = hit.hit.distance * tie_factor(wins_ties);
        if distance < self.best {
            self.t_max = if (self.is_final)(&hit) { -1.0 } else { self.t_max.min(distance * (1.0 + TIE_TOLERANCE)) };
            (self.best, self.found) = (distance, Some(hit));
        }
    }
}

/// A sink that leaves out the instances for which a test is false.
struct FilteredSink<K, F>(K, F);

impl<K: WorldHitSink, F: Fn(u32) -> bool> WorldHitSink for FilteredSink<K, F> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.0.t_max()
    }

    #[inline(always)]
    fn accept(&mut self, hit: WorldHit, wins_ties: bool) {
        self.0.accept(hit, wins_ties);
    }

    #[inline(always)]
    fn includes(&self, id: u32) -> bool {
        (self.1)(id)
    }
}

/// The sink of an all-hits query.
struct AllHitsSink<'a> {
    t_max: f64,
    found: &'a mut Vec<WorldHit>,
}

impl WorldHitSink for AllHitsSink<'_> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.t_max
    }

    #[inline(always)]
    fn accept(&mut self, hit: WorldHit, _: bool) {
        self.found.push(hit);
    }
}

/// One ray's traversal of a top-level BVH. It intersects each instance that it visits in object space.
struct InstanceVisitor<'a, S, K> {
    simd: S,
    world: &'a World,
    ray: Ray,
    instance: u32,
    sink: K,
}

impl<S, K: WorldHitSink> HitSink for InstanceVisitor<'_, S, K> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.sink.t_max()
    }

    #[inline(always)]
    fn accept(&mut self, hit: Hit) {
        self.sink
            .accept(WorldHit { instance: self.instance, hit }, self.world.instances[self.instance as usize].wins_ties);
    }
}

impl<S: Simd, K: WorldHitSink> LeafVisitor<u32> for InstanceVisitor<'_, S, K> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.sink.t_max()
    }

    #[inline(always)]
    fn visit(&mut self, &leaf: &u32, stack: &mut [TraversalEntry]) {
        if !self.sink.includes(leaf) {
            return;
        }
        self.instance = leaf;
        let instance = self.world.instance(leaf);
        instance.shape.intersect(self.simd, &instance.world_from_object.ray_to_object(&self.ray), stack, self);
    }
}

fn build_bvh<'a>(members: impl Iterator<Item = (u32, &'a Instance)>) -> Bvh<u32> {
    Bvh::build(members.map(|(id, instance)| BvhItem::new(instance.bounds(), id)).collect(), 1, |items| items[0].id)
}

fn is_never_final(_: &WorldHit) -> bool {
    false
}

impl World {
    /// The moving instances must be numbered in the order in which they appear in `instances`.
    pub fn new(instances: Vec<Instance>) -> Self {
        let numbered = instances.iter().enumerate().map(|(id, instance)| (id as u32, instance));
        let still = Arc::new(build_bvh(numbered.clone().filter(|entry| entry.1.moving_index.is_none())));
        let has_huge_mesh =
            instances.iter().any(|instance| matches!(&*instance.shape, Shape::Mesh(mesh) if mesh.is_huge()));
        let (mover_ids, movers) =
            numbered.filter(|entry| entry.1.moving_index.is_some()).map(|(id, mover)| (id, mover.clone())).unzip();
        Self {
            instances: Arc::new(instances),
            static_bvh: still,
            moving_ids: Arc::new(mover_ids),
            moving_instances: Vec::new(),
            moving_bvh: None,
            non_packet_instances: Vec::new(),
            has_huge_mesh,
        }
        .with_moving_instances(movers)
    }

    fn with_moving_instances(&self, movers: Vec<Instance>) -> Self {
        let moving = (!movers.is_empty()).then(|| build_bvh(self.moving_ids.iter().copied().zip(&movers)));
        let (instances, still, mover_ids) = (self.instances.clone(), self.static_bvh.clone(), self.moving_ids.clone());
        let world = Self {
            instances,
            static_bvh: still,
            moving_ids: mover_ids,
            moving_instances: movers,
            moving_bvh: moving,
            non_packet_instances: Vec::new(),
            has_huge_mesh: self.has_huge_mesh,
        };
        let ids = 0..if world.instances.len() <= FEW_INSTANCES { world.instances.len() as u32 } else { 0 };
        let narrow =
            ids.filter(|&id| !world.instance(id).shape.supports_packets()).map(|id| (id, world.instance(id).bounds()));
        Self { non_packet_instances: narrow.collect(), ..world }
    }

    /// A copy in which the moving instances, in order, have the object-to-world transforms `transforms`.
    pub fn posed(&self, transforms: impl Iterator<Item = DAffine3>) -> Self {
        self.with_moving_instances(
            self.moving_instances.iter().zip(transforms).map(|(mover, place)| mover.with_transform(place)).collect(),
        )
    }

    #[inline(always)]
    pub fn instance(&self, id: u32) -> &Instance {
        let first = &self.instances[id as usize];
        first.moving_index.map_or(first, |mover| &self.moving_instances[mover as usize])
    }

    /// Every instance, posed as it is when the shutter opens.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// A box around every instance in its current pose. It is inverted (empty) if there are no instances.
    pub fn bounds(&self) -> Bounds {
        self.moving_bvh.iter().map(Bvh::bounds).fold(self.static_bvh.bounds(), Bounds::union)
    }

    /// The ids of the instances whose bounding boxes overlap `bounds`.
    pub fn overlapping(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        std::iter::once(&*self.static_bvh)
            .chain(&self.moving_bvh)
            .flat_map(move |tree| tree.overlapping(bounds))
            .copied()
    }

    /// A lower bound on the distance from `point` to any surface, up to `limit`.
    pub fn clearance(&self, point: DVec3, limit: f64) -> f64 {
        let of_instance = |&id: &u32, least: f64| self.instance(id).clearance(point, least);
        let trees = std::iter::once(&*self.static_bvh).chain(&self.moving_bvh);
        trees.fold(limit, |least, tree| tree.clearance(point, least, &of_instance))
    }

    #[inline(always)]
    fn traverse<S: Simd, K: WorldHitSink>(&self, simd: S, ray: &Ray, stack: &mut TraversalStack, sink: K) -> K {
        let mut search = InstanceVisitor { simd, world: self, ray: *ray, instance: 0, sink };
        let (mut tree, mut next) = (&*self.static_bvh, self.moving_bvh.as_ref());
        loop {
            tree.traverse(simd, ray, stack.entries(), &mut search);
            match next.take() {
                Some(moving) => tree = moving,
                None => return search.sink,
            }
        }
    }

    /// The closest hit before `t_max`.
    #[inline(always)]
    pub fn closest_hit<S: Simd>(&self, simd: S, ray: &Ray, t_max: f64, stack: &mut TraversalStack) -> Option<WorldHit> {
        self.closest_or_final_hit(simd, ray, t_max, stack, is_never_final)
    }

    /// The closest hit before `t_max`, or any hit that `is_final`, whichever is found first.
    #[simd]
    pub fn closest_or_final_hit<S: Simd, F: Fn(&WorldHit) -> bool>(
        &self,
        simd: S,
        ray: &Ray,
        t_max: f64,
        stack: &mut TraversalStack,
        is_final: F,
    ) -> Option<WorldHit> {
        self.traverse(simd, ray, stack, ClosestHitSink { t_max, best: t_max, found: None, is_final }).found
    }

    /// The closest hit before `t_max` on an instance that `is_included`.
    #[simd]
    pub fn closest_hit_among<S: Simd, F: Fn(u32) -> bool>(
        &self,
        simd: S,
        ray: &Ray,
        t_max: f64,
        stack: &mut TraversalStack,
        is_included: F,
    ) -> Option<WorldHit> {
        let closest = ClosestHitSink { t_max, best: t_max, found: None, is_final: is_never_final };
        self.traverse(simd, ray, stack, FilteredSink(closest, is_included)).0.found
    }

    /// Does [`Self::closest_or_final_hit`] for each of `rays` and stores the hits in the batch. The rays are known to miss the
    /// instance `missed`. `overlapping` is working memory.
    #[simd]
    pub fn closest_hits<S: Simd, F: Fn(&WorldHit) -> bool + Copy>(
        &self,
        simd: S,
        rays: &mut RayBatch,
        missed: Option<u32>,
        (stack, near): (&mut TraversalStack, &mut Vec<u32>),
        is_final: F,
    ) {
        for packet in rays.packets() {
            packet.clear_hits();
        }
        if self.instances.len() > FEW_INSTANCES {
            for index in 0..rays.len() {
                let (ray, t_max) = rays.ray(index);
                if let Some(found) = self.closest_or_final_hit(simd, &ray, t_max, stack, is_final) {
                    rays.set_hit(index, found, found.hit.distance);
                }
            }
            return;
        }
        for id in 0..self.instances.len() as u32 {
            let Instance { shape, world_from_object: transform, wins_ties, .. } = self.instance(id);
            for packet in rays.packets() {
                let Some(hit) = shape.intersect_wide(&packet.object_space_rays(simd, transform), HitCodes(simd, id))
                else {
                    break;
                };
                packet.offer(simd, hit, tie_factor(*wins_ties));
            }
        }
        for (id, bounds) in self.non_packet_instances.iter().filter(|entry| Some(entry.0) != missed) {
            near.resize(rays.len() + WIDE, 0);
            let (mut count, total) = (0, rays.len());
            for (number, packet) in rays.packets().iter().enumerate() {
                let reaching = packet.may_hit_bounds(simd, bounds);
                for lane in 0..WIDE.min(total - number * WIDE) {
                    near[count] = (number * WIDE + lane) as u32;
                    count += (reaching >> lane & 1) as usize;
                }
            }
            let (near, instance) = (&near[..count], self.instance(*id));
            let search = |rays: &RayBatch, index: u32| {
                let ((ray, t_max), best) = (rays.ray(index as usize), rays.best(index as usize));
                let sink =
                    ClosestHitSink { t_max: t_max.min(best * (1.0 + TIE_TOLERANCE)), best, found: None, is_final };
                InstanceVisitor { simd, world: self, ray, instance: *id, sink }
            };
            if let Shape::Mesh(mesh) = &*instance.shape
                && mesh.has_bvh()
            {
                let searches = near.iter().map(|&index| search(rays, index));
                let searches = searches.map(|search| (instance.world_from_object.ray_to_object(&search.ray), search));
                for (test, &index) in mesh.intersect_stream(simd, &mut stack.1, searches).iter().zip(near) {
                    test.sink.sink.report(rays, index);
                }
                continue;
            }
            for &index in near {
                let mut search = search(rays, index);
                search.visit(id, stack.entries());
                search.sink.report(rays, index);
            }
        }
    }

    /// Prefetches the triangles that `rays` hit in huge meshes. Their cache misses overlap here, as they would not
    /// during shading.
    #[inline(always)]
    pub fn prefetch_hits(&self, rays: &RayBatch) {
        for found in (0..if self.has_huge_mesh { rays.len() } else { 0 }).filter_map(|index| rays.hit(index)) {
            if let Shape::Mesh(mesh) = &*self.instances[found.instance as usize].shape {
                mesh.prefetch_triangle(found.hit.part);
            }
        }
    }

    /// Replaces the contents of `found` with every hit before `t_max`, in no order.
    #[simd]
    pub fn all_hits<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        t_max: f64,
        stack: &mut TraversalStack,
        found: &mut Vec<WorldHit>,
    ) {
        found.clear();
        self.traverse(simd, ray, stack, AllHitsSink { t_max, found });
    }

    #[inline(always)]
    pub fn surface_point(&self, ray: &Ray, found: &WorldHit) -> SurfacePoint {
        let instance = self.instance(found.instance);
        instance.surface_at(instance.world_from_object.ray_to_object(ray).at(found.hit.distance), found.hit.part)
    }
}
