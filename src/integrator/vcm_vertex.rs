//! A vertex of a camera subpath in VCM, with its part in the MIS weights of connections and merges.

use super::light_vertices::IncidentLight;
use super::vcm_parameters::VcmParameters;
use crate::material::Bxdf;
use crate::math::DVec3;
use crate::simd::{LaneArray, Lanes, Simd};
use crate::transport::mis::{MisState, VertexMisState, mis_weight_of_merge};
use crate::transport::{PathState, PathVertex, Tracer};

/// A non-specular vertex of a camera subpath, with its MIS sums.
pub struct CameraVertex<'v, S: Simd, B> {
    pub vertex: &'v PathVertex<'v, S, B>,
    pub mis: VertexMisState,
    /// The merge area or volume times the number of light paths: η in Georgiev 2012, eq. 20. It is 0 if the path does
    /// not merge here.
    pub eta_vcm: f64,
    /// See [`VcmParameters::merges_beyond`].
    pub merges_beyond: bool,
    /// The number of bounces that a light subpath may have, if the whole path is to stay within `max_bounces`.
    pub bounces_left: u32,
}

impl<'v, S: Simd, B: Bxdf<S>> CameraVertex<'v, S, B> {
    /// Completes a path's MIS sums at `vertex`. Returns `None` if the path has reached `max_bounces`.
    #[inline(always)]
    pub fn new(
        tracer: &Tracer<S>,
        vcm: &VcmParameters,
        (state, mis): (&PathState<S>, &MisState),
        vertex: &'v PathVertex<'v, S, B>,
    ) -> Option<Self> {
        let squared_distance = mis.last_point.distance_squared(vertex.point());
        let edge_factor =
            if state.bounces == 0 { vcm.camera.area_per_solid_angle(squared_distance) } else { squared_distance };
        Some(Self {
            vertex,
            mis: mis.at_vertex(edge_factor * vcm.oversampling(vertex), vertex.projection(state.ray.direction)),
            eta_vcm: if vcm.may_merge(state) { vcm.eta_vcm(vertex) } else { 0.0 },
            merges_beyond: vcm.merges_beyond(vertex),
            bounces_left: tracer.bounces_left(state.bounces).checked_sub(1)?,
        })
    }

    /// The camera side's MIS sum for a connection along `direction`. `light_pdf_area` is the pdf with which the light
    /// subpath would reach the vertex, per unit area perpendicular to its ray.
    #[inline(always)]
    pub fn connection_sum(&self, simd: S, direction: DVec3, light_pdf_area: f64) -> f64 {
        let reverse_pdf_solid_angle = self.vertex.reverse_pdf_solid_angle(simd, direction);
        self.mis.connection_sum(
            light_pdf_area * self.vertex.projection(direction),
            reverse_pdf_solid_angle,
            self.eta_vcm,
        )
    }

    /// The MIS-weighted contribution of merging with a photon that came from `direction`, per unit of camera throughput
    /// and of kernel weight. It still includes the cosine in the BSDF value, which the caller divides out on a surface.
    #[inline(always)]
    pub fn merge_photon(&self, simd: S, incident: &IncidentLight, direction: DVec3) -> Option<Lanes<S>> {
        if incident.bounces > self.bounces_left {
            return None;
        }
        let eval = self.vertex.eval(simd, direction)?;
        let mis_weight = mis_weight_of_merge(
            (&incident.mis.keep_merges_if(self.merges_beyond), eval.mean_pdf::<B>()),
            (&self.mis, self.vertex.reverse_pdf_solid_angle(simd, direction)),
            self.eta_vcm,
        );
        Some(eval.value * Lanes::load(simd, &LaneArray(incident.power)) * mis_weight)
    }
}
