//! Runs passes over the film on all threads, until the budget is spent.

use std::time::Instant;

use rayon::prelude::*;

use super::deposit::Joining;
use super::lighting::{self, Lighting, Plan};
use super::method::{self, Method};
use super::pass::{Expose, Locate, Pass, View};
use super::sighting::Spotter;
use super::{Options, Progress, Stats, preview};
use crate::math::{DVec2, DVec3};
use crate::sampling::shifted_sequence;
use crate::scene::{Integrator, Model, Survey};
use crate::sensor::{Camera, Film, Layers, Shot};
use crate::spectrum::WavelengthDensity;
use crate::{Error, limits};

/// A batch's baked spectra should stay in the processor's cache.
const MOST_BAKED_SPECTRA: usize = 2048;
/// The radius of the first pass's merges, in pixels.
const MERGE_PIXELS: f64 = 1.25;
/// As angles. Photons have 32-bit places, and a picture of a few pixels should not blur its light round corners.
const MERGE_ANGLES: [f64; 2] = [1e-5, 0.02];
/// The radius falls as this power of the pass, so that both the blur and the noise vanish (Knaus and Zwicker, 2011).
const SHRINKING: f64 = -0.125;

/// A finished render.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendering {
    /// The picture.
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

fn shot(model: &Model, options: &Options, camera: Camera, integrator: Integrator) -> Shot {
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
        ],
    }
}

/// The method that [`run`] will use.
pub fn method(model: &Model, options: &Options) -> Method {
    Method::choose(model, &Survey::of(model), options.integrator, size_of_picture(model, options).1)
}

pub fn run(model: &Model, options: &Options, on_progress: &mut dyn FnMut(Progress)) -> Result<Rendering, Error> {
    let (start, budget, level, seed) = (Instant::now(), options.budget(model)?, options.level(), options.seed);
    let camera = model.camera.ok_or_else(|| Error::new("the scene has no `camera`, so it has no picture"))?;
    let (((width, height), size), range) = (size_of_picture(model, options), model.settings.range);
    if options.bands > limits::BANDS as usize {
        return Err(Error::new(format!("a picture may have {} bands", limits::BANDS)));
    }
    let mut layers = Layers::new(options.layers.clone(), model.light_groups.clone());
    limits::check_picture((width, height), 4 * options.bands + layers.bytes_per_pixel()).map_err(Error::new)?;
    let (spotter, matte_names) = layers.needs_sightings().then(|| Spotter::new(model)).unzip();
    let spotter = spotter.as_ref();
    layers.matte_names = matte_names.unwrap_or_default();

    let (survey, view) = (&Survey::of(model), &View { camera, size, enclosure: level.run(Locate(model, camera)) });
    let integrator = Method::choose(model, survey, options.integrator, size).integrator;
    let merges = integrator == Integrator::Vcm && method::sees_optics(model, survey, size);
    let first_angle =
        if merges { (MERGE_PIXELS * camera.pixel_angle(size)).clamp(MERGE_ANGLES[0], MERGE_ANGLES[1]) } else { 0.0 };
    let light_paths = lighting::paths_for(width * height);
    let joining = |pass: u32| Joining {
        camera,
        size,
        light_paths,
        merge_angle: first_angle * f64::from(pass + 1).powf(SHRINKING),
        only_splats: integrator == Integrator::Light,
    };
    let aims = (integrator != Integrator::Path)
        .then(|| options.aims(|| preview::aims(model, survey, view, joining(0), level)));
    let aims = aims.as_ref();

    let wavelengths = WavelengthDensity::new(range, &model.bank.lights(), options.bands);
    let shot = shot(model, options, camera, integrator);
    let (mut film, mut stats) = (Film::new((width, height), range, options.bands, layers, shot), Stats::default());
    let chunk_pixels = (width * height / (64 * rayon::current_num_threads())).clamp(1, 256);
    let most = aims
        .map_or(u32::MAX, |_| lighting::most_passes(light_paths))
        .min((MOST_BAKED_SPECTRA / model.bank.len()) as u32);
    stats.elapsed = budget.spend(start, most, on_progress, |numbers| {
        let prepare = |number: u32| {
            let offset = shifted_sequence(seed, number);
            let (set, daylit) = (wavelengths.set(offset), spotter.map(|spotter| spotter.daylit(model, offset)));
            let (baked, joining) = (model.bank.bake(&set), joining(number));
            let plan =
                |aims| Plan { model, survey, aims, baked: &baked, joining, seed, pass: number, keeps_courses: false };
            let lighting = aims.map(|aims| Lighting::trace(level, &plan(aims)));
            Pass { number, baked, exposure: film.exposure(&set, number), lighting, daylit }
        };
        let passes: &[Pass] = &numbers.into_par_iter().map(prepare).collect::<Vec<_>>();
        let chunks = film.chunks(chunk_pixels, passes.len() as u32).into_par_iter().with_max_len(1);
        let work = chunks.map(|chunk| level.run(Expose { model, view, aims, spotter, seed, passes, chunk }));
        let from_lights = passes.iter().filter_map(|pass| pass.lighting.as_ref()).map(Lighting::stats);
        stats = from_lights.fold(stats.plus(work.reduce(Stats::default, Stats::plus)), Stats::plus);
    });
    Ok(Rendering { film, stats, integrator })
}
