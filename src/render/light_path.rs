//! A walk from a light. What it leaves behind is the business of a [`Collector`].

use std::ops::Range;

use super::power_budget::Account;
use crate::geometry::Rays;
use crate::light::{Aims, Emitted, LightSet};
use crate::material::{Choice, Lobe, Lobes, Scatter};
use crate::math::{DVec2, DVec3, Ray};
use crate::medium::Enclosure;
use crate::sampling::Sampler;
use crate::scene::{Crossing, Skin, Survey};
use crate::simd::{Lanes, Simd, simd};
use crate::transport::{
    Arrival, Budget, Fan, Path, Paths, Rider, Stretch, Throughput, Tracer, Trail, Vertex, Walk, Wave,
};

/// Roulette starts when a path has less than this left of its light. A ghost in a lens or a faint order may be the
/// whole picture, but light that has been diffused is worth no more than it carries.
const SAFE_WHILE_FOCUSED: f64 = 1e-3;
const SAFE_WHEN_DIFFUSED: f64 = 0.5;

/// A path of this many bounces may stand for a great many others, so its rounding must not be booked as absorption. That is
/// any change of less than this share.
const LONG_PATH: u32 = 256;
const ROUNDING: f64 = 5e-7;

/// So many paths go on in step.
const WAVE: u32 = 128;
/// What a path that leaves the scene ends at.
const NOTHING: u32 = u32::MAX;

/// How a path set out, from which the pilot learns where to aim.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub emitted: Emitted,
    pub aimed_density: f64,
    /// A number for the thing at which its first edge ended, and the place.
    pub end: (u32, DVec3),
}

/// What is kept of a path from a light.
#[derive(Clone, Copy)]
pub struct Gleam<S: Simd> {
    /// Among those that were traced together.
    pub number: u32,
    /// What it set out with.
    pub power: Lanes<S>,
    /// Where it last turned, and the density of that turn. It is infinite unless the turn was spread.
    pub last_turn: (DVec3, f64),
    /// Whether it has been spread widely.
    is_diffused: bool,
    pub emitted: Emitted,
    trail: Trail,
    /// Where the power that it loses next goes, if the collector keeps a budget.
    account: Account,
    /// The sum of the throughput with which it was handed over to that account.
    booked: f32,
}

pub type LightPath<S> = Path<S, Gleam<S>>;

/// Its methods must be `#[inline(always)]`.
pub trait Collector<S: Simd> {
    /// Whether it keeps a power budget, and so has no use for the weights of joins. The tracer must keep every stretch.
    const MEASURES: bool = false;

    /// Moves `power` from the first account of the budget to the second.
    fn transfer(&mut self, _: [Account; 2], _power: Lanes<S>) {}

    /// For each surface that a path comes to, if it measures.
    fn land(&mut self, _: S, _: &mut Tracer<S>, _: &LightPath<S>, _: &Crossing) {}

    /// For each stretch that the tracer keeps. It may return something of its own that the light met there.
    fn stretch(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &LightPath<S>,
        stretch: &Stretch,
        u: [f64; 3],
    ) -> Option<(u32, DVec3)>;

    /// For each vertex that may spread light, if the path may still turn.
    fn vertex<B: Lobes<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &LightPath<S>,
        vertex: &Vertex<S, B>,
        u: [f64; 3],
    );

    /// For each ray of a fan that brings `power` to a matt surface. A few then come to [`Self::vertex`] as well.
    fn show<B: Lobes<S>>(&mut self, _: S, _: &mut Tracer<S>, _: &LightPath<S>, _: &Vertex<S, B>, _power: Lanes<S>) {}

    /// After all the paths have taken a step.
    fn settle(&mut self, _: S, _: &mut Tracer<S>) {}

    /// As [`Arrival::leave`] takes it.
    fn merge_size<B: Lobes<S>>(&self, _: &Vertex<S, B>) -> f64 {
        0.0
    }

    /// The factor on the density of light paths in the weights.
    fn credence(&self) -> f64 {
        1.0
    }
}

