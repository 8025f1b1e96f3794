//! What a scene holds that matters to paths from the lights: its extent, its optics and its openings.

use super::Model;
use crate::geometry::shape::Surface;
use crate::light::Light;
use crate::material::{Finish, Material};
use crate::math::{Ball, Bounds, DVec3};
use crate::spectrum::{Curve, SpectrumId};

pub struct Survey {
    /// It holds every object and detector.
    pub world: Ball,
    /// The objects that are not matt.
    pub optics: Vec<(Ball, Finish)>,
    /// The middle and half sides of each aperture's hole.
    pub openings: Vec<[DVec3; 3]>,
    /// Whether anything spreads light, so that a caustic can show on it.
    pub has_screen: bool,
    /// For each light, whether it may be inside a solid.
    pub may_be_enclosed: Vec<bool>,
    /// Whether all the lights are in the air and all solids closed, so that no shadow ray gets out of one that bends light.
    pub is_lit_from_air: bool,
}

impl Survey {
    pub fn of(model: &Model) -> Self {
        let bends = |index: SpectrumId| !matches!(model.bank.property(index), Some(Curve::Constant(1.0)));
        let traits =
            |material: &Material| (material.finish(&model.materials, &bends), material.spreads(&model.materials));
        let traits: Vec<(Finish, bool)> = model.materials.iter().map(traits).collect();

        let (mut optics, mut openings, mut has_screen) = (Vec::new(), Vec::new(), model.air.scatters());
        let mut bounds =
            model.detectors.iter().map(|detector| detector.ball().bounds()).fold(Bounds::EMPTY, Bounds::union);
        for (object, instance) in model.objects.iter().zip(model.world.instances()) {
            let faces = object.notes.faces.iter().map(|face| traits[face.1 as usize]);
            let (finish, spreads) = faces.fold(traits[object.material as usize], |a, b| (a.0.max(b.0), a.1 || b.1));
            let swept = |mover: u32| model.motion.joints[mover as usize].sweep(instance.shape.bounds());
            let (own, transform) = (instance.mover.map_or_else(|| instance.bounds(), swept), &instance.transform);
            (bounds, has_screen) = (bounds.union(own), has_screen || spreads);
            optics.extend(
                (finish > Finish::Matt)
                    .then(|| (if instance.mover.is_some() { Ball::around(own) } else { instance.ball() }, finish)),
            );
            let in_world =
                |[middle, u, v]: [DVec3; 3]| [transform.point(middle), transform.vector(u), transform.vector(v)];
            openings.extend(object.notes.opening.map(in_world));
        }

        let may_be_enclosed = |light: &Light| {
            light.ball().is_some_and(|ball| {
                (model.moves() && !model.solids.is_empty())
                    || model.world.near(ball.bounds()).any(|id| model.is_solid(id))
            })
        };
        let may_be_enclosed: Vec<bool> = model.lights.all().iter().map(may_be_enclosed).collect();
        let world =
            if bounds == Bounds::EMPTY { Ball { centre: DVec3::ZERO, radius: 1.0 } } else { Ball::around(bounds) };
        Self {
            // Light that sets out from its surface starts clear of everything.
            world: Ball { radius: 1.001 * world.radius, ..world },
            optics,
            openings,
            has_screen,
            is_lit_from_air: !may_be_enclosed.contains(&true) && model.solids.iter().all(|solid| solid.is_closed),
            may_be_enclosed,
        }
    }
}
