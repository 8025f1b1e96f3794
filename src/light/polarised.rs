//! The polarisation that a light gives its rays.

use super::{Emitted, Light, PointLight};
use crate::math::{DVec3, Frame};
use crate::optics::polarisation::{Ellipse, level_axis};

#[derive(Clone, Copy, Debug)]
pub struct Polarised {
    /// Of the linear part, in radians.
    pub angle: f32,
    /// As fractions of the light. The circular part is positive if it is right-handed.
    pub linear: f32,
    pub circular: f32,
}

impl Light {
    pub fn is_polarised(&self) -> bool {
        self.glow().polarised.is_some()
    }

    /// A light that faces one way is polarised as by a sheet in front of it, so that its rays have no seam.
    pub fn ellipse(&self, Emitted { ray, part, .. }: &Emitted) -> Option<Ellipse> {
        let Polarised { angle, linear, circular } = self.glow().polarised?;
        let square = f64::from(angle) + std::f64::consts::FRAC_PI_2;
        let turned = |frame: Frame| frame.x * square.cos() + frame.y * square.sin();
        let level = |heading: DVec3| turned(Frame::with_tangent(heading, level_axis(heading, DVec3::Y)));
        let absorbed = match self {
            Self::Area(area) => {
                let instance = &area.instance;
                instance.bearing(&instance.surface_at(instance.transform.point_to_object(ray.origin), *part), square)
            }
            Self::Beam(beam) => turned(beam.frame),
            Self::Distant(distant) => level(distant.heading()),
            Self::Point(PointLight { spot: Some(spot), .. }) => level(spot.axis),
            Self::Point(_) | Self::Environment(_) => level(ray.direction),
        };
        Some(Ellipse { axis: absorbed.cross(ray.direction), parts: [linear.into(), 0.0, circular.into()] })
    }
}
