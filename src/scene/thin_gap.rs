//! Finds the gaps between two solids, or between a solid and a mirror, that are thin enough to act as a film.

use super::compiled::{CompiledScene, Motion, is_refractive};
use super::interaction::{IntersectionScratch, SurfaceInteraction};
use super::object::{GapZone, Object};
use crate::geometry::World;
use crate::geometry::shape::Surface;
use crate::material::{Material, MaterialProperties, SurfaceFinish};
use crate::math::{Bounds, DVec3, Ray};
use crate::medium::MediumStack;
use crate::parallel;
use crate::sampling::Rng;
use crate::simd::{Simd, simd};
use crate::spectrum::SpectrumBank;

/// A gap is wholly a film up to the first of these thicknesses, in metres, and not at all from the second on.
const FADE_METRES: [f64; 2] = [40e-6, 60e-6];
/// The same for the sine of the angle between its faces. At these, the fringes are a few wavelengths apart.
const FADE_WEDGES: [f64; 2] = [0.1, 0.2];
/// An object with more neighbours than this is taken to have a gap anywhere, without looking further.
const MAX_NEIGHBOURS: usize = 256;
/// In a scene with no more objects than this, the surfaces of neighbours are compared, and not only their bounding boxes.
const MAX_COMPARED_OBJECTS: usize = 4096;
const EVERYWHERE: Bounds = Bounds { min: DVec3::NEG_INFINITY, max: DVec3::INFINITY };

/// What lies across a thin gap from a hit.
#[derive(Clone, Copy, Debug)]
pub struct ThinGap {
    /// The face beyond the gap, as a ray along the normal of the hit meets it. It is smooth glass, or opaque and a mirror.
    pub face: SurfaceInteraction,
    /// The medium stack beyond that face, or that of the gap before a mirror.
    pub beyond: MediumStack,
    /// The thickness of the gap, in scene units.
    pub thickness: f64,
    /// The share of incoherent light for which the gap is a film. The rest meets two plain faces.
    pub coherence: f64,
}

fn is_smooth_mirror(material: &Material, properties: &MaterialProperties) -> bool {
    matches!(material, Material::Conductor(_))
        && properties.finish == SurfaceFinish::Specular
        && !properties.has_non_specular
}

/// Sets `Object::gap_zone` for each solid that may have a thin gap between itself and glass or a mirror.
pub(super) fn find_zones(
    (world, motion): (&World, &Motion),
    (materials, properties, bank): (&[Material], &[MaterialProperties], &SpectrumBank),
    metres_per_unit: f64,
    objects: &mut [Object],
) {
    let has_face = |object: &Object, is_wanted: &dyn Fn(usize) -> bool| {
        let faces = object.attributes.face_materials.iter().map(|face| face.1);
        faces.chain([object.material]).any(|material| is_wanted(material as usize))
    };
    let is_glass = |object: &Object| {
        let interior = materials[object.material as usize].interior();
        // A bubble has the index of the air, and may lie against the wall of a liquid.
        interior.is_some_and(|(medium, _)| is_refractive(bank, medium.index) || medium.is_clear())
            && !materials[object.material as usize].is_dry()
            && has_face(object, &|material| materials[material].is_smooth_glass())
    };
    let is_glass: Vec<bool> = objects.iter().map(is_glass).collect();
    if !is_glass.contains(&true) {
        return;
    }
    let is_mirror = |material: usize| is_smooth_mirror(&materials[material], &properties[material]);
    let is_polished: Vec<bool> =
        objects.iter().zip(&is_glass).map(|(object, &is_glass)| is_glass || has_face(object, &is_mirror)).collect();
    let (thickest, compares) = (FADE_METRES[1] / metres_per_unit, objects.len() <= MAX_COMPARED_OBJECTS);
    let reach = |id: u32| {
        let instance = world.instance(id);
        let swept = |mover: u32| motion.transform_nodes[mover as usize].swept_bounds(instance.shape.bounds());
        instance.moving_index.map_or_else(|| instance.bounds(), swept).expanded(DVec3::splat(thickest))
    };
    let moves = |id: u32| world.instance(id).moving_index.is_some();
    let movers = (0..objects.len() as u32).filter(|&id| is_polished[id as usize] && moves(id));
    let movers: Vec<(u32, Bounds)> = movers.take(MAX_NEIGHBOURS + 1).map(|id| (id, reach(id))).collect();

    parallel::for_each(objects.iter_mut().enumerate(), |(id, object)| {
        if !is_glass[id] {
            return;
        }
        let (id, own) = (id as u32, reach(id as u32));
        let still = world.overlapping(own).filter(|&other| is_polished[other as usize] && !moves(other));
        let moving = movers.iter().filter(|mover| mover.1.overlaps(own)).map(|mover| mover.0);
        let neighbours: Vec<u32> = still.chain(moving).filter(|&other| other != id).take(MAX_NEIGHBOURS + 1).collect();
        if neighbours.len().max(movers.len()) > MAX_NEIGHBOURS {
            object.gap_zone = Some(Box::new(GapZone { bounds: EVERYWHERE, only_neighbour: None }));
            return;
        }
        for other in neighbours {
            let bounds = match compares && !moves(id) && !moves(other) {
                true => world.instance(id).bounds_near(world.instance(other), thickest),
                false => Some(reach(other)),
            };
            let Some(bounds) = bounds else { continue };
            object.gap_zone = Some(Box::new(match &object.gap_zone {
                Some(zone) => GapZone { bounds: zone.bounds.union(bounds), only_neighbour: None },
                None => GapZone { bounds, only_neighbour: Some(other) },
            }));
        }
    });
}

