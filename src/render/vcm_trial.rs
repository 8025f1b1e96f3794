//! One of the pilot's trials of VCM: a pass of light paths and some camera paths, with what each contributed.

use std::collections::BTreeMap;

use super::pilot::{self, START_COST, TileMeans};
use crate::integrator::camera_samples::{CameraSamples, WAVEFRONT_SAMPLES};
use crate::integrator::camera_view::CameraView;
use crate::integrator::light_pass::{LightPass, LightPassPlan};
use crate::integrator::light_path::EmissionRecord;
use crate::integrator::vcm::VcmIntegrator;
use crate::integrator::vcm_allocation::{VarianceAndCost, VcmBalance, VcmTrial};
use crate::integrator::vertex_merging::RecordedMerge;
use crate::parallel;
use crate::simd::{InstructionSet, Kernel, Simd, simd};
use crate::spectrum::Spectra;
use crate::transport::{RayCounts, RecordSegments, Tracer, Wavefront};

const CAMERA_PATHS: usize = 2048;
/// The costs, in vertices of a light path, of a vertex of a camera path, of storing a photon and of a merge.
const CAMERA_VERTEX_COST: f64 = 1.3;
const PHOTON_COST: f64 = 1.0;
const MERGE_COST: f64 = 0.3;
/// The throughput that a path from the camera is taken to have when it finds a caustic's light.
const CAUSTIC_THROUGHPUT: f64 = 0.3;
/// The side, in pixels, of the blocks whose brightness stands for that of their pixels. Noise is relative to it or, in
/// the dark, to the fraction `DARK_FRACTION` of the image's mean.
const BLOCK_SIDE: u32 = 4;
const DARK_FRACTION: f64 = 0.1;

/// The light of one splat or merge.
struct Contribution {
    light_path: u32,
    tile: usize,
    /// The pixel of a splat.
    pixel: Option<u32>,
    brightness: f64,
    /// Whether it is a merge of two subpaths that each carry one wavelength.
    is_twice_dispersed: bool,
}

/// What the camera paths of one wavefront found.
struct CameraTrials {
    /// Pairs of samples of the same pixel. Each has its tile, and their brightnesses by all but splats and merges.
    pairs: Vec<(usize, [f64; 2])>,
    merges: Vec<Contribution>,
    counts: RayCounts,
    /// The number of paths that a splat could have started, because they met a broad surface first.
    first_broad_vertices: u32,
}

/// A kernel that traces one wavefront of camera paths.
struct TraceCameraTrials<'a> {
    plan: &'a LightPassPlan<'a>,
    view: &'a CameraView,
    light_pass: &'a LightPass,
    lumens: &'a [f64],
    first_sample: usize,
}

impl Kernel for TraceCameraTrials<'_> {
    type Output = CameraTrials;

    #[simd]
    fn run<S: Simd>(self, simd: S) -> CameraTrials {
        let Self { plan, view, light_pass, lumens, first_sample } = self;
        let tracer = &mut Tracer::new(plan.scene, Spectra { simd, baked: plan.baked })
            .recording(RecordSegments::InScatteringMedia);
        let samples = CameraSamples::new(vec![plan.baked]);
        let mut integrator = VcmIntegrator::new(samples, plan.survey, plan.emission_guide, vec![light_pass]);
        integrator.merges.contributions = Some(Vec::new());
        let mut wavefront = Wavefront::default();
        for index in first_sample..first_sample + WAVEFRONT_SAMPLES {
            if let Some(path) =
                pilot::start_paired_sample(simd, tracer, (view, &mut integrator.samples), plan.pass, index)
            {
                integrator.launch(tracer, &mut wavefront.paths, path);
            }
        }
        wavefront.run(simd, tracer, &mut integrator);

        let (samples, mut merges) = (&integrator.samples.list, Vec::new());
        let mut own: Vec<f64> = samples.iter().map(|sample| pilot::brightness(lumens, &sample.radiance.0)).collect();
        for RecordedMerge { sample, light_path, radiance, is_twice_dispersed } in
            integrator.merges.contributions.unwrap_or_default()
        {
            let brightness = pilot::brightness(lumens, &radiance.0);
            own[sample] -= brightness;
            merges.push(Contribution {
                light_path,
                tile: samples[sample].pixel,
                pixel: None,
                brightness,
                is_twice_dispersed,
            });
        }
        let pairs = (0..samples.len()).step_by(2).map(|at| (samples[at].pixel, [own[at], own[at + 1]])).collect();
        CameraTrials { pairs, merges, counts: tracer.counts, first_broad_vertices: integrator.first_broad_vertices }
    }
}

