//! What `render` says when it has finished.

use std::path::PathBuf;

use indicatif::HumanCount;

use crate::Rendering;
use crate::medium::Enclosure;
use crate::simd::InstructionSet;

pub const HIDDEN_PATHS: &str = "light from a point, spot or collimated source will be missing wherever it has passed polished glass, a \
    mirror or a sharp grating. To get it, use a small emitting `Sphere`, or give a `Distant` light an `angular_diameter`.";

pub fn table(Rendering { film, stats }: &Rendering, level: InstructionSet, files: &[PathBuf]) -> String {
    let ((width, height), seconds, threads) = (film.size(), stats.elapsed.as_secs_f64(), rayon::current_num_threads());
    let files: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    let rows = [
        ("Samples", format!("{} per pixel, {width}x{height}", HumanCount(film.samples().into()))),
        ("Camera rays", HumanCount(stats.camera_rays).to_string()),
        ("Shadow rays", HumanCount(stats.shadow_rays).to_string()),
        ("Bounce rays", HumanCount(stats.bounce_rays).to_string()),
        ("Rays per second", HumanCount((stats.rays() as f64 / seconds) as u64).to_string()),
        ("Paths cut short", format!("{} (by max_bounces)", HumanCount(stats.paths_cut_short))),
        ("Time", format!("{seconds:.2} s on {threads} thread{}, {level}", if threads == 1 { "" } else { "s" })),
        ("Files written", files.join(", ")),
    ];
    rows.map(|(name, value)| format!("{name:<17}{value}")).join("\n")
}

/// Signs that the picture is not what the scene's author wanted.
pub fn warnings(Rendering { film, stats }: &Rendering, max_bounces: u32) -> Vec<String> {
    let (width, height) = film.size();
    let pixels = || (0..width * height).map(|pixel| (pixel % width, pixel / width));
    let is_black =
        pixels().all(|(x, y)| film.xyz(x, y) == [0.0; 3] && film.bands(x, y).iter().all(|&band| band == 0.0));
    let counted = [
        (stats.overlap_overflows, format!("a path was inside more than {} solids at once, and forgot the lowest", Enclosure::CAPACITY)),
        (stats.unmatched_exits, "a path left a solid that it had not entered: look for faces that nearly coincide, or a camera on a surface".into()),
        (stats.dropped_samples, "a sample was not finite and was taken as black: look for extreme strengths or sizes".into()),
    ];
    let mut warnings: Vec<String> = counted
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{} times, {what}", HumanCount(count)))
        .collect();
    // A low limit is taken to be meant.
    if max_bounces >= 100 && stats.paths_cut_short > stats.camera_rays / 20 {
        warnings.push(format!(
            "many paths reached `max_bounces` ({max_bounces}) with light left, so the picture is too dark: raise it"
        ));
    }
    if is_black {
        warnings.push(
            "the picture is black. Check that the camera sees something lit, that emitters face the right way, and that their light is \
             visible (or use --spectral). Point, spot and collimated lights are not seen directly, nor through glass or mirrors."
                .into(),
        );
    }
    warnings
}
