//! The pilot: a few rounds of trial paths before a render, from which its guides are learned.

use crate::integrator::camera_samples::{CameraSamples, SampleLink};
use crate::integrator::camera_view::CameraView;
use crate::integrator::emission_guiding::{EmissionLearner, PilotGoal};
use crate::integrator::light_path::EmissionRecord;
use crate::light::EmissionGuide;
use crate::math::DVec2;
use crate::sampling::SobolSampler;
use crate::scene::{CompiledScene, SceneSurvey};
use crate::simd::{Simd, simd};
use crate::spectrum::{WavelengthSet, colour};
use crate::transport::{PathState, RayCounts, Tracer};
use crate::{CancelToken, Error};

/// The pilot's seed. It is not the render's, so that every seed and shard learns the same guide.
pub const SEED: u64 = 0x5eed;
/// The greatest number of light paths in a round.
pub const PATHS: u32 = 12 * 1024;
/// The least and the greatest number of rounds. Between them, the pilot stops once a round finds `ENOUGH_PILOT_RAYS`
/// contributing rays.
pub const ROUNDS: [u32; 2] = [4, 12];
const ENOUGH_PILOT_RAYS: usize = 150;
/// After a round that finds fewer contributing rays than this, the goal is widened by the factor `WIDENING`, at most
/// `MAX_WIDENINGS` times.
const TOO_FEW_PILOT_RAYS: usize = 20;
const WIDENING: f64 = 4.0;
const MAX_WIDENINGS: i32 = 4;
/// Noise is relative to the brightness of one of this many tiles along each side of the image or, in the dark, to the
/// fraction `DARK_FRACTION` of the image's mean.
const TILES: usize = 4;
const DARK_FRACTION: f64 = 0.2;
pub const TILE_COUNT: usize = TILES * TILES;
/// This many of a trial's largest values are taken for fireflies, which would decide everything by chance.
const OUTLIERS: usize = 2;
/// The costs, in vertices of a light path, of starting a path, of a shadow ray, and of each refraction in manifold
/// next-event estimation.
pub const START_COST: f64 = 1.3;
const SHADOW_RAY_COST: f64 = 0.5;
const REFRACTION_COST: f64 = 1.6;

/// Learns the emission guide. `trial` is given a guide, the round and a factor by which to widen the goal. It traces
/// some light paths, and returns the emission record of each with its contribution, and their number. A cancelled pilot fails,
/// so that no render uses a guide that is half learned.
pub fn learn_emission_guide(
    scene: &CompiledScene,
    survey: &SceneSurvey,
    goal: &PilotGoal,
    cancel: &CancelToken,
    mut trial: impl FnMut(&EmissionGuide, u32, f64) -> (Vec<(EmissionRecord, f64)>, u32),
) -> Result<EmissionGuide, Error> {
    let (mut learner, mut widenings) = (EmissionLearner::new(scene, survey, goal), 0);
    for round in 0..ROUNDS[1] {
        cancel.check()?;
        let (mut results, paths) = trial(&learner.trial_guide(), round, WIDENING.powi(widenings));
        results.retain(|result| result.1 > 0.0 && result.1.is_finite());
        learner.learn(&results, paths);
        if round + 1 >= ROUNDS[0] && results.len() >= ENOUGH_PILOT_RAYS && widenings == 0 {
            break;
        }
        widenings = (widenings + if results.len() < TOO_FEW_PILOT_RAYS { 1 } else { -1 }).clamp(0, MAX_WIDENINGS);
    }
    Ok(learner.final_guide())
}

/// The weight of each lane in a trial's brightness. Every wavelength has some, so that invisible light is guided too.
pub fn lumens(set: &WavelengthSet) -> Vec<f64> {
    set.nm.iter().zip(set.weight).map(|(&nm, weight)| (colour::observer(nm).y + 20.0) * weight).collect()
}

pub fn brightness(lumens: &[f64], radiance: &[f32]) -> f64 {
    radiance.iter().zip(lumens).map(|(&value, lumens)| f64::from(value) * lumens).sum()
}

