//! Formulas of optics that know nothing of rays or scenes: Fresnel's equations, thin films, microfacets, phase
//! functions, Jones and Mueller calculus, birefringence and diffraction gratings.
//!
//! A refractive index is n + ik with k ≥ 0 absorbing, and time runs as exp(-iωt).

pub mod albedo;
pub mod anisotropic_ggx;
pub mod atmosphere;
pub mod bulk;
pub mod crystal;
pub mod crystal_face;
pub mod film;
pub mod fraunhofer;
pub mod fraunhofer_sampling;
pub mod fresnel;
pub mod grating;
mod index;
pub mod jones;
pub mod microfacet;
mod microsurface;
mod mie;
pub mod mie_table;
pub mod mueller;
pub mod opening;
pub mod phase;
pub mod photometric_frame;
pub mod polarisation;
pub mod scatter;
pub mod scatter_table;

pub use index::RefractiveIndex;
