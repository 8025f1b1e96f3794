//! Takes all the wavelengths of a path through a pane of dispersive glass along the ray of one, the lead wavelength.
//!
//! They leave it parallel, so only their lateral colour is lost, and that is done only where it
//! [cannot show](CompiledScene::pane_entrance). Each keeps its own angle in the Fresnel equations. If the path meets
//! anything else inside the pane, the lead wavelength goes on alone and stands for the others, which is exact. So it
//! does if a light path goes on to optics, which could magnify the lateral colour.

use super::path_events::LobeWidth;
use super::path_state::{PaneCrossing, PathState};
use super::tracer::Tracer;
use super::vertex::{AnyPathVertex, PathVertex};
use crate::material::{BsdfSample, Bxdf, LeadLane, Lobe};
use crate::math::{DVec3, Ray};
use crate::optics::fresnel;
use crate::sampling::Rng;
use crate::scene::{CompiledScene, PaneEntrance, SurfaceInteraction};
use crate::simd::{Simd, simd};
use crate::spectrum::WAVELENGTHS;

impl<S: Simd> PathState<S> {
    /// Decides at a surface `vertex` whether the path's wavelengths share a ray, and tells its BSDF if so.
    #[simd]
    pub(super) fn share_ray_at_pane(&mut self, simd: S, tracer: &mut Tracer<S>, vertex: &mut AnyPathVertex<S>) {
        let (PathVertex::Surface(interaction, scatterer), Some(limit)) = (vertex, &tracer.scene.lateral_colour_limit)
        else {
            return;
        };
        let (sides, normal, before) =
            (scatterer.smooth_dielectric_sides(), scatterer.shading_normal(), self.pane_crossing);
        let lateral_colour = before.map_or(0.0, |crossing| crossing.lateral_colour);
        let is_inside = before.is_some_and(|crossing| crossing.is_inside);
        if is_inside {
            self.pane_crossing =
                before.filter(|crossing| sides.is_some_and(|sides| crossing.entrance.is_undone_by(&sides, normal)));
        } else if self.throughput.is_single_wavelength() || self.has_met_optics {
            return;
        } else {
            let is_hidden_at_start = |entrance: &PaneEntrance| {
                let is_after_lit_point = !self.is_from_light && self.widest_lobe != LobeWidth::Specular;
                !is_after_lit_point || limit.hides_at(entrance.lateral_colour.into(), self.ray.origin)
            };
            let entrance = sides.and_then(|sides| tracer.scene.pane_entrance(interaction, &sides, normal));
            self.pane_crossing = entrance
                .filter(is_hidden_at_start)
                .filter(|entrance| self.would_leave_parallel(simd, tracer, (interaction, normal), entrance))
                .map(|entrance| PaneCrossing { entrance, is_inside, lateral_colour });
        }
        if self.pane_crossing.is_some() {
            self.pick_lead_wavelength(tracer, &mut Rng::from_ray(&self.ray).independent());
            match self.lead_wavelength {
                Some((lane, _)) => scatterer.follow_lead_lane(LeadLane { lane: lane as u8, is_inside }),
                None => self.pane_crossing = None,
            }
        } else if before.is_some() {
            let is_lit = !is_inside && scatterer.bsdf().has_non_specular();
            if is_lit && limit.hides_at(lateral_colour.into(), interaction.surface.point) {
                self.lead_wavelength = None;
            }
            self.keep_only_lead_wavelength(tracer);
        }
    }

    /// Whether the ray that enters a pane at `interaction`, where it has this shading `normal`, next meets a face that
    /// undoes that. Beside water or under a bump it does not, and three wavelengths then do far better than the lead.
    #[inline(always)]
    fn would_leave_parallel(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        (interaction, normal): (&SurfaceInteraction, DVec3),
        entrance: &PaneEntrance,
    ) -> bool {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let eta =
            interaction.refractive_indices(scene, spectra, [&self.near_media, &self.far_media]).eta(WAVELENGTHS / 2);
        let Some(direction) = fresnel::refract(-self.ray.direction, normal, eta) else { return false };
        let ray = Ray { origin: interaction.spawn_origin(true), direction };
        let Some(found) = tracer.intersect(&ray) else { return false };
        let (mut near, mut far, rng) = (self.far_media, self.far_media, &mut Rng::new(0.5));
        let exit = scene.resolve_interface(simd, &ray, &found, [&mut near, &mut far], &mut tracer.scratch, rng);
        let sides = exit.refractive_indices(scene, spectra, [&near, &far]);
        scene.material(exit.material).is_smooth_glass()
            && entrance.is_undone_by(&sides, scene.shading_normal_near(&exit, exit.surface.point))
    }

    /// Follows the path into or out of a pane, after it has scattered at `vertex` by `bsdf_sample`.
    #[inline(always)]
    pub(super) fn track_panes<B: Bxdf<S>>(
        &mut self,
        scene: &CompiledScene,
        vertex: &PathVertex<S, B>,
        bsdf_sample: &BsdfSample<S>,
    ) {
        let PathVertex::Surface(interaction, scatterer) = vertex else {
            (self.has_met_optics, self.pane_crossing, self.lead_wavelength) = (false, None, None);
            return;
        };
        self.has_met_optics = match bsdf_sample.lobe {
            Lobe::NonSpecular => false,
            Lobe::Null => self.has_met_optics,
            Lobe::Specular | Lobe::Dispersed(_) => {
                self.has_met_optics || (!self.is_from_light && scene.may_magnify(interaction.object))
            }
        };
        let Some(crossing) = &mut self.pane_crossing else { return };
        if scatterer.is_transmitted(bsdf_sample.direction) {
            crossing.is_inside = !crossing.is_inside;
            crossing.lateral_colour += if crossing.is_inside { crossing.entrance.lateral_colour } else { 0.0 };
        }
        if !crossing.is_inside && (!self.is_from_light || crossing.lateral_colour == 0.0) {
            (self.pane_crossing, self.lead_wavelength) = (None, None);
        }
    }
}
