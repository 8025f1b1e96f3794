//! Finds the parameters that make a measure least or greatest.
//!
//! A coarse scan of the ranges finds the best hollow, and a local search then goes to its bottom. The trials of that
//! search have the same random numbers and the same pilot, so that their noise changes smoothly with the parameters.

use super::runner::{Study, StudyEvent, TrialRunner};
use super::sweep::combinations;
use super::table::{StudyKind, Trial, TrialTable};
use super::variation::{Variation, VariedValues, as_number};
use crate::math::minimisation::{minimise_in_cube, minimise_in_interval};
use crate::sampling::random;
use crate::{Error, Scene, Value};

/// The number of points in the scan for each range. While all have the same result, it doubles up to the second number.
const SCAN_POINTS: [usize; 2] = [8, 128];
/// The accuracy of the local search as a fraction of each range, for one parameter and for several.
const TOLERANCES: [f64; 2] = [2e-5, 1e-4];
/// The most trials of one simplex search, for each parameter.
const MAX_SIMPLEX_TRIALS: usize = 100;
/// The sizes of the simplices that the searches start with, in turn. A simplex can collapse short of the minimum.
const SIMPLEX_SIZES: [f64; 2] = [0.15, 0.02];
/// A best value within this fraction of its range from an end may be held there by that end.
const END_MARGIN: f64 = 1e-3;

/// What an optimisation does to its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Makes it least.
    Minimise,
    /// Makes it greatest.
    Maximise,
}

/// The result of [`Study::optimise`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Optimum {
    /// The best trial. If the search was cancelled, it is the best so far.
    pub best: Trial,
    /// All the trials.
    pub table: TrialTable,
}

/// The search of the ranges, with one value of each parameter that has a list.
struct Search<'a, 'r> {
    runner: &'r mut TrialRunner<'a>,
    goal: Goal,
    listed: Vec<Value>,
    /// What has ended the search early. Every later point then has an infinite cost.
    outcome: Result<(), Error>,
}

impl Goal {
    fn cost(self, trial: &Trial) -> f64 {
        trial.results[0]
            .map_or(f64::INFINITY, |result| if self == Self::Minimise { result.value } else { -result.value })
    }

    fn best(self, trials: &[Trial]) -> Option<&Trial> {
        trials.iter().filter(|trial| trial.results[0].is_some()).min_by(|a, b| self.cost(a).total_cmp(&self.cost(b)))
    }
}

fn range_of(variation: &Variation) -> Option<[f64; 2]> {
    if let VariedValues::Range(ends) = variation.values { Some(ends) } else { None }
}

impl Search<'_, '_> {
    /// The cost at these fractions of the ranges.
    fn cost(&mut self, point: &[f64]) -> f64 {
        let (mut fractions, mut listed) = (point.iter(), self.listed.iter());
        let value = |variation: &Variation| match range_of(variation) {
            Some(_) => fractions.next().map(|&fraction| variation.quantile(fraction)),
            None => listed.next().cloned(),
        };
        let values = self.runner.table.variations.iter().filter_map(value).collect();
        let cost = self.outcome.clone().and_then(|()| self.runner.run(values).map(|trial| self.goal.cost(trial)));
        cost.unwrap_or_else(|error| (self.outcome = Err(error), f64::INFINITY).1)
    }

    /// The points that a scan adds to have `count` for each range. One range is divided evenly. Several have the scene's
    /// own values, and then a Latin hypercube.
    fn scan_points(&self, count: usize) -> Vec<Vec<f64>> {
        let ranges: Vec<(&Variation, [f64; 2])> =
            self.runner.table.variations.iter().filter_map(|own| Some((own, range_of(own)?))).collect();
        let is_first = count == SCAN_POINTS[0];
        if ranges.len() == 1 {
            return (0..=count)
                .filter(|step| is_first || step % 2 == 1)
                .map(|step| vec![step as f64 / count as f64])
                .collect();
        }
        let own = |&(variation, [low, high]): &(&Variation, [f64; 2])| {
            as_number(&variation.parameter.value).map_or(0.5, |value| ((value - low) / (high - low)).clamp(0.0, 1.0))
        };
        let added = ranges.len() * if is_first { count } else { count / 2 };
        let mut points = vec![Vec::new(); added];
        for axis in 0..ranges.len() {
            points.sort_by_cached_key(|point| {
                random((count + axis) as u64, point.last().map_or(0, |last: &f64| last.to_bits()))[0].to_bits()
            });
            points.iter_mut().enumerate().for_each(|(rank, point)| point.push((rank as f64 + 0.5) / added as f64));
        }
        is_first.then(|| ranges.iter().map(own).collect()).into_iter().chain(points).collect()
    }

