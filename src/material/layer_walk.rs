//! Evaluates the BSDF of a layer by a random walk between its two faces, which is unbiased and needs no positions (Guo, Hašan and
//! Zhao, "Position-free Monte Carlo simulation for arbitrary layered BSDFs", 2018).

use super::bsdf_sample::mirror_direction;
use super::layer::{ClearFace, Departure};
use super::{BsdfEval, BsdfSampleInput, Bxdf, BxdfFlags};
use crate::math::{DVec2, DVec3, Real};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::WAVELENGTHS;

/// A walk with less than this fraction of its light plays Russian roulette.
const ROULETTE_THRESHOLD: f64 = 0.15;
const MAX_EVENTS: usize = 1000;

/// What lies at the bottom of a layer.
#[derive(Clone, Copy)]
pub enum Bottom<'a, S: Simd, B> {
    Opaque(B),
    Clear(ClearFace<'a, S>),
}

pub struct LayerFaces<'a, S: Simd, B> {
    pub top: ClearFace<'a, S>,
    pub bottom: Bottom<'a, S, B>,
    /// The optical depth straight through the layer, or `None` if it does not absorb.
    pub optical_depth: Option<Lanes<S>>,
    /// The index of the layer over that of the medium above it, and over that of the medium below.
    pub etas: [f64; 2],
}

/// The balance heuristic for a ray that was sampled with the first pdf, which is infinite if it is specular.
fn balance(own: f64, other: f64) -> f64 {
    if own.is_finite() { own / (own + other) } else { 1.0 }
}

/// Plays Russian roulette with a faint walk.
#[inline(always)]
fn survivor<S: Simd>(throughput: Lanes<S>, rng: &mut Rng) -> Option<Lanes<S>> {
    let survival = throughput.max_lane() / ROULETTE_THRESHOLD;
    if survival >= 1.0 { Some(throughput) } else { (rng.uniform() < survival).then_some(throughput * (1.0 / survival)) }
}

