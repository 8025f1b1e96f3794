//! The emission guide for far-field detectors. They need all of the light, so it is mostly left unguided.

use crate::integrator::emission_guiding::unguided_strategies;
use crate::light::{EmissionGuide, EmissionStrategy, EmissionTarget};
use crate::math::{DVec2, DVec3, Frame};
use crate::scene::{CompiledScene, SceneSurvey};
use crate::sensor::{DetectorLayout, DetectorSite};

/// The bins near a detector's axis are tiny, so some rays are sent that way. These are the half angles of the cones that
/// they fill, in steps of the detector, and the weight of each cone beside the unguided rays.
const AXIAL_CONES: [(f64, f64); 4] = [(0.55, 0.03), (2.0, 0.02), (6.0, 0.04), (18.0, 0.05)];
/// The factor on those weights at the zenith, where most luminaires send less light.
const ZENITH_FACTOR: f64 = 0.4;
const MAX_HALF_ANGLE_DEGREES: f64 = 45.0;
/// The distance of a cone's target, in radii of its light.
const TARGET_DISTANCE: f64 = 1e4;
/// Each target adds to the cost of every ray of its light, so only this many detectors have them.
const GUIDED_DETECTORS: usize = 4;
/// The fraction of the paths that the far field gets if there are other detectors.
const FAR_FIELD_SHARE: f64 = 0.7;

/// The axis, the tangent of the half angle and the weight of each cone into which rays are sent.
fn polar_cones(scene: &CompiledScene) -> Vec<(DVec3, f64, f64)> {
    let far_fields = scene.detectors.iter().filter_map(|detector| match (&detector.site, detector.layout) {
        (DetectorSite::FarField(frame), DetectorLayout::Angles(grid)) => Some((frame.nadir(), grid)),
        _ => None,
    });
    let (far_fields, mut cones) = (Vec::from_iter(far_fields.take(GUIDED_DETECTORS)), Vec::new());
    for &(nadir, grid) in &far_fields {
        for (steps, weight) in AXIAL_CONES {
            let tangent = (steps * grid.spacing_degrees().y).min(MAX_HALF_ANGLE_DEGREES).to_radians().tan();
            let weight = weight / far_fields.len() as f64;
            cones.extend([(nadir, tangent, weight), (-nadir, tangent, weight * ZENITH_FACTOR)]);
        }
    }
    cones
}

fn far_field_guide(scene: &CompiledScene, survey: &SceneSurvey) -> EmissionGuide {
    let (cones, unguided) = (polar_cones(scene), unguided_strategies(scene, true));
    let mut strategies = unguided.clone();
    for EmissionStrategy { light, weight, .. } in unguided {
        let source = &scene.lights.all()[light];
        let Some(ball) = source.bounding_sphere().filter(|_| source.has_point_anchors()) else { continue };
        let distance = TARGET_DISTANCE * ball.radius.max(survey.bounding_sphere.radius);
        for &(axis, tangent, share) in &cones {
            let radii = DVec2::splat(distance * tangent);
            let target = EmissionTarget::filled(ball.centre + axis * distance, Some(Frame::from_z(axis)), radii);
            strategies.push(EmissionStrategy::new(light, Some(target), weight * share));
        }
    }
    EmissionGuide::new(&scene.lights, survey.bounding_sphere, strategies)
}

/// The guide for all of a scene's detectors, from the one for those `nearby`, if it has any.
pub fn with_far_field(scene: &CompiledScene, survey: &SceneSurvey, nearby: Option<EmissionGuide>) -> EmissionGuide {
    match nearby {
        Some(nearby) if !scene.detectors.iter().any(|detector| detector.is_far_field()) => nearby,
        Some(nearby) => nearby.blended(&scene.lights, &far_field_guide(scene, survey), FAR_FIELD_SHARE),
        None => far_field_guide(scene, survey),
    }
}
