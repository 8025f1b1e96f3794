//! The trials of a study, as a table.

use std::path::{Path, PathBuf};

use super::measure::StudyMeasure;
use super::variation::Variation;
use crate::math::quantile;
use crate::{Error, Estimate, Value, output};

/// One render of a study.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The value of each parameter that is varied.
    pub values: Vec<Value>,
    /// The value of each measure. It is `None` if that is undefined, or if the scene is not valid with these parameters.
    pub results: Vec<Option<Estimate>>,
}

/// How a measure is spread over the trials in which it is defined.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Spread {
    /// The number of those trials.
    pub count: usize,
    /// The mean.
    pub mean: f64,
    /// The standard deviation of one trial.
    pub deviation: f64,
    /// The least value, the 5th, 50th and 95th percentiles, and the greatest value.
    pub quantiles: [f64; 5],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StudyKind {
    Sweep,
    Random,
    Optimisation,
}

/// The trials that a study has finished, in order.
#[derive(Clone, Debug)]
pub struct TrialTable {
    pub(super) kind: StudyKind,
    pub(super) variations: Vec<Variation>,
    pub(super) measures: Vec<StudyMeasure>,
    pub(super) trials: Vec<Trial>,
    pub(super) is_finished: bool,
    /// The scene's files, which no output may replace.
    pub(super) inputs: Vec<PathBuf>,
}

/// A parameter's value as a cell of a table: as RON, but text has no quotes.
pub(super) fn cell(value: &Value) -> String {
    value.as_text().map_or_else(|| value.to_line(), String::from)
}

impl TrialTable {
    /// The trials.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Whether the study ran to its end, and was not cancelled.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The names of the columns: the parameters, and then each measure and its error.
    pub fn header(&self) -> Vec<String> {
        let measures = self.measures.iter().flat_map(|own| [own.name.clone(), format!("{}_error", own.name)]);
        self.variations.iter().map(|own| own.parameter.name.clone()).chain(measures).collect()
    }

    /// The cells of a `trial` under the [`header`](Self::header). What is undefined or unknown is empty.
    pub fn cells(&self, trial: &Trial) -> Vec<String> {
        let shown =
            |number: f64, digits: usize| if number.is_nan() { String::new() } else { format!("{number:.digits$e}") };
        let results = trial
            .results
            .iter()
            .flat_map(|result| result.map_or(Default::default(), |own| [shown(own.value, 8), shown(own.error, 2)]));
        trial.values.iter().map(cell).chain(results).collect()
    }

    /// The spread of the measure with this `index`, if at least two trials have it.
    pub fn spread(&self, index: usize) -> Option<Spread> {
        let values = || self.trials.iter().filter_map(|trial| Some((*trial.results.get(index)?)?.value));
        let count = Some(values().count()).filter(|&count| count > 1)?;
        let mean = values().sum::<f64>() / count as f64;
        let deviation = (values().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1) as f64).sqrt();
        Some(Spread {
            count,
            mean,
            deviation,
            quantiles: [0.0, 0.05, 0.5, 0.95, 1.0 - 1e-9].map(|fraction| quantile(values(), fraction)),
        })
    }

    /// Saves the table as CSV.
    pub fn write_csv(&self, path: &Path) -> Result<(), Error> {
        let rows: Vec<Vec<String>> =
            [self.header()].into_iter().chain(self.trials.iter().map(|trial| self.cells(trial))).collect();
        let _protected = output::protect(&self.inputs, &[]);
        output::write_bytes(path, (output::csv_text(&rows) + "\n").as_bytes())
    }
}
