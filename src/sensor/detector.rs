//! A flat window that counts the light crossing it from the front, and does not disturb that light.

use std::f64::consts::PI;

use crate::math::{Ball, DVec2, DVec3, Frame, Ray};
use crate::sampling::warp;
use crate::spectrum::Range;

/// What the light is sorted by.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub enum Layout {
    /// Its place, in this many columns and rows.
    Map(usize, usize),
    /// Its wavelength, in this many equal bins.
    Spectrum(Range, usize),
}

#[derive(Clone, Debug)]
pub struct Detector {
    pub name: String,
    pub position: DVec3,
    /// z faces the light. Seen from there, x is to the right and y up.
    pub frame: Frame,
    pub half_size: DVec2,
    pub is_round: bool,
    pub layout: Layout,
}

impl Layout {
    pub fn count(self) -> usize {
        match self {
            Self::Map(columns, rows) => columns * rows,
            Self::Spectrum(_, bins) => bins,
        }
    }
}

impl Detector {
    pub fn area(&self) -> f64 {
        self.half_size.element_product() * if self.is_round { PI } else { 4.0 }
    }

    pub fn ball(&self) -> Ball {
        Ball { centre: self.position, radius: self.half_size.length() }
    }

    /// It lies a hair in front of where it was put, so that it can be put on a screen.
    #[inline(always)]
    fn centre(&self) -> DVec3 {
        let hair = (1e-9 * self.position.abs().max_element()).max(2e-6 * self.half_size.max_element());
        self.position + self.frame.z * hair
    }

    /// How far along `ray` it is crossed from the front, and at what place. A place runs from -1 to 1 each way.
    #[inline(always)]
    pub fn crossing(&self, ray: &Ray, length: f64) -> Option<(f64, DVec2)> {
        let (from, along) = (self.frame.local(ray.origin - self.centre()), self.frame.local(ray.direction));
        let distance = -from.z / along.z;
        let place = (from + along * distance).truncate() / self.half_size;
        let reach = if self.is_round { place.length_squared() } else { place.abs().max_element() };
        (along.z < 0.0 && (0.0..length).contains(&distance) && reach < 1.0).then_some((distance, place))
    }

    /// An evenly chosen point, with its place.
    #[inline(always)]
    pub fn any_point(&self, u: DVec2) -> (DVec3, DVec2) {
        let place = if self.is_round { warp::circle(u.y) * u.x.sqrt() } else { u * 2.0 - 1.0 };
        (self.centre() + self.frame.world((place * self.half_size).extend(0.0)), place)
    }
}
