//! Compiles a lens prescription, from a Zemax file or a table, into the [`LensSystem`] that solids, cameras and analyses
//! share.

use std::path::{Path, PathBuf};

use super::coatings::films;
use super::optical_elements::conic_surface;
use super::sag_elements::even_terms;
use crate::describe::{CameraDesc, CameraLensDesc, LensSurfaceDesc, PrescriptionDesc, SceneDesc, ShapeDesc};
use crate::geometry::Sag;
use crate::lens::{
    DESIGN_NM, FieldKind, FieldPoint, LensMedium, LensSurface, LensSystem, SurfaceAction, SurfaceAperture,
    SystemAperture,
};
use crate::limits;
use crate::math::DVec2;
use crate::property::{CompileContext, index};
use crate::scene::Settings;
use crate::schema::{Checked, FilePath, List, Node, Number, ValueWriter};

/// The hydrogen F and C lines, between which a table's colour is analysed.
const COLOUR_NM: [f64; 2] = [486.1327, 656.2725];

/// Compiles a table of surfaces, from the front. The image lies at the paraxial focus, unless the last has a thickness.
fn table(context: &mut CompileContext, list: Node<List<LensSurfaceDesc>>) -> Checked<LensSystem> {
    let (count, max_surfaces) = (list.items().len(), limits::LENS_SURFACES);
    if !(1..=max_surfaces).contains(&count) {
        return Err(list.expected(format_args!("a list of 1 to {max_surfaces} surfaces, from the front")));
    }
    let (mut surfaces, mut stop, mut vertex_z) = (vec![LensSurface::new(Sag::flat(), 0.0, f64::INFINITY)], None, 0.0);
    for (number, node) in (1..).zip(list.items()) {
        let (refracting, diameter, thickness) = match node.value {
            LensSurfaceDesc::Stop(desc) => (None, node.holding(desc).diameter_mm(), node.holding(desc).thickness_mm()),
            LensSurfaceDesc::Refracting(desc) => {
                let fields = node.holding(desc);
                (Some(fields), fields.diameter_mm(), fields.thickness_mm())
            }
        };
        if refracting.is_none() && stop.replace(number).is_some() {
            return Err(node.diagnostic("a lens has only one `Stop`"));
        }
        let (radius, before) = (diameter.required()?.within(0.001..=1e5)? / 2.0, &surfaces[number - 1]);
        let (sag, medium) = match refracting {
            None => (Sag::flat(), before.medium.clone()),
            Some(fields) => {
                let conic_constant = fields.conic().read_or(0.0, Node::number)?;
                let conic = conic_surface(fields.radius_mm().required()?, conic_constant, radius)?;
                let medium = fields.ior().optional(|glass| {
                    let name = ValueWriter::plain(glass.value).to_line().trim_matches('"').into();
                    Ok(LensMedium { name, index: index(context, glass)? })
                })?;
                let is_air =
                    |medium: &LensMedium| matches!(medium.index.n, crate::spectrum::SpectralCurve::Constant(1.0));
                (
                    Sag { even_terms: even_terms(fields.aspheric().get())?, ..conic.into() },
                    medium.filter(|own| !is_air(own)),
                )
            }
        };
        if number == count && medium.is_some() {
            return Err(node
                .diagnostic("the last surface must have air behind it")
                .hint("`ior` is that of the glass after a surface"));
        }
        if number > 1 && refracting.is_some() && stop != Some(number - 1) {
            let rim = DVec2::Y * radius.min(before.semi_diameter);
            let gap = before.thickness + sag.height(rim) - before.sag.height(rim);
            if gap < -1e-3 * rim.y {
                let problem =
                    node.diagnostic(format!("this surface crosses the one before it, by {:.2} mm at the rim", -gap));
                context.warn(problem.hint("it needs more `thickness_mm` before it, or a smaller `diameter_mm`"));
            }
        }
        let thickness = if number == count { thickness.get() } else { Some(thickness.required()?) };
        let thickness = thickness.map_or(Ok(0.0), |gap| gap.within(0.0..=1e6))?;
        let aperture = Some((SurfaceAperture::Ring { radii: [0.0, radius] }, DVec2::ZERO, false));
        surfaces.push(LensSurface {
            medium,
            semi_diameter: radius,
            aperture,
            ..LensSurface::new(sag, vertex_z, thickness)
        });
        vertex_z += thickness;
    }
    surfaces.push(LensSurface::new(Sag::flat(), vertex_z, 0.0));
    let mut system = LensSystem {
        name: String::new(),
        surfaces,
        stop: stop.unwrap_or(1),
        aperture: SystemAperture::StopSize,
        field_kind: FieldKind::AngleDegrees,
        fields: vec![FieldPoint::default()],
        wavelengths: [COLOUR_NM[0], DESIGN_NM, COLOUR_NM[1]].map(|nm| [nm, 1.0]).into(),
        primary_nm: DESIGN_NM,
        is_afocal: false,
        configuration: [1, 1],
        notes: Vec::new(),
    };
    let focus_z = system.first_order(DESIGN_NM).focus_z;
    if image_distance(list).is_none() && focus_z.is_finite() {
        system.move_image(focus_z);
    }
    Ok(system)
}

