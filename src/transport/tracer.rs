//! A thread's means of casting rays in one pass, and shadow rays.

use super::{PROBE, Vertex, Walk};
use crate::geometry::WorldHit;
use crate::material::{Lobe, Lobes};
use crate::math::{DVec3, Ray};
use crate::medium::Enclosure;
use crate::optics::polarisation::{Parts, Polarisation};
use crate::sampling::Dice;
use crate::scene::{Model, Scratch};
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// A ray that has passed this many boundaries without turning is stuck between faces, and is given up.
pub const MOST_UNTURNED: u32 = 10_000;
/// A shadow ray goes this much of the way, or rounding would take a long one into a small lamp.
pub(super) const SHORT_OF_THE_END: f64 = 1.0 - 1e-14;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Camera rays included.
    pub path_rays: u64,
    pub shadow_rays: u64,
    pub cut_short: u64,
    /// As [`Stats`](crate::Stats) has them.
    pub fast_vertices: u64,
    pub packets: u64,
    pub aimed_rays: u64,
}

/// Which stretches [`Walk::advance`](super::Walk::advance) leaves in the tracer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    Foggy,
    All,
}

/// A straight run through one medium, to the next boundary. The walk may have scattered before its end.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub ray: Ray,
    pub length: f64,
    pub enclosure: Enclosure,
    /// The walk's throughput at its start.
    pub throughput: LaneArray,
}

pub struct Tracer<'a, S: Simd> {
    pub model: &'a Model,
    pub spectra: Spectra<'a, S>,
    pub scratch: Scratch,
    pub counts: Counts,
    pub keep: Keep,
    /// Those of the latest advance.
    pub stretches: Vec<Stretch>,
    /// The walk and its polarisation at the start of each, if the scene has a medium that changes that.
    pub(super) starts: Vec<(Walk<S>, Option<Polarisation>)>,
    /// What each light group has given to each sample that is under way. Empty if the film keeps no groups.
    pub groups: Vec<LaneArray>,
    /// The polarised parts of the same samples. Empty if the film keeps none.
    pub parts: Vec<Parts>,
    /// The one that is being worked on.
    pub sample: usize,
    /// A hash of the primitives that a walk has met, up to the first that spreads light, while `is_signing`.
    pub signature: u64,
    pub is_signing: bool,
    /// See [`Model::follows_polarisation`].
    pub(super) is_polarised: bool,
    /// By [`Place`](super::Place).
    pub(super) states: Vec<Polarisation>,
}

impl<'a, S: Simd> Tracer<'a, S> {
    pub fn keeping(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    pub fn new(model: &'a Model, spectra: Spectra<'a, S>) -> Self {
        Self {
            model,
            spectra,
            scratch: Scratch::default(),
            counts: Counts::default(),
            keep: Keep::Nothing,
            stretches: Vec::new(),
            starts: Vec::new(),
            groups: Vec::new(),
            sample: 0,
            signature: 0,
            is_signing: false,
            parts: Vec::new(),
            is_polarised: model.follows_polarisation(),
            states: Vec::new(),
        }
    }

    /// All radiance that a sample gets passes through here, on its way from `light`.
    #[inline(always)]
    pub fn booked(&mut self, light: usize, radiance: Lanes<S>) -> Lanes<S> {
        if !self.groups.is_empty() {
            let sum =
                &mut self.groups[self.sample * self.model.light_groups.len() + self.model.lights.all()[light].group()];
            *sum = (Lanes::load(self.spectra.simd, sum) + radiance).store();
        }
        radiance
    }

    #[inline(always)]
    pub fn nearest(&mut self, ray: &Ray) -> Option<WorldHit> {
        self.counts.path_rays += 1;
        self.model.world.first_hit(self.spectra.simd, ray, f64::INFINITY, &mut self.scratch.stack, |_| false)
    }

    /// Where a spread ray from `vertex` along `direction` starts, and whether that is beyond the surface.
    #[inline(always)]
    pub fn departure<B: Lobes<S>>(&mut self, vertex: &Vertex<S, B>, direction: DVec3) -> (DVec3, bool) {
        let (origin, is_beyond) = vertex.departure(direction);
        match vertex {
            Vertex::Surface(crossing, scatterer) if scatterer.dips(direction) => {
                (crossing.lifted_origin(self.spectra.simd, self.model, &mut self.scratch, is_beyond), is_beyond)
            }
            _ => (origin, is_beyond),
        }
    }

    /// The fraction of the light from `end`, or else from far along `direction`, that reaches `origin`, which lies in
    /// `enclosure`. Light passes through fog, and through films, filters and boundaries that do not bend it. `None` if
    /// anything else is in the way. If it [probes shadow rays](Self::probes_shadow_rays), [`PROBE`] must be that of the ray.
    #[simd]
    pub fn transmittance(
        &mut self,
        simd: S,
        origin: DVec3,
        enclosure: &Enclosure,
        direction: DVec3,
        end: Option<DVec3>,
    ) -> Option<Lanes<S>> {
        let (model, spectra) = (self.model, self.spectra);
        let (mut origin, mut near, mut fraction) = (origin, *enclosure, spectra.splat(1.0));
        for _ in 0..MOST_UNTURNED {
            let (direction, limit) =
                end.map_or((direction, f64::INFINITY), |end| (end - origin).normalize_and_length());
            let ray = Ray { origin, direction };
            self.counts.shadow_rays += 1;
            let found = model.world.first_hit(simd, &ray, limit * SHORT_OF_THE_END, &mut self.scratch.stack, |found| {
                model.is_opaque(found)
            });
            if found.is_some_and(|found| model.is_opaque(&found)) {
                return None;
            }
            if !model.medium(&near).is_clear() {
                fraction *= model.dimming(spectra, &near, &ray, found.map_or(limit, |found| found.hit.distance));
            }
            if model.is_anisotropic(&near) {
                self.traverse(simd, PROBE, near.top(), found.map_or(limit, |found| found.hit.distance));
            }
            let Some(found) = found else { return Some(fraction) };

            let mut far = Enclosure::default();
            let crossing = model.cross(
                simd,
                &ray,
                &found,
                [&mut near, &mut far],
                &mut self.scratch,
                &mut Dice::along(&ray).other(),
            );
            let sides = crossing.sides(model, spectra, [&near, &far]);
            if crossing.is_opaque || !sides.match_up() || model.is_crystal_face([&near, &far]) {
                return None;
            }
            let scatterer = crossing.scatterer(model, spectra, sides, direction);
            fraction *= scatterer.unturned(simd)?;
            if self.probes_shadow_rays() {
                scatterer.polarise(simd, self.state(PROBE), direction, Lobe::Unturned);
            }
            (origin, near) = (crossing.origin(true), far);
        }
        None
    }
}
