//! The description of the `Principled` material.

use crate::property::{ScalarTextureDesc, SpectralTextureDesc, SpectrumDesc, material_fields};
use crate::schema::{Number, Vector};

material_fields! {
    /// One material for most things, with the names and the defaults of OpenPBR. A weight is the share of the surface that has a part.
    pub struct PrincipledDesc {
        /// The share of the base that is not black: 1 by default.
        base_weight: ScalarTextureDesc,
        /// The colour of the diffuse or metal base: 0.8 by default.
        base_color: SpectralTextureDesc,
        /// The share that is metal: 0 by default.
        base_metalness: ScalarTextureDesc,
        /// The roughness of the diffuse base: 0 by default.
        base_diffuse_roughness: ScalarTextureDesc,
        /// The share of the diffuse or metal base that has a reflecting surface: 1 by default.
        specular_weight: ScalarTextureDesc,
        /// The root of the GGX alpha of the surface: 0.3 by default.
        specular_roughness: ScalarTextureDesc,
        /// For metal, how much smoother it is along v than along u: 0 by default.
        specular_roughness_anisotropy: ScalarTextureDesc,
        /// The index of all but metal: 1.5 by default.
        specular_ior: Number,
        /// The share of all but metal that is clear: 0 by default.
        transmission_weight: ScalarTextureDesc,
        /// What that passes, over `transmission_depth` or else at each surface: 1 by default.
        transmission_color: SpectralTextureDesc,
        /// The length within the solid that gives it that colour: 0 by default.
        transmission_depth: Number,
        /// The strength of its dispersion: 0 by default.
        transmission_dispersion_scale: Number,
        /// Its Abbe number when that strength is 1: 20 by default.
        transmission_dispersion_abbe_number: Number,
        /// The share of the rest that scatters beneath its surface: 0 by default.
        subsurface_weight: ScalarTextureDesc,
        /// The colour of a thick piece of that: 0.8 by default.
        subsurface_color: SpectrumDesc,
        /// Its mean free path: 1 by default.
        subsurface_radius: Number,
        /// The factors on that for red, green and blue: (1, 0.5, 0.25) by default.
        subsurface_radius_scale: Vector,
        /// The mean cosine of its scattering: 0 by default.
        subsurface_scatter_anisotropy: Number,
        /// The share that has a coat: 0 by default.
        coat_weight: ScalarTextureDesc,
        /// What the coat passes down and up again: 1 by default.
        coat_color: SpectralTextureDesc,
        /// The root of the coat's GGX alpha: 0 by default.
        coat_roughness: ScalarTextureDesc,
        /// The coat's index: 1.6 by default.
        coat_ior: Number,
        /// The share that has sheen: 0 by default.
        fuzz_weight: ScalarTextureDesc,
        /// The colour of the sheen: 1 by default.
        fuzz_color: SpectralTextureDesc,
        /// The roughness of the sheen: 0.5 by default.
        fuzz_roughness: ScalarTextureDesc,
        /// The share that has a thin film: 0 by default.
        thin_film_weight: ScalarTextureDesc,
        /// The film's thickness in micrometres: 0.5 by default.
        thin_film_thickness: Number,
        /// The film's index: 1.4 by default.
        thin_film_ior: Number,
        /// Whether the shape is a sheet with no inside. By default it is not.
        geometry_thin_walled: bool,
    }
}
