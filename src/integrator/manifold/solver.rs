//! Solves for the direction in which a ray must leave a vertex, to reach a light through refractions.
//!
//! It shoots a ray through the solids, with a ray differential, and corrects its direction by Newton's method. Other
//! objects are ignored, since one that hides a first guess need not hide the solution.

use glam::Vec3;

use crate::integrator::chain_endpoint::{Endpoint, newton_step};
use crate::material::InterfaceIndices;
use crate::math::{DVec2, DVec3, Frame, Ray};
use crate::medium::MediumStack;
use crate::optics::fresnel;
use crate::sampling::Rng;
use crate::scene::{CasterKind, ManifoldCasters, PaneEntrance, SurfaceInteraction};
use crate::simd::{Simd, simd};
use crate::transport::Tracer;

const MAX_REFRACTIONS: u32 = 8;
/// The greatest number of index-matched boundaries between two refractions.
const MAX_NULL_CROSSINGS: u32 = 8;
const MAX_STEPS: u32 = 12;
/// The longest step, in radians.
const MAX_STEP: f64 = 0.3;
/// A step that does not bring the ray nearer is tried again at these fractions of its length.
const STEP_FRACTIONS: [f64; 3] = [1.0, 0.4, 0.1];
/// The angle between the rays of a differential, and the step below which a solution has converged. Both are in
/// radians, times the [angular size](Shot::angular_size) of the glass.
const DIFFERENCE: f64 = 1e-6;
const TOLERANCE: f64 = 3e-5;
/// The number of faces of its solid that a first guess is made for.
const MAX_GUESSES: u32 = 3;
/// Faces whose normals have more than this cosine count as one for a first guess.
const SAME_FACE_COSINE: f64 = 0.9;

/// All that the solver knows of the vertex at which a chain starts.
#[derive(Clone, Copy)]
pub struct ChainStart {
    /// The offset origin of rays.
    pub origin: DVec3,
    /// The normal on the side of `origin`, if the vertex transmits. A light is sampled only from the side that faces it.
    pub facing: Vec3,
    /// See [`ManifoldCasters::closed_solids_in`].
    pub is_in_solid: bool,
    pub is_in_caster: bool,
}

/// One ray through the solids, with its differential.
#[derive(Clone, Copy)]
struct Shot {
    /// Its z axis is the ray's first direction.
    frame: Frame,
    /// What [`Endpoint::miss`] gives, and its derivatives per radian along the frame's x and y axes.
    miss: DVec3,
    derivatives: [DVec3; 2],
    refractions: u32,
    /// The least ratio of a solid's size to its distance along the ray, up to 1.
    angular_size: f64,
    first_distance: f64,
    /// The sum of the ray offsets at its boundaries, and of the lateral colour of its panes.
    slack: f64,
    lateral_colour: Option<f64>,
}

impl Shot {
    fn direction_after(&self, step: DVec2) -> DVec3 {
        self.frame.to_world(step.extend(1.0)).normalize()
    }
}

/// A solution.
#[derive(Clone, Copy)]
pub struct Chain {
    /// The unit direction in which it leaves its start.
    pub direction: DVec3,
    pub refractions: u32,
    /// What one steradian at the start spans at the light: an area perpendicular to the ray, or a solid angle if the
    /// light is at infinity.
    pub jacobian: f64,
    /// The lateral colour in scene units, or `None` if the wavelengths cannot share the ray.
    pub lateral_colour: Option<f64>,
    /// The angle within which a path along the same chain must start, and the distance to its first refraction.
    tolerance: f64,
    first_distance: f64,
}

impl Chain {
    /// Whether a path that is only refracted, and leaves the start along `direction`, has this chain. Its ends may lie
    /// `slack` from those that were solved for.
    #[inline(always)]
    pub fn is_taken_by(&self, direction: DVec3, slack: f64) -> bool {
        direction.distance(self.direction) < self.tolerance + 2.0 * slack / self.first_distance
    }
}

/// A boundary at which the index changes, with the media beyond it.
struct Boundary<S: Simd> {
    interaction: SurfaceInteraction,
    sides: InterfaceIndices<S>,
    far: MediumStack,
}

/// The search for one chain, for the wavelength of one lane.
pub struct ChainSolver<'c> {
    casters: &'c ManifoldCasters,
    start: ChainStart,
    medium_stack: MediumStack,
    endpoint: Endpoint,
    pub lane: usize,
    /// Whether any ray has met dispersive glass, so that another lane could have another result.
    pub has_met_dispersion: bool,
}

