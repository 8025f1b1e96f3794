//! Finds optical elements that interpenetrate, which is nearly always a mistake in their placement.

use crate::geometry::shape::Surface;
use crate::geometry::{Instance, Shape};
use crate::math::{DVec2, DVec3, Ray};
use crate::sampling::fibonacci_lattice;
use crate::scene::{CompiledScene, is_refractive};
use crate::simd::{InstructionSet, Kernel, Simd};

/// The number of points on an element's surface that are tested.
const POINTS: u32 = 1024;
/// The greatest number of pairs of elements that are tested.
const MAX_PAIRS: usize = 2000;
/// Two faces only touch if they are within this fraction of the smaller element's bounding radius.
const CONTACT_TOLERANCE: f64 = 1e-3;
/// The direction of test rays. No face of an ordinary scene is parallel to it.
const TEST_DIRECTION: DVec3 = DVec3::new(0.48, 0.6, 0.64);

/// The nesting priority of the object, if it is a closed solid that refracts light.
fn refractive_priority(scene: &CompiledScene, id: u32) -> Option<i32> {
    let (medium, priority) = scene.material(scene.object(id).material).interior()?;
    (is_refractive(&scene.bank, medium.index) && scene.world.instance(id).shape.is_closed()).then_some(priority)
}

fn is_optical_element(instance: &Instance) -> bool {
    instance.shape.is_optical_element() || matches!(*instance.shape, Shape::Prism(_))
}

struct OverlapSearch<'a>(&'a CompiledScene);

impl Kernel for OverlapSearch<'_> {
    type Output = Vec<[u32; 2]>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (scene, world, mut stack, mut hits) = (self.0, &self.0.world, Default::default(), Vec::new());
        let mut passes_through = |solid: u32, other: u32| {
            let instance = world.instance(other);
            let margin = CONTACT_TOLERANCE
                * instance.bounding_sphere().radius.min(world.instance(solid).bounding_sphere().radius);
            let mut is_inside = |origin: DVec3| {
                world.all_hits(simd, &Ray { origin, direction: TEST_DIRECTION }, f64::INFINITY, &mut stack, &mut hits);
                let own = hits.iter().filter(|found| found.instance == solid);
                own.min_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance)).is_some_and(|found| !found.hit.entering)
            };
            // These record whether some of the other object's surface has been found outside the solid, and inside it.
            let mut sides = [false; 2];
            for (point, part) in
                (0..POINTS).filter_map(|at| instance.shape.sample(fibonacci_lattice(at, POINTS, DVec2::splat(0.5))))
            {
                let at = instance.surface_at(point, part);
                let [front, back] = [margin, -margin].map(|step| is_inside(at.point + at.normal * step));
                sides[usize::from(front)] |= front == back;
            }
            sides == [true; 2]
        };
        let mesh_material =
            |id: u32| matches!(*world.instance(id).shape, Shape::Mesh(_)).then(|| scene.object(id).material);
        let is_cluster = |a: u32, b: u32| mesh_material(a).is_some() && mesh_material(a) == mesh_material(b);
        // Glass with another priority is meant to overlap, and so are meshes of one material, as in a cluster of
        // crystals. A mirror may well dip into a pool.
        let is_suspect = |&[solid, other]: &[u32; 2]| match refractive_priority(scene, other) {
            Some(priority) => {
                solid < other && refractive_priority(scene, solid) == Some(priority) && !is_cluster(solid, other)
            }
            None => is_optical_element(world.instance(solid)) && is_optical_element(world.instance(other)),
        };
        let solids = (0..world.instances().len() as u32).filter(|&id| refractive_priority(scene, id).is_some());
        let pairs =
            solids.flat_map(|solid| world.overlapping(world.instance(solid).bounds()).map(move |other| [solid, other]));
        let crosses = |&[solid, other]: &[u32; 2]| {
            passes_through(solid, other)
                || (refractive_priority(scene, other).is_some() && passes_through(other, solid))
        };
        pairs.filter(is_suspect).take(MAX_PAIRS).filter(crosses).collect()
    }
}

/// The names of each pair of solids of equal priority whose surfaces cross, and of each lens or prism together with a
/// mirror that passes through it.
pub fn interpenetrating_objects(scene: &CompiledScene) -> Vec<[String; 2]> {
    let pairs = InstructionSet::widest().run(OverlapSearch(scene));
    pairs.into_iter().map(|pair| pair.map(|id| scene.object(id).attributes.name.clone())).collect()
}
