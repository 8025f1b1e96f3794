//! A light of any kind, and what each kind answers for next-event estimation and for the choice among lights.

use std::sync::Arc;

use super::{
    AreaLight, Beam, DistantLight, EmittedSpectrum, Environment, Laser, LightSample, PointLight, RayFileLight,
};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Frame};
use crate::simd::{Simd, simd};
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub enum Light {
    Area(Box<AreaLight>),
    Point(PointLight),
    Beam(Beam),
    Laser(Box<Laser>),
    RayFile(Box<RayFileLight>),
    Distant(DistantLight),
    Environment(Arc<Environment>),
}

impl Light {
    /// Whether a scattered ray can hit the light, which is false for a delta light.
    #[inline(always)]
    pub fn is_hittable(&self) -> bool {
        match self {
            Self::Area(_) | Self::Environment(_) => true,
            Self::Distant(distant) => distant.has_size(),
            Self::Point(_) | Self::Beam(_) | Self::Laser(_) | Self::RayFile(_) => false,
        }
    }

    /// Whether the light is infinitely far away, so that it has a direction but no position.
    pub fn is_at_infinity(&self) -> bool {
        match self {
            Self::Distant(_) | Self::Environment(_) => true,
            Self::Area(_) | Self::Point(_) | Self::Beam(_) | Self::Laser(_) | Self::RayFile(_) => false,
        }
    }

    /// The light's bounds in the light tree. `None` if its light does not fall off with distance, so that it is left out
    /// of the tree.
    pub(super) fn tree_bounds(&self) -> Option<Bounds> {
        match self {
            Self::Area(area) => Some(area.instance.bounds()),
            Self::Point(point) => Some(Bounds::around([point.position])),
            Self::Beam(_) | Self::Laser(_) | Self::RayFile(_) | Self::Distant(_) | Self::Environment(_) => None,
        }
    }

    /// Whether the light is a uniform, unpolarised environment, and so the same in every direction.
    #[inline(always)]
    pub fn is_uniform(&self) -> bool {
        matches!(self, Self::Environment(environment) if matches!(**environment, Environment::Uniform(EmittedSpectrum { polarisation: None, .. })))
    }

    /// The approximate solid angle that the light subtends at `viewer`, in steradians.
    pub fn solid_angle(&self, viewer: DVec3) -> f64 {
        match self {
            Self::Area(area) => area.effective_area() / area.bounding_sphere().centre.distance_squared(viewer),
            Self::Distant(distant) => distant.solid_angle(),
            Self::Environment(environment) => environment.effective_solid_angle(),
            Self::Point(_) | Self::Beam(_) | Self::Laser(_) | Self::RayFile(_) => 0.0,
        }
    }

    pub fn group(&self) -> usize {
        self.spectrum().group.into()
    }

    pub(super) fn spectrum(&self) -> &EmittedSpectrum {
        match self {
            Self::Area(area) => &area.radiance,
            Self::Point(point) => &point.intensity,
            Self::Beam(beam) => &beam.power,
            Self::Laser(laser) => &laser.power,
            Self::RayFile(file) => &file.power,
            Self::Distant(distant) => &distant.irradiance,
            Self::Environment(environment) => match &**environment {
                Environment::Uniform(spectrum) | Environment::Image(_, [spectrum, ..]) => spectrum,
                Environment::Sky(_, sky) => &sky.spectrum,
            },
        }
    }

    /// A sphere that bounds every point that the light emits from, or `None` for a light at infinity.
    pub fn bounding_sphere(&self) -> Option<BoundingSphere> {
        match self {
            Self::Area(area) => Some(area.bounding_sphere()),
            Self::Point(point) => Some(BoundingSphere { centre: point.position, radius: 0.0 }),
            Self::Beam(beam) => Some(beam.bounding_sphere()),
            Self::Laser(laser) => Some(laser.bounding_sphere()),
            Self::RayFile(file) => Some(file.bounding_sphere()),
            Self::Distant(_) | Self::Environment(_) => None,
        }
    }

    /// The position and then the direction of a light that has no shape. Whichever of them the light lacks is zero.
    pub fn pose(&self) -> [f64; 6] {
        let (position, direction) = match self {
            Self::Point(point) => (point.position, point.spot.map_or(DVec3::ZERO, |spot| spot.axis)),
            Self::Beam(beam) => (beam.position, beam.frame.z),
            Self::Laser(laser) => (laser.position, laser.frame.z),
            Self::RayFile(file) => (file.world_from_file.translation, DVec3::ZERO),
            Self::Distant(distant) => (DVec3::ZERO, distant.travel_direction()),
            Self::Area(_) | Self::Environment(_) => (DVec3::ZERO, DVec3::ZERO),
        };
        std::array::from_fn(|at| [position, direction][at / 3][at % 3])
    }

    pub fn set_pose(&mut self, pose: [f64; 6]) {
        let (position, direction) = (DVec3::from_slice(&pose), DVec3::from_slice(&pose[3..]).normalize_or(DVec3::Z));
        match self {
            Self::Point(point) => {
                point.position = position;
                point.spot.iter_mut().for_each(|spot| spot.axis = direction);
            }
            Self::Beam(beam) => (beam.position, beam.frame) = (position, Frame::with_tangent(direction, beam.frame.x)),
            Self::Laser(laser) => {
                (laser.position, laser.frame) = (position, Frame::with_tangent(direction, laser.frame.x))
            }
            Self::RayFile(file) => file.world_from_file.translation = position,
            Self::Distant(distant) => distant.frame = Frame::from_z(-direction),
            Self::Area(_) | Self::Environment(_) => {}
        }
    }

    #[simd]
    pub(super) fn sample<S: Simd>(&self, _: S, spectra: Spectra<S>, viewer: DVec3, u: DVec2) -> Option<LightSample<S>> {
        match self {
            Self::Area(area) => area.sample(spectra, viewer, u),
            Self::Point(point) => point.sample(spectra, viewer),
            Self::Beam(beam @ Beam { diffraction: Some(diffraction), .. }) => {
                beam.sample_diffracted(spectra.simd, (diffraction, spectra), viewer, u)
            }
            Self::Beam(beam) => beam.sample(spectra, viewer),
            Self::Laser(_) | Self::RayFile(_) => None,
            Self::Distant(distant) => Some(distant.sample(spectra, u)),
            Self::Environment(environment) => environment.sample(spectra, u),
        }
    }

    /// Returns whether the light is at infinity, and a strength that is comparable only among lights of the same class.
    pub(super) fn importance(&self) -> (bool, f64) {
        match self {
            Self::Area(area) => (false, area.power()),
            Self::Point(point) => (false, point.power()),
            Self::Beam(beam) => (false, beam.power.brightness),
            Self::Laser(laser) => (false, laser.power.brightness),
            Self::RayFile(file) => (false, file.power.brightness),
            Self::Distant(distant) => (true, distant.brightness()),
            Self::Environment(environment) => match &**environment {
                Environment::Uniform(_) => (true, 0.0),
                Environment::Sky(map, sky) => (true, map.integral() * sky.spectrum.brightness / 2.0),
                Environment::Image(image, primaries) => {
                    (true, image.integral() * primaries.iter().map(|spectrum| spectrum.brightness).sum::<f64>())
                }
            },
        }
    }
}
