//! The stray light of one pass of an image: the ghosts and the flare of a camera's lens, and the light of the paths that
//! pass a camera's filter.
//!
//! Ghosts are traced from the front of the lens to the sensor, since a small light is never found the other way. The light
//! that enters comes from next-event estimation and from paths into the scene, with MIS. It is gathered in square cells of
//! a few pixels, which lie at random and shrink from pass to pass, as the radius of progressive photon mapping does.

use std::f64::consts::PI;

use super::camera_samples::{CameraSamples, PixelSample};
use super::camera_view::{CameraView, PosedView};
use super::light_vertices::MonoSplat;
use super::route_tracer::{Contribution, RouteTracer};
use super::routes::{RouteState, RouteSums, RouteTracker, add_route_sums};
use crate::lens::{Ghost, LensTransmittance, LensWave, SequentialRay};
use crate::math::{DVec2, DVec3, Ray};
use crate::parallel;
use crate::sampling::{DiscreteDistribution, Rng, SobolSampler, random, warp};
use crate::sensor::{CameraOptics, PathEvent, RealisticLens, camera_surface_name};
use crate::sensor::{FilmDestination, Pass};
use crate::simd::{InstructionSet, Kernel, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra, WAVELENGTHS, WavelengthDistribution, WavelengthSet, colour};
use crate::transport::mis::{PreviousVertex, power_heuristic};
use crate::transport::{SHADOW_RAY_SLOT, Throughput, Tracer};

/// The number that tells the sample sequence of the ghosts from those of the pixels, the glints and the light paths.
const SEQUENCE: u64 = 1 << 62;
const BLOCK_SAMPLES: usize = 2048;
/// The share of the ghosts' rays that go into the scene as paths.
const PATH_SHARE: f64 = 0.25;
/// Most of those come from within this many times the angle of the image's corner.
const NEAR_FIELD: f64 = 2.0;
const NEAR_FIELD_SHARE: f64 = 0.75;
/// The cells of the first pass divide the image's height by this, and their size falls as this power of the pass number.
const CELL_ROWS: f64 = 96.0;
const CELL_EXPONENT: f64 = -0.125;
/// A pass aims at this many rays in each of those first cells, and at no more than one in each pixel.
const RAYS_PER_CELL: f64 = 6.0;
/// A ray that lands is also traced at the wavelengths of lanes this far apart, which leaves little colour noise.
const LANE_STRIDE: usize = 5;
/// The most rays that are tried for each that should land.
const MAX_TRIES: usize = 12;
const TRIAL_RAYS: usize = 4 * BLOCK_SAMPLES;

/// How the passes of one view sample its stray light.
#[derive(Clone, Debug)]
pub struct StrayLightSampler {
    ghosts: Vec<Ghost>,
    /// Chooses a ghost, by the square root of its power on the axis.
    choice: DiscreteDistribution,
    ghost_rays: usize,
    /// Whether each pixel gets a path of the [`RouteTracer`], in place of those of the integrator.
    traces_pixels: bool,
}

fn lens_with_ghosts(view: &CameraView) -> Option<&RealisticLens> {
    if let CameraOptics::Realistic(lens) = &view.camera.optics {
        Some(&**lens).filter(|lens| lens.shows_ghosts)
    } else {
        None
    }
}

/// The fraction of the power of a ray along the axis that a `ghost` takes, with no regard to apertures.
fn axial_power(lens: &RealisticLens, ghost: Ghost) -> f64 {
    let (system, mut light) = (&lens.system, LensTransmittance::along(DVec3::Z));
    let (wave, mut ray) =
        (system.wave(system.primary_nm), SequentialRay::new(Ray { origin: DVec3::ZERO, direction: DVec3::Z }));
    let hits =
        ghost.steps(ghost.first_reflection).map_while(|(number, flags)| system.step(&wave, &mut ray, number, flags));
    hits.for_each(|hit| light.apply(system, &wave, &hit));
    light.of_surfaces()
}

