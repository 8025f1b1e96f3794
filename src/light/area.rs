//! Area lights: shapes whose front faces emit the same radiance in all directions (Lambertian emitters).

use std::sync::Arc;

use super::{EmissionTarget, EmittedRay, EmittedSpectrum, LightSample, RayAnchor, TextureDistribution};
use crate::geometry::shape::AreaSampled;
use crate::geometry::{Instance, Shape, SurfacePoint};
use crate::math::{BoundingSphere, DVec2, DVec3, Ray};
use crate::simd::{Lanes, Simd};
use crate::spectrum::Spectra;
use crate::texture::{ScalarTexture, SpectrumTexture, TextureCoords};

/// A light is sampled by its texture if that has more than this [concentration](TextureDistribution::concentration). A
/// sphere needs more, because it then gives up sampling only the side that faces the viewer.
const MIN_CONCENTRATION: f64 = 1.1;
const MIN_SPHERE_CONCENTRATION: f64 = 3.0;
/// The least mean of a texture in a light's power, so that light which its table has missed is still emitted.
const MIN_TEXTURE_MEAN: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct AreaLight {
    pub(super) instance: Instance,
    /// The pdf of a sampled point per unit of object-space area, if the shape is sampled uniformly.
    uniform_pdf_area: Option<f64>,
    /// The surface area in world space.
    area: f64,
    /// The part of the shape that lies inside its object and does not emit, as [`Shape::inner_part`] gives it.
    inner_part: Option<u32>,
    pub radiance: EmittedSpectrum,
    /// A texture that multiplies the radiance.
    radiance_texture: Option<SpectrumTexture>,
    /// The mean brightness of that texture, or 1 if there is none.
    texture_mean: f64,
    /// The distribution by which points are sampled, if the texture is uneven enough to need one.
    texture_distribution: Option<Arc<TextureDistribution>>,
    /// The part index and the opacity of each part that has its own material, followed by the opacity of the remaining
    /// parts, with no index. The list is empty if nothing is cut away.
    pub cut_outs: Vec<(Option<u32>, Option<ScalarTexture>)>,
    /// The distance in front of the surface at which a shadow ray stops, so that it hits neither the light nor a face
    /// that touches it.
    clearance: f64,
    /// The shape, if it is a quad that is sampled uniformly.
    quad: Option<WorldQuad>,
}

/// A quad in world space. Most area lights are quads, and this form is sampled without a transform.
#[derive(Clone, Copy, Debug)]
struct WorldQuad {
    corner: DVec3,
    edges: [DVec3; 2],
    normal: DVec3,
    area: f64,
}

impl WorldQuad {
    fn of(instance: &Instance) -> Option<Self> {
        let Shape::Quad(quad) = &*instance.shape else { return None };
        let [corner, u, v] = [DVec2::ZERO, DVec2::X, DVec2::Y].map(|at| instance.surface_at(quad.sample(at).0, 0));
        let edges = [u.point - corner.point, v.point - corner.point];
        Some(Self { corner: corner.point, edges, normal: corner.normal, area: instance.area() })
    }
}

impl AreaLight {
    pub fn new(
        instance: Instance,
        radiance: EmittedSpectrum,
        texture: Option<(SpectrumTexture, &Arc<TextureDistribution>)>,
        clearance: f64,
    ) -> Self {
        let (radiance_texture, distribution) = texture.unzip();
        let is_sphere = matches!(*instance.shape, Shape::Sphere(_));
        let min_concentration = if is_sphere { MIN_SPHERE_CONCENTRATION } else { MIN_CONCENTRATION };
        let texture_distribution = distribution
            .filter(|distribution| {
                distribution.concentration > min_concentration && instance.shape.is_sampling_invertible()
            })
            .cloned();
        Self {
            area: instance.area(),
            quad: WorldQuad::of(&instance).filter(|_| texture_distribution.is_none()),
            uniform_pdf_area: instance.shape.is_sampled_uniformly().then(|| 1.0 / instance.shape.area()),
            inner_part: instance.shape.inner_part(),
            instance,
            radiance,
            radiance_texture,
            texture_mean: distribution.map_or(1.0, |distribution| distribution.mean.max(MIN_TEXTURE_MEAN)),
            texture_distribution,
            cut_outs: Vec::new(),
            clearance,
        }
    }

