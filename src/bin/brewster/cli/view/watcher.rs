//! Reloads the viewed scene or image whenever its file, or one that it reads, is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use brewster::image::{HdrFile, ReadSettings};
use brewster::view::OrbitCamera;
use brewster::{Options, Scene};

use super::flags::ViewArgs;
use super::session::{ViewedImage, ViewerSession};
use crate::cli::failure::{Failure, with_flags};
use crate::cli::reporter::print_diagnostic;
use crate::cli::values;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

type FileStamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> FileStamp {
    path.metadata().and_then(|data| Ok((data.modified()?, data.len()))).ok()
}

/// Loads the scene or the image into `session`, and returns the paths of the files that were read. `last` is the last
/// scene that loaded, whose unchanged meshes and images are used again.
pub fn load(
    arguments: &ViewArgs,
    session: &ViewerSession,
    last: &mut Option<Arc<Scene>>,
) -> Result<Vec<PathBuf>, Failure> {
    let path = &arguments.scene.path;
    if values::is_hdr_file(path) {
        let file = HdrFile::open(path, &ReadSettings::default())?;
        session.state().show(ViewedImage::File(Box::new(file)), true);
        return Ok(vec![path.clone()]);
    }
    let scene = match last {
        Some(last) => last.reload()?,
        None => arguments.scene.load(arguments.frame)?,
    };
    let scene = last.insert(Arc::new(scene));
    if !scene.has_camera() {
        return Err(Failure::new(
            "the scene has no `camera`, so it has no picture: `brewster render` reads its detectors",
        ));
    }
    // Whatever stops the scene from being rendered is reported by the render.
    let blind_spots = scene.blind_spots(&Options::default().stereo(None)).unwrap_or_default();
    let warnings = scene.warnings().iter().map(ToString::to_string).chain(blind_spots.iter().map(with_flags)).collect();
    let (inputs, own) = (scene.input_files().to_vec(), OrbitCamera::new(scene.clone())?);
    let mut state = session.state();
    state.camera = Some(state.camera.iter().fold(own, OrbitCamera::keeping_viewpoint_of));
    state.warnings = warnings;
    session.restart(&mut state);
    Ok(inputs)
}

pub fn run(arguments: &ViewArgs, session: &ViewerSession) {
    let (mut files, mut last) = (vec![arguments.scene.path.clone()], None);
    loop {
        // The files are stamped before the load, so that a save during it is not missed.
        let (start, earlier): (_, Vec<(PathBuf, FileStamp)>) =
            (Instant::now(), files.iter().map(|file| (file.clone(), stamp(file))).collect());
        let error = load(arguments, session, &mut last).map(|inputs| files = inputs).err().map(|failure| failure.0);
        if std::mem::replace(&mut session.state().file_error, error.clone()) != error {
            error.iter().for_each(|error| print_diagnostic("error", error));
        }
        let known =
            |file: &PathBuf| earlier.iter().find(|entry| entry.0 == *file).map_or_else(|| stamp(file), |entry| entry.1);
        let stamps: Vec<FileStamp> = files.iter().map(known).collect();
        // An error may lie in a file that no successful load has named, so a failed load is also retried at intervals.
        let retry = error.map(|_| Instant::now() + (10 * start.elapsed()).max(5 * POLL_INTERVAL));
        while files.iter().map(|file| stamp(file)).eq(stamps.iter().copied())
            && retry.is_none_or(|time| Instant::now() < time)
        {
            thread::sleep(POLL_INTERVAL);
        }
    }
}
