//! A plane from which a wave starts: the waist of a laser, or a mask that it has passed.
//!
//! The field there is an envelope times a carrier, which is a spherical or astigmatic wave. A ray of the wave is given
//! by its position from the chief ray, and by the momentum that it has beside the carrier's.

use glam::DMat2;

use super::extent::{Extent, SampleGrid};
use super::faces::MonochromaticScene;
use super::ray::{CoherentRay, axis_across};
use super::ray_transfer::ParaxialRay;
use super::sampling_plan::FieldBounds;
use crate::Error;
use crate::math::fft::Complex32;
use crate::math::{DVec2, DVec3, Frame, Ray};
use crate::optics::jones::{Jones, JonesVector};

/// A plane across a wave. Its frame is left-handed after an odd number of reflections, but a Jones vector's y axis is
/// always z crossed with x.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub origin: DVec3,
    pub frame: Frame,
}

impl Plane {
    #[inline]
    pub fn point(&self, position: DVec2) -> DVec3 {
        self.origin + self.frame.x * position.x + self.frame.y * position.y
    }

    /// The position of a `point` along the plane, and its depth beyond it.
    #[inline]
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.frame.to_local(point - self.origin)
    }

    /// The direction of light that has this `momentum` in a medium of this `index`, unless it is evanescent.
    #[inline]
    pub fn direction(&self, momentum: DVec2, index: f64) -> Option<DVec3> {
        let squared = 1.0 - (momentum / index).length_squared();
        (squared > 0.0).then(|| self.frame.to_world((momentum / index).extend(squared.sqrt())))
    }

    /// The same plane with its x axis along the unit vector `axis` of its own coordinates.
    pub fn with_x_along(&self, axis: DVec2) -> Self {
        let [x, y] = [axis, axis.perp()].map(|own| self.frame.to_world(own.extend(0.0)));
        Self { frame: Frame { x, y, z: self.frame.z }, ..*self }
    }
}

/// A wave with these principal curvatures at the origin of a plane. It is exact for a sphere and for a cylinder.
#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    /// The gradient of the momentum.
    pub curvature: DMat2,
    pub index: f64,
}

impl Carrier {
    /// The distance from the centre of curvature to a `position`, over that to the origin.
    #[inline]
    pub fn secant(&self, position: DVec2) -> f64 {
        (1.0 + (self.curvature * position / self.index).length_squared()).sqrt()
    }

    #[inline]
    pub fn optical_length(&self, position: DVec2) -> f64 {
        position.dot(self.curvature * position) / (1.0 + self.secant(position))
    }

    #[inline]
    pub fn momentum(&self, position: DVec2) -> DVec2 {
        let (paraxial, secant) = (self.curvature * position, self.secant(position));
        let of_secant = self.curvature * paraxial / (self.index * self.index * secant);
        (2.0 * paraxial - of_secant * self.optical_length(position)) / (1.0 + secant)
    }
}

/// How much a wave matters to a result.
#[derive(Clone, Copy, PartialEq)]
pub struct Effort {
    /// The most samples of a field of the strongest wave.
    pub budget: f64,
    /// The wave's power over that of the strongest.
    pub share: f64,
    /// The momenta beyond which the tails of sharp edges are of no use.
    pub max_momenta: DVec2,
}

impl Effort {
    pub fn new(budget: f64, share: f64) -> Self {
        Self { budget, share, max_momenta: DVec2::INFINITY }
    }

    /// The samples that the wave's share is worth.
    pub fn samples(self) -> f64 {
        const MIN_SAMPLES: f64 = 128.0 * 128.0;
        (self.budget * self.share.min(1.0).powf(0.75)).max(MIN_SAMPLES)
    }
}

/// A request for the envelope of one of a laser's modes.
#[derive(Clone, Copy)]
pub struct SampleRequest<'a> {
    pub scene: &'a MonochromaticScene,
    pub mode: usize,
    pub grid: &'a SampleGrid,
    /// Gives the position that is sampled for each point of the grid.
    pub warp: &'a (dyn Fn(DVec2) -> DVec2 + Sync),
    pub effort: Effort,
}

/// The envelope at each point of a grid.
pub struct Samples {
    pub fields: Vec<[Complex32; 2]>,
    /// The fraction of the power that is in detail too fine for the grid.
    pub unresolved: f64,
}

pub trait Envelope: Send + Sync {
    fn sample(&self, request: SampleRequest) -> Result<Samples, Error>;
}

/// A ray that stands for some of a wave's light.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub start: ParaxialRay,
    pub ray: CoherentRay,
    pub weight: f64,
    /// False for a ray in the tails that sharp edges give the angular spectrum.
    pub is_core: bool,
}

/// Where the rays of a source start.
#[derive(Clone, Copy, Debug)]
pub struct SourcePlane {
    pub plane: Plane,
    pub carrier: Carrier,
    /// The position of the chief ray in the plane.
    pub chief: DVec2,
}

impl SourcePlane {
    /// The optical length of the carrier at a `position` from the chief ray.
    #[inline]
    pub fn optical_length(&self, position: DVec2) -> f64 {
        self.carrier.optical_length(self.chief + position) - self.carrier.optical_length(self.chief)
    }

    pub fn ray(&self, ParaxialRay { position, momentum }: ParaxialRay) -> Option<CoherentRay> {
        let (own, index) = (self.chief + position, self.carrier.index);
        let direction = self.plane.direction(self.carrier.momentum(own) + momentum, index)?;
        Some(CoherentRay {
            ray: Ray { origin: self.plane.point(own), direction },
            wave_vector: direction * index,
            length: self.optical_length(position),
            axis: axis_across(&self.plane.frame, direction),
            jones: Jones::IDENTITY,
        })
    }
}

pub struct Source {
    pub site: SourcePlane,
    pub bounds: FieldBounds,
    /// The momenta that hold all the light, or along a sharp axis nearly all.
    pub band: Extent,
    /// The momenta of the probes that are in the [core](Probe::is_core).
    pub core_band: Extent,
    /// Polarisations whose incoherent sum is that of the light, with a power of 1 in all.
    pub polarisations: Vec<JonesVector>,
    /// Positions that are spread over the light.
    pub nodes: Vec<DVec2>,
    /// The probes as they start.
    pub probes: Vec<Probe>,
    /// Rays along which the tails of edges were cut off, at this mask or an earlier one, although nothing stopped them.
    pub cropped: Vec<ParaxialRay>,
    pub envelope: Box<dyn Envelope>,
}

impl Source {
    /// The [divergence](super::ray_transfer::RayTransfer::gaussian_determinant) of a Gaussian beam like the source's.
    pub fn divergence(&self) -> DVec2 {
        self.band.half / self.bounds.support.half
    }

    pub fn is_sharp(&self) -> bool {
        self.bounds.is_sharp != [false; 2]
    }

    /// The fraction of the source's light that is left in a field that has been through this `jones` matrix.
    pub fn power_after(&self, jones: &Jones<f64>) -> f64 {
        self.polarisations.iter().map(|&own| jones.apply(own).power()).sum()
    }
}
