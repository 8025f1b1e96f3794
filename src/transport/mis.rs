//! Multiple importance sampling (MIS): the weights of all the integrators.
//!
//! The path tracer and the detectors have two strategies, next-event estimation and hitting by BSDF sampling, which
//! [`power_heuristic`] weighs. [`PreviousVertex`] keeps what the second needs.
//!
//! # Bidirectional path tracing, and vertex connection and merging (VCM)
//!
//! One path can be sampled by several strategies: by connecting a camera subpath to a light subpath across any edge
//! whose ends are both non-specular, or by merging them at a vertex. Each strategy is weighted by the power heuristic
//! with exponent 2 (Veach 1997, chapter 9). Three running sums on each subpath give the weight in constant time, after
//! Georgiev, "Implementing Vertex Connection and Merging" (2012), whose equation numbers are used here. The weight is
//! `1 / (w_light + 1 + w_camera)` (eq. 37), where each `w` is the sum, over the other strategies on that subpath, of
//! the squared ratio of their pdf to that of the strategy in use.
//!
//! Georgiev's `dVCM` is `MisState::d_vcm`. His `dVC` is kept in two parts, `MisState::d_vc_connections` and
//! `MisState::d_vc_merges`, so that the merges that the integrator never makes can be dropped. His `dVM` is not stored:
//! a merge divides the same sums by the square of its own η, which varies from vertex to vertex here.
//!
//! The pdfs are means over the lanes, and leave out Russian roulette and the transmittance of media. That costs a
//! little noise and no bias, since every strategy uses the same numbers. Null scattering makes no vertex.

use super::vertex::PathVertex;
use crate::material::{BsdfSample, Bxdf, Lobe};
use crate::math::DVec3;
use crate::simd::Simd;

/// The cap on each sum, which keeps infinity, and so NaN, out of the weights.
const MAX_MIS_SUM: f64 = 1e200;

/// The multiple importance sampling (MIS) weight of the strategy with pdf `pdf_chosen` against the one with pdf
/// `pdf_other`, by the power heuristic with exponent 2 (Veach, 1997, chapter 9). Both pdfs must be in the same measure.
#[inline(always)]
pub fn power_heuristic(pdf_chosen: f64, pdf_other: f64) -> f64 {
    let ratio = pdf_other / pdf_chosen;
    1.0 / (1.0 + ratio * ratio)
}

/// The last vertex at which a path scattered, for the MIS weight of a light or a detector that the path then hits.
#[derive(Clone, Copy, Debug)]
pub struct PreviousVertex {
    pub point: DVec3,
    /// The pdf of the direction that was sampled there. It is the mean over the lanes, so that the weights do not
    /// depend on the hero wavelength.
    pdf_solid_angle: f64,
}

impl PreviousVertex {
    /// The start of a path, or a specular bounce. Next-event estimation is impossible there, so a hit has weight 1.
    pub const SPECULAR: Self = Self { point: DVec3::ZERO, pdf_solid_angle: f64::INFINITY };

    #[inline(always)]
    pub fn non_specular(point: DVec3, pdf_solid_angle: f64) -> Self {
        Self { point, pdf_solid_angle }
    }

    /// The previous vertex of a path that has scattered at `vertex` by this `bsdf_sample`.
    #[inline(always)]
    pub fn after_scattering<S: Simd, B: Bxdf<S>>(self, vertex: &PathVertex<S, B>, bsdf_sample: &BsdfSample<S>) -> Self {
        match bsdf_sample.lobe {
            Lobe::NonSpecular => Self::non_specular(vertex.point(), bsdf_sample.eval.mean_pdf::<B>()),
            Lobe::Specular | Lobe::Dispersed(_) => Self::SPECULAR,
            Lobe::Null => self,
        }
    }

    #[inline(always)]
    pub fn pdf_solid_angle(&self) -> f64 {
        self.pdf_solid_angle
    }

    #[inline(always)]
    pub fn is_specular(&self) -> bool {
        self.pdf_solid_angle == f64::INFINITY
    }

    /// The MIS weight of a hit that next-event estimation would have sampled from here with `direct_pdf_solid_angle`.
    #[inline(always)]
    pub fn mis_weight_of_hit(&self, direct_pdf_solid_angle: f64) -> f64 {
        power_heuristic(self.pdf_solid_angle, direct_pdf_solid_angle)
    }
}

/// The MIS weight of a connection in VCM (Georgiev 2012, eq. 37), from the [sums](VertexMisState::connection_sum) of
/// its two subpaths. Next-event estimation and a splat are connections to a subpath of one vertex.
#[inline(always)]
pub fn mis_weight_of_connection(w_light: f64, w_camera: f64) -> f64 {
    1.0 / (1.0 + (w_light + w_camera))
}

