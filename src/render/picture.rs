//! Runs passes over the film on all threads, until the budget is spent.

use std::borrow::Cow;
use std::sync::Mutex;
use std::time::Instant;

use rayon::prelude::*;

use super::allotment::Allotment;
use super::budget::{Budget, Review};
use super::deposit::Joining;
use super::lighting::{self, Lighting, Plan};
use super::method::{self, Method};
use super::pass::{Expose, Moment, Pass};
use super::refinement::Refinement;
use super::sighting::Spotter;
use super::view::View;
use super::{Options, Progress, Stats, preview};
use crate::math::{DVec2, DVec3};
use crate::sampling::{scrambled_partner, shifted_sequence};
use crate::scene::{Foci, Integrator, Model, Survey};
use crate::sensor::{Camera, Census, Film, Layers, Optics, Shot};
use crate::spectrum::WavelengthDensity;
use crate::{Error, limits};

/// A batch's baked spectra should stay in the processor's cache.
const MOST_BAKED_SPECTRA: usize = 2048;
/// Each pass of a batch has its own copy of what moves.
const MOST_POSED: usize = 1 << 16;
/// The radius of the first pass's merges, in pixels.
const MERGE_PIXELS: f64 = 1.25;
/// As angles. Photons have 32-bit places, and a picture of a few pixels should not blur its light round corners.
const MERGE_ANGLES: [f64; 2] = [1e-5, 0.02];
/// The radius falls as this power of the pass, so that both the blur and the noise vanish (Knaus and Zwicker, 2011).
const SHRINKING: f64 = -0.125;

/// A picture that is nearly all splats gets this many times the light paths in each pass.
const SPLATTED_BOOST: usize = 4;

/// A finished render.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendering {
    /// The picture, or the left one of a stereo pair.
    pub film: Film,
    /// The work that it took.
    pub stats: Stats,
    /// The one that was used.
    pub integrator: Integrator,
}

fn size_of_picture(model: &Model, options: &Options) -> ((usize, usize), DVec2) {
    let (width, height) = options.size.unwrap_or(model.settings.size);
    ((width, height), DVec2::new(width as f64, height as f64))
}

fn shot(model: &Model, options: &Options, camera: &Camera, integrator: Integrator) -> Shot {
    let (settings, point) =
        (&model.settings, |point: DVec3| format!("({}, {}, {})", point.x + 0.0, point.y + 0.0, point.z + 0.0));
    Shot {
        fov: 2.0 * camera.tan_half_fov.atan().to_degrees(),
        settings: vec![
            ("integrator", integrator.names()[0].into()),
            ("seed", options.seed.to_string()),
            ("maxBounces", settings.max_bounces.to_string()),
            ("wavelengths", settings.range.to_string()),
            ("metresPerUnit", settings.unit.metres.to_string()),
            ("simd", options.level().name().into()),
            ("cameraPosition", point(camera.position)),
            ("cameraDirection", point(-camera.frame.z)),
            ("cameraUp", point(camera.frame.y)),
            ("frame", settings.animation.frame.to_string()),
        ],
    }
}

fn layers_of(model: &Model, options: &Options) -> Layers {
    Layers::new(options.layers.clone(), model.light_groups.to_vec(), model.settings.is_polarised)
}

/// The method that [`run`] will use.
pub fn method(model: &Model, options: &Options) -> Method {
    Method::choose(model, &Survey::of(model), options.integrator, size_of_picture(model, options).1)
}

/// Refuses what cannot be rendered, and gives the scene with the camera that the options ask for.
pub fn prepared(model: &Model, options: &Options) -> Result<Model, Error> {
    let mut model = options.applied(model);
    let camera = model.camera.as_mut().ok_or_else(|| Error::new("the scene has no `camera`, so it has no picture"))?;
    (camera.filter, camera.stereo.pairing) = (model.settings.filter, options.pairing.unwrap_or(camera.stereo.pairing));
    camera.polariser = options.polariser.unwrap_or(camera.polariser);
    model.settings.is_polarised |= camera.polariser.is_some();
    if camera.stereo.pairing.is_some() && matches!(camera.optics, Optics::Orthographic { .. }) {
        return Err(Error::new("an orthographic camera has no parallax, so it cannot take a stereo pair"));
    }
    if camera.disperses() && options.integrator.or(model.settings.integrator) == Some(Integrator::Light) {
        return Err(Error::new(
            "light tracing cannot see through a camera's `lens`, because no straight line leads from the scene to a pixel: use `--integrator vcm`",
        ));
    }
    if options.bands > limits::BANDS as usize {
        return Err(Error::new(format!("a picture may have {} bands", limits::BANDS)));
    }
    let views = if camera.stereo.pairing.is_some() { 2 } else { 1 };
    let budget = options.budget(&model, true)?;
    let adaptive = if budget.noise.is_some() || budget.time.is_some() { size_of::<Census>() + 40 } else { 0 };
    let own = layers_of(&model, options).bytes_per_pixel(options.bands) + adaptive;
    limits::check_picture(size_of_picture(&model, options).0, views * (40 + own) - 40).map_err(Error::new)?;
    Ok(model)
}

pub fn run(model: &Model, options: &Options, on_progress: &mut dyn FnMut(Progress)) -> Result<Rendering, Error> {
    let (start, model) = (Instant::now(), &prepared(model, options)?);
    let (survey, budget) = (&Survey::of(model), options.budget(model, true)?);
    let Some(pairing) = model.camera.as_ref().and_then(|camera| camera.stereo.pairing) else {
        return Ok(expose(model, survey, options, (start, budget), 0.0, on_progress));
    };
    let mut eye = |side: f64, budget: Budget| {
        let mut on_own =
            |own: Progress| on_progress(Progress { fraction: (own.fraction + side.max(0.0)) / 2.0, ..own });
        expose(model, survey, options, (start, budget), side, &mut on_own)
    };
    let (mut left, right) = (eye(-1.0, Budget { time: budget.time.map(|time| time / 2), ..budget }), eye(1.0, budget));
    left.stats = Stats { elapsed: right.stats.elapsed, ..left.stats.plus(right.stats) };
    left.film.partner = Some((Box::new(right.film), pairing));
    Ok(left)
}

