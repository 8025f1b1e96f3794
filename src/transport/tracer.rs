//! A thread's context for tracing rays in one pass: the scene, its spectra, scratch space and the paths' Stokes vectors.

use super::path_events::{EventsId, NOT_FROM_CAMERA, PathEvents};
use super::ray_counts::RayCounts;
use super::splitting::SplitBudget;
use super::vertex::PathVertex;
use crate::geometry::WorldHit;
use crate::material::{Bsdf, Bxdf, InterfaceIndices, WorldBsdf};
use crate::math::{DVec3, Ray};
use crate::optics::polarisation::{Polarisation, StokesLanes};
use crate::scene::{CompiledScene, IntersectionScratch, SurfaceInteraction};
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// A ray that has crossed this many null surfaces without scattering is stuck between faces, and is given up.
pub const MAX_NULL_CROSSINGS: u32 = 10_000;

/// A polarisation slot: an index into [`Tracer::polarisations`].
pub type PolarisationSlot = u32;

/// The slot for a shadow ray, which [`Tracer::transmittance`] takes through whatever the ray passes.
pub const SHADOW_RAY_SLOT: PolarisationSlot = 0;
/// The slot for the light that arrives at the end of a camera subpath.
pub(super) const ARRIVING_SLOT: PolarisationSlot = 1;
/// The slot for the light that leaves a spectral packet.
pub(super) const PACKET_EXIT_SLOT: PolarisationSlot = 2;
/// The slot for a copy of a path part of the way along its ray.
pub(super) const MID_SEGMENT_SLOT: PolarisationSlot = 3;
/// The first of the slots that belong to paths.
pub const FIRST_PATH_SLOT: PolarisationSlot = 4;

/// The ray segments of which a wavefront tells its integrator: none, those in scattering media, or all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordSegments {
    Nothing,
    InScatteringMedia,
    All,
}

/// What the film gets for a unit of power that a camera path finds beyond fluorescence: a spectrum for each Stokes component.
pub(super) type Reradiation = [LaneArray; 4];

/// One thread's scene, spectra, scratch space and per-sample sums.
pub struct Tracer<'a, S: Simd> {
    pub scene: &'a CompiledScene,
    pub spectra: Spectra<'a, S>,
    pub scratch: IntersectionScratch,
    pub counts: RayCounts,
    pub record_segments: RecordSegments,
    /// The radiance in each [part](CompiledScene::part_count) of each sample in progress. Empty if the film keeps none.
    pub part_sums: Vec<LaneArray>,
    /// The index of the current path's record among `path_events`.
    pub events_id: EventsId,
    pub(super) path_events: Vec<PathEvents>,
    pub(super) glossy_shares: Vec<LaneArray>,
    /// The Stokes components S1, S2 and S3 of each sample in progress. Empty if the film keeps none.
    pub stokes_sums: Vec<StokesLanes>,
    /// The index of the current sample among those in progress.
    pub sample_index: usize,
    /// The number of the current path's [`Reradiation`], counted from 1, or 0 if it has met no fluorescence.
    pub reradiation_number: u32,
    pub(super) reradiations: Vec<Reradiation>,
    /// Whether paths carry Stokes vectors. See [`CompiledScene::tracks_polarisation`].
    pub(super) is_polarised: bool,
    /// The polarisation states, indexed by [`PolarisationSlot`].
    polarisations: Vec<Polarisation>,
}

impl<'a, S: Simd> Tracer<'a, S> {
    pub fn new(scene: &'a CompiledScene, spectra: Spectra<'a, S>) -> Self {
        Self {
            scene,
            spectra,
            scratch: IntersectionScratch::default(),
            counts: RayCounts::default(),
            record_segments: RecordSegments::Nothing,
            part_sums: Vec::new(),
            events_id: NOT_FROM_CAMERA,
            path_events: PathEvents::initial(),
            glossy_shares: Vec::new(),
            stokes_sums: Vec::new(),
            sample_index: 0,
            reradiation_number: 0,
            reradiations: Vec::new(),
            is_polarised: scene.tracks_polarisation(),
            polarisations: Vec::new(),
        }
    }

    pub fn recording(self, record_segments: RecordSegments) -> Self {
        Self { record_segments, ..self }
    }

    /// Keeps the light groups, the passes and the Stokes components that the film wants, for this many `samples` at once.
    pub fn with_sums_for(self, samples: usize) -> Self {
        Self {
            part_sums: vec![LaneArray::default(); samples * self.scene.part_count()],
            stokes_sums: vec![StokesLanes::default(); if self.keeps_stokes() { samples } else { 0 }],
            ..self
        }
    }

    /// All that the tracer has counted, with the faults of its medium stacks.
    pub fn total_counts(&self) -> RayCounts {
        let faults = self.scratch.faults;
        RayCounts { overlap_overflows: faults.overflows, unmatched_exits: faults.unmatched_exits, ..self.counts }
    }

