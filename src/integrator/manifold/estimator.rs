//! Samples a light through refractions from a vertex of a camera path, and gives other strategies the pdf of that.

use glam::Vec3;

use super::solver::{Chain, ChainSolver, ChainStart};
use crate::integrator::camera_samples::CameraSamples;
use crate::integrator::chain_endpoint::Endpoint;
use crate::integrator::next_event_estimation::casts_no_shadow;
use crate::light::EmittedRay;
use crate::material::{BsdfSample, Bxdf, Lobe};
use crate::math::DVec3;
use crate::scene::{CompiledScene, ManifoldCasters};
use crate::simd::{Simd, simd};
use crate::transport::{
    CarriedWavelengths, DISPERSION_BRANCHES, LobeWidth, PathState, PathVertex, RefractionPlan, Throughput, Tracer,
    VertexNumbers,
};

/// What the MIS weight of a light sample is made from.
pub struct ManifoldSample<'s> {
    /// The unit direction in which the chain leaves its vertex.
    pub direction: DVec3,
    pub emitted: &'s EmittedRay,
    /// The pdf of the sample, in the measure of [`LightSet::direct_pdf`](crate::light::LightSet::direct_pdf).
    pub pdf: f64,
    /// Whether a ray can hit the light. If so, `pdf` is per steradian at the vertex.
    pub is_hittable: bool,
    pub bsdf_pdf_solid_angle: f64,
    /// The square of the index at the vertex over that at the light.
    pub radiance_scale: f64,
}

/// The last non-specular bounce of a camera path, if MNEE applies there and the path has only been refracted since.
#[derive(Clone, Copy)]
pub struct CameraChain {
    start: ChainStart,
    direction: DVec3,
    pdf_solid_angle: f64,
    is_refracted: bool,
}

/// Whether `bsdf_sample` is a refraction at a smooth boundary.
#[inline(always)]
pub fn is_refraction<S: Simd, B: Bxdf<S>>(vertex: &PathVertex<S, B>, bsdf_sample: &BsdfSample<S>) -> bool {
    matches!(bsdf_sample.lobe, Lobe::Specular | Lobe::Dispersed(_))
        && vertex.has_two_specular_branches()
        && vertex.ray_origin(bsdf_sample.direction).1
}

#[derive(Clone, Copy, Debug)]
pub struct ManifoldEstimator<'a> {
    pub casters: &'a ManifoldCasters,
    /// Whether it applies in fog, beside on surfaces. It never does in the medium of a refracting solid, where the
    /// [refracted light guide](crate::integrator::refracted_light_guide) costs less.
    pub applies_in_fog: bool,
}

fn endpoint(scene: &CompiledScene, emitted: &EmittedRay) -> Endpoint {
    scene.lights.shadow_ray_end(emitted).map_or(Endpoint::Direction(-emitted.ray.direction), Endpoint::Point)
}

