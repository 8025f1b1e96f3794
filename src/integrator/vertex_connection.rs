//! Vertex connection, as in bidirectional path tracing: joins a vertex of a camera subpath to a stored light vertex.

use super::camera_samples::{CameraSamples, SampleKey};
use super::light_pass::LightPass;
use super::light_vertices::LightVertex;
use super::vcm_vertex::CameraVertex;
use crate::material::Bxdf;
use crate::math::DVec3;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::transport::mis::mis_weight_of_connection;
use crate::transport::{NextEventQueue, PathState, PathVertex, ShadowRay, Tracer};

/// The connections of one step of a wavefront, whose shadow rays are traced together.
#[derive(Default)]
pub struct VertexConnections {
    /// Each ray is tagged with the key of its path and the index of its light.
    shadow_rays: NextEventQueue<(SampleKey, u32)>,
}

/// A connection, as far as it is known without the BSDF at its light vertex.
struct Connection<'c, S: Simd> {
    light_vertex: &'c LightVertex,
    /// The unit direction from the camera's vertex to the light's.
    direction: DVec3,
    inverse_squared_distance: f64,
    /// The camera subpath's throughput times its BSDF, and times the weight that makes one light vertex stand for all.
    importance: Lanes<S>,
    camera_pdf_solid_angle: f64,
    /// The camera side's MIS sum, if the light subpath reached its vertex with a pdf of 1.
    w_camera_at_unit_pdf: f64,
    /// Whether the camera subpath could go on to merge at the light vertex.
    merges_further: bool,
}

impl<S: Simd> Connection<'_, S> {
    /// Completes the connection at `far`, its light vertex. Returns the MIS-weighted radiance if nothing occludes it,
    /// and the end of the shadow ray.
    #[inline(always)]
    fn radiance_and_end<B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<S>,
        far: &PathVertex<S, B>,
        light_pass: &LightPass,
    ) -> Option<(Lanes<S>, DVec3)> {
        let (simd, incident, falloff) =
            (tracer.spectra.simd, &self.light_vertex.incident, self.inverse_squared_distance);
        let (intensity, light_pdf_solid_angle) = far.eval_light_path(simd, -self.direction)?;
        let w_light = incident.mis.keep_merges_if(self.merges_further).connection_sum(
            self.camera_pdf_solid_angle * falloff * far.projection(self.direction),
            far.reverse_pdf_solid_angle(simd, -self.direction),
            if self.merges_further { light_pass.vcm.eta_vcm(far) } else { 0.0 },
        );
        let w_camera = (light_pdf_solid_angle * falloff).powi(2) * self.w_camera_at_unit_pdf;
        let relative = light_pass.vcm.oversampling(far).powi(-2);
        let weight = falloff * mis_weight_of_connection(w_light * relative, w_camera * relative);
        let radiance = self.importance * Lanes::load(simd, &LaneArray(incident.power)) * intensity * weight;
        Some((radiance, tracer.non_specular_ray_origin(far, -self.direction).0))
    }

    /// Completes a connection whose shadow ray has been [started](Tracer::start_connection), with any BSDF and
    /// polarisation. If that ray must carry polarisation, it is traced at once and its light is added to `samples`.
    /// Otherwise this returns what [`Self::radiance_and_end`] does.
    #[simd]
    fn finish(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        (ray, light_pass): (&ShadowRay, &LightPass),
        samples: &mut CameraSamples,
    ) -> Option<(Lanes<S>, DVec3)> {
        let LightVertex { incident, heading, solid_rank, .. } = self.light_vertex;
        let far = &self.light_vertex.vertex(simd, tracer);
        let (mut radiance, end) = self.radiance_and_end(tracer, far, light_pass)?;
        let is_traced_now = tracer.tracks_shadow_polarisation() || tracer.scene.has_anisotropy;
        if is_traced_now {
            radiance *= tracer.transmittance(simd, ray.origin, ray.medium_stack, ray.direction, Some(end))?;
        }
        let arriving = (incident.polarisation.as_deref(), *heading, *solid_rank);
        let radiance = tracer.finish_connection((far, -self.direction), arriving, radiance);
        if is_traced_now {
            samples.add(tracer, incident.light as usize, radiance);
        }
        (!is_traced_now).then_some((radiance, end))
    }
}

impl VertexConnections {
    /// Connects a camera subpath to one light vertex of `light_pass`, which `u` picks, for the tracer's current sample.
    #[simd]
    pub fn connect<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, camera_vertex): (&PathState<S>, &CameraVertex<S, B>),
        (light_pass, u): (&LightPass, f64),
        samples: &mut CameraSamples,
    ) -> Option<()> {
        let near = camera_vertex.vertex;
        let normal = match near {
            PathVertex::Surface(interaction, _) if interaction.is_opaque => interaction.normal.as_vec3(),
            PathVertex::Surface(..) | PathVertex::Medium { .. } => glam::Vec3::ZERO,
        };
        let (light_vertex, factor) = light_pass
            .sample_light_vertex(simd, (near.point(), normal), u)
            .filter(|found| found.0.incident.bounces < camera_vertex.bounces_left)?;
        let (direction, distance) = (light_vertex.point() - near.point()).normalize_and_length();
        let eval = if distance > 0.0 { near.eval(simd, direction)? } else { return None };
        (eval.value.max_lane() > 0.0).then_some(())?;
        let connection = Connection {
            light_vertex,
            direction,
            inverse_squared_distance: distance.powi(-2),
            importance: state.throughput.times(eval.value * factor),
            camera_pdf_solid_angle: eval.mean_pdf::<B>(),
            w_camera_at_unit_pdf: camera_vertex.connection_sum(simd, direction, 1.0),
            merges_further: light_pass.vcm.still_merges(state) && camera_vertex.merges_beyond,
        };
        let (origin, is_beyond) = tracer.non_specular_ray_origin(near, direction);
        let ray = ShadowRay { origin, medium_stack: state.medium_stack(is_beyond), direction, end: None };
        let is_plain = near.depolarises() && !tracer.tracks_shadow_polarisation() && !tracer.scene.has_anisotropy;
        let earlier =
            tracer.extend_events(near, direction, light_vertex.incident.widest_lobe.max(Some(light_vertex.width)));
        let found = match if is_plain { light_vertex.diffuse_vertex(tracer) } else { None } {
            Some(far) => connection.radiance_and_end(tracer, &far, light_pass),
            None => {
                tracer.start_connection(state, near, direction);
                connection.finish(simd, tracer, (&ray, light_pass), samples)
            }
        };
        let tag = (CameraSamples::key(tracer), light_vertex.incident.light);
        tracer.events_id = earlier;
        let (radiance, end) = found?;
        self.shadow_rays.push_unpolarised(ShadowRay { end: Some(end), ..ray }, radiance, tag);
        Some(())
    }

    /// Traces the queued shadow rays, and adds the light of those that get through to their samples.
    #[inline(always)]
    pub fn trace_shadow_rays<'a, S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        samples: &mut CameraSamples<'a>,
    ) {
        for index in 0..self.shadow_rays.cast(simd, tracer) {
            let (sample, light) = *self.shadow_rays.tag(index);
            samples.select_path(tracer, sample);
            if let Some(radiance) = self.shadow_rays.contribution(simd, tracer, index) {
                samples.add(tracer, light as usize, radiance);
            }
        }
        self.shadow_rays.clear();
    }
}
