//! A realistic camera lens, traced surface by surface and one wavelength at a time (after Kolb, Mitchell and Hanrahan
//! 1995).
//!
//! Lengths are millimetres. The front vertex is at the origin, and z runs from there towards the sensor. A direction
//! from the sensor is given by its slopes, as (x, y, -1).

use std::f64::consts::{PI, TAU};

use super::Iris;
use crate::lens::{Ghost, LensHit, LensSystem, LensTransmittance, LensWave, SequentialRay, SurfaceAperture};
use crate::math::{DVec2, DVec3, Ray};
use crate::sampling::warp;
use crate::spectrum::WavelengthRange;

/// The index of the exit pupil bounds for the top edge of the sensor. Entry n is for points that lie (n / this)² half
/// heights of the sensor from the axis.
const PUPIL_BOUNDS_TO_EDGE: f64 = 24.0;
const MAX_PUPIL_BOUNDS: usize = 192;
/// The number of probe rays along each side of the grid that finds the bounds of an exit pupil.
const PROBES_PER_SIDE: u32 = 32;
/// The numbers of azimuths, and of rings at each azimuth, over which the irradiance at the centre of the sensor is
/// integrated.
const CONE_STEPS: [u32; 2] = [360, 8];
/// The number of rings if an aperture is not round, so that its edge crosses them.
const FINE_RINGS: u32 = 128;
/// The least internal transmittance at the primary wavelength that the exposure makes up for. A lens whose glass passes
/// less is meant for other wavelengths.
const MIN_INTERNAL_TRANSMITTANCE: f64 = 0.01;

/// The bounds of the exit pupil: a box that holds the slopes of all rays that get through the lens from one point on
/// the sensor's x axis.
#[derive(Clone, Copy, Debug)]
struct ExitPupilBounds {
    centre_slope: f64,
    half_size: DVec2,
}

#[derive(Debug)]
pub struct RealisticLens {
    /// A centred lens in air, whose image surface is the sensor.
    pub system: LensSystem,
    /// The numbers of the surfaces that turn or block light.
    physical: Vec<usize>,
    iris: Iris,
    /// The entrance pupil, in scene units, of the ideal lens of this focal length that has the same cone of light at the
    /// centre of the sensor. It is this lens's own if that is focused at infinity.
    pub(super) pupil: Iris,
    pub half_height_mm: f64,
    pub focal_length_mm: f64,
    /// The number of scene units in a millimetre.
    pub units_per_mm: f64,
    pub shows_ghosts: bool,
    exit_pupils: Vec<ExitPupilBounds>,
    /// The irradiance at the centre of the sensor, under a radiance of 1 at the primary wavelength.
    central_irradiance: f64,
}

/// A point on the front surface of a lens, in scene units.
#[derive(Clone, Copy)]
pub struct FrontPoint {
    pub point: DVec3,
    /// The normal on the side of the sensor, with the length of the area in mm² that the sample stands for.
    pub area: DVec3,
}

/// The radius of a circle that holds a pupil whose bounds have this `half_size`. The pupil is a disc that others have cut, so
/// its corners reach further the more of it is gone.
fn pupil_radius(half_size: DVec2) -> f64 {
    let (short, long) = (half_size.min_element(), half_size.max_element());
    long.hypot(short * (4.0 * (1.0 - short / long)).min(1.0).sqrt())
}

