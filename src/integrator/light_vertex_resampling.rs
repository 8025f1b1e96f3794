//! Picks the light vertex that a camera vertex connects to, by resampled importance sampling (Talbot, Cline and Egbert
//! 2005): from a group of sixteen, by the geometry term between them.
//!
//! Their power is left out. The emission guide has given the most power to the vertices that are least likely to be seen.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use glam::Vec3;

use super::light_vertices::{LightVertex, StoredInteraction};
use crate::math::{DVec3, quantile};
use crate::simd::Simd;

const GROUP_SIZE: usize = 16;
/// This is added to each cosine, so that every vertex can be picked from behind, as a smooth normal may need.
const MIN_COSINE: f32 = 0.02;
/// A vertex counts as no nearer than this fraction of the size of the lit region. MIS gives a nearer one little weight.
const MIN_DISTANCE: f64 = 0.5;

/// Sixteen light vertices, with positions in units of the lit region.
#[derive(Clone, Default)]
struct VertexGroup {
    positions: [[f32; GROUP_SIZE]; 3],
    /// The normal on the lit side of an opaque surface, and zero for any other vertex.
    normals: [[f32; GROUP_SIZE]; 3],
    /// What is added to the cosine with that normal. It is 0 in an unused slot, which is then never picked.
    ambients: [f32; GROUP_SIZE],
}

pub struct LightVertexSampler {
    vertices: Vec<LightVertex>,
    groups: Vec<VertexGroup>,
    centre: DVec3,
    inverse_size: f64,
}

impl LightVertexSampler {
    pub fn new(vertices: Vec<LightVertex>) -> Self {
        let points = || vertices.iter().step_by(vertices.len() / 64 + 1).map(LightVertex::point);
        let centre = DVec3::from_array([0, 1, 2].map(|axis| quantile(points().map(|point| point[axis]), 0.5)));
        let inverse_size = 1.0 / quantile(points().map(|point| point.distance(centre)), 0.5).max(1e-30);
        let mut groups = vec![VertexGroup::default(); vertices.len().div_ceil(GROUP_SIZE)];
        let count = groups.len();
        // The vertices of a wavefront come bounce by bounce, so they are dealt out to make the groups alike.
        for (index, vertex) in vertices.iter().enumerate() {
            let (group, slot) = (&mut groups[index % count], index / count);
            let normal = match &vertex.interaction {
                StoredInteraction::Surface(interaction, ..) if interaction.is_opaque => interaction.normal.as_vec3(),
                StoredInteraction::Surface(..) | StoredInteraction::Medium { .. } => Vec3::ZERO,
            };
            let position = relative_position(vertex.point(), centre, inverse_size);
            for axis in 0..3 {
                (group.positions[axis][slot], group.normals[axis][slot]) = (position[axis], normal[axis]);
            }
            group.ambients[slot] = if normal == Vec3::ZERO { 0.25 } else { MIN_COSINE };
        }
        Self { vertices, groups, centre, inverse_size }
    }

    /// Picks a vertex for a connection from `point`, with the weight that makes it stand for all. `normal` is on the
    /// side from which `point` gathers light, or zero if that is any.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, (point, normal): (DVec3, Vec3), u: f64) -> Option<(&LightVertex, f64)> {
        let count = self.groups.len();
        let number = (u * count as f64) as usize;
        let (group, point) = (self.groups.get(number)?, relative_position(point, self.centre, self.inverse_size));
        let zero = f32x16::splat(simd, 0.0);
        let (mut squared_distances, mut near_cosines, mut far_cosines) = (zero + 1e-20, zero, zero);
        for axis in 0..3 {
            let offsets = f32x16::from_slice(simd, &group.positions[axis]) - point[axis];
            squared_distances += offsets * offsets;
            near_cosines += offsets * normal[axis];
            far_cosines -= offsets * f32x16::from_slice(simd, &group.normals[axis]);
        }
        let distances = squared_distances.sqrt();
        let cosines = (near_cosines.max(0.0) + distances * MIN_COSINE) / distances
            * (far_cosines.max(0.0) / distances + f32x16::from_slice(simd, &group.ambients));
        let weights = cosines / (squared_distances + MIN_DISTANCE.powi(2) as f32);
        let (mut sum, weights) = (0.0, weights.to_array());
        let sums = weights.map(|weight| {
            sum += weight;
            sum
        });
        let wanted = (u * count as f64 - number as f64) as f32 * sum;
        let slot = sums.iter().filter(|&&below| below <= wanted).count();
        let vertex = self.vertices.get(slot * count + number).filter(|_| slot < GROUP_SIZE)?;
        Some((vertex, count as f64 * f64::from(sum) / f64::from(weights[slot])))
    }
}

/// The clamp keeps the weights of the furthest vertices within the range of `f32`.
#[inline(always)]
fn relative_position(point: DVec3, centre: DVec3, inverse_size: f64) -> Vec3 {
    ((point - centre) * inverse_size).clamp(DVec3::splat(-1e8), DVec3::splat(1e8)).as_vec3()
}
