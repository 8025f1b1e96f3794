//! `brewster tonemap`: tone-maps HDR images for a display, as a still or as an animation.

use std::path::{Path, PathBuf};

use brewster::image::{ColourSpace, ToneMapOperator, ToneMapSettings, WhiteBalance};
use brewster::job::{Gaze, InitialAdaptation, ToneMapJob, ToneMapSummary};
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::image_flags::ImageFlags;
use crate::cli::reporter::{EventPrinter, print_output};
use crate::cli::summary::row;
use crate::cli::values::{four_digits, named, number, numbers, positive};

const DISPLAYS: [(&str, ColourSpace); 3] =
    [("srgb", ColourSpace::REC709), ("p3", ColourSpace::DISPLAY_P3), ("display-p3", ColourSpace::DISPLAY_P3)];

#[derive(Args)]
pub struct TonemapArgs {
    /// An .exr or .hdr file, or the frames of an animation in order
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// A .png, .jpg or .gif. For several frames, an animated .png or .gif, or a name in which #### is the frame's
    /// number [default: the picture's name with .png, in this folder]
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
    /// The operator: eye, exposure, filmic, agx, aces, pbr-neutral or false-colour [default: that of the scene's look,
    /// or else eye]
    #[arg(long, value_name = "NAME", value_parser = |text: &str| named(text, ToneMapOperator::NAMED))]
    operator: Option<ToneMapOperator>,
    #[command(flatten)]
    source: ImageFlags,
    /// The vertical field of view [default: as the file says, or else 40]
    #[arg(long, value_name = "DEGREES", value_parser = |text: &str| within(text, 0.01, 179.0))]
    fov: Option<f64>,
    /// Be adapted to this luminance, whatever is in view
    #[arg(long, value_name = "CD/M2", value_parser = positive)]
    adaptation: Option<f64>,
    /// Make it brighter or darker by this many doublings
    #[arg(long, value_name = "STOPS", default_value_t = 0.0, allow_hyphen_values = true, value_parser = |text: &str| within(text, -60.0, 60.0))]
    exposure: f64,
    /// Adapt to the colour of the light: auto, a name such as A or F2, or a temperature such as 3200K
    #[arg(long, alias = "adapt-color", value_name = "LIGHT", num_args = 0..=1, default_missing_value = "auto", value_parser = white)]
    adapt_colour: Option<WhiteBalance>,
    /// The ends of the false-colour scale, in cd/m²
    #[arg(long, value_name = "LOW,HIGH", value_parser = range)]
    range: Option<[f64; 2]>,
    /// The display's colour space: srgb or p3
    #[arg(long, value_name = "SPACE", default_value = "srgb", value_parser = |text: &str| named(text, &DISPLAYS))]
    display: ColourSpace,
    /// The bits in each channel of a PNG: 8 or 16
    #[arg(long, value_name = "N", default_value = "8", value_parser = |text: &str| named(text, &[("8", 8_u8), ("16", 16)]))]
    bits: u8,

    /// Scale all luminances alike
    #[arg(long, help_heading = "Effects of the eye")]
    no_histogram: bool,
    /// Do not make the brightest broad surface white, and the darkest black
    #[arg(long, help_heading = "Effects of the eye")]
    no_anchoring: bool,
    /// Show a dim scene with as much contrast as a bright one
    #[arg(long, help_heading = "Effects of the eye")]
    no_sensitivity: bool,
    /// Leave out the veil around bright things
    #[arg(long, help_heading = "Effects of the eye")]
    no_glare: bool,
    /// Keep fine detail in dim light
    #[arg(long, help_heading = "Effects of the eye")]
    no_acuity: bool,
    /// Keep colour in dim light
    #[arg(long, help_heading = "Effects of the eye")]
    no_rods: bool,

    /// Show the eye settling, after it has been adapted to this luminance or picture
    #[arg(long, help_heading = "Time", value_name = "CD/M2|PICTURE", conflicts_with = "adaptation", value_parser = initial_adaptation)]
    from: Option<InitialAdaptation>,
    /// From this time on, look at this pixel. Repeat it to move the gaze
    #[arg(long, help_heading = "Time", value_name = "SECONDS:X,Y", conflicts_with = "adaptation", value_parser = gaze)]
    gaze: Vec<Gaze>,
    /// How long to follow the eye [default: 2 seconds after the last change]
    #[arg(long, help_heading = "Time", value_name = "SECONDS", value_parser = positive)]
    duration: Option<f64>,
    /// Frames in a second of the animation
    #[arg(long, help_heading = "Time", value_name = "N", default_value_t = 24.0, value_parser = |text: &str| within(text, 0.01, 600.0))]
    fps: f64,
    /// The eye's seconds in a second of the animation
    #[arg(long, help_heading = "Time", value_name = "FACTOR", default_value_t = 1.0, value_parser = positive)]
    speed: f64,
}

