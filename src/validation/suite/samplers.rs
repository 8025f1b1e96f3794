//! Chi-squared tests of importance sampling: lights (next-event estimation and emission), free-flight distances, phase
//! functions, wavelengths and the Sobol sampler's numbers.

use std::f64::consts::PI;

use glam::Vec3;

use super::chi_squared::{test_directions, test_discrete};
use super::lab::{SuiteContext, par_flat_map};
use crate::light::{
    EmissionGuide, EmissionStrategy, EmissionTarget, EmittedRay, EmittedSpectrum, Environment, EnvironmentMap, Light,
    LightSet,
};
use crate::math::{BoundingSphere, DVec2, DVec3, Ray};
use crate::medium::MediumStack;
use crate::optics::phase::{BakedPhase, PhaseFunction};
use crate::sampling::{Rng, SobolSampler, warp};
use crate::scene::CompiledScene;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::sort;
use crate::spectrum::{Spectra, SpectrumId, WAVELENGTHS, WavelengthDistribution, WavelengthRange, WavelengthSet};
use crate::transport::{MediumSampling, PathState, Throughput, Tracer};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;
use crate::validation::trials::TrialRunner;
use crate::{Error, Scene};

const SOURCE: &str = "Pearson's chi-squared test";
const CELLS: usize = 32;
/// The largest pdf that is tested, per steradian. At the silhouette of a curved light the pdf is infinite, and no grid
/// can integrate it. So draws are thinned by their stated pdf down to this cap, which they then meet only if the pdf is
/// right.
const PDF_SOLID_ANGLE_CAP: f64 = 0.4;

/// The shapes of area lights, each seen from the origin. They are convex, so a direction hits at most one front face.
const AREA_LIGHTS: [(&str, &str); 9] = [
    ("sphere", "Sphere(center: (1.2, 0.3, 0.4))"),
    ("spheroid", "Sphere(), transform: [Scale(0.6, 1.5, 1), Translate(1.5, 0.3, 0.4)]"),
    ("box", "Box(min: (0.8, -1, -0.7), max: (1.4, 0.5, 0.9)), transform: [RotateZ(20)]"),
    ("cone", "Cone(base: (1.5, -1, 0), top: (1.7, 0.6, 0.5), base_radius: 0.9, top_radius: 0.4)"),
    ("quad", "Quad(corner: (1, -1, -1), u: (0, 0.3, 2), v: (0.2, 2, 0))"),
    ("annulus", "Disc(center: (1, 0.2, 0.1), normal: (-1, 0.2, 0), radius: 1.2, inner_radius: 0.4)"),
    ("polygon", "Polygon(points: [(1, -1, -1), (1, -1, 1), (1, 1, 1), (1, 0, 0), (1, 1, -1)])"),
    ("prism", "Prism(side: 1.5), transform: [Translate(1.5, -0.3, 0.2)]"),
    ("mesh", r#"Mesh(file: "parts/cube.ply"), transform: [Scale(0.6), RotateY(30), Translate(1.5, 0.3, 0.2)]"#),
];
const POINT_AND_BEAM_LIGHTS: [(&str, &str); 4] = [
    ("point", "Point(position: (0, 0, 0)"),
    ("spot", "Spot(position: (0, 0, 0), direction: (1, 0.4, 0.6), angle: 120"),
    (
        "Gaussian beam",
        "Beam(position: (0, 0, 0), direction: (1, 0.4, 0.6), radius: 1, profile: Gaussian, divergence: 60",
    ),
    ("slit beam", "Beam(position: (0, 0, 0), direction: (1, 0.4, 0.6), slit: (1, 2), divergence: 80"),
];

/// The sampling routine under test.
#[derive(Clone, Copy)]
enum SamplingRoutine {
    NextEvent,
    Emission,
    FreeFlight,
    /// Two dimensions of the Sobol sequence.
    SobolDimensions(usize, usize),
}

struct ChiSquaredKernel<'a>(&'a CompiledScene, &'a TrialRunner, &'a str, SamplingRoutine);

