//! Boundary evaluation for CSG: the surface area of a CSG solid, and sampling it by area as a light.
//!
//! The unit square that samples each primitive is divided into cells. Cells that are surely cut away are dropped, and
//! undecided cells are halved until they matter little. A point in a cell that is still undecided is tested with a ray.
//! So no point of the surface is left out, and a small light that is cut from a huge box wastes few samples.

use super::classify::CsgClassifier;
use crate::geometry::shape::{Shape, ShapeSampling, Surface};
use crate::math::{BoundingSphere, DVec2, DVec3};
use crate::parallel;
use crate::sampling::{DiscreteDistribution, fibonacci_lattice, random};

/// The target for the relative standard error of the area.
const PRECISION: f64 = 2e-4;
/// The number of undecided cells at which the area is first estimated, and the number at which any estimate is
/// accepted.
const UNDECIDED_CELLS: [usize; 2] = [2048, 1 << 17];
/// No more than this fraction of the samples should fall on surface that is cut away.
const MAX_WASTED_FRACTION: f64 = 0.6;
/// The limit on rounds of subdivision. It is needed where two solids only touch, because the undecided cells then never
/// become many.
const MAX_SUBDIVISIONS: u32 = 256;
/// The approximate number of points over which the area is integrated, and the least number in an undecided cell.
const POINTS: [u32; 2] = [1 << 14, 8];
/// The standard error in the area of a cell that an edge crosses, as a fraction of the cell's area.
const CELL_ERROR: f64 = 0.12;
/// The factor by which a sphere around nine points of a cell is enlarged to bound the whole cell.
const MARGIN: f64 = 1.25;

/// One leaf shape of the CSG tree.
#[derive(Clone, Copy, Debug)]
struct CsgPrimitive {
    first_part: u32,
    /// The primitive's approximate area in the solid's space.
    weight: f64,
}

/// A rectangle in the unit square of a primitive.
#[derive(Clone, Copy, Debug)]
struct BoundaryCell {
    primitive: CsgPrimitive,
    corner: DVec2,
    size: DVec2,
    /// Whether the whole cell is known to be on the solid's surface.
    is_exposed: bool,
    /// The radius of the cell's bounding sphere, in the solid's space.
    radius: f64,
    /// The axis of the unit square along which the cell is longer in the solid's space.
    long_axis: usize,
}

#[derive(Debug)]
pub struct CsgBoundary {
    classifier: CsgClassifier,
    primitives: Vec<CsgPrimitive>,
    cells: Vec<BoundaryCell>,
    cell_distribution: DiscreteDistribution,
    area: f64,
}

/// The first part index of each primitive, and the values of `u.x` between which its sampling is continuous.
fn primitives(solid: &Shape, first_part: u32) -> Vec<(u32, Vec<f64>)> {
    match solid.sampling() {
        ShapeSampling::Primitive(shape) => vec![(first_part, shape.sample_breakpoints())],
        ShapeSampling::Csg(csg) => {
            csg.operands.iter().flat_map(|(operand, first)| primitives(&operand.shape, first_part + first)).collect()
        }
    }
}

/// Samples a point and its part on the primitive that has `part`, whether or not the point is cut away.
fn sample_primitive(solid: &Shape, part: u32, u: DVec2) -> (DVec3, u32) {
    match solid.sampling() {
        ShapeSampling::Primitive(shape) => shape.sample(u),
        ShapeSampling::Csg(csg) => {
            let (operand, first) = &csg.operands[csg.operand_of_part(part)];
            let (point, part) = sample_primitive(&operand.shape, part - first, u);
            (operand.world_from_object.point(point), part + first)
        }
    }
}

