//! Light sampling from inside a scattering solid with a smooth boundary, such as milk or cloudy water, which no shadow
//! ray can cross.
//!
//! A probe ray finds the boundary's normal on the way to a light, and Snell's law gives the direction in which
//! that light then appears. An extra ray is sent into a cone about it, and gathers only that light, through whatever
//! specular surfaces it meets. It is weighted against phase function sampling by the balance heuristic, so a poor
//! prediction costs time and never changes the mean.

use std::f64::consts::TAU;

use glam::Vec3;

use crate::light::{Light, RayAnchor};
use crate::material::{BsdfSample, Bxdf};
use crate::math::{BoundingSphere, DVec2, DVec3, Frame, Ray};
use crate::optics::fresnel;
use crate::sampling::warp;
use crate::scene::{CompiledScene, SceneSurvey, SurfaceInteraction};
use crate::simd::{Simd, simd};
use crate::transport::{PathState, PathVertex, Tracer, VertexNumbers};

/// The range of [`RefractedLightGuide::max_optical_depth`].
pub const MAX_OPTICAL_DEPTHS: [f64; 2] = [4.0, 9.0];
/// Beyond this optical depth of the refracted ray, fewer rays are sent, by the root of their further transmittance.
const FULL_OPTICAL_DEPTH: f64 = 1.5;
/// After probes that find no boundary, this many scattering events go without.
const EVENTS_TO_SKIP: u8 = 4;
/// Below this cosine to the normal at which a path came in, a light that the first probe misses is probed for again.
const MAX_GRAZING_COSINE: f64 = 0.7;
/// The margin of a cone in radians, for the curvature of the boundary.
const MARGIN: f64 = 0.02;
/// The sine of the half angle of the widest light that is worth a ray.
const MAX_SINE: f64 = 0.8;

/// Where a light is, as far as aiming at it needs.
#[derive(Clone, Copy, Debug)]
enum LightExtent {
    Ball(BoundingSphere),
    /// The unit direction towards a distant light, and the sine of its half angle.
    Cone(DVec3, f64),
}

/// A scattering event in a solid.
#[derive(Clone, Copy)]
struct InteriorScattering {
    point: DVec3,
    /// The scattering coefficient per scene unit, and the index of the medium over that of the air.
    sigma_s: f32,
    eta: f32,
    /// See [`RefractedLightState::entrance_normal`].
    entrance_normal: Vec3,
    /// The direction in which the path went on, and the phase function's pdf of that.
    direction: DVec3,
    pdf_solid_angle: f64,
}

/// The guide's data for one camera path.
#[derive(Clone, Copy, Default)]
pub struct RefractedLightState {
    /// The path's last scattering event, if the guide applied there and only specular surfaces have followed.
    last: Option<InteriorScattering>,
    /// The only light that the path gathers, if the guide sent it. Such a path ends where it would scatter again.
    pub sought_light: Option<u32>,
    /// The number of scattering events that are still to go without probes.
    events_to_skip: u8,
    /// The normal of the last surface that the path met, on the side that it did not go to. In a dense medium the path
    /// is mostly still near there.
    entrance_normal: Vec3,
}

impl RefractedLightState {
    /// Is called after scattering events at which the guide was not asked.
    pub fn after_skipped_events(&mut self) {
        self.last = None;
    }

    #[inline(always)]
    pub fn after_scattering<S: Simd, B: Bxdf<S>>(
        &mut self,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        bsdf_sample: &BsdfSample<S>,
    ) {
        match (&mut self.last, vertex) {
            (Some(last), PathVertex::Medium { .. }) => {
                (last.direction, last.pdf_solid_angle) =
                    (bsdf_sample.direction, state.throughput.probability::<B>(bsdf_sample.eval.pdf));
            }
            (None, PathVertex::Medium { .. }) => {}
            (_, PathVertex::Surface(SurfaceInteraction { normal, .. }, _)) => {
                self.entrance_normal = (normal * -normal.dot(bsdf_sample.direction).signum()).as_vec3();
                self.events_to_skip = 0;
                if vertex.has_non_specular() {
                    self.last = None;
                }
            }
        }
    }
}

