//! Thin-film interference in multilayer coatings, by the transfer-matrix method (Born and Wolf, section 1.6).
//!
//! Each layer's characteristic matrix is applied as a map of the admittance, from the substrate to the incident side.
//! That needs only the decaying exponential, so thick metal and evanescent gaps cannot overflow. Incoherent layers
//! divide the stack into coherent groups, between which powers are summed instead of fields.

use std::f64::consts::TAU;

use super::fresnel::FresnelAmplitudes;
use super::mueller::MuellerBlock;
use crate::math::{Complex, Real};

#[derive(Clone, Copy, Debug)]
pub struct ThinFilm<R> {
    pub index: Complex<R>,
    pub thickness_nm: R,
}

/// A stack of films, in the order that the light meets them. The methods must be `#[inline(always)]`.
pub trait ThinFilmStack<R> {
    fn count(&self) -> usize;
    fn layer(&self, position: usize) -> ThinFilm<R>;
    /// Whether the layer is so thick or uneven that its fringes wash out.
    fn is_incoherent(&self, position: usize) -> bool;
}

/// A stack given as a list of layers, each with a flag that is true if it is incoherent.
impl ThinFilmStack<f64> for Vec<(ThinFilm<f64>, bool)> {
    fn count(&self) -> usize {
        self.len()
    }

    fn layer(&self, position: usize) -> ThinFilm<f64> {
        self[position].0
    }

    fn is_incoherent(&self, position: usize) -> bool {
        self[position].1
    }
}

/// A stack of one coherent layer.
impl<R: Real> ThinFilmStack<R> for ThinFilm<R> {
    #[inline(always)]
    fn count(&self) -> usize {
        1
    }

    #[inline(always)]
    fn layer(&self, _: usize) -> ThinFilm<R> {
        *self
    }

    #[inline(always)]
    fn is_incoherent(&self, _: usize) -> bool {
        false
    }
}

/// A plane wave that is incident from a lossless medium.
#[derive(Clone, Copy, Debug)]
pub struct IncidentWave<R> {
    pub wavelength_nm: R,
    /// The refractive index of the incident medium.
    pub index: R,
    pub cos_incident: R,
}

/// Reflectances and transmittances, as fractions of the incident power, for s and then p. The rest is absorbed in the
/// layers.
#[derive(Clone, Copy, Debug)]
pub struct ThinFilmPowers<R> {
    pub reflected: [R; 2],
    pub transmitted: [R; 2],
    /// The factors on Es Ep* for reflection and for transmission. They are meaningful only if computed with `PHASED`.
    cross: [Complex<R>; 2],
}

impl<R: Real> ThinFilmPowers<R> {
    /// Reflectance and transmittance for unpolarised light.
    #[inline(always)]
    pub fn unpolarised(self) -> (R, R) {
        ((self.reflected[0] + self.reflected[1]) * 0.5, (self.transmitted[0] + self.transmitted[1]) * 0.5)
    }
}

impl<R: Real> IncidentWave<R> {
    /// The admittances of a medium of this `index`, for s and p. For s it is n cos θ. For p it is cos θ / n, because p
    /// is described by its magnetic field.
    #[inline(always)]
    pub(super) fn admittances(&self, index: Complex<R>) -> [Complex<R>; 2] {
        let permittivity = index * index;
        let real = (index.re - self.index) * (index.re + self.index) - index.im.squared()
            + (self.index * self.cos_incident).squared();
        // At exactly its critical angle, a layer's matrix would be 0 / 0.
        let real = (real.abs() - 1e-10).if_positive(real, real.constant(1e-10));
        let normal = Complex { re: real, ..permittivity }.sqrt();
        [normal, normal / permittivity]
    }

    /// The phase of a round trip through `layer`, in turns, and the power transmittance of a single pass. `normal` is
    /// the layer's n cos θ.
    #[inline(always)]
    pub(super) fn round_trip(&self, layer: ThinFilm<R>, normal: Complex<R>) -> (R, R) {
        let turns = normal.scaled(layer.thickness_nm * 2.0 / self.wavelength_nm);
        (turns.re, (turns.im * -TAU).exp())
    }

