//! A mask: the shadow of some objects on a plane across a wave, in Kirchhoff's approximation.
//!
//! Nothing is known of the objects but what rays tell, so any shape and any texture can be a mask.

use std::sync::Arc;

use super::extent::{Extent, SampleGrid};
use super::faces::{Face, MonochromaticScene};
use super::ray_transfer::ParaxialRay;
use super::source::{Carrier, Plane, SourcePlane};
use super::step::Step;
use crate::geometry::SurfacePoint;
use crate::math::{DVec2, Ray};
use crate::optics::jones::Jones;
use crate::parallel;
use crate::sampling::fibonacci_lattice;

/// The most points in a cell that an edge crosses, the fewest, and the most in all such cells together.
const EDGE_POINTS: [usize; 3] = [55, 5, 1 << 22];
/// Neighbours whose transmittances differ by more than this have an edge between them.
const EDGE_CONTRAST: f32 = 0.15;
/// The filter that makes up for averaging over a cell: the series of 1 / sinc in central differences, to the fourth.
const SHARPENING: [f32; 3] = [1.0 + 2.0 / 24.0 + 18.0 / 640.0, -1.0 / 24.0 - 12.0 / 640.0, 3.0 / 640.0];

/// Some objects as the rays of a wave's carrier project them onto a plane.
#[derive(Clone)]
pub struct Silhouette {
    pub plane: Plane,
    pub carrier: Carrier,
    pub objects: Vec<u32>,
    /// The depths from the plane between which the objects count.
    pub depths: [f64; 2],
    /// The object and the facet that the wave has left, which rays that start before it pass through.
    pub behind: Option<Face>,
}

/// The part of a silhouette that one face fills, or that is open.
#[derive(Clone)]
pub struct Mask {
    pub silhouette: Arc<Silhouette>,
    pub face: Face,
    /// The openings that are masks of their own.
    pub excluded: Vec<Extent>,
    /// For a face with a texture, its step and one that is only geometrical.
    pub pattern: Option<[Step; 2]>,
}

/// A mask's mean transmittance in each cell of a grid.
pub enum Raster {
    Coverage(Vec<[f32; 1]>),
    Jones(Vec<[f32; 8]>),
}

impl Silhouette {
    fn site(&self) -> SourcePlane {
        SourcePlane { plane: self.plane, carrier: self.carrier, chief: DVec2::ZERO }
    }

    /// The face that lies at a `position` of the plane, and the point of it.
    pub fn face_at(&self, scene: &MonochromaticScene, position: DVec2) -> (Face, Option<SurfacePoint>) {
        let Some(direction) = self.plane.direction(self.carrier.momentum(position), self.carrier.index) else {
            return (Face::Nothing, None);
        };
        let [near, far] = self.depths.map(|depth| depth / direction.dot(self.plane.frame.z));
        let (mut ray, mut length) =
            (Ray { origin: self.plane.point(position) + direction * near, direction }, far - near);
        for _ in 0..2 {
            let Some(found) = scene.hit_among(&ray, length, &|id| self.objects.contains(&id)) else { break };
            let (face, at) = scene.face_of(&ray, &found);
            if self.behind.is_none_or(|behind| behind != face) {
                return (face, Some(at));
            }
            let step = found.hit.distance * (1.0 + 1e-9) + 1e3 * scene.scene.world.instance(found.instance).error_bound;
            (ray.origin, length) = (ray.at(step), length - step);
        }
        (Face::Nothing, None)
    }

    /// The position in the plane that a `point` casts its shadow on.
    pub fn project(&self, point: crate::math::DVec3) -> DVec2 {
        let (local, index) = (self.plane.local(point), self.carrier.index);
        let spreading =
            super::ray_transfer::inverse(glam::DMat2::IDENTITY + self.carrier.curvature * (local.z / index));
        let improved = |position: DVec2, _| {
            let momentum = self.carrier.momentum(position);
            let slope = momentum / (index * index - momentum.length_squared()).max(1e-6).sqrt();
            position + spreading * (local.truncate() - position - slope * local.z)
        };
        Some((0..4).fold(local.truncate(), improved)).filter(|own| own.is_finite()).unwrap_or(local.truncate())
    }
}

fn norm_squared<const N: usize>(values: &[f32; N]) -> f32 {
    values.iter().map(|part| part * part).sum()
}

fn weighted_sum<const N: usize>(terms: impl Iterator<Item = ([f32; N], f32)>) -> [f32; N] {
    terms.fold([0.0; N], |sum, (values, weight)| std::array::from_fn(|at| sum[at] + values[at] * weight))
}

