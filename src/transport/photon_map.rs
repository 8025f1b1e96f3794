//! The photon map (Jensen 1996): finds the photons whose kernel spheres contain a point, for vertex merging, or are
//! pierced by a ray, for the beam radiance estimate. It holds only positions, radii and ids.

use glam::{Vec3, Vec3A};

use crate::math::{DVec3, Ray};

/// The greatest number of photons in an ordinary leaf.
const LEAF_SIZE: usize = 8;
/// Where more photons than this nearly coincide, a subsample of about this many stands for them. That keeps the focus
/// of a lens as cheap as any other place.
const CLUSTER_SAMPLES: usize = 24;
/// Smaller parts of the tree are built on one thread.
const MIN_PARALLEL_PHOTONS: usize = 4096;

#[derive(Clone, Copy)]
pub struct PhotonSphere {
    pub centre: Vec3,
    pub radius: f32,
    pub id: u32,
}

#[derive(Clone, Copy, Default)]
struct PhotonMapNode {
    min: Vec3A,
    max: Vec3A,
    is_dense_cluster: bool,
}

/// A photon that a query of the photon map has found.
#[derive(Clone, Copy, Debug)]
pub struct NearbyPhoton {
    pub id: u32,
    /// The weight of the density estimation kernel, per unit area: the number of photons that this one stands for, over
    /// the cross-section of its sphere.
    pub kernel_weight: f64,
    /// The distance along the query ray to its closest approach to the photon. It is 0 for a point query.
    pub distance: f64,
}

/// A bounding volume hierarchy over the photons' spheres, split at the median at each level. It is in 32 bits about
/// `origin`, so a radius should be at least a millionth or so of the distance from there.
pub struct PhotonMap {
    origin: DVec3,
    spheres: Vec<PhotonSphere>,
    /// The nodes in depth-first order: each is followed by all of its first subtree, then all of its second.
    nodes: Vec<PhotonMapNode>,
}

fn build(spheres: &mut [PhotonSphere], nodes: &mut [PhotonMapNode]) {
    let (mut min, mut max, mut radius) = (Vec3A::INFINITY, Vec3A::NEG_INFINITY, 0.0_f32);
    for sphere in &*spheres {
        (min, max, radius) = (min.min(sphere.centre.into()), max.max(sphere.centre.into()), radius.max(sphere.radius));
    }
    let is_dense_cluster = spheres.len() >= 2 * CLUSTER_SAMPLES && (max - min).max_element() < radius;
    let (node, below) = nodes.split_first_mut().expect("every part has a node");
    *node = PhotonMapNode { min: min - radius, max: max + radius, is_dense_cluster };
    if below.is_empty() || is_dense_cluster {
        return;
    }
    let (axis, half) = ((max - min).max_position(), spheres.len() / 2);
    spheres.select_nth_unstable_by(half, |a, b| a.centre[axis].total_cmp(&b.centre[axis]));
    let ((first, second), (first_nodes, second_nodes)) =
        (spheres.split_at_mut(half), below.split_at_mut(below.len() / 2));
    if half >= MIN_PARALLEL_PHOTONS {
        rayon::join(|| build(first, first_nodes), || build(second, second_nodes));
    } else {
        build(first, first_nodes);
        build(second, second_nodes);
    }
}

impl PhotonMap {
    /// Builds the map from `spheres` whose centres are relative to `origin`.
    pub fn new(origin: DVec3, mut spheres: Vec<PhotonSphere>) -> Self {
        let mut nodes = vec![PhotonMapNode::default(); 2 * spheres.len().div_ceil(LEAF_SIZE).next_power_of_two() - 1];
        build(&mut spheres, &mut nodes);
        Self { origin, spheres, nodes }
    }

    pub fn is_empty(&self) -> bool {
        self.spheres.is_empty()
    }

    /// Traverses the nodes that `reaches` accepts. For a photon's position, `closest_approach` gives the distance along
    /// the query and the squared distance from it. `u` picks the subsample of each dense cluster.
    #[inline(always)]
    fn search(
        &self,
        reaches: impl Fn(&PhotonMapNode) -> bool,
        closest_approach: impl Fn(Vec3A) -> (f32, f32),
        u: f64,
        found: &mut Vec<NearbyPhoton>,
    ) {
        found.clear();
        // Each entry is a subtree's first node and number of nodes, and its first photon and number of photons.
        let (mut stack, mut depth) = ([[0, self.nodes.len() as u32, 0, self.spheres.len() as u32]; 32], 1);
        while depth > 0 {
            depth -= 1;
            let [at, nodes, first, count] = stack[depth];
            let node = &self.nodes[at as usize];
            if !reaches(node) {
                continue;
            }
            if nodes > 1 && !node.is_dense_cluster {
                stack[depth] = [at + 1, nodes / 2, first, count / 2];
                stack[depth + 1] = [at + 1 + nodes / 2, nodes / 2, first + count / 2, count - count / 2];
                depth += 2;
                continue;
            }
            let stride = if node.is_dense_cluster { count as usize / CLUSTER_SAMPLES } else { 1 };
            let spheres = &self.spheres[first as usize..][..count as usize];
            for sphere in spheres.iter().skip((u * stride as f64) as usize).step_by(stride) {
                let (distance, squared_distance) = closest_approach(sphere.centre.into());
                if squared_distance < sphere.radius * sphere.radius {
                    let kernel_weight = stride as f64 / (std::f64::consts::PI * f64::from(sphere.radius).powi(2));
                    found.push(NearbyPhoton { id: sphere.id, kernel_weight, distance: distance.into() });
                }
            }
        }
    }

