//! Finds out whether a scene traps light for ever, as a closed white room or a light in a lossless cube does.
//!
//! Russian roulette by path length starts late, for the sake of integrating spheres and the like. Where no long path
//! ever ends, that buys nothing, so there it starts early. The answer changes only the time and the noise.

use super::pilot;
use crate::integrator::detector_collector::DetectorCollector;
use crate::integrator::emission_guiding::unguided_strategies;
use crate::integrator::light_tracer::{self, LightPathCollector, LightPathRange};
use crate::light::EmissionGuide;
use crate::scene::{CompiledScene, SceneSurvey, Settings};
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::{Spectra, WAVELENGTHS, WavelengthDistribution};
use crate::transport::{ROULETTE_BOUNCES_IF_TRAPPED, RecordSegments, Tracer, Wavefront};

const PATHS: u32 = 256;
/// The least fraction of the emitted power that long paths must carry. A smaller fraction costs little anyway.
const MIN_LONG_PATH_FRACTION: f64 = 0.02;
/// The fraction of the long paths' power that must never be absorbed or escape.
const MIN_TRAPPED_FRACTION: f64 = 0.97;

/// A kernel that traces a few light paths, and returns the fraction of the emitted power that is cut off.
struct TrappedLightTrial<'a> {
    scene: &'a CompiledScene,
    survey: &'a SceneSurvey,
    emission_guide: &'a EmissionGuide,
}

impl Kernel for TrappedLightTrial<'_> {
    type Output = f64;

    fn run<S: Simd>(self, simd: S) -> f64 {
        let Self { scene, survey, emission_guide } = self;
        let set = &WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), WAVELENGTHS).sample(0.5);
        let (baked, mut collector) = (&scene.bank.bake(set), DetectorCollector::new(scene, &[], 0));
        let mut tracer = Tracer::new(scene, Spectra { simd, baked }).recording(RecordSegments::All);
        collector.start(set, PATHS);
        let path_range = LightPathRange { survey, emission_guide, seed: pilot::SEED, stream: 0, indices: 0..PATHS };
        light_tracer::trace_light_paths(
            simd,
            &mut tracer,
            &mut Wavefront::default(),
            path_range,
            LightPathCollector::Detectors(&mut collector),
        );
        collector.power_tally.cut_off / collector.power_tally.emitted
    }
}

/// Sets [`Settings::traps_light`].
pub fn detect(scene: &mut CompiledScene, survey: &SceneSurvey, level: InstructionSet) {
    // Light from infinity can always leave by the way that it came. An unbounded medium keeps its light too, but
    // carries it away.
    let has_finite_lights = scene.lights.infinite_lights().len() < scene.lights.all().len();
    if scene.settings.max_bounces != Settings::UNCAPPED
        || !has_finite_lights
        || scene.medium_of_rank(None).medium.scatters()
    {
        return;
    }
    let emission_guide = &EmissionGuide::new(&scene.lights, survey.bounding_sphere, unguided_strategies(scene, true));
    scene.settings.max_bounces = ROULETTE_BOUNCES_IF_TRAPPED;
    let long_lived = level.run(TrappedLightTrial { scene, survey, emission_guide });
    scene.settings.max_bounces = Settings::UNCAPPED;
    scene.settings.traps_light = long_lived > MIN_LONG_PATH_FRACTION
        && level.run(TrappedLightTrial { scene, survey, emission_guide }) > MIN_TRAPPED_FRACTION * long_lived;
}