    /// Returns the best point of a scan with the number of its points for each range, unless all have the same cost. Its
    /// scene then lends its pilot to later trials.
    fn scan(&mut self) -> Option<(Vec<f64>, usize)> {
        let (mut best, mut costs, mut count) = (None, Vec::new(), SCAN_POINTS[0]);
        while count <= SCAN_POINTS[1] && self.outcome.is_ok() {
            for point in self.scan_points(count) {
                let cost = self.cost(&point);
                if costs.iter().all(|&earlier| cost < earlier) {
                    best = Some((point, self.runner.latest.clone()));
                }
                costs.push(cost);
            }
            if costs.iter().any(|&cost| cost != costs[0]) {
                let (point, scene) = best?;
                self.runner.lender = scene;
                return Some((point, count));
            }
            count *= 2;
        }
        None
    }

    /// Returns the best trial of the local search, if the measure changes at all.
    fn run(&mut self, dimensions: usize) -> Option<Trial> {
        self.runner.lender = None;
        if dimensions == 0 {
            return self.cost(&[]).is_finite().then(|| self.runner.table.trials.last().cloned())?;
        }
        let ((mut point, count), first) = (self.scan()?, self.runner.table.trials.len());
        if let [only] = point[..] {
            let ends = [-1.0, 1.0].map(|side| (only + side / count as f64).clamp(0.0, 1.0));
            minimise_in_interval(&mut |fraction| self.cost(&[fraction]), ends, TOLERANCES[0]);
        } else {
            let (max_trials, mut before) = (MAX_SIMPLEX_TRIALS * dimensions, first);
            for size in SIMPLEX_SIZES {
                before = self.runner.table.trials.len();
                point = minimise_in_cube(&mut |point| self.cost(point), &point, size, TOLERANCES[1], max_trials);
            }
            if self.runner.table.trials.len() - before >= max_trials {
                self.runner.warn(
                    "",
                    &"the search has not settled: narrow the ranges about its result, or vary fewer parameters".into(),
                );
            }
        }
        self.goal.best(&self.runner.table.trials[first..]).cloned()
    }
}

impl Study {
    /// Searches the ranges of the parameters for the best value of the first measure. Each combination of the parameters
    /// that have lists of values gets a search of its own.
    pub fn optimise(&self, scene: &Scene, goal: Goal, on_event: &mut dyn FnMut(StudyEvent)) -> Result<Optimum, Error> {
        let mut runner = TrialRunner::new(self, scene, StudyKind::Optimisation, on_event)?;
        let lists: Vec<Vec<Value>> = self
            .variations
            .iter()
            .filter(|own| range_of(own).is_none())
            .map(Variation::steps)
            .collect::<Result<_, _>>()?;
        let (choices, dimensions) = (combinations(&lists)?, self.variations.len() - lists.len());
        runner.expected_count = choices.len() * [1, 22, 60 * dimensions][dimensions.min(2)];
        let (mut found, name) = (Vec::new(), &self.measures[0].name);
        let mut outcome = choices.into_iter().try_for_each(|listed| {
            let mut search = Search { runner: &mut runner, goal, listed, outcome: Ok(()) };
            found.extend(search.run(dimensions));
            search.outcome
        });
        let best = goal.best(if outcome.is_ok() { &found } else { &runner.table.trials }).cloned();
        if let (Ok(()), Some(best)) = (&outcome, &best) {
            for (variation, value) in self.variations.iter().zip(&best.values) {
                let is_at_end =
                    |([low, high], value): ([f64; 2], f64)| (value - low).min(high - value) < END_MARGIN * (high - low);
                if range_of(variation).zip(as_number(value)).is_some_and(is_at_end) {
                    runner.warn(
                        "",
                        &format!(
                            "the best {} is at an end of its range, and may be better beyond",
                            variation.parameter.name
                        )
                        .into(),
                    );
                }
            }
        } else if outcome.is_ok() {
            let cause = if goal.best(&runner.table.trials).is_some() { "is the same" } else { "is undefined" };
            outcome = Err(Error::invalid(format!(
                "{name} {cause} in every trial: check that the light reaches it, or narrow the ranges"
            )));
        }
        let table = runner.finish(outcome)?;
        Ok(Optimum { best: best.ok_or_else(Error::cancelled)?, table })
    }
}
