//! The settings of a tone-mapping job, and the frames that it makes one after another as the eye adapts.

use std::path::{Path, PathBuf};

use super::event::Reporter;
use crate::error::check_range;
use crate::image::{HdrFile, Picture, ReadSettings};
use crate::import::{COMPOSITE_LAYER, read_channel_names};
use crate::look::ToneMapOperator;
use crate::math::DVec2;
use crate::message::message;
use crate::output::film::fov_of;
use crate::sort;
use crate::tonemap::{ReceptorAdaptation, RetinalImage, ToneMapSettings, ToneMappedImage, ToneMapping};
use crate::{Error, Setting, limits};

/// The time within which the eye's neural adaptation settles.
const SETTLING_SECONDS: f64 = 2.0;

/// Tone mapping from HDR files to a file for a display: a still, a sequence's animation, or the eye's adaptation over
/// time. For one image in memory, see [`Picture::tone_map`](crate::image::Picture::tone_map).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ToneMapJob {
    /// An `.exr` or `.hdr` file, or the frames of an animation in order.
    pub pictures: Vec<PathBuf>,
    /// A `.png`, `.jpg` or `.gif`. Several frames make an animation, unless the name has a run of `#` for their numbers.
    pub output: PathBuf,
    /// The layer and the scale of the pictures.
    pub read: ReadSettings,
    /// The operator and its effects. The default is the model of the eye.
    pub settings: ToneMapSettings,
    /// The vertical field of view. The default is the file's, or else 40.
    pub fov_degrees: Option<f64>,
    /// Whether a PNG has 16 bits in each channel, and not 8.
    pub has_16_bits: bool,
    /// What the eye was adapted to before. If this is set, the frames show the eye settling.
    pub initial_adaptation: Option<InitialAdaptation>,
    /// Where the eye looks. If there are any, the frames show the eye settling on each.
    pub gazes: Vec<Gaze>,
    /// How long the eye is followed on one picture. The default is until 2 seconds after the last change.
    pub duration_seconds: Option<f64>,
    /// The frames in a second of the animation. The default is 24.
    pub fps: f64,
    /// The eye's seconds in a second of the animation. The default is 1.
    pub speed: f64,
}

/// What the eye was adapted to before the first frame.
#[derive(Clone, Debug)]
pub enum InitialAdaptation {
    /// A luminance in cd/m².
    Luminance(f64),
    /// The view in an HDR file.
    Image(PathBuf),
}

/// A fixation of the eye.
#[derive(Clone, Copy, Debug)]
pub struct Gaze {
    /// The time at which it begins.
    pub seconds: f64,
    /// The pixel that is looked at, counted from (0, 0) at the top left.
    pub pixel: [f64; 2],
}

impl ToneMapJob {
    /// Makes a job with the default settings.
    pub fn new(pictures: Vec<PathBuf>, output: impl Into<PathBuf>) -> Self {
        Self {
            pictures,
            output: output.into(),
            read: ReadSettings::default(),
            settings: ToneMapSettings::default(),
            fov_degrees: None,
            has_16_bits: false,
            initial_adaptation: None,
            gazes: Vec::new(),
            duration_seconds: None,
            fps: 24.0,
            speed: 1.0,
        }
    }

    /// The tone mapping that the scene of the first picture asked for, from which a caller may make the `settings`.
    pub fn look(&self) -> Result<ToneMapSettings, Error> {
        let file = self.pictures.first().map(|path| HdrFile::open(path, &self.read)).transpose()?;
        Ok(file.map_or_else(ToneMapSettings::default, |file| Picture::from(&file).look()))
    }

    fn check_ranges(&self) -> Result<(), Error> {
        if self.pictures.is_empty() {
            return Err(Error::invalid("there is no picture to tone-map"));
        }
        self.settings.check()?;
        check_range(Setting::Fov, self.fov_degrees.as_slice(), 0.01..=179.0)?;
        check_range(Setting::Fps, &[self.fps], 0.01..=600.0)?;
        check_range(Setting::Speed, &[self.speed], limits::POSITIVE)?;
        check_range(Setting::Duration, self.duration_seconds.as_slice(), limits::POSITIVE)?;
        if let Some(InitialAdaptation::Luminance(luminance)) = self.initial_adaptation {
            check_range(Setting::InitialAdaptation, &[luminance], limits::POSITIVE)?;
        }
        self.gazes.iter().try_for_each(|gaze| check_range(Setting::Gazes, &[gaze.seconds], 0.0..=1e9))
    }
}

/// An iterator over the tone-mapped frames, which advances the eye's adaptation from each to the next.
pub struct TonemappedFrames<'a> {
    job: &'a ToneMapJob,
    reporter: &'a Reporter<'a>,
    /// The fixations of the gaze in order of time, each a time in seconds and a pixel.
    gazes: Vec<(f64, DVec2)>,
    sight: RetinalImage,
    pub look: ToneMapping,
    /// The eye's state of adaptation, or `None` if it is taken to be fully adapted in every frame.
    pub eye: Option<ReceptorAdaptation>,
    pub fov_degrees: f64,
    frames_done: usize,
    frame_count: usize,
}

