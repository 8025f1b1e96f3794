//! A polished face with a birefringent crystal on one side or both, for a path that carries one wavelength.
//!
//! The ordinary and the extraordinary ray go their own ways, and do not interfere when they come out. An [`Order`]'s
//! number is that of the wave: see [`crystal`](crate::optics::crystal).

use super::element::Pane;
use super::{Choice, Lobe, Order, Outcome, Response, Scatter};
use crate::math::{Complex, DVec3, Real};
use crate::optics::crystal::{Face, Uniaxial, square};
use crate::optics::mueller;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd};

#[derive(Clone, Copy)]
pub struct Cleavage<'a, S: Simd> {
    /// On the near and the far side.
    pub(super) media: [Uniaxial; 2],
    /// The wave that arrives, if the near side is a crystal.
    pub(super) wave: usize,
    /// These are those of a sheet that lies on it.
    pub(super) tint: Lanes<S>,
    pub(super) pane: Option<Pane<'a, S>>,
}

/// One way on, with its Jones matrix and its fraction of the power.
struct Way {
    outcome: Outcome,
    across: DVec3,
    jones: [[Complex<f64>; 2]; 2],
}

/// Both waves of an isotropic medium are one ray.
fn ways(face: &Face, media: &[Uniaxial; 2], wave: usize) -> impl Iterator<Item = Way> {
    let arrives = move |from: usize| media[0].axis.is_none() || from == wave;
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(move |(side, number): (usize, usize)| {
        let (is_split, own) = (media[side].axis.is_some(), face.leaving[side][number]);
        let direction = own.ray.filter(|_| is_split || number == 0)?;
        let entry = |to: usize, from: usize| {
            if arrives(from) && (!is_split || to == number) {
                face.amplitudes[side][to][from]
            } else {
                Complex::real(0.0)
            }
        };
        let jones = square(entry);
        let sum: f64 = jones.as_flattened().iter().map(|field| field.norm_squared()).sum();
        let power = if media[0].axis.is_some() { sum } else { sum / 2.0 };
        let order = Order { crosses: side == 1, number: number as i32 };
        Some(Way { outcome: Outcome { order, direction, power }, across: own.across, jones })
    })
}

impl<S: Simd> Cleavage<'_, S> {
    fn face(&self, incident: DVec3) -> Face {
        Face::new(self.media, -incident, self.wave)
    }

    #[inline(always)]
    pub(super) fn sample(&self, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let mut left = choice.lobe;
        let is_chosen = |outcome: &Outcome| {
            left -= outcome.power;
            left < 0.0
        };
        let Outcome { order, direction, power } =
            ways(&self.face(incident), &self.media, self.wave).map(|way| way.outcome).find(is_chosen)?;
        let pdf = self.tint.constant(power);
        let response = Response { value: if order.crosses { pdf * self.tint } else { pdf }, pdf };
        Some(Scatter { direction, response, lobe: Lobe::Dispersed(order) })
    }

    #[inline(always)]
    pub(super) fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, lobe: Lobe) {
        let (face, [near, far]) = (self.face(incident), self.media);
        let taken = ways(&face, &self.media, self.wave).find(|way| lobe == Lobe::Dispersed(way.outcome.order));
        let Some(Way { outcome: Outcome { order, direction, power }, across, jones }) = taken else { return };
        // Radiance follows the density of the rays, of which the ordinary indices have been taken already.
        let beyond = self.media[usize::from(order.crosses)].crowding(direction, order.number as usize);
        let crowding = if light.is_from_camera() { near.crowding(incident, self.wave) / beyond } else { 1.0 };
        let pane = self.pane.as_ref().filter(|_| order.crosses);
        if let Some(pane) = pane.filter(|_| near.axis.is_none()) {
            pane.pass(simd, light, self.tint.constant(near.permittivities[0].sqrt()));
        }
        light.face(simd, face.arriving[self.wave].across);
        light
            .transform(simd, &mueller::of_jones(jones).map(|row| row.map(|entry| entry * crowding / power.max(1e-30))));
        light.head(direction, across);
        if let Some(pane) = pane.filter(|_| near.axis.is_some()) {
            pane.pass(simd, light, self.tint.constant(far.permittivities[0].sqrt()));
        }
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        let tinted = |Way { outcome, .. }| Outcome {
            power: outcome.power * if outcome.order.crosses { self.tint.lane(lane) } else { 1.0 },
            ..outcome
        };
        ways(&self.face(incident), &self.media, self.wave).map(tinted).collect()
    }
}
