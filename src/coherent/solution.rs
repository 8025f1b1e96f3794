//! Solves a scene's lasers, for its image or for its detectors.

use std::sync::Arc;

use super::detection::Detection;
use super::faces::MonochromaticScene;
use super::gaussian;
use super::landing::{Landing, Landings};
use super::propagation::beyond_method;
use super::source::Effort;
use super::superposition::strongest;
use super::wave::Wave;
use super::wave_tree::{WaveTracer, WaveTree};
use crate::integrator::power_budget::{PowerAccount, PowerBudget, PowerTally};
use crate::light::{Laser, Light, LightSet};
use crate::material::Material;
use crate::math::BoundingSphere;
use crate::scene::CompiledScene;
use crate::sensor::{CoherentSums, Detector, DetectorSite};
use crate::{CancelToken, Error, parallel};

/// The most samples of the strongest field whose light is scattered, and of one that only the power budget needs.
const BUDGETS: [f64; 2] = [1024.0 * 1024.0, 256.0 * 256.0];
/// The rays that find where the power ends.
const BUDGET_RAYS: u32 = 1 << 14;
/// A wave with less than this share of the light in fog, or of that on an object, casts no rays.
const MIN_SHARE: f64 = 1e-7;
/// If the field of a wave cannot be found, its rays give its average light. That is an error only if it has the first share
/// of the light on an object, and the strongest wave there has the second share of the most important of all.
const NEEDED_SHARES: [f64; 2] = [0.02, 0.5];
/// With the smaller budget, a diffracted wave of less than this share is drawn by its rays, which is far quicker.
const MIN_ACCOUNTED_SHARE: f64 = 1e-3;
/// The far field lies this many Rayleigh ranges away.
const FAR_FIELD_RANGES: f64 = 30.0;
/// The power budget is out by less than this through sampling. Anything more is what a resonance absorbs.
const BUDGET_NOISE: f64 = 0.01;

/// What the lasers of a scene come to.
#[derive(Clone)]
pub struct LaserSolution {
    /// The scene's lights, in which each laser has the rays that are scattered.
    pub lights: Arc<LightSet>,
    /// What each detector reads of the light that has not been scattered.
    pub detected: Vec<CoherentSums>,
    /// Where the power of that light ends, with areas in scene units.
    pub power_budget: PowerBudget,
}

/// What a scene is solved for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Image,
    Detectors,
}

struct Solver<'a> {
    scene: Arc<MonochromaticScene>,
    laser: &'a Laser,
    modes: usize,
}

