//! A path tracer that follows one camera path at a time, and says by which route each contribution has come.
//!
//! It samples lights and BSDFs with MIS and splits at weak branches, and has none of the guides of the main path tracer.

use super::ray_splitting::{SplitBranch, may_split, split_branches};
use super::routes::{RouteState, RouteTracker};
use crate::light::EmittedRay;
use crate::material::{Lobe, ScatterLobes};
use crate::math::DVec3;
use crate::sampling::SobolSampler;
use crate::sensor::Camera;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::transport::mis::{PreviousVertex, power_heuristic};
use crate::transport::{
    AnyPathVertex, FIRST_PATH_SLOT, MediumSampling, NextEventQueue, PathFate, PathState, RouletteThresholds, ShadowRay,
    Tracer, VertexNumbers,
};

const ROULETTE_THRESHOLDS: RouletteThresholds = [1e-3, 1e-2, 0.5];

/// Light that has reached the camera.
pub struct Contribution {
    pub route: RouteState,
    pub light: usize,
    pub radiance: LaneArray,
    /// The point on the light, or one that lies towards a light at infinity.
    pub source: DVec3,
}

#[derive(Clone, Copy)]
struct RoutedPath<S: Simd> {
    state: PathState<S>,
    previous: PreviousVertex,
    route: RouteState,
    weak_branches: u8,
}

pub struct RouteTracer<'a, S: Simd> {
    pub tracer: Tracer<'a, S>,
    pub routes: Option<RouteTracker>,
    /// What the last call of [`Self::trace`] has found.
    pub found: Vec<Contribution>,
    /// The branches that are still to be followed. Each has the polarisation slot after that of the one before it.
    pending: Vec<RoutedPath<S>>,
    shadow_ray: NextEventQueue<()>,
}

impl<'a, S: Simd> RouteTracer<'a, S> {
    pub fn new(tracer: Tracer<'a, S>, routes: Option<RouteTracker>) -> Self {
        let (found, pending, shadow_ray) = (Vec::new(), Vec::new(), NextEventQueue::default());
        Self { tracer: tracer.with_sums_for(1), routes, found, pending, shadow_ray }
    }

    /// A point for drawing a ray that comes from infinity.
    pub fn far_point(&self, origin: DVec3, direction: DVec3) -> DVec3 {
        origin
            + direction
                * Some(self.tracer.scene.world.bounds().diagonal()).filter(|size| size.is_finite()).unwrap_or(1.0)
                / 2.0
    }

    /// Adds the light that a path has hit, which next-event estimation would have sampled with `light_pdf`.
    fn add_hit(
        &mut self,
        path: &RoutedPath<S>,
        (emitted, source): (EmittedRay, DVec3),
        (radiance, light_pdf): (Lanes<S>, f64),
    ) {
        let weight = if path.previous.is_specular() { 1.0 } else { path.previous.mis_weight_of_hit(light_pdf) };
        let radiance = self.tracer.receive_emission(
            path.state.polarisation_slot,
            emitted,
            path.state.throughput.times(radiance * weight),
        );
        self.found.push(Contribution { route: path.route, light: emitted.light, radiance: radiance.store(), source });
    }

    fn add_emission(&mut self, path: &RoutedPath<S>, vertex: Option<&AnyPathVertex<S>>) {
        let (lights, spectra, ray) = (&self.tracer.scene.lights, self.tracer.spectra, path.state.ray);
        for &light in lights.infinite_lights().iter().filter(|_| vertex.is_none()) {
            if let Some(found) = lights.infinite_radiance_and_pdf(spectra, light, ray.direction) {
                self.add_hit(
                    path,
                    (EmittedRay::from_infinite_light(light, &ray), self.far_point(ray.origin, ray.direction)),
                    found,
                );
            }
        }
        if let Some((light, at)) = vertex.and_then(|vertex| vertex.area_light()) {
            let found = (
                lights.area_radiance(spectra, light, at, 1.0),
                lights.area_pdf_solid_angle(light, at, path.previous.point),
            );
            self.add_hit(path, (EmittedRay::from_area_light(light, at, ray.direction), at.point), found);
        }
    }

    fn route_after(&mut self, path: &RoutedPath<S>, vertex: &AnyPathVertex<S>, way: (DVec3, Lobe)) -> RouteState {
        let scene = self.tracer.scene;
        self.routes
            .as_mut()
            .map_or(path.route, |routes| routes.after_vertex(scene, (path.route, &path.state), vertex, way))
    }

