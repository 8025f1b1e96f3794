//! A lens to be analysed, with its fields and wavelengths.

use std::path::{Path, PathBuf};

use super::beam::Beam;
use crate::error::check_range;
use crate::geometry::Sag;
use crate::lens::{Aiming, FieldKind, FieldPoint, LENS_WAVELENGTHS_NM, LensSurface, LensSystem, SurfaceAction};
use crate::math::{DVec2, DVec3};
use crate::{Error, Setting, limits};

/// The focal length of the ideal lens that focuses the light of an afocal system. A micrometre is then a microradian.
const COLLIMATOR_MM: f64 = 1000.0;
/// Light whose paraxial focus is this many beam radii away is taken as parallel.
const AFOCAL_RADII: f64 = 1e4;
/// A tilted system is a spectrometer if its wavelengths land this many Airy radii apart.
const SPECTROMETER_AIRY_RADII: f64 = 50.0;

/// How a lens file is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LensSettings {
    /// The configuration, counted from 1. By default it is the one that the file was saved in.
    pub configuration: Option<usize>,
    /// Glass catalogues (AGF), which are searched before the built-in one.
    pub catalogues: Vec<PathBuf>,
}

/// A lens prescription with its aperture, fields and wavelengths. Lengths are in millimetres.
///
/// A field is an x and a y in the lens's own [unit](super::LensSummary::field_unit). A point of the pupil is an x and a y
/// on the real stop, whose rim has a radius of 1. The vignetting factors of the file apply to the fields that it lists.
///
/// ```
/// use brewster::analysis::{LensDesign, LensSettings};
///
/// let lens = LensDesign::read("scenes/parts/cooke.zmx".as_ref(), &LensSettings::default())?;
/// assert!((lens.summary().focal_length_mm.unwrap() - 50.0).abs() < 0.1);
/// assert!(lens.mtf([0.0, 0.0], &[30.0])?.tangential[0] > 0.5);
/// # Ok::<(), brewster::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LensDesign {
    pub(super) system: LensSystem,
    /// The system with an ideal lens after it, if it is afocal.
    focused: Option<LensSystem>,
    /// Whether each wavelength is measured from its own chief ray.
    pub(super) is_spectrometer: bool,
    /// The files that a report may not replace.
    pub(crate) inputs: Vec<PathBuf>,
}

fn is_afocal(system: &LensSystem) -> bool {
    let marginal = system.first_order(system.primary_nm).marginal[system.image()];
    // Paraxial rays say little of a system that is tilted.
    let is_parallel = marginal.slope.abs() * AFOCAL_RADII < 1.0
        && (marginal.slope * COLLIMATOR_MM).abs() < marginal.height.abs()
        && (system.first_asymmetry().is_none() || marginal.slope == 0.0);
    system.is_afocal || is_parallel
}

/// Puts an ideal lens at the image surface, and a new image surface at its focus.
fn focused(system: &LensSystem) -> LensSystem {
    let (mut focused, image) = (system.clone(), system.image());
    let last = &system.surfaces[image];
    let thickness = if last.is_forward { COLLIMATOR_MM } else { -COLLIMATOR_MM };
    let plane =
        LensSurface { frame: last.frame, is_forward: last.is_forward, ..LensSurface::new(Sag::flat(), 0.0, 0.0) };
    let action = SurfaceAction::ThinLens { power: 1.0 / COLLIMATOR_MM, vergence: 0.0 };
    focused.surfaces[image] = LensSurface { vertex: last.vertex, thickness, action, ..plane.clone() };
    focused.surfaces.push(LensSurface { vertex: last.vertex + last.to_global(DVec3::Z * thickness), ..plane });
    focused
}

fn is_spectrometer(aiming: &Aiming) -> bool {
    let system = aiming.system;
    let spreads = || {
        let primary = Beam::new(aiming, system.fields[0], system.primary_nm)?;
        let mut chiefs = system.wavelengths.iter().filter_map(|own| primary.at_wavelength(own[0])?.ray(DVec2::ZERO));
        let limit = SPECTROMETER_AIRY_RADII * primary.airy_radius()?;
        Some(chiefs.any(|chief| chief.position.length() > limit))
    };
    system.surfaces.iter().any(|surface| surface.grating_frequency != 0.0)
        || (system.first_asymmetry().is_some() && spreads() == Some(true))
}

impl LensDesign {
    /// Reads a Zemax file (`.zmx`).
    pub fn read(path: &Path, settings: &LensSettings) -> Result<Self, Error> {
        let system = LensSystem::read_zemax(path, settings.configuration, &settings.catalogues);
        let design = Self::new(system.map_err(|cause| Error::cannot_read(path, cause))?)?;
        Ok(design.with_inputs([&[path.to_owned()], &settings.catalogues[..]].concat()))
    }