impl Solver<'_> {
    /// Whether the rays of a `wave` may be scattered, or be counted by a detector that is no window.
    fn is_shown(&self, wave: &Wave) -> bool {
        let (scene, object) = (&self.scene.scene, wave.end.face.object());
        let scatters = |object: u32| match scene.material(scene.object(object).material) {
            Material::Diffuse(diffuse) => {
                diffuse.fluorescence.is_some()
                    || diffuse.reflectance.extremes().into_iter().any(|id| self.scene.spectra.get(id) > 0.0)
            }
            _ => scene.has_non_specular_face(object),
        };
        let counts = |detector: &Detector| match &detector.site {
            DetectorSite::Surface(surface) => surface.objects.iter().any(|own| Some(own.0) == object),
            DetectorSite::FarField(_) => object.is_none(),
            DetectorSite::Window(_) => false,
        };
        // The wings of a wave that ends in the open or in the dark may still fall on something bright.
        let grazes = || {
            let objects = wave.probes.iter().filter_map(|probe| self.scene.hit(&probe.ray.ray, f64::INFINITY));
            !wave.end.face.is_polished() && !wave.end.is_mask && { objects }.any(|found| scatters(found.instance))
        };
        scene.scatters(&wave.stack) || object.is_some_and(scatters) || scene.detectors.iter().any(counts) || grazes()
    }

    /// The distance along a `wave` at which it lands.
    fn landing_distance(&self, wave: &Wave) -> f64 {
        let (scene, origin) = (&self.scene.scene, wave.chief().ray.origin);
        if wave.end.length.is_finite() {
            return wave.end.length;
        }
        let ball =
            BoundingSphere::around(scene.world.bounds().union(crate::math::Bounds::around([self.laser.position])));
        let rayleigh_range = std::f64::consts::PI * self.laser.waist_radius.powi(2) / self.scene.wavelength;
        let is_far = scene.detectors.iter().any(Detector::is_far_field);
        let radius = 2.0 * ball.radius.max(self.laser.waist_radius);
        let radius = if is_far { (1e3 * radius).max(FAR_FIELD_RANGES * rayleigh_range) } else { radius };
        let extinction = wave.bulk.extinctions(wave.frame.z)[1];
        ((ball.centre - origin).dot(wave.frame.z) + radius).min(5.0 / extinction)
    }

    /// The landings of the waves that pass a `test`, with the samples of this `budget`.
    fn landings(
        &self,
        waves: &[Arc<Wave>],
        budget: f64,
        is_needed: bool,
        test: &(dyn Fn(&Wave) -> bool + Sync),
    ) -> Result<Landings, Error> {
        let passed = parallel::map(waves, |wave| test(wave).then_some((wave, wave.power)));
        let mut passed = Vec::from_iter(passed.into_iter().flatten());
        crate::sort::by_key(&mut passed, |own| own.0.end.face.object());
        let most = passed.iter().map(|own| own.0.importance).fold(0.0, f64::max);
        let groups = passed.chunk_by(|a, b| a.0.end.face.object() == b.0.end.face.object());
        let kept = groups.flat_map(|group| {
            let weight = group.iter().map(|own| own.0.importance / most).fold(0.0, f64::max).sqrt();
            strongest(group.into()).into_iter().map(move |(wave, share)| (wave, share, weight))
        });
        let landing = |(wave, share, weight): (&Arc<Wave>, f64, f64)| {
            let effort = Effort::new(budget / (self.modes as f64).sqrt(), share * weight);
            let is_faint = budget <= BUDGETS[1] && effort.share < MIN_ACCOUNTED_SHARE && wave.source.is_sharp();
            let is_needed = is_needed && share > NEEDED_SHARES[0] && weight * weight > NEEDED_SHARES[1];
            Landing::new(
                &self.scene,
                wave,
                self.landing_distance(wave),
                self.modes,
                (!is_faint).then_some(effort),
                is_needed && !wave.end.face.is_polished(),
            )
        };
        let landings = parallel::map(kept.filter(|own| own.1 * own.2 > MIN_SHARE), landing)
            .into_iter()
            .collect::<Result<_, Error>>()?;
        Ok(Landings::new(&self.scene, landings, self.laser.coherence_length))
    }

    /// Adds to a `tally` where the laser's `power` ends, before any of it is scattered.
    fn add_budget(&self, tree: &WaveTree, power: f64, tally: &mut PowerTally) -> Result<(), Error> {
        let ended = self
            .landings(&tree.waves, BUDGETS[1], false, &|wave| !wave.end.face.is_polished())?
            .ended_power(BUDGET_RAYS);
        let [on_ends, on_the_way] = [&ended, &tree.absorbed].map(|list| list.iter().map(|own| own.1).sum::<f64>());
        let missing = 1.0 - tree.cut_off - on_ends - on_the_way;
        let is_resonant = missing.abs() > BUDGET_NOISE
            && on_the_way > 0.1 * BUDGET_NOISE * missing.abs()
            && on_the_way + missing > 0.0;
        let scales = match () {
            () if is_resonant => [1.0, 1.0 + missing / on_the_way],
            () if missing.abs() < 0.1 * on_ends => [1.0 + missing / on_ends, 1.0],
            () => [1.0; 2],
        };
        let mut left = 1.0;
        for ((list, scale), elsewhere) in
            [&ended, &tree.absorbed].into_iter().zip(scales).zip([PowerAccount::Escaped, PowerAccount::Air])
        {
            for (object, own) in list {
                tally.transfer(
                    [PowerAccount::Lights, object.map_or(elsewhere, PowerAccount::Object)],
                    own * scale * power,
                );
                left -= own * scale;
            }
        }
        tally
            .transfer([PowerAccount::Lights, PowerAccount::CutOff], if left.abs() > 1e-9 { left * power } else { 0.0 });
        Ok(())
    }
}

