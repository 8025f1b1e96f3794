//! What the file's watcher, the render and the page's requests share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::orbit::Rig;
use super::subject::Subject;
use crate::Scene;

#[derive(Default)]
pub struct State {
    /// The last that loaded, with its camera as the user has moved it.
    pub scene: Option<(Arc<Scene>, Rig)>,
    /// It counts the changes to those, each of which starts the render again.
    pub edition: u64,
    /// The last good picture, and a count of all that there have been.
    pub subject: Option<Arc<Subject>>,
    pub version: u64,
    /// Whether the subject is of the latest edition, and has all its samples.
    pub is_done: bool,
    /// Why the file does not load, and why what did load does not render.
    pub file_error: Option<String>,
    pub render_error: Option<String>,
    pub warnings: Vec<String>,
}

impl State {
    pub fn show(&mut self, subject: Subject, is_done: bool) {
        (self.subject, self.version, self.is_done) = (Some(Arc::new(subject)), self.version + 1, is_done);
    }
}

pub struct Session {
    /// The file's.
    pub name: String,
    state: Mutex<State>,
    restarted: Condvar,
}

impl Session {
    pub fn new(name: String) -> Self {
        Self { name, state: Mutex::default(), restarted: Condvar::new() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// After a change to the `state`'s scene.
    pub fn restart(&self, state: &mut State) {
        (state.edition, state.is_done, state.render_error) = (state.edition + 1, false, None);
        self.restarted.notify_all();
    }

    /// The state, once it has an edition after this one.
    pub fn after(&self, edition: u64) -> MutexGuard<'_, State> {
        self.restarted
            .wait_while(self.state(), |state| state.edition == edition)
            .unwrap_or_else(PoisonError::into_inner)
    }
}