    /// Names the files that its report must not write over.
    pub(crate) fn with_inputs(self, inputs: Vec<PathBuf>) -> Self {
        Self { inputs, ..self }
    }

    pub(crate) fn new(mut system: LensSystem) -> Result<Self, Error> {
        if system.wavelengths.iter().all(|own| own[1] <= 0.0) {
            system.wavelengths.iter_mut().for_each(|own| own[1] = 1.0);
        }
        let focused = is_afocal(&system).then(|| focused(&system));
        let aiming = Aiming::new(focused.as_ref().unwrap_or(&system));
        let aiming = aiming.map_err(|cause| Error::new(format!("the lens cannot be analysed, because {cause}")))?;
        let is_spectrometer = is_spectrometer(&aiming);
        Ok(Self { system, focused, is_spectrometer, inputs: Vec::new() })
    }

    /// The same lens with these fields, which have no vignetting factors.
    pub fn with_fields(&self, fields: &[[f64; 2]]) -> Result<Self, Error> {
        check_count("fields", fields.len())?;
        let fields = fields.iter().map(|&field| Ok(FieldPoint::at(self.field(field)?.position)));
        let system = LensSystem { fields: fields.collect::<Result<_, Error>>()?, ..self.system.clone() };
        Ok(Self { inputs: self.inputs.clone(), ..Self::new(system)? })
    }

    /// The same lens with these wavelengths, of equal weight. The middle one of the list is the primary.
    pub fn with_wavelengths(&self, wavelengths_nm: &[f64]) -> Result<Self, Error> {
        check_count("wavelengths", wavelengths_nm.len())?;
        check_range(Setting::Wavelengths, wavelengths_nm, LENS_WAVELENGTHS_NM)?;
        let system = LensSystem {
            wavelengths: wavelengths_nm.iter().map(|&nm| [nm, 1.0]).collect(),
            primary_nm: wavelengths_nm[(wavelengths_nm.len() - 1) / 2],
            ..self.system.clone()
        };
        Ok(Self { inputs: self.inputs.clone(), ..Self::new(system)? })
    }

    pub(super) fn is_afocal(&self) -> bool {
        self.focused.is_some()
    }

    /// Aims rays through the system that forms the image.
    pub(super) fn aiming(&self) -> Aiming<'_> {
        Aiming::new(self.focused.as_ref().unwrap_or(&self.system)).expect("this was tried when the design was made")
    }

    pub(super) fn field(&self, position: [f64; 2]) -> Result<FieldPoint, Error> {
        let limit = match (self.system.field_kind, self.system.object_distance().is_finite()) {
            (FieldKind::AngleDegrees, true) => 89.9,
            (FieldKind::AngleDegrees, false) => 180.0,
            _ => limits::MAGNITUDE,
        };
        if !position.iter().all(|own| own.abs() <= limit) {
            return Err(Error::invalid(format!("a field of this lens must be from -{limit} to {limit}")));
        }
        let listed = self.system.fields.iter().find(|field| field.position == position.into());
        Ok(listed.copied().unwrap_or(FieldPoint::at(position.into())))
    }

    /// The beam of one `field` at one wavelength.
    pub(super) fn beam<'a>(&self, aiming: &'a Aiming<'a>, field: FieldPoint, nm: f64) -> Result<Beam<'a>, Error> {
        let beam = match self.is_spectrometer || nm == self.system.primary_nm {
            true => Beam::new(aiming, field, nm),
            false => Beam::new(aiming, field, self.system.primary_nm).and_then(|primary| primary.at_wavelength(nm)),
        };
        let DVec2 { x, y } = field.position;
        beam.ok_or_else(|| {
            let words = "goes through the centre of the stop to the image";
            Error::new(format!("no ray of {nm} nm from the field ({x}, {y}) {words}"))
        })
    }

    /// The beam of a `field` at each wavelength that can be traced, with its weight. There is at least one.
    pub(super) fn beams<'a>(&self, aiming: &'a Aiming<'a>, field: FieldPoint) -> Result<Vec<(Beam<'a>, f64)>, Error> {
        let primary = self.beam(aiming, field, self.system.primary_nm)?;
        let beam =
            |nm: f64| if self.is_spectrometer { Beam::new(aiming, field, nm) } else { primary.at_wavelength(nm) };
        let beams = Vec::from_iter(self.system.wavelengths.iter().filter_map(|own| Some((beam(own[0])?, own[1]))));
        Ok(if beams.iter().any(|own| own.1 > 0.0) { beams } else { vec![(primary, 1.0)] })
    }
}

fn check_count(what: &str, count: usize) -> Result<(), Error> {
    match (1..=limits::LENS_LIST).contains(&count) {
        true => Ok(()),
        false => Err(Error::invalid(format!("a lens takes 1 to {} {what}", limits::LENS_LIST))),
    }
}
