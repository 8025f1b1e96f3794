//! Path throughput for each wavelength, with hero wavelength sampling, spectral MIS and Russian roulette.
//!
//! One lane, the hero, makes every random decision (Wilkie et al. 2014). Any lane could have been the hero, so each
//! lane's value is divided by the mean over all lanes of the path's pdf: the balance heuristic across wavelengths. That
//! keeps weights bounded in coloured media and at dispersive facets, where one lane's pdf says little of another's.

use crate::material::{BsdfEval, Bxdf};
use crate::math::Real;
use crate::simd::{LaneArray, Lanes, Simd};
use crate::spectrum::WAVELENGTHS;

#[derive(Clone, Copy, Debug)]
pub struct Throughput<S: Simd> {
    value: Lanes<S>,
    /// The probability that each lane is the hero, given the path so far. The sum is 1.
    hero_probability: Lanes<S>,
    hero: usize,
    /// The value that the largest lane would have if no light had been lost. Russian roulette is relative to it.
    lossless: f64,
    /// The product of the factors by which Russian roulette has scaled the throughput.
    roulette_factor: f64,
    is_single_wavelength: bool,
}

/// 1 in each lane that holds a wavelength, and 0 in the two spare lanes.
const WAVELENGTH_LANES: LaneArray = {
    let mut lanes = [1.0; crate::simd::LANES];
    (lanes[WAVELENGTHS], lanes[WAVELENGTHS + 1]) = (0.0, 0.0);
    LaneArray(lanes)
};

impl<S: Simd> Throughput<S> {
    /// A throughput of 1 at every wavelength. `u` picks the hero.
    #[inline(always)]
    pub fn new(simd: S, u: f64) -> Self {
        let value = Lanes::load(simd, &WAVELENGTH_LANES);
        Self {
            value,
            hero_probability: value * (1.0 / WAVELENGTHS as f64),
            hero: (u * WAVELENGTHS as f64) as usize,
            lossless: 1.0,
            roulette_factor: 1.0,
            is_single_wavelength: false,
        }
    }

    /// A throughput of 1 in the lanes where `light` is positive, and 0 in the others. `u` picks the hero among the
    /// former. Returns `None` if all lanes are dark.
    #[inline(always)]
    pub fn for_emission(simd: S, light: Lanes<S>, u: f64) -> Option<Self> {
        let value = light.if_positive(Lanes::load(simd, &WAVELENGTH_LANES), light.constant(0.0));
        let (count, lit) = (value.sum(), value.store());
        let hero = (0..WAVELENGTHS).filter(|&lane| lit[lane] > 0.0).nth((u * count) as usize)?;
        Some(Self {
            value,
            hero_probability: value * (1.0 / count),
            hero,
            lossless: 1.0,
            roulette_factor: 1.0,
            is_single_wavelength: false,
        })
    }

    #[inline(always)]
    pub fn value(&self) -> Lanes<S> {
        self.value
    }

    /// Scales a throughput that has just begun by `weight`, as it takes over from its `parent`. It keeps the parent's reference for
    /// Russian roulette, unless that would end it at once.
    #[inline(always)]
    pub(super) fn take_over(&mut self, parent: &Self, weight: f64) {
        (self.value, self.lossless) = (self.value * weight, parent.lossless.min(weight));
    }

    /// The throughput as Russian roulette counts it.
    #[inline(always)]
    pub(super) fn relative_value(&self) -> Lanes<S> {
        self.value * (1.0 / self.lossless)
    }

    #[inline(always)]
    pub fn hero(&self) -> usize {
        self.hero
    }

    /// The throughput times `light`: how much of the light at one end of the subpath reaches the other.
    #[inline(always)]
    pub fn times(&self, light: Lanes<S>) -> Lanes<S> {
        self.value * light
    }

    /// Multiplies the throughput by a factor that involved no random decision, such as a transmittance.
    #[inline(always)]
    pub fn attenuate(&mut self, fraction: Lanes<S>) {
        self.value *= fraction;
    }

    /// Applies an outcome that the hero sampled: multiplies by its value, and divides by its pdf under the balance
    /// heuristic across wavelengths.
    #[inline(always)]
    pub fn apply_sample(&mut self, eval: BsdfEval<S>) {
        let joint = self.hero_probability * eval.pdf;
        let inverse_mean = 1.0 / joint.sum().max(1e-30);
        (self.value, self.hero_probability) = (self.value * eval.value * inverse_mean, joint * inverse_mean);
    }

    /// [`Self::apply_sample`] for a sample of the BSDF type `B`, with a fast path for types whose pdf is the same in all
    /// lanes.
    #[inline(always)]
    pub fn apply_bsdf_sample<B: Bxdf<S>>(&mut self, eval: BsdfEval<S>) {
        if B::HAS_ACHROMATIC_PDF {
            self.value *= eval.value * (1.0 / eval.pdf.lane(0).max(1e-30))
        } else {
            self.apply_sample(eval)
        }
    }

    /// The overall probability of an outcome whose probability is `pdf` with each lane as the hero.
    #[inline(always)]
    pub fn probability<B: Bxdf<S>>(&self, pdf: Lanes<S>) -> f64 {
        if B::HAS_ACHROMATIC_PDF { pdf.lane(0) } else { (self.hero_probability * pdf).sum() }
    }

