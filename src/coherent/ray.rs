//! A ray that carries an optical length and a Jones matrix, and the media that it travels in.

use glam::DQuat;

use super::faces::MonochromaticScene;
use crate::math::{Complex, DVec3, Frame, Ray};
use crate::medium::MediumStack;
use crate::optics::crystal::Uniaxial;
use crate::optics::jones::Jones;
use crate::sampling::Rng;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::Spectra;

/// The transmittance of a heterogeneous medium is the mean of this many estimates.
const TRANSMITTANCE_ESTIMATES: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct CoherentRay {
    pub ray: Ray,
    /// In units of the vacuum wavenumber. It is along the ray, except for a crystal's extraordinary wave.
    pub wave_vector: DVec3,
    /// The optical length from the source to the ray's origin.
    pub length: f64,
    /// The x axis of the field, which is a unit vector across the ray. The y axis is the direction crossed with it.
    pub axis: DVec3,
    /// The map from the field at the source to the field here. Squared moduli are fractions of power.
    pub jones: Jones<f64>,
}

/// A homogeneous medium at one wavelength, and the wave that travels in it.
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    /// It has no optic axis if the medium is isotropic.
    pub permittivity: Uniaxial,
    /// In a crystal, 0 for the ordinary wave and 1 for the extraordinary.
    pub wave: usize,
    /// The ordinary index.
    pub index: f64,
    /// The group index over the phase index, for each wave.
    group_ratios: [f64; 2],
    /// The extinction coefficient of the power per unit of length, and that which dichroism adds across the optic axis
    /// and along it.
    extinction: f64,
    dichroism: [f64; 2],
    /// The optical rotation, in radians per unit of length.
    pub rotation: f64,
}

/// Finds the mean extinction coefficient over a length of a ray, if the media there are not one homogeneous medium.
struct MeanExtinction<'a>(&'a MonochromaticScene, &'a MediumStack, &'a Ray, f64);

impl Kernel for MeanExtinction<'_> {
    type Output = Option<f64>;

    fn run<S: Simd>(self, simd: S) -> Option<f64> {
        let Self(scene, stack, ray, length) = self;
        let (media, mut rng) =
            (scene.scene.medium_mixture(Spectra { simd, baked: &scene.baked }, stack)?, Rng::from_ray(ray));
        let sum: f64 =
            (0..TRANSMITTANCE_ESTIMATES).map(|_| media.transmittance(simd, ray, length, &mut rng).lane(0)).sum();
        Some(-(sum / f64::from(TRANSMITTANCE_ESTIMATES)).max(1e-30).ln() / length)
    }
}

impl Bulk {
    pub fn new(scene: &MonochromaticScene, stack: &MediumStack) -> Self {
        let (medium, face, get) =
            (scene.scene.medium(stack), scene.scene.uniaxial_medium(stack), |id| scene.spectra.get(id));
        Self {
            permittivity: Uniaxial { permittivities: face.indices.map(|id| get(id).powi(2)), axis: face.optic_axis },
            wave: 0,
            index: get(medium.index),
            group_ratios: face.indices.map(|id| scene.group_index(id) / get(id)),
            extinction: get(medium.sigma_a) + get(medium.sigma_s),
            dichroism: medium.crystal.map_or([0.0; 2], |crystal| crystal.dichroism.map(get)),
            rotation: get(medium.optical_rotation).to_radians(),
        }
    }

    /// The same medium with the extinction that a `ray` meets in the `stack` over a finite `length`.
    pub fn along(self, scene: &MonochromaticScene, stack: &MediumStack, ray: &Ray, length: f64) -> Self {
        let mean = (length.is_finite() && length > 0.0)
            .then(|| InstructionSet::run_baseline(MeanExtinction(scene, stack, ray, length)));
        Self { extinction: mean.flatten().unwrap_or(self.extinction), ..self }
    }

    pub fn with_wave(self, wave: usize) -> Self {
        Self { wave, ..self }
    }

