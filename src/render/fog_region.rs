//! Finds the region of an unbounded fog that matters to an image. Paths that leave it play Russian roulette.
//!
//! Detectors have no such region, since their power budget counts the light that is absorbed however far away.

use crate::light::Light;
use crate::math::{BoundingSphere, Bounds, DVec2};
use crate::scene::{CompiledScene, SceneSurvey};

/// The greatest radius to which objects widen the region that matters in a fog, and the least radius of that region, in
/// mean free paths. With a smaller one, the few paths that make the fog's far glow would be fireflies.
const FOG_REGION_FREE_PATHS: f64 = 2.0;
const MIN_FOG_REGION: f64 = 0.05;

/// A ball round the lights and the camera, and round the objects within a few mean free paths of those.
/// Returns `None` unless the air is an unbounded fog.
pub fn of(scene: &CompiledScene, survey: &SceneSurvey) -> Option<BoundingSphere> {
    let air = Some(scene.medium_of_rank(None).medium).filter(|air| air.scatters())?;
    let camera = scene.camera.as_ref().map(|camera| camera.bounding_sphere(DVec2::ONE));
    let ends = scene.lights.all().iter().filter_map(Light::bounding_sphere).chain(camera);
    let ends = BoundingSphere::around(ends.map(BoundingSphere::bounds).reduce(Bounds::union)?);
    let range = scene.settings.range;
    let free_path = 1.0 / scene.bank.at(air.sigma_s, range.low_nm.midpoint(range.high_nm));
    let to_objects = ends.centre.distance(survey.bounding_sphere.centre) + survey.bounding_sphere.radius;
    let radius =
        (2.0 * ends.radius).max(to_objects.min(FOG_REGION_FREE_PATHS * free_path)).max(MIN_FOG_REGION * free_path);
    Some(BoundingSphere { radius, ..ends })
}
