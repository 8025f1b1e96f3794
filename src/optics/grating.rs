//! The scalar theory of a grating as a thin phase screen.

use std::f64::consts::{PI, TAU};

use crate::math::Real;

/// The shape of one groove.
#[derive(Clone, Copy, Debug)]
pub enum Groove {
    /// A flat trench that takes up this fraction of the pitch.
    Lamellar {
        fill: f64,
    },
    Sinusoidal,
    /// A sawtooth, whose facets lean towards the positive orders.
    Blazed,
}

impl Groove {
    /// The fraction of the light that goes into `order`, when the groove's full depth shifts the phase by `turns`.
    /// Over all orders, evanescent ones too, the fractions sum to 1. `most_turns` bounds the size of `turns`.
    #[inline(always)]
    pub fn share<R: Real>(self, order: i32, turns: R, most_turns: f64) -> R {
        let order = f64::from(order);
        match self {
            Self::Lamellar { fill } => {
                let contrast = (turns * 0.5).phasor().im.squared() * 4.0;
                if order == 0.0 {
                    (contrast * (fill * (1.0 - fill))).complement()
                } else {
                    contrast * ((PI * order * fill).sin() / (PI * order)).powi(2)
                }
            }
            Self::Sinusoidal => bessel(order, turns * PI, most_turns * PI).squared(),
            Self::Blazed => {
                let miss = (turns - order).abs().at_least(1e-6);
                ((miss * 0.5).phasor().im / (miss * PI)).squared()
            }
        }
    }
}

/// J of a whole order, by the midpoint rule on Bessel's integral. With this many points its error is below 1e-7.
#[inline(always)]
fn bessel<R: Real>(order: f64, x: R, most_x: f64) -> R {
    let reach = most_x + 6.0 * most_x.cbrt() + 4.0;
    let mut sum = x.constant(0.0);
    if order.abs() > reach {
        return sum;
    }
    let points = ((order.abs() + reach) / 2.0).ceil();
    for point in 0..points as u32 {
        let turns = (f64::from(point) + 0.5) / (2.0 * points);
        sum = sum + (x * (crate::sampling::warp::circle(turns).y / TAU) - order * turns).phasor().re;
    }
    sum * (1.0 / points)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_of_all_orders_sum_to_1_and_a_blaze_can_fill_one() {
        for (groove, turns) in [Groove::Lamellar { fill: 0.3 }, Groove::Sinusoidal, Groove::Blazed]
            .into_iter()
            .flat_map(|g| [(g, 0.4), (g, 17.3)])
        {
            let sum: f64 = (-100_000..=100_000).map(|order| groove.share(order, turns, turns)).sum();
            assert!((sum - 1.0).abs() < 1e-5, "{groove:?}: {sum}");
        }
        assert!(Groove::Blazed.share(2, 2.0, 2.0) > 1.0 - 1e-9);
    }
}