/// The mean of a `value` over each cell of a `grid`, filtered so that its low frequencies are those of the value itself.
/// Also returns the fraction of the value's square that the means have lost.
fn rasterise<const N: usize>(
    grid: &SampleGrid,
    warp: &(dyn Fn(DVec2) -> DVec2 + Sync),
    is_sharp: [bool; 2],
    value: &(dyn Fn(DVec2) -> [f32; N] + Sync),
) -> (Vec<[f32; N]>, f64) {
    let ([columns, rows], mut cells) =
        (grid.counts, parallel::from_fn(grid.len(), |at| value(warp(grid.point_of(at)))));
    let neighbour = |index: usize, axis: usize, step: isize| {
        let mut place = [index % columns, index / columns];
        place[axis] = place[axis].saturating_add_signed(step).min([columns, rows][axis] - 1);
        place[1] * columns + place[0]
    };
    let contrast = EDGE_CONTRAST.powi(2) * cells.iter().map(norm_squared).fold(0.0, f32::max);
    let is_on_edge = |&index: &usize| {
        let differs = |other: usize| {
            norm_squared(&weighted_sum([(cells[index], 1.0), (cells[other], -1.0)].into_iter())) > contrast
        };
        [(0, -1), (0, 1), (1, -1), (1, 1)].into_iter().any(|(axis, step)| differs(neighbour(index, axis, step)))
    };
    let edges = parallel::concat(&parallel::map_runs(grid.len(), |run| run.filter(is_on_edge).collect::<Vec<_>>()));
    let points = (EDGE_POINTS[2] / edges.len().max(1)).clamp(EDGE_POINTS[1], EDGE_POINTS[0]) as u32;
    let mean = |&index: &usize| {
        let centre = warp(grid.point_of(index));
        let offset = |point: u32| {
            // Each point has a column and a row of its own, as rooks do.
            let lattice = fibonacci_lattice(point, points, DVec2::splat(0.5));
            (lattice.with_y(((lattice.y * f64::from(points)).floor() + 0.5) / f64::from(points)) - 0.5) * grid.spacing()
        };
        let (mut squares, weight) = (0.0, 1.0 / points as f32);
        let values = (0..points).map(|point| value(centre + offset(point))).inspect(|own| squares += norm_squared(own));
        let mean = weighted_sum(values.map(|own| (own, weight)));
        (mean, squares * weight - norm_squared(&mean))
    };
    let means = parallel::map(edges.chunks(64), |run| Vec::from_iter(run.iter().map(mean)));
    let mut lost = 0.0;
    for (&index, (mean, own)) in edges.iter().zip(means.into_iter().flatten()) {
        (cells[index], lost) = (mean, lost + f64::from(own));
    }
    let kept = parallel::sum(cells.len(), |index| norm_squared(&cells[index]).into());
    for axis in (0..2).filter(|&axis| is_sharp[axis] && !edges.is_empty()) {
        let taps = |index: usize| {
            (-2..=2_isize).map(move |step| (neighbour(index, axis, step), SHARPENING[step.unsigned_abs()]))
        };
        cells = parallel::from_fn(cells.len(), |index| {
            let is_even = taps(index).all(|(other, _)| cells[other] == cells[index]);
            if is_even { cells[index] } else { weighted_sum(taps(index).map(|(other, weight)| (cells[other], weight))) }
        });
    }
    (cells, lost / (lost + kept).max(f64::MIN_POSITIVE))
}

impl Mask {
    fn point_at(&self, scene: &MonochromaticScene, position: DVec2) -> Option<Option<SurfacePoint>> {
        (!self.excluded.iter().any(|opening| opening.contains(position))).then_some(())?;
        let (face, at) = self.silhouette.face_at(scene, position);
        (face == self.face).then_some(at)
    }

    pub fn covers(&self, scene: &MonochromaticScene, position: DVec2) -> bool {
        self.point_at(scene, position).is_some()
    }

    /// The Jones matrix at a `position` of the plane, about the plane's x axis.
    pub fn jones(&self, scene: &MonochromaticScene, position: DVec2) -> Jones<f64> {
        let Some(at) = self.point_at(scene, position) else { return Jones::ZERO };
        let Some((steps, at)) = self.pattern.as_ref().zip(at) else { return Jones::IDENTITY };
        let ray = self.silhouette.site().ray(ParaxialRay { position, momentum: DVec2::ZERO });
        let [real, geometrical] = steps.each_ref().map(|step| step.cross(scene, ray.as_ref()?, &at));
        real.zip(geometrical).map_or(Jones::ZERO, |(real, geometrical)| geometrical.jones.inverse() * real.jones)
    }

    /// The raster of the mask on a `grid`, whose points a `warp` takes to the plane. Also returns the fraction of its
    /// power that is in detail too fine for the grid.
    pub fn raster(
        &self,
        scene: &MonochromaticScene,
        grid: &SampleGrid,
        warp: &(dyn Fn(DVec2) -> DVec2 + Sync),
        is_sharp: [bool; 2],
    ) -> (Raster, f64) {
        if self.pattern.is_none() {
            let (cells, lost) = rasterise(grid, warp, is_sharp, &|position| [f32::from(self.covers(scene, position))]);
            return (Raster::Coverage(cells), lost);
        }
        let (cells, lost) =
            rasterise(grid, warp, is_sharp, &|position| self.jones(scene, position).to_reals().map(|part| part as f32));
        (Raster::Jones(cells), lost)
    }
}

impl Raster {
    /// The matrix of one cell, or `None` if no light passes it.
    #[inline]
    pub fn at(&self, index: usize) -> Option<Jones<f64>> {
        match self {
            Self::Coverage(cells) => {
                let own = crate::math::Complex::real(f64::from(cells[index][0]));
                (own.re != 0.0).then(|| Jones::diagonal(own, own))
            }
            Self::Jones(cells) => (cells[index] != [0.0; 8]).then(|| Jones::from_reals(cells[index].map(f64::from))),
        }
    }
}