/// One picture of a [`prepared`] scene, by the eye on this `side`.
fn expose(
    model: &Model,
    survey: &Survey,
    options: &Options,
    (start, budget): (Instant, Budget),
    side: f64,
    on_progress: &mut dyn FnMut(Progress),
) -> Rendering {
    let (((width, height), size), range, level, seed) =
        (size_of_picture(model, options), model.settings.range, options.level(), options.seed);
    let viewed = |model: Model| {
        let camera = model.camera.as_ref().expect("a prepared scene has a camera").eye(side);
        Moment { view: View::new(level, &model, camera, size), model }
    };
    let opening = viewed(model.clone());
    let moment = |u: f64| model.at(u).map_or(Cow::Borrowed(&opening), |model| Cow::Owned(viewed(model)));
    let mut layers = layers_of(model, options);
    let (spotter, matte_names) = layers.needs_sightings().then(|| Spotter::new(model)).unzip();
    let spotter = spotter.as_ref();
    layers.matte_names = matte_names.unwrap_or_default();

    let integrator = Method::choose(model, survey, options.integrator, size).integrator;
    let merges = integrator == Integrator::Vcm && method::sees_optics(model, survey, size);
    let first_angle = if merges {
        (MERGE_PIXELS * opening.view.camera.pixel_angle(size)).clamp(MERGE_ANGLES[0], MERGE_ANGLES[1])
    } else {
        0.0
    };

    let joining = |pass: u32, view: &View, light_paths: u32| Joining {
        camera: view.camera.clone(),
        size,
        light_paths,
        merge_angle: first_angle * f64::from(pass + 1).powf(SHRINKING),
        only_splats: integrator == Integrator::Light,
    };
    let learn =
        || preview::learn(moment, survey, &joining(0, &opening.view, lighting::paths_for(width * height)), level);
    let lesson = (integrator != Integrator::Path).then(|| options.lesson(learn));
    // With a number of samples, the work of each is fixed.
    let is_splatted = budget.time.is_some() && lesson.as_ref().is_some_and(|lesson| lesson.is_splatted);
    let light_paths = lighting::paths_for(width * height * if is_splatted { SPLATTED_BOOST } else { 1 });
    let foci = Foci::of(survey).filter(|_| model.lights.all().iter().any(|light| !light.is_even()));
    let (aims, foci) = (lesson.as_ref().map(|lesson| &lesson.aims), foci.as_ref());

    let wavelengths = WavelengthDensity::new(range, &model.bank.lights(), options.bands);
    let shot = shot(model, options, &opening.view.camera, integrator);
    let (mut film, mut stats) = (Film::new((width, height), range, options.bands, layers, shot), Stats::default());
    let mut refinement = budget.noise.map(|target| Refinement::new(&mut film, target, aims.is_some() || model.moves()));
    // Light paths fall where they will, so with them no pixel gains by another's stopping.
    let is_allotted = refinement.is_none() && aims.is_none();
    let mut allotment =
        budget.time.filter(|_| is_allotted).and_then(|time| Some(Allotment::new(&mut film, start.checked_add(time)?)));
    let chunk_pixels = (width * height / (64 * rayon::current_num_threads())).clamp(1, 256);
    let most = aims
        .map_or(u32::MAX, |_| lighting::most_passes(light_paths))
        .min((MOST_BAKED_SPECTRA / model.bank.len()).min(MOST_POSED / model.posed_count().max(1)) as u32);
    stats.elapsed = budget.spend(start, most, on_progress, |numbers, is_due| {
        let prepare = |number: u32| {
            let (offset, moment) = (shifted_sequence(seed, number), moment(scrambled_partner(seed, number)));
            let (set, daylit) = (wavelengths.set(offset), spotter.map(|spotter| spotter.daylit(model, offset)));
            let (baked, Moment { model, view }) = (model.bank.bake(&set), &*moment);
            let plan = |aims| Plan {
                model,
                survey,
                aims,
                baked: &baked,
                joining: joining(number, view, light_paths),
                seed,
                pass: number,
                keeps_courses: false,
            };
            let lighting = aims.map(|aims| Lighting::trace(level, &plan(aims)));
            Pass { number, moment, baked, exposure: film.exposure(&set, number), lighting, daylit }
        };
        let passes: &[Pass] = &numbers.into_par_iter().map(prepare).collect::<Vec<_>>();
        let (chunks, is_signing) =
            (&Mutex::new(film.chunks(chunk_pixels, passes.len() as u32).into_iter()), refinement.is_some());
        let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        let work = workers.map(|_| level.run(Expose { aims, survey, foci, spotter, is_signing, seed, passes, chunks }));
        let from_lights = passes.iter().filter_map(|pass| pass.lighting.as_ref()).map(Lighting::stats);
        stats = from_lights.fold(stats.plus(work.reduce(Stats::default, Stats::plus)), Stats::plus);
        is_due.then(|| match (&mut refinement, &mut allotment) {
            (Some(refinement), _) => refinement.review(&mut film),
            (_, Some(allotment)) => allotment.review(&mut film),
            _ => Review::NEVER,
        })
    });
    Rendering { film, stats, integrator }
}
