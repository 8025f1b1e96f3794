//! Triangle meshes. Vertices are stored as `f32`, as files hold them, and tested against rays in `f64`.

mod data;
mod prefilter;
mod smooth;
mod terrain;
mod topology;

use std::sync::{Arc, OnceLock};

pub use data::MeshData;
use fearless_simd::f64x4;
use fearless_simd::prelude::*;
use glam::DVec4;
use prefilter::TrianglePrefilter;
pub use topology::MeshTopology;

use super::bvh::{Bvh, BvhItem, LeafVisitor, RayStream, TraversalEntry};
use super::surface::{AreaSampled, Surface};
use super::triangle::{ShearedRay, area_vector, barycentric, edge_functions};
use super::{Hit, HitSink};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray, map_array};
use crate::parallel;
use crate::sampling::{DiscreteDistribution, warp};
use crate::simd::simd;

const MAX_FLAT_FACES: usize = 1024;

/// A BVH leaf of up to four triangles. Its coordinates are indexed by vertex, axis and triangle.
#[derive(Clone, Copy, Debug)]
struct TriangleLeaf {
    coordinates: [[[f32; 4]; 3]; 3],
    parts: [u32; 4],
}

/// The acceleration structure by which a ray finds the triangles of a mesh.
#[derive(Debug)]
enum MeshAccelerator {
    Prefilter(TrianglePrefilter),
    Bvh(Bvh<TriangleLeaf>),
}

#[derive(Debug)]
pub struct Mesh {
    data: MeshData,
    bounds: Bounds,
    accelerator: MeshAccelerator,
    areas: OnceLock<DiscreteDistribution>,
    topology: OnceLock<MeshTopology>,
    reversed: OnceLock<Option<Arc<Self>>>,
}

impl Mesh {
    /// Returns `None` if every triangle is degenerate.
    pub fn new(data: MeshData) -> Option<Self> {
        let count = data.triangles.len();
        let has_area =
            parallel::from_fn(count, |part| area_vector(data.triangle_positions(part)).try_normalize().is_some());
        let bounds_of = |part: usize| Bounds::around(data.triangle_positions(part));
        let runs =
            parallel::map_runs(count, |run| run.filter(|&part| has_area[part]).map(bounds_of).reduce(Bounds::union));
        let bounds = runs.into_iter().flatten().reduce(Bounds::union)?;
        let indexed = |data, accelerator| {
            let (areas, topology, reversed) = Default::default();
            Some(Self { data, bounds, accelerator, areas, topology, reversed })
        };
        if count <= prefilter::MAX_TRIANGLES {
            let prefilter = TrianglePrefilter::new(&data, bounds);
            return indexed(data, MeshAccelerator::Prefilter(prefilter));
        }
        let mut items = parallel::from_fn(count, |part| BvhItem::new(bounds_of(part), part as u32));
        if has_area.contains(&false) {
            items.retain(|item| has_area[item.id as usize]);
        }
        let bvh = Bvh::build(items, 4, |items| {
            // NaN fails every comparison, so unused slots are never hit.
            let mut leaf = TriangleLeaf { coordinates: [[[f32::NAN; 4]; 3]; 3], parts: [0; 4] };
            for (slot, item) in items.iter().enumerate() {
                leaf.parts[slot] = item.id;
                for (axes, vertex) in leaf.coordinates.iter_mut().zip(data.triangles[item.id as usize]) {
                    [axes[0][slot], axes[1][slot], axes[2][slot]] = data.positions[vertex as usize].to_array();
                }
            }
            leaf
        });
        indexed(data, MeshAccelerator::Bvh(bvh))
    }

    pub fn data(&self) -> &MeshData {
        &self.data
    }

    /// The barycentric interpolation at `point` of the values that `of_vertex` gives at the vertices of triangle
    /// `part`.
    fn interpolate(&self, point: DVec3, part: u32, of_vertex: impl Fn(usize) -> DVec4) -> DVec4 {
        let weights = barycentric(self.data.triangle_positions(part as usize), point);
        let [a, b, c] = self.data.triangles[part as usize];
        of_vertex(a as usize) * weights[0] + of_vertex(b as usize) * weights[1] + of_vertex(c as usize) * weights[2]
    }

