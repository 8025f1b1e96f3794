//! Writes a validation report as one self-contained HTML page, with its images and plots embedded.

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_safe as text;

use super::check::Comparison;
use super::hypothesis_test::Verdict;
use super::report::{CheckResult, ValidationReport};
use crate::output::{Plot, frame};
use crate::sort;

/// A check with fewer comparisons than this gets no plot.
const MIN_PLOTTED_COMPARISONS: usize = 8;
const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;max-width:68em;margin:2em auto;padding:0 1em;color:#1b1b1b}\
h2{margin:1.4em 0 .3em}details{border-top:1px solid #ddd;padding:.35em 0}summary{cursor:pointer}\
summary b{display:inline-block;min-width:3em;margin-right:.5em}summary span,.source{color:#595959}\
.pass{color:#00713c}.fail{color:#c01818}.inconclusive{color:#935c00}\
img{height:250px;max-width:100%;object-fit:contain;margin:.5em 1em .5em 0;vertical-align:top}.picture{image-rendering:pixelated}.plot{height:370px}\
.values{max-height:19em;overflow:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}\
th,td{text-align:left;padding:.1em 1.4em .1em 0}th{position:sticky;top:0;background:#fff}";

fn image(class: &str, kind: &str, bytes: &[u8]) -> String {
    format!(
        "<img class=\"{class}\" alt=\"{class}\" src=\"data:image/{kind};base64,{}\">",
        BASE64_STANDARD.encode(bytes)
    )
}

fn plot(CheckResult { check, results, .. }: &CheckResult) -> Option<String> {
    let curve = |values: Vec<f64>| (0..).map(f64::from).zip(values).filter(|point| point.1.is_finite()).collect();
    let of = |value: fn(&Comparison) -> f64| curve(check.comparisons.iter().map(value).collect());
    let (x_label, y_label, curves) = match check.plot_axis {
        _ if results.len() < MIN_PLOTTED_COMPARISONS => return None,
        Some(axis) => {
            (axis, "Value", vec![("expected", of(|one| one.expected)), ("measured", of(|one| one.measured.value))])
        }
        None if results.iter().all(|result| result.difference_over_bound == 0.0) => return None,
        None => {
            let (differences_over_bound, last) = (
                results.iter().map(|result| result.difference_over_bound.clamp(-10.0, 10.0)),
                (results.len() - 1) as f64,
            );
            let bounds = vec![(0.0, 1.0), (last, 1.0), (last, -1.0), (0.0, -1.0)];
            (
                "Row of the table",
                "Difference over its bound",
                vec![("measured", curve(differences_over_bound.collect())), ("bound", bounds)],
            )
        }
    };
    Some(image(
        "plot",
        "svg+xml",
        Plot { title: "", x_label, y_label, includes_zero: false, curves }.svg().ok()?.as_bytes(),
    ))
}

fn section(check_result: &CheckResult) -> String {
    let (check, verdict) = (&check_result.check, check_result.verdict());
    let row = |at: usize| {
        let [verdict, rest @ ..] = check_result.cells(Some(at));
        let rest: String = rest.iter().map(|cell| format!("<td>{}", text(cell))).collect();
        format!("<tr><td class=\"{verdict}\">{verdict}{rest}\n")
    };
    let picture = check.thumbnail.as_ref().map(|picture| image("picture", "png", &frame::png(picture)));
    let is_open = verdict != Verdict::Pass || !check.notes.is_empty() || picture.is_some() || check.plot_axis.is_some();
    let [_, expected, measured, error, ..] = check_result.cells(check_result.worst_index());
    format!(
        "<details{}><summary><b class=\"{name}\">{name}</b>{} <span>{measured} ± {error}, expected {expected}</span></summary>\
         <p class=\"source\">{}</p>{}{}<div class=\"values\"><table>\
         <tr><th>Verdict<th>Expected<th>Measured<th>Standard error<th>Bound<th>Where\n{}</table></div></details>\n",
        if is_open { " open" } else { "" },
        text(&check.name),
        [&check.source].into_iter().chain(&check.notes).map(text).collect::<Vec<_>>().join("<br>"),
        picture.unwrap_or_default(),
        plot(check_result).unwrap_or_default(),
        (0..check_result.results.len()).map(row).collect::<String>(),
        name = verdict.name(),
    )
}

pub fn html(report: &ValidationReport) -> String {
    let experiment = |checks: &[CheckResult]| {
        format!("<h2>{}</h2>\n{}", text(&checks[0].experiment), checks.iter().map(section).collect::<String>())
    };
    let mut experiments: Vec<&[CheckResult]> = report.checks.chunk_by(|a, b| a.experiment == b.experiment).collect();
    sort::by_key(&mut experiments, |checks| std::cmp::Reverse(checks.iter().map(CheckResult::verdict).max()));
    let [counts, meaning] = report.summary();
    format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>Brewster validation</title><style>{STYLE}</style>\n<h1>Brewster {} validation</h1>\
         <p><b class=\"{}\">{counts}</b>, {}at the {} level with seed {}.<br>{meaning} Each line shows its worst value.</p>\n{}</html>\n",
        env!("CARGO_PKG_VERSION"),
        report.verdict().name(),
        if report.runner.is_quick { "in the quick part of the suite, " } else { "" },
        if report.runner.is_thorough { "thorough" } else { "standard" },
        report.runner.seed,
        experiments.into_iter().map(experiment).collect::<String>(),
    )
}
