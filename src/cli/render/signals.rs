//! Ctrl-C and SIGTERM, which ask a render to save what it has and end.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::Error;

/// `timeout` and some schedulers send one signal twice, to a process and to its group. Within this time it counts once.
const ECHO: Duration = Duration::from_millis(500);

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on. A later Ctrl-C quits at once.
pub fn catch() -> Result<(), Error> {
    let is_impatient = Arc::new(AtomicBool::new(false));
    let registered = flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, is_impatient.clone())
        .and(flag::register_usize(SIGINT, CAUGHT.clone(), SIGINT as usize))
        .and(flag::register_usize(SIGTERM, CAUGHT.clone(), SIGTERM as usize));
    // Caught, a limit on the size of files is an error like a full disk's, and does not end the process.
    #[cfg(unix)]
    let registered = registered.and(flag::register(signal_hook::consts::SIGXFSZ, Arc::default()));
    let watch = move || {
        while status().is_none() {
            thread::sleep(ECHO / 5);
        }
        thread::sleep(ECHO);
        is_impatient.store(true, Ordering::Relaxed);
        crate::cli::complain("note", "saving when this sample is done. Ctrl-C now quits without saving");
    };
    let started = registered.and_then(|_| thread::Builder::new().spawn(watch));
    started.map(|_| ()).map_err(|cause| Error::new(format!("cannot listen for Ctrl-C: {cause}")))
}

/// The exit status for the signal that has come, as a shell would give it.
pub fn status() -> Option<u8> {
    Some(CAUGHT.load(Ordering::Relaxed) as u8).filter(|&signal| signal > 0).map(|signal| 128 + signal)
}