fn within(text: &str, low: f64, high: f64) -> Result<f64, String> {
    Some(number(text)?)
        .filter(|number| (low..=high).contains(number))
        .ok_or_else(|| format!("give a number from {low} to {high}"))
}

fn range(text: &str) -> Result<[f64; 2], String> {
    Some(numbers(text)?)
        .filter(|&[low, high]| low >= 1e-15 && high > low)
        .ok_or("give a lower and a higher luminance, above 0".into())
}

fn initial_adaptation(text: &str) -> Result<InitialAdaptation, String> {
    if number(text).is_ok() {
        positive(text).map(InitialAdaptation::Luminance)
    } else {
        Ok(InitialAdaptation::Image(text.into()))
    }
}

fn gaze(text: &str) -> Result<Gaze, String> {
    let (seconds, pixel) = text.split_once(':').ok_or("give a time and a pixel, like 1.5:320,240")?;
    Ok(Gaze { seconds: within(seconds, 0.0, 1e9)?, pixel: numbers(pixel)? })
}

fn white(text: &str) -> Result<WhiteBalance, String> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(WhiteBalance::Estimated);
    }
    let of_temperature = || WhiteBalance::of_blackbody(number(text.trim_end_matches(['K', 'k'])).ok()?);
    let white = WhiteBalance::of_illuminant(text).or_else(of_temperature);
    white.ok_or("give `auto`, the name of a light such as `A` or `F2`, or a temperature from 1000K".into())
}

impl TonemapArgs {
    fn settings(&self, look: ToneMapSettings) -> ToneMapSettings {
        let mut settings = look.with_operator(self.operator.unwrap_or(look.operator));
        settings.anchoring &= !self.no_anchoring;
        settings.histogram &= !self.no_histogram;
        settings.sensitivity &= !self.no_sensitivity;
        settings.glare &= !self.no_glare;
        settings.acuity &= !self.no_acuity;
        settings.rods &= !self.no_rods;
        (settings.white, settings.adaptation, settings.gain) =
            (self.adapt_colour.or(look.white), self.adaptation.or(look.adaptation), look.gain * self.exposure.exp2());
        (settings.range, settings.display) = (self.range, self.display);
        settings
    }

    fn job(&self) -> Result<ToneMapJob, Failure> {
        let own_name = || Path::new(self.pictures[0].file_name().unwrap_or_default()).with_extension("png");
        let mut job = ToneMapJob::new(self.pictures.clone(), self.output.clone().unwrap_or_else(own_name));
        job.read = self.source.settings();
        job.settings = self.settings(job.look()?);
        (job.fov_degrees, job.has_16_bits) = (self.fov, self.bits == 16);
        (job.initial_adaptation, job.gazes) = (self.from.clone(), self.gaze.clone());
        (job.duration_seconds, job.fps, job.speed) = (self.duration, self.fps, self.speed);
        Ok(job)
    }
}

pub fn run(arguments: &TonemapArgs) -> Result<(), Failure> {
    let (job, mut printer) = (arguments.job()?, EventPrinter::default());
    let ToneMapSummary { frames, adaptation, fov_degrees, white: [x, y], false_colour_range, .. } =
        job.run(&mut |event| printer.print(event))?;
    let when = match (job.settings.adaptation, arguments.from.is_some() || !arguments.gaze.is_empty()) {
        (Some(_), _) => ", fixed",
        (None, true) => ", in the last frame",
        (None, false) => "",
    };
    print_output(match false_colour_range.map(|ends| ends.map(four_digits)) {
        Some([low, high]) => row("Scale", format_args!("{low} to {high} cd/m²")),
        None => row("Adaptation", format_args!("{} cd/m²{when}", four_digits(adaptation))),
    });
    if job.settings.operator == ToneMapOperator::Eye {
        print_output(row("Field of view", format_args!("{}° high", four_digits(fov_degrees))));
    }
    if job.settings.white.is_some() {
        print_output(row("White", format_args!("x {x:.4}, y {y:.4}")));
    }
    let frames = if frames > 1 { format!(", {frames} frames") } else { String::new() };
    print_output(row("Written", format_args!("{}{frames}", job.output.display())));
    Ok(())
}
