//! Materials and their BSDFs: how surfaces scatter light.
//!
//! A [`Material`] is what the scene describes, and a [`Bsdf`] is that material at one hit, with its textures and
//! spectra evaluated. A `Bsdf` works in a local frame with +z on the near side, which is the side that the path comes
//! from. Both directions point away from the surface. Its values are fractions of power, and it does not know whether
//! the path carries radiance or importance: [`WorldBsdf`] adds what depends on that.
//!
//! A kind of material is one file that implements [`MaterialKind`] and [`Bxdf`], with `diffuse.rs` as the model. The same
//! file describes its fields and builds it from them. It has a `pub mod` line here, a line in the list in `kinds.rs`, and
//! a line in the list in `describe/material_list.rs`.

mod bare_glass;
mod brushed;
mod bsdf_sample;
mod bxdf;
mod bxdf_flags;
mod coated_facet;
mod coating;
mod conductor;
mod crystal;
mod dielectric;
mod dielectric_boundary;
pub mod diffuse;
mod gap_film;
mod grating;
mod ideal_lens;
mod interface_indices;
mod kinds;
mod layer;
mod layer_walk;
mod layered;
mod material_kind;
mod mix;
mod normal_mapping;
mod opening;
mod plastic;
mod polarising_element;
mod properties;
mod rough_boundary;
mod rough_diffuse;
mod scatter;
mod thin_sheet;
pub mod translucent;
mod trivial;
mod v_groove;
mod world_bsdf;

pub use bare_glass::BareGlassBxdf;
pub use bsdf_sample::{BsdfEval, BsdfSample, BsdfSampleInput, Lobe, SpecularBranch, SpecularOrder, to_flipped_frame};
pub use bxdf::{Bxdf, ScatterLobes};
pub use bxdf_flags::BxdfFlags;
pub use coating::{Coating, CoatingLayer};
pub use conductor::ConductorIndex;
pub use crystal::{CrystalArrival, FaceMedium};
pub use dielectric::LeadLane;
pub use diffuse::DiffuseBxdf;
pub use grating::{GratingProfile, GratingTables, GrooveLayout, SolverProgress, set_solver_progress_callback};
pub use interface_indices::InterfaceIndices;
pub use kinds::*;
pub use layered::{Layer, Layered};
pub use material_kind::{MaterialEvalContext, MaterialKind};
pub use mix::Mix;
pub use normal_mapping::NormalPerturbation;
pub use polarising_element::{PolarisingElement, PolarisingElementKind, refracted_into_sheet};
pub use properties::{FacePrecedence, MaterialProperties, PropertyContext, ShadingQueue, SurfaceFinish};
pub use scatter::{ScatterBase, SurfaceScatter};
pub use thin_sheet::ThinSheet;
pub use world_bsdf::{HitNormals, WorldBsdf};
