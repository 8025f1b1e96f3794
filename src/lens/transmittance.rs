//! The share of unpolarised light that gets along a ray through a lens, with Fresnel's equations, coatings and absorption.

use std::f64::consts::PI;
use std::sync::LazyLock;

use super::sequential::{LensHit, LensWave};
use super::surface::SurfaceAction;
use super::system::LensSystem;
use crate::catalogue;
use crate::math::{Complex, DVec3, Frame, map_array};
use crate::optics::film::{IncidentWave, ThinFilm};
use crate::optics::{RefractiveIndex, fresnel};

static MIRROR_METAL: LazyLock<RefractiveIndex> = LazyLock::new(|| catalogue::index("Al"));

/// The light that is left on a ray. The phase between s and p is left out, which is small at the angles of a lens.
#[derive(Clone, Copy)]
pub struct LensTransmittance {
    /// The electric fields of two orthogonal polarisations. Each starts with a length of 1, and its squared length is
    /// its power.
    fields: [DVec3; 2],
    optical_depth: f64,
}

impl LensTransmittance {
    pub fn along(direction: DVec3) -> Self {
        let Frame { x, y, .. } = Frame::from_z(direction);
        Self { fields: [x, y], optical_depth: 0.0 }
    }

    /// Applies the medium before a `hit`, and then its surface. A mirror is aluminium, and a grating loses nothing.
    pub fn apply(&mut self, system: &LensSystem, wave: &LensWave, hit: &LensHit) {
        let (surface, [before, after], nm) = (&system.surfaces[hit.surface], hit.directions, wave.nm);
        let k = system.surfaces[hit.media[0]].medium.as_ref().and_then(|medium| medium.index.k.as_ref());
        self.optical_depth += k.map_or(0.0, |k| 4e6 * PI * k.at(nm) / nm * hit.length);

        let ([near, far], cos_incident) =
            (map_array(hit.media, |medium| wave.indices[medium]), before.dot(hit.normal).abs());
        let substrate =
            if surface.action == SurfaceAction::Reflection { MIRROR_METAL.at(nm) } else { Complex::real(far) };
        let powers = match surface.action {
            _ if hit.surface == system.image() => return,
            SurfaceAction::ThinLens { .. } => [1.0; 2],
            SurfaceAction::Refraction if surface.coating.is_empty() => {
                map_array(fresnel::reflectances(cos_incident, far / near), |own| {
                    if hit.is_reflection { own } else { 1.0 - own }
                })
            }
            _ => {
                let film = |layer: &super::surface::FilmLayer| {
                    (ThinFilm { index: layer.0.at(nm), thickness_nm: layer.1 }, layer.2)
                };
                let mut films: Vec<_> = surface.coating.iter().map(film).collect();
                if near > far {
                    films.reverse();
                }
                let powers = IncidentWave { wavelength_nm: nm, index: near, cos_incident }.powers(&films, substrate);
                if hit.is_reflection { powers.reflected } else { powers.transmitted }
            }
        };
        let across = if hit.is_reflection { before.cross(hit.normal) } else { before.cross(after) };
        let s = if across.length_squared() > 1e-20 { across.normalize() } else { Frame::from_z(before).x };
        let ([of_s, of_p], p_before, p_after) =
            (map_array(powers, |power| power.max(0.0).sqrt()), before.cross(s), after.cross(s));
        // Below Brewster's angle, a reflection reverses p relative to s in these axes.
        let of_p = if hit.is_reflection { -of_p } else { of_p };
        self.fields =
            map_array(self.fields, |field| s * (field.dot(s) * of_s) + p_after * (field.dot(p_before) * of_p));
    }

    /// The fraction of the power that the surfaces have passed.
    pub fn of_surfaces(&self) -> f64 {
        self.fields[0].length_squared().midpoint(self.fields[1].length_squared())
    }

    /// The fraction of the power that is left after absorption too. The optical depth is clamped, because surfaces
    /// that cross make it negative.
    pub fn total(&self) -> f64 {
        self.of_surfaces() * (-self.optical_depth.max(0.0)).exp()
    }
}
