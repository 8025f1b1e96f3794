//! A matt surface that obeys Lambert's law.

use std::f64::consts::FRAC_1_PI;

use super::{Choice, Response, Scatter, Spot};
use crate::math::{DVec3, Real};
use crate::sampling::warp;
use crate::simd::{Lanes, Simd};

use crate::texture::Texture;

#[derive(Clone, Debug)]
pub struct Diffuse {
    pub reflectance: Texture,
}

impl Diffuse {
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, spot: &Spot<S>) -> Lambert<S> {
        Lambert { reflectance: self.reflectance.at(spot.spectra, &spot.site) }
    }
}

#[derive(Clone, Copy)]
pub struct Lambert<S: Simd> {
    reflectance: Lanes<S>,
}

impl<S: Simd> Lambert<S> {
    #[inline(always)]
    pub(super) fn respond(&self, outgoing: DVec3) -> Option<Response<S>> {
        let pdf = self.reflectance.constant(outgoing.z * FRAC_1_PI);
        (outgoing.z > 0.0).then_some(Response { value: self.reflectance * pdf, pdf })
    }

    #[inline(always)]
    pub(super) fn sample(&self, choice: Choice) -> Option<Scatter<S>> {
        let outgoing = warp::cosine_hemisphere(choice.direction);
        Scatter::spread(outgoing, self.respond(outgoing))
    }
}
