//! The interface through which a path evaluates and samples a BSDF in its local frame.

use super::{BsdfEval, BsdfSample, BsdfSampleInput, BxdfFlags, Lobe, SpecularBranch, SpecularOrder};
use crate::math::{BoundingSphere, DVec3};
use crate::optics::polarisation::{AchromaticMueller, Polarisation};
use crate::simd::{Lanes, Simd};

/// The lobes that a BxDF samples and evaluates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScatterLobes {
    All,
    Specular,
    Scattered,
}

/// A BSDF at one hit, in a local frame with +z on the near side. `incident` points back along the path and `outgoing`
/// points onwards, so both are unit vectors away from the surface.
///
/// A kind states its [`Self::FLAGS`], and implements [`Self::eval`] and [`Self::sample`]. Some flags call for one more
/// method, whose default is right only without that flag. The build fails if such a method is missing.
///
/// [`Bsdf`](super::Bsdf) implements this trait for any material. The commonest kinds are also used directly, so that a
/// step at one of them is compiled with nothing that the others need.
pub trait Bxdf<S: Simd>: Copy {
    /// Every flag that this kind has at any hit.
    const FLAGS: BxdfFlags;

    /// Whether the type is the BxDF of one kind of surface, as in a fast path, and not that of any material.
    const IS_FAST_PATH: bool = !Self::FLAGS.is_all();

    /// Whether sampling is independent of the hero wavelength, so that every lane has the same pdf. It saves time in a
    /// fast path, and `false` is always right.
    const HAS_ACHROMATIC_PDF: bool = false;

    /// Evaluates the non-specular lobes: the BSDF times the outgoing cosine, and the pdf of `outgoing` in solid angle.
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>>;

    /// Chooses an outgoing direction by importance sampling. `None` ends the path.
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>>;

    /// The flags at this hit, for a kind that is smooth in some places and rough in others.
    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        Self::FLAGS
    }

    /// The BSDF of the same surface seen from its other side, if light can cross it.
    #[inline(always)]
    fn flipped(&self) -> Self {
        const { assert!(!Self::FLAGS.has(BxdfFlags::TRANSMISSION), "a BxDF that transmits needs `flipped`") };
        *self
    }

    /// Takes `light` from `incident` to `outgoing` by the Mueller matrix of `lobe`, divided by the BSDF value for
    /// unpolarised light.
    #[inline(always)]
    fn apply_mueller(&self, _: S, light: &mut Polarisation, _incident: DVec3, outgoing: DVec3, _: Lobe) {
        const { assert!(Self::FLAGS.has(BxdfFlags::DEPOLARISING), "a BxDF is DEPOLARISING, or needs `apply_mueller`") };
        light.depolarise(outgoing);
    }

    /// Lists every specular direction of one lane, ignoring any roughness. This is for inspection, and need not be
    /// fast.
    fn specular_branches(&self, _incident: DVec3, _lane: usize) -> Vec<SpecularBranch> {
        const {
            let is_specular = Self::FLAGS.has(BxdfFlags::SPECULAR.with(BxdfFlags::NULL));
            assert!(!is_specular, "a BxDF with a specular or a null lobe needs `specular_branches`");
        };
        Vec::new()
    }

    /// The transmittance of the [`Lobe::Null`] lobe, which shadow rays pass through. `None` if there is no such lobe.
    #[inline(always)]
    fn null_transmittance(&self, _: S, _incident: DVec3) -> Option<Lanes<S>> {
        const { assert!(!Self::FLAGS.has(BxdfFlags::NULL), "a BxDF with a null lobe needs `null_transmittance`") };
        None
    }

    /// The outgoing direction of one lane after a [`Lobe::Dispersed`].
    #[inline(always)]
    fn dispersed_direction(&self, _incident: DVec3, _: SpecularOrder, _lane: usize) -> Option<DVec3> {
        const { assert!(!Self::FLAGS.has(BxdfFlags::DISPERSIVE), "a dispersive BxDF needs `dispersed_direction`") };
        None
    }

    /// A fast path for [`Self::apply_mueller`]: the effect on polarisation, if it is the same in every lane. `None` is
    /// always right.
    #[inline(always)]
    fn achromatic_mueller(&self, _incident: DVec3, _outgoing: DVec3) -> Option<AchromaticMueller> {
        None
    }

    /// If `order` is a ray into a crystal, the probability that a path which goes to that side takes this ray and not
    /// the other wave's.
    #[inline(always)]
    fn wave_probability(&self, _: SpecularOrder) -> Option<f64> {
        None
    }

    /// For a diffuse surface under a rough coat, the share of the value of [`Self::eval`] that the coat reflects.
    #[inline(always)]
    fn glossy_share(&self, _: S, _incident: DVec3, _outgoing: DVec3) -> Option<Lanes<S>> {
        None
    }

    /// For a surface with a scatter model, the same with only these `lobes`, if it has them. Ray splitting samples them apart.
    #[inline(always)]
    fn with_lobes(&self, _: ScatterLobes) -> Option<Self> {
        None
    }

    /// The ball at which a surface with a scatter model aims rays.
    #[inline(always)]
    fn scatter_target(&self) -> Option<BoundingSphere> {
        None
    }

    /// Whether all scattered light is unpolarised, so that [`Self::apply_mueller`] need not be called.
    #[inline(always)]
    fn depolarises(&self) -> bool {
        self.flags().has(BxdfFlags::DEPOLARISING)
    }

    /// Whether there is a non-specular lobe, so that [`Self::eval`] can return something other than `None`.
    #[inline(always)]
    fn has_non_specular(&self) -> bool {
        self.flags().has(BxdfFlags::NON_SPECULAR)
    }

    /// Whether the non-specular scattering is too wide to form a caustic or an image.
    #[inline(always)]
    fn is_broad(&self) -> bool {
        self.flags().has(BxdfFlags::DIFFUSE)
    }

    /// See [`BxdfFlags::TWO_BRANCHES`].
    #[inline(always)]
    fn has_two_specular_branches(&self) -> bool {
        self.flags().has(BxdfFlags::TWO_BRANCHES)
    }

    #[inline(always)]
    fn is_grating(&self) -> bool {
        self.flags().has(BxdfFlags::DIFFRACTIVE)
    }
}

impl<S: Simd> BsdfEval<S> {
    /// The mean of the pdf over the lanes, for a BSDF of type `B`.
    #[inline(always)]
    pub fn mean_pdf<B: Bxdf<S>>(&self) -> f64 {
        if B::HAS_ACHROMATIC_PDF { self.pdf.lane(0) } else { self.pdf.mean() }
    }
}
