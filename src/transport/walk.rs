//! One subpath on its way through the scene.

use super::tracer::MOST_UNTURNED;
use super::{Keep, Stretch, Throughput, Tracer, Vertex};
use crate::material::{Bsdf, Lobe, Order, Response, Scatter};
use crate::math::{DVec3, Ray, Real};
use crate::medium::{Enclosure, Haze, beer_lambert, free_flight};
use crate::sampling::{Dice, mix};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// How many wavelengths go on, each on a path of its own, where dispersion parts them. They share their random
/// numbers, so that white stays white wherever they keep together.
pub const BRANCHES: usize = 3;

#[derive(Clone, Copy)]
pub struct Walk<S: Simd> {
    pub ray: Ray,
    pub throughput: Throughput<S>,
    /// Scattering events so far.
    pub bounces: u32,
    /// The solids around the ray, and those beyond the surface that it has reached.
    near: Enclosure,
    far: Enclosure,
    /// Whether a hole in a surface is a vertex too. A light path must leave its photon there, because a camera path
    /// that merges with it has already found the surface with the chance that it is not cut away.
    pub stops_at_holes: bool,
}

impl<S: Simd> Walk<S> {
    #[inline(always)]
    pub fn new(ray: Ray, enclosure: &Enclosure, throughput: Throughput<S>) -> Self {
        Self { ray, throughput, bounces: 0, near: *enclosure, far: *enclosure, stops_at_holes: false }
    }

    #[inline(always)]
    pub fn enclosure(&self, is_beyond: bool) -> &Enclosure {
        if is_beyond { &self.far } else { &self.near }
    }

