//! Fits the emission guide's targets to the rays of the pilot pass that contributed to the result.

use glam::DMat2;

use super::{EmissionTarget, EmittedRay, Light, RayAnchor};
use crate::math::{BoundingSphere, DVec2, DVec3, Frame, Ray};
use crate::sort;

/// The radii of a fitted target, in standard deviations. A uniformly filled ellipse has radii of 2.
const RADIUS_IN_SIGMAS: f64 = 2.2;
/// The least cosine between a fitted ray and the mean direction. Rays at wider angles cross the target's plane too far
/// out.
const MIN_COSINE: f64 = 0.3;

/// An emitted ray of the pilot pass whose path contributed to the image or to a detector.
#[derive(Clone, Copy, Debug)]
pub struct PilotRay {
    pub emitted: EmittedRay,
    /// The point at which the ray's first segment ended.
    pub first_hit: DVec3,
    /// The contribution of the ray's path.
    pub contribution: f64,
    /// The solid angle or area that this ray stands for among those that were traced: one over its pdf times their
    /// number.
    pub footprint: f64,
}

/// Pilot rays, with weights that sum to 1.
struct WeightedPilotRays<'a>(Vec<(&'a PilotRay, f64)>);

impl<'a> WeightedPilotRays<'a> {
    /// Weights the rays by their contributions, which are capped so that one firefly does not dominate the fit.
    fn new(pilot_rays: impl Iterator<Item = &'a PilotRay>) -> Option<Self> {
        let mut all: Vec<(&PilotRay, f64)> = pilot_rays.map(|pilot_ray| (pilot_ray, pilot_ray.contribution)).collect();
        sort::by_number(&mut all, |item| item.1);
        let cap = 4.0 * all.get(all.len() * 19 / 20)?.1;
        let total: f64 = all.iter().map(|entry| entry.1.min(cap)).sum();
        Some(Self(
            all.into_iter().map(|(pilot_ray, contribution)| (pilot_ray, contribution.min(cap) / total)).collect(),
        ))
    }

    fn mean<T: std::iter::Sum + std::ops::Mul<f64, Output = T>>(&self, value: impl Fn(&PilotRay) -> T) -> T {
        self.0.iter().map(|&(pilot_ray, weight)| value(pilot_ray) * weight).sum()
    }

    /// An extra variance that allows for the gaps between the rays, which matters when they are few.
    fn gap_variance(&self) -> f64 {
        2.0 * self.mean(|pilot_ray| pilot_ray.footprint) * self.0.iter().map(|entry| entry.1 * entry.1).sum::<f64>()
    }
}

fn outer_product(a: DVec2, b: DVec2) -> DMat2 {
    DMat2::from_cols(a * b.x, a * b.y)
}

/// Finds where `cost` is least between 0 and `end`, by searching ever finer grids. Returns 0 unless the minimum is at
/// least a tenth below the cost at 0.
fn argmin(end: f64, cost: impl Fn(f64) -> f64) -> f64 {
    let (mut best, mut step) = (end / 2.0, end / 16.0);
    for _ in 0..8 {
        let grid = (-8..=8).map(|steps| (best + step * f64::from(steps)).clamp(0.0, end));
        (best, step) = (grid.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(best), step / 8.0);
    }
    if cost(best) < 0.9 * cost(0.0) { best } else { 0.0 }
}

/// Fits an ellipse to the waist of a bundle of rays, where they are closest together. That may be at a slit, well
/// before their first hits.
fn fit_waist(pilot_rays: &[PilotRay], is_from_point: bool, scene_bounds: BoundingSphere) -> Option<EmissionTarget> {
    let axis =
        WeightedPilotRays::new(pilot_rays.iter())?.mean(|pilot_ray| pilot_ray.emitted.ray.direction).try_normalize()?;
    let pilot_rays = WeightedPilotRays::new(
        pilot_rays.iter().filter(|pilot_ray| pilot_ray.emitted.ray.direction.dot(axis) > MIN_COSINE),
    )?;
    let (frame, pivot) = (Frame::from_z(axis), pilot_rays.mean(|pilot_ray| pilot_ray.first_hit));
    let slope = |pilot_ray: &PilotRay| {
        frame.to_local(pilot_ray.emitted.ray.direction).truncate() / pilot_ray.emitted.ray.direction.dot(axis)
    };
    let position = |pilot_ray: &PilotRay| {
        frame.to_local(pilot_ray.first_hit - pivot).truncate()
            - slope(pilot_ray) * (pilot_ray.first_hit - pivot).dot(axis)
    };
    let (mean_slope, mean_position) = (pilot_rays.mean(slope), pilot_rays.mean(position));
    let position_covariance = pilot_rays
        .mean(|pilot_ray| outer_product(position(pilot_ray) - mean_position, position(pilot_ray) - mean_position));
    let cross_covariance =
        pilot_rays.mean(|pilot_ray| outer_product(position(pilot_ray) - mean_position, slope(pilot_ray) - mean_slope));
    let slope_covariance =
        pilot_rays.mean(|pilot_ray| outer_product(slope(pilot_ray) - mean_slope, slope(pilot_ray) - mean_slope));

    let depth = if is_from_point {
        pilot_rays.mean(|pilot_ray| (pivot - pilot_ray.emitted.ray.origin).dot(axis))
    } else {
        2.0 * scene_bounds.radius
    };
    if depth <= 0.0 {
        return None;
    }
    // `covariance` gives the covariance in the plane that lies `back` before the pivot, as seen from the light.
    let (gap_variance, scale) = (pilot_rays.gap_variance(), |back: f64| if is_from_point { depth - back } else { 1.0 });
    let covariance = |back: f64| {
        (position_covariance - (cross_covariance + cross_covariance.transpose()) * back
            + slope_covariance * (back * back))
            / scale(back).powi(2)
            + DMat2::IDENTITY * gap_variance
    };
    let back = argmin(0.99 * depth, |back| covariance(back).determinant());

    let [xx, xy, _, yy] = covariance(back).to_cols_array();
    let (major, half_gap) = (DVec2::from_angle((2.0 * xy).atan2(xx - yy) / 2.0), ((xx - yy) / 2.0).hypot(xy));
    let variances = (DVec2::new(half_gap, -half_gap) + (xx + yy) / 2.0).max(DVec2::splat(gap_variance));
    Some(EmissionTarget::filled(
        pivot + frame.to_world((mean_position - mean_slope * back).extend(-back)),
        Some(Frame::with_tangent(axis, frame.to_world(major.extend(0.0)))),
        variances.map(f64::sqrt) * (RADIUS_IN_SIGMAS * scale(back)),
    ))
}

