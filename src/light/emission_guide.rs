//! The emission guide: importance sampling of the rays that start light paths. It chooses a light, and a target to send
//! the ray towards.

use super::{Beam, EmissionTarget, EmittedRay, LaserRay, Light, LightSet, TargetProfile};
use crate::math::{BoundingSphere, DVec2, DVec3};
use crate::optics::polarisation::SourcePolarisation;
use crate::sampling::DiscreteDistribution;
use crate::simd::{Lanes, Simd};
use crate::sort;
use crate::spectrum::Spectra;

/// One strategy for sampling the first ray of a light path.
#[derive(Clone, Copy, Debug)]
pub struct EmissionStrategy {
    /// The index of the light in the scene.
    pub light: usize,
    /// The target that rays are sent towards, or `None` to sample the light's own emission. Each light needs one
    /// strategy with no target, so that every ray that it emits has a non-zero pdf.
    pub target: Option<EmissionTarget>,
    /// The part of a convex area light that rays start from, as an ellipse projected along its frame's z axis from the
    /// side that z faces. `None` stands for the whole light.
    pub patch: Option<EmissionTarget>,
    /// The relative probability of choosing this strategy. It need not be normalised.
    pub weight: f64,
}

impl EmissionStrategy {
    pub fn new(light: usize, target: Option<EmissionTarget>, share: f64) -> Self {
        Self { light, target, patch: None, weight: share }
    }
}

/// A mixture of emission strategies. Any of them could have sampled a given ray, so the ray's pdf is that of the whole
/// mixture. This is one-sample MIS with the balance heuristic (Veach 1997, section 9.2.4).
#[derive(Clone, Debug)]
pub struct EmissionGuide {
    /// The strategies, sorted by light, with probabilities that sum to 1.
    strategies: Vec<EmissionStrategy>,
    /// The index of each light's first strategy, followed by the total number of strategies.
    light_offsets: Vec<usize>,
    distribution: DiscreteDistribution,
    /// A sphere that bounds everything that a light at infinity can illuminate.
    scene_bounds: BoundingSphere,
}

/// A sampled first ray of a light path.
pub struct EmissionSample<S: Simd> {
    pub emitted: EmittedRay,
    /// The point that the ray is traced from.
    pub start: DVec3,
    /// The emission over the pdf, which is a one-sample estimate of the total power of all the lights.
    pub power: Lanes<S>,
    /// The pdf of the ray, as [`EmissionGuide::pdf`] gives it.
    pub pdf: f64,
    /// The pdf of the ray over the light's own pdf of the ray's anchor: per steradian if the anchor is a point, and
    /// otherwise per unit area perpendicular to the ray.
    pub guided_pdf: f64,
    /// For a laser, the [reach](LaserRay::reach) of the ray and its polarisation.
    pub coherent: Option<(f64, SourcePolarisation)>,
}

impl EmissionGuide {
    pub fn new(lights: &LightSet, scene_bounds: BoundingSphere, mut strategies: Vec<EmissionStrategy>) -> Self {
        strategies.retain(|strategy| strategy.weight > 0.0);
        for strategy in &mut strategies {
            // The rays of a file or a laser cannot be steered, though the guide still learns how many of them to send.
            strategy.target = strategy
                .target
                .filter(|_| !matches!(lights.all()[strategy.light], Light::Laser(_) | Light::RayFile(_)));
        }
        sort::by_key(&mut strategies, |strategy| strategy.light);
        let distribution = DiscreteDistribution::new(strategies.iter().map(|strategy| strategy.weight));
        strategies.iter_mut().for_each(|strategy| strategy.weight /= distribution.total());
        let light_offsets = (0..=lights.all().len())
            .map(|light| strategies.partition_point(|strategy| strategy.light < light))
            .collect();
        Self { strategies, light_offsets, distribution, scene_bounds }
    }

    /// Returns a mixture that gives the fraction `weight` of its paths to the strategies of `other`, which were learned
    /// at another instant. Their patches are left out, because the same light index may have meant another light then.
    pub fn blended(self, lights: &LightSet, other: &Self, share: f64) -> Self {
        let own = self
            .strategies
            .iter()
            .map(|strategy| EmissionStrategy { weight: strategy.weight * (1.0 - share), ..*strategy });
        let has_strategies = |strategy: &&EmissionStrategy| {
            self.light_offsets.get(strategy.light + 1).is_some_and(|&end| end > self.light_offsets[strategy.light])
        };
        let others = other
            .strategies
            .iter()
            .filter(has_strategies)
            .map(|strategy| EmissionStrategy::new(strategy.light, strategy.target, strategy.weight * share));
        Self::new(lights, self.scene_bounds, own.chain(others).collect())
    }

