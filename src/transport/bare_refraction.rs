//! The fast path of a ray of one wavelength that is simply refracted by smooth, uncoated glass, as in a lens.

use super::path_state::PathState;
use super::tracer::Tracer;
use crate::geometry::WorldHit;
use crate::math::DVec3;
use crate::optics::fresnel;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::AchromaticMueller;
use crate::scene::ShadingQueue;
use crate::simd::Simd;

/// What a ray has done on its way to a surface and through it.
pub struct BareRefraction {
    pub point: DVec3,
    /// The transmittance of the medium on the way.
    pub medium_transmittance: f64,
    /// That of the surface, for unpolarised light.
    pub transmittance: f64,
}

impl<S: Simd> PathState<S> {
    /// Takes the ray through the hit that it has `found`, and turns its polarisation if it `is_polarised`, which is left to
    /// be normalised. Returns `None`, and leaves the ray as it was, if the general path is needed.
    #[inline(always)]
    pub fn refract_at_bare_glass(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        found: &WorldHit,
        is_polarised: bool,
    ) -> Option<BareRefraction> {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let is_plain = scene.object(found.instance).shading_queue == ShadingQueue::SmoothDielectric
            && !self.needs_general_shading(scene)
            && scene.medium_mixture(spectra, &self.near_media).is_none();
        if !is_plain {
            return None;
        }
        let interaction = self.resolve_lone_interface(simd, tracer, found)?;
        let sides = interaction.refractive_indices(scene, spectra, [&self.near_media, &self.far_media]);
        let has_shading_normal = scene.world.instance(found.instance).shading_normal(&interaction.surface).is_some();
        if has_shading_normal || sides.far_side_absorbs() || sides.is_index_matched() {
            return None;
        }
        let (incident, normal, eta) = (-self.ray.direction, interaction.normal, sides.eta(0));
        let direction = fresnel::refract(incident, normal, eta)?;
        let [s, p] = fresnel::reflectances(incident.dot(normal), eta);
        if let Some(slot) = self.polarisation_slot.filter(|_| is_polarised) {
            let mueller = AchromaticMueller { block: MuellerBlock::from_powers(1.0 - s, 1.0 - p), depolarised: None };
            tracer.polarisation(slot).scatter_achromatic(simd, &mueller, normal, direction);
        }
        let medium_transmittance =
            scene.transmittance(spectra, &self.near_media, &self.ray, found.hit.distance).lane(0);
        self.leave_surface(&interaction, direction, true);
        Some(BareRefraction {
            point: interaction.surface.point,
            medium_transmittance,
            transmittance: 1.0 - s.midpoint(p),
        })
    }
}
