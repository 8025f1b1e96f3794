//! One branch at one polished face, which every ray of a wave takes as in sequential ray tracing.

use super::amplitudes::{FilmStack, Incidence, film_stack};
use super::faces::{Face, MonochromaticScene};
use super::grating_orders::{groove_number, te_axis};
use super::ray::{Bulk, CoherentRay};
use crate::geometry::SurfacePoint;
use crate::material::{Material, SpecularOrder};
use crate::math::{Complex, DVec3, Frame, Ray};
use crate::optics::crystal::PlaneOfIncidence;
use crate::optics::crystal_face::CrystalInterface;
use crate::optics::film::{IncidentWave, ThinFilm};
use crate::optics::fresnel;
use crate::optics::jones::Jones;
use crate::texture::TextureCoords;

/// A spherical wave, which may be plane, by a point of it and its direction and curvature there.
#[derive(Clone, Copy, Debug)]
pub struct SphericalWave {
    pub point: DVec3,
    pub direction: DVec3,
    pub curvature: f64,
}

impl SphericalWave {
    /// The distance along the wave from its own point to another, and its direction there.
    fn at(&self, point: DVec3) -> (f64, DVec3) {
        let offset = point - self.point;
        let (direction, scale) = (self.direction + offset * self.curvature).normalize_and_length();
        (offset.dot(2.0 * self.direction + offset * self.curvature) / (1.0 + scale), direction)
    }
}

/// What a face does to a ray.
#[derive(Clone, Debug)]
pub enum StepAction {
    /// Reflection or refraction by Snell's law, with the amplitudes of the material.
    Boundary,
    /// The same with no change to the field, as at a face that is hidden in another solid, or one whose amplitudes
    /// the wave's mask already holds.
    Geometrical,
    /// Double refraction.
    Crystal,
    /// Total reflection that is frustrated by this other face, which has this material and this medium behind it.
    Frustrated(Face, u32, Bulk),
    /// An order of a grating, with its matrix for TE and TM.
    Diffraction(Jones<f64>),
    /// An ideal lens, as the phase screen that turns the first wave into the second, and its delay at their point.
    IdealLens([SphericalWave; 2], f64),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub face: Face,
    pub material: u32,
    pub order: SpecularOrder,
    pub action: StepAction,
    pub near: Bulk,
    pub far: Bulk,
    /// The extinction coefficient by which the far index exceeds the near one.
    pub far_extinction: f64,
    /// How far off the face a ray starts.
    pub ray_offset: f64,
    /// How far back along a ray the face may lie.
    pub retreat: f64,
}

/// The ray that leaves a face.
struct Departure {
    point: DVec3,
    direction: DVec3,
    wave_vector: DVec3,
    /// The x axes of the arriving field and of the leaving one, which `jones` connects.
    axes: [DVec3; 2],
    jones: Jones<f64>,
    added_length: f64,
}

impl Step {
    /// The medium of the ray that leaves.
    pub fn leaving(&self) -> Bulk {
        let bulk = match (&self.action, self.order.is_transmitted) {
            (StepAction::Frustrated(_, _, beyond), true) => *beyond,
            (_, true) => self.far,
            (_, false) => self.near,
        };
        bulk.with_wave(if bulk.is_crystal() { self.order.number as usize } else { 0 })
    }

    fn coating(scene: &MonochromaticScene, material: u32, coords: &TextureCoords, is_outside: bool) -> FilmStack {
        match scene.scene.material(material) {
            Material::Dielectric(glass) => film_stack(scene, &glass.coating, coords, is_outside),
            _ => Vec::new(),
        }
    }

    /// The unit direction of the ray that leaves with this `tangential` wave vector. `normal` is on the near side.
    fn phase_matched(&self, tangential: DVec3, normal: DVec3) -> Option<DVec3> {
        let (index, side) = (self.leaving().index, if self.order.is_transmitted { -1.0 } else { 1.0 });
        let squared = index * index - tangential.length_squared();
        (squared > 0.0).then(|| (tangential + normal * (side * squared.sqrt())).normalize())
    }

    fn through_crystal(
        &self,
        scene: &MonochromaticScene,
        ray: &CoherentRay,
        at: &Incidence,
        point: DVec3,
    ) -> Option<Departure> {
        let (plane, side) = (PlaneOfIncidence::new(ray.wave_vector, at.normal), usize::from(self.order.is_transmitted));
        let face = CrystalInterface::new(&[self.near.permittivity, self.far.permittivity], &plane);
        let (wave, films) = (self.leaving().wave, Self::coating(scene, self.material, &at.coords, at.is_front));
        let direction = face.outgoing[side][wave].direction(&plane)?;
        let mut jones = face.amplitudes(&face.solve(&films, scene.wavelength_nm, 0), side);
        if self.leaving().is_crystal() {
            jones.0[1 - wave] = [Complex::ZERO; 2];
        }
        let frames = [ray.ray.direction, direction].map(Frame::from_z);
        let jones = jones
            .rotate_input(face.incident[self.near.wave].azimuth(&plane, &frames[0]))
            .rotate_output(face.outgoing[side][wave].azimuth(&plane, &frames[1]));
        let wave_vector = plane.frame.to_world(DVec3::new(plane.kx, 0.0, face.outgoing[side][wave].kz));
        Some(Departure { point, direction, wave_vector, axes: frames.map(|frame| frame.x), jones, added_length: 0.0 })
    }

