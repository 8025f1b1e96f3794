//! Importance sampling of a textured area light: a piecewise constant distribution over the unit square from which its
//! shape is sampled (primary sample space), in proportion to the brightness of the texture.

use crate::geometry::Instance;
use crate::math::{DVec2, DVec3};
use crate::parallel;
use crate::sampling::DiscreteDistribution;
use crate::spectrum::{SpectrumBank, WavelengthRange};
use crate::texture::{ImageTexture, PatternKind, ScalarTexture, SpectrumTexture, TextureCoords};

/// The number of points at which a procedural pattern is evaluated.
const PATTERN_POINTS: usize = 1 << 16;
/// The number of points in a cell along each axis, unless that would make more than `MAX_CELLS`.
const MIN_POINTS_PER_SIDE: usize = 2;
const MAX_CELLS: usize = 1 << 18;
/// A cell counts as at least this fraction as bright as a neighbour, whose edge may reach into it between its points.
const NEIGHBOUR_FRACTION: f64 = 0.05;
/// The fraction of the samples that ignore the texture, so that light which no point has met is still found.
const UNIFORM_SHARE: f64 = 0.1;
/// The number of wavelengths over which the brightness of a spectrum is averaged.
const BRIGHTNESS_WAVELENGTHS: u32 = 32;

/// A number at each point that stands for the brightness of a spectral texture there.
pub struct TextureBrightness {
    eval: Box<dyn Fn(&TextureCoords) -> f64 + Sync>,
    /// The number of points that resolve the texture.
    pub points: usize,
    /// Whether the texture is fixed in world space, so that it differs between instances of one shape.
    pub is_in_world: bool,
}

impl TextureBrightness {
    /// A brightness of 1 everywhere, for a light that is to be sampled evenly.
    pub fn even() -> Self {
        Self { eval: Box::new(|_| 1.0), points: 1, is_in_world: false }
    }

    pub fn of(texture: &SpectrumTexture, bank: &SpectrumBank, range: WavelengthRange) -> Self {
        let points_of = |texture: &ImageTexture| {
            let repeats = texture.image_from_uv.matrix2.determinant().abs().max(1.0);
            (4.0 * repeats * (texture.image.width * texture.image.height) as f64) as usize
        };
        match texture {
            SpectrumTexture::Constant(id) => {
                let count = f64::from(BRIGHTNESS_WAVELENGTHS);
                let nm = |step: u32| range.low_nm + (range.high_nm - range.low_nm) * (f64::from(step) + 0.5) / count;
                let mean = (0..BRIGHTNESS_WAVELENGTHS).map(|step| bank.at(*id, nm(step))).sum::<f64>() / count;
                Self { eval: Box::new(move |_| mean), points: 1, is_in_world: false }
            }
            SpectrumTexture::Blend(pattern, ends) => {
                let [a, b] = [&ends[0], &ends[1]].map(|end| Self::of(end, bank, range));
                let own =
                    if let PatternKind::Image(image, _) = &pattern.kind { points_of(image) } else { PATTERN_POINTS };
                let (points, is_in_world) =
                    (own.max(a.points).max(b.points), pattern.is_in_world || a.is_in_world || b.is_in_world);
                let pattern = ScalarTexture::Pattern(pattern.clone());
                let eval = move |coords: &TextureCoords| {
                    let along = pattern.eval(coords);
                    (a.eval)(coords) * (1.0 - along) + (b.eval)(coords) * along
                };
                Self { eval: Box::new(eval), points, is_in_world }
            }
            SpectrumTexture::Image(colours) => {
                let (points, colours) = (points_of(&colours.image), colours.clone());
                let eval = move |coords: &TextureCoords| colours.rgb(coords).dot(DVec3::splat(1.0 / 3.0));
                Self { eval: Box::new(eval), points, is_in_world: false }
            }
        }
    }
}

/// A grid of cells over the unit square. Each column lies within one face or triangle of the shape.
#[derive(Debug)]
pub struct TextureDistribution {
    /// The values of `u.x` at which the columns begin, and that at which the last one ends.
    column_edges: Vec<f64>,
    rows: usize,
    /// The probabilities of the cells, column by column.
    cells: DiscreteDistribution,
    /// The mean brightness of the texture over the shape.
    pub mean: f64,
    /// The mean squared brightness over the squared mean. It is 1 for a constant, and the inverse of the lit fraction
    /// for a texture that is either on or off.
    pub concentration: f64,
}

