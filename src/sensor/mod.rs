//! What measures the light: the camera, and the film behind it.

mod camera;
mod film;

pub use camera::Camera;
pub use film::{Exposure, Film, FilmChunk};
