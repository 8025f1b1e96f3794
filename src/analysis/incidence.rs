//! The light that a material's table is made for, and the lookup of a scene's material.

use super::constants::{OpticalConstants, not_found};
use crate::error::check_range;
use crate::spectrum::WavelengthRange;
use crate::{Error, Message, Scene, Setting, limits};

/// The wavelengths and the angles of a table, which has every pair of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Incidence {
    /// The wavelengths. If there are none, the table spans the visible range, or has 550 nm with several angles.
    pub wavelengths_nm: Vec<f64>,
    /// The angles of incidence, from 0 to 90. If there are none, the light comes along the normal.
    pub angles_degrees: Vec<f64>,
    /// The medium that the light comes from, whose k is ignored.
    pub medium: OpticalConstants,
}

/// The values from `from` in increments of `step`. They include `to` if a step lands on it, and are
/// rounded so that they print as they would be typed.
pub fn stepping(from: f64, to: f64, step: f64) -> Vec<f64> {
    let steps = ((to - from) / step + 1e-9) as usize;
    let scale = 10_f64.powi(9 - step.log10().floor().min(0.0) as i32);
    (0..=steps).map(|index| ((from + step * index as f64) * scale).round() / scale + 0.0).collect()
}

/// The index of the scene's material with this `name`.
pub(super) fn material_index(scene: &Scene, name: &str) -> Result<u32, Error> {
    let indices = &scene.compiled.material_indices;
    indices.get(name).copied().ok_or_else(|| not_found(name, "the scene", indices.keys().map(String::as_str)))
}

impl Incidence {
    /// Checks the values, and returns the wavelengths and the angles. `usual` gives the default wavelengths, and is
    /// told whether there are several angles.
    pub(super) fn grid(&self, usual: &dyn Fn(bool) -> Vec<f64>) -> Result<[Vec<f64>; 2], Error> {
        let Self { wavelengths_nm, angles_degrees, .. } = self;
        check_range(Setting::Wavelengths, wavelengths_nm, limits::WAVELENGTHS_NM)?;
        check_range(Setting::Angles, angles_degrees, 0.0..=90.0)?;
        Ok([
            if wavelengths_nm.is_empty() { usual(angles_degrees.len() > 1) } else { wavelengths_nm.clone() },
            if angles_degrees.is_empty() { vec![0.0] } else { angles_degrees.clone() },
        ])
    }

    /// Warns if a wavelength lies beyond the `range` of the scene that the material is from.
    pub(super) fn scene_warning(&self, range: WavelengthRange) -> Option<Message> {
        let nm = self.wavelengths_nm.iter().find(|&&nm| !range.contains(nm))?;
        let advice = format!("widen its `wavelengths_nm` to {nm}");
        Some(format!("the scene spans {range}, and leaves out any absorption that lies wholly beyond: {advice}").into())
    }
}
