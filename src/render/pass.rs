//! One sample in every pixel, and the work of a thread on a run of pixels.
//!
//! A sample depends only on the seed, the pixel and the pass, and a pixel adds its samples in order. So the way
//! that pixels and passes are shared out changes no bit of the picture.

use super::joined::Joiner;
use super::lighting::Lighting;
use super::sighting::{self, Daylit, Spotter};
use super::{Stats, path};
use crate::light::Aims;
use crate::math::DVec2;
use crate::medium::Enclosure;
use crate::sampling::Sampler;
use crate::scene::{Model, Scratch};
use crate::sensor::{Camera, Exposure, FilmChunk};
use crate::simd::{Kernel, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{Baked, Spectra};
use crate::transport::{Keep, Throughput, Tracer, Walk};

pub struct Pass {
    pub number: u32,
    pub baked: Baked,
    pub exposure: Exposure,
    /// `None` in path tracing.
    pub lighting: Option<Lighting>,
    pub daylit: Option<Daylit>,
}

/// The camera, the size of its picture and the solids around it.
pub struct View {
    pub camera: Camera,
    pub size: DVec2,
    pub enclosure: Enclosure,
}

impl View {
    /// Through the part of the picture that reaches `extent` from `corner`. It uses block 0 of the sampler.
    #[inline(always)]
    pub fn walk<S: Simd>(&self, simd: S, sampler: Sampler, corner: DVec2, extent: DVec2) -> Walk<S> {
        let [right, down, hero, ..] = sampler.block(simd, 0);
        let ray = self.camera.ray(corner + DVec2::new(right, down) * extent, self.size);
        Walk::new(ray, &self.enclosure, Throughput::new(simd, hero))
    }
}

/// Finds the solids around the camera.
pub struct Locate<'a>(pub &'a Model, pub Camera);

impl Kernel for Locate<'_> {
    type Output = Enclosure;

    fn run<S: Simd>(self, simd: S) -> Enclosure {
        self.0.enclosure_at(simd, self.1.position, -self.1.frame.z, &mut Scratch::default())
    }
}

/// Adds some passes, at least one, to a run of pixels.
pub struct Expose<'a> {
    pub model: &'a Model,
    pub view: &'a View,
    /// Those of the passes' light paths.
    pub aims: Option<&'a Aims>,
    /// `None` if no layer needs it.
    pub spotter: Option<&'a Spotter>,
    pub seed: u64,
    pub passes: &'a [Pass],
    pub chunk: FilmChunk<'a>,
}

impl Kernel for Expose<'_> {
    type Output = Stats;

    fn run<S: Simd>(mut self, simd: S) -> Stats {
        expose(simd, &mut self)
    }
}

#[simd]
fn expose<S: Simd>(simd: S, work: &mut Expose) -> Stats {
    let (passes, pixels, width) = (work.passes, work.chunk.pixels(), work.view.size.x as usize);
    let mut tracer = Tracer::new(work.model, Spectra { simd, baked: &passes[0].baked });
    tracer.keep = if work.aims.is_some() { Keep::Foggy } else { Keep::Nothing };
    tracer.groups = vec![LaneArray::default(); work.model.light_groups.len()];
    let lit = passes.iter().filter_map(|pass| work.aims.zip(pass.lighting.as_ref()));
    let mut lit: Vec<_> = lit
        .map(|(aims, lighting)| (Joiner::new(aims, lighting), lighting.splats_from(pixels.start).peekable()))
        .collect();
    let mut dropped_samples = 0;
    for pixel in pixels.clone() {
        let corner = DVec2::new((pixel % width) as f64, (pixel / width) as f64);
        for (index, pass) in passes.iter().enumerate() {
            tracer.spectra.baked = &pass.baked;
            let sampler = Sampler::new(work.seed, pixel as u64, pass.number);
            let mut walk = work.view.walk(simd, sampler, corner, DVec2::ONE);
            if let Some((spotter, daylit)) = work.spotter.zip(pass.daylit.as_ref()) {
                work.chunk.add_sighting(pixel, &pass.exposure, spotter.sight(simd, &mut tracer, daylit, walk, sampler));
                if pass.number == 0 {
                    let middle = work.view.walk(simd, sampler, corner + 0.5, DVec2::ZERO);
                    work.chunk.set_depth(pixel, sighting::depth(simd, &mut tracer, middle, -work.view.camera.frame.z));
                }
            }
            let sample = if let Some((joiner, splats)) = lit.get_mut(index) {
                let (mut radiance, is_covered) = joiner.radiance(simd, &mut tracer, &walk, sampler);
                while let Some(splat) = splats.next_if(|splat| splat.pixel as usize == pixel) {
                    radiance += tracer.booked(splat.light as usize, Lanes::load(simd, &LaneArray(splat.radiance)));
                }
                (radiance, is_covered)
            } else {
                path::radiance(simd, &mut tracer, &mut walk, sampler)
            };
            dropped_samples += u64::from(!work.chunk.add(simd, pixel, &pass.exposure, sample, &mut tracer.groups));
        }
    }
    let (camera_rays, stats) = ((pixels.len() * passes.len()) as u64, Stats::of(&tracer));
    Stats { camera_rays, bounce_rays: stats.bounce_rays - camera_rays, dropped_samples, ..stats }
}
