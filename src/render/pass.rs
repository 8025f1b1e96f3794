//! One sample in every pixel, and the work of a thread on a run of pixels.
//!
//! A sample depends only on the seed, the pixel and the pass, and a pixel adds its samples in order. So the way
//! that pixels and passes are shared out changes no bit of the picture.

use std::borrow::Cow;

use super::joined::Joiner;
use super::lighting::Lighting;
use super::sighting::{self, Daylit, Spotter};
use super::view::View;
use super::{Stats, path};
use crate::light::Aims;
use crate::math::DVec2;
use crate::sampling::Sampler;
use crate::scene::Model;
use crate::sensor::{Exposure, FilmChunk};
use crate::simd::{Kernel, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{Baked, Spectra};
use crate::transport::{Keep, Tracer};

/// The scene and the camera at one instant.
#[derive(Clone)]
pub struct Moment {
    pub model: Model,
    pub view: View,
}

pub struct Pass<'a> {
    pub number: u32,
    pub moment: Cow<'a, Moment>,
    pub baked: Baked,
    pub exposure: Exposure,
    /// `None` in path tracing.
    pub lighting: Option<Lighting>,
    pub daylit: Option<Daylit>,
}

/// Adds some passes, at least one, to a run of pixels.
pub struct Expose<'a> {
    /// Those of the passes' light paths.
    pub aims: Option<&'a Aims>,
    /// `None` if no layer needs it.
    pub spotter: Option<&'a Spotter>,
    pub seed: u64,
    pub passes: &'a [Pass<'a>],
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
    let (passes, pixels, Moment { model, view }) = (work.passes, work.chunk.pixels(), &*work.passes[0].moment);
    let (mut tracer, width) = (Tracer::new(model, Spectra { simd, baked: &passes[0].baked }), view.size.x as usize);
    tracer.keep = if work.aims.is_some() { Keep::Foggy } else { Keep::Nothing };
    tracer.groups = vec![LaneArray::default(); model.light_groups.len()];
    let lit = passes.iter().filter_map(|pass| work.aims.zip(pass.lighting.as_ref()));
    let mut lit: Vec<_> = lit
        .map(|(aims, lighting)| (Joiner::new(aims, lighting), lighting.splats_from(pixels.start).peekable()))
        .collect();
    let (mut camera_rays, mut dropped_samples) = (0, 0);
    for pixel in pixels {
        let (corner, census) =
            (DVec2::new((pixel % width) as f64, (pixel / width) as f64), work.chunk.census(pixel).copied());
        if census.is_some_and(|census| census.stopped_at.is_some()) {
            continue;
        }
        for (index, pass) in passes.iter().enumerate() {
            let (Moment { model, view }, sampler) = (&*pass.moment, Sampler::new(work.seed, pixel as u64, pass.number));
            (tracer.model, tracer.spectra.baked, tracer.signature) = (model, &pass.baked, 0);
            if let Some((spotter, daylit)) = work.spotter.zip(pass.daylit.as_ref()) {
                let sighting = match view.walk(simd, &mut tracer, sampler, Some(corner), 0) {
                    Some(walk) => spotter.sight(simd, &mut tracer, daylit, walk, sampler),
                    None => None,
                };
                work.chunk.add_sighting(pixel, &pass.exposure, sighting);
                if pass.number == 0 {
                    work.chunk.set_depth(pixel, sighting::depth(simd, &mut tracer, view, corner));
                }
            }
            let (mut radiance, mut is_covered) = (Lanes::splat(simd, 0.0), false);
            for branch in 0..view.branches() {
                let Some(walk) = &mut view.walk(simd, &mut tracer, sampler, Some(corner), branch) else { continue };
                tracer.is_signing = census.is_some() && branch == 0;
                let found = match lit.get_mut(index) {
                    Some((joiner, _)) => joiner.radiance(simd, &mut tracer, walk, sampler),
                    None => path::radiance(simd, &mut tracer, walk, sampler),
                };
                (radiance, is_covered) = (radiance + found.0, if branch == 0 { found.1 } else { is_covered });
                (tracer.is_signing, camera_rays) = (false, camera_rays + 1);
            }
            if let Some((_, splats)) = lit.get_mut(index) {
                while let Some(splat) = splats.next_if(|splat| splat.pixel as usize <= pixel) {
                    if splat.pixel as usize == pixel {
                        radiance += tracer.booked(splat.light as usize, Lanes::load(simd, &LaneArray(splat.radiance)));
                    }
                }
            }
            if let Some(census) = work.chunk.census(pixel) {
                census.note(tracer.signature as u32);
            }
            dropped_samples +=
                u64::from(!work.chunk.add(simd, pixel, &pass.exposure, (radiance, is_covered), &mut tracer.groups));
        }
    }
    let stats = Stats::of(&tracer);
    Stats { camera_rays, bounce_rays: stats.bounce_rays - camera_rays, dropped_samples, ..stats }
}
