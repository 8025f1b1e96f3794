//! The checks that a `.checks.ron` file declares, and the renders and detector measurements that evaluate them.

use std::ops::Range;

use super::check::{Check, Comparison, MeanEstimate};
use super::trials::TrialRunner;
use crate::light::Light;
use crate::math::{DVec2, DVec3};
use crate::render::integrator_choice;
use crate::sensor::{Camera, MeasureName};
use crate::{Error, Estimate, Film, Integrator, Options, Reading, Scene};

/// A camera whose half field of view has a smaller tangent than this is a radiance meter, and the report omits its
/// image.
const MIN_SHOWN_TAN_HALF_FOV: f64 = 1e-4;

/// If fewer camera samples than this hit a light, their variance says little about the true error.
const MIN_LIGHT_HITS: f64 = 100.0;

/// A rectangle of pixels, as a range of columns and a range of rows.
pub type PixelRegion = [Range<usize>; 2];

/// A scalar quantity that can be read from a pixel of the film.
#[derive(Clone, Copy, Debug)]
pub enum PixelQuantity {
    Xyz(usize),
    Rgb(usize),
    Scotopic,
    Alpha,
    Band(usize),
    Stokes(usize),
}

/// A scalar quantity that can be read from a detector.
#[derive(Clone, Copy, Debug)]
pub enum DetectorQuantity {
    Power,
    Flux,
    /// The irradiance in W/m² of one pixel of a map, or with `None` its mean over the whole detector.
    Irradiance(Option<usize>),
    /// The illuminance in lx of one pixel of a map, or with `None` its mean over the whole detector.
    Illuminance(Option<usize>),
    /// The spectral power in W/nm in one bin of a spectrometer.
    Bin(usize),
    Stokes(usize),
    Figure(MeasureName),
}

/// What one comparison measures: the mean of a channel over a region of the image, or a quantity of the detector with
/// this index.
#[derive(Clone, Debug)]
pub enum Measurand {
    Image(PixelQuantity, PixelRegion),
    Detector(usize, DetectorQuantity),
}

/// The scene and render settings of a check. Checks with equal settings share their renders.
#[derive(Clone, Debug)]
pub struct CheckSetup {
    /// An index into `ChecksFile::scenes`.
    pub scene: usize,
    pub camera: Option<Camera>,
    pub size: (usize, usize),
    pub samples: u32,
    pub bands: usize,
    pub max_bounces: u32,
    pub integrator: Option<Integrator>,
    pub is_for_detectors: bool,
    pub is_polarised: bool,
}

/// A check as its file declares it. Its comparisons lack their measured values, which `measurands` give in the same
/// order.
pub struct DeclaredCheck {
    pub setup: CheckSetup,
    pub check: Check,
    pub measurands: Vec<Measurand>,
    /// Whether it repeats the check before it with another integrator.
    pub is_repeat: bool,
}

pub struct ChecksFile {
    pub scenes: Vec<Scene>,
    pub checks: Vec<DeclaredCheck>,
}

pub fn mean_over([columns, rows]: &PixelRegion, value: impl Fn(usize, usize) -> f64) -> f64 {
    let sum: f64 = rows.clone().map(|y| columns.clone().map(|x| value(x, y)).sum::<f64>()).sum();
    sum / (columns.len() * rows.len()) as f64
}

impl Measurand {
    fn read_film(&self, film: &Film) -> f64 {
        let Self::Image(channel, region) = self else { return f64::NAN };
        mean_over(region, |x, y| match *channel {
            PixelQuantity::Xyz(axis) => DVec3::from(film.xyz(x, y))[axis],
            PixelQuantity::Rgb(axis) => DVec3::from(film.rgb(x, y))[axis],
            PixelQuantity::Scotopic => film.scotopic(x, y),
            PixelQuantity::Alpha => film.alpha(x, y),
            PixelQuantity::Band(band) => film.bands(x, y)[band].into(),
            PixelQuantity::Stokes(component) => film.stokes(x, y).unwrap_or_default()[component],
        })
    }

    fn read_detectors(&self, readings: &[Reading], degrees_of_freedom: f64) -> MeanEstimate {
        let Self::Detector(detector, quantity) = *self else { return f64::NAN.into() };
        let reading = &readings[detector];
        let (Estimate { value, error }, area) = match quantity {
            DetectorQuantity::Power => (reading.power, 1.0),
            DetectorQuantity::Flux => (reading.flux, 1.0),
            DetectorQuantity::Irradiance(None) => (reading.power, reading.area_m2),
            DetectorQuantity::Illuminance(None) => (reading.flux, reading.area_m2),
            DetectorQuantity::Irradiance(Some(cell)) => (reading.cells[cell].irradiance, 1.0),
            DetectorQuantity::Illuminance(Some(cell)) => (reading.cells[cell].illuminance, 1.0),
            DetectorQuantity::Bin(bin) => (reading.bins[bin].spectral_power, 1.0),
            DetectorQuantity::Stokes(component) => (reading.stokes.unwrap_or_default()[component], 1.0),
            DetectorQuantity::Figure(name) => {
                (reading.value_of(name).unwrap_or(Estimate { value: f64::NAN, error: 0.0 }), 1.0)
            }
        };
        MeanEstimate { value: value / area, standard_error: error / area, degrees_of_freedom }
    }
}

