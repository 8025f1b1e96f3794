//! What the medium in an enclosure does to light, whether it varies or not.

use super::Model;
use crate::math::{DVec3, Ray};
use crate::medium::{Enclosure, Haze, beer_lambert};
use crate::sampling::Dice;
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;

impl Model {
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
