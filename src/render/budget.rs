//! How long a render goes on, and the batches in which it gets there.

use std::ops::Range;
use std::time::{Duration, Instant};

/// Samples are taken in batches of about this length, between which the threads meet.
const BATCH_TIME: Duration = Duration::from_millis(400);

/// How far a render has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The samples that each pixel has so far, unless it has stopped.
    pub samples: u32,
    /// From 0 to 1, of the samples or of the time, or a guess if sampling is adaptive.
    pub fraction: f64,
}

/// What a look at the samples so far has found.
#[derive(Clone, Copy)]
pub struct Review {
    /// The share of the pixels that go on.
    pub going: f64,
    /// The samples at which to look again.
    pub next: u32,
}

impl Review {
    pub const NEVER: Self = Self { going: 1.0, next: u32::MAX };
}

/// It ends at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub samples: u32,
    pub time: Option<Duration>,
    /// The relative error at which a pixel stops.
    pub noise: Option<f64>,
}

impl Budget {
    /// Gives `take` the numbers of up to `most` samples at a time, until it is spent. `take` is also told whether a
    /// review is due after them, and then returns one. This returns the time since `start`.
    pub fn spend(
        self,
        start: Instant,
        most: u32,
        on_progress: &mut dyn FnMut(Progress),
        mut take: impl FnMut(Range<u32>, bool) -> Option<Review>,
    ) -> Duration {
        let (mut since, mut done, mut going) = ((Instant::now(), 0), 0_u32, 1.0);
        let (mut rate, mut next_review) = (0.0, 1);
        while going > 0.0 {
            let fitting = |time: Duration| (time.as_secs_f64() * rate) as u32;
            let in_time =
                self.time.filter(|_| done > 0).map_or(u32::MAX, |total| fitting(total.saturating_sub(start.elapsed())));
            let to_review = next_review - done;
            let count = fitting(BATCH_TIME)
                .min(done.saturating_mul(4))
                .min(most)
                .max(1)
                .min(in_time.min(to_review).min(self.samples - done));
            if count == 0 {
                break;
            }
            let review = take(done..done + count, count == to_review);
            done += count;
            rate = f64::from(done - since.1) / since.0.elapsed().as_secs_f64();
            // Passes get faster as pixels stop.
            if let Some(review) = review {
                since = if review.going < going { (Instant::now(), done) } else { since };
                (going, next_review) = (review.going, review.next);
            }
            let of_time = self.time.map_or(0.0, |total| start.elapsed().div_duration_f64(total));
            let fraction = (f64::from(done) / f64::from(self.samples))
                .max(of_time)
                .max(self.noise.map_or(0.0, |_| (1.0 - going).powi(8)))
                .min(1.0);
            on_progress(Progress { samples: done, fraction });
        }
        start.elapsed()
    }
}
