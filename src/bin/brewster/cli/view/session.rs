//! The state that the viewer's file watcher, render thread and HTTP requests share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use brewster::Film;
use brewster::image::{HdrFile, Picture};
use brewster::view::OrbitCamera;

/// The image that the viewer shows.
pub enum ViewedImage {
    Film(Box<Film>),
    File(Box<HdrFile>),
}

impl ViewedImage {
    pub fn picture(&self) -> Picture<'_> {
        match self {
            Self::Film(film) => Picture::Film(film),
            Self::File(file) => Picture::File(file),
        }
    }
}

#[derive(Default)]
pub struct ViewerState {
    /// The last scene that loaded, with its camera as the user has moved it.
    pub camera: Option<OrbitCamera>,
    /// The number of changes to the scene or its camera, each of which restarts the render.
    pub generation: u64,
    /// The last image that was rendered or loaded successfully.
    pub image: Option<Arc<ViewedImage>>,
    /// The number of images that have been shown, by which the page notices a new one.
    pub image_version: u64,
    /// Whether the image is of the latest scene and camera, and has all its samples.
    pub is_done: bool,
    /// The error from the latest load of the file, if that failed.
    pub file_error: Option<String>,
    /// The error from rendering the scene that did load, if that failed.
    pub render_error: Option<String>,
    pub warnings: Vec<String>,
}

impl ViewerState {
    pub fn show(&mut self, image: ViewedImage, is_done: bool) {
        (self.image, self.image_version, self.is_done) = (Some(Arc::new(image)), self.image_version + 1, is_done);
    }
}

pub struct ViewerSession {
    /// The name of the file that is being viewed.
    pub name: String,
    state: Mutex<ViewerState>,
    restarted: Condvar,
}

impl ViewerSession {
    pub fn new(name: String) -> Self {
        Self { name, state: Mutex::default(), restarted: Condvar::new() }
    }

    pub fn state(&self) -> MutexGuard<'_, ViewerState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Restarts the render. Call this after changing the scene or the camera in `state`.
    pub fn restart(&self, state: &mut ViewerState) {
        (state.generation, state.is_done, state.render_error) = (state.generation + 1, false, None);
        self.restarted.notify_all();
    }

    /// Waits until the render has been restarted since `generation`, and returns the locked state.
    pub fn wait_for_restart(&self, generation: u64) -> MutexGuard<'_, ViewerState> {
        self.restarted
            .wait_while(self.state(), |state| state.generation == generation)
            .unwrap_or_else(PoisonError::into_inner)
    }
}
