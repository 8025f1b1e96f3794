//! Compiles the `environment`, which is uniform, an environment map or daylight.

use std::f64::consts::PI;
use std::path::Path;

use glam::Vec3;

use super::sky;
use crate::describe::{EmissionDesc, EnvironmentDesc, EnvironmentMapDesc};
use crate::import::{self, HdrImage, ImageArray};
use crate::light::{Environment, EnvironmentMap, Light};
use crate::math::DVec3;
use crate::parallel;
use crate::property::{CompileContext, CompiledEmission, RadiometricQuantity};
use crate::schema::{Checked, Node};

/// All that depends on an environment's image alone, which every frame shares.
struct PreparedImage {
    /// The map with no rotation, or `None` if the image is a cube map.
    map: Option<EnvironmentMap>,
    /// The luminance of RGB (1, 1, 1) in cd/m², if the file states it.
    white_luminance: Option<f64>,
    non_finite_pixels: usize,
}

impl PreparedImage {
    fn new(HdrImage { width, pixels, white_luminance, is_cube_map, .. }: HdrImage) -> Self {
        let non_finite_pixels =
            parallel::sum(pixels.len(), |at| f64::from(!pixels[at].truncate().is_finite())) as usize;
        let map = (!is_cube_map).then(|| {
            let usable = |rgb: Vec3| if rgb.is_finite() { rgb.max(Vec3::ZERO) } else { Vec3::ZERO };
            let rgb = parallel::from_fn(pixels.len(), |at| usable(pixels[at].truncate()));
            drop(pixels);
            EnvironmentMap::new(width, rgb, 0.0)
        });
        Self { map, white_luminance, non_finite_pixels }
    }
}

/// The lights of an environment, of which a clear sky has two.
pub fn environment(context: &mut CompileContext, node: Node<EnvironmentDesc>) -> Checked<Vec<Light>> {
    let environment = match node.value {
        EnvironmentDesc::Sky(desc) => return sky::clear_sky(context, node.holding(desc)),
        EnvironmentDesc::Overcast(desc) => sky::overcast_sky(context, node.holding(desc))?,
        EnvironmentDesc::Map(desc) => environment_map(context, node.holding(desc))?,
        EnvironmentDesc::Uniform(desc) => uniform(context, node.holding(desc))?,
    };
    Ok(vec![Light::Environment(environment.into())])
}

fn uniform(context: &mut CompileContext, fields: Node<EmissionDesc>) -> Checked<Environment> {
    let quantities = [RadiometricQuantity::Radiance, RadiometricQuantity::Irradiance];
    let emission = CompiledEmission::new(context, fields, &quantities, &["visible"])?;
    Ok(Environment::Uniform(emission.scaled(if emission.quantity == RadiometricQuantity::Irradiance {
        1.0 / PI
    } else {
        1.0
    })))
}

fn environment_map(context: &mut CompileContext, fields: Node<EnvironmentMapDesc>) -> Checked<Environment> {
    let file = fields.image().required()?;
    let read = |path: &Path| import::read_hdr_image(path, None).map(PreparedImage::new);
    let prepared =
        context.load(file, "sky", read, |array: &ImageArray| array.to_hdr_image().map(PreparedImage::new))?;
    let PreparedImage { map: Some(image), white_luminance, non_finite_pixels } = &*prepared else {
        let problem = file.diagnostic("this picture is a cube map, and an environment goes by latitude and longitude");
        return Err(problem.hint("OpenEXR's `exrenvmap -l IN.exr OUT.exr` converts it"));
    };
    if *non_finite_pixels > 0 {
        let problem = format!("{non_finite_pixels} pixels of this picture are not finite, and are taken as black");
        context.warn(file.diagnostic(problem));
    }
    if image.is_black() {
        return Err(file.diagnostic("this picture is black, so it would give no light"));
    }
    let image = image.with_rotation(fields.rotation().read_or(0.0, Node::number)?);

    let white_luminance = match (fields.white_luminance().get(), fields.illuminance().get()) {
        (Some(_), Some(second)) => return Err(second.diagnostic("give only one of `white_luminance` or `illuminance`")),
        (Some(given), None) => given.non_negative()?,
        (None, Some(given)) if image.illuminance() > 0.0 => given.non_negative()? / image.illuminance(),
        (None, Some(given)) => {
            return Err(given.diagnostic("the upper half of the picture is black, so give `white_luminance` instead"));
        }
        (None, None) => white_luminance.unwrap_or(100.0),
    };
    context.environment_white_luminance = Some(white_luminance);
    let [red, green, blue] = DVec3::AXES
        .map(|rgb| CompiledEmission::of_primary(context, fields.any(), rgb * white_luminance, fields.light_group()));
    Ok(Environment::Image(image.into(), [red?, green?, blue?].map(|primary| primary.scaled(1.0))))
}
