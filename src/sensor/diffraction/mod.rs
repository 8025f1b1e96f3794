//! Diffraction by a camera's stop, as the convolution of a picture with the point spread function (PSF) of its pupil.
//!
//! Rays that were bent at random would leave the faint wings of that function as fireflies. The wings of the sun's image
//! are still far brighter than the sky.

mod convolution;
mod kernel;
mod pattern;
mod planes;
mod point_spread;
mod pupil;
mod surround;

pub use planes::{ColourPlanes, PlaneShares};
pub use point_spread::{BYTES_PER_PIXEL, PointSpread, reference_nm};
pub use pupil::Pupil;
pub use surround::Surround;
