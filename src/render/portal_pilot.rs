//! The pilot's trials for portals: a few camera paths that record how much light each of their rays brought.

use super::pilot::{self, TileMeans};
use crate::integrator::camera_samples::{CameraSamples, WAVEFRONT_SAMPLES};
use crate::integrator::camera_view::PosedView;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::path_tracer::PathTracer;
use crate::integrator::portal_fitting::{PathEdge, fit_portals};
use crate::integrator::portals::{Portal, PortalGuide};
use crate::parallel;
use crate::sampling::shifted_van_der_corput;
use crate::scene::SceneSurvey;
use crate::simd::{InstructionSet, Kernel, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra, WavelengthDistribution};
use crate::transport::{Tracer, Wavefront};
use crate::{CancelToken, Error};

/// The least and the greatest number of samples in a round. Between them there is one for every two pixels.
const SAMPLES: [usize; 2] = [2048, 65_536];
/// The least number of samples in a round once a portal has been found, since there may be more.
const MIN_GUIDED_SAMPLES: usize = 8192;
/// A round has fewer samples if they record more rays than about this many each.
const MAX_RAYS_PER_SAMPLE: usize = 24;
const MAX_ROUNDS: u32 = 5;
/// Below this relative variance of a sample, no portal is looked for.
const MIN_VARIANCE: f64 = 1.0;
/// A round that finds no portal is the last, if its variance comes from at least this effective number of samples.
const ENOUGH_SAMPLES: f64 = 40.0;
/// The factor on a portal's sides during the trials, so that they find its true edges.
const TRIAL_MARGIN: f64 = 1.3;
/// The cost of starting a guided ray and finding its hit, in path vertices.
const RAY_COST: f64 = 0.7;

/// Two samples of one pixel.
struct SamplePair {
    tile: usize,
    brightnesses: [f64; 2],
    /// The parts of those that recorded rays found.
    found: [f64; 2],
    /// The rays of both. Their second moments are not yet relative.
    edges: Vec<PathEdge>,
}

/// A kernel that traces one wavefront of trial paths.
#[derive(Clone, Copy)]
struct TraceTrials<'a> {
    posed_view: &'a PosedView,
    survey: &'a SceneSurvey,
    guides: PathGuides<'a>,
    uses_manifolds: bool,
    baked: &'a BakedSpectra,
    lumens: &'a [f64],
    first_sample: usize,
}

impl Kernel for TraceTrials<'_> {
    type Output = Vec<SamplePair>;

    #[simd]
    fn run<S: Simd>(self, simd: S) -> Vec<SamplePair> {
        let Self { posed_view: PosedView { scene, view }, survey, guides, baked, lumens, first_sample, .. } = self;
        let tracer = &mut Tracer::new(scene, Spectra { simd, baked });
        let mut integrator = PathTracer::new(CameraSamples::new(vec![baked]), survey, guides);
        let mut wavefront = Wavefront::default();
        integrator.recorded_rays = Some(Vec::new());
        integrator.manifold = integrator.manifold.filter(|_| self.uses_manifolds);
        for index in first_sample..first_sample + WAVEFRONT_SAMPLES {
            if let Some(path) = pilot::start_paired_sample(simd, tracer, (view, &mut integrator.samples), 0, index) {
                PathTracer::launch(tracer, &mut wavefront.paths, &view.camera, path);
            }
        }
        wavefront.run(simd, tracer, &mut integrator);

        // Each recorded ray has an entry of its own after those of the samples, and comes after the ray before it.
        let (entries, rays) = (&integrator.samples.list, integrator.recorded_rays.unwrap_or_default());
        let own = |entry: usize| pilot::brightness(lumens, &entries[entry].radiance.0);
        let mut totals: Vec<(f64, u32)> =
            (0..entries.len()).map(|entry| (own(entry), entries[entry].vertices)).collect();
        let (mut roots, mut edges) = (Vec::from_iter(0..WAVEFRONT_SAMPLES), vec![Vec::new(); WAVEFRONT_SAMPLES / 2]);
        rays.iter().for_each(|ray| roots.push(roots[ray.parent]));
        for (index, recorded) in rays.iter().enumerate().rev() {
            let ((brightness, vertices), root) = (totals[WAVEFRONT_SAMPLES + index], roots[recorded.parent]);
            totals[recorded.parent] = (totals[recorded.parent].0 + brightness, totals[recorded.parent].1 + vertices);
            let found = if brightness > 0.0 { tracer.intersect(&recorded.ray) } else { None };
            let normal = found.map(|found| scene.world.surface_point(&recorded.ray, &found).normal);
            let edge = PathEdge {
                sample: first_sample + root,
                ray: recorded.ray,
                normal: recorded.normal,
                length: found.map_or(f64::INFINITY, |found| found.hit.distance),
                end_normal: normal.map(|normal| normal * -normal.dot(recorded.ray.direction).signum()),
                second_moment: brightness * brightness * recorded.oversampling,
                oversampling: recorded.oversampling,
                cost: RAY_COST + f64::from(vertices),
            };
            edges[root / 2].push(edge);
        }
        let pair = |(edges, first): (Vec<PathEdge>, usize)| SamplePair {
            tile: entries[first].pixel,
            brightnesses: [first, first + 1].map(|root| totals[root].0),
            found: [first, first + 1].map(|root| totals[root].0 - own(root)),
            edges,
        };
        let pairs = edges.into_iter().zip((0..).step_by(2)).map(pair);
        pairs.filter(|pair| !pair.edges.is_empty() && pair.brightnesses.iter().all(|value| value.is_finite())).collect()
    }
}

