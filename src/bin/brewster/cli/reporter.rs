//! Reporting for people and for schedulers: messages, warnings, progress bars, JSON events and Open Job Description
//! progress lines.

use std::fmt::Display;
use std::io::Write;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use brewster::job::{Event, SolverProgress, Stage, set_solver_progress_callback};
use brewster::{Message, Progress};
use clap::Args;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use serde_json::json;

use crate::cli::failure::with_flags;
use crate::cli::summary::row;
use crate::cli::values::named;

const BAR_STEPS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum ReportStyle {
    Bar,
    Quiet,
    Json,
    OpenJd,
    /// A bar, and one JSON object at the end.
    Result,
}

static REPORT_STYLE: OnceLock<ReportStyle> = OnceLock::new();
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
/// The progress bar of the grating solver, while it is running.
static GRATING_BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// The object that `--json` prints at the end, and the warnings and notes that go into it.
static RESULT: Mutex<(serde_json::Value, Vec<(String, String)>)> = Mutex::new((serde_json::Value::Null, Vec::new()));

#[derive(Args)]
pub struct JsonFlag {
    /// Print the result as one JSON object, and nothing else on standard output
    #[arg(long)]
    json: bool,
}

impl JsonFlag {
    /// Sets the style of reporting for the rest of the process, if the flag is given.
    pub fn install(&self) {
        if self.json {
            let _ = REPORT_STYLE.set(ReportStyle::Result);
        }
    }
}

pub fn wants_result() -> bool {
    report_style() == ReportStyle::Result
}

/// Keeps the `object` that is printed at the end, if `--json` was given.
pub fn set_result(object: serde_json::Value) {
    RESULT.lock().unwrap_or_else(PoisonError::into_inner).0 = object;
}

/// Prints the result if `--json` was given, with the warnings, the notes and any error.
pub fn print_result() {
    let (mut object, said) = std::mem::take(&mut *RESULT.lock().unwrap_or_else(PoisonError::into_inner));
    let of = |levels: &[&str]| {
        Vec::from_iter(said.iter().filter(|entry| levels.contains(&entry.0.as_str())).map(|entry| &entry.1))
    };
    if wants_result() {
        (object["warnings"], object["notes"]) = (json!(of(&["warning"])), json!(of(&["note"])));
        of(&["error", "stopped"]).into_iter().for_each(|message| object["error"] = json!(message));
        print_line(object);
    }
}

#[derive(Args)]
#[command(next_help_heading = "Reports")]
pub struct ReportFlags {
    /// Print only warnings and errors
    #[arg(short, long)]
    quiet: bool,
    /// The style of progress reports: bar; json, for one object on each line of standard output; or openjd [default:
    /// bar]
    #[arg(long, value_name = "STYLE", conflicts_with = "json", value_parser = |text: &str| named(text, &[("bar", ReportStyle::Bar), ("json", ReportStyle::Json), ("openjd", ReportStyle::OpenJd)]))]
    progress: Option<ReportStyle>,
    #[command(flatten)]
    json: JsonFlag,
}

impl ReportFlags {
    /// Sets the style of reporting for the rest of the process.
    pub fn install(&self) {
        self.json.install();
        let _ =
            REPORT_STYLE.set(self.progress.unwrap_or(if self.quiet { ReportStyle::Quiet } else { ReportStyle::Bar }));
        if self.quiet && self.progress.is_some() {
            print_diagnostic("warning", "--quiet has no effect beside --progress");
        }
        set_solver_progress_callback(show_grating_progress);
    }
}

fn report_style() -> ReportStyle {
    REPORT_STYLE.get().copied().unwrap_or(ReportStyle::Bar)
}