/// The directions in which a light may appear from inside a solid.
#[derive(Clone, Copy)]
struct LightCone {
    axis: DVec3,
    one_minus_cos: f64,
    /// The probability that a ray is sent, once its light has been chosen.
    probability: f64,
}

enum NoCone {
    /// The probe met no boundary within [`RefractedLightGuide::max_optical_depth`].
    TooDeep,
    Useless,
}

impl LightCone {
    #[inline(always)]
    fn sample(&self, u: DVec2) -> DVec3 {
        Frame::from_z(self.axis).to_world(warp::spherical_cap(u, self.one_minus_cos))
    }

    /// The solid-angle pdf of `direction`, which includes the probability of sending a ray at all.
    #[inline(always)]
    fn pdf_solid_angle(&self, direction: DVec3) -> f64 {
        let is_inside = self.axis.distance_squared(direction) <= 2.0 * self.one_minus_cos * (1.0 + 1e-9);
        if is_inside { self.probability / (TAU * self.one_minus_cos) } else { 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct RefractedLightGuide {
    /// The extent of each light that a ray can hit, unless it is an environment.
    lights: Vec<Option<LightExtent>>,
    /// The greatest optical depth of the straight line to the boundary, from which a ray is still sent. The light that
    /// comes straight from deeper is found by chance, so it must be the fainter the smaller the light is.
    pub max_optical_depth: f64,
}

impl RefractedLightGuide {
    /// Returns `None` if the scene has no use for it.
    pub fn of(scene: &CompiledScene, survey: &SceneSurvey) -> Option<Self> {
        let extent = |light: &Light| match (light.bounding_sphere(), light.central_anchor()?) {
            _ if !light.is_hittable() => None,
            (Some(ball), _) => Some(LightExtent::Ball(ball)),
            (None, RayAnchor::Direction(travel)) => {
                let cos = (1.0 - light.solid_angle(DVec3::ZERO) / TAU).max(0.0);
                Some(LightExtent::Cone(-travel, (1.0 - cos * cos).sqrt()))
            }
            (None, RayAnchor::Point(_)) => None,
        };
        let centre = survey.scattering_solid_centre?;
        let lights: Vec<_> = scene.lights.all().iter().map(extent).collect();
        let sought = scene.lights.all().iter().zip(&lights).filter(|(_, extent)| extent.is_some());
        let least_solid_angle = sought.map(|(light, _)| light.solid_angle(centre)).reduce(f64::min)?;
        let max_optical_depth =
            (2.0 * TAU / least_solid_angle).ln().clamp(MAX_OPTICAL_DEPTHS[0], MAX_OPTICAL_DEPTHS[1]);
        Some(Self { lights, max_optical_depth })
    }

    /// Is called at every `vertex` in a medium. Returns the direction of the guide's ray, with the light that it seeks,
    /// if it sends one. That ray must start with the throughput that phase function sampling would give it.
    #[inline(always)]
    pub fn sample<S: Simd, B: Bxdf<S>>(
        &self,
        tracer: &mut Tracer<S>,
        own: &mut RefractedLightState,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        u: &VertexNumbers,
    ) -> Option<(DVec3, u32)> {
        let &PathVertex::Medium { point, sigma_s, .. } = vertex else { return None };
        own.last = None;
        if own.events_to_skip > 0 {
            own.events_to_skip -= 1;
            return None;
        }
        let eta = Some(tracer.scene.index_relative_to_air(tracer.spectra, state.medium_stack(false)) as f32)
            .filter(|&eta| eta != 1.0)?;
        let (sigma_s, entrance_normal, direction, pdf_solid_angle) =
            (sigma_s as f32, own.entrance_normal, DVec3::ZERO, 0.0);
        let event =
            own.last.insert(InteriorScattering { point, sigma_s, eta, entrance_normal, direction, pdf_solid_angle });
        let (light, _) = tracer.scene.lights.choose(point, u.light)?;
        match self.cone(tracer.spectra.simd, tracer, event, light) {
            Ok(cone) if u.lobe < cone.probability => return Some((cone.sample(u.light_point), light as u32)),
            Err(NoCone::TooDeep) => own.events_to_skip = EVENTS_TO_SKIP,
            Ok(_) | Err(NoCone::Useless) => {}
        }
        None
    }

    /// The MIS weight of a path that has hit `light`, between phase function sampling and this guide. A guided ray's
    /// throughput is not yet divided by the ratio of their pdfs, so the weight is the same for both.
    #[inline(always)]
    pub fn mis_weight<S: Simd>(&self, tracer: &mut Tracer<S>, own: &RefractedLightState, light: usize) -> f64 {
        if own.sought_light.is_some_and(|sought| sought as usize != light) {
            return 0.0;
        }
        let Some(last) = &own.last else { return 1.0 };
        let Ok(cone) = self.cone(tracer.spectra.simd, tracer, last, light) else { return 1.0 };
        let guide_pdf = tracer.scene.lights.probability_from(light, last.point) * cone.pdf_solid_angle(last.direction);
        last.pdf_solid_angle / (last.pdf_solid_angle + guide_pdf)
    }

    /// The cone in which `light` appears from `vertex`, if it is worth a ray.
    #[simd]
    fn cone<S: Simd>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        vertex: &InteriorScattering,
        light: usize,
    ) -> Result<LightCone, NoCone> {
        let (point, sigma_s, eta) = (vertex.point, f64::from(vertex.sigma_s), f64::from(vertex.eta));
        let extent = self.lights[light].ok_or(NoCone::Useless)?;
        let seen_from = |viewer: DVec3| match extent {
            LightExtent::Ball(BoundingSphere { centre, radius }) => {
                let (direction, distance) = (centre - viewer).normalize_and_length();
                (direction, radius / distance)
            }
            LightExtent::Cone(direction, sine) => (direction, sine),
        };
        let (straight, _) = Some(seen_from(point)).filter(|seen| seen.1 < MAX_SINE).ok_or(NoCone::Useless)?;
        let (scene, t_max) = (tracer.scene, self.max_optical_depth / sigma_s);
        // A light that grazes the boundary is a long way in a straight line, although its refracted ray is short.
        let entrance = vertex.entrance_normal.as_dvec3();
        for direction in
            [Some(straight), Some(entrance).filter(|normal| (0.0..MAX_GRAZING_COSINE).contains(&normal.dot(straight)))]
        {
            let Some(ray) = direction.and_then(DVec3::try_normalize).map(|direction| Ray { origin: point, direction })
            else {
                continue;
            };
            let Some(found) = scene.world.closest_hit(simd, &ray, t_max, &mut tracer.scratch.stack) else {
                continue;
            };
            // Next-event estimation works at a rough boundary.
            scene.is_smooth_boundary(&found).then_some(()).ok_or(NoCone::Useless)?;
            let exit = scene.world.surface_point(&ray, &found);
            let outwards = exit.normal * exit.normal.dot(ray.direction).signum();
            let (outside, sine) = seen_from(exit.point);
            // The middle of the part of the light that is above the horizon.
            let lift = ((sine - outside.dot(outwards)) / 2.0).max(0.0);
            let axis =
                -fresnel::refract((outside + outwards * lift).normalize(), outwards, eta).ok_or(NoCone::Useless)?;
            let depth = sigma_s * found.hit.distance * ray.direction.dot(outwards) / axis.dot(outwards);
            let sine = (sine / eta + MARGIN).min(MAX_SINE);
            return Ok(LightCone {
                axis,
                one_minus_cos: 1.0 - (1.0 - sine * sine).sqrt(),
                probability: ((FULL_OPTICAL_DEPTH - depth) / 2.0).exp().min(1.0),
            });
        }
        Err(NoCone::TooDeep)
    }
}
