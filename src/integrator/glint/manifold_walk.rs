//! A manifold walk by shooting: Newton's method for the raster position whose camera ray, after a chain of specular
//! bounces, reaches a given point or direction. The derivatives are ray differentials, by finite differences.

use crate::integrator::chain_endpoint::{Endpoint, newton_step};
use crate::math::{DVec2, DVec3, Ray};

/// The step of the finite differences, in pixels.
const DIFFERENCE: f64 = 1e-3;
/// The offsets of the three rays of a ray differential.
pub const DIFFERENTIAL_OFFSETS: [DVec2; 3] = [DVec2::ZERO, DVec2::new(DIFFERENCE, 0.0), DVec2::new(0.0, DIFFERENCE)];
/// A walk has converged when its step is shorter than this, in pixels.
const TOLERANCE: f64 = 1e-4;
const MAX_STEPS: u32 = 16;
/// A step that leaves the chain's surfaces is tried again at these fractions of its length.
const STEP_FRACTIONS: [f64; 3] = [1.0, 0.5, 0.2];
/// A relative difference between two rays that is smaller than this may be rounding error.
const ROUNDING: f64 = 3e-14;

/// The function from a raster position to the ray that leaves a chain, if that position has the chain.
pub type ChainMap<'a> = dyn FnMut(DVec2) -> Option<Ray> + 'a;

/// Whether two walks have ended on the same solution.
pub fn is_same_solution(first: DVec2, second: DVec2) -> bool {
    first.distance(second) < 10.0 * TOLERANCE
}

/// A cone about a ray. It holds every endpoint that a walk from that ray can set out for, and is quick to test.
pub struct RayCone {
    ray: Ray,
    squared_width: f64,
    squared_spread: f64,
}

impl RayCone {
    /// The cone of a ray differential, for walks with this `reach` in pixels.
    pub fn new([ray, right, down]: [Ray; 3], reach: f64) -> Self {
        let width = (right.origin.distance(ray.origin) + down.origin.distance(ray.origin)) * reach / DIFFERENCE;
        let spread =
            (right.direction.distance(ray.direction) + down.direction.distance(ray.direction)) * reach / DIFFERENCE;
        // The miss changes by at most the width and twice the spread times the distance, and (a + b)² ≤ 2a² + 2b².
        Self { ray, squared_width: 2.0 * width * width, squared_spread: 8.0 * spread * spread + ROUNDING }
    }

    pub fn contains(&self, endpoint: Endpoint) -> bool {
        match endpoint {
            Endpoint::Direction(direction) => direction.distance_squared(self.ray.direction) <= self.squared_spread,
            Endpoint::Point(point) => {
                let offset = point - self.ray.origin;
                let (along, squared_distance) = (offset.dot(self.ray.direction), offset.length_squared());
                along > 0.0 && squared_distance * (1.0 - self.squared_spread) - along * along <= self.squared_width
            }
        }
    }
}

impl Endpoint {
    /// The miss at `raster`, and its derivatives along x and y per pixel. `side` is 1 for forward differences, and -1
    /// for backward ones. Returns `None` where the rays of a pixel span no area, as parallel rays do after a flat
    /// mirror. A light's image there would have no position, and infinite power.
    fn linearise(self, chain_map: &mut ChainMap, raster: DVec2, side: f64) -> Option<(DVec3, [DVec3; 2])> {
        let ray = chain_map(raster)?;
        let miss = self.miss(ray)?;
        let mut difference = |offset: DVec2| Some(self.miss(chain_map(raster + offset * side)?)? - miss);
        let (right, down) = (difference(DIFFERENTIAL_OFFSETS[1])?, difference(DIFFERENTIAL_OFFSETS[2])?);
        let scale = if let Self::Point(point) = self { point.length() + ray.origin.length() } else { 1.0 };
        (right.cross(down).length() > ROUNDING * scale * right.length().max(down.length()))
            .then(|| (miss, [right, down].map(|difference| difference * side / DIFFERENCE)))
    }

    /// Walks from `seed` to a raster position whose ray reaches the endpoint. It gives up at a step that is longer than
    /// `reach` pixels, or than twice an earlier step.
    pub fn walk(self, chain_map: &mut ChainMap, seed: DVec2, mut reach: f64) -> Option<DVec2> {
        let (mut raster, mut linear) = (seed, self.linearise(chain_map, seed, 1.0)?);
        for _ in 0..MAX_STEPS {
            let (step, length) = newton_step(linear.0, linear.1);
            if length < TOLERANCE {
                return Some(raster + step);
            }
            reach = (length <= reach).then(|| reach.min(2.0 * length))?;
            (raster, linear) = STEP_FRACTIONS.iter().find_map(|&fraction| {
                let next = raster + step * fraction;
                Some((next, self.linearise(chain_map, next, 1.0)?))
            })?;
        }
        None
    }

    /// The Jacobian determinant at a solution, by central differences if both sides have the chain. It is what the rays
    /// of one pixel span at the endpoint: an area perpendicular to them for a point, and otherwise a solid angle.
    pub fn jacobian(self, chain_map: &mut ChainMap, raster: DVec2) -> Option<f64> {
        let [forward, backward] = [1.0, -1.0].map(|side| self.linearise(chain_map, raster, side));
        let (first, second) = (forward.or(backward)?.1, backward.or(forward)?.1);
        Some((first[0] + second[0]).cross(first[1] + second[1]).length() / 4.0).filter(|&jacobian| jacobian > 0.0)
    }
}