    fn departure(&self, scene: &MonochromaticScene, ray: &CoherentRay, at: &SurfacePoint) -> Option<Departure> {
        let Face::Polished { object, is_front, .. } = self.face else { return None };
        let (instance, arriving, transmits) =
            (scene.scene.world.instance(object), ray.ray.direction, self.order.is_transmitted);
        let (normal, coords) =
            (if is_front { at.normal } else { -at.normal }, scene.texture_coords(object, self.material, at));
        // Near normal incidence s and p are alike, and any axis serves.
        let across = Some(arriving.cross(normal)).filter(|own| own.length() > 1e-7).map_or(ray.axis, DVec3::normalize);
        let tangent = &|material: &Material| material.tangent(instance, at, &coords).map_or(across, |own| own.0);
        let (near_index, far_index) = (self.near.index, Complex { re: self.far.index, im: self.far_extinction });
        let incidence =
            Incidence { scene, coords, direction: arriving, normal, across, is_front, near_index, far_index, tangent };
        let tangential = ray.wave_vector.reject_from_normalized(normal);
        let departure = |direction: DVec3, axes: [DVec3; 2], jones: Jones<f64>, added_length: f64| Departure {
            point: at.point,
            direction,
            wave_vector: direction * self.leaving().index,
            axes,
            jones,
            added_length,
        };
        let specular = || match transmits {
            true => fresnel::refract(-arriving, normal, self.leaving().index / near_index).map(DVec3::normalize),
            false => Some(arriving.reflect(normal)),
        };
        Some(match &self.action {
            StepAction::Boundary => departure(specular()?, [across; 2], incidence.jones(self.material, transmits), 0.0),
            StepAction::Geometrical if transmits && self.near.is_crystal() => {
                Departure { wave_vector: ray.wave_vector, ..departure(arriving, [across; 2], Jones::IDENTITY, 0.0) }
            }
            StepAction::Geometrical => {
                let of_p = Complex::real(if transmits { 1.0 } else { -1.0 });
                departure(specular()?, [across; 2], Jones::diagonal(Complex::ONE, of_p), 0.0)
            }
            StepAction::Crystal => self.through_crystal(scene, ray, &incidence, at.point)?,
            &StepAction::Frustrated(face, material, beyond) => {
                let probe = Ray { origin: at.point, direction: -normal };
                let (other, nm_per_unit) = (scene.point_on(face, &probe), scene.wavelength_nm / scene.wavelength);
                let thickness_nm =
                    other.map_or(1e3 * scene.wavelength, |other| other.point.distance(at.point)) * nm_per_unit;
                let mut films = Self::coating(scene, self.material, &coords, is_front);
                films.push((ThinFilm { index: far_index, thickness_nm }, false));
                films.extend(Self::coating(scene, material, &coords, true));
                let wave = IncidentWave {
                    wavelength_nm: scene.wavelength_nm,
                    index: near_index,
                    cos_incident: -arriving.dot(normal),
                };
                let amplitudes = wave.amplitudes(&films, Complex::real(beyond.index))[usize::from(transmits)];
                let point = if transmits { other?.point } else { at.point };
                Departure {
                    point,
                    ..departure(specular()?, [across; 2], Jones::diagonal(amplitudes.s, amplitudes.p), 0.0)
                }
            }
            StepAction::Diffraction(jones) => {
                let Material::Grating(grating) = scene.scene.material(self.material) else { return None };
                let pitch = grating.pitch_nm * scene.wavelength / scene.wavelength_nm;
                let ((gradient, number), waves) =
                    (groove_number(instance, grating, at, pitch), f64::from(self.order.number));
                let direction = self.phase_matched(tangential + gradient * (waves * scene.wavelength), normal)?;
                let axes = [arriving, direction].map(|own| te_axis(normal.cross(gradient), own));
                departure(direction, axes, *jones, waves * number * scene.wavelength)
            }
            StepAction::IdealLens(waves, delay) => {
                let [(before, from), (after, to)] = waves.map(|wave| wave.at(at.point));
                let direction =
                    self.phase_matched(tangential + (to - from).reject_from_normalized(normal) * near_index, normal)?;
                let axis = Some(arriving.cross(direction))
                    .filter(|own| own.length() > 1e-7)
                    .map_or(ray.axis, DVec3::normalize);
                departure(direction, [axis; 2], Jones::IDENTITY, (after - before + delay) * near_index)
            }
        })
    }

    /// The ray that leaves the face, if a `ray` that meets it `at` this point can take the branch.
    pub fn cross(&self, scene: &MonochromaticScene, ray: &CoherentRay, at: &SurfacePoint) -> Option<CoherentRay> {
        let arrived = ray.advanced(&self.near, (at.point - ray.ray.origin).dot(ray.ray.direction));
        let Departure { point, direction, wave_vector, axes, jones, added_length } =
            self.departure(scene, &arrived, at)?;
        let offset = at.normal * (self.ray_offset * at.normal.dot(direction).signum());
        let projection = ray.wave_vector.dot(at.point - arrived.ray.origin);
        Some(CoherentRay {
            ray: Ray { origin: point + offset, direction },
            wave_vector,
            length: arrived.length + projection + added_length + wave_vector.dot(offset),
            axis: axes[1].reject_from_normalized(direction).normalize(),
            jones: jones.rotate_input(arrived.angle_to(axes[0])) * arrived.jones,
        })
    }

    /// The point at which a `ray` meets the face.
    pub fn point(&self, scene: &MonochromaticScene, ray: &CoherentRay) -> Option<SurfacePoint> {
        scene.point_on(self.face, &Ray { origin: ray.ray.at(-self.retreat), ..ray.ray })
    }

    /// The face as a ray meets it that goes back along the light which has left it.
    pub fn face_from_beyond(&self) -> Face {
        if self.order.is_transmitted { self.face.reversed() } else { self.face }
    }

    /// Takes a `ray` to the face and across it.
    pub fn trace(&self, scene: &MonochromaticScene, ray: &CoherentRay) -> Option<CoherentRay> {
        self.cross(scene, ray, &self.point(scene, ray)?)
    }
}
