//! A walk from a light. What it leaves behind is the business of a [`Collector`].

use crate::light::{Aims, Emitted, LightSet};
use crate::material::{Choice, Lobe};
use crate::math::{DVec2, DVec3, Ray};
use crate::medium::Enclosure;
use crate::sampling::Sampler;
use crate::scene::Survey;
use crate::simd::{Lanes, Simd, simd};
use crate::transport::{Arrival, BRANCHES, Stretch, Throughput, Tracer, Trail, Vertex, Walk};

/// Roulette starts when a path has less than this left of its light. A ghost in a lens or a faint order may be the
/// whole picture, but light that has been diffused is worth no more than it carries.
const SAFE_WHILE_FOCUSED: f64 = 1e-3;
const SAFE_WHEN_DIFFUSED: f64 = 0.5;

/// How a path set out, from which the pilot learns where to aim.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub emitted: Emitted,
    pub aimed_density: f64,
    /// A number for the thing at which its first edge ended, and the place.
    pub end: (u32, DVec3),
}

#[derive(Clone, Copy)]
pub struct LightPath<S: Simd> {
    pub walk: Walk<S>,
    /// What it set out with.
    pub power: Lanes<S>,
    /// Where it last turned, and the density of that turn. It is infinite unless the turn was spread.
    pub last_turn: (DVec3, f64),
    /// Whether it has been spread widely.
    is_diffused: bool,
    pub emitted: Emitted,
    trail: Trail,
}

pub trait Collector<S: Simd> {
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
    fn vertex(&mut self, simd: S, tracer: &mut Tracer<S>, path: &LightPath<S>, vertex: &Vertex<S>, u: [f64; 3]);

    /// As [`Arrival::leave`] takes it.
    fn merge_size(&self, _: &Vertex<S>) -> f64 {
        0.0
    }

    /// The factor on the density of light paths in the weights.
    fn credence(&self) -> f64 {
        1.0
    }
}

impl<S: Simd> LightPath<S> {
    /// For a `vertex` on its ray, at which it is to be spread or joined.
    #[inline(always)]
    pub fn arrive(&self, lights: &LightSet, vertex: &Vertex<S>) -> Arrival {
        self.arrive_to_merge(lights, vertex).merging_if(!vertex.is_broad())
    }

    /// The same for a merge, where it is the camera path's vertex that may be broad.
    #[inline(always)]
    pub fn arrive_to_merge(&self, lights: &LightSet, vertex: &Vertex<S>) -> Arrival {
        let reach = match self.walk.bounces {
            0 => lights.shadow_density(&self.emitted, vertex.point()),
            _ => self.trail.from.distance_squared(vertex.point()),
        };
        self.trail.arrive(reach, vertex.catch(self.walk.ray.direction))
    }
}

/// Path `index` of a sequence that is independent of every pixel's. `stream` tells such sequences apart.
#[inline(always)]
pub fn sampler(seed: u64, stream: u64, index: u32) -> Sampler {
    Sampler::new(seed, u64::MAX - stream, index)
}

/// `None` if the path carried no light.
#[simd]
pub fn shine<S: Simd, C: Collector<S>>(
    simd: S,
    tracer: &mut Tracer<S>,
    (survey, aims): (&Survey, &Aims),
    sampler: Sampler,
    collector: &mut C,
) -> Option<Course> {
    let (model, [u @ .., hero, _, _]) = (tracer.model, sampler.block(simd, 0));
    let launch = aims.launch(&model.lights, tracer.spectra, u)?;
    let (emitted, throughput) = (launch.emitted, Throughput::within(simd, launch.power, hero)?);
    let ray = Ray { origin: launch.start, direction: emitted.ray.direction };
    let enclosure = if survey.may_be_enclosed[emitted.light] {
        model.enclosure_at(simd, ray.origin, ray.direction, &mut tracer.scratch)
    } else {
        Enclosure::default()
    };
    let mut path = LightPath {
        walk: Walk::new(ray, &enclosure, throughput),
        power: launch.power,
        last_turn: (ray.origin, f64::INFINITY),
        is_diffused: false,
        emitted,
        trail: Trail::from_light(
            ray.origin,
            launch.density * collector.credence(),
            model.lights.all()[emitted.light].is_hittable(),
        ),
    };
    path.walk.stops_at_holes = true;
    let end = follow(simd, tracer, &mut path, sampler, 1, collector).unwrap_or((u32::MAX, ray.at(survey.world.radius)));
    Some(Course { emitted, aimed_density: launch.aimed_density, end })
}

