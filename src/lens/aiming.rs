//! Ray aiming: finds the ray from a field point that goes through a given point of the real stop.
//!
//! A ray is launched by two numbers: its offsets across a parallel beam, or its slopes from a finite object. Those of the
//! chief ray are followed outwards from the axis, so that the pupil is found even in a fisheye lens.

use glam::DMat2;

use super::paraxial::FirstOrder;
use super::sequential::{LensHit, LensWave, SequentialRay};
use super::system::{FieldKind, FieldPoint, LensSystem, SystemAperture};
use crate::math::{DVec2, DVec3, Frame, Ray};

const FIELD_STEPS: u32 = 12;
const MAX_ITERATIONS: u32 = 16;
/// A target that is not reached is approached in halves, this many times over.
const MAX_HALVINGS: u32 = 4;

/// A function of two numbers, which may fail.
pub type PlaneMap<'a> = &'a dyn Fn(DVec2) -> Option<DVec2>;

/// A point of a [`PlaneMap`], from which others near it are solved for by Broyden's method.
#[derive(Clone, Copy, Debug)]
pub struct NewtonState {
    pub input: DVec2,
    pub output: DVec2,
    inverse_jacobian: DMat2,
    /// A typical size of the input.
    scale: f64,
}

impl NewtonState {
    pub fn new(map: PlaneMap, input: DVec2, scale: f64) -> Option<Self> {
        let (output, step) = (map(input)?, 1e-6 * scale);
        let column = |axis: DVec2| Some((map(input + axis * step)? - output) / step);
        let inverse_jacobian = DMat2::from_cols(column(DVec2::X)?, column(DVec2::Y)?).inverse();
        inverse_jacobian.is_finite().then_some(Self { input, output, inverse_jacobian, scale })
    }

    /// Solves for the input that gives `target`, to within this `precision` of its typical size.
    pub fn solve(self, map: PlaneMap, target: DVec2, precision: f64) -> Option<Self> {
        self.approach(map, target, precision, MAX_HALVINGS)
    }

    fn approach(self, map: PlaneMap, target: DVec2, precision: f64, halvings: u32) -> Option<Self> {
        self.iterate(map, target, precision).or_else(|| {
            let halvings = halvings.checked_sub(1)?;
            let halfway = self.approach(map, self.output.midpoint(target), precision, halvings)?;
            Self::new(map, halfway.input, self.scale)?.approach(map, target, precision, halvings)
        })
    }

    fn iterate(mut self, map: PlaneMap, target: DVec2, precision: f64) -> Option<Self> {
        for _ in 0..MAX_ITERATIONS {
            let step = self.inverse_jacobian * (target - self.output);
            if step.length() <= precision * self.scale {
                return Some(self);
            }
            let output =
                map(self.input + step).filter(|output| output.distance(target) < self.output.distance(target))?;
            let change = output - self.output;
            // A very short step says little of the derivative.
            if step.length() > 1e-7 * self.scale {
                let miss = (step - self.inverse_jacobian * change) / change.length_squared();
                self.inverse_jacobian += DMat2::from_cols(miss * change.x, miss * change.y);
            }
            (self.input, self.output) = (self.input + step, output);
        }
        None
    }
}

/// What is needed to aim rays through one lens.
#[derive(Clone)]
pub struct Aiming<'a> {
    pub system: &'a LensSystem,
    /// At the primary wavelength.
    pub first_order: FirstOrder,
    /// The coordinates on the stop of the rim of the pupil along x and y, with their signs.
    pub stop_radii: DVec2,
}

/// The rays from one field point at one wavelength.
#[derive(Clone)]
pub struct AimedField<'a> {
    pub aiming: &'a Aiming<'a>,
    pub wave: LensWave,
    pub field: FieldPoint,
    /// The field as angles in degrees if the object is at infinity, and otherwise as a point on the object.
    pub source: DVec2,
    centre: NewtonState,
}

