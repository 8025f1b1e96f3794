//! The rays by which a laser's waves become light that has no phase: what matt surfaces and fog scatter.
//!
//! A ray of a wave is drawn by that wave's irradiance where it ends. It is then weighted by the irradiance of all the
//! waves that end there over their incoherent sum, which puts the fringes in.

use std::sync::Arc;

use glam::DMat2;
use smallvec::SmallVec;

use super::extent::SampleGrid;
use super::faces::{Face, MonochromaticScene};
use super::propagation::{PlaneField, Propagation, beyond_method};
use super::ray::{CoherentRay, axis_across};
use super::ray_transfer::ParaxialRay;
use super::source::{Carrier, Effort, Plane, Probe};
use super::superposition::{PointWave, stokes_of_sum};
use super::wave::{CrossSection, Wave};
use crate::light::{LaserRay, LaserRays};
use crate::math::{DVec2, DVec3, Ray};
use crate::optics::polarisation::SourcePolarisation;
use crate::sampling::{DiscreteDistribution, Rng, warp};
use crate::{Error, parallel};

/// Rays are drawn by this power of the irradiance, and waves by this power of their own, so that faint fringes are
/// smooth too.
const SAMPLING_POWER: f64 = 0.7;
/// This fraction of a wave's rays is spread evenly, so that no light is missed between the cells of its table.
const EVEN_FRACTION: f64 = 0.03;
/// The fewest and the most cells along an axis of that table.
const CELLS: [f64; 2] = [24.0, 768.0];
/// A field is kept out to this multiple of the band that its probes cover.
const TAILS: f64 = 2.5;
/// A field is not used if its power differs from that of its wave by more than this fraction.
const MAX_POWER_ERROR: f64 = 0.25;

/// The field of one mode of a wave where it ends, with a table to draw points from.
struct ModeTable {
    field: PlaneField,
    grid: SampleGrid,
    cells: DiscreteDistribution,
    power: f64,
}

/// One wave where it ends.
pub struct Landing {
    pub wave: Arc<Wave>,
    section: CrossSection,
    /// The slopes of the rays at a point are Gaussian about those of this carrier, with this root of their covariance.
    carrier: Carrier,
    spread: DMat2,
    /// There are none if the field could not be found. The probes then stand for it.
    modes: Vec<Option<ModeTable>>,
    /// The fraction of its power that the wave keeps on its way.
    pub transmittance: f64,
}

impl ModeTable {
    fn new(field: PlaneField) -> Self {
        let (moments, window) = (field.paraxial.frequency_moments, field.window);
        let counts = DVec2::new(moments.x_axis.x, moments.y_axis.y).map(f64::sqrt) * window.half * 24.0;
        let counts =
            counts.clamp(DVec2::splat(CELLS[0]), DVec2::splat(CELLS[1])).to_array().map(|count| count as usize);
        let grid = SampleGrid { extent: window, counts };
        let irradiance =
            parallel::from_fn(grid.len(), |at| field.at(grid.point_of(at)).map_or(0.0, |own| own.amplitude.power()));
        let weights = Vec::from_iter(irradiance.iter().map(|own| own.powf(SAMPLING_POWER)));
        let floor = EVEN_FRACTION * weights.iter().sum::<f64>() / grid.len() as f64;
        let power = irradiance.iter().sum::<f64>() * grid.spacing().element_product();
        Self { field, grid, cells: DiscreteDistribution::new(weights.into_iter().map(|own| own + floor)), power }
    }
}

/// The lower triangular root of a `covariance`.
fn cholesky(covariance: DMat2) -> DMat2 {
    let first = covariance.x_axis.x.max(0.0).sqrt();
    let mixed = if first > 0.0 { covariance.x_axis.y / first } else { 0.0 };
    DMat2::from_cols_array(&[first, mixed, 0.0, (covariance.y_axis.y - mixed * mixed).max(0.0).sqrt()])
}

impl Landing {
    /// The landing of a `wave` at this `distance`. With no `effort`, its rays stand for its field. They do so too if
    /// that cannot be found, unless it `is_needed`.
    pub fn new(
        scene: &MonochromaticScene,
        wave: &Arc<Wave>,
        distance: f64,
        modes: usize,
        effort: Option<Effort>,
        is_needed: bool,
    ) -> Result<Self, Error> {
        let section = wave.cross_section(wave.plane_at(distance));
        let (transfer, source) = (&section.system.transfer, &wave.source);
        let carrier = Carrier { curvature: transfer.curvature(source.divergence()), index: wave.bulk.index };
        let [of_position, of_momentum] =
            [transfer.c - carrier.curvature * transfer.a, transfer.d - carrier.curvature * transfer.b];
        let outer = |own: DVec2| DMat2::from_cols(own * own.x, own * own.y);
        let deviations = wave
            .probes
            .iter()
            .map(|own| (of_position * own.start.position + of_momentum * own.start.momentum, own.weight));
        let (squares, weight) =
            deviations.fold((DMat2::ZERO, 0.0), |sums, (own, weight)| (sums.0 + outer(own) * weight, sums.1 + weight));
        let transmittance = (-wave.bulk.extinctions(wave.frame.z)[1] * distance).exp().max(1e-30);
        let tables = |effort: Effort| -> Result<_, Error> {
            let planned = Propagation::new(scene, wave, section.plane, wave.footprint(&section, TAILS), effort)?;
            let table = |mode: usize| planned.as_ref().map(|own| own.field(scene, wave, mode).map(ModeTable::new));
            let tables: Vec<_> = (0..modes).map(|mode| table(mode).transpose()).collect::<Result<_, Error>>()?;
            let power: f64 = tables.iter().flatten().map(|own| own.power).sum();
            match (power / (wave.power * transmittance) - 1.0).abs() < MAX_POWER_ERROR {
                true => Ok(tables),
                false => Err(beyond_method("its light spreads too widely, or too unevenly, to be sampled")),
            }
        };
        Ok(Self {
            modes: match effort.map(tables) {
                Some(Ok(tables)) => tables,
                Some(Err(error)) if is_needed => return Err(error),
                _ => Vec::new(),
            },
            wave: wave.clone(),
            section,
            carrier,
            spread: cholesky(squares / weight),
            transmittance,
        })
    }

