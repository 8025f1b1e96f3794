//! What a path remembers on its way from one vertex to the next.

use super::tracer::{MAX_NULL_CROSSINGS, Tracer};
use crate::sampling::Rng;
use crate::simd::Simd;

/// A curved ray is given up after this many chords between two vertices.
const MAX_CHORDS: u32 = 200_000;

/// The state of free-flight sampling between two vertices, which is carried across null surfaces.
#[derive(Clone, Copy)]
pub(super) struct FreeFlight {
    pub rng: Rng,
    /// The scattering optical depth that remains before the path scatters. `None` until it has been sampled.
    pub optical_depth_left: Option<f64>,
    /// The number of null surfaces crossed since the last vertex.
    null_crossings: u32,
    /// In a graded medium, how far along its ray the path has already been turned for, and the number of its chords.
    pub turned_length: Option<f32>,
    chords: u32,
}

impl FreeFlight {
    #[inline(always)]
    pub fn new(u: f64) -> Self {
        Self { rng: Rng::new(u), optical_depth_left: None, null_crossings: 0, turned_length: None, chords: 0 }
    }

    /// Counts a chord of a curved ray, and returns whether the path is now stuck in an orbit.
    #[inline(always)]
    pub fn is_stuck_after_chord<S: Simd>(&mut self, tracer: &mut Tracer<S>) -> bool {
        self.chords += 1;
        tracer.counts.stuck_paths += u64::from(self.chords == MAX_CHORDS);
        self.chords == MAX_CHORDS
    }

    /// Counts a null surface that the path has crossed, and returns whether the path is now stuck between faces.
    #[inline(always)]
    pub fn is_stuck_after_crossing<S: Simd>(&mut self, tracer: &mut Tracer<S>) -> bool {
        self.null_crossings += 1;
        let is_stuck = self.null_crossings >= MAX_NULL_CROSSINGS;
        tracer.counts.stuck_paths += u64::from(is_stuck);
        is_stuck
    }
}
