//! A realistic camera lens, traced surface by surface and one wavelength at a time (after Kolb, Mitchell and Hanrahan
//! 1995).
//!
//! Lengths are millimetres. The front vertex is at the origin, and z runs from there towards the sensor. A direction
//! from the sensor is given by its slopes, as (x, y, -1).

use std::f64::consts::{PI, TAU};

use super::Iris;
use crate::geometry::Conic;
use crate::math::{Complex, DVec2, DVec3, Frame, Ray, map_array};
use crate::optics::fresnel;
use crate::spectrum::{SpectralCurve, WavelengthRange};

/// The helium d line, at which the lens is focused and its brightness is set.
pub const DESIGN_NM: f64 = 587.5618;
/// The index of the exit pupil bounds for the top edge of the sensor. Entry n is for points that lie (n / this)² half
/// heights of the sensor from the axis.
const PUPIL_BOUNDS_TO_EDGE: f64 = 24.0;
const MAX_PUPIL_BOUNDS: usize = 192;
/// The number of probe rays along each side of the grid that finds the bounds of an exit pupil.
const PROBES_PER_SIDE: u32 = 32;
/// The numbers of azimuths, and of rings at each azimuth, over which the irradiance at the centre of the sensor is
/// integrated.
const CONE_STEPS: [u32; 2] = [360, 8];
/// The least internal transmittance at the design wavelength that the exposure makes up for. A lens whose glass passes
/// less is meant for other wavelengths.
const MIN_INTERNAL_TRANSMITTANCE: f64 = 0.01;

/// One surface of a lens prescription, with the medium behind it.
#[derive(Clone, Debug)]
pub struct PrescriptionSurface {
    pub conic: Conic,
    pub vertex_z_mm: f64,
    pub semi_diameter_mm: f64,
    /// The refractive index of the medium behind the surface, on the sensor's side.
    pub index: SpectralCurve,
    /// The absorption coefficient of that medium, per millimetre.
    pub absorption_per_mm: SpectralCurve,
}

/// The transmittance of part of the lens for unpolarised light.
#[derive(Clone, Copy)]
struct LensTransmittance {
    /// The electric fields of two orthogonal polarisations. Each starts with a length of 1, and its squared length is
    /// its power.
    fields: [DVec3; 2],
    optical_depth: f64,
}

impl LensTransmittance {
    fn along(direction: DVec3) -> Self {
        let Frame { x, y, .. } = Frame::from_z(direction);
        Self { fields: [x, y], optical_depth: 0.0 }
    }

    /// Applies Fresnel's equations to a ray that is refracted from one direction to the other. `eta` is the index being
    /// entered over the index being left.
    fn refract(&mut self, [incident, refracted]: [DVec3; 2], normal: DVec3, eta: f64) {
        let reflected = fresnel::reflection(incident.dot(normal).abs(), Complex::real(eta));
        let [of_s, of_p] =
            map_array([reflected.s, reflected.p], |amplitude| (1.0 - amplitude.norm_squared()).max(0.0).sqrt());
        let across = incident.cross(normal);
        let s = if across.length_squared() > 1e-20 { across.normalize() } else { Frame::from_z(incident).x };
        let (p_before, p_after) = (incident.cross(s), refracted.cross(s));
        self.fields =
            map_array(self.fields, |field| s * (field.dot(s) * of_s) + p_after * (field.dot(p_before) * of_p));
    }

    /// The fraction of the power that is not reflected.
    fn unreflected(&self) -> f64 {
        self.fields[0].length_squared().midpoint(self.fields[1].length_squared())
    }

    /// The fraction of the power that is neither reflected nor absorbed. The optical depth is clamped, because surfaces
    /// that cross make it negative.
    fn total(&self) -> f64 {
        self.unreflected() * (-self.optical_depth.max(0.0)).exp()
    }
}

/// A ray's refraction at one surface, which it reaches from the sensor's side.
struct LensRefraction {
    surface: usize,
    /// The distance that the ray has travelled from the previous surface or the sensor, in millimetres.
    length_mm: f64,
    directions: [DVec3; 2],
    normal: DVec3,
    eta: f64,
}

/// A lens prescription: its surfaces in order from the front. The medium behind the last is air.
#[derive(Clone, Debug)]
pub struct Prescription {
    pub surfaces: Vec<PrescriptionSurface>,
    /// The index of the surface that the aperture stop lies on.
    pub stop: usize,
}

/// A paraxial ray, as it leaves the last surface.
pub struct ParaxialRay {
    pub height: f64,
    pub slope: f64,
    pub height_at_stop: f64,
}

/// The bounds of the exit pupil: a box that holds the slopes of all rays that get through the lens from one point on
/// the sensor's x axis.
#[derive(Clone, Copy, Debug)]
struct ExitPupilBounds {
    centre_slope: f64,
    half_size: DVec2,
}

