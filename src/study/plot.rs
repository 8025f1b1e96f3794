//! Plots of a study's measures: against a parameter, against the number of the trial, or as a distribution.

use std::path::{Path, PathBuf};

use super::table::{StudyKind, Trial, TrialTable, cell};
use super::variation::as_number;
use crate::output::{self, Plot};
use crate::{Error, sort};

/// The most curves in a plot, which has a colour for each. More are evenly thinned out.
const MAX_CURVES: usize = 6;

/// A curve's name and its points.
type Curve = (String, Vec<(f64, f64)>);

fn with_unit(name: &str, unit: &str) -> String {
    if unit.is_empty() { name.into() } else { format!("{name} ({unit})") }
}

impl TrialTable {
    /// The parameter along the x axis: the one that has the most different numbers. Several that change together, as in
    /// an optimisation, have none.
    fn abscissa(&self) -> Option<usize> {
        let count = |index: usize| {
            let numbers = self.trials.iter().map(|trial| as_number(&trial.values[index]).map(f64::to_bits));
            numbers.collect::<Option<std::collections::HashSet<u64>>>().map(|numbers| (numbers.len(), index))
        };
        let counts: Vec<(usize, usize)> = (0..self.variations.len()).filter_map(count).collect();
        counts.iter().max().filter(|_| self.kind == StudyKind::Sweep || counts.len() == 1).map(|most| most.1)
    }

    /// A curve of a `measure` for each combination of the parameters that are not on the x axis.
    fn curves(&self, measure: usize, abscissa: Option<usize>) -> Vec<Curve> {
        let label = |trial: &Trial| {
            let others = (0..trial.values.len()).filter(|&index| abscissa.is_some_and(|own| own != index));
            let parts: Vec<String> = others
                .map(|index| format!("{} = {}", self.variations[index].parameter.name, cell(&trial.values[index])))
                .collect();
            if parts.is_empty() { self.measures[measure].name.clone() } else { parts.join(", ") }
        };
        let mut points = Vec::new();
        for (number, trial) in (1..).zip(&self.trials) {
            let x = abscissa.and_then(|index| as_number(&trial.values[index])).unwrap_or(f64::from(number));
            points.extend(trial.results[measure].map(|result| (label(trial), (x, result.value))));
        }
        let mut curves: Vec<Curve> = Vec::new();
        for (label, point) in points {
            match curves.iter_mut().rfind(|curve| curve.0 == label) {
                Some(curve) => curve.1.push(point),
                None => curves.push((label, vec![point])),
            }
        }
        curves.iter_mut().for_each(|curve| sort::by_number(&mut curve.1, |point| point.0));
        let step = curves.len().div_ceil(MAX_CURVES).max(1);
        curves.into_iter().step_by(step).collect()
    }

    fn cumulative_distribution(&self, measure: usize) -> Vec<Curve> {
        let mut values: Vec<f64> = self.trials.iter().filter_map(|trial| Some(trial.results[measure]?.value)).collect();
        values.sort_unstable_by(f64::total_cmp);
        let step = |(rank, &value): (usize, &f64)| {
            [rank, rank + 1].map(|below| (value, below as f64 / self.trials.len() as f64))
        };
        let points: Vec<(f64, f64)> = values.iter().enumerate().flat_map(step).collect();
        Vec::from_iter((!points.is_empty()).then(|| (format!("{} trials", self.trials.len()), points)))
    }

    /// Plots each measure that any trial has as an SVG file, and returns their paths. One measure is plotted at `path`,
    /// and each of several with its name before the extension.
    pub fn write_plots(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        let (mut paths, abscissa, _protected) = (Vec::new(), self.abscissa(), output::protect(&self.inputs, &[]));
        for (index, measure) in self.measures.iter().enumerate() {
            let of_measure = with_unit(&measure.name, &measure.unit);
            let (x_label, y_label, curves) = match abscissa.map(|index| &self.variations[index].parameter) {
                _ if self.kind == StudyKind::Random => {
                    (of_measure, "Fraction of the trials with less".into(), self.cumulative_distribution(index))
                }
                Some(own) => (
                    with_unit(&own.name, own.unit.as_deref().unwrap_or_default()),
                    of_measure,
                    self.curves(index, abscissa),
                ),
                None => ("Trial".into(), of_measure, self.curves(index, None)),
            };
            let own_path = if self.measures.len() == 1 {
                path.into()
            } else {
                path.with_extension(format!("{}.svg", measure.name))
            };
            if !curves.is_empty() {
                let curves = curves.iter().map(|(name, points)| (name.as_str(), points.clone())).collect();
                Plot { title: &measure.name, x_label: &x_label, y_label: &y_label, includes_zero: false, curves }
                    .write(&own_path)?;
                paths.push(own_path);
            }
        }
        Ok(paths)
    }
}
