//! The field of one wave in a window of a plane: Collins's integral, with whichever correction real rays call for.

use std::sync::Arc;

use glam::DMat2;

use super::aberration::{ImageScreen, PupilScreen, RealSystem};
use super::collins::{ParaxialField, phase_factor, principal_components};
use super::extent::Extent;
use super::faces::MonochromaticScene;
use super::ray_transfer::inverse;
use super::sampling_plan::{ALL_MOMENTA, FieldBounds, NoPlan, SamplingPlan, SamplingProblem};
use super::source::{Effort, Plane, SampleRequest, Samples};
use super::wave::{CrossSection, Wave};
use crate::math::fft::Complex32;
use crate::math::{Complex, DVec2, DVec3};
use crate::optics::jones::{Jones, JonesVector};
use crate::{Error, parallel};

/// A model whose RMS error in the field is below this needs no rival.
const NEGLIGIBLE_ERROR: f64 = 0.002;
/// The greatest RMS error that a wave may bring, as a fraction of the field of the strongest.
const MAX_ERROR: f64 = 0.12;
/// The most power that may be in detail which is too fine to sample, if its light could reach the window.
const MAX_UNRESOLVED: f64 = 0.04;
/// A wave with less than this share of the light may be left out, if its field cannot be found.
pub const NEGLIGIBLE_SHARE: f64 = 5e-3;

/// The error for a set-up that the method cannot give, with the `reason`.
pub fn beyond_method(reason: impl std::fmt::Display) -> Error {
    Error::new(format!(
        "the field of the `Laser` cannot be found, because {reason}. A Gaussian `Beam` in its place gives the light without interference"
    ))
}

/// All that is needed to find the field of any mode of one wave in a window.
pub struct Propagation {
    pub section: CrossSection,
    /// The part of the window that light reaches.
    pub window: Extent,
    plan: SamplingPlan,
    pupil_screen: Option<PupilScreen>,
    image_screen: Option<Arc<ImageScreen>>,
    jones: Jones<f64>,
    effort: Effort,
    budget: f64,
}

/// The field of one mode of one wave. Its squared modulus is the fraction of the laser's power through a unit of the
/// plane's area.
pub struct PlaneField {
    pub section: CrossSection,
    pub window: Extent,
    pub paraxial: ParaxialField,
    image_screen: Option<Arc<ImageScreen>>,
    jones: Jones<f64>,
    pub index: f64,
    /// The chief ray's own momentum, which only an extraordinary wave has.
    chief_momentum: DVec2,
}

/// A field at one point, as a plane wave.
#[derive(Clone, Copy)]
pub struct LocalWave {
    /// The field without the phase of its optical length, about the x axis of its plane.
    pub amplitude: JonesVector,
    /// The optical length less that of the chief ray.
    pub length: f64,
    pub momentum: DVec2,
}

fn last_face(scene: &MonochromaticScene, wave: &Wave) -> String {
    let object = wave.last_step().and_then(|step| step.face.object());
    object.map_or_else(String::new, |object| format!(" after \"{}\"", scene.name(object)))
}