    /// Goes along the ray to the next vertex, through boundaries that neither bend nor emit light, and takes what
    /// the media absorb on the way. `None` if the ray leaves the scene. `u` decides what it meets.
    #[simd]
    pub fn advance<'a>(&mut self, simd: S, tracer: &mut Tracer<'a, S>, u: f64) -> Option<Vertex<'a, S>> {
        let (model, spectra) = (tracer.model, tracer.spectra);
        let (mut dice, mut depth_left) = (Dice::new(u), None);
        tracer.stretches.clear();
        for _ in 0..MOST_UNTURNED {
            let found = tracer.nearest(&self.ray);
            let (medium, reach) = (model.medium(&self.near), found.map_or(f64::INFINITY, |found| found.hit.distance));
            if tracer.keep == Keep::All || (tracer.keep == Keep::Foggy && medium.scatters()) {
                let throughput = self.throughput.value().store();
                tracer.stretches.push(Stretch { ray: self.ray, length: reach, enclosure: self.near, throughput });
            }
            if let Some(haze) = model.haze(spectra, &self.near) {
                if let Some(distance) = self.track(simd, &haze, reach, &mut dice) {
                    return Some(Vertex::in_fog(spectra, medium, self.ray.at(distance), self.ray.direction));
                }
            } else if medium.scatters() {
                // Distances follow the hero's scattering alone, so that absorption adds no noise.
                let (scattering, depth) =
                    (spectra.get(medium.scattering), depth_left.unwrap_or_else(|| free_flight(1.0, dice.roll())));
                let rate = scattering.lane(self.throughput.hero());
                let distance = (depth / rate).min(reach);
                let unscattered = beer_lambert(scattering, distance);
                let pdf = if distance < reach { unscattered * scattering } else { unscattered };
                self.throughput
                    .apply(Response { value: pdf * beer_lambert(spectra.get(medium.absorption), distance), pdf });
                if distance < reach {
                    return Some(Vertex::in_fog(spectra, medium, self.ray.at(distance), self.ray.direction));
                }
                depth_left = Some(depth - rate * reach);
            } else if !medium.is_clear() {
                self.throughput.attenuate(model.dimming(spectra, &self.near, &self.ray, reach));
            }

            let crossing =
                model.cross(simd, &self.ray, &found?, [&mut self.near, &mut self.far], &mut tracer.scratch, &mut dice);
            let sides = crossing.sides(model, spectra, [&self.near, &self.far]);
            let scatterer = crossing.scatterer(model, spectra, sides, self.ray.direction);
            if !matches!(scatterer.bsdf(), Bsdf::Clear)
                || model.object(crossing.object).light.is_some()
                || (self.stops_at_holes && crossing.is_mixed())
            {
                if tracer.is_signing {
                    tracer.signature =
                        mix(tracer.signature ^ (u64::from(crossing.object) << 32 | u64::from(crossing.surface.part)));
                    tracer.is_signing = !scatterer.bsdf().spreads();
                }
                return Some(Vertex::Surface(crossing, scatterer));
            }
            (self.ray.origin, self.near) = (crossing.origin(true), self.far);
        }
        tracer.counts.cut_short += 1;
        self.throughput.attenuate(spectra.splat(0.0));
        None
    }

    /// Steps through `haze`, and returns the distance at which the hero scatters, if that is within `reach`. No light
    /// gets through an endless one.
    #[simd]
    fn track(&mut self, _: S, haze: &Haze<S>, reach: f64, dice: &mut Dice) -> Option<f64> {
        let (pace, mut distance) = (haze.pace(), 0.0);
        if reach.is_infinite() {
            self.throughput.attenuate(haze.spectra.splat(0.0));
        }
        let stop = loop {
            distance += free_flight(pace.rate, dice.roll());
            if distance >= reach || self.throughput.value().largest() <= 0.0 {
                break None;
            }
            let [absorption, scattering] = haze.at(self.ray.at(distance));
            let chance = scattering * (1.0 / pace.rate);
            if dice.roll() < chance.lane(self.throughput.hero()) {
                self.throughput.apply(Response { value: chance, pdf: chance });
                break Some(distance);
            }
            let (pdf, absorbed) =
                (chance.complement().at_least(0.0), (absorption - pace.least_absorption) * (1.0 / pace.rate));
            self.throughput.apply(Response { value: (pdf - absorbed).at_least(0.0), pdf });
        };
        self.throughput.attenuate(beer_lambert(pace.least_absorption, stop.unwrap_or(reach)));
        stop
    }

    /// The fraction of the irradiance from `end`, or else from far along `direction`, that `vertex` sends back along
    /// the walk as radiance, and the density with which the walk would turn that way. `None` if none gets through.
    #[inline(always)]
    pub fn gather(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        vertex: &Vertex<S>,
        direction: DVec3,
        end: Option<DVec3>,
    ) -> Option<(Lanes<S>, f64)> {
        let response = vertex.respond(simd, direction)?;
        if response.value.largest() <= 0.0 {
            return None;
        }
        let (origin, is_beyond) = vertex.departure(direction);
        Some((
            response.value * tracer.transmittance(simd, origin, self.enclosure(is_beyond), direction, end)?,
            response.pdf.mean(),
        ))
    }

    /// Takes the outcome of sampling `vertex` into the throughput. [`Self::depart`] then moves the ray.
    #[inline(always)]
    pub fn absorb(&mut self, vertex: &Vertex<S>, scatter: &Scatter<S>) {
        self.throughput.apply(scatter.response);
        self.bounces += u32::from(scatter.lobe != Lobe::Unturned);
        if let Vertex::Surface(_, scatterer) = vertex
            && scatterer.crosses(scatter.direction)
        {
            self.throughput.discount(scatterer.crossing_scale());
        }
    }

    /// The same for a walk that carries power. Returns the density with which a camera path would take a spread
    /// turn the other way, or `None` if no light goes on.
    #[inline(always)]
    pub fn absorb_power(&mut self, simd: S, vertex: &Vertex<S>, scatter: &Scatter<S>) -> Option<f64> {
        let (value, reverse_pdf) = match vertex {
            _ if scatter.lobe == Lobe::Spread => vertex.shine(simd, scatter.direction)?,
            Vertex::Surface(_, scatterer) if scatterer.crosses(scatter.direction) => {
                (scatter.response.value / scatterer.crossing_scale(), 0.0)
            }
            _ => (scatter.response.value, 0.0),
        };
        self.throughput.apply(Response { value, ..scatter.response });
        self.bounces += u32::from(scatter.lobe != Lobe::Unturned);
        Some(reverse_pdf)
    }

    /// The walk of one of the wavelengths that [`Throughput::pick_lanes`] picked, as it leaves `vertex`.
    #[inline(always)]
    pub fn branch(&self, spectra: Spectra<S>, vertex: &Vertex<S>, order: Order, picked: (usize, f64)) -> Option<Self> {
        let mut branch =
            Self { throughput: self.throughput.alone(spectra.simd, spectra.wavelengths_nm(), picked), ..*self };
        branch.depart(vertex, vertex.dispersed_direction(order, picked.0)?);
        Some(branch)
    }

    #[inline(always)]
    pub fn depart(&mut self, vertex: &Vertex<S>, direction: DVec3) {
        let (origin, is_beyond) = vertex.departure(direction);
        self.ray = Ray { origin, direction };
        if is_beyond {
            self.near = self.far;
        }
    }
}