impl StrayLightSampler {
    /// Returns `None` if the view has no ghosts and no filter, and its routes are not being ranked.
    pub fn new(posed_view: &PosedView) -> Option<Self> {
        let (PosedView { scene, view }, lens) = (posed_view, lens_with_ghosts(&posed_view.view));
        let ghosts = lens.map_or(Vec::new(), |lens| lens.system.ghosts());
        // A coating may reflect nothing on the axis at one wavelength, and still do so elsewhere.
        let weights =
            lens.into_iter().flat_map(|lens| ghosts.iter().map(|&ghost| axial_power(lens, ghost).sqrt() + 1e-3));
        let (choice, traces_pixels) =
            (DiscreteDistribution::new(weights), view.camera.paths.is_some() || scene.settings.ranks_routes);
        if ghosts.is_empty() {
            return traces_pixels.then_some(Self { ghosts, choice, ghost_rays: 0, traces_pixels });
        }
        let trial = Self { ghosts, choice, ghost_rays: TRIAL_RAYS, traces_pixels: false };
        let set = WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), 0).sample(0.5);
        let landed = trial.trace(posed_view, (&set, &scene.bank.bake(&set)), (0, 0)).landed;
        let wanted = view.size.element_product() * (RAYS_PER_CELL * (CELL_ROWS / view.size.y).powi(2)).min(1.0);
        let ghost_rays = (wanted as usize * (TRIAL_RAYS / landed.max(1)).clamp(1, MAX_TRIES)).max(BLOCK_SAMPLES);
        Some(Self { ghost_rays, traces_pixels, ..trial })
    }

    /// Traces the stray light of the pass with this `number`.
    pub fn trace(
        &self,
        posed_view: &PosedView,
        (set, baked): (&WavelengthSet, &BakedSpectra),
        (seed, number): (u64, u32),
    ) -> StrayLightPass {
        let pixels = posed_view.view.size.element_product() as usize;
        let waves = lens_with_ghosts(&posed_view.view)
            .into_iter()
            .flat_map(|lens| set.nm[..WAVELENGTHS].iter().map(|&nm| lens.system.wave(nm)));
        let luminances = LaneArray::from_fn(|lane| {
            if lane < WAVELENGTHS { set.weight[lane] * colour::observer(set.nm[lane]).y } else { 0.0 }
        });
        // A ranking needs no cells, and must not count what lands beside the image.
        let cells = CellGrid::new(
            posed_view.view.size,
            (seed, if posed_view.scene.settings.ranks_routes { u32::MAX } else { number }),
        );
        let plan =
            PassPlan { cells, sampler: self, posed_view, baked, waves: waves.collect(), luminances, seed, number };
        let count = self.ghost_rays.max(if self.traces_pixels { pixels } else { 0 }).div_ceil(BLOCK_SAMPLES);
        let blocks = parallel::map(0..count, |block| InstructionSet::run_baseline(TraceBlock(&plan, block)));
        let (mut splats, mut filtered, mut routes, mut landed) = (Vec::new(), Vec::new(), RouteSums::default(), 0);
        for block in blocks {
            splats.extend(block.ghosts);
            filtered.extend(block.filtered);
            add_route_sums(&mut routes, block.routes, 1.0 / pixels as f64);
            landed += block.landed;
        }
        splats.sort_unstable_by_key(|splat| (splat.pixel, splat.light));
        let of_cell = |run: &[MonoSplat]| {
            let mut sum = PixelLight { radiance: LaneArray::default(), pixel: run[0].pixel, light: run[0].light };
            run.iter().for_each(|splat| sum.radiance.0[splat.lane as usize] += splat.radiance[0]);
            sum
        };
        let ghosts = splats.chunk_by(|a, b| (a.pixel, a.light) == (b.pixel, b.light)).map(of_cell).collect();
        StrayLightPass { ghosts, cells, filtered, routes, landed }
    }
}

/// The square cells in which one pass gathers its ghosts.
#[derive(Clone, Copy)]
struct CellGrid {
    /// The size of a cell in pixels.
    side: f64,
    /// How far the grid starts before the image, in pixels.
    offset: DVec2,
    counts: DVec2,
}

impl CellGrid {
    fn new(size: DVec2, (seed, number): (u64, u32)) -> Self {
        let [u_side, u_x, u_y, ..] = random(seed ^ SEQUENCE, number.into());
        let side = (size.y / CELL_ROWS * (f64::from(number) + 1.0).powf(CELL_EXPONENT) + u_side).floor().max(1.0);
        let offset = (DVec2::new(u_x, u_y) * side).floor();
        Self { side, offset, counts: ((size + offset) / side).ceil() }
    }

