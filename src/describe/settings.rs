//! Descriptions of a scene's settings: its unit of length, its film, its rendering and its frames.

use super::look::BackplateDesc;
use crate::scene::Unit;
use crate::schema::{Number, Tuple, fields, kinds};

kinds! {
    /// A unit of length.
    pub enum UnitDesc {
        /// 1 m.
        Metre,
        /// 0.01 m.
        Centimetre,
        /// 0.001 m.
        Millimetre,
        /// 0.000001 m.
        Micrometre,
    }

    /// A pixel filter.
    pub enum PixelFilterDesc {
        /// Even over the pixel.
        Box,
        /// A triangle.
        Tent,
        /// A Gaussian.
        Gaussian,
        /// The Blackman-Harris window.
        BlackmanHarris,
    }

    /// The choice of an integrator.
    pub enum IntegratorDesc {
        /// The one that suits the scene.
        Auto,
        /// Path tracing.
        Path,
        /// Light tracing.
        Light,
        /// Vertex connection and merging.
        Vcm,
    }
}

impl UnitDesc {
    pub(crate) fn unit(&self) -> Unit {
        match self {
            Self::Metre => Unit { metres: 1.0, symbol: "m" },
            Self::Centimetre => Unit { metres: 1e-2, symbol: "cm" },
            Self::Millimetre => Unit { metres: 1e-3, symbol: "mm" },
            Self::Micrometre => Unit { metres: 1e-6, symbol: "µm" },
        }
    }
}

fields! {
    /// The image that the camera makes.
    pub struct FilmDesc {
        /// The width and height in pixels: (640, 480) by default.
        size: Tuple<Number, 2> = "(640, 480)",
        /// The pixel filter: `Box` by default.
        filter: PixelFilterDesc,
        /// Whether the environment is left out where it is seen directly. By default it is if there is a catcher or a backplate.
        transparent: bool,
        /// A photograph behind the scene.
        backplate: BackplateDesc,
    }

    /// How a scene is rendered, unless the [`Options`](crate::Options) say otherwise.
    pub struct RenderDesc {
        /// The most scattering events on a path. By default there is no cap.
        max_bounces: Number,
        /// The samples per pixel: 256 by default.
        spp: Number,
        /// The relative error at which a pixel has enough samples.
        noise: Number,
        /// The most samples that a pixel takes to reach the `noise`: 4096 by default.
        max_spp: Number,
        /// The integrator: `Auto` by default.
        integrator: IntegratorDesc,
        /// True for Stokes vectors, and false for the mean of s and p. By default the scene's parts decide.
        polarised: bool,
    }

    /// The frames of an animation.
    pub struct AnimationDesc {
        /// The number of frames.
        frames: Number,
        /// The frames per second: 24 by default.
        fps: Number,
        /// The frame that a single image shows: 1 by default.
        still: Number,
    }
}