/// The pdf of [`sample_primitive`], per unit area in the space of `solid`.
fn primitive_pdf_area(solid: &Shape, point: DVec3, part: u32) -> f64 {
    match solid.sampling() {
        ShapeSampling::Primitive(shape) => shape.pdf_area(point, part),
        ShapeSampling::Csg(csg) => {
            let (operand, first) = &csg.operands[csg.operand_of_part(part)];
            let (point, part) = (operand.world_from_object.point_to_object(point), part - first);
            let scale = operand.world_from_object.area_scale(operand.shape.project(point, part).1);
            primitive_pdf_area(&operand.shape, point, part) / scale
        }
    }
}

impl BoundaryCell {
    /// The cell that covers all of a primitive between two values of `u.x`.
    fn strip(primitive: CsgPrimitive, [low, high]: [f64; 2]) -> Self {
        let (corner, size) = (DVec2::X * low, DVec2::new(high - low, 1.0));
        Self { primitive, corner, size, is_exposed: false, radius: 0.0, long_axis: 0 }
    }

    fn weight(&self) -> f64 {
        self.primitive.weight * self.size.element_product()
    }

    fn point(&self, solid: &Shape, u: DVec2) -> (DVec3, u32) {
        let u = (self.corner + self.size * u).min(DVec2::splat(1.0 - f64::EPSILON));
        sample_primitive(solid, self.primitive.first_part, u)
    }

    fn halves(&self) -> [Self; 2] {
        let step = self.size * DVec2::AXES[self.long_axis] / 2.0;
        [self.corner, self.corner + step].map(|corner| Self { corner, size: self.size - step, ..*self })
    }

    /// Classifies the cell as exposed or undecided, and measures its extent. Returns `None` if all of it is cut away.
    fn classified(self, solid: &Shape, classifier: CsgClassifier) -> Option<Self> {
        // Points on the very edge of the cell may round onto the next face, so the grid is inset.
        let steps = [1e-6, 0.5, 1.0 - 1e-6];
        let grid = steps.map(|x| steps.map(|y| self.point(solid, DVec2::new(x, y)).0));
        let (centre, part) = self.point(solid, DVec2::splat(0.5));
        let radius = MARGIN * grid.as_flattened().iter().map(|point| point.distance(centre)).fold(0.0, f64::max);
        let exposure = classifier.is_exposed(solid, self.primitive.first_part, BoundingSphere { centre, radius });
        // One shell of a mesh may lie inside another.
        let is_exposed = exposure == Some(true) && (!solid.has_mesh() || classifier.is_hit(solid, centre, part));
        let length = |[a, b, c]: [DVec3; 3]| a.distance(b) + b.distance(c);
        let longest = |line: &dyn Fn(usize) -> [DVec3; 3]| (0..3).map(line).map(length).fold(0.0, f64::max);
        let long_axis = usize::from(longest(&|x| grid[x]) > longest(&|y| grid.map(|column| column[y])));
        (exposure != Some(false)).then_some(Self { is_exposed, radius, long_axis, ..self })
    }

    /// The cell's exposed area, estimated from `count` points, and the variance of that estimate. `number` seeds the
    /// shift of the points, so that cells are uncorrelated.
    fn area(&self, solid: &Shape, classifier: CsgClassifier, count: u32, number: usize) -> (f64, f64) {
        let shift = DVec2::from_slice(&random(0, number as u64));
        let (mut sum, mut hits) = (0.0, 0);
        for (point, part) in (0..count).map(|index| self.point(solid, fibonacci_lattice(index, count, shift))) {
            if self.is_exposed || classifier.is_hit(solid, point, part) {
                (sum, hits) = (sum + 1.0 / primitive_pdf_area(solid, point, part), hits + 1);
            }
        }
        let error = if hits == 0 || hits == count { 0.0 } else { CELL_ERROR * self.weight() };
        (sum * self.size.element_product() / f64::from(count), error * error)
    }
}