    /// Returns `factor` times the radiance emitted at a world-space `point` that lies on this `part`.
    #[inline(always)]
    pub(super) fn radiance_at<S: Simd>(&self, spectra: Spectra<S>, point: DVec3, part: u32, factor: f64) -> Lanes<S> {
        let radiance = self.radiance.eval_scaled(spectra, if self.inner_part == Some(part) { 0.0 } else { factor });
        let Some(radiance_texture) = &self.radiance_texture else { return radiance };
        radiance
            * radiance_texture.eval(
                spectra,
                &TextureCoords::on_surface(
                    &self.instance,
                    self.instance.world_from_object.point_to_object(point),
                    part,
                ),
            )
    }

    /// The opacity at a point that was sampled on the light, from 0 to 1. A ray that hits the light needs no such
    /// factor, because it passes through cut-outs at random.
    #[inline(always)]
    pub(super) fn opacity(&self, point: DVec3, part: u32) -> f64 {
        let own = self.cut_outs.iter().find(|entry| entry.0.is_none_or(|own| own == part));
        let Some((_, Some(opacity))) = own else { return 1.0 };
        opacity.eval(&TextureCoords::on_surface(
            &self.instance,
            self.instance.world_from_object.point_to_object(point),
            part,
        ))
    }

    /// Moves the light to a new `instance`. The stored area only guides sampling, so it is rescaled and not recomputed.
    pub fn set_instance(&mut self, instance: Instance) {
        self.area *= (instance.world_from_object.max_stretch() / self.instance.world_from_object.max_stretch()).powi(2);
        self.clearance += (instance.error_bound - self.instance.error_bound).max(0.0);
        (self.quad, self.instance) = (self.quad.and(WorldQuad::of(&instance)), instance);
    }

    /// The approximate emitted power, in the unit of [`EmittedSpectrum::brightness`], for choosing among lights.
    pub(super) fn power(&self) -> f64 {
        std::f64::consts::PI * self.area * self.radiance.brightness * self.texture_mean
    }

    pub fn bounding_sphere(&self) -> BoundingSphere {
        BoundingSphere::around(self.instance.bounds())
    }

    pub fn area(&self) -> f64 {
        self.area
    }

    /// The area from which most of the light comes, which a texture may make far smaller than the whole.
    pub(super) fn effective_area(&self) -> f64 {
        self.area / self.texture_distribution.as_ref().map_or(1.0, |distribution| distribution.concentration)
    }

    #[inline(always)]
    pub(super) fn offset_point(&self, point: DVec3, normal: DVec3) -> DVec3 {
        point + normal * self.clearance
    }

    /// Samples a point on the light by its texture, with no regard to a viewer. Returns the point, its normal and its part.
    #[inline(always)]
    pub(super) fn sample_point(&self, u: DVec2) -> Option<(DVec3, DVec3, u32)> {
        if let Some(WorldQuad { corner, edges, normal, .. }) = self.quad {
            return Some((corner + edges[0] * u.x + edges[1] * u.y, normal, 0));
        }
        let u = self.texture_distribution.as_ref().map_or(u, |distribution| distribution.sample(u));
        let (point, part) = self.instance.shape.sample(u)?;
        let at = self.instance.surface_at(point, part);
        Some((at.point, at.normal, part))
    }

    /// The pdf of [`Self::sample_point`], per unit of world-space area.
    #[inline(always)]
    pub(super) fn pdf_area(&self, point: DVec3, normal: DVec3, part: u32) -> f64 {
        if let Some(world_quad) = &self.quad {
            return 1.0 / world_quad.area;
        }
        let Instance { shape, world_from_object: transform, .. } = &self.instance;
        let pdf_object_area =
            self.uniform_pdf_area.unwrap_or_else(|| shape.pdf_area(transform.point_to_object(point), part));
        let texture_pdf = self.texture_distribution.as_ref().map_or(1.0, |distribution| {
            shape.invert_sample(transform.point_to_object(point), part).map_or(1.0, |u| distribution.pdf(u))
        });
        pdf_object_area * texture_pdf / transform.area_scale_from_world(normal)
    }

