//! A lens's report as one HTML page, which needs no other file and no script.

use std::path::Path;

use html_escape::encode_text;

use super::chart::rounded;
use super::figures::micrometres;
use super::report::{FieldAnalysis, LensReport};
use super::summary::SeidelSums;
use super::zernike;
use crate::{Error, output};

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:1470px;margin:2em auto;\
padding:0 1em}h2{margin:1.6em 0 .3em;border-bottom:1px solid #ddd}p{margin:.4em 0}\
table{border-collapse:collapse;margin:.6em 0;font-variant-numeric:tabular-nums}\
td,th{padding:.12em .7em;text-align:right;border-bottom:1px solid #eee}td:first-child,th:first-child{text-align:left}\
.figures :last-child{text-align:left}.row{display:flex;flex-wrap:wrap;gap:0 8px}.chart{width:360px}\
.chart .legend{text-align:center}.legend span{margin-right:1.2em;white-space:nowrap;display:inline-block;font-size:13px}\
.statement{box-sizing:border-box;min-width:360px;max-width:360px;padding:1em;background:#f6f2e8}\
svg{max-width:100%}path{fill:none;stroke-linecap:round;stroke-linejoin:round}.bar{stroke-linecap:butt}\
.glass{fill:#cfe3f3;fill-opacity:.7}text{font-size:12px;text-anchor:middle;fill:#222}.end{text-anchor:end}\
.title{font-size:14px;font-weight:600}.upright{transform:rotate(-90deg)}";

/// The names of the first Fringe Zernike terms.
const ZERNIKE_NAMES: [&str; 9] =
    ["piston", "tilt x", "tilt y", "defocus", "astigmatism 0°", "astigmatism 45°", "coma x", "coma y", "spherical"];
/// The frequencies of the MTF that the table of images has, by their places in its list.
const TABULATED_FREQUENCIES: [usize; 3] = [4, 12, 20];

/// The first of the `rows` has the headings.
fn table(class: &str, rows: &[Vec<String>]) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        format!(
            "<tr>{}</tr>\n",
            String::from_iter(cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell))))
        )
    };
    format!("<table class=\"{class}\">{}</table>\n", String::from_iter(rows.iter().enumerate().map(row)))
}

