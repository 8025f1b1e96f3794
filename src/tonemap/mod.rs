//! Tone mapping and models of the eye, from absolute colour to what a display shows. They work on any image, and know
//! nothing of scenes.
//!
//! A [`RetinalImage`] is an image as it reaches the retina. A [`ToneMapping`] is how an eye that has adapted to it maps
//! light to the display, and [`ReceptorAdaptation`] is the state of an eye that is still adapting.

mod aces;
mod acuity;
mod anchoring;
mod display;
mod false_colour;
mod glare;
mod grid;
mod legend;
mod mesopic;
pub mod polarimetry;
mod receptors;
mod retinal_image;
mod settings;
mod tone_curve;
mod tone_mapping;
mod view_transforms;

pub use display::{ToneMappedImage, within_gamut};
pub use mesopic::MesopicCoefficient;
pub use receptors::ReceptorAdaptation;
pub use retinal_image::RetinalImage;
pub use settings::ToneMapSettings;
pub use tone_mapping::ToneMapping;
