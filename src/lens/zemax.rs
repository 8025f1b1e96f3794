//! Makes a [`LensSystem`] of a Zemax file: its surfaces in millimetres and in one frame, and its glasses.

use std::path::{Path, PathBuf};

use glam::{DAffine3, DMat3};

use super::aiming::Aiming;
use super::glasses::GlassSources;
use super::surface::{LensMedium, LensSurface, SurfaceAction, SurfaceAperture};
use super::system::{DESIGN_NM, FieldKind, FieldPoint, LENS_WAVELENGTHS_NM, LensSystem, SystemAperture};
use crate::geometry::{Conic, Sag};
use crate::import::zemax::{Pickup, Solve, ZemaxFile, ZemaxGlass, ZemaxSurface};
use crate::limits;
use crate::math::{DVec2, DVec3, Frame};
use crate::optics::RefractiveIndex;

/// An object that is this far away, in the file's unit, is at infinity.
const INFINITE_THICKNESS: f64 = 1e10;

fn reciprocal(length: f64) -> f64 {
    if length == 0.0 { 0.0 } else { 1.0 / length }
}

/// The shape of a surface, what it does, and the frequency of its grating. `scale` is the file's unit in millimetres.
fn shape_and_action(surface: &ZemaxSurface, scale: f64) -> Result<(Sag, SurfaceAction, f64), String> {
    let (parameters, conic) =
        (&surface.parameters, Conic { curvature: surface.curvature / scale, conic_constant: surface.conic });
    let sag = |terms: &[f64], sweep_radius: Option<f64>| Sag {
        conic,
        even_terms: (1..).zip(terms).map(|(power, term)| term * scale.powi(1 - 2 * power)).collect(),
        sweep_curvature: sweep_radius.map(|radius| reciprocal(radius * scale)),
    };
    let action =
        if surface.glass == ZemaxGlass::Mirror { SurfaceAction::Reflection } else { SurfaceAction::Refraction };
    Ok(match surface.kind.as_str() {
        "STANDARD" => (conic.into(), action, 0.0),
        "EVENASPH" => (sag(&parameters[1..9], None), action, 0.0),
        "TOROIDAL" if surface.extra_data.first().is_some_and(|&terms| terms > 0.0) => {
            return Err("is a TOROIDAL with Zernike terms, which is not supported".into());
        }
        "TOROIDAL" => (sag(&parameters[2..9], Some(parameters[1])), action, 0.0),
        "TOROGRAT" => (sag(&parameters[4..9], Some(parameters[1])), action, parameters[2] * parameters[3] / 1000.0),
        "DGRATING" => (conic.into(), action, parameters[1] * parameters[2] / 1000.0),
        "TILTSURF" => (Sag::flat(), action, 0.0),
        "PARAXIAL" if action == SurfaceAction::Reflection => {
            return Err("is a PARAXIAL mirror, which is not supported".into());
        }
        "PARAXIAL" => {
            (Sag::flat(), SurfaceAction::ThinLens { power: reciprocal(parameters[1] * scale), vergence: 0.0 }, 0.0)
        }
        "COORDBRK" => (Sag::flat(), SurfaceAction::CoordinateBreak, 0.0),
        kind => return Err(format!("has the type {kind:.20}, which is not supported")),
    })
}

/// The transform from the coordinates after a coordinate break to those before it.
fn coordinate_break(parameters: &[f64], scale: f64) -> DAffine3 {
    let shift = DAffine3::from_translation(DVec3::new(parameters[1], parameters[2], 0.0) * scale);
    let turns = [DAffine3::from_rotation_x, DAffine3::from_rotation_y, DAffine3::from_rotation_z];
    let [x, y, z] = [0, 1, 2].map(|axis| turns[axis](parameters[3 + axis].to_radians()));
    if parameters[6] == 0.0 { shift * x * y * z } else { z * y * x * shift }
}