impl ManifoldEstimator<'_> {
    /// The start of a chain that leaves `vertex` on the side of `direction`, if MNEE applies there.
    #[inline(always)]
    fn start_at<S: Simd, B: Bxdf<S>>(
        &self,
        tracer: &Tracer<S>,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        direction: DVec3,
    ) -> Option<ChainStart> {
        let (origin, facing, is_beyond) = match vertex {
            PathVertex::Surface(at, _) if at.is_opaque => (at.spawn_origin(false), Vec3::ZERO, false),
            PathVertex::Surface(at, _) => {
                let is_beyond = direction.dot(at.normal) < 0.0;
                (at.spawn_origin(is_beyond), if is_beyond { -at.normal } else { at.normal }.as_vec3(), is_beyond)
            }
            PathVertex::Medium { point, .. } => {
                let is_fog = !tracer.scene.refracts_from_air(tracer.spectra, state.medium_stack(false));
                (self.applies_in_fog && is_fog).then_some((*point, Vec3::ZERO, false))?
            }
        };
        let [is_in_solid, is_in_caster] = self.casters.closed_solids_in(tracer.scene, state.medium_stack(is_beyond));
        (is_in_caster || self.casters.is_open_to_air()).then_some(ChainStart {
            origin,
            facing,
            is_in_solid,
            is_in_caster,
        })
    }

    /// A quick test that is false for most vertices from which no chain can start.
    #[inline(always)]
    pub fn may_apply<S: Simd>(&self, state: &PathState<S>) -> bool {
        self.casters.is_open_to_air()
            || state.medium_stack(false).top().is_some()
            || state.medium_stack(true).top().is_some()
    }

    /// Samples one light from `vertex` with the numbers of ordinary next-event estimation, and adds what reaches it
    /// through refractions to the current sample. Returns whether there is a chain, and so no use in a straight ray.
    /// `mis_weight` must be `#[inline(always)]`.
    #[simd]
    pub fn sample_light<S: Simd, B: Bxdf<S>, W: Fn(&ManifoldSample) -> f64>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        at: (&PathState<S>, &PathVertex<S, B>),
        (u, samples): (&VertexNumbers, &mut CameraSamples),
        mis_weight: W,
    ) -> bool {
        let ((state, vertex), scene, nm) = (at, tracer.scene, tracer.spectra.wavelengths_nm());
        let Some(straight) = &scene.lights.sample_anchor(vertex.point(), u.light, u.light_point) else { return false };
        if casts_no_shadow(tracer, straight.light) {
            return false;
        }
        let sought = (endpoint(scene, straight), state.throughput.hero());
        let start = self.start_at(tracer, at, -straight.ray.direction);
        let Some(mut solver) = start.and_then(|start| ChainSolver::new(tracer, self.casters, start, sought)) else {
            return false;
        };
        let rays_before = tracer.counts.shadow_rays;
        let mut chain = solver.solve(simd, tracer);
        let is_hidden = |lateral_colour: f64| {
            scene.lateral_colour_limit.as_ref().is_none_or(|limit| limit.hides_at(lateral_colour, vertex.point()))
        };
        let has_chain = chain.is_some();
        let wavelengths = match state.throughput.is_single_wavelength() {
            false
                if !solver.has_met_dispersion
                    || chain.and_then(|chain| chain.lateral_colour).is_some_and(is_hidden) =>
            {
                CarriedWavelengths::All
            }
            _ => CarriedWavelengths::OnlyLead,
        };
        let is_split = wavelengths == CarriedWavelengths::OnlyLead && !state.throughput.is_single_wavelength();
        // After a diffuse bounce, noise in colour is lost in the rest.
        let count = if is_split && !state.had_diffuse_bounce() { DISPERSION_BRANCHES } else { 1 };
        for number in 0..count {
            let mut throughput = state.throughput;
            if is_split {
                let picked = throughput.rotated_hero(nm, number, count);
                (solver.lane, throughput) = (picked.0, throughput.single_wavelength(simd, nm, picked));
            }
            if number > 0 {
                chain = solver.solve(simd, tracer);
            }
            if let Some(chain) = chain.filter(|chain| chain.refractions < tracer.bounces_left(state.bounces)) {
                let Chain { direction, refractions, jacobian, .. } = chain;
                let plan = &RefractionPlan { direction, refractions, lead_lane: solver.lane, wavelengths };
                let earlier = tracer.extend_events(vertex, direction, (refractions > 0).then_some(LobeWidth::Specular));
                add_light(tracer, at, &throughput, (plan, straight, jacobian), samples, &mis_weight);
                tracer.events_id = earlier;
            }
        }
        samples.list[tracer.sample_index].vertices += (tracer.counts.shadow_rays - rays_before) as u32;
        has_chain
    }

    /// Updates the `chain` of a camera path that scatters at `vertex` by `bsdf_sample`. If that is non-specular, its pdf
    /// in the MIS weights is `pdf_solid_angle`.
    #[inline(always)]
    pub fn after_scattering<S: Simd, B: Bxdf<S>>(
        &self,
        tracer: &Tracer<S>,
        chain: &mut Option<CameraChain>,
        at: (&PathState<S>, &PathVertex<S, B>),
        (bsdf_sample, pdf_solid_angle): (&BsdfSample<S>, f64),
    ) {
        let direction = bsdf_sample.direction;
        match (bsdf_sample.lobe, &mut *chain) {
            (Lobe::NonSpecular, _) => {
                let start = self.start_at(tracer, at, direction);
                *chain = start.map(|start| CameraChain { start, direction, pdf_solid_angle, is_refracted: false });
            }
            (Lobe::Null, _) => {}
            (_, Some(own)) if is_refraction(at.1, bsdf_sample) => own.is_refracted = true,
            (Lobe::Specular | Lobe::Dispersed(_), _) => *chain = None,
        }
    }

    /// The squared ratio of MNEE's pdf to that of a camera path which has hit a light, for the power heuristic.
    #[inline(always)]
    pub fn mis_term_of_hit<S: Simd>(
        &self,
        tracer: &mut Tracer<S>,
        (state, chain): (&PathState<S>, &Option<CameraChain>),
        emitted: &EmittedRay,
    ) -> f64 {
        let Some(chain) = chain.as_ref().filter(|chain| chain.is_refracted) else { return 0.0 };
        let taken = (chain.direction, state.throughput.hero());
        (self.pdf(tracer.spectra.simd, tracer, (chain.start, 0.0), taken, emitted) / chain.pdf_solid_angle).powi(2)
    }

    /// The pdf with which MNEE at `vertex` would sample a light path that has come there only by refractions.
    #[inline(always)]
    pub fn pdf_of_light_path<S: Simd, B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<S>,
        at: (&PathState<S>, &PathVertex<S, B>),
        emitted: &EmittedRay,
    ) -> f64 {
        let taken = (-at.0.ray.direction, at.0.throughput.hero());
        let Some(start) = self.start_at(tracer, at, taken.0) else { return 0.0 };
        self.pdf(tracer.spectra.simd, tracer, (start, start.origin.distance(at.1.point())), taken, emitted)
    }

    /// The [pdf](ManifoldSample::pdf) of the chain that leaves a point `offset` from `start` along `direction`, in one
    /// `lane`, and ends with the `emitted` ray. It is 0 if the solver finds another chain or none.
    #[simd]
    fn pdf<S: Simd>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        (start, offset): (ChainStart, f64),
        (direction, lane): (DVec3, usize),
        emitted: &EmittedRay,
    ) -> f64 {
        let (anchor_pdf, endpoint) =
            (tracer.scene.lights.anchor_pdf(emitted, start.origin), endpoint(tracer.scene, emitted));
        let clearance = if let Endpoint::Point(end) = endpoint { end.distance(emitted.ray.origin) } else { 0.0 };
        if anchor_pdf > 0.0
            && let Some(mut solver) = ChainSolver::new(tracer, self.casters, start, (endpoint, lane))
            && let Some(chain) = solver.solve(simd, tracer)
            && chain.is_taken_by(direction, offset + clearance)
        {
            return anchor_pdf * chain.jacobian;
        }
        0.0
    }
}

