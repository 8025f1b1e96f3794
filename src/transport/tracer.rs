//! A thread's means of casting rays in one pass, and shadow rays.

use crate::geometry::WorldHit;
use crate::material::{Bsdf, Scatterer, Sides, Spot};
use crate::math::{DVec3, Ray};
use crate::medium::Enclosure;
use crate::scene::{Crossing, Model, Scratch};
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::Spectra;
use crate::texture::Site;

/// A ray that has passed this many boundaries without turning is stuck between faces, and is given up.
pub const MOST_UNTURNED: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Camera rays included.
    pub path_rays: u64,
    pub shadow_rays: u64,
    pub cut_short: u64,
}

/// Which stretches [`Walk::advance`](super::Walk::advance) leaves in the tracer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    Foggy,
    All,
}

/// A straight run through one medium, to the next boundary. The walk may have scattered before its end.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub ray: Ray,
    pub length: f64,
    pub enclosure: Enclosure,
    /// The walk's throughput at its start.
    pub throughput: LaneArray,
}

pub struct Tracer<'a, S> {
    pub model: &'a Model,
    pub spectra: Spectra<'a, S>,
    pub scratch: Scratch,
    pub counts: Counts,
    pub keep: Keep,
    /// Those of the latest advance.
    pub stretches: Vec<Stretch>,
}

impl<'a, S: Simd> Tracer<'a, S> {
    pub fn new(model: &'a Model, spectra: Spectra<'a, S>) -> Self {
        Self {
            model,
            spectra,
            scratch: Scratch::default(),
            counts: Counts::default(),
            keep: Keep::Nothing,
            stretches: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn nearest(&mut self, ray: &Ray) -> Option<WorldHit> {
        self.counts.path_rays += 1;
        self.model.world.first_hit(self.spectra.simd, ray, f64::INFINITY, &mut self.scratch.stack, |_| false)
    }

    #[inline(always)]
    pub fn sides(&self, crossing: &Crossing, [near, far]: [&Enclosure; 2]) -> Sides<S> {
        let near = self.spectra.get(self.model.medium(near).index);
        Sides { near, far: if crossing.is_opaque { near } else { self.spectra.get(self.model.medium(far).index) } }
    }

    /// The material of `crossing`, for a ray that arrives along `heading`.
    #[inline(always)]
    pub fn scatterer(&self, crossing: &Crossing, sides: Sides<S>, heading: DVec3) -> Scatterer<'a, S> {
        let (model, surface) = (self.model, &crossing.surface);
        let (instance, material) = (model.world.instance(crossing.object), model.material(crossing.material));
        let site = if model.varies(crossing.material) {
            Site { uv: instance.uv(surface), point: surface.object_point }
        } else {
            Site::default()
        };
        let spot = Spot { spectra: self.spectra, sides, site, is_front: crossing.is_front };
        let bsdf = if crossing.is_hidden { Bsdf::Clear } else { material.bsdf(&spot) };
        let across_tracks = material.tracks().map(|tracks| match tracks {
            crate::material::Tracks::Straight => instance.along_u(surface),
            crate::material::Tracks::Circular => instance.away_from_axis(surface),
        });
        Scatterer::new(bsdf, sides, -heading, crossing.normal, instance.smooth_normal(surface), across_tracks)
    }

    /// The fraction of the light from `end`, or else from far along `direction`, that reaches `origin`, which lies in
    /// `enclosure`. Light passes through fog, and through films, filters and boundaries that do not bend it. `None` if
    /// anything else is in the way.
    #[simd]
    pub fn transmittance(
        &mut self,
        simd: S,
        origin: DVec3,
        enclosure: &Enclosure,
        direction: DVec3,
        end: Option<DVec3>,
    ) -> Option<Lanes<S>> {
        let (model, spectra) = (self.model, self.spectra);
        let (mut origin, mut near, mut fraction) = (origin, *enclosure, spectra.splat(1.0));
        for _ in 0..MOST_UNTURNED {
            let (direction, limit) =
                end.map_or((direction, f64::INFINITY), |end| (end - origin).normalize_and_length());
            let ray = Ray { origin, direction };
            self.counts.shadow_rays += 1;
            let found =
                model.world.first_hit(simd, &ray, limit, &mut self.scratch.stack, |found| model.is_opaque(found));
            if found.is_some_and(|found| model.is_opaque(&found)) {
                return None;
            }
            let medium = model.medium(&near);
            if !medium.is_clear() {
                fraction *= medium.transmittance(spectra, found.map_or(limit, |found| found.hit.distance));
            }
            let Some(found) = found else { return Some(fraction) };

            let mut far = Enclosure::default();
            let crossing = model.cross(simd, &ray, &found, [&mut near, &mut far], &mut self.scratch);
            let sides = self.sides(&crossing, [&near, &far]);
            if crossing.is_opaque || !sides.match_up() {
                return None;
            }
            fraction *= self.scatterer(&crossing, sides, direction).unturned(simd)?;
            (origin, near) = (crossing.origin(true), far);
        }
        None
    }
}
