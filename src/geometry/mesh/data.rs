//! An indexed triangle mesh as a file gives it, before any acceleration structure is built.

use glam::{U16Vec4, Vec2, Vec3, Vec4};

use crate::math::DVec3;
use crate::parallel::{self, Distinct};

/// Vertex attributes and triangles. The triangles index into `positions`, whose coordinates are finite. Each other
/// attribute has one entry for each position, or is empty.
#[derive(Clone, Debug, Default)]
pub struct MeshData {
    pub positions: Vec<Vec3>,
    /// The point from which the positions are measured, if the file's own are too far out for `f32`. Whatever places
    /// the mesh adds this offset.
    pub origin: DVec3,
    /// The vertex normals. A zero normal leaves its triangles flat shaded.
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub second_uvs: Vec<Vec2>,
    /// The linear RGBA of each vertex, in 16 bits.
    pub colours: Vec<U16Vec4>,
    /// The tangents for normal mapping. xyz is the map's red axis, and w is the sign by which the normal crossed with
    /// that axis gives the green one.
    pub tangents: Vec<Vec4>,
    pub triangles: Vec<[u32; 3]>,
}

fn gather<T: Copy + Send + Sync>(list: &[T], vertices: &[u32]) -> Vec<T> {
    parallel::from_fn(if list.is_empty() { 0 } else { vertices.len() }, |at| list[vertices[at] as usize])
}

/// Appends the attribute `more` to `list`. `counts` are the vertex counts of the two meshes, and zeros fill in for a
/// mesh that lacks the attribute.
fn extend<T: Copy + Default>(list: &mut Vec<T>, more: &[T], counts: [usize; 2]) {
    if !list.is_empty() || !more.is_empty() {
        list.resize(counts[0], T::default());
        list.extend(more);
        list.resize(counts[0] + counts[1], T::default());
    }
}

impl MeshData {
    #[inline(always)]
    pub(super) fn triangle_positions(&self, triangle: usize) -> [DVec3; 3] {
        let [a, b, c] = self.triangles[triangle];
        [self.positions[a as usize].into(), self.positions[b as usize].into(), self.positions[c as usize].into()]
    }

    /// A mesh made of the listed `vertices` of this one, and of `triangles` that index into that list.
    fn with_vertices(&self, vertices: &[u32], triangles: Vec<[u32; 3]>) -> Self {
        Self {
            positions: gather(&self.positions, vertices),
            origin: self.origin,
            normals: gather(&self.normals, vertices),
            uvs: gather(&self.uvs, vertices),
            second_uvs: gather(&self.second_uvs, vertices),
            colours: gather(&self.colours, vertices),
            tangents: gather(&self.tangents, vertices),
            triangles,
        }
    }

    /// The mesh made of these `triangles`, with a vertex of its own for each corner of each.
    pub fn with_separate_corners(&self, triangles: &[[u32; 3]]) -> Self {
        let own = parallel::from_fn(triangles.len(), |triangle| [0, 1, 2].map(|corner| 3 * triangle as u32 + corner));
        self.with_vertices(triangles.as_flattened(), own)
    }

    /// The submesh made of these `triangles`, with only the vertices that they use.
    pub fn submesh(&self, triangles: &[[u32; 3]]) -> Self {
        let corners = triangles.as_flattened();
        let Distinct { firsts, numbers } = Distinct::of(corners.len(), |corner| [corners[corner], 0, 0]);
        let own = parallel::from_fn(triangles.len(), |triangle| numbers.as_chunks().0[triangle]);
        self.with_vertices(&gather(corners, &firsts), own)
    }

    /// Appends the vertices and triangles of `other`, which must have the same origin.
    pub fn append(&mut self, other: &Self) {
        let counts = [self.positions.len(), other.positions.len()];
        extend(&mut self.positions, &other.positions, counts);
        extend(&mut self.normals, &other.normals, counts);
        extend(&mut self.uvs, &other.uvs, counts);
        extend(&mut self.second_uvs, &other.second_uvs, counts);
        extend(&mut self.colours, &other.colours, counts);
        extend(&mut self.tangents, &other.tangents, counts);
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|corner| corner + counts[0] as u32)));
    }
}
