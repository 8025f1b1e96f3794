//! `brewster render`.

mod flags;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

pub use flags::Arguments;
use indicatif::{ProgressBar, ProgressStyle};

use super::{exr_flags, summary};
use crate::output::exr::ExrFormat;
use crate::output::film::{Viewer, polarisation_paths, write_polarisation};
use crate::output::frame::{Encoding, numbered, write_frame, write_frames};
use crate::render::{measure, method, picture};
use crate::spectrum::Space;
use crate::{Error, Integrator, Options, Progress, Rendering, Scene, import, output};

fn check_output(scene: &Scene, path: &Path) -> Result<(), Error> {
    let is_input =
        |path: PathBuf| scene.inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path));
    if path.canonicalize().is_ok_and(is_input) {
        let path = path.display();
        return Err(Error::new(format!("the scene reads {path}, so the picture needs another name: give one with -o")));
    }
    output::check_writable(path)
}

fn with_bar<T>(work: impl FnOnce(&mut dyn FnMut(Progress)) -> T) -> T {
    const STEPS: u64 = 1000;
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg}  {eta} left").expect("the template is valid");
    let bar = ProgressBar::new(STEPS).with_style(style);
    bar.tick();
    let result = work(&mut |progress| {
        bar.set_message(format!("{} samples", progress.samples));
        bar.set_position((progress.fraction * STEPS as f64) as u64);
    });
    bar.finish_and_clear();
    result
}

struct Job<'a> {
    arguments: &'a Arguments,
    format: ExrFormat,
    /// The warnings so far, so that the frames of a sequence do not repeat them.
    said: HashSet<String>,
}

