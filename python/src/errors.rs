//! The library's errors and messages, in Python's terms.

use brewster::{Error, ErrorKind, Message, Setting};
use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(brewster, SceneError, PyValueError, "A mistake in a scene, or in what is asked of one.");

/// The text of a message, with keyword arguments for its settings.
pub fn with_keywords(message: &Message) -> String {
    message.spelled(&|setting| {
        let keyword = match setting {
            Setting::Angles => "angle",
            Setting::Azimuth => "azimuth",
            Setting::Gain => "exposure",
            Setting::MaxSamples => "max_spp",
            Setting::Samples => "spp",
            Setting::Wavelengths => "wavelength_nm",
            _ => setting.name(),
        };
        format!("`{keyword}`")
    })
}

pub fn to_exception(error: Error) -> PyErr {
    let text = with_keywords(error.message());
    match error.kind() {
        ErrorKind::Write => PyOSError::new_err(text),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(text),
        ErrorKind::Cancelled => PyKeyboardInterrupt::new_err(()),
        ErrorKind::Denoiser => PyRuntimeError::new_err(text),
        _ => SceneError::new_err(text),
    }
}

/// Finds the one of `choices` that is named `text`, for the argument `keyword`.
pub fn choose<T: Copy>(keyword: &str, text: &str, choices: &[(&str, T)]) -> PyResult<T> {
    crate::cli::values::named(text, choices)
        .map_err(|advice| SceneError::new_err(format!("`{keyword}` cannot be \"{text}\": {advice}")))
}