/// Prints a line to standard output and ignores failure: a reader that has closed the pipe is no reason to stop or to
/// panic.
fn print_line(text: impl Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// Prints a line of ordinary output, unless the style is quiet or gives JSON.
pub fn print_output(text: impl Display) {
    if matches!(report_style(), ReportStyle::Bar | ReportStyle::OpenJd) {
        print_line(text);
    }
}

fn emit_json_event(event: serde_json::Value) {
    if report_style() == ReportStyle::Json {
        print_line(event);
    }
}

/// Prints `level: message` to standard error, and emits it as a JSON event. Quiet mode suppresses notes.
pub fn print_diagnostic(level: &str, message: impl Display) {
    if level != "note" || report_style() != ReportStyle::Quiet {
        let _ = writeln!(std::io::stderr(), "{level}: {message}");
        if wants_result() {
            RESULT.lock().unwrap_or_else(PoisonError::into_inner).1.push((level.into(), message.to_string()));
        }
        emit_json_event(json!({ "event": level, "message": message.to_string() }));
    }
}

/// Prints each of the library's `messages` as a diagnostic of this `level`.
pub fn print_messages(level: &str, messages: &[Message]) {
    messages.iter().for_each(|message| print_diagnostic(level, with_flags(message)));
}

/// Reports the grating solver's progress. JSON logs get a line for every hundred rows.
fn show_grating_progress(SolverProgress { rows, max_rows: most_rows, .. }: SolverProgress) {
    if rows.is_multiple_of(100) {
        emit_json_event(json!({ "event": "solving", "rows": rows, "most_rows": most_rows }));
    }
    if let (ReportStyle::Bar | ReportStyle::Result, Ok(mut bar)) = (report_style(), GRATING_BAR.lock()) {
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{wide_bar} Solving gratings: {pos} of at most {len} rows");
            BARS.add(ProgressBar::new(most_rows).with_style(style.expect("the template is valid")))
        });
        bar.set_length(most_rows);
        bar.set_position(rows);
    }
}

fn clear_grating_bar() {
    if let Some(bar) = GRATING_BAR.lock().ok().and_then(|mut bar| bar.take()) {
        bar.finish_and_clear();
    }
}

/// Shows a progress bar on standard error, if that is a terminal.
pub fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg}  {eta} left");
    BARS.add(ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid")))
}

pub fn set_bar_fraction(bar: &ProgressBar, fraction: f64) {
    bar.set_position((fraction * BAR_STEPS as f64) as u64);
}

/// Prints the events of a job, and keeps its progress bar.
#[derive(Default)]
pub struct EventPrinter {
    bar: Option<ProgressBar>,
    /// The last whole per cent of the present stage that has been logged.
    percent: Option<u32>,
}

impl EventPrinter {
    pub fn print(&mut self, event: Event) {
        match event {
            Event::Note(message) => print_diagnostic("note", with_flags(message)),
            Event::Warning(message) => print_diagnostic("warning", with_flags(message)),
            Event::IntegratorChosen { integrator, reason } => {
                let (name, words) = (integrator.name(), integrator.full_name());
                print_output(row("Integrator", format_args!("{name} ({words}), because {reason}")));
            }
            Event::StageStarted(_) => self.start_stage(),
            Event::Progress { stage, frame, progress, seconds } => self.update(stage, frame, progress, seconds),
            Event::StageEnded(_) => self.clear(),
            Event::Written(files) => {
                let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
                emit_json_event(json!({ "event": "written", "files": files }));
            }
            Event::AnimationWritten(path) => print_output(row("Animation", path.display())),
            Event::ToneMapped { done, count } if count > 1 => {
                self.bar.get_or_insert_with(|| ProgressBar::new(count as u64)).set_position(done as u64);
                if done == count {
                    self.clear();
                }
            }
            Event::Submitted { id, step } => print_output(row("Submitted", format_args!("job {id}, to {step}"))),
            _ => {}
        }
    }

    fn start_stage(&mut self) {
        self.percent = None;
        if matches!(report_style(), ReportStyle::Bar | ReportStyle::Result) {
            self.bar.insert(new_bar()).tick();
        }
    }

    /// Updates the progress bar. JSON and Open Job Description logs get a line for each whole per cent.
    fn update(&mut self, stage: Stage, frame: u32, Progress { samples, fraction, .. }: Progress, seconds: f64) {
        clear_grating_bar();
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{samples} samples"));
            set_bar_fraction(bar, fraction);
        }
        let (percent, stage) = ((100.0 * fraction) as u32, if stage == Stage::Image { "picture" } else { "detectors" });
        if self.percent.replace(percent) != Some(percent) {
            emit_json_event(json!({
                "event": "progress", "stage": stage, "frame": frame, "samples": samples, "fraction": fraction,
                "seconds": seconds,
            }));
            if report_style() == ReportStyle::OpenJd {
                print_line(format_args!("openjd_progress: {percent}"));
            }
        }
    }

    fn clear(&mut self) {
        clear_grating_bar();
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for EventPrinter {
    fn drop(&mut self) {
        self.clear();
    }
}
