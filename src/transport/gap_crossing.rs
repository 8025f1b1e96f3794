//! Takes a ray across a thin gap between two solids, which acts as a film.
//!
//! The face by which the ray enters the gap stands for the whole film, so the ray must remember to lose nothing at the
//! face beyond. Any other ray in a gap, such as one that comes in from the side, meets plain faces.

use super::tracer::Tracer;
use crate::material::{Bsdf, InterfaceIndices, WorldBsdf};
use crate::math::DVec3;
use crate::medium::MediumStack;
use crate::sampling::Rng;
use crate::scene::SurfaceInteraction;
use crate::simd::{Simd, simd};
use crate::spectrum::SpectrumId;

/// What a ray remembers from the entrance of a gap.
#[derive(Clone, Copy)]
pub(super) struct GapCrossing {
    /// The object whose face the ray is to meet next, and the one whose face it has met last.
    objects: [u32; 2],
    /// The rank of the solid that fills the gap. A ray that is in another was reflected at the entrance.
    gap_rank: Option<u32>,
    /// The part of the ray's direction that lay along the entrance, and the index of the solid that it was in.
    along: DVec3,
    index: SpectrumId,
}

/// A ray that has reached a surface.
pub(super) struct SurfaceArrival<'b, S: Simd> {
    pub interaction: &'b SurfaceInteraction,
    pub medium_stacks: [&'b MediumStack; 2],
    pub sides: &'b InterfaceIndices<S>,
    pub heading: DVec3,
    /// The lane whose ray this is.
    pub lane: usize,
}

impl<'a, S: Simd> Tracer<'a, S> {
    /// Makes the `scatterer` a face of a film, if the ray enters a thin gap here or is on its way through one, and updates
    /// the ray's `crossing`. Where a gap is only partly a film, `rng` decides whether it is one for this ray.
    #[simd]
    pub(super) fn meet_gap(
        &mut self,
        simd: S,
        crossing: &mut Option<GapCrossing>,
        SurfaceArrival { interaction, medium_stacks: [near, far], sides, heading, lane }: SurfaceArrival<S>,
        scatterer: &mut WorldBsdf<S, Bsdf<'a, S>>,
        rng: &mut Rng,
    ) -> Option<()> {
        let (scene, spectra) = (self.scene, self.spectra);
        if matches!(scatterer.bsdf(), Bsdf::Null | Bsdf::Opening(_)) {
            return None;
        }
        let is_awaited = |own: &GapCrossing| (own.objects[0], own.gap_rank) == (interaction.object, near.top());
        if let Some(own) = crossing.take().filter(is_awaited) {
            let (index, is_mirror) = (spectra.get(own.index), interaction.is_opaque);
            let has_tunnelled = own.along.length() * index.lane(lane) >= sides.near.lane(lane);
            scatterer.make_face_beyond_gap(has_tunnelled.then_some((own.along, index)))?;
            *crossing = is_mirror.then_some(GapCrossing { objects: [own.objects[1], own.objects[0]], ..own });
            return Some(());
        }
        let gap = scene.thin_gap(simd, interaction, [near, far], &mut self.scratch)?;
        (gap.coherence == 1.0 || rng.uniform() < gap.coherence).then_some(())?;
        let far_sides = gap.face.refractive_indices(scene, spectra, [far, &gap.beyond]);
        let far_face = self.scatterer(simd, spectra, &gap.face, far_sides, -interaction.normal);
        scatterer.make_gap_entrance(far_face.bsdf(), gap.thickness * scene.settings.unit.metres * 1e9)?;
        *crossing = Some(GapCrossing {
            objects: [gap.face.object, interaction.object],
            gap_rank: far.top(),
            along: heading.reject_from_normalized(scatterer.shading_normal()),
            index: sides.media[0],
        });
        Some(())
    }
}
