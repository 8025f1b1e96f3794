//! Finds the angle of incidence at which a part sends the beam where it should go.
//!
//! The work is in the beam's frame, in which the beam meets the part at the origin along +z, and the part turns about y.

use std::f64::consts::{PI, TAU};

use glam::DMat3;

use super::lone_part::{LonePart, PartExit};
use crate::math::minimisation::minimise_in_interval;
use crate::math::{DVec2, DVec3, Ray};

/// The number of equal steps of incidence, from one grazing angle to the other, in which solutions are looked for.
const STEPS: i32 = 180;
/// The greatest angle, in radians, by which a beam may miss.
const TOLERANCE: f64 = 1e-5;
/// The direction of a refracted ray has the rounding error of an index in 32 bits, so a minimum is found from this far
/// on both sides of it, in radians.
const MINIMUM_SPAN: f64 = 0.002;

#[derive(Clone, Copy)]
pub enum Aim {
    /// An angle about y, in radians.
    Deviation(f64),
    MinimumDeviation,
    /// A point in the plane of x and z.
    Point(DVec3),
}

/// How a part is turned from facing the beam.
#[derive(Clone, Copy)]
pub struct Orientation {
    /// The angle about y, in radians.
    pub incidence: f64,
    /// Whether it first makes a half turn about the beam, as a prism must to turn that the other way.
    pub is_flipped: bool,
}

impl Orientation {
    pub fn beam_from_part(self) -> DMat3 {
        let sign = if self.is_flipped { -1.0 } else { 1.0 };
        DMat3::from_rotation_y(self.incidence) * DMat3::from_diagonal(DVec3::new(sign, sign, 1.0))
    }

    /// The chief ray as it leaves the `part`, in the beam's frame.
    pub fn exit(self, part: &LonePart, wavelength_nm: f64) -> Option<PartExit> {
        let turn = self.beam_from_part();
        let exit = part.exit(turn.transpose() * DVec3::Z, wavelength_nm)?;
        Some(PartExit { ray: Ray { origin: turn * exit.ray.origin, direction: turn * exit.ray.direction }, ..exit })
    }
}

/// The angle about y from +z to `direction`.
pub fn deviation(direction: DVec3) -> f64 {
    DVec2::new(direction.z, direction.x).to_angle()
}

fn incidences() -> impl Iterator<Item = f64> {
    (0..=STEPS).map(|step| (f64::from(step) / f64::from(STEPS) - 0.5) * PI * 0.999)
}

fn least_deviation(part: &LonePart, wavelength_nm: f64) -> Option<Orientation> {
    let orientation = |incidence: f64| Orientation { incidence, is_flipped: false };
    let size = |incidence: f64| {
        let exit = orientation(incidence).exit(part, wavelength_nm).filter(|exit| !exit.has_reflection);
        exit.map_or(f64::INFINITY, |exit| deviation(exit.ray.direction).abs())
    };
    let (least, best) =
        incidences().map(|incidence| (size(incidence), incidence)).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let step = PI / f64::from(STEPS);
    let slope = &mut |incidence: f64| (size(incidence + MINIMUM_SPAN) - size(incidence - MINIMUM_SPAN)).abs();
    let incidence = minimise_in_interval(slope, [best - step, best + step], 1e-9);
    (least > TOLERANCE && slope(incidence) < TOLERANCE).then(|| orientation(incidence))
}

/// The orientation that meets the `aim`, if any does.
pub fn align(part: &LonePart, aim: Aim, wavelength_nm: f64) -> Option<Orientation> {
    match aim {
        Aim::Deviation(angle) => send_beam(part, &|_| angle, wavelength_nm),
        Aim::Point(point) => send_beam(part, &|start| deviation(point - start), wavelength_nm),
        Aim::MinimumDeviation => least_deviation(part, wavelength_nm),
    }
}

/// The orientation that gives the beam the deviation which is `wanted` from the point at which it leaves. Of several, it
/// is the one with the fewest surfaces on the way, then one that is not flipped, and then the one nearest to facing the beam.
fn send_beam(part: &LonePart, wanted: &dyn Fn(DVec3) -> f64, wavelength_nm: f64) -> Option<Orientation> {
    let mut solutions = Vec::new();
    for is_flipped in [false, true] {
        let miss = |incidence: f64| {
            let exit = Orientation { incidence, is_flipped }.exit(part, wavelength_nm)?;
            Some(((deviation(exit.ray.direction) - wanted(exit.ray.origin) + PI).rem_euclid(TAU) - PI, exit))
        };
        let is_over = |incidence: f64| miss(incidence).map(|miss| miss.0 > 0.0);
        let scan: Vec<(f64, Option<bool>)> = incidences().map(|incidence| (incidence, is_over(incidence))).collect();
        let mut candidates = vec![0.0];
        // Bisection finds a change of sign, which may lie just short of where the beam is lost.
        for &[mut first, mut second] in scan.array_windows().filter(|[first, second]| first.1 != second.1) {
            if first.1.is_none() {
                std::mem::swap(&mut first, &mut second);
            }
            for _ in 0..45 {
                let middle = first.0.midpoint(second.0);
                (if is_over(middle) == first.1 { &mut first } else { &mut second }).0 = middle;
            }
            candidates.push(first.0);
        }
        for incidence in candidates {
            let met = miss(incidence).filter(|(angle, exit)| angle.hypot(exit.ray.direction.y) < TOLERANCE);
            solutions.extend(met.map(|(_, exit)| (exit.hit_count, Orientation { incidence, is_flipped })));
        }
    }
    let rank = |&(hits, own): &(usize, Orientation)| (hits, own.is_flipped, own.incidence.abs().to_bits());
    solutions.into_iter().min_by_key(rank).map(|solution| solution.1)
}