impl<'c> ChainSolver<'c> {
    /// Returns `None` if a quick test shows that there is no chain to find.
    #[inline(always)]
    pub fn new<S: Simd>(
        tracer: &mut Tracer<S>,
        casters: &'c ManifoldCasters,
        start: ChainStart,
        (endpoint, lane): (Endpoint, usize),
    ) -> Option<Self> {
        let straight = Ray { origin: start.origin, direction: endpoint.direction_from(start.origin) };
        if straight.direction.dot(start.facing.as_dvec3()) < 0.0
            || !(start.is_in_caster || casters.may_be_met(&straight))
        {
            return None;
        }
        let medium_stack = match start.is_in_solid {
            true => {
                tracer.scene.medium_stack_at(tracer.spectra.simd, start.origin, straight.direction, &mut tracer.scratch)
            }
            false => MediumStack::default(),
        };
        Some(Self { casters, start, medium_stack, endpoint, lane, has_met_dispersion: false })
    }

    #[simd]
    pub fn solve<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>) -> Option<Chain> {
        // Rays that pass through opaque objects say nothing of faults in the scene.
        let faults = tracer.scratch.faults;
        let chain = self.converge(simd, tracer);
        tracer.scratch.faults = faults;
        chain.filter(|chain| chain.jacobian > 0.0 && chain.direction.dot(self.start.facing.as_dvec3()) >= 0.0)
    }

    #[inline(always)]
    fn converge<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>) -> Option<Chain> {
        let guess = self.first_guess(simd, tracer)?;
        let mut shot = self.shoot(simd, tracer, guess)?;
        for _ in 0..MAX_STEPS {
            let ((step, length), tolerance) = (newton_step(shot.miss, shot.derivatives), TOLERANCE * shot.angular_size);
            if length < tolerance {
                return Some(Chain {
                    direction: shot.direction_after(step),
                    refractions: shot.refractions,
                    jacobian: shot.derivatives[0].cross(shot.derivatives[1]).length(),
                    lateral_colour: shot.lateral_colour,
                    tolerance: tolerance + 2.0 * shot.slack / shot.first_distance,
                    first_distance: shot.first_distance,
                });
            }
            let step = Some(step.clamp_length_max(MAX_STEP)).filter(|step| step.is_finite())?;
            shot = STEP_FRACTIONS.iter().find_map(|&fraction| {
                let next = self.shoot(simd, tracer, shot.direction_after(step * fraction))?;
                (next.miss.length_squared() < shot.miss.length_squared()).then_some(next)
            })?;
        }
        None
    }

    /// The next boundary along `ray` before the endpoint, if there is one. `near` follows the media on the way. The
    /// outer `None` means that the ray is lost.
    #[simd]
    fn next_boundary<S: Simd>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        mut ray: Ray,
        near: &mut MediumStack,
    ) -> Option<Option<Boundary<S>>> {
        let scene = tracer.scene;
        for _ in 0..MAX_NULL_CROSSINGS {
            tracer.counts.shadow_rays += 1;
            let t_max = self.endpoint.distance_along(&ray);
            let Some(found) = scene.closest_solid_hit(simd, &ray, t_max, &mut tracer.scratch) else {
                return Some(None);
            };
            // An opening turns paths at random, so none of them would recognise a chain that passed through it.
            if scene.is_opening_sheet(found.instance) {
                return None;
            }
            let (mut far, rng) = (MediumStack::default(), &mut Rng::new(0.5));
            let interaction = scene.resolve_interface(simd, &ray, &found, [near, &mut far], &mut tracer.scratch, rng);
            let sides = interaction.refractive_indices(scene, tracer.spectra, [near, &far]);
            if !interaction.is_opaque && scene.is_crystal_face([near, &far]) {
                return None;
            }
            if interaction.is_opaque || !sides.is_index_matched() {
                return Some(Some(Boundary { interaction, sides, far }));
            }
            (ray.origin, *near) = (interaction.spawn_origin(true), far);
        }
        None
    }

    /// The straight line to the endpoint or, from inside a solid, the ray that a flat face would refract there. A
    /// straight line may be totally reflected, and in a pool it may leave by a face that is buried in a wall.
    #[inline(always)]
    fn first_guess<S: Simd>(&self, simd: S, tracer: &mut Tracer<S>) -> Option<DVec3> {
        let (scene, origin) = (tracer.scene, self.start.origin);
        let straight = self.endpoint.direction_from(origin);
        if !self.start.is_in_caster && !self.casters.has_open_surface {
            return Some(straight);
        }
        let boundary_along = |tracer: &mut Tracer<S>, direction: DVec3| {
            self.next_boundary(simd, tracer, Ray { origin, direction }, &mut { self.medium_stack }).flatten()
        };
        let boundary = boundary_along(tracer, straight)?;
        let eta = boundary.sides.near.lane(self.lane) / scene.air_index(tracer.spectra).lane(self.lane);
        if eta <= 1.0 {
            return Some(straight);
        }
        let (mut face, mut first) = (boundary.interaction, None);
        for _ in 0..MAX_GUESSES {
            let outside = Some(self.endpoint.direction_from(face.surface.point)).filter(|to| to.dot(face.normal) < 0.0);
            let Some(inwards) = outside.and_then(|outside| fresnel::refract(outside, -face.normal, eta)) else { break };
            let ray = Ray { origin, direction: -inwards };
            first = first.or(Some(ray.direction));
            tracer.counts.shadow_rays += 1;
            let found = scene.world.closest_hit(simd, &ray, f64::INFINITY, &mut tracer.scratch.stack);
            let Some(found) = found else { break };
            let (normal, is_opaque) = (scene.world.surface_point(&ray, &found).normal, scene.is_opaque(&found));
            if !is_opaque && normal.dot(face.normal).abs() > SAME_FACE_COSINE {
                return Some(ray.direction);
            }
            // The way out is along whatever is in the way.
            let onwards = if is_opaque { ray.direction.reject_from_normalized(normal) } else { ray.direction };
            match onwards.try_normalize().and_then(|onwards| boundary_along(tracer, onwards)) {
                Some(next) if next.interaction.normal.dot(face.normal) < SAME_FACE_COSINE => face = next.interaction,
                _ => return Some(ray.direction),
            }
        }
        first
    }

    /// Shoots a ray along the unit `direction`. Returns `None` unless it is refracted, and only by casters.
    #[simd]
    fn shoot<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>, direction: DVec3) -> Option<Shot> {
        let (scene, origin, frame) = (tracer.scene, self.start.origin, Frame::from_z(direction));
        // The first of the differential's rays follows the traced one, but has no ray offsets.
        let (mut traced, mut near) = (Ray { origin, direction }, self.medium_stack);
        let (mut rays, mut difference, mut distance) = ([traced; 3], 0.0, 0.0);
        let mut shot = Shot {
            frame,
            miss: DVec3::ZERO,
            derivatives: [DVec3::ZERO; 2],
            refractions: 0,
            angular_size: 1.0,
            first_distance: 0.0,
            slack: 0.0,
            lateral_colour: Some(0.0),
        };
        let (mut entrance, mut has_met_optics) = (None::<PaneEntrance>, false);
        while let Some(Boundary { interaction, sides, far }) = &self.next_boundary(simd, tracer, traced, &mut near)? {
            let (point, is_dispersive) = (interaction.surface.point, !sides.is_achromatic());
            let (kind, radius) = self.casters.kind_at(scene, interaction).filter(|_| !interaction.is_opaque)?;
            let is_leaving = !interaction.is_front || self.start.is_in_caster;
            if shot.refractions == MAX_REFRACTIONS
                || (shot.refractions == 0 && kind == CasterKind::Holder && !is_leaving)
            {
                return None;
            }
            self.has_met_dispersion |= is_dispersive;
            distance += point.distance(traced.origin);
            shot.angular_size = shot.angular_size.min(f64::from(radius) / distance);
            if shot.refractions == 0 {
                (shot.first_distance, difference) = (distance, DIFFERENCE * shot.angular_size);
                (rays[1].direction, rays[2].direction) =
                    (direction + frame.x * difference, direction + frame.y * difference);
            }
            let (mut normal, shift) = (DVec3::ZERO, point - on_tangent_plane(&rays[0], interaction));
            for ray in rays.iter_mut().rev() {
                let origin = on_tangent_plane(ray, interaction) + shift;
                normal = scene.shading_normal_near(interaction, origin);
                *ray = Ray { origin, direction: fresnel::refract(-ray.direction, normal, sides.eta(self.lane))? };
            }
            let shares_ray = match entrance.take() {
                Some(entrance) => entrance.is_undone_by(sides, normal),
                None if is_dispersive => {
                    entrance = scene.pane_entrance(interaction, sides, normal);
                    entrance.is_some() && !has_met_optics
                }
                None => true,
            };
            let lateral_colour = entrance.map_or(0.0, |entrance| f64::from(entrance.lateral_colour));
            shot.lateral_colour = shot.lateral_colour.filter(|_| shares_ray).map(|sum| sum + lateral_colour);
            shot.slack += 2.0 * interaction.ray_offset() + lateral_colour;
            shot.refractions += 1;
            tracer.counts.manifold_refractions += 1;
            has_met_optics |= scene.may_magnify(interaction.object);
            (traced, near) =
                (Ray { origin: interaction.spawn_origin(true), direction: rays[0].direction.normalize() }, *far);
        }
        (shot.refractions > 0).then_some(())?;
        let [centre, first, second] = rays.map(|ray| self.endpoint.miss(ray));
        Some(Shot {
            miss: centre?,
            derivatives: [(first? - centre?) / difference, (second? - centre?) / difference],
            lateral_colour: shot.lateral_colour.filter(|_| entrance.is_none()),
            ..shot
        })
    }
}

/// The point at which `ray` crosses the tangent plane of `interaction`.
#[inline(always)]
fn on_tangent_plane(ray: &Ray, interaction: &SurfaceInteraction) -> DVec3 {
    ray.at((interaction.surface.point - ray.origin).dot(interaction.normal) / ray.direction.dot(interaction.normal))
}
