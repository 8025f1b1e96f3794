//! `brewster trace`: follows single rays or a ray fan through specular surfaces, and prints each hit or draws the rays
//! over a cross-section of the scene.

use std::path::PathBuf;

use brewster::analysis::{BranchChoice, RayBranch, RayEnd, RayHit, RayPath, RayStart, TraceSettings};
use clap::{ArgGroup, Args, value_parser};
use glam::DVec3;

use crate::cli::failure::Failure;
use crate::cli::json;
use crate::cli::reporter::{self, JsonFlag, print_output};
use crate::cli::scene::SceneFlags;
use crate::cli::values::{self, ValueSweep};

#[derive(Args)]
#[command(group = ArgGroup::new("start").required(true).args(["pixel", "from"]))]
pub struct TraceArgs {
    #[command(flatten)]
    scene: SceneFlags,
    /// Start at the camera, through the middle of this pixel, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = values::numbers::<2>)]
    pixel: Option<[f64; 2]>,
    /// Start at this point instead
    #[arg(long, value_name = "X,Y,Z", requires = "direction", allow_hyphen_values = true, value_parser = values::numbers::<3>)]
    from: Option<[f64; 3]>,
    /// The direction of the ray that starts at --from
    #[arg(long, value_name = "X,Y,Z", requires = "from", allow_hyphen_values = true, value_parser = values::direction)]
    direction: Option<[f64; 3]>,
    /// The wavelength in nanometres: 550, a list like 486.1,656.3, or FROM:TO:STEP
    #[arg(long, value_name = "NM", default_value = "550", value_parser = ValueSweep::wavelengths)]
    wavelength: ValueSweep,
    /// The way to go at the first hits: R or T, with an order or a crystal's ray if you like, as in T,R,T or R-1 or Te
    #[arg(long, value_name = "TURNS", value_delimiter = ',', allow_hyphen_values = true)]
    turns: Vec<BranchChoice>,
    /// Print the light's Stokes vector [default: if the scene has a polariser or the like]
    #[arg(long, alias = "polarized")]
    polarised: bool,
    /// Start with this polarisation, which is as seen facing the source with +y up [default: 1,0,0,0]
    #[arg(long, value_name = "S0,S1,S2,S3", value_parser = values::numbers::<4>)]
    stokes: Option<[f64; 4]>,
    /// Stop after this many hits
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_hits: u32,
    /// Follow this many rays, side by side in the plane of the section
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
    fan: u32,
    /// The distance between the fan's outer rays at the start
    #[arg(long, value_name = "LENGTH", value_parser = values::number)]
    width: Option<f64>,
    /// The angle between the fan's outer rays [default: 10 if there is no --width]
    #[arg(long, value_name = "DEGREES", value_parser = values::number)]
    spread: Option<f64>,
    /// The normal of the section, towards the viewer [default: the axis that the first ray keeps most square to]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = values::direction)]
    normal: Option<[f64; 3]>,
    /// Draw the rays over a section of the scene
    #[arg(long, value_name = "OUT.svg", value_parser = values::svg_path)]
    svg: Option<PathBuf>,
    /// How far to draw a ray after its last hit [default: as far as the hits span]
    #[arg(long, value_name = "LENGTH", value_parser = values::number)]
    extend: Option<f64>,
    /// List every way on from each hit, and not only the one taken
    #[arg(long)]
    orders: bool,
    /// Print CSV, with all digits
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    json: JsonFlag,
}

impl TraceArgs {
    fn settings(&self) -> TraceSettings {
        let point =
            RayStart::Point { origin: self.from.unwrap_or_default(), direction: self.direction.unwrap_or_default() };
        let mut settings = TraceSettings::new(self.pixel.map_or(point, RayStart::Pixel));
        (settings.wavelengths_nm, settings.turns) = (self.wavelength.0.clone(), self.turns.clone());
        (settings.is_polarised, settings.stokes, settings.max_hits) = (self.polarised, self.stokes, self.max_hits);
        (settings.fan, settings.width, settings.spread_degrees) = (self.fan, self.width, self.spread);
        settings.normal = self.normal;
        settings
    }

