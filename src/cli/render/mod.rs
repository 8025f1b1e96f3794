//! `brewster render`.

mod effort;
pub mod flags;
mod keeper;
pub mod preflight;
mod signals;

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use effort::Effort;
pub use flags::Arguments;
use keeper::Keeper;

use super::delivery::{self, Outputs};
use super::{say, summary, voice};
use crate::denoise::{Denoiser, GUIDES};
use crate::output::film::Viewer;
use crate::output::frame::{numbered, write_frame, write_frames};
use crate::work::{Finish, Goal, Label, Work};
use crate::{Error, Options, Scene, import};

struct Job<'a> {
    arguments: &'a Arguments,
    /// Without a goal.
    options: Options,
    finish: Finish,
    fingerprint: String,
    denoiser: Option<Denoiser>,
}

/// The work of one frame, and whether a checkpoint has it.
struct Made(Work, bool);

impl Made {
    /// An error, to end the command with, if a signal stopped it.
    fn check_finished(&self) -> Result<(), Error> {
        let advice = if self.1 { ": run it again with --resume to go on" } else { "" };
        match self.0.label.is_finished {
            true => Ok(()),
            false => Err(Error::new(format!(
                "the render is not finished, and is saved as far as sample {}{advice}",
                self.0.samples()
            ))),
        }
    }

    /// For a failure to write its files.
    fn with_advice(is_kept: bool) -> impl Fn(Error) -> Error {
        move |error| {
            if is_kept {
                Error::new(format!("{error}. The checkpoint has the work: mend that, and run it again with --resume"))
            } else {
                error
            }
        }
    }
}