fn headings(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

/// Formats `value` to these `decimals`, with no sign on a zero.
fn fixed(value: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    format!("{:.decimals$}", (value * scale).round() / scale + 0.0)
}

impl LensReport {
    /// The name, the value and the unit of each first-order figure, as text.
    pub fn first_order_table(&self) -> Vec<Vec<String>> {
        let figures = self.summary.figures().into_iter();
        figures.map(|(name, value, unit)| vec![name.into(), fixed(value, 4), unit.into()]).collect()
    }

    /// Each surface's Seidel terms and their sums in millimetres, as text under a row of headings. It is empty if the
    /// lens has none.
    pub fn seidel_table(&self) -> Vec<Vec<String>> {
        let Some(total) = self.summary.seidel else { return Vec::new() };
        let row = |name: String, sums: SeidelSums| [vec![name], sums.values().map(|own| fixed(own, 6)).into()].concat();
        let mut rows = vec![[headings(&["Surface"]), SeidelSums::NAMES.map(|name| name.join(" ")).into()].concat()];
        let surfaces = self.summary.surfaces.iter().enumerate();
        rows.extend(surfaces.filter_map(|(number, surface)| Some(row(number.to_string(), surface.seidel?))));
        rows.push(row("Sum".into(), total));
        rows
    }

    /// The main figures of each field's image, as text under a row of headings.
    pub fn image_table(&self) -> Vec<Vec<String>> {
        let mut names = headings(&["Field", "RMS spot (µm)", "Airy radius (µm)", "RMS OPD (waves)", "Strehl"]);
        let mtf = self.images.iter().find_map(|image| image.mtf.as_ref());
        let frequencies = mtf.iter().flat_map(|mtf| TABULATED_FREQUENCIES.map(|at| mtf.frequencies[at]));
        names.extend(frequencies.map(|frequency| format!("MTF {}/mm T, S", rounded(frequency, 4))));
        let row = |image: &FieldAnalysis| {
            let mut cells = vec![
                Some(self.field_name(image.field)),
                image.spot.as_ref().map(|spot| micrometres(spot.rms_radius_mm, 4)),
                image.airy_radius_mm.map(|mm| micrometres(mm, 4)),
                image.wavefront.as_ref().map(|wavefront| fixed(wavefront.rms_waves, 4)),
                image.strehl_ratio.map(|ratio| fixed(ratio, 3)),
            ];
            let pair =
                |at: usize| image.mtf.as_ref().map(|mtf| format!("{:.3}, {:.3}", mtf.tangential[at], mtf.sagittal[at]));
            cells.extend(TABULATED_FREQUENCIES.map(pair));
            cells.into_iter().take(names.len()).map(|cell| cell.unwrap_or("-".into())).collect()
        };
        [names.clone()].into_iter().chain(self.images.iter().map(row)).collect()
    }

    fn prescription_table(&self) -> Vec<Vec<String>> {
        let summary = &self.summary;
        let primary = summary.wavelengths_nm.iter().position(|&nm| nm == summary.primary_wavelength_nm).unwrap_or(0);
        let length = |mm: Option<f64>| mm.map_or("∞".into(), |mm| rounded(mm, 7));
        let mut rows =
            vec![headings(&["Surface", "Kind", "Radius", "Conic", "Thickness", "Glass", "Index", "Semi-diameter"])];
        rows.extend(summary.surfaces.iter().enumerate().map(|(number, surface)| {
            let roles = [(0, " object"), (summary.stop, " stop"), (summary.surfaces.len() - 1, " image")];
            vec![
                format!("{number}{}", roles.iter().find(|role| role.0 == number).map_or("", |role| role.1)),
                surface.kind.clone(),
                length(surface.radius_mm),
                if surface.conic == 0.0 { String::new() } else { rounded(surface.conic, 7) },
                length(surface.thickness_mm),
                surface.glass.clone().unwrap_or_default(),
                surface.glass.as_ref().map_or(String::new(), |_| fixed(surface.indices[primary], 6)),
                rounded(surface.semi_diameter_mm, 5),
            ]
        }));
        rows
    }

    fn zernike_table(&self) -> Vec<Vec<String>> {
        let fields = self.images.iter().map(|image| self.field_name(image.field));
        let mut rows = vec![headings(&["Term", "n", "m"]).into_iter().chain(fields).collect()];
        rows.extend(zernike::orders().enumerate().map(|(at, (n, m))| {
            let waves = |image: &FieldAnalysis| Some(fixed(image.wavefront.as_ref()?.zernike_waves.as_ref()?[at], 4));
            let name = format!("{} {}", at + 1, ZERNIKE_NAMES.get(at).unwrap_or(&""));
            let values = self.images.iter().map(|image| waves(image).unwrap_or("-".into()));
            [name, n.to_string(), m.to_string()].into_iter().chain(values).collect()
        }));
        rows
    }

    /// The title, the explanation and the HTML of each section.
    fn sections(&self) -> [(&str, &str, String); 12] {
        let first_order = [vec![headings(&["Figure", "Value", "Unit"])], self.first_order_table()].concat();
        let zernike_table = table("", &self.zernike_table());
        [
            ("Layout", "", self.layout_figure() + &table("", &self.image_table())),
            ("First-order properties", "", table("figures", &first_order)),
            ("Prescription", "Lengths are in millimetres.", table("", &self.prescription_table())),
            match self.summary.seidel {
                Some(_) => ("Seidel sums", "In millimetres, for the widest field.", table("", &self.seidel_table())),
                None => {
                    ("Seidel sums", "The widest field has no paraxial chief ray, so there are none.", String::new())
                }
            },
            ("Spot diagrams", "The origin is the chief ray, and the radii are from the centroid.", self.spot_figures()),
            ("Ray fans", "", self.fan_figures("Aberration (µm)", 0.01, |point| point.aberration_mm * 1e3)),
            ("OPD fans", "", self.fan_figures("OPD (waves)", 1e-3, |point| point.opd_waves)),
            (
                "Field curvature, distortion and vignetting",
                "At the primary wavelength, with the whole stop filled. Only the surfaces' apertures vignette.",
                self.field_scan_figures(),
            ),
            (
                "Colour and transmission",
                "For the field nearest the axis. A surface with no coating is bare glass, and a mirror is aluminium.",
                self.wavelength_scan_figures(),
            ),
            (
                "Zernike terms",
                "Fringe polynomials over the stop, in waves at the primary wavelength.",
                format!("{}<details><summary>All 37 terms</summary>{zernike_table}</details>", self.zernike_figures()),
            ),
            (
                "PSF and Strehl ratio",
                "All wavelengths together. The scale is logarithmic, from each picture's peak (pale yellow) down to a \
                 thousandth of it (black).",
                self.psf_figures(),
            ),
            ("MTF", "All wavelengths together, with diffraction.", self.mtf_figures()),
        ]
    }

    /// The report as a page of HTML, with its plots as SVG.
    pub fn html(&self) -> String {
        let summary = &self.summary;
        let mut name = encode_text(&summary.name).into_owned();
        if summary.configuration_count > 1 {
            name += &format!(", configuration {} of {}", summary.configuration, summary.configuration_count);
        }
        let notes = summary.notes.iter().chain(self.images.iter().flat_map(|image| &image.problems));
        let notes = String::from_iter(notes.map(|note| format!("<p><b>Note:</b> {}.</p>\n", encode_text(note))));
        let sections = self.sections().map(|(title, words, body)| format!("<h2>{title}</h2>\n<p>{words}</p>\n{body}"));
        output::as_xml(format!(
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width\"><title>{name}</title>\n<style>{STYLE}</style></head>\n\
             <body><h1>{name}</h1>\n{notes}{}</body></html>\n",
            sections.concat()
        ))
    }

    /// Writes the [page](Self::html) to `path`, which may not be one of the files that the lens was read from.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let _inputs = output::protect(&self.inputs, &[]);
        output::write_bytes(path, self.html().as_bytes())
    }
}
