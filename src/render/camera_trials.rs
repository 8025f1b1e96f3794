//! The pilot's trials of path tracing: pairs of samples from all over the image, with the light that each ray brought.

use std::ops::Range;

use super::pilot::{self, TileMeans};
use crate::integrator::camera_samples::{CameraSamples, WAVEFRONT_SAMPLES};
use crate::integrator::camera_view::PosedView;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::path_tracer::PathTracer;
use crate::integrator::recorded_ray::RecordedRay;
use crate::integrator::vcm_allocation::VarianceAndCost;
use crate::math::DVec3;
use crate::parallel;
use crate::scene::SceneSurvey;
use crate::simd::{InstructionSet, Kernel, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra, WavelengthDistribution};
use crate::transport::{RayCounts, Tracer, Wavefront};

/// The cost of starting a ray and finding its hit, in path vertices.
const RAY_COST: f64 = 0.7;

/// A trial has fewer samples than were asked for if they record more rays than about this many each.
const MAX_RAYS_PER_SAMPLE: usize = 24;

/// A trial that has found less than this fraction of the light that there is has missed some by more than chance.
const MIN_FOUND_FRACTION: f64 = 0.6;

/// A ray that left a non-specular vertex, with what came back along it.
pub struct TrialRay {
    pub recorded: RecordedRay,
    /// The number of the sample that the ray belongs to.
    pub sample: usize,
    pub brightness: f64,
    /// The cost of the ray and all that followed it, in path vertices.
    pub cost: f64,
    /// The distance to the hit and the unit normal there, if the ray left a broad surface and brought light.
    pub hit: Option<(f64, DVec3)>,
}

/// Two samples of one pixel.
pub struct SamplePair {
    pub tile: usize,
    pub brightnesses: [f64; 2],
    /// The parts of those that recorded rays brought.
    pub by_rays: [f64; 2],
    /// The parts that came by way of rays from broad surfaces.
    pub by_broad_rays: [f64; 2],
    /// The recorded rays of both.
    pub rays: Vec<TrialRay>,
}

/// The samples of a trial, and the rays that they took.
#[derive(Default)]
pub struct CameraTrial {
    pub pairs: Vec<SamplePair>,
    pub counts: RayCounts,
}

impl CameraTrial {
    pub fn append(&mut self, mut other: Self) {
        self.pairs.append(&mut other.pairs);
        self.counts = self.counts.plus(other.counts);
    }

    /// The mean cost of a sample, in path vertices.
    pub fn cost(&self) -> f64 {
        self.cost_if_vertices_cost(1.0)
    }

    pub fn cost_if_vertices_cost(&self, vertex_cost: f64) -> f64 {
        pilot::START_COST + pilot::cost_of_rays(&self.counts, vertex_cost) / (2 * self.pairs.len().max(1)) as f64
    }

    pub fn tile_means(&self) -> TileMeans {
        TileMeans::of_samples(
            self.pairs.iter().flat_map(|pair| pair.brightnesses.map(|brightness| (pair.tile, brightness))),
        )
    }

    /// The variance of a sample relative to the image's `tile_means`, and its cost. If the trial lacks much of their
    /// light, that light must come less often than once in all its samples.
    pub fn variance_and_cost(&self, tile_means: &TileMeans) -> VarianceAndCost {
        let (scales, count) = (tile_means.scales(), 2.0 * self.pairs.len() as f64);
        let found = self.tile_means().relative_mean(&scales) / tile_means.relative_mean(&scales);
        let unseen = if found < MIN_FOUND_FRACTION { (1.0 - found).powi(2) * count } else { 0.0 };
        let variance = pilot::paired_variance(self.pairs.iter().map(|pair| (pair.tile, pair.brightnesses)), &scales);
        VarianceAndCost { variance: variance + unseen, cost: self.cost() }
    }
}

#[derive(Clone, Copy)]
pub struct CameraTrialPlan<'a> {
    pub level: InstructionSet,
    pub posed_view: &'a PosedView,
    pub survey: &'a SceneSurvey,
    pub guides: PathGuides<'a>,
    pub uses_manifolds: bool,
    pub records_rays: bool,
    /// Whether the recorded rays get their [`hit`](TrialRay::hit).
    pub records_hits: bool,
    /// Trials in different streams are independent.
    pub stream: u32,
    /// The offset of the wavelengths in their strata.
    pub wavelength_offset: f64,
}

impl<'a> CameraTrialPlan<'a> {
    /// Plans to trace paths as a render does, and to record no rays.
    pub fn new(
        level: InstructionSet,
        posed_view: &'a PosedView,
        survey: &'a SceneSurvey,
        guides: PathGuides<'a>,
    ) -> Self {
        Self {
            level,
            posed_view,
            survey,
            guides,
            uses_manifolds: true,
            records_rays: false,
            records_hits: false,
            stream: 1,
            wavelength_offset: 0.5,
        }
    }

    /// [`Self::trace`], in doubling steps until it has its samples or enough rays, since long paths would make it slow.
    pub fn trace_within_limit(&self, numbers: Range<usize>) -> CameraTrial {
        let (mut trial, mut traced) = (CameraTrial::default(), 0);
        let rays = |trial: &CameraTrial| trial.pairs.iter().map(|pair| pair.rays.len()).sum::<usize>();
        while traced < numbers.len() && rays(&trial) < numbers.len() * WAVEFRONT_SAMPLES * MAX_RAYS_PER_SAMPLE / 2 {
            let end = (2 * traced).max(1).min(numbers.len());
            trial.append(self.trace(numbers.start + traced..numbers.start + end));
            traced = end;
        }
        trial
    }

