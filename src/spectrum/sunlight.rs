//! The sun's spectrum, and what the gases of the atmosphere let through of it.

use std::sync::LazyLock;

use super::{TabulatedSpectrum, WavelengthRange};

/// The wavelengths for which there are data.
pub const RANGE: WavelengthRange = WavelengthRange { low_nm: 280.0, high_nm: 4000.0 };
/// The columns of the US Standard Atmosphere, in centimetres: precipitable water, and ozone at standard pressure.
const WATER_CM: f64 = 1.42;
const OZONE_CM: f64 = 0.34;
/// The altitude of the ozone layer over the radius of the earth.
const OZONE_ALTITUDE: f64 = 22.0 / 6370.0;
/// Below the start of its table, ozone's absorption grows by a factor of e in this many nanometres.
const HARTLEY_SCALE_NM: f64 = 8.0;

type Columns = Vec<(&'static str, TabulatedSpectrum)>;

static SUN: LazyLock<Columns> = LazyLock::new(|| TabulatedSpectrum::built_in(include_str!("../../data/sun.csv")));
static GASES: LazyLock<Columns> = LazyLock::new(|| TabulatedSpectrum::built_in(include_str!("../../data/gases.csv")));

/// The spectral irradiance of the sun in W/m²/nm at its mean distance, after ozone has absorbed from a beam with this
/// cosine to the zenith, and the lower gases from this `air_mass`. Scattering is left out. The transmittances are those
/// of Bird and Riordan, "Simple solar spectral model" (1984), eqs 2-8 to 2-11.
pub fn after_absorption(cos_zenith: f64, air_mass: f64) -> TabulatedSpectrum {
    let [water, ozone, mixed] = [0, 1, 2].map(|column| &GASES[column].1);
    let band =
        |path: f64, strength: f64, saturation: f64| (-strength * path / (1.0 + saturation * path).powf(0.45)).exp();
    let water = water.mapped(|_, coefficient| band(coefficient * WATER_CM * air_mass, 0.2385, 20.07));
    let mixed = mixed.mapped(|_, coefficient| band(coefficient * air_mass, 1.41, 118.3));
    let ozone_mass = (1.0 + OZONE_ALTITUDE) / (cos_zenith.max(0.0).powi(2) + 2.0 * OZONE_ALTITUDE).sqrt();
    SUN[0].1.mapped(|nm, irradiance| {
        let coefficient = ozone.at(nm) * ((ozone.range().low_nm - nm).max(0.0) / HARTLEY_SCALE_NM).exp();
        irradiance * water.at(nm) * mixed.at(nm) * (-coefficient * OZONE_CM * ozone_mass).exp()
    })
}
