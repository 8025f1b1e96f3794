//! The ranked routes of stray light.

use std::path::PathBuf;
use std::sync::Arc;

use brewster::analysis::{Route, RouteRanking};
use pyo3::prelude::*;

use crate::worker;

#[pyclass(frozen, module = "brewster._native")]
pub struct Ranking(pub Arc<RouteRanking>);

/// A route's light and its error, its number of paths, its filter, its text, and the event, surface and order of each step.
type RouteRow = ([f64; 2], u64, String, String, Vec<(String, String, Option<i32>)>);

#[pymethods]
impl Ranking {
    /// The detector's name, the unit, and the total and the unlisted light with their errors.
    fn summary(&self) -> (Option<String>, &'static str, [[f64; 2]; 2]) {
        (self.0.detector.clone(), self.0.unit(), [self.0.total, self.0.unlisted].map(|own| [own.value, own.error]))
    }

    fn blind_spot(&self) -> Option<&'static str> {
        self.0.blind_spot
    }

    fn routes(&self) -> Vec<RouteRow> {
        let row = |route: &Route| {
            let steps = route.steps.iter().map(|step| (step.event.to_string(), step.surface.clone(), step.order));
            (
                [route.light.value, route.light.error],
                route.paths,
                route.filter.clone(),
                route.to_string(),
                steps.collect(),
            )
        };
        self.0.routes.iter().map(row).collect()
    }

    fn draw(&self, py: Python, path: PathBuf, ranks: Vec<usize>, normal: Option<[f64; 3]>) -> PyResult<()> {
        let ranking = self.0.clone();
        worker::run(py, move || ranking.write_section(&path, &ranks, normal))
    }
}