#[derive(Debug)]
pub struct RealisticLens {
    prescription: Prescription,
    iris: Iris,
    sensor_z_mm: f64,
    half_height_mm: f64,
    pub focal_length_mm: f64,
    /// The number of scene units in a millimetre.
    pub units_per_mm: f64,
    exit_pupils: Vec<ExitPupilBounds>,
    /// The irradiance at the centre of the sensor, under a radiance of 1 at the design wavelength.
    central_irradiance: f64,
}

impl Prescription {
    /// Traces the paraxial ray that meets the front surface at a height of 1 with this `slope`, at the design
    /// wavelength.
    pub fn paraxial(&self, slope: f64) -> ParaxialRay {
        let (mut ray, mut z, mut index) = (ParaxialRay { height: 1.0, slope, height_at_stop: 1.0 }, 0.0, 1.0);
        for (number, element) in self.surfaces.iter().enumerate() {
            let next = element.index.at(DESIGN_NM);
            ray.height += ray.slope * (element.vertex_z_mm - z);
            ray.slope = (index * ray.slope - ray.height * element.conic.curvature * (next - index)) / next;
            if number == self.stop {
                ray.height_at_stop = ray.height;
            }
            (z, index) = (element.vertex_z_mm, next);
        }
        ray
    }

    /// Traces a ray from the sensor's side out through the front. Returns `None` if a rim or the iris blocks it.
    /// `index` gives the refractive index behind each surface.
    fn trace(&self, ray: Ray, iris: &Iris, index: impl Fn(usize) -> f64) -> Option<Ray> {
        self.trace_with(ray, iris, index, |_| {})
    }

    /// Traces a ray of one wavelength as [`Self::trace`] does, and also returns its transmittance. Reflected light is
    /// lost, so there are no ghosts.
    fn transmit(&self, ray: Ray, iris: &Iris, nm: f64) -> Option<(Ray, LensTransmittance)> {
        let mut light = LensTransmittance::along(ray.direction);
        let lose = |LensRefraction { surface, length_mm: length, directions, normal, eta }| {
            light.optical_depth += length * self.surfaces[surface].absorption_per_mm.at(nm);
            light.refract(directions, normal, eta);
        };
        let ray = self.trace_with(ray, iris, |surface| self.surfaces[surface].index.at(nm), lose)?;
        Some((ray, light))
    }

    fn trace_with(
        &self,
        mut ray: Ray,
        iris: &Iris,
        index: impl Fn(usize) -> f64,
        mut on_refraction: impl FnMut(LensRefraction),
    ) -> Option<Ray> {
        let mut index_behind = 1.0;
        for (number, PrescriptionSurface { conic, vertex_z_mm: vertex_z, semi_diameter_mm: rim_radius, .. }) in
            self.surfaces.iter().enumerate().rev()
        {
            let (local, mut found) = (Ray { origin: ray.origin - DVec3::Z * *vertex_z, ..ray }, None);
            conic.intersect(&local, [0.0, *rim_radius], |distance, rises| {
                found = found.or((!rises).then_some(distance))
            });
            let length = found?;
            let (point, normal) = conic.project(local.at(length));
            if number == self.stop && !iris.contains(point.truncate()) {
                return None;
            }
            let index_before = number.checked_sub(1).map_or(1.0, &index);
            let eta = index_before / index_behind;
            let direction = fresnel::refract(-ray.direction, normal, eta)?;
            on_refraction(LensRefraction {
                surface: number,
                length_mm: length,
                directions: [ray.direction, direction],
                normal,
                eta,
            });
            ray = Ray { origin: point + DVec3::Z * *vertex_z, direction };
            index_behind = index_before;
        }
        Some(ray)
    }
}

