//! The pilot's trials for an image: it learns the emission guide from small VCM renders, and then
//! measures which strategies pay, and how many light paths.

use std::borrow::Cow;

use super::pilot::{self, TileMeans};
use super::vcm_trial::TrialPass;
use crate::integrator::camera_view::{CameraView, PosedView};
use crate::integrator::emission_guiding::{EmissionLearner, PilotGoal};
use crate::integrator::light_pass::LightPassPlan;
use crate::integrator::merge_radius::MergeScale;
use crate::integrator::vcm_allocation::{BLOCK_PATHS, VcmAllocation, VcmBalance, VcmTrial};
use crate::integrator::vcm_parameters::VcmParameters;
use crate::light::EmissionGuide;
use crate::material::BsdfSampleInput;
use crate::math::{BoundingSphere, DVec2, DVec3, quantile};
use crate::sampling::{SobolSampler, scrambled_sobol_second, shifted_van_der_corput};
use crate::scene::{CompiledScene, SceneSurvey};
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::{BakedSpectra, Spectra, WAVELENGTHS, WavelengthDistribution};
use crate::transport::{DISPERSION_BRANCHES, MediumSampling, Tracer};
use crate::{CancelToken, Error};

const VISIBILITY_PATHS: u32 = 256;
/// The ratios of light paths to camera paths whose efficiency is measured, as multiples of the usual ratio, and the
/// number of light paths in each such trial.
const TRIAL_RATIOS: [f64; 2] = [1.0, 11.0];
const BALANCE_PATHS: u32 = 4 * BLOCK_PATHS;
/// The angular merge radius of the first round, in radians. It starts wide, so that a first few photons are found, and
/// narrows from round to round.
const FIRST_MERGE_ANGLE: f64 = 0.01;
/// A vertex in fog is stored about once in this many times the distance from the camera to what it sees.
const SEGMENT_DISTANCES: f64 = 1.5;
/// Passes have few wavelengths if twice-dispersed merges make more than this share of the variance.
const MIN_TWICE_DISPERSED_SHARE: f64 = 0.5;
/// Manifold next-event estimation, and the splitting of packets, are used if they make the trials this many times as
/// efficient.
const MIN_GAIN: f64 = 1.3;

/// A kernel that finds the first non-specular vertex of each of a few camera paths.
struct FindVisiblePoints<'a>(&'a CompiledScene, &'a CameraView, &'a BakedSpectra);

impl Kernel for FindVisiblePoints<'_> {
    type Output = Vec<DVec3>;

    fn run<S: Simd>(self, simd: S) -> Vec<DVec3> {
        let Self(scene, view, baked) = self;
        let mut tracer = Tracer::new(scene, Spectra { simd, baked });
        let seen = |index: u32| {
            let sampler = SobolSampler::new(pilot::SEED, 0, index);
            let mut state = view.start_path(simd, &mut tracer, sampler, None, 0)?;
            for block in 1..32 {
                let [x, y, lobe, u_free_flight, ..] = sampler.block(simd, block);
                let vertex = state.trace_to_next_part(simd, &mut tracer, MediumSampling::FreeFlight(u_free_flight))?;
                if vertex.has_non_specular() {
                    return Some(vertex.point());
                }
                let input = BsdfSampleInput::new(state.throughput.hero(), DVec2::new(x, y), lobe);
                let bsdf_sample = vertex.sample(simd, input)?;
                state.spawn_ray(&mut tracer, &vertex, bsdf_sample.direction, bsdf_sample.lobe);
            }
            None
        };
        (0..VISIBILITY_PATHS).filter_map(seen).collect()
    }
}

/// A ball round most of `points`.
fn robust_bounds(points: &[DVec3]) -> Option<BoundingSphere> {
    let centre = DVec3::from_array([0, 1, 2].map(|axis| quantile(points.iter().map(|point| point[axis]), 0.5)));
    let radius = quantile(points.iter().map(|point| point.distance(centre)), 0.8);
    (!points.is_empty()).then_some(BoundingSphere { centre, radius })
}

/// How a trial differs from the usual pass.
#[derive(Clone, Copy)]
struct TrialSettings {
    round: u32,
    /// The factor on the field of view.
    widening: f64,
    light_paths: u32,
    /// The ratio of light paths to camera paths, as a multiple of the usual one.
    ratio: f64,
    merges_after_diffuse: bool,
    uses_manifolds: bool,
    splits_packets: bool,
    /// The number of different wavelengths in the continuum.
    wavelengths: usize,
}