impl<'a> Aiming<'a> {
    /// The stop is as wide as the real rays through the rim of the paraxial entrance pupil make it, unless its own size
    /// is the system's aperture.
    pub fn new(system: &'a LensSystem) -> Result<Self, String> {
        let first_order = system.first_order(system.primary_nm);
        let paraxial_radius = first_order.marginal[system.stop].height;
        let mut aiming = Self { system, first_order, stop_radii: DVec2::splat(paraxial_radius) };
        if !(paraxial_radius.is_normal() && aiming.launch_scale().is_normal()) {
            return Err(
                "its aperture does not fix a beam: the stop may lie at a focus, or the lens have no power".into()
            );
        }
        let (wave, scale) = (system.wave(system.primary_nm), aiming.launch_scale());
        let radius = |axis: DVec2| {
            let [first, second] = [scale, -scale].map(|reach| aiming.at_stop(&wave, DVec2::ZERO, axis * reach));
            Some((first? - second?).dot(axis) / 2.0)
        };
        if let (Some(x), Some(y), false) =
            (radius(DVec2::X), radius(DVec2::Y), matches!(system.aperture, SystemAperture::StopSize))
        {
            aiming.stop_radii = DVec2::new(x, y);
        }
        Ok(aiming)
    }

    /// The size of the numbers that launch the marginal ray.
    pub fn launch_scale(&self) -> f64 {
        let marginal = self.first_order.marginal[0];
        if self.system.object_distance().is_finite() { marginal.slope } else { marginal.height }
    }

    /// The ray from a `source` with these `launch` numbers, which are 0 for the paraxial chief ray.
    fn launch(&self, source: DVec2, launch: DVec2) -> Ray {
        let (distance, pupil_z) = (self.system.object_distance(), self.first_order.entrance_pupil_z);
        if distance.is_finite() {
            let origin = source.extend(self.system.surfaces[0].sag.height(source) - distance);
            return Ray { origin, direction: (launch - source / (distance + pupil_z)).extend(1.0).normalize() };
        }
        let ([sin_x, sin_y], [cos_x, cos_y]) = (
            source.to_array().map(|degrees| degrees.to_radians().sin()),
            source.to_array().map(|degrees| degrees.to_radians().cos()),
        );
        let direction = DVec3::new(sin_x * cos_y, sin_y * cos_x, cos_x * cos_y).normalize();
        Ray { origin: DVec3::Z * pupil_z + Frame::upright(direction).to_world(launch.extend(0.0)), direction }
    }

    fn at_stop(&self, wave: &LensWave, source: DVec2, launch: DVec2) -> Option<DVec2> {
        Some(self.system.trace(wave, self.launch(source, launch), self.system.stop, &mut |_| {})?.local)
    }

    /// Finds the ray from `source` through the centre of the stop.
    fn centre(&self, wave: &LensWave, source: DVec2) -> Option<NewtonState> {
        let (mut launches, mut state) = ([DVec2::ZERO; 2], None);
        for step in if source == DVec2::ZERO { FIELD_STEPS } else { 0 }..=FIELD_STEPS {
            let map = &|launch| self.at_stop(wave, source * (f64::from(step) / f64::from(FIELD_STEPS)), launch);
            let guesses = [2.0 * launches[1] - launches[0], launches[1]];
            let solve = |guess| NewtonState::new(map, guess, self.launch_scale())?.solve(map, DVec2::ZERO, 1e-11);
            let solved = NewtonState::new(map, guesses.into_iter().find_map(solve)?.input, self.launch_scale())?;
            (launches, state) = ([if step == 0 { solved.input } else { launches[1] }, solved.input], Some(solved));
        }
        state
    }