    /// Whether some rays are sent for the sake of light that comes by total internal reflection.
    pub fn aims_at_internal_reflection(&self) -> bool {
        let mut targets = self.strategies.iter().filter_map(|strategy| strategy.target);
        targets.any(|target| matches!(target.profile, TargetProfile::InternalReflection(_)))
    }

    /// The mixture's pdf of `emitted`, over the light's own pdf of the ray's anchor.
    #[inline(always)]
    fn guided_pdf(&self, lights: &LightSet, emitted: &EmittedRay) -> f64 {
        let (light, mut sum) = (&lights.all()[emitted.light], 0.0);
        for strategy in &self.strategies[self.light_offsets[emitted.light]..self.light_offsets[emitted.light + 1]] {
            let ray_pdf = match &strategy.target {
                Some(target) => target.pdf(&light.steered_ray(emitted), light.has_point_anchors()),
                None => light.unguided_pdf(emitted, self.scene_bounds),
            };
            let anchor_pdf_ratio = if let (Light::Area(area), Some(patch)) = (light, &strategy.patch) {
                area.pdf_area_in_patch(patch, emitted) / area.pdf_area(emitted.ray.origin, emitted.normal, emitted.part)
            } else {
                1.0
            };
            sum += strategy.weight * ray_pdf * anchor_pdf_ratio;
        }
        sum
    }

    /// The pdf with which [`Self::launch`] samples this ray, including the probability of choosing its light. The
    /// measure depends on the kind of light: see [`EmittedRay`].
    #[inline(always)]
    pub fn pdf(&self, lights: &LightSet, emitted: &EmittedRay) -> f64 {
        self.guided_pdf(lights, emitted) * lights.all()[emitted.light].anchor_pdf(emitted)
    }

    /// Samples a strategy, and a ray from it. Returns `None` if the sampled ray carries no light.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, lights: &LightSet, spectra: Spectra<S>, u: [f64; 5]) -> Option<EmissionSample<S>> {
        if self.strategies.is_empty() {
            return None;
        }
        // Reusing the remainder of the number that chose the strategy keeps that strategy's rays stratified.
        let (index, u_remapped) = self.distribution.sample(u[0]);
        let (strategy, u_ray) = (&self.strategies[index], DVec2::new(u_remapped, u[1]));
        let light = &lights.all()[strategy.light];
        if let Light::Laser(_) | Light::RayFile(_) = light {
            let own = &self.strategies[self.light_offsets[strategy.light]..self.light_offsets[strategy.light + 1]];
            let pdf: f64 = own.iter().map(|strategy| strategy.weight).sum();
            let (ray, power, coherent) = match light {
                Light::RayFile(file) => {
                    let (ray, power) = file.sample_ray(spectra.simd, spectra, u_ray, 1.0 / pdf)?;
                    (ray, power, None)
                }
                Light::Laser(laser) => {
                    let LaserRay { ray, reach, power, polarisation } =
                        laser.rays.as_ref()?.sample([u_remapped, u[1], u[2], u[3], u[4]])?;
                    (ray, laser.power.eval_scaled(spectra, power / pdf), Some((reach, polarisation)))
                }
                _ => return None,
            };
            let emitted = EmittedRay { light: strategy.light, ray, normal: DVec3::ZERO, part: 0 };
            return Some(EmissionSample { emitted, start: ray.origin, power, pdf, guided_pdf: pdf, coherent });
        }
        let (anchor, normal, part) =
            light.sample_anchor(spectra.simd, strategy.patch.as_ref(), DVec2::new(u[2], u[3]))?;
        let ray = match &strategy.target {
            Some(target) => target.sample_ray(anchor, u_ray)?,
            None => light.sample_unguided_ray((anchor, normal), self.scene_bounds, u_ray, u[4]),
        };
        let mut emitted = EmittedRay { light: strategy.light, ray, normal, part };
        let guided_pdf = self.guided_pdf(lights, &emitted);
        let pdf = Some(guided_pdf * light.anchor_pdf(&emitted)).filter(|&pdf| pdf > 0.0)?;
        let opacity = if let Light::Area(area) = light { area.opacity(ray.origin, part) } else { 1.0 };
        let mut power = light.emission(spectra, &emitted, opacity / pdf)?;
        if let Light::Beam(beam @ Beam { diffraction: Some(diffraction), .. }) = light {
            // A beam has only one anchor, so the numbers that would choose it are free.
            (emitted.ray, power) =
                beam.diffract(spectra.simd, (diffraction, spectra), (&ray, power), DVec2::new(u[2], u[3]))?;
        }
        Some(EmissionSample {
            emitted,
            start: light.ray_start(&emitted, self.scene_bounds),
            power,
            pdf,
            guided_pdf,
            coherent: None,
        })
    }
}
