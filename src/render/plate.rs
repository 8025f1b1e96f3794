//! The scale of a backplate, and its colour in each pixel.

use glam::{DVec4, Vec4};

use crate::look::{Look, MID_GREY, ToneMapOperator};
use crate::math::DVec2;
use crate::parallel;
use crate::scene::{CompiledScene, Settings};
use crate::sensor::Camera;

/// The luminance of a backplate's white if nothing else gives it, in cd/m². It is that of an environment map.
const DEFAULT_LUMINANCE: f64 = 100.0;
/// The backplate is sampled this many times each way in a pixel.
const SAMPLES_PER_SIDE: usize = 4;

/// The luminance of the backplate's white that the scene's look implies.
pub fn luminance_by_look(settings: &Settings) -> f64 {
    settings.look.and_then(|look| Some(look.adaptation? / MID_GREY / look.gain)).unwrap_or(DEFAULT_LUMINANCE)
}

/// The scene's look. With a backplate, it is by default the one that shows the photograph as it is.
pub fn look(settings: &Settings) -> Look {
    let Some(luminance) = settings.backplate_luminance else { return settings.look.unwrap_or_default() };
    let own = settings.look.unwrap_or(Look { operator: ToneMapOperator::Exposure, ..Look::default() });
    Look { adaptation: own.adaptation.or(Some(MID_GREY * luminance)), ..own }
}

/// X, Y, Z and scotopic luminance of the backplate in each pixel of the `camera`'s image. There are none without one.
pub fn backplate_pixels(scene: &CompiledScene, camera: &Camera, (width, height): (usize, usize)) -> Vec<Vec4> {
    let Some((backplate, luminance)) = scene.backplate.as_ref().zip(scene.settings.backplate_luminance) else {
        return Vec::new();
    };
    let (size, count) = (DVec2::new(width as f64, height as f64), SAMPLES_PER_SIDE.pow(2));
    parallel::from_fn(width * height, |pixel| {
        let corner = DVec2::new((pixel % width) as f64, (pixel / width) as f64);
        let sample = |number: usize| {
            let within = DVec2::new((number % SAMPLES_PER_SIDE) as f64, (number / SAMPLES_PER_SIDE) as f64) + 0.5;
            backplate.colour(camera.view(corner + within / SAMPLES_PER_SIDE as f64, size))
        };
        ((0..count).map(sample).sum::<DVec4>() * luminance / count as f64).as_vec4()
    })
}