/// The MIS weight of a merge in VCM (Georgiev 2012, eqs 37 to 39). Each subpath's sums come with the solid-angle pdf
/// with which the other subpath would scatter along it. `eta_vcm` is η at the vertex (eq. 20).
#[inline(always)]
pub fn mis_weight_of_merge(light: (&VertexMisState, f64), camera: (&VertexMisState, f64), eta_vcm: f64) -> f64 {
    1.0 / (1.0 + (light.0.mis_sum(light.1) + camera.0.mis_sum(camera.1)) / eta_vcm.powi(2))
}

/// The partial MIS sums of a subpath as it leaves its last vertex. Each is a sum of squared ratios of other strategies'
/// pdfs to this one's, and still lacks the factors that depend on the next vertex.
#[derive(Clone, Copy, Debug)]
pub struct MisState {
    /// The position of the last non-specular vertex, or of the start of the subpath.
    pub last_point: DVec3,
    /// The term for a connection across the current edge: Georgiev's `dVCM`.
    d_vcm: f64,
    /// The part of `dVC` for connections across earlier edges, and for hitting the light.
    d_vc_connections: f64,
    /// The part of `dVC` for merges at earlier vertices.
    d_vc_merges: f64,
}

/// The MIS sums of a [`MisState`], completed at the vertex that its ray has reached.
#[derive(Clone, Copy, Debug)]
pub struct VertexMisState {
    d_vcm: f64,
    d_vc_connections: f64,
    d_vc_merges: f64,
}

impl MisState {
    /// Starts a camera subpath (Georgiev 2012, eqs 31 to 33). `pdf_solid_angle` is the pdf of a pixel's one ray, and
    /// `light_paths` is the number of light subpaths that can be connected to the lens.
    #[inline(always)]
    pub fn from_camera(position: DVec3, pdf_solid_angle: f64, light_paths: f64) -> Self {
        Self {
            last_point: position,
            d_vcm: (light_paths / pdf_solid_angle).powi(2),
            d_vc_connections: 0.0,
            d_vc_merges: 0.0,
        }
    }

    /// Starts a light subpath (Georgiev 2012, eqs 31 to 33, and 48 to 50 for delta lights, which no ray can hit).
    /// `emission_pdf` is the pdf of the emitted ray, in the measure of [`EmittedRay`](crate::light::EmittedRay).
    #[inline(always)]
    pub fn from_light(start: DVec3, emission_pdf: f64, is_hittable: bool) -> Self {
        let d_vcm = emission_pdf.powi(-2);
        Self { last_point: start, d_vcm, d_vc_connections: if is_hittable { d_vcm } else { 0.0 }, d_vc_merges: 0.0 }
    }

    /// Completes the sums at the next vertex, by converting solid-angle pdfs to area or volume pdfs (the remaining
    /// factors of Georgiev 2012, eqs 31 to 36). `edge_factor` is the squared length of the edge or, on a light's first
    /// edge, the pdf with which next-event estimation samples that edge. `projection` is the vertex's
    /// `PathVertex::projection` along it.
    #[inline(always)]
    pub fn at_vertex(&self, edge_factor: f64, projection: f64) -> VertexMisState {
        let scale = projection.powi(-2);
        VertexMisState {
            d_vcm: self.d_vcm * edge_factor * edge_factor * scale,
            d_vc_connections: self.d_vc_connections * scale,
            d_vc_merges: self.d_vc_merges * scale,
        }
    }

    /// Updates the sums for scattering at `vertex` by this `bsdf_sample`. If that is non-specular, `completed` must give
    /// the sums [at the vertex](Self::at_vertex), and the η of a merge there. It must be `#[inline(always)]`.
    #[inline(always)]
    pub fn after_scattering<S: Simd, B: Bxdf<S>>(
        &self,
        simd: S,
        (vertex, bsdf_sample): (&PathVertex<S, B>, &BsdfSample<S>),
        completed: impl FnOnce() -> (VertexMisState, f64),
    ) -> Self {
        let direction = bsdf_sample.direction;
        match bsdf_sample.lobe {
            Lobe::NonSpecular => {
                let pdfs = [bsdf_sample.eval.mean_pdf::<B>(), vertex.reverse_pdf_solid_angle(simd, direction)];
                let (sums, eta_vcm) = completed();
                sums.after_non_specular(vertex.point(), vertex.projection(direction), pdfs, eta_vcm)
            }
            Lobe::Specular | Lobe::Dispersed(_) => self.after_specular(vertex.solid_angle_ratio(direction)),
            Lobe::Null => *self,
        }
    }