/// Traces the shadow ray of a chain to the anchor of `straight`, and adds its light to the current sample.
#[inline(always)]
fn add_light<S: Simd, B: Bxdf<S>>(
    tracer: &mut Tracer<S>,
    at: (&PathState<S>, &PathVertex<S, B>),
    throughput: &Throughput<S>,
    (plan, straight, jacobian): (&RefractionPlan, &EmittedRay, f64),
    samples: &mut CameraSamples,
    mis_weight: impl Fn(&ManifoldSample) -> f64,
) -> Option<()> {
    let (lights, vertex) = (&tracer.scene.lights, at.1);
    let eval = vertex.eval(tracer.spectra.simd, plan.direction).filter(|eval| eval.value.max_lane() > 0.0)?;
    let arrival = &tracer.trace_refracted_shadow_ray(at, plan, straight)?;
    let emitted = &arrival.emitted;
    let pdf = Some(lights.anchor_pdf(emitted, vertex.point()) * jacobian).filter(|&pdf| pdf > 0.0)?;
    let weight = mis_weight(&ManifoldSample {
        direction: plan.direction,
        emitted,
        pdf,
        is_hittable: lights.all()[emitted.light].is_hittable(),
        bsdf_pdf_solid_angle: eval.mean_pdf::<B>(),
        radiance_scale: arrival.radiance_scale,
    });
    let irradiance = lights.sampled_emission(tracer.spectra, emitted, weight / pdf)?;
    let radiance = tracer.receive_refracted(arrival, throughput.times(irradiance * eval.value * arrival.transmittance));
    samples.add(tracer, emitted.light, radiance);
    Some(())
}