    /// The reflection amplitudes and the power transmittances of the coherent layers at `positions`, which are listed
    /// from the `far` medium back to the `near` one. Both media are given by their admittances. If `PHASED`, the third
    /// result has the unit phasors of transmitted s and p, apart from the delay of one pass through the layers.
    #[inline(always)]
    fn coherent_amplitudes<const PHASED: bool>(
        &self,
        layers: &impl ThinFilmStack<R>,
        positions: impl Iterator<Item = usize>,
        [near, far]: [[Complex<R>; 2]; 2],
    ) -> (FresnelAmplitudes<R>, [R; 2], [Complex<R>; 2]) {
        let one = Complex::real(self.index.constant(1.0));
        // `input_admittance` is the input admittance of the rest of the stack. `flux` is the power that reaches the far
        // medium per unit of squared field here.
        let (mut input_admittance, mut flux, mut phases) = (far, [far[0].re, far[1].re], [one; 2]);
        for position in positions {
            let layer = layers.layer(position);
            let own = self.admittances(layer.index);
            let (turns, transmittance) = self.round_trip(layer, own[0]);
            let round_trip_factor = turns.phasor().scaled(transmittance);
            for mode in 0..2 {
                let field = own[mode] * (one + round_trip_factor) + input_admittance[mode] * (one - round_trip_factor);
                let inverse = own[mode] / field;
                input_admittance[mode] = inverse
                    * (own[mode] * (one - round_trip_factor) + input_admittance[mode] * (one + round_trip_factor));
                // In the stop band of a long stack the flux dies away. It is flushed to zero well before it is
                // subnormal, since arithmetic on such numbers is many times slower.
                let next = flux[mode] * (inverse.norm_squared() * transmittance * 4.0);
                flux[mode] = (next.constant(1e8 * R::MIN_POSITIVE) - next.abs()).if_positive(one.im, next);
                if PHASED {
                    phases[mode] = (phases[mode] * inverse).unit();
                }
            }
        }
        let mut reflected = [one; 2];
        for mode in 0..2 {
            reflected[mode] = (near[mode] - input_admittance[mode]) / (near[mode] + input_admittance[mode]);
            let inverse = near[mode] / (near[mode] + input_admittance[mode]);
            if PHASED {
                phases[mode] = (phases[mode] * inverse).unit();
            }
            let field = inverse.norm_squared() * 4.0;
            flux[mode] = near[mode].re.if_positive(flux[mode] * field / near[mode].re.at_least(1e-30), one.im);
        }
        (FresnelAmplitudes { s: reflected[0], p: reflected[1] }, flux, phases)
    }

    #[inline(always)]
    fn coherent_powers<const PHASED: bool>(
        &self,
        layers: &impl ThinFilmStack<R>,
        positions: impl Iterator<Item = usize>,
        media: [[Complex<R>; 2]; 2],
    ) -> ThinFilmPowers<R> {
        let (FresnelAmplitudes { s, p }, [ts, tp], [phase_s, phase_p]) =
            self.coherent_amplitudes::<PHASED>(layers, positions, media);
        // In an absorbing medium the forward and backward powers are not quite additive, so their sum is capped at 1.
        let one = ts.constant(1.0);
        let transmitted = [ts.min(one), tp.min(one)];
        let reflected = [s.norm_squared().min(one - transmitted[0]), p.norm_squared().min(one - transmitted[1])];
        let cross = match PHASED {
            true => [
                (s * p.conjugate()).unit().scaled((reflected[0] * reflected[1]).sqrt()),
                (phase_s * phase_p.conjugate()).scaled((transmitted[0] * transmitted[1]).at_least(0.0).sqrt()),
            ],
            false => [Complex::real(one); 2],
        };
        ThinFilmPowers { reflected, transmitted, cross }
    }

    /// The reflection amplitudes of `layers` on a `substrate`, with every layer taken as coherent.
    pub fn reflection(&self, layers: &impl ThinFilmStack<R>, substrate: Complex<R>) -> FresnelAmplitudes<R> {
        let ends = [self.admittances(Complex::real(self.index)), self.admittances(substrate)];
        self.coherent_amplitudes::<false>(layers, (0..layers.count()).rev(), ends).0
    }

