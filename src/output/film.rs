//! The two ways to save a film with no choices to make.

use std::path::Path;

use glam::DVec3;
use rayon::prelude::*;

use super::exr::{self, ExrFormat};
use super::frame::{Encoding, write_frame};
use crate::vision::{Look, Operator, Settings, Sight};
use crate::{Error, Film};

/// A narrower view is taken to be magnified to this many degrees, as in a telescope.
pub const NARROWEST_FOV: f64 = 20.0;

/// Saves linear Rec.709, alpha and scotopic luminance, with the film's bands and light groups if it has any. RGB times
/// the file's `whiteLuminance` is cd/m².
pub fn write_exr(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    exr::write_film(film, path.as_ref(), &ExrFormat::default()).map(|_| ())
}

/// Saves what an adapted eye would see. The model may improve from release to release, so take measurements from the
/// film or its EXR.
pub fn write_png(film: &Film, path: impl AsRef<Path>) -> Result<(), Error> {
    write_view(film, path.as_ref()).map(|_| ())
}

/// The same, returning the adaptation luminance.
pub fn write_view(film: &Film, path: &Path) -> Result<f64, Error> {
    let ((width, height), settings) = (film.size(), Settings::of(Operator::Eye));
    let cell = |at: usize| {
        DVec3::from(film.rgb(at % width, at / width)).extend(film.scotopic(at % width, at / width)).as_vec4()
    };
    let cells = (0..width * height).into_par_iter().map(cell).collect();
    let sight = Sight::new((width, cells), 1.0, true, film.shot.fov.max(NARROWEST_FOV), &settings);
    let look = Look::at(&sight, &settings);
    write_frame(path, (Encoding::Png8, settings.display), look.show(&sight, None, &settings))?;
    Ok(look.level.x)
}
