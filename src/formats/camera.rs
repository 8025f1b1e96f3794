//! The camera, the film and the delta lights of an imported scene.

use glam::DAffine3;

use super::builder::{SceneBuilder, number, vector};
use super::colour::Colour;
use crate::math::{DVec2, DVec3};
use crate::schema::Value;

pub struct ImportedCamera {
    /// The transform from a space in which x is to the right in the picture, y is up and z is forwards.
    pub world_from_camera: DAffine3,
    pub size: DVec2,
    /// The tangent of half the vertical field of view, or else half the height of an orthographic view.
    pub half_height: Result<f64, f64>,
    /// The lens shift, in heights of the picture.
    pub shift: DVec2,
    /// The radius of the lens and the distance of its focus, if it is no pinhole.
    pub lens: Option<[f64; 2]>,
    /// The name of one of our pixel filters.
    pub filter: &'static str,
}

impl SceneBuilder {
    /// Sets the camera and the film. A camera that would mirror its picture mirrors the world instead, so this comes before
    /// any object or light.
    pub fn set_camera(&mut self, camera: &ImportedCamera) {
        if camera.world_from_camera.matrix3.determinant() > 0.0 {
            self.scene_from_world = DAffine3::from_scale(DVec3::new(-1.0, 1.0, 1.0));
        }
        let pose = self.scene_from_world * camera.world_from_camera;
        let (forwards, up) = (pose.matrix3.z_axis, pose.matrix3.y_axis);
        // The point that is looked at is far enough away for its digits to give the direction well.
        let target = pose.translation + forwards.normalize_or_zero() * pose.translation.length().max(1.0);
        let mut fields = Value::fields().with("position", vector(pose.translation)).with("look_at", vector(target));
        fields = fields.with("up", vector(up.normalize_or_zero()));
        fields = match camera.half_height {
            Ok(tangent) => fields.with("fov", number(2.0 * tangent.atan().to_degrees())),
            Err(half) => fields.with("orthographic_height", number(2.0 * half * up.length())),
        };
        if camera.shift != DVec2::ZERO {
            fields = fields.with("shift", camera.shift.to_array().map(number));
        }
        if let Some([radius, focus]) = camera.lens.filter(|lens| lens[0] > 0.0 && camera.half_height.is_ok()) {
            fields = fields.with("aperture", number(2.0 * radius * up.length())).with("diffraction", false);
            fields = fields.with("focus_distance", number(focus * forwards.length()));
        }
        self.set("camera", fields);
        self.set(
            "film",
            Value::fields().with("size", camera.size.to_array()).with("filter", Value::kind(camera.filter)),
        );
    }

    /// Adds a point light or, with a `cone`, a spot: its axis, and the half angles in degrees at which it starts and ends its fade.
    pub fn add_point_light(&mut self, position: DVec3, cone: Option<(DVec3, [f64; 2])>, intensity: &Colour) {
        let Some(emission) = intensity.emission("intensity", self.metres_per_unit.powi(2)) else { return };
        let position = vector(self.scene_from_world.transform_point3(position));
        let light = match cone {
            None => Value::kind("Point").with("position", position),
            Some((axis, [inner, outer])) => Value::kind("Spot")
                .with("position", position)
                .with("direction", vector(self.scene_from_world.transform_vector3(axis)))
                .with("angle", number(2.0 * outer))
                .with("inner_angle", number(2.0 * inner.min(outer).max(0.0))),
        };
        self.lights.push(light.with("emission", emission));
    }

    pub fn add_distant_light(&mut self, direction: DVec3, irradiance: &Colour) {
        let light =
            Value::kind("Distant").with("direction", vector(self.scene_from_world.transform_vector3(direction)));
        self.lights.extend(irradiance.emission("illuminance", 1.0).map(|emission| light.with("emission", emission)));
    }
}
