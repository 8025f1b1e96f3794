//! Chooses the integrator for an image. Where only one can find all the light the scene decides, and otherwise the
//! pilot measures which is the quicker.

use super::image_setup::{image_size, prepare_roulette};
use super::options::Options;
use super::pilot_cache::PilotCache;
use super::scene_instant::SceneInstant;
use super::view::{View, eyes, sees_optics};
use crate::coherent::has_laser;
use crate::integrator::camera_samples::WAVEFRONT_SAMPLES;
use crate::integrator::vcm_allocation::VarianceAndCost;
use crate::light::Light;
use crate::material::SurfaceFinish;
use crate::math::{BoundingSphere, DVec3};
use crate::message::message;
use crate::scene::{CompiledScene, Integrator, PROBE_TIMES, SceneSurvey};
use crate::{Error, Message, Setting};

/// Trial paths from the camera may all miss the caustics of a light that looks smaller than this from the optics, in
/// steradians.
const SMALL_LIGHT_SR: f64 = 0.05;
/// The same for a light under a cover, all of whose light may have to be found by chance.
const SMALL_COVERED_LIGHT_SR: f64 = 0.5;
/// The number of lights, and of optics, that are compared in a scene that has more.
const MAX_COMPARED: usize = 256;
/// The samples of the trial that says whether VCM is worth a trial too, and of the one that is compared with that.
const PATH_TRIAL_SAMPLES: [usize; 2] = [1024, 8192];
/// VCM is not tried if the relative variance of a sample of path tracing is below this, and no caustic can be missed.
const MIN_VARIANCE_TO_COMPARE: f64 = 2.0;
/// VCM must be this many times as efficient in the trials. Path tracing gains more than they show from stratified and
/// adaptive sampling, and has no bias.
const MIN_VCM_GAIN: f64 = 1.5;
/// If caustics would make even this slower than VCM, path tracing needs no trial.
const BEST_PATH_TRACING: VarianceAndCost = VarianceAndCost { variance: 0.0, cost: 4.0 };

#[derive(Clone, Copy, Debug)]
pub struct IntegratorChoice {
    pub integrator: Integrator,
    /// The reason for the choice, worded to follow "because".
    pub reason: &'static str,
}

impl Integrator {
    /// The integrator's short name: `path`, `light` or `vcm`.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The integrator's name in words, such as "path tracing".
    pub fn full_name(self) -> &'static str {
        self.names()[1]
    }

    /// The integrator's short name, and its name in words.
    pub(crate) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Path => ["path", "path tracing"],
            Self::Light => ["light", "light tracing"],
            Self::Vcm => ["vcm", "vertex connection and merging"],
        }
    }
}

fn subsample<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / MAX_COMPARED + 1)
}

/// The first answer that `ask` gives for the scene or, if that is keyed, for a few of its instants.
fn at_any_instant<T>(
    scene: &CompiledScene,
    survey: &SceneSurvey,
    ask: impl Fn(&CompiledScene, &SceneSurvey) -> Option<T>,
) -> Option<T> {
    let mut instants = PROBE_TIMES.into_iter().filter_map(|u| SceneInstant::new(scene, scene.keyframed()?, u).ok());
    ask(scene, survey).or_else(|| instants.find_map(|instant| ask(&instant.scene, &instant.survey)))
}

fn has_delta_light(scene: &CompiledScene) -> bool {
    scene.lights.all().iter().any(|light| !light.is_hittable())
}

fn has_ray_file(scene: &CompiledScene) -> bool {
    scene.lights.all().iter().any(|light| matches!(light, Light::RayFile(_)))
}

/// Whether a light is so small that trial paths from the camera may never find its light by way of optics.
fn may_hide_light(scene: &CompiledScene, survey: &SceneSurvey) -> bool {
    let optics = &survey.caustic_casters;
    let is_small = |light: &Light| match light {
        Light::Environment(_) => light.solid_angle(survey.bounding_sphere.centre) < SMALL_LIGHT_SR,
        Light::Area(_) | Light::Point(_) | Light::Beam(_) | Light::Laser(_) | Light::RayFile(_) | Light::Distant(_) => {
            subsample(optics).any(|optic| light.solid_angle(optic.0.centre) < SMALL_LIGHT_SR)
        }
    };
    let is_small_and_covered = |(light, cover): (&Light, &Option<BoundingSphere>)| {
        cover.zip(scene.camera.as_ref()).is_some_and(|(cover, camera)| {
            let beside = light.bounding_sphere().map_or(cover.centre, |own| own.centre) + DVec3::X * cover.radius;
            light.solid_angle(camera.position).min(light.solid_angle(beside)) < SMALL_COVERED_LIGHT_SR
        })
    };
    (!optics.is_empty() && subsample(scene.lights.all()).any(is_small))
        || scene.lights.all().iter().zip(&survey.covers).any(is_small_and_covered)
}

/// Why the scene needs VCM whatever trials would show, if it does. If it `has_no_trials`, a doubt is enough.
fn need_of_vcm(scene: &CompiledScene, survey: &SceneSurvey, has_no_trials: bool) -> Option<&'static str> {
    match () {
        () if !survey.has_caustic_receiver => None,
        () if scene.lights.all().iter().any(|light| matches!(light, Light::Beam(_))) => Some("the scene has a beam"),
        () if has_laser(scene) => Some("the scene has a laser"),
        () if has_ray_file(scene) => Some("the scene has a ray file"),
        () if has_delta_light(scene) && !survey.caustic_casters.is_empty() => {
            Some("point or collimated light shines on polished surfaces")
        }
        () if has_no_trials && may_hide_light(scene, survey) => Some("a small light shines on optics"),
        () => None,
    }
}

