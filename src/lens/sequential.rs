//! Exact rays through the surfaces of a lens in their order, with their optical paths.

use super::surface::{LensSurface, SurfaceAction};
use super::system::LensSystem;
use crate::math::{DVec2, DVec3, Ray};

/// A lens at one wavelength.
#[derive(Clone, Debug)]
pub struct LensWave {
    pub nm: f64,
    /// The refractive index after each surface.
    pub indices: Vec<f64>,
    /// Whether all rays go along +z, so that one which meets the back of a surface has missed it.
    is_straight: bool,
}

/// What has happened to a ray at one surface.
#[derive(Clone, Copy, Debug)]
pub struct LensHit {
    pub surface: usize,
    pub point: DVec3,
    /// The point in the surface's own x and y.
    pub local: DVec2,
    pub normal: DVec3,
    /// The directions before and after.
    pub directions: [DVec3; 2],
    /// The numbers of the surfaces whose media lie on the near and the far side.
    pub media: [usize; 2],
    pub is_reflection: bool,
    /// The length of the ray that has led here, which is negative if it is virtual.
    pub length: f64,
}

/// A ray that has reached a surface, and has been turned by it.
#[derive(Clone, Copy, Debug)]
pub struct SequentialRay {
    pub ray: Ray,
    /// Its origin in that surface's own x and y.
    pub local: DVec2,
    pub optical_path: f64,
    /// Whether an aperture has stopped it. It is traced all the same.
    pub is_blocked: bool,
}

impl SequentialRay {
    pub fn new(ray: Ray) -> Self {
        Self { ray, local: DVec2::ZERO, optical_path: 0.0, is_blocked: false }
    }
}

/// The direction after an ideal thin lens, which changes the slopes in proportion to the height, and the optical path
/// that the lens adds.
fn through_thin_lens(direction: DVec3, at: DVec2, [power, vergence]: [f64; 2], [near, far]: [f64; 2]) -> (DVec3, f64) {
    let before = direction.truncate() / direction.z.abs();
    let after = (before * near - at * power) / far;
    // This is how much further the ray's point lies from the conjugate point than the centre of the lens does.
    let excess = |slopes: DVec2, vergence: f64| {
        (2.0 * slopes - at * vergence).dot(at)
            / (slopes.extend(1.0).length() + (slopes - at * vergence).extend(1.0).length())
    };
    let path = far * excess(after, (vergence * near - power) / far) - near * excess(before, vergence);
    (after.extend(direction.z.signum()).normalize(), path)
}

/// The direction after reflection, refraction or diffraction. `kick` is added to the optical direction cosines along
/// the surface.
#[inline(always)]
fn deflected(direction: DVec3, normal: DVec3, kick: DVec3, [near, far]: [f64; 2], reflects: bool) -> Option<DVec3> {
    let along = (direction * near + kick).reject_from_normalized(normal) / far;
    let across = Some(1.0 - along.length_squared()).filter(|&squared| squared > 0.0)?.sqrt();
    Some(along + normal * across.copysign(direction.dot(normal)) * if reflects { -1.0 } else { 1.0 })
}

impl LensSystem {
    pub fn wave(&self, nm: f64) -> LensWave {
        let is_straight = self.first_asymmetry().or(self.first_mirror()).is_none();
        LensWave { nm, indices: self.surfaces.iter().map(|surface| surface.index_at(nm)).collect(), is_straight }
    }

    /// Takes a ray to the surface with this `number`, and turns it there. It goes with the lens's light unless it
    /// `is_backward`, and a ghost's ray `is_reflected` by a surface that refracts. Returns `None` if it misses the
    /// surface, or cannot leave it.
    pub fn step(
        &self,
        wave: &LensWave,
        state: &mut SequentialRay,
        number: usize,
        [is_backward, is_reflected]: [bool; 2],
    ) -> Option<LensHit> {
        let (surface, direction): (&LensSurface, _) = (&self.surfaces[number], state.ray.direction);
        let meeting = surface.meet(&state.ray, surface.is_forward != is_backward, wave.is_straight)?;
        let (local, point) = (meeting.local.truncate(), surface.vertex + surface.to_global(meeting.local));
        let media = if is_backward { [number, number - 1] } else { [number - 1, number] };
        let is_reflection = is_reflected || surface.action == SurfaceAction::Reflection;
        let indices = [wave.indices[media[0]], wave.indices[media[usize::from(!is_reflection)]]];
        let (turned, added_path) = match surface.action {
            _ if number == self.image() => (direction, 0.0),
            SurfaceAction::ThinLens { power, vergence } => {
                let (turned, path) = through_thin_lens(surface.to_local(direction), local, [power, vergence], indices);
                (surface.to_global(turned), path)
            }
            _ if !is_reflection && indices[0] == indices[1] && surface.grating_frequency == 0.0 => (direction, 0.0),
            _ => {
                let kick = surface.grating_frequency * wave.nm;
                let turned =
                    deflected(direction, meeting.normal, surface.to_global(DVec3::Y * kick), indices, is_reflection)?;
                (turned, kick * local.y)
            }
        };
        *state = SequentialRay {
            ray: Ray { origin: point, direction: turned },
            local,
            optical_path: state.optical_path + indices[0] * meeting.distance + added_path,
            is_blocked: state.is_blocked || !surface.passes(local),
        };
        let (normal, directions, length) = (meeting.normal, [direction, turned], meeting.distance);
        Some(LensHit { surface: number, point, local, normal, directions, media, is_reflection, length })
    }

    /// Traces a ray from object space up to the surface `last`.
    pub fn trace(
        &self,
        wave: &LensWave,
        ray: Ray,
        last: usize,
        on_hit: &mut dyn FnMut(&LensHit),
    ) -> Option<SequentialRay> {
        let mut state = SequentialRay::new(ray);
        for number in (1..=last).filter(|&number| self.surfaces[number].action != SurfaceAction::CoordinateBreak) {
            on_hit(&self.step(wave, &mut state, number, [false; 2])?);
        }
        Some(state)
    }
}
