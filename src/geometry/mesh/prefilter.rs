//! A conservative prefilter that finds which triangles of a small mesh a ray's line may cross, by testing sixteen at a
//! time in `f32`. It has none of the unpredictable branches of a BVH, which is what counts for a ray that bounces many
//! times inside a gem.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::MeshData;
use crate::geometry::triangle::{ShearedRay, area_vector};
use crate::math::{Bounds, DVec3, Ray};

const GROUP_SIZE: usize = 16;
pub const MAX_TRIANGLES: usize = 256;
/// A bound on the rounding error in the edge functions of a triangle that the line crosses, once the mesh is scaled to
/// the unit cube.
const SLACK: f32 = 2e-5;

/// The coordinates of sixteen triangles, indexed by vertex, axis and triangle.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct TriangleGroup([[[f32; GROUP_SIZE]; 3]; 3]);

#[derive(Debug)]
pub struct TrianglePrefilter {
    centre: DVec3,
    scale: f64,
    /// The mesh's bounds, with a margin for rounding.
    bounds: Bounds,
    groups: Vec<TriangleGroup>,
}

impl TrianglePrefilter {
    pub fn new(data: &MeshData, bounds: Bounds) -> Self {
        let (centre, scale) = ((bounds.min + bounds.max) / 2.0, 2.0 / (bounds.max - bounds.min).max_element());
        // NaN fails every comparison, so unused slots are never candidates.
        let mut groups =
            vec![TriangleGroup([[[f32::NAN; GROUP_SIZE]; 3]; 3]); data.triangles.len().div_ceil(GROUP_SIZE)];
        for part in (0..data.triangles.len())
            .filter(|&part| area_vector(data.triangle_positions(part)).try_normalize().is_some())
        {
            for (axes, corner) in groups[part / GROUP_SIZE].0.iter_mut().zip(data.triangle_positions(part)) {
                let slot = part % GROUP_SIZE;
                [axes[0][slot], axes[1][slot], axes[2][slot]] = ((corner - centre) * scale).as_vec3().to_array();
            }
        }
        Self { centre, scale, bounds: bounds.expanded(DVec3::splat(1e-6 * bounds.magnitude())), groups }
    }

    /// Whether `ray` meets the mesh's own box before `t_max`. The box round an instance that is turned is far larger.
    #[inline(always)]
    pub fn may_be_reached(&self, ray: &Ray, t_max: f64) -> bool {
        ray.meets(&self.bounds, t_max)
    }

    /// A mask with a bit set for each triangle that the ray may hit. It includes every one that the exact test would
    /// hit.
    #[inline(always)]
    pub fn candidates<S: Simd>(&self, simd: S, ray: &ShearedRay) -> [u64; MAX_TRIANGLES / 64] {
        let [x, y, z] = [ray.axes[0].min(2), ray.axes[1].min(2), ray.axes[2].min(2)];
        let [across, down, _] = ray.shear_point(self.centre);
        let offsets = [(across * self.scale) as f32, (down * self.scale) as f32];
        let (slopes, mut found) =
            ([-ray.slopes()[0] as f32, -ray.slopes()[1] as f32], [0_u16; MAX_TRIANGLES / GROUP_SIZE]);
        for number in 0..self.groups.len().min(found.len()) {
            let [a, b, c] = &self.groups[number].0;
            let view = PrefilterRay { simd, axes: [x, y, z], offsets, slopes };
            let (a, b, c) = (view.project(a), view.project(b), view.project(c));
            let (u, v, w) =
                (c[0].mul_sub(b[1], c[1] * b[0]), a[0].mul_sub(c[1], a[1] * c[0]), b[0].mul_sub(a[1], b[1] * a[0]));
            found[number] = (u.min(v).min(w).simd_ge(-SLACK) | u.max(v).max(w).simd_le(SLACK)).to_bitmask() as u16;
        }
        std::array::from_fn(|word| {
            (0..4).fold(0, |bits, part| bits | u64::from(found[4 * word + part]) << (GROUP_SIZE * part))
        })
    }
}

/// A [`ShearedRay`] in the prefilter's centred and scaled space.
struct PrefilterRay<S> {
    simd: S,
    axes: [usize; 3],
    offsets: [f32; 2],
    slopes: [f32; 2],
}

impl<S: Simd> PrefilterRay<S> {
    /// The two perpendicular offsets of sixteen vertices from the ray, in its sheared space.
    #[inline(always)]
    fn project(&self, corners: &[[f32; GROUP_SIZE]; 3]) -> [f32x16<S>; 2] {
        let Self { simd, axes: [x, y, z], offsets, slopes } = *self;
        let depth = f32x16::from_slice(simd, &corners[z]);
        [
            depth.mul_add(slopes[0], f32x16::from_slice(simd, &corners[x]) + offsets[0]),
            depth.mul_add(slopes[1], f32x16::from_slice(simd, &corners[y]) + offsets[1]),
        ]
    }
}
