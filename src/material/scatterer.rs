//! A BSDF in world space, as a path uses it.
//!
//! This is the one place that knows that a camera path carries radiance, which is multiplied by (n_from / n_to)²
//! when it crosses a surface, and that the shading normal may differ from the true one. A light path carries power,
//! and takes its factors from the camera path that runs the other way, so that the two always agree.

use super::crystal::Cleavage;
use super::{Bsdf, Choice, Lobe, Lobes, Order, Outcome, Response, Scatter, Sides};
use crate::math::{DVec3, Frame, Real};
use crate::optics::crystal::Uniaxial;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd};

/// Keeps a path that arrives along the surface from dividing by zero.
const LEAST_COSINE: f64 = 1e-7;

#[derive(Clone, Copy)]
pub struct Scatterer<S: Simd, B> {
    bsdf: B,
    sides: Sides<S>,
    frame: Frame,
    /// The true normal, on the side that the path comes from.
    normal: DVec3,
    smooth_normal: Option<DVec3>,
    /// In `frame`.
    incident: DVec3,
}

impl<S: Simd, B: Lobes<S>> Scatterer<S, B> {
    /// `normal` is on the side of `incident`, which points back along the path; `smooth_normal` is on either.
    /// The local x axis follows `tangent`, for a material that needs one.
    #[inline(always)]
    pub fn new(
        bsdf: B,
        sides: Sides<S>,
        incident: DVec3,
        normal: DVec3,
        smooth_normal: Option<DVec3>,
        tangent: Option<DVec3>,
    ) -> Self {
        // Near a silhouette the smooth normal can face away from the path, and then the true one serves.
        let facing = smooth_normal.map(|smooth| smooth * smooth.dot(normal).signum());
        let up = facing.filter(|smooth| smooth.dot(incident) > 0.0).unwrap_or(normal);
        let frame = if let Some(tangent) = tangent { Frame::with_tangent(up, tangent) } else { Frame::about(up) };
        let local = frame.local(incident);
        Self { bsdf, sides, frame, normal, smooth_normal, incident: local.with_z(local.z.max(LEAST_COSINE)) }
    }

    #[inline(always)]
    pub fn bsdf(&self) -> &B {
        &self.bsdf
    }

    #[inline(always)]
    pub fn crosses(&self, direction: DVec3) -> bool {
        direction.dot(self.normal) < 0.0
    }

    /// The factor on radiance for a path that crosses the surface.
    #[inline(always)]
    pub fn crossing_scale(&self) -> Lanes<S> {
        (self.sides.near / self.sides.far).squared()
    }

    #[inline(always)]
    fn scaled(&self, response: Response<S>, local: DVec3) -> Response<S> {
        if local.z < 0.0 { Response { value: response.value * self.crossing_scale(), ..response } } else { response }
    }

    /// A smooth normal can send light to the wrong side of the true surface. A sharp ray is folded back, so that
    /// glass and mirrors lose nothing.
    #[inline(always)]
    fn sharp_direction(&self, local: DVec3) -> DVec3 {
        let direction = self.frame.world(local).normalize();
        if self.crosses(direction) == (local.z < 0.0) { direction } else { direction.reflect(self.normal) }
    }

    #[inline(always)]
    pub fn respond(&self, simd: S, direction: DVec3) -> Option<Response<S>> {
        let local = self.frame.local(direction);
        if self.crosses(direction) != (local.z < 0.0) {
            return None;
        }
        Some(self.scaled(self.bsdf.respond(simd, self.incident, local)?, local))
    }

    /// The size of the cosine between `direction` and the true normal.
    #[inline(always)]
    pub fn cosine(&self, direction: DVec3) -> f64 {
        direction.dot(self.normal).abs().max(LEAST_COSINE)
    }

