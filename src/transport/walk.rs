//! One subpath on its way through the scene.

use super::tracer::MOST_UNTURNED;
use super::{Keep, Stretch, Throughput, Tracer, Vertex};
use crate::material::{Bsdf, Lobe, Order, Response, Scatter};
use crate::math::{DVec3, Ray};
use crate::medium::{Enclosure, beer_lambert};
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
}

/// Not inlined, or the compiler takes the logarithm for every ray, in fog or not.
#[inline(never)]
fn optical_depth(u: f64) -> f64 {
    -(1.0 - u).ln()
}

impl<S: Simd> Walk<S> {
    #[inline(always)]
    pub fn new(ray: Ray, enclosure: &Enclosure, throughput: Throughput<S>) -> Self {
        Self { ray, throughput, bounces: 0, near: *enclosure, far: *enclosure }
    }

    #[inline(always)]
    pub fn enclosure(&self, is_beyond: bool) -> &Enclosure {
        if is_beyond { &self.far } else { &self.near }
    }

    /// Goes along the ray to the next vertex, through boundaries that neither bend nor emit light, and takes what
    /// the media absorb on the way. `None` if the ray leaves the scene. `u` decides how far it gets in fog.
    #[simd]
    pub fn advance<'a>(&mut self, simd: S, tracer: &mut Tracer<'a, S>, u: f64) -> Option<Vertex<'a, S>> {
        let (model, spectra) = (tracer.model, tracer.spectra);
        let mut depth_left = None;
        tracer.stretches.clear();
        for _ in 0..MOST_UNTURNED {
            let found = tracer.nearest(&self.ray);
            let (medium, reach) = (model.medium(&self.near), found.map_or(f64::INFINITY, |found| found.hit.distance));
            if tracer.keep == Keep::All || (tracer.keep == Keep::Foggy && medium.scatters()) {
                let throughput = self.throughput.value().store();
                tracer.stretches.push(Stretch { ray: self.ray, length: reach, enclosure: self.near, throughput });
            }
            if medium.scatters() {
                // Distances follow the hero's scattering alone, so that absorption adds no noise.
                let (scattering, depth) =
                    (spectra.get(medium.scattering), depth_left.unwrap_or_else(|| optical_depth(u)));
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
                self.throughput.attenuate(medium.transmittance(spectra, reach));
            }

            let crossing = model.cross(simd, &self.ray, &found?, [&mut self.near, &mut self.far], &mut tracer.scratch);
            let sides = crossing.sides(model, spectra, [&self.near, &self.far]);
            let scatterer = crossing.scatterer(model, spectra, sides, self.ray.direction);
            if !matches!(scatterer.bsdf(), Bsdf::Clear) || model.object(crossing.object).light.is_some() {
                return Some(Vertex::Surface(crossing, scatterer));
            }
            (self.ray.origin, self.near) = (crossing.origin(true), self.far);
        }
        tracer.counts.cut_short += 1;
        self.throughput.attenuate(spectra.splat(0.0));
        None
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
