//! The random walk that every integrator is made of.
//!
//! A [`Walk`] goes from one [`Vertex`] to the next and does nothing else. What happens at a vertex (adding
//! emission, sampling a light, joining another subpath) is the integrator's business. The walk touches the light
//! that it carries only through [`Throughput`].

mod throughput;
mod tracer;
mod vertex;
mod walk;

pub use throughput::Throughput;
pub use tracer::{MOST_UNTURNED, Tracer};
pub use vertex::Vertex;
pub use walk::Walk;
