//! A laser: a coherent Gaussian beam.
//!
//! Its field is solved in `coherent` before any path is traced. Light paths then start on the waves of that solution, and
//! go on only if something scatters them.

use std::sync::Arc;

use super::EmittedSpectrum;
use crate::math::{BoundingSphere, DVec3, Frame, Ray};
use crate::optics::polarisation::SourcePolarisation;

#[derive(Clone, Debug)]
pub struct Laser {
    /// The centre of the waist.
    pub position: DVec3,
    /// The light travels along its z axis.
    pub frame: Frame,
    pub wavelength_nm: f64,
    /// The radius at which the irradiance of the waist falls to 1/e².
    pub waist_radius: f64,
    pub m_squared: f64,
    /// The difference of paths at which the visibility of fringes falls to 1/e. It may be infinite.
    pub coherence_length: f64,
    /// S1, S2 and S3 over S0, about the frame's x axis.
    pub stokes: [f64; 3],
    /// The total power, with areas measured in scene units.
    pub power: EmittedSpectrum,
    /// `None` until the field has been solved, and if nothing scatters it.
    pub rays: Option<Arc<dyn LaserRays>>,
}

/// A ray of one of a laser's waves, from where that starts.
pub struct LaserRay {
    pub ray: Ray,
    /// The distance at which the wave ends and others take over. It may be infinite.
    pub reach: f64,
    /// The fraction of the laser's power that it stands for, over its pdf.
    pub power: f64,
    pub polarisation: SourcePolarisation,
}

pub trait LaserRays: std::fmt::Debug + Send + Sync {
    /// Draws a ray with five uniform random numbers.
    fn sample(&self, u: [f64; 5]) -> Option<LaserRay>;
}

impl Laser {
    pub(super) fn bounding_sphere(&self) -> BoundingSphere {
        BoundingSphere { centre: self.position, radius: 3.0 * self.waist_radius }
    }
}
