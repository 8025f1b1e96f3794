//! Renders a frame sequence and its animation, and resumes it from its record.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::backup::ReplacedFrame;
use super::event::{Event, Reporter};
use super::frame::JobRunner;
use super::identity::RenderIdentity;
use super::paths::{OutputPaths, checkpoint_path, preview_encoding};
use super::record::{FinishedFrame, SequenceRecord};
use super::results::ResultFiles;
use super::settings::{Checkpoints, RenderJob};
use super::state::StoppingCriteria;
use super::{animation, checkpointer, command_line, preflight, warnings};
use crate::message::message;
use crate::output::film::{AdaptingViewer, EyeImages};
use crate::output::frame::{numbered, write_frame, write_frames};
use crate::output::{self, FileDigest, OutputLock};
use crate::{Error, ErrorKind, Scene, Setting, import};

impl RenderJob {
    /// Renders the `frames` of a scene, counted from 1, and their animation. Each frame's files are complete as soon as
    /// it is rendered, and its results come as an [`Event::FrameWritten`].
    ///
    /// The frame's number takes the place of any run of `#` in the output's name, and otherwise comes before `.exr`. A
    /// record beside the animation says which frames are finished, and a resumed job passes over them.
    pub fn render_sequence(
        &self,
        scene: &Scene,
        frames: RangeInclusive<u32>,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<(), Error> {
        preflight::check_frames(&frames)?;
        // A goal that is out of range must not take the place of the one in the record.
        self.options.budget(&scene.compiled, scene.has_camera())?;
        let (given, reporter) = (OutputPaths::from_path(&self.output)?, &Reporter::new(on_event));
        let record = SequenceRecord::read(&record_path(&given.for_sequence()));
        let record = if self.resume { record? } else { record.unwrap_or_default() };
        JobRunner::new(self, scene, None, reporter)?.render_sequence(scene, frames, &given, record)
    }
}

/// The settings that the sequence with this `output` was begun with, as flags of the `brewster` program, by which that
/// goes on with it. They are those of the smallest job that covers the `frames`, or else of the largest job. There are
/// none if the sequence has no record.
pub fn recorded_flags(output: &Path, frames: Option<&RangeInclusive<u32>>) -> Result<Vec<String>, Error> {
    let record = SequenceRecord::read(&record_path(&OutputPaths::from_path(output)?.for_sequence()))?;
    Ok(record.flags_for(frames).to_vec())
}

fn record_path(outputs: &OutputPaths) -> PathBuf {
    outputs.preview.with_extension("sequence")
}

fn result_digests(scene: &Scene, exr: &Path) -> Vec<FileDigest> {
    preflight::result_paths(scene, exr).iter().filter_map(|path| FileDigest::of(path)).collect()
}

impl JobRunner<'_> {
    /// Whether a resumed job can skip a frame whose checkpoint is gone, because its files have all that is asked for. A
    /// frame with other settings is an error, unless it `is_shared` with another job.
    fn is_done(&self, scene: &Scene, exr: &Path, finished: &FinishedFrame, is_shared: bool) -> Result<bool, Error> {
        let metadata = &finished.label;
        if !self.job.resume || checkpoint_path(scene, exr).exists() || result_digests(scene, exr) != finished.files {
            return Ok(false);
        }
        let own = RenderIdentity::of(&scene.compiled, &self.options, &self.fingerprint(scene)?)?;
        let differences = self.required_identity(&own, metadata).differences(&metadata.facts);
        if differences.is_none() && finished.falls_short_of(StoppingCriteria::of(&self.options).or(metadata.goal)) {
            self.reporter.note("finished frames have no checkpoints to add to, so they are rendered again");
            return Ok(false);
        }
        let has_other_output_settings =
            !self.output_settings.has_format_of(&metadata.finish) || (self.job.denoise && !metadata.finish.denoises);
        match differences.or(has_other_output_settings.then(|| "another format or denoising".into())) {
            None => Ok(true),
            Some(_) if is_shared => Ok(false),
            Some(differences) => {
                let subject = format!("frame {} is finished, and this render", metadata.frame);
                Err(checkpointer::mismatch_error(subject, &differences).with_path(exr))
            }
        }
    }