impl Job<'_> {
    fn make(&self, scene: &Scene, start: Instant, exr: &Path) -> Result<Made, Error> {
        let (Arguments { flags, resume, shard, .. }, model) = (self.arguments, &scene.model);
        let (mut keeper, mut options) = (Keeper::new(exr, flags.checkpoints().0), self.options.clone());
        let mut facts = effort::facts(model, &flags.goal(Goal::default()).applied(options.clone()), &self.fingerprint)?;
        let earlier =
            if *resume { keeper.recall(&facts, flags.integrator.is_some(), shard.map(|_| exr))? } else { None };
        let (mut finish, mut goal) = (self.finish.clone(), flags.goal(Goal::default()));
        if let Some(Work { label, picture, .. }) = &earlier {
            (facts, goal) = (label.facts.clone(), flags.goal(label.goal));
            options.integrator = picture.as_ref().map(|picture| picture.integrator);
            if !flags.exr.names_format() {
                finish = Finish::new(label.finish.format(), flags.denoise);
            }
        }
        options = goal.applied(options);
        preflight::check_goal(scene, &options, goal)?;
        options.layers.extend(GUIDES.iter().filter(|guide| flags.denoise && !self.options.layers.contains(guide)));
        let label = Label {
            facts,
            maker: effort::maker(&options),
            frame: model.settings.animation.frame,
            shard: *shard,
            goal,
            finish,
            seconds: 0.0,
            is_timed: model.camera.is_some() && goal.seconds.is_some() && options.budget(model, true)?.noise.is_none(),
            is_finished: false,
        };
        let work = Effort { model, options, label, keeper: &mut keeper, start }.run(earlier)?;
        let stats =
            work.picture.iter().map(|picture| &picture.stats).chain(work.ledger.iter().map(|ledger| &ledger.stats));
        voice::warn(stats.flat_map(|stats| summary::faults(stats, model.settings.max_bounces)));
        // A shard's own file holds its work.
        let is_kept = shard.is_some() || keeper.save(work.snapshot());
        Ok(Made(work, is_kept))
    }

    /// Who stops a render does not want to wait for the denoiser.
    fn denoiser(&self, work: &Work) -> Option<&Denoiser> {
        self.denoiser.as_ref().filter(|_| work.label.is_finished)
    }

    fn readings(&self, work: &Work, exr: &Path) -> Result<(), Error> {
        if let Some((measurement, files)) = delivery::readings(work, exr)? {
            say(summary::measurement(&measurement, self.options.level(), &files));
        }
        Ok(())
    }

    fn still(&self, scene: &Scene, start: Instant, outputs: &Outputs) -> Result<(), Error> {
        preflight::check_outputs(scene, &self.options, outputs)?;
        preflight::announce(scene, &self.options)?;
        let mut made = self.make(scene, start, &outputs.exr)?;
        let (advise, denoiser) = (Made::with_advice(made.1), self.denoiser(&made.0));
        let mut files = delivery::picture(&mut made.0, &outputs.exr, denoiser).map_err(&advise)?;
        if let Some(picture) = &made.0.picture {
            let adaptation = delivery::view(&picture.film, &outputs.view).map_err(&advise)?;
            files.insert(1, outputs.view.clone());
            files.extend(made.1.then(|| keeper::path_for(&outputs.exr)));
            say(summary::picture(picture, adaptation, self.options.level(), &files));
        }
        self.readings(&made.0, &outputs.exr).map_err(advise)?;
        made.check_finished()
    }

    fn shard(&self, scene: &Scene, start: Instant, Outputs { exr, .. }: &Outputs) -> Result<(), Error> {
        preflight::check_output(scene, exr)?;
        preflight::announce(scene, &self.options)?;
        let made = self.make(scene, start, exr)?;
        delivery::shard(&made.0, exr)?;
        let _ = std::fs::remove_file(keeper::path_for(exr));
        made.0.picture.iter().for_each(|picture| say(summary::film(&picture.film)));
        say(summary::files(std::slice::from_ref(exr)));
        made.check_finished()
    }

    /// Each frame's files are whole as soon as it is, and the animation is when all are.
    fn sequence(&self, scene: &Scene, numbers: RangeInclusive<u32>, given: &Outputs) -> Result<(), Error> {
        let outputs = given.of_sequence();
        let exr = |number: u32| outputs.at_frame(number).exr;
        preflight::check_outputs(scene, &self.options, &outputs.at_frame(*numbers.start()))?;
        numbers.clone().try_for_each(|number| preflight::check_output(scene, &exr(number)))?;
        preflight::announce(scene, &self.options)?;
        voice::warn((!scene.has_keys()).then_some("nothing in the scene has `Keys`, so all its frames are the same"));
        let names_views = self.arguments.flags.output.as_ref().is_some_and(|path| import::extension(path) == "png");
        let (mut viewer, fps, mut last_size) = (Viewer::default(), scene.model.settings.animation.fps, None);
        let mut render = |number: u32| {
            if signals::status().is_some() {
                return Err(Error::new(format!("frame {number} is not begun: run it again with --resume to go on")));
            }
            let (start, scene, exr) = (Instant::now(), &scene.at_frame(number)?, &exr(number));
            voice::warn(scene.warnings());
            let mut made = self.make(scene, start, exr)?;
            let denoiser = self.denoiser(&made.0);
            delivery::picture(&mut made.0, exr, denoiser)
                .and_then(|_| self.readings(&made.0, exr))
                .map_err(Made::with_advice(made.1))?;
            made.check_finished().map_err(|error| Error::new(format!("at frame {number}, {error}")))?;
            let Some(film) = made.0.picture.map(|picture| picture.film) else { return Ok(None) };
            if *last_size.get_or_insert(film.size()) != film.size() {
                return Err(Error::new(format!("frame {number} is not the same size as those before it")));
            }
            say(summary::frame(number, &film, start.elapsed(), exr));
            let frame = viewer.watch(&film, 1.0 / fps);
            if let Some(path) = numbered(&given.view, number as usize).filter(|_| names_views) {
                write_frame(&path, delivery::encoding(&path), frame.clone())?;
            }
            Ok(Some(frame))
        };
        let mut each = *numbers.start()..numbers.end() + 1;
        if scene.model.camera.is_none() {
            each.try_for_each(|number| render(number).map(|_| ()))?;
        } else {
            let frames = each.map(|number| Ok(render(number)?.expect("a camera has no keys that could remove it")));
            write_frames(&outputs.view, delivery::encoding(&outputs.view), fps, frames)?;
            say(summary::row("Animation", outputs.view.display()));
            voice::written(std::slice::from_ref(&outputs.view));
        }
        // They are several times the size of the frames, so they stay only if they were asked for.
        if !self.arguments.flags.checkpoints().1 {
            numbers.for_each(|number| _ = std::fs::remove_file(keeper::path_for(&exr(number))));
        }
        Ok(())
    }
}

fn render(arguments: &Arguments) -> Result<(), Error> {
    let (start, flags) = (Instant::now(), &arguments.flags);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(flags.threads.unwrap_or(0) as usize);
    pool.build_global().map_err(|cause| Error::new(format!("cannot start the threads: {cause}")))?;
    let (outputs, finish) = (flags.outputs()?, Finish::new(flags.exr.format()?, flags.denoise));
    let denoiser = flags.denoise.then(Denoiser::load).transpose()?;
    let (scene, mut options) = (flags.scene.load(flags.frame)?, flags.options());
    voice::warn(scene.warnings());
    options.shard = arguments.shard;
    let job = Job { arguments, options, finish, fingerprint: scene.fingerprint()?, denoiser };
    signals::catch()?;
    let of_frame = flags.frame.map_or(outputs.clone(), |frame| outputs.at_frame(frame));
    match flags.frames(&scene)? {
        Some(numbers) => job.sequence(&scene, numbers, &outputs),
        None if arguments.shard.is_some() => job.shard(&scene, start, &of_frame),
        None => job.still(&scene, start, &of_frame),
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Error> {
    arguments.voice.adopt();
    match (render(arguments), signals::status()) {
        (Err(error), Some(status)) => {
            voice::complain("stopped", error);
            Ok(status.into())
        }
        (outcome, _) => outcome.map(|()| ExitCode::SUCCESS),
    }
}
