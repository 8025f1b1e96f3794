//! The light that each route has brought over all the batches of a measurement or the passes of an image.

use std::collections::BTreeMap;

use super::Options;
use super::image_setup::{prepare_roulette, prepare_scene};
use super::view::View;
use crate::Error;
use crate::integrator::routes::{RouteStep, RouteSum, RouteSums};
use crate::integrator::stray_light_pass::StrayLightSampler;
use crate::parallel;
use crate::sampling::{random, splitmix64};
use crate::scene::{CompiledScene, SceneSurvey};
use crate::sensor::Estimate;
use crate::spectrum::{WAVELENGTHS, WavelengthDistribution};

/// The most routes that are told apart. The strongest of the first batches get the places.
const MAX_ROUTES: usize = 20_000;
/// The number of paths of a route that are kept, from which those nearest to a section are drawn.
const MAX_DRAWN: usize = 120;
/// An image's routes come from a copy of it with about this many pixels.
const PIXELS: f64 = 32_768.0;

#[derive(Clone, Default)]
pub struct RouteTotal {
    pub sum: RouteSum,
    squares: f64,
}

impl RouteTotal {
    fn add(&mut self, batch: RouteSum) {
        self.squares += batch.light * batch.light;
        (self.sum.light, self.sum.paths) = (self.sum.light + batch.light, self.sum.paths + batch.paths);
        let room = MAX_DRAWN - self.sum.drawn.len();
        self.sum.drawn.extend(batch.drawn.into_iter().take(room));
    }

    /// The mean over this many `batches`, with its standard error.
    pub fn estimate(&self, batches: f64) -> Estimate {
        let variance = (self.squares - self.sum.light.powi(2) / batches).max(0.0) / (batches - 1.0);
        Estimate { value: self.sum.light / batches, error: (variance / batches).sqrt() }
    }
}

/// The routes to one receiver.
#[derive(Default)]
pub struct RouteTotals {
    pub routes: BTreeMap<Vec<RouteStep>, RouteTotal>,
    /// All the routes that are not told apart.
    pub unlisted: RouteTotal,
    pub whole: RouteTotal,
    pub batches: f64,
}

impl RouteTotals {
    /// Adds the routes of one batch, whose light is multiplied by `scale`.
    pub fn add(&mut self, batch: RouteSums, scale: f64) {
        let (mut entries, mut unlisted, mut whole) = (Vec::from_iter(batch), RouteSum::default(), RouteSum::default());
        entries.sort_by(|a, b| b.1.light.total_cmp(&a.1.light));
        for ((_, steps), mut sum) in entries {
            sum.light *= scale;
            whole.light += sum.light;
            match steps.filter(|steps| self.routes.len() < MAX_ROUTES || self.routes.contains_key(steps)) {
                Some(steps) => self.routes.entry(steps).or_default().add(sum),
                None => unlisted.light += sum.light,
            }
        }
        self.unlisted.add(unlisted);
        self.whole.add(whole);
        self.batches += 1.0;
    }
}

/// Ranks the routes to the camera, as the scene is when its shutter opens. The light is the image's mean luminance.
pub fn to_camera(scene: &CompiledScene, options: &Options) -> Result<RouteTotals, Error> {
    let (width, height) = options.size.unwrap_or(scene.settings.size);
    let shrunk = |side: usize| (side as f64 * (PIXELS / (width * height) as f64).sqrt()).round().max(1.0) as usize;
    let options = &options.clone().size(shrunk(width), shrunk(height)).stereo(None);
    let (mut scene, start) = (prepare_scene(scene, options)?, std::time::Instant::now());
    let (survey, budget) = (&SceneSurvey::of(&scene), options.budget(&scene, true)?);
    prepare_roulette(&mut scene, survey, options);
    (scene.settings.ranks_routes, scene.settings.split_probability) =
        (true, super::image_setup::CAMERA_SPLIT_PROBABILITY);
    let posed_view = &View::new(&scene, survey, options, 0.0).shutter_open;
    let sampler = StrayLightSampler::new(posed_view).expect("routes are being ranked");
    let (wavelengths, mut totals) =
        (WavelengthDistribution::new(scene.settings.range, &scene.bank.lights(), WAVELENGTHS), RouteTotals::default());
    let is_done = |totals: &RouteTotals| {
        let Estimate { value, error } = totals.whole.estimate(totals.batches);
        totals.batches >= f64::from(budget.samples)
            || budget.time.is_some_and(|time| start.elapsed() >= time)
            || budget.noise.is_some_and(|noise| totals.batches >= 8.0 && error <= noise * value)
    };
    while totals.batches < 2.0 || !is_done(&totals) {
        if options.cancel.is_cancelled() {
            return Err(Error::cancelled());
        }
        // Each pass has its own scramble and wavelengths, so that the passes are independent.
        let pass = |number: u64| {
            let seed = splitmix64(splitmix64(options.seed) ^ number);
            let set = wavelengths.sample(random(seed, 0)[0]);
            sampler.trace(posed_view, (&set, &scene.bank.bake(&set)), (seed, 0)).routes
        };
        parallel::map(totals.batches as u64..totals.batches as u64 + 2, pass)
            .into_iter()
            .for_each(|routes| totals.add(routes, 1.0));
    }
    Ok(totals)
}
