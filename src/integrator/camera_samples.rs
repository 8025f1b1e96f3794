//! The pixel samples whose camera paths are in one wavefront, and what those paths add to them.

use crate::light::EmittedRay;
use crate::material::Bxdf;
use crate::math::DVec2;
use crate::simd::{LaneArray, Lanes, Simd};
use crate::spectrum::BakedSpectra;
use crate::transport::{PathVertex, PolarisationSlot, Tracer};

/// The number of samples in a wavefront. Their paths stay in the processor's cache.
pub const WAVEFRONT_SAMPLES: usize = 256;

/// One sample of one pixel, while its paths are being traced.
#[derive(Clone, Copy, Default)]
pub struct PixelSample {
    pub radiance: LaneArray,
    pub pixel: usize,
    /// The corner of the pixel on the film.
    pub corner: DVec2,
    /// The index of the sample's pass within the current batch.
    pub pass: usize,
    /// Whether the camera ray met anything, for alpha.
    pub is_covered: bool,
    /// A hash of the primitives that the sample sees. See [`PathVertex::hash_primitive`].
    pub primitive_hash: u64,
    /// The number of vertices on all the sample's paths, weighted by their cost.
    pub vertices: u32,
}

/// The link from a camera path to its sample.
#[derive(Clone, Copy)]
pub struct SampleLink {
    /// The index of the sample among those of the wavefront.
    pub index: u32,
    /// See [`Tracer::reradiation_number`].
    pub reradiation: u32,
    /// True for the one camera ray of a sample that decides the pixel's alpha and primitive hash. A real lens starts
    /// several rays for each sample.
    decides_alpha: bool,
    hashes_primitives: bool,
}

impl SampleLink {
    /// `hashes_primitives` says whether adaptive sampling needs a hash of the primitives that the sample sees.
    #[inline(always)]
    pub fn new(index: usize, decides_alpha: bool, hashes_primitives: bool) -> Self {
        Self {
            index: index as u32,
            reradiation: 0,
            decides_alpha,
            hashes_primitives: decides_alpha && hashes_primitives,
        }
    }
}

pub struct CameraSamples<'a> {
    /// The baked spectra of each pass in the batch.
    baked_spectra: Vec<&'a BakedSpectra>,
    pub list: Vec<PixelSample>,
}

impl<'a> CameraSamples<'a> {
    pub fn new(baked_spectra: Vec<&'a BakedSpectra>) -> Self {
        Self { baked_spectra, list: Vec::new() }
    }

    /// Adds an empty sample of `pixel` in this `pass`, and selects it.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, tracer: &mut Tracer<'a, S>, pixel: usize, pass: usize) {
        self.list.push(PixelSample { pixel, pass, ..PixelSample::default() });
        self.select(tracer, self.list.len() as u32 - 1);
    }

    /// Gives a path an empty entry of its own, for the light that it finds from now on. Returns the index of the entry
    /// that it had.
    #[cold]
    pub fn branch_off(&mut self, link: &mut SampleLink) -> usize {
        let parent = std::mem::replace(&mut link.index, self.list.len() as u32) as usize;
        self.list.push(PixelSample { pass: self.list[parent].pass, ..PixelSample::default() });
        parent
    }

    /// Makes the sample with this `index` the tracer's current one, with the spectra of its pass. Returns that pass.
    #[inline(always)]
    pub fn select<S: Simd>(&self, tracer: &mut Tracer<'a, S>, index: u32) -> usize {
        let pass = self.list[index as usize].pass;
        (tracer.sample_index, tracer.reradiation_number, tracer.spectra.baked) =
            (index as usize, 0, self.baked_spectra[pass]);
        pass
    }

    /// [`Self::select`] for the path that has this [key](Self::key).
    #[inline(always)]
    pub fn select_path<S: Simd>(&self, tracer: &mut Tracer<'a, S>, [index, reradiation]: [u32; 2]) -> usize {
        let pass = self.select(tracer, index);
        tracer.reradiation_number = reradiation;
        pass
    }

    /// Where the light of the current path goes: the index of its sample, and the number of its reradiation.
    #[inline(always)]
    pub fn key<S: Simd>(tracer: &Tracer<S>) -> [u32; 2] {
        [tracer.sample_index as u32, tracer.reradiation_number]
    }

    /// Records a vertex of a path in its sample's alpha, cost and primitive hash.
    #[inline(always)]
    pub fn record_vertex<S: Simd, B: Bxdf<S>>(&mut self, link: &mut SampleLink, vertex: &PathVertex<S, B>) {
        let sample = &mut self.list[link.index as usize];
        sample.is_covered |= link.decides_alpha && link.reradiation == 0;
        sample.vertices += if B::HAS_ACHROMATIC_PDF { 1 } else { 2 };
        if link.hashes_primitives && link.reradiation == 0 {
            link.hashes_primitives = vertex.hash_primitive(&mut sample.primitive_hash);
        }
    }

    /// Adds `radiance` from the light with the index `light` to the current sample.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, tracer: &mut Tracer<S>, light: usize, radiance: Lanes<S>) {
        let (radiance, sum) = (tracer.at_film(radiance), &mut self.list[tracer.sample_index].radiance);
        *sum = (Lanes::load(radiance.simd(), sum) + radiance).store();
        tracer.add_to_light_group(light, radiance);
    }

    /// Adds the `radiance` of a light that a path has hit to the current sample. `slot` is the path's.
    #[inline(always)]
    pub fn add_emission<S: Simd>(
        &mut self,
        tracer: &mut Tracer<S>,
        slot: Option<PolarisationSlot>,
        emitted: EmittedRay,
        radiance: Lanes<S>,
    ) {
        let radiance = tracer.receive_emission(slot, emitted, radiance);
        self.add(tracer, emitted.light, radiance);
    }
}
