//! `brewster render`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::exr_flags::{self, ExrFlags};
use super::{summary, values};
use crate::output::exr::ExrFormat;
use crate::render::{measure, method, picture};
use crate::simd::InstructionSet;
use crate::{Error, Integrator, Options, Progress, Scene, import, limits, output};

#[derive(Args)]
pub struct Arguments {
    /// The scene, a .ron file
    scene: PathBuf,
    /// The EXR file to write [default: the scene's name with .exr, in this folder]
    #[arg(short, long, value_name = "OUT.exr")]
    output: Option<PathBuf>,
    /// Take exactly this many samples in each pixel [default: as the scene says]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    spp: Option<u32>,
    /// Take as many samples as fit in this time, loading included
    #[arg(long, value_name = "SECONDS", conflicts_with = "spp", value_parser = seconds)]
    time: Option<Duration>,
    /// path, light or vcm [default: as the scene says, or else the one that suits it]
    #[arg(long, value_name = "METHOD", value_parser = integrator)]
    integrator: Option<Integrator>,
    /// Renders with different seeds have independent noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::THREADS)))]
    threads: Option<u32>,
    /// The picture's size in pixels [default: as the scene says]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// avx512, avx2, neon or baseline, to get the same bits on unlike processors [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = instruction_set)]
    simd: Option<InstructionSet>,
    #[command(flatten)]
    exr: ExrFlags,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds) && *seconds > 0.0);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 30 or 2.5")
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((width.trim().parse().ok()?, height.trim().parse().ok()?)));
    let size = sides.ok_or("give the width and height like 1920x1080")?;
    limits::check_picture(size, 0).map(|()| size)
}

fn integrator(text: &str) -> Result<Integrator, String> {
    values::named(
        text,
        &[Integrator::Path, Integrator::Light, Integrator::Vcm].map(|integrator| (integrator.names()[0], integrator)),
    )
}

fn instruction_set(text: &str) -> Result<InstructionSet, String> {
    let available = InstructionSet::available();
    let found = available.iter().find(|level| level.name().eq_ignore_ascii_case(text)).copied();
    found.ok_or_else(|| {
        format!("this processor can run {}", crate::error::either(available.iter().map(|level| level.name()), '`'))
    })
}

impl Arguments {
    /// The EXR and the PNG.
    fn outputs(&self) -> Result<[PathBuf; 2], Error> {
        let Some(path) = &self.output else {
            let name = PathBuf::from(self.scene.file_name().unwrap_or_default());
            return Ok(["exr", "png"].map(|extension| name.with_extension(extension)));
        };
        match import::extension(path).as_str() {
            "exr" => Ok([path.clone(), path.with_extension("png")]),
            "png" => Ok([path.with_extension("exr"), path.clone()]),
            _ => Err(Error::new(format!("the output's name must end in .exr, and {} does not", path.display()))),
        }
    }

    /// For a job that may have one in `shares` of the time that is left.
    fn options(&self, start: Instant, shares: u32) -> Options {
        let mut options = self.exr.apply(Options::default().seed(self.seed));
        (options.instruction_set, options.integrator) = (self.simd, self.integrator);
        if let Some((width, height)) = self.size {
            options = options.size(width, height);
        }
        match (self.spp, self.time) {
            (Some(samples), _) => options.samples(samples),
            (_, Some(time)) => options.time(time.saturating_sub(start.elapsed()) / shares),
            _ => options,
        }
    }
}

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

fn warn(warnings: impl IntoIterator<Item = impl std::fmt::Display>) {
    warnings.into_iter().for_each(|warning| super::complain("warning", warning));
}

fn make_picture(scene: &Scene, options: &Options, format: &ExrFormat, files: &[PathBuf; 2]) -> Result<(), Error> {
    let method = picture::method(&scene.model, options);
    super::say(summary::method(&method));
    warn(method.blind_spots);
    let rendering = with_bar(|on_progress| scene.render_with_progress(options, on_progress))?;
    warn(exr_flags::losses(output::exr::write_film(&rendering.film, &files[0], format)?));
    let adaptation = output::film::write_view(&rendering.film, &files[1])?;
    warn(
        summary::faults(&rendering.stats, scene.model.settings.max_bounces)
            .into_iter()
            .chain(summary::blackness(&rendering.film)),
    );
    super::say(summary::picture(&rendering, adaptation, options.level(), files));
    Ok(())
}

fn read_detectors(scene: &Scene, options: &Options, files: &[Vec<PathBuf>]) -> Result<(), Error> {
    let model = &scene.model;
    warn(
        method::has_shapeless_light(model)
            .then_some("detectors cannot see the light of an emitting lens, mirror or CSG shape"),
    );
    let measurement = with_bar(|on_progress| measure::run(model, options, on_progress))?;
    for (reading, files) in measurement.readings.iter().zip(files) {
        output::reading::write(reading, model.settings.unit.symbol, files)?;
    }
    let dark = measurement.readings.iter().filter_map(summary::darkness);
    warn(summary::faults(&measurement.stats, model.settings.max_bounces).into_iter().chain(dark));
    super::say(summary::measurement(&measurement, options.level(), &files.concat()));
    Ok(())
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let start = Instant::now();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0) as usize);
    pool.build_global().map_err(|cause| Error::new(format!("cannot start the threads: {cause}")))?;

    let (pictures, format) = (arguments.outputs()?, arguments.exr.format()?);
    let scene = super::load(&arguments.scene)?;
    let (has_camera, detectors) = (scene.model.camera.is_some(), &scene.model.detectors);
    let readings: Vec<_> = detectors.iter().map(|detector| output::reading::paths(&pictures[0], detector)).collect();
    for path in pictures.iter().filter(|_| has_camera).chain(readings.iter().flatten()) {
        check_output(&scene, path)?;
    }
    if has_camera {
        make_picture(&scene, &arguments.options(start, if detectors.is_empty() { 1 } else { 2 }), &format, &pictures)?;
    } else if arguments.integrator.is_some_and(|integrator| integrator != Integrator::Light) {
        warn(["the scene has no camera, and detectors are always read by light tracing"]);
    }
    if detectors.is_empty() { Ok(()) } else { read_detectors(&scene, &arguments.options(start, 1), &readings) }
}
