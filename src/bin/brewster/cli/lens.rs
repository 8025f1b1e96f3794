//! `brewster lens`: prints the first-order properties and the aberrations of a lens, and writes its report.

use std::path::{Path, PathBuf};

use brewster::analysis::{LensDesign, LensReport, LensSettings};
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::{self, JsonFlag, print_diagnostic, print_output};
use crate::cli::scene::SceneFlags;
use crate::cli::values::{self, ValueSweep};

#[derive(Args)]
pub struct LensArgs {
    /// A Zemax lens (.zmx), or a scene (.ron) that has a `Prescription` or a camera with a `lens`
    file: PathBuf,
    /// The name of a scene's `Prescription` [default: the camera's lens, or else the first]
    #[arg(long, value_name = "NAME")]
    object: Option<String>,
    /// Where to write the report [default: the file's name with .html, in the current folder]
    #[arg(short, long, value_name = "OUT.html", value_parser = html_path)]
    output: Option<PathBuf>,
    /// The configuration, counted from 1 [default: the one that the file was saved in]
    #[arg(long, value_name = "N")]
    configuration: Option<usize>,
    /// A glass catalogue to search before the built-in one. Repeat it for more.
    #[arg(long, alias = "catalog", value_name = "GLASS.agf")]
    catalogue: Vec<PathBuf>,
    /// A field to use instead of the file's, in their unit. Repeat it for more.
    #[arg(long, value_name = "Y|X,Y", allow_hyphen_values = true, value_parser = field)]
    field: Vec<[f64; 2]>,
    /// Wavelengths in nanometres to use instead of the file's: 550, a list, or FROM:TO:STEP. The middle one is primary.
    #[arg(long, value_name = "NM", value_parser = ValueSweep::wavelengths)]
    wavelength: Option<ValueSweep>,
    /// The highest frequency of the MTF, in cycles per millimetre [default: where the MTF has fallen away]
    #[arg(long, value_name = "CYCLES", value_parser = values::positive)]
    max_frequency: Option<f64>,
    #[command(flatten)]
    json: JsonFlag,
}

fn html_path(text: &str) -> Result<PathBuf, String> {
    values::path_with_extension(text, &["html", "htm"])
}

fn field(text: &str) -> Result<[f64; 2], String> {
    if text.contains(',') { values::numbers(text) } else { Ok([0.0, values::number(text)?]) }
}

impl LensArgs {
    /// Reads the lens as its file has it.
    fn load(&self) -> Result<LensDesign, Failure> {
        if values::extension(&self.file) == "ron" {
            if self.configuration.is_some() || !self.catalogue.is_empty() {
                return Err(Failure("a scene's `Prescription` gives its own `configuration` and `catalogues`".into()));
            }
            return Ok(SceneFlags { path: self.file.clone(), set: Vec::new() }
                .load_unlit()?
                .lens(self.object.as_deref())?);
        }
        if self.object.is_some() {
            return Err(Failure("--object is for a scene".into()));
        }
        let mut settings = LensSettings::default();
        (settings.configuration, settings.catalogues) = (self.configuration, self.catalogue.clone());
        Ok(LensDesign::read(&self.file, &settings)?)
    }

    fn output(&self) -> PathBuf {
        let beside = || Path::new(self.file.file_name().unwrap_or_default()).with_extension("html");
        self.output.clone().unwrap_or_else(beside)
    }
}

fn print_report(report: &LensReport) {
    let summary = &report.summary;
    let name = summary.name.replace(char::is_control, " ");
    print_output(match summary.configuration_count {
        1 => format!("{name}\n"),
        count => format!("{name}, configuration {} of {count}\n", summary.configuration),
    });
    let tables =
        [("", report.first_order_table()), ("Seidel sums (mm)\n", report.seidel_table()), ("", report.image_table())];
    for (title, table) in tables.iter().filter(|table| !table.1.is_empty()) {
        print_output(format_args!("{title}{}\n", values::aligned_table(table)));
    }
    summary.notes.iter().for_each(|note| print_diagnostic("note", note));
    report.images.iter().flat_map(|image| &image.problems).for_each(|problem| print_diagnostic("warning", problem));
}

pub fn run(arguments: &LensArgs) -> Result<(), Failure> {
    arguments.json.install();
    let mut lens = arguments.load()?;
    if !arguments.field.is_empty() {
        lens = lens.with_fields(&arguments.field)?;
    }
    if let Some(wavelengths) = &arguments.wavelength {
        lens = lens.with_wavelengths(&wavelengths.0)?;
    }
    let (report, output) = (lens.analyse(arguments.max_frequency)?, arguments.output());
    print_report(&report);
    report.save(&output)?;
    print_output(format_args!("Wrote {}", output.display()));
    if reporter::wants_result() {
        let mut object = serde_json::json!(report);
        object["files"] = crate::cli::json::paths(&[output]);
        reporter::set_result(object);
    }
    Ok(())
}
