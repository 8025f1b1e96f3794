//! The checks and the triangulation that the readers of all mesh formats share.

use glam::Vec3;
use smallvec::SmallVec;

use crate::geometry::mesh::MeshData;
use crate::geometry::triangulate;
use crate::limits;
use crate::math::{Bounds, DVec3};
use crate::parallel;

/// A mesh counts as far from the origin if its distance is more than this many times its size.
const RECENTRING_RATIO: f64 = 64.0;

/// Makes a mesh with only these `count` positions. If they are far from the origin for their size, as map coordinates
/// are, they are stored relative to their own centre, to keep their precision in `f32`.
pub(super) fn from_positions(count: usize, position: impl Fn(usize) -> DVec3 + Sync) -> MeshData {
    let runs = parallel::map_runs(count, |run| Bounds::around(run.map(&position)));
    let bounds = runs.into_iter().fold(Bounds::EMPTY, Bounds::union);
    let is_far = bounds.magnitude() > RECENTRING_RATIO * bounds.diagonal() && bounds.magnitude() <= limits::MAGNITUDE;
    let origin = if is_far { bounds.min.midpoint(bounds.max) } else { DVec3::ZERO };
    MeshData {
        positions: parallel::from_fn(count, |vertex| (position(vertex) - origin).as_vec3()),
        origin,
        ..MeshData::default()
    }
}

/// Refuses positions that are too large or not finite, normalises the normals, and zeroes other attributes that are not
/// finite.
pub(super) fn validated(mut mesh: MeshData) -> Result<MeshData, String> {
    fn mend<T: Copy + Send>(list: &mut [T], mended: impl Fn(T) -> T + Sync) {
        parallel::update(list, |_, value| *value = mended(*value));
    }
    let is_invalid = |position: &Vec3| !position.abs().cmple(Vec3::splat(limits::MAGNITUDE as f32)).all();
    if let Some(at) = parallel::position(mesh.positions.len(), |at| is_invalid(&mesh.positions[at])) {
        let invalid = mesh.positions[at];
        return Err(format!(
            "a vertex is at {invalid}, but coordinates must be finite and at most {:e}",
            limits::MAGNITUDE
        ));
    }
    mend(&mut mesh.normals, Vec3::normalize_or_zero);
    mend(&mut mesh.tangents, |tangent| if tangent.is_finite() { tangent } else { glam::Vec4::ZERO });
    for uvs in [&mut mesh.uvs, &mut mesh.second_uvs] {
        mend(uvs, |uv| if uv.is_finite() { uv } else { glam::Vec2::ZERO });
    }
    Ok(mesh)
}

/// Triangulates a face with any number of `corners`, which index `positions`. `add` gets each triangle as three places
/// in `corners`. Points and lines are skipped.
#[inline]
pub(super) fn split_face(positions: &[Vec3], corners: &[u32], mut add: impl FnMut([usize; 3])) -> Result<(), String> {
    let count = positions.len();
    if let Some(missing) = corners.iter().find(|&&corner| corner as usize >= count) {
        return Err(format!("a face uses vertex {}, but there are {count}, numbered from 0", *missing as i32));
    }
    match corners.len() {
        3 => add([0, 1, 2]),
        sides if sides > limits::POLYGON_POINTS => {
            return Err(format!("a face has {sides} corners, and the limit is {}", limits::POLYGON_POINTS));
        }
        _ => {
            let points: SmallVec<[DVec3; 4]> =
                corners.iter().map(|&corner| positions[corner as usize].as_dvec3()).collect();
            triangulate(&points).into_iter().for_each(add);
        }
    }
    Ok(())
}

/// Triangulates and adds a face, once the positions are in place.
pub(super) fn add_face(mesh: &mut MeshData, corners: &[u32]) -> Result<(), String> {
    split_face(&mesh.positions, corners, |places| mesh.triangles.push(places.map(|at| corners[at])))
}

/// Returns what `read` makes of each of the `parts` of a file, in parallel, or the error that comes first in it.
pub(super) fn in_order<P: Send, T: Send>(
    parts: impl IntoIterator<Item = P>,
    read: impl Fn(P) -> Result<T, String> + Sync,
) -> Result<Vec<T>, String> {
    parallel::map(parts, read).into_iter().collect()
}
