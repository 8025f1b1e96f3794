//! The state of one camera or light subpath. Its steps are in `stepping` and `scattering`.

use super::gap_crossing::GapCrossing;
use super::path_events::LobeWidth;
use super::russian_roulette::LengthRoulette;
use super::splitting::SplitBudget;
use super::throughput::Throughput;
use super::tracer::PolarisationSlot;
use crate::light::VisibilityRay;
use crate::math::{DVec3, Ray};
use crate::medium::MediumStack;
use crate::scene::{PaneEntrance, SurfaceInteraction};
use crate::simd::Simd;

/// The place where the ordinary and extraordinary rays of a crystal split, and which of them a path follows.
#[derive(Clone, Copy, Debug)]
pub struct BirefringentSplit {
    pub(super) point: DVec3,
    /// The unit shading normal of the surface at which the rays split.
    pub(super) normal: DVec3,
    /// The wave whose ray is followed: 0 for the ordinary and 1 for the extraordinary.
    pub wave: usize,
    /// The probability with which that wave was chosen.
    pub(super) probability: f64,
}

impl BirefringentSplit {
    /// A copy with probability 1, for a ray that stands for no other, and so has just the light of its own wave once
    /// the rays are apart.
    pub fn deterministic(self) -> Self {
        Self { probability: 1.0, ..self }
    }
}

/// The state of a path whose wavelengths share a ray because of a pane.
#[derive(Clone, Copy)]
pub(super) struct PaneCrossing {
    /// The last entrance that the path has met.
    pub entrance: PaneEntrance,
    pub is_inside: bool,
    /// The lateral colour of all the panes that it has entered, in scene units.
    pub lateral_colour: f32,
}

/// The lane whose ray all wavelengths follow, and its weight, as
/// [`Throughput::pick_wavelengths`] gives them.
pub type LeadWavelength = (usize, f64);

/// A camera or light subpath in progress: its current ray, throughput, media and polarisation.
#[derive(Clone, Copy)]
pub struct PathState<S: Simd> {
    pub ray: Ray,
    pub throughput: Throughput<S>,
    /// The number of scattering events so far (the path depth). Null scattering does not count.
    pub bounces: u32,
    /// The widest lobe by which the path has scattered so far.
    pub widest_lobe: LobeWidth,
    pub split_budget: SplitBudget,
    pub(super) length_roulette: LengthRoulette,
    /// The medium stack around the ray and, in the next field, the stack beyond the surface that the ray has reached.
    pub(super) near_media: MediumStack,
    pub(super) far_media: MediumStack,
    /// True for a light subpath. On such a path a cut-out hole in a surface is a vertex too. The path must store its
    /// photon there, because a camera path that merges with it has already found the surface with the probability that
    /// it is not cut away.
    pub is_from_light: bool,
    /// Whether the path starts on a wave of a laser, which apertures have diffracted already.
    pub is_from_laser: bool,
    /// The tracer's slot for the path's polarisation. `None` if polarisation is not tracked.
    pub polarisation_slot: Option<PolarisationSlot>,
    /// The distance by which the ray's origin is offset behind a surface, if the ray came through that surface, or 0
    /// for the first ray of a subpath. It is negative in all other cases.
    pub origin_offset: f32,
    /// Where the ordinary and extraordinary rays split, if the path follows one of them through a crystal.
    pub ray_split: Option<BirefringentSplit>,
    /// The wavelength whose ray all lanes follow, if the path is in a crystal or a pane, or at its face, and its
    /// wavelengths have not yet separated.
    pub(super) lead_wavelength: Option<LeadWavelength>,
    pub(super) pane_crossing: Option<PaneCrossing>,
    /// What the path remembers of a thin gap, if the last surface that it met was a face of one.
    pub(super) gap_crossing: Option<GapCrossing>,
    /// Whether a camera path has met a curved specular surface since its last non-specular bounce. It is kept only in a
    /// scene with dispersive panes.
    pub(super) has_met_optics: bool,
}

impl<S: Simd> PathState<S> {
    #[inline(always)]
    pub fn new(ray: Ray, medium_stack: &MediumStack, throughput: Throughput<S>) -> Self {
        let (near, far, length_roulette) = (*medium_stack, *medium_stack, LengthRoulette::default());
        Self {
            ray,
            throughput,
            bounces: 0,
            widest_lobe: LobeWidth::Specular,
            split_budget: SplitBudget::ONE,
            length_roulette,
            near_media: near,
            far_media: far,
            is_from_light: false,
            is_from_laser: false,
            polarisation_slot: None,
            origin_offset: 0.0,
            ray_split: None,
            lead_wavelength: None,
            pane_crossing: None,
            gap_crossing: None,
            has_met_optics: false,
        }
    }

    /// The medium stack around the ray or, if `is_beyond`, on the far side of the surface that the ray has reached.
    #[inline(always)]
    pub fn medium_stack(&self, is_beyond: bool) -> &MediumStack {
        if is_beyond { &self.far_media } else { &self.near_media }
    }

    #[inline(always)]
    pub fn had_diffuse_bounce(&self) -> bool {
        self.widest_lobe == LobeWidth::Diffuse
    }

    /// The widest lobe by which the path has scattered, or `None` if it has not.
    #[inline(always)]
    pub fn widest_lobe_so_far(&self) -> Option<LobeWidth> {
        (self.bounces > 0).then_some(self.widest_lobe)
    }

    #[inline(always)]
    pub(super) fn visibility_ray(&self) -> VisibilityRay {
        match () {
            () if self.is_from_light || self.had_diffuse_bounce() => VisibilityRay::Shadow,
            () if self.bounces == 0 => VisibilityRay::Camera,
            () => VisibilityRay::Reflection,
        }
    }

    /// Whether a dispersive lobe must split the path into single wavelengths.
    #[inline(always)]
    pub fn can_disperse(&self) -> bool {
        !self.throughput.is_single_wavelength() && self.lead_wavelength.is_none()
    }

    /// The rank of the solid that the path is in, and the crystal wave whose ray it follows.
    #[inline(always)]
    pub(super) fn solid_and_wave(&self) -> (Option<u32>, Option<usize>) {
        (self.medium_stack(false).top(), self.ray_split.as_ref().map(|ray_split| ray_split.wave))
    }

    /// Restarts the ray along `direction` from the surface that it has reached: on the near side or, if `is_beyond`, on
    /// the far side and in the media there.
    #[inline(always)]
    pub fn leave_surface(&mut self, interaction: &SurfaceInteraction, direction: DVec3, is_beyond: bool) {
        (self.ray, self.origin_offset) = (Ray { origin: interaction.spawn_origin(is_beyond), direction }, -1.0);
        if is_beyond {
            (self.near_media, self.origin_offset) = (self.far_media, interaction.ray_offset() as f32);
        }
    }
}