    /// The index of the cell that holds this raster position, if there is one.
    #[inline(always)]
    fn cell(&self, raster: DVec2) -> Option<u32> {
        let place = ((raster + self.offset) / self.side).floor();
        (place.cmpge(DVec2::ZERO) & place.cmplt(self.counts))
            .all()
            .then_some((place.y * self.counts.x + place.x) as u32)
    }
}

/// The light that one pixel, or one cell, has from one light.
struct PixelLight {
    radiance: LaneArray,
    pixel: u32,
    light: u32,
}

pub struct StrayLightPass {
    /// Both lists are sorted.
    ghosts: Vec<PixelLight>,
    cells: CellGrid,
    filtered: Vec<PixelLight>,
    /// The mean luminance that each route adds to the image, if routes are ranked.
    pub routes: RouteSums,
    /// The number of ghosts' rays that have landed in the image.
    landed: usize,
}

impl StrayLightPass {
    /// Adds its pixel's light to the tracer's current sample.
    #[simd]
    pub fn add_to_sample<S: Simd>(&self, simd: S, tracer: &mut Tracer<S>, samples: &mut CameraSamples) {
        let PixelSample { pixel, corner, .. } = samples.list[tracer.sample_index];
        for (list, place) in [(&self.ghosts, self.cells.cell(corner + 0.5)), (&self.filtered, Some(pixel as u32))] {
            let first = list.partition_point(|own| Some(own.pixel) < place);
            for own in list[first..].iter().take_while(|own| Some(own.pixel) == place) {
                samples.add_at(tracer, own.light as usize, (DESTINATION, Lanes::load(simd, &own.radiance)));
            }
        }
    }
}

/// A ghost is a reflection in the lens.
const DESTINATION: FilmDestination = FilmDestination { pass: Pass::Specular, is_on_catcher: false };

struct PassPlan<'a> {
    sampler: &'a StrayLightSampler,
    posed_view: &'a PosedView,
    baked: &'a BakedSpectra,
    /// The lens at the wavelength of each lane.
    waves: Vec<LensWave>,
    /// The luminance of a unit of radiance in each lane.
    luminances: LaneArray,
    cells: CellGrid,
    seed: u64,
    number: u32,
}

struct TraceBlock<'a>(&'a PassPlan<'a>, usize);

struct BlockResult {
    ghosts: Vec<MonoSplat>,
    filtered: Vec<PixelLight>,
    routes: RouteSums,
    landed: usize,
}

impl Kernel for TraceBlock<'_> {
    type Output = BlockResult;

    fn run<S: Simd>(self, simd: S) -> BlockResult {
        let Self(plan @ PassPlan { sampler, posed_view: PosedView { scene, view }, baked, .. }, block) = self;
        let routes = RouteTracker::new([view.camera.paths.as_deref()].into_iter(), scene.settings.ranks_routes, true);
        let mut tracer = RouteTracer::new(Tracer::new(scene, Spectra { simd, baked }), routes);
        let (pixels, mut splats, mut filtered) = (view.size.element_product() as usize, Vec::new(), Vec::new());
        let within = |count: usize| block * BLOCK_SAMPLES..count.min((block + 1) * BLOCK_SAMPLES);
        for pixel in within(if sampler.traces_pixels { pixels } else { 0 }) {
            plan.trace_pixel(simd, &mut tracer, pixel, &mut filtered);
        }
        let landed =
            within(sampler.ghost_rays).filter_map(|ray| plan.trace_ghost(simd, &mut tracer, ray, &mut splats)).count();
        let routes = tracer.routes.map_or_else(RouteSums::default, RouteTracker::into_sums);
        BlockResult { ghosts: splats, filtered, routes, landed }
    }
}