    /// The power with which each mode starts, or that of the whole wave if it has no fields.
    fn powers(&self) -> Vec<f64> {
        let of_mode = |own: &Option<ModeTable>| own.as_ref().map_or(0.0, |own| own.power / self.transmittance);
        if self.modes.is_empty() { vec![self.wave.power] } else { self.modes.iter().map(of_mode).collect() }
    }

    fn plane(&self) -> &Plane {
        &self.section.plane
    }

    /// A random ray in the part of phase space for which a `probe` stands, so that the probes do not show as dots.
    fn ray_beside(&self, scene: &MonochromaticScene, probe: &Probe, u: [f64; 4]) -> CoherentRay {
        let (source, scale) = (&self.wave.source, 2.0 / (self.wave.probes.len() as f64).sqrt());
        let [position, momentum] = [0, 2].map(|at| warp::circle(u[at]) * u[at + 1] * scale);
        let start = ParaxialRay {
            position: probe.start.position + position * source.bounds.support.half,
            momentum: probe.start.momentum + momentum * source.core_band.half,
        };
        self.wave.traced(scene, &self.wave.steps(), start).unwrap_or(probe.ray)
    }

    /// The ray through a `point` of the plane along a `direction`, from where the wave starts.
    fn ray_through(&self, scene: &MonochromaticScene, point: DVec3, direction: DVec3) -> Ray {
        let (wave, back) = (&self.wave, Ray { origin: point, direction: -direction });
        let length = wave.depth_of(point) / direction.dot(wave.frame.z);
        let on_face = wave.last_step().and_then(|step| {
            // A ray from far away would lose the digits that tell it from the face.
            let back = Ray {
                origin: back
                    .at((length - 4.0 * scene.scene.world.instance(step.face.object()?).bounds().diagonal()).max(0.0)),
                ..back
            };
            let at = scene.point_on(step.face_from_beyond(), &back)?;
            Some(at.point + at.normal * (step.ray_offset * at.normal.dot(direction).signum()))
        });
        wave.cleared(scene, Ray { origin: on_face.unwrap_or_else(|| back.at(length)), direction })
    }
}

/// Landings, with the table from which one of their modes is chosen.
pub struct Landings {
    scene: Arc<MonochromaticScene>,
    pub landings: Vec<Landing>,
    /// The landings that end on the same object as each.
    groups: Vec<Arc<[usize]>>,
    /// The landing and the mode of each choice.
    choices: Vec<(usize, usize)>,
    distribution: DiscreteDistribution,
    coherence_length: f64,
}

impl std::fmt::Debug for Landings {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Landings").field("count", &self.landings.len()).finish_non_exhaustive()
    }
}

impl Landings {
    pub fn new(scene: &Arc<MonochromaticScene>, landings: Vec<Landing>, coherence_length: f64) -> Self {
        let (mut groups, end) = (Vec::<Arc<[usize]>>::new(), |at: usize| landings[at].wave.end.face.object());
        for number in 0..landings.len() {
            let members = || (0..landings.len()).filter(|&other| end(other) == end(number)).collect();
            groups.push(
                (0..number)
                    .find(|&other| end(other) == end(number))
                    .map_or_else(members, |other| groups[other].clone()),
            );
        }
        let powers = landings
            .iter()
            .enumerate()
            .flat_map(|(at, own)| own.powers().into_iter().enumerate().map(move |(mode, power)| ((at, mode), power)));
        let (choices, powers): (Vec<_>, Vec<_>) = powers.filter(|own| own.1 > 0.0).unzip();
        let distribution = DiscreteDistribution::new(powers.into_iter().map(|own| own.powf(SAMPLING_POWER)));
        Self { scene: scene.clone(), landings, groups, choices, distribution, coherence_length }
    }

