//! Compiles the `camera`: its pose, its projection (pinhole, thin lens, orthographic or real lens), its shutter and its
//! stereo pair.

use std::sync::Arc;

use super::camera_lens::camera_lens;
use super::prescription::sensor_height_mm;
use super::settings::frame_from_up;
use crate::describe::{CameraDesc, ShutterCurve, StereoDesc, StereoLayoutDesc};
use crate::math::{DVec2, DVec3, Frame, Transform};
use crate::property::{CompileContext, transform};
use crate::scene::Settings;
use crate::schema::{Checked, Node, Number, Tuple};
use crate::sensor::{Camera, CameraOptics, ImageWindow, Iris, PixelFilter, Shutter, Stereo, StereoLayout};

/// Pairs of a camera field and the fields that cannot be given together with it.
const CONFLICTING_FIELDS: [(&str, &[&str]); 4] = [
    ("fov", &["focal_length_mm"]),
    ("f_number", &["aperture"]),
    ("lens", &["fov", "focal_length_mm", "aperture"]),
    ("orthographic_height", &["fov", "focal_length_mm", "f_number", "aperture", "focus_distance", "lens", "stereo"]),
];

/// The default field of view, in degrees. An orthographic image is also taken to be seen at this angle.
const DEFAULT_FOV_DEGREES: f64 = 40.0;

/// Compiles the camera's pose: its position, its frame (whose z points backwards, away from the scene), and its distance
/// to the `look_at` point.
pub(super) fn pose(fields: Node<CameraDesc>) -> Checked<(DVec3, Frame, f64)> {
    let (position, target) =
        (fields.position().required()?.vector()?, fields.look_at().read_or(DVec3::ZERO, Node::vector)?);
    let backwards = (position - target).try_normalize().ok_or_else(|| {
        fields.look_at().or_owner().diagnostic("the camera looks at itself: `look_at` must differ from `position`")
    })?;
    let frame = frame_from_up(fields.up(), backwards, "the line of sight")?;
    let Some(steps) = fields.transform().get() else { return Ok((position, frame, position.distance(target))) };
    let world_from_camera =
        Transform::new(transform(steps)?).ok_or_else(|| steps.diagnostic("this `transform` flattens the camera"))?;
    let (backwards, look_at_distance) = world_from_camera.vector(position - target).normalize_and_length();
    Ok((
        world_from_camera.point(position),
        Frame::with_tangent(backwards, world_from_camera.vector(frame.y).cross(backwards)),
        look_at_distance,
    ))
}

fn lens_shift(node: Node<Tuple<Number, 2>>) -> Checked<DVec2> {
    let [right, up] = node.items().map(|part| part.within(-10.0..=10.0));
    Ok(DVec2::new(right?, up?))
}

fn iris(fields: Node<CameraDesc>, radius: f64) -> Checked<Iris> {
    let blades = fields.blades().optional(|blades| Ok(blades.integer(3..=100)? as u32))?;
    Ok(Iris { radius, blades, rotation_rad: fields.blade_rotation().read_or(0.0, Node::number)?.to_radians() })
}

/// Compiles a pinhole, thin-lens or orthographic projection, and returns it with the tangent of half the field of view.
/// `look_at_distance` is the distance to the `look_at` point, which is the default focus distance.
fn ideal_optics(fields: Node<CameraDesc>, look_at_distance: f64, metres_per_unit: f64) -> Checked<(CameraOptics, f64)> {
    let fov = fields.fov().read_or(DEFAULT_FOV_DEGREES, |fov| {
        fov.number_where(|fov| fov > 0.0 && fov < 180.0, "above 0 and below 180 degrees")
    })?;
    let half_sensor_mm = sensor_height_mm(fields)? / 2.0;
    let tan_half_fov = fields
        .focal_length_mm()
        .read_or((fov.to_radians() / 2.0).tan(), |length| Ok(half_sensor_mm / length.within(0.01..=1e6)?))?;
    if let Some(height) = fields.orthographic_height().optional(Node::positive)? {
        return Ok((CameraOptics::Orthographic { distance: height / 2.0 / tan_half_fov }, tan_half_fov));
    }
    let focal_length = half_sensor_mm / tan_half_fov * 1e-3 / metres_per_unit;
    let by_f_number = fields.f_number().optional(|number| Ok(focal_length / number.within(0.1..=1e6)?))?;
    let Some(diameter) = by_f_number.or(fields.aperture().optional(Node::non_negative)?) else {
        let stray = fields.focus_distance().get().or(fields.blades().get()).or(fields.blade_rotation().get());
        return stray.map_or(Ok((CameraOptics::Pinhole, tan_half_fov)), |stray| {
            Err(stray.diagnostic(format!("`{}` needs an `f_number` or an `aperture`", stray.field)))
        });
    };
    Ok((
        CameraOptics::ThinLens {
            iris: iris(fields, diameter / 2.0)?,
            focus: fields.focus_distance().read_or(look_at_distance, Node::positive)?,
        },
        tan_half_fov,
    ))
}