    fn sample_light(
        &mut self,
        simd: S,
        path: &RoutedPath<S>,
        vertex: &AnyPathVertex<S>,
        u: &VertexNumbers,
    ) -> Option<()> {
        let (lights, tracer) = (&self.tracer.scene.lights, &mut self.tracer);
        let light = lights.sample(simd, tracer.spectra, vertex.point(), u.light, u.light_point)?;
        let (direction, end) = (light.direction, light.shadow_ray_end);
        let (eval, (origin, is_beyond)) =
            (vertex.eval(simd, direction)?, tracer.non_specular_ray_origin(vertex, direction));
        let weight = power_heuristic(light.pdf_solid_angle, eval.pdf.mean());
        let ray = ShadowRay { origin, medium_stack: path.state.medium_stack(is_beyond), direction, end };
        let radiance = path.state.throughput.times(light.irradiance * eval.value * weight);
        self.shadow_ray.clear();
        self.shadow_ray.push(tracer, (&path.state, vertex), ray, (radiance, ()), || {
            Some(lights.emitted_ray(&light, vertex.point()))
        });
        self.shadow_ray.cast(simd, tracer);
        let radiance = self.shadow_ray.contribution(simd, tracer, 0)?;
        let radiance = self.shadow_ray.receive_from_light(tracer, 0, radiance).store();
        let (route, source) = (
            self.route_after(path, vertex, (direction, Lobe::NonSpecular)),
            end.unwrap_or(self.far_point(origin, direction)),
        );
        self.found.push(Contribution { route, light: light.light, radiance, source });
        Some(())
    }

    /// Sends a copy of `path` along one `branch`.
    fn continue_along(
        &mut self,
        simd: S,
        mut path: RoutedPath<S>,
        vertex: &AnyPathVertex<S>,
        (branch, u): (SplitBranch<S>, &VertexNumbers),
    ) {
        let (sample, own_slot) = (&branch.sample, FIRST_PATH_SLOT + 1 + self.pending.len() as u32);
        path.route = self.route_after(&path, vertex, (sample.direction, sample.lobe));
        if let Some(slot) = &mut path.state.polarisation_slot {
            self.tracer.copy_polarisation(std::mem::replace(slot, own_slot), own_slot);
        }
        let u_roulette = branch.begin((&mut path.state, &mut path.previous, &mut path.weak_branches), vertex, u);
        let (state, tracer) = (&mut path.state, &mut self.tracer);
        if state.scatter(tracer, (vertex, sample), &ROULETTE_THRESHOLDS, u_roulette).0 != PathFate::Continues {
            return;
        }
        if let (Lobe::Dispersed(order), true) = (sample.lobe, state.can_disperse()) {
            let spectra = tracer.spectra;
            let ([picked], count) =
                state.throughput.pick_wavelengths::<1>(spectra.wavelengths_nm(), spectra.splat(1.0), u.wavelength());
            if count == 0 || !state.spawn_single_wavelength_ray(simd, tracer, vertex, order, picked) {
                return;
            }
        } else {
            state.spawn_ray(tracer, vertex, sample.direction, sample.lobe);
        }
        self.pending.push(path);
    }

    /// Follows a path from the `camera`, with the blocks of `sampler` from 1 on. `previous` gives the
    /// MIS weight of a light that it sees straight away.
    #[simd]
    pub fn trace(
        &mut self,
        simd: S,
        camera: &Camera,
        (mut state, route): (PathState<S>, RouteState),
        sampler: SobolSampler,
        previous: PreviousVertex,
    ) {
        self.found.clear();
        state.start_lone_polarisation(&mut self.tracer, camera);
        self.pending.push(RoutedPath { state, previous, route, weak_branches: 0 });
        for block in 1.. {
            let Some(mut path) = self.pending.pop() else { return };
            if let Some(slot) = path.state.polarisation_slot.as_mut().filter(|slot| **slot != FIRST_PATH_SLOT) {
                self.tracer.copy_polarisation(std::mem::replace(slot, FIRST_PATH_SLOT), FIRST_PATH_SLOT);
            }
            let u = &VertexNumbers::new(sampler.block(simd, block));
            let bounces = path.state.bounces;
            let vertex =
                path.state.trace_to_next_vertex(simd, &mut self.tracer, MediumSampling::FreeFlight(u.free_flight));
            // Only a passage through a graded medium counts as a bounce on the way.
            if path.state.bounces > bounces {
                path.previous = PreviousVertex::SPECULAR;
            }
            self.add_emission(&path, vertex.as_ref());
            let Some(vertex) = &vertex else { continue };
            let splits = may_split::<S, crate::material::Bsdf<S>>(&self.tracer, &path.state, path.weak_branches);
            if vertex.has_non_specular() && self.tracer.bounces_left(path.state.bounces) > 0 {
                let scattering = vertex.with_lobes(ScatterLobes::Scattered).filter(|_| splits);
                self.sample_light(simd, &path, scattering.as_ref().unwrap_or(vertex), u);
            }
            let split = if splits { split_branches(simd, &mut self.tracer, (&path.state, vertex), u) } else { None };
            let branches = split.unwrap_or_else(|| {
                let input = self.tracer.scattering_input(&path.state, vertex, u);
                let sample = self.tracer.sample_scattering(simd, &path.state, vertex, input);
                [
                    sample.map(|sample| SplitBranch { sample, mis_pdf: sample.eval.pdf.mean(), weak_fraction: None }),
                    None,
                    None,
                    None,
                ]
            });
            branches.into_iter().flatten().for_each(|branch| self.continue_along(simd, path, vertex, (branch, u)));
        }
    }
}
