//! All the lights of a scene, and the chance with which each is sampled.

use super::{AreaLight, DistantLight, Environment, Illumination, PointLight};
use crate::geometry::SurfacePoint;
use crate::math::{DVec2, DVec3};
use crate::sampling::{Distribution, power_heuristic};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

#[derive(Clone, Debug)]
pub enum Light {
    Area(Box<AreaLight>),
    Point(PointLight),
    Distant(DistantLight),
    Environment(Box<Environment>),
}

impl Light {
    /// Whether it is at infinity, and a number that compares it with others that are or are not.
    fn importance(&self) -> (bool, f64) {
        match self {
            Self::Area(area) => (false, area.power()),
            Self::Point(point) => (false, point.power()),
            Self::Distant(distant) => (true, distant.brightness()),
            Self::Environment(environment) => match &**environment {
                Environment::Uniform(_) => (true, 0.0),
                Environment::Image(image, primaries) => {
                    (true, image.total() * primaries.iter().map(|glow| glow.brightness).sum::<f64>())
                }
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct LightSet {
    lights: Vec<Light>,
    chances: Distribution,
    /// Those that a ray can see when it leaves the scene.
    backdrop: Vec<usize>,
}

impl LightSet {
    /// Lights in the scene and lights at infinity have no common measure, so each class gets half of the samples.
    /// Within a class most go by power, and some evenly, for the sake of a weak lamp beside what it lights.
    pub fn new(lights: Vec<Light>) -> Self {
        const EVEN_SHARE: f64 = 0.25;
        let importances: Vec<(bool, f64)> = lights.iter().map(Light::importance).collect();
        let classes = [false, true].map(|class| {
            let members = importances.iter().filter(|&&(is_far, power)| is_far == class && power > 0.0);
            members.fold((0.0, 0.0), |(count, total), (_, power)| (count + 1.0, total + power))
        });
        let chances = Distribution::new(importances.iter().map(|&(is_far, power)| {
            let (count, total) = classes[usize::from(is_far)];
            if power > 0.0 { EVEN_SHARE / count + (1.0 - EVEN_SHARE) * power / total } else { 0.0 }
        }));
        let is_backdrop = |index: &usize| match &lights[*index] {
            Light::Distant(distant) => distant.has_size(),
            light => matches!(light, Light::Environment(_)),
        };
        Self { backdrop: (0..lights.len()).filter(is_backdrop).collect(), lights, chances }
    }

    /// Whether there is a point, spot or collimated light, which no path can hit by chance.
    pub fn has_unhittable(&self) -> bool {
        self.lights.iter().any(|light| {
            matches!(light, Light::Point(_)) || matches!(light, Light::Distant(distant) if !distant.has_size())
        })
    }

    /// One light as seen from `viewer`. Its estimate and density include the chance of choosing it.
    #[simd]
    pub fn sample<S: Simd>(
        &self,
        _: S,
        spectra: Spectra<S>,
        viewer: DVec3,
        which: f64,
        u: DVec2,
    ) -> Option<Illumination<S>> {
        if self.chances.total() == 0.0 {
            return None;
        }
        let (index, _) = self.chances.sample(which);
        let found = match &self.lights[index] {
            Light::Area(area) => area.sample(spectra, viewer, u)?,
            Light::Point(point) => point.sample(spectra, viewer)?,
            Light::Distant(distant) => distant.sample(spectra, u),
            Light::Environment(environment) => environment.sample(spectra, u)?,
        };
        let chance = self.chances.probability(index);
        let (irradiance, pdf_solid_angle) = (found.irradiance * (1.0 / chance), found.pdf_solid_angle * chance);
        Some(Illumination { irradiance, pdf_solid_angle, ..found })
    }

    /// The radiance of the front of an area light, weighted against [`Self::sample`] for a ray that was
    /// scattered at `viewer` with the density `pdf_solid_angle`. That is infinite where no light was sampled.
    #[inline(always)]
    pub fn emitted<S: Simd>(
        &self,
        spectra: Spectra<S>,
        index: u32,
        at: &SurfacePoint,
        viewer: DVec3,
        pdf_solid_angle: f64,
    ) -> Lanes<S> {
        let Light::Area(area) = &self.lights[index as usize] else { return spectra.splat(0.0) };
        if pdf_solid_angle == f64::INFINITY {
            return area.radiance.times(spectra, 1.0);
        }
        let light_pdf = area.pdf_solid_angle(viewer, at) * self.chances.probability(index as usize);
        area.radiance.times(spectra, power_heuristic(pdf_solid_angle, light_pdf))
    }

    /// The same for a ray that leaves the scene.
    #[inline(always)]
    pub fn backdrop<S: Simd>(&self, spectra: Spectra<S>, direction: DVec3, pdf_solid_angle: f64) -> Lanes<S> {
        let mut sum = spectra.splat(0.0);
        for &index in &self.backdrop {
            let seen = match &self.lights[index] {
                Light::Distant(distant) => distant.seen(spectra, direction),
                Light::Environment(environment) => Some(environment.seen(spectra, direction)),
                Light::Area(_) | Light::Point(_) => None,
            };
            if let Some((radiance, light_pdf)) = seen {
                sum += radiance * power_heuristic(pdf_solid_angle, light_pdf * self.chances.probability(index));
            }
        }
        sum
    }
}
