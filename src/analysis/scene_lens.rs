//! Finds a lens in a scene, for analysis.

use super::lens::LensDesign;
use crate::{Error, Scene, compile};

impl Scene {
    /// The prescription of the object with this `name`, with its coatings. With no name it is the camera's `lens`, wide
    /// open and at its design's focus, or else the first `Prescription`.
    pub fn lens(&self, name: Option<&str>) -> Result<LensDesign, Error> {
        let missing = || match name {
            Some(name) => Error::invalid(format!("the scene has no `Prescription` called \"{name:.60}\"")),
            None => Error::new("the scene has no `Prescription`, and no camera with a `lens`"),
        };
        let mut system = compile::scene_lens(&self.desc, &self.compiled.settings, name)?.ok_or_else(missing)?;
        if system.name.is_empty() {
            system.name = name.unwrap_or("Lens").into();
        }
        Ok(LensDesign::new(system)?.with_inputs(self.inputs.clone()))
    }
}
