//! Moves a scene's camera to another pose, for the interactive viewer, and writes the RON text of the moved camera.

use super::{camera, parts};
use crate::Error;
use crate::describe::{CameraDesc, SceneDesc};
use crate::math::DVec3;
use crate::property::CompileContext;
use crate::scene::Settings;
use crate::schema::{Checked, Node, ValueWriter};
use crate::sensor::{Camera, CameraOptics};

/// The aperture diameter that a pinhole camera gets for depth of field, as a fraction of its distance to `look_at`.
const APERTURE_OVER_DISTANCE: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraPose {
    pub position: DVec3,
    pub look_at: DVec3,
    pub up: DVec3,
    pub has_depth_of_field: bool,
}

fn has_depth_of_field(camera: &Camera) -> bool {
    matches!(camera.optics, CameraOptics::ThinLens { .. } | CameraOptics::Realistic(_))
}

/// Returns `value` rounded to the sixth significant digit of `scale`.
fn rounded(value: f64, scale: f64) -> f64 {
    let decimals = (5.0 - scale.log10().floor()).clamp(0.0, 40.0) as usize;
    format!("{value:.decimals$}").parse().map_or(value, |value: f64| value + 0.0)
}

impl CameraPose {
    fn from_fields(fields: Node<CameraDesc>, camera: &Camera) -> Checked<Self> {
        let (position, frame, distance) = camera::pose(fields)?;
        let is_level = |axis: &DVec3| axis.dot(frame.x).abs() < 1e-6 && axis.dot(frame.y) > 0.02;
        let up = [DVec3::Y, DVec3::Z].into_iter().find(is_level).unwrap_or(frame.y);
        Ok(Self {
            position,
            look_at: position - frame.z * distance,
            up,
            has_depth_of_field: has_depth_of_field(camera),
        })
    }

    /// Describes `camera`, which has the description `own` and the pose `home`, when it is moved to this pose.
    fn describe(&self, own: &CameraDesc, camera: &Camera, home: &Self) -> CameraDesc {
        let distance = self.position.distance(self.look_at);
        let vector = |value: DVec3, scale: f64| value.to_array().map(|part| rounded(part, scale));
        let number = |value: f64| rounded(value, value);
        let mut moved = own.clone().position(vector(self.position, distance)).look_at(vector(self.look_at, distance));
        moved.transform.clear();
        if self.up == DVec3::Y {
            moved.up.clear()
        } else {
            moved.up.set(vector(self.up, 1.0))
        }
        if self.has_depth_of_field != has_depth_of_field(camera) {
            let CameraDesc { f_number, aperture, focus_distance, blades, blade_rotation, lens, ghosts, .. } =
                &mut moved;
            [f_number, aperture, focus_distance, blades, blade_rotation].into_iter().for_each(|field| field.clear());
            lens.clear();
            ghosts.clear();
            moved.diffraction.clear();
        }
        match (&camera.optics, self.has_depth_of_field) {
            (CameraOptics::Orthographic { distance: own_distance }, _) => {
                let zoom = distance / home.position.distance(home.look_at);
                moved.orthographic_height(number(2.0 * camera.tan_half_fov * own_distance * zoom))
            }
            (CameraOptics::Pinhole, true) => moved.aperture(number(APERTURE_OVER_DISTANCE * distance)),
            (CameraOptics::Realistic(_), false) => moved.fov(number(2.0 * camera.tan_half_fov.atan().to_degrees())),
            _ => moved,
        }
    }
}

/// Returns the scene's camera at the pose `pose`, or else at its own, with that pose and the camera's RON text. A
/// moved camera has no motion blur.
pub fn moved_camera(
    desc: &SceneDesc,
    (own, settings): (&Camera, &Settings),
    pose: Option<CameraPose>,
) -> Result<(Camera, CameraPose, String), Error> {
    let to_error = |problem| parts::to_error(desc, &problem);
    let node = desc.at_time(settings.animation.seconds()).camera().required().map_err(to_error)?;
    let home = CameraPose::from_fields(node, own).map_err(to_error)?;
    let moved = pose.unwrap_or(home).describe(node.value, own, &home);
    let text = ValueWriter::plain(&moved).to_line();
    let Some(pose) = pose else { return Ok((own.clone(), home, text)) };
    let mut context = CompileContext::new(settings.range, settings.unit.metres);
    let camera = camera::camera(&mut context, node.holding(&moved)).map_err(to_error)?;
    Ok((Camera { paths: own.paths.clone(), ..camera }, pose, text))
}
