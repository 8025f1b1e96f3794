//! The random walk deep inside a dense, uniform medium such as milk, where no ray need be cast.
//!
//! A ball round the path is known to hold no surface. Within it each scattering event is only a distance and a
//! direction, and the throughput is brought up to date after several. Free flights have no memory, so a flight that
//! reaches the edge of the ball simply goes on from there.

use super::path_state::PathState;
use super::russian_roulette::ScatteringEvent;
use super::tracer::Tracer;
use crate::material::BsdfEval;
use crate::math::{DVec2, Frame, Real};
use crate::medium::{beer_lambert, sample_free_flight};
use crate::sampling::Rng;
use crate::simd::{Simd, simd};

/// The number of events after which the throughput is updated. The product of more could leave the range of `f32`.
const EVENTS_PER_UPDATE: u32 = 6;
/// The least radius of a ball that is worth a walk, and the greatest that is looked for, in mean free paths.
const MIN_RADIUS: f64 = 1.5;
const MAX_RADIUS: f64 = 64.0;

/// What has come of a walk.
pub struct DenseWalk {
    pub events: u32,
    /// The optical depth that the path has still to go down before another walk can start, or `None` if it has ended.
    pub depth_to_go: Option<f64>,
}

impl<S: Simd> PathState<S> {
    /// Continues a path that has just scattered in a medium, for as long as it is more than `min_depth` mean free paths
    /// from every surface. It ends with a ray that is still to be cast. Nothing may be gathered at the events on the way.
    #[simd]
    pub fn walk_in_dense_medium(
        &mut self,
        _: S,
        tracer: &mut Tracer<S>,
        min_depth: f64,
        roulette_threshold: f64,
    ) -> DenseWalk {
        let (scene, spectra) = (tracer.scene, tracer.spectra);
        let medium = scene.medium(&self.near_media);
        let (sigma_s, sigma_a) = (spectra.get(medium.sigma_s), spectra.get(medium.sigma_a));
        let rate = sigma_s.lane(self.throughput.hero());
        let is_uniform = medium.heterogeneous.is_none() && scene.overlapping_media(&self.near_media).nth(1).is_none();
        let is_plain = medium.fluorescence.is_none() && medium.profile.is_none();
        if !(is_uniform && is_plain && medium.phase.depolarises() && !medium.is_anisotropic() && rate > 0.0) {
            return DenseWalk { events: 0, depth_to_go: Some(f64::INFINITY) };
        }
        // The mean over the lanes makes the walk the same whichever is the hero.
        let (free_path, mut rng) = (1.0 / sigma_s.mean(), Rng::from_ray(&self.ray).independent());
        let (phase, mut ray, mut events) = (medium.phase.baked(spectra.baked), self.ray, 0);
        let depth_to_go = 'balls: loop {
            let depth = scene.world.clearance(ray.origin, (min_depth + MAX_RADIUS) * free_path) / free_path;
            if depth < min_depth + MIN_RADIUS {
                break Some(min_depth + MIN_RADIUS - depth);
            }
            let (centre, squared_radius) = (ray.origin, ((depth - min_depth) * free_path).powi(2));
            let mut is_inside = true;
            while is_inside {
                if tracer.bounces_left(self.bounces) <= EVENTS_PER_UPDATE {
                    break 'balls Some(f64::INFINITY);
                }
                let (mut length, mut count, mut relative_pdf) = (0.0, 0, spectra.splat(1.0));
                while is_inside && count < EVENTS_PER_UPDATE {
                    let mut distance = sample_free_flight(rate, rng.uniform());
                    is_inside = ray.at(distance).distance_squared(centre) < squared_radius;
                    if !is_inside {
                        let (offset, along) = (ray.origin - centre, (ray.origin - centre).dot(ray.direction));
                        distance = ((along * along + squared_radius - offset.length_squared()).max(0.0).sqrt() - along)
                            .max(0.0);
                    }
                    (ray.origin, length) = (ray.at(distance), length + distance);
                    if is_inside {
                        let local = phase.sample(0, DVec2::new(rng.uniform(), rng.uniform()));
                        ray.direction = Frame::from_z(ray.direction).to_world(local);
                        (count, relative_pdf) = (count + 1, relative_pdf * sigma_s * (1.0 / rate));
                    }
                }
                ray.direction = ray.direction.normalize();
                // Each lane's pdf is taken relative to the hero's, which cancels in the weights.
                let pdf = relative_pdf * ((spectra.splat(rate) - sigma_s) * length).min(spectra.splat(60.0)).exp();
                self.throughput.apply_sample(BsdfEval { value: pdf * beer_lambert(sigma_a, length), pdf });
                (self.bounces, events) = (self.bounces + count, events + count);
                if !self.throughput.russian_roulette(roulette_threshold, rng.uniform()) {
                    break 'balls None;
                }
                for _ in 0..count {
                    let (event, throughput) = (ScatteringEvent::BoundedMedium(1.0), &mut self.throughput);
                    match self.length_roulette.play(
                        &scene.settings,
                        event,
                        rng.uniform(),
                        #[inline(always)]
                        || (ray.origin, throughput.surviving_fraction()),
                    ) {
                        None => break 'balls None,
                        Some(1.0) => {}
                        Some(factor) => throughput.weigh_survivor(factor),
                    }
                }
            }
        };
        self.ray = ray;
        if events > 0 {
            tracer.depolarise(self, ray.direction);
        }
        DenseWalk { events, depth_to_go }
    }
}