/// Adds the sample with this `index`, of those that the pilot takes in pairs in pixels all over the image, and starts
/// its path. The sample has its tile for a pixel. Each `stream` is independent of the others.
#[simd]
pub fn start_paired_sample<'a, S: Simd>(
    simd: S,
    tracer: &mut Tracer<'a, S>,
    (view, samples): (&CameraView, &mut CameraSamples<'a>),
    stream: u32,
    index: usize,
) -> Option<(PathState<S>, SobolSampler, SampleLink)> {
    let [right, down, ..] = SobolSampler::new(SEED, stream.into(), index as u32 / 2).block(simd, 0);
    let sampler = SobolSampler::new(SEED + 1 + u64::from(stream), index as u64 / 2, index as u32 % 2);
    samples.start(tracer, tile_at(right, down), 0);
    let corner = (DVec2::new(right, down) * view.size).floor();
    samples.list[tracer.sample_index].corner = corner;
    let state = view.start_path(simd, tracer, sampler, Some(corner), 0)?;
    Some((state, sampler, SampleLink::new(tracer.sample_index, false, false)))
}

/// The cost of these rays, if that of a path's vertex is `vertex_cost`. The unit is a vertex of a light path.
pub fn cost_of_rays(counts: &RayCounts, vertex_cost: f64) -> f64 {
    counts.path_rays as f64 * vertex_cost
        + counts.shadow_rays as f64 * SHADOW_RAY_COST
        + counts.manifold_refractions as f64 * REFRACTION_COST
}

/// The index of the tile that lies these fractions of the way across and down the image.
pub fn tile_at(right: f64, down: f64) -> usize {
    let along = |fraction: f64| ((fraction * TILES as f64) as usize).min(TILES - 1);
    along(right) + TILES * along(down)
}

/// The mean brightness of each tile of the image.
#[derive(Clone, Copy, Debug)]
pub struct TileMeans(pub [f64; TILE_COUNT]);

impl TileMeans {
    /// The means of `samples` that each have a tile and a brightness.
    pub fn of_samples(samples: impl Iterator<Item = (usize, f64)>) -> Self {
        let mut sums = [DVec2::ZERO; TILE_COUNT];
        samples.for_each(|(tile, brightness)| sums[tile] += DVec2::new(brightness, 1.0));
        Self(sums.map(|sum| sum.x / sum.y.max(1.0)))
    }

    pub fn is_black(&self) -> bool {
        self.0.iter().all(|&mean| mean <= 0.0)
    }

    /// For each tile, the factor that makes a brightness relative.
    pub fn scales(&self) -> [f64; TILE_COUNT] {
        let dark = DARK_FRACTION * self.relative_mean(&[1.0; TILE_COUNT]);
        self.0.map(|mean| if dark > 0.0 { 1.0 / mean.hypot(dark) } else { 0.0 })
    }

    /// The mean over the image, with each tile multiplied by its one of the `scales`.
    pub fn relative_mean(&self, scales: &[f64; TILE_COUNT]) -> f64 {
        self.0.iter().zip(scales).map(|(mean, scale)| mean * scale).sum::<f64>() / TILE_COUNT as f64
    }
}

/// The value that only the [`OUTLIERS`] largest of `values` exceed, or the least if there are no more.
pub fn outlier_threshold(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.filter(|&value| value > 0.0).collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by(OUTLIERS.min(last), |a, b| b.total_cmp(a)).1
}

/// The relative variance of a sample, from `pairs` of samples that share a pixel. Each pair comes with its tile, whose
/// factor is in `scales`.
pub fn paired_variance(pairs: impl Iterator<Item = (usize, [f64; 2])>, scales: &[f64; TILE_COUNT]) -> f64 {
    let squares: Vec<f64> = pairs.map(|(tile, [first, second])| ((first - second) * scales[tile]).powi(2)).collect();
    winsorised_sum(squares.iter().copied()) / (2 * squares.len().max(1)) as f64
}

/// The sum of `values`, with the outliers lowered to the largest of the rest.
pub fn winsorised_sum(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    let threshold = outlier_threshold(values.iter().copied());
    values.iter().map(|value| value.min(threshold)).sum()
}
