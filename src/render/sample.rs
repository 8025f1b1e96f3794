//! One sample of one pixel, while its paths are under way.

use crate::simd::{LaneArray, Lanes, Simd};

#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub radiance: LaneArray,
    pub pixel: usize,
    /// Counts into the passes that are being added.
    pub pass: usize,
    /// Whether its ray met anything.
    pub is_covered: bool,
    /// See [`Vertex::sign`](crate::transport::Vertex::sign).
    pub signature: u64,
    /// Those of all its paths, if they were traced in a wave.
    pub vertices: u32,
}

impl Sample {
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, radiance: Lanes<S>) {
        self.radiance = (Lanes::load(simd, &self.radiance) + radiance).store();
    }
}