impl RealisticLens {
    /// Returns `None` if no light reaches the centre of the sensor.
    pub fn new(
        mut system: LensSystem,
        iris: Iris,
        [half_height_mm, units_per_mm]: [f64; 2],
        (range, shows_ghosts): (WavelengthRange, bool),
    ) -> Option<Self> {
        let physical: Vec<usize> = (1..system.image()).filter(|&number| system.is_physical(number)).collect();
        let (front_z, stop) = (system.surfaces[system.front()].vertex.z, system.stop);
        let has_rim = |number: usize| number != stop || system.is_optical(number);
        for number in Vec::from_iter(physical.iter().copied().filter(|&number| has_rim(number))) {
            let surface = &mut system.surfaces[number];
            let rim = SurfaceAperture::Ring { radii: [0.0, surface.semi_diameter] };
            surface.aperture.get_or_insert((rim, DVec2::ZERO, false));
        }
        system.surfaces.iter_mut().for_each(|surface| surface.vertex.z -= front_z);
        // The pupil's bounds are turned about the axis, so they are found with round apertures that hold the real ones.
        let apertures = Vec::from_iter(system.surfaces.iter().map(|surface| surface.aperture));
        system.surfaces.iter_mut().for_each(|surface| surface.aperture = surface.round_aperture());
        let is_round = system.surfaces.iter().map(|surface| &surface.aperture).eq(&apertures);
        let mut lens = Self {
            focal_length_mm: system.first_order(system.primary_nm).focal_length,
            system,
            physical,
            iris,
            pupil: iris,
            half_height_mm,
            units_per_mm,
            shows_ghosts,
            exit_pupils: Vec::new(),
            central_irradiance: 0.0,
        };
        let waves = [lens.system.primary_nm, range.low_nm, range.high_nm].map(|nm| lens.system.wave(nm));
        let azimuths =
            (0..CONE_STEPS[0]).map(|step| DVec2::from_angle((f64::from(step) + 0.5) * TAU / f64::from(CONE_STEPS[0])));
        let cone: Vec<(DVec2, f64)> =
            azimuths.map(|azimuth| (azimuth, lens.marginal_slope(azimuth, &waves[0]))).collect();
        lens.pupil = lens.equivalent_pupil(&cone);
        let mut guess = ExitPupilBounds {
            centre_slope: 0.0,
            half_size: DVec2::splat(cone.iter().map(|rim| rim.1).fold(0.0, f64::max)),
        };
        while lens.exit_pupils.len() < MAX_PUPIL_BOUNDS {
            let number = lens.exit_pupils.len();
            let found = lens.bound_exit_pupil(lens.pupil_distance_mm(number), guess, &waves);
            lens.exit_pupils.push(found.unwrap_or(guess));
            let Some(found) = found else { break };
            // The next step outwards is longer than the last in this ratio.
            let growth = (2 * number + 1) as f64 / (2.0 * number as f64 - 1.0);
            guess = ExitPupilBounds {
                centre_slope: found.centre_slope
                    + (found.centre_slope - lens.exit_pupils[number.saturating_sub(1)].centre_slope) * growth,
                ..found
            };
        }
        lens.system.surfaces.iter_mut().zip(apertures).for_each(|(surface, own)| surface.aperture = own);
        let [unreflected, total] = [LensTransmittance::of_surfaces, LensTransmittance::total].map(|transmittance| {
            lens.irradiance(&cone, if is_round { CONE_STEPS[1] } else { FINE_RINGS }, transmittance)
        });
        lens.central_irradiance = if total < MIN_INTERNAL_TRANSMITTANCE * unreflected { unreflected } else { total };
        (lens.central_irradiance > 1e-12).then_some(lens)
    }

    /// `cone` holds each azimuth with the slope of its marginal ray.
    fn equivalent_pupil(&self, cone: &[(DVec2, f64)]) -> Iris {
        let sines = || cone.iter().map(|&(_, slope)| slope / slope.hypot(1.0));
        let numerical_aperture = (sines().map(|sine| sine * sine).sum::<f64>() / cone.len() as f64).sqrt();
        // Where the lens's rims cut off most of each corner of the iris, the pupil is taken to be round.
        let roundness = sines().fold(1.0, f64::min) / sines().fold(0.0, f64::max);
        let blades = self.iris.blades.filter(|&blades| roundness < (PI / f64::from(blades)).cos().midpoint(1.0));
        Iris { radius: numerical_aperture * self.focal_length_mm * self.units_per_mm, blades, ..self.iris }
    }

    /// Takes a ray through these `steps` of [`LensSystem::step`]. Returns `None` if a rim or the iris blocks it.
    fn trace(
        &self,
        (wave, iris): (&LensWave, &Iris),
        ray: Ray,
        steps: impl Iterator<Item = (usize, [bool; 2])>,
        on_hit: &mut dyn FnMut(&LensHit),
    ) -> Option<SequentialRay> {
        let mut state = SequentialRay::new(ray);
        for (number, flags) in steps {
            let hit = self.system.step(wave, &mut state, number, flags)?;
            (!state.is_blocked && (number != self.system.stop || iris.contains(hit.local))).then(|| on_hit(&hit))?;
        }
        Some(state)
    }

    /// The steps from the sensor out through the front.
    fn outwards(&self) -> impl Iterator<Item = (usize, [bool; 2])> {
        self.physical.iter().rev().map(|&number| (number, [true, false]))
    }