impl CheckSetup {
    fn key(&self) -> String {
        format!("{self:?}")
    }

    /// Returns a warning if an area light in view is so small that few samples hit it. If none does, the variance
    /// between trials cannot reveal the missing light.
    fn small_light_warning(&self, runner: &TrialRunner, scene: &Scene) -> Option<String> {
        let (camera, size) = (self.camera.as_ref()?, DVec2::new(self.size.0 as f64, self.size.1 as f64));
        let samples_per_steradian =
            f64::from(runner.samples(self.samples) * runner.trial_count()) / camera.pixel_angle(size).powi(2);
        let is_rare = |light: &Light| {
            matches!(light, Light::Area(area) if camera.may_see(area.bounding_sphere(), size))
                && light.solid_angle(camera.position) * samples_per_steradian < MIN_LIGHT_HITS
        };
        let note =
            "a lamp in view is so small that few samples meet it, so the uncertainty may be too low: raise `spp`";
        scene.compiled.lights.all().iter().any(is_rare).then(|| note.into())
    }

    /// Fills in the measured values of `checks`, which all have this setup.
    fn run(&self, runner: &TrialRunner, scene: &mut Scene, checks: &mut [&mut DeclaredCheck]) -> Result<(), Error> {
        let model = &mut scene.compiled;
        (model.camera, model.settings.max_bounces, model.settings.integrator) =
            (self.camera.clone(), self.max_bounces, self.integrator);
        model.settings.is_polarised = self.is_polarised;
        let measurands: Vec<Measurand> = checks.iter().flat_map(|declared| declared.measurands.clone()).collect();
        let means: Vec<MeanEstimate> = if self.is_for_detectors {
            let (measurement, degrees_of_freedom) = runner.measure(scene, self.samples)?;
            for DeclaredCheck { check, measurands, .. } in checks.iter_mut() {
                if let [Measurand::Detector(number, _), ..] = measurands[..]
                    && measurement.readings[number].power.value == 0.0
                {
                    let is_lit_from_behind =
                        crate::render::measure::are_lit_from_behind(&scene.compiled).get(number) == Some(&true);
                    let note = "no light reached the detector, but its back is lit: check `facing`";
                    check.notes.extend(is_lit_from_behind.then(|| note.into()));
                }
            }
            measurands
                .iter()
                .map(|measurand| measurand.read_detectors(&measurement.readings, degrees_of_freedom))
                .collect()
        } else {
            let options = Options::default().size(self.size.0, self.size.1).bands(self.bands);
            let read = |film: &Film| measurands.iter().map(|measurand| measurand.read_film(film)).collect::<Vec<_>>();
            let trials = runner.render_trials(scene, (&options, self.samples), read)?;
            let blind_spots = integrator_choice::blind_spots(&scene.compiled, &options)
                .into_iter()
                .map(|warning| warning.to_string());
            let notes: Vec<String> = blind_spots.chain(self.small_light_warning(runner, scene)).collect();
            checks.iter_mut().for_each(|declared| declared.check.notes.clone_from(&notes));
            let is_shown = self.camera.as_ref().is_some_and(|camera| camera.tan_half_fov > MIN_SHOWN_TAN_HALF_FOV);
            checks[0].check.thumbnail = (is_shown && self.size.0 * self.size.1 > 64).then_some(trials.thumbnail);
            (0..measurands.len()).map(|at| trials.readings.iter().map(|reading| reading[at]).collect()).collect()
        };
        let comparisons = checks.iter_mut().flat_map(|declared| &mut declared.check.comparisons);
        comparisons.zip(means).for_each(|(Comparison { measured, .. }, mean)| *measured = mean);
        Ok(())
    }
}

impl ChecksFile {
    pub fn run(mut self, runner: &TrialRunner) -> Result<Vec<Check>, Error> {
        self.checks.retain(|declared| !(runner.is_quick && declared.is_repeat));
        let mut order: Vec<&mut DeclaredCheck> = self.checks.iter_mut().collect();
        order.sort_by_cached_key(|declared| declared.setup.key());
        for checks in order.chunk_by_mut(|a, b| a.setup.key() == b.setup.key()) {
            let setup = checks[0].setup.clone();
            let outcome = setup.run(runner, &mut self.scenes[setup.scene], checks);
            outcome.map_err(|error| Error::new(format!("{}: {error}", checks[0].check.name)))?;
        }
        Ok(self.checks.into_iter().map(|declared| declared.check).collect())
    }
}