impl PassPlan<'_> {
    /// Starts the route of a path that leaves the lens at `point`, after it has been reflected as this `ghost`.
    fn start_route(routes: &mut Option<RouteTracker>, point: DVec3, ghost: Option<Ghost>) -> RouteState {
        let Some(routes) = routes else { return RouteState::default() };
        routes.clear_paths();
        let reflections = ghost.into_iter().flat_map(|ghost| [ghost.second_reflection, ghost.first_reflection]);
        reflections.fold(routes.start(point), |state, number| {
            let step = routes.named_step(PathEvent::Reflection, camera_surface_name(number));
            routes.advance(state, step, point)
        })
    }

    /// Drops the contributions that the filter refuses, and adds the others to their routes.
    fn filter_and_rank<S: Simd>(&self, tracer: &mut RouteTracer<S>) {
        let Some(routes) = &mut tracer.routes else { return };
        tracer.found.retain(|found| routes.passes(found.route, 0));
        for Contribution { route, radiance, source, .. } in &tracer.found {
            let luminance: f32 = (0..WAVELENGTHS).map(|lane| radiance[lane] * self.luminances[lane]).sum();
            routes.add(*route, 0, f64::from(luminance), *source);
        }
    }

    fn trace_pixel<S: Simd>(&self, simd: S, tracer: &mut RouteTracer<S>, pixel: usize, filtered: &mut Vec<PixelLight>) {
        let (view, sampler) = (&self.posed_view.view, SobolSampler::new(self.seed, pixel as u64, self.number));
        for branch in 0..view.branches() {
            let Some(state) = view.start_path(simd, &mut tracer.tracer, sampler, Some(view.corner_of(pixel)), branch)
            else {
                continue;
            };
            let route = Self::start_route(&mut tracer.routes, state.ray.origin, None);
            tracer.trace(simd, &view.camera, (state, route), sampler, PreviousVertex::SPECULAR);
            self.filter_and_rank(tracer);
            for &Contribution { light, radiance, .. } in
                tracer.found.iter().filter(|_| !self.posed_view.scene.settings.ranks_routes)
            {
                let (pixel, light) = (pixel as u32, light as u32);
                match filtered.iter_mut().rev().take_while(|own| own.pixel == pixel).find(|own| own.light == light) {
                    Some(sum) => {
                        sum.radiance = (Lanes::load(simd, &sum.radiance) + Lanes::load(simd, &radiance)).store()
                    }
                    None => filtered.push(PixelLight { radiance, pixel, light }),
                }
            }
        }
    }

    /// The sine of the half angle of the cone from which most paths come.
    fn near_field(&self) -> f64 {
        let CameraView { camera, size, .. } = &self.posed_view.view;
        (NEAR_FIELD * (camera.pixel_angle(*size) * size.length() / 2.0).atan()).min(PI / 2.0).sin()
    }

    /// Samples a direction of light that enters the lens, in the lens's frame.
    fn sample_field(&self, u_cone: f64, u: DVec2) -> DVec3 {
        let across = warp::disc(u) * if u_cone < NEAR_FIELD_SHARE { self.near_field() } else { 1.0 };
        across.extend((1.0 - across.length_squared()).max(1e-12).sqrt())
    }

    /// The pdf of [`Self::sample_field`] in solid angle.
    fn field_pdf(&self, direction: DVec3) -> f64 {
        let near = self.near_field();
        let within = if direction.truncate().length() <= near { NEAR_FIELD_SHARE / (near * near) } else { 0.0 };
        (1.0 - NEAR_FIELD_SHARE + within) * direction.z.max(0.0) / PI
    }

    /// Traces the ray with this `index` through one ghost. Returns `None` unless it lands in the image.
    fn trace_ghost<S: Simd>(
        &self,
        simd: S,
        tracer: &mut RouteTracer<S>,
        index: usize,
        splats: &mut Vec<MonoSplat>,
    ) -> Option<()> {
        let (PosedView { scene, view: view @ CameraView { camera, size, .. } }, rays) =
            (self.posed_view, self.sampler.ghost_rays);
        let (lens, count) = (lens_with_ghosts(view)?, u64::from(self.number) * rays as u64 + index as u64);
        let sampler = SobolSampler::new(self.seed, SEQUENCE + (count >> 30), count as u32 % (1 << 30));
        let [front_x, front_y, u_ghost, u_lane, u_kind, u_light, light_x, light_y] = sampler.block(simd, 0);
        let (choice, lane) = (self.sampler.choice.sample(u_ghost).0, (u_lane * WAVELENGTHS as f64) as usize);
        let (ghost, front, u) = (
            self.sampler.ghosts[choice],
            lens.sample_front(DVec2::new(front_x, front_y)),
            DVec2::new(light_x, light_y),
        );
        let (origin, spectra) = (camera.position + camera.frame.to_world(front.point), tracer.tracer.spectra);
        let light =
            if u_kind < PATH_SHARE { None } else { Some(scene.lights.sample(simd, spectra, origin, u_light, u)?) };
        let heading =
            light.map_or_else(|| self.sample_field(u_light, u), |light| camera.frame.to_local(-light.direction));
        let margin = size / 2.0 + camera.filter.radius() + self.cells.side;
        let is_near_image = |slopes: DVec2| (camera.raster(slopes, *size) - size / 2.0).abs().cmplt(margin).all();
        let land = |lane: usize| {
            let (slopes, weight) = lens.trace_inwards((&self.waves[lane], ghost), (front, heading), &is_near_image)?;
            let (raster, mut rng) = (camera.raster(slopes, *size), Rng::new(front_x).independent());
            let [(x, across), (y, down)] =
                [raster.x, raster.y].map(|at| camera.filter.sample_splat_pixel(at, &mut rng));
            Some((lane, self.cells.cell(DVec2::new(x, y))?, weight * across * down))
        };
        let others = (LANE_STRIDE..WAVELENGTHS).step_by(LANE_STRIDE).map(|step| (lane + step) % WAVELENGTHS);
        let landings = Vec::from_iter(std::iter::once(land(lane)?).chain(others.filter_map(land)));
        let field_pdf = self.field_pdf(heading);
        // This is the pdf of a path as it would be if as many rays sampled the lights.
        let relative_pdf = field_pdf * PATH_SHARE / (1.0 - PATH_SHARE);
        let inverse_pdf = match light {
            Some(light) => power_heuristic(light.pdf_solid_angle, relative_pdf) / (1.0 - PATH_SHARE),
            None => 1.0 / (field_pdf * PATH_SHARE),
        };

        let ray = Ray { origin, direction: camera.frame.to_world(-heading).normalize() };
        let throughput = Throughput::new(simd, (u_lane * WAVELENGTHS as f64).fract());
        let (state, route) = (
            view.path_from_ray(simd, &mut tracer.tracer, ray, throughput),
            Self::start_route(&mut tracer.routes, origin, Some(ghost)),
        );
        if let Some(light) = light {
            let (end, own) = (light.shadow_ray_end, &mut tracer.tracer);
            own.polarisation(SHADOW_RAY_SLOT).start_from_light(ray.direction, None);
            let passed = own.transmittance(simd, state.ray.origin, state.medium_stack(false), ray.direction, end)?;
            let radiance = own.sense_at_camera(camera, light.irradiance * passed).0.store();
            let source = end.unwrap_or(tracer.far_point(origin, ray.direction));
            tracer.found.clear();
            tracer.found.push(Contribution { route, light: light.light, radiance, source });
        } else {
            tracer.trace(simd, camera, (state, route), sampler, PreviousVertex::non_specular(origin, relative_pdf));
        }
        // Any of the lanes that land could have been the first, as in the MIS of hero wavelength sampling.
        let chance = self.sampler.choice.probability(choice) * (rays * landings.len()) as f64 / WAVELENGTHS as f64;
        let (scale, mut weights) = (inverse_pdf / (chance * camera.pixel_angle(*size).powi(2)), LaneArray::default());
        landings.iter().for_each(|&(lane, _, weight)| weights.0[lane] = (weight * scale) as f32);
        for found in &mut tracer.found {
            found.radiance = (Lanes::load(simd, &found.radiance) * Lanes::load(simd, &weights)).store();
        }
        self.filter_and_rank(tracer);
        for Contribution { light, radiance, .. } in &tracer.found {
            for &(lane, pixel, _) in landings.iter().filter(|landing| radiance[landing.0] > 0.0) {
                let radiance = [radiance[lane] / self.cells.side.powi(2) as f32];
                splats.push(MonoSplat {
                    pixel,
                    lane: lane as u16,
                    destination: DESTINATION,
                    radiance,
                    path: 0,
                    light: *light as u32,
                });
            }
        }
        Some(())
    }
}
