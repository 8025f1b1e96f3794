//! `brewster sweep` and `brewster optimise`: render a scene again and again with other parameters.

use std::path::{Path, PathBuf};

use brewster::study::{Goal, Optimum, Spread, Study, StudyEvent, StudyMeasure, Trial, TrialTable, Variation};
use brewster::{Estimate, Scene, limits};
use clap::{ArgGroup, Args, value_parser};
use indicatif::ProgressBar;
use serde_json::{Map, Value as Json, json};

use crate::cli::failure::{Failure, with_flags};
use crate::cli::reporter::{self, JsonFlag, print_diagnostic, print_output};
use crate::cli::sampling_flags::SamplingFlags;
use crate::cli::scene::SceneFlags;
use crate::cli::summary::{self, row};
use crate::cli::values::{self, four_digits};
use crate::cli::{json, signals};

#[derive(Args)]
pub struct StudyFlags {
    #[command(flatten)]
    scene: SceneFlags,
    /// A parameter and its values: z=40:60:0.5, z=40:60, glass=F2,N-BK7, z=50+-0.1, z=50~0.05 for a normal distribution,
    /// or its name alone for what the scene declares; repeat it for more
    #[arg(long, value_name = "NAME=VALUES", required = true)]
    vary: Vec<String>,
    /// A figure for the table, such as spot.rms_radius or picture.luminance; repeat it for more
    #[arg(long, value_name = "DETECTOR.FIGURE", value_delimiter = ',')]
    measure: Vec<String>,
    /// The table to write, with its plots beside it [default: the scene's name with the command's, in this folder]
    #[arg(short, long, value_name = "OUT.csv", value_parser = |text: &str| values::path_with_extension(text, &["csv"]))]
    output: Option<PathBuf>,
    /// Print only the table, as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten, next_help_heading = "Each trial")]
    sampling: SamplingFlags,
}

#[derive(Args)]
pub struct SweepArgs {
    /// Draw this many trials at random from the values, and give the spread of each measure
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "100", value_parser = value_parser!(u32).range(1..=limits::TRIALS as i64))]
    random: Option<u32>,
    #[command(flatten)]
    flags: StudyFlags,
}

#[derive(Args)]
#[command(group = ArgGroup::new("goal").required(true).args(["minimise", "maximise"]))]
pub struct OptimiseArgs {
    /// The figure to make least, such as spot.rms_radius
    #[arg(long, alias = "minimize", value_name = "DETECTOR.FIGURE")]
    minimise: Option<String>,
    /// The figure to make greatest, such as spot.power_w
    #[arg(long, alias = "maximize", value_name = "DETECTOR.FIGURE")]
    maximise: Option<String>,
    #[command(flatten)]
    flags: StudyFlags,
}

/// Prints the events of a study, and keeps its progress bar.
struct StudyPrinter {
    bar: ProgressBar,
    is_csv: bool,
}

impl StudyPrinter {
    fn print(&self, event: StudyEvent) {
        match event {
            StudyEvent::Warning(message) => self.bar.suspend(|| print_diagnostic("warning", with_flags(message))),
            StudyEvent::Progress { done, count } => {
                self.bar.set_message(format!("trial {} of {count}", (done.ceil() as usize).max(1)));
                reporter::set_bar_fraction(&self.bar, done / count as f64);
            }
            StudyEvent::TrialEnded(table) if self.is_csv => {
                let header = (table.trials().len() == 1).then(|| table.header());
                let rows =
                    Vec::from_iter(header.into_iter().chain(table.trials().last().map(|trial| table.cells(trial))));
                self.bar.suspend(|| print_output(values::csv(&rows)));
            }
            _ => {}
        }
    }
}

impl Drop for StudyPrinter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn trial_json(study: &Study, trial: &Trial) -> Map<String, Json> {
    let names = study.variations.iter().map(|own| own.parameter.name.clone());
    let mut measures = Map::new();
    study
        .measures
        .iter()
        .zip(&trial.results)
        .for_each(|(own, &result)| json::add_estimates(&mut measures, &own.name, &[result]));
    let parameters: Map<String, Json> = names.zip(trial.values.iter().map(json::parameter)).collect();
    Map::from_iter([("parameters".into(), parameters.into()), ("measures".into(), measures.into())])
}

/// Formats a value to six significant digits, with its error if that is known.
fn shown(result: Option<Estimate>) -> String {
    let Some(Estimate { value, error }) = result else { return "undefined".into() };
    let value = values::significant_digits(value, 6);
    if error.is_nan() { value } else { format!("{value} ± {error:.1e}") }
}

