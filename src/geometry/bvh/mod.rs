//! A bounding volume hierarchy with eight children to a node, tested in one SIMD step.
//!
//! Boxes are `f32` and rays `f64`. Every rounding on the way errs towards a hit, so the tree loses nothing.

mod build;
mod convoy;
mod traverse;

pub use build::Item;
pub use convoy::Convoy;
pub use traverse::{Stack, StackEntry, Visitor};

const WIDTH: usize = 8;

/// The builder keeps to this many levels, which bounds the traversal stack.
const MAX_DEPTH: usize = 32;

/// Set in a child's number when it counts leaves and not nodes.
const LEAF: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Node {
    /// Low x, y, z and high x, y, z of each child. An unused child's box is inside out.
    planes: [[f32; WIDTH]; 6],
    children: [u32; WIDTH],
}

#[derive(Clone, Debug)]
pub struct Bvh<Leaf> {
    /// The root is first.
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
}
