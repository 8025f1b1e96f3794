//! The guides of camera paths, and the vertices at which each applies.

use super::caustic_guide::CausticGuide;
use super::portals::{PortalGuide, PortalViewer};
use super::refracted_light_guide::RefractedLightGuide;
use super::weight_windows::WeightWindows;
use crate::material::{BsdfEval, Bxdf};
use crate::math::DVec3;
use crate::simd::Simd;
use crate::transport::{PathState, PathVertex, VertexNumbers};

/// Each guide may send one ray from a vertex, beside the ray that the BSDF or phase function samples.
#[derive(Clone, Copy, Default)]
pub struct PathGuides<'a> {
    /// It applies at the first broad surface of a path.
    pub caustics: Option<&'a CausticGuide>,
    /// It applies at every broad surface.
    pub portals: Option<&'a PortalGuide>,
    /// It applies in the medium of a refracting solid.
    pub refracted_lights: Option<&'a RefractedLightGuide>,
    /// They apply at every non-specular vertex.
    pub weight_windows: Option<&'a WeightWindows>,
}

impl PathGuides<'_> {
    /// The direction of each guide's ray from `vertex`, if it sends one. The path has `passed` some portals.
    #[inline(always)]
    pub fn sample<S: Simd, B: Bxdf<S>>(
        &self,
        simd: S,
        vertex: &PathVertex<S, B>,
        (state, passed): (&PathState<S>, u8),
        u: &VertexNumbers,
    ) -> [Option<DVec3>; 2] {
        let mut directions = [None; 2];
        let Some((point, normal)) = vertex.broad_surface() else { return directions };
        if let Some(caustics) = self.caustics.filter(|_| !state.had_diffuse_bounce()) {
            directions[0] = caustics.cones_from(simd, point, normal).sample(u.lobe, u.direction);
        }
        if let Some(portals) = self.portals {
            directions[1] = portals.sample(simd, PortalViewer { point, normal, passed }, 1.0 - u.lobe, u.direction);
        }
        directions
    }

    /// The solid-angle pdf with which the caustic guide sends a ray from `vertex` along `direction`.
    #[inline(always)]
    pub fn caustic_pdf<S: Simd, B: Bxdf<S>>(
        &self,
        simd: S,
        vertex: &PathVertex<S, B>,
        state: &PathState<S>,
        direction: DVec3,
    ) -> f64 {
        match (self.caustics, vertex.broad_surface()) {
            (Some(caustics), Some((point, normal)))
                if !state.had_diffuse_bounce() && caustics.is_towards_caster(simd, point, direction) =>
            {
                caustics.cones_from(simd, point, normal).pdf_solid_angle(direction)
            }
            _ => 0.0,
        }
    }

    /// [`PortalGuide::pdf_solid_angle`] at `vertex`.
    #[inline(always)]
    pub fn portal_pdf<S: Simd, B: Bxdf<S>>(
        &self,
        simd: S,
        vertex: &PathVertex<S, B>,
        passed: u8,
        direction: DVec3,
    ) -> (f64, u8) {
        match (self.portals, vertex.broad_surface()) {
            (Some(portals), Some((point, normal))) => {
                portals.pdf_solid_angle(simd, PortalViewer { point, normal, passed }, direction)
            }
            _ => (0.0, 0),
        }
    }
}

/// Adds the guides' pdf of a direction to the BSDF's, which weights their rays by the balance heuristic. Such a ray has
/// as much more light as it has less weight, so Russian roulette ignores the change.
#[inline(always)]
pub fn add_guide_pdf<S: Simd, B: Bxdf<S>>(state: &mut PathState<S>, eval: &mut BsdfEval<S>, guide_pdf: f64) {
    if guide_pdf > 0.0 {
        let bsdf_pdf = eval.mean_pdf::<B>();
        state.throughput.exclude_from_roulette(bsdf_pdf / (bsdf_pdf + guide_pdf));
        eval.pdf = eval.pdf + guide_pdf;
    }
}
