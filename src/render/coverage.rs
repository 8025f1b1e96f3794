//! Adds alpha and the AOVs to the film.
//!
//! They weight every instant by the shutter's curve, lit or not. So where the passes of an image are concentrated in
//! time, as in a flash, they are traced at an instant of their own.

use std::sync::Mutex;

use crate::integrator::aov::{self, AovIntegrator, DaylightSpectra};
use crate::integrator::camera_view::{CameraView, PosedView};
use crate::sampling::SobolSampler;
use crate::scene::CompositingRole;
use crate::sensor::{FilmChunk, FilmWeights};
use crate::simd::{Kernel, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra};
use crate::transport::{MediumSampling, Tracer, VertexNumbers};

/// A kernel that adds one pass's alpha and AOVs to chunks of pixels, until no chunk is left.
pub struct CoverageKernel<'a, 'f> {
    pub posed_view: &'a PosedView,
    pub baked: &'a BakedSpectra,
    pub exposure: &'a FilmWeights,
    /// The AOV integrator and its spectra. `None` if no layer needs them.
    pub aov_integrator: Option<(&'a AovIntegrator, &'a DaylightSpectra)>,
    pub seed: u64,
    pub pass: u32,
    pub chunks: &'a Mutex<std::vec::IntoIter<FilmChunk<'f>>>,
}

impl Kernel for CoverageKernel<'_, '_> {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let Self { posed_view: PosedView { scene, view }, baked, exposure, aov_integrator, seed, pass, chunks } = self;
        let tracer = &mut Tracer::new(scene, Spectra { simd, baked });
        let next = || chunks.lock().expect("no thread panics with the lock").next();
        while let Some(chunk) = &mut next() {
            for pixel in chunk.pixels() {
                if chunk
                    .pixel_stats(pixel)
                    .is_some_and(|pixel_stats| pixel_stats.stopped_at.is_some() || pixel_stats.held > pass)
                {
                    continue;
                }
                let sampler = SobolSampler::new(seed, pixel as u64, pass);
                let is_covered = add_aovs(simd, tracer, (view, aov_integrator), (chunk, exposure), (pixel, sampler));
                chunk.add_coverage(pixel, is_covered);
            }
        }
    }
}

/// Traces the camera ray of one sample of `pixel` to its first vertex, and returns whether there is one. If there is an
/// `aov_integrator`, the AOVs there are added to the `chunk`, and in the first pass the pixel's depth too.
#[simd]
pub fn add_aovs<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    (view, aov_integrator): (&CameraView, Option<(&AovIntegrator, &DaylightSpectra)>),
    (chunk, exposure): (&mut FilmChunk, &FilmWeights),
    (pixel, sampler): (usize, SobolSampler),
) -> bool {
    let corner = view.corner_of(pixel);
    let state = view.start_path(simd, tracer, sampler, Some(corner), 0);
    let Some((aov_integrator, daylight_spectra)) = aov_integrator else {
        let sampling = MediumSampling::FreeFlight(VertexNumbers::new(sampler.block(simd, 1)).free_flight);
        let vertex = state.and_then(|mut state| state.trace_to_next_part(simd, tracer, sampling));
        return vertex.is_some_and(|vertex| vertex.role(tracer.scene) != CompositingRole::Holdout);
    };
    let aov_sample = state.and_then(|state| aov_integrator.trace_aovs(simd, tracer, daylight_spectra, state, sampler));
    let is_covered = aov_sample.is_some();
    chunk.add_aovs(pixel, exposure, aov_sample);
    if exposure.is_first() {
        chunk.set_depth(pixel, aov::depth(simd, tracer, view, corner));
    }
    is_covered
}
