//! The poses that the [bench](super::bench) has found for the objects and detectors that have a `place`.

use std::collections::HashMap;

use glam::DAffine3;

/// A part with a `place`, as it has come to stand.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlacedPart {
    /// Its name, or else its place in the scene's lists, such as `objects[2]`.
    pub name: String,
    /// The point at which the beam meets it.
    pub position: [f64; 3],
    /// The unit direction in which the beam arrives.
    pub direction: [f64; 3],
    /// The angle by which it is turned from facing the beam.
    pub incidence_degrees: f64,
    /// The angle by which it turns the beam, if that goes on.
    pub deviation_degrees: Option<f64>,
}

/// A part's own frame has its origin where the beam meets it, z into it, and y along the axis that it is turned about.
#[derive(Clone, Copy)]
pub struct BenchPose {
    pub world_from_part: DAffine3,
    pub part_from_object: DAffine3,
}

#[derive(Default)]
pub struct BenchPoses {
    /// The poses by their indices in the scene's `objects` and, in the next field, its `detectors`.
    pub objects: HashMap<usize, BenchPose>,
    pub detectors: HashMap<usize, BenchPose>,
    pub placed_parts: Vec<PlacedPart>,
}

impl BenchPose {
    pub const IDENTITY: Self = Self { world_from_part: DAffine3::IDENTITY, part_from_object: DAffine3::IDENTITY };

    /// The transform of an object that is moved by `misalignment` in the part's frame.
    pub fn with(self, misalignment: DAffine3) -> DAffine3 {
        self.world_from_part * misalignment * self.part_from_object
    }
}
