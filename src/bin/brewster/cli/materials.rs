//! `brewster materials`: lists the catalogue, and tabulates or plots refractive indices and the reflectance and
//! transmittance of thin-film coatings.

use std::path::{Path, PathBuf};

use brewster::analysis::{self, CatalogueMaterial, FilmStack, Incidence, OpticalConstants, StackFilm, StackRow};
use brewster::{ErrorKind, Scene};
use clap::Args;
use serde_json::json;

use crate::cli::efficiencies::{self, GratingFlags};
use crate::cli::failure::Failure;
use crate::cli::json;
use crate::cli::reporter::{self, JsonFlag, print_messages, print_output};
use crate::cli::scene::SceneFlags;
use crate::cli::values::{self, ValueSweep};

#[derive(Args)]
pub struct MaterialsArgs {
    /// A catalogue name, an index or a file of n and k, to tabulate as CSV. Other text searches the catalogue.
    /// Without it, the whole catalogue is listed.
    name: Option<String>,
    /// List the entries whose name or description holds this text
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["name", "layer", "plot"])]
    search: Option<String>,
    /// Take NAME from this scene's materials, with its coating. For a grating, the table is of its orders.
    #[arg(long, value_name = "SCENE.ron", requires = "name")]
    scene: Option<PathBuf>,
    /// Add a film on top, such as MgF2:99.6 or 1.5:1e6:incoherent. Repeat it for more, from the outside in.
    /// Without NAME, the films stand free.
    #[arg(long, value_name = "INDEX:NM", value_parser = layer)]
    layer: Vec<StackFilm>,
    /// The medium that the light comes from
    #[arg(long, value_name = "INDEX", default_value = "1", value_parser = index)]
    from: OpticalConstants,
    /// The wavelength in nanometres: 550, a list, or FROM:TO:STEP [default: the visible range, or 550 with several
    /// angles]
    #[arg(long, value_name = "NM", value_parser = ValueSweep::wavelengths)]
    wavelength: Option<ValueSweep>,
    /// The angle of incidence in degrees: 45, a list, or FROM:TO:STEP [default: 0]
    #[arg(long, value_name = "DEGREES", value_parser = ValueSweep::angles)]
    angle: Option<ValueSweep>,
    /// Plot n and k, or R and T if there are films or an --angle
    #[arg(long, value_name = "OUT.svg", value_parser = values::svg_path)]
    plot: Option<PathBuf>,
    /// List the catalogue as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    json: JsonFlag,
    /// The medium behind a grating that transmits [default: that of --from]
    #[arg(long, value_name = "INDEX", value_parser = index, help_heading = "Gratings")]
    behind: Option<OpticalConstants>,
    #[command(flatten)]
    grating: GratingFlags,
}

/// Parses a number, a name in the catalogue, or a file's name with an optional `#NAME` after it.
fn index(text: &str) -> Result<OpticalConstants, String> {
    let found = match values::number(text) {
        Ok(n) => OpticalConstants::constant(n),
        Err(_) => OpticalConstants::named(text).or_else(|unknown| {
            match text.rsplit_once('#').filter(|_| !Path::new(text).exists()) {
                _ if Path::new(text).extension().is_none() => Err(unknown),
                Some((path, choice)) => OpticalConstants::read(path.as_ref(), Some(choice)),
                None => OpticalConstants::read(text.as_ref(), None),
            }
        }),
    };
    let advice = " (a glass or a column is chosen as FILE#NAME)";
    found.map_err(|error| Failure::advising(&error, ErrorKind::ChoiceNeeded, advice).0)
}

fn layer(text: &str) -> Result<StackFilm, String> {
    let (text, is_incoherent) = text.strip_suffix(":incoherent").map_or((text, false), |rest| (rest, true));
    let (substance, thickness) =
        text.rsplit_once(':').ok_or("write the index, a colon and the thickness in nanometres, such as MgF2:99.6")?;
    let thickness_nm =
        Some(values::number(thickness)?).filter(|&nm| nm >= 0.0).ok_or("the thickness must be 0 or more")?;
    Ok(StackFilm { constants: index(substance)?, thickness_nm, is_incoherent })
}

/// Prints a table of numbers as CSV, or keeps it for `--json`.
fn print_table(table: &[Vec<String>]) {
    match reporter::wants_result() {
        true => reporter::set_result(json!({ "rows": json::rows(table, &[]) })),
        false => print_output(values::csv(table)),
    }
}

