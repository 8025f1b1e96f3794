//! The light pass of VCM and light tracing: traces the light subpaths of one pass, and keeps their splats, photon maps
//! and light vertices for the camera paths of that pass.
//!
//! The paths are traced in blocks of a fixed length and kept in the order of the blocks, so the number of threads
//! changes no bit of the result.

use std::ops::Range;

use glam::Vec3;

use super::light_path::EmissionRecord;
use super::light_tracer::{self, LightPathCollector, LightPathRange};
use super::light_vertex_resampling::LightVertexSampler;
use super::light_vertices::{LightVertex, MonoSplat, Photon, PhotonLocation, Splat};
use super::mono_splats::{BandedMonoSplats, SortedMonoSplats};
use super::subsampled_list::SubsampledList;
use super::vcm_allocation::{BLOCK_PATHS, MAX_LIGHT_PATHS};
use super::vcm_collector::VcmCollector;
use super::vcm_parameters::VcmParameters;
use crate::light::EmissionGuide;
use crate::math::DVec3;
use crate::parallel;
use crate::sampling::splitmix64;
use crate::scene::{CompiledScene, SceneSurvey};
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::{BakedSpectra, Spectra};
use crate::transport::{NextEventQueue, PhotonMap, PhotonSphere, RayCounts, RecordSegments, Tracer, Wavefront};

/// The cap on the number of splats, and on the number of photons, in all the passes that are held at once.
const MAX_STORED: u32 = 1 << 20;
const MAX_STORED_PER_PATH: u32 = 8;
const MONO_SPLATS_PER_SPLAT: usize = 2;
/// Camera paths connect only to the vertices of this many blocks, which stay in the processor's cache.
const CONNECTED_BLOCKS: u32 = 4;
const LIGHT_VERTICES_PER_PATH: u32 = 2;

/// Checks the cap on memory that the manual states. Each splat also has an entry in an index, and each photon one in
/// the photon map.
const _: () = assert!(
    MAX_STORED as usize
        * (size_of::<Splat>()
            + 8
            + size_of::<MonoSplat>() * 2 * MONO_SPLATS_PER_SPLAT
            + size_of::<Photon>()
            + 48
            + size_of::<LightVertex>() * LIGHT_VERTICES_PER_PATH as usize / MAX_STORED_PER_PATH as usize)
        <= 640 << 20
);

/// The number of light paths in each pass over an image of this many pixels.
pub fn light_paths_for(pixels: usize) -> u32 {
    ((pixels / 2).min(MAX_LIGHT_PATHS as usize) as u32).max(1).next_multiple_of(BLOCK_PATHS)
}

fn stored_per_path(paths: u32) -> u32 {
    (MAX_STORED / paths).min(MAX_STORED_PER_PATH)
}

/// How many passes of this many paths may be held at once.
pub fn max_passes(paths: u32) -> u32 {
    (MAX_STORED / (paths * MAX_STORED_PER_PATH)).max(1)
}

/// The inputs from which a pass's light paths are traced.
pub struct LightPassPlan<'a> {
    pub scene: &'a CompiledScene,
    pub survey: &'a SceneSurvey,
    pub emission_guide: &'a EmissionGuide,
    pub baked: &'a BakedSpectra,
    pub vcm: VcmParameters,
    pub seed: u64,
    pub pass: u32,
    pub records_emission: bool,
}

/// What one block of light paths has stored.
struct LightPathBlock {
    splats: Vec<Splat>,
    mono_splats: BandedMonoSplats,
    photons: Vec<Photon>,
    light_vertices: Vec<LightVertex>,
    emission_records: Vec<Option<EmissionRecord>>,
    counts: RayCounts,
}

struct TraceLightBlock<'a>(&'a LightPassPlan<'a>, u32);

impl Kernel for TraceLightBlock<'_> {
    type Output = LightPathBlock;

    fn run<S: Simd>(self, simd: S) -> LightPathBlock {
        let Self(plan, block) = self;
        let first = u64::from(plan.pass) * u64::from(plan.vcm.allocation.light_paths) + u64::from(block * BLOCK_PATHS);
        let (capacity, phase) = (
            (BLOCK_PATHS * stored_per_path(plan.vcm.allocation.light_paths)) as usize,
            splitmix64(splitmix64(plan.seed) ^ first),
        );
        let is_connected = block < CONNECTED_BLOCKS && !plan.vcm.only_splats;
        let mut collector = VcmCollector {
            vcm: &plan.vcm,
            is_for_pilot: plan.records_emission,
            first_path: block * BLOCK_PATHS,
            next_event_queue: NextEventQueue::default(),
            splats: SubsampledList::new(capacity, phase),
            mono_splats: SubsampledList::new(capacity * MONO_SPLATS_PER_SPLAT, phase),
            photons: SubsampledList::new(capacity, phase),
            light_vertices: is_connected
                .then(|| SubsampledList::new((BLOCK_PATHS * LIGHT_VERTICES_PER_PATH) as usize, phase)),
        };
        let mut tracer =
            Tracer::new(plan.scene, Spectra { simd, baked: plan.baked }).recording(RecordSegments::InScatteringMedia);
        let indices = first as u32..(first as u32).saturating_add(BLOCK_PATHS);
        let path_range = LightPathRange {
            survey: plan.survey,
            emission_guide: plan.emission_guide,
            seed: plan.seed,
            stream: first >> 32,
            indices,
        };
        let emission_records = light_tracer::trace_light_paths(
            simd,
            &mut tracer,
            &mut Wavefront::default(),
            path_range,
            LightPathCollector::Image(&mut collector),
        );
        LightPathBlock {
            splats: collector.splats.finish(|splat| &mut splat.radiance),
            mono_splats: BandedMonoSplats::new(
                &collector.mono_splats.finish(|mono_splat| &mut mono_splat.radiance),
                plan.vcm.pixels(),
            ),
            photons: collector.photons.finish(|photon| &mut photon.incident.power),
            light_vertices: collector
                .light_vertices
                .map_or(Vec::new(), |kept| kept.finish(|light_vertex| &mut light_vertex.incident.power)),
            emission_records: if plan.records_emission { emission_records } else { Vec::new() },
            counts: RayCounts { light_paths: BLOCK_PATHS.into(), ..tracer.total_counts() },
        }
    }
}

