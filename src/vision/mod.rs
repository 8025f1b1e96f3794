//! From absolute colour to what a display shows. It works on any picture, and knows nothing of scenes.
//!
//! A [`Sight`] is a picture as it reaches the retina. A [`Look`] is how an eye that has settled on it maps light to the
//! display, and [`Receptors`] are an eye that has not settled yet.

mod acuity;
mod curve;
mod display;
mod false_colour;
mod glare;
mod grid;
mod legend;
mod look;
mod mesopic;
pub mod polarimetry;
mod receptors;
mod settings;
mod sight;

pub use display::{Frame, within_gamut};
pub use look::Look;
pub use mesopic::Blend;
pub use receptors::Receptors;
pub use settings::{Operator, Settings, White};
pub use sight::Sight;
