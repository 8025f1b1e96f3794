//! Renders an image in batches of passes, until the budget is spent or the caller cancels.

use std::ops::ControlFlow;
use std::time::Instant;

use super::budget::{BatchScheduler, ConvergenceReview};
use super::image_setup::{bytes_per_pixel, image_size, layers_of, prepare_roulette, prepare_scene};
use super::integrator_choice::IntegratorChoice;
use super::lasers::prepare_lasers;
use super::pass_setup::RenderContext;
use super::plate;
use super::view::eyes;
use super::view_renderer::ViewRenderer;
use super::{Options, PilotCache, Progress, Stats};
use crate::coherent::Purpose;
use crate::math::DVec3;
use crate::sampling::splitmix64;
use crate::scene::{CompiledScene, Integrator, SceneSurvey, Settings};
use crate::sensor::diffraction::{self, ColourPlanes};
use crate::sensor::{Camera, Film, PendingDiffraction, ShotMetadata};
use crate::{Error, ErrorKind, limits};

/// The bytes that each pixel takes beside the film, while the image is prepared for display.
const DISPLAY_BYTES: usize = 40;
/// A render runs at least this many times as long as it takes to diffract the images that it shows on the way.
const RENDER_TO_DIFFRACTION_RATIO: u32 = 4;

/// The rows and the samples of the picture by which a backplate is matched to the catchers.
const MATCHING_ROWS: usize = 48;
const MATCHING_SAMPLES: u32 = 8;

/// A callback that is shown the work so far after each batch, and may end the render there.
pub type ProgressCallback<'a, T> = &'a mut dyn FnMut(Progress, &T) -> ControlFlow<()>;

/// A finished render.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendering {
    /// The image, or the left image of a stereo pair.
    pub film: Film,
    /// The work that the render took.
    pub stats: Stats,
    /// The integrator that was used.
    pub integrator: Integrator,
}

/// What the film will need for its diffraction, or `None` if none of its wavelengths has any.
fn pending_diffraction(scene: &CompiledScene, options: &Options) -> Option<PendingDiffraction> {
    let Settings { range, unit, .. } = &scene.settings;
    let pupil = scene.camera.as_ref()?.pupil(image_size(scene, options).1, unit.metres)?;
    let longest_nm = if options.bands > 0 { range.high_nm.max(555.0) } else { 555.0 };
    let planes = || ColourPlanes::new(&scene.bank.lights(), *range);
    pupil.diffracts(diffraction::reference_nm(longest_nm)).then(|| PendingDiffraction { pupil, planes: planes() })
}

fn shot_metadata(scene: &CompiledScene, options: &Options, camera: &Camera, integrator: Integrator) -> ShotMetadata {
    let (settings, point) =
        (&scene.settings, |point: DVec3| format!("({}, {}, {})", point.x + 0.0, point.y + 0.0, point.z + 0.0));
    ShotMetadata {
        fov: 2.0 * (camera.tan_half_fov * camera.window.height).atan().to_degrees(),
        settings: [
            ("integrator", integrator.names()[0].into()),
            ("seed", options.seed.to_string()),
            (
                "maxBounces",
                if settings.max_bounces == Settings::UNCAPPED {
                    "none".into()
                } else {
                    settings.max_bounces.to_string()
                },
            ),
            ("wavelengths", settings.range.to_string()),
            ("metresPerUnit", settings.unit.metres.to_string()),
            ("simd", options.simd_level().name().into()),
            ("cameraPosition", point(camera.position)),
            ("cameraDirection", point(-camera.frame.z)),
            ("cameraUp", point(camera.frame.y)),
            ("frame", settings.animation.frame.to_string()),
        ]
        .map(|(name, value)| (name.into(), value))
        .into(),
        diffraction: pending_diffraction(scene, options),
        look: plate::look(settings),
        is_transparent: settings.is_transparent,
        region: options.region.map(|[corner, _]| [corner, options.size.unwrap_or(settings.size)]),
    }
}

/// The integrator that [`run`] will use for a prepared scene, with the reason for it. It fails if it is cancelled.
pub fn integrator_choice(scene: &CompiledScene, options: &Options) -> Result<IntegratorChoice, Error> {
    IntegratorChoice::of(scene, &SceneSurvey::of(scene), options, &options.pilot_cache.clone().unwrap_or_default())
}