fn print_catalogue(materials: Vec<CatalogueMaterial>, as_csv: bool) {
    let mut rows = vec![values::header_row("name n_d k_d abbe_vd valid_from_nm valid_to_nm about other_names")];
    for CatalogueMaterial { names, description, n_d, k_d, abbe_vd, valid_nm, .. } in materials {
        let numbers =
            [n_d.map(|n| format!("{n:.5}")), k_d.map(|k| format!("{k:.2e}")), abbe_vd.map(|v| format!("{v:.2}"))];
        let mut row = vec![names[0].to_owned()];
        row.extend(numbers.map(Option::unwrap_or_default));
        row.extend(valid_nm.map(|nm| format!("{nm:.0}")));
        row.extend([description, names[1..].join(" ")]);
        rows.push(row);
    }
    reporter::set_result(json!({ "rows": json::rows(&rows, &["name", "about", "other_names"]) }));
    print_output(if as_csv { values::csv(&rows) } else { values::aligned_table(&rows) });
}

fn print_stack(rows: &[StackRow]) {
    let shown = |value: f64| {
        if value != 0.0 && value.abs() < 1e-4 {
            format!("{value:.6e}")
        } else {
            ((value * 1e9).round() / 1e9).to_string()
        }
    };
    let mut table = vec![values::header_row("wavelength_nm angle_deg n k R T Rs Rp Ts Tp")];
    for &StackRow {
        wavelength_nm, angle_degrees, n, k, reflectance: [r, rs, rp], transmittance: [t, ts, tp], ..
    } in rows
    {
        table.push([wavelength_nm, angle_degrees, n, k, r, t, rs, rp, ts, tp].map(shown).into());
    }
    print_table(&table);
}

impl MaterialsArgs {
    fn incidence(&self) -> Incidence {
        let (mut incidence, listed) = (Incidence::default(), |sweep: &ValueSweep| sweep.0.clone());
        incidence.wavelengths_nm = self.wavelength.as_ref().map_or(Vec::new(), listed);
        incidence.angles_degrees = self.angle.as_ref().map_or(Vec::new(), listed);
        incidence.medium = self.from.clone();
        incidence
    }

    /// The substrate and the films to tabulate, or `None` if the arguments ask for a list of the catalogue.
    fn stack(&self, scene: Option<&Scene>) -> Result<Option<FilmStack>, Failure> {
        let is_table =
            !self.layer.is_empty() || self.plot.is_some() || self.wavelength.is_some() || self.angle.is_some();
        let mut stack = match (scene, &self.name) {
            (Some(scene), Some(name)) => FilmStack::of_material(scene, name)?,
            (_, Some(name)) => match index(name) {
                Ok(substrate) => FilmStack::on(substrate),
                Err(_) if !is_table && analysis::search_catalogue(name).is_ok() => return Ok(None),
                Err(message) => return Err(Failure(message)),
            },
            (_, None) if !self.layer.is_empty() => FilmStack::default(),
            (_, None) if is_table => return Err(Failure::new("give the name of a material, or a --layer")),
            (_, None) => return Ok(None),
        };
        stack.films.splice(0..0, self.layer.iter().cloned());
        Ok(Some(stack))
    }
}

pub fn run(arguments: &MaterialsArgs) -> Result<(), Failure> {
    arguments.json.install();
    let MaterialsArgs { name, search, layer, plot, csv, behind, grating, .. } = arguments;
    let scene = arguments.scene.clone().map(|path| SceneFlags { path, set: Vec::new() }.load_unlit()).transpose()?;
    let title = name.as_deref().unwrap_or("Free film");
    if let Some(scene) = scene.as_ref().filter(|scene| scene.has_grating(title)) {
        if !layer.is_empty() {
            return Err(Failure::new("--layer is for flat surfaces: give the grating a `coating` in the scene"));
        }
        let is_sweep = |sweep: &Option<ValueSweep>| sweep.as_ref().is_some_and(|sweep| sweep.0.len() > 1);
        // The plot would refuse this too, but only after a table that may take an hour.
        if plot.is_some() && is_sweep(&arguments.wavelength) && is_sweep(&arguments.angle) {
            return Err(Failure::new("a plot takes several wavelengths or several angles, but not both"));
        }
        let table = scene.grating_efficiencies(title, &arguments.incidence(), &grating.mount(behind.clone()))?;
        plot.iter().try_for_each(|path| table.write_plot(path, title))?;
        print_table(&efficiencies::rows(&table));
        print_messages("note", table.notes());
        print_messages("warning", table.warnings());
        return Ok(());
    }
    let stack = arguments.stack(scene.as_ref())?;
    if grating.are_given() || behind.is_some() {
        return Err(Failure::new("--behind, --azimuth, --littrow and --orders are for a `Grating` from a --scene"));
    }
    let Some(stack) = stack else {
        print_catalogue(analysis::search_catalogue(search.as_deref().or(name.as_deref()).unwrap_or_default())?, *csv);
        return Ok(());
    };
    let table = stack.tabulate(&arguments.incidence())?;
    print_messages("warning", table.warnings());
    plot.iter().try_for_each(|path| table.write_plot(path, title))?;
    print_stack(table.rows());
    Ok(())
}
