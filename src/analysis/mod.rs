//! Questions to ask of a scene or a material without rendering it. The answers come from the renderer's own code.
//!
//! - [`Scene::trace`](crate::Scene::trace) follows single rays and fans.
//! - [`Scene::trace_rays`](crate::Scene::trace_rays) follows millions of rays, on all threads.
//! - [`Scene::hit_distances`](crate::Scene::hit_distances) casts many rays at the surfaces.
//! - [`Scene::routes`](crate::Scene::routes) ranks the routes of stray light.
//! - [`Scene::check`](crate::Scene::check) looks for mistakes.
//! - [`FilmStack::tabulate`] gives a refractive index, and the reflectance of a surface with its coating.
//! - [`Scene::grating_efficiencies`](crate::Scene::grating_efficiencies) solves a grating.
//! - [`LensDesign`] gives the focal lengths, the aberrations and the MTF of a lens.
//! - [`search_catalogue`] lists the built-in materials.
//!
//! ```
//! use brewster::analysis::{FilmStack, Incidence, OpticalConstants};
//!
//! let mut incidence = Incidence::default();
//! incidence.wavelengths_nm = vec![550.0];
//! let table = FilmStack::on(OpticalConstants::constant(1.5)?).tabulate(&incidence)?;
//! assert!((table.rows()[0].reflectance[0] - 0.04).abs() < 1e-12);
//! # Ok::<(), brewster::Error>(())
//! ```

// Each module imports only from the groups above it.
mod constants;
mod grating;
mod lens;
mod overlap;
mod ray_cast;
mod surface;

mod check;
mod incidence;
mod ray_path;
mod section;
mod stack_response;

mod efficiency_table;
mod routes;
mod scene_lens;
mod stack_table;
mod trace;

mod ray_batch;

pub use check::SceneCheck;
pub use constants::{CatalogueMaterial, OpticalConstants, search_catalogue};
pub use efficiency_table::{DiffractedOrder, EfficiencyPoint, EfficiencyTable, GratingMount};
pub use incidence::{Incidence, stepping};
pub use lens::{
    FieldAnalysis, FieldScanPoint, LensDesign, LensMtf, LensPsf, LensRay, LensRayHit, LensReport, LensSettings,
    LensSpot, LensSummary, LensSurfaceData, LensWavefront, RayFan, RayFanPoint, SeidelSums, WavelengthScanPoint,
};
pub use ray_batch::{RayBatchEnd, RayBatchSettings, TracedRays};
pub use ray_cast::CastRay;
pub use ray_path::{RayBranch, RayEnd, RayHit, RayPath};
pub use routes::{FilteredLight, Route, RouteRanking, RouteSettings};
pub use stack_response::{LayerConstants, StackResponse};
pub use stack_table::{FilmStack, StackFilm, StackRow, StackTable};
pub use trace::{RayStart, Trace, TraceSettings};

pub use crate::compile::PlacedPart;
pub use crate::integrator::routes::RouteStep;
pub use crate::integrator::single_ray::BranchChoice;
pub(crate) use crate::integrator::single_ray::{TracedHit, trace_ray};
pub use crate::output::csv_text;
pub use crate::sensor::PathEvent;