/// The thickness after the last surface of a table.
pub fn image_distance(list: Node<'_, List<LensSurfaceDesc>>) -> Option<Node<'_, Number>> {
    let last = list.items().last()?;
    match last.value {
        LensSurfaceDesc::Stop(desc) => last.holding(desc).thickness_mm().get(),
        LensSurfaceDesc::Refracting(desc) => last.holding(desc).thickness_mm().get(),
    }
}

fn zemax_file(
    context: &mut CompileContext,
    file: Node<FilePath>,
    configuration: Option<usize>,
    catalogues: &[PathBuf],
) -> Checked<LensSystem> {
    catalogues.iter().for_each(|path| context.add_input(path));
    let read = |path: &Path| Ok((LensSystem::read_zemax(path, configuration, catalogues)?, catalogues.to_vec()));
    let tag = format!("lens {configuration:?} {catalogues:?}");
    let read = context.read_cached_with_others(file, &tag, read, |own| own.1.iter().map(PathBuf::as_path).collect())?;
    read.0.notes.iter().for_each(|note| context.add_table_summary(file.value, note));
    Ok(read.0.clone())
}

pub fn prescription(context: &mut CompileContext, fields: Node<PrescriptionDesc>) -> Checked<LensSystem> {
    let mut system = match (fields.file().get(), fields.surfaces().get()) {
        (Some(file), None) => {
            let configuration =
                fields.configuration().optional(|own| Ok(own.integer(1..=limits::LENS_LIST as i64)? as usize))?;
            let catalogues: Vec<PathBuf> = fields.catalogues().items().map(|own| own.value.path().into()).collect();
            zemax_file(context, file, configuration, &catalogues)?
        }
        (None, Some(list)) => match fields.configuration().any().or(fields.catalogues().any()) {
            Some(stray) => return Err(stray.diagnostic(format!("`{}` needs a `file`", stray.field))),
            None => table(context, list)?,
        },
        _ => return Err(fields.diagnostic("a `Prescription` needs either a `file` or `surfaces`")),
    };
    let can_be_coated = |system: &LensSystem, number: usize| {
        system.is_optical(number) && !matches!(system.surfaces[number].action, SurfaceAction::ThinLens { .. })
    };
    let coatable: Vec<usize> = (1..system.image()).filter(|&number| can_be_coated(&system, number)).collect();
    let common = fields.coating().read_or(Vec::new(), |list| films(context, list))?;
    for &number in &coatable {
        let [before, surface] = [&system.surfaces[number - 1], &system.surfaces[number]];
        if before.medium.is_none() != surface.medium.is_none() {
            system.surfaces[number].coating = common.clone();
        }
    }
    for (name, list) in fields.coatings().entries() {
        let number = name.trim().parse().ok().filter(|number| coatable.contains(number)).ok_or_else(|| {
            let numbers = coatable.iter().take(40).map(usize::to_string).collect::<Vec<_>>().join(", ");
            list.diagnostic(format!(
                "\"{name:.40}\" is not the number of a surface that can be coated: they are {numbers}"
            ))
        })?;
        system.surfaces[number].coating = films(context, list)?;
    }
    Ok(system)
}

/// Compiles a camera's `lens`. Also returns its table, if it has one.
pub fn camera_prescription<'a>(
    context: &mut CompileContext,
    node: Node<'a, CameraLensDesc>,
) -> Checked<(LensSystem, Option<Node<'a, List<LensSurfaceDesc>>>)> {
    Ok(match node.value {
        CameraLensDesc::File(file) => (zemax_file(context, node.holding(file), None, &[])?, None),
        CameraLensDesc::Surfaces(list) => (table(context, node.holding(list))?, Some(node.holding(list))),
        CameraLensDesc::Prescription(desc) => {
            (prescription(context, node.holding(desc))?, node.holding(desc).surfaces().get())
        }
    })
}

pub fn sensor_height_mm(fields: Node<CameraDesc>) -> Checked<f64> {
    fields.sensor_height_mm().read_or(24.0, |height| height.within(0.001..=10_000.0))
}

/// The lens of the object with this `name`, or else of the camera or of the first object that is a `Prescription`.
pub fn scene_lens(scene: Node<SceneDesc>, settings: &Settings, name: Option<&str>) -> Checked<Option<LensSystem>> {
    let context = &mut CompileContext::new(settings.range, settings.unit.metres);
    let camera = scene.camera().get().filter(|_| name.is_none());
    if let Some((camera, lens)) = camera.and_then(|camera| Some((camera, camera.lens().get()?))) {
        let (mut system, table) = camera_prescription(context, lens)?;
        if table.is_some() {
            let (width, height) = (settings.size.0 as f64, settings.size.1 as f64);
            let corner = sensor_height_mm(camera)? * width.hypot(height) / (2.0 * height);
            system.field_kind = FieldKind::ParaxialImageHeight;
            system.fields = [0.0, 0.7, 1.0].map(|share| FieldPoint::at(DVec2::Y * corner * share)).into();
        }
        return Ok(Some(system));
    }
    let all = scene.objects().items().chain(scene.groups().entries().flat_map(|(_, list)| list.items()));
    let named = all.filter(|object| {
        name.is_none_or(|name| object.name().value().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    });
    let mut lenses = named.filter_map(|object| {
        let shape = object.shape().get()?;
        if let ShapeDesc::Prescription(desc) = shape.value { Some(shape.holding(desc)) } else { None }
    });
    lenses.next().map(|fields| prescription(context, fields)).transpose()
}
