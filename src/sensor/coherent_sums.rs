//! What a detector reads of the light that comes from lasers with no scattering. It is worked out once, and has no noise.

use glam::DVec4;
use serde::{Deserialize, Serialize};

use super::detector::{Detector, DetectorLayout};
use super::moments::Moments;
use super::tallied_light::{TalliedLight, spectral_bin};
use crate::math::{DVec2, DVec3};
use crate::spectrum::colour;

/// The light of a laser of unit power on a window.
pub struct CoherentLight {
    pub wavelength_nm: f64,
    /// The Stokes vector of the power in each cell of a map, or in the whole of a spectrometer.
    pub cells: Vec<DVec4>,
    /// The power times x and y, and the [moments of the spot](super::spot_size::spot_moments).
    pub first_moments: DVec2,
    pub spot_moments: DVec4,
    /// The power that enters the detector's fibre.
    pub coupled: f64,
    /// The real and imaginary parts of Ex and Ey in the middle of each cell, if the light has one field.
    pub field: Option<Vec<[f64; 4]>>,
}

/// The light of all the lasers on one detector, with areas in scene units.
// Its fields, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CoherentSums {
    pub(super) whole: TalliedLight,
    /// The light in each cell or bin. It is empty if there is none.
    pub(super) parts: Vec<TalliedLight>,
    pub(super) moments: Moments,
    /// The power that enters the detector's fibre, if it has one.
    pub(super) coupled: Option<f64>,
    /// The field in each cell in √(W/m²), if all the light is of one mode of one laser.
    pub(super) field: Option<Vec<[f32; 4]>>,
}

impl CoherentSums {
    /// Adds the `light` of a laser of this `power`, if it brings any to the window of a `detector`.
    pub fn add(&mut self, detector: &Detector, light: Option<CoherentLight>, power: f64) {
        self.coupled = detector.fibre_mode_radius.map(|_| self.coupled.unwrap_or(0.0));
        let Some(CoherentLight { wavelength_nm, cells, first_moments, spot_moments, coupled, field }) = light else {
            return;
        };
        let (observer, is_first) = (DVec4::from((1.0, colour::observer(wavelength_nm))), self.parts.is_empty());
        let (first, moments) = match detector.layout {
            DetectorLayout::Spectrum(range, bins) => match spectral_bin(range, bins, wavelength_nm) {
                Some(bin) => (bin as usize, [wavelength_nm * cells[0].x, 0.0, 0.0, 0.0, 0.0, 0.0]),
                None => return,
            },
            _ => {
                (0, [first_moments.x, first_moments.y, spot_moments.x, spot_moments.y, spot_moments.z, spot_moments.w])
            }
        };
        self.parts.resize(detector.layout.count(), TalliedLight::default());
        for (part, stokes) in self.parts[first..].iter_mut().zip(cells) {
            let own = TalliedLight(observer * stokes.x, DVec3::new(stokes.y, stokes.z, stokes.w)).times(power);
            *part += own;
            self.whole += own;
        }
        self.moments[..4].copy_from_slice(&self.whole.0.to_array());
        self.moments[4..].iter_mut().zip(moments).for_each(|(sum, own)| *sum += own * power);
        self.coupled = self.coupled.map(|sum| sum + coupled * power);
        let in_watts = |parts: [f64; 4]| parts.map(|part| (part * power.sqrt()) as f32);
        self.field = field.filter(|_| is_first).map(|field| field.into_iter().map(in_watts).collect());
    }

    /// Adds a laser's `power` to what the lights have emitted, if the `detector` is in the far field.
    pub fn add_emitted(&mut self, detector: &Detector, wavelength_nm: f64, power: f64) {
        if detector.is_far_field() {
            self.moments[4] += power;
            self.moments[5] += power * colour::observer(wavelength_nm).y;
        }
    }

    pub fn power(&self) -> f64 {
        self.whole.0.x
    }

    /// The same for a batch of this many `paths`.
    pub fn for_batch(&self, paths: f64) -> Self {
        Self {
            whole: self.whole.times(paths),
            parts: self.parts.iter().map(|part| part.times(paths)).collect(),
            moments: self.moments.map(|own| own * paths),
            coupled: self.coupled.map(|own| own * paths),
            field: self.field.clone(),
        }
    }
}
