//! The built-in validation suite. Whatever a file of checks can express is in the folder `validation/suite`, and the
//! experiments that need Rust are here.

mod adaptive;
mod beams;
mod cameras;
mod catalogue;
mod checker_floor;
mod chi_squared;
mod colour;
mod conservation;
mod crystals;
mod diffraction;
mod efficiencies;
mod eye;
mod files;
mod films;
mod glass_cube;
mod gratings;
mod integrators;
mod interferometers;
mod lab;
mod laser_bench;
mod lenses;
mod materials;
mod patterns;
mod polarisation;
mod reference_tracer;
mod refraction;
mod resume_and_merge;
mod rough;
mod samplers;
mod starbursts;
mod table;
mod tested_bsdf;

use std::path::Path;

use include_dir::{Dir, include_dir};
use tempfile::TempDir;

use super::experiment::{Experiment, ExperimentResult, load_experiments};
use crate::sort;
use crate::{Error, ErrorKind};
use lab::SuiteContext;

static SUITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/validation/suite");

type ExperimentFn = fn(&SuiteContext) -> ExperimentResult;

const RUST_EXPERIMENTS: [(&str, ExperimentFn); 32] = [
    ("pictures/glass_cube", glass_cube::run),
    ("pictures/checker_floor", checker_floor::run),
    ("cases/beams", beams::run),
    ("cases/conservation", conservation::run),
    ("cases/efficiencies", efficiencies::run),
    ("cases/diffraction", diffraction::run),
    ("cases/interferometers", interferometers::run),
    ("cases/exr", files::run),
    ("cases/routes", resume_and_merge::run),
    ("world/lens", cameras::lens),
    ("world/stereo", cameras::stereo),
    ("world/starbursts", starbursts::run),
    ("world/adaptive", adaptive::run),
    ("world/patterns", patterns::run),
    ("tables/films", films::run),
    ("tables/polarisation", polarisation::tables),
    ("tables/crystals", crystals::run),
    ("pictures/stokes", polarisation::against_mitsuba),
    ("cases/wide_retarder", polarisation::wide_view),
    ("tables/gratings", gratings::run),
    ("tables/rough", rough::run),
    ("tables/indices", refraction::indices),
    ("tables/catalogue", catalogue::run),
    ("tables/refraction", refraction::run),
    ("tables/lenses", lenses::run),
    ("tables/colour", colour::run),
    ("tables/eye", eye::run),
    ("laws/materials", materials::run),
    ("laws/samplers", samplers::run),
    ("laws/agreement", integrators::agreement),
    ("laws/polarised", integrators::polarised_agreement),
    ("laws/convergence", integrators::convergence),
];

/// The experiments that the quick run leaves out. Each is slow, and the run touches its physics elsewhere. An
/// experiment that is not listed here is in the quick run, which should stay within 120 s of CPU time.
pub const FULL_RUN_ONLY: [&str; 19] = [
    "cases/beams",
    "cases/catalogue",
    "cases/conservation",
    "cases/covered_lamps",
    "cases/far_camera",
    "cases/films",
    "cases/finishes",
    "cases/fluorescence",
    "cases/flush_detectors",
    "cases/glowing_shapes",
    "cases/graded_index",
    "cases/mie",
    "cases/polarisation",
    "cases/strengths",
    "world/adaptive",
    "laws/agreement",
    "laws/convergence",
    "laws/furnace",
    "laws/polarised",
];

/// Writes the suite's embedded files to a temporary folder, so that they are loaded like any others.
pub fn unpack() -> Result<TempDir, Error> {
    let folder = tempfile::tempdir().and_then(|folder| SUITE.extract(&folder).map(|()| folder));
    folder.map_err(|cause| Error::of(ErrorKind::Write, format!("cannot put the suite in a temporary folder: {cause}")))
}

/// Lists all the built-in experiments, which read their scenes from `folder`.
pub fn built_in(folder: &Path) -> Result<Vec<Experiment>, Error> {
    let coded = RUST_EXPERIMENTS.map(|(name, run)| {
        let folder = folder.to_owned();
        Experiment {
            name: name.into(),
            warnings: Vec::new(),
            run: Box::new(move |&runner| run(&SuiteContext { runner, folder })),
        }
    });
    let mut all: Vec<Experiment> = coded.into_iter().chain(load_experiments(folder)?).collect();
    sort::by_key(&mut all, |one| {
        ["pictures", "cases", "world", "tables", "laws"].iter().position(|part| one.name.starts_with(part))
    });
    Ok(all)
}
