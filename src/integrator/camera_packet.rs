//! Gathers the light of a spectral packet that a camera path has sent into a gem.

use super::camera_samples::CameraSamples;
use crate::geometry::RayBatch;
use crate::light::EmittedRay;
use crate::simd::{Simd, simd};
use crate::transport::{PathPool, SpectralPacket, Tracer};

/// The cost of tracing a spectral packet between two exits from a gem, in ordinary path vertices.
const PACKET_COST: u32 = 6;

/// Traces the spectral packet of the path in `slot` to its end, with `rays` for working memory. Every exit ray that
/// leaves the scene or ends on a light contributes, and a few of the others continue as paths.
#[simd]
pub fn trace_packet<S: Simd, T: Copy>(
    simd: S,
    tracer: &mut Tracer<S>,
    (paths, slot): (&mut PathPool<S, T>, u32),
    (packet, rays): (&mut SpectralPacket<S>, &mut RayBatch),
    samples: &mut CameraSamples,
) {
    let (scene, spectra) = (tracer.scene, tracer.spectra);
    while let Some(exit) = &packet.next_exit(simd, tracer, rays) {
        let (rays, mut escaped_lanes, mut continuing_lanes) = (&*rays, 0, 0);
        for index in 0..rays.len() {
            let bit = 1 << exit.lanes[index];
            let Some(found) = rays.hit(index) else {
                escaped_lanes |= bit;
                continue;
            };
            match scene.pure_emitter(found.instance) {
                Some(light) if found.hit.entering => {
                    let surface = &scene.world.surface_point(&rays.ray(index).0, &found);
                    let radiance = exit.throughput * scene.lights.area_radiance(spectra, light, surface, 1.0);
                    let emitted = EmittedRay::from_area_light(light, surface, rays.ray(index).0.direction);
                    let stokes_slot = packet.ray_stokes_slot(tracer, exit, rays, index);
                    samples.add_emission(tracer, stokes_slot, emitted, radiance.masked(bit));
                }
                Some(_) => {}
                None => continuing_lanes |= bit,
            }
        }
        for &light in scene.lights.infinite_lights() {
            let is_uniform = scene.lights.all()[light].is_uniform();
            for index in (0..rays.len()).filter(|&index| escaped_lanes >> exit.lanes[index] & 1 == 1) {
                let ray = &rays.ray(index).0;
                if let Some((radiance, _)) = scene.lights.infinite_radiance_and_pdf(spectra, light, ray.direction) {
                    let bits = if is_uniform { escaped_lanes } else { 1 << exit.lanes[index] };
                    let stokes_slot = packet.ray_stokes_slot(tracer, exit, rays, index);
                    let emitted = EmittedRay::from_infinite_light(light, ray);
                    samples.add_emission(tracer, stokes_slot, emitted, (exit.throughput * radiance).masked(bits));
                }
                if is_uniform {
                    break;
                }
            }
        }
        samples.list[tracer.sample_index].vertices += PACKET_COST;
        paths.spawn_from_packet(tracer, slot, (packet, exit, rays), continuing_lanes);
    }
    paths.terminate(slot);
}
