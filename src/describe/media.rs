//! Descriptions of participating media: the `interior` of a solid, and the `air`.

use crate::property::{
    FluorescenceDesc, IndexDesc, ScalarTextureDesc, SpectralTextureDesc, SpectrumDesc, UniaxialDesc,
};
use crate::schema::{Number, conversions, fields, kinds};

pub(crate) const AIR_FIELDS: [&str; 6] = ["absorption", "scattering", "anisotropy", "phase", "density", "radius"];
pub(crate) const INTERIOR_FIELDS: [&str; 13] = [
    "absorption",
    "scattering",
    "anisotropy",
    "phase",
    "density",
    "rotation",
    "rotation_across",
    "hand",
    "fluorescence",
    "transmittance",
    "depth",
    "albedo",
    "mean_free_path",
];

fields! {
    /// What fills a solid, or the space outside all solids. Coefficients are per unit of length.
    pub struct MediumDesc {
        /// The absorption coefficient. In a solid it replaces the one that the k of its index implies.
        absorption: AbsorptionDesc,
        /// The scattering coefficient.
        scattering: SpectralTextureDesc,
        /// The mean cosine of Henyey-Greenstein scattering: 0 by default.
        anisotropy: Number,
        /// The phase function: by default `Rayleigh` if `scattering` is, and otherwise `HenyeyGreenstein`.
        phase: PhaseDesc,
        /// A pattern in space that multiplies both coefficients.
        density: ScalarTextureDesc,
        /// For a solid, its rotatory power, in degrees per unit of length.
        rotation: RotatoryPowerDesc,
        /// For a crystal, its rotatory power across the optic axis over that along it.
        rotation_across: Number,
        /// For a solid, the sense of its optical activity: `Right` by default.
        hand: Handedness,
        /// For a solid, a dye or a phosphor in it.
        fluorescence: FluorescenceDesc,
        /// For a solid, in place of `absorption`, the fraction of the light that gets through `depth` of it.
        transmittance: SpectrumDesc,
        /// The length that goes with `transmittance`.
        depth: Number,
        /// For a solid, in place of both coefficients, the colour that a thick piece has by subsurface scattering.
        albedo: SpectrumDesc,
        /// The mean distance between scattering events that goes with `albedo`.
        mean_free_path: SpectrumDesc,
        /// For the air, the distance from the origin at which it ends.
        radius: Number,
    }

    /// Spheres that scatter by Mie's theory.
    pub struct MieDesc {
        /// Their median radius in micrometres.
        radius_um: Number,
        /// The standard deviation of the logarithm of their radii: 0 by default, for one size.
        spread: Number,
        /// Their index: that of water by default.
        ior: IndexDesc,
        /// The number of them in a cm³. It gives their coefficients, in place of `scattering`.
        concentration: Number,
        /// In place of `concentration`, the fraction of the volume that they fill.
        volume_fraction: Number,
    }

    /// A rotatory power with one resonance, by Drude's equation.
    pub struct DrudeDesc {
        /// The rotatory power at the sodium D line.
        sodium: Number,
        /// The wavelength of the resonance: 0 by default.
        resonance_nm: Number,
    }
}

kinds! {
    /// An absorption coefficient. A number, a spectrum or a pattern converts to it.
    pub enum AbsorptionDesc {
        /// One for each wave of a dichroic crystal.
        Uniaxial(UniaxialDesc<SpectrumDesc>),
        /// The same for all polarisations.
        Isotropic(SpectralTextureDesc) if |_| true,
    }

    /// A phase function.
    pub enum PhaseDesc {
        /// That of Henyey and Greenstein, with the medium's `anisotropy`.
        HenyeyGreenstein,
        /// That of particles far smaller than the wavelength, which polarises.
        Rayleigh,
        /// That of spheres of any size, which polarises and depends on the wavelength.
        Mie(MieDesc),
    }

    /// A rotatory power. A number or a spectrum converts to it.
    pub enum RotatoryPowerDesc {
        /// Drude's equation.
        Drude(DrudeDesc),
        /// A number, a table or a file.
        Curve(SpectrumDesc) if |node| node.is_number() || node.is_one_of(&["Table", "File"]),
    } else |node| node.unknown_kind_or("a number, `Table`, `File` or `Drude`", &["Table", "File", "Drude"]);

    /// The sense of optical activity.
    pub enum Handedness {
        /// Dextrorotatory.
        Right,
        /// Laevorotatory.
        Left,
    }
}

impl<T: Into<SpectralTextureDesc>> From<T> for AbsorptionDesc {
    fn from(coefficient: T) -> Self {
        Self::Isotropic(coefficient.into())
    }
}

conversions!(PhaseDesc {
    MieDesc => Self::Mie,
});

conversions!(RotatoryPowerDesc {
    f64 => |power| Self::Curve(power.into()),
    SpectrumDesc => Self::Curve,
    DrudeDesc => Self::Drude,
});
