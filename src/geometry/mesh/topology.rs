//! Checks whether a mesh can bound a volume of glass: it must be watertight (closed), consistently wound and facing
//! outwards.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::MeshData;
use crate::parallel::{self, Distinct};

#[derive(Clone, Copy, Debug)]
pub struct MeshTopology {
    /// The number of edges that are not matched by one running the other way. They mark holes, or faces wound against
    /// their neighbours.
    pub open_edges: usize,
    pub is_inside_out: bool,
    /// Whether the mesh has several shells, or non-manifold edges with more than two faces.
    pub may_touch_itself: bool,
}

impl MeshData {
    /// Numbers the distinct positions of the vertices.
    pub(super) fn welded(&self) -> Distinct {
        // Adding zero turns -0 into 0.
        Distinct::of(self.positions.len(), |vertex| (self.positions[vertex] + 0.0).to_array().map(f32::to_bits))
    }

    /// Six times the volume within the triangles, which is negative if they face inwards.
    fn signed_volume(&self) -> f64 {
        let (origin, count) = (self.triangle_positions(0)[0], self.triangles.len());
        let of_triangle = |triangle: usize| {
            let [a, b, c] = self.triangle_positions(triangle).map(|corner| corner - origin);
            a.dot(b.cross(c))
        };
        parallel::sum(count, of_triangle)
    }
}

/// A directed edge, packed so that it sorts next to all the others between its two vertices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HalfEdge(u64);

impl HalfEdge {
    /// The edge of a triangle that has two corners at the same place. It sorts last.
    const DEGENERATE: Self = Self(u64::MAX);

    fn new(from: u32, to: u32) -> Self {
        Self(u64::from(from.min(to)) << 32 | u64::from(from.max(to)) << 1 | u64::from(from < to))
    }

    /// The lower vertex and the higher one.
    fn ends(self) -> [u32; 2] {
        [(self.0 >> 32) as u32, self.0 as u32 >> 1]
    }

    fn is_rising(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The sets of connected vertices, by a union-find that all threads share. Each vertex points to a lower one in its
/// set, or else to itself.
struct Shells(Vec<AtomicU32>);

impl Shells {
    /// The lowest vertex that is known to be connected to `vertex`. The path to it is halved.
    fn root(&self, mut vertex: u32) -> u32 {
        loop {
            let parent = self.0[vertex as usize].load(Relaxed);
            let grandparent = self.0[parent as usize].load(Relaxed);
            if parent == grandparent {
                return parent;
            }
            self.0[vertex as usize].store(grandparent, Relaxed);
            vertex = grandparent;
        }
    }

    fn join(&self, mut ends: [u32; 2]) {
        loop {
            ends = ends.map(|vertex| self.root(vertex));
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            if low == high || self.0[high as usize].compare_exchange(high, low, Relaxed, Relaxed).is_ok() {
                return;
            }
        }
    }
}

impl MeshTopology {
    pub fn of(mesh: &MeshData) -> Self {
        let welded = mesh.welded();
        let edges_of = |triangle: usize| {
            let [a, b, c] = mesh.triangles[triangle].map(|vertex| welded.numbers[vertex as usize]);
            match a != b && b != c && c != a {
                true => [HalfEdge::new(a, b), HalfEdge::new(b, c), HalfEdge::new(c, a)],
                false => [HalfEdge::DEGENERATE; 3],
            }
        };
        let mut edges = parallel::from_fn(mesh.triangles.len(), edges_of).into_flattened();
        edges.par_sort_unstable();
        edges.truncate(edges.partition_point(|&edge| edge != HalfEdge::DEGENERATE));

        let shells = Shells(parallel::from_fn(welded.firsts.len(), |vertex| AtomicU32::new(vertex as u32)));
        let is_first = |&at: &usize| at == 0 || edges[at - 1].ends() != edges[at].ends();
        let examine = |first: usize| {
            let ends = edges[first].ends();
            shells.join(ends);
            let twins = edges[first..].iter().take_while(|edge| edge.ends() == ends);
            let (count, rising) = twins.fold((0, 0), |sums, edge| (sums.0 + 1, sums.1 + usize::from(edge.is_rising())));
            (usize::from(2 * rising != count), count > 2)
        };
        let both = |a: (usize, bool), b: (usize, bool)| (a.0 + b.0, a.1 || b.1);
        let examined = parallel::map_runs(edges.len(), |run| run.filter(is_first).map(examine).fold((0, false), both));
        let (open_edges, is_branched) = examined.into_iter().fold((0, false), both);
        let is_in_pieces =
            parallel::position(edges.len(), |at| shells.root(edges[at].ends()[0]) != edges[0].ends()[0]).is_some();

        let is_inside_out = open_edges == 0 && mesh.signed_volume() < 0.0;
        Self { open_edges, is_inside_out, may_touch_itself: is_branched || is_in_pieces }
    }
}
