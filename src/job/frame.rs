//! Renders one frame of a [`RenderJob`], afresh or from its stored work, and writes it as a still or as a shard.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::backup::{self, ReplacedFrame};
use super::checkpointer::{self, Checkpointer};
use super::event::{Event, FrameOutput, Reporter};
use super::identity::RenderIdentity;
use super::paths::{OutputPaths, checkpoint_path};
use super::results::{self, ResultFiles};
use super::settings::RenderJob;
use super::stages::FrameStages;
use super::state::{OutputSettings, PHYSICS_VERSION, RenderMetadata, RenderState, StoppingCriteria};
use super::{preflight, superseded, warnings};
use crate::denoise::{Denoiser, GUIDE_AOVS};
use crate::message::message;
use crate::output::{self, FileDigest, ProtectedInputs};
use crate::{Error, ErrorKind, Options, Scene, Setting, import};

impl RenderJob {
    /// Renders the scene's image, reads its detectors and writes their files.
    pub fn render_still(&self, scene: &Scene, on_event: &mut dyn FnMut(Event)) -> Result<FrameOutput, Error> {
        let (start, reporter) = (self.started.unwrap_or_else(Instant::now), &Reporter::new(on_event));
        let (outputs, runner) = (OutputPaths::from_path(&self.output)?, JobRunner::new(self, scene, None, reporter)?);
        preflight::check_outputs(scene, &runner.options, &outputs)?;
        preflight::announce_integrator(scene, &runner.options, reporter)?;
        let rendered = runner.render_or_resume(scene, start, &outputs.exr)?;
        let files =
            ResultFiles { exr: &outputs.exr, preview: Some(&outputs.preview), replaced: ReplacedFrame::Unknown };
        runner.write(scene, rendered, files)
    }

    /// Renders the share `index`, counted from 0, of `count` equal shares of the samples, and writes it as one EXR for
    /// [`merge`](super::merge()). The options must give a number of samples, and not a time or a noise target.
    pub fn render_shard(
        &self,
        scene: &Scene,
        index: u32,
        count: u32,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<FrameOutput, Error> {
        preflight::check_shard(index, count)?;
        let (start, reporter) = (self.started.unwrap_or_else(Instant::now), &Reporter::new(on_event));
        let exr = &OutputPaths::from_path(&self.output)?.exr;
        let runner = JobRunner::new(self, scene, Some((index, count)), reporter)?;
        output::check_writable(exr)?;
        preflight::announce_integrator(scene, &runner.options, reporter)?;
        let mut rendered = runner.render_or_resume(scene, start, exr)?;
        let (own, mut image_files) = (&rendered.state.metadata, Vec::new());
        // A shard of another physics version that already holds these samples is left unchanged.
        let holds_these_samples = |there: RenderMetadata| there.facts == own.facts && there.seconds >= own.seconds;
        if !(own.has_other_physics_version() && superseded::read_metadata(exr).is_some_and(holds_these_samples)) {
            rendered.checkpointer.replace(exr, own.seconds, || results::write_shard(&rendered.state, exr, reporter))?;
            image_files.push(exr.clone());
        }
        checkpointer::discard(&checkpoint_path(scene, exr), own);
        let outcome = rendered.check_finished();
        let output = FrameOutput { image_files, ..results::unwritten(rendered.state, start) };
        reporter.send(Event::FrameWritten(&output));
        outcome.map(|()| output)
    }
}

/// A [`RenderJob`] that has been checked against its scene, with all that its frames share.
pub struct JobRunner<'a> {
    pub job: &'a RenderJob,
    /// The job's options, with the shard if there is one.
    pub options: Options,
    pub output_settings: OutputSettings,
    pub reporter: &'a Reporter<'a>,
    /// For a shard, the scene's files that a merge must not replace. See [`RenderMetadata::inputs`].
    inputs: Vec<FileDigest>,
    /// The fingerprint of the latest frame, with the revision of the files that it was taken of.
    fingerprint: RefCell<(String, u64)>,
    denoiser: Option<Denoiser>,
    _protected: ProtectedInputs,
}

/// The result of rendering one frame, before its output files are written.
pub struct RenderedFrame<'a> {
    pub state: RenderState,
    /// Holds the lock on the output until the files are written.
    checkpointer: Checkpointer<'a>,
    start: Instant,
    /// Whether this run has saved the samples in a checkpoint, or will save them in a shard.
    is_checkpointed: bool,
    /// The error to report if the stored render falls short of the request and, having another physics version, could
    /// not be added to.
    resume_error: Option<Error>,
}

