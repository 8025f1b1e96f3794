//! `brewster render`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::summary;
use crate::simd::InstructionSet;
use crate::{Error, Options, import, limits, output};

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
    /// Renders with different seeds have independent noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::THREADS)))]
    threads: Option<u32>,
    /// The picture's size in pixels [default: as the scene says]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// Write 30 spectral bands into the EXR, beside the colour
    #[arg(long)]
    spectral: bool,
    /// avx512, avx2, neon or baseline, to get the same bits on unlike processors [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = instruction_set)]
    simd: Option<InstructionSet>,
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

    fn options(&self, spent: Duration) -> Options {
        let mut options = Options::default().seed(self.seed).spectral(self.spectral);
        options.instruction_set = self.simd;
        if let Some((width, height)) = self.size {
            options = options.size(width, height);
        }
        match (self.spp, self.time) {
            (Some(samples), _) => options.samples(samples),
            (_, Some(time)) => options.time(time.saturating_sub(spent)),
            _ => options,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let start = Instant::now();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0) as usize);
    pool.build_global().map_err(|cause| Error::new(format!("cannot start the threads: {cause}")))?;

    let outputs = arguments.outputs()?;
    let scene = super::load(&arguments.scene)?;
    for path in &outputs {
        if path
            .canonicalize()
            .is_ok_and(|path| scene.inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path)))
        {
            return Err(Error::new(format!(
                "the scene reads {}, so the picture needs another name: give one with -o",
                path.display()
            )));
        }
        output::check_writable(path)?;
    }

    if scene.model.hides_light_paths() {
        super::complain("warning", summary::HIDDEN_PATHS);
    }

    const STEPS: u64 = 1000;
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg}  {eta} left").expect("the template is valid");
    let bar = ProgressBar::new(STEPS).with_style(style);
    bar.tick();
    let rendering = scene.render_with_progress(&arguments.options(start.elapsed()), |progress| {
        bar.set_message(format!("{} samples", progress.samples));
        bar.set_position((progress.fraction * STEPS as f64) as u64);
    });
    bar.finish_and_clear();
    let rendering = rendering?;

    output::write_exr(&rendering.film, &outputs[0])?;
    output::write_png(&rendering.film, &outputs[1])?;
    summary::warnings(&rendering, scene.model.settings.max_bounces)
        .iter()
        .for_each(|warning| super::complain("warning", warning));
    super::say(summary::table(&rendering, arguments.simd.unwrap_or_else(InstructionSet::widest), &outputs));
    Ok(())
}
