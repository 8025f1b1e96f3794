//! Learns the emission guide, which importance samples the rays that lights emit, from the results of trial paths.
//!
//! The first trials aim at whatever might matter. Later ones also aim along the rays that did contribute. Every ray
//! keeps some probability, so what is learned changes the noise and never the mean.

use std::collections::BTreeMap;

use super::internal_reflection_guide::InternalReflectionGuide;
use super::light_path::EmissionRecord;
use crate::light::{EmissionGuide, EmissionStrategy, EmissionTarget, EmittedRay, Light, PilotRay};
use crate::material::SurfaceFinish;
use crate::math::{BoundingSphere, Bounds, DVec3};
use crate::scene::{CompiledScene, SceneSurvey};
use crate::sort;

/// The numbers of the strongest lights that are at first aimed at everything that might matter, and at the goal alone.
/// Any other light is guided only once its own rays have shown where to aim.
const GUESSED_LIGHTS: [usize; 2] = [32, 4096];
/// The cap on the guessed targets of each kind. Each target of a light adds to the cost of each of its rays.
const GUESSES_OF_A_KIND: usize = 8;
const LEARNED_PER_LIGHT: usize = 6;
/// The cap on the number of pairs of a light and a detector that have a target of their own.
const DIRECT_TARGETS: usize = 1 << 16;
/// The weight of those targets if all the light comes through them.
const DIRECT_WEIGHT: f64 = 3.0;
/// The factor on the radii of a wider copy of each target, and the fraction of the target's rays that the copy gets.
/// Rays at the rim bring little light, but to the dim fringe of a caustic, where each would be a firefly.
const MARGIN: (f64, f64) = (1.7, 0.3);
/// The id of the cluster that pools all the objects at which a light's lesser contributing rays ended.
const OTHER_OBJECTS: u32 = u32::MAX / 2;

/// What the light should reach.
pub struct PilotGoal {
    /// A ball round what the camera sees, or round the detectors.
    pub region: BoundingSphere,
    /// The centre and the two half sides of each detector.
    pub detector_rectangles: Vec<[DVec3; 3]>,
    /// A ball round each detector, of any shape.
    pub detector_balls: Vec<BoundingSphere>,
    /// Whether light paths are the only strategy that reaches the goal, so that even a uniform environment must emit
    /// some.
    pub needs_all_light: bool,
}

/// The few of `items` that look largest from `viewer`.
fn most_prominent<T: Copy>(items: &[T], viewer: DVec3, ball: impl Fn(&T) -> BoundingSphere) -> Vec<T> {
    let smallness = |item: &T| ball(item).centre.distance(viewer) / ball(item).radius;
    let mut items = items.to_vec();
    sort::by_number(&mut items, |item| smallness(item));
    items.truncate(GUESSES_OF_A_KIND);
    items
}

fn strongest_first(strategies: &[EmissionStrategy]) -> Vec<EmissionStrategy> {
    let mut strategies = strategies.to_vec();
    sort::by_number(&mut strategies, |strategy| -strategy.weight);
    strategies
}

/// The same `strategies`, with their shares scaled to sum to `share`.
fn scaled(strategies: &[EmissionStrategy], share: f64) -> impl Iterator<Item = EmissionStrategy> {
    let total: f64 = strategies.iter().map(|strategy| strategy.weight).sum();
    strategies.iter().map(move |strategy| EmissionStrategy { weight: strategy.weight * share / total, ..*strategy })
}

/// One unguided component for each light, weighted by the probability of selecting that light. See
/// [`PilotGoal::needs_all_light`].
pub fn unguided_strategies(scene: &CompiledScene, needs_all_light: bool) -> Vec<EmissionStrategy> {
    let strategy = |(light, kind): (usize, &Light)| {
        let is_needed = needs_all_light && matches!(kind, Light::Environment(_));
        EmissionStrategy::new(light, None, scene.lights.probability(light).max(if is_needed { 0.3 } else { 0.0 }))
    };
    scene.lights.all().iter().enumerate().map(strategy).filter(|strategy| strategy.weight > 0.0).collect()
}