    #[inline]
    pub fn second_uv(&self, point: DVec3, part: u32) -> Option<DVec2> {
        let uvs = Some(&self.data.second_uvs).filter(|uvs| !uvs.is_empty())?;
        Some(
            self.interpolate(point, part, |vertex| uvs[vertex].as_dvec2().extend(0.0).extend(0.0))
                .truncate()
                .truncate(),
        )
    }

    /// The interpolated vertex colour, which is white if the mesh has none.
    #[inline]
    pub fn vertex_colour(&self, point: DVec3, part: u32) -> glam::U16Vec4 {
        if self.data.colours.is_empty() {
            return glam::U16Vec4::MAX;
        }
        (self.interpolate(point, part, |vertex| self.data.colours[vertex].as_dvec4()) + 0.5).as_u16vec4()
    }

    /// The interpolated tangent for normal mapping, if there is one. See [`MeshData::tangents`].
    pub fn tangent(&self, point: DVec3, part: u32) -> Option<DVec4> {
        let tangents = Some(&self.data.tangents).filter(|tangents| !tangents.is_empty())?;
        Some(self.interpolate(point, part, |vertex| tangents[vertex].as_dvec4()))
            .filter(|tangent| tangent.w.abs() > 0.5)
    }

    /// The mesh's topology. It is computed on first use, since only glass needs it.
    pub fn topology(&self) -> &MeshTopology {
        parallel::get_or_init(&self.topology, || MeshTopology::of(&self.data))
    }

    /// A copy of the mesh with the winding of every triangle reversed. It is built on first use.
    pub fn reversed(&self) -> Option<Arc<Self>> {
        let reverse = || {
            let mut data = self.data.clone();
            data.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
            Self::new(data).map(Arc::new)
        };
        parallel::get_or_init(&self.reversed, reverse).clone()
    }

    pub fn part_count(&self) -> u32 {
        self.data.triangles.len() as u32
    }

    /// See [`Shape::flat_faces`](super::Shape::flat_faces).
    pub(super) fn flat_faces(&self) -> Option<Vec<(DVec3, Vec<DVec3>)>> {
        let corners = |part: usize| self.data.triangle_positions(part);
        let parts = (0..self.data.triangles.len()).filter(|&part| area_vector(corners(part)).try_normalize().is_some());
        let is_flat = |part: usize| {
            let normals = self.data.triangles[part].map(|vertex| self.data.normals.get(vertex as usize));
            let own = area_vector(corners(part)).normalize();
            normals.iter().flatten().all(|normal| normal.as_dvec3().cross(own).length() < 1e-5)
        };
        (self.data.triangles.len() <= MAX_FLAT_FACES && parts.clone().all(is_flat))
            .then(|| parts.map(|part| (area_vector(corners(part)), corners(part).to_vec())).collect())
    }

    /// Whether the mesh is too large for the processor's cache.
    pub(super) fn is_huge(&self) -> bool {
        self.data.triangles.len() > 1 << 16
    }

    pub(super) fn has_bvh(&self) -> bool {
        matches!(self.accelerator, MeshAccelerator::Bvh(_))
    }

    /// Intersects a stream of rays, offering each ray's hits to its sink, and returns the rays with their sinks. The
    /// mesh must [have a BVH](Self::has_tree).
    #[simd]
    pub(super) fn intersect_stream<S: Simd, K: HitSink>(
        &self,
        simd: S,
        stream: &mut RayStream,
        rays: impl Iterator<Item = (Ray, K)>,
    ) -> Vec<TriangleLeafVisitor<S, K>> {
        let MeshAccelerator::Bvh(bvh) = &self.accelerator else { unreachable!("the mesh has a tree") };
        let mut tests = Vec::with_capacity(rays.size_hint().0);
        stream.clear();
        for (ray, sink) in rays {
            stream.push(&ray, sink.t_max());
            tests.push(TriangleLeafVisitor { simd, ray: ShearedRay::new(&ray), sink });
        }
        bvh.traverse_stream(simd, stream, &mut tests);
        tests
    }

    /// Reads a triangle into the processor's cache.
    #[inline(always)]
    pub(super) fn prefetch_triangle(&self, part: u32) {
        std::hint::black_box(self.data.triangle_positions(part as usize).iter().map(|corner| corner.x).sum::<f64>());
    }

