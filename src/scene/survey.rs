//! A survey of what matters for emitting light paths and choosing an integrator: the scene's extent, its caustic
//! casters and its apertures.

use super::compiled::CompiledScene;
use super::manifold_casters::ManifoldCasters;
use crate::geometry::shape::Surface;
use crate::light::Light;
use crate::material::SurfaceFinish;
use crate::math::{BoundingSphere, Bounds, DVec3};

/// An object counts as a light's cover only if it is within this many of the light's diameters.
const COVER_MAX_DIAMETERS: f64 = 4.0;
/// The sine of the least half angle that a cover must subtend at the light.
const COVER_MIN_SINE: f64 = 0.7;
/// The number of neighbours that all the lights together search for covers, and the least that any one light does.
const MAX_NEIGHBOURS: usize = 1 << 21;
const MIN_NEIGHBOURS_PER_LIGHT: usize = 64;

pub struct SceneSurvey {
    /// A bounding sphere of every object and detector.
    pub bounding_sphere: BoundingSphere,
    /// The bounding sphere and the finish of each object that is not diffuse, and so may cast a caustic.
    pub caustic_casters: Vec<(BoundingSphere, SurfaceFinish)>,
    /// The centre and the two half-side vectors of each aperture's hole, in world space.
    pub openings: Vec<[DVec3; 3]>,
    /// Whether any surface or medium scatters non-specularly, so that a caustic can show on it.
    pub has_caustic_receiver: bool,
    /// The middle of one solid whose medium scatters, if there is any.
    pub scattering_solid_centre: Option<DVec3>,
    /// For each light, whether it may be inside a solid.
    pub may_be_enclosed: Vec<bool>,
    /// For each light, a bounding sphere of what may cover it as a bulb or a shade does: a nearby object that transmits
    /// light but blocks shadow rays.
    pub covers: Vec<Option<BoundingSphere>>,
    /// Whether all the lights are in the air and all solids are closed, so that no shadow ray from inside a refractive
    /// solid can reach a light.
    pub is_lit_from_air: bool,
    pub manifold_casters: Option<ManifoldCasters>,
}

/// A box round the object with this `id` during the whole exposure.
fn swept_bounds(scene: &CompiledScene, id: u32) -> Bounds {
    let instance = &scene.world.instances()[id as usize];
    let swept = |mover: u32| scene.motion.transform_nodes[mover as usize].swept_bounds(instance.shape.bounds());
    instance.moving_index.map_or_else(|| instance.bounds(), swept)
}

impl SceneSurvey {
    pub fn of(scene: &CompiledScene) -> Self {
        let traits: Vec<(SurfaceFinish, bool)> =
            scene.material_properties.iter().map(|material| (material.finish, material.has_non_specular)).collect();

        let (mut caustic_casters, mut openings, mut has_caustic_receiver) =
            (Vec::new(), Vec::new(), scene.air.scatters());
        let mut bounds = scene
            .detectors
            .iter()
            .filter_map(|detector| Some(detector.bounding_sphere()?.bounds()))
            .fold(Bounds::EMPTY, Bounds::union);
        for (id, (object, instance)) in (0..).zip(scene.objects.iter().zip(scene.world.instances())) {
            let faces = object.attributes.face_materials.iter().map(|face| traits[face.1 as usize]);
            let (finish, is_non_specular) =
                faces.fold(traits[object.material as usize], |a, b| (a.0.max(b.0), a.1 || b.1));
            let (own, transform) = (swept_bounds(scene, id), &instance.world_from_object);
            (bounds, has_caustic_receiver) = (bounds.union(own), has_caustic_receiver || is_non_specular);
            caustic_casters.extend((finish > SurfaceFinish::Diffuse).then(|| {
                (
                    if instance.moving_index.is_some() {
                        BoundingSphere::around(own)
                    } else {
                        instance.bounding_sphere()
                    },
                    finish,
                )
            }));
            let in_world =
                |[middle, u, v]: [DVec3; 3]| [transform.point(middle), transform.vector(u), transform.vector(v)];
            openings.extend(object.attributes.opening.map(in_world));
        }

        let may_be_enclosed = |light: &Light| {
            // A laser's rays start on each of its waves.
            (matches!(light, Light::Laser(_)) && !scene.solids.is_empty())
                || light.bounding_sphere().is_some_and(|ball| {
                    (scene.moves() && !scene.solids.is_empty())
                        || scene.world.overlapping(ball.bounds()).any(|id| scene.is_solid(id))
                })
        };
        let may_be_enclosed: Vec<bool> = scene.lights.all().iter().map(may_be_enclosed).collect();
        let may_have_covers = scene.material_properties.iter().any(|material| material.deflects_transmission);
        let objects_round = |light: &Light| {
            let Some(own) = light.bounding_sphere().filter(|_| may_have_covers).map(|ball| ball.bounds()) else {
                return Vec::new();
            };
            let near = scene
                .world
                .overlapping(own.expanded(DVec3::splat(COVER_MAX_DIAMETERS * own.diagonal())))
                .take((MAX_NEIGHBOURS / scene.lights.all().len()).max(MIN_NEIGHBOURS_PER_LIGHT));
            let subtends_wide_cone = |&id: &u32| {
                let ball = scene.world.instance(id).bounding_sphere();
                ball.radius > COVER_MIN_SINE * ball.centre.distance(own.min.midpoint(own.max))
            };
            near.filter(|&id| scene.object(id).light.is_none()).filter(subtends_wide_cone).collect()
        };
        let round_lights: Vec<Vec<u32>> = scene.lights.all().iter().map(objects_round).collect();
        let cover = |ids: &Vec<u32>| {
            let deflects = |&&id: &&u32| {
                let object = scene.object(id);
                let mut materials = object.attributes.face_materials.iter().map(|face| face.1).chain([object.material]);
                materials.any(|material| scene.material_properties[material as usize].deflects_transmission)
            };
            let balls = ids.iter().filter(deflects).map(|&id| scene.world.instance(id).bounding_sphere());
            balls.min_by(|a, b| a.radius.total_cmp(&b.radius))
        };
        let mut round_any_light = round_lights.concat();
        round_any_light.sort_unstable();
        let world = if bounds == Bounds::EMPTY {
            BoundingSphere { centre: DVec3::ZERO, radius: 1.0 }
        } else {
            BoundingSphere::around(bounds)
        };
        Self {
            // The margin lets a light path that starts on the sphere start clear of everything.
            bounding_sphere: BoundingSphere { radius: 1.001 * world.radius, ..world },
            caustic_casters,
            openings,
            has_caustic_receiver,
            scattering_solid_centre: scene
                .solids
                .iter()
                .rfind(|solid| solid.medium.scatters())
                .map(|solid| scene.world.instance(solid.object).bounding_sphere().centre),
            is_lit_from_air: !may_be_enclosed.contains(&true) && scene.solids.iter().all(|solid| solid.is_closed),
            may_be_enclosed,
            covers: round_lights.iter().map(cover).collect(),
            manifold_casters: ManifoldCasters::of(scene, &round_any_light, |id| swept_bounds(scene, id)),
        }
    }
}
