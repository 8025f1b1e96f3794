//! A thread's means of casting rays in one pass, and shadow rays.

use crate::geometry::WorldHit;
use crate::light::Illumination;
use crate::math::{DVec3, Ray};
use crate::medium::Enclosure;
use crate::scene::{Model, Scratch};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// A ray that has passed this many boundaries without turning is stuck between faces, and is given up.
pub const MOST_UNTURNED: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Camera rays included.
    pub path_rays: u64,
    pub shadow_rays: u64,
    pub cut_short: u64,
}

pub struct Tracer<'a, S> {
    pub model: &'a Model,
    pub spectra: Spectra<'a, S>,
    pub scratch: Scratch,
    pub counts: Counts,
}

impl<S: Simd> Tracer<'_, S> {
    #[inline(always)]
    pub(super) fn nearest(&mut self, ray: &Ray) -> Option<WorldHit> {
        self.counts.path_rays += 1;
        self.model.world.first_hit(self.spectra.simd, ray, f64::INFINITY, &mut self.scratch.stack, |_| false)
    }

    /// The fraction of `light` that reaches `origin`, which lies in `enclosure`. Light passes through fog and
    /// through boundaries that do not bend it. `None` if anything else is in the way.
    #[simd]
    pub fn transmittance(
        &mut self,
        simd: S,
        origin: DVec3,
        enclosure: &Enclosure,
        light: &Illumination<S>,
    ) -> Option<Lanes<S>> {
        let (model, spectra) = (self.model, self.spectra);
        let (mut origin, mut near, mut fraction) = (origin, *enclosure, spectra.splat(1.0));
        for _ in 0..MOST_UNTURNED {
            let (direction, limit) = light
                .source
                .map_or((light.direction, f64::INFINITY), |source| (source - origin).normalize_and_length());
            let ray = Ray { origin, direction };
            self.counts.shadow_rays += 1;
            let found = model.world.first_hit(simd, &ray, limit, &mut self.scratch.stack, |id| model.is_opaque(id));
            if found.is_some_and(|found| model.is_opaque(found.instance)) {
                return None;
            }
            let medium = model.medium(&near);
            if !medium.is_clear() {
                fraction *= medium.transmittance(spectra, found.map_or(limit, |found| found.hit.distance));
            }
            let Some(found) = found else { return Some(fraction) };

            let mut far = Enclosure::default();
            let crossing = model.cross(simd, &ray, &found, [&mut near, &mut far], &mut self.scratch);
            let (before, after) = (spectra.get(model.medium(&near).index), spectra.get(model.medium(&far).index));
            if model.is_opaque(crossing.object) || !before.equals(after) {
                return None;
            }
            (origin, near) = (crossing.origin(true), far);
        }
        None
    }
}