    /// A conservative overlap test: false only if no triangle reaches into `ball`.
    pub(super) fn may_overlap(&self, ball: BoundingSphere) -> bool {
        let is_near = |part: u32| {
            let corners = self.data.triangle_positions(part as usize);
            Bounds::around(corners).overlaps(ball.bounds())
                && (ball.centre - corners[0]).dot(area_vector(corners).normalize()).abs() <= ball.radius
        };
        match &self.accelerator {
            MeshAccelerator::Prefilter(_) => (0..self.part_count()).any(is_near),
            MeshAccelerator::Bvh(bvh) => bvh.overlapping(ball.bounds()).flat_map(|leaf| leaf.parts).any(is_near),
        }
    }

    fn areas(&self) -> &DiscreteDistribution {
        self.areas.get_or_init(|| DiscreteDistribution::new(self.area_vectors().map(DVec3::length)))
    }

    /// Each triangle's unit normal times its area.
    pub fn area_vectors(&self) -> impl Iterator<Item = DVec3> {
        (0..self.data.triangles.len()).map(|part| area_vector(self.data.triangle_positions(part)) / 2.0)
    }

    /// A lower bound on the distance from `point` to any triangle, up to `limit`.
    pub(super) fn clearance(&self, point: DVec3, limit: f64) -> f64 {
        let nearer = |least: f64, part: u32| {
            let corners = self.data.triangle_positions(part as usize);
            let to_bounds = Bounds::around(corners).signed_distance(point);
            if to_bounds >= least {
                return least;
            }
            least.min(to_bounds.max((point - corners[0]).dot(area_vector(corners).normalize_or_zero()).abs()))
        };
        match &self.accelerator {
            MeshAccelerator::Bvh(bvh) => {
                bvh.clearance(point, limit, &|leaf, least| leaf.parts.into_iter().fold(least, nearer))
            }
            MeshAccelerator::Prefilter(_) => (0..self.part_count()).fold(limit, nearer),
        }
    }