impl RealisticLens {
    /// Returns `None` if no light reaches the centre of the sensor.
    pub fn new(
        prescription: Prescription,
        iris: Iris,
        [sensor_z, half_height, units_per_mm]: [f64; 3],
        range: WavelengthRange,
    ) -> Option<Self> {
        let focal_length = -1.0 / prescription.paraxial(0.0).slope;
        let mut lens = Self {
            prescription,
            iris,
            sensor_z_mm: sensor_z,
            half_height_mm: half_height,
            focal_length_mm: focal_length,
            units_per_mm,
            exit_pupils: Vec::new(),
            central_irradiance: 0.0,
        };
        let indices = [DESIGN_NM, range.low_nm, range.high_nm]
            .map(|nm| lens.prescription.surfaces.iter().map(|element| element.index.at(nm)).collect::<Vec<_>>());
        let azimuths =
            (0..CONE_STEPS[0]).map(|step| DVec2::from_angle((f64::from(step) + 0.5) * TAU / f64::from(CONE_STEPS[0])));
        let cone: Vec<(DVec2, f64)> =
            azimuths.map(|azimuth| (azimuth, lens.marginal_slope(azimuth, &indices[0]))).collect();
        let [unreflected, total] = [LensTransmittance::unreflected, LensTransmittance::total]
            .map(|transmittance| lens.irradiance(&cone, transmittance));
        lens.central_irradiance = if total < MIN_INTERNAL_TRANSMITTANCE * unreflected { unreflected } else { total };
        let mut guess = ExitPupilBounds {
            centre_slope: 0.0,
            half_size: DVec2::splat(cone.iter().map(|rim| rim.1).fold(0.0, f64::max)),
        };
        while lens.exit_pupils.len() < MAX_PUPIL_BOUNDS {
            let number = lens.exit_pupils.len();
            let found = lens.bound_exit_pupil(lens.pupil_distance_mm(number), guess, &indices);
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
        (lens.central_irradiance > 1e-12).then_some(lens)
    }

    fn pupil_distance_mm(&self, pupil_index: usize) -> f64 {
        self.half_height_mm * (pupil_index as f64 / PUPIL_BOUNDS_TO_EDGE).powi(2)
    }

    fn ray_from_sensor(&self, point: DVec2, slopes: DVec2) -> Ray {
        Ray { origin: point.extend(self.sensor_z_mm), direction: slopes.extend(-1.0).normalize() }
    }

    /// The slope of the marginal ray: the steepest that gets through from the centre of the sensor, in the azimuth
    /// `azimuth`.
    fn marginal_slope(&self, azimuth: DVec2, indices: &[f64]) -> f64 {
        let (mut open, mut shut) = (0.0, PI / 2.0);
        for _ in 0..36 {
            let angle: f64 = (open + shut) / 2.0;
            let passes = self
                .prescription
                .trace(self.ray_from_sensor(DVec2::ZERO, azimuth * angle.tan()), &self.iris, |at| indices[at])
                .is_some();
            if passes { open = angle } else { shut = angle }
        }
        open.tan()
    }

    /// The irradiance at the centre of the sensor under a radiance of 1, where `transmittance` gives each ray's
    /// transmittance. `cone` holds each azimuth with the slope of its marginal ray.
    fn irradiance(&self, cone: &[(DVec2, f64)], transmittance: fn(&LensTransmittance) -> f64) -> f64 {
        let mut sum = 0.0;
        for &(azimuth, marginal_slope) in cone {
            // Equal steps in the squared sine contribute equal irradiance.
            let step =
                marginal_slope * marginal_slope / (1.0 + marginal_slope * marginal_slope) / f64::from(CONE_STEPS[1]);
            for sin2 in (0..CONE_STEPS[1]).map(|ring| (f64::from(ring) + 0.5) * step) {
                let ray = self.ray_from_sensor(DVec2::ZERO, azimuth * (sin2 / (1.0 - sin2)).sqrt());
                sum += self
                    .prescription
                    .transmit(ray, &self.iris, DESIGN_NM)
                    .map_or(0.0, |(_, light)| step * transmittance(&light));
            }
        }
        PI * sum / cone.len() as f64
    }

    /// Finds the bounds of the exit pupil for a point at `pupil_distance_mm` from the axis. The search starts about
    /// `guess`, and widens until it encloses the whole rim. The bounds hold for any rotation of the iris.
    fn bound_exit_pupil(&self, distance: f64, guess: ExitPupilBounds, indices: &[Vec<f64>]) -> Option<ExitPupilBounds> {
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
                indices.iter().any(|indices| self.prescription.trace(ray, &round, |at| indices[at]).is_some())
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
    /// The weight has a mean of 1 at the centre of the sensor, at the design wavelength.
    pub fn sample_ray(&self, view: DVec2, u: DVec2, nm: f64) -> Option<(Ray, f64)> {
        let point = -view * self.focal_length_mm;
        let (distance, outwards) = (point.length(), point.normalize_or(DVec2::X));
        let number = ((distance / self.half_height_mm).sqrt() * PUPIL_BOUNDS_TO_EDGE) as usize;
        let (inner, outer) = (self.exit_pupils.get(number)?, self.exit_pupils.get(number + 1)?);
        let along = (distance - self.pupil_distance_mm(number))
            / (self.pupil_distance_mm(number + 1) - self.pupil_distance_mm(number));
        let half_size = inner.half_size.lerp(outer.half_size, along);
        let slopes = DVec2::X * (inner.centre_slope + (outer.centre_slope - inner.centre_slope) * along)
            + (u * 2.0 - 1.0) * half_size;
        let (ray, light) =
            self.prescription.transmit(self.ray_from_sensor(point, outwards.rotate(slopes)), &self.iris, nm)?;
        let weight =
            4.0 * half_size.element_product() / ((1.0 + slopes.length_squared()).powi(2) * self.central_irradiance);
        Some((Ray { origin: ray.origin * self.units_per_mm, ..ray }, weight * light.total()))
    }

    /// The radius of the front surface, in scene units.
    pub fn front_radius(&self) -> f64 {
        self.prescription.surfaces[0].semi_diameter_mm * self.units_per_mm
    }
}
