//! The diffraction of a Gaussian beam.
//!
//! The Wigner function of a Gaussian beam is Gaussian in place and in direction, so rays that follow it give the paraxial
//! beam exactly, at every distance and through any lenses. Each leaves the waist at random about its mean ray, which is the
//! ray that the beam would have there without diffraction. The emission guide steers only the mean rays, and the pdf of a
//! ray is that of its mean ray.

use std::f64::consts::PI;

use super::beam::{Beam, BeamAperture, BeamDiffraction};
use super::light_sample::LightSample;
use crate::math::{DVec2, DVec3, Ray, Real};
use crate::sampling::{Rng, warp};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{Spectra, WAVELENGTHS};

/// The least fraction of the irradiance on its axis that a beam gives to a point.
const MIN_RELATIVE_IRRADIANCE: f64 = 1e-14;

/// Two independent numbers from the standard normal distribution, by Box and Muller's transform.
fn normal_pair(u: DVec2) -> DVec2 {
    warp::circle(u.y) * (-2.0 * (1.0 - u.x).ln()).sqrt()
}

/// A point ahead of the waist.
struct BeamPoint {
    /// Its offset from the axis, and its distance along that.
    across: DVec2,
    distance: f64,
    /// The factor by which the mean rays have spread on their way to it.
    magnification: f64,
}

impl Beam {
    /// The standard deviation of the irradiance at the waist, which is half of its 1/e² radius.
    fn waist_deviation(&self) -> f64 {
        match self.aperture {
            BeamAperture::Round { radius } => radius / 2.0,
            BeamAperture::Slit { half_size } => half_size.x / 2.0,
        }
    }

    /// 1 along each axis on which the profile is Gaussian, and 0 along the height of a slit.
    fn gaussian_axes(&self) -> DVec2 {
        if let BeamAperture::Round { .. } = self.aperture { DVec2::ONE } else { DVec2::X }
    }

    /// The standard deviation of the slopes about the mean ray, λ / (2π w₀), for this wavelength in the medium.
    #[inline(always)]
    fn slope_deviation<R: Real>(&self, diffraction: &BeamDiffraction, nm: R) -> R {
        nm * (diffraction.units_per_nm / (4.0 * PI * self.waist_deviation()))
    }

    fn beam_point(&self, point: DVec3) -> Option<BeamPoint> {
        let local = self.frame.to_local(point - self.position);
        let magnification = 1.0 + self.apex_distance.map_or(0.0, |apex| local.z / apex);
        (local.z > 0.0).then_some(BeamPoint { across: local.truncate(), distance: local.z, magnification })
    }

    /// The variance of the beam at a point over that of the waist, for light with these slopes.
    #[inline(always)]
    fn widening<R: Real>(&self, at: &BeamPoint, slope_deviation: R) -> R {
        (slope_deviation * (at.distance / self.waist_deviation())).squared() + at.magnification.powi(2)
    }

    /// The fraction of the power per unit area across the axis at a point, over that in the middle of the waist.
    #[inline(always)]
    fn relative_irradiance<R: Real>(&self, at: &BeamPoint, widening: R) -> R {
        let deviations_squared = (at.across * self.gaussian_axes() / self.waist_deviation()).length_squared();
        let profile = (widening.constant(-0.5 * deviations_squared) / widening).exp();
        match self.aperture {
            BeamAperture::Round { .. } => profile / widening,
            BeamAperture::Slit { half_size } => {
                let is_lit = at.across.y.abs() < half_size.y * at.magnification;
                profile / widening.sqrt() * (f64::from(is_lit) / at.magnification)
            }
        }
    }

