//! The efficiencies of a grating that is too coarse or too deep to be solved in time.
//!
//! The grooves are a phase screen, whose phase is the same for a path and its reverse, and an order takes no more than fits
//! through the narrower of the two beams. The orders of each side then share what a flat surface would send there.

use super::orders::Orders;
use super::ruling::{Ruling, Slant};
use crate::material::Order;
use crate::math::{Complex, Real};
use crate::optics::fresnel;
use crate::optics::grating::Groove;
use crate::optics::mueller::Block;
use crate::simd::{Lanes, Simd, simd};

impl<S: Simd> Ruling<'_, S> {
    /// What a grating with no grooves reflects and transmits, behind any cover. A foil's faces are bare, and wires are
    /// opaque.
    #[simd]
    pub(super) fn flat(&self, simd: S, incident: Slant<S>) -> [Block<Lanes<S>>; 2] {
        let (near, far, zero) = (self.sides.near, self.sides.far, self.spectra.splat(0.0));
        let own = Complex { re: self.spectra.get(self.grating.n), im: self.spectra.get(self.grating.k) };
        let reflection = |from: Lanes<S>, into: Complex<Lanes<S>>| {
            Block::of_boundary(fresnel::reflection(incident.normal(from) / from, into.scaled(from.constant(1.0) / from)))[0]
        };
        if !self.grating.is_foil() {
            let reflected = match self.grating.cover {
                Some(cover) => reflection(self.spectra.get(cover), own),
                None => self.coat.blocks(simd, incident.normal(near) / near, near, own)[0],
            };
            return [reflected, Block::of_powers(zero, zero)];
        }
        let faces = [reflection(near, own), reflection(own.re, Complex::real(far))];
        let mut passed = [zero; 2];
        for (field, passed) in passed.iter_mut().enumerate() {
            let [first, second] = [faces[0].powers[field], faces[1].powers[field]];
            *passed = (first.complement() * second.complement() / (first * second).complement().at_least(1e-7)).at_least(0.0);
            *passed = incident.normal_squared(far).if_positive(*passed, zero);
        }
        let powers = [passed[0].complement(), passed[1].complement()];
        let cross = (faces[0].cross + faces[1].cross).unit().scaled((powers[0] * powers[1]).at_least(0.0).sqrt());
        [Block { powers, cross }, Block::of_powers(passed[0], passed[1])]
    }

    #[simd]
    pub(super) fn share_by_scalar_theory(&self, simd: S, groove: &Groove, incident: Slant<S>, orders: &mut Orders) {
        let (grating, zero) = (self.grating, self.spectra.splat(0.0));
        let (surroundings, is_behind) = grating.surroundings(self.spectra.baked.bank(), self.sides.media, self.is_front);
        let above = self.spectra.get(grating.cover.unwrap_or(surroundings.media[0]));
        // How fast the phase of a wave on each side changes with the height of the surface.
        let rate = |slant: Slant<S>, is_below: bool| match is_below {
            true => -slant.normal(self.spectra.get(grating.n)),
            false => slant.normal(above),
        };
        let per_nm = zero.constant(if surroundings.is_inverted { -1.0 } else { 1.0 }) / self.spectra.wavelengths_nm();
        let ((gloss, admitted), flat) = (self.cover(incident), self.flat(simd, incident));
        orders.gloss = gloss.store();
        for crosses in [false, true] {
            let (side, mut sum) = (usize::from(crosses), zero);
            let first = orders.lowest(crosses);
            for (order, efficiency) in (first..).zip(&mut orders.efficiencies[side]) {
                let outgoing = self.diffracted(incident, order);
                let (phase, index) = (rate(incident, is_behind) + rate(outgoing, is_behind != crosses), self.index(crosses));
                let share = groove.phase_screen(grating.pitch_nm, order, phase * per_nm);
                let (own, straight) = (outgoing.normal(index), incident.normal(index));
                let fit = own.min(straight) / own.max(straight).at_least(1e-9);
                let share = if share.largest() > 0.0 { share * fit * self.cover(outgoing).1 } else { zero };
                (*efficiency, sum) = (share.store(), sum + share);
            }
            let (whole, zeroth) = (flat[side].mean() * admitted, orders.place(Order { crosses, number: 0 }));
            for (at, efficiency) in orders.efficiencies[side].iter_mut().enumerate() {
                let share = (sum - 1e-20).if_positive(Lanes::load(simd, efficiency) / sum, zero + f64::from(at == zeroth));
                *efficiency = (share * whole).store();
            }
        }
    }
}
