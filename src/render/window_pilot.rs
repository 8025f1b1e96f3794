//! The pilot's trials for weight windows: learns them from recorded rays, and then measures whether they pay.

use super::camera_trials::{CameraTrial, CameraTrialPlan, SamplePair, TrialRay};
use super::pilot::{self, TILE_COUNT, TileMeans};
use crate::integrator::camera_samples::WAVEFRONT_SAMPLES;
use crate::integrator::path_guides::PathGuides;
use crate::integrator::weight_windows::{PixelScales, WeightWindows, WindowTrial};
use crate::math::DVec2;

/// A smaller image is soon done, and too small to pay for the trials.
const MIN_PIXELS: f64 = 4096.0;
/// The least and the greatest number of samples on each side of the comparison. Between them there is one for every
/// `PIXELS_PER_SAMPLE`.
const COMPARED_SAMPLES: [usize; 2] = [2048, 32_768];
const PIXELS_PER_SAMPLE: usize = 6;
/// The share of its variance that the light at a path's first non-specular vertex keeps, once a pixel's samples are
/// stratified.
const STRATIFIED_SHARE: f64 = 0.3;
/// The cost of finding and applying a window, in path vertices.
const LOOKUP_COST: f64 = 0.25;
/// Windows are used if they make the trials this many times as efficient, since they also disturb stratification.
const MIN_GAIN: f64 = 1.05;
/// They may make a sample at most this many times as costly, so that a number of samples takes about the usual time.
const MAX_COST_RATIO: f64 = 2.0;

/// The factors that make a brightness relative, where windows can matter. Lamps and the sky would make a tile seem bright.
fn tile_scales(trial: &CameraTrial) -> [f64; TILE_COUNT] {
    let scattering = trial.pairs.iter().filter(|pair| !pair.rays.is_empty());
    TileMeans::of_samples(scattering.flat_map(|pair| pair.brightnesses.map(|brightness| (pair.tile, brightness))))
        .scales()
}

/// The relative variance that a sample is expected to have in a render.
fn variance(trial: &CameraTrial, scales: &[f64; TILE_COUNT]) -> f64 {
    let of = |part: fn(&SamplePair) -> [f64; 2]| {
        pilot::paired_variance(trial.pairs.iter().map(|pair| (pair.tile, part(pair))), scales)
    };
    let at_first_vertex = |pair: &SamplePair| match pair.rays.is_empty() {
        true => [0.0; 2],
        false => [0, 1].map(|at| pair.brightnesses[at] - pair.by_rays[at]),
    };
    of(|pair| pair.by_rays) + STRATIFIED_SHARE * of(at_first_vertex)
}

/// The windows that a `trial` with recorded rays suggests for an image of this `size`.
pub fn propose(trial: &CameraTrial, size: DVec2) -> Option<WeightWindows> {
    if size.element_product() < MIN_PIXELS {
        return None;
    }
    let scales = tile_scales(trial);
    let noise = Some((variance(trial, &scales) / trial.cost()).sqrt()).filter(|&noise| noise > 0.0)?;
    let of_ray = |TrialRay { recorded, brightness, cost, .. }: &TrialRay| {
        let brightness = brightness / recorded.throughput;
        brightness.is_finite().then_some(WindowTrial { key: recorded.key, brightness, cost: *cost })
    };
    let rays: Vec<WindowTrial> = trial.pairs.iter().flat_map(|pair| &pair.rays).filter_map(of_ray).collect();
    WeightWindows::new(&rays, PixelScales { size, tiles: scales.iter().map(|scale| noise / scale).collect() })
}