impl EmissionTarget {
    /// Returns a much wider target, and the fraction of the paths that it should get. Light that has scattered under
    /// water reaches the camera from far outside any fitted target, and would otherwise appear as fireflies.
    pub fn halo(self, pilot_rays: &[PilotRay], light: &Light) -> (Self, f64) {
        let is_outside = |pilot_ray: &&PilotRay| {
            self.squared_radius_and_size(&pilot_ray.emitted.ray, light.has_point_anchors())
                .is_none_or(|miss| miss.0 > 1.5)
        };
        let outside: f64 = pilot_rays.iter().filter(is_outside).map(|pilot_ray| pilot_ray.contribution).sum();
        let fraction = 3.0 * outside / pilot_rays.iter().map(|pilot_ray| pilot_ray.contribution).sum::<f64>();
        (Self { radii: self.radii * 4.0, ..self }, if fraction > 0.05 { fraction.min(0.4) } else { 0.0 })
    }

    /// Fits a patch to the part of a convex area light that the pilot rays left from. Returns `None` unless that part
    /// is much smaller than the whole light.
    pub fn fit_patch(pilot_rays: &[PilotRay], light: &Light, scene_bounds: BoundingSphere) -> Option<Self> {
        let Light::Area(area_light) = light else { return None };
        let (all, area) =
            (WeightedPilotRays::new(pilot_rays.iter())?, area_light.instance.is_convex().then(|| area_light.area())?);
        let direction = all.mean(|pilot_ray| pilot_ray.emitted.normal).try_normalize()?;
        // One ray says little about the size of the patch, and a few dozen fix it well.
        let flattened = |pilot_ray: &PilotRay| {
            let (emitted, first_hit) = (
                EmittedRay { ray: Ray { direction, ..pilot_ray.emitted.ray }, ..pilot_ray.emitted },
                pilot_ray.emitted.ray.origin,
            );
            PilotRay { emitted, first_hit, footprint: 0.02 * area / (pilot_rays.len() as f64).powi(2), ..*pilot_ray }
        };
        let patch = fit_waist(&pilot_rays.iter().map(flattened).collect::<Vec<_>>(), false, scene_bounds)?;
        let gain = |PilotRay { emitted, .. }: &PilotRay| {
            let own_pdf = area_light.pdf_area(emitted.ray.origin, emitted.normal, emitted.part);
            (area_light.pdf_area_in_patch(&patch, emitted) / own_pdf).max(1e-3).ln()
        };
        (all.mean(gain) > 0.3).then_some(patch)
    }

    /// Fits a target to the pilot rays of one light. Returns `None` if unguided emission does about as well.
    pub fn fit(pilot_rays: &[PilotRay], light: &Light, scene_bounds: BoundingSphere) -> Option<Self> {
        let all = WeightedPilotRays::new(pilot_rays.iter())?;
        let target = if let Some(middle) = light.central_anchor() {
            fit_waist(pilot_rays, matches!(middle, RayAnchor::Point(_)), scene_bounds)?
        } else {
            let centre = all.mean(|pilot_ray| pilot_ray.first_hit);
            let variance =
                all.mean(|pilot_ray| pilot_ray.first_hit.distance_squared(centre)) / 2.0 + all.gap_variance();
            Self::filled(centre, None, DVec2::splat(RADIUS_IN_SIGMAS * variance.sqrt()))
        };
        let gain = |pilot_ray: &PilotRay| {
            let guided_pdf = target.pdf(&pilot_ray.emitted.ray, light.has_point_anchors());
            (guided_pdf / light.unguided_pdf(&pilot_ray.emitted, scene_bounds)).clamp(1e-3, 1e3).ln()
        };
        (all.mean(gain) > 0.3).then_some(target)
    }
}
