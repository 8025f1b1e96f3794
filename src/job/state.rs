//! The state of a render at full precision, as checkpoints and shards store it, and the metadata that decide whether it
//! can be resumed or merged.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::identity::RenderIdentity;
use crate::output::FileDigest;
use crate::output::exr::{ExrCompression, ExrFormat};
use crate::render::MeasurementSums;
use crate::spectrum::ColourSpace;
use crate::{Options, Rendering};

/// The physics version of this release. Raise it with any change to the value that a scene's samples converge to.
pub const PHYSICS_VERSION: u32 = 9;

/// The physics version of files that do not record one.
fn first_physics() -> u32 {
    1
}

/// The stopping criteria that a render was given: samples per pixel, a relative error or a time. Where one is `None`,
/// the scene's setting applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoppingCriteria {
    pub spp: Option<u32>,
    pub noise: Option<f64>,
    pub max_spp: Option<u32>,
    pub seconds: Option<f64>,
}

/// How the image is to be saved: its EXR format, and whether it is denoised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutputSettings {
    space: ColourSpace,
    white_luminance: f64,
    is_half: bool,
    compression: String,
    has_lettered_bands: bool,
    pub denoises: bool,
}

/// The metadata of a stored render: what is being rendered, and how far it has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RenderMetadata {
    pub facts: RenderIdentity,
    /// The [`PHYSICS_VERSION`] of the samples. Samples of different versions are never mixed.
    #[serde(default = "first_physics")]
    pub physics: u32,
    /// The release and the SIMD level that made the samples. Samples from another are as valid, but are not the same
    /// bits.
    pub maker: String,
    pub frame: u32,
    /// For a shard, its index from 0 and the number of shards.
    pub shard: Option<(u32, u32)>,
    pub goal: StoppingCriteria,
    pub finish: OutputSettings,
    /// The wall-clock time of all the runs that have contributed, including the loading of the scene.
    pub seconds: f64,
    /// Whether the samples were distributed under a time budget, so that they are not the first few of each pixel's
    /// sequence.
    pub is_timed: bool,
    pub is_finished: bool,
    /// For a shard, the files of its scene that a merge must not replace.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inputs: Vec<FileDigest>,
}

/// The accumulated samples of a render's image and detectors, with their metadata.
pub struct RenderState {
    pub metadata: RenderMetadata,
    pub image: Option<Rendering>,
    pub detector_sums: Option<MeasurementSums>,
}

/// A borrowed view of a [`RenderState`], for saving a render that is still running.
#[derive(Clone, Copy)]
pub struct RenderSnapshot<'a> {
    pub metadata: &'a RenderMetadata,
    pub image: Option<&'a Rendering>,
    pub detector_sums: Option<&'a MeasurementSums>,
}

impl StoppingCriteria {
    pub fn of(options: &Options) -> Self {
        let seconds = options.time.map(|time| time.as_secs_f64());
        Self { spp: options.samples, noise: options.noise, max_spp: options.most_samples, seconds }
    }

    /// These criteria, or the `earlier` ones if these give no samples, noise target or time.
    pub fn or(self, earlier: Self) -> Self {
        match (self.spp, self.noise, self.seconds) {
            (None, None, None) => Self { max_spp: self.max_spp.or(earlier.max_spp), ..earlier },
            _ => self,
        }
    }

    /// Returns `options` with these stopping criteria in place of their own. The time limit is the whole of it,
    /// whatever earlier runs have used.
    pub fn apply_to(self, options: Options) -> Options {
        let time = self.seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        Options { samples: self.spp, noise: self.noise, most_samples: self.max_spp, time, ..options }
    }
}

impl RenderMetadata {
    pub fn has_other_physics_version(&self) -> bool {
        self.physics != PHYSICS_VERSION
    }

    /// Whether the render is finished, with these very `criteria` or with all the time that they allow.
    pub fn is_finished_for(&self, criteria: StoppingCriteria) -> bool {
        self.is_finished && (criteria == self.goal || criteria.seconds.is_some_and(|all| all <= self.seconds))
    }
}

impl RenderState {
    pub fn snapshot(&self) -> RenderSnapshot<'_> {
        RenderSnapshot {
            metadata: &self.metadata,
            image: self.image.as_ref(),
            detector_sums: self.detector_sums.as_ref(),
        }
    }

    /// The greatest sample count of any pixel or, if there is no image, the sample count of the detectors.
    pub fn samples(&self) -> u32 {
        let image_samples = self.image.as_ref().map(|picture| picture.film.samples());
        image_samples.or(self.detector_sums.as_ref().map(|ledger| ledger.samples)).unwrap_or(0)
    }
}

impl OutputSettings {
    pub fn new(format: ExrFormat, denoises: bool) -> Self {
        let ExrFormat { space, white_luminance, is_half, compression, has_lettered_bands } = format;
        Self { space, white_luminance, is_half, compression: compression.name().into(), has_lettered_bands, denoises }
    }

    pub fn has_format_of(&self, other: &Self) -> bool {
        *self == Self { denoises: self.denoises, ..other.clone() }
    }

    pub fn format(&self) -> ExrFormat {
        let Self { space, white_luminance, is_half, has_lettered_bands, .. } = *self;
        let compression =
            ExrCompression::ALL.iter().copied().find(|known| known.name() == self.compression).unwrap_or_default();
        ExrFormat { space, white_luminance, is_half, compression, has_lettered_bands }
    }
}
