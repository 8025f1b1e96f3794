//! `brewster._native`, the module through which the Python package calls the library. The package's own classes check
//! and shape the arguments, so nothing here is public.

#[path = "../../src/bin/brewster/cli/mod.rs"]
mod cli;

mod errors;
mod tree;

mod worker;

mod lens;
mod optics;
mod output;
mod rays;
mod routes;

mod scene;

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;

/// Runs the `brewster` command, and returns its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>, own_path: Option<PathBuf>) -> u8 {
    py.detach(|| cli::run(arguments, own_path))
}

#[pyfunction]
fn schema() -> String {
    brewster::SceneDesc::schema_json()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::{
        errors::SceneError,
        lens::LensAnalyser,
        optics::{index, thin_film},
        output::{Detector, Output},
        routes::Ranking,
        run_command,
        scene::{Compiled, save},
        schema,
        tree::{Asset, digest, to_ron},
        worker::provoke_panic,
    };
}
