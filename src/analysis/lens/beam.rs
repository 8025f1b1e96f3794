//! The rays of one field at one wavelength, as they arrive at the image: their aberrations and their optical paths.

use std::f64::consts::PI;

use crate::lens::{AimedField, Aiming, FieldPoint, LensHit, SequentialRay, SurfaceAction};
use crate::math::{DVec2, DVec3, Frame};

/// The first zero of the Airy pattern, in units of the wavelength over the numerical aperture.
const AIRY_ZERO: f64 = 0.609_835;

/// The point of the image that aberrations are measured from.
#[derive(Clone, Copy)]
struct ImageReference {
    point: DVec3,
    /// The axes of the plane that touches the image surface there.
    frame: Frame,
    /// The reciprocal of the distance from the exit pupil along the chief ray, which is 0 if the lens is telecentric.
    curvature: f64,
}

#[derive(Clone)]
pub struct Beam<'a> {
    pub aimed: AimedField<'a>,
    reference: ImageReference,
    /// The chief ray's optical path to the reference sphere, plus the sphere's radius.
    chief_path: f64,
    /// Where the chief ray lands, in the image surface's own x and y.
    pub image_point: DVec2,
}

/// A ray at the image, in the axes of its beam's reference.
#[derive(Clone, Copy, Debug)]
pub struct ImageRay {
    pub pupil: DVec2,
    /// The transverse aberration.
    pub position: DVec2,
    /// The direction cosines times the refractive index.
    pub cosines: DVec2,
    pub slopes: DVec2,
    /// The chief ray's optical path to the reference sphere less this ray's.
    pub opd_waves: f64,
    /// The optical path to the foot of the perpendicular from the reference point, less a constant. This is Hamilton's
    /// mixed characteristic, whose gradient by the `cosines` is the negative of the `position`.
    pub characteristic: f64,
    pub is_blocked: bool,
}

/// This many points that share the unit disc equally, on Vogel's spiral. Half of them are the mirror images of the rest.
pub fn pupil_points(count: usize) -> impl Iterator<Item = DVec2> {
    let (golden_angle, half) = (PI * (3.0 - 5_f64.sqrt()), count / 2);
    (0..half).flat_map(move |at| {
        let point = DVec2::from_angle(golden_angle * at as f64) * ((at as f64 + 0.5) / half as f64).sqrt();
        [point, -point]
    })
}

/// Finds the real exit pupil, where a sagittal ray from the centre of the stop crosses the `chief` ray again.
fn pupil_curvature(aimed: &AimedField, at_stop: &LensHit, chief: &SequentialRay) -> Option<f64> {
    let (system, direction) = (aimed.aiming.system, at_stop.directions[1]);
    let radial = aimed.source.try_normalize().unwrap_or(DVec2::Y);
    let sagittal = system.surfaces[system.stop].to_global(radial.perp().extend(0.0));
    let origin = at_stop.point;
    let mut near =
        SequentialRay::new(crate::math::Ray { origin, direction: (direction + sagittal * 1e-6).normalize() });
    for number in system.stop + 1..=system.image() {
        if system.surfaces[number].action != SurfaceAction::CoordinateBreak {
            system.step(&aimed.wave, &mut near, number, [false; 2])?;
        }
    }
    let apart = (near.ray.origin - chief.ray.origin).reject_from_normalized(chief.ray.direction);
    Some((near.ray.direction - chief.ray.direction).dot(apart) / apart.length_squared()).filter(|own| own.is_finite())
}

impl<'a> Beam<'a> {
    /// The beam whose reference is the image point of its own chief ray, or `None` if that ray cannot be traced.
    pub fn new(aiming: &'a Aiming<'a>, field: FieldPoint, nm: f64) -> Option<Self> {
        let (aimed, system, mut hits) = (aiming.field(field, nm)?, aiming.system, Vec::new());
        let chief = aimed.trace(DVec2::ZERO, &mut |hit| hits.push(*hit))?;
        let (at_stop, at_image) = (hits.iter().find(|hit| hit.surface == system.stop)?, hits.last()?);
        let reference = ImageReference {
            point: chief.ray.origin,
            frame: Frame::with_tangent(at_image.normal, system.surfaces[system.image()].to_global(DVec3::X)),
            curvature: pupil_curvature(&aimed, at_stop, &chief).unwrap_or(0.0),
        };
        Some(Self { aimed, reference, chief_path: chief.optical_path, image_point: chief.local })
    }