fn stereo(fields: Node<CameraDesc>, look_at_distance: f64) -> Checked<Stereo> {
    let default = StereoDesc::new();
    let stereo_fields = fields.stereo().or(&default);
    let convergence = stereo_fields.convergence().read_or(look_at_distance, Node::positive)?;
    let pairing = match stereo_fields.layout().value() {
        None | Some(StereoLayoutDesc::MultiView) => StereoLayout::MultiView,
        Some(StereoLayoutDesc::SideBySide) => StereoLayout::SideBySide,
        Some(StereoLayoutDesc::Anaglyph) => StereoLayout::Anaglyph,
    };
    Ok(Stereo {
        layout: fields.stereo().get().map(|_| pairing),
        separation: stereo_fields.separation().read_or(convergence / 30.0, Node::positive)?,
        convergence,
    })
}

/// Compiles how long the shutter is open, in seconds, and the curve that weights the exposure over that time.
pub fn shutter(fields: Node<CameraDesc>) -> Checked<(f64, Shutter)> {
    let Some(curve) = fields.shutter_curve().get() else {
        return Ok((fields.shutter().read_or(0.0, Node::non_negative)?, Shutter::Even));
    };
    let seconds = fields
        .shutter()
        .get()
        .ok_or_else(|| curve.diagnostic("`shutter_curve` needs a `shutter`, in seconds"))?
        .non_negative()?;
    let weights = match curve.value {
        ShutterCurve::Even => return Ok((seconds, Shutter::Even)),
        ShutterCurve::Trailing => return Ok((seconds, Shutter::Trailing)),
        ShutterCurve::Weights(list) => {
            curve.holding(list).items().map(Node::non_negative).collect::<Checked<Vec<_>>>()?
        }
    };
    if weights.len() < 2 || weights.iter().all(|&weight| weight < 1e-15) {
        return Err(curve.expected("two or more weights, and not all 0"));
    }
    Ok((seconds, Shutter::of_weights(weights)))
}

/// Compiles a camera that takes the place of that of a scene with these `settings`. Only the scene's own camera may have
/// a shutter.
pub fn other_camera(node: Node<CameraDesc>, settings: &Settings) -> Checked<Camera> {
    if shutter(node)?.0 > 0.0 {
        return Err(node.diagnostic("only the scene's own camera can have a `shutter`"));
    }
    if let Some(paths) = node.paths().get() {
        return Err(paths.diagnostic("only the scene's own camera can have `paths`"));
    }
    camera(&mut CompileContext::new(settings.range, settings.unit.metres), node.at_time(settings.animation.seconds()))
}

pub fn camera(context: &mut CompileContext, fields: Node<CameraDesc>) -> Checked<Camera> {
    let given = fields.any().children();
    let named = |name: &str| given.iter().find(|field| field.field == name);
    for (name, conflicts) in CONFLICTING_FIELDS.into_iter().filter(|entry| named(entry.0).is_some()) {
        if let Some(conflict) = conflicts.iter().find_map(|conflict| named(conflict)) {
            return Err(conflict.diagnostic(format!("a camera with `{name}` cannot also have `{}`", conflict.field)));
        }
    }
    let real_lens = fields.lens().optional(|lens| {
        let lengths = [pose(fields)?.2, sensor_height_mm(fields)?];
        camera_lens(context, (lens, fields), iris(fields, 0.0)?, lengths).map(Arc::new)
    })?;
    if let Some(ghosts) = fields.ghosts().get().filter(|ghosts| *ghosts.value && real_lens.is_none()) {
        return Err(ghosts.diagnostic("`ghosts` needs a `lens`"));
    }
    let static_camera = |fields: Node<CameraDesc>| {
        let (position, frame, look_at_distance) = pose(fields)?;
        let (optics, tan_half_fov) = match &real_lens {
            Some(real_lens) => {
                (CameraOptics::Realistic(real_lens.clone()), real_lens.half_height_mm / real_lens.focal_length_mm)
            }
            None => ideal_optics(fields, look_at_distance, context.metres_per_unit)?,
        };
        let has_stop = matches!(optics, CameraOptics::ThinLens { .. } | CameraOptics::Realistic(_));
        if let Some(diffraction) = fields.diffraction().get().filter(|diffraction| *diffraction.value && !has_stop) {
            return Err(diffraction.diagnostic("`diffraction` needs an `f_number`, an `aperture` or a `lens`"));
        }
        Ok(Camera {
            position,
            frame,
            tan_half_fov,
            optics,
            diffracts: fields.diffraction().flag_or(true),
            filter: PixelFilter::Box,
            polariser: fields.polariser().optional(|angle| Ok(angle.number()?.to_radians()))?,
            stereo: stereo(fields, look_at_distance)?,
            shift: 0.0,
            lens_shift: fields.shift().read_or(DVec2::ZERO, lens_shift)?,
            window: ImageWindow::WHOLE,
            paths: None,
            trajectory: None,
        })
    };
    let trajectory = fields.trajectory(context.shutter_seconds, |node| Ok(static_camera(node)?.pose()))?;
    Ok(Camera { trajectory: trajectory.map(Arc::new), ..static_camera(fields)? })
}
