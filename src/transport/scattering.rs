//! The step from a vertex to the next ray, for every integrator: the BSDF sample's weight, the limit on path depth, both
//! kinds of Russian roulette, and spawning the ray.

use super::path_events::LobeWidth;
use super::path_state::PathState;
use super::russian_roulette::ScatteringEvent;
use super::tracer::Tracer;
use super::vertex::PathVertex;
use crate::material::{BsdfSample, Bxdf, Lobe, SpecularOrder};
use crate::math::{DVec3, Ray};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd, simd};

/// For each [`LobeWidth`], the fraction of its light below which a path plays Russian roulette, if that is the widest
/// lobe by which it has scattered.
pub type RouletteThresholds = [f64; 3];

/// What has become of a path that was to scatter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathFate {
    Continues,
    /// The path had reached `max_bounces`, and is unchanged.
    CutShort,
    LostAtRoulette,
}

impl<S: Simd> PathState<S> {
    /// Scatters the path by a BSDF or phase function sample at `vertex`, unless it has reached `max_bounces`, and plays
    /// Russian roulette by throughput and by length with the number `u`. [`Self::spawn_ray`] then continues it.
    ///
    /// Also returns the throughput that roulette by length has removed, which is negative for a survivor.
    #[inline(always)]
    pub fn scatter<B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        (vertex, bsdf_sample): (&PathVertex<S, B>, &BsdfSample<S>),
        thresholds: &RouletteThresholds,
        u: f64,
    ) -> (PathFate, Lanes<S>) {
        let nothing = tracer.spectra.splat(0.0);
        if bsdf_sample.lobe != Lobe::Null && tracer.cuts_short(self.bounces, self.split_budget) {
            return (PathFate::CutShort, nothing);
        }
        if bsdf_sample.lobe == Lobe::NonSpecular {
            let width = if vertex.is_broad() { LobeWidth::Diffuse } else { LobeWidth::Glossy };
            self.widest_lobe = self.widest_lobe.max(width);
        }
        let (threshold, is_roulette_first) =
            (thresholds[self.widest_lobe as usize], self.is_sampled_by_polarisation(vertex));
        if is_roulette_first && !self.throughput.russian_roulette(threshold, u) {
            return (PathFate::LostAtRoulette, nothing);
        }
        self.apply_bsdf_sample(vertex, bsdf_sample);
        if !is_roulette_first && !self.throughput.russian_roulette(threshold, u) {
            return (PathFate::LostAtRoulette, nothing);
        }
        let (event, throughput) = (self.scattering_event(vertex), &mut self.throughput);
        let (settings, before) = (&tracer.scene.settings, throughput.value());
        match self.length_roulette.play(
            settings,
            event,
            u,
            #[inline(always)]
            || (vertex.point(), throughput.surviving_fraction()),
        ) {
            None => (PathFate::LostAtRoulette, before),
            Some(1.0) => (PathFate::Continues, nothing),
            Some(factor) => {
                throughput.weigh_survivor(factor);
                (PathFate::Continues, before - throughput.value())
            }
        }
    }

    /// Multiplies the throughput by the weight of a BSDF or phase function sample at `vertex`, and counts the bounce.
    /// A light path carries power, so the n² factor on radiance is taken back out.
    #[inline(always)]
    pub fn apply_bsdf_sample<B: Bxdf<S>>(&mut self, vertex: &PathVertex<S, B>, bsdf_sample: &BsdfSample<S>) {
        let mut eval = bsdf_sample.eval;
        if let PathVertex::Surface(_, scatterer) = vertex
            && scatterer.is_transmitted(bsdf_sample.direction)
        {
            match self.is_from_light {
                true => eval.value = eval.value / scatterer.radiance_scale(),
                false => self.throughput.exclude_from_roulette(scatterer.radiance_scale().lane(self.throughput.hero())),
            }
        }
        self.throughput.apply_bsdf_sample::<B>(eval);
        self.bounces += u32::from(bsdf_sample.lobe != Lobe::Null);
    }

    #[inline(always)]
    fn scattering_event<B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> ScatteringEvent {
        match vertex {
            PathVertex::Surface(..) if vertex.is_broad() => ScatteringEvent::Diffuse,
            PathVertex::Surface(..) => ScatteringEvent::Specular,
            PathVertex::Medium { rank: Some(_), sigma_s, point, .. } => ScatteringEvent::BoundedMedium(
                sigma_s * (*point - self.ray.origin).dot(self.ray.direction) * f64::from(self.bounces),
            ),
            PathVertex::Medium { rank: None, .. } => ScatteringEvent::UnboundedMedium,
        }
    }

    /// Spawns the next ray from `vertex` for just one of the wavelengths that `Throughput::pick_wavelengths` picked.
    /// Returns false if that wavelength has no direction in this `order`.
    #[simd]
    pub fn spawn_single_wavelength_ray<B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        vertex: &PathVertex<S, B>,
        order: SpecularOrder,
        picked: (usize, f64),
    ) -> bool {
        let Some(direction) = vertex.dispersed_direction(order, picked.0) else { return false };
        self.throughput = self.throughput.single_wavelength(simd, tracer.spectra.wavelengths_nm(), picked);
        self.spawn_ray(tracer, vertex, direction, Lobe::Dispersed(order));
        true
    }

    /// Spawns the next ray from `vertex` along `direction`, which `lobe` sampled, and updates the path's polarisation
    /// and medium stack.
    #[inline(always)]
    pub fn spawn_ray<B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        vertex: &PathVertex<S, B>,
        mut direction: DVec3,
        lobe: Lobe,
    ) {
        tracer.scatter_polarisation(self, vertex, (direction, lobe));
        if self.may_be_at_crystal(tracer.scene) {
            let u = Rng::from_ray(&self.ray).independent().uniform();
            direction = self.choose_crystal_ray(tracer.spectra.simd, tracer, vertex, (direction, lobe), u);
        }
        if let (true, Lobe::Specular, PathVertex::Surface(_, scatterer)) = (self.is_from_light, lobe, vertex)
            && let Some(deflected) = scatterer.masked_reflection(direction)
        {
            (direction, self.ray_split) = (deflected, None);
            tracer.depolarise(self, direction);
        }
        let (origin, is_beyond) = if lobe == Lobe::NonSpecular {
            tracer.non_specular_ray_origin(vertex, direction)
        } else {
            vertex.ray_origin(direction)
        };
        (self.ray, self.origin_offset) = (Ray { origin, direction }, -1.0);
        if let (true, PathVertex::Surface(interaction, _)) = (is_beyond, vertex) {
            (self.near_media, self.origin_offset) = (self.far_media, interaction.ray_offset() as f32);
        }
    }
}