/// Falls smoothly from 1 at the `start` to 0 at the `end`.
fn fade(value: f64, [start, end]: [f64; 2]) -> f64 {
    let left = ((end - value) / (end - start)).clamp(0.0, 1.0);
    left * left * (3.0 - 2.0 * left)
}

impl CompiledScene {
    /// The thin gap that a ray enters at an `interaction`, if it leaves smooth glass there and another smooth face lies
    /// within 60 µm along the normal, nearly parallel. `medium_stacks` are as [`Self::resolve_interface`] left them. Faces in
    /// optical contact are one interface, and have no gap. Nor have crystals.
    #[inline(always)]
    pub fn thin_gap<S: Simd>(
        &self,
        simd: S,
        interaction: &SurfaceInteraction,
        medium_stacks: [&MediumStack; 2],
        scratch: &mut IntersectionScratch,
    ) -> Option<ThinGap> {
        let zone = self.object(interaction.object).gap_zone.as_deref()?;
        self.probe_for_gap(simd, (interaction, zone), medium_stacks, scratch)
    }

    #[simd]
    fn probe_for_gap<S: Simd>(
        &self,
        simd: S,
        (interaction, zone): (&SurfaceInteraction, &GapZone),
        [near, far]: [&MediumStack; 2],
        scratch: &mut IntersectionScratch,
    ) -> Option<ThinGap> {
        let (rank, point) = (near.top()?, interaction.surface.point);
        let solid = self.solids[rank as usize].object;
        let is_between_only_neighbours = zone.only_neighbour.is_some_and(|neighbour| {
            let filling = self.filling_object(far);
            filling == Some(neighbour) || (solid == neighbour && filling == Some(interaction.object))
        });
        let may_have_gap = point.cmpge(zone.bounds.min).all()
            && point.cmple(zone.bounds.max).all()
            && !far.contains(rank)
            && !is_between_only_neighbours
            && self.material(interaction.material).is_smooth_glass();
        may_have_gap.then_some(())?;

        let metres = self.settings.unit.metres;
        let probe = Ray { origin: interaction.spawn_origin(true), direction: -interaction.normal };
        let is_other = |id: u32| id != solid && !self.is_opening_sheet(id);
        let found =
            self.world.closest_hit_among(simd, &probe, FADE_METRES[1] / metres, &mut scratch.stack, is_other)?;
        let (mut between, mut beyond) = (*far, *far);
        let face =
            self.resolve_interface(simd, &probe, &found, [&mut between, &mut beyond], scratch, &mut Rng::new(0.5));
        let material = self.material(face.material);
        let is_film = match face.is_opaque {
            true => is_smooth_mirror(material, &self.material_properties[face.material as usize]),
            false => {
                material.is_smooth_glass()
                    && !material.is_dry()
                    && beyond.top().is_some_and(|entered| !between.contains(entered))
            }
        };
        let thickness = found.hit.distance + interaction.ray_offset();
        let wedge = face.normal.cross(interaction.normal).length();
        let coherence = fade(thickness * metres, FADE_METRES) * fade(wedge, FADE_WEDGES);
        let is_isotropic = [near, far, &beyond].iter().all(|side| self.medium(side).crystal.is_none());
        (is_film && is_isotropic && coherence > 0.0).then_some(ThinGap { face, beyond, thickness, coherence })
    }
}
