//! Paraxial rays, and the first-order properties of a lens (Welford, Aberrations of Optical Systems, chapter 3).
//!
//! An index changes its sign at each mirror. Tilts, decentres and gratings are left out, and a toroid has its y-z power.

use super::surface::SurfaceAction;
use super::system::{LensSystem, SystemAperture};

/// A paraxial ray at one surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct ParaxialRay {
    pub height: f64,
    /// Its slope after the surface, and in the next field the signed index there.
    pub slope: f64,
    pub index: f64,
}

#[derive(Clone, Debug)]
pub struct FirstOrder {
    /// The reciprocal of the power, which is the focal length in air.
    pub focal_length: f64,
    /// From the last optical surface to the rear focal point, along the light.
    pub back_focal_length: f64,
    /// From the first optical surface to the front focal point, which is negative if that lies before it.
    pub front_focal_distance: f64,
    /// From surface 1. It is infinite if the lens is telecentric.
    pub entrance_pupil_z: f64,
    pub entrance_pupil_radius: f64,
    /// From the image surface, along its z axis.
    pub exit_pupil_z: f64,
    pub exit_pupil_radius: f64,
    /// From the image surface to the paraxial image of the object, along its z axis.
    pub focus_z: f64,
    /// The marginal ray at each surface. Its entry for the object has only a slope and an index.
    pub marginal: Vec<ParaxialRay>,
    /// The ray through the centre of the stop that has an angle of 1 to the axis or, from a finite object, a height of 1.
    pub unit_chief: Vec<ParaxialRay>,
}

impl LensSystem {
    /// Traces the paraxial ray that has this `height` at surface 1 and this `slope` before it. The result has an entry
    /// for each surface.
    pub fn paraxial(&self, nm: f64, mut height: f64, slope: f64) -> Vec<ParaxialRay> {
        let mut rays = vec![ParaxialRay { height, slope, index: self.surfaces[0].index_at(nm) }];
        for (number, surface) in self.surfaces.iter().enumerate().skip(1) {
            let before = rays[number - 1];
            let index = match surface.action {
                _ if number == self.image() => before.index,
                SurfaceAction::Reflection => -before.index,
                _ => surface.index_at(nm).copysign(before.index),
            };
            let power = match surface.action {
                SurfaceAction::ThinLens { power, .. } => power,
                _ => surface.sag.paraxial_curvature() * (index - before.index),
            };
            rays.push(ParaxialRay { height, slope: (before.index * before.slope - height * power) / index, index });
            height += rays[number].slope * surface.thickness;
        }
        rays
    }

    /// The paraxial ray from the axial point of an object at this `distance`, in some scale.
    pub fn axial_ray(&self, nm: f64, distance: f64) -> Vec<ParaxialRay> {
        if distance.is_finite() { self.paraxial(nm, distance, 1.0) } else { self.paraxial(nm, 1.0, 0.0) }
    }

    pub fn first_order(&self, nm: f64) -> FirstOrder {
        let (level, sloping, distance) =
            (self.paraxial(nm, 1.0, 0.0), self.paraxial(nm, 0.0, 1.0), self.object_distance());
        let (image, stop, object_index) = (self.image(), self.stop, level[0].index);
        let focal_length = -1.0 / (level[image].index * level[image].slope);
        let entrance_pupil_z = sloping[stop].height / level[stop].height;

        let axial = self.axial_ray(nm, distance);
        let at_pupil = if distance.is_finite() { distance + entrance_pupil_z } else { 1.0 };
        let scale = match self.aperture {
            SystemAperture::EntrancePupilDiameter(diameter) => diameter / (2.0 * at_pupil),
            SystemAperture::FNumber(number) => focal_length / (2.0 * number * at_pupil),
            SystemAperture::WorkingFNumber(number) => 1.0 / (2.0 * number * axial[image].index * axial[image].slope),
            SystemAperture::ObjectNumericalAperture(aperture) => (aperture / object_index).asin().tan(),
            SystemAperture::ObjectHalfAngleDegrees(degrees) => degrees.to_radians().tan(),
            SystemAperture::StopSize => self.surfaces[stop].semi_diameter / axial[stop].height,
        }
        .abs();
        let marginal = self.paraxial(nm, axial[1].height * scale, axial[0].slope * scale);
        let unit_chief = match distance.is_finite() {
            true => self.paraxial(nm, 1.0 - distance / at_pupil, -1.0 / at_pupil),
            false => self.paraxial(nm, -entrance_pupil_z, 1.0),
        };

        let crossing = |ray: ParaxialRay| -ray.height / ray.slope;
        let [first, last] =
            [self.optical_surfaces().next(), self.optical_surfaces().next_back()].map(|own| own.unwrap_or(1));
        // The ray that leaves parallel to the axis has come through the front focal point.
        let front_focus_z = sloping[image].slope / level[image].slope;
        let exit_pupil_z = crossing(unit_chief[image]);
        FirstOrder {
            focal_length,
            back_focal_length: crossing(level[last]) * level[last].index.signum(),
            front_focal_distance: front_focus_z - self.surfaces[1..first].iter().map(|own| own.thickness).sum::<f64>(),
            entrance_pupil_z,
            entrance_pupil_radius: (scale * at_pupil).abs(),
            exit_pupil_z,
            exit_pupil_radius: (marginal[image].height + marginal[image].slope * exit_pupil_z).abs(),
            focus_z: crossing(marginal[image]),
            marginal,
            unit_chief,
        }
    }

    /// Gives each ideal thin lens the conjugates at which the prescription uses it.
    pub fn set_thin_lens_conjugates(&mut self) {
        let rays = self.axial_ray(self.primary_nm, self.object_distance());
        for (surface, [before, at]) in self.surfaces[1..].iter_mut().zip(rays.array_windows()) {
            if let SurfaceAction::ThinLens { vergence, .. } = &mut surface.action {
                *vergence = (before.slope * before.index.signum() / at.height).clamp(-1e9, 1e9);
            }
        }
    }
}
