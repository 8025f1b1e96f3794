//! The AOVs of position and motion, which are taken at the centre of each pixel as the shutter opens.

use std::ops::Range;

use super::camera_view::PosedView;
use crate::geometry::shape::Surface;
use crate::math::DVec3;
use crate::scene::{CompiledScene, SurfaceInteraction};
use crate::sensor::CentreAovs;
use crate::simd::{Kernel, Simd};
use crate::spectrum::{BakedSpectra, Spectra};
use crate::transport::{MediumSampling, PathVertex, Tracer};

/// How far away the sky is taken to be, in scene units.
const SKY_DISTANCE: f64 = 1e15;

/// A kernel that finds the position and the motion of what some `pixels` show.
pub struct CentreAovKernel<'a> {
    pub now: &'a PosedView,
    /// The next frame, or `None` if nothing in the scene has keyframes.
    pub next: Option<&'a PosedView>,
    pub baked: &'a BakedSpectra,
    pub pixels: Range<usize>,
}

/// Where the point of an `interaction` will be in the `next` frame, or `None` if its object is gone. The point keeps its
/// place within the bounds of the shape, so that it follows a centre or a size that has keyframes too.
fn moved_point(now: &CompiledScene, next: &CompiledScene, interaction: &SurfaceInteraction) -> Option<DVec3> {
    let (id, count) = (interaction.object, next.world.instances().len() as u32);
    let is_same = |other: &u32| next.object(*other).attributes.matte_name == now.object(id).attributes.matte_name;
    let is_in_step = count as usize == now.world.instances().len();
    let later = next.world.instance(Some(id).filter(|_| is_in_step).or_else(|| (0..count).find(is_same))?);
    let (from, to) = (now.world.instance(id).shape.bounds(), later.shape.bounds());
    let within =
        (interaction.surface.object_point - from.min) / (from.max - from.min).max(DVec3::splat(f64::MIN_POSITIVE));
    Some(later.world_from_object.point(to.min + within.clamp(DVec3::ZERO, DVec3::ONE) * (to.max - to.min)))
}

impl Kernel for CentreAovKernel<'_> {
    type Output = Vec<CentreAovs>;

    fn run<S: Simd>(self, simd: S) -> Vec<CentreAovs> {
        let PosedView { scene, view } = self.now;
        let tracer = &mut Tracer::new(scene, Spectra { simd, baked: self.baked });
        let mut of_pixel = |pixel: usize| {
            let mut state = view.start_centre_path(simd, tracer, view.corner_of(pixel))?;
            let far = state.ray.at(SKY_DISTANCE);
            let vertex = state.trace_to_next_part(simd, tracer, MediumSampling::FreeFlight(1.0 - f64::EPSILON));
            let point = vertex.as_ref().map(PathVertex::point);
            let motion = |next: &PosedView| {
                let moved = match &vertex {
                    Some(PathVertex::Surface(interaction, _)) => moved_point(scene, &next.scene, interaction)?,
                    _ => point.unwrap_or(far),
                };
                let from = view.camera.project(point.unwrap_or(far), view.size)?;
                let step = next.view.camera.project(moved, view.size)? - from;
                Some(step.with_y(-step.y).as_vec2())
            };
            let motion = self.next.and_then(motion).unwrap_or_default();
            Some(CentreAovs { position: point.unwrap_or_default().as_vec3(), motion })
        };
        self.pixels.clone().map(|pixel| of_pixel(pixel).unwrap_or_default()).collect()
    }
}
