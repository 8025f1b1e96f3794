//! The glints of one pass: where its seeds lie, and the splats that they leave for the samples of its pixels.
//!
//! Seeds are searched in blocks of a fixed length and kept in order, so the number of threads changes no bit.

use std::f64::consts::PI;

use super::chain_tracer::{CameraSample, ChainTracer, DeltaLight, Glint, GlintRadiance, SimdChainTracer};
use super::search::GlintSearch;
use super::spreading::Spreading;
use crate::integrator::camera_samples::CameraSamples;
use crate::integrator::camera_view::{CameraView, PosedView};
use crate::integrator::chain_endpoint::Endpoint;
use crate::light::{Light, RayAnchor};
use crate::math::{BoundingSphere, DVec2, Ray};
use crate::parallel;
use crate::sampling::{Rng, SobolSampler};
use crate::scene::{CompiledScene, SceneSurvey};
use crate::simd::{InstructionSet, Kernel, Lanes, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra, WAVELENGTHS, WavelengthDistribution};
use crate::transport::{Tracer, VertexNumbers};

/// The number that tells the sample sequence of the glints from those of the pixels and the light paths.
const SEQUENCE: u64 = 1 << 63;
/// A seed on an optic may cost a thousand times as much as another, so large blocks would keep the threads waiting.
const BLOCK_SEEDS: usize = 128;
/// The least and the greatest distance between seeds, in pixels.
const SPACINGS: [f64; 2] = [0.5, 4.0];
/// Within those limits this many seeds fall on the optics, so that small ones are searched more finely.
const SEEDS_ON_OPTICS: f64 = 128.0;
/// An image has no more seeds than this, or than one for every four pixels if that is more.
const MAX_SEEDS_OF_SMALL_IMAGE: f64 = 4096.0;
/// A seed is tested against the bounding spheres of the optics before it is traced, unless there are more than this.
const MAX_BOUNDING_SPHERES: usize = 16;
/// The glints of a pass are spread into about one splat for this many pixels, or into `MIN_SPLATS` if that is more.
const PIXELS_PER_SPLAT: usize = 8;
const MIN_SPLATS: usize = 64;
const MAX_SPLATS_PER_GLINT: usize = 1024;

fn delta_lights(scene: &CompiledScene) -> Vec<DeltaLight> {
    let delta_light = |(index, light): (usize, &Light)| {
        let is_delta = matches!(light, Light::Point(_) | Light::Distant(_)) && !light.is_hittable();
        let endpoint = match is_delta.then(|| light.central_anchor())?? {
            RayAnchor::Point(position) => Endpoint::Point(position),
            RayAnchor::Direction(direction) => Endpoint::Direction(-direction),
        };
        Some(DeltaLight { index, endpoint })
    };
    scene.lights.all().iter().enumerate().filter_map(delta_light).collect()
}

/// The distance between seeds that suits the area of the optics in the image, in pixels.
fn seed_spacing(CameraView { camera, size, .. }: &CameraView, survey: &SceneSurvey) -> f64 {
    let area = |ball: BoundingSphere| {
        PI * (ball.radius / (camera.pixel_angle(*size) * camera.footprint_distance(ball.centre - camera.position)))
            .powi(2)
    };
    let in_view = survey.caustic_casters.iter().map(|optic| optic.0).filter(|&ball| camera.may_see(ball, *size));
    let pixels = size.element_product();
    let covered = in_view.map(area).sum::<f64>().min(pixels);
    let pixels_per_seed = (covered / SEEDS_ON_OPTICS.min(pixels)).max((pixels / MAX_SEEDS_OF_SMALL_IMAGE).min(4.0));
    pixels_per_seed.sqrt().clamp(SPACINGS[0], SPACINGS[1])
}

/// How densely the passes of one view search for glints, and how far they spread them.
#[derive(Clone, Copy, Debug)]
pub struct GlintSampler {
    spacing: f64,
    spreading: Spreading,
}

