//! Compiles the lights that come from files: a point with a measured distribution, and a ray file.

use std::path::Path;

use glam::DAffine3;

use super::photometric_frame::photometric_frame;
use super::settings::frame_from_up;
use crate::describe::{EmissionDesc, PointDesc, RayFileDesc};
use crate::import::{self, CandelaTable, FluxUnit};
use crate::light::{Light, PhotometricWeb, Photometry, PointLight, RayColouring, RayFileLight, RayGroups, RaySet};
use crate::math::{DVec3, Frame};
use crate::property::{CompileContext, CompiledEmission, FileEmission, RadiometricQuantity, file_spectrum, transform};
use crate::schema::{Checked, FilePath, Node, Number, Slot};
use crate::spectrum::TabulatedSpectrum;

/// The factor on the candelas of a luminaire at this `tilt`, which is upright by default.
fn tilt_factor(table: &CandelaTable, tilt: Slot<Number>) -> Checked<f64> {
    let degrees = tilt.read_or(0.0, |node| node.within(0.0..=180.0))?;
    match (&table.tilt_factors, tilt.get()) {
        (Ok(factors), _) if !factors.is_empty() => Ok(TabulatedSpectrum::new(factors.clone()).at(degrees).max(0.0)),
        (_, None) => Ok(1.0),
        (Ok(_), Some(node)) => {
            Err(node.diagnostic("this file has no TILT factors").hint("`direction` turns the luminaire"))
        }
        (Err(cause), Some(node)) => Err(node.diagnostic(cause)),
    }
}

/// Compiles a `Point` whose `distribution` is this `file`.
pub fn measured_point(context: &mut CompileContext, fields: Node<PointDesc>, file: Node<FilePath>) -> Checked<Light> {
    fn tilt_file(table: &CandelaTable) -> Vec<&Path> {
        table.tilt_file.as_deref().into_iter().collect()
    }
    let table = context.read_cached_with_others(file, "candelas", import::read_candelas, tilt_file)?;
    tilt_file(&table).into_iter().filter(|path| path.is_file()).for_each(|path| context.add_input(path));
    let build = |_: &Path| {
        let web = Some(PhotometricWeb::new(&table)).filter(|web| web.effective_solid_angle() > 1e-15);
        web.ok_or_else(|| "its light fills no solid angle".to_owned())
    };
    let web = context.read_cached(file, "photometric web", build)?;

    let own = FileEmission { strength: web.peak_cd, is_radiometric: false, spectrum: None };
    let quantities = [RadiometricQuantity::Intensity, RadiometricQuantity::Flux];
    let emission = CompiledEmission::of_file(context, fields.emission().or(&EmissionDesc::new()), &quantities, own)?;
    let solid_angle = if emission.quantity == RadiometricQuantity::Flux { web.effective_solid_angle() } else { 1.0 };
    let factor = tilt_factor(&table, fields.tilt())? / (solid_angle * context.metres_per_unit.powi(2));
    Ok(Light::Point(PointLight {
        position: fields.position().required()?.vector()?,
        intensity: emission.scaled(factor),
        spot: None,
        photometry: Some(Box::new(Photometry { web, frame: photometric_frame(fields.direction(), fields.c0())? })),
    }))
}

pub fn ray_file(context: &mut CompileContext, fields: Node<RayFileDesc>) -> Checked<Light> {
    let rays =
        context.read_cached(fields.file().required()?, "rays", |path| import::read_rays(path).map(RaySet::new))?;
    let z = fields.direction().read_or(DVec3::Z, |node| node.direction())?;
    let Frame { x, y, z } = frame_from_up(fields.up(), z, "`direction`")?;
    let world_from_file = fields.transform().read_or(DAffine3::IDENTITY, transform)?
        * DAffine3::from_cols(x, y, z, fields.position().read_or(DVec3::ZERO, Node::vector)?)
        * DAffine3::from_scale(DVec3::splat(rays.metres_per_unit / context.metres_per_unit));

    let (default, (strength, unit)) = (EmissionDesc::new(), rays.total_flux);
    let (node, is_radiometric) = (fields.emission().or(&default), unit == FluxUnit::Watts);
    let own = FileEmission { strength, is_radiometric, spectrum: rays.spectrum.as_ref() };
    let emission = CompiledEmission::of_file(context, node, &[RadiometricQuantity::Flux], own)?;
    let colouring = match &rays.groups {
        _ if node.spectrum().is_given() => RayColouring::Uniform,
        RayGroups::Whole => RayColouring::Uniform,
        RayGroups::Bands(_) => RayColouring::ByBand,
        RayGroups::Spectra(all) => {
            RayColouring::ByGroup(all.iter().map(|spectrum| file_spectrum(context, spectrum).id).collect())
        }
    };
    let power = emission.scaled(context.metres_per_unit.powi(-2));
    Ok(Light::RayFile(Box::new(RayFileLight { rays, world_from_file, power, colouring })))
}
