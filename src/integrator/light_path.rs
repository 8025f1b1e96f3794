//! What a light path carries, beside the state that every path has.

use super::light_vertices::IncidentLight;
use super::power_budget::PowerAccount;
use super::routes::RouteState;
use super::vcm_parameters::VcmParameters;
use crate::light::{EmittedRay, LightSet};
use crate::material::Bxdf;
use crate::math::DVec3;
use crate::simd::{Lanes, Simd};
use crate::transport::mis::{MisState, PreviousVertex, VertexMisState};
use crate::transport::{PathVertex, Tracer, WavefrontPath};

/// A record of how a light path was emitted, from which the pilot learns the emission guide.
#[derive(Clone, Copy, Debug)]
pub struct EmissionRecord {
    pub emitted: EmittedRay,
    pub guided_pdf: f64,
    /// The id of the object or detector at which the path's first edge ended, and the point where it did.
    pub first_hit: (u32, DVec3),
    /// The radiance of the path after it first scattered, as a mean over the lanes, if a camera path can find that light
    /// only by chance. It is 0 if the path was diffused there, or if manifold next-event estimation finds it.
    pub caustic_radiance: f64,
}

/// The light tracer's own data for one light path.
#[derive(Clone, Copy)]
pub struct LightPath<S: Simd> {
    /// The index of the path among those that were traced together.
    pub index: u32,
    /// The emitted power, divided by the pdf of the emitted ray.
    pub power: Lanes<S>,
    pub previous: PreviousVertex,
    pub emitted: EmittedRay,
    pub mis: MisState,
    /// `Some` while the path has only been refracted, if camera paths sample lights through refractions. It is the pdf
    /// with which they would sample this one from its latest surface.
    pub manifold_pdf: Option<f64>,
    /// The account that takes the power which the path loses next, if the collector keeps a power budget.
    pub account: PowerAccount,
    /// The throughput, summed over the lanes, when the path was handed over to that account.
    pub throughput_at_transfer: f32,
    /// The number of weak branches along which the path has been split off.
    pub weak_branches: u8,
    pub route: RouteState,
    /// For a path from a laser, the [reach](crate::light::LaserRay::reach) of its first ray. It is 0 for any other.
    pub coherent_reach: f32,
}

pub type WavefrontLightPath<S> = WavefrontPath<S, LightPath<S>>;

impl<S: Simd> WavefrontLightPath<S> {
    /// The power that the path still carries.
    #[inline(always)]
    pub fn power(&self) -> Lanes<S> {
        self.state.throughput.times(self.payload.power)
    }

    /// Whether the path is on a wave of a laser, and has not yet been scattered. The solution of the laser's field has
    /// all that such light does on a window, at a polished face or in the power budget.
    #[inline(always)]
    pub fn is_coherent(&self) -> bool {
        self.payload.coherent_reach > 0.0 && self.state.bounces == 0
    }

    /// How much further a [coherent](Self::is_coherent) path may go from a `point` on its ray.
    #[inline(always)]
    pub fn reach_from(&self, point: DVec3) -> f64 {
        f64::from(self.payload.coherent_reach) - self.payload.emitted.ray.origin.distance(point)
    }

    /// A copy of the path at `distance` along its ray, or `None` if the medium there does not change its polarisation.
    /// See [`PathState::at_distance`](crate::transport::PathState::at_distance).
    #[inline(always)]
    pub fn at_distance(&self, simd: S, tracer: &mut Tracer<S>, distance: f64) -> Option<Self> {
        let state = self.state.at_distance(simd, tracer, distance)?;
        let mut path = *self;
        path.state = state;
        Some(path)
    }

    /// The record of the `power` that the path, which has this `index` in its pass, brings to `vertex`.
    #[inline(always)]
    pub fn incident_light<B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<S>,
        vertex: &PathVertex<S, B>,
        index: u32,
        mis: VertexMisState,
        power: Lanes<S>,
    ) -> IncidentLight {
        IncidentLight {
            power: power.store().0,
            polarisation: tracer.polarisation_to_store(&self.state, vertex),
            mis,
            bounces: self.state.bounces,
            widest_lobe: self.state.widest_lobe_so_far(),
            path: index,
            light: self.payload.emitted.light as u32,
        }
    }

    /// The path's MIS sums at a `vertex` on its ray, for scattering or for a connection there.
    #[inline(always)]
    pub fn mis_at_vertex<B: Bxdf<S>>(
        &self,
        lights: &LightSet,
        vcm: &VcmParameters,
        vertex: &PathVertex<S, B>,
    ) -> VertexMisState {
        self.mis_for_merge(lights, vertex).keep_merges_if(vcm.merges_beyond(vertex))
    }

    /// The path's MIS sums at `vertex` for a merge. They keep the earlier merges, because whether those are possible
    /// depends on the camera subpath's vertex.
    #[inline(always)]
    pub fn mis_for_merge<B: Bxdf<S>>(&self, lights: &LightSet, vertex: &PathVertex<S, B>) -> VertexMisState {
        let edge_factor = match (self.state.bounces, self.payload.manifold_pdf, vertex) {
            (0, ..) => lights.direct_pdf(&self.payload.emitted, vertex.point()),
            (_, Some(pdf), PathVertex::Surface(..)) => pdf,
            (_, Some(_), PathVertex::Medium { .. }) => 0.0,
            (_, None, _) => self.payload.mis.last_point.distance_squared(vertex.point()),
        };
        self.payload.mis.at_vertex(edge_factor, vertex.projection(self.state.ray.direction))
    }
}
