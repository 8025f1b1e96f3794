//! A beam, such as a laser's: collimated rays, or rays that diverge from one point behind the aperture. Its profile is
//! a top hat or a Gaussian.

use std::f64::consts::{FRAC_2_PI, PI};

use super::{EmittedSpectrum, LightSample};
use crate::math::{BoundingSphere, DVec2, DVec3, Frame, Ray};
use crate::sampling::warp;
use crate::simd::Simd;
use crate::spectrum::{Spectra, SpectrumId};

/// A Gaussian beam is cut off this many 1/e² radii from its axis, where the irradiance has fallen to e⁻³² of its peak.
const GAUSSIAN_CUTOFF_RADII: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub enum BeamAperture {
    Round {
        radius: f64,
    },
    /// A rectangle, with its half width along the frame's x axis and its half length along y.
    Slit {
        half_size: DVec2,
    },
}

/// What sets the angle at which a Gaussian beam [spreads](super::beam_diffraction) from its waist.
#[derive(Clone, Copy, Debug)]
pub struct BeamDiffraction {
    pub units_per_nm: f64,
    /// The index of the medium at the waist.
    pub index: SpectrumId,
    /// The wavelength that stands for all in MIS weights.
    pub typical_nm: f64,
}

#[derive(Clone, Debug)]
pub struct Beam {
    /// The centre of the aperture.
    pub position: DVec3,
    /// The beam's frame. The light travels along its z axis.
    pub frame: Frame,
    pub aperture: BeamAperture,
    /// True for a Gaussian profile, whose irradiance falls to 1/e² at the aperture's radius. A slit is Gaussian across
    /// its width only.
    pub is_gaussian: bool,
    /// The distance behind the aperture at which the rays of a diverging beam meet, or `None` for a collimated beam.
    pub apex_distance: Option<f64>,
    /// `None` if the rays are straight, as they are unless the profile is Gaussian.
    pub diffraction: Option<BeamDiffraction>,
    /// The total power, with areas measured in scene units.
    pub power: EmittedSpectrum,
}

impl BeamAperture {
    /// The radius, or the larger half side of a slit.
    pub fn max_half_extent(self) -> f64 {
        match self {
            Self::Round { radius } => radius,
            Self::Slit { half_size } => half_size.max_element(),
        }
    }

    /// The fraction of the beam's power per unit of aperture area at `aperture_xy`, which is measured from the
    /// aperture's centre.
    pub fn pdf_area(self, is_gaussian: bool, aperture_xy: DVec2) -> f64 {
        let profile = |radii: f64| match is_gaussian {
            true if radii < GAUSSIAN_CUTOFF_RADII => (-2.0 * radii * radii).exp(),
            false if radii < 1.0 => 1.0,
            _ => 0.0,
        };
        match self {
            Self::Round { radius } => {
                profile(aperture_xy.length() / radius) * if is_gaussian { 2.0 } else { 1.0 } / (PI * radius * radius)
            }
            Self::Slit { half_size } if aperture_xy.y.abs() < half_size.y => {
                let across = if is_gaussian { FRAC_2_PI.sqrt() } else { 0.5 };
                profile(aperture_xy.x.abs() / half_size.x) * across / (2.0 * half_size.element_product())
            }
            Self::Slit { .. } => 0.0,
        }
    }
}

impl Beam {
    pub(super) fn bounding_sphere(&self) -> BoundingSphere {
        BoundingSphere {
            centre: self.position,
            radius: (GAUSSIAN_CUTOFF_RADII + 1.0) * self.aperture.max_half_extent(),
        }
    }

    pub(super) fn apex(&self) -> Option<DVec3> {
        self.apex_distance.map(|distance| self.position - self.frame.z * distance)
    }

    /// The beam's ray through `point`. Its origin is the apex if the beam diverges.
    fn ray_through(&self, point: DVec3) -> Ray {
        match self.apex() {
            Some(origin) => Ray { origin, direction: (point - origin).normalize() },
            None => Ray { origin: point, direction: self.frame.z },
        }
    }

    /// The ray that the beam would have without diffraction, where `ray` leaves the aperture.
    pub(super) fn mean_ray(&self, ray: &Ray) -> Ray {
        if self.diffraction.is_some() { self.ray_through(self.aperture_point(ray)) } else { *ray }
    }

    /// The point at which the line of `sample_ray` crosses the plane of the aperture.
    pub(super) fn aperture_point(&self, ray: &Ray) -> DVec3 {
        ray.at((self.position - ray.origin).dot(self.frame.z) / ray.direction.dot(self.frame.z))
    }

    /// The fraction of the power that travels along one of the beam's rays, which is also that ray's pdf: per unit area
    /// for a collimated beam, and per steradian for a diverging one.
    pub(super) fn pdf(&self, ray: &Ray) -> f64 {
        if ray.direction.dot(self.frame.z) <= 0.0 {
            return 0.0;
        }
        let cos = self.mean_ray(ray).direction.dot(self.frame.z);
        let aperture_xy = self.frame.to_local(self.aperture_point(ray) - self.position).truncate();
        let area_per_measure = self.apex_distance.map_or(1.0, |distance| distance * distance / cos.powi(3));
        self.aperture.pdf_area(self.is_gaussian, aperture_xy) * area_per_measure
    }

    /// Samples a ray with the pdf [`Self::pdf`]. `extra` is a third uniform random number.
    pub(super) fn sample_ray(&self, u: DVec2, extra: f64) -> Ray {
        let gaussian = |turns: f64| warp::circle(turns) * (-0.5 * (1.0 - u.x).ln()).sqrt();
        let aperture_xy = match self.aperture {
            BeamAperture::Round { radius } if self.is_gaussian => gaussian(u.y) * radius,
            BeamAperture::Round { radius } => warp::disc(u) * radius,
            BeamAperture::Slit { half_size } if self.is_gaussian => {
                DVec2::new(gaussian(extra).x, 2.0 * u.y - 1.0) * half_size
            }
            BeamAperture::Slit { half_size } => (u * 2.0 - 1.0) * half_size,
        };
        self.ray_through(self.position + self.frame.to_world(aperture_xy.extend(0.0)))
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3) -> Option<LightSample<S>> {
        let ray = self.ray_through(viewer);
        let pdf = self.pdf(&ray) / self.apex().map_or(1.0, |apex| apex.distance_squared(viewer));
        if pdf <= 0.0 || (viewer - self.position).dot(self.frame.z) <= 0.0 {
            return None;
        }
        let irradiance = self.power.eval_scaled(spectra, pdf);
        Some(LightSample::new(-ray.direction, Some(self.aperture_point(&ray)), irradiance, f64::INFINITY))
    }
}
