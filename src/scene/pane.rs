//! Panes: solids most of whose surface is pairs of flat, parallel faces. Every wavelength leaves one in the direction
//! in which it came, and dispersion only moves the rays sideways. That is their lateral colour.

use std::sync::Arc;

use super::compiled::CompiledScene;
use super::interaction::SurfaceInteraction;
use super::lateral_colour::LateralColourLimit;
use crate::geometry::shape::Surface;
use crate::geometry::{Instance, Shape, TraversalStack, World};
use crate::material::InterfaceIndices;
use crate::math::{DVec2, DVec3, Ray};
use crate::sampling::{Rng, warp};
use crate::sensor::Camera;
use crate::simd::{Kernel, Simd};
use crate::sort;
use crate::spectrum::SpectrumId;

/// The number of solids in a scene that are tested.
pub(super) const MAX_TESTED_SOLIDS: usize = 4096;
/// Random lines are sent through a solid until this many chords of it are found, or there have been `MAX_LINES`.
const CHORDS: u32 = 24;
const MAX_LINES: u32 = 512;
/// The least fraction of a pane's chords that join parallel faces. A cube has about a quarter.
const MIN_PARALLEL_CHORDS: f64 = 0.6;
/// The sine of the greatest angle between faces that count as parallel. It allows for the digits of a mesh file.
const MAX_WEDGE: f64 = 2e-5;

/// A kernel that gives the greatest thickness of a closed solid in scene units, if it is a pane.
pub(super) struct MeasurePane<'a>(pub &'a Instance);

impl Kernel for MeasurePane<'_> {
    type Output = Option<f32>;

    fn run<S: Simd>(self, simd: S) -> Option<f32> {
        let Self(instance) = self;
        if matches!(*instance.shape, Shape::Sphere(_)) || instance.shape.is_optical_element() {
            return None;
        }
        let world = World::new(vec![Instance { moving_index: None, ..instance.clone() }]);
        let (bounds, reach) = (instance.shape.bounds(), instance.bounds().diagonal());
        let (mut rng, mut stack, mut hits) = (Rng::new(0.5), TraversalStack::default(), Vec::new());
        let (mut chords, mut parallel, mut thickness) = (0, 0, 0.0_f64);
        for _ in 0..MAX_LINES {
            let [x, y, z, u, v] = std::array::from_fn(|_| rng.uniform());
            let through =
                instance.world_from_object.point(bounds.min + (bounds.max - bounds.min) * DVec3::new(x, y, z));
            let direction = warp::spherical_cap(DVec2::new(u, v), 2.0);
            let ray = Ray { origin: through - direction * reach, direction };
            world.all_hits(simd, &ray, f64::INFINITY, &mut stack, &mut hits);
            sort::by_number(&mut hits, |item| item.hit.distance);
            for chord in hits.array_windows().filter(|[first, second]| first.hit.entering && !second.hit.entering) {
                let [first, second] = chord.map(|found| world.surface_point(&ray, &found));
                chords += 1;
                if first.normal.cross(second.normal).length() < MAX_WEDGE {
                    parallel += 1;
                    thickness = thickness.max((first.point - second.point).dot(first.normal));
                }
            }
            if chords >= CHORDS {
                break;
            }
        }
        (f64::from(parallel) > MIN_PARALLEL_CHORDS * f64::from(chords)).then_some(thickness as f32)
    }
}

/// The face by which all the wavelengths of a path enter a pane along one ray.
#[derive(Clone, Copy, Debug)]
pub struct PaneEntrance {
    normal: glam::Vec3,
    outer_index: SpectrumId,
    /// The greatest distance between the rays of two wavelengths beyond the pane, in scene units.
    pub lateral_colour: f32,
}

impl PaneEntrance {
    /// Whether all wavelengths are parallel again beyond a face with this shading `normal`, which they meet from inside.
    #[inline(always)]
    pub fn is_undone_by<S: Simd>(&self, sides: &InterfaceIndices<S>, normal: DVec3) -> bool {
        sides.media[1] == self.outer_index && normal.cross(self.normal.as_dvec3()).length() < MAX_WEDGE
    }
}

impl CompiledScene {
    /// Lets wavelengths share a ray through panes, as far as an image of this `size` by `camera` cannot tell.
    pub fn limit_lateral_colour(&mut self, camera: &Camera, size: DVec2) {
        let Some(thickness) = self.thickest_dispersive_pane.filter(|_| !self.has_anisotropy && !camera.disperses())
        else {
            return;
        };
        self.lateral_colour_limit =
            LateralColourLimit::new(camera, size, self.lights.all(), thickness.into()).map(Arc::new);
    }

    /// The entrance that a smooth, dispersive face with this shading `normal` is, if it leads into a pane whose
    /// lateral colour cannot show.
    #[inline(always)]
    pub fn pane_entrance<S: Simd>(
        &self,
        interaction: &SurfaceInteraction,
        sides: &InterfaceIndices<S>,
        normal: DVec3,
    ) -> Option<PaneEntrance> {
        let (limit, point) = (self.lateral_colour_limit.as_ref()?, interaction.surface.point);
        let thickness = self.object(interaction.object).pane_thickness.filter(|_| interaction.is_front)?;
        let (least, greatest) = (-(-sides.etas()).max_lane(), sides.etas().max_lane());
        // A ray moves by t sin θ cos θ η / (η² - sin² θ)^1.5 for each unit of η, which is below this at every angle.
        let lateral_colour = f64::from(thickness) * (greatest - least) * 0.385 * least / (least * least - 1.0);
        (lateral_colour > 0.0 && limit.hides_at(lateral_colour, point) && limit.hides_in_shadows(lateral_colour, point))
            .then_some(PaneEntrance {
                normal: normal.as_vec3(),
                outer_index: sides.media[0],
                lateral_colour: lateral_colour as f32,
            })
    }

    /// Whether specular scattering at this object may form a magnified image, as flat faces cannot.
    #[inline(always)]
    pub fn may_magnify(&self, id: u32) -> bool {
        let is_flat = matches!(
            *self.world.instance(id).shape,
            Shape::Quad(_) | Shape::Cuboid(_) | Shape::Disc(_) | Shape::Polygon(_)
        );
        !is_flat && self.object(id).pane_thickness.is_none()
    }
}
