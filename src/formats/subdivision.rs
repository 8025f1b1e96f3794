//! Subdivision surfaces by Loop's scheme (1987), with Warren's weights.

use std::collections::BTreeMap;

use crate::import::MeshArrays;
use crate::limits;
use crate::math::DVec3;

/// For each edge, by its ends in ascending order, the corners that are opposite it.
fn edges(faces: &[[u32; 3]]) -> BTreeMap<[u32; 2], Vec<u32>> {
    let mut edges: BTreeMap<[u32; 2], Vec<u32>> = BTreeMap::new();
    for [a, b, opposite] in faces.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]) {
        edges.entry([a.min(b), a.max(b)]).or_default().push(opposite);
    }
    edges
}

/// Moves each vertex towards its neighbours: by one step of subdivision or, if `is_limit`, to the limit surface.
fn smoothed(points: &[DVec3], edges: &BTreeMap<[u32; 2], Vec<u32>>, is_limit: bool) -> Vec<DVec3> {
    // Each vertex has the sum and the number of all its neighbours, and of those along a boundary.
    let mut rings = vec![[(DVec3::ZERO, 0.0); 2]; points.len()];
    for (&[a, b], opposites) in edges {
        for (own, other) in [(a, b), (b, a)] {
            for (sum, count) in &mut rings[own as usize][..if opposites.len() == 2 { 1 } else { 2 }] {
                (*sum, *count) = (*sum + points[other as usize], *count + 1.0);
            }
        }
    }
    let moved = |(point, &[all, boundary]): (&DVec3, &[(DVec3, f64); 2])| {
        let share = match (boundary.1 > 0.0, if all.1 == 3.0 { 9.0 / 16.0 } else { 3.0 / 8.0 }) {
            (true, _) => [1.0 / 4.0, 1.0 / 3.0][usize::from(is_limit)],
            (false, share) if is_limit => share / (share + 3.0 / 8.0),
            (false, share) => share,
        };
        let (sum, count) = if boundary.1 > 0.0 { boundary } else { all };
        if count > 0.0 { point.lerp(sum / count, share) } else { *point }
    };
    points.iter().zip(&rings).map(moved).collect()
}

/// Subdivides a mesh this many `levels`, and puts its vertices on the limit surface. It keeps no other attribute.
pub fn subdivided(mesh: MeshArrays, levels: u32) -> Result<MeshArrays, String> {
    if mesh.faces.len() as f64 * 4.0_f64.powf(levels.into()) > limits::SUBDIVIDED_TRIANGLES as f64 {
        return Err(format!("a subdivision surface may have {} triangles", limits::SUBDIVIDED_TRIANGLES));
    }
    let (mut points, mut faces): (Vec<DVec3>, _) = (mesh.vertices.into_iter().map(DVec3::from).collect(), mesh.faces);
    for _ in 0..if faces.is_empty() { 0 } else { levels } {
        let (edges, mut middles) = (edges(&faces), BTreeMap::new());
        let mut finer = smoothed(&points, &edges, false);
        for (ends, opposites) in &edges {
            let mean = |corners: &[u32]| points[corners[0] as usize].midpoint(points[corners[1] as usize]);
            middles.insert(*ends, finer.len() as u32);
            finer.push(if opposites.len() == 2 { mean(ends).lerp(mean(opposites), 0.25) } else { mean(ends) });
        }
        let split = |&[a, b, c]: &[u32; 3]| {
            let [ab, bc, ca] = [(a, b), (b, c), (c, a)].map(|(from, to)| middles[&[from.min(to), from.max(to)]]);
            [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
        };
        (points, faces) = (finer, faces.iter().flat_map(split).collect());
    }
    Ok(MeshArrays::new(smoothed(&points, &edges(&faces), true).into_iter().map(Into::into).collect(), faces))
}
