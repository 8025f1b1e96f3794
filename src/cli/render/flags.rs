//! The flags of `brewster render`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};

use crate::cli::exr_flags::ExrFlags;
use crate::cli::values;
use crate::sensor::Pairing;
use crate::simd::InstructionSet;
use crate::{Error, Integrator, Options, import, limits};

const PAIRINGS: [(&str, Option<Pairing>); 4] = [
    ("multi-view", Some(Pairing::MultiView)),
    ("side-by-side", Some(Pairing::SideBySide)),
    ("anaglyph", Some(Pairing::Anaglyph)),
    ("off", None),
];

/// A flag's own `None`, which the parser must not take for a missing value.
#[derive(Clone, Copy)]
struct Switch<T>(Option<T>);

#[derive(Args)]
pub struct Arguments {
    /// The scene, a .ron file
    pub scene: PathBuf,
    /// The EXR file to write, or with --frames the .png or .gif [default: the scene's name with .exr, in this folder]
    #[arg(short, long, value_name = "OUT.exr")]
    output: Option<PathBuf>,
    /// Take exactly this many samples in each pixel [default: as the scene says]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    spp: Option<u32>,
    /// Take as many samples as fit in this time, loading included
    #[arg(long, value_name = "SECONDS", conflicts_with = "spp", value_parser = seconds)]
    time: Option<Duration>,
    /// Stop each pixel when its relative error falls to this, such as 0.01 or 1%
    #[arg(long, value_name = "ERROR", conflicts_with = "spp", value_parser = noise)]
    noise: Option<f64>,
    /// With a noise target, the most samples in any pixel [default: as the scene says, or else 4096]
    #[arg(long, value_name = "N", conflicts_with = "spp", value_parser = value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    pub max_spp: Option<u32>,
    /// Render a sequence and its animation: all of the scene's frames, the first N, or a range like 5-8
    #[arg(long, value_name = "RANGE", value_parser = frames)]
    pub frames: Option<Option<RangeInclusive<u32>>>,
    /// Render this one frame, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "frames", value_parser = value_parser!(u32).range(1..=limits::FRAMES as i64))]
    pub frame: Option<u32>,
    /// Take a stereo pair: multi-view, side-by-side or anaglyph; or off [default: as the camera says]
    #[arg(long, value_name = "LAYOUT", value_parser = |text: &str| values::named(text, &PAIRINGS).map(Switch))]
    stereo: Option<Switch<Pairing>>,
    /// path, light or vcm [default: as the scene says, or else the one that suits it]
    #[arg(long, value_name = "METHOD", value_parser = integrator)]
    pub integrator: Option<Integrator>,
    /// Follow the polarisation of light, and write Stokes vectors [default: as the scene says or needs]
    #[arg(long, alias = "polarized")]
    polarised: bool,
    /// Put a polariser on the camera, turned this far from the horizontal; or off [default: as the camera says]
    #[arg(long, alias = "polarizer", value_name = "DEGREES", allow_hyphen_values = true, value_parser = polariser)]
    polariser: Option<Switch<f64>>,
    /// Renders with different seeds have independent noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::THREADS)))]
    pub threads: Option<u32>,
    /// The picture's size in pixels [default: as the scene says]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// avx512, avx2, neon or baseline, to get the same bits on unlike processors [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = instruction_set)]
    simd: Option<InstructionSet>,
    #[command(flatten)]
    pub exr: ExrFlags,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds) && *seconds > 0.0);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 30 or 2.5")
}

fn noise(text: &str) -> Result<f64, String> {
    let target =
        text.strip_suffix('%').map_or_else(|| values::number(text), |percent| Ok(values::number(percent)? / 100.0))?;
    Some(target)
        .filter(|target| limits::NOISE.contains(target))
        .ok_or_else(|| format!("give a fraction from {} to 1", limits::NOISE.start()))
}

fn polariser(text: &str) -> Result<Switch<f64>, &'static str> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(Switch(None));
    }
    values::number(text)
        .map(|degrees| Switch(Some(degrees.to_radians())))
        .map_err(|_| "give an angle in degrees, or `off`")
}

fn frames(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once(['-', ':']).or(text.split_once("..")).unwrap_or(("1", text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    let range =
        range.filter(|range| *range.start() >= 1 && !range.is_empty() && *range.end() as usize <= limits::FRAMES);
    range.ok_or_else(|| format!("give a count like 28 or a rising range like 5-8, from 1 to {}", limits::FRAMES))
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
    /// The EXR, and the picture to look at.
    pub fn outputs(&self) -> Result<[PathBuf; 2], Error> {
        let Some(path) = &self.output else {
            let name = PathBuf::from(self.scene.file_name().unwrap_or_default());
            return Ok(["exr", "png"].map(|extension| name.with_extension(extension)));
        };
        match import::extension(path).as_str() {
            "exr" => Ok([path.clone(), path.with_extension("png")]),
            "png" | "gif" => Ok([path.with_extension("exr"), path.clone()]),
            _ => Err(Error::new(format!("the output's name must end in .exr, and {} does not", path.display()))),
        }
    }

    /// For a job that may have one in `shares` of the time that is left.
    pub fn options(&self, start: Instant, shares: u32) -> Options {
        let mut options = self.exr.apply(Options::default().seed(self.seed).polarised(self.polarised));
        (options.instruction_set, options.integrator) = (self.simd, self.integrator);
        (options.pairing, options.polariser) =
            (self.stereo.map(|layout| layout.0), self.polariser.map(|angle| angle.0));
        options =
            self.noise.into_iter().fold(self.max_spp.into_iter().fold(options, Options::max_samples), Options::noise);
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
