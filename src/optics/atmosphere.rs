//! The radiance and the polarisation of the clear sky at one wavelength, from the transfer of light through air and haze.
//!
//! Light that has been scattered once is found along rays through a spherical atmosphere. The rest comes from successive
//! orders of scattering in flat layers (van de Hulst 1948). Polarisation is held as a coherency matrix in three dimensions,
//! on which a dipole's scattering is only a projection. Up is +y, the sun lies in the plane of x and y, and a direction
//! points to where the light comes from.

use std::f64::consts::PI;

use glam::DMat3;

use super::phase::henyey_greenstein;
use crate::math::{DVec2, DVec3};

const EARTH_RADIUS_KM: f64 = 6371.0;
/// The scale heights of air and of haze. Every pair of numbers here is in that order.
const SCALE_HEIGHTS_KM: DVec2 = DVec2::new(8.0, 1.5);
const ALTITUDES_KM: [f64; 19] =
    [0.0, 0.1, 0.3, 0.6, 1.0, 1.5, 2.2, 3.2, 4.5, 6.0, 8.0, 11.0, 15.0, 20.0, 26.0, 34.0, 45.0, 60.0, 120.0];
const LAYERS: usize = ALTITUDES_KM.len() - 1;
/// The asymmetry parameter and the single-scattering albedo of rural haze.
const HAZE_ASYMMETRY: f64 = 0.7;
const HAZE_ALBEDO: f64 = 0.94;
/// The share of the scattering of air that is a dipole's. The rest is isotropic, for a depolarisation ratio of 0.028.
const DIPOLE_SHARE: f64 = 0.9586;
/// The discrete ordinates: the elevations in each hemisphere, and the azimuths on one side of the sun.
const ELEVATIONS: usize = 8;
const AZIMUTHS: usize = 8;
const ORDINATES: usize = 2 * ELEVATIONS * AZIMUTHS;
/// The orders end with one that adds less than this share of the light.
const LAST_ORDER_SHARE: f64 = 1e-3;

/// The vertical optical depths of air and of haze. Air's is that of Bird and Riordan (1984), eq. 2-4. Haze follows
/// Ångström's law, with the `turbidity` of Preetham, Shirley and Smits (1999).
pub fn optical_depths(nm: f64, turbidity: f64) -> DVec2 {
    let um = nm / 1000.0;
    DVec2::new(1.0 / (um.powi(4) * (115.6406 - 1.3366 / (um * um))), 0.04608 * (turbidity - 1.0) * um.powf(-1.3))
}

/// The amounts of air and of haze on a ray that leaves an altitude with this cosine to the zenith, over those in a vertical
/// column, by Chapman's function (1931). They are infinite if the ray meets the ground.
pub fn air_masses(altitude_km: f64, cos_zenith: f64) -> DVec2 {
    let upwards = |altitude_km: f64, cos: f64| {
        SCALE_HEIGHTS_KM.map(|height| {
            let half = (EARTH_RADIUS_KM + altitude_km) / (2.0 * height);
            let x = half.sqrt() * cos;
            let scaled_erfc =
                if x < 20.0 { (x * x).exp() * libm::erfc(x) } else { (1.0 - 0.5 / (x * x)) / (x * PI.sqrt()) };
            (PI * half).sqrt() * scaled_erfc * (-altitude_km / height).exp()
        })
    };
    let lowest_km = (EARTH_RADIUS_KM + altitude_km) * (1.0 - cos_zenith * cos_zenith).sqrt() - EARTH_RADIUS_KM;
    match () {
        () if cos_zenith >= 0.0 => upwards(altitude_km, cos_zenith),
        () if lowest_km < 0.0 => DVec2::INFINITY,
        () => 2.0 * upwards(lowest_km, 0.0) - upwards(altitude_km, -cos_zenith),
    }
}

fn transmittance(depths: DVec2, air_masses: DVec2) -> f64 {
    if air_masses.is_finite() { (-depths.dot(air_masses)).exp() } else { 0.0 }
}

/// The mean of exp(-x) from 0 to `depth`.
fn mean_transmittance(depth: f64) -> f64 {
    if depth > 1e-9 { -(-depth).exp_m1() / depth } else { 1.0 }
}