impl IntegratorChoice {
    /// The choice, if it takes no trials. The scene must have been [prepared](super::image_setup::prepare_scene).
    pub fn without_trials(scene: &CompiledScene, survey: &SceneSurvey, options: &Options) -> Option<Self> {
        if scene.camera.as_ref().is_some_and(|camera| camera.paths.is_some()) {
            return Some(Self { integrator: Integrator::Path, reason: "the camera has a filter on paths" });
        }
        // Trials cannot cover the instants of a keyed scene.
        let has_no_trials = scene.keyframed().is_some() || options.skips_trials;
        let (integrator, reason) = match (options.integrator, scene.settings.integrator) {
            (Some(asked), _) => (asked, "it was asked for"),
            (_, Some(asked)) => (asked, "the scene asks for it"),
            (None, None) => match at_any_instant(scene, survey, |scene, survey| {
                need_of_vcm(scene, survey, has_no_trials)
            }) {
                Some(reason) => (Integrator::Vcm, reason),
                None if has_no_trials => (Integrator::Path, "no small light shines on optics"),
                None if !survey.has_caustic_receiver => (Integrator::Path, "nothing in the scene can show a caustic"),
                None => return None,
            },
        };
        Some(Self { integrator, reason })
    }

    /// Makes the choice for a prepared scene. It fails if it is cancelled.
    pub fn of(
        scene: &CompiledScene,
        survey: &SceneSurvey,
        options: &Options,
        cache: &PilotCache,
    ) -> Result<Self, Error> {
        if let Some(choice) = Self::without_trials(scene, survey, options) {
            return Ok(choice);
        }
        let (integrator, reason) = cache.choices.get_or_learn(options.pilot_key(scene), || {
            let mut scene = scene.clone();
            prepare_roulette(&mut scene, survey, options);
            let eye = eyes(scene.camera.as_ref().expect("a prepared scene has a camera"))[0];
            Self::by_trials(&View::new(&scene, survey, options, eye), cache)
        })?;
        Ok(Self { integrator, reason })
    }

    fn by_trials(view: &View, cache: &PilotCache) -> Result<(Integrator, &'static str), Error> {
        let trace = |samples: usize| view.path_trial(cache, |plan| plan.trace(0..samples / WAVEFRONT_SAMPLES));
        if !may_hide_light(view.scene, view.survey) {
            let trial = trace(PATH_TRIAL_SAMPLES[0])?;
            let means = &trial.tile_means();
            if !means.is_black() && trial.variance_and_cost(means).variance < MIN_VARIANCE_TO_COMPARE {
                return Ok((Integrator::Path, "paths from the camera find the light easily"));
            }
        }
        let portals = view.portals(cache, Integrator::Vcm)?;
        let vcm = &view.vcm_pilot_results(cache, &view.usual_vcm_parameters(false, portals))?[0];
        let is_slower = |path: VarianceAndCost| {
            (path.variance + vcm.caustic_variance_of_path_tracing) * path.cost > MIN_VCM_GAIN * vcm.balance.inefficiency
        };
        let is_vcm_quicker =
            is_slower(BEST_PATH_TRACING) || is_slower(trace(PATH_TRIAL_SAMPLES[1])?.variance_and_cost(&vcm.tile_means));
        let integrator = if is_vcm_quicker { Integrator::Vcm } else { Integrator::Path };
        Ok((integrator, "it is the quicker in trials"))
    }
}

/// A warning of the light that the routes to a camera, and its filter on paths, will miss.
pub fn blind_spot_of_routes(scene: &CompiledScene) -> Option<&'static str> {
    (has_ray_file(scene) || has_laser(scene) || scene.has_fluorescence || (has_delta_light(scene) && scene.has_specular_material())).then_some(
        "the routes to a camera leave out lasers, ray files, fluorescence, and the light of a beam or of a point, spot or collimated source that \
         comes straight from a polished surface: give the light a size, or use a detector",
    )
}

/// A warning of each kind of light that the integrator which was asked for will miss in a prepared scene, with its
/// remedy. One that is chosen misses none.
pub fn blind_spots(scene: &CompiledScene, options: &Options) -> Vec<Message> {
    let (asked, size) = (options.integrator.or(scene.settings.integrator), image_size(scene, options).1);
    if scene.camera.as_ref().is_some_and(|camera| camera.paths.is_some()) {
        return Vec::from_iter(blind_spot_of_routes(scene).map(Message::from));
    }
    let blind_spot = |scene: &CompiledScene, survey: &SceneSurvey| {
        if asked? == Integrator::Path && has_ray_file(scene) {
            return Some("path tracing cannot see any of the light of a `RayFile`");
        }
        if asked? == Integrator::Path && has_laser(scene) {
            return Some("path tracing cannot see any of the light of a `Laser`");
        }
        if asked? == Integrator::Light && scene.has_unphysical_controls() {
            return Some("light tracing cannot follow every `visible` and `lit_by`");
        }
        let is_specular = |finish: SurfaceFinish| finish != SurfaceFinish::Glossy;
        (survey.has_caustic_receiver && survey.caustic_casters.iter().any(|optic| is_specular(optic.1)))
            .then_some(())?;
        match asked? {
            Integrator::Path => has_delta_light(scene).then_some(
                "path tracing cannot see most caustics of a beam, or of a point, spot or collimated source, that \
                 polished glass, a mirror or a sharp grating makes",
            ),
            Integrator::Light => sees_optics(scene, survey, size, is_specular)
                .then_some("light tracing cannot see a lit surface or fog through polished glass or in a mirror"),
            Integrator::Vcm => None,
        }
    };
    let missing = asked.and_then(|_| at_any_instant(scene, &SceneSurvey::of(scene), blind_spot));
    missing.into_iter().map(|missing| message![missing, ": use ", Setting::Integrator, " vcm"]).collect()
}
