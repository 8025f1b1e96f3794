//! The limit below which the lateral colour of a [pane](super::pane) is left out of an image.

use crate::light::Light;
use crate::math::{BoundingSphere, DVec2, DVec3};
use crate::sensor::Camera;

/// Lateral colour is left out where it is below this fraction of a pixel.
const MAX_LATERAL_COLOUR_PIXELS: f64 = 0.25;
/// A light that is this many times as wide as the lateral colour blurs it away in every shadow.
const BLURRING_WIDTH: f64 = 100.0;
/// With more lights than this that may be too small for that, lateral colour is always traced.
const MAX_SMALL_LIGHTS: usize = 64;
/// No glass has more lateral colour than this fraction of its thickness, which makes it the test for a small light.
const MAX_RELATIVE_LATERAL_COLOUR: f64 = 0.05;

/// Says where the lateral colour of a pane is too fine to show in an image. It must be a small part of a pixel, and must
/// look as small from every light whose shadows are sharp enough to magnify it.
#[derive(Debug)]
pub struct LateralColourLimit {
    camera: Camera,
    /// The greatest angle that it may subtend, in radians.
    angle: f64,
    small_lights: Vec<BoundingSphere>,
}

impl LateralColourLimit {
    /// The limit for an image of this `size`, in a scene whose thickest dispersive pane has this `thickness`.
    pub(super) fn new(camera: &Camera, size: DVec2, lights: &[Light], thickness: f64) -> Option<Self> {
        let min_width = BLURRING_WIDTH * MAX_RELATIVE_LATERAL_COLOUR * thickness;
        let balls = lights.iter().filter_map(Light::bounding_sphere);
        let small_lights: Vec<_> = balls.filter(|ball| 2.0 * ball.radius < min_width).collect();
        let angle = MAX_LATERAL_COLOUR_PIXELS * camera.pixel_angle(size);
        (small_lights.len() <= MAX_SMALL_LIGHTS).then(|| Self { camera: camera.clone(), angle, small_lights })
    }

    /// Whether `lateral_colour`, in scene units, is too fine for the camera to see at `point`.
    pub fn hides_at(&self, lateral_colour: f64, point: DVec3) -> bool {
        lateral_colour <= self.angle * self.camera.footprint_distance(point - self.camera.position)
    }

    /// Whether no shadow of light that has crossed a `pane` here can magnify `lateral_colour` until it shows.
    pub(super) fn hides_in_shadows(&self, lateral_colour: f64, pane: DVec3) -> bool {
        self.small_lights.iter().all(|light| {
            lateral_colour <= (2.0 * light.radius / BLURRING_WIDTH).max(self.angle * light.centre.distance(pane))
        })
    }
}
