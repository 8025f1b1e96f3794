//! Pixel filters. Samples are spread as the filter is, so each counts fully towards one pixel and no other.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::sampling::{Dice, Distribution};

/// A smooth filter is drawn as a staircase of this many steps.
const STEPS: u32 = 1024;

/// Each is the product of one curve across and the same curve down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    Box,
    Tent,
    Gaussian,
    BlackmanHarris,
}

/// Of `weight`, from -1 to 1.
fn staircase(weight: impl Fn(f64) -> f64) -> Distribution {
    Distribution::new((0..STEPS).map(|step| weight(f64::from(2 * step + 1) / f64::from(STEPS) - 1.0)))
}

static TENT: LazyLock<Distribution> = LazyLock::new(|| staircase(|x| 1.0 - x.abs()));
/// To four standard deviations.
static GAUSSIAN: LazyLock<Distribution> = LazyLock::new(|| staircase(|x| (-8.0 * x * x).exp()));
static BLACKMAN_HARRIS: LazyLock<Distribution> = LazyLock::new(|| {
    staircase(|x| {
        [0.358_75, 0.488_29, 0.141_28, 0.011_68]
            .iter()
            .zip(0..)
            .map(|(term, order)| term * (f64::from(order) * x * TAU / 2.0).cos())
            .sum()
    })
});

impl Filter {
    /// No filter reaches further from a pixel's middle.
    pub const WIDEST: f64 = 2.0;

    /// The radius and the shape, of any but the box.
    fn curve(self) -> (f64, &'static Distribution) {
        match self {
            Self::Gaussian => (Self::WIDEST, &GAUSSIAN),
            Self::BlackmanHarris => (1.5, &BLACKMAN_HARRIS),
            _ => (1.0, &TENT),
        }
    }

    /// A sample's place, in pixels from the middle.
    #[inline(always)]
    pub fn offset(self, u: f64) -> f64 {
        if self == Self::Box {
            return u - 0.5;
        }
        let (radius, steps) = self.curve();
        let (step, along) = steps.sample(u);
        radius * (2.0 * (step as f64 + along) / f64::from(STEPS) - 1.0)
    }

    /// For light at `place`, a place in one of the pixels that it counts towards, and the weight that makes that one
    /// stand for all.
    #[inline(always)]
    pub fn receiver(self, place: f64, dice: &mut Dice) -> (f64, f64) {
        if self == Self::Box {
            return (place, 1.0);
        }
        let ((radius, steps), first) = (self.curve(), (place - 1.5).floor() + 0.5);
        let weights = [0.0, 1.0, 2.0, 3.0].map(|pixel| {
            let step = ((first + pixel - place) / radius + 1.0) / 2.0 * f64::from(STEPS);
            if (0.0..f64::from(STEPS)).contains(&step) { steps.probability(step as usize) } else { 0.0 }
        });
        let total: f64 = weights.iter().sum();
        let mut left = dice.roll() * total;
        let passed = weights[..3].iter().take_while(|&weight| {
            left -= weight;
            left >= 0.0
        });
        (first + passed.count() as f64, total * f64::from(STEPS) / (2.0 * radius))
    }
}