/// The outcome of a trial.
pub struct TrialPass {
    light_pass: LightPass,
    splats: Vec<Contribution>,
    /// The mean brightness of a pixel by splats of one wavelength.
    from_mono_splats: f64,
    camera: Vec<CameraTrials>,
    /// The brightness of a radiance of 1 in every lane.
    unit_brightness: f64,
}

impl TrialPass {
    /// `lumens` are the [weights](pilot::lumens) of the plan's lanes.
    pub fn trace(level: InstructionSet, plan: &LightPassPlan, view: &CameraView, lumens: &[f64]) -> Self {
        let (light_pass, size) = (LightPass::trace(level, plan), plan.vcm.size);
        let contribution = |pixel: u32, light_path: u32, brightness: f64| {
            let (column, row) = (f64::from(pixel % size.x as u32), f64::from(pixel / size.x as u32));
            Contribution {
                light_path,
                tile: pilot::tile_at((column + 0.5) / size.x, (row + 0.5) / size.y),
                pixel: Some(pixel),
                brightness,
                is_twice_dispersed: false,
            }
        };
        let mono_splats = light_pass.mono_splats.on_pixels(0..plan.vcm.pixels()).map(|splat| {
            contribution(splat.pixel, splat.path, pilot::brightness(&lumens[splat.lane as usize..], &splat.radiance))
        });
        let mut splats: Vec<Contribution> = mono_splats.collect();
        let from_mono_splats = splats.iter().map(|splat| splat.brightness).sum::<f64>() / size.element_product();
        let others = light_pass.splats(0..plan.vcm.pixels());
        splats.extend(
            others.map(|splat| contribution(splat.pixel, splat.path, pilot::brightness(lumens, &splat.radiance))),
        );
        let trace = |number: usize| {
            let first_sample = number * WAVEFRONT_SAMPLES;
            level.run(TraceCameraTrials { plan, view, light_pass: &light_pass, lumens, first_sample })
        };
        let camera = parallel::map(0..CAMERA_PATHS / WAVEFRONT_SAMPLES, trace);
        Self { light_pass, splats, from_mono_splats, camera, unit_brightness: lumens.iter().sum() }
    }

    fn pixels(&self) -> f64 {
        self.light_pass.vcm.size.element_product()
    }

    fn merges(&self) -> impl Iterator<Item = &Contribution> {
        self.camera.iter().flat_map(|trials| &trials.merges)
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, [f64; 2])> {
        self.camera.iter().flat_map(|trials| trials.pairs.iter().copied())
    }

    /// The emission record of each light path, with what its splats and merges added to the image's mean.
    pub fn emission_results(&self) -> Vec<(EmissionRecord, f64)> {
        let mut contributions = vec![0.0; self.light_pass.vcm.allocation.light_paths as usize];
        self.splats
            .iter()
            .for_each(|splat| contributions[splat.light_path as usize] += splat.brightness / self.pixels());
        self.merges()
            .for_each(|merge| contributions[merge.light_path as usize] += merge.brightness / CAMERA_PATHS as f64);
        let records = self.light_pass.emission_records().zip(contributions);
        records.filter_map(|(record, contribution)| Some((record?, contribution))).collect()
    }

    /// The light of every strategy, with its tile, as a part of the image's mean.
    fn all_light(&self) -> impl Iterator<Item = (usize, f64)> {
        let from_camera = self.pairs().map(|(tile, [first, second])| (tile, first + second));
        let from_camera = from_camera.chain(self.merges().map(|merge| (merge.tile, merge.brightness)));
        let splats = self.splats.iter().map(|splat| (splat.tile, splat.brightness / self.pixels()));
        from_camera.map(|(tile, brightness)| (tile, brightness / CAMERA_PATHS as f64)).chain(splats)
    }

    /// Whether most of the image comes as single-wavelength splats.
    pub fn is_mostly_dispersed(&self) -> bool {
        3.0 * self.from_mono_splats > 2.0 * self.all_light().map(|light| light.1).sum::<f64>()
    }

    pub fn tile_means(&self) -> TileMeans {
        let mut means = [0.0; pilot::TILE_COUNT];
        self.all_light().for_each(|(tile, brightness)| means[tile] += brightness * pilot::TILE_COUNT as f64);
        TileMeans(means)
    }

