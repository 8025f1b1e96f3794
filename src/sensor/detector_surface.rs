//! The faces of objects on which a detector lies, and the area that each cell of its map covers there.

use super::map_cell::cell_index;
use crate::geometry::shape::Surface;
use crate::geometry::{Shape, World};
use crate::math::{Bounds, DVec2, DVec3};
use crate::parallel;
use crate::sampling::fibonacci_lattice;

/// The areas of the cells are integrated with this many points for each, within the least and the greatest total.
const POINTS_PER_CELL: usize = 2048;
const POINTS: [usize; 2] = [1 << 16, 1 << 24];
const MIN_POINTS_PER_OBJECT: usize = 64;
/// The points of an object are shared among at most this many tasks, of at least this many points.
const TASKS: [usize; 2] = [16, 1 << 14];

#[derive(Clone, Debug)]
pub struct DetectorSurface {
    /// The id of each object, in rising order, with its parts that count. `None` stands for all of them.
    pub objects: Vec<(u32, Option<Vec<u32>>)>,
    /// Whether light counts that arrives at the front of a face, and at its back.
    pub sides: [bool; 2],
    pub counts_absorption: bool,
    pub bounds: Bounds,
}

impl DetectorSurface {
    pub fn covers(&self, object: u32, part: u32) -> bool {
        let found = self.objects.binary_search_by_key(&object, |entry| entry.0);
        found.is_ok_and(|at| self.objects[at].1.as_ref().is_none_or(|parts| parts.contains(&part)))
    }

    /// The coordinates on the map of a point of a `shape`, from -1 to 1. The map repeats, as a texture does.
    pub fn coordinates_of(shape: &Shape, object_point: DVec3, part: u32) -> DVec2 {
        let wrapped = |value: f64| if (0.0..=1.0).contains(&value) { value } else { value.rem_euclid(1.0) };
        shape.uv(object_point, part).map(wrapped) * 2.0 - 1.0
    }

    /// The area of the surface in each cell of a map, in square scene units.
    pub fn cell_areas(&self, world: &World, columns: usize, rows: usize) -> Vec<f64> {
        let total_points = (POINTS_PER_CELL * columns * rows).clamp(POINTS[0], POINTS[1]);
        let points = (total_points / self.objects.len()).max(MIN_POINTS_PER_OBJECT);
        let (tasks, mut areas) = (points.div_ceil(TASKS[1]).min(TASKS[0]), vec![0.0; columns * rows]);
        for &(object, _) in &self.objects {
            let instance = world.instance(object);
            let (shape, world_from_object) = (&*instance.shape, &instance.world_from_object);
            let element = |index: usize| {
                let (point, part) = shape.sample(fibonacci_lattice(index as u32, points as u32, DVec2::splat(0.5)))?;
                self.covers(object, part).then_some(())?;
                let area = world_from_object.area_scale(shape.project(point, part).1) / shape.pdf_area(point, part);
                let cell = cell_index(Self::coordinates_of(shape, point, part), columns, rows);
                area.is_finite().then_some((cell as u32, (area / points as f64) as f32))
            };
            let of_task = |task: usize| -> Vec<(u32, f32)> {
                (task * points / tasks..(task + 1) * points / tasks).filter_map(element).collect()
            };
            // A combined solid finds its boundary on first use, which must not happen within the tasks.
            shape.area();
            for (cell, area) in parallel::map(0..tasks, of_task).into_iter().flatten() {
                areas[cell as usize] += f64::from(area);
            }
        }
        areas
    }
}