    /// Traces the wavefronts that have these `numbers`.
    pub fn trace(&self, numbers: Range<usize>) -> CameraTrial {
        let scene = &self.posed_view.scene;
        let set =
            WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0).sample(self.wavelength_offset);
        let (baked, lumens, mut all) = (&scene.bank.bake(&set), &pilot::lumens(&set), CameraTrial::default());
        let trace = |number: usize| {
            self.level.run(TraceTrials { plan: self, baked, lumens, first_sample: number * WAVEFRONT_SAMPLES })
        };
        parallel::map(numbers, trace).into_iter().for_each(|trial| all.append(trial));
        all
    }
}

/// A kernel that traces one wavefront of trial paths.
struct TraceTrials<'a> {
    plan: &'a CameraTrialPlan<'a>,
    baked: &'a BakedSpectra,
    lumens: &'a [f64],
    first_sample: usize,
}

impl Kernel for TraceTrials<'_> {
    type Output = CameraTrial;

    #[simd]
    fn run<S: Simd>(self, simd: S) -> CameraTrial {
        let Self { plan, baked, first_sample, .. } = self;
        let PosedView { scene, view } = plan.posed_view;
        let tracer = &mut Tracer::new(scene, Spectra { simd, baked });
        let mut integrator = PathTracer::new(CameraSamples::new(vec![baked]), plan.survey, plan.guides);
        let mut wavefront = Wavefront::default();
        integrator.recorded_rays = plan.records_rays.then(Vec::new);
        integrator.manifold = integrator.manifold.filter(|_| plan.uses_manifolds);
        for index in first_sample..first_sample + WAVEFRONT_SAMPLES {
            if let Some(path) =
                pilot::start_paired_sample(simd, tracer, (view, &mut integrator.samples), plan.stream, index)
            {
                integrator.launch(tracer, &mut wavefront.paths, &view.camera, path);
            }
        }
        wavefront.run(simd, tracer, &mut integrator);

        let counts = tracer.counts;
        let mut pairs = self.pairs(&integrator.samples, integrator.recorded_rays.unwrap_or_default());
        for TrialRay { recorded, brightness, hit, .. } in pairs.iter_mut().flat_map(|pair| &mut pair.rays) {
            if plan.records_hits
                && *brightness > 0.0
                && recorded.broad_normal.is_some()
                && let Some(found) = tracer.intersect(&recorded.ray)
            {
                *hit = Some((found.hit.distance, scene.world.surface_point(&recorded.ray, &found).normal));
            }
        }
        CameraTrial { pairs, counts }
    }
}

/// The sums over an entry of the list of samples and all that branched off from it.
#[derive(Clone, Copy)]
struct BranchSums {
    brightness: f64,
    by_broad_rays: f64,
    vertices: u32,
}

impl TraceTrials<'_> {
    /// Each of the `rays` has an entry of its own after those of the samples, and comes after the ray before it.
    fn pairs(&self, samples: &CameraSamples, rays: Vec<RecordedRay>) -> Vec<SamplePair> {
        let entries = &samples.list;
        let own = |entry: usize| pilot::brightness(self.lumens, &entries[entry].radiance.0);
        let own_sums =
            |entry: usize| BranchSums { brightness: own(entry), by_broad_rays: 0.0, vertices: entries[entry].vertices };
        let mut sums: Vec<BranchSums> = (0..entries.len()).map(own_sums).collect();
        for (index, ray) in rays.iter().enumerate().rev() {
            let (branch, parent) = (sums[WAVEFRONT_SAMPLES + index], &mut sums[ray.parent]);
            parent.brightness += branch.brightness;
            parent.by_broad_rays += if ray.broad_normal.is_some() { branch.brightness } else { branch.by_broad_rays };
            parent.vertices += branch.vertices;
        }
        let pair = |first: usize| SamplePair {
            tile: entries[first].pixel,
            brightnesses: [sums[first].brightness, sums[first + 1].brightness],
            by_rays: [sums[first].brightness - own(first), sums[first + 1].brightness - own(first + 1)],
            by_broad_rays: [sums[first].by_broad_rays, sums[first + 1].by_broad_rays],
            rays: Vec::new(),
        };
        let mut pairs: Vec<SamplePair> = (0..WAVEFRONT_SAMPLES).step_by(2).map(pair).collect();
        let mut roots = Vec::from_iter(0..WAVEFRONT_SAMPLES);
        for (recorded, branch) in rays.into_iter().zip(&sums[WAVEFRONT_SAMPLES..]) {
            let (root, cost) = (roots[recorded.parent], RAY_COST + f64::from(branch.vertices));
            roots.push(root);
            pairs[root / 2].rays.push(TrialRay {
                recorded,
                sample: self.first_sample + root,
                brightness: branch.brightness,
                cost,
                hit: None,
            });
        }
        pairs.retain(|pair| pair.brightnesses.iter().all(|value| value.is_finite()));
        pairs
    }
}