impl GlintSampler {
    /// Returns `None` if the view can have no glints. Otherwise a trial pass counts them, to share out the splats.
    pub fn new(level: InstructionSet, posed_view: &PosedView, survey: &SceneSurvey) -> Option<Self> {
        let PosedView { scene, view: view @ CameraView { camera, size, .. } } = posed_view;
        let sees_optics =
            scene.has_specular_material() && survey.caustic_casters.iter().any(|optic| camera.may_see(optic.0, *size));
        // Keys may polish a surface, or bring it into view.
        if !(sees_optics || scene.keyframed().is_some()) || delta_lights(scene).is_empty() {
            return None;
        }
        let spreading = Spreading { has_aperture: camera.has_aperture(), max_splats: 1 };
        let trial = Self { spacing: seed_spacing(view, survey), spreading };
        let wavelengths = WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0).sample(0.5);
        let glints = trial.search(level, posed_view, survey, &scene.bank.bake(&wavelengths), (0, 0)).splats.len();
        let splats = (size.element_product() as usize / PIXELS_PER_SPLAT).max(MIN_SPLATS);
        let max_splats = (splats / glints.max(1)).clamp(1, MAX_SPLATS_PER_GLINT);
        Some(Self { spreading: Spreading { max_splats, ..spreading }, ..trial })
    }

    /// Finds the glints of the pass with this `number`.
    pub fn search(
        self,
        level: InstructionSet,
        posed_view: &PosedView,
        survey: &SceneSurvey,
        baked: &BakedSpectra,
        (seed, number): (u64, u32),
    ) -> GlintPass {
        let PosedView { scene, view } = posed_view;
        let margin = view.camera.filter.radius() - 0.5;
        let counts = ((view.size + 2.0 * margin) / self.spacing + 1.0).ceil();
        let plan = GlintPassPlan {
            sampler: self,
            posed_view,
            survey,
            baked,
            lights: delta_lights(scene),
            numbers: SobolSampler::new(seed, SEQUENCE, number),
            margin,
            columns: counts.x as usize,
            seeds: if scene.has_specular_material() { counts.element_product() as usize } else { 0 },
        };
        let blocks = parallel::map(0..plan.seeds.div_ceil(BLOCK_SEEDS), |block| level.run(SearchBlock(&plan, block)));
        let splats: Vec<GlintSplat> = blocks.into_iter().flatten().collect();
        let mut shares = Vec::new();
        for (splat, GlintSplat { raster, weight, .. }) in (0..).zip(&splats) {
            let along = |axis: usize| view.camera.filter.splat_weights(raster[axis], view.size[axis] as u32);
            for (row, row_weight) in along(1) {
                shares.extend(along(0).map(|(column, column_weight)| PixelShare {
                    pixel: row * view.size.x as u32 + column,
                    splat,
                    weight: (weight * row_weight * column_weight) as f32,
                }));
            }
        }
        shares.sort_unstable_by_key(|share| (share.pixel, share.splat));
        GlintPass { splats, shares }
    }
}

/// The inputs from which a pass's glints are found.
struct GlintPassPlan<'a> {
    sampler: GlintSampler,
    posed_view: &'a PosedView,
    survey: &'a SceneSurvey,
    baked: &'a BakedSpectra,
    lights: Vec<DeltaLight>,
    /// All the seeds of a pass have the same random numbers, so that they search the same set of glints.
    numbers: SobolSampler,
    /// The distance beyond the edge of the image, in pixels, from which the filter brings light into it.
    margin: f64,
    /// The number of seeds in a row of the lattice and, in the next field, in all of it.
    columns: usize,
    seeds: usize,
}

struct SearchBlock<'a>(&'a GlintPassPlan<'a>, usize);

impl Kernel for SearchBlock<'_> {
    type Output = Vec<GlintSplat>;

    fn run<S: Simd>(self, simd: S) -> Vec<GlintSplat> {
        let Self(plan @ GlintPassPlan { posed_view, baked, numbers, .. }, block) = self;
        let tracer = Tracer::new(&posed_view.scene, Spectra { simd, baked });
        let of_vertices = std::array::from_fn(|vertex| VertexNumbers::new(numbers.block(simd, vertex as u32 + 1)));
        plan.search_block(
            &mut SimdChainTracer::new(tracer, &posed_view.view, of_vertices),
            numbers.block(simd, 0),
            block,
        )
    }
}

