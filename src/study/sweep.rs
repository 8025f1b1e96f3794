//! Sweeps over every combination of some parameters' values, and random draws from their tolerances.

use super::runner::{Study, StudyEvent, TrialRunner};
use super::table::{StudyKind, TrialTable};
use super::variation::Variation;
use crate::sampling::{random, splitmix64};
use crate::{Error, Scene, Value, limits};

/// Every combination of one item from each of the `lists`, with the last changing fastest.
pub(super) fn combinations(lists: &[Vec<Value>]) -> Result<Vec<Vec<Value>>, Error> {
    let count = lists.iter().fold(1, |count: usize, list| count.saturating_mul(list.len()));
    if count > limits::TRIALS {
        return Err(Error::invalid(format!("these values make {count} trials, and the limit is {}", limits::TRIALS)));
    }
    let combination = |number: usize| {
        let mut stride = count;
        let item = |list: &Vec<Value>| {
            stride /= list.len();
            list[number / stride % list.len()].clone()
        };
        lists.iter().map(item).collect()
    };
    Ok((0..count).map(combination).collect())
}

impl TrialRunner<'_> {
    fn run_all(mut self, trials: Vec<Vec<Value>>) -> Result<TrialTable, Error> {
        self.expected_count = trials.len();
        let outcome = trials.into_iter().try_for_each(|values| self.run(values).map(drop));
        self.finish(outcome)
    }
}

impl Study {
    /// Runs a trial for every combination of the parameters' values. A range with no step has 21 of them.
    pub fn sweep(&self, scene: &Scene, on_event: &mut dyn FnMut(StudyEvent)) -> Result<TrialTable, Error> {
        let runner = TrialRunner::new(self, scene, StudyKind::Sweep, on_event)?;
        runner.run_all(combinations(&self.variations.iter().map(Variation::steps).collect::<Result<Vec<_>, _>>()?)?)
    }

    /// Runs `count` trials, for each of which every parameter is drawn independently. The options' seed chooses the draws.
    pub fn draw(&self, scene: &Scene, count: usize, on_event: &mut dyn FnMut(StudyEvent)) -> Result<TrialTable, Error> {
        if !(1..=limits::TRIALS).contains(&count) {
            return Err(Error::invalid(format!("there may be from 1 to {} random trials", limits::TRIALS)));
        }
        let runner = TrialRunner::new(self, scene, StudyKind::Random, on_event)?;
        let trial = |number: u64| {
            let u = |index: u64| random(splitmix64(splitmix64(self.options.seed) ^ index), number)[0];
            (0..).zip(&self.variations).map(|(index, variation)| variation.quantile(u(index))).collect()
        };
        runner.run_all((0..count as u64).map(trial).collect())
    }
}
