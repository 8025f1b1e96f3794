//! All the instances of a scene in one tree.

use rayon::prelude::*;

use super::bvh::{Bvh, Item, Stack, StackEntry, Visitor};
use super::{Hit, Instance, Sink, SurfacePoint};
use crate::math::{Bounds, Ray};
use crate::simd::{Simd, simd};

#[derive(Clone, Debug)]
pub struct World {
    instances: Vec<Instance>,
    bvh: Bvh<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WorldHit {
    pub instance: u32,
    pub hit: Hit,
}

/// A [`Sink`] that is also told which instance was hit.
trait WorldSink {
    fn limit(&self) -> f64;
    fn accept(&mut self, hit: WorldHit, wins_ties: bool);
}

/// Hits whose distances differ by less than this fraction are tied.
const TIE: f64 = 1e-11;

/// Keeps the nearest hit, and gives up the search at one that is `final`.
struct Nearest<F> {
    limit: f64,
    /// The distance that a hit must beat.
    best: f64,
    found: Option<WorldHit>,
    is_final: F,
}

impl<F: Fn(&WorldHit) -> bool> WorldSink for Nearest<F> {
    #[inline(always)]
    fn limit(&self) -> f64 {
        self.limit
    }

    #[inline(always)]
    fn accept(&mut self, hit: WorldHit, wins_ties: bool) {
        let distance = hit.hit.distance * if wins_ties { 1.0 - TIE } else { 1.0 };
        if distance < self.best {
            self.limit = if (self.is_final)(&hit) { -1.0 } else { self.limit.min(distance * (1.0 + TIE)) };
            (self.best, self.found) = (distance, Some(hit));
        }
    }
}

struct All<'a> {
    limit: f64,
    found: &'a mut Vec<WorldHit>,
}

impl WorldSink for All<'_> {
    #[inline(always)]
    fn limit(&self) -> f64 {
        self.limit
    }

    #[inline(always)]
    fn accept(&mut self, hit: WorldHit, _: bool) {
        self.found.push(hit);
    }
}

struct Search<'a, S, K> {
    simd: S,
    instances: &'a [Instance],
    ray: &'a Ray,
    instance: u32,
    sink: K,
}

impl<S, K: WorldSink> Sink for Search<'_, S, K> {
    #[inline(always)]
    fn limit(&self) -> f64 {
        self.sink.limit()
    }

    #[inline(always)]
    fn accept(&mut self, hit: Hit) {
        self.sink.accept(WorldHit { instance: self.instance, hit }, self.instances[self.instance as usize].wins_ties);
    }
}

impl<S: Simd, K: WorldSink> Visitor<u32> for Search<'_, S, K> {
    #[inline(always)]
    fn limit(&self) -> f64 {
        self.sink.limit()
    }

    #[inline(always)]
    fn visit(&mut self, &leaf: &u32, stack: &mut [StackEntry]) {
        self.instance = leaf;
        let instance = &self.instances[leaf as usize];
        instance.shape.intersect(self.simd, &instance.transform.ray_to_object(self.ray), stack, self);
    }
}

impl World {
    pub fn new(instances: Vec<Instance>) -> Self {
        let items = instances.par_iter().enumerate().map(|(id, instance)| Item::new(instance.bounds(), id as u32));
        Self { bvh: Bvh::build(items.collect(), 1, |items| items[0].id), instances }
    }

    #[inline(always)]
    pub fn instance(&self, id: u32) -> &Instance {
        &self.instances[id as usize]
    }

    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// The instances whose boxes reach into `bounds`.
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.bvh.overlapping(bounds).copied()
    }

    #[inline(always)]
    fn search<S: Simd, K: WorldSink>(&self, simd: S, ray: &Ray, stack: &mut Stack, sink: K) -> K {
        let mut search = Search { simd, instances: &self.instances, ray, instance: 0, sink };
        self.bvh.traverse(simd, ray, stack.entries(), &mut search);
        search.sink
    }

    /// The nearest hit before `limit`, or any hit that `is_final`, whichever is found first.
    #[simd]
    pub fn first_hit<S: Simd, F: Fn(&WorldHit) -> bool>(
        &self,
        simd: S,
        ray: &Ray,
        limit: f64,
        stack: &mut Stack,
        is_final: F,
    ) -> Option<WorldHit> {
        self.search(simd, ray, stack, Nearest { limit, best: limit, found: None, is_final }).found
    }

    /// Replaces the contents of `found` with every hit before `limit`, in no order.
    #[simd]
    pub fn all_hits<S: Simd>(&self, simd: S, ray: &Ray, limit: f64, stack: &mut Stack, found: &mut Vec<WorldHit>) {
        found.clear();
        self.search(simd, ray, stack, All { limit, found });
    }

    #[inline(always)]
    pub fn surface(&self, ray: &Ray, found: &WorldHit) -> SurfacePoint {
        let instance = self.instance(found.instance);
        instance.surface_at(instance.transform.ray_to_object(ray).at(found.hit.distance), found.hit.part)
    }
}
