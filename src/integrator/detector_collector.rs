//! Tallies the power that light paths bring to the detectors, and keeps the power budget.
//!
//! A path counts where it crosses a window. At each non-specular vertex it also sends a shadow ray to one, which is
//! next-event estimation. The two strategies are combined by MIS with the power heuristic, so a small detector in a
//! diffuse room does as well as one in a beam. The far field and the surfaces of objects count only the paths that
//! reach them.

use smallvec::SmallVec;

use super::detector_slab::DetectorSlab;
use super::light_path::WavefrontLightPath;
use super::power_budget::{PowerAccount, PowerTally};
use super::ray_splitting::SplitCounts;
use super::routes::{RouteState, RouteTracker};
use crate::geometry::WorldHit;
use crate::material::{BsdfSample, Bxdf, Lobe};
use crate::math::{DVec2, DVec3, Ray};
use crate::optics::photometric_frame::PhotometricFrame;
use crate::sampling::{random, splitmix64};
use crate::scene::{CompiledScene, SurfaceInteraction};
use crate::sensor::{ArrivingLight, Detector, DetectorSite, DetectorSurface, DetectorTally, DetectorWindow};
use crate::simd::{LANES, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{WAVELENGTHS, WavelengthSet, colour};
use crate::transport::mis::power_heuristic;
use crate::transport::{PathFate, PathVertex, RaySegment, SensedLight, Tracer, VertexNumbers};

/// A path of this many bounces may stand for a great many others, so its rounding error must not be counted as
/// absorption. Any relative change of less than `ROUNDING` is taken as rounding error.
const LONG_PATH_BOUNCES: u32 = 256;
const ROUNDING: f64 = 5e-7;

fn is_finite(power: &LaneArray) -> bool {
    power.0.iter().all(|lane| lane.is_finite())
}

/// Where and how a path's light arrives at a detector.
#[derive(Clone, Copy)]
struct Arrival {
    /// The detector's index.
    detector: usize,
    /// The coordinates by which it is binned: see [`DetectorTally::add`].
    coordinates: DVec2,
    /// The ray for a ray file.
    ray: Ray,
    route: RouteState,
}

pub struct DetectorCollector<'a> {
    detectors: &'a [Detector],
    slabs: Vec<DetectorSlab<'a>>,
    /// The far-field detectors and those on surfaces, each with its index.
    far_fields: Vec<(usize, &'a PhotometricFrame)>,
    surfaces: Vec<(usize, &'a DetectorSurface)>,
    /// For each [`PowerAccount::WatchedSurface`], the coordinates of the hit and the detectors that count its absorption.
    watched_hits: Vec<(DVec2, SmallVec<[u16; 4]>)>,
    /// The seed of the random numbers with which rays are recorded, and the number of rays so far.
    ray_numbers: (u64, u64),
    millimetres_per_unit: f64,
    /// The length for which a ray that leaves the scene is drawn.
    far_field_length: f64,
    wavelengths: WavelengthSet,
    observer: [DVec3; LANES],
    /// The watts that a unit of power in each lane stands for.
    weights: LaneArray,
    faces: Vec<WorldHit>,
    pub tallies: Vec<DetectorTally>,
    pub power_tally: PowerTally,
    /// The power that each path in progress has brought to each detector, indexed by path and then by detector.
    pub watts: Vec<f64>,
    pub dropped: u64,
    /// `None` unless a detector has a filter, or routes are ranked.
    pub routes: Option<RouteTracker>,
    pub splits: SplitCounts,
}

impl<'a> DetectorCollector<'a> {
    /// The result must be [given wavelengths](Self::start) before it counts any light.
    pub fn new(scene: &CompiledScene, detectors: &'a [Detector], seed: u64) -> Self {
        let (mut slabs, mut far_fields, mut surfaces) = (Vec::new(), Vec::new(), Vec::new());
        for (index, detector) in detectors.iter().enumerate() {
            match &detector.site {
                DetectorSite::Window(window) => slabs.push(DetectorSlab::new(index, window, scene)),
                DetectorSite::FarField(frame) => far_fields.push((index, frame)),
                DetectorSite::Surface(surface) => surfaces.push((index, &**surface)),
            }
        }
        Self {
            detectors,
            slabs,
            far_fields,
            surfaces,
            watched_hits: Vec::new(),
            ray_numbers: (splitmix64(!seed), 0),
            far_field_length: Some(scene.world.bounds().diagonal()).filter(|size| size.is_finite()).unwrap_or(1.0),
            millimetres_per_unit: 1000.0 * scene.settings.unit.metres,
            wavelengths: WavelengthSet::monochromatic(scene.settings.range.low_nm),
            observer: [DVec3::ZERO; LANES],
            weights: LaneArray::default(),
            faces: Vec::new(),
            tallies: detectors.iter().map(|_| DetectorTally::default()).collect(),
            power_tally: PowerTally::new(scene),
            watts: Vec::new(),
            dropped: 0,
            routes: RouteTracker::new(
                detectors.iter().map(|own| own.paths.as_deref()),
                scene.settings.ranks_routes,
                false,
            ),
            splits: SplitCounts::default(),
        }
    }

    /// Prepares for this many `paths`, which carry the wavelengths of `wavelengths`.
    pub fn start(&mut self, set: &WavelengthSet, paths: u32) {
        (self.wavelengths, self.observer) = (set.clone(), set.nm.map(colour::observer));
        self.weights = LaneArray::from_fn(|lane| if lane < WAVELENGTHS { set.weight[lane] } else { 0.0 });
        self.watts = vec![0.0; paths as usize * self.detectors.len()];
        self.watched_hits.clear();
        self.routes.iter_mut().for_each(RouteTracker::clear_paths);
    }

    /// Adds the light of one `path` to the tally of a detector, and returns whether it was counted. All the light that
    /// arrives at any detector comes through here.
    #[inline(always)]
    fn add_to_tally<S: Simd>(
        &mut self,
        path: &WavefrontLightPath<S>,
        Arrival { detector: index, coordinates, ray, route }: Arrival,
        (power, polarisation): SensedLight<S>,
    ) -> bool {
        if self.routes.as_ref().is_some_and(|routes| !routes.passes(route, index)) {
            return false;
        }
        if !power.sum().is_finite() {
            self.dropped += 1;
            return false;
        }
        let light = ArrivingLight {
            power: &power.store(),
            stokes: polarisation.as_ref().map(|polarisation| &polarisation.stokes),
            wavelengths: &self.wavelengths,
            observer: &self.observer,
        };
        let (detector, tally) = (&self.detectors[index], &mut self.tallies[index]);
        let watts = tally.add(detector, coordinates, light);
        self.watts[path.payload.index as usize * self.detectors.len() + index] += watts;
        if let Some(routes) = &mut self.routes {
            routes.add(
                route,
                index,
                watts,
                if detector.is_far_field() { ray.at(self.far_field_length) } else { ray.origin },
            );
        }
        if detector.recording.is_some() {
            let [u_wavelength, u_priority, ..] = random(self.ray_numbers.0, self.ray_numbers.1);
            let ray = Ray { origin: ray.origin * self.millimetres_per_unit, ..ray };
            tally.record(detector, &ray, light, [u_wavelength, u_priority]);
            self.ray_numbers.1 += 1;
        }
        true
    }

    /// Counts the `power` that a path itself brings to `point` on a detector, with its MIS weight against next-event
    /// estimation.
    #[simd]
    fn count_path_hit<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &WavefrontLightPath<S>,
        (index, point, uv): (usize, DVec3, DVec2),
        power: Lanes<S>,
    ) {
        let (slab, previous) = (&self.slabs[index], &path.payload.previous);
        let middle = point - slab.window.frame.z * slab.height(point);
        let next_event_is_possible = !previous.is_specular()
            && slab.height(previous.point) > slab.half_thickness
            && slab.shadow_ray_end(simd, tracer, middle, &mut self.faces).is_some();
        let mis_weight = if next_event_is_possible {
            previous.mis_weight_of_hit(self.pdf_solid_angle(slab.window, previous.point, middle))
        } else {
            1.0
        };
        let light = tracer.sense_path_at_detector(&path.state, slab.window.frame.y, power * mis_weight);
        let (ray, route) = (Ray { origin: point, direction: path.state.ray.direction }, path.payload.route);
        self.splits.window_hits[usize::from(path.payload.weak_branches > 0)] += 1;
        self.add_to_tally(path, Arrival { detector: slab.detector, coordinates: uv, ray, route }, light);
    }

    /// The solid-angle pdf with which next-event estimation at `viewer` samples `point` on `window`, including the
    /// choice of the window.
    #[inline(always)]
    fn pdf_solid_angle(&self, window: &DetectorWindow, viewer: DVec3, point: DVec3) -> f64 {
        let offset = viewer - point;
        offset.length().powi(3) / (offset.dot(window.frame.z) * window.area() * self.slabs.len() as f64)
    }

    /// Next-event estimation: samples a point on one detector, traces a shadow ray to it from `vertex`, and counts the
    /// MIS-weighted power.
    #[simd]
    pub fn next_event_estimation<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &WavefrontLightPath<S>,
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) -> Option<()> {
        let index = (u.light * self.slabs.len() as f64) as usize;
        let slab = self.slabs.get(index).filter(|slab| slab.height(vertex.point()) > slab.half_thickness)?;
        let (point, uv) = slab.window.sample_point(u.light_point);
        let (pdf_solid_angle, direction) =
            (self.pdf_solid_angle(slab.window, vertex.point(), point), (point - vertex.point()).normalize());
        let (intensity, bsdf_pdf_solid_angle) = vertex.eval_light_path(simd, direction)?;
        let end = slab.shadow_ray_end(simd, tracer, point, &mut self.faces)?;
        let (origin, is_beyond) = tracer.non_specular_ray_origin(vertex, direction);
        let mut power =
            path.power() * intensity * (power_heuristic(pdf_solid_angle, bsdf_pdf_solid_angle) / pdf_solid_angle);
        power = tracer.start_shadow_ray(&path.state, vertex, direction, power);
        power *= tracer.transmittance(simd, origin, path.state.medium_stack(is_beyond), direction, Some(end))?;
        let light = tracer.sense_at_detector(slab.window.frame.y, power);
        let (ray, mut route) = (Ray { origin: point, direction }, path.payload.route);
        if let Some(routes) = &mut self.routes {
            route = routes.after_vertex(tracer.scene, (route, &path.state), vertex, (direction, Lobe::NonSpecular));
        }
        self.add_to_tally(path, Arrival { detector: slab.detector, coordinates: uv, ray, route }, light);
        Some(())
    }

    /// Moves `power` from the first account of the budget to the second.
    #[inline(always)]
    pub fn transfer_power<S: Simd>(&mut self, accounts: [PowerAccount; 2], power: Lanes<S>) {
        self.power_tally.transfer(accounts, (power * Lanes::load(power.simd(), &self.weights)).sum());
        match accounts[0] {
            PowerAccount::WatchedSurface(_, hit) => self.take_back(hit, &power.store()),
            PowerAccount::Lights if !self.far_fields.is_empty() => self.add_emitted(&power.store(), 1.0),
            _ => {}
        }
    }

    /// Takes the `power` that leaves a watched `hit` again from the detectors that count what is absorbed there.
    #[inline(never)]
    fn take_back(&mut self, hit: u32, power: &LaneArray) {
        let light = ArrivingLight { power, stokes: None, wavelengths: &self.wavelengths, observer: &self.observer };
        let (coordinates, detectors) = &self.watched_hits[hit as usize];
        for index in detectors.iter().map(|&index| usize::from(index)).filter(|_| is_finite(power)) {
            self.tallies[index].take_back(&self.detectors[index], *coordinates, light);
        }
    }

    /// Adds `power` times `sign` to the emitted light that each far-field detector knows of.
    #[inline(never)]
    fn add_emitted(&mut self, power: &LaneArray, sign: f64) {
        let light = ArrivingLight { power, stokes: None, wavelengths: &self.wavelengths, observer: &self.observer };
        for &(index, _) in self.far_fields.iter().filter(|_| is_finite(power)) {
            self.tallies[index].add_emitted(light, sign);
        }
    }

    /// Transfers the power of a path to the next `account` of the power budget. What the path then loses stays there.
    /// Returns the path's new `account` and `throughput_at_transfer`.
    #[inline(always)]
    pub fn transfer_to_account<S: Simd>(
        &mut self,
        path: &WavefrontLightPath<S>,
        account: PowerAccount,
    ) -> (PowerAccount, f32) {
        let (power, sum) = (path.power(), path.state.throughput.value().sum());
        if path.is_coherent() {
            return (account, sum as f32);
        }
        let lost = f64::from(path.payload.throughput_at_transfer) / sum - 1.0;
        if path.state.bounces >= LONG_PATH_BOUNCES && lost.abs() < ROUNDING {
            self.transfer_power([path.payload.account, PowerAccount::CutOff], power * lost);
        }
        self.transfer_power([path.payload.account, account], power);
        (account, sum as f32)
    }

    /// Adds the event of a `sample` at `vertex` to the route of a path.
    #[inline(always)]
    pub fn extend_route<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        vertex: &PathVertex<S, B>,
        sample: &BsdfSample<S>,
    ) {
        if let Some(routes) = &mut self.routes {
            let (route, way) = (path.payload.route, (sample.direction, sample.lobe));
            path.payload.route = routes.after_vertex(tracer.scene, (route, &path.state), vertex, way);
        }
    }

    /// Keeps the budget for what [`PathState::scatter`](crate::transport::PathState::scatter) has done to a path.
    #[inline(always)]
    pub fn on_scatter<S: Simd, B: Bxdf<S>>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        (vertex, bsdf_sample): (&PathVertex<S, B>, &BsdfSample<S>),
        (fate, trapped): (PathFate, Lanes<S>),
    ) {
        match fate {
            PathFate::CutShort => self.on_cut_short(simd, tracer, path, vertex, &{ *bsdf_sample }),
            // The survivors of Russian roulette by length take the power of the others back out of this account.
            PathFate::Continues | PathFate::LostAtRoulette => {
                self.transfer_power([path.payload.account, PowerAccount::CutOff], trapped * path.payload.power);
            }
        }
    }

    /// Transfers the power that a path would have carried on from `vertex`, had `max_bounces` not ended it there.
    #[simd]
    fn on_cut_short<S: Simd, B: Bxdf<S>>(
        &mut self,
        _: S,
        tracer: &mut Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        vertex: &PathVertex<S, B>,
        bsdf_sample: &BsdfSample<S>,
    ) {
        path.state.apply_bsdf_sample(vertex, bsdf_sample);
        path.state.spawn_ray(tracer, vertex, bsdf_sample.direction, bsdf_sample.lobe);
        self.transfer_to_account(path, PowerAccount::CutOff);
    }

    /// Hands a path's power to the medium of the `segment` that it is about to travel, and counts it on each detector
    /// that the segment crosses. Returns an id for the last such detector, and the point where it is crossed.
    #[inline(always)]
    pub fn on_segment<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        segment: &RaySegment,
    ) -> Option<(u32, DVec3)> {
        let account =
            tracer.scene.filling_object(&segment.medium_stack).map_or(PowerAccount::Air, PowerAccount::Object);
        (path.payload.account, path.payload.throughput_at_transfer) = self.transfer_to_account(path, account);
        let mut met = None;
        for index in 0..if path.is_coherent() { 0 } else { self.slabs.len() } {
            let Some((distance, uv)) = self.slabs[index].intersect_segment(segment, path.state.origin_offset.into())
            else {
                continue;
            };
            let transmittance =
                tracer.scene.transmittance(tracer.spectra, &segment.medium_stack, &segment.ray, distance);
            let mid_segment = path.at_distance(simd, tracer, distance);
            let path = mid_segment.as_ref().unwrap_or(path);
            let (point, power) = (segment.ray.at(distance), path.power());
            self.count_path_hit(simd, tracer, path, (index, point, uv), power * transmittance);
            met = Some((u32::MAX - 1 - index as u32, point));
        }
        met
    }

    /// Hands a path's power to the object that it has reached, and counts it on each detector of that object's surface,
    /// and on each window that lies on an opaque face there.
    #[inline(always)]
    pub fn on_surface<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        interaction: &SurfaceInteraction,
    ) {
        let account = match self.surfaces.is_empty() {
            true => PowerAccount::Object(interaction.object),
            false => self.count_on_surfaces(simd, tracer, path, interaction),
        };
        (path.payload.account, path.payload.throughput_at_transfer) = self.transfer_to_account(path, account);
        let (point, ray) = (interaction.surface.point, &path.state.ray);
        for index in 0..if interaction.is_opaque && !path.is_coherent() { self.slabs.len() } else { 0 } {
            let slab = &self.slabs[index];
            let is_from_front = slab.height(ray.origin) > slab.half_thickness || path.state.origin_offset >= 0.0;
            if slab.height(point).abs() <= slab.half_thickness
                && is_from_front
                && ray.direction.dot(slab.window.frame.z) < 0.0
                && let Some(uv) = slab.window.coordinates_of(point)
            {
                self.count_path_hit(simd, tracer, path, (index, point, uv), path.power());
            }
        }
    }

    /// Counts a path on each detector of the surface that it has reached, and returns the account for its power there.
    #[simd]
    fn count_on_surfaces<S: Simd>(
        &mut self,
        _: S,
        tracer: &mut Tracer<S>,
        path: &WavefrontLightPath<S>,
        &SurfaceInteraction { object, surface: at, is_front, .. }: &SurfaceInteraction,
    ) -> PowerAccount {
        let (mut coordinates, mut watchers) = (DVec2::ZERO, SmallVec::new());
        for index in 0..self.surfaces.len() {
            let (detector, surface) = self.surfaces[index];
            if !(surface.sides[usize::from(!is_front)] && surface.covers(object, at.part)) {
                continue;
            }
            let shape = &tracer.scene.world.instance(object).shape;
            coordinates = DetectorSurface::coordinates_of(shape, at.object_point, at.part);
            let light = match surface.counts_absorption {
                true => (path.power(), None),
                false => tracer.sense_path_at_detector(&path.state, DVec3::Y, path.power()),
            };
            let ray = Ray { origin: at.point, direction: path.state.ray.direction };
            if self.add_to_tally(path, Arrival { detector, coordinates, ray, route: path.payload.route }, light)
                && surface.counts_absorption
            {
                watchers.push(detector as u16);
            }
        }
        if watchers.is_empty() {
            return PowerAccount::Object(object);
        }
        self.watched_hits.push((coordinates, watchers));
        PowerAccount::WatchedSurface(object, self.watched_hits.len() as u32 - 1)
    }

    /// Hands on the power of a path that leaves the scene, and counts it on each far-field detector.
    #[inline(always)]
    pub fn on_escape<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>, path: &WavefrontLightPath<S>) {
        self.transfer_to_account(path, PowerAccount::Escaped);
        if !self.far_fields.is_empty() {
            self.count_in_far_field(simd, tracer, path);
        }
    }

    #[simd]
    fn count_in_far_field<S: Simd>(&mut self, _: S, tracer: &mut Tracer<S>, path: &WavefrontLightPath<S>) {
        if path.is_coherent() && path.payload.coherent_reach.is_finite() {
            return;
        }
        // Light from infinity that nothing has scattered is not the scene's own.
        if path.state.bounces == 0 && tracer.scene.lights.all()[path.payload.emitted.light].is_at_infinity() {
            return self.add_emitted(&path.power().store(), -1.0);
        }
        for index in 0..self.far_fields.len() {
            let ((detector, frame), ray) = (self.far_fields[index], path.state.ray);
            let light = tracer.sense_path_at_detector(&path.state, -frame.nadir(), path.power());
            self.add_to_tally(
                path,
                Arrival { detector, coordinates: frame.angles_degrees(ray.direction), ray, route: path.payload.route },
                light,
            );
        }
    }
}
