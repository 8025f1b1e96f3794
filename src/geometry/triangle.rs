//! The watertight ray-triangle test of Woop, Benthin and Wald, and other arithmetic on triangles.

use std::ops::{Add, Mul, Sub};

use crate::math::{DVec3, Frame, Ray};

/// A ray as a shear that lays it along an axis through the origin.
#[derive(Clone, Copy, Debug)]
pub struct ShearedRay {
    /// The ray runs mostly along the last of these.
    pub axes: [usize; 3],
    origin: [f64; 3],
    shear: [f64; 3],
}

impl ShearedRay {
    #[inline(always)]
    pub fn new(ray: &Ray) -> Self {
        let (origin, direction) = (ray.origin.to_array(), ray.direction.to_array());
        let along = ray.direction.abs().max_position();
        let (next, last) = ([1, 2, 0][along], [2, 0, 1][along]);
        // Swapping the other two keeps the winding, and with it the sign that tells front from back.
        let (x, y) = if direction[along] < 0.0 { (last, next) } else { (next, last) };
        let inverse = 1.0 / direction[along];
        Self {
            axes: [x, y, along],
            origin: [origin[x], origin[y], origin[along]],
            shear: [direction[x] * inverse, direction[y] * inverse, inverse],
        }
    }

    /// How far the ray moves along the first two axes for each step along the last.
    #[inline(always)]
    pub fn slopes(&self) -> [f64; 2] {
        [self.shear[0], self.shear[1]]
    }

    #[inline(always)]
    pub fn sheared(&self, point: DVec3) -> [f64; 3] {
        let point = point.to_array();
        self.shear([point[self.axes[0].min(2)], point[self.axes[1].min(2)], point[self.axes[2].min(2)]])
    }

    /// A corner, given in the order of `axes`, as its offset from the ray and its distance along it.
    #[inline(always)]
    pub fn shear<V: Number>(&self, [x, y, z]: [V; 3]) -> [V; 3] {
        let depth = z - self.origin[2];
        [x - self.origin[0] - depth * self.shear[0], y - self.origin[1] - depth * self.shear[1], depth * self.shear[2]]
    }
}

/// One `f64`, or a vector of them.
pub trait Number:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Sub<f64, Output = Self> + Mul<f64, Output = Self>
{
}

impl<V> Number for V where
    V: Copy + Add<Output = V> + Sub<Output = V> + Mul<Output = V> + Sub<f64, Output = V> + Mul<f64, Output = V>
{
}

/// The unscaled weights of three sheared corners, and the distance times their sum. The ray hits if no two
/// weights differ in sign, and from the front if they are positive. Neighbours compute a shared edge from the
/// same two products, so they agree on its sign; a fused multiply-add here would break that.
#[inline(always)]
pub fn edge_weights<V: Number>(a: [V; 3], b: [V; 3], c: [V; 3]) -> ([V; 3], V) {
    let weights = [c[0] * b[1] - c[1] * b[0], a[0] * c[1] - a[1] * c[0], b[0] * a[1] - b[1] * a[0]];
    (weights, weights[0] * a[2] + weights[1] * b[2] + weights[2] * c[2])
}

/// The normal times twice the area.
#[inline(always)]
pub fn area_vector([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

/// The weights of the corners that give `point`, or its foot on their plane.
#[inline(always)]
pub fn barycentric([a, b, c]: [DVec3; 3], point: DVec3) -> DVec3 {
    let area = area_vector([a, b, c]);
    let dual = area / area.length_squared();
    let (second, third) = ((point - a).cross(c - a).dot(dual), (b - a).cross(point - a).dot(dual));
    DVec3::new(1.0 - second - third, second, third)
}

/// The normal times twice the area of a closed outline.
pub fn outline_area_vector(points: &[DVec3]) -> DVec3 {
    points.windows(2).map(|edge| area_vector([points[0], edge[0], edge[1]])).sum()
}

/// Triangles that fill a roughly flat outline, convex or not, with the outline's winding.
pub fn triangulate(points: &[DVec3]) -> Vec<[usize; 3]> {
    let normal = outline_area_vector(points);
    let facing = |corners: [usize; 3]| area_vector(corners.map(|corner| points[corner])).dot(normal);
    let fan: Vec<[usize; 3]> = (2..points.len()).map(|corner| [0, corner - 1, corner]).collect();
    let Some(unit) = normal.try_normalize().filter(|_| fan.iter().any(|&corners| facing(corners) < 0.0)) else {
        return fan;
    };
    let frame = Frame::about(unit);
    let flat: Vec<f64> =
        points.iter().flat_map(|&point| frame.local(point - points[0]).truncate().to_array()).collect();
    let wound = |t: &[usize]| if facing([t[0], t[1], t[2]]) < 0.0 { [t[0], t[2], t[1]] } else { [t[0], t[1], t[2]] };
    earcutr::earcut(&flat, &[], 2).map_or(fan, |corners| corners.chunks_exact(3).map(wound).collect())
}
