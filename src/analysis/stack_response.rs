//! The response of a stack of films whose indices are given as numbers, at one wavelength and one angle.

use crate::error::check_range;
use crate::math::Complex;
use crate::optics::film::{IncidentWave, ThinFilm};
use crate::{Error, Setting, limits};

/// One film at one wavelength.
#[derive(Clone, Copy, Debug)]
pub struct LayerConstants {
    /// n and k.
    pub index: [f64; 2],
    /// Its thickness.
    pub thickness_nm: f64,
    /// Whether the reflections within it add in power, and do not interfere.
    pub is_incoherent: bool,
}

/// What a flat surface and its films do to a plane wave. Each pair is for s and for p.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct StackResponse {
    /// The fractions of the power that are reflected.
    pub reflectance: [f64; 2],
    /// The fractions of the power that enter the substrate.
    pub transmittance: [f64; 2],
    /// The real and imaginary parts of the reflected field over the incident one, unless a film is incoherent. At normal
    /// incidence that of p is the negative of that of s.
    pub amplitudes: Option<[[f64; 2]; 2]>,
}

fn checked_index([n, k]: [f64; 2]) -> Result<Complex<f64>, Error> {
    let index = Some(Complex { re: n, im: k }).filter(|_| (0.01..=1000.0).contains(&n) && (0.0..=1000.0).contains(&k));
    index.ok_or_else(|| {
        Error::invalid(format!(
            "an index n + ik needs n from 0.01 to 1000 and k from 0 to 1000, and this has n = {n} and k = {k}"
        ))
    })
}

impl StackResponse {
    /// Solves the `layers`, from the outside in, for light that comes from a clear medium of the index `outside`. The
    /// `substrate` is n and k. With no layers this is Fresnel's equations.
    pub fn solve(
        wavelength_nm: f64,
        angle_degrees: f64,
        outside: f64,
        layers: impl IntoIterator<Item = LayerConstants>,
        substrate: [f64; 2],
    ) -> Result<Self, Error> {
        check_range(Setting::Wavelengths, &[wavelength_nm], limits::WAVELENGTHS_NM)?;
        check_range(Setting::Angles, &[angle_degrees], -90.0..=90.0)?;
        let mut films = Vec::new();
        for LayerConstants { index, thickness_nm, is_incoherent } in layers {
            check_range(Setting::Thickness, &[thickness_nm], 0.0..=limits::MAGNITUDE)?;
            films.push((ThinFilm { index: checked_index(index)?, thickness_nm }, is_incoherent));
        }
        let (index, substrate) = (checked_index([outside, 0.0])?.re, checked_index(substrate)?);
        let wave = IncidentWave { wavelength_nm, index, cos_incident: angle_degrees.to_radians().cos() };
        let powers = wave.powers(&films, substrate);
        let fields = films.iter().all(|film| !film.1).then(|| wave.reflection(&films, substrate));
        Ok(Self {
            reflectance: powers.reflected,
            transmittance: powers.transmitted,
            amplitudes: fields.map(|fields| [fields.s, fields.p].map(|field| [field.re, field.im])),
        })
    }
}
