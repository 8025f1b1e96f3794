//! The full angle of a luminaire's beam, between the outermost directions in which its intensity is a fraction of the
//! greatest.

use super::estimate::Estimate;
use super::peak::Peak;
use super::profile::Profile;

/// A value that is this many standard errors from the level is surely on that side of it.
const SURE_ERRORS: f64 = 3.0;
/// A beam that is fewer steps wide than this could be any narrower one.
const RESOLVED_STEPS: f64 = 2.05;

/// The distance from the start of `values`, in steps, at which they fall through `level` for the last time. Where noise
/// takes them through it several times, each stretch above it counts with its length. `shift` is the number of standard
/// errors that is added to each value.
fn outer_edge(values: &[Estimate], level: Estimate, shift: f64) -> Option<f64> {
    let inner = values.iter().rposition(|own| own.value - SURE_ERRORS * own.error > level.value)?;
    let outer = inner + values[inner..].iter().position(|own| own.value + SURE_ERRORS * own.error < level.value)?;
    let above = |own: &Estimate| own.value - level.value + shift * own.error.hypot(level.error);
    let length_above = |[first, second]: &[Estimate; 2]| {
        let (high, low) = (above(first).max(above(second)), above(first).min(above(second)));
        if low > 0.0 { 1.0 } else { high.max(0.0) / (high - low).max(f64::MIN_POSITIVE) }
    };
    Some(inner as f64 + values[inner..=outer].array_windows().map(length_above).sum::<f64>())
}

/// The full angle in degrees at a `fraction` of the greatest intensity of a `section`, whose values run evenly round a
/// circle from the zenith to the zenith. It is `None` if the intensity does not fall so far, or is too noisy. If the
/// bins do not resolve it, the error is the value.
pub fn beam_angle(mut section: Vec<Estimate>, fraction: f64) -> Option<Estimate> {
    let steps = section.len() - 1;
    let least = |at: usize| section[at].value - SURE_ERRORS * section[at].error;
    let top = (0..=steps).max_by(|&a, &b| least(a).total_cmp(&least(b)))?;
    // The circle is cut at the pole that is further from the beam.
    if 4 * top.abs_diff(steps / 2) > steps {
        section = [&section[steps / 2..], &section[1..=steps / 2]].concat();
    }
    let peak = Peak::of(&Profile { values: section.clone(), columns: section.len() })?.height();
    let level = Estimate { value: peak.value * fraction, error: peak.error * fraction };
    let reversed: Vec<Estimate> = section.iter().rev().copied().collect();
    let width =
        |shift: f64| Some(outer_edge(&section, level, shift)? + outer_edge(&reversed, level, shift)? - steps as f64);
    let value = width(0.0)?;
    let error = if value < RESOLVED_STEPS { value } else { (width(1.0)? - width(-1.0)?) / 2.0 };
    Some(Estimate { value: value * 360.0 / steps as f64, error: error * 360.0 / steps as f64 })
}