impl<S: Simd> LightPath<S> {
    /// The path as it is so far along its ray, if the medium there changes its polarisation. See [`Walk::midway`].
    #[inline(always)]
    pub fn midway(&self, simd: S, tracer: &mut Tracer<S>, distance: f64) -> Option<Self> {
        if !tracer.model.is_anisotropic(self.walk.enclosure(false)) {
            return None;
        }
        let mut path = *self;
        path.walk = self.walk.midway(simd, tracer, distance);
        Some(path)
    }

    /// For a `vertex` on its ray, at which it is to be spread or joined.
    #[inline(always)]
    pub fn arrive<B: Lobes<S>>(&self, lights: &LightSet, vertex: &Vertex<S, B>) -> Arrival {
        self.arrive_to_merge(lights, vertex).merging_if(!vertex.is_broad())
    }

    /// The same for a merge, where it is the camera path's vertex that may be broad.
    #[inline(always)]
    pub fn arrive_to_merge<B: Lobes<S>>(&self, lights: &LightSet, vertex: &Vertex<S, B>) -> Arrival {
        let reach = match self.walk.bounces {
            0 => lights.shadow_density(&self.own.emitted, vertex.point()),
            _ => self.own.trail.from.distance_squared(vertex.point()),
        };
        self.own.trail.arrive(reach, vertex.catch(self.walk.ray.direction))
    }
}

/// Paths of one sequence that is independent of every pixel's.
pub struct Volley<'a> {
    pub survey: &'a Survey,
    pub aims: &'a Aims,
    pub seed: u64,
    /// It tells such sequences apart.
    pub stream: u64,
    pub indices: Range<u32>,
}

/// Traces them in `wave`, and returns the course of each that carried light.
#[simd]
pub fn shine<S: Simd, C: Collector<S>>(
    simd: S,
    tracer: &mut Tracer<S>,
    wave: &mut Wave<S, Gleam<S>>,
    Volley { survey, aims, seed, stream, indices }: Volley,
    collector: &mut C,
) -> Vec<Option<Course>> {
    let (model, mut shiner) =
        (tracer.model, Shiner { collector, courses: vec![None; indices.len()], fan_rays: Rays::default() });
    for (number, index) in (0..).zip(indices) {
        if number % WAVE == 0 {
            wave.run(simd, tracer, &mut shiner);
        }
        let sampler = Sampler::new(seed, u64::MAX - stream, index);
        let [u @ .., hero, _, _] = sampler.block(simd, 0);
        let Some(launch) = aims.launch(&model.lights, tracer.spectra, u) else { continue };
        let Some(throughput) = Throughput::within(simd, launch.power, hero) else { continue };
        let (emitted, ray) = (launch.emitted, Ray { origin: launch.start, direction: launch.emitted.ray.direction });
        let enclosure = match survey.may_be_enclosed[emitted.light] {
            true => model.enclosure_at(simd, ray.origin, ray.direction, &mut tracer.scratch),
            false => Enclosure::default(),
        };
        let (mut walk, density) =
            (Walk::new(ray, &enclosure, throughput), launch.density * shiner.collector.credence());
        walk.is_from_light = true;
        if tracer.is_polarised() {
            let source = tracer.ellipse(&emitted);
            tracer.state(*walk.place.insert(wave.next_place())).emit(ray.direction, source);
        }
        let trail = Trail::from_light(ray.origin, density, model.lights.all()[emitted.light].is_hittable());
        let last_turn = (ray.origin, f64::INFINITY);
        wave.launch(
            tracer,
            walk,
            sampler,
            Gleam {
                number,
                power: launch.power,
                last_turn,
                is_diffused: false,
                emitted,
                trail,
                account: Account::Lights,
                booked: 0.0,
            },
        );
        let end = (NOTHING, ray.at(survey.world.radius));
        shiner.courses[number as usize] = Some(Course { emitted, aimed_density: launch.aimed_density, end });
    }
    wave.run(simd, tracer, &mut shiner);
    shiner.courses
}

