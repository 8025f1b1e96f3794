//! What a camera path has met, for the scenes that sort light by that: into render passes, mattes and catchers, and by
//! the visibility and the linking of lights. Any other scene never looks at it.
//!
//! A path carries only the index of its record, which the tracer keeps.

use crate::light::VisibilityRay;
use crate::scene::{CompiledScene, CompositingRole};
use crate::sensor::{FilmDestination, Pass};

/// How widely a lobe scatters light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LobeWidth {
    Specular,
    /// Over a solid angle that is narrow enough to form a caustic or an image.
    Glossy,
    /// As widely as a diffuse surface or a medium does.
    Diffuse,
}

/// The index of a path's [`PathEvents`] among those of its tracer.
pub type EventsId = u32;

/// The record of whatever is not a camera path. Its shadow rays only light things.
pub const NOT_FROM_CAMERA: EventsId = 0;
/// The record of a ray that has just left the camera.
pub const FROM_CAMERA: EventsId = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PathEvents {
    /// The pass of the first scattering event, which is never that of caustics.
    pub(super) first: Pass,
    /// The lobe of the first event, and the widest of all later ones.
    pub(super) first_lobe: Option<LobeWidth>,
    pub(super) later_lobe: Option<LobeWidth>,
    /// If the first event was both diffuse and glossy, the index of the share that was glossy.
    pub(super) glossy_share: Option<u32>,
    /// The role of the first surface that had one, if the path had not yet scattered.
    pub role: CompositingRole,
    /// A bit for each light group that does not light the last surface.
    pub(super) unlinked_groups: u64,
    /// Whether the path ends with a light that was sampled with no shadow ray.
    pub(super) is_unshadowed: bool,
}

impl PathEvents {
    /// The records that every tracer starts with.
    pub(super) fn initial() -> Vec<Self> {
        vec![Self { first_lobe: Some(LobeWidth::Diffuse), ..Self::default() }, Self::default()]
    }

    #[inline(always)]
    pub fn has_scattered(&self) -> bool {
        self.first_lobe.is_some()
    }

    /// Whether the path was first refracted, and has met only specular surfaces.
    pub fn is_refracted_sharply(&self) -> bool {
        self.first == Pass::Transmission && self.widest_lobe() == Some(LobeWidth::Specular)
    }

    #[inline(always)]
    fn widest_lobe(&self) -> Option<LobeWidth> {
        self.first_lobe.max(self.later_lobe)
    }

    #[inline(always)]
    pub fn visibility_ray(&self) -> VisibilityRay {
        match self.widest_lobe() {
            None => VisibilityRay::Camera,
            Some(LobeWidth::Specular | LobeWidth::Glossy) => VisibilityRay::Reflection,
            Some(LobeWidth::Diffuse) => VisibilityRay::Shadow,
        }
    }

    /// The record with more events after its first, of which this is the widest, if there are any. Whatever made them has
    /// seen to the linking of lights.
    #[must_use]
    pub fn followed_by(self, lobe: Option<LobeWidth>) -> Self {
        Self { later_lobe: self.later_lobe.max(lobe), unlinked_groups: 0, ..self }
    }

    #[must_use]
    pub fn unshadowed(self) -> Self {
        Self { is_unshadowed: true, ..self }
    }

    /// Whether any of the light with this index counts, if it ends such a path.
    pub fn admits(&self, scene: &CompiledScene, light: usize) -> bool {
        let (hidden, settings, source) = (scene.light_visibility(light), &scene.settings, &scene.lights.all()[light]);
        let is_visible = match self.visibility_ray() {
            VisibilityRay::Camera if settings.is_transparent && source.bounding_sphere().is_none() => false,
            ray @ (VisibilityRay::Camera | VisibilityRay::Reflection) => !hidden.has(ray),
            VisibilityRay::Shadow => true,
        };
        let is_counted_twice =
            hidden.has(VisibilityRay::Shadow) && !self.is_unshadowed && self.widest_lobe() > Some(LobeWidth::Specular);
        is_visible && !is_counted_twice && self.unlinked_groups >> source.group() & 1 == 0 && self.is_shown(scene)
    }

    /// Whether the film keeps the light of the surface that the path met first. That of a plate has only its catchers.
    pub fn is_shown(&self, scene: &CompiledScene) -> bool {
        self.role == CompositingRole::Catcher || !(self.role == CompositingRole::Holdout || scene.settings.is_plate)
    }

    pub fn destination(&self) -> FilmDestination {
        let is_caustic = self.first == Pass::Diffuse && self.later_lobe.is_some_and(|lobe| lobe < LobeWidth::Diffuse);
        let pass = if is_caustic { Pass::Caustics } else { self.first };
        FilmDestination { pass, is_on_catcher: self.role == CompositingRole::Catcher }
    }
}
