//! The camera as the user moves it.

use glam::{DQuat, DVec2};

use crate::scene::Model;
use crate::scene_file::{Stance, moved_camera};
use crate::sensor::{Camera, Optics};
use crate::{Error, Scene};

/// It stays this far from looking along its `up`, in radians.
const POLE: f64 = 0.03;
/// It may come this many times nearer than the scene has it, or go as many times further.
const REACH: f64 = 1e4;

#[derive(Clone, Copy)]
pub enum Move {
    /// Round what it looks at, by degrees to the right and upwards.
    Orbit(DVec2),
    /// To the right and upwards, in heights of the picture.
    Pan(DVec2),
    /// This many times nearer.
    Zoom(f64),
    DepthOfField(bool),
    Reset,
}

#[derive(Clone)]
pub struct Rig {
    /// The scene's own.
    pub home: Stance,
    pub stance: Stance,
    pub camera: Camera,
    /// The value of the scene's `camera` that would give this one.
    pub text: String,
}

impl Rig {
    /// At a `stance`, or else at the scene's own.
    pub fn new(scene: &Scene, stance: Option<Stance>) -> Result<Self, Error> {
        let own = scene.model.camera.as_ref().ok_or_else(|| {
            Error::new("the scene has no `camera`, so it has no picture: `brewster render` reads its detectors")
        })?;
        let at = |stance: Option<Stance>| moved_camera(&scene.sources, (own, &scene.model.settings), stance);
        let home = at(None)?.1;
        let (camera, stance, text) = at(stance.filter(|stance| *stance != home))?;
        Ok(Self { home, stance, camera, text })
    }

    pub fn can_blur(&self) -> bool {
        !matches!(self.camera.optics, Optics::Orthographic { .. })
    }

    pub fn applied(&self, model: &Model) -> Model {
        let mut model = model.clone();
        if self.stance != self.home {
            model.camera = Some(self.camera.clone());
        }
        model
    }

    pub fn after(&self, change: Move) -> Stance {
        let Stance { position, look_at, up, .. } = self.stance;
        let (arm, right) = (position - look_at, up.cross(position - look_at).normalize());
        match change {
            Move::Orbit(degrees) => {
                let tilt = arm.angle_between(up);
                let lift = tilt - (tilt - degrees.y.to_radians()).clamp(POLE, std::f64::consts::PI - POLE);
                let turn = DQuat::from_axis_angle(up, degrees.x.to_radians()) * DQuat::from_axis_angle(right, -lift);
                Stance { position: look_at + turn * arm, ..self.stance }
            }
            Move::Pan(heights) => {
                let distance =
                    if let Optics::Orthographic { distance } = self.camera.optics { distance } else { arm.length() };
                let shift = (right * heights.x + arm.normalize().cross(right) * heights.y)
                    * 2.0
                    * self.camera.tan_half_fov
                    * distance;
                Stance { position: position + shift, look_at: look_at + shift, ..self.stance }
            }
            Move::Zoom(factor) => {
                let own = self.home.position.distance(self.home.look_at);
                Stance { position: look_at + (arm / factor).clamp_length(own / REACH, own * REACH), ..self.stance }
            }
            Move::DepthOfField(has_depth_of_field) => Stance { has_depth_of_field, ..self.stance },
            Move::Reset => self.home,
        }
    }
}
