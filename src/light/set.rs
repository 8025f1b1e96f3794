//! The lights of a scene: the choice of one for next-event estimation, and the radiance and pdf of one that a path
//! hits.

use super::tree::{BoundedLight, LightTree};
use super::{EmittedRay, Light, LightSample};
use crate::geometry::SurfacePoint;
use crate::math::{DVec2, DVec3, Ray};
use crate::sampling::DiscreteDistribution;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// The light tree is built only for more area and point lights than this. With fewer, choosing by position does not
/// repay its cost.
const MAX_LIGHTS_WITHOUT_TREE: usize = 8;

#[derive(Clone, Debug)]
pub struct LightSet {
    lights: Vec<Light>,
    /// The probability of choosing each light, with no regard to the point being lit.
    distribution: DiscreteDistribution,
    /// The light tree, which redistributes the probability of the area and point lights by their distance. It is empty
    /// if they are few.
    tree: LightTree,
    /// The probability of choosing from the light tree.
    tree_probability: f64,
    /// The distribution of the lights that are not in the tree.
    outside_tree: DiscreteDistribution,
    /// The indices of the lights that a ray can hit when it leaves the scene.
    backdrop: Vec<usize>,
}

impl LightSet {
    /// Lights in the scene and lights at infinity have no common measure of strength, so each class gets half of the
    /// samples. Within a class most samples go by power, and some uniformly, for the sake of a weak light close to what
    /// it illuminates.
    pub fn new(lights: Vec<Light>) -> Self {
        const EVEN_SHARE: f64 = 0.25;
        let importances: Vec<(bool, f64)> = lights.iter().map(Light::importance).collect();
        let classes = [false, true].map(|class| {
            let members = importances.iter().filter(|&&(is_infinite, power)| is_infinite == class && power > 0.0);
            members.fold((0.0, 0.0), |(count, total), (_, power)| (count + 1.0, total + power))
        });
        let distribution = DiscreteDistribution::new(importances.iter().map(|&(is_infinite, power)| {
            let (count, total) = classes[usize::from(is_infinite)];
            if power > 0.0 { EVEN_SHARE / count + (1.0 - EVEN_SHARE) * power / total } else { 0.0 }
        }));
        let is_hit_on_escape = |index: &usize| lights[*index].is_at_infinity() && lights[*index].is_hittable();
        let bounded_light = |(light, kind): (usize, &Light)| {
            let bounds = kind.tree_bounds()?;
            (importances[light].1 > 0.0 && distribution.probability(light) > 0.0).then(|| BoundedLight {
                light,
                bounds,
                weight: distribution.probability(light),
            })
        };
        let tree = Some(lights.iter().enumerate().filter_map(bounded_light).collect::<Vec<_>>())
            .filter(|tree| tree.len() > MAX_LIGHTS_WITHOUT_TREE);
        let tree = tree.map_or_else(LightTree::default, |tree| LightTree::new(tree, lights.len()));
        let outside_tree = DiscreteDistribution::new(
            (0..lights.len()).map(|light| if tree.contains(light) { 0.0 } else { distribution.probability(light) }),
        );
        let tree_probability = if tree.is_empty() { 0.0 } else { 1.0 - outside_tree.total() };
        Self {
            backdrop: (0..lights.len()).filter(is_hit_on_escape).collect(),
            lights,
            distribution,
            tree,
            tree_probability,
            outside_tree,
        }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Light] {
        &self.lights
    }

    /// The indices of the lights that a ray can hit when it leaves the scene.
    #[inline(always)]
    pub fn infinite_lights(&self) -> &[usize] {
        &self.backdrop
    }

    /// The probability of choosing this light, with no regard to the point being lit.
    #[inline(always)]
    pub fn probability(&self, light: usize) -> f64 {
        if self.distribution.total() > 0.0 { self.distribution.probability(light) } else { 0.0 }
    }

    /// The probability with which [`Self::sample`] chooses this light at `viewer`.
    #[inline(always)]
    pub fn probability_from(&self, light: usize, viewer: DVec3) -> f64 {
        self.tree
            .probability(light, viewer)
            .map_or_else(|| self.probability(light), |probability| probability * self.tree_probability)
    }

    /// The pdf with which [`Self::sample`] at `viewer` samples this ray, including the choice of its light. See
    /// [`Light::direct_pdf`] for the measure.
    #[inline(always)]
    pub fn direct_pdf(&self, emitted: &EmittedRay, viewer: DVec3) -> f64 {
        self.probability_from(emitted.light, viewer) * self.lights[emitted.light].direct_pdf(emitted, viewer)
    }

