//! Tallies the power that light paths bring to the detectors, and keeps the power budget.
//!
//! A path counts where it crosses a detector. At each non-specular vertex it also sends a shadow ray to one, which is
//! next-event estimation. The two strategies are combined by MIS with the power heuristic, so a small detector in a
//! diffuse room does as well as one in a beam.

use super::detector_slab::DetectorSlab;
use super::light_path::WavefrontLightPath;
use super::power_budget::{PowerAccount, PowerTally};
use crate::geometry::WorldHit;
use crate::material::{BsdfSample, Bxdf};
use crate::math::{DVec2, DVec3};
use crate::scene::{CompiledScene, SurfaceInteraction};
use crate::sensor::{Detector, DetectorTally};
use crate::simd::{LANES, LaneArray, Lanes, Simd, simd};
use crate::spectrum::{WAVELENGTHS, WavelengthSet, colour};
use crate::transport::mis::power_heuristic;
use crate::transport::{PathVertex, RaySegment, SensedLight, Tracer, VertexNumbers};

/// A path of this many bounces may stand for a great many others, so its rounding error must not be counted as
/// absorption. Any relative change of less than `ROUNDING` is taken as rounding error.
const LONG_PATH_BOUNCES: u32 = 256;
const ROUNDING: f64 = 5e-7;

pub struct DetectorCollector<'a> {
    slabs: Vec<DetectorSlab<'a>>,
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
}

impl<'a> DetectorCollector<'a> {
    /// The result must be [given wavelengths](Self::start) before it counts any light.
    pub fn new(scene: &CompiledScene, detectors: &'a [Detector]) -> Self {
        Self {
            slabs: detectors.iter().map(|detector| DetectorSlab::new(detector, scene)).collect(),
            wavelengths: WavelengthSet::monochromatic(scene.settings.range.low_nm),
            observer: [DVec3::ZERO; LANES],
            weights: LaneArray::default(),
            faces: Vec::new(),
            tallies: detectors.iter().map(|_| DetectorTally::default()).collect(),
            power_tally: PowerTally::new(scene),
            watts: Vec::new(),
            dropped: 0,
        }
    }

    /// Prepares for this many `paths`, which carry the wavelengths of `wavelengths`.
    pub fn start(&mut self, set: &WavelengthSet, paths: u32) {
        (self.wavelengths, self.observer) = (set.clone(), set.nm.map(colour::observer));
        self.weights = LaneArray::from_fn(|lane| if lane < WAVELENGTHS { set.weight[lane] } else { 0.0 });
        self.watts = vec![0.0; paths as usize * self.slabs.len()];
    }

    /// Adds the light of one path to the tally of the detector with this `index`, at the position `uv` on it.
    #[inline(always)]
    fn add_to_tally<S: Simd>(&mut self, [path, index]: [usize; 2], uv: DVec2, (power, polarisation): SensedLight<S>) {
        if power.sum().is_finite() {
            let light = (&power.store(), polarisation.as_ref().map(|polarisation| &polarisation.stokes));
            self.watts[path * self.slabs.len() + index] +=
                self.tallies[index].add(self.slabs[index].detector, uv, light, &self.wavelengths, &self.observer);
        } else {
            self.dropped += 1;
        }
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
        let middle = point - slab.detector.frame.z * slab.height(point);
        let next_event_is_possible = !previous.is_specular()
            && slab.height(previous.point) > slab.half_thickness
            && slab.shadow_ray_end(simd, tracer, middle, &mut self.faces).is_some();
        let mis_weight = if next_event_is_possible {
            previous.mis_weight_of_hit(self.pdf_solid_angle(slab.detector, previous.point, middle))
        } else {
            1.0
        };
        let light = tracer.sense_path_at_detector(&path.state, slab.detector.frame.y, power * mis_weight);
        self.add_to_tally([path.payload.index as usize, index], uv, light);
    }

    /// The solid-angle pdf with which next-event estimation at `viewer` samples `point` on `detector`, including the
    /// choice of the detector.
    #[inline(always)]
    fn pdf_solid_angle(&self, detector: &Detector, viewer: DVec3, point: DVec3) -> f64 {
        let offset = viewer - point;
        offset.length().powi(3) / (offset.dot(detector.frame.z) * detector.area() * self.slabs.len() as f64)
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
        let (point, uv) = slab.detector.sample_point(u.light_point);
        let (pdf_solid_angle, direction) =
            (self.pdf_solid_angle(slab.detector, vertex.point(), point), (point - vertex.point()).normalize());
        let (intensity, bsdf_pdf_solid_angle) = vertex.eval_light_path(simd, direction)?;
        let end = slab.shadow_ray_end(simd, tracer, point, &mut self.faces)?;
        let (origin, is_beyond) = tracer.non_specular_ray_origin(vertex, direction);
        let mut power =
            path.power() * intensity * (power_heuristic(pdf_solid_angle, bsdf_pdf_solid_angle) / pdf_solid_angle);
        power = tracer.start_shadow_ray(&path.state, vertex, direction, power);
        power *= tracer.transmittance(simd, origin, path.state.medium_stack(is_beyond), direction, Some(end))?;
        let light = tracer.sense_at_detector(slab.detector.frame.y, power);
        self.add_to_tally([path.payload.index as usize, index], uv, light);
        Some(())
    }

    /// Moves `power` from the first account of the budget to the second.
    #[inline(always)]
    pub fn transfer_power<S: Simd>(&mut self, accounts: [PowerAccount; 2], power: Lanes<S>) {
        self.power_tally.transfer(accounts, (power * Lanes::load(power.simd(), &self.weights)).sum());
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
        let lost = f64::from(path.payload.throughput_at_transfer) / sum - 1.0;
        if path.state.bounces >= LONG_PATH_BOUNCES && lost.abs() < ROUNDING {
            self.transfer_power([path.payload.account, PowerAccount::CutOff], power * lost);
        }
        self.transfer_power([path.payload.account, account], power);
        (account, sum as f32)
    }

    /// Transfers the power that a path would have carried on from `vertex`, had `max_bounces` not ended it there.
    #[simd]
    pub fn on_cut_short<S: Simd, B: Bxdf<S>>(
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
        for index in 0..self.slabs.len() {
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

    /// Hands a path's power to the object that it has reached, and counts it on each detector that lies on an opaque
    /// face there.
    #[inline(always)]
    pub fn on_surface<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        path: &mut WavefrontLightPath<S>,
        interaction: &SurfaceInteraction,
    ) {
        (path.payload.account, path.payload.throughput_at_transfer) =
            self.transfer_to_account(path, PowerAccount::Object(interaction.object));
        let (point, ray) = (interaction.surface.point, &path.state.ray);
        for index in 0..if interaction.is_opaque { self.slabs.len() } else { 0 } {
            let slab = &self.slabs[index];
            let is_from_front = slab.height(ray.origin) > slab.half_thickness || path.state.origin_offset >= 0.0;
            if slab.height(point).abs() <= slab.half_thickness
                && is_from_front
                && ray.direction.dot(slab.detector.frame.z) < 0.0
                && let Some(uv) = slab.detector.coordinates_of(point)
            {
                self.count_path_hit(simd, tracer, path, (index, point, uv), path.power());
            }
        }
    }
}
