//! Sensors: the camera with its film, and detectors with their readings.

mod accumulate;
mod camera;
mod combine;
mod detector;
mod film;
mod filter;
mod iris;
mod layers;
pub mod matte;
mod measures;
mod moments;
mod pixel_stats;
mod profile;
mod reading;
mod realistic_lens;
mod shutter;
mod spot_size;
mod stored;
mod time_density;

pub use accumulate::{FilmChunk, FilmWeights};
pub use camera::{Camera, CameraOptics, Stereo, StereoLayout};
pub use detector::{Detector, DetectorLayout};
pub use film::{Film, ShotMetadata};
pub use filter::PixelFilter;
pub use iris::Iris;
pub use layers::{Aov, AovSample, FilmLayers};
pub use measures::{Measure, MeasureName};
pub use moments::MomentSums;
pub use pixel_stats::PixelStats;
pub use reading::{Bin, Cell, DetectorSums, DetectorTally, Estimate, Reading, SortedTally};
pub use realistic_lens::{Prescription, PrescriptionSurface, RealisticLens};
pub use shutter::Shutter;
pub use spot_size::SpotSums;
pub use stored::{FilmHeader, FilmPlanes};
pub use time_density::{ExposureInterval, TimeDensity};
