//! Decides which waves are diffracted at the edges that they meet, since a bench has far more ghosts than there is time for.

use super::faces::Face;
use super::obstacles::{Obstacle, ObstacleSearch, Sighting};
use super::propagation::beyond_method;
use crate::math::DVec3;
use crate::{Error, limits};

/// A wave of less importance than this goes on as rays where it cannot be followed, and is an error only where it shows.
pub const STRAY_IMPORTANCE: f64 = 0.1;
/// After each number of masks, a wave of less than that importance goes on as rays at an edge, which bounds the time that
/// ghosts take. A wave is still diffracted if it is like one of the first, since their fringes would be broad.
const MASK_BUDGETS: [(usize, f64); 2] = [(12, 5e-3), (32, STRAY_IMPORTANCE)];
/// Two waves are alike if their directions differ by less than the first, and their widths by less than the second part.
const LIKENESS: [f64; 2] = [0.01, 0.1];
/// Past the budget, an edge is left out if it clips less than the first part of a wave and the second of all the light.
const SLIGHT_CLIPPING: [f64; 2] = [0.1, 1e-4];
/// The most light that may graze the polished faces of a mask.
const MAX_GRAZING: f64 = 0.03;

#[derive(Default)]
pub struct MaskBudget {
    count: usize,
    /// The object, the direction and the width of the first waves that were diffracted.
    first_diffracted: Vec<(Option<u32>, DVec3, f64)>,
}

impl MaskBudget {
    /// The `obstacle` of a `search`, or `None` if the wave may pass it over. It is an error if the wave cannot be diffracted
    /// there, or is not worth the time.
    pub fn admit(
        &mut self,
        search: &ObstacleSearch,
        obstacle: Obstacle,
        face: Face,
    ) -> Result<Option<Obstacle>, Error> {
        let (wave, object) = (search.wave, obstacle.silhouette.objects.first().copied());
        let name = object.map_or("", |object| search.scene.name(object));
        if wave.importance * search.fraction(Sighting::grazes) > MAX_GRAZING {
            return Err(beyond_method(format_args!("it grazes \"{name}\" and overfills it, so that is no thin mask")));
        }
        let width = wave.footprint(&wave.cross_section(obstacle.silhouette.plane), 1.0).half.length();
        let is_alike = |own: &(Option<u32>, DVec3, f64)| {
            own.0 == object && own.1.distance(wave.frame.z) < LIKENESS[0] && (own.2 / width - 1.0).abs() < LIKENESS[1]
        };
        if self.count < MASK_BUDGETS[0].0 {
            self.first_diffracted.push((object, wave.frame.z, width));
        }
        let clipped = search.fraction(|own| own.hit.face != face);
        let is_past_budget = MASK_BUDGETS.iter().any(|own| self.count >= own.0 && wave.importance < own.1);
        if is_past_budget
            && clipped < SLIGHT_CLIPPING[0]
            && clipped * wave.importance < SLIGHT_CLIPPING[1]
            && face.is_polished()
        {
            Ok(None)
        } else if is_past_budget && !self.first_diffracted.iter().any(is_alike) {
            Err(beyond_method(format_args!("too many of its ghosts meet edges, such as those of \"{name}\"")))
        } else if self.count >= limits::LASER_MASKS {
            Err(beyond_method(format_args!("it meets edges more than {} times", limits::LASER_MASKS)))
        } else {
            self.count += 1;
            Ok(Some(obstacle))
        }
    }
}
