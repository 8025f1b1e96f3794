//! Participating media: the refractive index, absorption, scattering and birefringence of the space between surfaces.

mod graded;
mod heterogeneous;
mod stack;

pub use graded::{GradedSolid, IndexProfile};
pub use heterogeneous::{HeterogeneousMedium, MediumInstance, OverlappingMedia, sample_free_flight};
pub use stack::MediumStack;

use crate::math::{DVec3, Real};
use crate::optics::phase::PhaseFunction;

use crate::spectrum::{SpectrumId, TableId};

/// The optical properties of a substance. The absorption and scattering coefficients are per scene unit.
#[derive(Clone, Copy, Debug)]
pub struct Medium {
    pub index: SpectrumId,
    /// The extinction coefficient k (the imaginary part of the index), if it can change the reflectance of the medium's
    /// faces.
    pub extinction_k: SpectrumId,
    /// Whether k changes the reflectance even for light from the air, where the change is only of the order of k².
    pub is_strongly_absorbing: bool,
    pub sigma_a: SpectrumId,
    pub sigma_s: SpectrumId,
    pub phase: PhaseFunction,
    /// For a heterogeneous medium, the index of its [`HeterogeneousMedium`] in the scene. The coefficients above are
    /// then its maxima, and guide only where samples go and how they are weighted.
    pub heterogeneous: Option<u32>,
    /// The properties of a birefringent medium. `index` is then the ordinary index.
    pub crystal: Option<Crystal>,
    /// The optical activity: the rotation of the plane of polarisation in degrees per scene unit, clockwise as seen
    /// facing the source. In a crystal this is the value along the optic axis.
    pub optical_rotation: SpectrumId,
    /// Its [`Fluorescence`](crate::spectrum::Fluorescence), whose absorption is part of `sigma_a`.
    pub fluorescence: Option<TableId>,
    /// For a graded medium, the number of the [`IndexProfile`] in the scene that multiplies `index`.
    pub profile: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Crystal {
    pub extraordinary_index: SpectrumId,
    /// The optic axis, in the object space of the crystal's solid.
    pub optic_axis: DVec3,
    /// The absorption coefficients for a field across the optic axis and for one along it, in addition to
    /// [`Medium::sigma_a`].
    pub dichroism: [SpectrumId; 2],
    /// The optical activity perpendicular to the axis, as a multiple of [`Medium::optical_rotation`].
    pub rotation_across: f64,
    /// The distance in scene units within which the two rays interfere fully. See
    /// [`CoherenceLimits`](crate::optics::bulk::CoherenceLimits).
    pub overlap_distance: f64,
}

impl Medium {
    pub const VACUUM: Self = Self {
        index: SpectrumId::ONE,
        extinction_k: SpectrumId::ZERO,
        is_strongly_absorbing: false,
        sigma_a: SpectrumId::ZERO,
        sigma_s: SpectrumId::ZERO,
        phase: PhaseFunction::HenyeyGreenstein(0.0),
        heterogeneous: None,
        crystal: None,
        optical_rotation: SpectrumId::ZERO,
        fluorescence: None,
        profile: None,
    };

    /// Whether light in the medium can be seen from the side, by scattering or by fluorescence.
    #[inline(always)]
    pub fn scatters(&self) -> bool {
        self.sigma_s != SpectrumId::ZERO || self.fluorescence.is_some()
    }

    /// Whether scattering in the medium polarises light.
    pub fn polarises(&self) -> bool {
        self.scatters() && !self.phase.depolarises()
    }

    /// Whether the medium changes the polarisation of light that goes straight through it.
    #[inline(always)]
    pub fn is_anisotropic(&self) -> bool {
        self.crystal.is_some() || self.optical_rotation != SpectrumId::ZERO
    }

    pub fn is_dichroic(&self) -> bool {
        self.crystal.is_some_and(|crystal| crystal.dichroism != [SpectrumId::ZERO; 2])
    }

    /// Whether light goes straight through the medium with no loss.
    #[inline(always)]
    pub fn is_clear(&self) -> bool {
        self.sigma_a == SpectrumId::ZERO && !self.scatters() && self.profile.is_none()
    }
}

/// The transmittance exp(-coefficient × distance) of the Beer–Lambert law. `distance` may be infinite, and a lane whose
/// coefficient is 0 then still has a transmittance of 1.
#[inline(always)]
pub fn beer_lambert<R: Real>(coefficient: R, distance: f64) -> R {
    (coefficient * -distance.min(1e30)).exp()
}
