//! The checkpoint of one picture: reading it, and deciding when to replace it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::cli::voice;
use crate::work::{self, Facts, Snapshot, Work};
use crate::{Error, Integrator};

/// A render runs at least this many times as long as its checkpoints take to write.
const WORK_PER_WRITE: u32 = 20;

pub fn path_for(exr: &Path) -> PathBuf {
    exr.with_extension("checkpoint")
}

pub struct Keeper {
    path: PathBuf,
    /// `None` if there are to be no checkpoints.
    interval: Option<Duration>,
    due: Instant,
    /// The work in an unfinished checkpoint of the same picture, which nothing less may replace.
    protected_seconds: f64,
}

impl Keeper {
    pub fn new(exr: &Path, interval: Option<Duration>) -> Self {
        Self {
            path: path_for(exr),
            interval,
            due: Instant::now() + interval.unwrap_or_default(),
            protected_seconds: 0.0,
        }
    }

    /// The checkpoint, or else the `shard` file, if either is there.
    fn source<'a>(&'a self, shard: Option<&'a Path>) -> Option<&'a Path> {
        [Some(self.path.as_path()), shard].into_iter().flatten().find(|path| path.exists())
    }

    /// The one that made the work there.
    pub fn integrator(&self, shard: Option<&Path>) -> Option<Integrator> {
        let name = work::read_label(self.source(shard)?).ok()?.facts.0.remove(Facts::INTEGRATOR)?;
        super::flags::integrator(&name).ok()
    }

    /// The work there.
    pub fn recall(&self, facts: &Facts, shard: Option<&Path>) -> Result<Option<Work>, Error> {
        let Some(path) = self.source(shard) else {
            voice::complain_once("note", ["there is no checkpoint to resume from, so the picture starts afresh"]);
            return Ok(None);
        };
        match facts.differences(&work::read_label(path)?.facts) {
            None => work::read(path).map(Some),
            Some(differences) => Err(Error::new(format!(
                "this render cannot go on from {}, because it has {differences}. Undo that, or leave out --resume to start afresh",
                path.display()
            ))),
        }
    }

    /// For a render that starts afresh, perhaps because --resume was forgotten.
    pub fn protect(&mut self, facts: &Facts) {
        if let Some(label) =
            work::read_label(&self.path).ok().filter(|label| !label.is_finished && label.facts == *facts)
        {
            self.protected_seconds = label.seconds;
            let (path, seconds) = (self.path.display(), label.seconds);
            voice::complain(
                "note",
                format_args!(
                    "{path} holds {seconds:.1} s of this render, and stays until this run has more: --resume would go on from it"
                ),
            );
        }
    }

    pub fn is_due(&self) -> bool {
        self.interval.is_some() && Instant::now() >= self.due
    }

    /// Whether the work is now safe. A failure is only a warning, because the picture may still be saved.
    pub fn save(&mut self, snapshot: Snapshot) -> bool {
        let (Some(interval), start) = (self.interval, Instant::now()) else { return false };
        let is_wanted = snapshot.label.seconds > self.protected_seconds;
        let saved = if is_wanted { work::write_checkpoint(snapshot, &self.path) } else { Ok(()) };
        self.due = Instant::now() + interval.max(start.elapsed() * WORK_PER_WRITE);
        voice::warn(saved.as_ref().err());
        saved.is_ok()
    }
}
