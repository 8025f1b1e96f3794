//! How surfaces scatter light.
//!
//! A [`Material`] is what the scene describes, and a [`Bsdf`] is that material at one hit, with its spectra
//! loaded. A `Bsdf` works in a frame with +z on the side that the path comes from, with both directions pointing
//! away from the surface. It deals in fractions of power and does not know which way the path runs:
//! [`Scatterer`] adds what depends on that.

mod conductor;
mod dielectric;
mod diffuse;
mod plastic;
mod response;
mod scatterer;
#[cfg(test)]
mod tests;

pub use conductor::Conductor;
pub use dielectric::Dielectric;
pub use diffuse::Diffuse;
pub use plastic::Plastic;
pub use response::{Choice, Lobe, Response, Scatter};
pub use scatterer::Scatterer;

use crate::math::{DVec2, DVec3};
use crate::medium::Medium;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub enum Material {
    /// That of an emitter with no material.
    Black,
    Diffuse(Diffuse),
    Plastic(Plastic),
    Conductor(Conductor),
    Dielectric(Dielectric),
}

/// The indices on the two sides of a surface. They are the same at an opaque one.
#[derive(Clone, Copy)]
pub struct Sides<S: Simd> {
    /// Where the path comes from.
    pub near: Lanes<S>,
    pub far: Lanes<S>,
}

#[derive(Clone, Copy)]
pub enum Bsdf<S: Simd> {
    Black,
    /// A boundary with the same index on both sides.
    Clear,
    Diffuse(diffuse::Lambert<S>),
    Plastic(plastic::Coated<S>),
    Conductor(conductor::Metal<S>),
    Dielectric(dielectric::Boundary<S>),
}

impl Material {
    /// What fills a shape of this material, and with what priority, if it makes the shape a solid.
    pub fn interior(&self) -> Option<(Medium, i32)> {
        if let Self::Dielectric(dielectric) = self { Some((dielectric.interior, dielectric.priority)) } else { None }
    }

    #[inline(always)]
    pub fn bsdf<S: Simd>(&self, spectra: Spectra<S>, sides: Sides<S>, uv: impl Fn() -> DVec2) -> Bsdf<S> {
        match self {
            Self::Black => Bsdf::Black,
            Self::Diffuse(diffuse) => Bsdf::Diffuse(diffuse.at(spectra, uv)),
            Self::Plastic(plastic) => Bsdf::Plastic(plastic.at(spectra, sides, uv)),
            Self::Conductor(conductor) => Bsdf::Conductor(conductor.at(spectra, sides)),
            Self::Dielectric(_) if sides.near.equals(sides.far) => Bsdf::Clear,
            Self::Dielectric(dielectric) => Bsdf::Dielectric(dielectric.at(sides)),
        }
    }
}

impl<S: Simd> Bsdf<S> {
    /// Whether light spreads over a solid angle, so that [`Self::respond`] can be other than `None`.
    #[inline(always)]
    pub fn spreads(&self) -> bool {
        match self {
            Self::Black | Self::Clear => false,
            Self::Diffuse(_) | Self::Plastic(_) => true,
            Self::Conductor(metal) => metal.facets.is_some(),
            Self::Dielectric(boundary) => boundary.facets.is_some(),
        }
    }

    /// What the spread lobes send from `incident` to `outgoing`.
    #[simd]
    pub fn respond(&self, _: S, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        match self {
            Self::Black | Self::Clear => None,
            Self::Diffuse(lambert) => lambert.respond(outgoing),
            Self::Plastic(coated) => coated.respond(incident, outgoing),
            Self::Conductor(metal) => metal.respond(incident, outgoing),
            Self::Dielectric(boundary) => boundary.respond(incident, outgoing),
        }
    }

    #[simd]
    pub fn sample(&self, simd: S, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        match self {
            Self::Black => None,
            Self::Clear => Some(Scatter::certain(-incident, Lanes::splat(simd, 1.0), Lobe::Unturned)),
            Self::Diffuse(lambert) => lambert.sample(choice),
            Self::Plastic(coated) => coated.sample(incident, choice),
            Self::Conductor(metal) => metal.sample(incident, choice),
            Self::Dielectric(boundary) => boundary.sample(incident, choice),
        }
    }

    /// Where one lane goes after a [`Lobe::Dispersed`].
    #[inline(always)]
    pub fn dispersed_direction(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        if let Self::Dielectric(boundary) = self { boundary.refracted(incident, lane) } else { None }
    }
}