    /// What [`Self::respond`] would give a path that arrives from `direction` and leaves back along this one.
    #[inline(always)]
    pub fn respond_reversed(&self, simd: S, direction: DVec3) -> Option<Response<S>> {
        let crosses = self.crosses(direction);
        if !crosses && self.smooth_normal.is_none() {
            let local = self.frame.local(direction);
            return self.bsdf.respond(simd, local.with_z(local.z.max(LEAST_COSINE)), self.incident);
        }
        let (bsdf, sides, normal) = if crosses {
            (self.bsdf.flipped(), self.sides.flipped(), -self.normal)
        } else {
            (self.bsdf, self.sides, self.normal)
        };
        Self::new(bsdf, sides, direction, normal, self.smooth_normal, Some(self.frame.x))
            .respond(simd, self.frame.world(self.incident))
    }

    /// The factor on the radiance that [`Self::respond_reversed`] gives, which makes it intensity per unit of power.
    #[inline(always)]
    pub fn foreshortening(&self, direction: DVec3) -> f64 {
        self.cosine(direction) / self.cosine(self.frame.world(self.incident))
    }

    /// What the power of a sharp ray along `direction` gains from a smooth normal (Veach's thesis, section 5.3).
    #[inline(always)]
    pub fn smoothing_gain(&self, direction: DVec3) -> f64 {
        if self.smooth_normal.is_none() {
            return 1.0;
        }
        self.foreshortening(direction) * self.incident.z / direction.dot(self.frame.z).abs().max(LEAST_COSINE)
    }

    /// [`Self::crossing_scale`] as one number, whose inverse is exactly that of the way back.
    #[inline(always)]
    pub fn mean_crossing_scale(&self) -> f64 {
        (self.sides.near.sum() / self.sides.far.sum()).powi(2)
    }

    #[inline(always)]
    pub fn sample(&self, simd: S, choice: Choice) -> Option<Scatter<S>> {
        let Scatter { direction: local, response, lobe } = self.bsdf.sample(simd, self.incident, choice)?;
        let direction = if lobe == Lobe::Spread { self.frame.world(local) } else { self.sharp_direction(local) };
        (self.crosses(direction) == (local.z < 0.0)).then_some(Scatter {
            direction,
            response: self.scaled(response, local),
            lobe,
        })
    }

    /// See [`Lobes::polarise`].
    #[inline(always)]
    pub fn polarise(&self, simd: S, light: &mut Polarisation, direction: DVec3, lobe: Lobe) {
        if B::DEPOLARISES {
            return light.depolarise(direction);
        }
        let (frame, local) = (self.frame, self.frame.local(direction));
        let outgoing = local.with_z(if self.crosses(direction) { -local.z.abs() } else { local.z.abs() });
        light.reframe(|vector| frame.local(vector));
        self.bsdf.polarise(simd, light, self.incident, outgoing, lobe);
        light.reframe(|vector| frame.world(vector));
        light.head(direction, light.axis());
    }

    #[inline(always)]
    pub fn dispersed_direction(&self, order: Order, lane: usize) -> Option<DVec3> {
        Some(self.sharp_direction(self.bsdf.dispersed_direction(self.incident, order, lane)?))
    }
}

impl<S: Simd> Scatterer<S, Bsdf<'_, S>> {
    #[inline(always)]
    pub fn unturned(&self, simd: S) -> Option<Lanes<S>> {
        self.bsdf.unturned(simd, self.incident)
    }

    /// Makes a boundary the bare, polished face between these `media`, at which `wave` arrives.
    pub fn cleave(&mut self, simd: S, media: [Uniaxial; 2], wave: usize) {
        let (tint, pane) = match &self.bsdf {
            Bsdf::Dielectric(boundary) => (boundary.tint, boundary.pane()),
            _ => (Lanes::splat(simd, 1.0), None),
        };
        let media = media.map(|medium| Uniaxial { axis: medium.axis.map(|axis| self.frame.local(axis)), ..medium });
        self.bsdf = Bsdf::Crystal(Cleavage { media, wave, tint, pane });
    }

    /// The normal that angles are measured from.
    pub fn shading_normal(&self) -> DVec3 {
        self.frame.z
    }

    pub fn outcomes(&self, lane: usize) -> Vec<Outcome> {
        let in_world = |outcome: Outcome| Outcome { direction: self.sharp_direction(outcome.direction), ..outcome };
        self.bsdf.outcomes(self.incident, lane).into_iter().map(in_world).collect()
    }
}
