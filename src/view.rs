//! A camera that a user moves about a scene, for an interactive viewer: orbit, pan and zoom.

use std::ops::ControlFlow;
use std::sync::Arc;

use glam::{DQuat, DVec2};

use crate::compile::{CameraPose, moved_camera};
use crate::render::image_render;
use crate::sensor::{Camera, CameraOptics};
use crate::{Error, Options, Progress, Rendering, Scene};

/// The least angle between the line of sight and the camera's `up` axis, in radians.
const MIN_POLE_ANGLE: f64 = 0.03;
/// The greatest factor by which zooming may shorten or lengthen the scene's own distance from the camera to its target.
const MAX_ZOOM: f64 = 1e4;

/// A change to an [`OrbitCamera`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum CameraMove {
    /// An orbit round the look-at point, in degrees to the right and upwards.
    Orbit([f64; 2]),
    /// A translation to the right and upwards, in image heights.
    Pan([f64; 2]),
    /// A move towards the look-at point, which divides the distance by this factor.
    Zoom(f64),
    /// Gives the camera an aperture, or takes its aperture or lens away.
    DepthOfField(bool),
    /// A return to the scene's own camera.
    Reset,
}

/// A scene, with its camera at the pose that the user has moved it to. A moved camera has no motion blur of its own.
#[derive(Clone, Debug)]
pub struct OrbitCamera {
    scene: Arc<Scene>,
    /// The pose that the scene gives the camera.
    home_pose: CameraPose,
    pose: CameraPose,
    camera: Camera,
    ron_text: String,
}

impl OrbitCamera {
    /// Starts at the scene's own camera. It is an error if there is none.
    pub fn new(scene: Arc<Scene>) -> Result<Self, Error> {
        Self::at_pose(scene, None)
    }

    /// Places the scene's camera at `pose`, or else at the scene's own pose.
    fn at_pose(scene: Arc<Scene>, pose: Option<CameraPose>) -> Result<Self, Error> {
        let own = scene.compiled.camera.as_ref();
        let own = own.ok_or_else(|| Error::new("the scene has no `camera`, so it has no picture"))?;
        let at = |pose: Option<CameraPose>| moved_camera(&scene.desc, (own, &scene.compiled.settings), pose);
        let home_pose = at(None)?.1;
        let (camera, pose, ron_text) = at(pose.filter(|pose| *pose != home_pose))?;
        Ok(Self { scene, home_pose, pose, camera, ron_text })
    }

    /// Takes on the viewpoint of an `earlier` version of the scene, unless the scene's own camera has moved since.
    #[must_use]
    pub fn keeping_viewpoint_of(self, earlier: &Self) -> Self {
        let kept = (earlier.home_pose == self.home_pose).then_some(earlier.pose);
        Self::at_pose(self.scene.clone(), kept).unwrap_or(self)
    }

    /// The camera after a `change`. It is an error if that would give no valid camera.
    pub fn moved(&self, change: CameraMove) -> Result<Self, Error> {
        Self::at_pose(self.scene.clone(), Some(self.pose_after(change)))
    }

    /// The scene, with its own camera.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The RON for the scene's `camera` field that would give this camera.
    pub fn ron(&self) -> &str {
        &self.ron_text
    }

    /// Whether the camera has depth of field, or `None` if it is orthographic and can have none.
    pub fn has_depth_of_field(&self) -> Option<bool> {
        (!matches!(self.camera.optics, CameraOptics::Orthographic { .. })).then_some(self.pose.has_depth_of_field)
    }

    /// Renders the scene through this camera, as [`Scene::render_progressively`] does through its own.
    pub fn render_progressively(
        &self,
        options: &Options,
        on_progress: &mut dyn FnMut(Progress, &Rendering) -> ControlFlow<()>,
    ) -> Result<Rendering, Error> {
        let mut compiled = self.scene.compiled.clone();
        if self.pose != self.home_pose {
            compiled.camera = Some(self.camera.clone());
        }
        image_render::run_progressively(&compiled, options, on_progress)
    }

    fn pose_after(&self, change: CameraMove) -> CameraPose {
        let CameraPose { position, look_at, up, .. } = self.pose;
        let (offset, right) = (position - look_at, up.cross(position - look_at).normalize());
        match change {
            CameraMove::Orbit(degrees) => {
                let degrees = DVec2::from(degrees);
                let tilt = offset.angle_between(up);
                let lift =
                    tilt - (tilt - degrees.y.to_radians()).clamp(MIN_POLE_ANGLE, std::f64::consts::PI - MIN_POLE_ANGLE);
                let turn = DQuat::from_axis_angle(up, degrees.x.to_radians()) * DQuat::from_axis_angle(right, -lift);
                CameraPose { position: look_at + turn * offset, ..self.pose }
            }
            CameraMove::Pan(heights) => {
                let heights = DVec2::from(heights);
                let distance = if let CameraOptics::Orthographic { distance } = self.camera.optics {
                    distance
                } else {
                    offset.length()
                };
                let shift = (right * heights.x + offset.normalize().cross(right) * heights.y)
                    * 2.0
                    * self.camera.tan_half_fov
                    * distance;
                CameraPose { position: position + shift, look_at: look_at + shift, ..self.pose }
            }
            CameraMove::Zoom(factor) => {
                let own = self.home_pose.position.distance(self.home_pose.look_at);
                CameraPose {
                    position: look_at + (offset / factor).clamp_length(own / MAX_ZOOM, own * MAX_ZOOM),
                    ..self.pose
                }
            }
            CameraMove::DepthOfField(has_depth_of_field) => CameraPose { has_depth_of_field, ..self.pose },
            CameraMove::Reset => self.home_pose,
        }
    }
}