    /// Replaces the contents of `found` with the photons whose spheres contain `point`.
    pub fn gather_at_point(&self, point: DVec3, u: f64, found: &mut Vec<NearbyPhoton>) {
        let point = (point - self.origin).as_vec3a();
        let holds = |node: &PhotonMapNode| (point.cmpge(node.min) & point.cmple(node.max)).all();
        self.search(holds, |centre| (0.0, centre.distance_squared(point)), u, found);
    }

    /// Replaces the contents of `found` with the photons whose spheres `ray` pierces, and whose centres it passes
    /// within `length`.
    pub fn gather_along_ray(&self, ray: &Ray, length: f64, u: f64, found: &mut Vec<NearbyPhoton>) {
        // Distances are counted from where the ray is nearest the origin, since it may start too far away for 32 bits.
        let shift = (self.origin - ray.origin).dot(ray.direction).clamp(0.0, length);
        let (start, direction) = ((ray.at(shift) - self.origin).as_vec3a(), ray.direction.as_vec3a());
        let (near, far) = (-shift as f32, (length - shift) as f32);
        let inverse = direction.recip().clamp(Vec3A::splat(-1e20), Vec3A::splat(1e20));
        let crosses = |node: &PhotonMapNode| {
            let (first, second) = ((node.min - start) * inverse, (node.max - start) * inverse);
            first.min(second).max_element().max(near) <= first.max(second).min_element().min(far)
        };
        let closest_approach = |centre: Vec3A| {
            let distance = (centre - start).dot(direction);
            let is_within = (near..far).contains(&distance);
            (distance, if is_within { (centre - start - direction * distance).length_squared() } else { f32::INFINITY })
        };
        self.search(crosses, closest_approach, u, found);
        found.iter_mut().for_each(|sphere| sphere.distance = (sphere.distance + shift).max(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampling::splitmix64;

    fn scattered(count: u32, spread: f64) -> Vec<(DVec3, f64, u32)> {
        let unit = |key: u32| splitmix64(key.into()) as f64 / u64::MAX as f64;
        let sphere = |id: u32| {
            (DVec3::from_array([0, 1, 2].map(|axis| unit(4 * id + axis))) * spread, 0.05 + 0.1 * unit(4 * id + 3), id)
        };
        (0..count).map(sphere).collect()
    }

    fn tree_of(origin: DVec3, all: &[(DVec3, f64, u32)]) -> PhotonMap {
        let spheres =
            all.iter().map(|one| PhotonSphere { centre: (one.0 - origin).as_vec3(), radius: one.1 as f32, id: one.2 });
        PhotonMap::new(origin, spheres.collect())
    }

    #[test]
    fn it_finds_what_looking_at_every_sphere_finds() {
        for count in [0, 1, 9, 1000] {
            let (all, mut found) = (scattered(count, 1.0), Vec::new());
            let tree = tree_of(DVec3::ONE, &all);
            let ids =
                |found: &[NearbyPhoton]| found.iter().map(|near| near.id).collect::<std::collections::BTreeSet<_>>();
            for (point, ..) in scattered(20, 0.9) {
                tree.gather_at_point(point, 0.5, &mut found);
                assert_eq!(
                    ids(&found),
                    all.iter().filter(|one| one.0.distance(point) < one.1).map(|one| one.2).collect()
                );
                tree.gather_along_ray(&Ray { origin: point, direction: DVec3::X }, 0.4, 0.5, &mut found);
                let is_pierced =
                    |offset: DVec3, radius| (0.0..0.4).contains(&offset.x) && offset.with_x(0.0).length() < radius;
                assert_eq!(
                    ids(&found),
                    all.iter().filter(|one| is_pierced(one.0 - point, one.1)).map(|one| one.2).collect()
                );
            }
        }
    }

    #[test]
    fn the_samples_of_a_crowd_stand_for_all_of_it() {
        let (all, mut found) = (scattered(24 * 50 + 7, 0.01), Vec::new());
        let tree = tree_of(DVec3::ZERO, &all);
        let mut sum = 0.0;
        for step in 0..50 {
            tree.gather_at_point(DVec3::ZERO, (f64::from(step) + 0.5) / 50.0, &mut found);
            assert!(found.len() <= 25);
            sum += found.iter().map(|near| near.kernel_weight).sum::<f64>() / 50.0;
        }
        let expected: f64 = all.iter().map(|one| 1.0 / (std::f64::consts::PI * one.1 * one.1)).sum();
        assert!((sum / expected - 1.0).abs() < 1e-6);
    }
}
