//! Flags that say how a surface scatters light, after pbrt's `BxDFFlags`.

use crate::optics::microfacet::Ggx;
use crate::texture::ScalarTexture;

/// A set of flags that describe a [`Bxdf`](super::Bxdf). Any surface may reflect, so that has no flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BxdfFlags(u16);

impl BxdfFlags {
    /// Every flag, for a type that may hold any BxDF.
    pub const ALL: Self = Self(u16::MAX);
    /// There is a non-specular lobe that is too wide to form a caustic or an image.
    pub const DIFFUSE: Self = Self(1);
    /// There is a non-specular lobe that may be narrow.
    pub const GLOSSY: Self = Self(1 << 1);
    /// There is a specular (delta) lobe.
    pub const SPECULAR: Self = Self(1 << 2);
    /// Light may go straight through, and shadow rays with it. This needs [`Self::TRANSMISSION`] too.
    pub const NULL: Self = Self(1 << 3);
    /// Light may cross the surface.
    pub const TRANSMISSION: Self = Self(1 << 4);
    /// A specular lobe may have a different direction for each wavelength.
    pub const DISPERSIVE: Self = Self(1 << 5);
    /// All scattered light is unpolarised.
    pub const DEPOLARISING: Self = Self(1 << 6);
    /// There are just two specular branches, reflection and transmission, and
    /// [`U_LOBE_BRANCHES`](super::BsdfSampleInput::U_LOBE_BRANCHES) selects them, so that a path may split.
    pub const TWO_BRANCHES: Self = Self(1 << 7);
    /// The surface is a grating, so that it changes the wave vector along itself.
    pub const DIFFRACTIVE: Self = Self(1 << 8);
    /// Its pdf is good only for MIS weights. The weight of a sample is that of the sample itself, and cannot be found again by
    /// evaluating its direction.
    pub const APPROXIMATE_PDF: Self = Self(1 << 9);

    /// Both kinds of lobe that spread over a solid angle.
    pub const NON_SPECULAR: Self = Self::DIFFUSE.with(Self::GLOSSY);
    /// All that microfacets may have, from smooth to very rough.
    pub const ANY_ROUGHNESS: Self = Self::NON_SPECULAR.with(Self::SPECULAR);

    /// The union of the two sets.
    #[inline(always)]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn with_if(self, other: Self, condition: bool) -> Self {
        if condition { self.with(other) } else { self }
    }

    pub const fn is_all(self) -> bool {
        self.0 == Self::ALL.0
    }

    /// Whether any flag of `other` is set.
    #[inline(always)]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The lobe of a surface with these microfacets, or of a smooth one for `None`.
    #[inline(always)]
    pub fn of_microfacets(microfacets: Option<Ggx>) -> Self {
        microfacets.map_or(Self::SPECULAR, |facets| if facets.is_broad() { Self::DIFFUSE } else { Self::GLOSSY })
    }

    /// The lobes of a surface with this GGX alpha, where it is smoothest and where it is roughest.
    pub fn of_roughness(roughness: &ScalarTexture) -> Self {
        let [smoothest, roughest] = roughness.bounds().map(|alpha| Self::of_microfacets(Ggx::new(alpha)));
        smoothest.with(roughest)
    }
}
