//! The pilot's trials for portals: a few camera paths that record how much light each of their rays brought.

use std::sync::Arc;

use super::camera_trials::{CameraTrial, CameraTrialPlan, SamplePair, TrialRay};
use super::pilot::{self, TileMeans};
use super::window_pilot;
use crate::integrator::camera_samples::WAVEFRONT_SAMPLES;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::portal_fitting::{PathEdge, fit_portals};
use crate::integrator::portals::{Portal, PortalGuide};
use crate::integrator::weight_windows::WeightWindows;
use crate::sampling::shifted_van_der_corput;
use crate::{CancelToken, Error};

/// The least and the greatest number of samples in a round. Between them there is one for every two pixels.
const SAMPLES: [usize; 2] = [2048, 65_536];
/// The least number of samples in a round once a portal has been found, since there may be more.
const MIN_GUIDED_SAMPLES: usize = 8192;
const MAX_ROUNDS: u32 = 5;
/// Below this relative variance of a sample, no portal is looked for.
const MIN_VARIANCE: f64 = 1.0;
/// A round that finds no portal is the last, if its variance comes from at least this effective number of samples.
const ENOUGH_SAMPLES: f64 = 40.0;
/// The factor on a portal's sides during the trials, so that they find its true edges.
const TRIAL_MARGIN: f64 = 1.3;

/// What the pilot has learned for the camera paths of a view.
#[derive(Clone)]
pub struct LearnedGuides {
    pub portals: Option<Arc<PortalGuide>>,
    /// The weight windows that the last round suggests. They have not been tried.
    pub proposed_windows: Option<Arc<WeightWindows>>,
}

/// The edge that a ray makes if it left a broad surface. Its second moment is not yet relative.
fn edge_of(&TrialRay { ref recorded, sample, brightness, cost, hit }: &TrialRay) -> Option<PathEdge> {
    Some(PathEdge {
        sample,
        ray: recorded.ray,
        normal: recorded.broad_normal?,
        length: hit.map_or(f64::INFINITY, |(distance, _)| distance),
        end_normal: hit.map(|(_, normal)| normal * -normal.dot(recorded.ray.direction).signum()),
        second_moment: brightness * brightness * recorded.oversampling,
        oversampling: recorded.oversampling,
        cost,
    })
}

/// Makes the trials relative to the brightness of their pixels. Returns their rays, the relative variance that a sample
/// would have without portals, and the effective number of pixels that this comes from.
fn relative_edges(trial: &CameraTrial) -> (Vec<PathEdge>, f64, f64) {
    let has_edges = |pair: &&SamplePair| pair.rays.iter().any(|ray| ray.recorded.broad_normal.is_some());
    let pairs: Vec<&SamplePair> = trial.pairs.iter().filter(has_edges).collect();
    let samples = || pairs.iter().flat_map(|pair| pair.brightnesses.map(|brightness| (pair.tile, brightness)));
    let brightest = pilot::outlier_threshold(samples().map(|sample| sample.1));
    let tile_scales =
        TileMeans::of_samples(samples().map(|(tile, brightness)| (tile, brightness.min(brightest)))).scales();
    // If both samples are bright, so is the pixel.
    let scale =
        |pair: &SamplePair| tile_scales[pair.tile].min(1.0 / pair.brightnesses[0].min(pair.brightnesses[1]).abs());
    let squared_errors =
        || pairs.iter().map(|pair| ((pair.by_broad_rays[0] - pair.by_broad_rays[1]) * scale(pair)).powi(2));
    let (threshold, count) = (pilot::outlier_threshold(squared_errors()), 2.0 * pairs.len().max(1) as f64);
    let sum = |power: i32| squared_errors().map(|squared| squared.min(threshold).powi(power)).sum::<f64>();
    let (mut variance, mut edges) = (sum(1) / count, Vec::new());
    for (pair, edge) in
        pairs.iter().flat_map(|pair| pair.rays.iter().rev().filter_map(edge_of).map(move |edge| (pair, edge)))
    {
        let second_moment = (edge.second_moment * scale(pair).powi(2)).min(threshold * edge.oversampling) / count;
        variance += second_moment * (1.0 - 1.0 / edge.oversampling);
        edges.push(PathEdge { second_moment, ..edge });
    }
    (edges, variance, sum(1).powi(2) / sum(2))
}

/// Finds the portals that pay in a view, if any do. Each round samples those of the round before, and so finds their
/// edges and whatever lies beyond them.
pub fn learn_guides(plan: CameraTrialPlan, cancel: &CancelToken) -> Result<LearnedGuides, Error> {
    let size = plan.posed_view.view.size;
    let mut wavefronts = (size.element_product() as usize / 2).clamp(SAMPLES[0], SAMPLES[1]) / WAVEFRONT_SAMPLES;
    let (mut portals, mut trials) = (Vec::<Portal>::new(), CameraTrial::default());
    for round in 0..MAX_ROUNDS {
        cancel.check()?;
        let widened =
            |portal: &Portal| Portal { half_sides: portal.half_sides.map(|half| half * TRIAL_MARGIN), ..*portal };
        let trial_guide = PortalGuide::new(portals.iter().map(widened).collect());
        let plan = CameraTrialPlan {
            guides: PathGuides { portals: trial_guide.as_ref(), ..plan.guides },
            records_rays: true,
            records_hits: true,
            stream: 0,
            wavelength_offset: shifted_van_der_corput(pilot::SEED, round),
            ..plan
        };
        let first = round as usize * SAMPLES[1] / WAVEFRONT_SAMPLES;
        trials.append(plan.trace_within_limit(first..first + wavefronts));
        let (edges, variance, effective_samples) = relative_edges(&trials);
        let known = portals.len();
        portals = if variance > MIN_VARIANCE { fit_portals(&edges, variance) } else { Vec::new() };
        if portals.len() <= known && (known > 0 || variance <= MIN_VARIANCE || effective_samples > ENOUGH_SAMPLES) {
            break;
        }
        if !portals.is_empty() {
            trials = CameraTrial::default();
            wavefronts = wavefronts.max(MIN_GUIDED_SAMPLES / WAVEFRONT_SAMPLES);
        }
    }
    let proposed_windows = window_pilot::propose(&trials, size).map(Arc::new);
    Ok(LearnedGuides { portals: PortalGuide::new(portals).map(Arc::new), proposed_windows })
}
