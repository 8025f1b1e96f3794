//! The field of a laser at its waist, as a set of modes that do not interfere.
//!
//! A beam with an M² above 1 is a Gaussian Schell-model beam. Its modes are Hermite-Gaussian, with powers that fall
//! geometrically with the order (Gori 1980; Starikov and Wolf 1982). Partly polarised light has each in two states.

use std::f64::consts::{PI, SQRT_2};

use glam::DMat2;

use super::extent::Extent;
use super::ray_transfer::ParaxialRay;
use super::sampling_plan::{ALL_MOMENTA, FieldBounds};
use super::source::{Carrier, Envelope, Plane, Probe, SampleRequest, Samples, Source, SourcePlane};
use crate::light::Laser;
use crate::math::fft::Complex32;
use crate::math::{Complex, DVec2};
use crate::optics::jones::JonesVector;
use crate::sampling::{quasirandom, warp};
use crate::{Error, parallel};

/// The beam ends this many 1/e² radii from its axis, where its amplitude is 7e-4 of that on the axis.
const CUTOFF_RADII: f64 = 2.7;
/// The modes that are left out hold less than this fraction of the power.
const MAX_LOST_POWER: f64 = 1e-3;
pub const PROBES: u32 = 1024;
pub const NODES: u32 = 200;

#[derive(Clone, Copy, Debug)]
pub struct LaserMode {
    /// The orders along x and y.
    orders: [usize; 2],
    /// Its power is the mode's fraction of the laser's.
    pub polarisation: JonesVector,
}

/// The polarisations of a `laser`, with a power of 1 in all.
fn polarisations(laser: &Laser) -> Vec<JonesVector> {
    let [s1, s2, s3] = laser.stokes;
    let states = JonesVector::principal_states([1.0, s1, s2, s3]).into_iter().filter(|state| state.1 > 1e-6);
    states.map(|(state, power)| state.scaled(Complex::real(power.sqrt()))).collect()
}

/// The modes of a `laser`, from the strongest.
pub fn modes(laser: &Laser) -> Vec<LaserMode> {
    let ratio = (laser.m_squared - 1.0) / (laser.m_squared + 1.0);
    let power = |order: usize| (1.0 - ratio).powi(2) * ratio.powi(order as i32);
    let held = |highest: usize| (0..=highest).map(|order| (order + 1) as f64 * power(order)).sum::<f64>();
    let highest = (0..usize::MAX).find(|&highest| held(highest) > 1.0 - MAX_LOST_POWER).unwrap_or(0);
    let orders = (0..=highest).flat_map(|order| (0..=order).map(move |of_y| [order - of_y, of_y]));
    let of_orders = |orders: [usize; 2]| {
        let amplitude = Complex::real((power(orders[0] + orders[1]) / held(highest)).sqrt());
        polarisations(laser).into_iter().map(move |own| LaserMode { orders, polarisation: own.scaled(amplitude) })
    };
    orders.flat_map(of_orders).collect()
}

/// The Hermite function of this `order`, whose square has an integral of 1.
fn hermite_function(order: usize, x: f64) -> f64 {
    let (mut previous, mut own) = (0.0, (-x * x / 2.0).exp() / PI.sqrt().sqrt());
    for next in (1..=order).map(|next| next as f64) {
        (previous, own) = (own, (2.0 / next).sqrt() * x * own - ((next - 1.0) / next).sqrt() * previous);
    }
    own
}

struct HermiteGaussians {
    /// The argument of the Hermite functions for each unit of length.
    scale: f64,
    modes: Vec<LaserMode>,
}

impl Envelope for HermiteGaussians {
    fn sample(&self, request: SampleRequest) -> Result<Samples, Error> {
        let LaserMode { orders, polarisation } = self.modes[request.mode];
        let field = |index: usize| {
            let at = (request.warp)(request.grid.point_of(index)) * self.scale;
            let amplitude = hermite_function(orders[0], at.x) * hermite_function(orders[1], at.y) * self.scale;
            polarisation.0.map(|part| Complex32::new((part.re * amplitude) as f32, (part.im * amplitude) as f32))
        };
        Ok(Samples { fields: parallel::from_fn(request.grid.len(), field), unresolved: 0.0 })
    }
}

/// The source at the waist of a `laser` of unit power in a medium of this `index`. Its probes sample its Wigner function.
pub fn waist(laser: &Laser, wavelength: f64, index: f64) -> Source {
    let radii = [laser.waist_radius, laser.m_squared * wavelength / (PI * laser.waist_radius)];
    let [support, band] = radii.map(|radius| Extent::centred(DVec2::splat(CUTOFF_RADII * radius)));
    let plane = Plane { origin: laser.position, frame: laser.frame };
    let site = SourcePlane { plane, carrier: Carrier { curvature: DMat2::ZERO, index }, chief: DVec2::ZERO };
    let probe = |number: u32| {
        let [u_radius, u_split, u_position, u_momentum] = quasirandom(number);
        // A quarter lie on the rim of the ball in phase space, so that whatever clips the beam is found.
        let radius = (u_radius / 0.75).min(1.0);
        let position = warp::circle(u_position) * support.half * radius * u_split.sqrt();
        let start =
            ParaxialRay { position, momentum: warp::circle(u_momentum) * band.half * radius * (1.0 - u_split).sqrt() };
        let weight = radius.powi(3) * (-2.0 * (CUTOFF_RADII * radius).powi(2)).exp();
        Some(Probe { start, ray: site.ray(start)?, weight, is_core: true })
    };
    let node =
        |number: u32| warp::disc(crate::sampling::fibonacci_lattice(number, NODES, DVec2::splat(0.5))) * support.half;
    Source {
        site,
        bounds: FieldBounds {
            support,
            band,
            is_sharp: [false; 2],
            detail_rate: DVec2::ZERO,
            passband: ALL_MOMENTA,
            index,
        },
        band,
        core_band: band,
        polarisations: polarisations(laser),
        nodes: (0..NODES).map(node).collect(),
        probes: (0..PROBES).filter_map(probe).collect(),
        cropped: Vec::new(),
        envelope: Box::new(HermiteGaussians {
            scale: SQRT_2 * laser.m_squared.sqrt() / laser.waist_radius,
            modes: modes(laser),
        }),
    }
}
