//! Motion blur: an adaptive piecewise-linear fit to numbers that change smoothly while the shutter is open.

use crate::sort;

/// The largest error of the fit in each number, relative to the range that the number covers.
const TOLERANCE: f64 = 1e-4;
/// The fraction at which a segment is split. It is off-centre, so that no whole number of rotations looks like standing
/// still.
const SPLIT_FRACTION: f64 = 0.447_213_595;
const INITIAL_SEGMENTS: u32 = 7;
const MAX_SPLITS: u32 = 10;
/// The most corners that become initial knots. A longer list is subsampled.
const MAX_CORNERS: usize = 512;

#[derive(Clone, Debug)]
pub struct Trajectory<const N: usize> {
    /// The knots: a fraction of the exposure, from 0 to 1, and the values at that time.
    knots: Vec<(f64, [f64; N])>,
}

fn lerp<const N: usize>(from: &[f64; N], to: &[f64; N], along: f64) -> [f64; N] {
    std::array::from_fn(|at| from[at] + (to[at] - from[at]) * along)
}

impl<const N: usize> Trajectory<N> {
    pub fn at_rest(pose: [f64; N]) -> Self {
        Self { knots: vec![(0.0, pose), (1.0, pose)] }
    }

    /// Fits `pose`, a function of the fraction of the exposure, or returns `None` if it is constant. There are knots at
    /// the fractions `corners`, so that no brief move is missed.
    pub fn fit<E>(corners: &[f64], mut pose: impl FnMut(f64) -> Result<[f64; N], E>) -> Result<Option<Self>, E> {
        let fractions =
            (0..=INITIAL_SEGMENTS).rev().map(|piece| (f64::from(piece) / f64::from(INITIAL_SEGMENTS)).powf(1.1));
        let corners = corners.iter().copied().step_by(corners.len() / MAX_CORNERS + 1);
        let mut fractions: Vec<f64> = fractions.chain(corners).collect();
        sort::by_number(&mut fractions, |item| -item);
        fractions.dedup();
        // If there are many segments, they are short already, and are split fewer times.
        let splits = (fractions.len() / 32).max(1).ilog2();
        let knot = |fraction: f64| Ok((fraction, pose(fraction)?, splits));
        let mut ahead = fractions.into_iter().map(knot).collect::<Result<Vec<_>, E>>()?;
        let allowed: [f64; N] = std::array::from_fn(|at| {
            let (low, high) = ahead
                .iter()
                .fold((f64::MAX, f64::MIN), |(low, high), knot| (knot.1[at].min(low), knot.1[at].max(high)));
            TOLERANCE * (high - low) + 1e-12 * (1.0 + high.abs())
        });
        let mut knots: Vec<(f64, [f64; N])> = Vec::new();
        while let Some((end, to, splits)) = ahead.pop() {
            if let Some((start, from)) = knots.last().filter(|_| splits < MAX_SPLITS) {
                let (middle, straight) = (start + (end - start) * SPLIT_FRACTION, lerp(from, &to, SPLIT_FRACTION));
                let exact = pose(middle)?;
                if (0..N).any(|at| (exact[at] - straight[at]).abs() > allowed[at]) {
                    ahead.extend([(end, to, splits + 1), (middle, exact, splits + 1)]);
                    continue;
                }
            }
            knots.push((end, to));
        }
        Ok(knots.iter().any(|knot| knot.1 != knots[0].1).then_some(Self { knots }))
    }

    pub fn at(&self, fraction: f64) -> [f64; N] {
        let next = self.knots.partition_point(|knot| knot.0 <= fraction).clamp(1, self.knots.len() - 1);
        let ((start, from), (end, to)) = (&self.knots[next - 1], &self.knots[next]);
        lerp(from, to, (fraction - start) / (end - start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seven_whole_turns_keep_their_radius_and_stillness_is_no_motion() {
        let circle = |fraction: f64| <[f64; 2]>::from((7.0 * std::f64::consts::TAU * fraction).sin_cos());
        let course = Trajectory::fit(&[], |fraction| Ok::<_, ()>(circle(fraction))).unwrap().unwrap();
        for fraction in (0..=1000).map(|step| f64::from(step) / 1000.0) {
            let ([x, y], [true_x, true_y]) = (course.at(fraction), circle(fraction));
            assert!((x - true_x).hypot(y - true_y) < 3e-4);
        }
        assert!(Trajectory::fit(&[], |_| Ok::<_, ()>([1.0, 2.0])).unwrap().is_none());
    }
}
