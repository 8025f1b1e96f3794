//! What the options make of a scene's image: its camera, size and layers, and the memory that it takes.

use super::options::Options;
use super::{fog_region, trapped_light};
use crate::error::check_range;
use crate::math::DVec2;
use crate::message::message;
use crate::scene::{CompiledScene, Integrator, SceneSurvey};
use crate::sensor::{Aov, CameraOptics, FilmLayers, ImageWindow, PixelStats};
use crate::{Error, Setting, limits};

/// The probability with which a camera path splits at a weak branch, if its routes are filtered or ranked.
pub(super) const CAMERA_SPLIT_PROBABILITY: f64 = 0.5;

pub(super) fn image_size(scene: &CompiledScene, options: &Options) -> ((usize, usize), DVec2) {
    let (width, height) = options.film_size(&scene.settings);
    ((width, height), DVec2::new(width as f64, height as f64))
}

pub(super) fn layers_of(scene: &CompiledScene, options: &Options) -> FilmLayers {
    FilmLayers::new(
        options.layers.clone(),
        scene.light_groups.to_vec(),
        scene.settings.is_polarised,
        scene.settings.has_catcher,
    )
}

/// The bytes that the film takes for each pixel, for a [`prepare_scene`] scene.
pub(super) fn bytes_per_pixel(scene: &CompiledScene, options: &Options) -> Result<usize, Error> {
    let views = 1 + usize::from(scene.camera.as_ref().is_some_and(|camera| camera.stereo.layout.is_some()));
    let budget = options.budget(scene, true)?;
    let adaptive = if budget.noise.is_some() || budget.time.is_some() { size_of::<PixelStats>() + 40 } else { 0 };
    let (films, backplate) = (1 + usize::from(scene.plate.is_some()), 16 * usize::from(scene.backplate.is_some()));
    Ok(views * (films * (40 + layers_of(scene, options).bytes_per_pixel(options.bands) + adaptive) + backplate))
}

/// The number of pixels in the image, and the bytes that its film takes for each.
pub fn footprint(scene: &CompiledScene, options: &Options) -> Result<(usize, usize), Error> {
    let (scene, (width, height)) = (prepare_scene(scene, options)?, image_size(scene, options).0);
    Ok((width * height, bytes_per_pixel(&scene, options)?))
}

/// Tells a prepared scene where the long paths of its image may be ended by Russian roulette.
pub(super) fn prepare_roulette(scene: &mut CompiledScene, survey: &SceneSurvey, options: &Options) {
    trapped_light::detect(scene, survey, options.simd_level());
    scene.settings.fog_region = fog_region::of(scene, survey);
}

/// The part of the camera's picture that the options ask for.
fn image_window(options: &Options, own_size: (usize, usize)) -> Result<ImageWindow, Error> {
    let Some([corner, size]) = options.region else { return Ok(ImageWindow::WHOLE) };
    let whole @ (width, height) = options.size.unwrap_or(own_size);
    let [corner, size, whole] = [corner, size, whole].map(|(x, y)| DVec2::new(x as f64, y as f64));
    if size.min_element() < 1.0 || (corner + size).cmpgt(whole).any() {
        let place = format!(" must have some pixels, and lie in the {width}x{height} picture, counted from 0,0");
        return Err(Error::invalid(message![Setting::Region, place]));
    }
    Ok(ImageWindow {
        centre: (corner + (size - whole) / 2.0) * DVec2::new(1.0, -1.0) / whole.y,
        height: size.y / whole.y,
    })
}

/// Refuses what cannot be rendered, and gives the scene with the camera that the options ask for.
pub fn prepare_scene(scene: &CompiledScene, options: &Options) -> Result<CompiledScene, Error> {
    let mut scene = options.apply_to(scene);
    let camera = scene.camera.as_mut().ok_or_else(|| Error::new("the scene has no `camera`, so it has no picture"))?;
    (camera.filter, camera.stereo.layout) = (scene.settings.filter, options.pairing.unwrap_or(camera.stereo.layout));
    camera.window = image_window(options, scene.settings.size)?;
    scene.settings.keeps_passes = options.layers.contains(&Aov::Passes);
    scene.settings.sorts_light |= scene.settings.keeps_passes;
    check_range(Setting::Polariser, options.polariser_degrees.flatten().as_slice(), limits::SIGNED)?;
    camera.polariser = options.polariser_on(camera);
    scene.settings.is_polarised |= camera.polariser.is_some();
    if camera.stereo.layout.is_some() && matches!(camera.optics, CameraOptics::Orthographic { .. }) {
        return Err(Error::invalid("an orthographic camera has no parallax, so it cannot take a stereo pair"));
    }
    if camera.disperses() && options.integrator.or(scene.settings.integrator) == Some(Integrator::Light) {
        return Err(Error::invalid(message![
            "light tracing cannot see through a camera's `lens`, because no straight line leads from the scene to a \
             pixel: use ",
            Setting::Integrator,
            " vcm"
        ]));
    }
    if camera.paths.is_some() {
        if scene.settings.sorts_light {
            return Err(Error::invalid(
                "a camera with `paths` takes no passes, transparent film, holdout or catcher, and nothing hidden or linked",
            ));
        }
        scene.settings.split_probability = CAMERA_SPLIT_PROBABILITY;
    }
    if options.bands > limits::BANDS as usize {
        return Err(Error::invalid(format!("a picture may have at most {} bands", limits::BANDS)));
    }
    let (size, extra) = (image_size(&scene, options).0, bytes_per_pixel(&scene, options)? - 40);
    limits::check_image_size(size, extra).map_err(Error::invalid)?;
    Ok(scene)
}