impl Propagation {
    /// Plans the field of a `wave` in a `window` of a `plane`. It is `None` if no light worth having gets there.
    pub fn new(
        scene: &MonochromaticScene,
        wave: &Wave,
        plane: Plane,
        window: Extent,
        effort: Effort,
    ) -> Result<Option<Self>, Error> {
        if let Some((_, reason)) = wave.unknown_field.as_ref().filter(|own| wave.depth_of(plane.origin) > own.0) {
            return if effort.share > NEGLIGIBLE_SHARE { Err(reason.clone()) } else { Ok(None) };
        }
        let (section, source, wavelength) = (wave.cross_section(plane), &*wave.source, scene.wavelength);
        let (real, transfer) = (RealSystem::new(scene, wave, &section), &section.system.transfer);
        let plan = |field: &FieldBounds, window: Extent, budget: f64| {
            SamplingProblem { field, transfer, window, wavelength, budget }.plan()
        };
        let (footprint, mut budget) = (wave.footprint(&section, 1.0), effort.samples());
        let useful = Extent::centred(effort.max_momenta.min(ALL_MOMENTA.half)).union(source.bounds.band.grown(1.5));
        let mut bounds =
            FieldBounds { passband: wave.passband(scene).intersection(useful).unwrap_or(useful), ..source.bounds };
        let of_edges = plan(&bounds, window, budget).ok().filter(|_| source.is_sharp());
        let reach = of_edges.map_or(footprint, |plan| plan.window.grown(1.3).union(footprint));
        let Some(window) = window.intersection(reach) else { return Ok(None) };
        let is_in_tails = footprint.grown(1.5).union(window) != footprint.grown(1.5) && source.is_sharp();
        let probes = real.probes_for(window);

        let (mut pupil_screen, mut image_screen, mut error) = (None, None, real.paraxial_error(&probes));
        if error > NEGLIGIBLE_ERROR || is_in_tails {
            // The rays that stand for the far tails of an edge's light come from the middle of the source.
            let is_far = window.magnitude().cmpgt(4.0 * source.bounds.support.mapped(transfer.a).magnitude());
            let needed =
                window.mapped(inverse(transfer.b)).magnitude().map(|own| own.min(1.0)) / source.bounds.support.half;
            let is_wide = is_far & glam::BVec2::from(source.bounds.is_sharp);
            let divergence = DVec2::select(is_wide, needed.max(source.divergence()), source.divergence());
            let is_better = |own: &(ImageScreen, f64)| own.1 < if is_in_tails { 1.5 * error + 0.01 } else { error };
            if let Some((screen, own)) = real.image_screen(window, divergence, &probes).filter(is_better) {
                (image_screen, error) = (Some(Arc::new(screen)), own);
            }
        }
        if error > NEGLIGIBLE_ERROR
            && let Some((screen, own)) =
                real.pupil_screen(&probes).filter(|own| own.1 < if is_in_tails { error / 3.0 } else { error })
        {
            (pupil_screen, image_screen, error) = (Some(screen), None, own);
        }
        if error * effort.share.sqrt() > MAX_ERROR {
            return Err(beyond_method(format_args!(
                "its wavefront{} is too aberrated, or too steep",
                last_face(scene, wave)
            )));
        }

        if let Some(screen) = &pupil_screen {
            (bounds.support, bounds.band) =
                (bounds.support.expanded(screen.displacement), bounds.band.grown(1.1) + screen.band);
            bounds.passband = bounds.passband.union(bounds.band.grown(1.5));
        }
        let paraxial_window = image_screen.as_ref().map_or(window, |screen| screen.paraxial_window);
        let mut planned = plan(&bounds, paraxial_window, budget);
        if matches!(planned, Err(NoPlan::TooManySamples)) && effort.share > 0.2 * NEGLIGIBLE_SHARE {
            budget = effort.budget;
            planned = plan(&bounds, paraxial_window, budget);
        }
        match planned {
            Ok(plan) => {
                let jones = if pupil_screen.is_some() { Jones::IDENTITY } else { real.chief_jones() };
                let window = if image_screen.is_some() { window } else { plan.window };
                Ok(Some(Self { section, window, plan, pupil_screen, image_screen, jones, effort, budget }))
            }
            Err(NoPlan::TooManySamples) if effort.share > NEGLIGIBLE_SHARE => Err(beyond_method(format_args!(
                "its wavefront{} has more detail than {budget} samples can hold",
                last_face(scene, wave)
            ))),
            Err(_) => Ok(None),
        }
    }

    /// The field of one `mode` of the `wave` that was planned.
    pub fn field(&self, scene: &MonochromaticScene, wave: &Wave, mode: usize) -> Result<PlaneField, Error> {
        let (grid, screen) = (&self.plan.grid, self.pupil_screen.as_ref());
        let warp = &|position: DVec2| screen.map_or(position, |screen| screen.source_position(position));
        let Samples { mut fields, unresolved } =
            wave.source.envelope.sample(SampleRequest { scene, mode, grid, warp, effort: self.effort })?;
        if self.plan.is_band_limited && unresolved * self.effort.share > MAX_UNRESOLVED {
            return Err(beyond_method(format_args!("a mask has more detail than {} samples can hold", self.budget)));
        }
        if let Some(screen) = screen {
            parallel::update(&mut fields, |index, field| {
                if *field != [Complex32::ZERO; 2] {
                    let (length, jones) = screen.at(grid.point_of(index));
                    *field = single(jones.apply(double(*field)).scaled(phase_factor(length, scene.wavelength)));
                }
            });
        }
        let components = principal_components(&fields);
        drop(fields);
        Ok(PlaneField {
            section: self.section,
            window: self.window,
            paraxial: self.section.system.propagate(&self.plan, components, scene.wavelength),
            image_screen: self.image_screen.clone(),
            jones: self.jones,
            index: wave.bulk.index,
            chief_momentum: self.section.plane.frame.to_local(self.section.chief.wave_vector).truncate(),
        })
    }
}

