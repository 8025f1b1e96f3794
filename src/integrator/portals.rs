//! Portals: importance sampling of directions towards the few rectangles from which most of the light comes, such as a
//! window, the gap of a door or a bright patch on a ceiling. The path tracer sends extra rays at them.
//!
//! A portal is fixed in world space, so it is right from every point, as a learned distribution of directions is not.

use std::f64::consts::PI;

use fearless_simd::mask64x8;
use fearless_simd::prelude::*;

use crate::math::{DVec2, DVec3};
use crate::simd::{WIDE, Wide, WideVec};

pub const MAX_PORTALS: usize = WIDE;
/// A path that has come through this many portals sends no more guided rays, which bounds its splitting.
const MAX_PORTALS_PASSED: u32 = 2;

/// A rectangle in world space, and how densely it is sampled.
#[derive(Clone, Copy, Debug)]
pub struct Portal {
    pub centre: DVec3,
    /// The two half sides. Their cross product points to the side from which rays are sent.
    pub half_sides: [DVec3; 2],
    /// Guided rays go towards the portal this many times as often as cosine-weighted sampling would send them, up to
    /// one ray for each path vertex.
    pub oversampling: f64,
}

impl Portal {
    pub fn area(&self) -> f64 {
        4.0 * self.half_sides[0].cross(self.half_sides[1]).length()
    }

    pub fn normal(&self) -> DVec3 {
        self.half_sides[0].cross(self.half_sides[1]).normalize()
    }
}

/// A vertex from which portals are sampled.
#[derive(Clone, Copy)]
pub struct PortalViewer {
    pub point: DVec3,
    /// The unit normal on the side from which light is gathered.
    pub normal: DVec3,
    /// A bit for each portal that the path has come through, and so does not sample again.
    pub passed: u8,
}

/// Up to [`MAX_PORTALS`] portals, one in each SIMD lane. An unused lane has an oversampling of zero.
#[derive(Clone, Debug)]
pub struct PortalGuide {
    portals: Vec<Portal>,
    centres: [[f64; WIDE]; 3],
    normals: [[f64; WIDE]; 3],
    half_sides: [[[f64; WIDE]; 3]; 2],
    squared_half_sides: [[f64; WIDE]; 2],
    areas: [f64; WIDE],
    oversampling: [f64; WIDE],
}

impl PortalGuide {
    /// Returns `None` if there are no `portals`.
    pub fn new(portals: Vec<Portal>) -> Option<Self> {
        let first = portals.first()?;
        let each = |value: &dyn Fn(&Portal) -> f64| std::array::from_fn(|at| value(portals.get(at).unwrap_or(first)));
        let vectors = |vector: &dyn Fn(&Portal) -> DVec3| [0, 1, 2].map(|axis| each(&|portal| vector(portal)[axis]));
        Some(Self {
            centres: vectors(&|portal| portal.centre),
            normals: vectors(&Portal::normal),
            half_sides: [0, 1].map(|side| vectors(&|portal| portal.half_sides[side])),
            squared_half_sides: [0, 1].map(|side| each(&|portal| portal.half_sides[side].length_squared())),
            areas: each(&Portal::area),
            oversampling: std::array::from_fn(|at| portals.get(at).map_or(0.0, |portal| portal.oversampling)),
            portals,
        })
    }

    /// The offset of each portal's centre from `point`, and the height of the point in front of its plane.
    #[inline(always)]
    fn offsets_and_heights<S: Simd>(&self, simd: S, point: DVec3) -> (WideVec<S>, Wide<S>) {
        let offsets = WideVec::load(simd, &self.centres) - point;
        (offsets, -offsets.dot_each(WideVec::load(simd, &self.normals)))
    }

