//! `brewster validate`: runs the built-in suite of physics checks, or the user's own, and reports the verdicts.

use std::path::PathBuf;

use brewster::validation::{Suite, ValidationSettings, Verdict};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::failure::Failure;
use crate::cli::reporter::{print_diagnostic, print_output};
use crate::cli::values::{self, path_with_extension};

/// The exit status when no check failed, but some check was too noisy to pass.
const INCONCLUSIVE: u8 = 3;

#[derive(Args)]
pub struct ValidateArgs {
    /// A folder or a file of your own checks [default: the quick part of the built-in suite]
    #[arg(value_name = "FOLDER")]
    path: Option<PathBuf>,
    /// Run the whole built-in suite on an altered copy of the source's validation/suite, to see what it catches
    #[arg(long, value_name = "FOLDER", conflicts_with = "path")]
    suite: Option<PathBuf>,
    /// Run the whole built-in suite, and not only the quick part that takes about a minute on two cores
    #[arg(long)]
    full: bool,
    /// Run only the experiments whose names hold this, each in full. It may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Print the names of the experiments that would run, and run none
    #[arg(long, conflicts_with_all = ["json", "html"])]
    list: bool,
    /// Run in full with eight times the samples, and insist on seeing an error of 1%
    #[arg(long)]
    thorough: bool,
    /// Runs with different seeds have independent noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write every value and verdict as JSON
    #[arg(long, value_name = "OUT.json", value_parser = |text: &str| path_with_extension(text, &["json"]))]
    json: Option<PathBuf>,
    /// Write a page with the values, pictures and plots
    #[arg(long, value_name = "OUT.html", value_parser = |text: &str| path_with_extension(text, &["html", "htm"]))]
    html: Option<PathBuf>,
}

impl ValidateArgs {
    /// The run is quick unless it is asked for more, or is told which checks to run.
    fn is_quick(&self) -> bool {
        !self.full && !self.thorough && self.only.is_empty() && self.path.is_none() && self.suite.is_none()
    }
}

pub fn run(arguments: &ValidateArgs) -> Result<u8, Failure> {
    let suite = match (&arguments.path, &arguments.suite) {
        (Some(path), _) => Suite::load(path),
        (_, Some(folder)) => Suite::built_in_from(folder),
        _ if arguments.is_quick() => Suite::built_in_quick(),
        _ => Suite::built_in(),
    };
    let suite = suite?.only(&arguments.only)?;
    if arguments.list {
        suite.names().into_iter().for_each(print_output);
        if arguments.is_quick() {
            print_diagnostic("note", "these are the experiments of the quick run: `--list --full` has them all");
        }
        return Ok(0);
    }
    suite.warnings().into_iter().for_each(|warning| print_diagnostic("warning", warning));
    let mut settings = ValidationSettings::default();
    (settings.is_thorough, settings.seed) = (arguments.thorough, arguments.seed);
    (settings.json, settings.html) = (arguments.json.clone(), arguments.html.clone());

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}  {msg}").expect("the template is valid");
    let bar = ProgressBar::new(suite.names().len() as u64).with_style(style);
    let report = suite.run(&settings, &mut |name| {
        bar.set_message(name.to_owned());
        bar.inc(1);
    });
    bar.finish_and_clear();
    let report = report?;
    let mut rows = vec![values::header_row("Verdict Expected Measured Uncertainty Bound Check")];
    rows.extend(report.checks().iter().map(|check| check.table_row().into()));
    print_output(format_args!("{}\n\n{}", values::aligned_table(&rows), report.summary().join("\n")));
    if arguments.is_quick() {
        print_output(
            "This was the quick run. `brewster validate --full` has more checks, and takes five times as long.",
        );
    }
    for check in report.checks() {
        check.warnings().iter().for_each(|text| print_diagnostic("warning", format_args!("{}: {text}", check.name())));
    }
    Ok(match report.verdict() {
        Verdict::Pass => 0,
        Verdict::Inconclusive => INCONCLUSIVE,
        Verdict::Fail => 1,
    })
}
