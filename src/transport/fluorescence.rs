//! Fluorescence along a path.
//!
//! A dye's absorption only dims the path that meets it. A copy of that path may go on from there at other wavelengths, from a
//! vertex that is white and diffuse. On a light path the copy carries the spectrum that is given off. On a camera path it
//! seeks the light that excites the dye, and whatever it finds reaches the film as the dye's own spectrum.

use super::path_events::LobeWidth;
use super::path_state::PathState;
use super::stepping::RaySegment;
use super::throughput::Throughput;
use super::tracer::{Reradiation, Tracer};
use crate::math::Real;
use crate::medium::{Medium, beer_lambert};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{BakedFluorescence, Spectra, TableId, WAVELENGTHS};

/// While it has had only specular bounces, a path is copied this many times as often as the light is worth.
const EARLY_OVERSAMPLING: f64 = 1e3;
/// The probability up to which that raises the copying of a light path. It is for faint dyes, and a strong one needs none.
const MAX_OVERSAMPLED_LIGHT_COPIES: f64 = 0.1;
/// The least weight of a copy that 32 bits can carry on.
const MIN_WEIGHT: f64 = 1e-25;

/// What the throughput of a path multiplies.
pub enum PathEnd<'p, S: Simd> {
    /// The power of its light.
    Light(&'p mut Lanes<S>),
    /// The film, by way of the [`Reradiation`] of this number.
    Camera(&'p mut u32),
}

/// The light that a dye gives off for this arriving `power`.
#[simd]
pub fn reradiated_power<S: Simd>(simd: S, spectra: Spectra<S>, table: TableId, power: Lanes<S>) -> Lanes<S> {
    let (weighted, mut sum) = (power * spectra.weights(), spectra.splat(0.0));
    for [excitation, emission] in BakedFluorescence(spectra.baked.table(table)).bands() {
        sum += Lanes::load(simd, emission) * (weighted * Lanes::load(simd, excitation)).sum();
    }
    sum
}

impl<S: Simd> PathState<S> {
    /// For each lane, about the weight that a copy would have beside a new path: per unit of length in a medium. `power` is that
    /// of a light path's light.
    #[inline(always)]
    fn fluorescent_yield(&self, spectra: Spectra<S>, table: TableId, power: Option<Lanes<S>>) -> Lanes<S> {
        let (dye, weights) = (BakedFluorescence(spectra.baked.table(table)), spectra.weights());
        let own = match power {
            Some(power) => Lanes::load(spectra.simd, dye.excitation()) * power * (1.0 / (power * weights).sum()),
            None => Lanes::load(spectra.simd, dye.emission()),
        };
        own * weights * self.throughput.relative_value()
    }

    /// Decides whether a copy of this expected `weight` is made, and returns the inverse of the probability of that.
    #[inline(always)]
    fn copy_factor(&self, weight: f64, rng: &mut Rng) -> Option<f64> {
        let most = if self.is_from_light { MAX_OVERSAMPLED_LIGHT_COPIES } else { 1.0 };
        let early = if self.widest_lobe == LobeWidth::Specular { (weight * EARLY_OVERSAMPLING).min(most) } else { 0.0 };
        let probability = weight.max(early).min(1.0);
        (weight > 0.0 && rng.uniform() < probability).then(|| 1.0 / probability)
    }

    /// Decides whether the dye of a surface makes a copy of the path, and returns the factor on its throughput.
    #[simd]
    pub(super) fn sample_surface_fluorescence(
        &self,
        _: S,
        spectra: Spectra<S>,
        (table, power): (TableId, Option<Lanes<S>>),
        rng: &mut Rng,
    ) -> Option<Lanes<S>> {
        Some(spectra.splat(self.copy_factor(self.fluorescent_yield(spectra, table, power).sum(), rng)?))
    }

    /// Decides whether the dye of a `medium` makes a copy of the path along a `segment`. Returns its distance, which is sampled
    /// by the light that is given off there, and the factor on its throughput.
    #[simd]
    pub(super) fn sample_medium_fluorescence(
        &self,
        _: S,
        tracer: &Tracer<S>,
        (medium, segment): (&Medium, &RaySegment),
        power: Option<Lanes<S>>,
        rng: &mut Rng,
    ) -> Option<(f64, Lanes<S>)> {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let length = if segment.length.is_finite() { segment.length } else { scene.world.bounds().diagonal() };
        let yields = self.fluorescent_yield(spectra, medium.fluorescence?, power);
        // The floor keeps the digits of 1 - exp(-x). It shapes only the sampling.
        let sigma_t = (spectra.get(medium.sigma_a) + spectra.get(medium.sigma_s)).at_least(0.01 / length);
        let lost = beer_lambert(sigma_t, length).complement();
        let (weights, total) = ((yields * lost / sigma_t).store(), (yields * lost / sigma_t).sum());
        let (factor, mut left, mut lane) = (self.copy_factor(total, rng)?, total * rng.uniform(), 0);
        while lane + 1 < WAVELENGTHS && left >= f64::from(weights[lane]) {
            (left, lane) = (left - f64::from(weights[lane]), lane + 1);
        }
        let distance = (-(-rng.uniform() * lost.lane(lane)).ln_1p() / sigma_t.lane(lane)).min(length * (1.0 - 1e-9));
        let pdf = (yields * beer_lambert(sigma_t, distance)).sum() / total;
        (pdf > 0.0).then(|| {
            (distance, scene.transmittance(spectra, &segment.medium_stack, &segment.ray, distance) * (factor / pdf))
        })
    }

    /// Turns a copy of a path into one that a dye has sent on, with this `factor` on its throughput. Returns `None` if it carries
    /// nothing.
    #[simd]
    pub(super) fn reradiate(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (table, factor): (TableId, Lanes<S>),
        end: PathEnd<S>,
        rng: &mut Rng,
    ) -> Option<()> {
        let (spectra, arriving) = (tracer.spectra, self.throughput.times(factor));
        match end {
            PathEnd::Light(power) => {
                *power = reradiated_power(simd, spectra, table, arriving * *power);
                self.throughput = Throughput::for_emission(simd, *power, rng.uniform())?;
                if let Some(slot) = self.polarisation_slot {
                    tracer.polarisation(slot).start_from_light(self.ray.direction, None);
                }
            }
            PathEnd::Camera(number) => {
                let (excitation, emission) = sample_band(simd, spectra, table, arriving, rng)?;
                // The weight stays in the throughput, so that copies of copies grow rarer as their light fades.
                let weight = Some((arriving * emission * spectra.weights()).sum()).filter(|&own| own > MIN_WEIGHT)?;
                let mut throughput = Throughput::for_emission(simd, excitation, rng.uniform())?;
                throughput.attenuate(excitation);
                throughput.take_over(&self.throughput, weight);
                self.throughput = throughput;
                let mut seen = [spectra.splat(1.0), spectra.splat(0.0), spectra.splat(0.0), spectra.splat(0.0)];
                if let Some(slot) = self.polarisation_slot {
                    [_, seen[1], seen[2], seen[3]] = tracer.polarisation(slot).connect_unpolarised(simd);
                    tracer.polarisation(slot).start_from_camera(self.ray.direction, None);
                }
                let (colour, mut stokes) = (arriving * emission * (1.0 / weight), Reradiation::default());
                for (part, own) in stokes.iter_mut().enumerate() {
                    *own = match tracer.reradiation(*number) {
                        Some(earlier) => Lanes::load(simd, &earlier[part]) * (colour * spectra.weights()).sum(),
                        None => colour * seen[part],
                    }
                    .store();
                }
                *number = tracer.add_reradiation(stokes);
            }
        }
        self.length_roulette.start_from_dye();
        (self.ray_split, self.lead_wavelength, self.pane_crossing, self.gap_crossing) = (None, None, None, None);
        Some(())
    }
}

/// Picks one band of a dye for a camera path that is `arriving` with this throughput. Returns its excitation with a peak of 1,
/// and the emission that makes it stand for all the bands.
#[inline(always)]
fn sample_band<S: Simd>(
    simd: S,
    spectra: Spectra<S>,
    table: TableId,
    arriving: Lanes<S>,
    rng: &mut Rng,
) -> Option<(Lanes<S>, Lanes<S>)> {
    let (weighted, mut total, mut picked) = (arriving * spectra.weights(), 0.0, None);
    for [excitation, emission] in BakedFluorescence(spectra.baked.table(table)).bands() {
        let (excitation, emission) = (Lanes::load(simd, excitation), Lanes::load(simd, emission));
        let weight = excitation.sum() * (weighted * emission).sum();
        total += weight;
        if rng.uniform() * total < weight {
            picked = Some((excitation, emission, weight));
        }
    }
    let (excitation, emission, weight) = picked?;
    let peak = excitation.max_lane();
    Some((excitation * (1.0 / peak), emission * (peak * total / weight)))
}