impl<S: Simd, B: Bxdf<S>> LayerFaces<'_, S, B> {
    /// What is left of `light` after it has crossed the layer along a `direction`.
    #[simd]
    fn crossed(&self, _: S, light: Lanes<S>, direction: DVec3) -> Lanes<S> {
        match self.optical_depth {
            Some(depth) => light * (depth * (-1.0 / direction.z.abs().max(1e-6))).exp(),
            None => light,
        }
    }

    /// The BSDF of the top or else the bottom face.
    #[inline(always)]
    fn eval_face(&self, simd: S, is_top: bool, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        match (&self.bottom, is_top) {
            (_, true) => self.top.eval(simd, incident, outgoing),
            (Bottom::Clear(face), false) => face.eval(simd, incident, outgoing),
            (Bottom::Opaque(base), false) => base.eval(simd, incident, outgoing),
        }
    }

    /// The specular reflectance of the bottom.
    #[simd]
    pub fn bottom_reflectance(&self, simd: S, incident: DVec3) -> Lanes<S> {
        let input = BsdfSampleInput::new(0, DVec2::splat(0.5), BsdfSampleInput::U_LOBE_BRANCHES[0]);
        if let Bottom::Opaque(base) = &self.bottom
            && base.flags().has(BxdfFlags::SPECULAR)
            && let Some(own) =
                Departure::of(base.sample(simd, incident, input), &input).filter(|own| own.pdf.is_infinite())
        {
            return own.weight;
        }
        Lanes::splat(simd, 0.0)
    }

    /// For a ray that goes down through a clear top along `inside`, the light that comes back up to it by specular reflection at the
    /// bottom, and the factor by which all further specular round trips multiply that.
    #[simd]
    fn specular_round_trips(&self, simd: S, inside: DVec3) -> [Lanes<S>; 2] {
        let once = self.crossed(simd, self.crossed(simd, self.bottom_reflectance(simd, -inside), inside), inside);
        let kept = once * self.top.reflectance(simd, inside);
        [once, once.constant(1.0) / kept.complement().at_least(1e-6)]
    }

    /// The specular reflectance of the top alone, and that of the whole layer.
    #[simd]
    pub fn specular_reflectances(&self, simd: S, incident: DVec3) -> [Lanes<S>; 2] {
        let (own, input) = (self.top.reflectance(simd, incident), BsdfSampleInput::new(0, DVec2::ZERO, 0.0));
        let Some(entry) = (if self.top.is_clear() { self.top.depart(simd, incident, true, input) } else { None })
        else {
            return [own; 2];
        };
        let [once, trips] = self.specular_round_trips(simd, entry.direction);
        [own, own + entry.weight.squared() * once * trips]
    }

    /// Follows one ray between the faces until it leaves, and returns its direction and the fraction of the power that it stands
    /// for. It is `None` if the ray is lost, or belongs to the specular lobe.
    #[simd]
    pub fn walk_through(
        &self,
        simd: S,
        incident: DVec3,
        first: BsdfSampleInput,
        rng: &mut Rng,
    ) -> Option<(DVec3, Lanes<S>)> {
        let (mut from, mut throughput, mut is_specular) = (incident, Lanes::splat(simd, 1.0), true);
        for event in 0..MAX_EVENTS {
            let is_top = event % 2 == 0;
            let fresh = BsdfSampleInput::new(first.hero, DVec2::new(rng.uniform(), rng.uniform()), rng.uniform());
            // The stratified numbers go to the first face that scatters.
            let input = if is_specular && event < 2 {
                BsdfSampleInput { u_direction: first.u_direction, ..fresh }
            } else {
                fresh
            };
            let own = match (&self.bottom, &self.top) {
                (_, ClearFace::Boundary(_)) if event == 0 && self.top.is_clear() => {
                    self.top.depart(simd, from, true, input)
                }
                _ if is_top => self.top.sample(simd, from, input),
                (Bottom::Clear(face), _) => face.sample(simd, from, input),
                (Bottom::Opaque(base), _) => Departure::of(base.sample(simd, from, input), &input),
            }?;
            (throughput, is_specular) = (throughput * own.weight, is_specular && own.pdf.is_infinite());
            if (own.direction.z > 0.0) == is_top {
                return (!is_specular).then_some((own.direction, throughput));
            }
            (from, throughput) = (-own.direction, self.crossed(simd, throughput, own.direction));
            if event > 2 {
                throughput = survivor(throughput, rng)?;
            }
        }
        None
    }

    /// Estimates the BSDF times the outgoing cosine for light that has been within the layer, apart from its specular lobe.
    ///
    /// One ray enters from each direction. The first is walked. At each event it is joined to the second, and to the outside
    /// through a rough face, and those two are weighted by the balance heuristic.
    #[simd]
    pub fn walk(&self, simd: S, incident: DVec3, outgoing: DVec3, rng: &mut Rng) -> Lanes<S> {
        let (mut sum, hero, exits_at_top) =
            (Lanes::splat(simd, 0.0), (rng.uniform() * WAVELENGTHS as f64) as usize, outgoing.z > 0.0);
        let next = |rng: &mut Rng| BsdfSampleInput::new(hero, DVec2::new(rng.uniform(), rng.uniform()), rng.uniform());
        let exit_face = match &self.bottom {
            Bottom::Clear(face) if !exits_at_top => face,
            _ => &self.top,
        };
        // The ray from the exit, with the factor on what is scattered back along it, and on what reaches it by the bottom's mirror.
        let (mut exit, mut by_mirror) = (exit_face.depart(simd, outgoing, true, next(rng)), None);
        if let Some(Departure { direction, weight, pdf }) = &mut exit {
            *weight *= (outgoing.z / direction.z).abs() / self.etas[usize::from(!exits_at_top)].powi(2);
            if pdf.is_infinite() && exits_at_top {
                let [once, trips] = self.specular_round_trips(simd, *direction);
                (*weight, by_mirror) = (*weight * trips, Some(*weight * trips * once));
            }
            *weight = self.crossed(simd, *weight, *direction);
        }
        let (mut from, mut throughput, mut pdf, mut is_top) = (incident, sum.constant(1.0), f64::INFINITY, true);
        for event in 0..MAX_EVENTS {
            if is_top != exits_at_top {
                if let Some(exit) = &exit
                    && let Some(own) = self.eval_face(simd, is_top, from, -exit.direction)
                {
                    sum += throughput * own.value * exit.weight * balance(exit.pdf, own.pdf.lane(hero));
                }
            } else if event > 0 && exit_face.is_clear() {
                if let Some((exit, factor)) = exit.zip(by_mirror)
                    && let Some(own) = self.top.eval(simd, from, mirror_direction(exit.direction))
                {
                    sum += throughput * own.value * factor;
                }
            } else if event > 0
                && let Some(own) = exit_face.eval(simd, from, outgoing)
            {
                let other = if pdf.is_finite() { exit_face.eval(simd, outgoing, from) } else { None };
                sum += throughput
                    * own.value
                    * balance(pdf, if let Some(other) = other { other.pdf.lane(hero) } else { 0.0 });
            }
            let input = next(rng);
            let departure = match (&self.bottom, is_top) {
                (_, true) => self.top.depart(simd, from, event == 0, input),
                (Bottom::Clear(face), false) => face.depart(simd, from, false, input),
                (Bottom::Opaque(base), false) => Departure::of(base.sample(simd, from, input), &input),
            };
            let Some(own) = departure else { break };
            (from, throughput, pdf, is_top) =
                (-own.direction, self.crossed(simd, throughput * own.weight, own.direction), own.pdf, !is_top);
            if event > 0 {
                let Some(kept) = survivor(throughput, rng) else { break };
                throughput = kept;
            }
        }
        sum
    }
}
