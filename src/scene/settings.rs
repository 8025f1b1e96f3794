//! The settings of a scene: its unit, wavelengths, image, samples and integrator.

use crate::look::Look;
use crate::math::BoundingSphere;
use crate::sensor::PixelFilter;
use crate::spectrum::WavelengthRange;

/// The scene's unit of length.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub metres: f64,
    pub symbol: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub unit: Unit,
    pub range: WavelengthRange,
    pub size: (usize, usize),
    pub filter: PixelFilter,
    pub samples: u32,
    /// The relative error at which a pixel stops, if sampling is adaptive.
    pub noise: Option<f64>,
    /// The number of samples at which adaptive sampling stops a pixel whatever its error.
    pub most_samples: u32,
    pub animation: Animation,
    /// The maximum path depth, or [`Self::UNCAPPED`] if the scene gives none.
    pub max_bounces: u32,
    /// Whether trial paths found that long-lived light is trapped for ever, so that long paths are not worth following.
    pub traps_light: bool,
    /// The ball beyond which a path in an unbounded fog is unlikely to matter again. Only an image has one.
    pub fog_region: Option<BoundingSphere>,
    /// The probability with which a path splits at a weak branch. It is 0 unless stray light is being traced.
    pub split_probability: f64,
    /// Whether the light of each route is summed.
    pub ranks_routes: bool,
    /// The integrator that the scene asks for, or `None` to choose one from what the scene holds.
    pub integrator: Option<Integrator>,
    /// Whether results have Stokes vectors: because they were asked for, or because the scene is [about
    /// polarisation](super::CompiledScene::needs_polarisation).
    pub is_polarised: bool,
    /// Whether every surface is to take the mean of s and p polarisation, if there are no Stokes vectors.
    pub is_unpolarised: bool,
    /// The look that the scene gives, if any.
    pub look: Option<Look>,
    /// Whether the lights at infinity are left out where the camera sees them directly.
    pub is_transparent: bool,
    /// The luminance of the white of the backplate in cd/m², if there is one and that is known.
    pub backplate_luminance: Option<f64>,
    pub has_catcher: bool,
    /// Whether this is the plate of a scene with catchers: that scene without the objects that the render adds.
    pub is_plate: bool,
    /// Whether the film has the render passes.
    pub keeps_passes: bool,
    /// Whether anything depends on [what a camera path has met](crate::transport::PathEvents).
    pub sorts_light: bool,
    /// Whether alpha is the fraction of the background's light that is stopped, and not of the rays that meet anything.
    pub has_mattes: bool,
}

impl Settings {
    /// A bounce limit that no path reaches.
    pub const UNCAPPED: u32 = 1 << 31;
}

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    /// The number of frames, or `None` if the scene does not say.
    pub frames: Option<u32>,
    pub fps: f64,
    /// The frame that was read, counted from 1.
    pub frame: u32,
}

impl Animation {
    pub fn seconds(self) -> f64 {
        f64::from(self.frame - 1) / self.fps
    }
}

/// A way to find the paths from the lights to the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Integrator {
    /// Path tracing, from the camera.
    Path,
    /// Light tracing, from the lights.
    Light,
    /// Vertex connection and merging, from both ends.
    Vcm,
}
