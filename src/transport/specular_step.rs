//! The steps of a camera path that takes only specular lobes, and takes them on demand and not at random.
//!
//! Given the same numbers, neighbouring rays take the same lobes. So the ray that leaves a chain of such steps is a
//! smooth function of the ray that enters it, which Newton's method can solve for.

use super::free_flight::FreeFlight;
use super::path_state::PathState;
use super::tracer::{FIRST_PATH_SLOT, SHADOW_RAY_SLOT, Tracer};
use super::vertex::{AnyPathVertex, PathVertex, VertexNumbers};
use crate::light::EmittedRay;
use crate::material::{Bsdf, BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, ScatterLobes};
use crate::math::{DVec3, Ray};
use crate::sensor::Camera;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::WAVELENGTHS;

/// What has happened at one specular vertex.
#[derive(Clone, Copy, Debug)]
pub struct SpecularStep {
    /// The ray that leaves the vertex.
    pub ray: Ray,
    /// Whether the ray went straight on, as a shadow ray would have.
    pub is_null: bool,
    /// Whether the surface has two specular branches, and the path took the transmitted one.
    pub is_transmitted: bool,
    /// The largest fraction of the power that any lane has kept.
    pub fraction: f64,
    /// The same for the reflected branch, if the path was free to take either and was transmitted. Otherwise it is 0.
    pub reflected_fraction: f64,
}

impl<S: Simd> PathState<S> {
    /// Gives a path from the `camera` its polarisation. The tracer must have no other path.
    #[inline(always)]
    pub fn start_lone_polarisation(&mut self, tracer: &mut Tracer<S>, camera: &Camera) {
        tracer.start_camera_polarisation(self, FIRST_PATH_SLOT, camera);
    }

    /// Drops all wavelengths but the hero's, which then stands for them. The hero must have been chosen uniformly.
    #[inline(always)]
    pub fn keep_only_hero(&mut self, tracer: &Tracer<S>) {
        let (nm, hero) = (tracer.spectra.baked.wavelengths_nm(), self.throughput.hero());
        let alike = (0..WAVELENGTHS).filter(|&lane| nm[lane] == nm[hero]).count();
        let picked = (hero, WAVELENGTHS as f64 / alike as f64);
        self.throughput =
            self.throughput.single_wavelength(tracer.spectra.simd, tracer.spectra.wavelengths_nm(), picked);
    }

