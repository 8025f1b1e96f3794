//! The tone curve of an adapted eye: histogram adjustment by Ward Larson, Rushmeier and Piatko (1997).
//!
//! Luminances that fill much of the view get much of the display's range, but no contrast is made larger than it is, or
//! more visible than it would be to an eye that is there.

use super::anchoring::{Anchoring, DISPLAY_WHITE};

const BINS: usize = 100;
/// The display is taken to run from 1 to 100 cd/m².
const DISPLAY_DECADES: f64 = 2.0;
const DISPLAY_MIDDLE: f64 = 10.0;
/// The tolerance, as a fraction of the samples. Trimming the histogram ends when it removes less than this, and fails
/// if it leaves less.
const TOLERANCE: f64 = 0.025;
/// A histogram that keeps this fraction of its samples through [`TRIMMINGS`] rounds of trimming is followed in full.
const TRUSTED_FRACTION: f64 = 0.23;
const TRIMMINGS: usize = 40;
/// The number of decades that the table covers on each side of the adaptation luminance.
const TABLE_HALF_DECADES: f64 = 12.0;
const STEPS_PER_DECADE: f64 = 200.0;

/// The threshold-versus-intensity function: the least difference of luminance that rods or cones can see at this
/// `adaptation` luminance, both in cd/m² (Ferwerda and others 1996).
pub fn contrast_threshold(adaptation: f64) -> f64 {
    let log = adaptation.log10();
    10.0_f64.powf(match log {
        ..-1.44 => (0.405 * log + 1.6).max(0.0).powf(2.18) - 2.86,
        ..-0.0184 => log - 0.395,
        ..1.9 => (0.249 * log + 0.65).powf(2.7) - 0.72,
        _ => log - 1.255,
    })
}

/// A tone curve: the logarithm of the display value, where 1 is white, tabulated against the logarithm of the luminance
/// over the adaptation luminance.
#[derive(Clone, Debug)]
pub struct ToneCurve(Vec<f64>);

/// Adjusts the histogram of the log luminances `logs`. Returns the position of each bin's upper edge in the display's
/// range, and the weight to give that mapping, all from 0 to 1.
///
/// Trimming wears away the whole histogram of a view that needs no compressing, and the paper then switches to one
/// linear scale. A slightly dimmer light could flip that switch, so here the weight fades with the fraction of the
/// samples that survive.
fn adjust_histogram(logs: &[f64], low: f64, step: f64, sensitivity: bool) -> Option<(Vec<f64>, f64)> {
    let mut counts = [0.0; BINS];
    logs.iter().for_each(|log| counts[(((log - low) / step) as usize).min(BINS - 1)] += 1.0 / logs.len() as f64);
    let (mut settled, mut trimmed) = (None, f64::INFINITY);
    for _ in 0..TRIMMINGS {
        let total: f64 = counts.iter().sum();
        if total <= TOLERANCE {
            return None;
        }
        let edges: Vec<f64> = counts
            .iter()
            .scan(0.0, |below, count| Some(std::mem::replace(below, *below + count / total) + count / total))
            .collect();
        for (bin, (count, edge)) in counts.iter_mut().zip(&edges).enumerate() {
            let world = 10.0_f64.powf(low + (bin as f64 + 0.5) * step);
            let shown = 10.0_f64.powf(DISPLAY_DECADES * (edge - *count / total / 2.0));
            let steepest =
                if sensitivity { contrast_threshold(shown) / shown * world / contrast_threshold(world) } else { 1.0 };
            *count = count.min(total * step / DISPLAY_DECADES * steepest);
        }
        settled = settled.or((trimmed <= TOLERANCE).then_some(edges));
        trimmed = total - counts.iter().sum::<f64>();
    }
    Some((settled?, ((counts.iter().sum::<f64>() - TOLERANCE) / (TRUSTED_FRACTION - TOLERANCE)).clamp(0.0, 1.0)))
}