/// The initial guesses of the emission guide: targets at the optics, apertures and detectors, and at ever larger balls
/// about the goal. The second list holds only the targets that take in all the optics or the whole goal.
fn initial_strategies(
    scene: &CompiledScene,
    survey: &SceneSurvey,
    goal: &PilotGoal,
    unguided: &[EmissionStrategy],
) -> [Vec<EmissionStrategy>; 2] {
    let viewer = goal.region.centre;
    let best = survey.caustic_casters.iter().map(|optic| optic.1.min(SurfaceFinish::Glossy)).max();
    let optics: Vec<BoundingSphere> =
        survey.caustic_casters.iter().filter(|optic| Some(optic.1) >= best).map(|optic| optic.0).collect();
    let together = optics.iter().map(|ball| ball.bounds()).reduce(Bounds::union).map(BoundingSphere::around);
    let ratio = (survey.bounding_sphere.radius / goal.region.radius).powf(1.0 / GUESSES_OF_A_KIND as f64).max(4.0);
    let rungs = std::iter::successors(Some(goal.region.radius * ratio), |radius| Some(radius * ratio));
    let ladder = rungs
        .take_while(|&radius| radius < survey.bounding_sphere.radius)
        .map(|radius| BoundingSphere { radius, ..goal.region });
    let broad: Vec<BoundingSphere> = together.into_iter().chain([goal.region]).chain(ladder).collect();
    let balls = most_prominent(&optics, viewer, |ball| *ball);
    let ball_of = |&[centre, u, v]: &[DVec3; 3]| BoundingSphere { centre, radius: (u + v).length() };
    let windows =
        [&survey.openings, &goal.detector_rectangles].map(|windows| most_prominent(windows, viewer, ball_of)).concat();

    let strongest = strongest_first(unguided);
    let mut lists = [Vec::new(), Vec::new()];
    for (rank, &EmissionStrategy { light, weight: share, .. }) in strongest.iter().take(GUESSED_LIGHTS[1]).enumerate() {
        let middle = scene.lights.all()[light].central_anchor();
        let covering = |balls: &[BoundingSphere]| {
            balls.iter().filter_map(|&ball| EmissionTarget::covering_sphere(ball, middle)).collect::<Vec<_>>()
        };
        let filling = windows.iter().map(|&[centre, u, v]| EmissionTarget::covering_quad(centre, [u, v])).collect();
        let targets = if rank < GUESSED_LIGHTS[0] {
            [[covering(&broad), covering(&balls), filling].concat(), covering(&broad)]
        } else {
            [covering(&[goal.region]), covering(&[goal.region])]
        };
        for (list, targets) in lists.iter_mut().zip(targets) {
            list.extend(
                targets.iter().map(|&target| EmissionStrategy::new(light, Some(target), share / targets.len() as f64)),
            );
        }
    }
    lists
}

/// A target from each of the strongest lights to each detector, if there are too many detectors for each to be learned.
fn direct_strategies(scene: &CompiledScene, goal: &PilotGoal, unguided: &[EmissionStrategy]) -> Vec<EmissionStrategy> {
    if goal.detector_balls.len() < LEARNED_PER_LIGHT {
        return Vec::new();
    }
    let strongest = strongest_first(unguided);
    let of_light = |EmissionStrategy { light, weight, .. }| {
        let middle = scene.lights.all()[light].central_anchor();
        let targets = goal.detector_balls.iter().filter_map(move |&ball| EmissionTarget::covering_sphere(ball, middle));
        targets.map(move |target| EmissionStrategy::new(light, Some(target), weight))
    };
    strongest.into_iter().take(DIRECT_TARGETS / goal.detector_balls.len()).flat_map(of_light).collect()
}

