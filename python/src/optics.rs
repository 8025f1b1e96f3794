//! Refractive indices and thin films over arrays.

use brewster::analysis::{LayerConstants, OpticalConstants, StackResponse};
use numpy::ndarray::Array2;
use numpy::{Complex64, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::errors::to_exception;
use crate::tree::to_value;
use crate::worker;

/// Fewer surfaces than this in all are solved sooner than other threads can be woken.
const MIN_PARALLEL_SURFACES: usize = 4096;

/// n + ik at each wavelength, and the range in which the data are valid.
#[pyfunction]
pub fn index<'py>(
    py: Python<'py>,
    ior: &Bound<PyAny>,
    wavelengths_nm: PyReadonlyArray1<f64>,
) -> PyResult<(Bound<'py, PyArray1<Complex64>>, [f64; 2])> {
    let constants = OpticalConstants::from_value(&to_value(ior)?).map_err(to_exception)?;
    let indices = wavelengths_nm.as_slice()?.iter().map(|&nm| constants.at(nm)).map(|[n, k]| Complex64::new(n, k));
    Ok((Vec::from_iter(indices).into_pyarray(py), constants.valid_nm()))
}

/// Each row of `indices` has those of the outside, the films and the substrate, and each of `lengths` has a wavelength, an
/// angle and the films' thicknesses. Each row of the result has Rs, Rp, Ts, Tp, and the parts of the amplitudes rs and rp.
#[pyfunction]
pub fn thin_film<'py>(
    py: Python<'py>,
    indices: PyReadonlyArray2<Complex64>,
    lengths: PyReadonlyArray2<f64>,
    incoherent: Vec<bool>,
) -> PyResult<Bound<'py, PyArray2<f64>>> {
    let (indices, lengths, width) = (indices.as_slice()?.to_vec(), lengths.as_slice()?.to_vec(), incoherent.len() + 2);
    let solve = move |(indices, lengths): (&[Complex64], &[f64])| {
        let parts = |at: usize| [indices[at].re, indices[at].im];
        let layer = |(at, &is_incoherent): (usize, &bool)| LayerConstants {
            index: parts(at + 1),
            thickness_nm: lengths[at + 2],
            is_incoherent,
        };
        let response = StackResponse::solve(
            lengths[0],
            lengths[1],
            indices[0].re,
            incoherent.iter().enumerate().map(layer),
            parts(width - 1),
        )?;
        let [s, p] = response.amplitudes.unwrap_or([[f64::NAN; 2]; 2]);
        Ok([response.reflectance, response.transmittance, s, p])
    };
    let rows: Vec<[[f64; 2]; 4]> = match indices.len() < MIN_PARALLEL_SURFACES {
        true => {
            indices.chunks(width).zip(lengths.chunks(width)).map(solve).collect::<Result<_, _>>().map_err(to_exception)
        }
        false => worker::run(py, move || indices.par_chunks(width).zip(lengths.par_chunks(width)).map(solve).collect()),
    }?;
    let table = Array2::from_shape_vec((rows.len(), 8), rows.into_flattened().into_flattened());
    Ok(table.expect("each row has eight numbers").into_pyarray(py))
}