/// Returns the end of the first edge.
#[simd]
fn follow<S: Simd, C: Collector<S>>(
    simd: S,
    tracer: &mut Tracer<S>,
    path: &mut LightPath<S>,
    sampler: Sampler,
    first_block: u32,
    collector: &mut C,
) -> Option<(u32, DVec3)> {
    let (model, spectra, mut end) = (tracer.model, tracer.spectra, None);
    for block in first_block.. {
        let [turn_x, turn_y, x, y, lobe, depth, which, fate] = sampler.block(simd, block);
        let vertex = &path.walk.advance(simd, tracer, depth);
        for index in 0..tracer.stretches.len() {
            let stretch = tracer.stretches[index];
            end = end.or(collector.stretch(simd, tracer, path, &stretch, [x, y, which]));
        }
        let Some(vertex) = vertex else { break };
        let may_turn = path.walk.bounces < model.settings.max_bounces;
        if may_turn && vertex.may_spread() {
            collector.vertex(simd, tracer, path, vertex, [x, y, which]);
        }

        let choice = Choice { hero: path.walk.throughput.hero(), direction: DVec2::new(turn_x, turn_y), lobe };
        let scatter = vertex.sample(simd, choice);
        if let Vertex::Surface(crossing, _) = vertex
            && !matches!(scatter, Some(scatter) if scatter.lobe == Lobe::Unturned)
        {
            end = end.or(Some((crossing.object, vertex.point())));
        }
        let Some(scatter) = scatter else { break };
        if !may_turn && scatter.lobe != Lobe::Unturned {
            tracer.counts.cut_short += 1;
            break;
        }
        let arrival = if scatter.lobe == Lobe::Spread { Some(path.arrive(&model.lights, vertex)) } else { None };
        let Some(reverse_pdf) = path.walk.absorb_power(simd, vertex, &scatter) else { break };
        if let Some(arrival) = arrival {
            let (pdf, catch) = (scatter.response.pdf.mean(), vertex.catch(scatter.direction));
            path.trail = arrival.leave(vertex.point(), catch, [pdf, reverse_pdf], collector.merge_size(vertex));
            (path.last_turn, path.is_diffused) = ((vertex.point(), pdf), path.is_diffused || vertex.is_broad());
        } else if scatter.lobe != Lobe::Unturned {
            path.trail = path.trail.turned(vertex.widening(scatter.direction));
            path.last_turn = (vertex.point(), f64::INFINITY);
        }
        if !path.walk.throughput.survives(if path.is_diffused { SAFE_WHEN_DIFFUSED } else { SAFE_WHILE_FOCUSED }, fate)
        {
            break;
        }

        if let Lobe::Dispersed(order) = scatter.lobe
            && !path.walk.throughput.is_alone()
        {
            let (lanes, count) =
                path.walk.throughput.pick_lanes::<BRANCHES>(spectra.wavelengths_nm(), spectra.splat(1.0), x);
            for &picked in &lanes[..count] {
                if let Some(mut walk) = path.walk.branch(spectra, vertex, order, picked) {
                    walk.throughput.attenuate(spectra.splat(vertex.smoothing_gain(walk.ray.direction)));
                    follow(simd, tracer, &mut LightPath { walk, ..*path }, sampler, block + 1, collector);
                }
            }
            break;
        }
        if scatter.lobe != Lobe::Spread {
            path.walk.throughput.attenuate(spectra.splat(vertex.smoothing_gain(scatter.direction)));
        }
        path.walk.depart(vertex, scatter.direction);
    }
    end
}
