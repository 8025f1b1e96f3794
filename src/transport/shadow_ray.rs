//! The transmittance (visibility) along one shadow ray.
//!
//! A shadow ray resolves its hits as a path does, so the two agree on where the glass is. But it samples nothing, has
//! an end, and stops at the first opaque hit that it finds, which need not be the nearest.

use super::tracer::{MAX_NULL_CROSSINGS, SHADOW_RAY_SLOT, Tracer};
use crate::geometry::WorldHit;
use crate::math::{DVec3, Ray};
use crate::medium::MediumStack;
use crate::sampling::Rng;
use crate::scene::SurfaceInteraction;
use crate::simd::{Lanes, Simd, simd};

/// The fraction of its full length that a shadow ray covers. Rounding would otherwise take a long ray into a small
/// light.
pub(super) const SHADOW_RAY_FRACTION: f64 = 1.0 - 1e-14;

/// A shadow ray part of the way along.
pub(super) struct ShadowRayState<S: Simd> {
    pub ray: Ray,
    /// The medium stacks around the ray, and beyond the last surface that it has reached.
    pub near: MediumStack,
    pub far: MediumStack,
    pub transmittance: Lanes<S>,
}

impl<S: Simd> ShadowRayState<S> {
    #[inline(always)]
    pub fn new(simd: S, ray: Ray, medium_stack: &MediumStack) -> Self {
        Self { ray, near: *medium_stack, far: *medium_stack, transmittance: Lanes::splat(simd, 1.0) }
    }

    /// Restarts the ray along `direction` beyond a surface that passes this `fraction` of its light.
    #[inline(always)]
    pub fn cross(&mut self, interaction: &SurfaceInteraction, direction: DVec3, fraction: Lanes<S>) {
        (self.ray, self.near) = (Ray { origin: interaction.spawn_origin(true), direction }, self.far);
        self.transmittance *= fraction;
    }
}

/// Where a shadow ray that is not occluded stops going straight on.
pub(super) enum ShadowRayStop {
    End,
    /// At a boundary between different indices.
    Boundary(SurfaceInteraction),
}

impl<S: Simd> Tracer<'_, S> {
    /// Traces a shadow ray, and returns the transmittance between `origin`, which lies in `medium_stack`, and `end`, or
    /// infinity along `direction` if that is `None`. Light passes through media, and through films, filters and
    /// boundaries that do not bend it. Returns `None` if anything else occludes the ray. The ray must have been
    /// [started](Self::start_shadow_ray).
    #[simd]
    pub fn transmittance(
        &mut self,
        simd: S,
        origin: DVec3,
        medium_stack: &MediumStack,
        direction: DVec3,
        end: Option<DVec3>,
    ) -> Option<Lanes<S>> {
        let shadow_ray = &mut ShadowRayState::new(simd, Ray { origin, direction }, medium_stack);
        matches!(self.advance_shadow_ray(simd, shadow_ray, end, true)?, ShadowRayStop::End)
            .then_some(shadow_ray.transmittance)
    }

    /// Takes a shadow ray as far as it goes straight on, which is towards `end` if there is one. Returns `None` if it is
    /// occluded. `is_straight` says that it will not be refracted.
    #[simd]
    pub(super) fn advance_shadow_ray(
        &mut self,
        simd: S,
        state: &mut ShadowRayState<S>,
        end: Option<DVec3>,
        is_straight: bool,
    ) -> Option<ShadowRayStop> {
        let (scene, spectra) = (self.scene, self.spectra);
        let kind = self.events().visibility_ray();
        let is_hidden = |found: &WorldHit| scene.object(found.instance).hidden_from.has(kind);
        for _ in 0..MAX_NULL_CROSSINGS {
            let Ray { origin, direction } = state.ray;
            let (direction, limit) =
                end.map_or((direction, f64::INFINITY), |end| (end - origin).normalize_and_length());
            let ray = Ray { origin, direction };
            self.counts.shadow_rays += 1;
            // An opaque object may lie beyond a boundary at which the ray is to turn.
            let is_final = |found: &WorldHit| is_straight && scene.is_opaque(found) && !is_hidden(found);
            let found = scene.world.closest_or_final_hit(
                simd,
                &ray,
                limit * SHADOW_RAY_FRACTION,
                &mut self.scratch.stack,
                is_final,
            );
            if found.is_some_and(|found| scene.is_opaque(&found) && !is_hidden(&found)) {
                return None;
            }
            let length = found.map_or(limit, |found| found.hit.distance);
            state.transmittance = self.cross_medium(simd, &state.near, (&ray, length), state.transmittance);
            let Some(found) = found else { return Some(ShadowRayStop::End) };
            if is_hidden(&found) {
                state.ray = Ray { origin: scene.hidden_interaction(&ray, &found).spawn_origin(true), direction };
                continue;
            }

            let interaction = scene.resolve_interface(
                simd,
                &ray,
                &found,
                [&mut state.near, &mut state.far],
                &mut self.scratch,
                &mut Rng::from_ray(&ray).independent(),
            );
            let sides = interaction.refractive_indices(scene, spectra, [&state.near, &state.far]);
            if interaction.is_opaque || scene.is_crystal_face([&state.near, &state.far]) {
                return None;
            }
            if !sides.is_index_matched() {
                return Some(ShadowRayStop::Boundary(interaction));
            }
            let scatterer = self.scatterer(simd, spectra, &interaction, sides, direction);
            state.cross(&interaction, direction, scatterer.null_transmittance(simd)?);
            self.polarise_shadow_ray(simd, &scatterer, direction);
        }
        None
    }

    /// What is left of the `light` of a shadow ray after the first `length` of it, which lies in `medium_stack`.
    #[inline(always)]
    pub(super) fn cross_medium(
        &mut self,
        simd: S,
        medium_stack: &MediumStack,
        (ray, length): (&Ray, f64),
        light: Lanes<S>,
    ) -> Lanes<S> {
        if self.scene.is_anisotropic(medium_stack) {
            self.propagate_polarisation(simd, SHADOW_RAY_SLOT, medium_stack.top(), length);
        }
        if self.scene.medium(medium_stack).is_clear() {
            return light;
        }
        if self.scene.bends(medium_stack, ray.direction) {
            return light * 0.0;
        }
        light * self.scene.transmittance(self.spectra, medium_stack, ray, length)
    }
}
