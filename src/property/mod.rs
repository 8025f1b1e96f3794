//! The properties that materials, lights and media are given: spectra, refractive indices, textures, emissions and
//! transforms. Each file has a property's description, and the function that checks and compiles it. They lie below
//! `material`, so that a material's own file can describe and build it.

mod asset_cache;
mod context;
mod emission;
mod emission_desc;
mod fluorescence;
mod light_spectrum;
mod pattern_desc;
mod patterns;
mod refractive_index;
mod spectra;
mod spectrum_desc;
mod surface;
mod texture_desc;
mod textures;
mod transform;
mod visibility;

/// The public types.
pub mod descriptions {
    pub use super::emission_desc::{EmissionDesc, LightSpectrumDesc, PolarisationDesc};
    pub use super::fluorescence::FluorescenceDesc;
    pub use super::pattern_desc::{
        ChannelDesc, CheckerDesc, FeatureSize, GradientDesc, GridDesc, ImagePatternDesc, NoiseDesc, NumberPair,
        PatternDesc, SpaceDesc, WrapDesc,
    };
    pub use super::refractive_index::{
        AirDesc, AxialDesc, CauchyDesc, ComplexDesc, GradedDesc, IndexDesc, ParabolicDesc, SellmeierDesc, UniaxialDesc,
    };
    pub use super::spectrum_desc::{FileDesc, Selector, SpectrumDesc};
    pub use super::texture_desc::{ImageDesc, NormalMapDesc, ScalarTextureDesc, SpectralTextureDesc, TintDesc};
    pub use super::transform::{MatrixRows, RotateDesc, ScaleFactor, ShearDesc, TransformStep};
    pub use super::visibility::VisibilityDesc;
}

pub use asset_cache::{AssetCache, RemovedFiles};
pub use context::CompileContext;
pub use descriptions::*;
pub use emission::{CompiledEmission, DEFAULT_GROUP, FileEmission, RadiometricQuantity, file_spectrum, polarisation};
pub use emission_desc::{AREA_FIELDS, BEAM_FIELDS, DISTANT_FIELDS, ENVIRONMENT_FIELDS, POINT_FIELDS, RAY_FILE_FIELDS};
pub use fluorescence::{Excitation, fluorescence, shortest_excitation_nm};
pub use patterns::{TextureUsage, box_bounds, number_pair};
pub use refractive_index::{add_to_bank, index, uniaxial_indices};
pub use spectra::{curve, signed_curve, wavelength_range};
pub use surface::SurfaceFields;
pub(crate) use surface::material_fields;
pub use textures::{
    ANY, FRACTION, NON_NEGATIVE, coefficient, colour, colour_or, normal_map, number_or, preload_images, scalar_texture,
};
pub use transform::transform;
pub use visibility::hidden_from;
