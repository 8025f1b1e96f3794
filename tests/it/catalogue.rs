//! Tests the material catalogue beyond the visible range, and users' indices that are relative to vacuum.

use std::f64::consts::PI;

use crate::command::brewster;
use crate::lab::*;

#[test]
fn no_entry_warns_in_a_default_scene_or_from_200_nm_to_14_um() {
    // These makers' glasses have only their data sheets, which end in the near infrared.
    let all = run_csv(&[], "materials --csv");
    let mut wide = all.clone();
    wide.retain(|row| !["Ohara glass", "Hoya glass", "CDGM glass"].contains(&row["about"].as_str()));
    assert_eq!((wide.len(), all.len() - wide.len()), (209, 914));
    for (range, rows) in [("", all), ("wavelengths_nm: (200, 14000),", wide)] {
        let layers: String =
            rows.iter().map(|row| format!(r#"(ior: "{}", thickness_nm: 10), "#, row["name"])).collect();
        for part in layers.split_inclusive("), ").collect::<Vec<_>>().chunks(50).map(<[&str]>::concat) {
            let scene = scene(&format!(
                r#"{range} camera: (position: (0, 0, 5)), environment: (spectrum: 1),
                materials: {{"it": ThinFilm(layers: [{part}])}}, objects: [(shape: Sphere(), material: "it")]"#
            ));
            assert!(scene.warnings().is_empty(), "{}", scene.warnings()[0]);
        }
    }
}

#[test]
fn every_oxide_glass_is_opaque_at_200_nm_and_beyond_5_um_and_clear_in_the_red() {
    let glasses = run_csv(&[], "materials --csv --search Schott");
    assert_eq!(glasses.len(), 170);
    let names = glasses.iter().map(|row| &row["name"]);
    for name in names.filter(|name| !name.starts_with("IRG") && !name.starts_with("LITHO")) {
        for row in run_csv(&[], &format!("materials {name} --wavelength 200,700,5500,8000,10600,14000")) {
            let nm = number(&row["wavelength_nm"]);
            let through_2_mm = (-4.0 * PI * number(&row["k"]) / nm * 2e6).exp();
            assert!(if nm == 700.0 { through_2_mm > 0.98 } else { through_2_mm < 1e-4 }, "{name}: {row:?}");
        }
    }
}

#[test]
fn a_file_that_is_relative_to_vacuum_is_converted_to_air() {
    // The index of air at 20 °C, by Edlén's equation.
    let (air, vacuum_nm) = (1.000_272_4, 588.995 * 1.000_272_4);
    let table = "  - type: tabulated nk\n    data: |\n      0.5 1.5 0.5\n      0.7 3.5 0.5\n";
    let formula = "  - type: formula 5\n    wavelength_range: 0.5 0.7\n    coefficients: -3.5 10 1\n";
    for (data, k) in [(table, 0.5), (formula, 0.0)] {
        for (specs, nm, divisor) in [
            ("", 588.995, 1.0),
            ("SPECS:\n  n_is_absolute: false\n  wavelength_is_vacuum: false\n", 588.995, 1.0),
            ("SPECS:\n  n_is_absolute: true\n", 588.995, air),
            ("SPECS:\n  wavelength_is_vacuum: true\n", vacuum_nm, 1.0),
            ("CONDITIONS:\n  n_is_absolute: true\n  wavelength_is_vacuum: true\n", vacuum_nm, air),
        ] {
            let file = format!("DATA:\n{data}{specs}");
            let row = &run_csv(&[("a.yml", file.as_bytes())], "materials a.yml --wavelength 588.995")[0];
            let errors = [number(&row["n"]) - (nm / 100.0 - 3.5) / divisor, number(&row["k"]) - k / divisor];
            assert!(errors.iter().all(|error| error.abs() < 3e-6), "{file}{errors:?}");
        }
    }
    let file = format!("DATA:\n{table}SPECS:\n  n_is_absolute: perhaps\n");
    let (status, _, message) = brewster(folder(&[("a.yml", file.as_bytes())]).path(), "materials a.yml");
    assert!(status != 0 && message.contains("true or false"), "{message}");
}

#[test]
fn a_grating_in_glass_transmits_even_if_the_scene_reaches_the_infrared_bands() {
    let fields = r#"wavelengths_nm: (400, 12000), camera: (position: (0, 0, 5)), environment: (spectrum: 1),
        materials: {"it": Grating(pitch_nm: 2000, ior: "N-BK7", transmits: true)}"#;
    assert!(scene(fields).warnings().is_empty());
}