    /// Renders one frame and writes its files. Returns its entry for the record and, if there is a camera, its image
    /// for tone mapping.
    fn render_frame(
        &self,
        scene: &Scene,
        number: u32,
        outputs: &OutputPaths,
        replaced: ReplacedFrame,
    ) -> Result<(FinishedFrame, Option<EyeImages>), Error> {
        let not_begun = || {
            let advice = message!["run it again with ", Setting::Resume, " to go on"];
            Error::of(ErrorKind::Cancelled, message![format!("frame {number} has taken no sample: "), advice])
        };
        self.options.cancel.check().map_err(|_| not_begun())?;
        let (start, scene, exr) = (Instant::now(), &scene.at_frame(number)?, &outputs.at_frame(number).exr);
        self.reporter.warn_of(warnings::of_scene(scene, &self.options));
        let rendered = self
            .render_or_resume(scene, start, exr)
            .map_err(|error| if error.kind() == ErrorKind::Cancelled { not_begun() } else { error })?;
        let (label, samples) = (rendered.state.metadata.clone(), rendered.state.samples());
        let output = self
            .write(scene, rendered, ResultFiles { exr, preview: None, replaced })
            .map_err(|error| error.preceded_by(format!("at frame {number}, ")))?;
        let finished = FinishedFrame { label, samples, files: result_digests(scene, exr) };
        finished.append(&record_path(outputs))?;
        Ok((finished, output.rendering.map(|rendering| EyeImages::of_film(&rendering.film))))
    }

    fn render_sequence(
        &self,
        scene: &Scene,
        numbers: RangeInclusive<u32>,
        given: &OutputPaths,
        mut record: SequenceRecord,
    ) -> Result<(), Error> {
        let (outputs, has_camera) = (&given.for_sequence(), scene.has_camera());
        let _lock = OutputLock::new(&outputs.preview, &format!("{numbers:?}"))?;
        let writes_frame_previews = import::extension(&self.job.output) == "png";
        let preview_path =
            |number: u32| numbered(&given.preview, number as usize).filter(|_| writes_frame_previews && has_camera);
        let mut wanted = Vec::new();
        for number in numbers.clone() {
            let own = outputs.at_frame(number);
            preflight::check_outputs(scene, &self.options, &own)?;
            preview_path(number).iter().try_for_each(|path| output::check_writable(path))?;
            let is_shared = record.is_in_other_job(&numbers, number);
            let is_done =
                |finished: &FinishedFrame| self.is_done(&scene.at_frame(number)?, &own.exr, finished, is_shared);
            if !record.frames.get(&number).map_or(Ok(false), is_done)? {
                wanted.push(number);
            }
        }
        let is_whole = numbers.clone().filter_map(preview_path).all(|path| path.exists())
            && (!has_camera || animation::png_frame_count(&outputs.preview) as usize >= numbers.clone().count());
        let written = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
        let is_stale = has_camera
            && numbers.clone().any(|number| written(&outputs.at_frame(number).exr) > written(&outputs.preview));
        if wanted.is_empty() && is_whole && !is_stale {
            self.reporter.note("the sequence is finished, so there is nothing to add");
            return Ok(());
        }
        preflight::announce_integrator(scene, &self.options, self.reporter)?;
        if !scene.has_keyframes() {
            self.reporter.warn("nothing in the scene has `Keys`, so all its frames are the same");
        }
        record.add_job(numbers.clone(), command_line::flags(self.job, scene, None), self.job.resume);
        record.write(&record_path(outputs))?;

        let seconds = record.total_seconds();
        let mut render = |number: u32| {
            let existing = record.frames.get(&number);
            let replaced =
                existing.map_or(ReplacedFrame::Unrecorded, |existing| ReplacedFrame::Recorded(existing, seconds));
            let (finished, views) = self.render_frame(scene, number, outputs, replaced)?;
            record.frames.insert(number, finished);
            Ok::<_, Error>(views)
        };
        if has_camera {
            let (span, path) =
                animation::range_and_path(scene, &self.options, outputs, numbers.clone(), self.reporter)?;
            let (mut viewer, fps, mut last_size) =
                (AdaptingViewer::default(), scene.compiled.settings.animation.fps, None);
            let show = |number: u32| {
                let rendered = if wanted.binary_search(&number).is_ok() { render(number)? } else { None };
                let views =
                    rendered.map_or_else(|| animation::read_frame(scene, &self.options, outputs, number), Ok)?;
                if *last_size.get_or_insert(views.size()) != views.size() {
                    return Err(Error::invalid(format!("frame {number} is not the same size as those before it")));
                }
                let frame = viewer.tone_map(views, 1.0 / fps);
                if let Some(path) = preview_path(number).filter(|_| numbers.contains(&number)) {
                    write_frame(&path, preview_encoding(&path), frame.clone())?;
                }
                Ok(frame)
            };
            write_frames(&path, preview_encoding(&path), fps, (*span.start()..span.end() + 1).map(show))?;
            self.reporter.send(Event::AnimationWritten(&path));
            self.reporter.send(Event::Written(&[path]));
        } else {
            wanted.iter().try_for_each(|&number| render(number).map(drop))?;
        }
        // Checkpoints are several times the size of the frames, so they stay only if they were asked for.
        if self.job.checkpoints == Checkpoints::Automatic {
            let finished = record.frames.range(numbers);
            finished.for_each(|(&number, finished)| {
                checkpointer::discard(&checkpoint_path(scene, &outputs.at_frame(number).exr), &finished.label)
            });
        }
        Ok(())
    }
}
