//! The random walk that every integrator is made of.
//!
//! A [`Walk`] goes from one [`Vertex`] to the next and does nothing else. What happens at a vertex (adding
//! emission, sampling a light, joining another subpath) is the integrator's business. The walk touches the light
//! that it carries only through [`Throughput`], and its polarisation only through the [`Tracer`].

mod age;
mod anisotropy;
mod budget;
mod fan;
mod nearby;
mod polarised;
mod shadows;
mod throughput;
mod tracer;
mod trail;
mod vertex;
mod walk;
mod wave;

pub use age::FIRST_ROUND_IF_TRAPPED;
pub use anisotropy::Parting;
pub use budget::Budget;
pub use fan::{Exit, Fan};
pub use nearby::{Nearby, Spheres};
pub use polarised::{ARRIVING, FIRST, PROBE, Place};
pub use shadows::Shadows;
pub use throughput::Throughput;
pub use tracer::{Keep, MOST_UNTURNED, Stretch, Tracer};
pub use trail::{Arrival, Trail};
pub use vertex::{AnyVertex, Vertex};
pub use walk::{BRANCHES, Walk};
pub use wave::{Path, Paths, Rider, Wave};