/// The coherency matrix of unpolarised light of unit radiance.
fn unpolarised(direction: DVec3) -> DMat3 {
    let outer = DMat3::from_cols(direction * direction.x, direction * direction.y, direction * direction.z);
    (DMat3::IDENTITY - outer) * 0.5
}

fn trace(matrix: &DMat3) -> f64 {
    matrix.x_axis.x + matrix.y_axis.y + matrix.z_axis.z
}

/// What air scatters into a `direction` of light whose coherency matrices have this `integral` over the sphere.
fn scattered_by_air(integral: &DMat3, direction: DVec3) -> DMat3 {
    let half = unpolarised(direction);
    half * *integral * half * (1.5 * DIPOLE_SHARE / PI) + half * ((1.0 - DIPOLE_SHARE) * trace(integral) / (4.0 * PI))
}

/// The discrete ordinates, which stand for their mirror images in the sun's plane too.
pub struct Ordinates {
    /// Each direction with its solid angle. Those from above come first, and elevations are closer near the horizon.
    directions: Vec<(DVec3, f64)>,
    /// For each ordinate, the radiance that haze scatters into it for a unit of radiance along each other.
    haze: Vec<Vec<f64>>,
    sun: DVec3,
    /// The same for a unit of the sun's irradiance.
    haze_of_sun: Vec<f64>,
}

impl Ordinates {
    pub fn new(sun: DVec3) -> Self {
        let ordinate = |index: usize| {
            let root = ((index / AZIMUTHS % ELEVATIONS) as f64 + 0.5) / ELEVATIONS as f64;
            let up = root * root * if index < ORDINATES / 2 { 1.0 } else { -1.0 };
            let level =
                DVec2::from_angle(PI * ((index % AZIMUTHS) as f64 + 0.5) / AZIMUTHS as f64) * (1.0 - up * up).sqrt();
            (DVec3::new(level.x, up, level.y), 4.0 * PI * root / (ELEVATIONS * AZIMUTHS) as f64)
        };
        let directions = Vec::from_iter((0..ORDINATES).map(ordinate));
        // Normalising the phase function on the ordinates keeps the energy.
        let phases = |from: DVec3| {
            let phase = |to: DVec3| henyey_greenstein(HAZE_ASYMMETRY, from.dot(to));
            let values = Vec::from_iter(directions.iter().map(|own| phase(own.0) + phase(own.0.with_z(-own.0.z))));
            let total: f64 = values.iter().zip(&directions).map(|(value, own)| value * own.1).sum();
            Vec::from_iter(values.into_iter().map(|value| value / total))
        };
        let columns = Vec::from_iter(directions.iter().map(|own| phases(own.0)));
        let row = |to: usize| columns.iter().zip(&directions).map(|(column, from)| column[to] * from.1).collect();
        Self { haze: (0..ORDINATES).map(row).collect(), haze_of_sun: phases(sun), directions, sun }
    }

    /// The irradiance of a level surface from these radiances of one hemisphere.
    fn irradiance(&self, radiances: &[DMat3]) -> f64 {
        let weighted =
            radiances.iter().zip(&self.directions).map(|(own, (direction, angle))| (trace(own), direction.y * angle));
        let sums: DVec2 = weighted.map(|(radiance, weight)| DVec2::new(radiance, 1.0) * weight).sum();
        PI * sums.x / sums.y
    }
}

/// The light that a layer scatters.
#[derive(Clone)]
struct LayerLight {
    /// The integral of the coherency matrix over the sphere.
    integral: DMat3,
    /// The radiance that haze scatters into each ordinate.
    haze: Vec<f64>,
}

/// One stretch of a ray from the ground.
pub struct RayStep {
    layer: usize,
    amounts: DVec2,
    to_sun: DVec2,
}