#[inline]
pub fn single(field: JonesVector) -> [Complex32; 2] {
    field.0.map(|part| Complex32::new(part.re as f32, part.im as f32))
}

#[inline]
pub fn double(field: [Complex32; 2]) -> JonesVector {
    JonesVector(field.map(|part| Complex { re: part.re.into(), im: part.im.into() }))
}

impl PlaneField {
    /// The field at a `position` in the plane, or `None` where there is none.
    #[inline]
    pub fn at(&self, position: DVec2) -> Option<LocalWave> {
        self.window.contains(position).then_some(())?;
        let local = |own: DVec2, jones: &Jones<f64>, length: f64, momentum: DVec2| {
            Some(LocalWave {
                amplitude: jones.apply(self.paraxial.envelope(own)?),
                length: self.paraxial.optical_length(own) + length + self.chief_momentum.dot(position),
                momentum: self.paraxial.momentum(own) + momentum + self.chief_momentum,
            })
        };
        let Some(screen) = &self.image_screen else { return local(position, &self.jones, 0.0, DVec2::ZERO) };
        let own = screen.at(position)?;
        local(own.paraxial_position, &own.jones, own.added_length, own.added_momentum)
    }

    /// The field at a `point` near the plane, which is that of the plane carried along its rays. Its squared modulus is
    /// the power through a unit of area that is parallel to the plane.
    #[inline]
    pub fn near(&self, point: DVec3) -> Option<LocalWave> {
        let local = self.section.plane.local(point);
        let (target, depth) = (local.truncate(), local.z);
        let spreading = DMat2::IDENTITY + self.paraxial.curvature * (depth / self.index);
        if depth.abs() * self.index < 1e-9 * self.window.half.min_element() {
            return self.at(target);
        }
        (spreading.determinant() > 0.1 && spreading.x_axis.x > 0.0).then_some(())?;
        let slope = |momentum: DVec2| {
            let own = momentum - self.chief_momentum;
            own / (self.index * self.index - own.length_squared()).max(1e-6).sqrt()
        };
        let (back, paraxial_slope) = (inverse(spreading), self.paraxial.momentum(DVec2::ZERO) / self.index);
        let mut position = back * (target - paraxial_slope * depth);
        let mut wave = self.at(position)?;
        let miss = target - position - slope(wave.momentum) * depth;
        if miss.abs().cmpgt(1e-5 * self.window.half).any() {
            position += back * miss;
            wave = self.at(position)?;
        }
        let normal = self.section.chief.wave_vector.dot(self.section.plane.frame.z);
        let along =
            normal * (1.0 - ((wave.momentum - self.chief_momentum) / self.index).length_squared()).max(0.0).sqrt();
        Some(LocalWave {
            amplitude: wave.amplitude.scaled(Complex::real(spreading.determinant().sqrt().recip())),
            length: wave.length + wave.momentum.dot(target - position) + along * depth,
            ..wave
        })
    }

    /// The greatest amplitude, roughly.
    pub fn peak(&self) -> f64 {
        let jones = self
            .image_screen
            .as_ref()
            .and_then(|screen| screen.at(self.window.centre))
            .map_or(self.jones, |own| own.jones);
        self.paraxial.peak * (jones.norm_squared() / 2.0).sqrt()
    }

    /// How far from the plane [`Self::near`] holds.
    pub fn depth_of_field(&self, wavelength: f64) -> f64 {
        /// The phase in radians that the envelope may gain, and the fraction by which the beam may widen.
        const TOLERANCES: [f64; 2] = [0.004, 0.1];
        let (moments, curvature) = (self.paraxial.frequency_moments, self.paraxial.curvature.abs() * DVec2::ONE);
        let of_envelope = TOLERANCES[0] / (std::f64::consts::PI * wavelength * moments.x_axis.x.max(moments.y_axis.y));
        of_envelope.min(TOLERANCES[1] / curvature.max_element()) * self.index
    }
}
