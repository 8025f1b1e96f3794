//! A light that emits the rays of a file.
//!
//! Those rays are all that it has, so no shadow ray can reach it and the emission guide cannot steer it. Only light
//! paths find its light.

use std::sync::Arc;

use glam::DAffine3;

use super::emission::EmittedSpectrum;
use super::ray_set::{RayGroups, RaySet};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray};
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId, WAVELENGTHS};

/// The spectrum that each ray of a light has.
#[derive(Clone, Debug)]
pub enum RayColouring {
    /// That of the whole light.
    Uniform,
    /// The part of it in the ray's own [band](RayGroups::Bands).
    ByBand,
    /// That of the ray's [group](RayGroups::Spectra), with the scale of the whole light's.
    ByGroup(Vec<SpectrumId>),
}

#[derive(Clone, Debug)]
pub struct RayFileLight {
    pub rays: Arc<RaySet>,
    pub world_from_file: DAffine3,
    /// The power of all the rays, with areas measured in scene units.
    pub power: EmittedSpectrum,
    pub colouring: RayColouring,
}

impl RayFileLight {
    pub(super) fn bounding_sphere(&self) -> BoundingSphere {
        let corners = self.rays.bounding_sphere.bounds().corners();
        BoundingSphere::around(Bounds::around(corners.map(|corner| self.world_from_file.transform_point3(corner))))
    }

    /// Samples one of the bands that hold the wavelengths of this pass. Returns its index, and the `power` in it over
    /// its probability. That goes by the square root of the power, since the wavelengths of a picture already go by the
    /// power, and those of detectors do not.
    fn sample_band(edges_nm: &[f64], nm: &LaneArray, power: &LaneArray, u: f64) -> Option<(usize, LaneArray)> {
        let weights: [f64; WAVELENGTHS] = std::array::from_fn(|lane| f64::from(power[lane]).sqrt());
        let total: f64 = weights.iter().sum();
        let mut left = u * total;
        let chosen = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })?;
        let band = edges_nm.partition_point(|&edge| edge as f32 <= nm[chosen]).saturating_sub(1);
        let [low, high] = [band, band + 1].map(|edge| edges_nm.get(edge).map_or(f32::INFINITY, |&nm| nm as f32));
        let is_inside = |lane: usize| lane < WAVELENGTHS && (lane == chosen || (low..high).contains(&nm[lane]));
        let probability =
            (0..WAVELENGTHS).filter(|&lane| is_inside(lane)).map(|lane| weights[lane]).sum::<f64>() / total;
        Some((
            band,
            LaneArray::from_fn(|lane| if is_inside(lane) { f64::from(power[lane]) / probability } else { 0.0 }),
        ))
    }

    /// Samples a ray by its flux, and returns it with an estimate of the whole light's power, times `factor`.
    #[simd]
    pub(super) fn sample_ray<S: Simd>(
        &self,
        simd: S,
        spectra: Spectra<S>,
        u: DVec2,
        factor: f64,
    ) -> Option<(Ray, Lanes<S>)> {
        let (set, mut power) = (&*self.rays, self.power.eval_scaled(spectra, factor));
        let mut u_ray = u.x;
        if let (RayColouring::ByBand, RayGroups::Bands(edges_nm)) = (&self.colouring, &set.groups) {
            let (band, in_band) = Self::sample_band(edges_nm, spectra.baked.wavelengths_nm(), &power.store(), u.y)?;
            let [start, end] = Some(set.cdf_range(band)).filter(|[start, end]| end > start)?;
            (u_ray, power) = ((start + u.x * (end - start)).min(end.next_down()), Lanes::load(simd, &in_band));
        }
        let index = set.distribution.sample(u_ray).0;
        if let RayColouring::ByGroup(ids) = &self.colouring {
            let group = set.rays[index].colour as usize;
            let [start, end] = set.cdf_range(group);
            power = EmittedSpectrum { spectrum: ids[group], ..self.power }.eval_scaled(spectra, factor / (end - start));
        }
        let [position, direction]: [DVec3; 2] = [set.rays[index].position.into(), set.rays[index].direction.into()];
        let direction = self.world_from_file.transform_vector3(direction).try_normalize()?;
        Some((Ray { origin: self.world_from_file.transform_point3(position), direction }, power))
    }
}
