//! Bare, polished glass, for a path whose light all meets the same ratio of indices.

use super::response::mirrored;
use super::{Choice, Lobe, Lobes, Response, Scatter};
use crate::math::DVec3;
use crate::optics::fresnel;
use crate::simd::{Lanes, Simd};

#[derive(Clone, Copy)]
pub struct Polished {
    /// The far index over the near one.
    pub eta: f64,
}

impl<S: Simd> Lobes<S> for Polished {
    #[inline(always)]
    fn spreads(&self) -> bool {
        false
    }

    #[inline(always)]
    fn is_broad(&self) -> bool {
        false
    }

    #[inline(always)]
    fn forks(&self) -> bool {
        true
    }

    #[inline(always)]
    fn respond(&self, _: S, _: DVec3, _: DVec3) -> Option<Response<S>> {
        None
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let reflectance = fresnel::reflectance(incident.z, self.eta);
        let (direction, fraction) = match choice.lobe < reflectance {
            true => (mirrored(incident), reflectance),
            false => (fresnel::refract(incident, DVec3::Z, self.eta)?, 1.0 - reflectance),
        };
        let value = Lanes::splat(simd, fraction);
        Some(Scatter { direction, response: Response { value, pdf: value }, lobe: Lobe::Sharp })
    }
}
