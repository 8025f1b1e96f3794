//! Finds the objects whose faces may coincide with those of glass, and the tolerance within which faces count as
//! touching.
//!
//! Faces that were meant to coincide differ by the rounding of their coordinates: parts in a million for a mesh from a
//! file, and far less for a shape typed into the scene. The tolerance follows the size of the shapes, not of the scene,
//! and stays well below the thickness of either.

use super::object::Object;
use crate::geometry::shape::Surface;
use crate::geometry::{FlatFaces, World};
use crate::material::Material;
use crate::math::{Bounds, DVec3};
use crate::parallel;

/// The fraction by which a dry solid is made smaller, so that it touches nothing.
pub const DRY_SHRINKAGE: f64 = 2e-4;
/// An object with more neighbours than this is taken to touch one, without looking further.
const MAX_NEIGHBOURS: usize = 256;
/// In a scene with no more objects than this, flat faces are compared to see whether they can coincide.
const MAX_COMPARED_OBJECTS: usize = 4096;
const EVERYWHERE: Bounds = Bounds { min: DVec3::NEG_INFINITY, max: DVec3::INFINITY };

#[derive(Clone, Copy)]
struct ContactTolerance {
    /// How far the object's faces may be from where they were meant to be, in scene units.
    rounding: f64,
    /// The largest gap, in scene units, that can count as touching without swallowing the object itself.
    max_gap: f64,
}

impl ContactTolerance {
    fn combined(self, other: Self) -> f64 {
        self.rounding.max(other.rounding).min(self.max_gap.min(other.max_gap))
    }
}

/// Sets `Object::contact_tolerance` and `Object::contact_bounds` for each object. `transmits` says for each whether
/// light can pass through any of its faces.
pub fn find(world: &World, (transmits, materials): (&[bool], &[Material]), objects: &mut [Object]) {
    let is_solid: Vec<bool> = objects.iter().map(|object| object.nesting_rank.is_some()).collect();
    let is_dry: Vec<bool> = objects.iter().map(|object| materials[object.material as usize].is_dry()).collect();
    if !transmits.contains(&true) {
        return;
    }
    let slack_of = |id: usize| {
        let instance = world.instance(id as u32);
        let own = instance.shape.bounds();
        let sides = DVec3::AXES.map(|axis| instance.world_from_object.vector(axis * (own.max - own.min)).length());
        let sides = DVec3::from_array(sides);
        let extent = if is_solid[id] && instance.shape.is_closed() { sides.min_element() } else { sides.max_element() };
        let rounding = instance.coordinate_tolerance();
        ContactTolerance {
            rounding: rounding.max(8.0 * instance.error_bound),
            max_gap: (if is_dry[id] { DRY_SHRINKAGE / 10.0 } else { 1e-3 } * extent).max(8.0 * instance.error_bound),
        }
    };
    let slacks: Vec<ContactTolerance> = parallel::map(0..objects.len(), slack_of);
    let compared = if objects.len() <= MAX_COMPARED_OBJECTS { world.instances() } else { &[] };
    let flat_faces: Vec<Option<FlatFaces>> = parallel::map(compared, FlatFaces::of);
    let may_coincide = |first: usize, second: usize| match (flat_faces.get(first), flat_faces.get(second)) {
        (Some(Some(own)), Some(Some(other))) => {
            own.may_coincide_with(other, slacks[first].max_gap.max(slacks[second].max_gap))
        }
        _ => true,
    };

    parallel::for_each(objects.iter_mut().enumerate(), |(id, object)| {
        let (instance, own) = (world.instance(id as u32), slacks[id]);
        let reach = Bounds::expanded(instance.bounds(), DVec3::splat(own.max_gap));
        let mut neighbours = world.overlapping(reach).map(|other| other as usize).filter(|&other| other != id);
        let touchable = neighbours.by_ref().take(MAX_NEIGHBOURS).filter(|&other| transmits[id] || transmits[other]);
        for other in touchable.filter(|&other| may_coincide(id, other)) {
            let (neighbour, contact) = (world.instance(other as u32), own.combined(slacks[other]));
            let zone = if neighbour.moving_index.is_some() {
                EVERYWHERE
            } else {
                neighbour.bounds().expanded(DVec3::splat(2.0 * own.max_gap))
            };
            (object.contact_tolerance, object.contact_bounds) =
                (object.contact_tolerance.max(contact), object.contact_bounds.union(zone));
        }
        // A moving object may come to touch anything.
        if neighbours.next().is_some()
            || instance.moving_index.is_some()
            || (is_solid[id] && instance.shape.may_touch_itself())
        {
            (object.contact_tolerance, object.contact_bounds) =
                (object.contact_tolerance.max(own.combined(own)), EVERYWHERE);
        }
    });
}
