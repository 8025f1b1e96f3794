//! Batches of rays and the orders of gratings, as flat arrays.

use std::sync::Arc;

use brewster::Scene;
use brewster::analysis::{GratingMount, Incidence, OpticalConstants, RayBatchEnd, RayBatchSettings};
use numpy::{IntoPyArray, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;

use crate::errors::{to_exception, with_keywords};
use crate::tree::{rows, to_value};
use crate::worker::Watch;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RayArguments<'py> {
    origins: PyReadonlyArray2<'py, f64>,
    directions: PyReadonlyArray2<'py, f64>,
    wavelengths_nm: PyReadonlyArray1<'py, f64>,
    turns: Vec<String>,
    stokes: Option<[f64; 4]>,
    max_hits: u32,
    detector: Option<String>,
    points: usize,
}

pub fn trace<'py>(py: Python<'py>, scene: Arc<Scene>, arguments: RayArguments) -> PyResult<Bound<'py, PyDict>> {
    let (mut settings, watch) = (RayBatchSettings::default(), Watch::default());
    settings.turns = arguments.turns.iter().map(|turn| turn.parse()).collect::<Result<_, _>>().map_err(to_exception)?;
    (settings.stokes, settings.max_hits, settings.detector) =
        (arguments.stokes, arguments.max_hits, arguments.detector);
    (settings.kept_points, settings.cancel) = (arguments.points, watch.cancel.clone());
    // Another Python thread could change the arrays meanwhile.
    let (origins, directions) = (rows(&arguments.origins)?.to_vec(), rows(&arguments.directions)?.to_vec());
    let wavelengths_nm = arguments.wavelengths_nm.as_slice()?.to_vec();
    let (rays, _) = watch.run(py, move |_| scene.trace_rays(&origins, &directions, &wavelengths_nm, &settings))?;

    let code = |end: RayBatchEnd| match end {
        RayBatchEnd::Escaped => 0_u8,
        RayBatchEnd::Detected => 1,
        RayBatchEnd::NonSpecular => 2,
        RayBatchEnd::ImpossibleTurn => 3,
        _ => 4,
    };
    let arrays = PyDict::new(py);
    for (name, list) in
        [("position", rays.positions), ("direction", rays.directions), ("stokes", rays.stokes), ("points", rays.points)]
    {
        arrays.set_item(name, list.into_flattened().into_pyarray(py))?;
    }
    arrays.set_item("xy", rays.detector_positions.into_flattened().into_pyarray(py))?;
    arrays.set_item("power", rays.powers.into_pyarray(py))?;
    arrays.set_item("hits", rays.hit_counts.into_pyarray(py))?;
    arrays.set_item("end", Vec::from_iter(rays.ends.into_iter().map(code)).into_pyarray(py))?;
    Ok(arrays)
}

/// The number of a row of the input, whether the order is transmitted, the order, its angle, TE, TM, and their change
/// with finer elements.
pub type OrderRow = (usize, bool, i32, f64, f64, f64, Option<f64>);

/// Solves the grating `name` for each row of `points`, which has a wavelength, an angle and an azimuth. Returns the
/// orders and any warnings.
pub fn solve_grating(
    py: Python,
    scene: Arc<Scene>,
    name: String,
    points: PyReadonlyArray2<f64>,
    media: [Bound<PyAny>; 2],
) -> PyResult<(Vec<OrderRow>, Vec<String>)> {
    let [medium, behind] = media.map(|ior| OpticalConstants::from_value(&to_value(&ior)?).map_err(to_exception));
    let (medium, behind, points, watch) = (medium?, behind?, rows::<f64, 3>(&points)?.to_vec(), Watch::default());
    let cancel = watch.cancel.clone();
    let solve = move |(number, [nm, angle, azimuth]): (usize, [f64; 3])| {
        if cancel.is_cancelled() {
            return Ok(Default::default());
        }
        let (mut incidence, mut mount) = (Incidence::default(), GratingMount::default());
        (incidence.wavelengths_nm, incidence.angles_degrees, incidence.medium) =
            (vec![nm], vec![angle.abs()], medium.clone());
        (mount.behind, mount.azimuth_degrees) =
            (Some(behind.clone()), if angle < 0.0 { azimuth + 180.0 } else { azimuth });
        let table = scene.grating_efficiencies(&name, &incidence, &mount)?;
        let orders = table.points()[0].orders.iter();
        let rows =
            orders.map(|own| (number, own.is_transmitted, own.order, own.angle_degrees, own.te, own.tm, own.change));
        Ok((Vec::from_iter(rows), Vec::from_iter(table.warnings().iter().map(with_keywords))))
    };
    let work = move |_: &dyn Fn(_)| {
        points.into_par_iter().enumerate().with_max_len(1).map(solve).collect::<Result<Vec<_>, _>>()
    };
    let (orders, warnings): (Vec<_>, Vec<_>) = watch.run(py, work)?.0.into_iter().unzip();
    Ok((orders.concat(), warnings.concat()))
}
