//! Generates smooth vertex normals for a mesh whose file has none, or has unwanted ones.

use super::MeshData;
use crate::geometry::triangle::area_vector;
use crate::math::DVec3;
use crate::parallel;

/// A vertex with more faces than this, such as the tip of a fine cone, takes its normals from an evenly spaced subset.
const MAX_NEIGHBOURS: usize = 256;

impl MeshData {
    /// Gives each corner of a triangle the angle-weighted mean normal of the faces at its vertex whose normals differ
    /// from its own face's by less than `crease_degrees`. A crease angle of zero leaves the mesh flat shaded.
    pub fn smoothed(self, crease_degrees: f64) -> Self {
        if crease_degrees == 0.0 {
            return Self { normals: Vec::new(), ..self };
        }
        let (welded, vertices) = (self.welded(), self.triangles.as_flattened());
        let face_normal = |face| area_vector(self.triangle_positions(face)).normalize_or_zero();
        let faces = parallel::from_fn(self.triangles.len(), face_normal);
        let angles = parallel::from_fn(vertices.len(), |corner| {
            let corners = self.triangle_positions(corner / 3);
            let [at, next, last] = [0, 1, 2].map(|step| corners[(corner + step) % 3]);
            (next - at).cross(last - at).length().atan2((next - at).dot(last - at))
        });

        // The corners are sorted by the numbers of their positions, which are in the high halves.
        let place = |corner: usize| welded.numbers[vertices[corner] as usize] as usize;
        let mut corners = parallel::from_fn(vertices.len(), |corner| (place(corner) as u64) << 32 | corner as u64);
        parallel::sort(&mut corners);
        let start = |place: usize| corners.partition_point(|&key| key >> 32 < place as u64);
        let (starts, min_cos) = (parallel::from_fn(welded.firsts.len() + 1, start), crease_degrees.to_radians().cos());
        let normals = parallel::from_fn(vertices.len(), |corner| {
            let around = &corners[starts[place(corner)]..starts[place(corner) + 1]];
            let neighbours =
                around.iter().step_by(around.len().div_ceil(MAX_NEIGHBOURS)).map(|&key| key as u32 as usize);
            let joined = neighbours.filter(|other| faces[other / 3].dot(faces[corner / 3]) > min_cos);
            joined.map(|other| faces[other / 3] * angles[other]).sum::<DVec3>().normalize_or_zero().as_vec3()
        });
        let bare = Self { normals: Vec::new(), ..self };
        Self { normals, ..bare.with_separate_corners(&bare.triangles) }
    }
}