fn aperture(surface: &ZemaxSurface, scale: f64) -> Option<(SurfaceAperture, DVec2, bool)> {
    let (keyword, sizes) = surface.aperture.as_ref()?;
    let half_size = sizes * scale;
    let shape = match keyword.as_str() {
        "FLAP" => SurfaceAperture::Ring { radii: [0.0, Some(surface.semi_diameter * scale).filter(|&own| own > 0.0)?] },
        "CLAP" | "OBSC" => SurfaceAperture::Ring { radii: half_size.into() },
        "SQAP" | "SQOB" => SurfaceAperture::Rectangle { half_size },
        "ELAP" | "ELOB" => SurfaceAperture::Ellipse { half_size },
        _ => SurfaceAperture::Spider { half_width: half_size.x / 2.0, arms: (sizes.y as u32).min(100) },
    };
    Some((shape, surface.aperture_centre * scale, !keyword.ends_with("AP")))
}

/// The medium after a surface, given those after the `earlier` ones.
fn medium(
    surface: &ZemaxSurface,
    earlier: &[LensSurface],
    glasses: GlassSources,
    notes: &mut Vec<String>,
) -> Result<Option<LensMedium>, String> {
    let before = || earlier.last().and_then(|last| last.medium.clone());
    Ok(match &surface.glass {
        _ if surface.kind == "COORDBRK" => before(),
        ZemaxGlass::Air => None,
        ZemaxGlass::Mirror => before(),
        ZemaxGlass::Pickup(source) => {
            earlier.get(*source).ok_or("picks its glass up from a later surface")?.medium.clone()
        }
        ZemaxGlass::Named(name) => Some(glasses.find(name, notes).map_err(|cause| format!("has {cause}"))?),
        &ZemaxGlass::Model([nd, abbe_number, excess_pgf]) => {
            if excess_pgf.abs() >= 1.0 {
                return Err(format!("has a model glass with a dPgF of {excess_pgf}, where a real glass has about 0"));
            }
            if !((0.1..=100.0).contains(&nd) && (abbe_number == 0.0 || abbe_number.abs() >= 1.0)) {
                return Err(format!("has a model glass with an index of {nd} and an Abbe number of {abbe_number}"));
            }
            let index = RefractiveIndex::of_model_glass(nd, abbe_number, excess_pgf);
            Some(LensMedium { name: format!("Abbe({nd}, {abbe_number})"), index })
        }
    })
}

fn surfaces(file: &ZemaxFile, glasses: GlassSources, notes: &mut Vec<String>) -> Result<Vec<LensSurface>, String> {
    let (scale, mut all, mut pose) = (file.mm_per_unit, Vec::<LensSurface>::new(), DAffine3::IDENTITY);
    for (number, surface) in file.surfaces.iter().enumerate() {
        let in_surface = |cause: String| format!("its surface {number} {cause}");
        let mut surface = surface.clone();
        if matches!(surface.glass, ZemaxGlass::Pickup(source) if all.get(source).is_some_and(|own| own.action == SurfaceAction::Reflection))
        {
            surface.glass = ZemaxGlass::Mirror;
        }
        let (sag, action, grating_frequency) = shape_and_action(&surface, scale).map_err(in_surface)?;
        let thickness = match surface.thickness.abs() >= INFINITE_THICKNESS {
            _ if number + 1 == file.surfaces.len() => 0.0,
            true if number > 0 => {
                return Err(in_surface("has an infinite thickness, which only the object may".into()));
            }
            true => f64::INFINITY,
            false => surface.thickness * scale,
        };
        if action == SurfaceAction::CoordinateBreak {
            pose *= coordinate_break(&surface.parameters, scale);
        }
        let mut axes = pose.matrix3;
        if surface.kind == "TILTSURF" {
            let tilted = Frame::upright(DVec3::new(-surface.parameters[1], -surface.parameters[2], 1.0).normalize());
            axes *= DMat3::from_cols(tilted.x, tilted.y, tilted.z);
        }
        let is_turned = !axes.abs_diff_eq(DMat3::IDENTITY, 1e-14);
        all.push(LensSurface {
            vertex: pose.translation,
            frame: is_turned.then_some(Frame { x: axes.x_axis, y: axes.y_axis, z: axes.z_axis }),
            medium: medium(&surface, &all, glasses, notes).map_err(in_surface)?,
            action,
            grating_frequency,
            semi_diameter: surface.semi_diameter * scale,
            aperture: aperture(&surface, scale),
            is_forward: all.last().is_none_or(|last| last.is_forward != (last.action == SurfaceAction::Reflection)),
            ..LensSurface::new(sag, 0.0, thickness)
        });
        if number > 0 {
            pose *= DAffine3::from_translation(DVec3::Z * thickness);
        }
    }
    Ok(all)
}

