//! Tests that the built-in validation suite passes, and that it catches the classic wrong images.

use std::path::Path;

use brewster::validation::{Suite, ValidationSettings, Verdict};
use serde_json::Value;

use crate::command::brewster;
use crate::lab::folder;

/// The names of the checks with this verdict, in the folder's `report.json`.
pub fn checks_with_verdict(folder: &Path, verdict: &str) -> Vec<String> {
    let report: Value = serde_json::from_slice(&std::fs::read(folder.join("report.json")).unwrap()).unwrap();
    let checks = report["checks"].as_array().unwrap().iter().filter(|check| check["verdict"] == verdict);
    checks.map(|check| check["name"].as_str().unwrap().to_owned()).collect()
}

/// Runs the tables and two more experiments in full if `are_tables`, and otherwise the quick run.
fn passes_in_any_folder_and_writes_its_reports(are_tables: bool) {
    let empty = folder(&[]);
    let only = if are_tables { " --only tables/ --only fog_balls --only dispersion" } else { "" };
    let (status, table, warnings) =
        brewster(empty.path(), &format!("validate --json report.json --html report.html{only}"));
    assert_eq!((status, warnings.as_str()), (0, ""), "{table}");
    let passed = checks_with_verdict(empty.path(), "pass").len();
    let (checks, pictures) = if are_tables { (30, 0) } else { (100, 10) };
    assert!(passed > checks && table.contains(&format!("{passed} passed, 0 failed, 0 inconclusive")), "{table}");

    let page = std::fs::read_to_string(empty.path().join("report.html")).unwrap();
    assert_eq!(page.matches("<details").count(), passed);
    assert!(
        page.matches("src=\"data:image/png").count() > pictures
            && page.matches("src=\"data:image/svg").count() > pictures
    );
    assert!(page.matches("src=").count() == page.matches("src=\"data:").count() && !page.contains("href="));
}

#[test]
fn the_tables_of_the_suite_pass() {
    passes_in_any_folder_and_writes_its_reports(true);
}

#[test]
#[ignore = "slow"]
fn the_quick_run_passes() {
    passes_in_any_folder_and_writes_its_reports(false);
}

/// The laws that only the full run has take minutes, and other tests compare the integrators and put scenes in furnaces.
#[test]
#[ignore = "slow"]
fn the_cases_that_only_the_full_run_has_pass() {
    let empty = folder(&[]);
    let [quick, full] = ["", " --full"].map(|flag| brewster(empty.path(), &format!("validate --list{flag}")).1);
    let is_wanted = |name: &&str| name.starts_with("cases/") && !quick.lines().any(|own| own == *name);
    let only: String = full.lines().filter(is_wanted).map(|name| format!(" --only {name}")).collect();
    let (status, table, warnings) = brewster(empty.path(), &format!("validate{only}"));
    assert!(only.contains("cases/films") && status == 0 && warnings.is_empty(), "{table}{warnings}");
}

#[test]
fn a_subset_is_chosen_by_name_and_a_name_that_fits_nothing_is_refused() {
    let empty = folder(&[]);
    let (_, names, _) = brewster(empty.path(), "validate --list --only Fog-Balls --only indices");
    assert_eq!(names, "pictures/fog_balls\ntables/indices\n");
    let (status, _, message) = brewster(empty.path(), "validate --only rainbows");
    assert!(status == 1 && message.contains("tables/refraction"), "{message}");
}

#[test]
fn the_quick_run_has_every_part_of_the_suite_and_any_flag_that_asks_for_more_has_all_of_it() {
    let empty = folder(&[]);
    let list = |flags: &str| brewster(empty.path(), &format!("validate --list{flags}"));
    let ((_, quick, note), (_, all, _)) = (list(""), list(" --full"));
    assert!(note.contains("--full") && quick.lines().all(|name| all.lines().any(|other| other == name)), "{note}");
    assert!(["pictures/", "cases/", "world/", "tables/", "laws/"].iter().all(|part| quick.contains(part)), "{quick}");
    assert!(all.contains("laws/agreement") && !quick.contains("laws/agreement"), "{quick}");
    assert_eq!(list(" --thorough").1, all);
    assert_eq!(list(" --only agreement").1, "laws/agreement\n");
}

