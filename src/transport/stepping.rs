//! The step from a ray to its next vertex: free flight through media, and then the surface that the ray hits.
//!
//! Every path takes that step by `PathState::sample_free_flight` and `PathState::surface_vertex`.
//! [`PathState::trace_to_next_vertex`] repeats them for one ray, and a wavefront for many rays at once.

use super::free_flight::FreeFlight;
use super::gap_crossing::SurfaceArrival;
use super::path_state::PathState;
use super::tracer::{MAX_NULL_CROSSINGS, RecordSegments, Tracer};
use super::vertex::{AnyPathVertex, PathVertex};
use crate::geometry::WorldHit;
use crate::material::{Bsdf, BsdfEval, Bxdf, WorldBsdf};
use crate::math::{Ray, Real};
use crate::medium::{MediumInstance, MediumStack, OverlappingMedia, beer_lambert, sample_free_flight};
use crate::sampling::{Rng, splitmix64};
use crate::scene::{CompiledScene, SurfaceInteraction};
use crate::simd::{Simd, simd};
use crate::spectrum::SpectrumId;

/// For a ray that must not scatter, the transmittance of a heterogeneous medium is the mean of this many estimates.
const TRANSMITTANCE_ESTIMATES: u32 = 1000;

/// How a single ray gets through participating media and mixed materials.
#[derive(Clone, Copy)]
pub enum MediumSampling {
    /// The ray may scatter. The number seeds its free flight, and the choice within a mixed material.
    FreeFlight(f64),
    /// The ray never scatters, and is dimmed by the transmittance. At a mix it meets the member with the larger weight.
    Unscattered,
}

/// A straight segment of a ray through one medium, up to the next boundary. The path may scatter before its end.
#[derive(Clone, Copy, Debug)]
pub struct RaySegment {
    pub ray: Ray,
    pub length: f64,
    pub medium_stack: MediumStack,
}

