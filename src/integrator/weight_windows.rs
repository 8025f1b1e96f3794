//! Russian roulette and splitting by expected contribution, after Rath, Grittmann, Herholz, Weier and Slusallek, "EARS:
//! efficiency-aware Russian roulette and splitting" (2022).
//!
//! The most efficient number of rays from a vertex is its throughput times √(M / C) / √(V / K). M is the second moment
//! of the light that one such ray finds and C its cost. V is the variance of a whole sample at the pixel's brightness,
//! and K its cost. That makes a weight window (Vorba and Křivánek 2016): a path whose throughput is below it plays
//! roulette, and one above it is split. The windows change the noise and never the mean.

use glam::{DVec2, DVec3, DVec4, UVec3};

use crate::material::Bxdf;
use crate::math::{Bounds, quantile};
use crate::simd::{Lanes, Simd};
use crate::transport::{PathState, PathVertex};

/// The kinds of vertex that share no statistics: broad surfaces that face each way along each axis, other surfaces, and
/// media.
const KINDS: usize = 8;
/// The grid is halved this many times along each axis.
const LEVELS: u32 = 3;
const SIDE: u32 = 1 << LEVELS;
/// The fraction of the trial vertices that may lie beyond each side of the grid, and so count in its outer cells.
const OUTSIDE_FRACTION: f64 = 0.03;
/// The statistics of the cell that contains a cell count in it as this many rays, since rare light may not have shown.
const PRIOR_RAYS: f64 = 50.0;
/// The ends of a window, as multiples of the most efficient throughput. It is wide because both roulette and splitting
/// disturb the stratification of a pixel's samples.
const WINDOW_ENDS: [f64; 2] = [0.3, 1.5];
/// The range of a window's lower end. Its top bounds the weight of a survivor, and so of a firefly.
const LOWER_END_RANGE: [f64; 2] = [1e-4, 1.0];
/// A window splits a path into at most this many, and only before this many bounces. Later splitting would
/// undo Russian roulette by length.
const MAX_SPLITS: u32 = 8;
const SPLITTING_BOUNCES: u32 = 6;
/// The albedo of the surfaces that give a tile its brightness.
const USUAL_ALBEDO: f64 = 0.4;

/// The place and the kind of a vertex.
#[derive(Clone, Copy)]
pub struct WindowKey {
    point: DVec3,
    kind: u8,
}

impl WindowKey {
    #[inline(always)]
    pub fn of<S: Simd, B: Bxdf<S>>(vertex: &PathVertex<S, B>) -> Self {
        let kind = match vertex {
            PathVertex::Surface(interaction, _) if vertex.is_broad() => {
                let [x, y, z] = interaction.normal.to_array();
                let (axis, along) = if x.abs() > y.abs() { (0, x) } else { (1, y) };
                let (axis, along) = if along.abs() > z.abs() { (axis, along) } else { (2, z) };
                2 * axis + u8::from(along < 0.0)
            }
            PathVertex::Surface(..) => 6,
            PathVertex::Medium { .. } => 7,
        };
        Self { point: vertex.point(), kind }
    }
}

/// What one trial ray has found.
#[derive(Clone, Copy)]
pub struct WindowTrial {
    pub key: WindowKey,
    /// The brightness that the ray brought, for a throughput of 1.
    pub brightness: f64,
    /// The cost of the ray and all that followed it, in path vertices.
    pub cost: f64,
}

/// The least and the greatest throughput with which a path goes on from a vertex.
#[derive(Clone, Copy, Debug)]
pub struct WeightWindow {
    pub low: f64,
    pub high: f64,
}

/// The albedo of a broad surface in its strongest lane, or 1 for any other vertex.
#[inline(always)]
fn roulette_albedo<S: Simd, B: Bxdf<S>>(simd: S, vertex: &PathVertex<S, B>) -> f64 {
    if let PathVertex::Surface(_, scatterer) = vertex
        && vertex.is_broad()
        && let Some(eval) = vertex.eval(simd, scatterer.shading_normal())
    {
        return (eval.value.max_lane() / eval.mean_pdf::<B>()).min(1.0);
    }
    1.0
}

