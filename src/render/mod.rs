//! Scheduling: runs the integrators in passes on all threads, within a budget of samples, time or noise, for an image
//! or for the scene's detectors.

mod budget;
mod camera_trials;
mod coverage;
mod error_target;
mod far_field_guide;
mod fog_region;
mod image_pilot;
pub mod image_render;
pub mod image_setup;
pub mod integrator_choice;
mod lasers;
pub mod measure;
mod neighbourhood;
mod options;
mod pass;
mod pass_setup;
mod pilot;
mod pilot_cache;
mod plate;
mod portal_pilot;
pub mod route_totals;
mod scene_instant;
mod splitting_trial;
mod stats;
mod time_budget;
mod trapped_light;
mod vcm_trial;
mod view;
mod view_pilot;
mod view_renderer;
mod window_pilot;

pub use crate::integrator::power_budget::PowerBudget;
pub use budget::Progress;
pub use image_render::Rendering;
pub use measure::{Measurement, MeasurementSums};
pub use options::{Options, SimdLevel};
pub use pilot_cache::PilotCache;
pub use stats::Stats;