    /// The source of the field at this `position`, if it can be traced.
    pub fn source(&self, position: DVec2) -> Option<DVec2> {
        let (system, FirstOrder { unit_chief, focus_z, entrance_pupil_z, .. }) = (self.system, &self.first_order);
        let (distance, image) = (system.object_distance(), unit_chief[system.image()]);
        let from_linear =
            |linear: DVec2| if distance.is_finite() { linear } else { linear.map(|own| own.atan().to_degrees()) };
        let paraxial = position / (image.height + image.slope * focus_z);
        match system.field_kind {
            FieldKind::AngleDegrees if distance.is_finite() => {
                Some(-position.map(|degrees| degrees.to_radians().tan()) * (distance + entrance_pupil_z))
            }
            FieldKind::AngleDegrees | FieldKind::ObjectHeight => Some(position),
            FieldKind::ParaxialImageHeight => Some(from_linear(paraxial)),
            FieldKind::RealImageHeight => {
                let wave = &system.wave(system.primary_nm);
                let map = &|source: DVec2| {
                    let ray = self.launch(source, self.centre(wave, source)?.input);
                    Some(system.trace(wave, ray, system.image(), &mut |_| {})?.local)
                };
                let scale = from_linear(paraxial).length().max(1e-3);
                Some(NewtonState::new(map, DVec2::ZERO, scale)?.solve(map, position, 1e-9)?.input)
            }
        }
    }

    /// Returns `None` if no ray from the `field` reaches the centre of the stop.
    pub fn field(&'a self, field: FieldPoint, nm: f64) -> Option<AimedField<'a>> {
        let (wave, source) = (self.system.wave(nm), self.source(field.position)?);
        Some(AimedField { aiming: self, centre: self.centre(&wave, source)?, wave, field, source })
    }

    /// The radius of each surface that passes the rim rays of every field.
    pub fn clear_radii(&'a self) -> Vec<f64> {
        let mut radii = vec![0.0_f64; self.system.surfaces.len()];
        for field in self.system.fields.iter().filter_map(|&field| self.field(field, self.system.primary_nm)) {
            for pupil in (0..8).map(|step| DVec2::from_angle(f64::from(step) * std::f64::consts::FRAC_PI_4)) {
                field.trace(pupil, &mut |hit| radii[hit.surface] = radii[hit.surface].max(hit.local.length()));
            }
        }
        radii
    }
}

impl AimedField<'_> {
    /// The point on the stop that has these normalised pupil coordinates, after the field's vignetting factors.
    fn on_stop(&self, pupil: DVec2) -> DVec2 {
        let FieldPoint { pupil_shift, pupil_compression, pupil_turn_degrees, .. } = self.field;
        DVec2::from_angle(pupil_turn_degrees.to_radians()).rotate(pupil_shift + pupil * (1.0 - pupil_compression))
            * self.aiming.stop_radii
    }

    /// The normalised pupil coordinates of a point on the stop.
    pub fn pupil_of(&self, on_stop: DVec2) -> DVec2 {
        let FieldPoint { pupil_shift, pupil_compression, pupil_turn_degrees, .. } = self.field;
        (DVec2::from_angle(-pupil_turn_degrees.to_radians()).rotate(on_stop / self.aiming.stop_radii) - pupil_shift)
            / (1.0 - pupil_compression)
    }

    /// The numbers that launch the ray with these normalised `pupil` coordinates.
    pub fn aim(&self, pupil: DVec2) -> Option<DVec2> {
        let map = &|launch| self.aiming.at_stop(&self.wave, self.source, launch);
        Some(self.centre.solve(map, self.on_stop(pupil), 1e-11)?.input)
    }

    pub fn object_ray(&self, launch: DVec2) -> Ray {
        self.aiming.launch(self.source, launch)
    }

    /// Traces the ray with these `launch` numbers to the image.
    pub fn trace_launched(&self, launch: DVec2, on_hit: &mut dyn FnMut(&LensHit)) -> Option<SequentialRay> {
        self.aiming.system.trace(&self.wave, self.object_ray(launch), self.aiming.system.image(), on_hit)
    }

    /// Traces the ray with these normalised `pupil` coordinates to the image.
    pub fn trace(&self, pupil: DVec2, on_hit: &mut dyn FnMut(&LensHit)) -> Option<SequentialRay> {
        self.trace_launched(self.aim(pupil)?, on_hit)
    }
}