    /// The reflectances and transmittances of `layers` on a `substrate`.
    #[inline(always)]
    pub fn powers(&self, layers: &impl ThinFilmStack<R>, substrate: Complex<R>) -> ThinFilmPowers<R> {
        self.incoherent_sum::<false>(layers, substrate)
    }

    /// The Mueller matrices of reflection and of transmission, for `layers` on a `substrate`.
    #[inline(always)]
    pub fn mueller_blocks(&self, layers: &impl ThinFilmStack<R>, substrate: Complex<R>) -> [MuellerBlock<R>; 2] {
        let ThinFilmPowers { reflected, transmitted, cross } = self.incoherent_sum::<true>(layers, substrate);
        [MuellerBlock { powers: reflected, cross: cross[0] }, MuellerBlock { powers: transmitted, cross: cross[1] }]
    }

    #[inline(always)]
    fn incoherent_sum<const PHASED: bool>(
        &self,
        layers: &impl ThinFilmStack<R>,
        substrate: Complex<R>,
    ) -> ThinFilmPowers<R> {
        let (mut far, mut end) = (self.admittances(substrate), layers.count());
        // The reflectance and transmittance of the layers from `end` on, for light that has just entered layer `end`.
        let mut beyond: Option<ThinFilmPowers<R>> = None;
        loop {
            let thick = (0..end).rfind(|&position| layers.is_incoherent(position));
            let start = thick.map_or(0, |position| position + 1);
            let layer = if start > 0 { Some(layers.layer(start - 1)) } else { None };
            let near = self.admittances(if let Some(layer) = layer { layer.index } else { Complex::real(self.index) });
            let mut powers = self.coherent_powers::<PHASED>(layers, (start..end).rev(), [near, far]);
            if let Some(beyond) = beyond {
                let back = self.coherent_powers::<PHASED>(layers, start..end, [far, near]);
                if PHASED {
                    let echoes = Complex::real(self.index.constant(1.0)) - back.cross[0] * beyond.cross[0];
                    let entered = powers.cross[1] / echoes;
                    powers.cross =
                        [powers.cross[0] + entered * beyond.cross[0] * back.cross[1], entered * beyond.cross[1]];
                }
                for mode in 0..2 {
                    let entered = powers.transmitted[mode]
                        / (back.reflected[mode] * beyond.reflected[mode]).complement().at_least(1e-7);
                    powers.reflected[mode] =
                        powers.reflected[mode] + entered * beyond.reflected[mode] * back.transmitted[mode];
                    powers.transmitted[mode] = entered * beyond.transmitted[mode];
                }
            }
            let Some(layer) = layer else { return powers };
            let (_, transmittance) = self.round_trip(layer, near[0]);
            for mode in 0..2 {
                powers.reflected[mode] = powers.reflected[mode] * transmittance.squared();
                powers.transmitted[mode] = powers.transmitted[mode] * transmittance;
            }
            if PHASED {
                powers.cross = [powers.cross[0].scaled(transmittance.squared()), powers.cross[1].scaled(transmittance)];
            }
            (far, end, beyond) = (near, start - 1, Some(powers));
        }
    }
}