    /// Traces the ray to its next surface without scattering on the way. Media dim it only if `is_attenuated`.
    #[inline(always)]
    fn trace_unscattered<'a>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        mut flight: FreeFlight,
        is_attenuated: bool,
    ) -> Option<AnyPathVertex<'a, S>> {
        loop {
            let (found, scene) = (tracer.intersect(&self.ray)?, tracer.scene);
            (!scene.bends(&self.near_media, self.ray.direction)).then_some(())?;
            if is_attenuated && !scene.medium(&self.near_media).is_clear() {
                let distance = found.hit.distance;
                self.throughput.attenuate(scene.transmittance(tracer.spectra, &self.near_media, &self.ray, distance));
            }
            if let on_surface @ Some(_) = self.surface_vertex(simd, tracer, &found, &mut flight) {
                return on_surface;
            }
            if flight.is_stuck_after_crossing(tracer) {
                return None;
            }
        }
    }

    /// Takes the path to its next vertex and through a specular lobe there, or returns `None` if it cannot.
    ///
    /// At a surface with two specular branches, `transmits` chooses one, and `None` prefers transmission. At any other
    /// it must not be `Some(true)`. The numbers `u` choose the member of a mix, a grating's order and a crystal's wave,
    /// and the throughput is divided by the probabilities of those. The hero alone goes on after dispersion.
    #[simd]
    pub fn take_specular_step(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        transmits: Option<bool>,
        u: &VertexNumbers,
        is_attenuated: bool,
    ) -> Option<SpecularStep> {
        let mut vertex = self.trace_unscattered(simd, tracer, FreeFlight::new(u.free_flight), is_attenuated)?;
        if let Some(specular) = vertex.with_lobes(ScatterLobes::Specular) {
            vertex = specular;
        }
        let vertex = &vertex;
        let PathVertex::Surface(_, scatterer) = vertex else { return None };
        let (flags, hero) = (scatterer.bsdf().flags(), self.throughput.hero());
        let (has_two_branches, has_orders) = (flags.has(BxdfFlags::TWO_BRANCHES), flags.has(BxdfFlags::DIFFRACTIVE));
        if !flags.has(BxdfFlags::SPECULAR.with(BxdfFlags::NULL)) || (transmits == Some(true) && !has_two_branches) {
            return None;
        }
        let (mut taken, mut reflected_fraction) = (None, 0.0);
        let is_opening = matches!(scatterer.bsdf(), Bsdf::Opening(_));
        for is_transmitted in [false, true] {
            if transmits == Some(!is_transmitted) || (is_transmitted && !has_two_branches) {
                continue;
            }
            let u_lobe =
                if has_orders { u.lobe } else { BsdfSampleInput::U_LOBE_BRANCHES[usize::from(is_transmitted)] };
            let Some(sample) = vertex.sample(simd, BsdfSampleInput::new(hero, u.direction, u_lobe)) else { continue };
            if is_opening {
                // A chain goes straight through a wide opening, as the shadow ray that ends it does.
                let straight = BsdfSample::deterministic(self.ray.direction, Lanes::splat(simd, 1.0), Lobe::Null);
                taken = Some((if sample.lobe == Lobe::Null { straight } else { sample }, false, 1.0));
                break;
            }
            let value = sample.eval.value * if has_orders { 1.0 / sample.eval.pdf.lane(hero).max(1e-30) } else { 1.0 };
            let power =
                if scatterer.is_transmitted(sample.direction) { value / scatterer.radiance_scale() } else { value };
            if sample.lobe != Lobe::NonSpecular && power.max_lane() > 0.0 {
                let sample = BsdfSample { eval: BsdfEval { value, pdf: Lanes::splat(simd, 1.0) }, ..sample };
                if let Some((_, _, fraction)) = taken.replace((sample, is_transmitted, power.max_lane().min(1.0))) {
                    reflected_fraction = fraction;
                }
            }
        }
        let (sample, is_transmitted, fraction) = taken?;
        if sample.lobe != Lobe::Null && tracer.bounces_left(self.bounces) == 0 {
            return None;
        }
        if tracer.sorts_light() && is_attenuated {
            let events = tracer.events_after(simd, tracer.events(), vertex, (sample.direction, sample.lobe));
            tracer.set_events(events);
        }
        self.apply_bsdf_sample(vertex, &sample);
        if matches!(sample.lobe, Lobe::Dispersed(_)) && self.can_disperse() {
            self.keep_only_hero(tracer);
        }
        self.spawn_ray(tracer, vertex, sample.direction, sample.lobe);
        let is_null = sample.lobe == Lobe::Null;
        Some(SpecularStep { ray: self.ray, is_null, is_transmitted, fraction, reflected_fraction })
    }

    /// Ends a path whose ray points at the delta light with the index `light`. Returns `factor` times the intensity or
    /// irradiance that reaches the camera, and adds its other Stokes components to the current sample. Returns `None`
    /// if the light is hidden, or sends nothing this way. `end` is the light's position, if it has one.
    #[simd]
    pub fn receive_delta_light(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        (light, end): (usize, Option<DVec3>),
        factor: f64,
    ) -> Option<Lanes<S>> {
        let Ray { origin, direction } = self.ray;
        let ray = Ray { origin: end.unwrap_or(origin), direction: -direction };
        let emitted = EmittedRay { light, ray, normal: DVec3::ZERO, part: 0 };
        (!tracer.sorts_light() || tracer.events().admits(tracer.scene, light)).then_some(())?;
        let emission = tracer.scene.lights.all()[light].emission(tracer.spectra, &emitted, factor)?;
        if let Some(slot) = self.polarisation_slot {
            tracer.copy_polarisation(slot, SHADOW_RAY_SLOT);
        }
        let mut arriving = emission * tracer.transmittance(simd, origin, &self.near_media, direction, end)?;
        if self.polarisation_slot.is_some() {
            arriving *= tracer.polarisation(SHADOW_RAY_SLOT).normalise(simd);
        }
        let slot = self.polarisation_slot.map(|_| SHADOW_RAY_SLOT);
        Some(tracer.receive_emission(slot, emitted, self.throughput.times(arriving)))
    }
}
