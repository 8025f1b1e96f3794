//! The results of a render: the picture's layers as flat arrays, and the detectors' readings.

use std::path::PathBuf;
use std::sync::Arc;

use brewster::image::{self, DisplayImage, ExrFormat, Picture, ToneMapOperator};
use brewster::job::FrameOutput;
use brewster::{Estimate, FarField, Film, Reading};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::errors::{SceneError, choose, with_keywords};
use crate::worker;

type Floats<'py, T> = Bound<'py, PyArray1<T>>;
/// A picture's width and height, its samples, its integrator, and whether it is polarised and has a right eye.
type PictureRow<'a> = ((usize, usize), u32, &'a str, bool, bool);
/// The watts that are emitted, escape, are cut off and are absorbed by the air, and those that each object absorbs.
type BudgetRow<'a> = ([f64; 4], Vec<(&'a String, &'a f64)>);

/// A frame, and whether this stands for the right eye of its stereo pair.
#[derive(Clone)]
#[pyclass(frozen, module = "brewster._native")]
pub struct Output(pub Arc<FrameOutput>, pub bool);

/// A frame, and the index of one of its detectors.
#[derive(Clone)]
#[pyclass(frozen, module = "brewster._native")]
pub struct Detector(Arc<FrameOutput>, usize);

/// A layer, an operator, an exposure in stops, and any adaptation luminance.
type ToneMapArguments = (String, Option<String>, f64, Option<f64>);

impl Output {
    fn film(&self) -> Option<&Film> {
        let film = &self.0.rendering.as_ref()?.film;
        if self.1 { film.right() } else { Some(film) }
    }

    /// Runs `work` on the film, which must be there.
    fn with_film<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Film) -> Result<T, brewster::Error> + Send + 'static,
    ) -> PyResult<T> {
        self.film().ok_or_else(|| SceneError::new_err("the result has only detectors, and no picture"))?;
        let own = self.clone();
        worker::run(py, move || work(own.film().expect("there is a film")))
    }

    /// What `read` gives for each pixel in turn.
    fn pixels<'py, const N: usize>(
        &self,
        py: Python<'py>,
        read: fn(&Film, usize, usize) -> [f64; N],
    ) -> PyResult<Floats<'py, f32>> {
        let values = self.with_film(py, move |film| {
            let (width, height) = film.size();
            Ok(Vec::from_iter(
                (0..width * height).flat_map(|at| read(film, at % width, at / width).map(|value| value as f32)),
            ))
        })?;
        Ok(values.into_pyarray(py))
    }

    fn tone_mapped(
        &self,
        py: Python,
        (layer, operator, stops, adaptation): ToneMapArguments,
    ) -> PyResult<DisplayImage> {
        let operator = operator.map(|name| choose("operator", &name, ToneMapOperator::NAMED)).transpose()?;
        self.with_film(py, move |film| {
            let (picture, look) = (Picture::from(film), Picture::from(film).look());
            let mut settings = look.with_operator(operator.unwrap_or(look.operator));
            (settings.gain, settings.adaptation) = (look.gain * stops.exp2(), adaptation.or(look.adaptation));
            picture.tone_map(&layer, &settings)
        })
    }
}