    /// The table row for one `branch` at a hit, or for the end of the path if that is `None`. Only a row that
    /// `is_taken` has the ray's power.
    fn row(&self, number: usize, hit: &RayHit, branch: Option<RayBranch>, is_taken: bool) -> Vec<String> {
        let shown = |value: f64, decimals: usize| {
            if self.csv {
                value.to_string()
            } else {
                format!("{:.decimals$}", if value.abs() < 1e-12 { 0.0 } else { value })
            }
        };
        let maybe = |value: Option<f64>, decimals| value.map_or(String::new(), |value| shown(value, decimals));
        let has_branches = hit.taken.is_some() || !hit.other_branches.is_empty();
        let mut row = vec![number.to_string(), hit.object.clone()];
        row.extend(hit.point.map(|value| shown(value, 5)));
        row.extend([shown(hit.index_from, 5), maybe(hit.index_to, 5), shown(hit.incidence_degrees, 3)]);
        row.push(maybe(branch.map(|branch| branch.angle_degrees), 3));
        row.extend([hit.reflectance, hit.transmittance].map(|power| maybe(has_branches.then_some(power), 5)));
        row.push(branch.map_or("end", |branch| if branch.is_transmitted { "T" } else { "R" }).into());
        row.push(branch.map_or(String::new(), |branch| branch.order.to_string()));
        row.extend([maybe(branch.map(|branch| branch.efficiency), 5), maybe(is_taken.then_some(hit.power), 5)]);
        if self.csv {
            row.extend([0, 1, 2].map(|axis| maybe(branch.map(|branch| branch.direction[axis]), 0)));
        }
        if let Some(parts) = hit.stokes {
            let wave = branch.filter(|branch| branch.is_in_crystal);
            row.push(wave.map_or("", |branch| ["o", "e"][branch.order as usize]).into());
            row.extend(parts.map(|part| maybe(is_taken.then_some(part), 5)));
        }
        row
    }

    fn rows(&self, path: &RayPath) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        for (number, hit) in (1..).zip(&path.hits) {
            rows.push(self.row(number, hit, hit.taken, true));
            let others = hit.other_branches.iter().filter(|_| self.orders);
            rows.extend(others.map(|&branch| self.row(number, hit, Some(branch), false)));
        }
        rows
    }

    fn print(&self, paths: &[RayPath], is_polarised: bool) {
        let more = if is_polarised { " wave S1 S2 S3" } else { "" };
        const COLUMNS: &str = "hit object x y z n_from n_to angle_in angle_out R T turn order efficiency power";
        if self.csv {
            let mut rows = vec![values::header_row(&format!("ray wavelength_nm {COLUMNS} dir_x dir_y dir_z{more}"))];
            for (number, path) in (1..).zip(paths) {
                rows.extend(
                    self.rows(path)
                        .into_iter()
                        .map(|row| [vec![format!("{number}"), path.wavelength_nm.to_string()], row].concat()),
                );
            }
            return print_output(values::csv(&rows));
        }
        for path in paths {
            let [origin, heading] = [path.origin, path.direction].map(DVec3::from);
            print_output(format_args!("{} nm from {origin:.5} along {heading:.6}", path.wavelength_nm));
            if !path.hits.is_empty() {
                print_output(values::aligned_table(
                    &[vec![values::header_row(&format!("{COLUMNS}{more}"))], self.rows(path)].concat(),
                ));
            }
            print_output(match path.end {
                RayEnd::Escaped(direction) => {
                    let direction = DVec3::from(direction);
                    let turned = direction.cross(heading).length().atan2(direction.dot(heading)).to_degrees();
                    format!("It leaves the scene along {direction:.6}, turned by {turned:.4} degrees.\n")
                }
                RayEnd::NonSpecular => "It ends on a surface that has no sharp reflection.\n".into(),
                RayEnd::ImpossibleTurn => "It ends, because the turn asked for is not possible there.\n".into(),
                _ => "It is stopped by --max-hits.\n".into(),
            });
        }
    }
}

pub fn run(arguments: &TraceArgs) -> Result<(), Failure> {
    arguments.json.install();
    let trace = arguments.scene.load_unlit()?.trace(&arguments.settings())?;
    if reporter::wants_result() {
        reporter::set_result(serde_json::json!({ "rays": Vec::from_iter(trace.paths().iter().map(json::ray)) }));
    } else if arguments.svg.is_none() || arguments.csv || trace.paths().len() == 1 {
        arguments.print(trace.paths(), trace.is_polarised());
    }
    let Some(file) = &arguments.svg else { return Ok(()) };
    trace.write_section(file, arguments.extend)?;
    if !arguments.csv {
        print_output(format_args!("Wrote {}", file.display()));
    }
    Ok(())
}