/// The id of a splat or a photon is the index of its block times this, plus its index within that block.
const ID_STRIDE: u32 = BLOCK_PATHS * MAX_STORED_PER_PATH;

/// Everything that the light paths of one pass have stored.
pub struct LightPass {
    pub vcm: VcmParameters,
    /// The photon map for surfaces.
    pub surface_photon_map: PhotonMap,
    /// The photon map for scattering media.
    pub volume_photon_map: PhotonMap,
    blocks: Vec<LightPathBlock>,
    /// The pixel of each splat in the high half and its id in the low half, sorted.
    splats_by_pixel: Vec<u64>,
    pub mono_splats: SortedMonoSplats,
    light_vertices: LightVertexSampler,
}

/// Freeing hundreds of megabytes on one thread would keep the others waiting.
impl Drop for LightPass {
    fn drop(&mut self) {
        parallel::for_each(std::mem::take(&mut self.blocks), drop);
    }
}

impl LightPass {
    pub fn trace(level: InstructionSet, plan: &LightPassPlan) -> Self {
        let vcm = plan.vcm.clone();
        let numbers = 0..vcm.allocation.light_paths / BLOCK_PATHS;
        let mut blocks: Vec<LightPathBlock> = parallel::map(numbers, |block| level.run(TraceLightBlock(plan, block)));
        let light_vertices = blocks.iter_mut().flat_map(|block| std::mem::take(&mut block.light_vertices));
        let light_vertices = LightVertexSampler::new(light_vertices.collect());

        let banded: Vec<BandedMonoSplats> =
            blocks.iter_mut().map(|block| std::mem::take(&mut block.mono_splats)).collect();
        let mono_splats = SortedMonoSplats::new(&banded, vcm.pixels());
        drop(banded);
        let with_ids = || blocks.iter().enumerate().map(|(number, block)| (block, number as u32 * ID_STRIDE));
        let build_photon_map = |is_in_medium: bool| {
            let is_wanted =
                |(photon, _): &(&Photon, u32)| matches!(photon.location, PhotonLocation::Medium { .. }) == is_in_medium;
            let sphere = |(photon, id): (&Photon, u32)| PhotonSphere {
                centre: photon.offset,
                radius: vcm.merge_radius(photon.offset.into()) as f32,
                id,
            };
            let spheres: Vec<Vec<PhotonSphere>> = parallel::map(with_ids(), |(block, first)| {
                block.photons.iter().zip(first..).filter(is_wanted).map(sphere).collect()
            });
            PhotonMap::new(vcm.photon_origin, parallel::concat(&spheres))
        };
        let index = || {
            let entry = |(splat, id): (&Splat, u32)| u64::from(splat.pixel) << 32 | u64::from(id);
            let entries: Vec<Vec<u64>> =
                parallel::map(with_ids(), |(block, first)| block.splats.iter().zip(first..).map(entry).collect());
            let mut splats_by_pixel = parallel::concat(&entries);
            parallel::sort(&mut splats_by_pixel);
            splats_by_pixel
        };
        let (splats_by_pixel, (surface_photon_map, volume_photon_map)) =
            rayon::join(index, || rayon::join(|| build_photon_map(false), || build_photon_map(true)));
        Self { vcm, surface_photon_map, volume_photon_map, blocks, splats_by_pixel, mono_splats, light_vertices }
    }

    pub fn counts(&self) -> RayCounts {
        self.blocks.iter().map(|block| block.counts).fold(RayCounts::default(), RayCounts::plus)
    }

    /// The emission record of each light path, if [`LightPassPlan::records_emission`] was set.
    pub fn emission_records(&self) -> impl Iterator<Item = Option<EmissionRecord>> {
        self.blocks.iter().flat_map(|block| block.emission_records.iter().copied())
    }

    /// The splats on a range of pixels, in the order of the pixels.
    pub fn splats(&self, pixels: Range<usize>) -> impl Iterator<Item = &Splat> + use<'_> {
        let [first, end] = [pixels.start, pixels.end]
            .map(|pixel| self.splats_by_pixel.partition_point(|entry| ((entry >> 32) as usize) < pixel));
        self.splats_by_pixel[first..end]
            .iter()
            .map(|&entry| entry as u32)
            .map(|id| &self.blocks[(id / ID_STRIDE) as usize].splats[(id % ID_STRIDE) as usize])
    }

    pub fn photon_count(&self) -> usize {
        self.blocks.iter().map(|block| block.photons.len()).sum()
    }

    pub fn photon(&self, id: u32) -> &Photon {
        &self.blocks[(id / ID_STRIDE) as usize].photons[(id % ID_STRIDE) as usize]
    }

    /// [`LightVertexSampler::sample`], with a weight for the blocks that keep no vertices too.
    #[inline(always)]
    pub fn sample_light_vertex<S: Simd>(&self, simd: S, from: (DVec3, Vec3), u: f64) -> Option<(&LightVertex, f64)> {
        let ((vertex, weight), blocks) = (self.light_vertices.sample(simd, from, u)?, self.blocks.len() as f64);
        Some((vertex, weight * blocks / blocks.min(CONNECTED_BLOCKS.into())))
    }
}