    fn passes(&self, wave: &LensWave, iris: &Iris, ray: Ray) -> bool {
        self.trace((wave, iris), ray, self.outwards(), &mut |_| {}).is_some()
    }

    /// Traces a ray from the sensor out through the front, and also returns its transmittance.
    fn transmit(&self, wave: &LensWave, ray: Ray) -> Option<(Ray, LensTransmittance)> {
        let mut light = LensTransmittance::along(ray.direction);
        let state =
            self.trace((wave, &self.iris), ray, self.outwards(), &mut |hit| light.apply(&self.system, wave, hit))?;
        Some((state.ray, light))
    }

    fn pupil_distance_mm(&self, pupil_index: usize) -> f64 {
        self.half_height_mm * (pupil_index as f64 / PUPIL_BOUNDS_TO_EDGE).powi(2)
    }

    fn ray_from_sensor(&self, point: DVec2, slopes: DVec2) -> Ray {
        Ray {
            origin: point.extend(self.system.surfaces[self.system.image()].vertex.z),
            direction: slopes.extend(-1.0).normalize(),
        }
    }

    /// The slope of the marginal ray: the steepest that gets through from the centre of the sensor, in the azimuth
    /// `azimuth`.
    fn marginal_slope(&self, azimuth: DVec2, wave: &LensWave) -> f64 {
        let (mut open, mut shut) = (0.0, PI / 2.0);
        for _ in 0..36 {
            let angle: f64 = (open + shut) / 2.0;
            let passes = self.passes(wave, &self.iris, self.ray_from_sensor(DVec2::ZERO, azimuth * angle.tan()));
            if passes { open = angle } else { shut = angle }
        }
        open.tan()
    }

    /// The irradiance at the centre of the sensor under a radiance of 1, where `transmittance` gives each ray's
    /// transmittance. `cone` holds each azimuth with the slope of its marginal ray.
    fn irradiance(&self, cone: &[(DVec2, f64)], rings: u32, transmittance: fn(&LensTransmittance) -> f64) -> f64 {
        let (mut sum, wave) = (0.0, &self.system.wave(self.system.primary_nm));
        for &(azimuth, marginal_slope) in cone {
            // Equal steps in the squared sine contribute equal irradiance.
            let step = marginal_slope * marginal_slope / (1.0 + marginal_slope * marginal_slope) / f64::from(rings);
            for sin2 in (0..rings).map(|ring| (f64::from(ring) + 0.5) * step) {
                let ray = self.ray_from_sensor(DVec2::ZERO, azimuth * (sin2 / (1.0 - sin2)).sqrt());
                sum += self.transmit(wave, ray).map_or(0.0, |(_, light)| step * transmittance(&light));
            }
        }
        PI * sum / cone.len() as f64
    }

    /// Finds the bounds of the exit pupil for a point at `pupil_distance_mm` from the axis. The search starts about
    /// `guess`, and widens until it encloses the whole rim. The bounds hold for any rotation of the iris.
    fn bound_exit_pupil(&self, distance: f64, guess: ExitPupilBounds, waves: &[LensWave]) -> Option<ExitPupilBounds> {
        let round = Iris { radius: self.iris.circumradius(), blades: None, ..self.iris };
        (0..4).find_map(|doublings| {
            let reach = guess.half_size * 1.3 * f64::from(1 << doublings);
            let cell = 2.0 * reach / f64::from(PROBES_PER_SIDE);
            // The lower half is a mirror image.
            let probes = (0..PROBES_PER_SIDE * PROBES_PER_SIDE / 2).map(|at| {
                (DVec2::new((at % PROBES_PER_SIDE).into(), (at / PROBES_PER_SIDE).into()) + 0.5) * cell
                    - reach * DVec2::X
            });
            let passes = |offset: &DVec2| {
                let ray = self.ray_from_sensor(DVec2::X * distance, offset + DVec2::X * guess.centre_slope);
                waves.iter().any(|wave| self.passes(wave, &round, ray))
            };
            let (low, high) = probes.filter(passes).map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            let half_size = DVec2::new((high.x - low.x) / 2.0, high.y) + 1.5 * cell;
            (high.max(-low) + cell)
                .cmplt(reach)
                .all()
                .then_some(ExitPupilBounds { centre_slope: guess.centre_slope + (low.x + high.x) / 2.0, half_size })
        })
    }