#[test]
fn the_quick_run_takes_each_check_with_only_its_first_integrator() {
    let suite = Suite::built_in_quick().unwrap().only(&["world/motion".into()]).unwrap();
    let report = suite.run(&ValidationSettings::default(), &mut |_| ()).unwrap();
    assert_eq!(report.verdict(), Verdict::Pass);
    let names: String = report.checks().iter().map(|check| check.name()).collect();
    assert!(names.contains("(path)") && !names.contains("(light)") && !names.contains("(vcm)"), "{names}");
    assert_eq!(serde_json::from_str::<Value>(&report.json()).unwrap()["quick"], true);
}

/// The checks of `experiment` that fail when `from` becomes `to` in one file of the suite.
fn failures(experiment: &str, file: &str, from: &str, to: &str) -> String {
    let (copy, suite) = (folder(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("validation/suite"));
    for entry in walkdir::WalkDir::new(&suite).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        let target = copy.path().join(entry.path().strip_prefix(&suite).unwrap());
        std::fs::create_dir_all(target.parent().unwrap()).unwrap();
        std::fs::copy(entry.path(), target).unwrap();
    }
    let text = std::fs::read_to_string(suite.join(file)).unwrap();
    assert!(text.contains(from));
    std::fs::write(copy.path().join(file), text.replace(from, to)).unwrap();
    let (status, table, message) =
        brewster(copy.path(), &format!("validate --suite . --only {experiment} --json report.json"));
    assert!(status == 1 && !table.contains("could not be run"), "{table}{message}");
    checks_with_verdict(copy.path(), "fail").join("\n")
}

fn glass_cube_failures(from: &str, to: &str) -> String {
    failures("glass_cube", "pictures/glass_cube.ron", from, to)
}

#[test]
#[ignore = "slow"]
fn a_ball_with_its_index_ratio_upside_down_is_caught_while_flat_faces_pass() {
    let failed = glass_cube_failures(r#""ball": Dielectric(ior: 1.5)"#, r#""ball": Dielectric(ior: 0.666667)"#);
    assert!(failed.contains("ball lens") && !failed.contains("Snell") && !failed.contains("Fresnel"), "{failed}");
}

#[test]
#[ignore = "slow"]
fn depth_1_is_caught() {
    let failed = glass_cube_failures("max_bounces: 12", "max_bounces: 1");
    assert!(failed.contains("ball lens") && failed.contains("whole picture"), "{failed}");
}

#[test]
#[ignore = "slow"]
fn a_misplaced_mirror_image_is_caught() {
    let failed = glass_cube_failures("min: (-1.5, 0, 6), max: (1.5, 3, 9)", "min: (-1.5, 0, 6.2), max: (1.5, 3, 9.2)");
    assert!(failed.contains("reflection lines up"), "{failed}");
}

#[test]
#[ignore = "slow"]
fn a_block_whose_index_is_two_percent_off_is_caught() {
    let failed = glass_cube_failures("ior: 1.75", "ior: 1.785");
    assert!(failed.contains("Snell") && failed.contains("Fresnel"), "{failed}");
}

#[test]
#[ignore = "slow"]
fn a_film_a_tenth_too_thick_is_caught() {
    let failed = failures("cases/films", "cases/films.checks.ron", "thickness_nm: 140", "thickness_nm: 154");
    assert_eq!(failed, "a soap film of 140 nm reflects less");
}

#[test]
fn a_pitch_two_percent_off_is_caught() {
    let failed = failures("cases/grating", "cases/grating.checks.ron", "pitch_nm: 1600", "pitch_nm: 1632");
    assert!(failed.contains("three orders"), "{failed}");
}

#[test]
fn fog_two_percent_too_dense_is_caught() {
    let failed = failures("fog_balls", "pictures/fog_balls.ron", "absorption: 1.5,", "absorption: 1.54,");
    assert_eq!(failed, "density 2, through the middle\ndensity 2, on a chord of 0.8");
}
