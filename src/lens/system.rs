//! A whole lens prescription: its surfaces, its aperture, its fields and its wavelengths.

use super::surface::{LensSurface, SurfaceAction};
use crate::math::DVec2;

/// The helium d line, at which a lens with no wavelengths of its own is focused.
pub const DESIGN_NM: f64 = 587.5618;
/// The wavelengths at which a lens may be analysed. Mirrors work far beyond those of a scene.
pub const LENS_WAVELENGTHS_NM: std::ops::RangeInclusive<f64> = 1e-3..=1e7;

/// What fixes the width of the beam.
#[derive(Clone, Copy, Debug)]
pub enum SystemAperture {
    EntrancePupilDiameter(f64),
    /// The focal length over the diameter of the entrance pupil.
    FNumber(f64),
    /// 1 / (2 n tan θ) of the paraxial marginal ray in image space.
    WorkingFNumber(f64),
    ObjectNumericalAperture(f64),
    ObjectHalfAngleDegrees(f64),
    /// The semi-diameter of the stop.
    StopSize,
}

/// What the numbers of a field are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldKind {
    AngleDegrees,
    ObjectHeight,
    ParaxialImageHeight,
    RealImageHeight,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FieldPoint {
    pub position: DVec2,
    /// The vignetting factors, which shift, shrink and then turn the normalised pupil.
    pub pupil_shift: DVec2,
    pub pupil_compression: DVec2,
    pub pupil_turn_degrees: f64,
}

impl FieldPoint {
    pub fn at(position: DVec2) -> Self {
        Self { position, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct LensSystem {
    pub name: String,
    /// The object, whose thickness may be infinite, the surfaces of the lens, and the image. The vertex of surface 1 is
    /// at the origin.
    pub surfaces: Vec<LensSurface>,
    pub stop: usize,
    pub aperture: SystemAperture,
    pub field_kind: FieldKind,
    /// There is at least one.
    pub fields: Vec<FieldPoint>,
    /// Each wavelength in nanometres, with its weight.
    pub wavelengths: Vec<[f64; 2]>,
    pub primary_nm: f64,
    /// Whether it is meant to send out parallel light.
    pub is_afocal: bool,
    /// The number of this configuration, counted from 1, and the number of all.
    pub configuration: [usize; 2],
    /// What the user should know of how its file was read.
    pub notes: Vec<String>,
}

impl LensSystem {
    /// The number of the image surface.
    pub fn image(&self) -> usize {
        self.surfaces.len() - 1
    }

    pub fn object_distance(&self) -> f64 {
        self.surfaces[0].thickness
    }

    /// Whether the surface with this `number` can turn a ray.
    pub fn is_optical(&self, number: usize) -> bool {
        let (surface, name) =
            (&self.surfaces[number], |at: usize| self.surfaces[at].medium.as_ref().map(|medium| &medium.name));
        match surface.action {
            _ if number == 0 || number == self.image() => false,
            SurfaceAction::Refraction => name(number - 1) != name(number) || surface.grating_frequency != 0.0,
            SurfaceAction::Reflection | SurfaceAction::ThinLens { .. } => true,
            SurfaceAction::CoordinateBreak => false,
        }
    }

    /// The numbers of the surfaces that can turn a ray.
    pub fn optical_surfaces(&self) -> impl DoubleEndedIterator<Item = usize> + use<'_> {
        (1..self.image()).filter(|&number| self.is_optical(number))
    }

    /// The first surface that is a mirror, a grating or a toroid, or that is tilted or decentred.
    pub fn first_asymmetry(&self) -> Option<usize> {
        self.surfaces.iter().position(|surface| {
            surface.frame.is_some()
                || surface.vertex.truncate() != DVec2::ZERO
                || surface.grating_frequency != 0.0
                || surface.sag.sweep_curvature.is_some()
        })
    }

    pub fn first_mirror(&self) -> Option<usize> {
        self.surfaces.iter().position(|surface| surface.action == SurfaceAction::Reflection)
    }

    /// The field that is furthest from the axis.
    pub fn widest_field(&self) -> DVec2 {
        let positions = self.fields.iter().map(|field| field.position);
        positions.reduce(|best, next| if next.length() > best.length() { next } else { best }).unwrap_or_default()
    }
}
