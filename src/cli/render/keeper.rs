//! The checkpoint of one picture: reading it, and replacing it without losing much work.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::Error;
use crate::cli::voice;
use crate::work::{self, Facts, Label, Snapshot, Work};

/// A render runs at least this many times as long as its checkpoints take to write.
const WORK_PER_WRITE: u32 = 20;
/// Less work than this is not worth setting aside.
const LEAST_SECONDS: f64 = 10.0;
/// What has been set aside gives way only to at least this share of its work.
const LEAST_SHARE: f64 = 0.1;

pub fn path_for(exr: &Path) -> PathBuf {
    exr.with_extension("checkpoint")
}

pub struct Keeper {
    path: PathBuf,
    /// Where a checkpoint goes that less work would replace, as after a quick look or a forgotten --resume.
    aside: PathBuf,
    /// Whether the render has gone on from that one.
    is_from_aside: bool,
    /// `None` if there are to be no checkpoints.
    interval: Option<Duration>,
    due: Instant,
}

fn seconds_in(path: &Path) -> f64 {
    work::read_label(path).map_or(0.0, |label| label.seconds)
}

impl Keeper {
    pub fn new(exr: &Path, interval: Option<Duration>) -> Self {
        let (path, aside) = (path_for(exr), exr.with_extension("checkpoint.old"));
        Self { path, aside, is_from_aside: false, interval, due: Instant::now() + interval.unwrap_or_default() }
    }

    /// The work in the checkpoint, or else in the `shard` file; or what was set aside, if that is more of this render.
    /// Unless the user `names_integrator`, any will do, because another release may have chosen another.
    pub fn recall(
        &mut self,
        facts: &Facts,
        names_integrator: bool,
        shard: Option<&Path>,
    ) -> Result<Option<Work>, Error> {
        let differences = |label: &Label| {
            let mut wanted = facts.clone();
            wanted.0.extend(
                label.facts.0.clone().into_iter().filter(|fact| fact.0 == Facts::INTEGRATOR && !names_integrator),
            );
            wanted.differences(&label.facts)
        };
        let own = [Some(self.path.as_path()), shard].into_iter().flatten().find(|path| path.exists());
        let own = own.map(|path| work::read_label(path).map(|label| (path, label))).transpose()?;
        let own_seconds = own.as_ref().filter(|own| differences(&own.1).is_none()).map_or(0.0, |own| own.1.seconds);
        if work::read_label(&self.aside).is_ok_and(|label| differences(&label).is_none() && label.seconds > own_seconds)
        {
            self.is_from_aside = true;
            voice::complain(
                "note",
                format_args!("going on from {}, which has the most of this render", self.aside.display()),
            );
            return work::read(&self.aside).map(Some);
        }
        let Some((path, label)) = own else {
            voice::complain_once("note", ["there is no checkpoint to resume from, so the picture starts afresh"]);
            return Ok(None);
        };
        match differences(&label) {
            None => work::read(path).map(Some),
            Some(differences) => Err(Error::new(format!(
                "this render cannot go on from {}, because it has {differences}. Undo that, or leave out --resume to start afresh",
                path.display()
            ))),
        }
    }

    pub fn is_due(&self) -> bool {
        self.interval.is_some() && Instant::now() >= self.due
    }

    /// Before work of so many `seconds` replaces the checkpoint.
    fn set_aside(&self, seconds: f64) {
        let there = seconds_in(&self.path);
        let is_worth_it = there > seconds.max(LEAST_SECONDS) && there > LEAST_SHARE * seconds_in(&self.aside);
        if is_worth_it && !self.is_from_aside && std::fs::rename(&self.path, &self.aside).is_ok() {
            let aside = self.aside.display();
            voice::complain(
                "note",
                format_args!(
                    "the {there:.0} s of an earlier render are now in {aside}: its command with --resume goes on from there"
                ),
            );
        }
    }

    /// Whether the work is now safe. A failure is only a warning, because the picture may still be saved.
    pub fn save(&mut self, snapshot: Snapshot) -> bool {
        let (Some(interval), start) = (self.interval, Instant::now()) else { return false };
        self.set_aside(snapshot.label.seconds);
        let saved = work::write_checkpoint(snapshot, &self.path);
        if saved.is_ok() && std::mem::take(&mut self.is_from_aside) {
            let _ = std::fs::remove_file(&self.aside);
        }
        self.due = Instant::now() + interval.max(start.elapsed() * WORK_PER_WRITE);
        voice::warn(saved.as_ref().err());
        saved.is_ok()
    }
}
