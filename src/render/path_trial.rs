//! The pilot's trial of path tracing, whose variance and cost say whether VCM might do better.

use super::pilot::{self, TileMeans};
use crate::integrator::camera_samples::{CameraSamples, WAVEFRONT_SAMPLES};
use crate::integrator::camera_view::PosedView;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::path_tracer::PathTracer;
use crate::integrator::vcm_allocation::VarianceAndCost;
use crate::parallel;
use crate::scene::SceneSurvey;
use crate::simd::{InstructionSet, Kernel, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra, WavelengthDistribution};
use crate::transport::{RayCounts, Tracer, Wavefront};

/// A trial that has found less than this fraction of the light that there is has missed some by more than chance.
const MIN_FOUND_FRACTION: f64 = 0.6;

/// A kernel that traces one wavefront of trial paths, and returns the tile and the brightness of each sample.
#[derive(Clone, Copy)]
struct TracePathTrials<'a> {
    posed_view: &'a PosedView,
    survey: &'a SceneSurvey,
    guides: PathGuides<'a>,
    baked: &'a BakedSpectra,
    lumens: &'a [f64],
    first_sample: usize,
}

impl Kernel for TracePathTrials<'_> {
    type Output = (Vec<(usize, f64)>, RayCounts);

    #[simd]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { posed_view: PosedView { scene, view }, survey, guides, baked, lumens, first_sample } = self;
        let tracer = &mut Tracer::new(scene, Spectra { simd, baked });
        let mut integrator = PathTracer::new(CameraSamples::new(vec![baked]), survey, guides);
        let mut wavefront = Wavefront::default();
        for index in first_sample..first_sample + WAVEFRONT_SAMPLES {
            if let Some(path) = pilot::start_paired_sample(simd, tracer, (view, &mut integrator.samples), 1, index) {
                PathTracer::launch(tracer, &mut wavefront.paths, &view.camera, path);
            }
        }
        wavefront.run(simd, tracer, &mut integrator);
        let samples = integrator.samples.list.iter();
        (samples.map(|sample| (sample.pixel, pilot::brightness(lumens, &sample.radiance.0))).collect(), tracer.counts)
    }
}

pub struct PathTrial {
    /// The tile and the brightness of each sample. They come in pairs that share a pixel.
    samples: Vec<(usize, f64)>,
    counts: RayCounts,
}

impl PathTrial {
    /// Takes this number of `samples`, which must fill whole wavefronts.
    pub fn trace(
        level: InstructionSet,
        posed_view: &PosedView,
        survey: &SceneSurvey,
        guides: PathGuides,
        samples: usize,
    ) -> Self {
        let scene = &posed_view.scene;
        let set = WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0).sample(0.5);
        let (baked, lumens) = (&scene.bank.bake(&set), &pilot::lumens(&set));
        let trace = |number: usize| {
            level.run(TracePathTrials {
                posed_view,
                survey,
                guides,
                baked,
                lumens,
                first_sample: number * WAVEFRONT_SAMPLES,
            })
        };
        let (samples, counts): (Vec<_>, Vec<_>) =
            parallel::map(0..samples / WAVEFRONT_SAMPLES, trace).into_iter().unzip();
        Self { samples: samples.concat(), counts: counts.into_iter().fold(RayCounts::default(), RayCounts::plus) }
    }

    pub fn tile_means(&self) -> TileMeans {
        TileMeans::of_samples(self.samples.iter().copied())
    }

    /// The variance of a sample relative to the image's `tile_means`, and its cost. If the trial lacks much of their
    /// light, that light must come less often than once in all its samples.
    pub fn variance_and_cost(&self, tile_means: &TileMeans) -> VarianceAndCost {
        let (scales, count) = (tile_means.scales(), self.samples.len() as f64);
        let differences =
            self.samples.chunks_exact(2).map(|pair| ((pair[0].1 - pair[1].1) * scales[pair[0].0]).powi(2));
        let found = self.tile_means().relative_mean(&scales) / tile_means.relative_mean(&scales);
        let unseen = if found < MIN_FOUND_FRACTION { (1.0 - found).powi(2) * count } else { 0.0 };
        VarianceAndCost {
            variance: pilot::winsorised_sum(differences) / count + unseen,
            cost: pilot::START_COST + pilot::cost_of_rays(&self.counts, 1.0) / count,
        }
    }
}