    /// Samples a ray out of the front of the lens, in scene units, and returns it with its weight. `view` fixes the
    /// point on the sensor, as the slopes of the direction that an ideal lens focused at infinity would image there.
    /// The weight has a mean of 1 at the centre of the sensor, at the primary wavelength.
    ///
    /// The tight bounds of the exit pupil turn about the axis with the point, so the ray for one `u` jumps as the point
    /// crosses the axis. If it `is_continuous` they do not turn, and more rays are vignetted off the axis.
    pub fn sample_ray(&self, view: DVec2, u: DVec2, nm: f64, is_continuous: bool) -> Option<(Ray, f64)> {
        let point = -view * self.focal_length_mm;
        let (distance, outwards) = (point.length(), point.normalize_or(DVec2::X));
        let number = ((distance / self.half_height_mm).sqrt() * PUPIL_BOUNDS_TO_EDGE) as usize;
        let (inner, outer) = (self.exit_pupils.get(number)?, self.exit_pupils.get(number + 1)?);
        let along = (distance - self.pupil_distance_mm(number))
            / (self.pupil_distance_mm(number + 1) - self.pupil_distance_mm(number));
        let half_size = inner.half_size.lerp(outer.half_size, along);
        let (half_size, turn) =
            if is_continuous { (DVec2::splat(pupil_radius(half_size)), DVec2::X) } else { (half_size, outwards) };
        let slopes = outwards * (inner.centre_slope + (outer.centre_slope - inner.centre_slope) * along)
            + turn.rotate((u * 2.0 - 1.0) * half_size);
        let (ray, light) = self.transmit(&self.system.wave(nm), self.ray_from_sensor(point, slopes))?;
        let weight =
            4.0 * half_size.element_product() / ((1.0 + slopes.length_squared()).powi(2) * self.central_irradiance);
        Some((Ray { origin: ray.origin * self.units_per_mm, ..ray }, weight * light.total()))
    }

    /// The radius of the front surface, in scene units.
    pub fn front_radius(&self) -> f64 {
        self.front_radius_mm() * self.units_per_mm
    }

    fn front_radius_mm(&self) -> f64 {
        let (front, of_iris) = (self.physical[0], self.iris.circumradius());
        let own = self.system.surfaces[front].semi_diameter;
        if front == self.system.stop && !self.system.is_optical(front) { of_iris } else { own }
    }

    /// Samples the front surface, uniformly as seen along the axis.
    pub fn sample_front(&self, u: DVec2) -> FrontPoint {
        let across = warp::disc(u) * self.front_radius_mm();
        let (height, gradient) = self.system.surfaces[self.physical[0]].sag.height_and_gradient(across);
        let area = (-gradient).extend(1.0) * (PI * self.front_radius_mm().powi(2));
        FrontPoint { point: across.extend(height) * self.units_per_mm, area }
    }

    /// Follows light that reaches `front` along `direction` through a `ghost`. Returns the `view` of
    /// [`Self::sample_ray`] at which it lands, unless `is_wanted` refuses that, and what an irradiance of 1 across the ray
    /// adds to the integral of the picture over `view`.
    pub fn trace_inwards(
        &self,
        (wave, ghost): (&LensWave, Ghost),
        (front, direction): (FrontPoint, DVec3),
        is_wanted: &dyn Fn(DVec2) -> bool,
    ) -> Option<(DVec2, f64)> {
        let (ray, image) = (Ray { origin: front.point / self.units_per_mm, direction }, self.system.image());
        let area = Some(front.area.dot(direction)).filter(|&area| area > 0.0)?;
        let steps =
            || ghost.steps(image).filter(|step| step.0 == image || self.physical.binary_search(&step.0).is_ok());
        let landing = self.trace((wave, &self.iris), ray, steps(), &mut |_| {})?;
        let view = Some(-landing.local / self.focal_length_mm)
            .filter(|&view| landing.ray.direction.z > 0.0 && is_wanted(view))?;
        // Most rays are blocked, so the costly part waits until one has come through.
        let mut light = LensTransmittance::along(direction);
        self.trace((wave, &self.iris), ray, steps(), &mut |hit| light.apply(&self.system, wave, hit))?;
        Some((view, light.total() * area / (self.focal_length_mm.powi(2) * self.central_irradiance)))
    }
}
