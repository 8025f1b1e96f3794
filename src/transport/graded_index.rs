//! Curved rays in a graded-index medium. The ray equation, d(n t)/ds = ∇n, is integrated by the leapfrog method, so that a ray
//! is a chain of short chords. A passage through such a medium is one specular event, and no shadow ray can make it,
//! unless it is nearly straight.

use super::free_flight::FreeFlight;
use super::path_state::PathState;
use super::tracer::Tracer;
use crate::math::{DVec3, Ray};
use crate::simd::Simd;

/// A ray goes straight to a surface that is less than this fraction of a step beyond where it has been turned for.
const LAST_STEP_FRACTION: f64 = 1e-3;

/// One straight stretch of a curved ray.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub length: f64,
    /// The direction of the next chord, or `None` if this one ends at a surface.
    pub next_direction: Option<DVec3>,
    /// The squared ratio of the index at its start to that at its end.
    pub solid_angle_ratio: f64,
    /// Whether no shadow ray can stand for it.
    pub is_specular: bool,
}

impl<S: Simd> PathState<S> {
    /// Starts the next chord if the path is in a graded medium. Its ray meets a surface at the distance `t_max`. The throughput
    /// follows n² if it `is_radiance`, and a power does not.
    #[inline(always)]
    pub(super) fn start_chord(
        &mut self,
        tracer: &Tracer<S>,
        t_max: f64,
        flight: &mut FreeFlight,
        is_radiance: bool,
    ) -> Option<Chord> {
        if !tracer.scene.is_graded(&self.near_media) || t_max.is_infinite() {
            return None;
        }
        let is_first = flight.turned_length.is_none();
        let chord = self.next_chord(tracer, t_max, flight)?;
        self.bounces += u32::from(is_first && chord.is_specular);
        if is_radiance {
            self.throughput.attenuate(tracer.spectra.splat(chord.solid_angle_ratio));
            self.throughput.exclude_from_roulette(chord.solid_angle_ratio);
        }
        Some(chord)
    }

    #[inline(never)]
    fn next_chord(&self, tracer: &Tracer<S>, t_max: f64, flight: &mut FreeFlight) -> Option<Chord> {
        let (solid, ray) = (tracer.scene.graded_solid(&self.near_media)?, self.ray);
        let (turned, whole) = (flight.turned_length.take().map_or(0.0, f64::from), solid.step(ray.direction));
        let step = whole.min(t_max - turned);
        let is_last = step <= LAST_STEP_FRACTION * whole.min(t_max);
        let length = if is_last { t_max } else { turned + step / 2.0 };
        let (point, mut next_direction) = (ray.at(length), None);
        let factor = solid.factor(point);
        if !is_last {
            let kick = solid.gradient(point, ray.direction * step) * step;
            next_direction = Some((ray.direction * (factor - kick.dot(ray.direction) / 2.0) + kick).normalize());
            flight.turned_length = Some((step / 2.0) as f32);
        }
        let solid_angle_ratio = (solid.factor(ray.origin) / factor).powi(2);
        Some(Chord { length, next_direction, solid_angle_ratio, is_specular: !solid.is_nearly_straight(ray.direction) })
    }

    /// Goes to the end of a `chord` and turns there, unless it ends at a surface. Returns whether it has turned. The polarisation is
    /// carried along parallel to itself (Rytov 1938).
    #[inline(always)]
    pub(super) fn turn_after(&mut self, tracer: &mut Tracer<S>, chord: Option<Chord>) -> bool {
        let Some(Chord { length, next_direction: Some(direction), .. }) = chord else { return false };
        if let Some(slot) = self.polarisation_slot {
            let (polarisation, halfway) = (tracer.polarisation(slot), (self.ray.direction + direction).normalize());
            polarisation.set_frame(direction, polarisation.axis().reflect(halfway));
        }
        (self.ray, self.origin_offset) = (Ray { origin: self.ray.at(length), direction }, -1.0);
        true
    }
}
