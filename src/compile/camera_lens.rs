//! Compiles the `lens` of a camera: its aperture stop, its focus and the size of its sensor.

use super::prescription::{camera_prescription, image_distance};
use crate::describe::{CameraDesc, CameraLensDesc};
use crate::geometry::Sag;
use crate::lens::{Aiming, FieldPoint, LensSystem, SurfaceAction};
use crate::math::DVec2;
use crate::property::CompileContext;
use crate::schema::{Checked, Node};
use crate::sensor::{Iris, RealisticLens};

/// A sensor of this height over the radius of the image circle has the circle's size if its sides are as 4 to 3.
const HEIGHT_OVER_IMAGE_RADIUS: f64 = 1.2;

/// Refuses a lens that a camera cannot trace.
fn check_suits_camera(node: Node<CameraLensDesc>, system: &LensSystem) -> Checked<()> {
    if let Some(number) = system.first_mirror().or(system.first_asymmetry()) {
        let problem = node.diagnostic(format!(
            "a camera's lens must be centred on a straight axis, but surface {number} is a mirror, a grating or a toroid, \
             or is tilted or decentred"
        ));
        return Err(problem.hint("place it as a `Prescription` shape, with a detector at its image"));
    }
    match [0, system.image() - 1].into_iter().find(|&number| system.surfaces[number].medium.is_some()) {
        Some(number) => {
            Err(node.diagnostic(format!("a camera's lens must be in air, but has none after surface {number}")))
        }
        None => Ok(()),
    }
}

/// The distance from the axis at which the chief ray of the widest field meets the image, if there is such a field.
fn image_radius(aiming: &Aiming) -> Option<f64> {
    let field = aiming.field(FieldPoint::at(aiming.system.widest_field()), aiming.system.primary_nm)?;
    Some(field.trace(DVec2::ZERO, &mut |_| {})?.local.length()).filter(|&radius| radius > 1e-3)
}

/// Compiles a camera's lens, stops it down to the camera's f-number, and focuses it by a paraxial ray. The radius of `iris`
/// is set here. `look_at_distance` is in scene units. The sensor suits the fields of a file, unless it has a height.
pub fn camera_lens(
    context: &mut CompileContext,
    (node, camera): (Node<CameraLensDesc>, Node<CameraDesc>),
    mut iris: Iris,
    [look_at_distance, mut sensor_height_mm]: [f64; 2],
) -> Checked<RealisticLens> {
    if let CameraLensDesc::Prescription(desc) = node.value {
        node.holding(desc).any().allow_only(&[
            "file",
            "surfaces",
            "configuration",
            "catalogues",
            "coating",
            "coatings",
        ])?;
    }
    let ((mut system, table), units_per_mm) = (camera_prescription(context, node)?, 1e-3 / context.metres_per_unit);
    check_suits_camera(node, &system)?;
    let (nm, image) = (system.primary_nm, system.image());
    let first_order = system.first_order(nm);
    let focal_length_mm = Some(first_order.focal_length).filter(|length| (0.01..=1e6).contains(length));
    let focal_length_mm = focal_length_mm.ok_or_else(|| {
        node.diagnostic("this lens does not bring light to a focus")
            .hint("glass needs an `ior` on the surface before it, and a radius is positive if its centre lies towards the sensor")
    })?;
    if focal_length_mm < 0.5 {
        let problem = node.diagnostic(format!("the focal length of this lens is only {focal_length_mm:.3} mm"));
        context.warn(problem.hint("a prescription is in millimetres, whatever the scene's unit"));
    }
    iris.radius = system.surfaces[system.stop].semi_diameter;
    if table.is_none() {
        let aiming = Aiming::new(&system).map_err(|cause| node.diagnostic(format!("cannot use this lens: {cause}")))?;
        iris.radius = aiming.stop_radii.y.abs();
        let suited = image_radius(&aiming).filter(|_| !camera.sensor_height_mm().is_given());
        sensor_height_mm = suited.map_or(sensor_height_mm, |radius| HEIGHT_OVER_IMAGE_RADIUS * radius);
    }
    if let Some(number) = camera.f_number().get() {
        let min_f_number = focal_length_mm / (2.0 * first_order.entrance_pupil_radius);
        let f_number = number.number_where(
            |number| (0.995 * min_f_number..=1e4).contains(&number),
            format_args!("from {min_f_number:.2}, which is this lens wide open, to 10000"),
        )?;
        iris.radius *= min_f_number / f_number;
    }
    match (table.and_then(image_distance), camera.focus_distance().get()) {
        (Some(_), Some(second)) => {
            return Err(second.diagnostic(
                "the last surface's `thickness_mm` places the sensor, so leave out that or `focus_distance`",
            ));
        }
        (Some(given), None) => _ = given.positive()?,
        (None, focus) => {
            let distance = focus.map_or(Ok(look_at_distance), Node::positive)? / units_per_mm;
            let ray = system.axial_ray(nm, distance - system.surfaces[system.front()].vertex.z)[image];
            // A designer's image lies at the best focus, and the sensor keeps that distance from the paraxial one.
            system.move_image(-ray.height / ray.slope - first_order.focus_z);
            let last = system.optical_surfaces().next_back().unwrap_or(1);
            let back_focus = system.surfaces[image].vertex.z - system.surfaces[last].vertex.z;
            if !(1e-6..=1e9).contains(&back_focus) {
                return Err(match focus {
                    Some(focus) => focus.diagnostic("this lens forms no image of anything so near"),
                    None => node
                        .diagnostic("this lens forms no image of `look_at`, which is too near")
                        .hint("give a `focus_distance`"),
                });
            }
        }
    }
    (system.surfaces[image].sag, system.surfaces[image].aperture) = (Sag::flat(), None);
    let shows_ghosts = camera.ghosts().flag_or(false);
    let is_ideal = |number: usize| matches!(system.surfaces[number].action, SurfaceAction::ThinLens { .. });
    if shows_ghosts && system.optical_surfaces().any(is_ideal) {
        return Err(camera
            .ghosts()
            .or_owner()
            .diagnostic("this lens has an ideal (paraxial) surface, which has no ghosts"));
    }
    RealisticLens::new(system, iris, [sensor_height_mm / 2.0, units_per_mm], (context.range, shows_ghosts))
        .ok_or_else(|| node.diagnostic("no light gets through this lens to the middle of the sensor"))
}
