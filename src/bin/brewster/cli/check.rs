//! `brewster check`: reads a scene, and reports its mistakes and where its placed parts stand.

use std::mem::ManuallyDrop;

use brewster::SceneParameter;
use brewster::analysis::PlacedPart;
use clap::Args;
use serde_json::{Map, Value as Json, json};

use crate::cli::failure::Failure;
use crate::cli::reporter::{self, JsonFlag, print_diagnostic, print_messages, print_output};
use crate::cli::scene::SceneFlags;
use crate::cli::{json, values};

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    scene: SceneFlags,
    #[command(flatten)]
    json: JsonFlag,
}

fn print_bench(parts: &[PlacedPart]) {
    let shown = |number: f64| format!("{:.4}", (number * 1e4).round() / 1e4 + 0.0);
    let mut rows = vec![values::header_row("part x y z incidence deviation")];
    for &PlacedPart { ref name, position: [x, y, z], incidence_degrees, deviation_degrees, .. } in parts {
        let numbers = [x, y, z, incidence_degrees].map(shown);
        rows.push([&[name.clone()][..], &numbers, &[deviation_degrees.map(shown).unwrap_or_default()]].concat());
    }
    print_output(values::aligned_table(&rows));
}

fn parameter_json(SceneParameter { name, value, range, unit, choices, .. }: SceneParameter) -> (String, Json) {
    let choices = Json::from_iter(choices.iter().map(json::parameter));
    (name, json!({ "value": json::parameter(&value), "range": range, "unit": unit, "choices": choices }))
}

fn part_json(part: &PlacedPart) -> Json {
    json!({
        "name": part.name, "position": part.position, "direction": part.direction,
        "incidence": part.incidence_degrees, "deviation": part.deviation_degrees,
    })
}

pub fn run(CheckArgs { scene: flags, json }: &CheckArgs) -> Result<(), Failure> {
    json.install();
    reporter::set_result(json!({ "is_valid": false }));
    // The process ends next, and freeing a large scene piece by piece takes time.
    let (scene, path) = (ManuallyDrop::new(flags.load(None)?), flags.path.display());
    scene.warnings().iter().for_each(|warning| print_diagnostic("warning", warning));
    let found = scene.check()?;
    found.tables.iter().for_each(print_output);
    if !found.placed_parts.is_empty() {
        print_bench(&found.placed_parts);
    }
    print_messages("warning", &found.warnings);
    match scene.warnings().len() + found.warnings.len() {
        0 => print_output(format_args!("{path} has no mistakes")),
        1 => print_output(format_args!("{path} can be rendered, with 1 warning")),
        count => print_output(format_args!("{path} can be rendered, with {count} warnings")),
    }
    if reporter::wants_result() {
        reporter::set_result(json!({
            "is_valid": true,
            "tables": found.tables,
            "parameters": Map::from_iter(scene.description().parameters().into_iter().map(parameter_json)),
            "placed_parts": Json::from_iter(found.placed_parts.iter().map(part_json)),
        }));
    }
    Ok(())
}
