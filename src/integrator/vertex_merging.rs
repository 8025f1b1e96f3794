//! Vertex merging, as in photon mapping: joins a camera subpath to the photons near it.

use glam::Vec3;

use super::camera_samples::CameraSamples;
use super::light_pass::LightPass;
use super::light_vertices::{Photon, PhotonLocation};
use super::vcm_vertex::CameraVertex;
use crate::material::Bxdf;
use crate::math::DVec3;
use crate::scene::SurfaceInteraction;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::transport::mis::MisState;
use crate::transport::{AnyPathVertex, NearbyPhoton, PathState, PathVertex, RaySegment, Tracer};

/// The least absolute cosine between the normals at a photon and at a vertex that merges with it. A photon below this
/// is round a corner.
const MIN_NORMAL_COSINE: f64 = 0.7;

/// The relative error of a photon's position, which has 32 bits.
const POSITION_ERROR: f64 = 2e-7;

/// Whether a photon at `offset` from `origin`, on a surface with this front `normal`, lies on the face that `vertex` is
/// on. Light that crosses a thin pane leaves a photon on each of its faces, and on whatever lies just behind it.
#[inline(always)]
fn is_on_same_face(
    vertex: &SurfaceInteraction,
    (offset, origin): (Vec3, DVec3),
    (normal, is_opaque): (DVec3, bool),
) -> bool {
    let (own, cosine) = (vertex.surface.normal, normal.dot(vertex.surface.normal));
    if is_opaque && vertex.is_opaque {
        return cosine.abs() > MIN_NORMAL_COSINE;
    }
    // A chord of one face is tilted from its mean plane by no more than its normal turns.
    let chord = offset.as_dvec3() - (vertex.surface.point - origin);
    let max_height = chord.length() * (normal.distance(own) + 1e-6) / 2.0 + POSITION_ERROR * f64::from(offset.length());
    cosine > MIN_NORMAL_COSINE && chord.dot(normal.midpoint(own)).abs() <= max_height + vertex.ray_offset()
}

/// One merge, for the pilot.
pub struct RecordedMerge {
    pub sample: usize,
    pub light_path: u32,
    pub radiance: LaneArray,
    /// Whether each subpath carries one wavelength, so that few of the photons near the vertex match.
    pub is_twice_dispersed: bool,
}

#[derive(Default)]
pub struct VertexMerges {
    nearby_photons: Vec<NearbyPhoton>,
    /// `None` unless the pilot needs them.
    pub contributions: Option<Vec<RecordedMerge>>,
}

impl VertexMerges {
    /// Adds the `radiance` of one merge to the current sample, and records it for the pilot.
    #[inline(always)]
    fn add_merge<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        at: (&PathState<S>, &PathVertex<S, B>),
        (Photon { incident, .. }, direction): (&Photon, DVec3),
        radiance: Lanes<S>,
        samples: &mut CameraSamples,
    ) {
        let radiance = tracer.finish_merge(at, (incident.polarisation.as_deref(), direction), radiance);
        if let Some(contributions) = &mut self.contributions {
            let is_twice_dispersed = at.0.throughput.is_single_wavelength()
                && incident.power.iter().filter(|&&power| power > 0.0).count() == 1;
            let (sample, light_path) = (tracer.sample_index, incident.path);
            contributions.push(RecordedMerge { sample, light_path, radiance: radiance.store(), is_twice_dispersed });
        }
        let earlier = tracer.extend_events(at.1, direction, incident.widest_lobe);
        samples.add(tracer, incident.light as usize, radiance);
        tracer.events_id = earlier;
    }

    /// Adds the radiance from the photon map around a surface vertex. Photons in media are gathered
    /// along whole segments instead, by [`Self::along_segment`].
    #[simd]
    pub fn at_surface<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, camera_vertex): (&PathState<S>, &CameraVertex<S, B>),
        (light_pass, u): (&LightPass, f64),
        samples: &mut CameraSamples,
    ) {
        let vertex = camera_vertex.vertex;
        let PathVertex::Surface(interaction, _) = vertex else { return };
        light_pass.surface_photon_map.gather_at_point(interaction.surface.point, u, &mut self.nearby_photons);
        for index in 0..self.nearby_photons.len() {
            let (nearby, photon) = (self.nearby_photons[index], light_pass.photon(self.nearby_photons[index].id));
            let direction = photon.incident_direction.as_dvec3().normalize();
            if let PhotonLocation::Surface { normal, is_opaque } = photon.location
                && is_on_same_face(
                    interaction,
                    (photon.offset, light_pass.vcm.photon_origin),
                    (normal.as_dvec3(), is_opaque),
                )
                && state.throughput.times(Lanes::load(simd, &LaneArray(photon.incident.power))).max_lane() > 0.0
                && let Some(merged) = camera_vertex.merge_photon(simd, &photon.incident, direction)
            {
                // The larger cosine keeps a photon that grazes this vertex's surface, but not its own, from being a
                // firefly.
                let cosine = vertex.projection(direction).max(normal.dot(photon.incident_direction).abs().into());
                let radiance = state.throughput.times(merged * (nearby.kernel_weight / cosine));
                self.add_merge(tracer, (state, vertex), (photon, direction), radiance, samples);
            }
        }
    }

    /// The beam radiance estimate of Jarosz, Zwicker and Jensen (2008): adds the radiance from the volume photon map
    /// along the `segment` that the path is about to travel.
    #[simd]
    pub fn along_segment<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, mis, RaySegment { ray, length, medium_stack }): (&PathState<S>, &MisState, &RaySegment),
        (light_pass, u): (&LightPass, f64),
        samples: &mut CameraSamples,
    ) {
        let (spectra, scene) = (tracer.spectra, tracer.scene);
        light_pass.volume_photon_map.gather_along_ray(ray, *length, u, &mut self.nearby_photons);
        for index in 0..self.nearby_photons.len() {
            let (nearby, photon) = (self.nearby_photons[index], light_pass.photon(self.nearby_photons[index].id));
            let direction = photon.incident_direction.as_dvec3().normalize();
            if let PhotonLocation::Medium { rank, is_fluorescence } = photon.location
                && let Some(fog) = scene.overlapping_media(medium_stack).find(|fog| fog.rank == rank)
                && let vertex =
                    &AnyPathVertex::of_medium(spectra, fog, (ray.at(nearby.distance), ray.direction), is_fluorescence)
                && let Some(camera_vertex) = CameraVertex::new(tracer, &light_pass.vcm, (state, mis), vertex)
                && let Some(merged) = camera_vertex.merge_photon(simd, &photon.incident, direction)
            {
                let transmittance = scene.transmittance(spectra, medium_stack, ray, nearby.distance);
                let mid_segment = state.at_distance(simd, tracer, nearby.distance);
                let state = mid_segment.as_ref().unwrap_or(state);
                let radiance = state.throughput.times(merged) * transmittance * nearby.kernel_weight;
                self.add_merge(tracer, (state, vertex), (photon, direction), radiance, samples);
            }
        }
    }
}
