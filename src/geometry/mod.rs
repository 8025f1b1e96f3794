//! Shapes, instancing, the BVH and ray intersection. Nothing here knows of materials.

mod bvh;
mod clearance;
mod conic;
mod flat_faces;
mod hit;
mod hull;
mod interval;
pub mod mesh;
mod outline;
mod packet;
pub mod profile;
mod sag;
pub mod shape;
mod surface;
mod triangle;
mod world;

pub use bvh::TraversalStack;
pub use conic::Conic;
pub use flat_faces::FlatFaces;
pub use hit::{Hit, HitSink, WorldHit};
pub use hull::{ConvexHull, HULL_CLEARANCE};
pub use outline::{Lattice, Outline};
pub use packet::RayBatch;
pub use profile::Profile;
pub use sag::Sag;
pub use shape::{Instance, Shape, SurfacePoint};
pub use triangle::triangulate;
pub use world::World;

#[cfg(test)]
mod tests;