/// The exposed area of all `cells`, and whether that estimate is precise enough and the cells waste few enough samples.
fn estimate_area(solid: &Shape, classifier: CsgClassifier, cells: &[BoundaryCell]) -> (f64, bool) {
    let total: f64 = cells.iter().map(BoundaryCell::weight).sum();
    let of_cell = |(number, cell): (usize, &BoundaryCell)| {
        let count = (f64::from(POINTS[0]) * cell.weight() / total) as u32;
        cell.area(solid, classifier, count.max(if cell.is_exposed { 1 } else { POINTS[1] }), number)
    };
    let areas: Vec<(f64, f64)> = parallel::map(cells.iter().enumerate(), of_cell);
    let (area, variance) = areas.iter().fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    let wasted: f64 = cells.iter().zip(&areas).filter(|(_, own)| own.0 == 0.0).map(|(cell, _)| cell.weight()).sum();
    (area, variance <= (PRECISION * area).powi(2) && wasted <= MAX_WASTED_FRACTION * total)
}

impl CsgBoundary {
    pub fn of(solid: &Shape) -> Self {
        let (classifier, mut all, mut strips) = (CsgClassifier::new(), Vec::new(), Vec::new());
        for (first_part, breakpoints) in primitives(solid, 0) {
            let points = (0..64)
                .map(|index| sample_primitive(solid, first_part, fibonacci_lattice(index, 64, DVec2::splat(0.5))));
            let weight = points.map(|(point, part)| 1.0 / primitive_pdf_area(solid, point, part)).sum::<f64>() / 64.0;
            let primitive = CsgPrimitive { first_part, weight };
            all.push(primitive);
            strips.extend(
                breakpoints
                    .array_windows()
                    .filter(|[low, high]| low < high)
                    .map(|&ends| BoundaryCell::strip(primitive, ends)),
            );
        }

        let mut cells: Vec<BoundaryCell> =
            parallel::map(strips, |cell| cell.classified(solid, classifier)).into_iter().flatten().collect();
        let (mut enough, mut halvings) = (UNDECIDED_CELLS[0], 0);
        let area = loop {
            let undecided = cells.iter().filter(|cell| !cell.is_exposed);
            let (count, widest) =
                undecided.fold((0, 0.0), |(count, widest), cell| (count + 1, cell.radius.max(widest)));
            let is_last = count == 0 || count >= UNDECIDED_CELLS[1] || halvings == MAX_SUBDIVISIONS;
            if is_last || count >= enough {
                let (area, is_good) = estimate_area(solid, classifier, &cells);
                if is_last || is_good {
                    break area;
                }
                enough = 3 * count;
            }
            // Halves take their cell's place, so that neighbours stay together and samples stay stratified.
            let refined = |cell: &BoundaryCell| match !cell.is_exposed && cell.radius >= widest / 2.0 {
                true => cell.halves().map(|half| half.classified(solid, classifier)),
                false => [Some(*cell), None],
            };
            (cells, halvings) =
                (parallel::map(&cells, refined).into_iter().flatten().flatten().collect(), halvings + 1);
        };
        Self {
            classifier,
            primitives: all,
            cell_distribution: DiscreteDistribution::new(cells.iter().map(BoundaryCell::weight)),
            cells,
            area,
        }
    }

    pub fn area(&self) -> f64 {
        self.area
    }

    /// Samples a point and its part, or returns `None` if the point is cut away. `solid` must be the shape that this
    /// boundary was made from.
    pub fn sample(&self, solid: &Shape, u: DVec2) -> Option<(DVec3, u32)> {
        let (index, along) = (!self.cells.is_empty()).then(|| self.cell_distribution.sample(u.x))?;
        let cell = &self.cells[index];
        let (point, part) = cell.point(solid, u.with_x(along));
        (cell.is_exposed || self.classifier.is_hit(solid, point, part)).then_some((point, part))
    }

    pub fn pdf_area(&self, solid: &Shape, point: DVec3, part: u32) -> f64 {
        let primitive = self.primitives[self.primitives.partition_point(|one| one.first_part <= part) - 1];
        primitive_pdf_area(solid, point, part) * primitive.weight / self.cell_distribution.total()
    }
}