impl Rendering {
    /// Adds other samples of the same image.
    pub(crate) fn merge(&mut self, later: &Self) {
        self.film.merge(&later.film);
        self.stats = self.stats.plus(later.stats);
    }

    /// The image as users get it, with its plate subtracted and the diffraction of the camera's stop. No more samples may be added to it.
    pub(crate) fn diffracted(mut self) -> Self {
        self.film.finish();
        self
    }
}

/// Gives `visit` each film, with the number of its eye and whether it is a plate.
fn each_film(
    film: &mut Film,
    mut visit: impl FnMut((usize, bool), &mut Film) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut with_plate = |eye: usize, film: &mut Film| {
        visit((eye, false), film)?;
        film.plate.iter_mut().try_for_each(|plate| visit((eye, true), plate))
    };
    with_plate(0, film)?;
    film.right_eye.iter_mut().try_for_each(|(right, _)| with_plate(1, right))
}

/// The luminance of the white of a scene's backplate. Unless the scene gives it, it is the one at which the photograph is
/// as bright as the catchers that stand for it, so that it does not change where it is seen through glass.
fn backplate_luminance(scene: &CompiledScene, options: &Options) -> Result<f64, Error> {
    let (settings, otherwise) = (&scene.settings, plate::luminance_by_look(&scene.settings));
    let (None, Some(own)) = (settings.backplate_luminance, scene.plate.as_deref()) else {
        return Ok(settings.backplate_luminance.unwrap_or(otherwise));
    };
    let columns = (MATCHING_ROWS * settings.size.0 / settings.size.1).clamp(1, 8 * MATCHING_ROWS);
    let small = Options { skips_trials: true, instruction_set: options.instruction_set, ..Options::default() };
    let mut own = own.clone();
    own.settings.backplate_luminance = Some(1.0);
    let small = small.size(columns, MATCHING_ROWS).samples(MATCHING_SAMPLES).stereo(None).cancel_token(&options.cancel);
    Ok(run(&own, &small, None, &mut |_, _| ControlFlow::Continue(()))?
        .film
        .catchers_over_backplate()
        .unwrap_or(otherwise))
}

/// A scene that is ready for its films to be rendered.
struct ReadyScene {
    scene: CompiledScene,
    survey: SceneSurvey,
    integrator: Integrator,
}

impl ReadyScene {
    /// Solves the lasers of a prepared scene, and chooses its integrator.
    fn new(mut scene: CompiledScene, options: &Options, pilot_cache: &PilotCache) -> Result<Self, Error> {
        prepare_lasers(&mut scene, Purpose::Image, options)?;
        let survey = SceneSurvey::of(&scene);
        let integrator = IntegratorChoice::of(&scene, &survey, options, pilot_cache)?.integrator;
        prepare_roulette(&mut scene, &survey, options);
        Ok(Self { scene, survey, integrator })
    }
}

/// Renders the image afresh and diffracts it, until it is finished, `on_progress` breaks or the options' token is
/// cancelled. Diffraction is slow, so `on_progress` may be shown the same image several times. If it breaks, the result
/// is the image that it was shown.
pub fn run_progressively(
    scene: &CompiledScene,
    options: &Options,
    on_progress: ProgressCallback<Rendering>,
) -> Result<Rendering, Error> {
    let (mut shown, mut due, mut is_result) = (None, Instant::now(), false);
    let rendering = run(scene, options, None, &mut |progress, so_far| {
        let start = Instant::now();
        is_result = so_far.film.awaits_finishing() && (start >= due || progress.fraction >= 1.0);
        if is_result {
            shown = Some((progress, so_far.clone().diffracted()));
            due = Instant::now() + start.elapsed() * RENDER_TO_DIFFRACTION_RATIO;
        }
        let (shown_progress, image) = shown.as_ref().map_or((progress, so_far), |shown| (shown.0, &shown.1));
        let flow = on_progress(shown_progress, image);
        is_result |= flow.is_break();
        flow?;
        options.flow_at(progress)
    })?;
    Ok(shown.filter(|_| is_result).map_or_else(|| rendering.diffracted(), |shown| shown.1))
}