impl GlintPassPlan<'_> {
    fn may_meet_optics(&self, ray: Ray) -> bool {
        let is_met = |ball: BoundingSphere| {
            (ball.centre - ray.origin).reject_from_normalized(ray.direction).length_squared() <= ball.radius.powi(2)
        };
        let optics = &self.survey.caustic_casters;
        optics.len() > MAX_BOUNDING_SPHERES || optics.iter().any(|optic| is_met(optic.0))
    }

    /// The splat of `glint` with a weight of 1, or `None` if it is hidden or outside the image.
    fn splat(&self, tracer: &mut dyn ChainTracer, glint: Glint) -> Option<GlintSplat> {
        let (raster, size) = (glint.sample.raster, self.posed_view.view.size);
        (raster.min(size - raster).min_element() >= -self.margin).then_some(())?;
        Some(GlintSplat { raster, weight: 1.0, light: glint.light.index, radiance: glint.radiance(tracer)? })
    }

    fn search_block(&self, tracer: &mut dyn ChainTracer, u: [f64; 8], block: usize) -> Vec<GlintSplat> {
        let ([shift_x, shift_y, lens_x, lens_y, u_lane, u_roulette, u_trials, _], spacing) = (u, self.sampler.spacing);
        let (u_lens, lane) = (DVec2::new(lens_x, lens_y), (u_lane * WAVELENGTHS as f64) as usize);
        let (mut search, mut found, mut splats) =
            (GlintSearch::new(&self.lights, spacing, u_roulette), Vec::new(), Vec::new());
        let mut rng = Rng::new(u_trials + block as f64).independent();
        for index in block * BLOCK_SEEDS..self.seeds.min((block + 1) * BLOCK_SEEDS) {
            let cell = DVec2::new((index % self.columns) as f64 + shift_x, (index / self.columns) as f64 + shift_y);
            let seed = CameraSample { raster: (cell - 0.5) * spacing - self.margin, u_lens, lane };
            if tracer.start(seed, false).is_some_and(|ray| self.may_meet_optics(ray)) {
                search.find(tracer, seed, &mut found);
            }
            for (glint, chain_weight) in found.drain(..) {
                let Some(own) = self.splat(tracer, glint) else { continue };
                let Some(weight) = search.weight(tracer, glint, seed.raster, &mut rng) else { continue };
                let (first, companions) = (splats.len(), self.sampler.spreading.companions(tracer, glint));
                splats.push(own);
                splats.extend(companions.into_iter().filter_map(|companion| self.splat(tracer, companion)));
                let share = chain_weight * weight / (splats.len() - first) as f64;
                splats[first..].iter_mut().for_each(|splat| splat.weight = share);
            }
        }
        splats
    }
}

struct GlintSplat {
    raster: DVec2,
    weight: f64,
    /// The index of the light in the scene.
    light: usize,
    radiance: GlintRadiance,
}

/// The weight with which one splat counts towards one pixel, including that of the pixel filter.
struct PixelShare {
    pixel: u32,
    splat: u32,
    weight: f32,
}

/// The glints that one pass has found.
pub struct GlintPass {
    splats: Vec<GlintSplat>,
    /// The shares of all the splats, sorted by pixel.
    shares: Vec<PixelShare>,
}

impl GlintPass {
    /// Adds its pixel's glints to the tracer's current sample.
    #[simd]
    pub fn add_to_sample<S: Simd>(&self, simd: S, tracer: &mut Tracer<S>, samples: &mut CameraSamples) {
        let pixel = samples.list[tracer.sample_index].pixel as u32;
        let first = self.shares.partition_point(|share| share.pixel < pixel);
        for share in self.shares[first..].iter().take_while(|share| share.pixel == pixel) {
            let GlintSplat { light, radiance: GlintRadiance { radiance, destination, stokes }, .. } =
                &self.splats[share.splat as usize];
            let weight = f64::from(share.weight);
            samples.add_at(tracer, *light, (*destination, Lanes::load(simd, radiance) * weight));
            if let Some((sums, stokes)) = tracer.stokes_sums.get_mut(tracer.sample_index).zip(stokes.as_deref()) {
                for (sum, component) in sums.iter_mut().zip(stokes) {
                    *sum = (Lanes::load(simd, sum) + Lanes::load(simd, component) * weight).store();
                }
            }
        }
    }
}
