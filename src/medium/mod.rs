//! What fills the space between surfaces.

mod cloud;
mod enclosure;

pub use cloud::{Cloud, Fog, Haze, free_flight};
pub use enclosure::Enclosure;

use crate::math::{DVec3, Real};
use crate::optics::phase::Phase;

use crate::spectrum::SpectrumId;

/// A substance. Coefficients are per scene unit.
#[derive(Clone, Copy, Debug)]
pub struct Medium {
    pub index: SpectrumId,
    /// The imaginary part of the index, if that can change what its faces reflect.
    pub extinction: SpectrumId,
    /// Whether it does so even for light from the air, where the change is only of the order of its square.
    pub is_strongly_absorbing: bool,
    pub absorption: SpectrumId,
    pub scattering: SpectrumId,
    pub phase: Phase,
    /// Counts into the scene's clouds, if it varies. The coefficients above are then its greatest, and guide only
    /// where samples go and how they are weighted.
    pub cloud: Option<u32>,
    /// If it is birefringent. The index above is then the ordinary one.
    pub crystal: Option<Crystal>,
    /// The degrees by which it turns the plane of polarisation, clockwise as seen facing the source. In a crystal that is
    /// along the axis.
    pub rotation: SpectrumId,
}

#[derive(Clone, Copy, Debug)]
pub struct Crystal {
    pub extraordinary: SpectrumId,
    /// In its solid's own space.
    pub axis: DVec3,
    /// What it absorbs of a field across its axis and of one along it, beyond the medium's `absorption`.
    pub dichroism: [SpectrumId; 2],
    /// Its rotation square to the axis, as a multiple of the medium's.
    pub rotation_across: f64,
    /// See [`Overlap`](crate::optics::bulk::Overlap).
    pub overlap: f64,
}

impl Medium {
    pub const VACUUM: Self = Self {
        index: SpectrumId::ONE,
        extinction: SpectrumId::ZERO,
        is_strongly_absorbing: false,
        absorption: SpectrumId::ZERO,
        scattering: SpectrumId::ZERO,
        phase: Phase::HenyeyGreenstein(0.0),
        cloud: None,
        crystal: None,
        rotation: SpectrumId::ZERO,
    };

    #[inline(always)]
    pub fn scatters(&self) -> bool {
        self.scattering != SpectrumId::ZERO
    }

    /// Whether the light that it scatters is polarised.
    pub fn polarises(&self) -> bool {
        self.scatters() && !self.phase.depolarises()
    }

    /// Whether it changes the polarisation of light that goes straight through it.
    #[inline(always)]
    pub fn is_anisotropic(&self) -> bool {
        self.crystal.is_some() || self.rotation != SpectrumId::ZERO
    }

    pub fn is_dichroic(&self) -> bool {
        self.crystal.is_some_and(|crystal| crystal.dichroism != [SpectrumId::ZERO; 2])
    }

    #[inline(always)]
    pub fn is_clear(&self) -> bool {
        self.absorption == SpectrumId::ZERO && !self.scatters()
    }
}

/// `distance` may be infinite, and then a lane with no coefficient still keeps its light.
#[inline(always)]
pub fn beer_lambert<R: Real>(coefficient: R, distance: f64) -> R {
    (coefficient * -distance.min(1e30)).exp()
}
