//! Patterns: values from 0 to 1 over a surface or through space, which are the weights of blended textures.

use std::sync::Arc;

use super::noise::{self, floor_and_fraction};
use super::{ImageTexture, TextureChannel, TextureCoords, VoxelGrid};
use crate::math::{Bounds, DVec2, DVec3, Transform};

/// A ramp counts as this many details.
const GRADIENT_DETAILS: f64 = 4.0;

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    /// The values of `pattern_kind` that map to 0 and 1. The result is clamped beyond them.
    pub levels: [f64; 2],
    /// Whether a three-dimensional pattern is fixed in world space, rather than in object space.
    pub is_in_world: bool,
    /// The transform from the pattern's own space to that world or object space.
    pub transform: Transform,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    /// A checkerboard in texture coordinates, whose cell at (0, 0) has the value 0.
    Checker {
        count: DVec2,
    },
    /// A linear ramp from 0 at one point to 1 at the other.
    Gradient {
        from: DVec3,
        to: DVec3,
    },
    Solid {
        kind: SolidPattern,
        size: DVec3,
        octaves: u32,
        swirl: f64,
        seed: u32,
    },
    Image(ImageTexture, TextureChannel),
    /// A voxel grid that fills a box. The value outside the box is 0.
    Grid(Arc<VoxelGrid>, Bounds),
}

#[derive(Clone, Copy, Debug)]
pub enum SolidPattern {
    Checker,
    Noise,
    Fractal { gain: f64 },
    Turbulence,
    Blotch,
    Marble,
    Wood,
}

impl SolidPattern {
    fn eval(self, point: DVec3, octaves: u32, seed: u32) -> f64 {
        // Wood's rings must keep their axis, so every seed is another offset along y.
        let point = point + DVec3::Y * 1009.0 * f64::from(seed);
        match self {
            // The nudge keeps a face that lies between two cells from speckling.
            Self::Checker => {
                ((point + 1e-7).to_array().iter().fold(0, |parity, &along| parity ^ floor_and_fraction(along).0) & 1)
                    as f64
            }
            Self::Noise => noise::blobs(point, octaves),
            Self::Fractal { gain } => noise::fbm(point, octaves, gain),
            Self::Turbulence => noise::turbulence(point, octaves),
            Self::Blotch => noise::blotch(point, octaves),
            Self::Marble => noise::marble(point, octaves),
            Self::Wood => noise::wood(point, octaves),
        }
    }
}

impl From<PatternKind> for Pattern {
    fn from(pattern_kind: PatternKind) -> Self {
        Self { kind: pattern_kind, levels: [0.0, 1.0], is_in_world: false, transform: Transform::IDENTITY }
    }
}

impl Pattern {
    /// See [`ScalarTexture::detail_rate`](super::ScalarTexture::detail_rate).
    pub(super) fn detail_rate(&self, world_from_object: &Transform, direction: DVec3, slope: f64) -> f64 {
        let to_pattern = |vector: DVec3| {
            let at = |point: DVec3| {
                self.transform.point_to_object(if self.is_in_world {
                    point
                } else {
                    world_from_object.point_to_object(point)
                })
            };
            at(vector) - at(DVec3::ZERO)
        };
        let in_details = |vector: DVec3| match &self.kind {
            PatternKind::Gradient { from, to } => {
                (to_pattern(vector).dot(to - from) / from.distance_squared(*to)).abs() * GRADIENT_DETAILS
            }
            PatternKind::Grid(grid, Bounds { min, max }) => {
                (to_pattern(vector) / (max - min) * DVec3::from(grid.counts.map(|count| (count - 1) as f64))).length()
            }
            PatternKind::Solid { kind: SolidPattern::Checker, .. }
            | PatternKind::Checker { .. }
            | PatternKind::Image(..) => f64::INFINITY,
            PatternKind::Solid { size, octaves, swirl, .. } => {
                (to_pattern(vector) / size).length() * f64::from(1 << octaves.clamp(&1, &6)) * (1.0 + swirl.abs())
            }
        };
        in_details(direction)
            + if slope > 0.0 { slope * DVec3::from(DVec3::AXES.map(in_details)).length() } else { 0.0 }
    }

    pub(super) fn eval(&self, coords: &TextureCoords) -> f64 {
        let point = self.transform.point_to_object(match self.kind {
            PatternKind::Checker { .. } => coords.uv.extend(0.0),
            _ if self.is_in_world => coords.world_point,
            _ => coords.object_point,
        });
        let value = match &self.kind {
            PatternKind::Checker { count } => {
                let cell = point.truncate() * count;
                ((floor_and_fraction(cell.x).0 ^ floor_and_fraction(cell.y).0) & 1) as f64
            }
            PatternKind::Gradient { from, to } => (point - from).dot(to - from) / from.distance_squared(*to),
            &PatternKind::Solid { kind, size, octaves, swirl, seed } => {
                kind.eval(noise::domain_warp(point / size, swirl), octaves, seed)
            }
            PatternKind::Image(image, channel) => channel.of(image.eval(coords)),
            PatternKind::Grid(grid, Bounds { min, max }) => grid.eval((point - min) / (max - min)),
        };
        ((value - self.levels[0]) / (self.levels[1] - self.levels[0])).clamp(0.0, 1.0)
    }
}
