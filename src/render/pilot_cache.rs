//! Keeps what the pilot has learned of one scene, for later renders that differ only in their seeds and samples.
//!
//! The pilot has a seed of its own, so a render has the same bits whether it runs the pilot or finds it here.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::image_pilot::PilotResult;
use super::portal_pilot::LearnedGuides;
use crate::Error;
use crate::coherent::LaserSolution;
use crate::integrator::weight_windows::WeightWindows;
use crate::light::EmissionGuide;
use crate::scene::Integrator;

/// The number of entries that are kept. The oldest are dropped first.
const MAX_ENTRIES: usize = 8;

#[derive(Default)]
pub struct PilotCache {
    pub(super) choices: PilotCacheEntries<(Integrator, &'static str)>,
    pub(super) images: PilotCacheEntries<Vec<PilotResult>>,
    pub(super) camera_guides: PilotCacheEntries<LearnedGuides>,
    pub(super) weight_windows: PilotCacheEntries<Option<Arc<WeightWindows>>>,
    pub(super) detectors: PilotCacheEntries<Vec<EmissionGuide>>,
    pub(super) lasers: PilotCacheEntries<Arc<LaserSolution>>,
    /// A guide from a like scene, which the detectors take in place of a pilot of their own.
    pub(super) borrowed_guide: Option<EmissionGuide>,
}

impl PilotCache {
    /// An empty cache for a like scene, whose detectors are to be read with nearly the same light paths as this one's
    /// were last. A pilot of its own would choose others, and so would give it other noise.
    pub fn lent(&self) -> Self {
        let entries = self.detectors.0.lock().expect("no thread panics with the lock");
        Self { borrowed_guide: entries.front().and_then(|entry| entry.1.first().cloned()), ..Self::default() }
    }
}

impl std::fmt::Debug for PilotCache {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("PilotCache")
    }
}

pub(super) struct PilotCacheEntries<T>(Mutex<VecDeque<(String, T)>>);

impl<T> Default for PilotCacheEntries<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> PilotCacheEntries<T> {
    /// Returns the entry for `key`, or runs `learn` and stores its result. `learn` runs outside the lock, so that a
    /// thread which takes up another render meanwhile cannot wait for itself.
    pub fn get_or_learn(&self, key: String, learn: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let entries = || self.0.lock().expect("no thread panics with the lock");
        if let Some((_, learned)) = entries().iter().find(|entry| entry.0 == key) {
            return Ok(learned.clone());
        }
        let learned = learn()?;
        let mut entries = entries();
        entries.push_front((key, learned.clone()));
        entries.truncate(MAX_ENTRIES);
        Ok(learned)
    }
}
