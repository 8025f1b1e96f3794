//! The analysis of a lens prescription, from its first-order properties to its MTF, and the report of it all.

// Each module imports only from the groups above it.
mod beam;
mod chart;
mod design;
mod zernike;

mod exit_pupil;
mod layout;
mod rays;
mod scans;
mod summary;

mod mtf;
mod psf;
mod spot;

mod report;

mod figures;

mod page;

pub use design::{LensDesign, LensSettings};
pub use mtf::LensMtf;
pub use psf::LensPsf;
pub use rays::{LensRay, LensRayHit, RayFan, RayFanPoint};
pub use report::{FieldAnalysis, LensReport};
pub use scans::{FieldScanPoint, WavelengthScanPoint};
pub use spot::{LensSpot, LensWavefront};
pub use summary::{LensSummary, LensSurfaceData, SeidelSums};
