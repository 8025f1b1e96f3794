//! Manifold next-event estimation (MNEE; Hanika, Droske and Fascione 2015): samples a light through the refractions at
//! panes, bulbs and the surface of water, which stop an ordinary shadow ray.
//!
//! A point or direction of a light is sampled as usual, and `solver` finds one chain of refractions that leads there.
//! The solver is deterministic, so any other strategy that makes such a path can run it too, and learn whether MNEE
//! would have found the same chain. The MIS weights then sum to 1 whichever chains it misses.

mod estimator;
mod solver;

pub use estimator::{CameraChain, ManifoldEstimator, ManifoldSample, is_refraction};
