//! Checkpointing of one frame: saving at intervals, and resuming.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::backup::{self, backup_path};
use super::event::Reporter;
use super::file;
use super::identity::RenderIdentity;
use super::state::{RenderMetadata, RenderSnapshot, RenderState};
use crate::message::message;
use crate::output::{self, OutputLock};
use crate::{Error, ErrorKind, Setting};

/// A render runs at least this many times as long as its checkpoints take to write.
const RENDER_TO_WRITE_RATIO: u32 = 20;

/// Deletes the checkpoint at `path` if it is of the same render as `metadata` and has no more render time, so that it
/// is no longer needed.
pub fn discard(path: &Path, metadata: &RenderMetadata) {
    let is_own = |existing: RenderMetadata| {
        (&existing.facts, existing.shard) == (&metadata.facts, metadata.shard)
            && existing.seconds <= metadata.seconds
            && !existing.has_other_physics_version()
    };
    if metadata_in(path).is_some_and(is_own) {
        let _ = std::fs::remove_file(path);
    }
}

fn metadata_in(path: &Path) -> Option<RenderMetadata> {
    file::read_metadata(path).ok()
}

/// The error for a stored render that has these `differences`. `subject` starts the sentence, and ends before "has".
pub fn mismatch_error(subject: String, differences: &str) -> Error {
    let advice = message![". Undo that, or leave out ", Setting::Resume, " to start afresh"];
    Error::of(ErrorKind::CannotResume, message![subject, " has ", differences, advice])
}

/// Saves and resumes the checkpoint of one frame, and holds the lock on the frame's output.
pub struct Checkpointer<'a> {
    path: PathBuf,
    /// The scene's fingerprint.
    fingerprint: String,
    /// The backup file that the render resumed from, if any.
    resumed_backup: Option<PathBuf>,
    /// The time between checkpoints, or `None` if they are off.
    interval: Option<Duration>,
    due: Instant,
    output_lock: OutputLock,
    /// The disk space that is reserved between writes, in bytes.
    reserved_bytes: u64,
    reporter: &'a Reporter<'a>,
}

impl<'a> Checkpointer<'a> {
    /// Locks the output `exr`. Fails if another render has locked it, or if the checkpoint at `path` cannot be written.
    pub fn new(
        exr: &Path,
        path: PathBuf,
        fingerprint: &str,
        interval: Option<Duration>,
        reporter: &'a Reporter<'a>,
    ) -> Result<Self, Error> {
        let (due, output_lock) = (Instant::now() + interval.unwrap_or_default(), OutputLock::new(exr, "")?);
        interval.iter().try_for_each(|_| output::check_writable(&path))?;
        Ok(Self {
            path,
            fingerprint: fingerprint.into(),
            resumed_backup: None,
            interval,
            due,
            output_lock,
            reserved_bytes: 0,
            reporter,
        })
    }

    /// Reserves `bytes` of disk space until [`Self::release_space`] is called.
    pub fn reserve_space(&mut self, bytes: u64) -> Result<(), Error> {
        self.reserved_bytes = bytes;
        self.output_lock.reserve(bytes)
    }

    /// Releases the reserved disk space, for the files that are about to be written.
    pub fn release_space(&mut self) {
        self.reserved_bytes = 0;
        self.output_lock.release();
    }

    /// Loads the stored state that has the most of this render, and returns it with its path. The candidates are the
    /// checkpoint, the file of the `shard` (a path, with an index and a count), and the backups of either. `wanted`
    /// gives the [`RenderIdentity`] that a candidate with given metadata must have.
    pub fn resume(
        &mut self,
        wanted: impl Fn(&RenderMetadata) -> RenderIdentity,
        shard: Option<(&Path, (u32, u32))>,
    ) -> Result<Option<(RenderState, PathBuf)>, Error> {
        let differences = |metadata: &RenderMetadata| wanted(metadata).differences(&metadata.facts);
        let paths: Vec<PathBuf> = [self.path.clone()].into_iter().chain(shard.map(|shard| shard.0.into())).collect();
        // Candidates rank first by having this release's physics version, then by being of this scene, then by time.
        let is_of_scene = |metadata: &RenderMetadata| metadata.facts.is_of_scene(&self.fingerprint);
        let rank = |metadata: &RenderMetadata| {
            (!metadata.has_other_physics_version(), is_of_scene(metadata), metadata.seconds)
        };
        let backups = paths
            .iter()
            .map(|path| backup_path(path))
            .filter_map(|path| Some((metadata_in(&path).filter(is_of_scene)?, path)));
        let own = paths.iter().filter_map(|path| Some((metadata_in(path)?, path.clone())));
        let fits =
            |metadata: &RenderMetadata| differences(metadata).is_none() && metadata.shard == shard.map(|shard| shard.1);
        let all = backups.chain(own).filter(|entry| fits(&entry.0));
        if let Some((_, path)) = all.reduce(|best, next| if rank(&best.0) > rank(&next.0) { best } else { next }) {
            if !paths.contains(&path) {
                self.resumed_backup = Some(path.clone());
                self.reporter.note(format!("going on from {}, which has the most of this render", path.display()));
            }
            return Ok(Some((file::read(&path)?, path)));
        }
        let Some(path) = paths.iter().find(|path| path.exists()) else {
            self.reporter.note("there is no checkpoint to resume from, so the picture starts afresh");
            return Ok(None);
        };
        let (metadata, name) = (file::read_metadata(path)?, path.display());
        let Some(differences) = differences(&metadata) else {
            let (index, count) = metadata.shard.unwrap_or_default();
            self.reporter.note(format!("{name} holds shard {index}/{count}, so this one starts afresh"));
            return Ok(None);
        };
        Err(mismatch_error(format!("this render cannot go on from {name}, because it"), &differences).with_path(path))
    }

    pub fn is_due(&self) -> bool {
        self.interval.is_some() && Instant::now() >= self.due
    }

    /// Replaces the file at `path` by calling `write`, which saves a render that took `seconds`. A longer render that
    /// is there is backed up first.
    pub fn replace(
        &mut self,
        path: &Path,
        seconds: f64,
        write: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let is_from_backup = self.resumed_backup.as_ref().is_some_and(|backup| *backup == backup_path(path));
        if is_from_backup {
            backup::keep_superseded(path, self.reporter)
        } else {
            backup::keep_longer(path, seconds, self.reporter)
        }?;
        self.output_lock.release();
        let written = write();
        if self.reserved_bytes > 0 {
            let _ = self.output_lock.reserve(self.reserved_bytes);
        }
        if let Some(backup) = self.resumed_backup.take_if(|_| is_from_backup && written.is_ok()) {
            backup::keep_superseded(&backup, self.reporter)?;
            let _ = std::fs::remove_file(backup);
        }
        written
    }

    /// Writes a checkpoint, and returns whether that succeeded. A failure is only a warning, because the image may
    /// still be saved.
    pub fn save(&mut self, snapshot: RenderSnapshot) -> bool {
        let (Some(interval), start, path) = (self.interval, Instant::now(), self.path.clone()) else { return false };
        let saved = self.replace(&path, snapshot.metadata.seconds, || file::write_checkpoint(snapshot, &path));
        self.due = Instant::now() + interval.max(start.elapsed() * RENDER_TO_WRITE_RATIO);
        saved.inspect_err(|error| self.reporter.warn(error.message().clone())).is_ok()
    }
}
