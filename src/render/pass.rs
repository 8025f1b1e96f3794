//! One sample in every pixel, and the work of a thread on a run of pixels.
//!
//! A sample depends only on the seed, the pixel and the pass, and a pixel adds its samples in order. So the way
//! that pixels and passes are shared out changes no bit of the picture.

use super::{Stats, path};
use crate::math::DVec2;
use crate::medium::Enclosure;
use crate::sampling::{Sampler, shifted_sequence};
use crate::scene::Model;
use crate::sensor::{Exposure, Film, FilmChunk};
use crate::simd::{Kernel, Simd, simd};
use crate::spectrum::{Baked, Spectra, WavelengthDensity};
use crate::transport::{Throughput, Tracer, Walk};

pub struct Pass {
    number: u32,
    baked: Baked,
    exposure: Exposure,
}

/// What stays the same through a render.
pub struct Job<'a> {
    pub model: &'a Model,
    pub seed: u64,
    pub size: (usize, usize),
    pub wavelengths: WavelengthDensity,
    pub around_camera: Enclosure,
}

impl Job<'_> {
    pub fn pass(&self, number: u32, film: &Film) -> Pass {
        let set = self.wavelengths.set(shifted_sequence(self.seed, number));
        Pass { number, baked: self.model.bank.bake(&set), exposure: film.exposure(&set, number) }
    }
}

/// Finds the solids around the camera.
pub struct Locate<'a>(pub &'a Model);

impl Kernel for Locate<'_> {
    type Output = Enclosure;

    fn run<S: Simd>(self, simd: S) -> Enclosure {
        self.0.enclosure_at(simd, self.0.camera.position, -self.0.camera.frame.z)
    }
}

/// Adds some passes, at least one, to a run of pixels.
pub struct Expose<'a> {
    pub job: &'a Job<'a>,
    pub passes: &'a [Pass],
    pub chunk: FilmChunk<'a>,
}

impl Kernel for Expose<'_> {
    type Output = Stats;

    fn run<S: Simd>(mut self, simd: S) -> Stats {
        expose(simd, self.job, self.passes, &mut self.chunk)
    }
}

#[simd]
fn expose<S: Simd>(simd: S, job: &Job, passes: &[Pass], chunk: &mut FilmChunk) -> Stats {
    let (model, (width, height)) = (job.model, job.size);
    let spectra = Spectra { simd, baked: &passes[0].baked };
    let mut tracer = Tracer::new(model, spectra);
    let mut dropped_samples = 0;
    for pixel in chunk.pixels() {
        let corner = DVec2::new((pixel % width) as f64, (pixel / width) as f64);
        for pass in passes {
            tracer.spectra.baked = &pass.baked;
            let sampler = Sampler::new(job.seed, pixel as u64, pass.number);
            let [right, down, hero, ..] = sampler.block(simd, 0);
            let ray = model.camera.ray(corner + DVec2::new(right, down), DVec2::new(width as f64, height as f64));
            let mut walk = Walk::new(ray, &job.around_camera, Throughput::new(simd, hero));
            let (radiance, is_covered) = path::radiance(simd, &mut tracer, &mut walk, sampler);
            dropped_samples += u64::from(!chunk.add(simd, pixel, &pass.exposure, radiance, is_covered));
        }
    }
    let camera_rays = (chunk.pixels().len() * passes.len()) as u64;
    Stats {
        camera_rays,
        bounce_rays: tracer.counts.path_rays - camera_rays,
        shadow_rays: tracer.counts.shadow_rays,
        paths_cut_short: tracer.counts.cut_short,
        overlap_overflows: tracer.scratch.faults.overflows,
        unmatched_exits: tracer.scratch.faults.unmatched_exits,
        dropped_samples,
        ..Stats::default()
    }
}
