//! The few objects that may focus light on a matt surface, for the path tracer to send extra rays at.
//!
//! A ray that is spread at random seldom meets a lens, and then seldom the lamp beyond it, so caustics come as specks.

use fearless_simd::prelude::*;

use super::Survey;
use crate::material::Finish;
use crate::math::{DVec2, DVec3, Frame};
use crate::sampling::warp;
use crate::simd::{WIDE, Wide, WideVec};

/// Rays go towards a focus this many times as often as they would from a matt surface, up to one for each vertex.
const EAGERNESS: f64 = 3.5;
/// The cosine of the half angle of the widest that is worth aiming at.
const WIDEST: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Foci {
    centres: [[f64; WIDE]; 3],
    /// Zero in a spare place.
    squared_radii: [f64; WIDE],
}

/// The foci as they look from one point.
#[derive(Clone, Copy)]
pub struct Cones<S: Simd> {
    axes: WideVec<S>,
    /// One minus the cosine of each half angle.
    heights: Wide<S>,
    /// The chance that a ray is sent into each. Their sum is at most 1.
    chances: Wide<S>,
}

impl Foci {
    /// `None` if there are none, or too many for aiming to help.
    pub fn of(survey: &Survey) -> Option<Self> {
        let balls: Vec<_> =
            survey.optics.iter().filter(|optic| optic.1 >= Finish::Glossy).map(|optic| optic.0).collect();
        let each =
            |value: &dyn Fn(usize) -> f64| std::array::from_fn(|at| if at < balls.len() { value(at) } else { 0.0 });
        (1..=WIDE).contains(&balls.len()).then(|| Self {
            centres: [0, 1, 2].map(|axis| each(&|at| balls[at].centre[axis])),
            squared_radii: each(&|at| balls[at].radius.powi(2)),
        })
    }

    /// `normal` is on the side that light is wanted from.
    #[inline(always)]
    pub fn seen_from<S: Simd>(&self, simd: S, point: DVec3, normal: DVec3) -> Cones<S> {
        let (offsets, one) = (WideVec::load(simd, &self.centres) - point, Wide::splat(simd, 1.0));
        let inverse_squared = one / offsets.dot_each(offsets).max(1e-200);
        let (axes, sin_squared) =
            (offsets * inverse_squared.sqrt(), inverse_squared * Wide::from_slice(simd, &self.squared_radii));
        let cos = (one - sin_squared).max(0.0).sqrt();
        let heights = (sin_squared / (cos + 1.0)).max(1e-12);
        let wanted = heights * axes.dot(normal).max(0.0) * (2.0 * EAGERNESS);
        let wanted = (cos.simd_gt(WIDEST) & heights.simd_gt(1e-12)).select(wanted, Wide::splat(simd, 0.0));
        Cones { axes, heights, chances: wanted * (1.0 / wanted.reduce_sum().max(1.0)) }
    }
}

impl<S: Simd> Cones<S> {
    /// A direction, unless `which` says to send none.
    #[inline(always)]
    pub fn aim(&self, mut which: f64, u: DVec2) -> Option<DVec3> {
        if which >= self.chances.reduce_sum() {
            return None;
        }
        let chances = self.chances.to_array();
        let at = chances.iter().position(|chance| {
            which -= chance;
            which < 0.0
        })?;
        let [x, y, z] = self.axes.0;
        let frame = Frame::about(DVec3::new(x.to_array()[at], y.to_array()[at], z.to_array()[at]));
        Some(frame.world(warp::spherical_cap(u, self.heights.to_array()[at])))
    }

    /// The rays that [`Self::aim`] sends about `direction`, per steradian.
    #[inline(always)]
    pub fn density(&self, direction: DVec3) -> f64 {
        let apart = self.axes - direction;
        let is_inside = apart.dot_each(apart).simd_le(self.heights * 2.0);
        is_inside.select(self.chances / self.heights, self.chances * 0.0).reduce_sum() / std::f64::consts::TAU
    }
}
