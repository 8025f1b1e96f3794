//! A shadow ray that is refracted on its way to a light, for manifold next-event estimation.

use super::gap_crossing::SurfaceArrival;
use super::path_state::PathState;
use super::shadow_ray::{ShadowRayState, ShadowRayStop};
use super::tracer::{SHADOW_RAY_SLOT, Tracer};
use super::vertex::PathVertex;
use crate::light::EmittedRay;
use crate::material::{BareGlassBxdf, Bsdf, BsdfSampleInput, Bxdf, LeadLane, WorldBsdf};
use crate::math::{DVec2, DVec3, Ray};
use crate::sampling::Rng;
use crate::scene::ShadingQueue;
use crate::simd::{Lanes, Simd, simd};

/// The greatest angle in radians by which the last refracted ray may miss the light. More means that the ray has met
/// other surfaces than those for which it was aimed.
const MAX_MISS: f64 = 1e-3;

/// The wavelengths that a refracted shadow ray carries. It takes the ray of one lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CarriedWavelengths {
    /// All of them. Any dispersive glass on the way is a pane whose lateral colour cannot show.
    All,
    OnlyLead,
}

/// What a refracted shadow ray is to do.
#[derive(Clone, Copy)]
pub struct RefractionPlan {
    /// The unit direction in which the ray leaves its vertex.
    pub direction: DVec3,
    pub refractions: u32,
    pub lead_lane: usize,
    pub wavelengths: CarriedWavelengths,
}

/// A refracted shadow ray that has reached its light.
pub struct RefractedArrival<S: Simd> {
    /// The ray that leaves the light to retrace it.
    pub emitted: EmittedRay,
    /// The fraction of that ray's radiance that reaches the vertex, with the n² factors and the effect of polarisation.
    pub transmittance: Lanes<S>,
    /// The product of those n² factors, as one number for all lanes.
    pub radiance_scale: f64,
    is_polarised: bool,
}