impl ChiSquaredKernel<'_> {
    fn test_next_event<S: Simd>(&self, simd: S, spectra: Spectra<S>) -> Comparison {
        let Self(model, runner, label, _) = *self;
        let density = |direction: DVec3| -> f64 {
            let (ray, mut tracer) = (Ray { origin: DVec3::ZERO, direction }, Tracer::new(model, spectra));
            let surface = tracer.intersect(&ray).map(|found| {
                let [mut near, mut far] = [MediumStack::default(); 2];
                (
                    model.object(found.instance).light,
                    model
                        .resolve_interface(
                            simd,
                            &ray,
                            &found,
                            [&mut near, &mut far],
                            &mut tracer.scratch,
                            &mut Rng::from_ray(&ray),
                        )
                        .surface,
                )
            });
            let back = |light: usize, origin: DVec3, normal: DVec3| EmittedRay {
                part: 0,
                light,
                ray: Ray { origin, direction: -direction },
                normal,
            };
            let near = surface.and_then(|(light, at)| Some(back(light? as usize, at.point, at.normal)));
            let all =
                model.lights.infinite_lights().iter().map(|&light| back(light, DVec3::ZERO, DVec3::ZERO)).chain(near);
            let lit = all.filter(|emitted| model.lights.all()[emitted.light].emission(spectra, emitted, 1.0).is_some());
            lit.map(|emitted| model.lights.direct_pdf(&emitted, DVec3::ZERO)).sum()
        };
        let sample = |u: [f64; 8]| {
            let direction = model.lights.sample(simd, spectra, DVec3::ZERO, u[2], DVec2::new(u[0], u[1]))?.direction;
            (u[3] * density(direction) <= PDF_SOLID_ANGLE_CAP).then_some(direction)
        };
        test_directions(runner, label, sample, |direction| density(direction).min(PDF_SOLID_ANGLE_CAP))
    }

    /// Tests the directions in which light paths start. The emission guide sends half of them towards a target.
    fn test_emission<S: Simd>(&self, spectra: Spectra<S>) -> Comparison {
        let Self(CompiledScene { lights, .. }, runner, label, _) = *self;
        let target =
            EmissionTarget::covering_quad(DVec3::new(1.0, 0.2, 0.3), [DVec3::new(0.3, 0.0, 0.5), DVec3::Y * 0.4]);
        let guide = EmissionGuide::new(
            lights,
            BoundingSphere { centre: DVec3::ZERO, radius: 9.0 },
            vec![EmissionStrategy::new(0, None, 1.0), EmissionStrategy::new(0, Some(target), 1.0)],
        );
        let launch =
            |u: [f64; 8]| guide.sample(lights, spectra, [u[0], u[1], u[2], u[3], u[4]]).map(|launch| launch.emitted);
        let any = (0..64).find_map(|index| launch(crate::sampling::random(0, index)));
        let density = |direction: DVec3| {
            let emitted = any.map(|any| EmittedRay { ray: Ray { direction, ..any.ray }, ..any });
            emitted
                .filter(|emitted| lights.all()[0].emission(spectra, emitted, 1.0).is_some())
                .map_or(0.0, |emitted| guide.pdf(lights, &emitted))
        };
        test_directions(runner, label, |u| Some(launch(u)?.ray.direction), density)
    }

    /// Tests free-flight distances in air with a scattering coefficient of 0.1 per unit length.
    fn test_free_flight<S: Simd>(&self, simd: S, spectra: Spectra<S>) -> Comparison {
        let Self(model, runner, label, _) = *self;
        let probabilities: Vec<f64> =
            (0..CELLS).map(|cell| (-0.1 * cell as f64).exp() * -(-0.1_f64).exp_m1()).collect();
        test_discrete(runner, label.into(), &probabilities, |u| {
            let mut path = PathState::new(
                Ray { origin: DVec3::ZERO, direction: DVec3::X },
                &MediumStack::default(),
                Throughput::new(simd, u[0]),
            );
            Some(
                path.trace_to_next_vertex(simd, &mut Tracer::new(model, spectra), MediumSampling::FreeFlight(u[1]))?
                    .point()
                    .x as usize,
            )
            .filter(|&cell| cell < CELLS)
        })
    }
}

impl Kernel for ChiSquaredKernel<'_> {
    type Output = Comparison;

    fn run<S: Simd>(self, simd: S) -> Comparison {
        let baked = self.0.bank.bake(&WavelengthSet::monochromatic(550.0));
        let spectra = Spectra { simd, baked: &baked };
        match self.3 {
            SamplingRoutine::NextEvent => self.test_next_event(simd, spectra),
            SamplingRoutine::Emission => self.test_emission(spectra),
            SamplingRoutine::FreeFlight => self.test_free_flight(simd, spectra),
            SamplingRoutine::SobolDimensions(first, second) => {
                test_discrete(self.1, self.2.into(), &[1.0 / 64.0; 64], |u| {
                    let sampler = SobolSampler::new(self.1.seed, u[0].to_bits(), 5);
                    let eighth =
                        |dimension: usize| (sampler.block(simd, dimension as u32 / 8)[dimension % 8] * 8.0) as usize;
                    Some(eighth(first) * 8 + eighth(second))
                })
            }
        }
    }
}

