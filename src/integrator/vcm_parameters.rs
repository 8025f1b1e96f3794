//! The parameters that the camera and light subpaths of one pass of VCM share.

use std::sync::Arc;

use super::manifold::ManifoldEstimator;
use super::merge_radius::PHOTON_RESOLUTION;
use super::portals::PortalGuide;
use super::vcm_allocation::VcmAllocation;
use crate::material::Bxdf;
use crate::math::{DVec2, DVec3};
use crate::scene::SceneSurvey;
use crate::sensor::Camera;
use crate::simd::Simd;
use crate::transport::{PathState, PathVertex};

/// The parameters of VCM that camera and light subpaths must agree on in one pass, for their MIS weights to sum to 1.
#[derive(Clone, Debug)]
pub struct VcmParameters {
    pub camera: Camera,
    pub size: DVec2,
    pub allocation: VcmAllocation,
    /// See [`light_path_mis_factor`].
    pub light_path_mis_factor: f64,
    /// The merge radius as an angle seen from the camera, in radians. It is 0 if no camera path can merge.
    pub merge_angle: f64,
    /// Whether camera subpaths merge after a diffuse bounce too. That pays under wide water, where they come back to a
    /// floor which no shadow ray can light.
    pub merges_after_diffuse: bool,
    /// The origin from which the positions of photons are measured.
    pub photon_origin: DVec3,
    /// Whether splats are the only strategy, as in light tracing.
    pub only_splats: bool,
    /// Whether lights are sampled through refractions, if the scene has any casters.
    pub uses_manifolds: bool,
    /// Whether the spectral packets of light paths split, and so splat their faint internal reflections more often. Those
    /// make ghosts in the dark beside a spectrum, where each unsplit path is a firefly.
    pub splits_packets: bool,
    /// The MIS weights leave portals out. With them, rays at a sunlit patch would take its light from the splats and
    /// connections, which bring it with less noise.
    pub portals: Option<Arc<PortalGuide>>,
    /// The length of a light path's segment over which one vertex is stored in a medium, roughly.
    pub segment_length: f64,
}

/// The factor on the pdf of light paths in the MIS weights, for an image of this `size` whose passes have the `usual`
/// number of them. A splat lands at random and a pixel's own ray does not, so at equal pdf a splat is much the noisier.
/// That number of light paths, if they fall evenly on the image, counts as at most one for every eight pixels.
pub fn light_path_mis_factor(size: DVec2, usual: u32) -> f64 {
    (size.element_product() / (8.0 * f64::from(usual))).min(1.0)
}

impl VcmParameters {
    pub fn pixels(&self) -> usize {
        self.size.element_product() as usize
    }

    /// The manifold next-event estimation of camera subpaths, if they have it. In fog, splats do better.
    pub fn manifold<'a>(&self, survey: &'a SceneSurvey) -> Option<ManifoldEstimator<'a>> {
        let casters = survey.manifold_casters.as_ref().filter(|_| self.uses_manifolds && !self.only_splats)?;
        Some(ManifoldEstimator { casters, applies_in_fog: false })
    }

    /// Whether a camera subpath merges at its next vertex.
    #[inline(always)]
    pub fn may_merge<S: Simd>(&self, state: &PathState<S>) -> bool {
        (state.bounces > 0 || self.camera.disperses()) && self.still_merges(state) && self.merge_angle > 0.0
    }

    /// Whether a camera subpath that may merge at `vertex` may still do so after a non-specular bounce there.
    #[inline(always)]
    pub fn merges_beyond<S: Simd, B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> bool {
        self.merges_after_diffuse || !vertex.is_broad()
    }

    /// Whether the bounces of a camera subpath so far allow it to merge.
    #[inline(always)]
    pub fn still_merges<S: Simd>(&self, state: &PathState<S>) -> bool {
        self.merges_after_diffuse || !state.had_diffuse_bounce()
    }

    /// The merge radius in scene units, at `offset` from [`Self::photon_origin`].
    #[inline(always)]
    pub fn merge_radius(&self, offset: DVec3) -> f64 {
        let radius =
            self.merge_angle * self.camera.footprint_distance(offset + (self.photon_origin - self.camera.position));
        if radius > 0.0 { radius.max(PHOTON_RESOLUTION * offset.abs().max_element()) } else { 0.0 }
    }

    /// How many times as often a light subpath stores `vertex` as it would scatter there. Each of its segments stores
    /// one, so in thin fog a strategy that ends the light subpath there is that much the more likely.
    #[inline(always)]
    pub fn oversampling<S: Simd, B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> f64 {
        if let PathVertex::Medium { sigma_s, .. } = vertex {
            (1.0 / (sigma_s * self.segment_length)).clamp(1.0, 1e30)
        } else {
            1.0
        }
    }

    /// The area or volume over which a merge at `vertex` gathers, times the number of photon paths: η in Georgiev 2012,
    /// eq. 20.
    #[inline(always)]
    pub fn eta_vcm<S: Simd, B: Bxdf<S>>(&self, vertex: &PathVertex<S, B>) -> f64 {
        let squared_radius = self.merge_radius(vertex.point() - self.photon_origin).powi(2);
        let area = f64::from(self.allocation.photon_paths) * std::f64::consts::PI * squared_radius;
        if let PathVertex::Medium { sigma_s, .. } = vertex { area * self.oversampling(vertex) / sigma_s } else { area }
    }
}
