//! Compiles what a render over a photograph needs: the backplate, and the scene as the photograph shows it.

use std::sync::Arc;

use glam::{DAffine2, DAffine3, DMat3, DMat4, DVec4};

use super::material_table::{MaterialTable, MixScope};
use crate::describe::{BackplateDesc, DiffuseDesc, ImageArray, ImageDesc, MaterialDesc};
use crate::import;
use crate::math::{DVec2, DVec3};
use crate::property::{CompileContext, CompiledEmission, EmissionDesc};
use crate::scene::{Backplate, CompiledScene, CompositingRole, PlacedObject, SceneParts, Settings};
use crate::schema::{Checked, Node};
use crate::sensor::{Camera, CameraOptics};
use crate::texture::{ImageTexture, TextureFilter, UvSource, WrapMode};

/// The relative difference of aspect ratio beyond which a backplate does not fit its film.
const ASPECT_TOLERANCE: f64 = 0.02;

/// The projective transform from a point in the world to its slopes in the `camera`'s view.
fn view_from_world(camera: &Camera) -> DMat4 {
    let axes = DMat3::from_cols(camera.frame.x, camera.frame.y, camera.frame.z);
    let depth =
        if let CameraOptics::Orthographic { distance } = camera.optics { DVec4::W * distance } else { -DVec4::Z };
    let projection = DMat4::from_cols(DVec4::X, DVec4::Y, DVec4::ZERO, depth).transpose();
    projection * DMat4::from(DAffine3::from_mat3_translation(axes, camera.position).inverse())
}

/// Compiles the backplate. Also adds the material of a catcher that names none, which has the photograph projected onto
/// it.
pub fn backplate(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    fields: Node<BackplateDesc>,
    (camera, settings): (&Camera, &Settings),
) -> Checked<Backplate> {
    let file = fields.image().required()?;
    let pixels = context.load(file, "backplate", |path| import::read_texture(path, true), ImageArray::to_texture)?;
    let [own, film] = [(pixels.width, pixels.height), settings.size].map(|(x, y)| DVec2::new(x as f64, y as f64));
    if (own.x * film.y / (own.y * film.x) - 1.0).abs() > ASPECT_TOLERANCE {
        let problem = format!("the backplate is {}x{}, and the film has another shape", own.x, own.y);
        context
            .warn(file.diagnostic(problem).hint("their heights are matched, so give the film a `size` of that shape"));
    }
    let extent = 2.0 * camera.tan_half_fov * DVec2::new(own.x / own.y, 1.0);
    let uv_from_view = DAffine2::from_translation(DVec2::splat(0.5))
        * DAffine2::from_scale(extent.recip())
        * DAffine2::from_translation(-2.0 * camera.tan_half_fov * camera.lens_shift);
    let image = ImageTexture {
        wrap_modes: [WrapMode::Mirror; 2],
        // A photograph with as many pixels as the film keeps each of them as it is.
        filter: if own.y >= film.y { TextureFilter::Nearest } else { TextureFilter::Linear },
        ..ImageTexture::of_colours(pixels)
    };
    let projected = ImageTexture {
        image_from_uv: uv_from_view,
        uv_source: UvSource::Projected(Arc::new(view_from_world(camera))),
        ..image.clone()
    };
    let desc =
        MaterialDesc::from(DiffuseDesc::new().reflectance(ImageDesc::new().file(ImageArray::imported(&projected))));
    materials.of_catchers = context.importing(fields.any(), |context| {
        materials.add_described(context, fields.holding(&desc), MixScope::default())
    })?;
    let plain = EmissionDesc::new();
    let [red, green, blue] = DVec3::AXES
        .map(|rgb| CompiledEmission::of_primary(context, fields.any(), rgb, fields.holding(&plain).light_group()));
    let primaries = [red?, green?, blue?].map(|primary| primary.scaled(1.0));
    Ok(Backplate { image, frame: camera.frame, uv_from_view, primaries })
}

/// Takes out of the `parts` of a plate the objects that the render adds to it, and leaves the catchers, the holdouts, the
/// lights and the air. Other scenes stay as they are.
pub fn remove_added_objects(parts: &mut SceneParts) {
    let SceneParts { settings, placements, materials, motion, detectors, .. } = parts;
    if !settings.is_plate {
        return;
    }
    let nodes = std::mem::take(&mut motion.transform_nodes);
    placements.retain_mut(|PlacedObject { instance, material, radiance, attributes }| {
        let is_air = materials[*material as usize].interior().is_some_and(|own| own.1 == CompiledScene::AIR_PRIORITY);
        let controls = attributes.controls;
        let stays =
            is_air || controls.role != CompositingRole::Plain || (radiance.is_some() && !controls.is_added_light);
        if let Some(index) = instance.moving_index.as_mut().filter(|_| stays) {
            motion.transform_nodes.push(nodes[*index as usize].clone());
            *index = motion.transform_nodes.len() as u32 - 1;
        }
        stays
    });
    detectors.clear();
}
