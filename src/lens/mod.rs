//! Lens prescriptions, and paraxial and exact sequential rays through them. Lengths are in millimetres.

// Each module imports only from the groups above it.
mod surface;

mod glasses;
mod system;

mod mechanics;
mod paraxial;
mod sequential;

mod aiming;
mod seidel;
mod transmittance;

mod ghost;
mod zemax;

pub use aiming::{AimedField, Aiming, NewtonState};
pub use ghost::Ghost;
pub use paraxial::{FirstOrder, ParaxialRay};
pub use sequential::{LensHit, LensWave, SequentialRay};
pub use surface::{FilmLayer, LensMedium, LensSurface, SurfaceAction, SurfaceAperture};
pub use system::{DESIGN_NM, FieldKind, FieldPoint, LENS_WAVELENGTHS_NM, LensSystem, SystemAperture};
pub use transmittance::LensTransmittance;