    /// The probability that a ray is sent at each portal, from an estimate of its form factor. The sum is at most 1.
    #[inline(always)]
    fn probabilities<S: Simd>(&self, simd: S, PortalViewer { point, normal, passed }: PortalViewer) -> Wide<S> {
        let ((offsets, heights), areas) = (self.offsets_and_heights(simd, point), Wide::from_slice(simd, &self.areas));
        // Part of a portal may be above the viewer's horizon although its centre is not.
        let extents = WideVec::load(simd, &self.half_sides[0]).dot(normal).abs()
            + WideVec::load(simd, &self.half_sides[1]).dot(normal).abs();
        let elevations = offsets.dot(normal);
        let elevations = elevations.max((elevations + extents) * 0.5).max(0.0);
        let squared_distances = offsets.dot_each(offsets).max(1e-100);
        let form_factors =
            areas * heights.max(0.0) * elevations / (squared_distances * (squared_distances * PI + areas));
        let allowed = if passed.count_ones() < MAX_PORTALS_PASSED { !passed } else { 0 };
        let wanted = mask64x8::from_bitmask(simd, allowed.into())
            .select(form_factors * Wide::from_slice(simd, &self.oversampling), Wide::splat(simd, 0.0));
        wanted * (1.0 / wanted.reduce_sum().max(1.0))
    }

    /// Picks a portal with the uniform sample `u_portal`, and samples a point uniformly on it with `u`. Returns the
    /// unit direction towards that point, or `None` if no guided ray is to be sent.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, simd: S, viewer: PortalViewer, mut u_portal: f64, u: DVec2) -> Option<DVec3> {
        let probabilities = self.probabilities(simd, viewer).to_array();
        let (Portal { centre, half_sides, .. }, _) =
            self.portals.iter().zip(probabilities).find(|(_, probability)| {
                u_portal -= probability;
                u_portal < 0.0
            })?;
        (centre + half_sides[0] * (2.0 * u.x - 1.0) + half_sides[1] * (2.0 * u.y - 1.0) - viewer.point).try_normalize()
    }

    /// The solid-angle pdf with which [`Self::sample`] gives `direction`, and a bit for each portal that lies that way.
    /// The pdf includes the probability of sending a ray at all, so it integrates to at most 1.
    #[inline(always)]
    pub fn pdf_solid_angle<S: Simd>(&self, simd: S, viewer: PortalViewer, direction: DVec3) -> (f64, u8) {
        let (offsets, heights) = self.offsets_and_heights(simd, viewer.point);
        let cosines = -WideVec::load(simd, &self.normals).dot(direction);
        let mut is_inside = heights.simd_gt(0.0) & cosines.simd_gt(1e-12);
        for side in [0, 1] {
            let (half_sides, squared) = (&self.half_sides[side], &self.squared_half_sides[side]);
            // Both sides of the test are multiplied by the cosine, which saves a division.
            let half_sides = WideVec::load(simd, half_sides);
            let across = half_sides.dot(direction) * heights - half_sides.dot_each(offsets) * cosines;
            is_inside &= across.abs().simd_le(Wide::from_slice(simd, squared) * cosines);
        }
        let crossed = (is_inside.to_bitmask() & ((1 << self.portals.len()) - 1)) as u8;
        if crossed == 0 {
            return (0.0, 0);
        }
        let pdfs = heights * heights / (cosines * cosines * cosines * Wide::from_slice(simd, &self.areas));
        (is_inside.select(pdfs * self.probabilities(simd, viewer), Wide::splat(simd, 0.0)).reduce_sum(), crossed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampling::Rng;
    use crate::simd::test_simd;

    #[test]
    fn guided_rays_over_their_pdf_give_the_solid_angle_of_the_portals() {
        // Both lie within the first as the viewer sees them, and that is a face of a cube about the viewer.
        let square = |centre, half: f64, oversampling| Portal {
            centre,
            half_sides: [DVec3::Y * half, DVec3::X * half],
            oversampling,
        };
        for oversampling in [1.0, 100.0] {
            let portals = vec![square(DVec3::Z, 1.0, oversampling), square(DVec3::new(0.5, 0.2, 3.0), 0.7, 9.0)];
            let (guide, simd, mut rng) = (PortalGuide::new(portals).unwrap(), test_simd(), Rng::new(0.3));
            let viewer = PortalViewer { point: DVec3::ZERO, normal: DVec3::new(0.6, 0.0, 0.8), passed: 0 };
            let mut sample = || guide.sample(simd, viewer, rng.uniform(), DVec2::new(rng.uniform(), rng.uniform()));
            let inverse_pdf = |direction| 1.0 / guide.pdf_solid_angle(simd, viewer, direction).0;
            let solid_angle = (0..400_000).filter_map(|_| sample().map(inverse_pdf)).sum::<f64>() / 400_000.0;
            assert!((solid_angle / (4.0 * PI / 6.0) - 1.0).abs() < 0.01, "{solid_angle}");
        }
    }
}
