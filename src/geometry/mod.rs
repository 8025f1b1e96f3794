//! Shapes, instancing, the BVH and ray intersection. Nothing here knows of materials.

mod bvh;
mod clearance;
mod flat_faces;
mod hit;
mod hull;
mod interval;
pub mod mesh;
mod packet;
pub mod shape;
mod surface;
mod triangle;
mod world;

pub use bvh::TraversalStack;
pub use flat_faces::FlatFaces;
pub use hit::{Hit, HitSink, WorldHit};
pub use hull::{ConvexHull, HULL_CLEARANCE};
pub use packet::RayBatch;
pub use shape::{Instance, Shape, SurfacePoint};
pub use triangle::triangulate;
pub use world::World;

#[cfg(test)]
mod tests;