impl Job<'_> {
    fn warn(&mut self, warnings: impl IntoIterator<Item = impl ToString>) {
        for warning in warnings.into_iter().map(|warning| warning.to_string()) {
            if self.said.insert(warning.clone()) {
                super::complain("warning", warning);
            }
        }
    }

    /// Finds what would go wrong before any time is spent, and says how the picture will be made.
    fn announce(&mut self, scene: &Scene, [exr, view]: [&Path; 2]) -> Result<(), Error> {
        let (options, has_camera) = (&self.arguments.options(Instant::now(), 1), scene.model.camera.is_some());
        let readings: Vec<PathBuf> =
            scene.model.detectors.iter().flat_map(|detector| output::reading::paths(exr, detector)).collect();
        for path in [exr, view].into_iter().filter(|_| has_camera).chain(readings.iter().map(PathBuf::as_path)) {
            check_output(scene, path)?;
        }
        if self.arguments.max_spp.is_some() && options.budget(&scene.model, true)?.noise.is_none() {
            return Err(Error::new("--max-spp goes with a noise target: give --noise, or use --spp"));
        }
        if has_camera {
            let model = &picture::prepared(&scene.model, options)?;
            for path in polarisation_paths(exr).iter().filter(|_| model.settings.is_polarised) {
                check_output(scene, path)?;
            }
            let method = picture::method(model, options);
            super::say(summary::method(&method));
            self.warn(method.blind_spots);
        } else if self.arguments.integrator.is_some_and(|integrator| integrator != Integrator::Light) {
            self.warn(["the scene has no camera, and detectors are always read by light tracing"]);
        }
        Ok(())
    }

    /// Renders and saves the EXR, if the scene has a camera.
    fn picture(&mut self, scene: &Scene, start: Instant, exr: &Path) -> Result<Option<(Rendering, Options)>, Error> {
        if scene.model.camera.is_none() {
            return Ok(None);
        }
        let options = self.arguments.options(start, if scene.model.detectors.is_empty() { 1 } else { 2 });
        let rendering = with_bar(|on_progress| scene.render_with_progress(&options, on_progress))?;
        self.warn(exr_flags::losses(output::exr::write_film(&rendering.film, exr, &self.format)?));
        if rendering.film.layers.is_polarised {
            write_polarisation(&rendering.film, exr)?;
        }
        self.warn(
            summary::faults(&rendering.stats, scene.model.settings.max_bounces)
                .into_iter()
                .chain(summary::blackness(&rendering.film)),
        );
        Ok(Some((rendering, options)))
    }

    /// Their files are named after `exr`.
    fn detectors(&mut self, scene: &Scene, start: Instant, exr: &Path) -> Result<(), Error> {
        let (model, options) = (&scene.model, &self.arguments.options(start, 1));
        if model.detectors.is_empty() {
            return Ok(());
        }
        self.warn(
            method::has_shapeless_light(model)
                .then_some("detectors cannot see the light of an emitting lens, mirror or CSG shape"),
        );
        self.warn(model.moves().then_some("detectors read the instant at which the shutter opens, with no motion"));
        let measurement = with_bar(|on_progress| measure::run(model, options, on_progress))?;
        let files: Vec<_> = model.detectors.iter().map(|detector| output::reading::paths(exr, detector)).collect();
        for (reading, files) in measurement.readings.iter().zip(&files) {
            output::reading::write(reading, model.settings.unit.symbol, files)?;
        }
        let dark = measurement.readings.iter().filter_map(summary::darkness);
        self.warn(summary::faults(&measurement.stats, model.settings.max_bounces).into_iter().chain(dark));
        super::say(summary::measurement(&measurement, options.level(), &files.concat()));
        Ok(())
    }

    fn still(&mut self, scene: &Scene, start: Instant, files: [PathBuf; 2]) -> Result<(), Error> {
        self.announce(scene, [&files[0], &files[1]])?;
        if let Some((rendering, options)) = self.picture(scene, start, &files[0])? {
            let mut viewer = Viewer::default();
            write_frame(&files[1], format_of(&files[1]), viewer.watch(&rendering.film, 0.0))?;
            let more = polarisation_paths(&files[0]).into_iter().filter(|_| rendering.film.layers.is_polarised);
            let files: Vec<PathBuf> = files.iter().cloned().chain(more).collect();
            super::say(summary::picture(&rendering, viewer.adaptation(), options.level(), &files));
        }
        self.detectors(scene, start, &files[0])
    }

    /// Each frame's files are whole as soon as it is, and the animation is when all are.
    fn sequence(
        &mut self,
        scene: &Scene,
        numbers: RangeInclusive<u32>,
        [exr, view]: [PathBuf; 2],
    ) -> Result<(), Error> {
        let pattern = if numbered(&exr, 1).is_some() { exr } else { exr.with_extension("####.exr") };
        let exr = |number: u32| numbered(&pattern, number as usize).unwrap_or_default();
        let stem = view.file_stem().unwrap_or_default().to_string_lossy().replace('#', "");
        let stem = Some(stem.trim_matches(['.', '_', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("animation");
        let view = view.with_file_name(format!("{stem}.{}", view.extension().unwrap_or_default().display()));
        self.announce(scene, [&exr(*numbers.start()), &view])?;
        numbers.clone().try_for_each(|number| check_output(scene, &exr(number)))?;
        self.warn((!scene.has_keys()).then_some("nothing in the scene has `Keys`, so all its frames are the same"));
        let (mut viewer, fps, mut last_size) = (Viewer::default(), scene.model.settings.animation.fps, None);
        let mut render = |number: u32| {
            let (start, scene, exr) = (Instant::now(), &scene.at_frame(number)?, &exr(number));
            self.warn(scene.warnings());
            let film = self.picture(scene, start, exr)?.map(|picture| picture.0.film);
            self.detectors(scene, start, exr)?;
            let Some(film) = film else { return Ok(None) };
            if *last_size.get_or_insert(film.size()) != film.size() {
                return Err(Error::new(format!("frame {number} is not the same size as those before it")));
            }
            super::say(summary::frame(number, &film, start.elapsed(), exr));
            Ok(Some(viewer.watch(&film, 1.0 / fps)))
        };
        let mut numbers = *numbers.start()..numbers.end() + 1;
        if scene.model.camera.is_none() {
            return numbers.try_for_each(|number| render(number).map(|_| ()));
        }
        let frames = numbers.map(|number| Ok(render(number)?.expect("a camera has no keys that could remove it")));
        write_frames(&view, format_of(&view), fps, frames)?;
        super::say(summary::row("Animation", view.display()));
        Ok(())
    }
}

fn format_of(path: &Path) -> (Encoding, Space) {
    (if import::extension(path) == "gif" { Encoding::Gif } else { Encoding::Png8 }, Space::REC709)
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let start = Instant::now();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0) as usize);
    pool.build_global().map_err(|cause| Error::new(format!("cannot start the threads: {cause}")))?;
    let (files, mut job) =
        (arguments.outputs()?, Job { arguments, format: arguments.exr.format()?, said: HashSet::new() });
    let scene = Scene::load_frame(&arguments.scene, arguments.frame)?;
    job.warn(scene.warnings());
    let Some(numbers) = arguments.frames.clone() else { return job.still(&scene, start, files) };
    let numbers = numbers.or(scene.frames().map(|count| 1..=count)).ok_or_else(|| {
        Error::new(
            "the scene does not say how many frames it has: give --frames a count, or add `animation: (frames: ...)`",
        )
    })?;
    job.sequence(&scene, numbers, files)
}
