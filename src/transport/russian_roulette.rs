//! Russian roulette by path length, which ends light that is trapped where nothing absorbs it. Russian roulette by
//! throughput is in `Throughput::russian_roulette`.
//!
//! Each time that a long path doubles its length it may be terminated, and the survivors are weighted up to carry the
//! light of the others, so there is no bias. A path that is fading, or that is making progress as along a fibre, is
//! exempt.
//!
//! In an unbounded fog a path also plays as it moves away from the scene. Its chance of coming back falls as the inverse
//! of its distance, and so does its chance of having survived.

use crate::math::DVec3;
use crate::sampling::Rng;
use crate::scene::Settings;

/// The amounts that each kind of scattering event adds to a path's weighted length. A medium that fills a solid lets
/// all its light out in the end, but may take many thousands of events to do so. An unbounded medium never does.
const LENGTH_IN_BOUNDED_MEDIUM: u64 = 1024;
const LENGTH_AT_SURFACE: u64 = 64 * LENGTH_IN_BOUNDED_MEDIUM;
const LENGTH_IN_UNBOUNDED_MEDIUM: u64 = 256 * LENGTH_IN_BOUNDED_MEDIUM;
/// The least length that a specular or glossy surface adds to a rare path. See `LengthRoulette::length_at_specular`.
const MIN_LENGTH_AT_SURFACE: u64 = LENGTH_AT_SURFACE / 1024;

/// The weighted lengths from which a path's progress is tracked, at which it first plays roulette, and from which it
/// plays even if it is making progress.
const TRACKING_LENGTH: u64 = 16 * LENGTH_AT_SURFACE;
const FIRST_ROULETTE_LENGTH: u64 = 256 * LENGTH_AT_SURFACE;
const FORCED_ROULETTE_LENGTH: u64 = (1 << 17) * LENGTH_AT_SURFACE;
/// The number of bounces after which a path first plays roulette in a scene that
/// [traps light](crate::scene::Settings::traps_light).
pub const ROULETTE_BOUNCES_IF_TRAPPED: u32 = 32;
/// The survival probability at each doubling in a scene that traps light.
const SURVIVAL_PROBABILITY_IF_TRAPPED: f64 = 0.25;
/// The survival probability at each doubling. It is below a half, so that the mean length of a trapped path is finite:
/// three times its length at the first round.
const SURVIVAL_PROBABILITY: f64 = 0.4;
/// A path is making progress if its greatest distance from its start grows by this factor while its length doubles.
const MIN_PROGRESS_RATIO: f32 = 1.5;

/// The kind of a scattering event, which decides how much it adds to the weighted length.
#[derive(Clone, Copy, PartialEq)]
pub enum ScatteringEvent {
    /// A specular or narrowly glossy surface.
    Specular,
    Diffuse,
    /// A medium that fills a solid, with roughly the probability that a path has scattered by now.
    BoundedMedium(f64),
    UnboundedMedium,
}

/// One path's state for Russian roulette by length.
#[derive(Clone, Copy, Default)]
pub struct LengthRoulette {
    /// The path's length, as a weighted count of its scattering events.
    length: u64,
    /// The length that a specular surface adds, which is set at the path's first event in the medium of a solid. Thin
    /// haze in glass scatters few paths, but total internal reflection then holds them until they scatter again. Such
    /// paths can be afforded for as much longer as they are rare, and roulette would turn their faint glow into
    /// fireflies.
    length_at_specular: Option<u32>,
    /// The path's position when tracking of its progress began.
    start: DVec3,
    /// The greatest distance from `start` so far, and its value at the last doubling.
    max_distance: [f32; 2],
    /// The fraction of its light that the path had left at the last doubling.
    surviving_fraction: f32,
    /// The greatest distance that the path has been from the middle of the scene in an unbounded fog.
    distance_in_fog: f32,
    /// Whether the path made no progress between the last two doublings.
    pub is_stuck: bool,
}

impl LengthRoulette {
    /// Adds an `event` to the path's length, and plays Russian roulette if that is due. Returns the factor on the
    /// throughput of a survivor, or `None` if the path ends. A scene that sets `max_bounces` has no roulette by length.
    ///
    /// `progress` gives the event's position in world space and the fraction of its light that the path has left. It
    /// is called only for long paths and in fog, and must be `#[inline(always)]`.
    #[inline(always)]
    pub fn play(
        &mut self,
        settings: &Settings,
        event: ScatteringEvent,
        u: f64,
        progress: impl FnOnce() -> (DVec3, f64),
    ) -> Option<f64> {
        let (weight, is_in_fog) = (self.add_event(event), event == ScatteringEvent::UnboundedMedium);
        if weight.is_none() && !is_in_fog {
            return Some(1.0);
        }
        let ((point, surviving_fraction), mut probability) = (progress(), 1.0);
        if let Some(weight) = weight {
            let by_length = self.survival_probability((event, weight), point, surviving_fraction, settings.traps_light);
            probability = if settings.max_bounces == Settings::UNCAPPED { by_length } else { 1.0 };
        }
        if let Some(region) = settings.fog_region.filter(|_| is_in_fog) {
            let (before, now) = (region.radius.max(self.distance_in_fog.into()), point.distance(region.centre));
            (probability, self.distance_in_fog) = (probability * (before / now).min(1.0), before.max(now) as f32);
        }
        if probability >= 1.0 {
            return Some(1.0);
        }
        (Rng::new(u).independent().uniform() < probability).then(|| 1.0 / probability)
    }