struct Shiner<'c, C> {
    collector: &'c mut C,
    courses: Vec<Option<Course>>,
    fan_rays: Rays,
}

impl<C> Shiner<'_, C> {
    /// Every ray that lands on a matt surface is shown to the camera, and a few go on.
    #[simd]
    fn follow_fan<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        paths: &mut Paths<S, Gleam<S>>,
        slot: u32,
        fan: &mut Fan<S>,
    ) where
        C: Collector<S>,
    {
        let model = tracer.model;
        while let Some(exit) = &fan.next_exit(simd, tracer, &mut self.fan_rays) {
            let (rays, path, mut going) = (&self.fan_rays, paths.at(slot), 0);
            let power = exit.throughput * path.own.power;
            path.walk.bounces = exit.bounces;
            for index in 0..rays.len() {
                let Some(found) = rays.hit(index) else { continue };
                going |= 1 << exit.lanes[index];
                if model.object(found.instance).skin == Skin::Matt && exit.bounces < model.settings.max_bounces {
                    (path.walk.ray, path.walk.place) = (rays.ray(index).0, fan.ray_place(tracer, exit, rays, index));
                    let (crossing, scatterer) = model.matt(tracer.spectra, &path.walk.ray, &found);
                    let power = power.masked(1 << exit.lanes[index]);
                    self.collector.show(simd, tracer, path, &Vertex::Surface(crossing, scatterer), power);
                }
            }
            if going != 0 {
                paths.leave_fan(tracer, slot, (fan, exit, rays), exit.throughput.masked(going));
            }
        }
        paths.end(slot);
    }

    /// Books the power of a path to the next `account`. What it then loses stays there.
    #[inline(always)]
    fn hand_over<S: Simd>(&mut self, path: &LightPath<S>, account: Account) -> (Account, f32)
    where
        C: Collector<S>,
    {
        if !C::MEASURES {
            return (account, 0.0);
        }
        let (power, sum) = (path.walk.throughput.carry(path.own.power), path.walk.throughput.value().sum());
        let lost = f64::from(path.own.booked) / sum - 1.0;
        if path.walk.bounces >= LONG_PATH && lost.abs() < ROUNDING {
            self.collector.transfer([path.own.account, Account::CutOff], power * lost);
        }
        self.collector.transfer([path.own.account, account], power);
        (account, sum as f32)
    }

    /// Only the first thing that a path meets counts.
    #[inline(always)]
    fn note_end(&mut self, path: u32, end: (u32, DVec3)) {
        if let Some(course) = self.courses[path as usize].as_mut().filter(|course| course.end.0 == NOTHING) {
            course.end = end;
        }
    }
}