/// Groups the contributing rays by their light, and by the object at which their first edge ended. They were found
/// among this many `paths`.
fn cluster_pilot_rays(
    lights: &[Light],
    results: &[(EmissionRecord, f64)],
    paths: u32,
) -> BTreeMap<(usize, u32), Vec<PilotRay>> {
    let mut contributions: BTreeMap<usize, BTreeMap<u32, f64>> = BTreeMap::new();
    for (record, contribution) in results {
        *contributions.entry(record.emitted.light).or_default().entry(record.first_hit.0).or_default() += contribution;
    }
    let leading = |(light, ends): (usize, BTreeMap<u32, f64>)| {
        let mut ends: Vec<(u32, f64)> = ends.into_iter().collect();
        sort::by_number(&mut ends, |item| -item.1);
        ends.into_iter().take(LEARNED_PER_LIGHT - 1).map(move |(end, _)| ((light, end), Vec::new()))
    };
    let mut clusters: BTreeMap<(usize, u32), Vec<PilotRay>> = contributions.into_iter().flat_map(leading).collect();
    for &(EmissionRecord { emitted, guided_pdf, first_hit: (end, first_hit), .. }, contribution) in results {
        let end = if clusters.contains_key(&(emitted.light, end)) { end } else { OTHER_OBJECTS };
        // Targets are fitted to the rays that the guide steers, which diffraction has not yet turned.
        let ray = lights[emitted.light].steered_ray(&emitted);
        let is_turned = ray.direction != emitted.ray.direction;
        let first_hit = if is_turned { ray.at((first_hit - ray.origin).dot(ray.direction)) } else { first_hit };
        let footprint = 1.0 / (guided_pdf * f64::from(paths));
        clusters.entry((emitted.light, end)).or_default().push(PilotRay {
            emitted: EmittedRay { ray, ..emitted },
            first_hit,
            contribution,
            footprint,
        });
    }
    clusters
}

/// The strategies of emission that have been guessed from a scene, and learned from trial paths in it.
pub struct EmissionLearner<'a> {
    scene: &'a CompiledScene,
    survey: &'a SceneSurvey,
    unguided: Vec<EmissionStrategy>,
    guessed: Vec<EmissionStrategy>,
    /// The guesses that take in all the optics or the whole goal.
    broad: Vec<EmissionStrategy>,
    direct: Vec<EmissionStrategy>,
    /// The fraction of the last round's contributions that the balance heuristic gives to the direct targets.
    direct_fraction: f64,
    /// The keys are the light, the object at which the rays ended, and which of the three targets for that object it is.
    known: BTreeMap<(usize, u32, usize), EmissionStrategy>,
    /// The strongest few of the known strategies of each light.
    learned: Vec<EmissionStrategy>,
    internal_reflection: InternalReflectionGuide,
}

impl<'a> EmissionLearner<'a> {
    pub fn new(scene: &'a CompiledScene, survey: &'a SceneSurvey, goal: &PilotGoal) -> Self {
        let unguided = unguided_strategies(scene, goal.needs_all_light);
        let [guessed, broad] = initial_strategies(scene, survey, goal, &unguided);
        let internal_reflection = InternalReflectionGuide::new(goal.region.centre);
        Self {
            scene,
            survey,
            direct: direct_strategies(scene, goal, &unguided),
            direct_fraction: 0.0,
            unguided,
            guessed,
            broad,
            known: BTreeMap::new(),
            learned: Vec::new(),
            internal_reflection,
        }
    }

    fn mixture<const N: usize>(&self, parts: [(&[EmissionStrategy], f64); N]) -> EmissionGuide {
        let strategies = parts.iter().flat_map(|&(strategies, share)| scaled(strategies, share)).collect();
        EmissionGuide::new(&self.scene.lights, self.survey.bounding_sphere, strategies)
    }

    /// The guide for the next round of trials, which explores more than the final one.
    pub fn trial_guide(&self) -> EmissionGuide {
        self.mixture([
            (&self.unguided, 0.25),
            (&self.guessed, 0.5),
            (&self.direct, 0.75),
            (&self.learned, 0.75),
            (&self.internal_reflection.strategies, 1.5),
        ])
    }

