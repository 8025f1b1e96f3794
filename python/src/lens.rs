//! The analysis of lenses. Results cross to Python as JSON, since none is large.

use std::path::PathBuf;
use std::sync::Arc;

use brewster::Error;
use brewster::analysis::{LensDesign, LensSettings};
use pyo3::prelude::*;
use serde_json::{Value as Json, json};

use crate::errors::to_exception;
use crate::worker;

#[pyclass(frozen, module = "brewster._native")]
pub struct LensAnalyser(pub Arc<LensDesign>);

impl LensAnalyser {
    /// Runs `work` on other threads, and returns its result as text.
    fn ask(
        &self,
        py: Python,
        work: impl FnOnce(&LensDesign) -> Result<Json, Error> + Send + 'static,
    ) -> PyResult<String> {
        let lens = self.0.clone();
        worker::run(py, move || Ok(work(&lens)?.to_string()))
    }
}

#[pymethods]
impl LensAnalyser {
    #[new]
    fn new(py: Python, path: PathBuf, configuration: Option<usize>, catalogues: Vec<PathBuf>) -> PyResult<Self> {
        let mut settings = LensSettings::default();
        (settings.configuration, settings.catalogues) = (configuration, catalogues);
        worker::run(py, move || Ok(Self(LensDesign::read(&path, &settings)?.into())))
    }

    fn varied(&self, py: Python, fields: Option<Vec<[f64; 2]>>, wavelengths_nm: Option<Vec<f64>>) -> PyResult<Self> {
        let mut lens = LensDesign::clone(&self.0);
        worker::run(py, move || {
            if let Some(fields) = fields {
                lens = lens.with_fields(&fields)?;
            }
            if let Some(wavelengths_nm) = wavelengths_nm {
                lens = lens.with_wavelengths(&wavelengths_nm)?;
            }
            Ok(Self(lens.into()))
        })
    }

    fn summary(&self) -> String {
        json!(self.0.summary()).to_string()
    }

    fn trace(&self, field: [f64; 2], pupil: [f64; 2], wavelength_nm: Option<f64>) -> PyResult<String> {
        Ok(json!(self.0.trace_ray(field, pupil, wavelength_nm).map_err(to_exception)?).to_string())
    }

    fn wavefront(&self, py: Python, field: [f64; 2], wavelength_nm: Option<f64>, side: usize) -> PyResult<String> {
        self.ask(py, move |lens| Ok(json!(lens.wavefront(field, wavelength_nm, side)?)))
    }

    fn mtf(&self, py: Python, field: [f64; 2], frequencies: Vec<f64>) -> PyResult<String> {
        self.ask(py, move |lens| Ok(json!(lens.mtf(field, &frequencies)?)))
    }

    fn psf(&self, py: Python, field: [f64; 2]) -> PyResult<String> {
        self.ask(py, move |lens| Ok(json!(lens.psf(field)?)))
    }

    /// The report with the points of its spots and its fans, which the command leaves out.
    fn analyse(&self, py: Python, max_frequency: Option<f64>) -> PyResult<String> {
        self.ask(py, move |lens| {
            let report = lens.analyse(max_frequency)?;
            let mut object = json!(report);
            for (at, image) in report.images.iter().enumerate() {
                object["images"][at]["fans"] = json!(image.fans);
                if let Some(spot) = &image.spot {
                    object["images"][at]["spot"]["points_mm"] = json!(spot.points_mm);
                }
            }
            Ok(object)
        })
    }

    fn save_report(&self, py: Python, path: PathBuf, max_frequency: Option<f64>) -> PyResult<()> {
        let lens = self.0.clone();
        worker::run(py, move || lens.analyse(max_frequency)?.save(&path))
    }
}