/// Tests the sampling of wavelengths. A wavelength's weight is one over its stated pdf, which a sweep over all the
/// offsets integrates.
fn wavelengths(context: &SuiteContext, light: &str) -> Result<Comparison, Error> {
    const OFFSETS: u32 = 2048;
    let scene = context.scene(&format!("camera: (position: (0, 0, 1)), environment: (spectrum: \"{light}\")"))?;
    let density = WavelengthDistribution::new(WavelengthRange::VISIBLE, &scene.compiled.bank.lights(), 0);
    let cell = |nm: f64| {
        (((nm - WavelengthRange::VISIBLE.low_nm) / WavelengthRange::VISIBLE.width_nm() * CELLS as f64) as usize)
            .min(CELLS - 1)
    };
    let sets: Vec<WavelengthSet> =
        (0..OFFSETS).map(|step| density.sample((f64::from(step) + 0.5) / f64::from(OFFSETS))).collect();
    let mut points: Vec<(f64, f64)> =
        sets.iter().flat_map(|set| set.nm.into_iter().zip(set.weight).take(WAVELENGTHS)).collect();
    sort::by_number(&mut points, |item| item.0);
    let mut probabilities = [0.0; CELLS];
    for pair in points.windows(2) {
        probabilities[cell(pair[0].0)] += (pair[1].0 - pair[0].0) * 2.0 / (pair[0].1 + pair[1].1) / WAVELENGTHS as f64;
    }
    let draw =
        |u: [f64; 8]| Some(cell(sets[(u[0] * f64::from(OFFSETS)) as usize].nm[(u[1] * WAVELENGTHS as f64) as usize]));
    Ok(test_discrete(&context.runner, format!("wavelengths under {light}"), &probabilities, draw))
}

fn sky() -> LightSet {
    let image = EnvironmentMap::new(12, (0..48).map(|pixel| Vec3::splat((pixel * 7 % 11) as f32)).collect(), 30.0);
    let glow = EmittedSpectrum { spectrum: SpectrumId::ONE, scale: 1.0, brightness: 1.0, group: 0, polarisation: None };
    LightSet::new(vec![Light::Environment(Environment::Image(image.into(), [glow; 3]).into())])
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let (runner, square) = (&context.runner, |u: [f64; 8]| DVec2::new(u[0], u[1]));
    let scene = |fields: &str| context.scene(&format!("camera: (position: (0, 0, 9)), {fields}"));
    let fit = |scene: &Scene, label: &str, routine: SamplingRoutine| {
        InstructionSet::widest().run(ChiSquaredKernel(&scene.compiled, runner, label, routine))
    };

    let mut light_tests = par_flat_map(&AREA_LIGHTS, |(name, shape)| {
        Ok([fit(
            &scene(&format!("objects: [(shape: {shape}, emission: (luminance: 1))]"))?,
            name,
            SamplingRoutine::NextEvent,
        )])
    })?;
    let sun = |direction: &str, lux: u32| {
        format!("Distant(direction: {direction}, angular_diameter: 70, emission: (illuminance: {lux}))")
    };
    let mut suns = scene(&format!("lights: [{}, {}]", sun("(1, 2, 3)", 1), sun("(1, -1, 0)", 3)))?;
    light_tests.push(fit(&suns, "two suns", SamplingRoutine::NextEvent));
    suns.compiled.lights = sky().into();
    light_tests.push(fit(&suns, "a picture of the sky", SamplingRoutine::NextEvent));

    let mut paths = par_flat_map(&POINT_AND_BEAM_LIGHTS, |(name, light)| {
        Ok([fit(&scene(&format!("lights: [{light}, emission: (flux: 1))]"))?, name, SamplingRoutine::Emission)])
    })?;
    paths.push(test_directions(
        runner,
        "a glowing surface",
        |u| Some(warp::cosine_hemisphere(square(u))),
        |to| to.z.max(0.0) / PI,
    ));

    let fog = scene("air: (scattering: 0.1)")?;
    let phases = [-0.6, 0.0, 0.7, 0.85].map(|g| (format!("turns at g = {g}"), PhaseFunction::HenyeyGreenstein(g)));
    let phase_tests =
        phases.into_iter().chain([("Rayleigh's turns".into(), PhaseFunction::Rayleigh)]).map(|(name, phase)| {
            test_directions(
                runner,
                name,
                |u| Some(phase.sample(0, square(u))),
                |to| InstructionSet::run_baseline(PhaseValue(phase, to.z)),
            )
        });
    let numbers = [(0, 1), (0, 2), (1, 7), (0, 8), (3, 11)]
        .map(|(a, b)| fit(&fog, &format!("dimensions {a} and {b}"), SamplingRoutine::SobolDimensions(a, b)));
    Ok(vec![
        Check::new("shadow rays to every kind of light", SOURCE, light_tests),
        Check::new("the start of light paths", SOURCE, paths),
        Check::new(
            "distances and turns in fog",
            SOURCE,
            phase_tests.into_iter().chain([fit(&fog, "distances", SamplingRoutine::FreeFlight)]),
        ),
        Check::new(
            "random numbers and wavelengths",
            SOURCE,
            numbers.into_iter().chain([wavelengths(context, "D65")?, wavelengths(context, "F11")?]),
        ),
    ])
}

/// Evaluates a phase function at a cosine.
struct PhaseValue<'a>(BakedPhase<'a>, f64);

impl Kernel for PhaseValue<'_> {
    type Output = f64;

    fn run<S: Simd>(self, simd: S) -> f64 {
        self.0.eval(simd, self.1).lane(0)
    }
}