/// The factor on the [`PixelScales`] value of a path that has had no diffuse bounce before `vertex`. A dark surface
/// makes a pixel darker than its tile.
#[inline(always)]
pub fn dark_surface_factor<S: Simd, B: Bxdf<S>>(simd: S, vertex: &PathVertex<S, B>) -> f64 {
    (roulette_albedo(simd, vertex) / USUAL_ALBEDO).clamp(0.2, 1.0)
}

impl WeightWindow {
    /// Returns the number of paths that go on from `vertex`, and gives `state` the throughput of each. From here on,
    /// Russian roulette with this `threshold` starts at the window's lower end.
    #[inline(always)]
    pub fn apply<S: Simd, B: Bxdf<S>>(
        self,
        simd: S,
        (state, vertex): (&mut PathState<S>, &PathVertex<S, B>),
        threshold: f64,
    ) -> u32 {
        state.throughput.set_roulette_reference(self.low / threshold);
        let largest = state.throughput.value().max_lane();
        if largest <= self.high || state.bounces >= SPLITTING_BOUNCES {
            return 1;
        }
        let count = ((largest * roulette_albedo(simd, vertex) / self.high).ceil() as u32).clamp(1, MAX_SPLITS);
        state.throughput.attenuate(Lanes::splat(simd, 1.0 / f64::from(count)));
        count
    }
}

/// √(V / K) at the centres of as many rows as columns of tiles, which cover an image of `size` pixels.
#[derive(Debug)]
pub struct PixelScales {
    pub size: DVec2,
    pub tiles: Vec<f64>,
}

impl PixelScales {
    /// Interpolates between the tiles, so that their edges do not show in the noise.
    #[inline(always)]
    pub fn at(&self, pixel: DVec2) -> f64 {
        let side = self.tiles.len().isqrt();
        let at = (pixel / self.size * side as f64 - 0.5).max(DVec2::ZERO).min(DVec2::splat(side as f64 - 1.001));
        let (first, part) = (at.y as usize * side + at.x as usize, at - at.floor());
        let row = |first: usize| self.tiles[first] * (1.0 - part.x) + self.tiles[first + 1] * part.x;
        row(first) * (1.0 - part.y) + row(first + side) * part.y
    }
}

/// A regular grid of cells over the part of a scene that camera paths reach.
#[derive(Debug)]
struct Grid {
    origin: DVec3,
    cells_per_unit: DVec3,
}

impl Grid {
    fn around(trials: &[WindowTrial]) -> Self {
        let some = || trials.iter().step_by(trials.len() / 2000 + 1);
        let corner = |fraction: f64| {
            DVec3::from_array([0, 1, 2].map(|axis| quantile(some().map(|trial| trial.key.point[axis]), fraction)))
        };
        let bounds = Bounds::around([corner(OUTSIDE_FRACTION), corner(1.0 - OUTSIDE_FRACTION)]);
        // A floor alone has no height, and a wall on the grid's side would fall in and out of it.
        let size = (bounds.max - bounds.min).max(DVec3::splat(0.2 * bounds.diagonal() + f64::MIN_POSITIVE)) * 1.1;
        Self { origin: (bounds.min + bounds.max - size) / 2.0, cells_per_unit: f64::from(SIDE) / size }
    }

    #[inline(always)]
    fn cell(&self, point: DVec3) -> UVec3 {
        ((point - self.origin) * self.cells_per_unit).as_uvec3().min(UVec3::splat(SIDE - 1))
    }
}

/// The index of a `cell` and a `kind` in a grid that has `side` cells along each axis.
#[inline(always)]
fn index_of(cell: UVec3, kind: usize, side: u32) -> usize {
    ((cell.z * side + cell.y) * side + cell.x) as usize * KINDS + kind
}