    /// The emitted ray that carries the sample `light_sample` to `viewer`, from which its pdfs can be evaluated.
    #[inline(always)]
    pub fn emitted_ray<S: Simd>(&self, light_sample: &LightSample<S>, viewer: DVec3) -> EmittedRay {
        let apex = match &self.lights[light_sample.light] {
            Light::Beam(beam) if beam.diffraction.is_none() => beam.apex(),
            _ => None,
        };
        let ray =
            Ray { origin: apex.or(light_sample.shadow_ray_end).unwrap_or(viewer), direction: -light_sample.direction };
        EmittedRay { light: light_sample.light, ray, normal: light_sample.normal, part: light_sample.part }
    }

    /// Chooses one light for `viewer` with the random number `u_light`. Returns its index and its probability.
    #[inline(always)]
    pub fn choose(&self, viewer: DVec3, u_light: f64) -> Option<(usize, f64)> {
        if self.distribution.total() == 0.0 {
            return None;
        }
        Some(if u_light < self.tree_probability {
            let (index, probability) = self.tree.sample(viewer, u_light / self.tree_probability);
            (index, probability * self.tree_probability)
        } else {
            let index = self.outside_tree.sample((u_light - self.tree_probability) / (1.0 - self.tree_probability)).0;
            (index, self.distribution.probability(index))
        })
    }

    /// Chooses one light with the random number `u_light` and samples it from `viewer`, for next-event estimation. The
    /// estimate and the pdf include the probability of that choice.
    #[inline(always)]
    pub fn sample<S: Simd>(
        &self,
        simd: S,
        spectra: Spectra<S>,
        viewer: DVec3,
        u_light: f64,
        u: DVec2,
    ) -> Option<LightSample<S>> {
        let (index, probability) = self.choose(viewer, u_light)?;
        let light_sample = match &self.lights[index] {
            Light::Area(area) => area.sample(spectra, viewer, u)?,
            other => other.sample(simd, spectra, viewer, u)?,
        };
        let (irradiance, pdf_solid_angle) =
            (light_sample.irradiance * (1.0 / probability), light_sample.pdf_solid_angle * probability);
        Some(LightSample { irradiance, pdf_solid_angle, light: index, ..light_sample })
    }

    /// The mean over the lanes of [`Light::emission`] along a ray.
    #[simd]
    pub fn mean_emission<S: Simd>(&self, _: S, spectra: Spectra<S>, emitted: &EmittedRay) -> f64 {
        if let Some(emission) = self.lights[emitted.light].emission(spectra, emitted, 1.0) {
            emission.mean()
        } else {
            0.0
        }
    }

    /// The radiance of the front of an area light `at` a point that a ray has hit, times `weight`.
    #[inline(always)]
    pub fn area_radiance<S: Simd>(&self, spectra: Spectra<S>, index: u32, at: &SurfacePoint, weight: f64) -> Lanes<S> {
        let Light::Area(area) = &self.lights[index as usize] else { return spectra.splat(0.0) };
        area.radiance_at(spectra, at.point, at.part, weight)
    }

    /// The solid-angle pdf with which [`Self::sample`] gives the point `at` on an area light, as seen from `viewer`.
    #[inline(always)]
    pub fn area_pdf_solid_angle(&self, index: u32, at: &SurfacePoint, viewer: DVec3) -> f64 {
        let Light::Area(area) = &self.lights[index as usize] else { return 0.0 };
        area.pdf_solid_angle(viewer, at.point, at.normal, at.part) * self.probability_from(index as usize, viewer)
    }

    /// The radiance of one of the [`Self::infinite_lights`] along a ray that leaves the scene, and the solid-angle pdf
    /// with which [`Self::sample`] gives that `direction`. Returns `None` if the ray misses the light.
    #[inline(always)]
    pub fn infinite_radiance_and_pdf<S: Simd>(
        &self,
        spectra: Spectra<S>,
        index: usize,
        direction: DVec3,
    ) -> Option<(Lanes<S>, f64)> {
        let (radiance, light_pdf) = match &self.lights[index] {
            Light::Distant(distant) => distant.radiance_and_pdf(spectra, direction)?,
            Light::Environment(environment) => environment.radiance_and_pdf(spectra, direction),
            Light::Area(_) | Light::Point(_) | Light::Beam(_) | Light::Laser(_) | Light::RayFile(_) => return None,
        };
        Some((radiance, light_pdf * self.distribution.probability(index)))
    }
}
