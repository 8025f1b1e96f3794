//! A place where a walk can turn: on a surface, or in fog.

use crate::material::{Choice, Order, Response, Scatter, Scatterer};
use crate::math::{DVec3, Frame};
use crate::optics::phase;
use crate::scene::Crossing;
use crate::simd::{Lanes, Simd};

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "one lives on the stack at a time")]
pub enum Vertex<'a, S: Simd> {
    Surface(Crossing, Scatterer<'a, S>),
    Fog {
        point: DVec3,
        /// The way that the walk was going.
        heading: DVec3,
        anisotropy: f64,
    },
}

impl<S: Simd> Vertex<'_, S> {
    #[inline(always)]
    pub fn point(&self) -> DVec3 {
        match self {
            Self::Surface(crossing, _) => crossing.surface.point,
            Self::Fog { point, .. } => *point,
        }
    }

    /// Whether light can be joined to it from any direction.
    #[inline(always)]
    pub fn spreads(&self) -> bool {
        if let Self::Surface(_, scatterer) = self { scatterer.bsdf().spreads() } else { true }
    }

    /// Where a ray along `direction` starts, and whether that is beyond the surface.
    #[inline(always)]
    pub fn departure(&self, direction: DVec3) -> (DVec3, bool) {
        match self {
            Self::Surface(crossing, scatterer) => {
                let is_beyond = scatterer.crosses(direction);
                (crossing.origin(is_beyond), is_beyond)
            }
            Self::Fog { point, .. } => (*point, false),
        }
    }

    #[inline(always)]
    pub fn respond(&self, simd: S, direction: DVec3) -> Option<Response<S>> {
        match self {
            Self::Surface(_, scatterer) => scatterer.respond(simd, direction),
            Self::Fog { heading, anisotropy, .. } => {
                let value = Lanes::splat(simd, phase::henyey_greenstein(*anisotropy, heading.dot(direction)));
                Some(Response { value, pdf: value })
            }
        }
    }

    #[inline(always)]
    pub fn sample(&self, simd: S, choice: Choice) -> Option<Scatter<S>> {
        match self {
            Self::Surface(_, scatterer) => scatterer.sample(simd, choice),
            Self::Fog { heading, anisotropy, .. } => {
                let direction =
                    Frame::about(*heading).world(phase::sample_henyey_greenstein(*anisotropy, choice.direction));
                Scatter::spread(direction, self.respond(simd, direction))
            }
        }
    }

    /// Where one lane goes after a dispersed lobe.
    #[inline(always)]
    pub fn dispersed_direction(&self, order: Order, lane: usize) -> Option<DVec3> {
        if let Self::Surface(_, scatterer) = self { scatterer.dispersed_direction(order, lane) } else { None }
    }
}