/// The stretches of the ray in a `direction` above the horizon, which are the same at all wavelengths.
pub fn ray_steps(direction: DVec3, sun: DVec3) -> Vec<RayStep> {
    const STEPS_PER_LAYER: usize = 2;
    let zenith_at = |altitude_km: f64| {
        let along = EARTH_RADIUS_KM * direction.y;
        let distance = (along * along + altitude_km * (altitude_km + 2.0 * EARTH_RADIUS_KM)).sqrt() - along;
        (DVec3::Y * EARTH_RADIUS_KM + direction * distance).normalize()
    };
    let step = |number: usize| {
        let layer = number / STEPS_PER_LAYER;
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|along| {
            let fraction = ((number % STEPS_PER_LAYER) as f64 + along) / STEPS_PER_LAYER as f64;
            ALTITUDES_KM[layer]
                + fraction * fraction.powi((layer == 0).into()) * (ALTITUDES_KM[layer + 1] - ALTITUDES_KM[layer])
        });
        let towards =
            |target: DVec3, altitude_km: f64| air_masses(altitude_km, zenith_at(altitude_km).dot(target).min(1.0));
        RayStep { layer, amounts: towards(direction, start) - towards(direction, end), to_sun: towards(sun, middle) }
    };
    (0..LAYERS * STEPS_PER_LAYER).map(step).collect()
}

/// The light of the sky, for a sun of unit irradiance above the atmosphere.
pub struct Skylight {
    depths: DVec2,
    sun: DVec3,
    /// What each layer scatters of light that has been scattered before.
    layers: Vec<LayerLight>,
    /// The irradiance of level ground by the sky alone, and the radiance of the ground.
    pub irradiance: f64,
    pub ground_radiance: f64,
}

impl Skylight {
    /// Solves an atmosphere with these optical `depths`, over a Lambertian ground of this `reflectance`.
    pub fn new(ordinates: &Ordinates, depths: DVec2, reflectance: f64) -> Self {
        let (sun, above) = (ordinates.sun, |at: usize| (-ALTITUDES_KM[at] / SCALE_HEIGHTS_KM).exp() * depths);
        let sunlit = |at: usize| transmittance(depths, air_masses(ALTITUDES_KM[at], sun.y));
        let of_sun = |layer: usize| {
            let (low, high) = (sunlit(layer), sunlit(layer + 1));
            let mean = if low > 0.0 { high * mean_transmittance((high / low).ln()) } else { high / 4.0 };
            LayerLight {
                integral: unpolarised(sun) * mean,
                haze: ordinates.haze_of_sun.iter().map(|own| own * mean).collect(),
            }
        };
        let (mut sources, mut direct) = (Vec::from_iter((0..LAYERS).map(of_sun)), sunlit(0) * sun.y.max(0.0));
        let dark = LayerLight { integral: DMat3::ZERO, haze: vec![0.0; ORDINATES] };
        let mut sky = Self { depths, sun, layers: vec![dark; LAYERS], irradiance: 0.0, ground_radiance: 0.0 };
        loop {
            let (mut means, mut radiances) = (vec![[DMat3::ZERO; ORDINATES]; LAYERS], [DMat3::ZERO; ORDINATES / 2]);
            let mut sweep = |radiances: &mut [DMat3], first: usize, layer: usize| {
                let (own, source) = (above(layer) - above(layer + 1), &sources[layer]);
                let shares = own * DVec2::new(1.0, HAZE_ALBEDO) / own.element_sum();
                for (at, radiance) in (first..).zip(radiances) {
                    let direction = ordinates.directions[at].0;
                    let emitted = scattered_by_air(&source.integral, direction) * shares.x
                        + unpolarised(direction) * (source.haze[at] * shares.y);
                    let (depth, excess) = (own.element_sum() / direction.y.abs(), *radiance - emitted);
                    (means[layer][at], *radiance) =
                        (emitted + excess * mean_transmittance(depth), emitted + excess * (-depth).exp());
                }
            };
            (0..LAYERS).rev().for_each(|layer| sweep(&mut radiances, 0, layer));
            let irradiance = ordinates.irradiance(&radiances);
            let ground_radiance = reflectance * (std::mem::take(&mut direct) + irradiance) / PI;
            radiances =
                std::array::from_fn(|at| unpolarised(ordinates.directions[ORDINATES / 2 + at].0) * ground_radiance);
            (0..LAYERS).for_each(|layer| sweep(&mut radiances, ORDINATES / 2, layer));
            for ((source, sum), means) in sources.iter_mut().zip(&mut sky.layers).zip(&means) {
                let integral: DMat3 =
                    means.iter().zip(&ordinates.directions).map(|(own, ordinate)| *own * ordinate.1).sum();
                let (mirror, scalars) = (DMat3::from_diagonal(DVec3::new(1.0, 1.0, -1.0)), means.each_ref().map(trace));
                source.integral = (integral + mirror * integral * mirror) * 0.5;
                sum.integral += source.integral;
                for ((own, sum), row) in source.haze.iter_mut().zip(&mut sum.haze).zip(&ordinates.haze) {
                    *own = row.iter().zip(&scalars).map(|(weight, radiance)| weight * radiance).sum();
                    *sum += *own;
                }
            }
            (sky.irradiance, sky.ground_radiance) =
                (sky.irradiance + irradiance, sky.ground_radiance + ground_radiance);
            if irradiance <= LAST_ORDER_SHARE * sky.irradiance {
                return sky;
            }
        }
    }

