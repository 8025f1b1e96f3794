//! The refractive indices on the two sides of a surface, and their ratio: eta, the relative index of refraction.

use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, SpectrumId};

/// The refractive indices on the two sides of a surface. The two are equal at an opaque surface.
#[derive(Clone, Copy)]
pub struct InterfaceIndices<S: Simd> {
    /// The real index on the side that the path comes from.
    pub near: Lanes<S>,
    /// The real index on the other side.
    pub far: Lanes<S>,
    /// The extinction coefficients k (the imaginary parts) of the near and the far index, where they are large enough
    /// to change the reflectance.
    pub extinctions: [SpectrumId; 2],
    /// The spectra of the near and the far index, for code that needs them at other wavelengths.
    pub media: [SpectrumId; 2],
}

impl<S: Simd> InterfaceIndices<S> {
    #[inline(always)]
    pub fn new(spectra: Spectra<S>, media: [SpectrumId; 2], extinctions: [SpectrumId; 2]) -> Self {
        Self { near: spectra.get(media[0]), far: spectra.get(media[1]), extinctions, media }
    }

    #[inline(always)]
    pub fn non_absorbing(spectra: Spectra<S>, media: [SpectrumId; 2]) -> Self {
        Self::new(spectra, media, [SpectrumId::ZERO; 2])
    }

    /// The same with each real index times a factor.
    #[inline(always)]
    pub fn scaled(self, [near, far]: [f32; 2]) -> Self {
        Self { near: self.near * f64::from(near), far: self.far * f64::from(far), ..self }
    }

    /// Whether each of the two real indices is the same in all lanes, so that they all refract the same way.
    #[inline(always)]
    pub fn is_achromatic(&self) -> bool {
        self.near.is_uniform() && self.far.is_uniform()
    }

    /// An index of 1 on both sides, for a surface that the indices do not affect.
    #[inline(always)]
    pub fn unity(simd: S) -> Self {
        let one = Lanes::splat(simd, 1.0);
        Self { near: one, far: one, extinctions: [SpectrumId::ZERO; 2], media: [SpectrumId::ONE; 2] }
    }

    /// Whether the far side's absorption adds to the reflection.
    #[inline(always)]
    pub fn far_side_absorbs(&self) -> bool {
        self.extinctions[1] != SpectrumId::ZERO
    }

    /// Whether the two indices match in every lane, so that transmitted light goes straight on.
    #[inline(always)]
    pub fn is_index_matched(&self) -> bool {
        self.near.equals(self.far)
    }

    #[inline(always)]
    pub(super) fn flipped(self) -> Self {
        let [extinctions, media] = [self.extinctions, self.media].map(|[near, far]| [far, near]);
        Self { near: self.far, far: self.near, extinctions, media }
    }

    /// The relative index of refraction (eta, the index ratio or relative IOR) in one lane: the far index over the near
    /// one. It is below 1 for light that leaves glass.
    #[doc(alias("relative index of refraction", "index ratio", "relative IOR"))]
    #[inline(always)]
    pub fn eta(&self, lane: usize) -> f64 {
        self.far.lane(lane) / self.near.lane(lane)
    }

    /// [`Self::eta`] in every lane, in single precision.
    #[inline(always)]
    pub fn etas(&self) -> Lanes<S> {
        self.far / self.near
    }
}
