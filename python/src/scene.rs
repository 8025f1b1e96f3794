//! A compiled scene, and its renders.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use brewster::analysis::RouteSettings;
use brewster::job::{Event, Stage, render_in_memory};
use brewster::{Aov, Error, Integrator, Options, Scene, SceneDesc, Value, image};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{SceneError, choose, with_keywords};
use crate::lens::LensAnalyser;
use crate::output::Output;
use crate::rays::{self, OrderRow, RayArguments};
use crate::routes::Ranking;
use crate::tree::{to_tree, to_value};
use crate::worker::{self, Watch};

/// A bar moves smoothly, and Ctrl-C is soon answered.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[pyclass(frozen, module = "brewster._native")]
pub struct Compiled(Arc<Scene>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct RenderArguments {
    spp: Option<u32>,
    time: Option<f64>,
    noise: Option<f64>,
    max_spp: Option<u32>,
    size: Option<(usize, usize)>,
    region: Option<(usize, usize, usize, usize)>,
    seed: u64,
    integrator: Option<String>,
    bands: usize,
    polarised: Option<bool>,
    layers: Vec<String>,
    denoise: bool,
    picture: bool,
    frame: Option<u32>,
    threads: usize,
}

impl RenderArguments {
    fn options(&self) -> PyResult<Options> {
        let integrators = [Integrator::Path, Integrator::Light, Integrator::Vcm].map(|own| (own.name(), own));
        let integrator = self.integrator.as_ref().map(|name| choose("integrator", name, &integrators)).transpose()?;
        let names = Vec::from_iter(Aov::ALL.iter().map(|&aov| (aov.name(), aov)));
        let mut aovs = self.layers.iter().map(|name| choose("layers", name, &names)).collect::<PyResult<Vec<_>>>()?;
        aovs.extend(image::GUIDE_AOVS.into_iter().filter(|_| self.denoise));
        let time =
            self.time.map(|seconds| Duration::try_from_secs_f64(seconds.min(1e9)).ok().filter(|_| seconds > 0.0));
        let time = time.map(|time| time.ok_or_else(|| SceneError::new_err("`time` must be above 0"))).transpose()?;

        let mut options =
            Options::default().seed(self.seed).bands(self.bands).aovs(&aovs).progress_interval(PROGRESS_INTERVAL);
        options = options.polarised(self.polarised == Some(true)).unpolarised(self.polarised == Some(false));
        options = self.spp.into_iter().fold(options, Options::samples);
        options = time.into_iter().fold(options, Options::time);
        options = self.noise.into_iter().fold(options, Options::noise);
        options = self.max_spp.into_iter().fold(options, Options::max_samples);
        options = integrator.into_iter().fold(options, Options::integrator);
        options = self
            .region
            .into_iter()
            .fold(options, |options, (x, y, width, height)| options.region((x, y), (width, height)));
        Ok(self.size.into_iter().fold(options, |options, (width, height)| options.size(width, height)))
    }
}

impl Compiled {
    fn of(py: Python, make: impl FnOnce() -> Result<Scene, Error> + Send + 'static) -> PyResult<Self> {
        Ok(Self(worker::run(py, make)?.into()))
    }
}

/// The name of a placed part, its position, the beam's direction there, its incidence and its deviation.
type PartRow = (String, [f64; 3], [f64; 3], f64, Option<f64>);

#[pymethods]
impl Compiled {
    /// Each of the `parameters` is a name and a value in RON.
    #[staticmethod]
    fn load(py: Python, path: PathBuf, parameters: Vec<(String, String)>) -> PyResult<Self> {
        Self::of(py, move || Scene::load_with(path, &Vec::from_iter(parameters.iter().map(|own| (&*own.0, &*own.1)))))
    }

    #[staticmethod]
    fn parse(py: Python, text: String, path: PathBuf) -> PyResult<Self> {
        Self::of(py, move || Scene::parse(&text, path))
    }

    /// Compiles a `tree`, with what it shares with an `earlier` scene.
    #[staticmethod]
    fn build(py: Python, tree: &Bound<PyAny>, earlier: Option<&Self>) -> PyResult<Self> {
        let (value, earlier) = (to_value(tree)?, earlier.map(|own| own.0.clone()));
        Self::of(py, move || {
            earlier.map_or_else(|| Scene::build(&value), |earlier| earlier.changed(SceneDesc::from_value(&value)?))
        })
    }

    fn with_parameters(&self, py: Python, parameters: Vec<(String, Bound<PyAny>)>) -> PyResult<Self> {
        let values: Vec<Value> = parameters.iter().map(|own| to_value(&own.1)).collect::<PyResult<_>>()?;
        let (scene, names) = (self.0.clone(), Vec::from_iter(parameters.into_iter().map(|own| own.0)));
        Self::of(py, move || {
            scene.changed(
                scene.description().with_parameters(&Vec::from_iter(names.iter().map(String::as_str).zip(values)))?,
            )
        })
    }

    fn tree<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let scene = self.0.clone();
        to_tree(py, &worker::run(py, move || Ok(scene.description().to_value()))?)
    }

    fn warnings(&self) -> Vec<(String, bool)> {
        self.0.warnings().iter().map(|warning| (warning.to_string(), warning.is_about_light())).collect()
    }

    /// Returns the warnings that loading does not find, and the parts that have a `place`.
    fn check(&self, py: Python) -> PyResult<(Vec<String>, Vec<PartRow>)> {
        let scene = self.0.clone();
        let found = worker::run(py, move || scene.check())?;
        let parts = found
            .placed_parts
            .into_iter()
            .map(|own| (own.name, own.position, own.direction, own.incidence_degrees, own.deviation_degrees));
        Ok((found.warnings.iter().map(with_keywords).collect(), parts.collect()))
    }

    /// Returns the result, the warnings, and whether Ctrl-C has been pressed.
    fn render(
        &self,
        py: Python,
        arguments: RenderArguments,
        on_progress: Option<Bound<PyAny>>,
    ) -> PyResult<(Output, Vec<String>, bool)> {
        let watch = Watch { threads: arguments.threads, keeps_partial_result: true, on_progress, ..Watch::default() };
        let (options, mut scene) = (arguments.options()?.cancel_token(&watch.cancel), self.0.clone());
        let ((output, warnings), is_interrupted) = watch.run(py, move |report| {
            if let Some(frame) = arguments.frame {
                scene = scene.at_frame(frame)?.into();
            }
            if !arguments.picture {
                scene = Scene::clone(&scene).without_picture()?.into();
            }
            let mut warnings = Vec::new();
            let mut output = render_in_memory(&scene, &options, &mut |event| match event {
                Event::Warning(message) => warnings.push(with_keywords(message)),
                Event::Progress { stage, progress, .. } => {
                    report((progress.fraction, if stage == Stage::Image { "Picture" } else { "Detectors" }.into()));
                }
                _ => {}
            })?;
            if let Some(rendering) = output.rendering.as_mut().filter(|_| arguments.denoise && output.is_finished) {
                image::denoise(&mut rendering.film)?;
            }
            Ok((output, warnings))
        })?;
        Ok((Output(output.into(), false), warnings, is_interrupted))
    }

    /// Only the samples, the time, the noise, the seed and the threads of the `arguments` count.
    fn routes(
        &self,
        py: Python,
        arguments: RenderArguments,
        detector: Option<String>,
        is_to_camera: bool,
        filter: Option<String>,
    ) -> PyResult<Ranking> {
        let (watch, mut settings) =
            (Watch { threads: arguments.threads, ..Watch::default() }, RouteSettings::default());
        (settings.detector, settings.is_to_camera, settings.filter) = (detector, is_to_camera, filter);
        let (options, scene) = (arguments.options()?.cancel_token(&watch.cancel), self.0.clone());
        Ok(Ranking(watch.run(py, move |_| scene.routes(&settings, &options))?.0.into()))
    }

    fn lens(&self, py: Python, name: Option<String>) -> PyResult<LensAnalyser> {
        let scene = self.0.clone();
        Ok(LensAnalyser(worker::run(py, move || scene.lens(name.as_deref()))?.into()))
    }

    fn trace<'py>(&self, py: Python<'py>, arguments: RayArguments) -> PyResult<Bound<'py, PyDict>> {
        rays::trace(py, self.0.clone(), arguments)
    }

    fn solve_grating(
        &self,
        py: Python,
        name: String,
        points: PyReadonlyArray2<f64>,
        media: [Bound<PyAny>; 2],
    ) -> PyResult<(Vec<OrderRow>, Vec<String>)> {
        rays::solve_grating(py, self.0.clone(), name, points, media)
    }
}

/// Saves a scene's `tree` as a scene file.
#[pyfunction]
pub fn save(py: Python, tree: &Bound<PyAny>, path: PathBuf) -> PyResult<()> {
    let value = to_value(tree)?;
    worker::run(py, move || SceneDesc::from_value(&value)?.save(path))
}