impl IncidentWave<f64> {
    /// The amplitudes of reflection and of transmission for `layers` on a `substrate`, with every layer taken as
    /// coherent. Their squared moduli are fractions of power. The phases are those at the faces of the stack.
    pub fn amplitudes(&self, layers: &impl ThinFilmStack<f64>, substrate: Complex<f64>) -> [FresnelAmplitudes<f64>; 2] {
        let ends = [self.admittances(Complex::real(self.index)), self.admittances(substrate)];
        let (reflected, powers, phases) = self.coherent_amplitudes::<true>(layers, (0..layers.count()).rev(), ends);
        let turns = |layer: ThinFilm<f64>| self.round_trip(layer, self.admittances(layer.index)[0]).0 / 2.0;
        let delay = (0..layers.count()).map(|position| turns(layers.layer(position))).sum::<f64>().phasor();
        let [s, p] = [0, 1].map(|mode| (phases[mode] * delay).scaled(powers[mode].max(0.0).sqrt()));
        [reflected, FresnelAmplitudes { s, p }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Stack = Vec<(ThinFilm<f64>, bool)>;

    fn layer(n: f64, k: f64, thickness_nm: f64, is_incoherent: bool) -> (ThinFilm<f64>, bool) {
        (ThinFilm { index: Complex { re: n, im: k }, thickness_nm }, is_incoherent)
    }

    #[test]
    fn an_incoherent_layer_is_a_coherent_one_averaged_over_a_fringe() {
        let wave = IncidentWave { wavelength_nm: 600.0, index: 1.0, cos_incident: 0.6 };
        let fringe_nm = 600.0 / (2.0 * (1.5_f64.powi(2) - 0.64).sqrt());
        let meet = |extra_nm: f64, is_incoherent| {
            let layers = vec![
                layer(2.3, 0.1, 60.0, false),
                layer(1.5, 1e-6, 1e7 + extra_nm, is_incoherent),
                layer(0.4, 2.5, 15.0, false),
                layer(1.4, 0.0, 90.0, false),
            ];
            let ThinFilmPowers { reflected, transmitted, .. } = wave.powers(&layers, Complex::real(1.33));
            glam::DVec4::from_slice(&[reflected, transmitted].concat())
        };
        let mean = (0..64).map(|step| meet(fringe_nm * f64::from(step) / 64.0, false)).sum::<glam::DVec4>() / 64.0;
        assert!(mean.abs_diff_eq(meet(0.0, true), 1e-5), "{mean}");
    }

    #[test]
    fn the_light_through_a_long_mirror_dies_away_without_becoming_subnormal() {
        use crate::simd::{Lanes, test_simd};
        struct QuarterWaves<R>(R, usize);
        impl<R: Real> ThinFilmStack<R> for QuarterWaves<R> {
            fn count(&self) -> usize {
                2 * self.1
            }

            fn layer(&self, position: usize) -> ThinFilm<R> {
                let n = [2.3, 1.4][position % 2];
                ThinFilm { index: Complex::real(self.0 * n), thickness_nm: self.0 * (125.0 / n) }
            }

            fn is_incoherent(&self, _: usize) -> bool {
                false
            }
        }
        let one = Lanes::splat(test_simd(), 1.0);
        let wave = IncidentWave { wavelength_nm: one * 500.0, index: one, cos_incident: one };
        for pairs in 1..120 {
            let found = wave.powers(&QuarterWaves(one, pairs), Complex::real(one)).transmitted[0].max_lane();
            // Each pair multiplies the admittance by the square of the ratio of its indices (Born and Wolf, 1.6.5).
            let admittance = (2.3_f64 / 1.4).powi(2 * pairs as i32);
            let expected = 4.0 * admittance / (1.0 + admittance).powi(2);
            assert!(!(found as f32).is_subnormal(), "{pairs}");
            assert!(pairs > 12 || (found / expected - 1.0).abs() < 1e-2, "{pairs}: {found}");
        }
    }

    #[test]
    fn a_pile_of_thick_plates_passes_what_stokes_found() {
        let plates: Stack = (0..9).map(|position| layer([1.5, 1.0][position % 2], 0.0, 1e6, true)).collect();
        let (reflected, transmitted) = IncidentWave { wavelength_nm: 550.0, index: 1.0, cos_incident: 1.0 }
            .powers(&plates, Complex::real(1.0))
            .unpolarised();
        assert!(
            (transmitted - 0.96 / (1.0 + 9.0 * 0.04)).abs() < 1e-12 && (reflected + transmitted - 1.0).abs() < 1e-12
        );
    }

    #[test]
    fn thick_metal_wide_gaps_and_the_critical_angle_stay_finite() {
        for layers in [
            layer(0.2, 4.0, 1e9, false),
            layer(1.0, 0.0, 1e9, false),
            layer(1.0, 0.0, 1e9, true),
            layer(1.2, 0.0, 300.0, false),
        ] {
            let (reflected, transmitted) = IncidentWave { wavelength_nm: 500.0, index: 1.5, cos_incident: 0.6 }
                .powers(&vec![layers], Complex::real(1.5))
                .unpolarised();
            assert!(reflected > 0.3 && transmitted >= 0.0 && reflected + transmitted <= 1.0 + 1e-12, "{layers:?}");
        }
    }
}