impl RenderedFrame<'_> {
    /// Fails if the render was cancelled, or if its checkpoint could not be added to.
    fn check_finished(&self) -> Result<(), Error> {
        let saved = format!("the render is not finished, and is saved as far as sample {}", self.state.samples());
        match &self.resume_error {
            Some(resume_error) => Err(resume_error.clone()),
            None if self.state.metadata.is_finished => Ok(()),
            None if self.is_checkpointed => Err(Error::of(
                ErrorKind::Cancelled,
                message![saved, ": run it again with ", Setting::Resume, " to go on"],
            )),
            None => Err(Error::of(ErrorKind::Cancelled, saved)),
        }
    }
}

/// The digests of the scene's input files whose extensions an output file could also have.
fn input_digests(scene: &Scene) -> Vec<FileDigest> {
    let inputs: BTreeSet<&PathBuf> = scene.inputs.iter().collect();
    let could_be_output = |path: &&PathBuf| ["exr", "png", "gif", "csv"].contains(&import::extension(path).as_str());
    inputs.into_iter().filter(could_be_output).filter_map(|path| FileDigest::of(path)).collect()
}

impl<'a> JobRunner<'a> {
    /// Gives the scene's warnings, protects its files and loads any denoiser. `shard` is an index and a count.
    pub fn new(
        job: &'a RenderJob,
        scene: &Scene,
        shard: Option<(u32, u32)>,
        reporter: &'a Reporter<'a>,
    ) -> Result<Self, Error> {
        let output_settings =
            OutputSettings::new(job.format.unwrap_or_default().checked(&job.options.layers)?, job.denoise);
        reporter.warn_of(warnings::of_scene(scene, &job.options));
        Ok(Self {
            job,
            options: Options { shard, ..job.options.clone() },
            output_settings,
            reporter,
            denoiser: (job.denoise && scene.has_camera()).then(Denoiser::load).transpose()?,
            inputs: if shard.is_some() { input_digests(scene) } else { Vec::new() },
            fingerprint: RefCell::new((scene.fingerprint()?, scene.revision)),
            _protected: output::protect(&scene.inputs, &[]),
        })
    }

    /// The fingerprint of `scene`, which is the job's own or one of its frames. The files are hashed again only if a
    /// frame has found that they have changed.
    pub fn fingerprint(&self, scene: &Scene) -> Result<String, Error> {
        let (fingerprint, revision) = &mut *self.fingerprint.borrow_mut();
        if std::mem::replace(revision, scene.revision) != scene.revision {
            let earlier = std::mem::replace(fingerprint, scene.fingerprint()?);
            if earlier != *fingerprint {
                let frame = scene.compiled.settings.animation.frame;
                self.reporter
                    .warn(format!("the scene's files have changed, and frames from {frame} on use the new ones"));
            }
        }
        Ok(fingerprint.clone())
    }

    /// The identity that a stored render with this `metadata` must have, for the render `own` to go on from it. What no
    /// option sets need not match: another release may have chosen another integrator. A release with another physics
    /// version had other defaults, and no sample is added to its renders.
    pub fn required_identity(&self, own: &RenderIdentity, metadata: &RenderMetadata) -> RenderIdentity {
        let is_superseded = metadata.has_other_physics_version();
        let properties = [
            (RenderIdentity::INTEGRATOR, self.options.integrator.is_none()),
            (RenderIdentity::POLARISATION, is_superseded && !self.options.is_polarised),
            (RenderIdentity::SCENE, is_superseded),
            (RenderIdentity::LAYERS, is_superseded),
        ];
        let free: Vec<&str> = properties.into_iter().filter_map(|(name, is_free)| is_free.then_some(name)).collect();
        own.with_properties_from(&metadata.facts, &free)
    }

    /// Decides what to say of a render of another physics version, read from `path`, to which no sample is added.
    /// Returns the error to end with if it falls short of the `criteria`.
    fn keep_superseded(
        &self,
        scene: &Scene,
        (state, path): (&mut RenderState, &Path),
        criteria: StoppingCriteria,
    ) -> Result<Option<Error>, Error> {
        let is_of_scene = state.metadata.facts.is_of_scene(&self.fingerprint(scene)?);
        if !is_of_scene || !superseded::meets_criteria(state, criteria, &scene.compiled, &self.options)? {
            return Ok(Some(superseded::resume_error(state, path, is_of_scene)));
        }
        self.reporter.note(
            "the checkpoint has all that was asked for, so there is nothing to add. It was made with other physics, \
             and a new render may differ from it",
        );
        state.metadata.is_finished = true;
        Ok(None)
    }