impl<S: Simd> PathState<S> {
    /// Traces the ray to the next vertex, through null surfaces that neither bend nor emit light, and multiplies the
    /// throughput by the transmittance of the media on the way. Returns `None` if the ray leaves the scene, or is
    /// counted as stuck between faces.
    #[simd]
    pub fn trace_to_next_vertex<'a>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        sampling: MediumSampling,
    ) -> Option<AnyPathVertex<'a, S>> {
        let mut flight = FreeFlight::new(if let MediumSampling::FreeFlight(u) = sampling { u } else { 0.5 });
        loop {
            let found = tracer.intersect(&self.ray);
            let t_max = found.map_or(f64::INFINITY, |found| found.hit.distance);
            let is_radiance = !self.is_from_light && !matches!(sampling, MediumSampling::Unscattered);
            let chord = self.start_chord(tracer, t_max, &mut flight, is_radiance);
            let t_max = chord.map_or(t_max, |chord| chord.length);
            if let MediumSampling::Unscattered = sampling {
                self.attenuate_by_transmittance(simd, tracer, found.map(|_| t_max)?);
                flight.rng = Rng::new(0.5);
            } else if let in_medium @ Some(_) = self.sample_free_flight(simd, tracer, t_max, &mut flight) {
                return in_medium;
            }
            if self.turn_after(tracer, chord) {
                (!flight.is_stuck_after_chord(tracer)).then_some(())?;
                continue;
            }
            if let on_surface @ Some(_) = self.surface_vertex(simd, tracer, &found?, &mut flight) {
                return on_surface;
            }
            if flight.is_stuck_after_crossing(tracer) {
                return None;
            }
        }
    }

    /// [`Self::trace_to_next_vertex`] for a ray that is to show the parts of the scene, and so goes straight through the
    /// openings of apertures.
    #[simd]
    pub fn trace_to_next_part<'a>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        sampling: MediumSampling,
    ) -> Option<AnyPathVertex<'a, S>> {
        for _ in 0..MAX_NULL_CROSSINGS {
            match self.trace_to_next_vertex(simd, tracer, sampling)? {
                PathVertex::Surface(interaction, _) if tracer.scene.is_opening_sheet(interaction.object) => {
                    self.leave_surface(&interaction, self.ray.direction, true);
                }
                vertex => return Some(vertex),
            }
        }
        None
    }

    /// Dims the path by the transmittance of the first `distance` of its ray, with as little noise as is practical.
    #[inline(always)]
    fn attenuate_by_transmittance(&mut self, simd: S, tracer: &Tracer<S>, distance: f64) {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let Some(media) = scene.medium_mixture(spectra, &self.near_media) else {
            return self.throughput.attenuate(scene.transmittance(spectra, &self.near_media, &self.ray, distance));
        };
        let (mut rng, mut sum) = (Rng::from_ray(&self.ray), spectra.splat(0.0));
        for _ in 0..TRANSMITTANCE_ESTIMATES {
            sum += media.transmittance(simd, &self.ray, distance, &mut rng);
        }
        self.throughput.attenuate(sum * (1.0 / f64::from(TRANSMITTANCE_ESTIMATES)));
    }

    /// Whether the path's next surface must take the general path, whatever its material. Only that propagates light
    /// through a crystal or an optically active liquid, parts wavelengths that share a ray, and leaves a thin gap.
    #[inline(always)]
    pub(super) fn needs_general_shading(&self, scene: &CompiledScene) -> bool {
        scene.is_anisotropic(&self.near_media)
            || scene.is_graded(&self.near_media)
            || self.pane_crossing.is_some()
            || self.gap_crossing.is_some()
    }

    /// The segment from the ray's origin to the boundary at distance `t_max`, if the tracer records such segments.
    #[inline(always)]
    pub(super) fn segment(&self, tracer: &Tracer<S>, t_max: f64) -> Option<RaySegment> {
        let is_recorded = match tracer.record_segments {
            RecordSegments::Nothing => false,
            RecordSegments::InScatteringMedia => tracer.scene.scatters(&self.near_media),
            RecordSegments::All => true,
        };
        if !is_recorded {
            return None;
        }
        Some(RaySegment { ray: self.ray, length: t_max, medium_stack: self.near_media })
    }

    /// Samples a free-flight distance in the current medium and updates the throughput. Returns the medium vertex if
    /// the path scatters before the boundary at distance `t_max`, and otherwise `None`.
    #[inline(always)]
    pub(super) fn sample_free_flight<'a, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        t_max: f64,
        flight: &mut FreeFlight,
    ) -> Option<PathVertex<'a, S, B>> {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let medium = scene.medium(&self.near_media);
        let (distance, fog) = if let Some(media) = &scene.medium_mixture(spectra, &self.near_media) {
            self.delta_tracking(simd, media, t_max, &mut flight.rng)?
        } else if medium.sigma_s != SpectrumId::ZERO {
            // Distances are sampled by the hero wavelength's scattering coefficient alone, so that absorption adds no
            // noise.
            let depth = flight.optical_depth_left.unwrap_or_else(|| sample_free_flight(1.0, flight.rng.uniform()));
            let sigma_s = spectra.get(medium.sigma_s);
            let rate = sigma_s.lane(self.throughput.hero());
            let distance = (depth / rate).min(t_max);
            let unscattered = beer_lambert(sigma_s, distance);
            let pdf = if distance < t_max { unscattered * sigma_s } else { unscattered };
            self.throughput
                .apply_sample(BsdfEval { value: pdf * beer_lambert(spectra.get(medium.sigma_a), distance), pdf });
            flight.optical_depth_left = Some(depth - rate * t_max);
            (
                Some(distance).filter(|&distance| distance < t_max)?,
                MediumInstance { medium, rank: self.near_media.top(), heterogeneous: None },
            )
        } else {
            if !medium.is_clear() {
                self.throughput.attenuate(beer_lambert(spectra.get(medium.sigma_a), t_max));
            }
            return None;
        };
        if scene.is_anisotropic(&self.near_media) {
            self.propagate(simd, tracer, self.ray.at(distance), None);
        }
        Some(PathVertex::in_medium(spectra, fog, self.ray.at(distance), self.ray.direction))
    }

    /// Builds the vertex at a surface hit. Returns `None` for a null surface, and then the ray restarts beyond it.
    #[simd]
    pub(super) fn surface_vertex<'a>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        found: &WorldHit,
        flight: &mut FreeFlight,
    ) -> Option<AnyPathVertex<'a, S>> {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let hidden_from = scene.object(found.instance).hidden_from;
        let interaction = if hidden_from.any() && hidden_from.has(self.visibility_ray()) {
            // An emitter that casts no shadow must still be hit, since its shadow rays have only their MIS weight.
            let mut own = scene.hidden_interaction(&self.ray, found);
            own.light.take_if(|_| self.is_from_light || !self.had_diffuse_bounce());
            self.far_media = self.near_media;
            own
        } else {
            let medium_stacks = [&mut self.near_media, &mut self.far_media];
            scene.resolve_interface(simd, &self.ray, found, medium_stacks, &mut tracer.scratch, &mut flight.rng)
        };
        let sides = interaction.refractive_indices(scene, spectra, [&self.near_media, &self.far_media]);
        let mut scatterer = interaction.scatterer(scene, spectra, sides, self.ray.direction);
        self.flatten_normal_if_stuck(&mut scatterer);
        if self.gap_crossing.is_some() || scene.object(interaction.object).may_have_gap() {
            let arrival = SurfaceArrival {
                interaction: &interaction,
                medium_stacks: [&self.near_media, &self.far_media],
                sides: &sides,
                heading: self.ray.direction,
                lane: self.throughput.hero(),
            };
            tracer.meet_gap(simd, &mut self.gap_crossing, arrival, &mut scatterer, &mut flight.rng);
        }
        let is_vertex = interaction.light.is_some() || (self.is_from_light && interaction.is_mixed());
        if scene.has_anisotropy && (is_vertex || !self.continues_in_crystal(scatterer.bsdf())) {
            self.propagate_to_surface(simd, tracer, (&interaction, &mut scatterer), &mut flight.rng);
        }
        let is_diffracted = matches!(scatterer.bsdf(), Bsdf::Opening(_)) && self.is_from_laser && self.bounces == 0;
        if (matches!(scatterer.bsdf(), Bsdf::Null) && !is_vertex) || is_diffracted {
            self.leave_surface(&interaction, self.ray.direction, true);
            return None;
        }
        Some(PathVertex::Surface(interaction, scatterer))
    }

    /// Shading normals can draw a ray into an orbit that it never leaves, which no true surface does. So a path that is
    /// making no progress uses the geometric normal at half of its hits.
    #[inline(always)]
    pub(super) fn flatten_normal_if_stuck<B: Bxdf<S>>(&self, scatterer: &mut WorldBsdf<S, B>) {
        if self.length_roulette.is_stuck
            && !scatterer.bsdf().is_broad()
            && splitmix64(self.ray.origin.x.to_bits() ^ u64::from(self.bounces)) & 1 == 1
        {
            scatterer.remove_shading_normals();
        }
    }

    /// The interaction at a hit on bare glass, by the fast path of
    /// [`CompiledScene::resolve_lone_interface`](crate::scene::CompiledScene::resolve_lone_interface). Returns `None` if another face
    /// touches this one at the hit, or if the glass borders on a crystal or a thin gap there.
    #[inline(always)]
    pub(super) fn resolve_lone_interface(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        found: &WorldHit,
    ) -> Option<SurfaceInteraction> {
        let interaction = tracer.scene.resolve_lone_interface(
            simd,
            &self.ray,
            found,
            [&mut self.near_media, &mut self.far_media],
            &mut tracer.scratch,
        )?;
        let gap = tracer.scene.thin_gap(simd, &interaction, [&self.near_media, &self.far_media], &mut tracer.scratch);
        gap.is_none().then_some(interaction)
    }

    /// Samples a free flight through a heterogeneous medium by delta tracking (null collisions; Woodcock et al. 1965),
    /// and updates the throughput. Returns the distance at which the hero wavelength scatters and the medium that
    /// scatters it, if that is within `t_max`. No light gets through an unbounded medium.
    #[simd]
    fn delta_tracking<'a>(
        &mut self,
        _: S,
        media: &OverlappingMedia<'a, S>,
        t_max: f64,
        rng: &mut Rng,
    ) -> Option<(f64, MediumInstance<'a>)> {
        let (majorant, mut distance, zero) = (media.majorant(), 0.0, media.spectra.splat(0.0));
        if t_max.is_infinite() {
            self.throughput.attenuate(zero);
        }
        let stop = 'steps: loop {
            distance += sample_free_flight(majorant.rate, rng.uniform());
            if distance >= t_max || distance.is_nan() || self.throughput.value().max_lane() <= 0.0 {
                break None;
            }
            let (u, mut probabilities, mut sigma_a) = (rng.uniform(), zero, zero);
            for fog in &media.media {
                let [own_sigma_a, sigma_s] = fog.coefficients_at(media.spectra, self.ray.at(distance));
                let probability = sigma_s * (1.0 / majorant.rate);
                (probabilities, sigma_a) = (probabilities + probability, sigma_a + own_sigma_a);
                if u < probabilities.lane(self.throughput.hero()) {
                    self.throughput.apply_sample(BsdfEval { value: probability, pdf: probability });
                    break 'steps Some((distance, *fog));
                }
            }
            let (pdf, absorbed) =
                (probabilities.complement().at_least(0.0), (sigma_a - majorant.min_sigma_a) * (1.0 / majorant.rate));
            self.throughput.apply_sample(BsdfEval { value: (pdf - absorbed).at_least(0.0), pdf });
        };
        self.throughput.attenuate(beer_lambert(majorant.min_sigma_a, stop.map_or(t_max, |stop| stop.0)));
        stop
    }
}