#[pymethods]
impl Output {
    fn picture(&self) -> Option<PictureRow<'_>> {
        let (film, integrator) = (self.film()?, self.0.rendering.as_ref()?.integrator);
        Some((film.size(), film.samples(), integrator.name(), film.is_polarised(), film.right().is_some()))
    }

    fn right_eye(&self) -> Self {
        Self(self.0.clone(), true)
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished
    }

    fn seconds(&self) -> f64 {
        self.0.elapsed.as_secs_f64()
    }

    fn layer_names(&self) -> Vec<String> {
        self.film().map_or(Vec::new(), |film| Picture::from(film).layer_names())
    }

    fn layer<'py>(&self, py: Python<'py>, name: String) -> PyResult<Floats<'py, f32>> {
        Ok(self.with_film(py, move |film| film.layer(&name))?.into_values().into_pyarray(py))
    }

    fn xyz<'py>(&self, py: Python<'py>) -> PyResult<Floats<'py, f32>> {
        self.pixels(py, Film::xyz)
    }

    fn stokes<'py>(&self, py: Python<'py>) -> PyResult<Floats<'py, f32>> {
        self.pixels(py, |film, x, y| film.stokes(x, y).unwrap_or_default())
    }

    fn bands<'py>(&self, py: Python<'py>) -> PyResult<Floats<'py, f32>> {
        Ok(self.with_film(py, |film| Ok(film.spectral_layer()))?.into_values().into_pyarray(py))
    }

    fn band_centres_nm(&self) -> Vec<f64> {
        self.film().map_or(Vec::new(), Film::band_centres_nm)
    }

    /// The display's linear RGB.
    fn tone_map<'py>(&self, py: Python<'py>, arguments: ToneMapArguments) -> PyResult<Floats<'py, f32>> {
        Ok(self.tone_mapped(py, arguments)?.linear_rgb().into_flattened().into_pyarray(py))
    }

    fn png(&self, py: Python, arguments: ToneMapArguments) -> PyResult<Vec<u8>> {
        Ok(self.tone_mapped(py, arguments)?.to_png())
    }

    fn save_tone_mapped(&self, py: Python, path: PathBuf, arguments: ToneMapArguments) -> PyResult<()> {
        let image = self.tone_mapped(py, arguments)?;
        worker::run(py, move || image.save(path))
    }

    /// Returns any warnings.
    fn save_exr(&self, py: Python, path: PathBuf, colour_space: &str, is_half: bool) -> PyResult<Vec<String>> {
        let mut format = ExrFormat::default();
        (format.space, format.is_half) = (choose("colour_space", colour_space, ExrFormat::SPACES)?, is_half);
        Ok(self
            .with_film(py, move |film| image::write_exr_as(film, path, &format))?
            .iter()
            .map(with_keywords)
            .collect())
    }

    fn detectors(&self) -> Vec<Detector> {
        (0..self.0.measurement.as_ref().map_or(0, |all| all.readings.len()))
            .map(|index| Detector(self.0.clone(), index))
            .collect()
    }

    fn power_budget(&self) -> Option<BudgetRow<'_>> {
        let budget = self.0.measurement.as_ref()?.power_budget.as_ref()?;
        Some((
            [budget.emitted, budget.escaped, budget.cut_off, budget.absorbed_by_air],
            budget.absorbed.iter().collect(),
        ))
    }
}

impl Detector {
    fn reading(&self) -> &Reading {
        &self.0.measurement.as_ref().expect("there are detectors").readings[self.1]
    }
}

fn pair(estimate: Estimate) -> [f64; 2] {
    [estimate.value, estimate.error]
}

/// What is undefined is NaN.
fn pairs(values: &[Option<Estimate>]) -> Vec<[f64; 2]> {
    values.iter().map(|value| value.map_or([f64::NAN; 2], pair)).collect()
}

#[pymethods]
impl Detector {
    /// Its name, its unit of length, its area, and the columns and rows of its map.
    fn outline(&self) -> (&str, &str, f64, (usize, usize)) {
        let Reading { name, unit, area_m2, size, .. } = self.reading();
        (name, unit, *area_m2, *size)
    }

    /// Each value of a measure with its error, or `None` if there is no such measure.
    fn measure(&self, py: Python, name: &str) -> Option<Vec<[f64; 2]>> {
        let measure = py.detach(|| self.reading().measure(name))?;
        Some(pairs(&measure.values))
    }

    /// The name, the unit and the values of each measure.
    fn measures(&self, py: Python) -> Vec<(&'static str, String, Vec<[f64; 2]>)> {
        let all = py.detach(|| self.reading().measures());
        all.into_iter().map(|measure| (measure.name, measure.unit, pairs(&measure.values))).collect()
    }

    fn stokes(&self) -> Option<[[f64; 2]; 4]> {
        self.reading().stokes.map(|stokes| stokes.map(pair))
    }