    pub fn is_crystal(&self) -> bool {
        self.permittivity.axis.is_some()
    }

    /// The crystal as light along its optic axis sees it.
    pub fn made_isotropic(self) -> Self {
        Self { permittivity: Uniaxial { permittivities: [self.index * self.index; 2], axis: None }, ..self }
    }

    /// The fraction of the field that lies along the optic axis, for a ray in this `direction`.
    fn extraordinary_fraction(&self, direction: DVec3) -> f64 {
        self.permittivity.axis.map_or(0.0, |axis| self.wave as f64 * axis.cross(direction).length_squared())
    }

    /// The extinction coefficient that dichroism leaves out, and the whole, for a ray in this `direction`.
    pub fn extinctions(&self, direction: DVec3) -> [f64; 2] {
        let along = self.extraordinary_fraction(direction);
        [self.extinction, self.extinction + self.dichroism[0] * (1.0 - along) + self.dichroism[1] * along]
    }

    /// The group index along a ray.
    pub fn group_index(&self, ray: &CoherentRay) -> f64 {
        let along = self.extraordinary_fraction(ray.ray.direction);
        ray.wave_vector.dot(ray.ray.direction) * (self.group_ratios[0] * (1.0 - along) + self.group_ratios[1] * along)
    }
}

/// A frame whose z axis has been turned to `direction` by the least rotation.
pub fn turned(frame: Frame, direction: DVec3) -> Frame {
    // glam takes vectors within 1e-8 of each other as parallel, so the axes are made perpendicular once more.
    let (rotation, z) = (DQuat::from_rotation_arc(frame.z, direction), direction);
    let x = (rotation * frame.x).reject_from_normalized(z).normalize();
    Frame { x, y: z.cross(x) * z.cross(x).dot(rotation * frame.y).signum(), z }
}

impl CoherentRay {
    /// The ray after it has gone a `distance` in a `bulk`.
    pub fn advanced(&self, bulk: &Bulk, distance: f64) -> Self {
        let (direction, mut ray) = (self.ray.direction, *self);
        (ray.ray.origin, ray.length) =
            (self.ray.at(distance), self.length + self.wave_vector.dot(direction) * distance);
        let extinction = bulk.extinctions(direction)[1];
        if extinction > 0.0 {
            ray.jones = self.jones.scaled(Complex::real((-extinction * distance / 2.0).min(50.0).exp()));
        }
        if bulk.rotation != 0.0 && !bulk.is_crystal() {
            ray.axis = DQuat::from_axis_angle(direction, -bulk.rotation * distance) * self.axis;
        }
        ray
    }

    /// The ray where its line crosses the plane through `point` that has this `normal`.
    pub fn on_plane(&self, bulk: &Bulk, point: DVec3, normal: DVec3) -> Self {
        self.advanced(bulk, (point - self.ray.origin).dot(normal) / self.ray.direction.dot(normal))
    }

    /// The cosine and the sine of the angle from the ray's x axis to the part of `axis` that lies across the ray.
    pub fn angle_to(&self, axis: DVec3) -> [f64; 2] {
        let angle = glam::DVec2::new(self.axis.dot(axis), self.ray.direction.cross(self.axis).dot(axis));
        angle.normalize_or(glam::DVec2::X).to_array()
    }

    /// The Jones matrix for a field that is resolved along the x axis of a `frame`, once that is turned to the ray.
    pub fn jones_in(&self, frame: &Frame) -> Jones<f64> {
        Jones::IDENTITY.rotate_input(self.angle_to(axis_across(frame, self.ray.direction))) * self.jones
    }
}

/// The x axis of a `frame`, once its z axis has been turned to `direction` by the least rotation.
#[inline]
pub fn axis_across(frame: &Frame, direction: DVec3) -> DVec3 {
    frame.x - (frame.z + direction) * (frame.x.dot(direction) / (1.0 + frame.z.dot(direction)))
}
