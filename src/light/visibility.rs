//! Ray visibility: the kinds of ray from which an object or a light is hidden.

/// A kind of ray, by what its path has done since the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisibilityRay {
    Camera,
    /// The path has been reflected or refracted, but not diffusely.
    Reflection,
    /// The path has been scattered diffusely, so that the ray only lights something. All rays from lights are of this kind.
    Shadow,
}

/// The set of the kinds of ray from which something is hidden. By default it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HiddenFrom(u8);

impl HiddenFrom {
    #[inline(always)]
    pub fn has(self, ray: VisibilityRay) -> bool {
        self.0 >> ray as u8 & 1 == 1
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// The set with this kind of `ray` in it or out of it.
    pub fn with(self, ray: VisibilityRay, is_hidden: bool) -> Self {
        Self(self.0 & !(1 << ray as u8) | u8::from(is_hidden) << ray as u8)
    }
}