impl TextureDistribution {
    /// Tabulates `brightness` on `instance` from about this many `points`, or from one in each triangle if that is more.
    pub fn new(instance: &Instance, brightness: &TextureBrightness, points: usize) -> Self {
        let breakpoints = instance.shape.sample_breakpoints();
        let cells = (points / MIN_POINTS_PER_SIDE.pow(2)).clamp(1, MAX_CELLS);
        let rows = (cells / (breakpoints.len() - 1)).isqrt().max(1);
        let columns_of_face = |&[low, high]: &[f64; 2]| {
            let count = ((high - low) * (cells / rows) as f64).ceil();
            (0..count as usize).map(move |column| low + (high - low) * column as f64 / count)
        };
        let mut column_edges: Vec<f64> = breakpoints.array_windows().flat_map(columns_of_face).chain([1.0]).collect();
        column_edges.dedup();
        let columns = column_edges.len() - 1;
        let width = |cell: usize| column_edges[cell / rows + 1] - column_edges[cell / rows];

        let side = (points / (columns * rows)).isqrt().max(1);
        let mean_in_cell = |cell: usize| {
            let at_point = |point: usize| {
                let within = (DVec2::new((point % side) as f64, (point / side) as f64) + 0.5) / side as f64;
                let x = (column_edges[cell / rows] + within.x * width(cell)).min(1.0 - f64::EPSILON);
                let (point, part) =
                    instance.shape.sample(DVec2::new(x, ((cell % rows) as f64 + within.y) / rows as f64))?;
                Some((brightness.eval)(&TextureCoords::on_surface(instance, point, part)).max(0.0))
            };
            let (sum, count) =
                (0..side * side).filter_map(at_point).fold((0.0, 0.0), |(sum, count), own| (sum + own, count + 1.0));
            sum / f64::max(count, 1.0)
        };
        let means: Vec<f64> = parallel::from_fn(columns * rows, mean_in_cell);
        let integral = |value: &dyn Fn(usize) -> f64| {
            (0..means.len()).map(|cell| value(cell) * width(cell)).sum::<f64>() / rows as f64
        };
        let (mean, mean_square) = (integral(&|cell| means[cell]), integral(&|cell| means[cell].powi(2)));

        let density = |cell: usize| {
            let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
            let around = near(cell / rows, columns)
                .flat_map(|column| near(cell % rows, rows).map(move |row| column * rows + row));
            let brightest = around.map(|other| means[other]).fold(0.0, f64::max);
            means[cell].max(NEIGHBOUR_FRACTION * brightest) * (1.0 - UNIFORM_SHARE) + mean * UNIFORM_SHARE
        };
        let cells = DiscreteDistribution::new((0..means.len()).map(|cell| density(cell) * width(cell)));
        Self {
            column_edges,
            rows,
            cells,
            mean,
            concentration: if mean > 0.0 { mean_square / (mean * mean) } else { 1.0 },
        }
    }

    /// Warps uniform numbers to the numbers with which to sample the shape. `u.x` picks the column, and `u.y` the row.
    pub(super) fn sample(&self, u: DVec2) -> DVec2 {
        let (column, cdf) = (self.cells.sample(u.x).0 / self.rows, self.cells.cdf());
        let (start, end) = (cdf[column * self.rows], cdf[(column + 1) * self.rows]);
        let (cell, within) = self.cells.sample((start + u.y * (end - start)).min(end.next_down()));
        let (left, right) = (self.column_edges[column], self.column_edges[column + 1]);
        let x = (left + (right - left) * (u.x - start) / (end - start)).min(right.next_down());
        DVec2::new(x, ((cell % self.rows) as f64 + within) / self.rows as f64)
    }

    /// The pdf with which [`Self::sample`] gives `u`, per unit area of the unit square.
    pub(super) fn pdf(&self, u: DVec2) -> f64 {
        let edges = &self.column_edges;
        let column = edges[1..edges.len() - 1].partition_point(|&edge| edge <= u.x);
        let row = ((u.y * self.rows as f64) as usize).min(self.rows - 1);
        self.cells.probability(column * self.rows + row) * self.rows as f64 / (edges[column + 1] - edges[column])
    }
}
