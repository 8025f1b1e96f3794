//! Compiles the `lens` of a camera, which is a lens prescription: its surfaces, its aperture stop and its focus.

use super::optical_elements::conic_surface;
use crate::describe::{CameraDesc, IndexDesc, LensSurfaceDesc};
use crate::geometry::Conic;
use crate::limits;
use crate::optics::RefractiveIndex;
use crate::property::{CompileContext, index};
use crate::schema::{Checked, List, Node, Number};
use crate::sensor::{Iris, Prescription, PrescriptionSurface, RealisticLens};
use crate::spectrum::SpectralCurve;

/// Compiles a glass, and returns its refractive index and its absorption coefficient per millimetre.
fn glass(context: &mut CompileContext, node: Node<IndexDesc>) -> Checked<(SpectralCurve, SpectralCurve)> {
    let RefractiveIndex { n, k, .. } = index(context, node)?;
    Ok((
        n,
        k.map_or(SpectralCurve::Constant(0.0), |k| SpectralCurve::Absorption { k: Box::new(k), metres_per_unit: 1e-3 }),
    ))
}

/// Compiles the surfaces of a lens, from the front. Also returns the thickness after the last surface, which is the
/// distance to the sensor, if that is given.
fn prescription<'a>(
    context: &mut CompileContext,
    list: Node<'a, List<LensSurfaceDesc>>,
) -> Checked<(Prescription, Option<Node<'a, Number>>)> {
    let (nodes, max_surfaces) = (list.items().collect::<Vec<_>>(), limits::LENS_SURFACES);
    if !(1..=max_surfaces).contains(&nodes.len()) {
        return Err(list.expected(format_args!("a list of 1 to {max_surfaces} surfaces, from the front")));
    }
    let (mut elements, mut stop, mut vertex_z_mm, mut gap) = (Vec::<PrescriptionSurface>::new(), None, 0.0, None);
    for (number, node) in nodes.iter().enumerate() {
        let (refracting, diameter, thickness) = match node.value {
            LensSurfaceDesc::Stop(desc) => (None, node.holding(desc).diameter_mm(), node.holding(desc).thickness_mm()),
            LensSurfaceDesc::Refracting(desc) => {
                let fields = node.holding(desc);
                (Some(fields), fields.diameter_mm(), fields.thickness_mm())
            }
        };
        let is_stop = refracting.is_none();
        if is_stop && stop.replace(number).is_some() {
            return Err(node.diagnostic("a lens has only one `Stop`"));
        }
        let rim_radius_mm = diameter.required()?.within(0.001..=1e5)? / 2.0;
        let air = (SpectralCurve::Constant(1.0), SpectralCurve::Constant(0.0));
        let (conic, (index, absorption)) = if let Some(fields) = refracting {
            let conic = conic_surface(
                fields.radius_mm().required()?,
                fields.conic().read_or(0.0, Node::number)?,
                rim_radius_mm,
            )?;
            (conic, fields.ior().read_or(air, |node| glass(context, node))?)
        } else {
            let before = elements.last().map_or(air, |last| (last.index.clone(), last.absorption_per_mm.clone()));
            (Conic { curvature: 0.0, conic_constant: 0.0 }, before)
        };
        let is_last = number + 1 == nodes.len();
        if is_last && !matches!(index, SpectralCurve::Constant(1.0)) {
            return Err(node
                .diagnostic("the last surface must have air behind it")
                .hint("`ior` is that of the glass after a surface"));
        }
        if let Some(last) = elements.last().filter(|_| !is_stop && stop != Some(number - 1)) {
            let radius = rim_radius_mm.min(last.semi_diameter_mm);
            let gap = vertex_z_mm + conic.sag(radius) - last.vertex_z_mm - last.conic.sag(radius);
            if gap < -1e-3 * radius {
                let problem =
                    node.diagnostic(format!("this surface crosses the one before it, by {:.2} mm at the rim", -gap));
                context.warn(problem.hint("it needs more `thickness_mm` before it, or a smaller `diameter_mm`"));
            }
        }
        elements.push(PrescriptionSurface {
            conic,
            vertex_z_mm,
            semi_diameter_mm: rim_radius_mm,
            index,
            absorption_per_mm: absorption,
        });
        gap = if is_last { thickness.get() } else { Some(thickness.required()?) };
        vertex_z_mm += gap.map_or(Ok(0.0), |gap| gap.within(0.0..=1e6))?;
    }
    Ok((Prescription { surfaces: elements, stop: stop.unwrap_or(0) }, gap))
}

/// Compiles a lens prescription, stops it down to the camera's f-number, and focuses it by a paraxial ray. The radius of
/// `iris` is set here. `look_at_distance` is the distance to the `look_at` point in scene units, and `half_height_mm`
/// is half the sensor's height in millimetres.
pub fn camera_lens(
    context: &mut CompileContext,
    list: Node<List<LensSurfaceDesc>>,
    camera: Node<CameraDesc>,
    mut iris: Iris,
    [look_at_distance, half_height_mm]: [f64; 2],
) -> Checked<RealisticLens> {
    let ((lens, back_focus), units_per_mm) = (prescription(context, list)?, 1e-3 / context.metres_per_unit);
    let parallel = lens.paraxial(0.0);
    let focal_length_mm = Some(-1.0 / parallel.slope).filter(|length| (0.01..=1e6).contains(length));
    let focal_length_mm = focal_length_mm.ok_or_else(|| {
        list.diagnostic("this lens does not bring light to a focus")
            .hint("glass needs an `ior` on the surface before it, and a radius is positive if its centre lies towards the sensor")
    })?;
    if focal_length_mm < 0.5 {
        let problem = list.diagnostic(format!("the focal length of this lens is only {focal_length_mm:.3} mm"));
        context.warn(problem.hint("a prescription is in millimetres, whatever the scene's unit"));
    }
    iris.radius = lens.surfaces[lens.stop].semi_diameter_mm;
    if let Some(number) = camera.f_number().get() {
        let min_f_number = focal_length_mm * parallel.height_at_stop.abs() / (2.0 * iris.radius);
        let f_number = number.number_where(
            |number| (0.995 * min_f_number..=1e4).contains(&number),
            format_args!("from {min_f_number:.2}, which is this lens wide open, to 10000"),
        )?;
        iris.radius *= min_f_number / f_number;
    }
    let back_focus = match (back_focus, camera.focus_distance().get()) {
        (Some(_), Some(second)) => {
            return Err(second.diagnostic(
                "the last surface's `thickness_mm` places the sensor, so leave out that or `focus_distance`",
            ));
        }
        (Some(given), None) => given.positive()?,
        (None, focus) => {
            let ray = lens.paraxial(units_per_mm / focus.map_or(Ok(look_at_distance), Node::positive)?);
            let unfit = || match focus {
                Some(focus) => focus.diagnostic("this lens forms no image of anything so near"),
                None => list
                    .diagnostic("this lens forms no image of `look_at`, which is too near")
                    .hint("give a `focus_distance`"),
            };
            Some(-ray.height / ray.slope).filter(|length| (1e-6..=1e9).contains(length)).ok_or_else(unfit)?
        }
    };
    let sensor_z_mm = lens.surfaces[lens.surfaces.len() - 1].vertex_z_mm + back_focus;
    RealisticLens::new(lens, iris, [sensor_z_mm, half_height_mm, units_per_mm], context.range)
        .ok_or_else(|| list.diagnostic("no light gets through this lens to the middle of the sensor"))
}