    /// The throughput of a path that has left a spectral packet with these values. The path must
    /// continue with a [single wavelength](Self::single_wavelength).
    #[inline(always)]
    pub(super) fn after_packet(&self, value: Lanes<S>) -> Self {
        Self { value, lossless: 1.0, ..*self }
    }

    /// Records a factor in the throughput that is neither loss nor gain, such as the n² scaling of radiance, so that
    /// Russian roulette ignores it.
    #[inline(always)]
    pub fn exclude_from_roulette(&mut self, factor: f64) {
        self.lossless *= factor;
    }

    /// Makes Russian roulette relative to the throughput `lossless` from here on.
    #[inline(always)]
    pub fn set_roulette_reference(&mut self, lossless: f64) {
        (self.roulette_factor, self.lossless) = (self.roulette_factor * self.lossless / lossless, lossless);
    }

    /// Plays Russian roulette by throughput (Arvo and Kirk 1990), and returns whether the path survives. A path that
    /// has kept `roulette_threshold` of its light always survives, however long it is. Below that, the survival
    /// probability is proportional to the largest lane.
    #[inline(always)]
    pub fn russian_roulette(&mut self, roulette_threshold: f64, u: f64) -> bool {
        let (largest, safe) = (self.value.max_lane(), self.lossless * roulette_threshold);
        if largest >= safe {
            return true;
        }
        let survives = u * safe < largest;
        if survives {
            self.weigh_survivor(safe / largest);
        }
        survives
    }

    /// Scales the throughput of a survivor of Russian roulette by `factor`, the inverse of its survival probability.
    #[inline(always)]
    pub fn weigh_survivor(&mut self, factor: f64) {
        (self.value, self.roulette_factor) = (self.value * factor, self.roulette_factor * factor);
    }

    /// The fraction of its light that the path would have left if there were no Russian roulette.
    #[inline(always)]
    pub fn surviving_fraction(&self) -> f64 {
        self.value.max_lane() / (self.lossless * self.roulette_factor)
    }

    /// Picks up to `N` wavelengths to continue on their own, by stratified sampling in proportion to each lane's
    /// throughput times its `preference`. Returns a lane for each, with the weight that makes them together stand for
    /// all the light, and the number picked. Lanes that sit on the same emission line are picked as one.
    #[inline(always)]
    pub fn pick_wavelengths<const N: usize>(
        &self,
        nm: Lanes<S>,
        preference: Lanes<S>,
        u: f64,
    ) -> ([(usize, f64); N], usize) {
        let weights = self.value * preference;
        let (nm, step, weights) = (nm.store(), weights.sum() / N as f64, weights.store());
        let (mut picked, mut count, mut taken, mut cumulative, mut line_weight) = ([(0, 0.0); N], 0, 0, 0.0, 0.0);
        for lane in 0..WAVELENGTHS {
            line_weight += f64::from(weights[lane]);
            if lane + 1 < WAVELENGTHS && nm[lane + 1] == nm[lane] {
                continue;
            }
            let before = taken;
            while taken < N && (taken as f64 + u) * step < cumulative + line_weight {
                taken += 1;
            }
            if taken > before {
                picked[count] = (lane, (taken - before) as f64 * step / line_weight);
                count += 1;
            }
            (cumulative, line_weight) = (cumulative + line_weight, 0.0);
        }
        (picked, count)
    }

    /// The lane of one of `count` wavelengths that are evenly spaced from the hero, which is number 0, with the weight
    /// that makes them together stand for all the light. `count` must divide the number of wavelengths.
    #[inline(always)]
    pub fn rotated_hero(&self, nm: Lanes<S>, number: usize, count: usize) -> (usize, f64) {
        let (nm, probabilities, step) = (nm.store(), self.hero_probability.store(), WAVELENGTHS / count);
        let lane = (self.hero + number * step) % WAVELENGTHS;
        let alike = (0..WAVELENGTHS).filter(|&other| nm[other] == nm[lane]);
        let heroes = alike.flat_map(|other| (other % step..WAVELENGTHS).step_by(step));
        (lane, 1.0 / heroes.map(|hero| f64::from(probabilities[hero])).sum::<f64>())
    }

    /// The throughput of one wavelength that [`Self::pick_wavelengths`] picked, which is its own hero from here on.
    #[inline(always)]
    pub fn single_wavelength(&self, simd: S, nm: Lanes<S>, (lane, factor): (usize, f64)) -> Self {
        let value = (nm - nm.lane(lane)).abs().if_positive(nm.constant(0.0), self.value * factor);
        let lossless = self.lossless * value.max_lane() / self.value.max_lane();
        Self {
            value,
            hero_probability: Lanes::one_hot(simd, lane, 1.0),
            hero: lane,
            lossless,
            roulette_factor: self.roulette_factor,
            is_single_wavelength: true,
        }
    }

    /// Whether the path carries a single wavelength, which dispersion cannot split any further.
    #[inline(always)]
    pub fn is_single_wavelength(&self) -> bool {
        self.is_single_wavelength
    }
}