    /// Samples a point of `patch`, and projects it onto the light along the patch's -z axis.
    pub(super) fn sample_point_in_patch<S: Simd>(
        &self,
        simd: S,
        patch: &EmissionTarget,
        u: DVec2,
    ) -> Option<SurfacePoint> {
        self.instance.front_hit_on_line(simd, &patch.sample_ray(RayAnchor::Direction(-patch.frame?.z), u)?)
    }

    /// The pdf of [`Self::sample_point_in_patch`] at the origin of `emitted`, per unit of the light's world-space area.
    #[inline(always)]
    pub(super) fn pdf_area_in_patch(&self, patch: &EmissionTarget, emitted: &EmittedRay) -> f64 {
        let Some(frame) = patch.frame else { return 0.0 };
        patch.pdf(&Ray { origin: emitted.ray.origin, direction: frame.z }, false) * emitted.normal.dot(frame.z).max(0.0)
    }

    /// The pdf with which [`Self::sample`] picks `point`, per steradian at `viewer`.
    #[inline(always)]
    pub(super) fn pdf_solid_angle(&self, viewer: DVec3, point: DVec3, normal: DVec3, part: u32) -> f64 {
        let offset = viewer - point;
        if let Some(world_quad) = &self.quad {
            return offset.length_squared() * offset.length() / (offset.dot(normal).abs() * world_quad.area);
        }
        if self.texture_distribution.is_none()
            && let Some(pdf) = self.instance.cone_pdf_solid_angle(viewer)
        {
            return pdf;
        }
        self.pdf_area(point, normal, part) * offset.length_squared() * offset.length() / offset.dot(normal).abs()
    }

    #[inline(never)]
    fn sample_point_from(&self, viewer: DVec3, u: DVec2) -> Option<(DVec3, DVec3, u32)> {
        if self.texture_distribution.is_some() {
            return self.sample_point(u);
        }
        self.instance.sample_from(viewer, u).map(|at| (at.point, at.normal, at.part))
    }

    /// Samples the point that [`Self::sample`] does, with its normal and its part.
    #[inline(always)]
    pub(super) fn sample_point_for(&self, viewer: DVec3, u: DVec2) -> Option<(DVec3, DVec3, u32)> {
        if self.quad.is_some() { self.sample_point(u) } else { self.sample_point_from(viewer, u) }
    }

    /// The pdf of [`Self::sample_point_for`], per unit of world-space area.
    #[inline(always)]
    pub(super) fn pdf_area_for(&self, viewer: DVec3, point: DVec3, normal: DVec3, part: u32) -> f64 {
        let offset = viewer - point;
        match self.instance.cone_pdf_solid_angle(viewer).filter(|_| self.texture_distribution.is_none()) {
            Some(pdf) => pdf * offset.dot(normal).max(0.0) / (offset.length_squared() * offset.length()),
            None => self.pdf_area(point, normal, part),
        }
    }

    /// Samples the light from `viewer`, for next-event estimation. Returns `None` if `viewer` is behind the sampled
    /// point, or within its clearance.
    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, viewer: DVec3, u: DVec2) -> Option<LightSample<S>> {
        let (point, normal, part) = self.sample_point_for(viewer, u)?;
        let offset = point - viewer;
        if -offset.dot(normal) <= self.clearance {
            return None;
        }
        let pdf_solid_angle = self.pdf_solid_angle(viewer, point, normal, part);
        let (source, irradiance) = (
            self.offset_point(point, normal),
            self.radiance_at(spectra, point, part, self.opacity(point, part) / pdf_solid_angle),
        );
        Some(LightSample {
            normal,
            part,
            ..LightSample::new(offset.normalize(), Some(source), irradiance, pdf_solid_angle)
        })
    }
}
