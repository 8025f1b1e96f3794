//! Adds the splats that light paths have left on the image to the samples of their pixels.

use std::iter::Peekable;
use std::ops::Range;

use super::camera_samples::CameraSamples;
use super::light_pass::LightPass;
use super::light_vertices::{MonoSplat, Splat};
use crate::simd::{LaneArray, Lanes, Simd};
use crate::transport::Tracer;

/// The splats of one pass that are still to be added to a range of pixels, in the order of the pixels.
pub struct SplatReader<I: Iterator, J: Iterator> {
    splats: Peekable<I>,
    mono_splats: Peekable<J>,
}

pub fn read_splats(
    light_pass: &LightPass,
    pixels: Range<usize>,
) -> SplatReader<impl Iterator<Item = &Splat>, impl Iterator<Item = &MonoSplat>> {
    SplatReader {
        splats: light_pass.splats(pixels.clone()).peekable(),
        mono_splats: light_pass.mono_splats.on_pixels(pixels).peekable(),
    }
}

impl<'a, I: Iterator<Item = &'a Splat>, J: Iterator<Item = &'a MonoSplat>> SplatReader<I, J> {
    /// Adds its pixel's splats to the tracer's current sample. Those of any earlier pixels are skipped.
    #[inline(always)]
    pub fn add_to_sample<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>, samples: &mut CameraSamples) {
        let pixel = samples.list[tracer.sample_index].pixel as u32;
        while let Some(splat) = self.mono_splats.next_if(|splat| splat.pixel <= pixel) {
            if splat.pixel == pixel {
                let radiance = Lanes::one_hot(simd, splat.lane as usize, splat.radiance[0].into());
                samples.add_at(tracer, splat.light as usize, (splat.destination, radiance));
            }
        }
        while let Some(splat) = self.splats.next_if(|splat| splat.pixel <= pixel) {
            if splat.pixel == pixel {
                let radiance = Lanes::load(simd, &LaneArray(splat.radiance));
                samples.add_at(tracer, splat.light as usize, (splat.destination, radiance));
                tracer.add_sensed_stokes(radiance, splat.polarisation.as_deref());
            }
        }
    }
}