    /// The Stokes vector of one `mode` of all the waves that end with landing `number`, at a `point` and about the first
    /// of some `axes`, over the sum of their powers.
    fn interference(&self, number: usize, mode: usize, point: DVec3, axes: &[DVec3; 3]) -> Option<[f64; 4]> {
        let wave = |&other: &usize| {
            PointWave::of(&self.scene, &self.landings[other].modes.get(mode)?.as_ref()?.field, point, axes)
        };
        let mut waves: SmallVec<[PointWave; 8]> = self.groups[number].iter().filter_map(wave).collect();
        let sum = Some(waves.iter().map(PointWave::power).sum::<f64>()).filter(|&sum| sum > 0.0)?;
        Some(stokes_of_sum(&mut waves, self.coherence_length).map(|part| part / sum))
    }

    /// Draws a ray, and returns it with the index of its landing.
    pub fn sample_landing(&self, u: [f64; 5]) -> Option<(usize, LaserRay)> {
        let (choice, u_cell) = Some(&self.distribution).filter(|_| !self.choices.is_empty())?.sample(u[0]);
        let ((number, mode), probability) = (self.choices[choice], self.distribution.probability(choice));
        let (landing, scene) = (&self.landings[number], &*self.scene);
        let (wave, plane) = (&*landing.wave, landing.plane());
        let reach = |ray: &Ray| match wave.end.is_mask || wave.end.face.is_polished() {
            true => wave.end.length.max(0.0) * (1.0 + 1e-6) + scene.wavelength - wave.depth_of(ray.origin),
            false => f64::INFINITY,
        };
        let Some(table) = landing.modes.get(mode).and_then(Option::as_ref) else {
            let probe = &wave.probes[(u_cell * wave.probes.len() as f64) as usize];
            let power = wave.power_of(probe) * wave.probes.len() as f64
                / wave.probes.iter().map(|own| wave.power_of(own)).sum::<f64>();
            let CoherentRay { ray, axis, .. } = landing.ray_beside(scene, probe, [u[1], u[2], u[3], u[4]]);
            let (ray, polarisation) = (wave.cleared(scene, ray), SourcePolarisation { axis, stokes: [0.0; 3] });
            return Some((
                number,
                LaserRay { ray, reach: reach(&ray), power: wave.power * power / probability, polarisation },
            ));
        };
        let cell = table.cells.sample(u_cell).0;
        let position = table.grid.point_of(cell) + (DVec2::new(u[1], u[2]) - 0.5) * table.grid.spacing();
        let local = table.field.at(position)?;
        let power = local.amplitude.power() * table.grid.spacing().element_product() / table.cells.probability(cell);
        let deviation = warp::circle(u[3]) * (-2.0 * (1.0 - Rng::new(u[4]).uniform()).ln()).sqrt();
        let direction =
            plane.direction(landing.carrier.momentum(position) + landing.spread * deviation, landing.carrier.index)?;

        // On a tilted surface the fringes are those of the point at which the ray lands.
        let (point, normal) = (plane.point(position), wave.end.normal);
        let to_surface = (plane.origin - point).dot(normal) / direction.dot(normal);
        let is_near = to_surface.abs() < 10.0 * table.field.depth_of_field(scene.wavelength);
        let x = axis_across(&plane.frame, direction);
        let axes = [x, direction.cross(x), direction];
        let on_surface =
            is_near.then(|| self.interference(number, mode, point + direction * to_surface, &axes)).flatten();
        let [gain, s1, s2, s3] = on_surface.or_else(|| self.interference(number, mode, point, &axes))?;
        let ray = landing.ray_through(scene, point, direction);
        let is_bounded = wave.end.face.is_polished() || wave.end.is_mask;
        let tilt =
            if is_bounded && to_surface.is_finite() { to_surface.max(0.0) + 0.1 * position.length() } else { 0.0 };
        let polarisation = SourcePolarisation { axis: x, stokes: [s1, s2, s3].map(|part| part / gain) };
        let power = power * gain / (probability * landing.transmittance);
        (power > 0.0).then_some((
            number,
            LaserRay { ray, reach: reach(&ray) / direction.dot(plane.frame.z) + tilt, power, polarisation },
        ))
    }

    /// The fraction of the laser's power that ends on each matt object, or that leaves the scene for `None`.
    pub fn ended_power(&self, rays: u32) -> Vec<(Option<u32>, f64)> {
        let end = |number: usize| {
            let [a, b, c, d] = crate::sampling::quasirandom(number as u32);
            let (number, own) = self.sample_landing([(number as f64 + 0.5) / f64::from(rays), a, b, c, d])?;
            let (landing, found) = (&self.landings[number], self.scene.hit(&own.ray, own.reach));
            let object = match found.map(|found| self.scene.face_of(&own.ray, &found).0) {
                Some(Face::Matt(object)) => Some(object),
                None if own.reach.is_infinite() => None,
                _ => return None,
            };
            let kept = if object.is_none() && landing.wave.bulk.extinctions(own.ray.direction)[1] > 0.0 {
                0.0
            } else {
                landing.transmittance
            };
            Some((object, own.power * kept / f64::from(rays)))
        };
        parallel::from_fn(rays as usize, end).into_iter().flatten().collect()
    }
}

impl LaserRays for Landings {
    fn sample(&self, u: [f64; 5]) -> Option<LaserRay> {
        self.sample_landing(u).map(|own| own.1)
    }
}