    /// Updates the sums for specular scattering, at which no connection or merge is possible (after Georgiev 2012, eqs
    /// 53 to 55). `solid_angle_ratio` is the vertex's `PathVertex::solid_angle_ratio`.
    #[inline(always)]
    pub fn after_specular(&self, solid_angle_ratio: f64) -> Self {
        let scale = solid_angle_ratio * solid_angle_ratio;
        Self {
            d_vcm: 0.0,
            d_vc_connections: self.d_vc_connections * scale,
            d_vc_merges: self.d_vc_merges * scale,
            ..*self
        }
    }

    /// Makes a connection to the last vertex of a light subpath this many times as likely.
    #[inline(always)]
    pub fn oversample_last_vertex(&mut self, factor: f64) {
        self.d_vcm *= factor * factor;
    }

    /// [`Self::after_specular`] for a light subpath that has only been refracted. It keeps the term of next-event
    /// estimation, since manifold next-event estimation may take its place.
    #[inline(always)]
    pub fn after_refraction(&self, solid_angle_ratio: f64) -> Self {
        Self { d_vcm: self.d_vcm * solid_angle_ratio * solid_angle_ratio, ..self.after_specular(solid_angle_ratio) }
    }

    /// The MIS weight of a camera subpath that has scattered at least once and then hits a light (Georgiev 2012, eqs
    /// 37, 42 and 43). `direct_pdf` is the pdf with which next-event estimation samples the same ray, and
    /// `emission_pdf` the pdf with which a light subpath is emitted along it. `manifold_term` is the squared ratio of the
    /// pdf of manifold next-event estimation to the path's own.
    #[inline(always)]
    pub fn mis_weight_of_light_hit(&self, direct_pdf: f64, emission_pdf: f64, manifold_term: f64) -> f64 {
        let next_event_term = if self.d_vcm > 0.0 { self.d_vcm * direct_pdf.powi(2) } else { manifold_term };
        1.0 / (1.0 + next_event_term + (self.d_vc_connections + self.d_vc_merges) * emission_pdf.powi(2))
    }
}

impl VertexMisState {
    /// Drops the merges at earlier vertices unless `is_possible`, for a path whose camera subpath would never get there
    /// to make them.
    #[inline(always)]
    pub fn keep_merges_if(self, is_possible: bool) -> Self {
        Self { d_vc_merges: if is_possible { self.d_vc_merges } else { 0.0 }, ..self }
    }

    /// The MIS sum over the strategies in which the other subpath continues beyond this vertex, scattering here with
    /// the solid-angle pdf `reverse_pdf_solid_angle`. This is the term `dVCM + reverse_pdf² dVC` of Georgiev 2012, eqs
    /// 40, 41, 45 and 46. Each strategy is relative to the one that stops here, taking the other subpath's pdf for this
    /// vertex as 1.
    #[inline(always)]
    fn mis_sum(&self, reverse_pdf_solid_angle: f64) -> f64 {
        self.d_vcm + reverse_pdf_solid_angle * reverse_pdf_solid_angle * (self.d_vc_connections + self.d_vc_merges)
    }

    /// This subpath's `w` in the weight of a connection at this vertex (Georgiev 2012, eqs 40, 41, 45 and 46): the sum
    /// over the strategies in which the other subpath continues to the vertex or beyond. `pdf_area` is the pdf with
    /// which that would reach it, relative to any pdf that the connection itself has, and `eta_vcm` is the η of a merge
    /// here, or 0 if there can be none.
    #[inline(always)]
    pub fn connection_sum(&self, pdf_area: f64, reverse_pdf_solid_angle: f64, eta_vcm: f64) -> f64 {
        pdf_area.powi(2) * (eta_vcm.powi(2) + self.mis_sum(reverse_pdf_solid_angle))
    }

    /// Updates the sums for non-specular scattering at `point` (Georgiev 2012, eqs 34 to 36). `projection` is the
    /// vertex's `PathVertex::projection` along the new edge, and both pdfs are per solid angle. `eta_vcm` is Georgiev's
    /// η (eq. 20): the area or volume over which a merge there would gather, times the number of light paths.
    #[inline(always)]
    fn after_non_specular(
        &self,
        point: DVec3,
        projection: f64,
        [pdf_solid_angle, reverse_pdf_solid_angle]: [f64; 2],
        eta_vcm: f64,
    ) -> MisState {
        let (d_vcm, reverse_pdf_squared) =
            (pdf_solid_angle.max(1e-30).powi(-2), reverse_pdf_solid_angle * reverse_pdf_solid_angle);
        let scale = projection * projection * d_vcm;
        MisState {
            last_point: point,
            d_vcm,
            d_vc_connections: (scale * (self.d_vcm + reverse_pdf_squared * self.d_vc_connections)).min(MAX_MIS_SUM),
            d_vc_merges: (scale * (eta_vcm * eta_vcm + reverse_pdf_squared * self.d_vc_merges)).min(MAX_MIS_SUM),
        }
    }
}
