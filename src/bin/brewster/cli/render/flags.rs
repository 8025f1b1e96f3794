//! The flags of `brewster render`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use brewster::image::Region;
use brewster::job::{Checkpoints, RenderJob};
use brewster::{Integrator, Options, Scene, SimdLevel, StereoLayout, limits};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::cli::exr_flags::ExrFlags;
use crate::cli::failure::Failure;
use crate::cli::reporter::ReportFlags;
use crate::cli::sampling_flags::{SamplingFlags, seconds};
use crate::cli::scene::SceneFlags;
use crate::cli::values;

/// The flags that say which frames to make and where to put them. They are not part of a sequence's job.
const FRAME_FLAGS: [&str; 3] = ["output", "frames", "frame"];
/// The flags that suit a render to a machine. They are not part of a sequence's job either, and all other flags are.
const MACHINE_FLAGS: [&str; 3] = ["threads", "simd", "checkpoint"];
/// Groups of related flags. Giving any flag of a group replaces all that a sequence remembers of that group.
const FLAG_GROUPS: [&[&str]; 4] = [
    &["spp", "time", "noise"],
    &["max-spp"],
    &["colour-space", "half", "compression", "white-luminance"],
    &["denoise"],
];

/// The value of a flag that can be `off`. The wrapper stops clap from taking that `None` for a missing value.
#[derive(Clone, Copy)]
struct OrOff<T>(Option<T>);

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    pub flags: RenderFlags,
    /// Go on from the checkpoint, to finish a render or to add samples to it
    #[arg(long, help_heading = "Long renders")]
    pub resume: bool,
    /// Take one of COUNT equal shares of the samples, counted from 0, for `brewster merge`
    #[arg(long, value_name = "I/COUNT", conflicts_with = "frames", requires = "output", value_parser = shard, help_heading = "Long renders")]
    pub shard: Option<(u32, u32)>,
    #[command(flatten)]
    pub reports: ReportFlags,
}

/// The flags that `brewster render` shares with `brewster farm`.
#[derive(Args)]
pub struct RenderFlags {
    #[command(flatten)]
    pub scene: SceneFlags,
    /// The EXR file to write, or with --frames the .png or .gif [default: the scene's name with .exr, in this folder]
    #[arg(short, long, value_name = "OUT.exr")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub sampling: SamplingFlags,
    /// Render a sequence and its animation: all of the scene's frames, the first N, or a range like 5-8
    #[arg(long, value_name = "RANGE", value_parser = frames)]
    frames: Option<Option<RangeInclusive<u32>>>,
    /// Render this one frame, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "frames", value_parser = value_parser!(u32).range(1..=limits::FRAMES as i64))]
    pub frame: Option<u32>,
    /// Take a stereo pair: multi-view, side-by-side or anaglyph; or off [default: as the camera says]
    #[arg(long, value_name = "LAYOUT", value_parser = stereo)]
    stereo: Option<OrOff<StereoLayout>>,
    /// The integrator: path, light or vcm [default: as the scene says, or else the one that suits it]
    #[arg(long, value_name = "METHOD", value_parser = integrator)]
    pub integrator: Option<Integrator>,
    /// Write Stokes vectors [default: as the scene says or needs]
    #[arg(long, alias = "polarized")]
    polarised: bool,
    /// Take the mean of s and p at every surface, to compare with renderers that do
    #[arg(long, alias = "unpolarized", conflicts_with = "polarised")]
    unpolarised: bool,
    /// Put a polariser on the camera, turned this far from the horizontal; or off [default: as the camera says]
    #[arg(long, alias = "polarizer", value_name = "DEGREES", allow_hyphen_values = true, value_parser = polariser)]
    polariser: Option<OrOff<f64>>,
    /// The picture's size in pixels [default: as the scene says]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<(usize, usize)>,
    /// Render only this part of the picture, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = values::region)]
    region: Option<Region>,
    /// The SIMD level: avx512, avx2, neon or baseline, to get the same bits on unlike processors [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = simd_level)]
    simd: Option<SimdLevel>,
    /// Add a layer that Open Image Denoise has cleaned, and show it in the PNG
    #[arg(long)]
    denoise: bool,
    /// Read only the detectors, and leave the camera's picture out
    #[arg(long, alias = "detectors-only")]
    no_picture: bool,
    /// Save the work in OUT.checkpoint this often, and at the end; or off [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = interval, help_heading = "Long renders")]
    checkpoint: Option<Checkpoints>,
    #[command(flatten)]
    pub exr: ExrFlags,
}

