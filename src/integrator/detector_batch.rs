//! Light tracing to the detectors: one batch of light paths, and what it has counted.

use super::detector_collector::DetectorCollector;
use super::light_path::EmissionRecord;
use super::light_tracer::{self, LightPathCollector, LightPathRange};
use super::power_budget::PowerBudget;
use super::ray_splitting::SplitCounts;
use super::routes::{RouteSums, RouteTracker, add_route_sums};
use crate::light::EmissionGuide;
use crate::sampling::shifted_van_der_corput;
use crate::scene::{CompiledScene, SceneSurvey};
use crate::sensor::{Detector, DetectorLayout, DetectorTally};
use crate::simd::{Kernel, Simd};
use crate::spectrum::{Spectra, WavelengthDistribution};
use crate::transport::{RayCounts, RecordSegments, Tracer, Wavefront};

/// At least this many paths share a set of wavelengths. The number is small, because a spectrometer's bins are fine.
const MIN_PATHS_PER_SET: u32 = 32;

/// A batch of light paths with its own scramble of the sampler, and so independent of other batches.
#[derive(Clone, Copy)]
pub struct DetectorBatch<'a> {
    pub detectors: &'a [Detector],
    pub scene: &'a CompiledScene,
    pub survey: &'a SceneSurvey,
    pub wavelengths: &'a WavelengthDistribution,
    pub emission_guide: &'a EmissionGuide,
    pub seed: u64,
    /// The index of the first path, which is a multiple of their number.
    pub first_path: u32,
    pub paths: u32,
    pub records_emission: bool,
}

/// What one batch has counted.
pub struct DetectorBatchResult {
    pub tallies: Vec<DetectorTally>,
    pub power_budget: PowerBudget,
    /// The emission record of each path, with the power that it brought to each detector. Only the pilot keeps them.
    pub emission_records: Vec<(EmissionRecord, Vec<f64>)>,
    pub counts: RayCounts,
    pub routes: RouteSums,
    pub splits: SplitCounts,
}

impl DetectorBatchResult {
    pub fn empty(detectors: &[Detector]) -> Self {
        let tallies = detectors.iter().map(|_| DetectorTally::default()).collect();
        Self {
            tallies,
            power_budget: PowerBudget::default(),
            emission_records: Vec::new(),
            counts: RayCounts::default(),
            routes: RouteSums::default(),
            splits: SplitCounts::default(),
        }
    }

    /// Adds the result of one instant, whose light is scaled by `weight`. The `detectors` are given as they are when
    /// the shutter opens and at that instant, because a map's irradiance is its power over the area that it has at the
    /// time.
    pub fn add(&mut self, other: Self, weight: f64, detectors: [&[Detector]; 2]) {
        for (index, (first, now)) in detectors[0].iter().zip(detectors[1]).enumerate() {
            let windows = first.window().zip(now.window()).filter(|_| matches!(first.layout, DetectorLayout::Map(..)));
            let of_parts = windows.map_or(1.0, |(first, now)| first.area() / now.area());
            self.tallies[index].merge(&other.tallies[index], [weight, weight * of_parts]);
        }
        self.power_budget.add(&other.power_budget.scaled(weight));
        self.emission_records.extend(other.emission_records);
        add_route_sums(&mut self.routes, other.routes, weight);
        self.counts = self.counts.plus(other.counts);
    }
}

impl Kernel for DetectorBatch<'_> {
    type Output = DetectorBatchResult;

    fn run<S: Simd>(self, simd: S) -> DetectorBatchResult {
        let Self { scene, detectors, seed, first_path, paths, .. } = self;
        let mut collector = DetectorCollector::new(scene, detectors, seed);
        let (mut emission_records, mut counts) =
            (Vec::new(), RayCounts { light_paths: paths.into(), ..RayCounts::default() });
        // Baking a set costs about as much as a path for each spectrum in the bank.
        let per_set = (scene.bank.len() as u32).next_power_of_two().clamp(MIN_PATHS_PER_SET, 4096);
        let per_set = per_set.min(1 << paths.trailing_zeros());
        let mut wavefront = Wavefront::default();
        for group in first_path / per_set..(first_path + paths) / per_set {
            let set = &self.wavelengths.sample(shifted_van_der_corput(seed, group));
            let baked = &scene.bank.bake(set);
            let mut tracer = Tracer::new(scene, Spectra { simd, baked }).recording(RecordSegments::All);
            collector.start(set, per_set);
            let indices = group * per_set..(group + 1) * per_set;
            let path_range =
                LightPathRange { survey: self.survey, emission_guide: self.emission_guide, seed, stream: 0, indices };
            let own = light_tracer::trace_light_paths(
                simd,
                &mut tracer,
                &mut wavefront,
                path_range,
                LightPathCollector::Detectors(&mut collector),
            );
            if self.records_emission {
                let with_watts = own.into_iter().zip(collector.watts.chunks(detectors.len()));
                emission_records.extend(with_watts.filter_map(|(record, watts)| Some((record?, watts.to_vec()))));
            }
            counts = counts.plus(tracer.total_counts());
        }
        let power_budget = collector.power_tally.named(scene);
        let counts = RayCounts { dropped_samples: collector.dropped, ..counts };
        let (routes, splits) =
            (collector.routes.map_or_else(RouteSums::default, RouteTracker::into_sums), collector.splits);
        DetectorBatchResult { tallies: collector.tallies, power_budget, emission_records, counts, routes, splits }
    }
}