/// Whether paths are more efficient with these `windows` than as `plan` has them. Both sides get the same random
/// numbers, which are not those that the windows were learned from.
pub fn windows_pay(plan: CameraTrialPlan, windows: &WeightWindows) -> bool {
    let pixels = plan.posed_view.view.size.element_product() as usize;
    let all = (pixels / PIXELS_PER_SAMPLE).clamp(COMPARED_SAMPLES[0], COMPARED_SAMPLES[1]) / WAVEFRONT_SAMPLES;
    let first = COMPARED_SAMPLES[0] / WAVEFRONT_SAMPLES;
    let (mut without, mut with) = (CameraTrial::default(), CameraTrial::default());
    // A plain scene is refused by the first few samples, and so does not pay for the rest.
    [0..first, first..all].into_iter().all(|wavefronts| {
        for (trial, weight_windows) in [(&mut without, None), (&mut with, Some(windows))] {
            let guides = PathGuides { weight_windows, ..plan.guides };
            trial.append(CameraTrialPlan { guides, records_rays: true, ..plan }.trace_within_limit(wavefronts.clone()));
        }
        let (scales, cost) = (&tile_scales(&without), with.cost_if_vertices_cost(1.0 + LOOKUP_COST));
        MIN_GAIN * variance(&with, scales) * cost < variance(&without, scales) * without.cost()
            && with.cost() < MAX_COST_RATIO * without.cost()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::integrator::weight_windows::WindowKey;
    use crate::render::image_setup;
    use crate::render::pass_setup::SceneGuides;
    use crate::render::view::View;
    use crate::sampling::splitmix64;
    use crate::scene::SceneSurvey;
    use crate::{Options, Scene};

    const FURNACE: &str = r#"
        (shape: Disc(center: (0, 0, 0), radius: 5), material: "white"),
        (shape: Box(min: (-2, 0, -1.2), max: (2, 2, -1)), material: "white"),
        (shape: Sphere(center: (-0.8, 0.75, 0), radius: 0.7), material: "fog"),
        (shape: Sphere(center: (0.8, 0.75, 0), radius: 0.7), material: "frosted")"#;

    fn with_plan<T>(objects: &str, trial: impl FnOnce(CameraTrialPlan) -> T) -> T {
        let text = format!(
            r#"Scene(version: 1, camera: (position: (0, 2, 5), look_at: (0, 0.7, 0), fov: 20), environment: (luminance: 1),
            materials: {{
                "white": Diffuse(reflectance: 1),
                "fog": Dielectric(ior: 1.33, interior: (scattering: 2)),
                "frosted": Dielectric(ior: 1.5, roughness: 0.3),
            }}, objects: [{objects}])"#
        );
        let options = &Options::default();
        let scene =
            &image_setup::prepare_scene(&Scene::parse(&text, "furnace.ron").unwrap().compiled, options).unwrap();
        let survey = &SceneSurvey::of(scene);
        let (view, guides) = (View::new(scene, survey, options, 0.0), SceneGuides::of(scene, survey));
        trial(CameraTrialPlan::new(options.simd_level(), &view.shutter_open, survey, guides.with(None, None)))
    }

    /// The windows are made up, and differ from cell to cell, so that paths are split and play roulette by turns.
    #[test]
    fn lossless_objects_vanish_under_a_uniform_sky_with_any_windows() {
        let sky = with_plan("", |plan| plan.trace(0..1).pairs[0].brightnesses[0]);
        let trial = with_plan(FURNACE, |plan| {
            let made_up = |key: WindowKey, ray: &TrialRay| {
                let hash = splitmix64((ray.recorded.ray.origin.floor().dot([1.0, 7.0, 49.0].into()) + 999.0) as u64);
                WindowTrial {
                    key,
                    brightness: [0.3, 1.0, 30.0][hash as usize % 3] * (ray.sample % 2) as f64,
                    cost: 1.0,
                }
            };
            let recorded = CameraTrialPlan { records_rays: true, ..plan }.trace(0..16);
            let rays = recorded.pairs.iter().flat_map(|pair| &pair.rays).map(|ray| made_up(ray.recorded.key, ray));
            let pixel_scales = PixelScales { size: plan.posed_view.view.size, tiles: vec![0.5, 1.0, 1.0, 2.0] };
            let windows = WeightWindows::new(&rays.collect::<Vec<_>>(), pixel_scales);
            CameraTrialPlan { guides: PathGuides { weight_windows: windows.as_ref(), ..plan.guides }, ..plan }
                .trace(0..256)
        });
        let ratios: Vec<f64> =
            trial.pairs.iter().map(|pair| pair.brightnesses.iter().sum::<f64>() / (2.0 * sky)).collect();
        let count = ratios.len() as f64;
        let error = ratios.iter().map(|ratio| (ratio - 1.0).powi(2)).sum::<f64>().sqrt() / count;
        let mean = ratios.iter().sum::<f64>() / count;
        assert!(trial.counts.split_paths > ratios.len() as u64);
        assert!((mean - 1.0).abs() < 4.0 * error && error < 0.003, "{mean} ± {error}");
    }
}