fn interval(text: &str) -> Result<Checkpoints, &'static str> {
    if text.eq_ignore_ascii_case("off") { Ok(Checkpoints::Off) } else { seconds(text).map(Checkpoints::Every) }
}

fn shard(text: &str) -> Result<(u32, u32), String> {
    let numbers =
        text.split_once('/').and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
    let shard = numbers.filter(|&(index, count)| index < count && count <= limits::SHARDS);
    shard.ok_or_else(|| {
        format!("give a number from 0 and a larger count, like 0/4 to 3/4, with up to {} shards", limits::SHARDS)
    })
}

fn polariser(text: &str) -> Result<OrOff<f64>, &'static str> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(OrOff(None));
    }
    values::number(text).map(|degrees| OrOff(Some(degrees))).map_err(|_| "give an angle in degrees, or `off`")
}

fn frames(text: &str) -> Result<RangeInclusive<u32>, String> {
    if text.to_lowercase().ends_with(".ron") {
        return Err("put the scene before --frames".into());
    }
    let (first, last) = text.split_once(['-', ':']).or(text.split_once("..")).unwrap_or(("1", text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    let range =
        range.filter(|range| *range.start() >= 1 && !range.is_empty() && *range.end() as usize <= limits::FRAMES);
    range.ok_or_else(|| format!("give a count like 28 or a rising range like 5-8, from 1 to {}", limits::FRAMES))
}

fn stereo(text: &str) -> Result<OrOff<StereoLayout>, String> {
    let layouts = [StereoLayout::MultiView, StereoLayout::SideBySide, StereoLayout::Anaglyph];
    values::named(text, &[&layouts.map(|layout| (layout.name(), Some(layout)))[..], &[("off", None)]].concat())
        .map(OrOff)
}

fn integrator(text: &str) -> Result<Integrator, String> {
    values::named(
        text,
        &[Integrator::Path, Integrator::Light, Integrator::Vcm].map(|integrator| (integrator.name(), integrator)),
    )
}

fn simd_level(text: &str) -> Result<SimdLevel, String> {
    let available = SimdLevel::available();
    let found = available.iter().find(|level| level.name().eq_ignore_ascii_case(text)).copied();
    let names = || values::alternatives(available.iter().map(|level| level.name()).collect());
    found.ok_or_else(|| format!("this processor can run {}", names()))
}

/// The [`RenderFlags`] that the user gave, as command-line arguments, except those that choose the frames and the
/// output.
pub fn given_args(matches: &ArgMatches) -> Vec<String> {
    let (command, mut args) = (RenderFlags::augment_args(Command::new("")), Vec::new());
    for flag in command.get_arguments() {
        let (id, Some(name)) = (flag.get_id().as_str(), flag.get_long()) else { continue };
        if matches.value_source(id) != Some(ValueSource::CommandLine) || FRAME_FLAGS.contains(&name) {
            continue;
        }
        match flag.get_action().takes_values() {
            true => args
                .extend(matches.get_raw(id).into_iter().flatten().map(|value| format!("--{name}={}", value.display()))),
            false => args.push(format!("--{name}")),
        }
    }
    args
}

fn is_among(arg: &str, names: &[&str]) -> bool {
    names.contains(&arg.trim_start_matches('-').split('=').next().unwrap_or_default())
}

/// The arguments that a resumed sequence inherits from those that it has `remembered`. It inherits them all if none of
/// the `given` ones says what to render. Otherwise this may be another job, as when a preview has come between, and
/// only the stopping criteria, the EXR format and denoising are inherited.
pub fn inherited_args(given: &[String], remembered: &[String]) -> Vec<String> {
    let has = |names: &[&str]| given.iter().any(|arg| is_among(arg, names));
    let is_kept = |arg: &&String| {
        let is_ignored = is_among(arg, FLAG_GROUPS[1]) && has(FLAG_GROUPS[0]) && !has(&["noise"]);
        given.iter().all(|arg| is_among(arg, &MACHINE_FLAGS))
            || FLAG_GROUPS.iter().any(|group| is_among(arg, group) && !has(group) && !is_ignored)
    };
    remembered.iter().filter(is_kept).cloned().collect()
}

impl RenderFlags {
    /// Returns flags with the same scene, frames and output, and with all others parsed from `args`.
    pub fn with_args(&self, args: &[String]) -> Result<Self, Failure> {
        let matches = Self::augment_args(Command::new("").no_binary_name(true))
            .try_get_matches_from(args.iter().map(String::as_str).chain(["scene"]));
        let mut flags = matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| {
            Failure::new(format!("the sequence's flags, {}, cannot be used: {}", args.join(" "), error.kind()))
        })?;
        flags.scene.path.clone_from(&self.scene.path);
        Ok(Self { output: self.output.clone(), frames: self.frames.clone(), frame: self.frame, ..flags })
    }

    /// The range of frames, if `--frames` gives one by number.
    pub fn explicit_frames(&self) -> Option<&RangeInclusive<u32>> {
        self.frames.as_ref()?.as_ref()
    }

    /// Loads the scene, without its picture if that is not wanted.
    pub fn load(&self) -> Result<Scene, Failure> {
        let scene = self.scene.load(self.frame)?;
        Ok(if self.no_picture { scene.without_picture()? } else { scene })
    }

    pub fn is_sequence(&self) -> bool {
        self.frames.is_some()
    }

    pub fn output(&self) -> PathBuf {
        let own = || PathBuf::from(self.scene.path.file_name().unwrap_or("scene".as_ref())).with_extension("exr");
        self.output.clone().unwrap_or_else(own)
    }

    /// The range of frames to render, or `None` if no sequence is asked for.
    pub fn frames(&self, scene: &Scene) -> Result<Option<RangeInclusive<u32>>, Failure> {
        let unknown =
            "the scene does not say how many frames it has: give --frames a count, or add `animation: (frames: ...)`";
        let numbers =
            |given: Option<_>| given.or(scene.frames().map(|count| 1..=count)).ok_or_else(|| Failure::new(unknown));
        self.frames.clone().map(numbers).transpose()
    }

    /// The names of the given flags that affect nothing but a camera's image.
    pub fn image_only_flags(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--size", self.size.is_some()),
            ("--region", self.region.is_some()),
            ("--stereo", self.stereo.is_some()),
            ("--polariser", self.polariser.is_some()),
            ("--denoise", self.denoise),
        ];
        flags.into_iter().filter_map(|(name, is_given)| is_given.then_some(name)).chain(self.exr.given_names())
    }

    /// The name of the SIMD level that the render uses.
    pub fn simd_name(&self) -> &'static str {
        self.simd.unwrap_or_else(|| SimdLevel::available()[0]).name()
    }

    fn options(&self) -> Options {
        let mut options = self.sampling.options().polarised(self.polarised).unpolarised(self.unpolarised);
        options = self.simd.into_iter().fold(options, Options::simd);
        options = self.integrator.into_iter().fold(options, Options::integrator);
        options = self.stereo.into_iter().fold(options, |options, layout| options.stereo(layout.0));
        options = self.polariser.into_iter().fold(options, |options, degrees| options.polariser(degrees.0));
        options = self.size.into_iter().fold(options, |options, (width, height)| options.size(width, height));
        options = self
            .region
            .into_iter()
            .fold(options, |options, own| options.region((own.x, own.y), (own.width, own.height)));
        self.exr.apply(options)
    }

    pub fn job(&self) -> RenderJob {
        let mut job = RenderJob::new(self.output(), self.options());
        (job.format, job.denoise) = (self.exr.format(), self.denoise);
        job.checkpoints = self.checkpoint.unwrap_or_default();
        job
    }
}