impl<S: Simd> Tracer<'_, S> {
    /// Traces a shadow ray from a path's `vertex` to the anchor of `straight`, by the `plan`. Returns `None` if it is
    /// occluded, or goes elsewhere.
    #[inline(always)]
    pub fn trace_refracted_shadow_ray<B: Bxdf<S>>(
        &mut self,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        plan: &RefractionPlan,
        straight: &EmittedRay,
    ) -> Option<RefractedArrival<S>> {
        let ((origin, is_beyond), simd) = (self.non_specular_ray_origin(vertex, plan.direction), self.spectra.simd);
        self.start_shadow_polarisation(simd, state, vertex, plan.direction);
        let ray = Ray { origin, direction: plan.direction };
        let shadow_ray = &mut ShadowRayState::new(simd, ray, state.medium_stack(is_beyond));
        self.follow_refractions(simd, shadow_ray, plan, straight, state.polarisation_slot.is_some())
    }

    #[simd]
    fn follow_refractions(
        &mut self,
        simd: S,
        shadow_ray: &mut ShadowRayState<S>,
        plan: &RefractionPlan,
        straight: &EmittedRay,
        is_polarised: bool,
    ) -> Option<RefractedArrival<S>> {
        let (scene, spectra, lane) = (self.scene, self.spectra, plan.lead_lane);
        let (mut radiance_scale, mut is_inside, mut gap_crossing) = (1.0, false, None);
        let is_single_wavelength = plan.wavelengths == CarriedWavelengths::OnlyLead;
        for _ in 0..plan.refractions {
            let ShadowRayStop::Boundary(interaction) = self.advance_shadow_ray(simd, shadow_ray, None, false)? else {
                return None;
            };
            let (heading, sides) = (
                shadow_ray.ray.direction,
                interaction.refractive_indices(scene, spectra, [&shadow_ray.near, &shadow_ray.far]),
            );
            let is_achromatic = sides.is_achromatic();
            if is_polarised && is_single_wavelength {
                self.polarisation(SHADOW_RAY_SLOT).keep_only_lane(lane);
            }
            let object = scene.object(interaction.object);
            let may_be_at_gap = gap_crossing.is_some() || object.may_have_gap();
            let is_bare = object.shading_queue == ShadingQueue::SmoothDielectric && !may_be_at_gap;
            let (direction, value, scale) = if is_bare
                && !sides.far_side_absorbs()
                && (is_achromatic || is_single_wavelength)
            {
                let bxdf = BareGlassBxdf { eta: sides.eta(lane), rough_sides: None };
                self.refract(simd, &interaction.scatterer_with_bxdf(scene, bxdf, sides, heading), lane, is_polarised)?
            } else {
                let mut scatterer = self.scatterer(simd, spectra, &interaction, sides, heading);
                if may_be_at_gap {
                    let medium_stacks = [&shadow_ray.near, &shadow_ray.far];
                    let arrival =
                        SurfaceArrival { interaction: &interaction, medium_stacks, sides: &sides, heading, lane };
                    let rng = &mut Rng::from_ray(&shadow_ray.ray);
                    self.meet_gap(simd, &mut gap_crossing, arrival, &mut scatterer, rng);
                }
                if !is_achromatic && !is_single_wavelength {
                    scatterer.follow_lead_lane(LeadLane { lane: lane as u8, is_inside });
                    is_inside = !is_inside;
                }
                match scatterer.bsdf() {
                    Bsdf::GapFilm(_) => self.refract(simd, &scatterer, lane, is_polarised)?,
                    _ => self.refract(simd, &scatterer.as_smooth_dielectric()?, lane, is_polarised)?,
                }
            };
            shadow_ray.cross(&interaction, direction, value);
            radiance_scale *= scale;
            self.counts.manifold_refractions += 1;
        }
        let (end, last) = (scene.lights.shadow_ray_end(straight), shadow_ray.ray);
        let direction = end.map_or(-straight.ray.direction, |end| (end - last.origin).normalize());
        (direction.distance(last.direction) < MAX_MISS).then_some(())?;
        let ShadowRayStop::End = self.advance_shadow_ray(simd, shadow_ray, end, true)? else { return None };
        let mut transmittance = shadow_ray.transmittance;
        if is_polarised {
            transmittance *= self.polarisation(SHADOW_RAY_SLOT).normalise(simd);
        }
        let ray = Ray { origin: if end.is_some() { straight.ray.origin } else { last.origin }, direction: -direction };
        Some(RefractedArrival { emitted: EmittedRay { ray, ..*straight }, transmittance, radiance_scale, is_polarised })
    }

    /// Refracts the shadow ray of one `lane`. Returns its direction, the BSDF value and the mean n² factor.
    #[inline(always)]
    fn refract<B: Bxdf<S>>(
        &mut self,
        simd: S,
        scatterer: &WorldBsdf<S, B>,
        lane: usize,
        is_polarised: bool,
    ) -> Option<(DVec3, Lanes<S>, f64)> {
        let sample =
            scatterer.sample(simd, BsdfSampleInput::new(lane, DVec2::ZERO, BsdfSampleInput::U_LOBE_BRANCHES[1]))?;
        if is_polarised {
            scatterer.apply_mueller(simd, self.polarisation(SHADOW_RAY_SLOT), sample.direction, sample.lobe);
        }
        Some((sample.direction, sample.eval.value, scatterer.mean_radiance_scale()))
    }

    /// The S0 of the `radiance` that the last refracted shadow ray brings. Its other Stokes components go to the current
    /// sample.
    #[inline(always)]
    pub fn receive_refracted(&mut self, arrival: &RefractedArrival<S>, radiance: Lanes<S>) -> Lanes<S> {
        self.receive_emission(arrival.is_polarised.then_some(SHADOW_RAY_SLOT), arrival.emitted, radiance)
    }
}
