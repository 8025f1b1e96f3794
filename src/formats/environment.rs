//! The environment maps of imported scenes, which are resampled unless they only need turning about the vertical.

use std::f64::consts::{FRAC_2_PI, PI, TAU};
use std::path::Path;
use std::sync::Arc;

use glam::{DAffine3, DMat3};

use super::builder::{SceneBuilder, file, number};
use super::request::WHITE_LUMINANCE;
use crate::import::{ImageArray, cannot_read, extension, read_texture};
use crate::math::{DVec2, DVec3};
use crate::schema::Value;
use crate::texture::{ImageTexture, WrapMode};
use crate::{limits, parallel};

/// How an image's unit square, with v down, covers the directions of its light's own space.
#[derive(Clone, Copy, PartialEq)]
pub enum SphereMapping {
    /// Mitsuba's: by latitude and longitude, with +y at the top and +z in the middle.
    LatitudeLongitude,
    /// pbrt's: the octahedral mapping of equal areas, with +z in the middle (Clarberg 2008).
    EqualArea,
}

impl SphereMapping {
    fn uv(self, direction: DVec3) -> DVec2 {
        if self == Self::LatitudeLongitude {
            return DVec2::new(
                direction.x.atan2(-direction.z).rem_euclid(TAU) / TAU,
                direction.y.clamp(-1.0, 1.0).acos() / PI,
            );
        }
        let radius = (1.0 - direction.z.abs()).max(0.0).sqrt();
        let v = radius * direction.y.abs().atan2(direction.x.abs()) * FRAC_2_PI;
        let folded = if direction.z < 0.0 { DVec2::new(1.0 - v, 1.0 - radius + v) } else { DVec2::new(radius - v, v) };
        (folded.copysign(direction.truncate()) + 1.0) / 2.0
    }
}

/// Makes a latitude-longitude image, as an `environment` takes it, from the colour of each direction.
pub fn latitude_longitude(width: usize, colour: impl Fn(DVec3) -> DVec3 + Sync) -> ImageArray {
    let height = (width / 2).max(1);
    let pixel = |at: usize| {
        let longitude = TAU * (((at % width) as f64 + 0.5) / width as f64 - 0.5);
        let (sin, cos) = (PI * ((at / width) as f64 + 0.5) / height as f64).sin_cos();
        colour(DVec3::new(sin * longitude.sin(), cos, -sin * longitude.cos())).as_vec3().to_array()
    };
    ImageArray::rgb(width, parallel::from_fn(width * height, pixel))
}

impl SceneBuilder {
    pub fn set_environment_map(
        &mut self,
        path: &Path,
        mapping: SphereMapping,
        world_from_light: DAffine3,
        scale: f64,
    ) -> Result<(), String> {
        let axes = (self.scene_from_world * world_from_light).matrix3;
        let axes = DMat3::from_cols(axes.x_axis.normalize(), axes.y_axis.normalize(), axes.z_axis.normalize());
        let (environment, is_hdr) = (Value::fields(), matches!(extension(path).as_str(), "exr" | "hdr"));
        let is_upright = axes.y_axis.abs_diff_eq(DVec3::Y, 1e-5) && axes.determinant() > 0.999;
        let environment = if mapping == SphereMapping::LatitudeLongitude && is_upright && is_hdr {
            environment
                .with("image", file(path))
                .with("rotation", number(axes.z_axis.x.atan2(axes.z_axis.z).to_degrees() + 180.0))
        } else {
            self.read(path, limits::MESH_BYTES)?;
            let image = Arc::new(read_texture(path, false).map_err(|cause| cannot_read(path, cause))?);
            if mapping == SphereMapping::EqualArea && image.width != image.height {
                return Err(cannot_read(
                    path,
                    "pbrt-v4's environment maps are square, as `imgtool makeequiarea` makes them".into(),
                ));
            }
            let (width, across) = match mapping {
                SphereMapping::LatitudeLongitude => (image.width.max(2), WrapMode::Repeat),
                SphereMapping::EqualArea => (2 * image.width, WrapMode::Clamp),
            };
            let (texture, light_from_scene) = (
                ImageTexture { wrap_modes: [across, WrapMode::Clamp], ..ImageTexture::of_colours(image) },
                axes.inverse(),
            );
            let colour = |direction: DVec3| {
                let uv = mapping.uv((light_from_scene * direction).normalize_or(DVec3::Y));
                texture.eval_uv(uv.with_y(1.0 - uv.y)).truncate()
            };
            environment.with("image", latitude_longitude(width, colour))
        };
        self.set("environment", environment.with("white_luminance", number(WHITE_LUMINANCE * scale)));
        Ok(())
    }
}