    /// The relative variance that path tracing would have from the caustics which this trial's light paths have made.
    /// It finds their light only by hitting it, so the second moment is their brightness times that of such a hit.
    pub fn caustic_variance_of_path_tracing(&self) -> f64 {
        let (scales, records): (_, Vec<_>) = (self.tile_means().scales(), self.light_pass.emission_records().collect());
        let moment = |light: &Contribution| {
            let radiance = records[light.light_path as usize].map_or(0.0, |record| record.caustic_radiance);
            light.brightness * radiance * self.unit_brightness * CAUSTIC_THROUGHPUT * scales[light.tile].powi(2)
        };
        self.splats.iter().map(moment).sum::<f64>() / self.pixels()
            + self.merges().map(moment).sum::<f64>() / CAMERA_PATHS as f64
    }

    /// The relative variance of the merges of two subpaths that each carry one wavelength.
    pub fn twice_dispersed_variance(&self) -> f64 {
        let (scales, merges) = (self.tile_means().scales(), self.merges().filter(|merge| merge.is_twice_dispersed));
        merges.map(|merge| (merge.brightness * scales[merge.tile]).powi(2)).sum::<f64>() / CAMERA_PATHS as f64
    }

    /// Whether some light was splatted one wavelength at a time, as that of a spectral packet is.
    pub fn has_mono_splats(&self) -> bool {
        self.from_mono_splats > 0.0 && self.light_pass.counts().spectral_packets > 0
    }

    /// The least variance times cost of a trial with the usual ratio of light paths. The noise of splats is taken pixel
    /// by pixel, since a ghost may put all its wavelengths in one, and tiles are too large to show the dark about it.
    pub fn inefficiency_by_pixels(&self) -> f64 {
        let (width, mut trial) = (self.light_pass.vcm.size.x as u32, self.variances_and_costs(1.0));
        let block_of = |pixel: u32| (pixel / width / BLOCK_SIDE * width + pixel % width / BLOCK_SIDE) as usize;
        let (mut blocks, mut by_pixel_and_path) = (vec![0.0; self.pixels() as usize], BTreeMap::<usize, f64>::new());
        let paths = self.light_pass.vcm.allocation.light_paths as usize;
        for &Contribution { pixel, light_path, brightness, .. } in &self.splats {
            let Some(pixel) = pixel else { continue };
            blocks[block_of(pixel)] += brightness;
            *by_pixel_and_path.entry(pixel as usize * paths + light_path as usize).or_default() += brightness;
        }
        let dark = DARK_FRACTION * self.all_light().map(|light| light.1).sum::<f64>();
        // A splat is left out of its own block's brightness, or a firefly would hide itself.
        let squared = |(&key, &own): (&usize, &f64)| {
            let others = (blocks[block_of((key / paths) as u32)] - own) / f64::from(BLOCK_SIDE * BLOCK_SIDE);
            (own / others.hypot(dark)).powi(2)
        };
        trial.splats.variance = by_pixel_and_path.iter().map(squared).sum::<f64>() / self.pixels();
        VcmBalance::best(&[trial]).inefficiency
    }

    /// The variances and costs of a trial that had this `ratio` of light paths to the usual number.
    pub fn variances_and_costs(&self, ratio: f64) -> VcmTrial {
        let (scales, paths) = (self.tile_means().scales(), CAMERA_PATHS as f64);
        let squared = |light: &Contribution| (light.brightness * scales[light.tile]).powi(2);

        let counts = self.camera.iter().map(|trials| trials.counts).fold(RayCounts::default(), RayCounts::plus);
        let vertex_cost = pilot::cost_of_rays(&counts, CAMERA_VERTEX_COST) / paths;
        let first_broad: u32 = self.camera.iter().map(|trials| trials.first_broad_vertices).sum();
        let light = self.light_pass.counts();
        let light_cost = light.light_paths as f64 * START_COST + pilot::cost_of_rays(&light, 1.0);
        VcmTrial {
            ratio,
            camera_paths: VarianceAndCost {
                variance: pilot::paired_variance(self.pairs(), &scales),
                cost: START_COST + vertex_cost,
            },
            optional_camera_cost: (vertex_cost - CAMERA_VERTEX_COST).max(0.0) * f64::from(first_broad) / paths,
            splats: VarianceAndCost {
                variance: pilot::winsorised_sum(self.splats.iter().map(squared)) / self.pixels(),
                cost: light_cost / self.pixels(),
            },
            merges: VarianceAndCost {
                variance: self.merges().map(squared).sum::<f64>() / paths,
                cost: self.light_pass.photon_count() as f64 * PHOTON_COST / self.pixels()
                    + self.merges().count() as f64 * MERGE_COST / paths,
            },
        }
    }
}
