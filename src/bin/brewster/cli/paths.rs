//! `brewster paths`: ranks the routes by which light reaches a detector or the camera, draws them, and shows one alone.

use std::path::PathBuf;

use brewster::analysis::{Route, RouteRanking, RouteSettings};
use clap::{Args, value_parser};
use serde_json::json;

use crate::cli::failure::Failure;
use crate::cli::reporter::{self, JsonFlag, print_diagnostic, print_output};
use crate::cli::sampling_flags::SamplingFlags;
use crate::cli::scene::SceneFlags;
use crate::cli::values;

/// The number of routes that are drawn unless some are chosen.
const DRAWN_ROUTES: usize = 4;

#[derive(Args)]
pub struct PathsArgs {
    #[command(flatten)]
    scene: SceneFlags,
    /// The detector at which the routes end [default: the first, or else the camera]
    #[arg(long, value_name = "NAME")]
    detector: Option<String>,
    /// Rank the routes to the camera
    #[arg(long, conflicts_with = "detector")]
    camera: bool,
    /// Count only the paths that pass this filter, such as "R lens/4, R lens/2" or "*, S, *"
    #[arg(long, value_name = "FILTER")]
    only: Option<String>,
    /// List this many routes
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    top: u32,
    /// Draw routes over a section of the scene
    #[arg(long, value_name = "OUT.svg", value_parser = values::svg_path)]
    svg: Option<PathBuf>,
    /// The ranks of the routes to draw, like 2,5 [default: the first four]
    #[arg(long, value_name = "RANKS", value_delimiter = ',', requires = "svg")]
    draw: Vec<usize>,
    /// The normal of the section, towards the viewer [default: the axis along which the paths spread least]
    #[arg(long, value_name = "X,Y,Z", requires = "svg", allow_hyphen_values = true, value_parser = values::direction)]
    normal: Option<[f64; 3]>,
    /// Save the detector's map, or the camera's picture, of the paths that count
    #[arg(short, long, value_name = "OUT.exr", value_parser = exr_path)]
    output: Option<PathBuf>,
    #[command(flatten)]
    sampling: SamplingFlags,
    #[command(flatten)]
    json: JsonFlag,
}

fn exr_path(text: &str) -> Result<PathBuf, String> {
    values::path_with_extension(text, &["exr"])
}

fn print_ranking(ranking: &RouteRanking, listed: &[Route]) {
    let (unit, total) = (ranking.unit(), ranking.total);
    let receiver =
        ranking.detector.as_ref().map_or("The picture's mean luminance is".into(), |name| format!("\"{name}\" gets"));
    print_output(format_args!(
        "{receiver} {:.5e} ± {:.1e} {unit}, by {} routes.",
        total.value,
        total.error,
        ranking.routes.len()
    ));
    if listed.is_empty() {
        return print_diagnostic(
            "warning",
            "no path has come through: check the filter and the way that the detector faces, or take more samples",
        );
    }
    print_output(format_args!("\nrank  {unit:>10}    error     share  route"));
    for (rank, route) in (1..).zip(listed) {
        let (value, error) = (route.light.value, route.light.error);
        print_output(format_args!("{rank:>4}  {value:>10.4e}  {error:>7.1e}  {:>8.2e}  {route}", value / total.value));
    }
    let rest =
        ranking.routes[listed.len()..].iter().map(|route| route.light.value).sum::<f64>() + ranking.unlisted.value;
    if rest > 0.0 {
        print_output(format_args!("rest  {rest:>10.4e}           {:>8.2e}", rest / total.value));
    }
    if let Some(second) = listed.get(1) {
        print_output(format_args!(
            "\nTo see route 2 alone: --only {} -o ghost.exr",
            shlex::try_quote(&second.filter).unwrap_or_default()
        ));
    }
}

pub fn run(arguments: &PathsArgs) -> Result<(), Failure> {
    arguments.json.install();
    arguments.sampling.start_threads()?;
    let (scene, options, mut settings) =
        (arguments.scene.load(None)?, arguments.sampling.options(), RouteSettings::default());
    scene.warnings().iter().for_each(|warning| print_diagnostic("warning", warning));
    (settings.detector, settings.is_to_camera, settings.filter) =
        (arguments.detector.clone(), arguments.camera, arguments.only.clone());
    let (ranking, mut files) = (scene.routes(&settings, &options)?, Vec::new());
    let listed = &ranking.routes[..ranking.routes.len().min(arguments.top as usize)];
    print_ranking(&ranking, listed);
    ranking.blind_spot.iter().for_each(|warning| print_diagnostic("warning", warning));
    if let Some(path) = &arguments.svg {
        let first = Vec::from_iter(1..=listed.len().min(DRAWN_ROUTES));
        ranking.write_section(
            path,
            if arguments.draw.is_empty() { &first } else { &arguments.draw },
            arguments.normal,
        )?;
        files.push(path.clone());
    }
    if let Some(path) = &arguments.output {
        files.extend(scene.filtered_light(&settings, &options)?.save(&scene, path)?);
    }
    files.iter().for_each(|path| print_output(format_args!("Wrote {}", path.display())));
    if reporter::wants_result() {
        let route = |route: &Route| json!({ "light": route.light.value, "error": route.light.error, "paths": route.paths, "filter": route.filter, "steps": route.steps });
        reporter::set_result(json!({
            "detector": ranking.detector,
            "unit": ranking.unit(),
            "total": ranking.total.value,
            "total_error": ranking.total.error,
            "routes": Vec::from_iter(listed.iter().map(route)),
            "files": crate::cli::json::paths(&files),
        }));
    }
    Ok(())
}
