//! The solids through which lights are sampled by manifold next-event estimation: panes, the covers of lamps, and water.
//!
//! Balls, prisms and gems are left out, unless they hold a light or a diffuse surface. Light has several ways through
//! them, and light paths find those sooner.

use super::compiled::{CompiledScene, is_dispersive, is_refractive};
use super::interaction::{IntersectionScratch, SurfaceInteraction};
use crate::geometry::WorldHit;
use crate::light::Light;
use crate::math::{Bounds, DVec3, Ray};
use crate::medium::MediumStack;
use crate::simd::Simd;

/// The number of neighbours of one solid among which something that it holds is looked for.
const MAX_NEIGHBOURS: usize = 64;
/// A scene with more smooth solids than this has only its panes and covers for casters.
const MAX_SEARCHED_SOLIDS: usize = 256;

/// The vertices from which a chain may start through a solid. Any caster may come later in a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CasterKind {
    /// Those inside it, as on the floor of a pool.
    Holder,
    /// Any, as for a pane or a bulb.
    Cover,
}

#[derive(Debug)]
pub struct ManifoldCasters {
    /// The kind of each object that is a caster, with the radius of its bounding sphere.
    kinds: Vec<Option<(CasterKind, f32)>>,
    /// A box round every caster that a chain from outside all closed solids can start through.
    bounds: Bounds,
    /// Whether any caster is an open surface, which a vertex may lie under without knowing.
    pub has_open_surface: bool,
}

impl ManifoldCasters {
    /// `covers` are the sorted ids of the objects that lie round lights, and `bounds_of` gives an object's bounds over the whole
    /// exposure. Returns `None` if no caster refracts, or if no light can be sampled through one.
    pub(super) fn of(scene: &CompiledScene, covers: &[u32], bounds_of: impl Fn(u32) -> Bounds) -> Option<Self> {
        let is_sampled = |(index, light): &(usize, &Light)| {
            !matches!(light, Light::Beam(_) | Light::Laser(_) | Light::RayFile(_))
                && scene.lights.probability(*index) > 0.0
        };
        scene.lights.all().iter().enumerate().find(is_sampled)?;
        let is_smooth = |id: u32| {
            let object = scene.object(id);
            scene.material(object.material).is_smooth_glass() && !object.attributes.controls.is_unphysical()
        };
        let smooth: Vec<_> = scene.solids.iter().filter(|solid| is_smooth(solid.object)).collect();
        let holds_something = |id: u32| {
            let mut neighbours = scene.world.overlapping(scene.world.instance(id).bounds()).take(MAX_NEIGHBOURS);
            neighbours.any(|other| {
                let material = &scene.material_properties[scene.object(other).material as usize];
                other != id && material.has_non_specular
            })
        };
        let mut casters =
            Self { kinds: vec![None; scene.objects.len()], bounds: Bounds::EMPTY, has_open_surface: false };
        let mut any_refracts = false;
        for solid in &smooth {
            let id = solid.object;
            let kind = match () {
                () if scene.object(id).pane_thickness.is_some() || covers.binary_search(&id).is_ok() => {
                    CasterKind::Cover
                }
                () if !solid.is_closed || (smooth.len() <= MAX_SEARCHED_SOLIDS && holds_something(id)) => {
                    CasterKind::Holder
                }
                () => continue,
            };
            // A spectral packet does not say which of its rays were only refracted.
            if solid.medium.crystal.is_some()
                || (is_dispersive(&scene.bank, solid.medium.index) && scene.gem(id).is_some())
            {
                continue;
            }
            casters.kinds[id as usize] = Some((kind, scene.world.instance(id).bounding_sphere().radius as f32));
            casters.has_open_surface |= !solid.is_closed;
            any_refracts |= is_refractive(&scene.bank, solid.medium.index);
            if kind == CasterKind::Cover || !solid.is_closed {
                casters.bounds = casters.bounds.union(bounds_of(id));
            }
        }
        any_refracts.then_some(casters)
    }

    /// A quick test of whether `ray` may meet a caster, if it starts outside all closed solids.
    #[inline(always)]
    pub fn may_be_met(&self, ray: &Ray) -> bool {
        self.is_open_to_air() && ray.meets(&self.bounds, f64::INFINITY)
    }

    /// Whether any chain can start outside all closed solids.
    #[inline(always)]
    pub fn is_open_to_air(&self) -> bool {
        self.bounds.min.x <= self.bounds.max.x
    }

    /// Whether `medium_stack` has a closed solid, and whether it has a closed caster. Every path to a point agrees on
    /// those, as it need not on open surfaces.
    #[inline(always)]
    pub fn closed_solids_in(&self, scene: &CompiledScene, medium_stack: &MediumStack) -> [bool; 2] {
        let closed =
            || medium_stack.ranks().iter().map(|&rank| &scene.solids[rank as usize]).filter(|solid| solid.is_closed);
        [closed().next().is_some(), closed().any(|solid| self.kinds[solid.object as usize].is_some())]
    }

    /// The kind and the radius of the caster that `interaction` is on, if it is a smooth face of one.
    #[inline(always)]
    pub fn kind_at(&self, scene: &CompiledScene, interaction: &SurfaceInteraction) -> Option<(CasterKind, f32)> {
        self.kinds[interaction.object as usize].filter(|_| scene.material(interaction.material).is_smooth_glass())
    }
}

impl CompiledScene {
    /// The closest hit before `t_max` on an object that has an interior medium, or on the sheet in an opening.
    #[inline(always)]
    pub fn closest_solid_hit<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        t_max: f64,
        scratch: &mut IntersectionScratch,
    ) -> Option<WorldHit> {
        let is_included = |id| self.object(id).nesting_rank.is_some() || self.is_opening_sheet(id);
        self.world.closest_hit_among(simd, ray, t_max, &mut scratch.stack, is_included)
    }

    /// The unit shading normal of the face of `interaction` at `point`, which is on or next to it. It is on the side
    /// that the ray came from.
    #[inline(always)]
    pub fn shading_normal_near(&self, interaction: &SurfaceInteraction, point: DVec3) -> DVec3 {
        let instance = self.world.instance(interaction.object);
        let surface = instance.surface_at(instance.world_from_object.point_to_object(point), interaction.surface.part);
        let normal = match &self.bump_maps[interaction.material as usize] {
            Some(bump_map) => bump_map.normal(instance, &surface),
            None => instance.shading_normal(&surface).unwrap_or(surface.normal),
        };
        normal * normal.dot(interaction.normal).signum()
    }
}