fn system_aperture(file: &ZemaxFile, is_finite: bool) -> Result<SystemAperture, String> {
    let (keyword, value, variant) =
        file.aperture.as_ref().ok_or("it has no aperture: a line ENPD, FNUM, OBNA or FLOA")?;
    Ok(match (keyword.as_str(), *variant == 0.0) {
        ("FLOA", _) => SystemAperture::StopSize,
        _ if *value <= 0.0 => return Err(format!("its aperture {keyword} should be above 0")),
        ("ENPD", _) => SystemAperture::EntrancePupilDiameter(value * file.mm_per_unit),
        ("FNUM", true) => SystemAperture::FNumber(*value),
        ("FNUM", false) => SystemAperture::WorkingFNumber(*value),
        _ if !is_finite => return Err("its aperture is a cone from the object, but that is at infinity".into()),
        (_, true) => SystemAperture::ObjectNumericalAperture(*value),
        (_, false) => SystemAperture::ObjectHalfAngleDegrees(*value),
    })
}

fn system(file: &ZemaxFile, catalogues: &[PathBuf]) -> Result<LensSystem, String> {
    let mut notes = Vec::new();
    let surfaces = surfaces(file, GlassSources { files: catalogues, makers: &file.catalogues }, &mut notes)?;
    let is_finite = surfaces[0].thickness.is_finite();
    let kinds =
        [FieldKind::AngleDegrees, FieldKind::ObjectHeight, FieldKind::ParaxialImageHeight, FieldKind::RealImageHeight];
    let field_kind = *kinds.get(file.field_type).ok_or("its fields are theodolite angles, which are not supported")?;
    let field_scale = if field_kind == FieldKind::AngleDegrees { 1.0 } else { file.mm_per_unit };
    let field = |&[x, y, _, shift_x, shift_y, less_x, less_y, turn]: &[f64; 8]| FieldPoint {
        position: DVec2::new(x, y) * field_scale,
        pupil_shift: DVec2::new(shift_x, shift_y),
        pupil_compression: DVec2::new(less_x, less_y),
        pupil_turn_degrees: turn,
    };
    let mut fields: Vec<FieldPoint> = file.fields.iter().map(field).collect();
    fields.resize(fields.len().max(1), FieldPoint::default());
    if field_kind == FieldKind::ObjectHeight && !is_finite && fields.iter().any(|own| own.position != DVec2::ZERO) {
        return Err("its fields are heights on the object, but that is at infinity".into());
    }
    let mut wavelengths: Vec<[f64; 2]> =
        file.wavelengths.iter().map(|&[um, weight]| [(um * 1e12).round() / 1e9, weight.max(0.0)]).collect();
    wavelengths.resize(wavelengths.len().max(1), [DESIGN_NM, 1.0]);
    if let Some([nm, _]) = wavelengths.iter().find(|own| !LENS_WAVELENGTHS_NM.contains(&own[0])) {
        return Err(format!("it has a wavelength of {} µm", nm / 1000.0));
    }
    let primary = wavelengths.get(file.primary_wavelength.wrapping_sub(1));
    let primary_nm = primary.ok_or("its primary wavelength is not one of its wavelengths")?[0];
    let stop = file.stop.unwrap_or(1);
    if !(1..surfaces.len() - 1).contains(&stop) || surfaces[stop].action == SurfaceAction::CoordinateBreak {
        return Err(format!("its stop is on surface {stop}, which is the object, the image or a coordinate break"));
    }
    for medium in surfaces.iter().filter_map(|surface| surface.medium.as_ref()) {
        let valid = medium.index.valid;
        let is_known = |nm: f64| {
            valid.contains(nm) || (valid.high_nm == *limits::WAVELENGTHS_NM.end() && medium.index.k.is_none())
        };
        if let Some([nm, _]) = wavelengths.iter().find(|own| !is_known(own[0])) {
            notes.push(format!(
                "the index of {} is known from {valid}, and is held at its end for {nm} nm",
                medium.name
            ));
        }
    }
    if let Some(name) = file.surfaces.iter().find_map(|surface| surface.coating.as_ref()) {
        notes.push(format!("the file only names its coatings, such as {name:.40}, so they are left out"));
    }
    if file.lacks_its_end {
        let image = surfaces.len() - 1;
        notes.push(format!(
            "the file has no `MNUM` line, so it may be cut short: surface {image} is taken as the image"
        ));
    }
    if file.is_telecentric {
        notes.push("the file asks for a telecentric object space, but rays are aimed at its stop instead".into());
    }
    let mut system = LensSystem {
        name: file.name.clone(),
        surfaces,
        stop,
        aperture: system_aperture(file, is_finite)?,
        field_kind,
        fields,
        wavelengths,
        primary_nm,
        is_afocal: file.is_afocal,
        configuration: [file.configuration, file.configuration_count],
        notes,
    };
    system.set_thin_lens_conjugates();
    Ok(system)
}

