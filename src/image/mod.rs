//! HDR images, whether films or files: their layers, saving them, tone mapping, probing and comparing.
//!
//! A [`Picture`] is a view of either a [`Film`](crate::Film) or an [`HdrFile`], and does the same with both.
//!
//! ```no_run
//! use brewster::image::{HdrFile, Picture, ReadSettings, Region, ToneMapSettings};
//!
//! let file = HdrFile::open("prism.exr", &ReadSettings::default())?;
//! let picture = Picture::from(&file);
//! let depth: Vec<f32> = picture.layer("depth")?.into_values();
//! let luminance = picture.probe(Some(Region::pixel(320, 240)))?.xyz[1];
//! picture.tone_map(Picture::MAIN_LAYER, &ToneMapSettings::default())?.save("prism.png")?;
//! # Ok::<(), brewster::Error>(())
//! ```

// Each module imports only from the groups above it.
mod file;

mod picture;

mod display;
mod layers;

mod difference;
mod probe;

pub use difference::{DifferenceMetrics, ImageDifference};
pub use display::DisplayImage;
pub use file::{HdrFile, ReadSettings};
pub use layers::Layer;
pub use picture::Picture;
pub use probe::{Probe, Region, angle_of_polarisation, degree_of_polarisation};

pub use crate::denoise::{GUIDE_AOVS, denoise};
pub use crate::look::{ToneMapOperator, WhiteBalance};
pub use crate::output::exr::{ExrCompression, ExrFormat};
pub use crate::output::film::{write_exr, write_exr_as, write_png};
pub use crate::spectrum::ColourSpace;
pub use crate::tonemap::ToneMapSettings;