    /// Renders the frame whose EXR is `exr`, and saves its checkpoint. Its time is counted from `start`.
    pub fn render_or_resume(&self, scene: &Scene, start: Instant, exr: &Path) -> Result<RenderedFrame<'a>, Error> {
        let (Self { job, reporter, .. }, compiled, shard) = (self, &scene.compiled, self.options.shard);
        let fingerprint = self.fingerprint(scene)?;
        let mut checkpointer =
            Checkpointer::new(exr, checkpoint_path(scene, exr), &fingerprint, job.checkpoints.interval(), reporter)?;
        let mut identity = RenderIdentity::of(compiled, &self.options, &fingerprint)?;
        let required = |metadata: &RenderMetadata| self.required_identity(&identity, metadata);
        let earlier = if job.resume { checkpointer.resume(required, shard.map(|shard| (exr, shard)))? } else { None };
        let (mut output_settings, mut options) = (self.output_settings.clone(), scene.own_options(&self.options));
        let mut criteria = StoppingCriteria::of(&options);
        if let Some((RenderState { metadata, image, .. }, _)) = &earlier {
            (identity, criteria) = (metadata.facts.clone(), criteria.or(metadata.goal));
            options.integrator = image.as_ref().map(|image| image.integrator);
            if job.format.is_none() {
                output_settings = OutputSettings::new(metadata.finish.format(), job.denoise);
            }
        } else if scene.has_camera() {
            identity.set_integrator(scene.integrator_choice(&self.options)?.integrator);
        }
        options = criteria.apply_to(options);
        preflight::check_stopping_criteria(scene, &options)?;
        let earlier = match earlier {
            Some((mut state, path)) if state.metadata.has_other_physics_version() => {
                state.metadata.finish = output_settings;
                let resume_error = self.keep_superseded(scene, (&mut state, &path), criteria)?;
                return Ok(RenderedFrame { state, checkpointer, start, is_checkpointed: false, resume_error });
            }
            earlier => earlier.map(|(state, _)| state),
        };
        // A later resume would prefer a checkpoint of another physics version to the shard that is about to be made.
        if shard.is_some() {
            backup::keep_superseded(&checkpoint_path(scene, exr), reporter)?;
        }
        let target = options.budget(compiled, false)?.noise;
        options.layers.extend(GUIDE_AOVS.iter().filter(|guide| job.denoise && !self.options.layers.contains(guide)));
        let metadata = RenderMetadata {
            facts: identity,
            physics: PHYSICS_VERSION,
            maker: format!("Brewster {} with {}", env!("CARGO_PKG_VERSION"), options.simd_level().name()),
            frame: compiled.settings.animation.frame,
            shard,
            goal: criteria,
            finish: output_settings,
            seconds: 0.0,
            is_timed: compiled.camera.is_some()
                && criteria.seconds.is_some()
                && options.budget(compiled, true)?.noise.is_none(),
            is_finished: false,
            inputs: self.inputs.clone(),
        };
        let copies = usize::from(job.checkpoints.interval().is_some()) + usize::from(shard.is_some());
        checkpointer.reserve_space(preflight::disk_bytes(scene, &options, copies)?)?;
        let state = FrameStages { compiled, options, metadata, checkpointer: &mut checkpointer, reporter, start }
            .run(earlier)?;
        checkpointer.release_space();
        reporter.warn_of(warnings::of_samples(&state, compiled.settings.max_bounces, target));
        // A shard's own file holds its samples, so it needs no final checkpoint.
        let is_checkpointed = shard.is_some() || checkpointer.save(state.snapshot());
        Ok(RenderedFrame { state, checkpointer, start, is_checkpointed, resume_error: None })
    }

    /// Writes the files of a still or of a sequence's frame. It fails after writing them if the frame is not finished.
    pub fn write(&self, scene: &Scene, rendered: RenderedFrame, files: ResultFiles) -> Result<FrameOutput, Error> {
        let (outcome, RenderedFrame { state, checkpointer: _lock, start, is_checkpointed, .. }) =
            (rendered.check_finished(), rendered);
        // A user who stops a render does not want to wait for denoising.
        let denoiser = self.denoiser.as_ref().filter(|_| state.metadata.is_finished);
        let advice = message![". The checkpoint has the work: mend that, and run it again with ", Setting::Resume];
        let mut output = results::write(state, files, Some(&scene.compiled), denoiser, start, self.reporter)
            .map_err(|error| if is_checkpointed { error.followed_by(advice) } else { error })?;
        output
            .image_files
            .extend((is_checkpointed && output.rendering.is_some()).then(|| checkpoint_path(scene, files.exr)));
        self.reporter.send(Event::FrameWritten(&output));
        outcome.map(|()| output)
    }
}
