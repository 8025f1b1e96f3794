//! The polarisation of emitted light.

use super::{EmittedPolarisation, EmittedRay, Light, PointLight, Sky};
use crate::math::{DVec3, Frame};
use crate::optics::polarisation::{SourcePolarisation, horizontal_axis};

impl Light {
    pub fn is_polarised(&self) -> bool {
        self.spectrum().polarisation.is_some() || matches!(self, Self::Laser(_))
    }

    /// Whether the light is a sky that is polarised. Unlike other polarised lights, it does not ask for Stokes layers.
    pub fn is_polarised_sky(&self) -> bool {
        matches!(self, Self::Environment(environment) if environment.sky().is_some_and(Sky::is_polarised))
    }

    /// The polarisation of an emitted ray, or `None` for an unpolarised light. A light that faces one way is polarised
    /// as if by a sheet polariser in front of it, so that the axis is continuous across its rays.
    pub fn polarisation_ellipse(&self, EmittedRay { ray, part, .. }: &EmittedRay) -> Option<SourcePolarisation> {
        if let Self::Environment(environment) = self
            && let Some(sky) = environment.sky()
        {
            return sky.polarisation(-ray.direction);
        }
        let EmittedPolarisation { angle_rad: angle, linear, circular } = self.spectrum().polarisation?;
        let absorbing_angle = f64::from(angle) + std::f64::consts::FRAC_PI_2;
        let turned = |frame: Frame| frame.x * absorbing_angle.cos() + frame.y * absorbing_angle.sin();
        let level = |direction: DVec3| turned(Frame::with_tangent(direction, horizontal_axis(direction, DVec3::Y)));
        let absorbing_axis = match self {
            Self::Area(area) => {
                let instance = &area.instance;
                instance.tangent_at_angle(
                    &instance.surface_at(instance.world_from_object.point_to_object(ray.origin), *part),
                    absorbing_angle,
                )
            }
            Self::Beam(beam) => turned(beam.frame),
            Self::Distant(distant) => level(distant.travel_direction()),
            Self::Point(PointLight { spot: Some(spot), .. }) => level(spot.axis),
            Self::Point(_) | Self::Laser(_) | Self::RayFile(_) | Self::Environment(_) => level(ray.direction),
        };
        Some(SourcePolarisation {
            axis: absorbing_axis.cross(ray.direction),
            stokes: [linear.into(), 0.0, circular.into()],
        })
    }
}
