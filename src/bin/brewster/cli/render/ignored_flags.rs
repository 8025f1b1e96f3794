//! Warnings that name the flags that were given but can have no effect on the scene.

use brewster::{Integrator, Scene};

use super::flags::RenderFlags;
use crate::cli::reporter::print_diagnostic;

pub fn warn(flags: &RenderFlags, scene: &Scene) {
    let ignored = |flag: &str, reason: &str| print_diagnostic("warning", format_args!("{flag} has no effect{reason}"));
    if scene.has_camera() {
        if flags.exr.has_two_band_counts() {
            ignored("--spectral", " beside --bands, which sets the number of bands");
        }
        return;
    }
    for flag in flags.image_only_flags() {
        ignored(flag, ": it is for the picture, and only detectors are read");
    }
    if flags.integrator.is_some_and(|integrator| integrator != Integrator::Light) {
        ignored("--integrator", ": the scene has no camera, and detectors are always read by light tracing");
    }
}
