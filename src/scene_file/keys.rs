//! Numbers and vectors that change with time: `Keys([(seconds, value), ...])` and `SmoothKeys([...])`.

use super::node::Node;
use super::report::Checked;
use crate::math::{DVec3, Trajectory};

/// The slope at `keys[at]` that makes a cubic through them overshoot none (Fritsch and Butland, 1984). It is 0 at the ends.
fn slope(keys: &[(f64, DVec3)], at: usize) -> DVec3 {
    let Some(&[before, here, after]) = at.checked_sub(1).and_then(|first| keys.get(first..first + 3)) else {
        return DVec3::ZERO;
    };
    let (early, late) = (here.0 - before.0, after.0 - here.0);
    let (rising, onwards) = ((here.1 - before.1) / early, (after.1 - here.1) / late);
    let harmonic = 3.0 * (early + late) / ((2.0 * late + early) / rising + (late + 2.0 * early) / onwards);
    DVec3::select((rising * onwards).cmpgt(DVec3::ZERO), harmonic, DVec3::ZERO)
}

impl<'a> Node<'a> {
    pub fn is_keys(&self) -> bool {
        matches!(self.name(), Some("Keys" | "SmoothKeys"))
    }

    /// False only if it is the same at all times.
    pub fn may_change(&self) -> bool {
        self.text.contains("Keys") || (self.parameters.may_change && self.text.contains("Parameter"))
    }

    /// The time and the value of each key, in order.
    pub(super) fn keys(&self) -> Checked<Vec<(f64, Self)>> {
        let example = "Keys([(0, 1.5), (2, 3)]), with a time in seconds and a value in each pair";
        let mut keys: Vec<(f64, Self)> = Vec::new();
        for key in self.tuple::<1>(example)?[0].list()? {
            let [time, value] = key.tuple(example)?;
            if time.is_keys() || value.is_keys() {
                return Err(key.problem("a key cannot hold keys"));
            }
            let seconds = time.number()?;
            if keys.last().is_some_and(|last| seconds - last.0 < 1e-12) {
                return Err(time.problem("each key must come later than the one before it"));
            }
            keys.push((seconds, value));
        }
        if keys.is_empty() { Err(self.expected(format_args!("like {example}"))) } else { Ok(keys) }
    }

    /// Its value now. It never leaves the range of its keys, and holds the first and the last beyond them.
    pub(super) fn between_keys(&self, read: impl Fn(Self) -> Checked<DVec3>) -> Checked<DVec3> {
        let keys =
            self.keys()?.into_iter().map(|(time, value)| Ok((time, read(value)?))).collect::<Checked<Vec<_>>>()?;
        let next = keys.partition_point(|key| key.0 <= self.time);
        let (Some(&(start, from)), Some(&(end, to))) = (next.checked_sub(1).map(|last| &keys[last]), keys.get(next))
        else {
            return Ok(keys[next.saturating_sub(1)].1);
        };
        let (span, t) = (end - start, (self.time - start) / (end - start));
        let value = if self.name() == Some("Keys") {
            from + (to - from) * t
        } else {
            let bend = (slope(&keys, next - 1) * (1.0 - t) - slope(&keys, next) * t) * span;
            from + (to - from) * t * t * (3.0 - 2.0 * t) + bend * t * (1.0 - t)
        };
        Ok(value.clamp(from.min(to), from.max(to)))
    }

    /// What `pose` reads of it, through an exposure of `seconds` from now. `None` if that does not change.
    pub fn course<const N: usize>(
        self,
        seconds: f64,
        mut pose: impl FnMut(Self) -> Checked<[f64; N]>,
    ) -> Checked<Option<Trajectory<N>>> {
        if seconds == 0.0 || !self.may_change() {
            return Ok(None);
        }
        Trajectory::fit(|fraction| pose(Self { time: self.time + fraction * seconds, ..self }))
    }
}
