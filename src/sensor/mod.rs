//! What measures the light: the camera with the film behind it, and detectors with their readings.

mod camera;
mod detector;
mod film;
mod layers;
pub mod matte;
mod reading;

pub use camera::Camera;
pub use detector::{Detector, Layout};
pub use film::{Exposure, Film, FilmChunk, Shot};
pub use layers::{Layer, Layers, Sighting};
pub use reading::{Bin, Cell, Estimate, Reading, Sums, Tally};