    #[simd]
    pub(super) fn intersect<S: Simd, K: HitSink>(
        &self,
        simd: S,
        ray: &Ray,
        stack: &mut [TraversalEntry],
        sink: &mut K,
    ) {
        let prefilter = match &self.accelerator {
            MeshAccelerator::Bvh(bvh) => {
                return bvh.traverse(
                    simd,
                    ray,
                    stack,
                    &mut TriangleLeafVisitor { simd, ray: ShearedRay::new(ray), sink },
                );
            }
            MeshAccelerator::Prefilter(prefilter) => prefilter,
        };
        if !prefilter.may_be_reached(ray, sink.t_max()) {
            return;
        }
        let sheared = ShearedRay::new(ray);
        for (first, mut candidates) in (0..).step_by(64).zip(prefilter.candidates(simd, &sheared)) {
            while candidates != 0 {
                let part = first + candidates.trailing_zeros();
                candidates &= candidates - 1;
                let [a, b, c] = self.data.triangle_positions(part as usize);
                let ([u, v, w], scaled_distance) =
                    edge_functions(sheared.shear_point(a), sheared.shear_point(b), sheared.shear_point(c));
                if ((u >= 0.0) & (v >= 0.0) & (w >= 0.0)) | ((u <= 0.0) & (v <= 0.0) & (w <= 0.0)) {
                    sink.offer(Hit { distance: scaled_distance / (u + v + w), part, entering: u + v + w > 0.0 });
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn shading_normal(&self, point: DVec3, part: u32) -> Option<DVec3> {
        if self.data.normals.is_empty() { None } else { self.interpolated_normal(point, part) }
    }

    /// The object-space offset that lifts `point` to the barycentric mean of its projections onto the tangent planes at
    /// the triangle's vertices, on the side that `normal` faces. It is zero where the smooth surface that the vertex
    /// normals describe curves the other way (Hanika, "Hacking the Shadow Terminator", 2021).
    pub fn terminator_offset(&self, point: DVec3, part: u32, normal: DVec3) -> DVec3 {
        let corners = self.data.triangle_positions(part as usize);
        let (weights, vertices) = (barycentric(corners, point), self.data.triangles[part as usize]);
        let step = |corner: usize| {
            let own = self.data.normals.get(vertices[corner] as usize)?.as_dvec3().try_normalize()?;
            let own = own * own.dot(normal).signum();
            Some(own * ((corners[corner] - point).dot(own).max(0.0) * weights[corner]))
        };
        (0..3).filter_map(step).sum()
    }

    fn interpolated_normal(&self, point: DVec3, part: u32) -> Option<DVec3> {
        let weights = barycentric(self.data.triangle_positions(part as usize), point);
        let normal = |corner: usize| self.data.normals[self.data.triangles[part as usize][corner] as usize].as_dvec3();
        let [a, b, c] = [normal(0), normal(1), normal(2)];
        Some(a * weights.x + b * weights.y + c * weights.z).filter(|normal| normal.length_squared() > 1e-12)
    }
}

/// The visitor that intersects one ray with the four triangles of a BVH leaf at once.
pub(super) struct TriangleLeafVisitor<S, K> {
    simd: S,
    ray: ShearedRay,
    pub sink: K,
}

impl<S: Simd, K> TriangleLeafVisitor<S, K> {
    #[inline(always)]
    fn widened(&self, [a, b, c, d]: [f32; 4]) -> f64x4<S> {
        f64x4::from_slice(self.simd, &[a.into(), b.into(), c.into(), d.into()])
    }

    #[inline(always)]
    fn sheared(&self, corner: &[[f32; 4]; 3]) -> [f64x4<S>; 3] {
        let [x, y, z] = self.ray.axes;
        self.ray.shear([self.widened(corner[x]), self.widened(corner[y]), self.widened(corner[z])])
    }
}

impl<S: Simd, K: HitSink> LeafVisitor<TriangleLeaf> for TriangleLeafVisitor<S, K> {
    #[inline(always)]
    fn t_max(&self) -> f64 {
        self.sink.t_max()
    }

    #[inline(always)]
    fn visit(&mut self, leaf: &TriangleLeaf, _: &mut [TraversalEntry]) {
        let [a, b, c] = &leaf.coordinates;
        let ([u, v, w], scaled_distance) = edge_functions(self.sheared(a), self.sheared(b), self.sheared(c));
        let mut hits = (u.min(v).min(w).simd_ge(0.0) | u.max(v).max(w).simd_le(0.0)).to_bitmask();
        if hits == 0 {
            return;
        }
        let (sums, scaled_distances) = ((u + v + w).to_array(), scaled_distance.to_array());
        while hits != 0 {
            let slot = hits.trailing_zeros() as usize % 4;
            hits &= hits - 1;
            let distance = scaled_distances[slot] / sums[slot];
            self.sink.offer(Hit { distance, part: leaf.parts[slot], entering: sums[slot] > 0.0 });
        }
    }
}

impl Surface for Mesh {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn is_closed(&self) -> bool {
        self.topology().open_edges == 0
    }

    #[inline(always)]
    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let corners = self.data.triangle_positions(part as usize);
        let normal = area_vector(corners).normalize();
        (point - normal * (point - corners[0]).dot(normal), normal)
    }

    /// If the file has no texture coordinates, each triangle has (0, 0), (1, 0) and (0, 1) at its vertices.
    fn uv(&self, point: DVec3, part: u32) -> DVec2 {
        let weights = barycentric(self.data.triangle_positions(part as usize), point);
        if self.data.uvs.is_empty() {
            return DVec2::new(weights.y, weights.z);
        }
        let [a, b, c] =
            map_array(self.data.triangles[part as usize], |vertex| self.data.uvs[vertex as usize].as_dvec2());
        a * weights.x + b * weights.y + c * weights.z
    }
}

impl AreaSampled for Mesh {
    fn sample_breakpoints(&self) -> Vec<f64> {
        self.areas().cdf().to_vec()
    }

    fn area(&self) -> f64 {
        self.areas().total()
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let (part, along) = self.areas().sample(u.x);
        let ([a, b, c], weights) = (self.data.triangle_positions(part), warp::triangle(u.with_x(along)));
        (a * weights.x + b * weights.y + c * weights.z, part as u32)
    }

    fn invert_sample(&self, point: DVec3, part: u32) -> Option<DVec2> {
        let u = warp::invert_triangle(barycentric(self.data.triangle_positions(part as usize), point));
        Some(u.with_x(self.areas().invert_sample(part as usize, u.x)))
    }
}
