//! Compares a lens's solids with its prescription. A sequential ray meets only the next surface, but a real one meets
//! whatever is in its way.

use std::sync::Arc;

use super::piece::ObjectPiece;
use crate::geometry::{Instance, TraversalStack, World};
use crate::lens::{Aiming, FieldPoint, LensHit, LensSystem, SequentialRay, SurfaceAction, SurfaceAperture};
use crate::math::{DVec2, Ray, Transform};
use crate::simd::{InstructionSet, Kernel, Simd};

/// The radius of the hole in a mirror, over that of the light which passes through it.
const HOLE_CLEARANCE: f64 = 1.02;
/// A hole wider than this fraction of its mirror would leave too little of it.
const MAX_HOLE: f64 = 0.7;
/// A solid is on the design's surface if it is within this many millimetres along the ray.
const TOLERANCE_MM: f64 = 1e-3;

/// The hits, on optical surfaces and on the image, of each unblocked ray from a `field` on rings of these `radii` in the pupil.
fn design_rays(aiming: &Aiming, field: FieldPoint, radii: &[f64]) -> Vec<Vec<LensHit>> {
    let system = aiming.system;
    let Some(field) = aiming.field(field, system.primary_nm) else { return Vec::new() };
    let azimuths = || (0..8).map(|step| DVec2::from_angle(f64::from(step) * std::f64::consts::FRAC_PI_4));
    let hits = |pupil: DVec2| {
        let mut hits = Vec::new();
        let end = field.trace(pupil, &mut |hit| hits.push(*hit))?;
        hits.retain(|hit| system.is_optical(hit.surface) || hit.surface == system.image());
        (!end.is_blocked).then_some(hits)
    };
    radii.iter().flat_map(|&radius| azimuths().map(move |azimuth| azimuth * radius)).filter_map(hits).collect()
}

/// Gives a central hole to each mirror that its own light later passes through, as that of a Cassegrain telescope's primary
/// mirror does. A sequential design needs no hole there, and often has none.
pub fn with_holes(mut system: LensSystem) -> LensSystem {
    let Some(aiming) = system.first_mirror().and_then(|_| Aiming::new(&system).ok()) else { return system };
    let (rays, wave) = (
        Vec::from_iter(system.fields.iter().flat_map(|&field| design_rays(&aiming, field, &[1.0]))),
        system.wave(system.primary_nm),
    );
    let hole = |number: usize| {
        let mirror = &system.surfaces[number];
        let radius = match mirror.aperture {
            _ if mirror.action != SurfaceAction::Reflection || mirror.medium.is_some() => return None,
            None => mirror.semi_diameter,
            Some((SurfaceAperture::Ring { radii: [0.0, outer] }, DVec2::ZERO, false)) => outer,
            Some(_) => return None,
        };
        let crossing = |[from, to]: &[LensHit; 2]| {
            let ray = Ray { origin: from.point, direction: from.directions[1] };
            let hit = system.step(&wave, &mut SequentialRay::new(ray), number, [false; 2])?;
            let is_between = (TOLERANCE_MM..from.point.distance(to.point) - TOLERANCE_MM).contains(&hit.length);
            Some(hit.local.length()).filter(|&height| is_between && height < radius)
        };
        let later = rays.iter().flat_map(|hits| hits.array_windows()).filter(|pair| pair[0].surface > number);
        let inner = HOLE_CLEARANCE * later.filter_map(crossing).reduce(f64::max)?;
        (inner < MAX_HOLE * radius).then_some((number, SurfaceAperture::Ring { radii: [inner, radius] }))
    };
    for (number, ring) in Vec::from_iter(system.optical_surfaces().filter_map(hole)) {
        system.surfaces[number].aperture = Some((ring, DVec2::ZERO, false));
    }
    system
}

struct FindObstacle<'a> {
    world: World,
    rays: &'a [Vec<LensHit>],
    image: usize,
}

impl Kernel for FindObstacle<'_> {
    type Output = Option<usize>;

    fn run<S: Simd>(self, simd: S) -> Option<usize> {
        let mut stack = TraversalStack::default();
        let is_off_design = |[from, to]: &&[LensHit; 2]| {
            let direction = from.directions[1];
            let length = (to.point - from.point).dot(direction) - TOLERANCE_MM;
            let ray = Ray { origin: from.point + direction * TOLERANCE_MM, direction };
            let found = self.world.closest_hit(simd, &ray, length.abs() + TOLERANCE_MM, &mut stack);
            length.abs() > 2.0 * TOLERANCE_MM
                && found.map_or(to.surface != self.image, |found| (found.hit.distance - length).abs() > TOLERANCE_MM)
        };
        self.rays.iter().flat_map(|hits| hits.array_windows()).filter(is_off_design).map(|pair| pair[1].surface).min()
    }
}

/// The first surface that some of the design's rays from the axis do not reach among these `pieces`, which are in the
/// lens's own coordinates.
pub fn first_unreached_surface(aiming: &Aiming, pieces: &[ObjectPiece]) -> Option<usize> {
    let placed = |piece: &ObjectPiece| {
        Some(Instance::new(Arc::new(piece.shape.clone()), Transform::new(piece.object_from_shape)?))
    };
    let (world, rays) = (
        World::new(pieces.iter().filter_map(placed).collect()),
        &design_rays(aiming, FieldPoint::default(), &[0.5, 0.8, 0.99]),
    );
    InstructionSet::run_baseline(FindObstacle { world, rays, image: aiming.system.image() })
}