/// Takes the image's samples, which are still to be [diffracted](Rendering::diffracted). It resumes from `earlier`, if
/// given, which must be of the same scene and options but for the samples or the noise target. It fails if it is
/// cancelled in its pilot, and after that only `on_progress` can end it.
pub fn run(
    scene: &CompiledScene,
    options: &Options,
    earlier: Option<Rendering>,
    on_progress: ProgressCallback<Rendering>,
) -> Result<Rendering, Error> {
    let (start, mut scene) = (Instant::now(), prepare_scene(scene, options)?);
    let (budget, pixels) = (options.budget(&scene, true)?, image_size(&scene, options).0);
    let finishing = pending_diffraction(&scene, options).map_or(DISPLAY_BYTES, |_| diffraction::BYTES_PER_PIXEL);
    let bytes = finishing + if earlier.is_some() { 0 } else { bytes_per_pixel(&scene, options)? };
    let description = format!("a {}x{} picture with these bands and layers", pixels.0, pixels.1);
    limits::check_memory(pixels.0 * pixels.1 * bytes, &description)
        .map_err(|reason| Error::of(ErrorKind::OutOfMemory, reason))?;
    let pilot_cache = &options.pilot_cache.clone().unwrap_or_default();
    if scene.backplate.is_some() {
        scene.settings.backplate_luminance = Some(backplate_luminance(&scene, options)?);
    }
    let ready_plate = |own: &CompiledScene| {
        let mut own = own.clone();
        (own.camera, own.settings) = (scene.camera.clone(), Settings { is_plate: true, ..scene.settings });
        ReadyScene::new(own, options, pilot_cache)
    };
    let of_plate = scene.plate.as_deref().map(ready_plate).transpose()?;
    let ready = ReadyScene::new(scene, options, pilot_cache)?;
    let (scene, integrator) = (&ready.scene, ready.integrator);
    let camera = scene.camera.as_ref().expect("a prepared scene has a camera");
    let sides = eyes(camera);
    let blank = |side: f64| {
        let shot = shot_metadata(scene, options, &camera.eye(side), integrator);
        let mut film = Film::new(pixels, scene.settings.range, options.bands, layers_of(scene, options), shot);
        film.next_pass = budget.first_sample;
        film.plate = of_plate.is_some().then(|| Box::new(film.clone()));
        film.backplate = plate::backplate_pixels(scene, &camera.eye(side), pixels);
        film
    };
    let mut rendering = earlier.unwrap_or_else(|| {
        let mut film = blank(sides[0]);
        film.right_eye = camera.stereo.layout.map(|pairing| (Box::new(blank(sides[1])), pairing));
        Rendering { film, stats: Stats::default(), integrator }
    });

    // Each frame has noise of its own, which would otherwise stay on the picture as the scene moves behind it.
    let frame = scene.settings.animation.frame;
    let options =
        &Options { seed: options.seed ^ if frame > 1 { splitmix64(frame.into()) } else { 0 }, ..options.clone() };
    let context = |is_plate: bool| {
        let ReadyScene { scene, survey, integrator } = of_plate.as_ref().filter(|_| is_plate).unwrap_or(&ready);
        RenderContext { scene, survey, options, integrator: *integrator, pilot_cache, start, budget }
    };
    let (mut renderers, mut done, before) = (Vec::new(), u32::MAX, rendering.stats.elapsed);
    each_film(&mut rendering.film, |(eye, is_plate), film| {
        let renderer = ViewRenderer::new(context(is_plate), sides[eye], film)?;
        done = if renderer.review.active_fraction > 0.0 { done.min(film.passes) } else { done };
        renderers.push(renderer);
        Ok(())
    })?;
    let review = |renderers: &[ViewRenderer]| {
        renderers
            .iter()
            .map(|renderer| renderer.review)
            .reduce(ConvergenceReview::combined)
            .unwrap_or(ConvergenceReview::NEVER)
    };
    let max_passes = renderers.iter().map(ViewRenderer::max_passes).min().unwrap_or(1);
    let mut scheduler = BatchScheduler::new(budget, start, done, max_passes, review(&renderers));
    while let Some(batch) = scheduler.next_batch() {
        let Rendering { film, stats, .. } = &mut rendering;
        let mut in_turn = renderers.iter_mut();
        each_film(film, |_, film| {
            let renderer = in_turn.next().expect("each film has a renderer");
            renderer.advance(film, batch.end).map(|more| *stats = stats.plus(more))
        })?;
        stats.elapsed = before + start.elapsed();
        if on_progress(scheduler.record_batch(batch.end, review(&renderers)), &rendering).is_break() {
            break;
        }
    }
    Ok(rendering)
}
