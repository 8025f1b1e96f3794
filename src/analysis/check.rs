//! A closer look at a scene than loading gives, without rendering it.

use super::overlap::interpenetrating_objects;
use crate::compile::PlacedPart;
use crate::{Error, Message, Scene};

const MAX_CHECKED_FRAMES: u32 = 100;
const MAX_REPORTED_OVERLAPS: usize = 20;

/// What [`Scene::check`] has found, beyond the scene's own [`warnings`](Scene::warnings).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SceneCheck {
    /// A line for each data table, which says how its columns and units were understood.
    pub tables: Vec<String>,
    /// Warnings of optical elements that pass through each other, up to 20.
    pub warnings: Vec<Message>,
    /// The parts that have a `place`, as they have come to stand.
    pub placed_parts: Vec<PlacedPart>,
}

impl Scene {
    /// Looks for mistakes that loading does not find. It fails if any of up to 100 frames, spread over the animation,
    /// cannot be loaded.
    pub fn check(&self) -> Result<SceneCheck, Error> {
        let frames = self.frames().filter(|_| self.has_keyframes()).unwrap_or(0);
        for frame in (1..=frames).step_by(frames.div_ceil(MAX_CHECKED_FRAMES).max(1) as usize) {
            self.at_frame(frame)?;
        }
        let advice = "move one, or if that is meant, give the glass that fills the overlap a higher `priority`";
        let warning = |[first, second]: [String; 2]| {
            format!("\"{first}\" and \"{second}\" pass through each other: {advice}").into()
        };
        let overlaps = interpenetrating_objects(&self.compiled).into_iter().take(MAX_REPORTED_OVERLAPS);
        Ok(SceneCheck {
            tables: self.table_notes.clone(),
            warnings: overlaps.map(warning).collect(),
            placed_parts: self.placed_parts.clone(),
        })
    }
}