/// For each cell of the finest grid and each kind: the mean brightness, squared brightness and cost of its trials.
fn cell_means(grid: &Grid, trials: &[WindowTrial]) -> Vec<DVec4> {
    let mut finest = vec![DVec4::ZERO; SIDE.pow(3) as usize * KINDS];
    for &WindowTrial { key, brightness, cost } in trials {
        finest[index_of(grid.cell(key.point), key.kind.into(), SIDE)] +=
            DVec4::new(brightness, brightness * brightness, cost, 1.0);
    }
    let place = |index: usize| {
        let cell = (index / KINDS) as u32;
        (UVec3::new(cell % SIDE, cell / SIDE % SIDE, cell / SIDE / SIDE), index % KINDS)
    };
    let mut means = vec![finest.iter().sum::<DVec4>() / trials.len() as f64; finest.len()];
    for level in 0..=LEVELS {
        let coarse = |index: usize| index_of(place(index).0 >> (LEVELS - level), place(index).1, 1 << level);
        let mut sums = vec![DVec4::ZERO; KINDS << (3 * level)];
        for (index, &own) in finest.iter().enumerate() {
            sums[coarse(index)] += own;
        }
        for (index, mean) in means.iter_mut().enumerate() {
            let sum = sums[coarse(index)];
            *mean = (sum + *mean * PRIOR_RAYS) / (sum.w + PRIOR_RAYS);
        }
    }
    means
}

/// The weight windows of one view.
#[derive(Debug)]
pub struct WeightWindows {
    grid: Grid,
    /// For each cell and kind, the ends of the window where √(V / K) is 1.
    cells: Vec<[f32; 2]>,
    pub pixel_scales: PixelScales,
}

impl WeightWindows {
    /// Returns `None` if no trial has found light.
    pub fn new(trials: &[WindowTrial], pixel_scales: PixelScales) -> Option<Self> {
        trials.iter().find(|trial| trial.brightness > 0.0)?;
        let grid = Grid::around(trials);
        // Roulette adds to the second moment, but splitting lowers only the variance.
        let ends = |mean: &DVec4| {
            let [brightness, moment, cost, _] = mean.to_array();
            let variance = (moment - brightness * brightness).max(0.05 * moment);
            [WINDOW_ENDS[0] * (cost / moment).sqrt(), WINDOW_ENDS[1] * (cost / variance).sqrt()].map(|end| end as f32)
        };
        Some(Self { cells: cell_means(&grid, trials).iter().map(ends).collect(), grid, pixel_scales })
    }

    /// The window at a vertex of a path whose pixel has this [`PixelScales`] value.
    #[inline(always)]
    pub fn at(&self, key: WindowKey, pixel_scale: f64) -> WeightWindow {
        let [low, high] = self.cells[index_of(self.grid.cell(key.point), key.kind.into(), SIDE)];
        let low = pixel_scale * f64::from(low);
        let low = if low > LOWER_END_RANGE[0] { low.min(LOWER_END_RANGE[1]) } else { LOWER_END_RANGE[0] };
        WeightWindow { low, high: (pixel_scale * f64::from(high)).max(low * (WINDOW_ENDS[1] / WINDOW_ENDS[0])) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On the left a ray finds 4 once in 16 times, at a cost of 9. On the right it finds 0.3 in half, at a cost of 2.
    #[test]
    fn a_window_goes_by_the_root_of_cost_over_second_moment() {
        let key = |x: f64| WindowKey { point: DVec3::new(x, 0.0, 0.0), kind: 2 };
        let trial = |number: u32| match number % 2 {
            0 => {
                WindowTrial { key: key(-1.0), brightness: if number.is_multiple_of(32) { 4.0 } else { 0.0 }, cost: 9.0 }
            }
            _ => WindowTrial { key: key(1.0), brightness: if number % 4 == 1 { 0.3 } else { 0.0 }, cost: 2.0 },
        };
        let trials: Vec<WindowTrial> = (0..64_001).map(trial).collect();
        let windows = WeightWindows::new(&trials, PixelScales { size: DVec2::ONE, tiles: vec![1.0; 4] }).unwrap();
        for (x, moment, variance, cost) in [(-1.0, 1.0, 15.0 / 16.0, 9.0_f64), (1.0, 0.045, 0.0225, 2.0)] {
            let window = windows.at(key(x), 0.1);
            assert!((window.low / (0.1 * WINDOW_ENDS[0] * (cost / moment).sqrt()) - 1.0).abs() < 1e-3, "{window:?}");
            assert!((window.high / (0.1 * WINDOW_ENDS[1] * (cost / variance).sqrt()) - 1.0).abs() < 1e-3, "{window:?}");
        }
    }
}