    /// The coherency matrix of the light from a `direction` above the horizon, which has these [`ray_steps`].
    pub fn coherency(&self, direction: DVec3, steps: &[RayStep]) -> DMat3 {
        let place = DVec2::new(
            direction.z.abs().atan2(direction.x) / PI * AZIMUTHS as f64,
            direction.y.sqrt() * ELEVATIONS as f64,
        );
        let place = (place - 0.5).clamp(DVec2::ZERO, DVec2::new(AZIMUTHS as f64, ELEVATIONS as f64) - 1.000_001);
        let (corner, along) = (place.y as usize * AZIMUTHS + place.x as usize, place.fract());
        let (mut integral, mut haze, mut sunlit, mut visible) = (DMat3::ZERO, 0.0, DVec2::ZERO, 1.0);
        for RayStep { layer, amounts, to_sun } in steps {
            let (depths, layer) = (self.depths * amounts, &self.layers[*layer]);
            let weights = depths * DVec2::new(1.0, HAZE_ALBEDO) * (visible * mean_transmittance(depths.element_sum()));
            let in_row = |at: usize| layer.haze[at] * (1.0 - along.x) + layer.haze[at + 1] * along.x;
            haze += weights.y * (in_row(corner) * (1.0 - along.y) + in_row(corner + AZIMUTHS) * along.y);
            integral += layer.integral * weights.x;
            sunlit += weights * transmittance(self.depths, *to_sun);
            visible *= (-depths.element_sum()).exp();
        }
        haze += sunlit.y * henyey_greenstein(HAZE_ASYMMETRY, direction.dot(self.sun));
        scattered_by_air(&(integral + unpolarised(self.sun) * sunlit.x), direction) + unpolarised(direction) * haze
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn air_masses_are_those_of_kasten_and_young() {
        for degrees in [0.0, 60.0, 80.0_f64] {
            let expected = 1.0 / (degrees.to_radians().cos() + 0.50572 * (96.07995 - degrees).powf(-1.6364));
            assert!((air_masses(0.0, degrees.to_radians().cos()).x / expected - 1.0).abs() < 0.008, "{degrees}");
        }
    }

    #[test]
    fn the_radiance_of_the_sky_adds_up_to_its_irradiance() {
        for (nm, turbidity, up) in [(400.0, 1.0, 0.9), (550.0, 3.0, 0.5), (450.0, 8.0, 0.3_f64)] {
            let sun = DVec3::new((1.0 - up * up).sqrt(), up, 0.0);
            let sky = Skylight::new(&Ordinates::new(sun), optical_depths(nm, turbidity), 0.3);
            let radiance = |number: u32| {
                let local = crate::sampling::warp::cosine_hemisphere(crate::sampling::fibonacci_lattice(
                    number,
                    987,
                    DVec2::splat(0.5),
                ));
                let direction = DVec3::new(local.x, local.z, local.y);
                trace(&sky.coherency(direction, &ray_steps(direction, sun)))
            };
            let irradiance = PI * (0..987).map(radiance).sum::<f64>() / 987.0;
            assert!((irradiance / sky.irradiance - 1.0).abs() < 0.02, "{irradiance} against {}", sky.irradiance);
        }
    }
}