    /// The pdf of the mean ray of `ray` over the irradiance at `viewer` per unit of power, for MIS between light paths and
    /// next-event estimation. One wavelength stands for all, so that both kinds of path agree on it.
    pub(super) fn diffracted_direct_pdf(&self, diffraction: &BeamDiffraction, ray: &Ray, viewer: DVec3) -> f64 {
        let relative = self.beam_point(viewer).map_or(1.0, |at| {
            let widening = self.widening(&at, self.slope_deviation(diffraction, diffraction.typical_nm));
            let floor = MIN_RELATIVE_IRRADIANCE / widening;
            self.relative_irradiance(&at, widening).max(floor) / ray.direction.dot(self.frame.z).max(1e-9)
        });
        self.pdf(ray) / (relative * self.aperture.pdf_area(true, DVec2::ZERO))
    }

    /// Turns a `mean_ray` that carries this `power`. One of the lit wavelengths samples the turn, and each has its own pdf
    /// over the mean of them all as its weight.
    #[simd]
    pub(super) fn diffract<S: Simd>(
        &self,
        simd: S,
        (diffraction, spectra): (&BeamDiffraction, Spectra<S>),
        (mean_ray, power): (&Ray, Lanes<S>),
        u: DVec2,
    ) -> Option<(Ray, Lanes<S>)> {
        let nm = spectra.wavelengths_nm() / spectra.get(diffraction.index);
        let lit = power.nonzero_mask() & ((1 << WAVELENGTHS) - 1);
        let number = (Rng::new(u.x).independent().uniform() * f64::from(lit.count_ones())) as usize;
        let hero_nm = nm.lane((0..WAVELENGTHS).filter(|lane| lit >> lane & 1 == 1).nth(number)?);

        let deviations = normal_pair(u) * self.gaussian_axes();
        let scales = Lanes::splat(simd, hero_nm) / nm.at_least(1e-3);
        let density = if let BeamAperture::Round { .. } = self.aperture { scales.squared() } else { scales };
        let pdfs = (density * (scales.squared() * (-0.5 * deviations.length_squared())).exp()).masked(lit);
        let weights = pdfs * (f64::from(lit.count_ones()) / pdfs.sum());

        let turn = self.frame.to_world((deviations * self.slope_deviation(diffraction, hero_nm)).extend(0.0));
        let direction = (mean_ray.direction / mean_ray.direction.dot(self.frame.z) + turn).normalize();
        Some((Ray { origin: self.aperture_point(mean_ray), direction }, power * weights))
    }

    /// The irradiance at `viewer` of each wavelength in closed form. The shadow ray goes to a point of the waist that is
    /// sampled among those that light it, for the mean wavelength.
    #[simd]
    pub(super) fn sample_diffracted<S: Simd>(
        &self,
        _: S,
        (diffraction, spectra): (&BeamDiffraction, Spectra<S>),
        viewer: DVec3,
        u: DVec2,
    ) -> Option<LightSample<S>> {
        let at = self.beam_point(viewer)?;
        let nm = spectra.wavelengths_nm() / spectra.get(diffraction.index);
        let widening = self.widening(&at, self.slope_deviation(diffraction, nm));
        let (relative, power) = (self.relative_irradiance(&at, widening), self.power.eval_scaled(spectra, 1.0));
        let shares = (power * relative).masked((1 << WAVELENGTHS) - 1);
        if (relative * widening).max_lane() < MIN_RELATIVE_IRRADIANCE || shares.sum() <= 0.0 {
            return None;
        }
        let mean_nm = (shares * nm).sum() / shares.sum();
        let widening = self.widening(&at, self.slope_deviation(diffraction, mean_nm));
        let straight = at.magnification.powi(2) / widening;
        let (axes, deviation) = (self.gaussian_axes(), self.waist_deviation() * (1.0 - straight).max(0.0).sqrt());
        let source = at.across / at.magnification * (1.0 + axes * (straight - 1.0)) + normal_pair(u) * axes * deviation;
        let source = self.position + self.frame.to_world(source.extend(0.0));
        let direction = (source - viewer).try_normalize()?;
        let peak = self.aperture.pdf_area(true, DVec2::ZERO) / direction.dot(-self.frame.z).max(1e-9);
        Some(LightSample::new(direction, Some(source), power * relative * peak, f64::INFINITY))
    }
}