impl ToneCurve {
    /// `luminances` are the foveal samples of the whole view in cd/m², and must be above 0. `level` is the adaptation
    /// luminance, on which the table is centred.
    pub fn new(luminances: &[f64], level: f64, histogram: bool, sensitivity: bool) -> Self {
        let logs: Vec<f64> = luminances.iter().map(|luminance| luminance.log10()).collect();
        let (low, high) = logs.iter().fold((f64::MAX, f64::MIN), |(low, high), &log| (low.min(log), high.max(log)));
        let step = (high - low) / BINS as f64;
        let edges = if histogram && step > 0.0 { adjust_histogram(&logs, low, step, sensitivity) } else { None };
        let mean = if logs.is_empty() { level } else { 10.0_f64.powf(logs.iter().sum::<f64>() / logs.len() as f64) };
        let scale = if sensitivity {
            contrast_threshold(DISPLAY_MIDDLE) / contrast_threshold(mean)
        } else {
            DISPLAY_MIDDLE / mean
        };

        let shown = |log: f64| {
            let linear = log + (scale / DISPLAY_WHITE).log10();
            let Some((edges, trust)) = &edges else { return linear };
            let (inside, bins) = (log.clamp(low, high), (log.clamp(low, high) - low) / step);
            let bin = (bins as usize).min(BINS - 1);
            let below = if bin == 0 { 0.0 } else { edges[bin - 1] };
            // Beyond the histogram, contrast stays as it is.
            let display =
                10.0_f64.powf(DISPLAY_DECADES * (below + (edges[bin] - below) * (bins - bin as f64)) + log - inside);
            // The display's black level is subtracted, but a toe keeps darker values distinct from each other.
            linear + trust * (((display - 1.0).max(0.02 * display) / (DISPLAY_WHITE - 1.0)).log10() - linear)
        };
        let steps = (2.0 * TABLE_HALF_DECADES * STEPS_PER_DECADE) as u32;
        Self(
            (0..=steps)
                .map(|step| shown(level.log10() + f64::from(step) / STEPS_PER_DECADE - TABLE_HALF_DECADES))
                .collect(),
        )
    }

    /// The curve with the brightest broad surface at its anchored value. That has the `luminance`, which is `ratio`
    /// times the adaptation luminance.
    pub fn anchored_at(self, luminance: f64, ratio: f64, sensitivity: bool) -> Self {
        let anchoring = Anchoring::new(luminance, self.at(ratio), sensitivity);
        let anchored = |(step, log): (usize, f64)| {
            let own = luminance / ratio * 10.0_f64.powf(step as f64 / STEPS_PER_DECADE - TABLE_HALF_DECADES);
            anchoring.apply(own, 10.0_f64.powf(log)).log10()
        };
        Self(self.0.into_iter().enumerate().map(anchored).collect())
    }

    /// The display value of a luminance that is `ratio` times the adaptation luminance. It exceeds 1 for light that is
    /// too bright to show.
    #[inline]
    pub fn at(&self, ratio: f64) -> f64 {
        let place = ((ratio.log10() + TABLE_HALF_DECADES) * STEPS_PER_DECADE).min(self.0.len() as f64 - 1.001);
        if place >= 0.0 && ratio > 0.0 {
            let (below, above) = (self.0[place as usize], self.0[place as usize + 1]);
            ((below + (above - below) * place.fract()) * std::f64::consts::LN_10).exp()
        } else {
            0.0
        }
    }

    /// Interpolates this `fraction` of the way to `goal`, at every luminance. `ratios` are the new adaptation luminance
    /// over this curve's, and over that of `goal`.
    pub fn towards(&self, goal: &Self, fraction: f64, ratios: [f64; 2]) -> Self {
        let entry = |step: usize| {
            let ratio = 10.0_f64.powf(step as f64 / STEPS_PER_DECADE - TABLE_HALF_DECADES);
            let [own, goal] =
                [self.at(ratio * ratios[0]), goal.at(ratio * ratios[1])].map(|value| value.max(1e-30).log10());
            own + (goal - own) * fraction
        };
        Self((0..self.0.len()).map(entry).collect())
    }
}