    /// The beam of the same field at another wavelength, with this one's reference.
    pub fn at_wavelength(&self, nm: f64) -> Option<Self> {
        let mut beam = Self { aimed: self.aimed.aiming.field(self.aimed.field, nm)?, ..*self };
        beam.chief_path -= beam.ray(DVec2::ZERO)?.opd_waves * beam.wavelength_mm();
        Some(beam)
    }

    pub fn wavelength_mm(&self) -> f64 {
        self.aimed.wave.nm * 1e-6
    }

    /// Traces the ray with these `launch` numbers.
    pub fn launched(&self, launch: DVec2, on_hit: &mut dyn FnMut(&LensHit)) -> Option<ImageRay> {
        let (system, mut on_stop) = (self.aimed.aiming.system, DVec2::ZERO);
        let end = self.aimed.trace_launched(launch, &mut |hit| {
            if hit.surface == system.stop {
                on_stop = hit.local;
            }
            on_hit(hit);
        })?;
        let ImageReference { point, frame, curvature } = self.reference;
        let (offset, direction) = (frame.to_local(end.ray.origin - point), frame.to_local(end.ray.direction));
        let (index, slopes) = (self.aimed.wave.indices[system.image() - 1], direction.truncate() / direction.z);
        let characteristic = end.optical_path - self.chief_path - index * offset.dot(direction);
        // A ray that misses the centre of the sphere meets it by this much less than its radius from the foot.
        let miss_squared = offset.reject_from_normalized(direction).length_squared();
        let sag = curvature * miss_squared / (1.0 + (1.0 - curvature * curvature * miss_squared).max(0.0).sqrt());
        let ray = ImageRay {
            pupil: self.aimed.pupil_of(on_stop),
            position: offset.truncate() - slopes * offset.z,
            cosines: direction.truncate() * index,
            slopes,
            opd_waves: -(characteristic + index * sag) / self.wavelength_mm(),
            characteristic,
            is_blocked: end.is_blocked,
        };
        (ray.position.is_finite() && ray.opd_waves.is_finite()).then_some(ray)
    }

    /// Traces the ray through this point of the `pupil`.
    pub fn ray(&self, pupil: DVec2) -> Option<ImageRay> {
        self.launched(self.aimed.aim(pupil)?, &mut |_| {})
    }

    /// The furthest ray that can be traced from the centre of the pupil towards a point of its `rim`.
    pub fn rim_ray(&self, rim: DVec2) -> Option<ImageRay> {
        (1..=20).rev().find_map(|step| self.ray(rim * (f64::from(step) / 20.0)))
    }

    /// The radius of the Airy disc, for the mean of the real numerical apertures along x and y.
    pub fn airy_radius(&self) -> Option<f64> {
        let width = |axis: DVec2| Some(self.rim_ray(axis)?.cosines.distance(self.rim_ray(-axis)?.cosines));
        let aperture = (width(DVec2::X)? + width(DVec2::Y)?) / 4.0;
        Some(AIRY_ZERO * self.wavelength_mm() / aperture).filter(|radius| radius.is_finite())
    }

    /// The distance from the image surface, along its normal, to the focus of two rays that lie close to the chief ray
    /// along this `axis` of the pupil.
    pub fn parabasal_focus(&self, axis: DVec2) -> Option<f64> {
        let [upper, lower] = [self.ray(axis * 1e-3)?, self.ray(axis * -1e-3)?];
        let convergence = lower.slopes - upper.slopes;
        Some((upper.position - lower.position).dot(convergence) / convergence.length_squared())
            .filter(|z| z.is_finite())
    }
}
