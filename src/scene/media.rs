//! What the medium in an enclosure does to light, whether it varies or not.

use super::{Crossing, Model};
use crate::material::Bsdf;
use crate::math::{DVec3, Ray, Real};
use crate::medium::{Enclosure, Haze, beer_lambert};
use crate::optics::crystal::Uniaxial;
use crate::sampling::Dice;
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;

/// An optic axis is turned by this much, so that no ray lies exactly along it and has no ordinary field.
const NUDGE: DVec3 = DVec3::new(1.1e-8, 0.7e-8, 1.7e-8);

impl Model {
    /// The squared ordinary and extraordinary indices and the optic axis, if the solid of rank `top` is a crystal.
    #[inline(always)]
    pub fn crystal<S: Simd>(&self, spectra: Spectra<S>, top: Option<u32>) -> Option<([Lanes<S>; 2], DVec3)> {
        let solid = &self.solids[top? as usize];
        let crystal = solid.medium.crystal.as_ref()?;
        let axis = self.world.instance(solid.object).transform.vector(crystal.axis).normalize();
        let indices = [spectra.get(solid.medium.index).squared(), spectra.get(crystal.extraordinary).squared()];
        Some((indices, (axis + NUDGE).normalize()))
    }

    /// What one lane finds in `enclosure`.
    #[inline(always)]
    pub fn uniaxial<S: Simd>(&self, spectra: Spectra<S>, enclosure: &Enclosure, lane: usize) -> Uniaxial {
        match self.crystal(spectra, enclosure.top()) {
            Some(([o, e], axis)) => Uniaxial { permittivities: [o.lane(lane), e.lane(lane)], axis: Some(axis) },
            None => Uniaxial {
                permittivities: [spectra.get(self.medium(enclosure).index).squared().lane(lane); 2],
                axis: None,
            },
        }
    }

    /// Whether a hit is to be taken as the face of a crystal. A grating or a translucent sheet on one sees its ordinary index.
    #[inline(always)]
    pub fn cleaves<S: Simd>(&self, crossing: &Crossing, bsdf: &Bsdf<S>, enclosures: [&Enclosure; 2]) -> bool {
        !crossing.is_opaque && self.is_crystal_face(enclosures) && matches!(bsdf, Bsdf::Clear | Bsdf::Dielectric(_))
    }

    /// Whether light that passes between these enclosures enters or leaves a crystal.
    #[inline(always)]
    pub fn is_crystal_face(&self, [near, far]: [&Enclosure; 2]) -> bool {
        self.has_crystals
            && near.top() != far.top()
            && (self.medium(near).crystal.is_some() || self.medium(far).crystal.is_some())
    }

    /// `None` where the medium is the same throughout.
    #[inline(always)]
    pub fn haze<'a, S: Simd>(&'a self, spectra: Spectra<'a, S>, enclosure: &Enclosure) -> Option<Haze<'a, S>> {
        let cloud = &self.clouds[self.medium(enclosure).cloud? as usize];
        Some(Haze { cloud, transform: &self.world.instance(self.filler(enclosure)?).transform, spectra })
    }

    #[inline(always)]
    pub fn scattering<S: Simd>(&self, spectra: Spectra<S>, enclosure: &Enclosure, point: DVec3) -> Lanes<S> {
        if let Some(haze) = self.haze(spectra, enclosure) {
            haze.at(point)[1]
        } else {
            spectra.get(self.medium(enclosure).scattering)
        }
    }

    /// The fraction of light that goes `distance` along `ray` without being absorbed or scattered. In a haze it is an
    /// estimate, whose mean is right.
    #[inline(always)]
    pub fn dimming<S: Simd>(&self, spectra: Spectra<S>, enclosure: &Enclosure, ray: &Ray, distance: f64) -> Lanes<S> {
        if let Some(haze) = self.haze(spectra, enclosure) {
            return haze.transmittance(spectra.simd, ray, distance, &mut Dice::along(ray));
        }
        let medium = self.medium(enclosure);
        beer_lambert(spectra.get(medium.absorption) + spectra.get(medium.scattering), distance)
    }
}