    /// Marks a path that a dye has sent on. Total internal reflection may hold it for ever, and it is not rare.
    #[inline(always)]
    pub(super) fn start_from_dye(&mut self) {
        self.length_at_specular = Some(LENGTH_AT_SURFACE as u32);
    }

    /// Adds an event to the length. Returns the amount added if the path is long enough that [`Self::survival_probability`] must be
    /// called.
    #[inline(always)]
    fn add_event(&mut self, event: ScatteringEvent) -> Option<u64> {
        let weight = match event {
            ScatteringEvent::Specular => self.length_at_specular.map_or(LENGTH_AT_SURFACE, u64::from),
            ScatteringEvent::Diffuse => {
                self.length_at_specular = self.length_at_specular.and(Some(LENGTH_AT_SURFACE as u32));
                LENGTH_AT_SURFACE
            }
            ScatteringEvent::BoundedMedium(probability) => {
                let weight =
                    ((probability * LENGTH_AT_SURFACE as f64) as u64).clamp(MIN_LENGTH_AT_SURFACE, LENGTH_AT_SURFACE);
                self.length_at_specular.get_or_insert(weight as u32);
                LENGTH_IN_BOUNDED_MEDIUM
            }
            ScatteringEvent::UnboundedMedium => LENGTH_IN_UNBOUNDED_MEDIUM,
        };
        self.length += weight;
        (self.length >= TRACKING_LENGTH).then_some(weight)
    }

    /// The probability of surviving Russian roulette after the `event` that was just added, at `point`.
    /// `surviving_fraction` is the fraction of its light that the path has left.
    fn survival_probability(
        &mut self,
        (event, weight): (ScatteringEvent, u64),
        point: DVec3,
        surviving_fraction: f64,
        is_trapped: bool,
    ) -> f64 {
        let before = self.length - weight;
        if before < TRACKING_LENGTH {
            self.start = point;
        }
        self.max_distance[0] = self.max_distance[0].max(point.distance(self.start) as f32);
        if self.length.leading_zeros() == before.leading_zeros() {
            return 1.0;
        }
        let makes_progress = matches!(event, ScatteringEvent::Specular | ScatteringEvent::Diffuse)
            && self.max_distance[0] > MIN_PROGRESS_RATIO * self.max_distance[1];
        let fading = (surviving_fraction / f64::from(self.surviving_fraction)).min(1.0);
        (self.max_distance[1], self.surviving_fraction) = (self.max_distance[0], surviving_fraction as f32);
        self.is_stuck = !makes_progress && self.length >= 4 * TRACKING_LENGTH;
        if is_trapped && self.length >= u64::from(ROULETTE_BOUNCES_IF_TRAPPED) * LENGTH_AT_SURFACE {
            return (SURVIVAL_PROBABILITY_IF_TRAPPED / fading).min(1.0);
        }
        if self.length < FIRST_ROULETTE_LENGTH || (makes_progress && self.length < FORCED_ROULETTE_LENGTH) {
            1.0
        } else {
            (SURVIVAL_PROBABILITY / fading).min(1.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The probability that a path survives this many specular bounces.
    fn survival_through(bounces: u32, point: impl Fn(f64) -> DVec3, reflectance: f64) -> f64 {
        let mut roulette = LengthRoulette::default();
        let probability = |bounce: u32| match roulette.add_event(ScatteringEvent::Specular) {
            Some(weight) => roulette.survival_probability(
                (ScatteringEvent::Specular, weight),
                point(bounce.into()),
                reflectance.powi(bounce as i32),
                false,
            ),
            None => 1.0,
        };
        (1..=bounces).map(probability).product()
    }

    #[test]
    fn only_light_that_neither_fades_nor_travels_plays() {
        let between_mirrors = |bounce: f64| DVec3::new(bounce % 2.0, 1e-9 * bounce, 0.0);
        assert_eq!(survival_through(255, between_mirrors, 1.0), 1.0);
        assert!((survival_through(4096, between_mirrors, 1.0) - SURVIVAL_PROBABILITY.powi(5)).abs() < 1e-12);
        assert_eq!(survival_through(4096, between_mirrors, 0.99), 1.0);
        assert_eq!(survival_through(100_000, |bounce| DVec3::new(bounce % 2.0, 3.0 * bounce, 0.0), 1.0), 1.0);
    }
}