    /// For each cell: x and y, the irradiance and the illuminance with their errors, X, Y and Z, and the area.
    fn cells<'py>(&self, py: Python<'py>) -> Floats<'py, f64> {
        let cells = self.reading().cells.iter();
        let numbers = cells.flat_map(|cell| {
            [cell.position, pair(cell.irradiance), pair(cell.illuminance)]
                .into_iter()
                .flatten()
                .chain(cell.xyz)
                .chain([cell.area_m2])
        });
        Vec::from_iter(numbers).into_pyarray(py)
    }

    /// For each cell: the real and imaginary parts of Ex and of Ey, and the phase. It is `None` if there is no field.
    fn field<'py>(&self, py: Python<'py>) -> Option<Floats<'py, f64>> {
        let cells = self.reading().cells.iter().zip(self.reading().phases_rad()?);
        let numbers = cells.flat_map(|(cell, phase)| cell.field.into_iter().flatten().flatten().chain([phase]));
        Some(Vec::from_iter(numbers).into_pyarray(py))
    }

    /// For each bin: its edges, and its spectral power with its error.
    fn bins<'py>(&self, py: Python<'py>) -> Floats<'py, f64> {
        let numbers = self.reading().bins.iter().flat_map(|bin| [[bin.low_nm, bin.high_nm], pair(bin.spectral_power)]);
        Vec::from_iter(numbers.flatten()).into_pyarray(py)
    }

    /// The number of C planes in the far field and that of the angles in each, if this is such a detector.
    fn far_field_size(&self) -> Option<(usize, usize)> {
        self.reading().far_field.as_ref().map(FarField::size)
    }

    /// For each direction: C and γ, the radiant and the luminous intensity with their errors, and X, Y and Z.
    fn directions<'py>(&self, py: Python<'py>) -> Floats<'py, f64> {
        let numbers = self.reading().far_field.iter().flat_map(|own| &own.bins).flat_map(|bin| {
            let pairs = [[bin.c_degrees, bin.gamma_degrees], pair(bin.radiant_intensity), pair(bin.intensity)];
            pairs.into_iter().flatten().chain(bin.xyz)
        });
        Vec::from_iter(numbers).into_pyarray(py)
    }

    /// For each angle from the axis: x and y, the shifts of u′ and v′, and the colour temperature.
    fn cone_colours<'py>(&self, py: Python<'py>) -> Floats<'py, f64> {
        let numbers = self.reading().far_field.iter().flat_map(FarField::colours).flat_map(|cone| {
            let pairs = [cone.chromaticity, cone.uv_shift].map(|pair| pair.unwrap_or([f64::NAN; 2]));
            pairs.into_iter().flatten().chain([cone.cct_k.unwrap_or(f64::NAN)])
        });
        Vec::from_iter(numbers).into_pyarray(py)
    }

    /// For each ray, if any are recorded: its position, its direction, its wavelength and its power.
    fn rays<'py>(&self, py: Python<'py>) -> Option<Floats<'py, f64>> {
        let numbers =
            self.reading().rays.as_ref()?.rays.iter().flat_map(|ray| {
                ray.position_mm.into_iter().chain(ray.direction).chain([ray.wavelength_nm, ray.power_w])
            });
        Some(Vec::from_iter(numbers.map(f64::from)).into_pyarray(py))
    }

    /// For each cell, bin or direction, the four Stokes parameters with their errors, if there are any.
    fn stokes_parts<'py>(&self, py: Python<'py>) -> Floats<'py, f64> {
        let Reading { cells, bins, far_field, .. } = self.reading();
        let all = cells.iter().map(|cell| cell.stokes).chain(bins.iter().map(|bin| bin.stokes));
        let all = all.chain(far_field.iter().flat_map(|own| &own.bins).map(|bin| bin.stokes));
        Vec::from_iter(all.flatten().flatten().flat_map(pair)).into_pyarray(py)
    }

    fn save_beside(&self, py: Python, path: PathBuf) -> PyResult<Vec<PathBuf>> {
        let own = self.clone();
        worker::run(py, move || own.reading().save_beside(&path))
    }
}
