//! Handlers for Ctrl-C, SIGTERM and SIGHUP, which ask a render to save its samples and end.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use brewster::CancelToken;
#[cfg(unix)]
use signal_hook::consts::SIGHUP;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::cli::failure::Failure;
use crate::cli::reporter::print_diagnostic;

/// The time within which a repeated signal counts once. `timeout` and some schedulers send one signal twice, to a
/// process and to its group.
const DEBOUNCE_TIME: Duration = Duration::from_millis(500);

static CAUGHT_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether `/proc` confirms that the process does not ignore `signal`. Under `nohup`, a render must go on through a
/// hangup.
#[cfg(unix)]
fn is_not_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|bits| bits >> (signal - 1) & 1 == 0)
}

/// Installs the signal handlers, and returns the token that they cancel. After the first signal, a further Ctrl-C quits at once.
pub fn install_handlers() -> Result<CancelToken, Failure> {
    let [quits_at_once, is_cancelled]: [Arc<AtomicBool>; 2] = Default::default();
    // The signal is recorded first, so that a cancelled render always has an exit status.
    let listen_for = |signal: i32| {
        flag::register_usize(signal, CAUGHT_SIGNAL.clone(), signal as usize)
            .and(flag::register(signal, is_cancelled.clone()))
    };
    let registered = flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, quits_at_once.clone())
        .and(listen_for(SIGINT))
        .and(listen_for(SIGTERM));
    // With SIGXFSZ caught, passing the limit on file size is an I/O error like a full disk, and does not end the
    // process.
    #[cfg(unix)]
    let registered = registered.and(flag::register(signal_hook::consts::SIGXFSZ, Arc::default()));
    #[cfg(unix)]
    let registered = match is_not_ignored(SIGHUP) {
        true => registered.and(listen_for(SIGHUP)),
        false => registered,
    };
    let watch = move || {
        while exit_status().is_none() {
            thread::sleep(DEBOUNCE_TIME / 5);
        }
        thread::sleep(DEBOUNCE_TIME);
        quits_at_once.store(true, Ordering::Relaxed);
        print_diagnostic("note", "saving when this sample is done. Ctrl-C now quits without saving");
    };
    let started = registered.and_then(|_| thread::Builder::new().spawn(watch));
    started.map(|_| is_cancelled.into()).map_err(|cause| Failure(format!("cannot listen for Ctrl-C: {cause}")))
}

/// The exit status that a shell would give for the signal that was caught, or `None` if there has been none.
pub fn exit_status() -> Option<u8> {
    Some(CAUGHT_SIGNAL.load(Ordering::Relaxed) as u8).filter(|&signal| signal > 0).map(|signal| 128 + signal)
}