impl TrialSettings {
    /// Those of the first round of learning the emission guide.
    const LEARNING: Self = Self {
        round: 0,
        widening: 1.0,
        light_paths: pilot::PATHS,
        ratio: 1.0,
        merges_after_diffuse: false,
        uses_manifolds: false,
        splits_packets: false,
        wavelengths: WAVELENGTHS,
    };
}

/// What the pilot has learned.
#[derive(Clone, Debug)]
pub struct PilotResult {
    pub emission_guide: EmissionGuide,
    pub balance: VcmBalance,
    /// Whether most of the image comes as single-wavelength splats.
    pub is_mostly_dispersed: bool,
    /// Whether most of its noise comes from merges of two subpaths that each carry one wavelength.
    pub is_twice_dispersed: bool,
    /// Whether manifold next-event estimation pays, if the scene has a use for it.
    pub uses_manifolds: bool,
    /// See [`VcmParameters::splits_packets`].
    pub splits_packets: bool,
    pub merge_scale: MergeScale,
    /// See [`VcmParameters::segment_length`].
    pub segment_length: f64,
    pub tile_means: TileMeans,
    /// See [`TrialPass::caustic_variance_of_path_tracing`].
    pub caustic_variance_of_path_tracing: f64,
}

/// Runs the pilot for an image. `vcm` holds the parameters of the render's first pass, and `posed_view` picks an
/// instant of the exposure.
pub fn run_pilot<'a>(
    posed_view: impl Fn(f64) -> Cow<'a, PosedView>,
    survey: &SceneSurvey,
    vcm: &VcmParameters,
    (level, cancel): (InstructionSet, &CancelToken),
    skips_trials: bool,
) -> Result<PilotResult, Error> {
    let PosedView { scene, view } = &*posed_view(0.5);
    let wavelengths = WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0);
    let seen = robust_bounds(&level.run(FindVisiblePoints(scene, view, &scene.bank.bake(&wavelengths.sample(0.5)))))
        .unwrap_or(survey.bounding_sphere);
    let scale = MergeScale::of(scene, survey, &view.camera, vcm.size, seen.centre);
    let first_angle = if vcm.merge_angle > 0.0 { vcm.merge_angle.max(scale.min_angle()) } else { 0.0 };
    let min_radius =
        first_angle.max(1e-9 * scale.angle_factor) * view.camera.footprint_distance(seen.centre - view.camera.position);
    let region =
        BoundingSphere { radius: seen.radius.max(min_radius).max(1e-9 * survey.bounding_sphere.radius), ..seen };

    let segment_length =
        SEGMENT_DISTANCES * (seen.centre.distance(view.camera.position)).min(survey.bounding_sphere.radius);

    let trial = |emission_guide: &EmissionGuide, settings: TrialSettings| {
        let TrialSettings { round, widening, light_paths, ratio, merges_after_diffuse, uses_manifolds, .. } = settings;
        // With as many pixels to a light path as the render has, the strategies have the same MIS weights.
        let size =
            (vcm.size * (f64::from(light_paths) / (ratio * f64::from(vcm.allocation.light_paths))).sqrt()).ceil();
        let posed_view = posed_view(scrambled_sobol_second(pilot::SEED, round));
        let (scene, view) = (&posed_view.scene, &posed_view.view.widened(widening));
        let min_angle = first_angle * vcm.size.y / size.y;
        let angle = (FIRST_MERGE_ANGLE * scale.angle_factor * 0.25_f64.powi(round as i32)).max(min_angle) * widening;
        let merge_angle = if vcm.merge_angle > 0.0 { angle.min(0.1 * scale.angle_factor.max(1.0)) } else { 0.0 };
        let vcm = VcmParameters {
            camera: view.camera.clone(),
            size,
            allocation: VcmAllocation::even(light_paths),
            merge_angle,
            merges_after_diffuse,
            uses_manifolds,
            splits_packets: settings.splits_packets,
            segment_length,
            photon_origin: scale.photon_origin.unwrap_or(view.camera.position),
            ..vcm.clone()
        };
        let set = wavelengths.sample_few(shifted_van_der_corput(pilot::SEED, round), settings.wavelengths);
        let baked = &scene.bank.bake(&set);
        let plan = LightPassPlan {
            scene,
            survey,
            emission_guide,
            baked,
            vcm,
            seed: pilot::SEED,
            pass: round,
            records_emission: true,
        };
        TrialPass::trace(level, &plan, view, &pilot::lumens(&set))
    };
    let goal = PilotGoal {
        region,
        detector_rectangles: Vec::new(),
        detector_balls: Vec::new(),
        needs_all_light: vcm.only_splats,
    };
    if skips_trials {
        return Ok(PilotResult {
            emission_guide: EmissionLearner::new(scene, survey, &goal).final_guide(),
            balance: VcmBalance::USUAL,
            is_mostly_dispersed: false,
            is_twice_dispersed: false,
            uses_manifolds: false,
            splits_packets: false,
            merge_scale: scale,
            segment_length,
            tile_means: TileMeans::of_samples(std::iter::empty()),
            caustic_variance_of_path_tracing: 0.0,
        });
    }
    let learn = |uses_manifolds: bool| {
        let learning = TrialSettings { uses_manifolds, ..TrialSettings::LEARNING };
        let mut last_round = None;
        let emission_guide = pilot::learn_emission_guide(scene, survey, &goal, cancel, |guide, round, widening| {
            (
                last_round.insert(trial(guide, TrialSettings { round, widening, ..learning })).emission_results(),
                pilot::PATHS,
            )
        })?;
        Ok::<_, Error>((emission_guide, last_round.expect("the pilot has at least one round")))
    };
    let (mut emission_guide, mut last_round) = learn(false)?;
    let inefficiency_if = |splits_packets: bool| {
        let settings = TrialSettings { round: pilot::ROUNDS[1], splits_packets, ..TrialSettings::LEARNING };
        trial(&emission_guide, settings).inefficiency_by_pixels()
    };
    let splits_packets = last_round.has_mono_splats() && MIN_GAIN * inefficiency_if(true) < inefficiency_if(false);
    // These trials are made as the render will be.
    let measure = |guide: &EmissionGuide, uses_manifolds: bool, wavelengths: usize| {
        let (light_paths, merges_after_diffuse) = (BALANCE_PATHS, guide.aims_at_internal_reflection());
        let settings = TrialSettings {
            light_paths,
            merges_after_diffuse,
            uses_manifolds,
            splits_packets,
            wavelengths,
            ..TrialSettings::LEARNING
        };
        let rounds = (pilot::ROUNDS[1]..).zip(TRIAL_RATIOS);
        rounds.map(|(round, ratio)| trial(guide, TrialSettings { round, ratio, ..settings })).collect::<Vec<_>>()
    };

    let mut passes = measure(&emission_guide, false, WAVELENGTHS);
    let with_manifolds = vcm.manifold(survey).map(|_| measure(&emission_guide, true, WAVELENGTHS));
    let caustic_variance_of_path_tracing = match &with_manifolds {
        Some(with_manifolds) => caustic_variance(with_manifolds),
        None => caustic_variance(passes.iter().chain([&last_round])),
    };
    let uses_manifolds =
        with_manifolds.is_some_and(|with| MIN_GAIN * balance(&with).inefficiency < balance(&passes).inefficiency);
    if uses_manifolds {
        (emission_guide, last_round) = learn(true)?;
        passes = measure(&emission_guide, true, WAVELENGTHS);
    }
    let total = |variance: fn(&TrialPass) -> f64| passes.iter().chain([&last_round]).map(variance).sum::<f64>();
    let is_twice_dispersed = total(TrialPass::twice_dispersed_variance)
        > MIN_TWICE_DISPERSED_SHARE * total(|pass| pass.variances_and_costs(1.0).variance());
    if is_twice_dispersed {
        passes = measure(&emission_guide, uses_manifolds, DISPERSION_BRANCHES);
    }
    Ok(PilotResult {
        emission_guide,
        balance: balance(&passes),
        is_mostly_dispersed: last_round.is_mostly_dispersed(),
        is_twice_dispersed,
        uses_manifolds,
        splits_packets,
        merge_scale: scale,
        segment_length,
        tile_means: passes[TRIAL_RATIOS.len() - 1].tile_means(),
        caustic_variance_of_path_tracing,
    })
}

/// The best balance by trials of the [`TRIAL_RATIOS`].
fn balance(passes: &[TrialPass]) -> VcmBalance {
    let trials: Vec<VcmTrial> =
        passes.iter().zip(TRIAL_RATIOS).map(|(pass, ratio)| pass.variances_and_costs(ratio)).collect();
    VcmBalance::best(&trials)
}

/// The greatest [`TrialPass::caustic_variance_of_path_tracing`], since a trial is more likely to miss a caustic than to
/// overrate it.
fn caustic_variance<'p>(passes: impl IntoIterator<Item = &'p TrialPass>) -> f64 {
    passes.into_iter().map(TrialPass::caustic_variance_of_path_tracing).fold(0.0, f64::max)
}