impl<'a, S: Simd, C: Collector<S>> Rider<'a, S> for Shiner<'_, C> {
    type Own = Gleam<S>;

    #[inline(always)]
    fn stretch(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        path: &mut LightPath<S>,
        stretch: &Stretch,
        u: [f64; 8],
    ) {
        if C::MEASURES {
            (path.own.account, path.own.booked) =
                self.hand_over(path, tracer.model.filler(&stretch.enclosure).map_or(Account::Air, Account::Object));
        }
        if let Some(end) = self.collector.stretch(simd, tracer, path, stretch, [u[2], u[3], u[6]]) {
            self.note_end(path.own.number, end);
        }
    }

    #[inline(always)]
    fn vertex<B: Lobes<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<'a, S>,
        paths: &mut Paths<S, Gleam<S>>,
        slot: u32,
        vertex: &Vertex<S, B>,
        [turn_x, turn_y, x, y, lobe, _, which, fate]: [f64; 8],
    ) {
        let (model, path) = (tracer.model, paths.at(slot));
        let may_turn = path.walk.bounces < model.settings.max_bounces;
        if let (true, Vertex::Surface(crossing, _)) = (C::MEASURES, vertex) {
            (path.own.account, path.own.booked) = self.hand_over(path, Account::Object(crossing.object));
            self.collector.land(simd, tracer, path, crossing);
        }
        if may_turn && vertex.may_spread() {
            self.collector.vertex(simd, tracer, path, vertex, [x, y, which]);
        }
        let (hero, s_excess) = (path.walk.throughput.hero(), tracer.s_excess(simd, &path.walk, vertex));
        let choice = Choice { hero, direction: DVec2::new(turn_x, turn_y), lobe, s_excess };
        let scatter = tracer.sample(simd, &path.walk, vertex, choice);
        let turns = !matches!(scatter, Some(Scatter { lobe: Lobe::Unturned, .. }));
        if let Vertex::Surface(crossing, _) = vertex
            && turns
            && path.walk.bounces == 0
        {
            self.note_end(path.own.number, (crossing.object, vertex.point()));
        }
        let Some(scatter) = scatter else { return paths.end(slot) };
        if turns && !may_turn {
            tracer.counts.cut_short += 1;
            if C::MEASURES {
                path.walk.absorb(vertex, &scatter, 0.0, fate);
                path.walk.depart(tracer, vertex, scatter.direction, scatter.lobe);
                self.hand_over(path, Account::CutOff);
            }
            return paths.end(slot);
        }
        if scatter.lobe == Lobe::Spread {
            let pdf = scatter.response.pdf.mean();
            if !C::MEASURES {
                let (pdfs, catch) =
                    ([pdf, vertex.reverse_pdf(simd, scatter.direction)], vertex.catch(scatter.direction));
                path.own.trail = path.arrive(&model.lights, vertex).leave(
                    vertex.point(),
                    catch,
                    pdfs,
                    self.collector.merge_size(vertex),
                );
            }
            (path.own.last_turn, path.own.is_diffused) =
                ((vertex.point(), pdf), path.own.is_diffused || vertex.is_broad());
        } else if turns {
            path.own.trail = path.own.trail.turned(vertex.widening(scatter.direction));
            path.own.last_turn = (vertex.point(), f64::INFINITY);
        }
        let safe_fraction = if path.own.is_diffused { SAFE_WHEN_DIFFUSED } else { SAFE_WHILE_FOCUSED };
        if !path.walk.absorb(vertex, &scatter, safe_fraction, fate) {
            return paths.end(slot);
        }
        // The winners of this roulette take the losers' power back out of what is cut off.
        let (before, outlives) = (path.walk.throughput.value(), path.walk.outlives(&model.settings, vertex, fate));
        if C::MEASURES {
            let lost = if outlives { before - path.walk.throughput.value() } else { before };
            self.collector.transfer([path.own.account, Account::CutOff], lost * path.own.power);
        }
        if !outlives {
            return paths.end(slot);
        }
        match &mut path.fan(tracer, vertex, scatter.lobe, Budget::ONE) {
            Some(fan) => {
                path.own.trail = path.own.trail.turned(1.0 / vertex.widening(scatter.direction));
                self.follow_fan(simd, tracer, paths, slot, fan);
            }
            None => paths.leave(tracer, slot, (vertex, &scatter), x),
        }
    }

    #[inline(always)]
    fn abandon(&mut self, path: &LightPath<S>) {
        self.hand_over(path, Account::CutOff);
    }

    #[inline(always)]
    fn escape(&mut self, _: S, _: &mut Tracer<'a, S>, path: &LightPath<S>) {
        self.hand_over(path, Account::Escaped);
    }

    #[inline(always)]
    fn settle(&mut self, simd: S, tracer: &mut Tracer<'a, S>) {
        self.collector.settle(simd, tracer);
    }
}