/// Works the pickups and the solves for the marginal ray's height out again. Returns the first surface that has a solve
/// of another kind.
fn run_solves(file: &mut ZemaxFile, catalogues: &[PathBuf]) -> Result<Option<usize>, String> {
    let mut unsolved = None;
    for number in 0..file.surfaces.len() {
        for solve in file.surfaces[number].solves.clone() {
            let picked = |Pickup { surface, scale, offset }, read: &dyn Fn(&ZemaxSurface) -> f64| {
                let source =
                    file.surfaces.get(surface).ok_or(format!("its surface {number} follows one that it lacks"));
                source.map(|source| read(source) * scale + offset)
            };
            match solve {
                Solve::Thickness(pickup) => file.surfaces[number].thickness = picked(pickup, &|own| own.thickness)?,
                Solve::Curvature(pickup) => file.surfaces[number].curvature = picked(pickup, &|own| own.curvature)?,
                Solve::Parameter(at, pickup) => {
                    file.surfaces[number].parameters[at] = picked(pickup, &|own| own.parameters[at])?
                }
                Solve::MarginalHeight(height) => {
                    let system = system(file, catalogues)?;
                    let ray = system.first_order(system.primary_nm).marginal[number];
                    file.surfaces[number].thickness = (height - ray.height / file.mm_per_unit) / ray.slope;
                }
                Solve::Other => unsolved = unsolved.or(Some(number)),
            }
        }
    }
    Ok(unsolved)
}

impl LensSystem {
    /// Reads a Zemax file in one of its configurations, or else in the one that it was saved in. Its glasses are looked
    /// for in the AGF `catalogues` first. The error follows "cannot read FILE: ".
    pub fn read_zemax(path: &Path, configuration: Option<usize>, catalogues: &[PathBuf]) -> Result<Self, String> {
        let (mut file, mut unsolved) = (ZemaxFile::read(path)?, None);
        let other = configuration.filter(|&wanted| wanted != file.configuration);
        if let Some(wanted) = other {
            file.set_configuration(wanted)?;
            unsolved = run_solves(&mut file, catalogues)?;
        }
        let mut system = system(&file, catalogues)?;
        let note = |number| format!("surface {number} has a solve that is not worked out again for this configuration");
        system.notes.extend(unsolved.map(note));
        system.notes.sort();
        system.notes.dedup();
        if system.name.is_empty() {
            system.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        }
        let radii = Aiming::new(&system)?.clear_radii();
        for ((surface, written), radius) in system.surfaces.iter_mut().zip(&file.surfaces).zip(radii) {
            if written.semi_diameter == 0.0 || (other.is_some() && !written.is_diameter_fixed) {
                surface.semi_diameter = surface.semi_diameter.max(radius);
            }
        }
        Ok(system)
    }
}