    /// The guide to render with.
    pub fn final_guide(&self) -> EmissionGuide {
        let guesses: (&[_], _) = if self.learned.is_empty() { (&self.guessed, 0.3) } else { (&self.broad, 0.12) };
        let far = &self.internal_reflection;
        let with_share = |share: f64| {
            self.mixture([
                (&self.unguided, 0.08),
                guesses,
                (&self.direct, DIRECT_WEIGHT * self.direct_fraction),
                (&self.learned, 0.8),
                (&far.strategies, share / (1.0 - share)),
            ])
        };
        with_share(far.best_share(&self.scene.lights, &self.mixture([(&far.strategies, 1.0)]), &with_share(0.0)))
    }

    /// Records the `results` of a trial in the guide for internal reflection, and returns those that are not mainly its
    /// own. The others entered far from the rest, and would only widen a target that was fitted to them.
    fn take_internal_reflections(&mut self, results: &[(EmissionRecord, f64)]) -> Vec<(EmissionRecord, f64)> {
        let mut results = results.to_vec();
        if !self.internal_reflection.strategies.is_empty() {
            let (lights, trial) = (&self.scene.lights, self.trial_guide());
            let own = self.mixture([(&self.internal_reflection.strategies, 1.0)]);
            results.retain(|(EmissionRecord { emitted, .. }, contribution)| {
                let pdf = trial.pdf(lights, emitted);
                self.internal_reflection.record(*emitted, pdf, *contribution);
                own.pdf(lights, emitted) < pdf
            });
        }
        results
    }

    /// Learns from a round of this many `paths`. `results` are those that contributed, with their contributions.
    pub fn learn(&mut self, results: &[(EmissionRecord, f64)], paths: u32) {
        let (scene, survey, results) = (self.scene, self.survey, &self.take_internal_reflections(results));
        if !(self.direct.is_empty() || results.is_empty()) {
            let direct = self.mixture([(&self.direct, 1.0)]);
            let others = self.mixture([(&self.unguided, 0.25), (&self.learned, 0.75)]);
            let through = results.iter().map(|(EmissionRecord { emitted, .. }, contribution)| {
                let [own, other] = [&direct, &others].map(|guide| guide.pdf(&scene.lights, emitted));
                if own > 0.0 { contribution * own / (own + other) } else { 0.0 }
            });
            self.direct_fraction = through.sum::<f64>() / results.iter().map(|result| result.1).sum::<f64>();
        }
        // What this round did not find again fades.
        self.known.values_mut().for_each(|strategy| strategy.weight /= 2.0);
        for ((light, end), pilot_rays) in cluster_pilot_rays(scene.lights.all(), results, paths) {
            // By the square root, a faint caustic beside a bright one still gets its paths.
            let share = pilot_rays.iter().map(|pilot_ray| pilot_ray.contribution).sum::<f64>().sqrt();
            self.internal_reflection.propose(scene, (light, end), &pilot_rays, share);
            let [target, patch] = [EmissionTarget::fit, EmissionTarget::fit_patch]
                .map(|fit| fit(&pilot_rays, &scene.lights.all()[light], survey.bounding_sphere));
            let (halo, part) = target.map(|target| target.halo(&pilot_rays, &scene.lights.all()[light])).unzip();
            let part = part.unwrap_or(0.0);
            let margin = target.map(|target| EmissionTarget { radii: target.radii * MARGIN.0, ..target });
            let shares = [(1.0 - part) * (1.0 - MARGIN.1), (1.0 - part) * MARGIN.1, part];
            for (number, target) in [target, margin, halo].into_iter().enumerate() {
                self.known.insert(
                    (light, end, number),
                    EmissionStrategy { light, target, patch, weight: share * shares[number] },
                );
            }
        }
        let mut known: Vec<EmissionStrategy> = self.known.values().copied().collect();
        sort::by(&mut known, |a, b| a.light.cmp(&b.light).then(b.weight.total_cmp(&a.weight)));
        let of_lights = known.chunk_by(|a, b| a.light == b.light);
        self.learned =
            of_lights.flat_map(|strategies| strategies.iter().copied().take(LEARNED_PER_LIGHT + 4)).collect();
    }
}
