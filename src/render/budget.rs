//! How long a render goes on, and the batches in which it gets there.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::limits;

/// Samples are taken in batches of about this length, between which the threads meet.
const BATCH_TIME: Duration = Duration::from_millis(400);

/// How far a render has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The samples that each pixel has so far.
    pub samples: u32,
    /// From 0 to 1, of the samples or of the time.
    pub fraction: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Samples(u32),
    Time(Duration),
}

impl Budget {
    /// Gives `take` the numbers of up to `most` samples at a time, until it is spent. Returns the time since `start`.
    pub fn spend(
        self,
        start: Instant,
        most: u32,
        on_progress: &mut dyn FnMut(Progress),
        mut take: impl FnMut(Range<u32>),
    ) -> Duration {
        let (first_sample, mut done) = (Instant::now(), 0_u32);
        loop {
            let rate = f64::from(done) / first_sample.elapsed().as_secs_f64();
            let fitting = |time: Duration| (time.as_secs_f64() * rate) as u32;
            let left = match self {
                Self::Samples(total) => total - done,
                Self::Time(_) if done == 0 => 1,
                Self::Time(total) => fitting(total.saturating_sub(start.elapsed())).min(limits::SAMPLES - done),
            };
            let count = fitting(BATCH_TIME).min(done.saturating_mul(4)).min(most).max(1).min(left);
            if count == 0 {
                return start.elapsed();
            }
            take(done..done + count);
            done += count;
            let fraction = match self {
                Self::Samples(total) => f64::from(done) / f64::from(total),
                Self::Time(total) => start.elapsed().div_duration_f64(total).min(1.0),
            };
            on_progress(Progress { samples: done, fraction });
        }
    }
}