/// Refuses what cannot be asked of coherent light.
fn check(scene: &CompiledScene) -> Result<(), Error> {
    if scene.copied_count() > 0 {
        return Err(beyond_method("the scene changes while the `shutter` is open"));
    }
    if scene.has_graded_index() {
        return Err(beyond_method("the scene has a graded index"));
    }
    let follows_rays = |detector: &&Detector| {
        detector.paths.is_some() || (detector.recording.is_some() && detector.window().is_some())
    };
    if let Some(Detector { name, .. }) = scene.detectors.iter().find(follows_rays) {
        return Err(beyond_method(format_args!(
            "the detector \"{name}\" has `paths` or `record`, which need separate rays"
        )));
    }
    let is_on_optics = |detector: &&Detector| match &detector.site {
        DetectorSite::Surface(surface) => {
            surface.counts_absorption
                && surface.objects.iter().any(|own| {
                    !scene.has_non_specular_face(own.0)
                        && !matches!(scene.material(scene.object(own.0).material), Material::Black)
                })
        }
        DetectorSite::Window(_) | DetectorSite::FarField(_) => false,
    };
    match scene.detectors.iter().find(is_on_optics) {
        Some(Detector { name, .. }) => {
            Err(beyond_method(format_args!("the detector \"{name}\" maps what a polished surface absorbs")))
        }
        None => Ok(()),
    }
}

pub fn has_laser(scene: &CompiledScene) -> bool {
    scene.lights.all().iter().any(|light| matches!(light, Light::Laser(_)))
}

/// Solves each laser of a `scene`. Two lasers do not interfere.
pub fn solve(scene: &CompiledScene, purpose: Purpose, cancel: &CancelToken) -> Result<LaserSolution, Error> {
    let mut scene = scene.clone();
    if purpose == Purpose::Image {
        scene.detectors = Arc::default();
    }
    check(&scene)?;
    let (mut lights, mut tally) = (scene.lights.all().to_vec(), PowerTally::new(&scene));
    let mut detected = vec![CoherentSums::default(); scene.detectors.len()];
    for light in &mut lights {
        let Light::Laser(laser) = light else { continue };
        let (monochromatic, modes) =
            (Arc::new(MonochromaticScene::new(&scene, laser.wavelength_nm)), &gaussian::modes(laser));
        let tree =
            WaveTracer { scene: &monochromatic, laser, modes, is_seen: purpose == Purpose::Image, cancel }.trace()?;
        let (solver, power) = (Solver { scene: monochromatic, laser, modes: modes.len() }, laser.power.scale);
        let detection = Detection {
            scene: &solver.scene,
            waves: &tree.waves,
            modes,
            coherence_length: laser.coherence_length,
            cancel,
        };
        for (detector, sums) in scene.detectors.iter().zip(&mut detected) {
            match detector.window().map(|window| detection.read(detector, window)).transpose()? {
                Some(light) => sums.add(detector, light, power),
                None => sums.add_emitted(detector, laser.wavelength_nm, power),
            }
        }
        if purpose == Purpose::Detectors {
            solver.add_budget(&tree, power, &mut tally)?;
        }
        let is_needed = purpose == Purpose::Image || scene.detectors.iter().any(|detector| detector.window().is_none());
        let rays =
            solver.landings(&tree.waves, BUDGETS[usize::from(!is_needed)], is_needed, &|wave| solver.is_shown(wave))?;
        laser.rays = (!rays.landings.is_empty()).then(|| Arc::new(rays) as _);
    }
    Ok(LaserSolution { lights: LightSet::new(lights).into(), detected, power_budget: tally.named(&scene) })
}
