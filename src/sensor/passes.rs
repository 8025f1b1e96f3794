//! The render passes, which divide a picture's light by how it reached the camera, and so sum to the picture.

/// A render pass. Each has a light path expression, in which C is the camera, D a diffuse reflection and L a light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pass {
    /// C L: a light or the environment, seen directly.
    #[default]
    Emission,
    /// C D, unless the light is a caustic.
    Diffuse,
    /// C and then a specular or glossy reflection.
    Specular,
    /// C and then a transmission of any kind.
    Transmission,
    /// C D S+ L, where each S is specular or glossy.
    Caustics,
    /// C and then scattering in a medium.
    Volume,
}

impl Pass {
    /// The names of the passes' layers, in the order of the variants.
    pub const NAMES: [&str; 6] = ["emission", "diffuse", "specular", "transmission", "caustics", "volume"];
}

/// The layers that some light is added to, beside the picture and its light group.
#[derive(Clone, Copy, Debug, Default)]
pub struct FilmDestination {
    pub pass: Pass,
    /// Whether the camera sees it on a catcher.
    pub is_on_catcher: bool,
}
