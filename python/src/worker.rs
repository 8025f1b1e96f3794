//! Runs the library's work on other threads. Meanwhile Python has its lock, and can handle Ctrl-C and show progress.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use brewster::{CancelToken, Error};
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError};
use pyo3::prelude::*;
use rayon::ThreadPool;

use crate::errors::to_exception;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// The stack of a main thread, which the deepest scene needs.
const STACK_BYTES: usize = 8 << 20;

/// The fraction of some work that is done, and words for what it is doing.
pub type ProgressReport = (f64, String);

enum Report<T> {
    Progress(ProgressReport),
    Done(std::thread::Result<Result<T, Error>>),
}

/// The pool of this many threads, or for 0 of all the cores.
fn pool(threads: usize) -> PyResult<Arc<ThreadPool>> {
    /// The last pool, with the id of its process and its threads.
    static LAST: Mutex<Option<(u32, usize, Arc<ThreadPool>)>> = Mutex::new(None);
    let (mut last, process) = (LAST.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    // The child of a fork has none of its parent's threads, so it can neither use them nor stop them.
    std::mem::forget(last.take_if(|last| last.0 != process));
    if let Some((_, _, pool)) = last.as_ref().filter(|last| last.1 == threads) {
        return Ok(pool.clone());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|cause| PyRuntimeError::new_err(format!("cannot start the threads: {cause}")))?;
    Ok(last.insert((process, threads, pool.into())).2.clone())
}

/// How work is watched.
#[derive(Default)]
pub struct Watch<'py> {
    pub threads: usize,
    pub cancel: CancelToken,
    /// Whether the work makes a result of what it has when it is cancelled. The first Ctrl-C then waits for that.
    pub keeps_partial_result: bool,
    /// A function of the two parts of a [`ProgressReport`].
    pub on_progress: Option<Bound<'py, PyAny>>,
}

impl Watch<'_> {
    /// Returns the result of `work`, and whether Ctrl-C has been pressed meanwhile. On any other exception the work is
    /// cancelled, and left to end by itself.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&dyn Fn(ProgressReport)) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<(T, bool)> {
        let (sender, mut receiver) = channel();
        pool(self.threads)?.spawn(move || {
            let outcome =
                catch_unwind(AssertUnwindSafe(|| work(&|progress| drop(sender.send(Report::Progress(progress))))));
            drop(sender.send(Report::Done(outcome)));
        });
        loop {
            let waiting = &mut receiver;
            let shown = match py.detach(move || waiting.recv_timeout(SIGNAL_INTERVAL)) {
                Ok(Report::Done(Ok(outcome))) => {
                    return Ok((outcome.map_err(to_exception)?, self.cancel.is_cancelled()));
                }
                Ok(Report::Done(Err(panic))) => {
                    let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                    return Err(PyRuntimeError::new_err(format!(
                        "Brewster has a bug, and gave up: {}",
                        words.unwrap_or_default()
                    )));
                }
                Ok(Report::Progress(progress)) => {
                    self.on_progress.iter().try_for_each(|show| show.call1(&progress).map(drop))
                }
                Err(RecvTimeoutError::Timeout) => Ok(()),
                Err(RecvTimeoutError::Disconnected) => unreachable!("the work reports its end"),
            };
            if let Err(error) = shown.and_then(|()| py.check_signals()) {
                let waits = self.keeps_partial_result
                    && !self.cancel.is_cancelled()
                    && error.is_instance_of::<PyKeyboardInterrupt>(py);
                self.cancel.cancel();
                waits.then_some(()).ok_or(error)?;
            }
        }
    }
}

/// Runs `work` that reports no progress.
pub fn run<T: Send + 'static>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> PyResult<T> {
    Ok(Watch::default().run(py, |_| work())?.0)
}

/// Panics as a fault deep in a render would, for the test that Python survives one.
#[pyfunction]
pub fn provoke_panic(py: Python) -> PyResult<()> {
    run(py, || rayon::join(|| Ok(()), || panic!("it was asked to")).0)
}