    #[inline(always)]
    pub(super) fn reradiation(&self, number: u32) -> Option<&Reradiation> {
        self.reradiations.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn add_reradiation(&mut self, reradiation: Reradiation) -> u32 {
        self.reradiations.push(reradiation);
        self.reradiations.len() as u32
    }

    /// What the film gets of `radiance` that the current path has found. If that has come by fluorescence, its S1, S2 and S3 are
    /// added to the current sample.
    #[inline(always)]
    pub fn at_film(&mut self, radiance: Lanes<S>) -> Lanes<S> {
        if self.reradiation_number == 0 { radiance } else { self.reradiated(radiance.simd(), radiance) }
    }

    #[simd]
    fn reradiated(&mut self, simd: S, radiance: Lanes<S>) -> Lanes<S> {
        let ([colour, stokes @ ..], power) =
            (&self.reradiations[self.reradiation_number as usize - 1], (radiance * self.spectra.weights()).sum());
        for (sum, own) in self.stokes_sums.get_mut(self.sample_index).into_iter().flatten().zip(stokes) {
            *sum = (Lanes::load(simd, sum) + Lanes::load(simd, own) * power).store();
        }
        Lanes::load(simd, colour) * power
    }

    /// Adds `radiance` to the current sample's sum for the light group whose index `group` gives.
    #[inline(always)]
    pub fn add_to_light_group(&mut self, group: impl FnOnce(&CompiledScene) -> usize, radiance: Lanes<S>) {
        if !self.part_sums.is_empty() && !self.scene.light_groups.is_empty() {
            let sum = &mut self.part_sums[self.sample_index * self.scene.part_count() + group(self.scene)];
            *sum = (Lanes::load(self.spectra.simd, sum) + radiance).store();
        }
    }

    #[inline(always)]
    pub fn intersect(&mut self, ray: &Ray) -> Option<WorldHit> {
        self.counts.path_rays += 1;
        self.scene.world.closest_hit(self.spectra.simd, ray, f64::INFINITY, &mut self.scratch.stack)
    }

    /// The offset origin of a non-specular ray from `vertex` along `direction`, and whether that is beyond the surface.
    /// A ray that leaves a smooth mesh but heads into its own triangle is lifted clear of it.
    #[inline(always)]
    pub fn non_specular_ray_origin<B: Bxdf<S>>(
        &mut self,
        vertex: &PathVertex<S, B>,
        direction: DVec3,
    ) -> (DVec3, bool) {
        let (origin, is_beyond) = vertex.ray_origin(direction);
        match vertex {
            PathVertex::Surface(interaction, scatterer) if scatterer.dips_into_triangle(direction) => {
                (interaction.terminator_origin(self.spectra.simd, self.scene, &mut self.scratch, is_beyond), is_beyond)
            }
            _ => (origin, is_beyond),
        }
    }

    /// [`SurfaceInteraction::scatterer`] as a call. That builds the BSDF of every kind of material, which is too much
    /// code to copy into each place that needs one.
    #[simd]
    pub fn scatterer<'s>(
        &self,
        _: S,
        spectra: Spectra<'s, S>,
        interaction: &SurfaceInteraction,
        sides: InterfaceIndices<S>,
        heading: DVec3,
    ) -> WorldBsdf<S, Bsdf<'s, S>>
    where
        'a: 's,
    {
        interaction.scatterer(self.scene, spectra, sides, heading)
    }

    /// The number of times that a path which has had this many `bounces` may still scatter, within `max_bounces`.
    #[inline(always)]
    pub fn bounces_left(&self, bounces: u32) -> u32 {
        self.scene.settings.max_bounces.saturating_sub(bounces)
    }

    /// Whether `max_bounces` ends a path that is about to scatter again. If so, the path is counted as cut short.
    #[inline(always)]
    pub(super) fn cuts_short(&mut self, bounces: u32, split_budget: SplitBudget) -> bool {
        let is_at_limit = self.bounces_left(bounces) == 0;
        if is_at_limit {
            self.counts.cut_short += u64::from(split_budget.is_main);
        }
        is_at_limit
    }

    /// Whether the film or the detectors keep S1, S2 and S3, and those can be other than zero.
    #[inline(always)]
    pub(super) fn keeps_stokes(&self) -> bool {
        self.is_polarised && self.scene.settings.is_polarised
    }

    /// Whether the polarisation in [`SHADOW_RAY_SLOT`] must be carried along each shadow ray. If not,
    /// [`Self::start_shadow_ray`] gives the whole effect of polarisation.
    #[inline(always)]
    pub fn tracks_shadow_polarisation(&self) -> bool {
        self.is_polarised && (self.scene.settings.is_polarised || self.scene.polarises_shadow_rays)
    }

    #[inline(always)]
    pub fn polarisation(&mut self, slot: PolarisationSlot) -> &mut Polarisation {
        if slot as usize >= self.polarisations.len() {
            self.grow_polarisations(slot);
        }
        &mut self.polarisations[slot as usize]
    }

    #[cold]
    fn grow_polarisations(&mut self, slot: PolarisationSlot) {
        self.polarisations.resize(slot.max(FIRST_PATH_SLOT) as usize + 1, Polarisation::default());
    }

    #[inline(always)]
    pub(super) fn polarisation_pair(&mut self, slots: [PolarisationSlot; 2]) -> [&mut Polarisation; 2] {
        self.polarisation(slots[0].max(slots[1]));
        self.polarisations.get_disjoint_mut([slots[0] as usize, slots[1] as usize]).expect("the slots differ")
    }

    #[inline(always)]
    pub fn copy_polarisation(&mut self, from: PolarisationSlot, to: PolarisationSlot) {
        let [from, to] = self.polarisation_pair([from, to]);
        to.copy_from(from);
    }
}
