//! Casts many rays at a scene's surfaces, in batches as a render does, and shades nothing.

use crate::geometry::{RayBatch, WorldHit};
use crate::math::{DVec3, Ray};
use crate::scene::{CompiledScene, IntersectionScratch, RayKind};
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::{Error, Scene, limits};

/// The number of rays that are intersected together, which is that of a wavefront of camera paths.
const BATCH_RAYS: usize = 256;

/// A ray for [`Scene::hit_distances`] or [`Scene::are_occluded`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CastRay {
    /// Where it starts, in the scene's units.
    pub origin: [f64; 3],
    /// Its direction, of any length but zero.
    pub direction: [f64; 3],
    /// The distance beyond which hits do not count. It may be infinite.
    pub max_distance: f64,
}

impl CastRay {
    /// The ray with a unit direction, or `None` if any of its numbers is out of range.
    #[inline(always)]
    pub(super) fn checked(&self) -> Option<Ray> {
        let is_valid = self.origin.iter().all(|part| limits::SIGNED.contains(part)) && self.max_distance >= 0.0;
        let direction = DVec3::from(self.direction).try_normalize().filter(|_| is_valid)?;
        Some(Ray { origin: self.origin.into(), direction })
    }
}

/// Intersects `rays`, and gives the hit of each to `on_hit` in order.
struct RayCast<'a> {
    scene: &'a CompiledScene,
    rays: &'a [CastRay],
    kind: RayKind,
    on_hit: &'a mut dyn FnMut(Option<WorldHit>),
}

impl Kernel for RayCast<'_> {
    type Output = Result<(), Error>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (mut batch, mut scratch) = (RayBatch::default(), IntersectionScratch::default());
        for rays in self.rays.chunks(BATCH_RAYS) {
            batch.clear();
            for ray in rays {
                let checked = ray.checked().ok_or_else(|| Error::invalid(format!("{ray:?} is not a ray of the scene")));
                batch.push(&checked?, ray.max_distance);
            }
            self.scene.intersect_batch(simd, &mut batch, &mut scratch, self.kind);
            let is_part = |id: u32| !self.scene.is_opening_sheet(id);
            for (index, cast) in rays.iter().enumerate() {
                (self.on_hit)(match batch.hit(index) {
                    Some(found) if !is_part(found.instance) => {
                        let ray = batch.ray(index).0;
                        self.scene.world.closest_hit_among(simd, &ray, cast.max_distance, &mut scratch.stack, is_part)
                    }
                    found => found,
                });
            }
        }
        Ok(())
    }
}

impl Scene {
    /// The distance along each ray to the first surface of any material, or `None` if it meets none. The rays are cast
    /// on the calling thread, at the scene as it is when the shutter opens.
    pub fn hit_distances(&self, rays: &[CastRay]) -> Result<Vec<Option<f64>>, Error> {
        self.cast(rays, RayKind::Paths, |found| found.map(|found| found.hit.distance))
    }

    /// Whether each ray meets any surface, which may be of glass. It is quicker than [`Self::hit_distances`], since the
    /// search ends at the first opaque surface that it finds.
    pub fn are_occluded(&self, rays: &[CastRay]) -> Result<Vec<bool>, Error> {
        self.cast(rays, RayKind::Shadows, |found| found.is_some())
    }

    fn cast<T>(&self, rays: &[CastRay], kind: RayKind, read: impl Fn(Option<WorldHit>) -> T) -> Result<Vec<T>, Error> {
        let mut results = Vec::with_capacity(rays.len());
        let on_hit = &mut |found| results.push(read(found));
        InstructionSet::widest().run(RayCast { scene: &self.compiled, rays, kind, on_hit })?;
        Ok(results)
    }
}
