//! Warnings that a render's result may not be what the scene's author wanted.

use super::state::RenderState;
use crate::medium::MediumStack;
use crate::message::message;
use crate::render::{MeasurementSums, measure};
use crate::scene::{CompiledScene, Settings};
use crate::sensor::DetectorSums;
use crate::{Film, Message, Options, Reading, Scene, Setting, Stats};

/// Formats a count with commas between its thousands.
fn with_commas(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", with_commas(count / 1000), count % 1000) }
}

/// The scene's own warnings, one if it overrules the options' choice to leave polarisation out, and one if its detectors
/// measure light that is not physical.
pub fn of_scene(scene: &Scene, options: &Options) -> Vec<Message> {
    let has_polariser = scene.compiled.camera.as_ref().is_some_and(|camera| options.polariser_on(camera).is_some());
    let overruled = (options.is_unpolarised && (scene.compiled.needs_polarisation || has_polariser)).then(|| {
        message![
            Setting::Unpolarised,
            " has no effect: a polariser, a wave plate, a birefringent or optically active solid or a polarised light \
             needs polarisation to be followed"
        ]
    });
    let unphysical = (!scene.compiled.detectors.is_empty() && scene.compiled.has_unphysical_controls()).then(|| {
        "the scene hides objects or lights (`visible`) or links lights (`lit_by`), which is unphysical: its detectors may \
         not measure what a real one would, nor what the picture shows"
            .into()
    });
    scene.warnings().iter().map(|warning| warning.to_string().into()).chain(overruled).chain(unphysical).collect()
}

/// Warns of each detector that no light reached, or no visible light if it measures candelas. `compiled` is the detectors' scene, if it is at hand.
pub fn of_readings(readings: &[Reading], compiled: Option<&CompiledScene>) -> Vec<Message> {
    let is_dark = |reading: &Reading| reading.power.value == 0.0;
    let backs = compiled.filter(|_| readings.iter().any(is_dark)).map_or(Vec::new(), measure::are_lit_from_behind);
    let warning = |(number, reading): (usize, &Reading)| {
        let advice = if backs.get(number) == Some(&true) { ", but its back is lit: check `facing`" } else { "" };
        is_dark(reading).then(|| format!("no light reached the detector \"{}\"{advice}", reading.name).into())
    };
    let is_invisible =
        |reading: &&Reading| reading.far_field.is_some() && !is_dark(reading) && reading.flux.value == 0.0;
    let without_candelas = readings.iter().filter(is_invisible).map(|Reading { name, .. }| {
        format!("the light at \"{name}\" is invisible, so its IES and EULUMDAT files hold 0 cd; its table has W/sr")
            .into()
    });
    readings.iter().enumerate().filter_map(warning).chain(without_candelas).collect()
}

/// Warns if the image is black.
pub fn of_film(film: &Film) -> Vec<Message> {
    let (width, height) = film.size();
    // The colour of a catcher in shadow is rightly black.
    if film.layers.has_catcher {
        return Vec::new();
    }
    let mut pixels = (0..width * height).map(|pixel| (pixel % width, pixel / width));
    if !pixels.all(|(x, y)| film.xyz(x, y) == [0.0; 3] && film.bands(x, y).iter().all(|&band| band == 0.0)) {
        return Vec::new();
    }
    vec![message![
        "the picture is black. Check that the camera sees something lit, that emitters face the right way, and that \
         their light is visible (or use ",
        Setting::Spectral,
        "). A beam, a ray file, or a point, spot or collimated light, shows only on a surface or in fog."
    ]]
}

pub fn of_stats(stats: &Stats, max_bounces: u32) -> Vec<String> {
    // Where solids intersect, about one ray in a million passes too near the cut to tell its sides apart.
    let unmatched_exits = if stats.unmatched_exits > stats.rays() / 100_000 { stats.unmatched_exits } else { 0 };
    let counted = [
        (stats.paths_stuck, "a path crossed 10,000 invisible surfaces in a row, and was given up".into()),
        (stats.overlap_overflows, format!("a path was inside more than {} solids at once, and forgot the lowest", MediumStack::CAPACITY)),
        (unmatched_exits, "a path left a solid that it had not entered: look for faces that nearly coincide, or a camera on a surface".into()),
        (stats.dropped_samples, "a sample was not finite and was taken as black: look for extreme strengths or sizes".into()),
    ];
    let mut warnings: Vec<String> = counted
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{} times, {what}", with_commas(count)))
        .collect();
    // A low `max_bounces` is assumed to be deliberate.
    if (100..Settings::UNCAPPED).contains(&max_bounces)
        && stats.paths_cut_short > (stats.camera_rays + stats.light_paths) / 20
    {
        warnings.push(format!(
            "many paths reached `max_bounces` ({max_bounces}) with light left, so the result is too dark: raise it, or leave it out"
        ));
    }
    warnings
}

/// Warns of faults in the paths, and of each detector whose relative error is still above the noise `target` at the end
/// of its samples or its time.
pub fn of_samples(state: &RenderState, max_bounces: u32, target: Option<f64>) -> Vec<Message> {
    let stats = state.image.iter().map(|image| &image.stats).chain(state.detector_sums.iter().map(|sums| &sums.stats));
    let mut warnings: Vec<Message> = stats.flat_map(|stats| of_stats(stats, max_bounces)).map(Message::from).collect();
    let target = target.filter(|_| state.metadata.is_finished);
    warnings.extend(state.detector_sums.iter().flat_map(|sums| of_noise(sums, target)));
    warnings
}

/// Warns of each detector whose relative error is above the noise `target`.
pub fn of_noise(all: &MeasurementSums, target: Option<f64>) -> Vec<Message> {
    let short = all.sums.iter().filter(|sums| target.is_some_and(|target| sums.relative_error() > target));
    let warning = |sums: &DetectorSums| {
        message![
            format!("the detector \"{}\" is short of the ", sums.name()),
            Setting::Noise,
            format!(" target after {} samples: see ", with_commas(all.samples.into())),
            Setting::MaxSamples,
            " and ",
            Setting::Time
        ]
    };
    short.map(warning).collect()
}