/// Makes the trials relative to the brightness of their pixels. Returns their rays, the relative variance that a sample
/// would have without portals, and the effective number of pixels that this comes from.
fn relative_edges(pairs: &[SamplePair]) -> (Vec<PathEdge>, f64, f64) {
    let samples = || pairs.iter().flat_map(|pair| pair.brightnesses.map(|brightness| (pair.tile, brightness)));
    let brightest = pilot::outlier_threshold(samples().map(|sample| sample.1));
    let tile_scales =
        TileMeans::of_samples(samples().map(|(tile, brightness)| (tile, brightness.min(brightest)))).scales();
    // If both samples are bright, so is the pixel.
    let scale =
        |pair: &SamplePair| tile_scales[pair.tile].min(1.0 / pair.brightnesses[0].min(pair.brightnesses[1]).abs());
    let squared_errors = || pairs.iter().map(|pair| ((pair.found[0] - pair.found[1]) * scale(pair)).powi(2));
    let (threshold, count) = (pilot::outlier_threshold(squared_errors()), 2.0 * pairs.len().max(1) as f64);
    let sum = |power: i32| squared_errors().map(|squared| squared.min(threshold).powi(power)).sum::<f64>();
    let (mut variance, mut edges) = (sum(1) / count, Vec::new());
    for (pair, &edge) in pairs.iter().flat_map(|pair| pair.edges.iter().map(move |edge| (pair, edge))) {
        let second_moment = (edge.second_moment * scale(pair).powi(2)).min(threshold * edge.oversampling) / count;
        variance += second_moment * (1.0 - 1.0 / edge.oversampling);
        edges.push(PathEdge { second_moment, ..edge });
    }
    (edges, variance, sum(1).powi(2) / sum(2))
}

/// Finds the portals that pay in a view, if any do. Each round samples those of the round before, and so finds their
/// edges and whatever lies beyond them.
pub fn learn_portals(
    posed_view: &PosedView,
    survey: &SceneSurvey,
    (guides, uses_manifolds): (PathGuides, bool),
    level: InstructionSet,
    cancel: &CancelToken,
) -> Result<Option<PortalGuide>, Error> {
    let PosedView { scene, view } = posed_view;
    let mut wavefronts = (view.size.element_product() as usize / 2).clamp(SAMPLES[0], SAMPLES[1]) / WAVEFRONT_SAMPLES;
    let wavelengths = WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0);
    let (mut portals, mut trials) = (Vec::<Portal>::new(), Vec::new());
    for round in 0..MAX_ROUNDS {
        cancel.check()?;
        let set = wavelengths.sample(shifted_van_der_corput(pilot::SEED, round));
        let widened =
            |portal: &Portal| Portal { half_sides: portal.half_sides.map(|half| half * TRIAL_MARGIN), ..*portal };
        let trial_guide = PortalGuide::new(portals.iter().map(widened).collect());
        let kernel = TraceTrials {
            posed_view,
            survey,
            guides: PathGuides { portals: trial_guide.as_ref(), ..guides },
            uses_manifolds,
            baked: &scene.bank.bake(&set),
            lumens: &pilot::lumens(&set),
            first_sample: round as usize * SAMPLES[1],
        };
        let trace = |number: usize| {
            level.run(TraceTrials { first_sample: kernel.first_sample + number * WAVEFRONT_SAMPLES, ..kernel })
        };
        // Long paths would make a round slow, so it goes in doubling steps until it has its samples or enough rays.
        let (first, mut traced) = (trials.len(), 0);
        let rays = |pairs: &[SamplePair]| pairs.iter().map(|pair| pair.edges.len()).sum::<usize>();
        while traced < wavefronts && rays(&trials[first..]) < wavefronts * WAVEFRONT_SAMPLES * MAX_RAYS_PER_SAMPLE / 2 {
            let end = (2 * traced).max(1).min(wavefronts);
            trials.extend(parallel::map(traced..end, trace).into_iter().flatten());
            traced = end;
        }
        let (edges, variance, effective_samples) = relative_edges(&trials);
        let known = portals.len();
        portals = if variance > MIN_VARIANCE { fit_portals(&edges, variance) } else { Vec::new() };
        if portals.len() <= known && (known > 0 || variance <= MIN_VARIANCE || effective_samples > ENOUGH_SAMPLES) {
            break;
        }
        if !portals.is_empty() {
            trials.clear();
            wavefronts = wavefronts.max(MIN_GUIDED_SAMPLES / WAVEFRONT_SAMPLES);
        }
    }
    Ok(PortalGuide::new(portals))
}