impl StudyFlags {
    /// Loads the scene, and makes its study for the `command`, with the measures named in `first` before the others.
    fn study(&self, command: &str, first: Option<&String>) -> Result<(Scene, Study, StudyPrinter), Failure> {
        self.json.install();
        self.sampling.start_threads()?;
        let scene = self.scene.load(None)?;
        let variations = self.vary.iter().map(|text| Variation::parse(&scene, text)).collect::<Result<_, _>>()?;
        let mut measures: Vec<StudyMeasure> = Vec::new();
        for text in first.into_iter().chain(&self.measure) {
            let found = StudyMeasure::parse(&scene, text)?;
            if let ([x, y], true) = (&found[..], measures.is_empty() && first.is_some()) {
                return Err(Failure(format!("{text} is two numbers: choose {} or {}", x.name, y.name)));
            }
            for measure in found {
                measures.extend(measures.iter().all(|known| known.name != measure.name).then_some(measure));
            }
        }
        let measures = if measures.is_empty() { StudyMeasure::defaults(&scene) } else { measures };
        let mut study =
            Study::new(variations, measures, self.sampling.options().cancel_token(&signals::install_handlers()?));
        let own = || {
            Path::new(self.scene.path.file_name().unwrap_or("scene".as_ref())).with_extension(format!("{command}.csv"))
        };
        study.output = Some(self.output.clone().unwrap_or_else(own));
        Ok((scene, study, StudyPrinter { bar: reporter::new_bar(), is_csv: self.csv }))
    }

    /// Writes the plots, and reports the `lines` for people or the `object` for scripts. Fails if the study was stopped.
    fn finish(
        &self,
        study: &Study,
        table: &TrialTable,
        lines: Vec<String>,
        mut object: Map<String, Json>,
    ) -> Result<(), Failure> {
        let mut files = Vec::from_iter(study.output.clone().filter(|_| !table.trials().is_empty()));
        files.extend(files.first().map_or(Ok(Vec::new()), |path| table.write_plots(&path.with_extension("svg")))?);
        object.insert("trials".into(), table.trials().iter().map(|trial| trial_json(study, trial)).collect());
        object.extend([("is_finished".into(), table.is_finished().into()), ("files".into(), json::paths(&files))]);
        reporter::set_result(object.into());
        if !self.csv && !files.is_empty() {
            lines.into_iter().chain([summary::files(&files)]).for_each(print_output);
        }
        let kept = format!("the study is not finished, and its {} trials so far are kept", table.trials().len());
        if table.is_finished() { Ok(()) } else { Err(Failure(kept)) }
    }
}

/// The table of every trial, for people.
fn trial_lines(study: &Study, table: &TrialTable) -> Vec<String> {
    let count = study.variations.len();
    let names = study
        .measures
        .iter()
        .map(|own| if own.unit.is_empty() { own.name.clone() } else { format!("{} ({})", own.name, own.unit) });
    let mut rows = vec![table.header().into_iter().take(count).chain(names).collect()];
    let cells = |trial: &Trial| {
        table.cells(trial).into_iter().take(count).chain(trial.results.iter().copied().map(shown)).collect()
    };
    rows.extend(table.trials().iter().map(cells));
    vec![values::aligned_table(&rows)]
}

pub fn sweep(SweepArgs { random, flags }: &SweepArgs) -> Result<(), Failure> {
    let (scene, study, printer) = flags.study("sweep", None)?;
    let on_event = &mut |event: StudyEvent| printer.print(event);
    let table = &match random {
        Some(count) => study.draw(&scene, *count as usize, on_event),
        None => study.sweep(&scene, on_event),
    }?;
    drop(printer);
    if random.is_none() {
        return flags.finish(&study, table, trial_lines(&study, table), Map::new());
    }
    let (mut rows, mut spreads) =
        (vec![values::header_row("measure unit trials mean deviation least 5% median 95% greatest")], Map::new());
    for (index, measure) in study.measures.iter().enumerate() {
        let Some(Spread { count, mean, deviation, quantiles, .. }) = table.spread(index) else { continue };
        let mut row = vec![
            measure.name.clone(),
            measure.unit.clone(),
            count.to_string(),
            values::significant_digits(mean, 6),
            four_digits(deviation),
        ];
        row.extend(quantiles.map(|value| values::significant_digits(value, 6)));
        rows.push(row);
        let [least, low, median, high, greatest] = quantiles;
        let spread = json!({
            "trials": count, "mean": mean, "deviation": deviation, "least": least, "percentile_5": low, "median": median,
            "percentile_95": high, "greatest": greatest,
        });
        spreads.insert(measure.name.clone(), spread);
    }
    flags.finish(&study, table, vec![values::aligned_table(&rows)], Map::from_iter([("spread".into(), spreads.into())]))
}

pub fn optimise(OptimiseArgs { minimise, maximise, flags }: &OptimiseArgs) -> Result<(), Failure> {
    let (scene, study, printer) = flags.study("optimise", minimise.as_ref().or(maximise.as_ref()))?;
    let goal = if minimise.is_some() { Goal::Minimise } else { Goal::Maximise };
    let Optimum { best, table, .. } = &study.optimise(&scene, goal, &mut |event| printer.print(event))?;
    drop(printer);
    let parameter = |(own, cell): (&Variation, String)| {
        let cell = cell.parse().map_or(cell, |number| values::significant_digits(number, 7));
        row(&own.parameter.name, format!("{cell} {}", own.parameter.unit.as_deref().unwrap_or_default()).trim_end())
    };
    let mut lines: Vec<String> = study.variations.iter().zip(table.cells(best)).map(parameter).collect();
    let measure = |(own, &result): (&StudyMeasure, &Option<Estimate>)| {
        row(&own.name, format!("{} {}", shown(result), own.unit).trim_end())
    };
    lines.extend(study.measures.iter().zip(&best.results).map(measure));
    lines.push(row("Trials", table.trials().len()));
    flags.finish(&study, table, lines, trial_json(&study, best))
}