/// Reads an image and prepares it for the model of the eye. Returns it with its vertical field of view, in degrees. If
/// `notes_scale` is set, an assumed scale is reported.
fn read_input(
    job: &ToneMapJob,
    path: &Path,
    notes_scale: bool,
    reporter: &Reporter,
) -> Result<(RetinalImage, f64), Error> {
    let has_composite = || read_channel_names(path).is_ok_and(|names| names.contains(&format!("{COMPOSITE_LAYER}.R")));
    let layer = job.read.layer.clone().or_else(|| has_composite().then(|| COMPOSITE_LAYER.into()));
    let file = HdrFile::open(path, &ReadSettings { layer, ..job.read })?;
    file.scale_note().into_iter().filter(|_| notes_scale).for_each(|note| reporter.note(note));
    let (scale, image) = (file.white_luminance(), file.into_image());
    let fov_degrees = job.fov_degrees.unwrap_or(fov_of(&image));
    let sight = RetinalImage::new(image, scale, fov_degrees, &job.settings);
    if sight.non_finite_pixels > 0 {
        let (path, count) = (path.display(), sight.non_finite_pixels);
        reporter.warn(format!("{count} pixels of {path} are NaN or infinite, and take the colour of their neighbours"));
    }
    Ok((sight, fov_degrees))
}

fn frame_count(job: &ToneMapJob, gazes: &[(f64, DVec2)]) -> Result<usize, Error> {
    let is_settling = job.initial_adaptation.is_some() || !gazes.is_empty();
    if is_settling && job.settings.operator != ToneMapOperator::Eye {
        return Err(Error::invalid(message![
            "only the operator `eye` adapts over time, so leave out ",
            Setting::InitialAdaptation,
            " and ",
            Setting::Gazes
        ]));
    }
    if job.duration_seconds.is_some() && (!is_settling || job.pictures.len() > 1) {
        return Err(Error::invalid(message![
            Setting::Duration,
            " goes with one picture, and with ",
            Setting::InitialAdaptation,
            " or ",
            Setting::Gazes
        ]));
    }
    if !is_settling || job.pictures.len() > 1 {
        return Ok(job.pictures.len());
    }
    let duration = job.duration_seconds.unwrap_or(gazes.last().map_or(0.0, |gaze| gaze.0) + SETTLING_SECONDS);
    let count = (duration * job.fps / job.speed).round() + 1.0;
    if count > limits::FRAMES as f64 {
        let limit = format!("that is {count} frames, and the limit is {}: raise ", limits::FRAMES);
        return Err(Error::invalid(message![limit, Setting::Speed]));
    }
    Ok(count as usize)
}

impl<'a> TonemappedFrames<'a> {
    pub fn new(job: &'a ToneMapJob, reporter: &'a Reporter<'a>) -> Result<Self, Error> {
        job.check_ranges()?;
        let settings = job.settings;
        let mut gazes: Vec<(f64, DVec2)> = job.gazes.iter().map(|gaze| (gaze.seconds, gaze.pixel.into())).collect();
        sort::by_number(&mut gazes, |item| item.0);
        let count = frame_count(job, &gazes)?;
        let (sight, fov_degrees) = read_input(job, &job.pictures[0], true, reporter)?;
        let ((width, height), look) = (sight.size(), ToneMapping::adapted_to(&sight, &settings));
        if !gazes.iter().all(|gaze| (0.0..width as f64).contains(&gaze.1.x) && (0.0..height as f64).contains(&gaze.1.y))
        {
            let place = format!(" must lie in the {width}x{height} picture, counted from 0,0");
            return Err(Error::invalid(message![Setting::Gazes, place]));
        }

        let mut frames =
            Self { job, reporter, gazes, sight, look, eye: None, fov_degrees, frames_done: 0, frame_count: count };
        let before = match &job.initial_adaptation {
            Some(InitialAdaptation::Luminance(luminance)) => {
                frames.look.adaptation * (luminance / frames.look.adaptation.x)
            }
            Some(InitialAdaptation::Image(path)) => {
                ToneMapping::adapted_to(&read_input(job, path, true, reporter)?.0, &settings).adaptation
            }
            None => frames.adaptation_target(0.0),
        };
        frames.eye = (job.initial_adaptation.is_some() || !frames.gazes.is_empty())
            .then(|| ReceptorAdaptation::adapted_to(before));
        Ok(frames)
    }

    /// The photopic and scotopic luminance, in cd/m², that the eye is adapting towards at this time.
    fn adaptation_target(&self, seconds: f64) -> DVec2 {
        self.gazes
            .iter()
            .rfind(|gaze| gaze.0 <= seconds + 1e-9)
            .map_or(self.look.adaptation, |gaze| self.sight.at_gaze(gaze.1 + 0.5))
    }

    fn advance(&mut self) -> Result<(), Error> {
        let step_seconds = self.job.speed / self.job.fps;
        if let Some(path) = self.job.pictures.get(self.frames_done) {
            let sight = read_input(self.job, path, false, self.reporter)?.0;
            if sight.size() != self.sight.size() {
                return Err(Error::invalid(format!("{} is not the same size as the frames before it", path.display())));
            }
            self.look.follow(ToneMapping::adapted_to(&sight, &self.job.settings), step_seconds);
            self.sight = sight;
        }
        let target = self.adaptation_target((self.frames_done - 1) as f64 * step_seconds);
        self.eye.iter_mut().for_each(|eye| eye.advance(target, step_seconds));
        Ok(())
    }
}

impl Iterator for TonemappedFrames<'_> {
    type Item = Result<ToneMappedImage, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.frames_done == self.frame_count {
            return None;
        }
        let advanced = if self.frames_done > 0 { self.advance() } else { Ok(()) };
        self.frames_done += 1;
        Some(advanced.map(|()| self.look.apply(&self.sight, self.eye.as_ref(), &self.job.settings)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.frame_count - self.frames_done, Some(self.frame_count - self.frames_done))
    }
}

impl ExactSizeIterator for TonemappedFrames<'_> {}
