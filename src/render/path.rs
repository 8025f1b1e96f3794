//! The path tracer: a walk from the camera that samples a light at every vertex where light spreads, and weighs
//! that against hitting the light by chance.

use crate::material::{Choice, Lobe};
use crate::math::{DVec2, DVec3};
use crate::sampling::{Sampler, power_heuristic};
use crate::simd::{Lanes, Simd, simd};
use crate::transport::{BRANCHES, Tracer, Vertex, Walk};

/// Roulette starts when a path has less than this left of its light.
pub const SAFE_FRACTION: f64 = 0.1;

/// The last place where the path turned. The density is the mean over the lanes, so that the weights of the two
/// strategies do not depend on the hero, and it is infinite if no light could be sampled there.
#[derive(Clone, Copy)]
struct Turn {
    point: DVec3,
    pdf_solid_angle: f64,
}

const SHARP: Turn = Turn { point: DVec3::ZERO, pdf_solid_angle: f64::INFINITY };

/// The radiance that comes back along the walk's ray, and whether the ray met anything. Blocks of random
/// numbers are used from 1 on.
#[inline(always)]
pub fn radiance<S: Simd>(simd: S, tracer: &mut Tracer<S>, walk: &mut Walk<S>, sampler: Sampler) -> (Lanes<S>, bool) {
    follow(simd, tracer, walk, sampler, 1)
}

#[simd]
fn follow<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    walk: &mut Walk<S>,
    sampler: Sampler,
    first_block: u32,
) -> (Lanes<S>, bool) {
    let (model, spectra) = (tracer.model, tracer.spectra);
    let (mut sum, mut last) = (spectra.splat(0.0), SHARP);
    for block in first_block.. {
        let [turn_x, turn_y, light_x, light_y, lobe, depth, which, fate] = sampler.block(simd, block);
        let Some(vertex) = &walk.advance(simd, tracer, depth) else {
            for &light in model.lights.far_lights() {
                if let Some(radiance) = model.lights.backdrop(spectra, light, walk.ray.direction, last.pdf_solid_angle)
                {
                    sum += tracer.booked(light, walk.throughput.carry(radiance));
                }
            }
            return (sum, block > first_block);
        };
        if let Vertex::Surface(crossing, _) = vertex
            && let Some(light) = model.object(crossing.object).light.filter(|_| crossing.is_front)
        {
            let radiance = model.lights.emitted(spectra, light, &crossing.surface, last.point, last.pdf_solid_angle);
            sum += tracer.booked(light as usize, walk.throughput.carry(radiance));
        }
        let may_turn = walk.bounces < model.settings.max_bounces;
        if may_turn
            && vertex.spreads()
            && let Some(light) = sample_light(simd, tracer, walk, vertex, which, DVec2::new(light_x, light_y))
        {
            sum += light;
        }

        let choice = Choice { hero: walk.throughput.hero(), direction: DVec2::new(turn_x, turn_y), lobe };
        let Some(scatter) = vertex.sample(simd, choice) else { break };
        if !may_turn && scatter.lobe != Lobe::Unturned {
            tracer.counts.cut_short += 1;
            break;
        }
        walk.absorb(vertex, &scatter);
        if !walk.throughput.survives(SAFE_FRACTION, fate) {
            break;
        }
        last = match scatter.lobe {
            Lobe::Spread => Turn { point: vertex.point(), pdf_solid_angle: scatter.response.pdf.mean() },
            Lobe::Sharp | Lobe::Dispersed(_) => SHARP,
            Lobe::Unturned => last,
        };
        if let Lobe::Dispersed(order) = scatter.lobe
            && !walk.throughput.is_alone()
        {
            let (lanes, count) =
                walk.throughput.pick_lanes::<BRANCHES>(spectra.wavelengths_nm(), spectra.splat(1.0), light_x);
            for &picked in &lanes[..count] {
                if let Some(branch) = &mut walk.branch(spectra, vertex, order, picked) {
                    sum += follow(simd, tracer, branch, sampler, block + 1).0;
                }
            }
            break;
        }
        walk.depart(vertex, scatter.direction);
    }
    (sum, true)
}

/// What one sample of the lights sends through `vertex` and back along the walk.
#[inline(always)]
fn sample_light<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    walk: &Walk<S>,
    vertex: &Vertex<S>,
    which: f64,
    u: DVec2,
) -> Option<Lanes<S>> {
    let light = tracer.model.lights.sample(simd, tracer.spectra, vertex.point(), which, u)?;
    let (fraction, pdf_solid_angle) = walk.gather(simd, tracer, vertex, light.direction, light.source)?;
    let radiance = light.irradiance * fraction * power_heuristic(light.pdf_solid_angle, pdf_solid_angle);
    Some(tracer.booked(light.light, walk.throughput.carry(radiance)))
}
